//! What must hold of a battle that comes from a map or a save.

use blitgrid::{Error, Point, Rect};

use super::{
    Battle, CAPTURE_POINTS, Cell, FULL_HEALTH, Kind, MAX_SIDE, MAX_UNITS, Side, Terrain, Unit,
};

impl Battle {
    /// The first morning of a battle. Each side has `funds` before its first income.
    /// `area` is the columns and rows of `cells`, numbered as errors should name them.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn new(area: Rect, cells: Vec<Cell>, funds: u32, last_day: u32) -> Result<Self, Error> {
        let (columns, funds, turn) = (area.w, [funds; 2], Side::Red);
        let mut battle = Self { columns, cells, funds, day: 1, last_day, turn, result: None };
        battle.check_at(area.origin())?;
        battle.begin_turn();
        Ok(battle)
    }

    /// Checks that the battle can be played.
    ///
    /// # Errors
    /// It cannot. Where one cell is at fault, the error names it.
    pub fn check(&self) -> Result<(), Error> {
        self.check_at(Point::ZERO)
    }

    fn check_at(&self, origin: Point) -> Result<(), Error> {
        let place = |cell| name_cell(origin + self.grid().position(cell));
        self.fault(&place).map_or(Ok(()), |cause| Err(Error::Invalid { what: "map", cause }))
    }

    fn fault(&self, place: &impl Fn(usize) -> String) -> Option<String> {
        let sides = 1..=MAX_SIDE as usize;
        let (columns, len) = (self.columns as usize, self.cells.len());
        if !sides.contains(&columns) || len % columns != 0 || !sides.contains(&(len / columns)) {
            return Some(format!("its cells do not form a grid of up to {MAX_SIDE}x{MAX_SIDE}"));
        }
        if !(1..=self.last_day).contains(&self.day) {
            return Some(format!("day {} is not from 1 to {}", self.day, self.last_day));
        }
        let mut cells = self.cells.iter().enumerate();
        cells
            .find_map(|(at, cell)| Some(format!("{}: {}", place(at), cell_fault(cell)?)))
            .or_else(|| Side::BOTH.into_iter().find_map(|side| self.side_fault(side, place)))
    }

    fn side_fault(&self, side: Side, place: &impl Fn(usize) -> String) -> Option<String> {
        let name = side.name();
        let mut seats = self.headquarters(side);
        let builds =
            self.properties(side).any(|at| self.cells[at].terrain.products().next().is_some());
        match (seats.next(), seats.next(), self.strength(side)) {
            (None, ..) => {
                Some(match self.properties(side).chain(self.units(side).map(|(at, _)| at)).next() {
                    Some(at) => format!("{}: {name} is here, but has no headquarters", place(at)),
                    None => format!("{name} has no headquarters in any cell"),
                })
            }
            (_, Some(at), _) => Some(format!("{}: a second {name} headquarters", place(at))),
            (.., 0) if !builds => Some(format!("{name} has no unit and nowhere to build one")),
            (.., count) if count > MAX_UNITS => {
                Some(format!("{name} has {count} units, and the limit is {MAX_UNITS}"))
            }
            _ => None,
        }
    }
}

/// How errors name a cell.
pub fn name_cell(Point { x, y }: Point) -> String {
    format!("cell ({x}, {y})")
}

fn cell_fault(&Cell { terrain, owner, unit }: &Cell) -> Option<String> {
    let ground = terrain.name();
    match (owner, unit) {
        (Some(_), _) if !terrain.is_property() => Some(format!("{ground} cannot have an owner")),
        (None, _) if terrain == Terrain::Headquarters => Some("headquarters need a side".into()),
        (_, Some(Unit { kind, side, .. })) if terrain.cost(kind.movement()).is_none() => {
            Some(format!("a {} {} cannot be on {ground}", side.name(), kind.name()))
        }
        (_, Some(unit)) if !is_sound(unit) => {
            Some("a unit has an impossible health, capture or cargo".into())
        }
        _ => None,
    }
}

fn is_sound(unit: Unit) -> bool {
    let fits = |passenger: Unit| unit.kind == Kind::Ferry && passenger.kind.is_land();
    (1..=FULL_HEALTH).contains(&unit.health)
        && unit.capture < CAPTURE_POINTS
        && unit.passengers().all(|(_, passenger)| fits(passenger) && is_sound(passenger))
}
