//! Drawing a map as Tiled does.

use alloc::vec::Vec;

use super::object::nearest;
use super::tilesets::Art;
use super::{Content, Layer, Map, Object, Shape};
use crate::{Blit, Canvas, Error, Format, Image, Point, Rect, Sprite, Tile, TileLayer};

/// The pixels that any of these tiles can cover, turned or not, from the corner of its cell.
pub(super) fn reach<F: Format>(art: &[Art<F>], (w, h): (i32, i32)) -> Rect {
    let covered = art.iter().map(|Art { place, .. }| {
        let side = place.w.max(place.h);
        Rect::new(place.x, place.y + h - side, side, side)
    });
    covered.fold(Rect::new(0, 0, w, h), Rect::union)
}

impl<F: Format> Map<F> {
    /// Draws the visible tile and image layers, with animated tiles as they are
    /// `millis` into the game. The cost depends on the view and not on the map.
    pub fn draw(&self, canvas: &mut Canvas<F>, millis: u64) {
        for layer in self.layers.iter().filter(|layer| layer.visible) {
            self.draw_layer(canvas, layer, millis);
        }
    }

    /// Draws one layer, visible or not, so that sprites can go between layers.
    pub fn draw_layer(&self, canvas: &mut Canvas<F>, layer: &Layer<F>, millis: u64) {
        // As in the editor, layers line up when the parallax origin is in the middle of the view.
        let (center, (x, y)) = (canvas.view_center(), self.parallax_origin);
        let lag = |center: i32, origin: f32, parallax: f32| {
            libm::floor((f64::from(center) - f64::from(origin)) * f64::from(1.0 - parallax) + 0.5)
                as i32
        };
        let lag = (lag(center.x, x, layer.parallax.0), lag(center.y, y, layer.parallax.1));
        self.draw_in_place(&mut canvas.offset(lag), layer, millis);
    }

    /// Draws a tile object where the map has it. Other objects draw nothing.
    pub fn draw_object(&self, canvas: &mut Canvas<F>, object: &Object, millis: u64) {
        let Shape::Tile(tile) = object.shape else { return };
        let (Some(art), Some(sprite)) = (self.art(tile), self.sprite(tile, millis)) else { return };
        let (rect, size) = (object.rect(), sprite.bounds());
        let (across, down) = (object.size.0 / size.w as f32, object.size.1 / size.h as f32);
        let corner =
            rect.origin() + nearest((art.place.x as f32 * across, art.place.y as f32 * down));
        let pivot = nearest(object.position) - corner;
        let pivot = nearest((pivot.x as f32 / across, pivot.y as f32 / down));
        // The pivot is given on the sprite before it is flipped.
        let [flip_x, flip_y] = tile.orientation().flips();
        let pivot = (
            if flip_x { size.w.saturating_sub(pivot.x) } else { pivot.x },
            if flip_y { size.h.saturating_sub(pivot.y) } else { pivot.y },
        );
        let options = Blit::new().orient(tile.orientation()).stretch(rect.w, rect.h);
        canvas.blit_with(sprite, corner, options.rotate(object.rotation).pivot(pivot));
    }

    /// Draws a tile object that has moved, with the top left corner of its
    /// [`rect`](Object::rect) at `at`.
    pub fn draw_object_at(
        &self,
        canvas: &mut Canvas<F>,
        object: &Object,
        at: impl Into<Point>,
        millis: u64,
    ) {
        self.draw_object(&mut canvas.offset(at.into() - object.rect().origin()), object, millis);
    }

    /// The upright picture that a tile shows `millis` into the game.
    #[inline]
    pub fn sprite(&self, tile: Tile, millis: u64) -> Option<&Sprite<F>> {
        let art = self.art(tile)?;
        let Some(&(_, length)) = art.frames.last() else { return art.sprite.as_ref() };
        // In Tiled a frame still shows at the millisecond where it ends.
        let millis = millis.saturating_sub(1) % length;
        let frame = art.frames.partition_point(|&(_, end)| end <= millis);
        self.art[art.frames[frame].0].sprite.as_ref()
    }

    fn draw_in_place(&self, canvas: &mut Canvas<F>, layer: &Layer<F>, millis: u64) {
        let options = layer.blend.tint(layer.tint).opacity(layer.opacity);
        match &layer.content {
            _ if layer.opacity == 0 || canvas.visible().is_empty() => {}
            Content::Tiles(tiles) => self.draw_cells(canvas, tiles, options, millis),
            Content::Image { sprite: Some(sprite), repeat } => {
                let (view, at, size) = (canvas.visible(), nearest(layer.offset), sprite.bounds());
                let starts = |repeats, at: i32, size: i32, from: i32, to: i32| {
                    let behind = (i64::from(from) - i64::from(at)).rem_euclid(size.into()) as i32;
                    let range = if repeats { from.saturating_sub(behind)..=to } else { at..=at };
                    range.step_by(size as usize)
                };
                for y in starts(repeat.1, at.y, size.h, view.y, view.bottom()) {
                    for x in starts(repeat.0, at.x, size.w, view.x, view.right()) {
                        canvas.blit_with(sprite, (x, y), options);
                    }
                }
            }
            _ => {}
        }
    }

    fn draw_cells(
        &self,
        canvas: &mut Canvas<F>,
        tiles: &TileLayer<Vec<Tile>>,
        options: Blit,
        millis: u64,
    ) {
        let (view, cell, reach) = (canvas.visible(), self.grid.rect(0), self.reach);
        let corner = view.origin() - (reach.right() - cell.w, reach.bottom() - cell.h);
        let size = Point::new(view.w, view.h) + (reach.w - cell.w, reach.h - cell.h);
        let cells = tiles.cells_in(Rect::new(corner.x, corner.y, size.x, size.y));
        let plain = options == Blit::new();
        let draw = |(cell, tile): (Rect, Tile)| {
            let (Some(art), Some(sprite)) = (self.art(tile), self.sprite(tile, millis)) else {
                return;
            };
            let (Rect { x, y, w, h }, orientation) = (art.place, tile.orientation());
            let resized = sprite.bounds() != Rect::new(0, 0, w, h);
            let (w, h) = if orientation.is_transposed() { (h, w) } else { (w, h) };
            let at = cell.origin() + (x, y + cell.h - h);
            match (resized, plain && orientation == Default::default()) {
                (false, true) => canvas.blit(sprite, at),
                (false, false) => canvas.blit_with(sprite, at, options.orient(orientation)),
                (true, _) => {
                    canvas.blit_with(sprite, at, options.orient(orientation).stretch(w, h))
                }
            }
        };
        // The order only shows where tiles overlap.
        if self.backward == (false, false) || reach == Rect::new(0, 0, cell.w, cell.h) {
            return cells.for_each(draw);
        }
        let mut cells: Vec<_> = cells.filter(|&(_, tile)| tile != Tile::EMPTY).collect();
        let rank = |at: i32, backward| if backward { !at } else { at };
        cells.sort_unstable_by_key(|(cell, _)| {
            (rank(cell.y, self.backward.1), rank(cell.x, self.backward.0))
        });
        cells.into_iter().for_each(draw);
    }
}

impl Map {
    /// The whole map on a transparent ground, with no parallax. As in Tiled's own
    /// export, the picture grows on each side by as much as any layer is offset.
    ///
    /// # Errors
    /// The picture would be past the limits.
    pub fn to_image(&self, millis: u64) -> Result<Image, Error> {
        let layers = self.layers.iter().filter(|layer| !matches!(layer.content, Content::Group));
        let offsets = layers.clone().map(|layer| layer.offset);
        let margin = |side: fn((f32, f32)) -> f32| {
            libm::ceilf(offsets.clone().map(side).fold(0.0, f32::max)) as i32
        };
        let before = Point::new(margin(|it| -it.0), margin(|it| -it.1));
        let after = Point::new(margin(|it| it.0), margin(|it| it.1));
        let bounds = self.grid.bounds();
        let size = before + after + (bounds.w, bounds.h);
        let mut image = Image::new(size.x as u32, size.y as u32)?;
        for layer in layers.filter(|layer| layer.visible) {
            self.draw_in_place(&mut image.canvas().camera(bounds.origin() - before), layer, millis);
        }
        Ok(image)
    }
}
