//! The 52 playing cards, a suit to a row, and then a red back and a blue one.

use blitgrid::prelude::*;
use blitgrid_arcade::cards::{PlayingCard, Suit};
use blitgrid_arcade::palette::*;

use super::pen::Pen;

const SHEET: Grid = Grid::new(13, 5).cell(51, 75);
const PORTRAIT: Rect = Rect::new(12, 8, 27, 59);

/// Each suit at 5 pixels and at 9.
const PIPS: [[&str; 2]; 4] = [
    [
        "..*.. .***. ***** ***** ..*.. .***.",
        "....*.... ...***... ..*****.. .*******. ********* ********* .**.*.**. ....*.... ...***...",
    ],
    [
        "**.** ***** ***** .***. ..*..",
        ".**...**. ****.**** ********* ********* ********* .*******. ..*****.. ...***... ....*....",
    ],
    [
        "..*.. .***. ***** .***. ..*..",
        "....*.... ...***... ..*****.. .*******. ********* .*******. ..*****.. ...***... ....*....",
    ],
    [
        ".***. .***. ***** **.** ..*.. .***.",
        "...***... ..*****.. ..*****.. .*.***.*. ********* ********* .**.*.**. ....*.... ...***...",
    ],
];

/// The upper half of the jack, the queen and the king.
const COURT: [&str; 3] = [
    "
    ..................gg.....
    ................ggg......
    .........*******gg.......
    .......***********.......
    ......*************......
    .......yyyyyyyyyyy...a...
    ........nsssssnnn...aaa..
    ........ssssssnnn...aaa..
    ........s#ss#ssnnn..aaa..
    ........sssssssnnn...n...
    .......ssssssssnnn...n...
    ........sssssssnnn...n...
    ........sRRsssnnnn...n...
    .........sssssnnn....n...
    ..........ssss.......n...
    .......wwwwwwwwww....n...
    .....**wwwwwwwwww**..n...
    ...****y#bbbbbb#y****n...
    ..*****y#bbyybb#y***sss..
    .**y***y#bbbbbb#y***sss..
    .******y#bbyybb#y****n**.
    .***y**y#bbbbbb#y**y*n**.
    .******y#bbyybb#y****n**.
    .**y***y#bbbbbb#y****n**.
    .yyyyyyyyyyyyyyyyyyyyyyy.",
    "
    .........................
    ........y...y...y........
    ........yy.yyy.yy........
    ........yyyyryyyy........
    .......oyyyyyyyyyo.......
    ......ooosssssssooo......
    ......oosssssssssoo......
    ......oos#sss#sssoo......
    ......oosssssssssoo......
    ..r...oosssssssssoo......
    .ryr.ooosssrrsssoooo.....
    ..r..oooosssssssoooo.....
    ..G..ooooosssssooooo.....
    ..Gg.oooo..sss..oooo.....
    ..G...oo.sssssss.oo......
    ..G..***wsysysysw***.....
    ..G.*****wssyssw*****....
    .sss******wwwww*******...
    .sss**y***ybbby***y****..
    .*********ybwby*********.
    .***y*****ybbby*****y***.
    .*********ybwby*********.
    .*****y***ybbby***y*****.
    .*********ybwby*********.
    .yyyyyyyyyyyyyyyyyyyyyyy.",
    "
    ......y..y..y..y..y..a...
    ......yy.yy.y.yy.yy.awa..
    ......yyyyyyyyyyyyy.awa..
    .......yryybybyyry..awa..
    .......yyyyyyyyyyy..awa..
    ......awsssssssswa..awa..
    ......aws##ss##swa..awa..
    ......awss#ss#sswa..awa..
    ......awsssssssswa..awa..
    ......awsssoossswa..awa..
    .....aawswwwwwwswaa.awa..
    .....aawwwwRRwwwwaa.awa..
    ......aawwwwwwwwaa..awa..
    .......awwawwawwa...awa..
    ....ww#wawwwwwwaw#yyyyyyy
    ..**www#wawwwwaw#ww*.y...
    .****w#www#aa#www#w*sss..
    .*****wwwybbbbywww**sss*.
    .**y***w#ybyyby#w****y**.
    .*******wybbbbyw********.
    .****y**wybyybyw**y*****.
    .*******#ybbbby#********.
    .**y****wybyybyw*****y**.
    .*******wybbbbyw********.
    .yyyyyyyyyyyyyyyyyyyyyyy.",
];

pub fn sheet() -> Result<Image, Error> {
    Ok(Pen::sheet(SHEET, |pen, index| match PlayingCard::all().find(|card| card.face() == index) {
        Some(card) => draw_face(pen, card),
        None if index < 54 => draw_back(pen, [RED, BLUE][index - 52]),
        None => {}
    }))
}

fn draw_blank(pen: &mut Pen) {
    let card = pen.bounds();
    pen.canvas().fill_round_rect(card, 4, INK);
    pen.canvas().fill_round_rect(card.inset(1), 3, Color::WHITE);
}

fn draw_face(pen: &mut Pen, card: PlayingCard) {
    let ink = if card.suit().is_red() { RED.base } else { INK };
    let [small, pip] = PIPS[card.suit() as usize];
    // The centres of the pips that the lower half repeats upside down, and of those it does not.
    let (twice, once): (&[_], &[_]) = match card.rank() {
        2 => (&[(25, 18)], &[]),
        3 => (&[(25, 18)], &[(25, 37)]),
        4 => (&[(18, 18), (32, 18)], &[]),
        5 => (&[(18, 18), (32, 18)], &[(25, 37)]),
        6 => (&[(18, 18), (32, 18)], &[(18, 37), (32, 37)]),
        7 => (&[(18, 18), (32, 18)], &[(18, 37), (32, 37), (25, 27)]),
        8 => (&[(18, 18), (32, 18), (25, 27)], &[(18, 37), (32, 37)]),
        9 => (&[(18, 13), (32, 13), (18, 29), (32, 29)], &[(25, 37)]),
        10 => (&[(18, 13), (32, 13), (18, 29), (32, 29), (25, 21)], &[]),
        _ => (&[], &[]),
    };
    let pips = |pen: &mut Pen, centres: &[(i32, i32)]| {
        centres.iter().for_each(|(x, y)| pen.stamp((x - 4, y - 4), ink, pip));
    };
    let court = usize::from(card.rank()).checked_sub(11).map(|index| COURT[index]);
    draw_blank(pen);
    if court.is_some() {
        pen.canvas().fill_rect(PORTRAIT, YELLOW.light);
    }
    for turn in [0, 2] {
        pen.changed(Blit::new().turn(turn), |pen| {
            if card.rank() == 10 {
                pen.stamp((2, 4), ink, &format!("**..***. {0} **..***.", "**.**.** ".repeat(5)));
            } else {
                pen.canvas().text(card.symbol(), (3, 4), ink);
            }
            pen.stamp((4, 12), ink, small);
            pips(pen, twice);
            if let Some(figure) = court {
                let robe = [PURPLE.dark, RED.base, ORANGE.dark, GREEN.dark][card.suit() as usize];
                pen.outlined(INK, |pen| pen.stamp((13, 12), robe, figure));
            }
        });
    }
    pips(pen, once);
    match card.rank() {
        1 => draw_ace(pen, card.suit(), ink),
        11.. => pen.canvas().stroke_rect(PORTRAIT, INK),
        _ => {}
    }
}

fn draw_ace(pen: &mut Pen, suit: Suit, ink: Color) {
    let mut lobes =
        |centres: &[(i32, i32)]| centres.iter().for_each(|&(x, y)| pen.disc(x, y, 6, ink));
    match suit {
        Suit::Spades => lobes(&[(19, 39), (31, 39)]),
        Suit::Hearts => lobes(&[(19, 32), (31, 32)]),
        Suit::Diamonds => {}
        Suit::Clubs => lobes(&[(25, 29), (18, 39), (32, 39)]),
    }
    let body: &[_] = match suit {
        Suit::Spades => &[(25, 23), (36, 36), (25, 41), (14, 36)],
        Suit::Hearts => &[(25, 32), (36, 36), (25, 49), (14, 36)],
        Suit::Diamonds => &[(25, 23), (36, 37), (25, 51), (14, 37)],
        Suit::Clubs => &[(25, 30), (30, 39), (20, 39)],
    };
    pen.shape(body, ink);
    if !suit.is_red() {
        pen.shape(&[(25, 38), (26, 46), (29, 50), (21, 50), (24, 46)], ink);
    }
}

fn draw_back(pen: &mut Pen, ramp: Ramp) {
    draw_blank(pen);
    pen.within(pen.bounds().inset(4), |pen| {
        pen.fill(ramp.dark);
        for x in (-66..110).step_by(6) {
            pen.path(&[(x, 0), (x + 66, 66)], ramp.base);
            pen.path(&[(x, 0), (x - 66, 66)], ramp.base);
        }
        let frame = pen.bounds();
        pen.canvas().stroke_rect(frame, ramp.deep);
        for (size, color) in [(15, Color::WHITE), (13, ramp.deep), (7, ramp.light), (3, ramp.deep)]
        {
            pen.shape(&[(21, 33 - size), (21 + size, 33), (21, 33 + size), (21 - size, 33)], color);
        }
    });
}
