//! The ribbons, animals and brights, on a face of 47x71.

use blitgrid::prelude::*;
use blitgrid_arcade::palette::*;

use super::pen::{At, Pen, curve};

const WHITE: Color = Color::WHITE;

const A: &str = "..*.... ******. ..*.... .*****. *.*.*.* *.**..* .**..*.";
const KA: &str = "..*.... ..*..*. *****.* .*..*.* .*..*.. *...*.. *.**...";
const YO: &str = "...*... ...***. ...*... ...*... .****.. *..*.** .**....";
const RO: &str = ".****.. ...*... ..****. .*....* ......* ..****.";
const SHI: &str = "..*.... ..*.... ..*.... ..*.... ..*...* ...***.";
const MI: &str = ".***... ...*... ..*..*. .****** *.*..*. **...*. ....*..";
const NO: &str = "..***.. .*.*.*. *..*..* *..*..* *.*...* .*...*. ...**..";

/// A slanting strip of paper, with these kana down it.
fn ribbon(pen: &mut Pen, paper: Color, light: Color, kana: &[&str]) {
    let left = |y: i32| 21 - (y - 12) / 8;
    pen.outlined(PAPER, |pen| {
        pen.outlined(INK, |pen| {
            for y in 12..56 {
                pen.rect(left(y), y, 11, 1, paper);
                pen.dots(&[(left(y), y)], light);
            }
        });
    });
    for (glyph, place) in kana.iter().zip(0..) {
        let y = 15 + place * 40 / kana.len() as i32;
        pen.stamp((left(y + 3) + 2, y), INK, glyph);
    }
}

pub fn plain_ribbon(pen: &mut Pen) {
    ribbon(pen, RED.base, RED.light, &[]);
}

/// It has gilt specks, so that colour is not all that sets it apart.
pub fn blue_ribbon(pen: &mut Pen) {
    ribbon(pen, BLUE.dark, BLUE.base, &[]);
    for at in [(25, 16), (23, 26), (22, 36), (20, 47)] {
        pen.stamp(at, YELLOW.light, ".*. *** .*.");
    }
}

pub fn poem_ribbon(pen: &mut Pen) {
    ribbon(pen, RED.base, RED.light, &[A, KA, YO, RO, SHI]);
}

pub fn cherry_ribbon(pen: &mut Pen) {
    ribbon(pen, RED.base, RED.light, &[MI, YO, SHI, NO]);
}

/// The red mist over most of the animals.
pub fn cloud(pen: &mut Pen) {
    pen.outlined(INK, |pen| {
        for (y, from, to) in [(1, -4, 50), (6, -4, 22), (11, -4, 9)] {
            pen.brush(&[(from, y), (to, y)], (5.5, 5.5), RED.base);
        }
    });
    pen.path(&[(0, 4), (14, 4)], RED.dark);
}

pub fn stream(pen: &mut Pen) {
    let course = [(-4, 58), (14, 56), (26, 68), (50, 64)];
    pen.outlined(INK, |pen| pen.brush(&course, (10.0, 13.0), BLUE.dark));
    for drop in [-2, 2] {
        pen.moved((0, drop), |pen| pen.path(&curve(&course, 5), BLUE.light));
    }
}

pub fn sun(pen: &mut Pen) {
    pen.disc(14, 13, 15, RED.base);
}

pub fn crane(pen: &mut Pen) {
    pen.outlined(INK, |pen| {
        pen.path(&[(20, 52), (20, 67), (17, 68)], YELLOW.base);
        pen.path(&[(25, 52), (27, 60), (25, 68)], YELLOW.base);
    });
    pen.outlined(PAPER, |pen| {
        for tip in [(39, 56), (35, 59), (31, 58)] {
            pen.brush(&[(28, 46), (tip.0, 49), tip], (8.0, 2.0), INK);
        }
        pen.outlined(INK, |pen| {
            pen.brush(&[(19, 41), (24, 46), (32, 49)], (19.0, 9.0), WHITE);
            pen.brush(&[(16, 38), (13, 29), (27, 24), (25, 14)], (9.0, 4.0), WHITE);
            pen.oval(25, 14, 3, 3, WHITE);
            pen.brush(&[(28, 13), (38, 9)], (2.5, 1.0), YELLOW.base);
        });
    });
    pen.brush(&[(27, 17), (27, 23), (20, 29)], (3.0, 2.0), INK);
    pen.stamp((22, 11), RED.base, ".****. ***... *..#..");
    pen.path(&curve(&[(15, 39), (16, 49), (31, 50)], 5), GREY.dark);
    for (x, y) in [(19, 39), (24, 39), (21, 43), (26, 43), (29, 46)] {
        pen.stamp((x, y), GREY.base, "*..* .**.");
    }
}

/// The eye of a bird or beast that faces left.
fn eye(pen: &mut Pen, at: At) {
    pen.stamp(at, INK, "w* **");
}

pub fn warbler(pen: &mut Pen) {
    pen.path(&[(19, 40), (20, 47)], INK);
    pen.path(&[(24, 40), (23, 47)], INK);
    pen.outlined(PAPER, |pen| {
        pen.outlined(INK, |pen| {
            pen.brush(&[(28, 36), (42, 40)], (6.0, 3.0), GREEN.dark);
            pen.brush(&[(17, 31), (21, 37), (29, 37)], (14.0, 7.0), YELLOW.base);
            pen.brush(&[(14, 24), (21, 29), (31, 35)], (11.0, 6.0), GREEN.base);
            pen.shape(&[(5, 22), (9, 22), (9, 24)], ORANGE.base);
        });
    });
    pen.outlined(GREEN.deep, |pen| pen.brush(&[(21, 31), (32, 36)], (6.0, 1.5), GREEN.dark));
    pen.brush(&[(11, 28), (13, 32)], (3.0, 4.0), YELLOW.base);
    pen.path(&[(12, 21), (16, 21)], YELLOW.light);
    eye(pen, (12, 23));
}

pub fn curtain(pen: &mut Pen) {
    let sag = |x: i32| 43 - (x - 23) * (x - 23) / 70;
    pen.outlined(INK, |pen| {
        for x in 0..47 {
            let stripes = [(0, YELLOW.base), (3, INK), (4, PURPLE.dark), (12, INK), (13, RED.base)];
            for (depth, color) in stripes {
                pen.rect(x, sag(x) + depth, 1, 40, color);
            }
            if (x + 2) % 10 >= 5 {
                pen.rect(x, sag(x) + 13, 1, 40, WHITE);
            }
        }
    });
    for x in [5, 23, 41] {
        pen.stamp((x - 2, sag(x) + 5), WHITE, "..*.. .*y*. *yyy* .*y*. ..*..");
    }
    for x in [14, 32] {
        pen.outlined(INK, |pen| {
            pen.rect(x, sag(x) + 2, 1, 14, YELLOW.base);
            pen.stamp(
                (x - 2, sag(x) + 14),
                YELLOW.base,
                ".***. .***. ..o.. .***. ***** *Y*Y* *Y*Y*",
            );
        });
    }
}

pub fn crescent(pen: &mut Pen) {
    pen.outlined(PAPER, |pen| {
        pen.brush(&[(37, 33), (42, 23), (33, 14)], (9.0, 1.0), RED.base);
        pen.brush(&[(37, 33), (31, 43), (17, 37)], (9.0, 1.0), RED.base);
    });
}

pub fn cuckoo(pen: &mut Pen) {
    pen.outlined(INK, |pen| {
        for tip in [(30, 38), (33, 42), (33, 46)] {
            pen.brush(&[(18, 53), (20, 44), tip], (6.0, 2.0), WOOD.dark);
        }
        pen.brush(&[(28, 56), (43, 55)], (4.0, 3.0), WOOD.dark);
        pen.brush(&[(28, 56), (42, 60)], (4.0, 3.0), WOOD.dark);
    });
    pen.outlined(INK, |pen| {
        pen.brush(&[(10, 52), (18, 57), (31, 56)], (9.0, 5.0), YELLOW.base);
        pen.stamp((2, 50), RED.base, "***. ..** ****");
    });
    pen.outlined(INK, |pen| {
        for tip in [(24, 68), (28, 67), (30, 64)] {
            pen.brush(&[(18, 58), (19, 63), tip], (5.0, 2.0), WOOD.dark);
        }
    });
    pen.path(&[(19, 49), (22, 44), (27, 41)], YELLOW.base);
    pen.path(&[(18, 59), (20, 63), (24, 66)], YELLOW.base);
    eye(pen, (8, 50));
}

pub fn bridge(pen: &mut Pen) {
    pen.outlined(INK, |pen| pen.rect(0, 60, 47, 11, BLUE.dark));
    for (x, y) in [(2, 65), (14, 68), (29, 66)] {
        pen.rect(x, y, 8, 1, BLUE.light);
    }
    for (x, top) in [(5, 50), (23, 52), (40, 58)] {
        pen.outlined(INK, |pen| pen.rect(x, top, 3, 69 - top, RED.base));
    }
    for (corners, color) in [
        ([(-1, 50), (30, 36), (40, 41), (-1, 60)], YELLOW.base),
        ([(12, 48), (22, 43), (47, 53), (47, 63)], ORANGE.base),
    ] {
        pen.outlined(INK, |pen| pen.shape(&corners, color));
    }
    pen.path(&[(0, 55), (11, 50)], YELLOW.deep);
    pen.path(&[(25, 43), (35, 39)], YELLOW.deep);
    pen.path(&[(17, 46), (46, 58)], ORANGE.deep);
}

pub fn butterflies(pen: &mut Pen) {
    const BUTTERFLY: &str = "
        .****.........****.
        **bb**.......**bb**
        *bwbb**.....**bbwb*
        **bb****.#.****bb**
        *****r***#***r*****
        .*****rr*#*rr*****.
        ..*******#*******..
        ....#####n#####....
        ..ooooooo#ooooooo..
        ..obboooo#oooobbo..
        ..obbooo.#.ooobbo..
        ...oooo.....oooo...
        ....o.........o....";
    for (x, y) in [(26, 9), (3, 21)] {
        pen.outlined(INK, |pen| pen.stamp((x, y), YELLOW.base, BUTTERFLY));
        pen.stamp((x + 7, y - 2), INK, "*...* .*.*. .*.*.");
    }
}

pub fn boar(pen: &mut Pen) {
    pen.outlined(PAPER, |pen| {
        pen.outlined(INK, |pen| {
            for leg in [[(19, 54), (17, 61), (11, 63)], [(35, 52), (38, 60), (43, 62)]] {
                pen.brush(&leg, (7.0, 2.5), WOOD.dark);
            }
            pen.brush(&[(41, 46), (44, 44), (44, 41)], (2.0, 1.2), WOOD.dark);
            pen.brush(&[(22, 48), (35, 50)], (20.0, 14.0), WOOD.dark);
            pen.brush(&[(18, 48), (11, 52), (4, 53)], (16.0, 5.0), WOOD.dark);
        });
    });
    pen.brush(&[(34, 51), (23, 50), (14, 51), (7, 53)], (9.0, 4.0), WOOD.base);
    pen.brush(&[(23, 49), (32, 50)], (13.0, 9.0), WOOD.base);
    for x in (16..38).step_by(3) {
        let y = 39 + (x - 22) * (x - 22) / 50;
        pen.shape(&[(x - 1, y + 1), (x + 2, y - 3), (x + 2, y + 1)], INK);
    }
    for (x, y) in [(22, 45), (27, 45), (32, 47), (24, 49), (29, 50), (22, 53), (27, 54)] {
        pen.path(&[(x, y), (x + 2, y + 1)], WOOD.deep);
    }
    pen.outlined(INK, |pen| pen.shape(&[(15, 45), (18, 40), (18, 46)], WOOD.base));
    pen.outlined(INK, |pen| pen.stamp((6, 50), WHITE, "*... *... **.. .***"));
    pen.rect(2, 52, 2, 4, PINK.base);
    eye(pen, (12, 48));
}

pub fn moon(pen: &mut Pen) {
    pen.fill(RED.base);
    pen.disc(23, 20, 15, WHITE);
}

pub fn geese(pen: &mut Pen) {
    const GOOSE: &str = "
        ............###..
        ..........####...
        .........#n##....
        ........#nn#.....
        .**.....nnn......
        r*#*********nn...
        .......*******nn#
        ........nnn**....
        .........#nn#....
        ..........####...
        ............###..";
    for (at, color) in [((26, 2), YELLOW.base), ((3, 12), ORANGE.base), ((25, 21), YELLOW.base)] {
        pen.outlined(INK, |pen| pen.stamp(at, color, GOOSE));
    }
}

pub fn sake_cup(pen: &mut Pen) {
    const LONG_LIFE: &str = "
        .....*.....
        .*********.
        ..*******..
        ....*......
        ***********
        ...*....*..
        ..*.*******
        .*...*..*..
        *......**..";
    pen.outlined(PAPER, |pen| {
        pen.outlined(INK, |pen| {
            pen.shape(&[(17, 61), (29, 61), (30, 66), (16, 66)], RED.dark);
            pen.oval(23, 54, 17, 9, RED.dark);
            pen.oval(23, 51, 19, 8, YELLOW.base);
        });
    });
    pen.oval(23, 51, 18, 7, RED.base);
    pen.stamp((18, 47), YELLOW.light, LONG_LIFE);
}

/// It looks back over its shoulder.
pub fn deer(pen: &mut Pen) {
    pen.outlined(INK, |pen| pen.oval(23, 73, 30, 6, GREEN.dark));
    pen.outlined(INK, |pen| {
        pen.brush(&[(16, 52), (18, 60), (17, 67)], (3.0, 1.0), ORANGE.dark);
        pen.brush(&[(31, 52), (33, 59), (31, 67)], (4.0, 1.0), ORANGE.dark);
        pen.brush(&[(13, 50), (11, 59), (11, 67)], (5.0, 1.0), WOOD.base);
        pen.brush(&[(35, 49), (36, 56), (39, 58), (38, 67)], (7.0, 1.0), WOOD.base);
        pen.brush(&[(15, 48), (34, 48)], (13.0, 11.0), WOOD.base);
        pen.brush(&[(14, 46), (9, 39), (13, 31)], (9.0, 6.0), WOOD.base);
        pen.brush(&[(13, 31), (22, 33)], (7.5, 3.0), WOOD.base);
        pen.brush(&[(10, 29), (5, 27)], (3.0, 1.5), WOOD.base);
        pen.brush(&[(39, 45), (42, 43)], (3.0, 2.0), WHITE);
    });
    for antler in [&[(12, 26), (9, 21), (9, 16)][..], &[(15, 26), (18, 21), (18, 15)]] {
        pen.brush(antler, (2.2, 1.2), INK);
    }
    pen.path(&[(9, 22), (5, 19)], INK);
    pen.path(&[(18, 22), (22, 19)], INK);
    pen.path(&[(10, 20), (12, 17)], INK);
    pen.brush(&[(18, 43), (27, 44), (36, 44)], (2.5, 2.0), WOOD.dark);
    pen.brush(&[(17, 54), (28, 53)], (2.0, 2.0), WOOD.light);
    pen.brush(&[(8, 38), (8, 44), (10, 49)], (2.0, 2.0), WOOD.light);
    for (x, y) in [(17, 47), (22, 46), (27, 47), (32, 46), (20, 50), (25, 50), (31, 50), (36, 48)] {
        pen.rect(x, y, 2, 1, WHITE);
    }
    pen.stamp((14, 30), INK, "**....... **....... ........* .......**");
}

/// The calligrapher under his umbrella, watching the frog.
pub fn rain_man(pen: &mut Pen) {
    const MAN: &str = "
        ...........###........
        ..........####........
        .........#####........
        ........######........
        ........ssss##........
        .......s#sss##........
        .......sssss#.........
        ........#sss..........
        ........#wssw*........
        .......**wwww***......
        ..ss..****ww******....
        ..ss*******w**y****...
        ...**y*************...
        ...*******R*********..
        ...*******R****y****..
        ...****y**R*********..
        ...*******R**R*******.
        ...*******RGGR***y***.
        ....*y***RGGGR*******.
        ....*****R***R*******.
        .....***R*****R**y***.
        ......RR***y***R*****.
        ........********RRR...
        .......vvvvvvvvvvv....
        .......vvlvv#vvlvv....
        ......vvvvvv#vvvvvv...
        ......vvlvv..vvvlvv...
        .......vvvv...vvvv....
        ........ww.....ww.....
        ......nnnnn..nnnnn....
        ......n...n..n...n....";
    const FROG: &str = "w#.w#... *****... ******.. .yy****. .*yy**** *..*.***";
    pen.outlined(PAPER, |pen| {
        pen.path(&[(28, 20), (22, 42)], INK);
        pen.outlined(INK, |pen| pen.stamp((20, 30), RED.base, MAN));
        let hem = [(11, 21), (17, 24), (24, 26), (31, 27), (38, 28), (44, 27)];
        pen.outlined(INK, |pen| {
            pen.shape(
                &[curve(&[(44, 27), (33, 5), (11, 21)], 8), hem.to_vec()].concat(),
                YELLOW.base,
            );
        });
        hem[1..5].iter().for_each(|&rib| pen.path(&[(30, 15), rib], YELLOW.deep));
        pen.oval(30, 14, 2, 1, INK);
    });
    pen.outlined(INK, |pen| {
        pen.changed(Blit::new().flip_x(), |pen| pen.stamp((34, 60), GREEN.base, FROG))
    });
}

pub fn swallow(pen: &mut Pen) {
    pen.outlined(PAPER, |pen| {
        pen.outlined(INK, |pen| {
            pen.brush(&[(25, 49), (33, 50), (44, 46)], (4.0, 1.0), RED.base);
            pen.brush(&[(25, 49), (32, 52), (41, 60)], (4.0, 1.0), RED.base);
            pen.brush(&[(16, 43), (18, 31), (35, 27)], (8.0, 1.0), BLUE.deep);
            pen.brush(&[(15, 49), (13, 59), (26, 67)], (8.0, 1.0), BLUE.deep);
        });
        pen.outlined(INK, |pen| {
            pen.brush(&[(9, 44), (17, 47), (27, 49)], (9.0, 4.0), YELLOW.base);
            pen.shape(&[(2, 43), (5, 42), (5, 44)], ORANGE.base);
        });
    });
    pen.brush(&[(8, 41), (15, 42), (26, 47)], (3.5, 2.0), BLUE.deep);
    pen.disc(8, 46, 2, RED.base);
    pen.path(&curve(&[(17, 39), (20, 32), (28, 29)], 4), BLUE.base);
    pen.path(&curve(&[(15, 54), (15, 60), (20, 64)], 4), BLUE.base);
    eye(pen, (7, 42));
}

/// A storm in red and black, with the thunder god's drums.
pub fn lightning(pen: &mut Pen) {
    pen.fill(RED.base);
    for x in (0..70).step_by(5) {
        pen.path(&[(x, 0), (x - 18, 70)], RED.dark);
    }
    for (x, y) in [(4, 4), (18, 2), (31, 7), (45, 3), (2, 68), (16, 73), (45, 66)] {
        pen.disc(x, y, 10, INK);
        pen.path(
            &curve(&[(x - 5, y + 2), (x - 4, y - 6), (x + 6, y - 3), (x + 3, y + 4), (x, y)], 4),
            GREY.dark,
        );
    }
    for (x, y) in [(38, 29), (37, 46), (8, 51)] {
        pen.outlined(INK, |pen| pen.disc(x, y, 6, YELLOW.base));
        pen.disc(x, y, 4, INK);
        pen.petals((x, y), 2.2, 3, 1, RED.base);
    }
    let bolt =
        [(15, 13), (25, 15), (17, 28), (28, 29), (21, 42), (29, 43), (19, 64), (21, 48), (13, 46)];
    pen.outlined(INK, |pen| pen.shape(&[&bolt[..], &[(19, 34), (8, 32)]].concat(), YELLOW.light));
}

pub fn phoenix(pen: &mut Pen) {
    for (guide, color) in [
        ([(24, 28), (50, 28), (47, 48), (24, 50)], PURPLE.dark),
        ([(24, 29), (43, 31), (39, 46), (6, 49)], GREEN.dark),
        ([(24, 31), (35, 34), (31, 43), (12, 42)], BLUE.dark),
    ] {
        pen.outlined(INK, |pen| pen.brush(&guide, (6.0, 1.5), color));
        pen.dots(&curve(&guide, 3), YELLOW.base);
    }
    for (root, bend, tips) in [
        ((15, 28), (8, 24), &[(9, 39), (4, 37), (1, 32)][..]),
        ((21, 24), (25, 12), &[(43, 24), (45, 18), (46, 12), (45, 6), (41, 1)]),
    ] {
        for &tip in tips {
            let bend = ((bend.0 + tip.0) / 2 - 2, (bend.1 + tip.1) / 2);
            pen.outlined(INK, |pen| pen.brush(&[root, bend, tip], (8.0, 1.5), RED.base));
        }
    }
    pen.outlined(INK, |pen| pen.brush(&[(21, 23), (23, 13), (32, 7)], (8.0, 2.0), ORANGE.base));
    for tip in [(20, 2), (19, 6)] {
        pen.brush(&[(10, 6), (13, tip.1 - 2), tip], (2.5, 1.5), RED.dark);
    }
    pen.outlined(INK, |pen| {
        pen.brush(&[(24, 29), (11, 27), (9, 19), (15, 12), (9, 8)], (9.0, 4.0), YELLOW.base);
        pen.oval(9, 8, 3, 2, YELLOW.base);
        pen.stamp((2, 8), RED.base, ".**** ***.. *....");
    });
    for at in [(11, 19), (12, 23), (16, 26), (21, 27)] {
        pen.stamp(at, GREEN.dark, "*.* .*.");
    }
    eye(pen, (8, 7));
}

pub fn yellow_ground(pen: &mut Pen) {
    pen.rect(0, 36, 47, 35, YELLOW.base);
}
