//! The picture in the menu, and the pages of how to play.

use std::fmt::Display;

use super::rules::{Kind, Movement, Side, Terrain, Unit};
use super::sheets::{Mark, TILE};
use super::sprites::{self, OUT_OF_REACH};
use super::{Sprites, words};
use crate::palette::{GOLD, MUTED, NIGHT};
use crate::prelude::*;
use crate::theme::{BODY, SMALL};

pub const PAGES: &[Page] = &[
    Page {
        title: Text("The goal", "目的"),
        body: Text(
            "Capture the enemy's headquarters, or destroy all its units. After the last day, the side with \
             more properties wins.\nInfantry and mechs capture: each day they spend their HP on the \
             property, and 20 takes it. A property pays 1000 a day and repairs your unit on it by 2 HP. \
             Choose an empty factory, port or airfield to build there.",
            "敵の司令部を占領するか、敵を全滅させれば勝ち。最終日が終わると、拠点の多いほうが勝ちです。\n\
             占領できるのは歩兵と重歩兵。毎日HPのぶんだけ進み、20で自分のものになります。\
             拠点は毎日1000の資金を生み、上にいる味方のHPを2回復します。\
             空いている工場・港・空港を選ぶと、部隊を生産できます。",
        ),
        picture: Some(properties),
    },
    Page {
        title: Text("Moving and fighting", "移動と戦闘"),
        body: Text(
            "Choose a unit, then a bright cell, then what to do there. Until then {cancel} takes the move \
             back. Friends can be passed; enemies block the way.\nA wounded unit hits softer, and a \
             neighbour that survives fires back, so strike first. The forecast is exact.\nTo board a ferry, \
             move onto it. It unloads onto any shore beside it.",
            "部隊、明るいマス、そこでの行動の順に選びます。行動を決めるまでは{cancel}で戻せます。\
             味方は通り抜けられますが、敵は通れません。\nHPが減ると攻撃も弱くなります。\
             となりの敵は生き残ると反撃するので、先に撃ちましょう。予想ダメージは正確です。\n\
             輸送船には重なるように移動して乗り、となりの陸に降ろします。",
        ),
        picture: Some(attack),
    },
    Page {
        title: Text("Units", "部隊"),
        body: Text(
            "Red faces right and wears a disc; Blue faces left and wears a triangle. The number on a unit is \
             its HP, out of 10.\nChoose an enemy to see where it can strike. {alt} shows every threat, \
             {previous} and {next} jump between your ready units, and {extra} ends the turn.",
            "レッドは右向きで丸の印、ブルーは左向きで三角の印です。部隊の数字はHP（最大10）です。\n\
             敵を選ぶと、その攻撃範囲が見えます。{alt}で敵全体の射程、{previous}と{next}で未行動の部隊へ、\
             {extra}でターン終了です。",
        ),
        picture: Some(units),
    },
    Page {
        title: Text("Terrain", "地形"),
        body: Text(
            "Each point of defence takes a tenth off the damage to a whole unit. The other rows are the \
             points that it takes to enter a cell; a dash cannot be entered. Ships also enter ports. Copters \
             pay 1 everywhere, and get no defence.",
            "防御1につき、HP満タンの部隊が受けるダメージが1割減ります。ほかの行はマスに入るための移動コストで、\
             「-」には入れません。船は港にも入れます。ヘリはどこでも1ですが、防御の効果はありません。",
        ),
        picture: Some(terrains),
    },
];

fn cell(x: i32, y: i32) -> Rect {
    Rect::new(x * TILE, y * TILE, TILE, TILE)
}

fn stand(canvas: &mut Canvas, art: &Sprites, side: Side, units: &[(Kind, i32, i32)]) {
    for &(kind, x, y) in units {
        art.unit(canvas, cell(x, y).origin(), Unit::new(side, kind), 0);
    }
}

pub fn poster(canvas: &mut Canvas, art: &Art) {
    let (art, canvas) = (&art.tactics, &mut canvas.camera((4 * TILE + 8, 2 * TILE + 6)));
    canvas.draw_map(&art.scenery, &art.terrain, 0);
    sprites::arrow(canvas, (6..10).map(|x| cell(x, 4).center()));
    stand(
        canvas,
        art,
        Side::Red,
        &[(Kind::Tank, 6, 4), (Kind::Infantry, 5, 3), (Kind::Copter, 7, 3)],
    );
    stand(canvas, art, Side::Blue, &[(Kind::Tank, 10, 4), (Kind::Artillery, 11, 3)]);
}

fn properties(canvas: &mut Canvas, ui: &Ui) {
    let columns = Grid::new(5, 1).cell(96, PICTURE.h).centered_in(PICTURE);
    for (column, terrain) in columns.rects().zip(Terrain::all().filter(|it| it.is_property())) {
        for (row, owner) in (0..).zip([None, Some(Side::Red), Some(Side::Blue)]) {
            if owner.is_some() || terrain != Terrain::Headquarters {
                let at = Point::new(column.center().x - TILE / 2, 16 + 30 * row);
                ui.art.tactics.tile(canvas, at, terrain, owner);
            }
        }
        let label = Rect { y: 108, h: 14, ..column };
        ui.text(canvas, ui.tr(words::terrain(terrain)), label, BODY.center());
    }
}

fn attack(canvas: &mut Canvas, ui: &Ui) {
    let mut view = canvas.view(PICTURE.centered(13 * TILE, 5 * TILE));
    let (art, canvas) = (&ui.art.tactics, &mut view.camera((TILE, 2 * TILE)));
    canvas.draw_map(&art.scenery, &art.terrain, 0);
    // The tank's range, row by row.
    let reach = [2..7, 1..8, 1..10, 2..8, 4..7];
    for (y, open) in (2..).zip(reach) {
        (1..14)
            .filter(|x| !open.contains(x))
            .for_each(|x| canvas.fill_rect(cell(x, y), OUT_OF_REACH));
    }
    let route = [(4, 3), (5, 3), (5, 4), (6, 4), (7, 4), (8, 4), (9, 4)];
    sprites::arrow(canvas, route.into_iter().map(|(x, y)| cell(x, y).center()));
    stand(canvas, art, Side::Red, &[(Kind::Tank, 4, 3)]);
    stand(canvas, art, Side::Blue, &[(Kind::Scout, 10, 4)]);
    art.mark(canvas, cell(10, 4).origin(), Mark::Target);
}

fn units(canvas: &mut Canvas, ui: &Ui) {
    let cards = Grid::new(5, 2).cell(112, 70).centered_in(PICTURE);
    for (card, kind) in cards.rects().zip(Kind::all()) {
        canvas.fill_round_rect(card.inset(1), 3, palette::EDGE);
        for (y, side) in [8, 38].into_iter().zip(Side::BOTH) {
            ui.art.tactics.unit(canvas, card.origin() + (7, y), Unit::new(side, kind), 0);
        }
        let mut line = |row: i32, text: &dyn Display, style: TextStyle| {
            ui.text(canvas, text, Rect::new(card.x + 40, card.y + 6 + 15 * row, 68, 14), style);
        };
        line(0, &ui.tr(words::kind(kind)), BODY);
        line(1, &kind.price(), BODY.color(GOLD));
        line(2, &ui.fill(words::MOVE, &[&kind.speed()]), SMALL);
        line(3, &ui.fill(words::RANGE, &[&words::range(kind)]), SMALL);
    }
}

fn terrains(canvas: &mut Canvas, ui: &Ui) {
    use {Movement::*, Terrain::*};
    let columns = Grid::new(9, 1).cell(61, PICTURE.h).at(2, 0);
    let place = |column, row: i32| Rect { y: 42 + 14 * row, h: 14, ..columns.rect(column) };
    let movements = (1..).zip([Foot, Mech, Tread, Tyre, Ship]);
    for row in [0, 2, 4] {
        canvas.fill_rect(Rect { w: columns.bounds().w, ..place(0, row) }, NIGHT);
    }
    ui.text(canvas, ui.tr(words::DEFENCE), place(0, 0), BODY.color(GOLD).center());
    for (row, movement) in movements.clone() {
        ui.text(
            canvas,
            ui.tr(words::movement(movement)),
            place(0, row),
            BODY.color(MUTED).center(),
        );
    }
    for (column, terrain) in
        (1..).zip([Road, Plain, Forest, Mountain, River, Sea, Town, Headquarters])
    {
        let at = Point::new(columns.rect(column).center().x - TILE / 2, 2);
        ui.art.tactics.tile(canvas, at, terrain, (terrain == Headquarters).then_some(Side::Red));
        ui.text(
            canvas,
            ui.tr(words::terrain(terrain)),
            place(column, -1).inset(-6),
            SMALL.center().middle(),
        );
        ui.text(canvas, terrain.defence(), place(column, 0), BODY.color(GOLD).center());
        for (row, movement) in movements.clone() {
            match terrain.cost(movement) {
                Some(cost) => ui.text(canvas, cost, place(column, row), BODY.center()),
                None => ui.text(canvas, "-", place(column, row), BODY.color(MUTED).center()),
            }
        }
    }
}
