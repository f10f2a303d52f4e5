//! The plant of each month. Each has a silhouette of its own, so that colour is not needed
//! to tell them apart.

use crate::pen::*;

pub fn pine(pen: &mut Pen) {
    pen.bough(&[(9, 70), (11, 52), (8, 28)], 2, BROWN);
    pen.bough(&[(36, 70), (35, 52), (38, 40)], 2, BROWN);
    for (x, y, width) in [(8, 26, 6), (9, 38, 9), (38, 40, 7), (10, 52, 11), (36, 53, 10)] {
        for spike in (-width..=width).step_by(2) {
            pen.path(&[(x + spike * 2 / 3, y), (x + spike, y - 8 + spike.abs() / 2)], GREEN);
        }
        pen.oval(x, y, width, 3, FOREST);
        pen.oval(x, y + 2, width - 1, 1, INK);
    }
    for (x, y) in [(4, 70), (23, 68), (42, 71)] {
        pen.around((x, y), 13.0, 24, |pen, tip_x, tip_y| {
            pen.path(&[(x, y), (tip_x, tip_y)], FOREST)
        });
        pen.disc(x, y, 8, INK);
    }
}

pub fn plum(pen: &mut Pen) {
    pen.bough(&[(2, 70), (13, 58), (9, 47), (22, 38)], 4, INK);
    pen.bough(&[(23, 39), (30, 28), (27, 18), (36, 8)], 2, INK);
    pen.bough(&[(14, 59), (28, 62), (39, 50)], 2, INK);
    pen.path(&[(10, 47), (6, 32), (8, 19)], INK);
    pen.path(&[(31, 28), (42, 30), (44, 20)], INK);
    for center in [(37, 11), (8, 36), (37, 48), (22, 61)] {
        pen.around(center, 4.3, 5, |pen, x, y| pen.disc(x, y, 3, CLAY));
        pen.around(center, 4.3, 5, |pen, x, y| pen.disc(x, y, 2, RED));
        pen.disc(center.0, center.1, 2, YELLOW);
        pen.dot(center.0, center.1, ORANGE);
    }
    for (x, y) in [(8, 19), (43, 22), (25, 19), (38, 31), (36, 62)] {
        pen.disc(x, y, 2, RED);
    }
}

pub fn cherry(pen: &mut Pen) {
    pen.bough(&[(46, 4), (24, 22), (8, 46), (10, 60)], 2, BROWN);
    pen.bough(&[(26, 20), (36, 42), (34, 56)], 1, BROWN);
    let blossoms = [
        (23, 7),
        (39, 9),
        (8, 22),
        (23, 22),
        (39, 25),
        (7, 39),
        (22, 38),
        (38, 43),
        (12, 56),
        (31, 60),
    ];
    for (x, y) in blossoms {
        pen.shape(&[(x, y), (x + 8, y + 4), (x + 9, y + 10), (x + 3, y + 7)], BROWN, BROWN);
    }
    for center in blossoms {
        pen.around(center, 4.4, 5, |pen, x, y| pen.disc(x, y, 3, RED.mix(PINK, 110)));
        pen.around(center, 4.4, 5, |pen, x, y| pen.disc(x, y, 2, PINK));
        pen.disc(center.0, center.1, 2, WHITE);
        pen.disc(center.0, center.1, 1, RED);
    }
}

pub fn wisteria(pen: &mut Pen) {
    for (x, length) in [(7, 12), (23, 9), (39, 14)] {
        pen.path(&[(x, 0), (x, 14 + length * 4)], INK);
        for step in 0..length {
            let (y, spread) = (12 + step * 4, (length - step + 2) / 4);
            for (side, drop) in [(-spread - 1, 0), (spread + 1, 2)] {
                pen.disc(x + side, y + drop, 1 + spread.min(1), VIOLET);
                pen.disc(x + side, y + drop - 1, spread.min(1), LILAC);
            }
        }
    }
    pen.bough(&curve((0, 6), (24, -3), (46, 5), 8), 2, INK);
    for x in (3..WIDTH).step_by(5) {
        pen.oval(x, 6 + x % 2 * 2, 1, 4, FOREST);
    }
}

pub fn iris(pen: &mut Pen) {
    for (root, tip, color) in [
        (6, (1, 34), FOREST),
        (20, (22, 28), FOREST),
        (38, (45, 32), FOREST),
        (12, (7, 44), GREEN),
        (16, (17, 42), GREEN),
        (27, (29, 36), GREEN),
        (33, (39, 40), GREEN),
        (43, (46, 52), GREEN),
    ] {
        (root - 2..=root + 2).for_each(|x| pen.path(&[(x, 71), tip], color));
    }
    for (x, y) in [(11, 27), (34, 14)] {
        pen.path(&[(x, y), (x, 70)], FOREST);
        pen.stamp((x - 8, y - 9), INK, IRIS_FLOWER);
    }
}

const IRIS_FLOWER: &str = "
    ........l........
    .......lll.......
    ....v..lll..v....
    ....vv.lll.vv....
    ....vv.lll.vv....
    .....vv.l.vv.....
    ......vvlvv......
    ..bbbb.vvv.bbbb..
    .bbbyyybbbyyybbb.
    bbbybb.byb.bbybbb
    bbbbb.bbybb.bbbbb
    bbbb..bbybb..bbbb
    bbb..bbbybbb..bbb
    .b...bbbbbbb...b.
    ......bbbbb......
    .......bbb.......";

pub fn peony(pen: &mut Pen) {
    pen.bough(&[(22, 70), (21, 50)], 2, INK);
    pen.bough(&[(30, 40), (38, 26)], 1, INK);
    for (x, y) in [(5, 62), (16, 67), (33, 66), (42, 56), (5, 33), (40, 35)] {
        pen.around((x, y), 3.5, 3, |pen, x, y| pen.oval(x, y, 3, 4, FOREST));
        pen.around((x, y), 5.0, 3, |pen, tip_x, tip_y| pen.path(&[(x, y), (tip_x, tip_y)], GREEN));
    }
    pen.disc(39, 23, 4, CLAY);
    pen.disc(39, 22, 3, RED);
    for (radius, petals, size) in [(12.0, 9, 5), (7.0, 6, 4), (3.0, 3, 3)] {
        pen.around((21, 47), radius, petals, |pen, x, y| {
            pen.disc(x, y, size + 1, CLAY);
            pen.disc(x, y, size, PINK);
            pen.disc(x + (21 - x).signum(), y + (47 - y).signum(), size, RED);
        });
    }
    pen.disc(21, 47, 2, YELLOW);
}

pub fn bush_clover(pen: &mut Pen) {
    for (from, bend, to, steps) in [
        ((2, 74), (0, 14), (40, 5), 11),
        ((14, 74), (12, 30), (43, 24), 8),
        ((27, 74), (26, 48), (44, 44), 5),
    ] {
        let stem = curve(from, bend, to, steps);
        pen.path(&stem, INK);
        for (index, &(x, y)) in stem.iter().enumerate().skip(1) {
            let color = if index % 3 == 0 { FOREST } else { CLAY };
            pen.oval(x - 2, y - 3, 1, 2, color);
            pen.oval(x + 3, y + 1, 2, 1, if index % 3 == 1 { FOREST } else { RED });
        }
    }
}

pub fn pampas(pen: &mut Pen) {
    pen.disc(19, 76, 38, INK);
    for (row, y) in [52, 62, 72].into_iter().enumerate() {
        for x in (row as i32 % 2 * 4..WIDTH).step_by(8) {
            let y = y + (x - 17) * (x - 17) / 90;
            pen.path(&curve((x, y), (x, y - 7), (x + 5, y - 8), 4), GRAY);
            pen.path(&[(x + 3, y - 8), (x + 6, y - 7)], PAPER);
        }
    }
}

pub fn chrysanthemum(pen: &mut Pen) {
    pen.bough(&[(20, 70), (22, 50), (33, 18)], 2, FOREST);
    pen.bough(&[(20, 66), (11, 40)], 1, FOREST);
    for (x, y) in [(8, 61), (20, 56), (38, 35), (15, 21), (28, 67)] {
        pen.around((x, y), 3.4, 5, |pen, x, y| pen.disc(x, y, 2, FOREST));
        pen.disc(x, y, 2, FOREST);
        pen.path(&[(x, y - 3), (x, y + 3)], GREEN);
    }
    for (x, y, radius) in [(33, 15, 10), (12, 39, 10), (37, 54, 7)] {
        let (rim, petals) = (radius as f32 - 1.0, radius + 2);
        pen.around((x, y), rim, petals, |pen, x, y| pen.disc(x, y, 3, BROWN));
        pen.around((x, y), rim, petals, |pen, x, y| pen.disc(x, y, 2, YELLOW));
        pen.disc(x, y, radius - 1, YELLOW);
        pen.around((x, y), rim, petals, |pen, tip_x, tip_y| {
            pen.path(&[(x, y), (tip_x, tip_y)], ORANGE)
        });
        pen.disc(x, y, 2, RED);
    }
}

pub fn maple(pen: &mut Pen) {
    pen.bough(&[(46, 2), (30, 16), (20, 36), (22, 56)], 1, INK);
    pen.path(&[(30, 16), (10, 26)], INK);
    pen.path(&[(24, 28), (37, 38)], INK);
    for ((x, y), color) in [
        ((33, 12), RED),
        ((11, 27), ORANGE),
        ((36, 36), YELLOW),
        ((12, 51), RED),
        ((34, 61), ORANGE),
    ] {
        let half = [(0, -11), (2, -3), (8, -8), (4, -1), (11, 0), (4, 2), (7, 7), (0, 4)];
        let other_half = half.iter().rev().map(|&(dx, dy)| (-dx, dy));
        let outline: Vec<_> =
            half.into_iter().chain(other_half).map(|(dx, dy)| (x + dx, y + dy)).collect();
        pen.shape(&outline, color, color.mix(CLAY, 150));
        pen.path(&[(x, y - 3), (x, y + 8)], CLAY);
    }
}

pub fn willow(pen: &mut Pen) {
    for (x, bottom) in [(3, 60), (11, 46), (19, 30), (28, 26), (36, 42), (43, 62)] {
        let strand = curve((x + (23 - x) / 3, 2), (x - (23 - x) / 12, 10), (x, bottom), bottom / 4);
        pen.path(&strand, FOREST);
        for (index, &(x, y)) in strand.iter().enumerate() {
            let side = if index % 2 == 0 { 2 } else { -2 };
            pen.path(&[(x, y), (x + side, y + 3), (x + side, y + 5)], GREEN);
        }
    }
    pen.oval(23, 0, 27, 6, INK);
}

pub fn paulownia(pen: &mut Pen) {
    for (x, top) in [(8, 31), (23, 24), (38, 19)] {
        pen.path(&[(x, top), (x, 56)], INK);
        for (dx, dy) in [(0, 0), (-3, 5), (3, 5), (-4, 11), (4, 11)] {
            pen.path(&[(x, top + dy + 4), (x + dx, top + dy)], INK);
            pen.disc(x + dx, top + dy, 2, VIOLET);
            pen.dot(x + dx, top + dy - 1, LILAC);
        }
    }
    for (x, y) in [(8, 57), (38, 57), (23, 55)] {
        pen.oval(x, y, 10, 11, INK);
        pen.shape(&[(x - 8, y + 6), (x, y + 15), (x + 8, y + 6)], FOREST, INK);
        pen.oval(x, y, 9, 10, FOREST);
        pen.path(&[(x, y - 9), (x, y + 11)], GREEN);
        for vein in [-7, -2, 3] {
            pen.path(&[(x - 6, y + vein + 4), (x, y + vein), (x + 6, y + vein + 4)], GREEN);
        }
    }
}
