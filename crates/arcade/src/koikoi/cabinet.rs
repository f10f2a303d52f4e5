//! Koi-Koi as the menu shows it: options, picture and help.

use super::panels::draw_small_cards;
use super::rules::{Goal, Yaku};
use super::scene::KoiKoiScene;
use super::table::{SMALL_CARD, draw_arrow, draw_target};
use super::words;
use crate::cards::{Cloth, Hanafuda, HanafudaSet as Cards, Kind, names};
use crate::palette::{GOLD, MUTED};
use crate::prelude::*;
use crate::theme::BODY;

pub static CABINET: Cabinet = Cabinet {
    name: "koikoi",
    title: Text("Koi-Koi", "こいこい"),
    blurb: Text(
        "Capture flower cards to make sets. Then take your points, or dare to play on.",
        "札を取って役を作ろう。あがるか、こいこいか。花札の定番です。",
    ),
    poster: draw_poster,
    options: &[
        Choices {
            key: "rounds",
            label: Text("Rounds", "回数"),
            values: &[Text("3", "3回"), Text("6", "6回"), Text("12", "12回")],
            default: 1,
        },
        Choices {
            key: "level",
            label: Text("Computer", "相手の強さ"),
            values: &[Text("Easy", "弱い"), Text("Hard", "強い")],
            default: 1,
        },
        names::MONTH_HINTS,
    ],
    help: &[
        Page {
            title: Text("A turn", "手番の流れ"),
            body: Text(
                "Play a card from your hand, and then the top of the stock is played for you. A \
                 card that meets one of its own month takes it, and both go to your captures. If \
                 it meets two you choose one; if three, it takes them all; if none, it stays on \
                 the table. An arrow marks each card of your hand that would take something.\n\
                 {move}: choose   {confirm}: play",
                "手札を1枚出し、続けて山札を1枚めくります。場に同じ月の札があれば、合わせて\
                 取ります。2枚あれば1枚を選び、3枚あれば全部取れます。なければ場に残ります。\
                 取れる手札には矢印がつきます。\n{move}: 選ぶ　{confirm}: 出す",
            ),
            picture: Some(draw_turn),
        },
        Page {
            title: Text("Four kinds of card", "札の種類"),
            body: Text(
                "Captures score when they make a set, called a yaku. Five animals, five ribbons or \
                 ten chaff are 1 point, and each further card adds 1. The sake cup counts both as \
                 an animal and as chaff.\n\
                 Three brights without the rain man are 5 points. Four are 7 with him and 8 \
                 without, and all five are 10.",
                "取った札で役ができると得点になります。タネ5枚、タン5枚、カス10枚は1文で、\
                 1枚増えるごとに1文加わります。盃はタネにもカスにも数えます。\n\
                 三光（小野道風を除く）は5文、雨四光は7文、四光は8文、五光は10文です。",
            ),
            picture: Some(draw_kinds),
        },
        Page {
            title: Text("Sets", "組み合わせの役"),
            body: Text(
                "Yaku add up, and one card can count in several. The panels beside the table \
                 show how near each player is to each one, and strike out those that the other \
                 has spoiled. Boar, deer and butterflies go by their Japanese name there: \
                 inoshikacho.\n\
                 A hand that is dealt four of a month, or four pairs, wins 6 points at once.",
                "役の点は合計され、1枚の札をいくつの役に使ってもかまいません。画面の右には\
                 役までの枚数が出て、もう作れない役には線が引かれます。\n\
                 配られた手札に同じ月が4枚（手四）か、2枚ずつ4組（くっつき）あれば、\
                 その場で6文です。",
            ),
            picture: Some(draw_sets),
        },
        Page {
            title: Text("Stop, or koi-koi?", "あがりとこいこい"),
            body: Text(
                "Whenever your score rises you choose. Stop, and the round is yours with those \
                 points. Call koi-koi (\"come on!\"), and play goes on: you win nothing unless \
                 your score rises again before the other player stops.\n\n\
                 Seven points or more count double. A win after the other player has called \
                 koi-koi doubles as well, so both together count four times.\n\n\
                 A score made with your last card stops by itself. If the cards run out nobody \
                 scores, and the deal passes. Otherwise the winner deals, and the dealer plays \
                 first.\n\n\
                 Whoever has more points after the last round wins the game. The computer sees \
                 neither your hand nor the stock.",
                "役ができたり点が増えたりするたびに、あがるか続けるかを選びます。あがれば、\
                 その点がもらえます。「こいこい」で続けた場合は、相手より先にもう一度点を\
                 増やさないと得点になりません。\n\n\
                 7文以上は2倍です。相手のこいこいの後にあがっても2倍で、両方なら4倍です。\n\n\
                 最後の手札で役ができたときは、そのままあがりです。どちらもあがらずに札が\
                 なくなると得点はなく、親が交代します。あがった人は次の親になり、親から先に\
                 札を出します。\n\n\
                 最後の回を終えて、合計の多いほうが勝ちです。コンピュータには、あなたの手札も\
                 山札も見えません。",
            ),
            picture: None,
        },
    ],
    scoring: Some(Scoring { measure: Text("Points", "得点"), lower_is_better: false }),
    start: KoiKoiScene::start,
};

/// The five brights.
fn draw_poster(canvas: &mut Canvas, art: &Art) {
    art.cards.spread(canvas, Cloth::Silk);
    for (face, at) in [(40, (2, 12)), (44, (131, 12)), (2, (98, 6)), (7, (35, 6)), (0, (66, 2))] {
        canvas.blit(art.cards.hanafuda.face(face), at);
    }
}

fn draw_turn(canvas: &mut Canvas, ui: &Ui) {
    ui.art.cards.spread(canvas, Cloth::Silk);
    let groups = [
        (Text("Your hand", "手札"), Rect::new(14, 28, 110, 75), Cards::of(&[(3, 2), (8, 2)])),
        (
            Text("The table", "場札"),
            Rect::new(196, 28, 170, 75),
            Cards::of(&[(1, 1), (8, 0), (10, 3)]),
        ),
        (
            Text("Your captures", "取り札"),
            Rect::new(438, 28, 110, 75),
            Cards::of(&[(8, 0), (8, 2)]),
        ),
    ];
    for (number, (caption, row, cards)) in groups.into_iter().enumerate() {
        let places = crate::cards::fan(row, 51, 59, cards.len());
        for (card, place) in cards.iter().zip(places.rects()) {
            ui.art.cards.draw_hinted(canvas, card, place.origin());
            match (number, card.month()) {
                (0, 8) => draw_arrow(canvas, place),
                (1, 8) => draw_target(canvas, place),
                _ => {}
            }
        }
        ui.text(canvas, ui.tr(caption), Rect { h: 98, ..row }, BODY.center().bottom());
        if number < 2 {
            let between = Rect { x: row.right(), w: 72, ..row };
            ui.text(canvas, '→', between, BODY.scale(2).color(GOLD).center().middle());
        }
    }
}

fn draw_kinds(canvas: &mut Canvas, ui: &Ui) {
    ui.art.cards.spread(canvas, Cloth::Silk);

    let places = Grid::new(2, 2).cell(266, 62).gap(12, 6).centered_in(PICTURE);
    for ((kind, goal), place) in Kind::ALL.into_iter().zip(Goal::ALL).zip(places.rects()) {
        let cards = Hanafuda::all().filter(|card| card.kind() == kind).collect();
        draw_captioned(canvas, ui, place, words::goal(goal), cards);
    }
}

fn draw_sets(canvas: &mut Canvas, ui: &Ui) {
    ui.art.cards.spread(canvas, Cloth::Silk);
    let places = Grid::new(3, 2).cell(172, 62).gap(12, 6).centered_in(PICTURE);
    for (goal, place) in Goal::ALL[4..].iter().zip(places.rects()) {
        for (yaku, points) in Yaku::among(goal.cards()) {
            draw_captioned(canvas, ui, place, words::yaku(yaku), goal.cards());
            let beside = Rect::new(
                place.x + 8 + 27 * goal.cards().len() as i32,
                place.y + 18,
                60,
                SMALL_CARD.h,
            );
            ui.text(canvas, ui.fill(words::POINTS, &[&points]), beside, BODY.color(MUTED).middle());
        }
    }
}

fn draw_captioned(canvas: &mut Canvas, ui: &Ui, place: Rect, caption: Text, cards: Cards) {
    ui.text(canvas, ui.tr(caption), place, BODY.color(GOLD));
    draw_small_cards(canvas, ui, Rect { y: place.y + 18, h: SMALL_CARD.h, ..place }, cards);
}
