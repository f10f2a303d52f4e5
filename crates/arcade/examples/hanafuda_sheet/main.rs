//! Draws the hanafuda sheet: `cargo run -p blitgrid-arcade --no-default-features --example hanafuda_sheet`.

mod figures;
mod pen;
mod plants;

use std::path::Path;

use blitgrid::prelude::*;
use pen::{CLAY, INK, PAPER, Pen};

const SHEET: Grid = Grid::new(10, 5).cell(51, 75);
const BACK: usize = 48;
/// The arcade's own sheet, and the copy that the library's examples use.
const FILES: [&str; 2] = ["assets/hanafuda.png", "../../assets/cards.png"];

/// What a card shows besides its month's plant.
#[derive(Clone, Copy)]
enum Motif {
    Chaff,
    Behind(fn(&mut Pen)),
    InFront(fn(&mut Pen)),
}

/// A month's plant, and its four cards from the most valuable down.
type Month = (fn(&mut Pen), [Motif; 4]);

const MONTHS: [Month; 12] = {
    use Motif::{Behind, Chaff, InFront};
    use figures::*;
    use plants::*;
    [
        (pine, [InFront(crane), InFront(poem_ribbon), Chaff, Chaff]),
        (plum, [InFront(warbler), InFront(poem_ribbon), Chaff, Chaff]),
        (cherry, [InFront(curtain), InFront(poem_ribbon), Chaff, Chaff]),
        (wisteria, [InFront(cuckoo), InFront(plain_ribbon), Chaff, Chaff]),
        (iris, [InFront(bridge), InFront(plain_ribbon), Chaff, Chaff]),
        (peony, [InFront(butterflies), InFront(blue_ribbon), Chaff, Chaff]),
        (bush_clover, [InFront(boar), InFront(plain_ribbon), Chaff, Chaff]),
        (pampas, [Behind(moon), Behind(geese), Chaff, Chaff]),
        (chrysanthemum, [InFront(sake_cup), InFront(blue_ribbon), Chaff, Chaff]),
        (maple, [InFront(deer), InFront(blue_ribbon), Chaff, Chaff]),
        (willow, [InFront(rain_man), InFront(swallow), InFront(plain_ribbon), Behind(lightning)]),
        (paulownia, [InFront(phoenix), Behind(yellow_ground), Chaff, Chaff]),
    ]
};

fn main() -> Result<(), Error> {
    let sheet = draw_sheet()?;
    FILES.iter().try_for_each(|file| sheet.save_png(package().join(file)))
}

fn package() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn draw_sheet() -> Result<Image, Error> {
    let mut sheet = Image::new(SHEET.bounds().w as u32, SHEET.bounds().h as u32)?;
    let mut canvas = sheet.canvas();
    for (month, (plant, motifs)) in MONTHS.into_iter().enumerate() {
        for (rank, motif) in motifs.into_iter().enumerate() {
            let card = SHEET.rect(if month < 10 { rank * 10 + month } else { month * 4 + rank });
            canvas.fill_round_rect(card, 3, INK);
            let mut pen = Pen::new(canvas.view(card.inset(2)));
            pen.rect(0, 0, pen::WIDTH, pen::HEIGHT, PAPER);
            if let Motif::Behind(figure) = motif {
                figure(&mut pen);
            }
            // A month's last card is mirrored, so that its two chaff differ.
            if rank == 3 {
                pen.mirrored(plant)
            } else {
                plant(&mut pen)
            }
            if let Motif::InFront(figure) = motif {
                figure(&mut pen);
            }
            draw_month_number(&mut canvas, card, month + 1);
        }
    }
    draw_back(&mut canvas, SHEET.rect(BACK));
    Ok(sheet)
}

fn draw_month_number(canvas: &mut Canvas, card: Rect, month: usize) {
    let digits = month.to_string();
    let tab = Rect::new(card.x, card.y, 8 * digits.len() as i32 + 5, 13);
    canvas.fill_round_rect(tab, 3, INK);
    canvas.text(&digits, tab.origin() + (3, 3), PAPER);
}

fn draw_back(canvas: &mut Canvas, card: Rect) {
    let weave = CLAY.mix(INK, 60);
    canvas.fill_round_rect(card, 3, INK);
    canvas.fill_round_rect(card.inset(1), 2, CLAY);
    canvas.stroke_rect(card.inset(4), weave);
    let mut pen = Pen::new(canvas.view(card.inset(2)));
    pen.rect(3, 3, 41, 65, weave);
    for y in (3..68).step_by(4) {
        for x in (3 + y % 8 / 4 * 4..44).step_by(8) {
            pen.disc(x, y, 2, CLAY);
        }
    }
    let gilt = pen::YELLOW.mix(CLAY, 80);
    pen.disc(23, 35, 12, gilt);
    pen.disc(23, 35, 11, weave);
    pen.around((23, 35), 5.0, 5, |pen, x, y| pen.disc(x, y, 3, gilt));
    pen.disc(23, 35, 2, weave);
}

#[test]
fn the_saved_sheets_are_up_to_date() {
    let sheet = draw_sheet().unwrap();
    assert_eq!((sheet.width(), sheet.height()), (510, 375));
    for file in FILES {
        let saved = Image::load(package().join(file)).unwrap();
        assert!(saved.as_bytes() == sheet.as_bytes(), "{file} is stale: run this example");
    }
}
