//! The two games of pairs as the menu shows them: options, pictures and help.

use super::player::{FORGETFUL, KEEN};
use super::scene::{Opponent, PairsScene};
use super::table::{Faces, Table};
use crate::cards::{CardArt, Cloth, Hanafuda, names};
use crate::palette::{GOLD, PAPER};
use crate::prelude::*;

const OPPONENT: Choices = Choices {
    key: "opponent",
    label: phrases::OPPONENT,
    values: &[
        Text("Nobody", "なし"),
        phrases::FRIEND,
        Text("Easy computer", "弱いコンピュータ"),
        Text("Hard computer", "強いコンピュータ"),
    ],
    default: 0,
};

const CARDS: Text = Text("Cards", "枚数");

const SCORING: Option<Scoring> = Some(Scoring { measure: phrases::MOVES, lower_is_better: true });

const RIVALS: Page = Page {
    title: Text("Alone or against someone", "ひとりでも、対戦でも"),
    body: Text(
        "Alone, clear the table in as few moves as you can. A move is two cards, and the clock \
         starts after the first move.\n\n\
         Against a friend or the computer, take turns. Whoever finds a pair keeps it and goes \
         again, and whoever has more pairs at the end wins. The star in the top bar shows who \
         is to play. Two friends can share the controls, or each take a pad.\n\n\
         The computer sees only the cards that are turned, and forgets them as play goes on: \
         the easy one soon, the hard one seldom.",
        "ひとりのときは、できるだけ少ない手数で全部そろえましょう。2枚めくると1手です。\
         時計は最初の1手のあとに動き出します。\n\n\
         友だちやコンピュータとは交代でめくります。ペアをそろえた人は続けてめくれます。\
         最後にペアの多いほうが勝ちです。上の★が、いまの番を示します。\n\n\
         コンピュータが覚えるのは、めくられた札だけです。弱いコンピュータはすぐに忘れ、\
         強いコンピュータはなかなか忘れません。",
    ),
    picture: None,
};

pub static MEMORY: Cabinet = Cabinet {
    name: "memory",
    title: Text("Memory", "神経衰弱"),
    blurb: Text(
        "Turn two cards at a time and find every pair, alone or against someone.",
        "2枚ずつめくって、同じ数字のペアをさがそう。対戦もできます。",
    ),
    poster: draw_memory_poster,
    options: &[
        Choices {
            key: "cards",
            label: CARDS,
            values: &[Text("12", "12枚"), Text("20", "20枚"), Text("32", "32枚")],
            default: 0,
        },
        Choices {
            key: "deck",
            label: Text("Deck", "カード"),
            values: &[Text("Numbers", "数字"), Text("Playing cards", "トランプ")],
            default: 0,
        },
        OPPONENT,
    ],
    help: &[
        Page {
            title: Text("Find the pairs", "ペアをさがす"),
            body: Text(
                "Turn two cards. Two of the same number are a pair, as are two playing cards of \
                 the same rank, whatever their suits. Any others turn back after a moment, or as \
                 soon as you pick a third, so remember where they were.\n\n\
                 {move}: choose   {confirm}: turn a card",
                "札を2枚めくります。同じ数字ならペアです。トランプでは、マークが違っても\
                 かまいません。違う数字なら、少したつか3枚目をめくると裏に戻るので、\
                 場所を覚えておきましょう。\n\n{move}: 選ぶ　{confirm}: めくる",
            ),
            picture: Some(draw_memory_examples),
        },
        RIVALS,
    ],
    scoring: SCORING,
    start: |start, tick| {
        let faces = [Faces::Numbers, Faces::Playing][start.choice("deck")];
        begin(Table::new(faces, [12, 20, 32][start.choice("cards")]), start, tick)
    },
};

pub static HANAFUDA: Cabinet = Cabinet {
    name: "hanafuda",
    title: Text("Hanafuda pairs", "花札あわせ"),
    blurb: Text(
        "Memory with Japan's flower cards: any two of the same month are a pair.",
        "花札で神経衰弱。同じ月の札を2枚そろえよう。",
    ),
    poster: draw_hanafuda_poster,
    options: &[
        Choices {
            key: "cards",
            label: CARDS,
            values: &[Text("16", "16枚"), Text("32", "32枚"), Text("48", "48枚")],
            default: 2,
        },
        names::MONTH_HINTS,
        OPPONENT,
    ],
    help: &[
        Page {
            title: Text("January to June", "1月から6月"),
            body: Text(
                "A hanafuda deck has four cards for each month, and all four show that month's \
                 plant. Turn two cards: any two of one month are a pair and leave the table. \
                 Others turn back, so remember where they were.\n\n\
                 {move}: choose   {confirm}: turn a card",
                "花札には月ごとに4枚の札があり、どれにもその月の草花が描かれています。\
                 2枚めくって同じ月ならペアになり、場からなくなります。違う月なら裏に戻るので、\
                 場所を覚えておきましょう。\n\n{move}: 選ぶ　{confirm}: めくる",
            ),
            picture: Some(|canvas, ui| draw_months(canvas, ui, 1)),
        },
        Page {
            title: Text("July to December", "7月から12月"),
            body: Text(
                "Two cards are easy to mistake: the red storm is November's, though it has no \
                 willow, and the card with a yellow ground is December's.\n\n\
                 With month hints on, each card has its month's number in the corner and the \
                 bottom bar names its plant.",
                "赤い雷の札は、柳がなくても11月です。下が黄色い桐の札は12月です。\n\n\
                 「月のヒント」をオンにすると、札のすみに月の数字がつき、\
                 画面の下に草花の名前が出ます。",
            ),
            picture: Some(|canvas, ui| draw_months(canvas, ui, 7)),
        },
        RIVALS,
    ],
    scoring: SCORING,
    start: |start, tick| {
        let faces = Faces::Hanafuda { month_hints: start.choice("hints") == 0 };
        begin(Table::new(faces, [16, 32, 48][start.choice("cards")]), start, tick)
    },
};

fn begin(table: Table, start: &Start, tick: &mut Tick) -> Result<Box<dyn Play>, Error> {
    let [easy, hard] = [FORGETFUL, KEEN].map(|forgetting| Opponent::Computer { forgetting });
    let opponent = [Opponent::Nobody, Opponent::Friend, easy, hard][start.choice("opponent")];
    PairsScene::start(table, opponent, start, tick)
}

fn draw_memory_poster(canvas: &mut Canvas, art: &Art) {
    art.cards.spread(canvas, Cloth::Felt);
    draw_pair_among_backs(canvas, &art.cards.small_numbers, [6, 6]);
}

fn draw_hanafuda_poster(canvas: &mut Canvas, art: &Art) {
    art.cards.spread(canvas, Cloth::Tatami);
    draw_pair_among_backs(canvas, &art.cards.hanafuda, [1, 11]);
}

fn draw_pair_among_backs(canvas: &mut Canvas, art: &CardArt, [first, second]: [usize; 2]) {
    let card = art.back().bounds();
    let places = Grid::new(4, 1).cell(card.w, card.h).gap(3, 0).centered_in(POSTER);
    let pictures = [art.back(), art.face(first), art.face(second), art.back()];
    places.rects().zip(pictures).for_each(|(place, picture)| canvas.blit(picture, place.origin()));
}

fn draw_memory_examples(canvas: &mut Canvas, ui: &Ui) {
    ui.art.cards.spread(canvas, Cloth::Felt);
    let (numbers, playing) = (&ui.art.cards.small_numbers, &ui.art.cards.playing);
    let (pair, no_pair) = ((Text("A pair", "ペア"), GOLD), (Text("No pair", "はずれ"), PAPER));
    let examples = [(numbers, [2, 2], pair), (numbers, [2, 4], no_pair), (playing, [12, 25], pair)];
    let places = Grid::new(3, 1).cell(170, 100).gap(16, 0).centered_in(PICTURE);
    for ((art, faces, (caption, color)), place) in examples.into_iter().zip(places.rects()) {
        let card = art.back().bounds();
        let cards =
            Grid::new(2, 1).cell(card.w, card.h).gap(6, 0).centered_in(Rect { h: 76, ..place });
        cards.rects().zip(faces).for_each(|(at, face)| canvas.blit(art.face(face), at.origin()));
        ui.text(canvas, ui.tr(caption), place, theme::BODY.color(color).center().bottom());
    }
}

/// Six months: the first card of each, and its other three at half size.
fn draw_months(canvas: &mut Canvas, ui: &Ui, first: u8) {
    ui.art.cards.spread(canvas, Cloth::Felt);
    let places = Grid::new(6, 1).cell(93, PICTURE.h).centered_in(PICTURE);
    for (place, month) in places.rects().zip(first..) {
        let middle = place.center().x;
        for (card, number) in Hanafuda::all().filter(|card| card.month() == month).zip(0..) {
            if number == 0 {
                ui.art.cards.draw_hinted(canvas, card, Point::new(middle - 26, place.y + 3));
            } else {
                let at = (middle - 68 + 27 * number, place.y + 81);
                canvas.blit(ui.art.cards.small_hanafuda.face(card.face()), at);
            }
        }
        let plant = ui.tr(names::PLANTS[usize::from(month) - 1]);
        ui.text(canvas, plant, place.inset(3), theme::BODY.center().bottom());
    }
}
