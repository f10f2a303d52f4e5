//! The plant of each month, on a face of 47x71. Each has a silhouette of its own, so that
//! colour is not needed to tell them apart.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::*;

use super::pen::{At, Pen, curve};

/// A young pine: a shoot, over tiers of needles that widen toward the ground.
fn pine(pen: &mut Pen, (x, top): At) {
    pen.rect(x - 1, top, 3, 71, INK);
    pen.outlined(INK, |pen| pen.rect(x, top - 7, 1, 7, ORANGE.base));
    for (tier, y) in (top + 5..75).step_by(9).enumerate() {
        let reach = (5 + 2 * tier as i32).min(10);
        for dx in (-reach..=reach).filter(|dx| dx % 2 == 0) {
            pen.path(&[(x + dx * 2 / 3, y), (x + dx, y - 7 + dx.abs() / 3)], GREEN.dark);
        }
        pen.brush(&[(x - reach, y - 2), (x, y + 4), (x + reach, y - 2)], (3.4, 3.4), INK);
        pen.oval(x, y, reach - 2, 2, INK);
    }
}

fn pine_hill(pen: &mut Pen) {
    for (x, y) in [(3, 70), (44, 69), (23, 74)] {
        pen.disc(x, y, 13, INK);
        pen.around((x, y), 9.0, 14, |pen, tip| pen.path(&[(x, y), tip], GREEN.dark));
        pen.disc(x, y, 4, INK);
    }
}

pub fn pines(pen: &mut Pen) {
    pine(pen, (10, 12));
    pine(pen, (36, 25));
    pine_hill(pen);
}

pub fn low_pines(pen: &mut Pen) {
    pine(pen, (2, 34));
    pine(pen, (44, 22));
    pine_hill(pen);
}

pub fn plum(pen: &mut Pen) {
    pen.path(&[(10, 47), (6, 30), (7, 9)], GREEN.dark);
    pen.path(&[(31, 29), (42, 33), (44, 20)], INK);
    pen.path(&[(28, 20), (19, 13), (18, 4)], INK);
    let trunk = [(2, 73), (15, 60), (15, 60), (10, 48), (10, 48), (30, 31), (30, 31), (28, 19)];
    pen.brush(&[&trunk[..], &[(28, 19), (38, 6)]].concat(), (7.0, 1.5), INK);
    pen.brush(&[(14, 60), (29, 64), (29, 64), (41, 48)], (4.0, 1.5), INK);
    for center in [(37, 10), (8, 31), (38, 48), (24, 61), (23, 38)] {
        pen.outlined(RED.deep, |pen| pen.petals(center, 4.2, 5, 2, RED.base));
        pen.disc(center.0, center.1, 3, RED.base);
        pen.stamp((center.0 - 2, center.1 - 2), YELLOW.base, "..*.. ***** .*o*. .***. .*.*.");
    }
    for (x, y) in [(7, 9), (8, 18), (43, 22), (19, 12), (18, 4), (39, 32), (37, 62)] {
        pen.outlined(RED.deep, |pen| pen.disc(x, y, 1, RED.base));
    }
}

pub fn low_plum(pen: &mut Pen) {
    pen.moved((0, 10), plum);
}

pub fn cherry(pen: &mut Pen) {
    pen.brush(&[(46, 3), (24, 18), (8, 44), (11, 60)], (3.0, 1.5), INK);
    pen.brush(&[(26, 20), (37, 40), (34, 56)], (2.0, 1.5), INK);
    let upper = [(8, 8), (23, 6), (39, 10), (8, 24), (23, 21), (39, 27)];
    let blossoms = [&upper[..], &[(7, 41), (22, 36), (37, 44), (14, 55), (31, 60)]].concat();
    for &(x, y) in &blossoms {
        pen.shape(&[(x, y), (x + 7, y + 4), (x + 8, y + 10), (x + 3, y + 7)], RED.dark);
    }
    for center in blossoms {
        pen.outlined(PINK.dark, |pen| {
            pen.petals(center, 4.4, 5, 2, PINK.light);
            pen.disc(center.0, center.1, 3, Color::WHITE);
        });
        pen.around(center, 2.4, 5, |pen, tip| pen.path(&[center, tip], PINK.base));
        pen.disc(center.0, center.1, 1, RED.base);
    }
}

/// Dark leaves and pale flowers, both hanging.
pub fn wisteria(pen: &mut Pen) {
    for (x, length) in [(14, 13), (34, 10)] {
        pen.path(&[(x, 0), (x, 15 + length * 4)], INK);
        for step in (0..length).rev() {
            let (y, spread) = (12 + step * 4, (length - step + 3) / 4);
            for (side, drop) in [(-spread, 0), (spread, 2)] {
                pen.disc(x + side, y + drop, 1 + spread.min(2) / 2, PURPLE.dark);
                pen.disc(x + side, y + drop - 1, spread.min(2) / 2, PURPLE.light);
            }
        }
    }
    for (x, length) in [(3, 44), (24, 30), (44, 54)] {
        pen.path(&[(x, 0), (x, length)], INK);
        for y in (4..=length).step_by(5) {
            pen.stamp((x - 3, y), INK, ".**.**. **...** *.....*");
        }
        pen.oval(x, length + 3, 1, 2, INK);
    }
    pen.brush(&[(0, 5), (12, -1), (26, 6), (38, 0), (47, 4)], (4.0, 3.0), INK);
    for x in [9, 14, 19, 30, 35, 39] {
        pen.oval(x, 6 + x % 2, 1, 4, INK);
    }
}

pub fn high_wisteria(pen: &mut Pen) {
    pen.moved((0, -20), wisteria);
    pen.brush(&[(0, 3), (12, -1), (26, 4), (38, -1), (47, 3)], (5.0, 4.0), INK);
}

pub fn iris(pen: &mut Pen) {
    const FLOWER: &str = "
        ........l........
        .......lll.......
        ....v..lll..v....
        ....vv.lll.vv....
        ....vv.lll.vv....
        .....vv.l.vv.....
        ......vvlvv......
        ..****.vvv.****..
        .***yyy***yyy***.
        ***y**.*y*.**y***
        *****.**y**.*****
        ****..**y**..****
        ***..***y***..***
        .*...*******...*.
        ......*****......
        .......***.......";
    for (root, bend, tip, color) in [
        (6, 6, (1, 36), GREEN.deep),
        (21, 20, (23, 24), GREEN.deep),
        (38, 39, (45, 28), GREEN.deep),
        (12, 12, (6, 42), GREEN.base),
        (17, 16, (18, 40), GREEN.dark),
        (27, 27, (30, 34), GREEN.base),
        (33, 34, (39, 38), GREEN.dark),
        (43, 43, (46, 50), GREEN.base),
    ] {
        pen.brush(&[(root, 72), (bend, 52), tip], (5.5, 1.0), color);
    }
    for (x, y) in [(11, 25), (34, 13)] {
        pen.path(&[(x, y), (x, 70)], GREEN.deep);
        pen.outlined(INK, |pen| pen.stamp((x - 8, y - 9), BLUE.dark, FLOWER));
    }
}

fn peony_flower(pen: &mut Pen, center: At, rings: &[(f32, i32, i32)]) {
    for &(radius, petals, size) in rings {
        pen.around(center, radius, petals, |pen, (x, y)| {
            pen.disc(x, y, size + 1, RED.deep);
            pen.disc(x, y, size, PINK.light);
            pen.disc(x + (center.0 - x).signum(), y + (center.1 - y).signum(), size, RED.base);
        });
    }
    pen.disc(center.0, center.1, 2, YELLOW.base);
}

/// Three leaflets that point away from `flower`.
fn peony_leaf(pen: &mut Pen, (x, y): At, flower: At) {
    let (dx, dy) = ((x - flower.0) / 3, (y - flower.1) / 3);
    let root = (x - dx, y - dy);
    for tip in [(x - dy, y + dx), (x + dy, y - dx), (x + dx, y + dy)] {
        let middle = ((root.0 + tip.0) / 2, (root.1 + tip.1) / 2);
        pen.outlined(INK, |pen| pen.brush(&[middle, tip], (7.0, 1.5), GREEN.dark));
        pen.path(&[root, tip], GREEN.deep);
    }
}

fn full_peony(pen: &mut Pen, center: At, leaves: &[At]) {
    leaves.iter().for_each(|&leaf| peony_leaf(pen, leaf, center));
    peony_flower(pen, center, &[(12.0, 9, 5), (7.0, 6, 4), (3.0, 3, 3)]);
}

pub fn peony(pen: &mut Pen) {
    pen.brush(&[(22, 70), (21, 40), (36, 16)], (3.0, 2.0), INK);
    full_peony(pen, (22, 42), &[(9, 62), (36, 62), (10, 21), (41, 28)]);
    peony_flower(pen, (35, 11), &[(4.0, 5, 3)]);
}

pub fn low_peony(pen: &mut Pen) {
    full_peony(pen, (24, 54), &[(4, 48), (41, 40), (6, 67), (43, 66)]);
}

/// Arching sprays of small round leaves, red and black.
pub fn bush_clover(pen: &mut Pen) {
    for (guide, steps) in [
        ([(3, 74), (-1, 12), (38, 6)], 14),
        ([(14, 74), (11, 24), (43, 22)], 11),
        ([(25, 74), (23, 40), (44, 38)], 8),
        ([(36, 74), (35, 57), (45, 55)], 4),
    ] {
        let stem = curve(&guide, steps);
        pen.path(&stem, INK);
        for (index, &(x, y)) in stem.iter().enumerate() {
            let color = if index % 4 == 1 { INK } else { RED.dark };
            pen.oval(x - 2, y - 3, 1, 2, color);
            pen.oval(x + 3, y + 1, 2, 1, if index % 4 == 3 { INK } else { RED.base });
        }
    }
}

pub fn pampas(pen: &mut Pen) {
    pen.disc(20, 75, 38, INK);
    for (row, y) in [52, 61, 70, 79].into_iter().enumerate() {
        for x in (row as i32 % 2 * 3 - 2..47).step_by(6) {
            let y = y + (x - 18) * (x - 18) / 80;
            pen.path(&curve(&[(x, y), (x, y - 8), (x + 4, y - 10)], 3), GREY.dark);
            pen.path(&[(x + 3, y - 10), (x + 5, y - 10)], GREY.light);
        }
    }
}

pub fn chrysanthemum(pen: &mut Pen) {
    pen.brush(&[(20, 70), (22, 44), (33, 18)], (3.0, 2.0), INK);
    pen.brush(&[(20, 62), (12, 34)], (2.0, 2.0), INK);
    for (x, y) in [(7, 55), (20, 58), (39, 33), (13, 13), (29, 67), (27, 38)] {
        pen.petals((x, y), 3.4, 5, 2, GREEN.deep);
        pen.disc(x, y, 2, GREEN.deep);
        pen.path(&[(x, y - 3), (x, y + 3)], GREEN.base);
    }
    for (center, radius, petals) in [((33, 14), 9, 14), ((12, 33), 9, 14), ((37, 52), 6, 10)] {
        pen.outlined(YELLOW.deep, |pen| {
            pen.petals(center, radius as f32, petals, 2, YELLOW.base);
            pen.disc(center.0, center.1, radius, YELLOW.base);
        });
        pen.around(center, radius as f32, petals, |pen, tip| pen.path(&[center, tip], ORANGE.dark));
        pen.disc(center.0, center.1, 3, YELLOW.base);
        pen.disc(center.0, center.1, 2, RED.base);
    }
}

fn maple_leaf(pen: &mut Pen, at: At, color: Color) {
    const LEAF: &str = "
        ........*........
        ........*........
        .......***.......
        ..*....***....*..
        ..***..***..***..
        ...****.*.****...
        ....****R****....
        .....***R***.....
        *******RRR*******
        .*****RRRRR*****.
        ...****RRR****...
        .....***R***.....
        ....****R****....
        ...**...R...**...
        ........R........";
    pen.outlined(RED.deep, |pen| pen.stamp(at, color, LEAF));
}

pub fn high_maple(pen: &mut Pen) {
    pen.brush(&[(47, 3), (28, 6), (8, 12)], (3.0, 1.5), INK);
    maple_leaf(pen, (29, 11), ORANGE.base);
    maple_leaf(pen, (0, 1), RED.base);
    maple_leaf(pen, (18, -2), RED.base);
}

pub fn maple(pen: &mut Pen) {
    pen.brush(&[(47, 2), (26, 14), (19, 36), (24, 58)], (3.5, 1.5), INK);
    pen.path(&[(27, 17), (9, 14)], INK);
    pen.path(&[(22, 32), (37, 32)], INK);
    for (at, color) in [
        ((26, 3), RED.base),
        ((2, 5), ORANGE.base),
        ((28, 22), YELLOW.base),
        ((5, 23), RED.base),
        ((25, 39), RED.base),
        ((1, 43), GREEN.dark),
        ((16, 54), ORANGE.base),
    ] {
        maple_leaf(pen, at, color);
    }
}

pub fn willow(pen: &mut Pen) {
    for (x, bottom) in [(3, 58), (10, 44), (18, 30), (28, 26), (36, 42), (43, 60)] {
        let guide = [(x + (23 - x) / 3, 2), (x - (23 - x) / 12, 10), (x, bottom)];
        let strand = curve(&guide, bottom / 4);
        for (index, &(x, y)) in strand.iter().enumerate() {
            let side = if index % 2 == 0 { 2 } else { -2 };
            pen.brush(&[(x, y), (x + side, y + 2), (x + side, y + 5)], (2.0, 1.2), GREEN.dark);
        }
        pen.path(&strand, INK);
    }
    for x in [4, 23, 42] {
        pen.oval(x, 0, 12, 6, INK);
    }
}

pub fn paulownia(pen: &mut Pen) {
    for (x, top) in [(8, 24), (23, 12), (38, 19)] {
        pen.path(&[(x, top), (x, 56)], INK);
        for (dx, dy) in [(0, 0), (-3, 5), (3, 5), (-4, 11), (4, 11), (-4, 17), (4, 17)] {
            pen.path(&[(x, top + dy + 4), (x + dx, top + dy)], INK);
            pen.disc(x + dx, top + dy, 2, PURPLE.dark);
            pen.rect(x + dx - 1, top + dy - 1, 2, 1, PURPLE.light);
        }
    }
    for (x, y) in [(7, 56), (39, 56), (23, 54)] {
        pen.outlined(INK, |pen| {
            pen.oval(x, y, 9, 9, GREEN.deep);
            pen.shape(&[(x - 8, y + 4), (x, y + 14), (x + 8, y + 4)], GREEN.deep);
        });
        pen.path(&[(x, y - 8), (x, y + 11)], GREEN.base);
        for vein in [-7, -2, 3] {
            pen.path(&[(x - 5, y + vein + 4), (x, y + vein), (x + 5, y + vein + 4)], GREEN.base);
        }
    }
}

pub fn low_paulownia(pen: &mut Pen) {
    pen.within(Rect::new(0, 48, 47, 23), |pen| {
        pen.canvas().blit(&Pen::picture(47, 71, paulownia), (0, -38));
    });
}
