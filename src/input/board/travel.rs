//! Moving the focus from area to area.
//!
//! The focus goes to the nearest cell of an area that lies that way. Nearest
//! neighbours alone can strand an area, such as a button on top of a map, so a
//! layout where they would is walked in the order of its areas' centres.

use alloc::{vec, vec::Vec};

use super::Spot;
use super::area::{Area, distance, visible};
use crate::{Point, Rect};

pub(super) const WAYS: [Point; 4] =
    [Point::new(0, -1), Point::new(0, 1), Point::new(-1, 0), Point::new(1, 0)];

/// Where one press of a direction takes the focus.
pub(super) fn next(areas: &[Area], from: Spot, way: Point) -> Option<Spot> {
    let area = &areas[from.area];
    let within = |index| Spot { index, ..from };
    area.step(from.index, way)
        .map(within)
        .or_else(|| leave(areas, from, way))
        .or_else(|| area.turn(from.index, way).map(within))
}

fn leave(areas: &[Area], from: Spot, way: Point) -> Option<Spot> {
    let live: Vec<usize> =
        (0..areas.len()).filter(|&area| areas[area].stops().next().is_some()).collect();
    let area = if all_joined(areas, &live) {
        neighbour(areas, &live, from, way)?
    } else {
        let rank = |area: usize| {
            let (near, far) = span(areas[area].bounds(), way);
            (near + far, area as i64 * i64::from(way.x + way.y))
        };
        let later = live.iter().copied().filter(|&area| rank(area) > rank(from.area));
        later.min_by_key(|&area| rank(area))?
    };
    let origin = areas[from.area].rect(from.index);
    let (cells, bounds) = (areas[area].placed(), areas[area].bounds());
    let far = |&index: &usize| cost(origin, cells.rect(index), way);
    let in_sight = visible(cells, bounds).filter(|&index| areas[area].can_focus(index));
    let index = in_sight.min_by_key(far).or_else(|| areas[area].stops().min_by_key(far))?;
    Some(Spot { area, index })
}

/// The one cell that an area counts as from outside, if it does. What a camera shows changes,
/// and the foot of a long column would lead past a short one beside it.
fn as_one(area: &Area) -> Option<Rect> {
    (area.view.is_some() || area.is_column()).then(|| area.bounds())
}

/// The stops of an area as they count from outside.
fn landmarks(area: &Area) -> impl Iterator<Item = (usize, Rect)> {
    let (cells, whole) = (area.cells(), as_one(area));
    let stops = area.stops().take(whole.map_or(usize::MAX, |_| 1));
    stops.map(move |index| (index, whole.unwrap_or(cells.rect(index))))
}

fn neighbour(areas: &[Area], live: &[usize], from: Spot, way: Point) -> Option<usize> {
    let own = &areas[from.area];
    let origin = as_one(own).unwrap_or(own.cells().rect(from.index));
    let (near, far) = span(origin, way);
    // Twice the line that an area must lie beyond: a cell's middle, or a whole area's far edge.
    let line = far + if as_one(own).is_some() { far } else { near };
    live.iter()
        .copied()
        .filter(|&area| area != from.area && 2 * span(areas[area].bounds(), way).0 >= line)
        .min_by_key(|&area| landmarks(&areas[area]).map(|(_, cell)| cost(origin, cell, way)).min())
}

/// Whether nearest neighbours lead from every area to every other.
fn all_joined(areas: &[Area], live: &[usize]) -> bool {
    let mut doors = Vec::new();
    for (&area, way) in live.iter().flat_map(|area| WAYS.map(|way| (area, way))) {
        let own = &areas[area];
        let exits =
            landmarks(own).filter(|cell| as_one(own).is_some() || own.step(cell.0, way).is_none());
        let beyond =
            exits.filter_map(|(index, _)| neighbour(areas, live, Spot { area, index }, way));
        doors.extend(beyond.map(|other| [area, other]));
    }
    // From the first area to all, and from all to the first.
    [(0, 1), (1, 0)].into_iter().all(|(from, to)| {
        let mut seen = vec![false; areas.len()];
        let mut open: Vec<usize> = live.iter().copied().take(1).collect();
        while let Some(area) = open.pop() {
            if !core::mem::replace(&mut seen[area], true) {
                open.extend(doors.iter().filter(|door| door[from] == area).map(|door| door[to]));
            }
        }
        live.iter().all(|&area| seen[area])
    })
}

/// The near and far edges of a rectangle, for someone going `way`.
fn span(rect: Rect, way: Point) -> (i64, i64) {
    let (start, end) = if way.y == 0 { (rect.x, rect.right()) } else { (rect.y, rect.bottom()) };
    let (start, end) = (i64::from(start), i64::from(end));
    if way.x + way.y > 0 { (start, end) } else { (-end, -start) }
}

/// How far apart two cells feel: a step aside costs more than a step ahead.
fn cost(from: Rect, to: Rect, way: Point) -> (i64, u128) {
    let gap = |way| {
        let (from, to) = (span(from, way), span(to, way));
        (to.0 - from.1).max(from.0 - to.1).max(0)
    };
    (gap(way) + 3 * gap(Point::new(way.y, way.x)), distance(from.center(), to.center()))
}
