//! The hanafuda sheet, and the same at half size.

use blitgrid::prelude::*;
use blitgrid_arcade::cards::Hanafuda;
use blitgrid_arcade::palette::*;

use super::figures::*;
use super::pen::Pen;
use super::plants::*;

const SHEET: Grid = Grid::new(10, 5).cell(51, 75);
const SMALL_SHEET: Grid = SHEET.cell(26, 38);
const BACK: usize = 48;

/// What a card shows, from the back to the front.
type Layers = &'static [fn(&mut Pen)];

/// Each month's cards, from the most valuable down.
const MONTHS: [[Layers; 4]; 12] = [
    [&[sun, low_pines, crane], &[pines, poem_ribbon], &[pines], &[pines]],
    [&[cloud, low_plum, warbler], &[plum, poem_ribbon], &[plum], &[plum]],
    [&[cherry, curtain], &[cherry, cherry_ribbon], &[cherry], &[cherry]],
    [&[high_wisteria, crescent, cuckoo], &[wisteria, plain_ribbon], &[wisteria], &[wisteria]],
    [&[iris, bridge], &[iris, plain_ribbon], &[iris], &[iris]],
    [&[cloud, low_peony, butterflies], &[peony, blue_ribbon], &[peony], &[peony]],
    [&[cloud, bush_clover, boar], &[bush_clover, plain_ribbon], &[bush_clover], &[bush_clover]],
    [&[moon, pampas], &[geese, pampas], &[pampas], &[pampas]],
    [
        &[stream, chrysanthemum, sake_cup],
        &[chrysanthemum, blue_ribbon],
        &[chrysanthemum],
        &[chrysanthemum],
    ],
    [&[high_maple, deer], &[maple, blue_ribbon], &[maple], &[maple]],
    [&[stream, willow, rain_man], &[willow, swallow], &[willow, plain_ribbon], &[lightning]],
    [&[low_paulownia, phoenix], &[yellow_ground, paulownia], &[paulownia], &[paulownia]],
];

pub fn sheet() -> Result<Image, Error> {
    Ok(cards(SHEET, 2, |pen, face| pen.canvas().blit(&face, (0, 0))))
}

pub fn small_sheet() -> Result<Image, Error> {
    Ok(cards(SMALL_SHEET, 1, |pen, face| {
        for Rect { x, y, .. } in Grid::new(pen.bounds().w, pen.bounds().h).rects() {
            let pixel =
                |dx, dy| face.pixel((2 * x + dx, 2 * y + dy)).or(face.pixel((2 * x, 2 * y)));
            let row = |dy| Some(pixel(0, dy)?.mix(pixel(1, dy)?, 128));
            let mean = row(0).zip(row(1)).map_or(INK, |(upper, lower)| upper.mix(lower, 128));
            pen.dots(&[(x, y)], mean);
        }
    }))
}

/// A sheet of black cards with a rim this wide, inside which `put` draws each full-size face.
fn cards(grid: Grid, rim: i32, put: impl Fn(&mut Pen, Image)) -> Image {
    let size = SHEET.rect(0).inset(2);
    Pen::sheet(grid, |pen, index| {
        let face = match Hanafuda::all().find(|card| card.face() == index) {
            Some(card) => Pen::picture(size.w, size.h, |pen| draw_face(pen, card)),
            None if index == BACK => Pen::picture(size.w, size.h, draw_back),
            None => return,
        };
        let card = pen.bounds();
        pen.canvas().fill_round_rect(card, rim + 1, INK);
        pen.within(card.inset(rim), |pen| put(pen, face));
    })
}

fn draw_face(pen: &mut Pen, card: Hanafuda) {
    let place = card.index() % 4;
    // A month's last card is mirrored, so that its two chaff differ.
    let change = if place == 3 { Blit::new().flip_x() } else { Blit::new() };
    pen.fill(PAPER);
    pen.changed(change, |pen| MONTHS[card.index() / 4][place].iter().for_each(|layer| layer(pen)));
}

/// Waves, and a plum blossom.
fn draw_back(pen: &mut Pen) {
    pen.fill(RED.dark);
    pen.within(pen.bounds().inset(2), |pen| {
        for row in 0..20 {
            for x in (row % 2 * 6 - 3..50).step_by(12) {
                for (radius, color) in [(7, RED.deep), (6, RED.dark), (4, RED.deep), (3, RED.dark)]
                {
                    pen.disc(x, row * 4, radius, color);
                }
            }
        }
        let frame = pen.bounds();
        pen.canvas().stroke_rect(frame, YELLOW.dark);
    });
    pen.disc(23, 35, 12, YELLOW.dark);
    pen.disc(23, 35, 11, RED.deep);
    pen.petals((23, 35), 5.6, 5, 3, YELLOW.base);
    pen.disc(23, 35, 1, YELLOW.base);
}
