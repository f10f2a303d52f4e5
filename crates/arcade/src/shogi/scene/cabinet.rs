//! Shogi's place in the arcade: its options, its picture and how to play it.

use super::sprites::{DIAGRAM, draw_diagram};
use super::table::Table;
use super::words::{KINDS, SIDES};
use crate::prelude::*;
use crate::shogi::{Kind, Piece, Side};

pub static CABINET: Cabinet = Cabinet {
    name: "shogi",
    title: Text("Shogi", "将棋"),
    blurb: Text(
        "Japanese chess, where the pieces that you capture come back to fight on your side.",
        "取った駒を使って相手の玉を詰ませよう。コンピュータとも二人でも指せます。",
    ),
    poster: draw_poster,
    options: &[
        Choices {
            key: "opponent",
            label: phrases::OPPONENT,
            values: &[
                Text("Beginner", "入門"),
                Text("Easy", "初級"),
                Text("Normal", "中級"),
                Text("Hard", "上級"),
                Text("Expert", "最強"),
                Text("Person", "二人で対局"),
            ],
            default: 1,
        },
        Choices {
            key: "side",
            label: Text("You play", "あなたの手番"),
            values: &SIDES,
            default: 0,
        },
        Choices {
            key: "handicap",
            label: Text("Gote removes", "後手の駒落ち"),
            values: &[
                Text("Nothing", "平手"),
                Text("Lance", "香落ち"),
                Text("Bishop", "角落ち"),
                Text("Rook", "飛車落ち"),
                Text("Rook and lance", "飛香落ち"),
                Text("Two pieces", "二枚落ち"),
                Text("Four pieces", "四枚落ち"),
                Text("Six pieces", "六枚落ち"),
                Text("Eight pieces", "八枚落ち"),
                Text("Ten pieces", "十枚落ち"),
            ],
            default: 0,
        },
    ],
    help: HELP,
    scoring: Some(Scoring { measure: phrases::MOVES, lower_is_better: true }),
    start: |start, tick| Ok(Box::new(Table::new(start, tick)?)),
};

const HELP: &[Page] = &[
    Page {
        title: Text("The pieces", "駒の動き"),
        body: Text(
            "Take turns to move one piece, and win by checkmating the other king. Sente moves first. \
             Your pieces point away from you. A dot is one step, and an arrow is as far as the way is \
             clear. Only the knight jumps. Move onto an enemy piece to capture it.\n\
             The Letters button beside the board swaps the kanji for letters.",
            "交互に駒を一つずつ動かし、相手の玉を詰ませたら勝ちです。先手から指します。\
             点は一マス、矢印は他の駒にぶつかるまで進めます。駒を飛び越せるのは桂馬だけです。\
             相手の駒のあるマスへ進むと、その駒を取れます。",
        ),
        picture: Some(|canvas, ui| draw_kinds(canvas, ui, &Kind::ALL[..8])),
    },
    Page {
        title: Text("Promotion", "成り"),
        body: Text(
            "A piece that moves into, within or out of the far three ranks may turn over and promote. \
             Pawns, lances, knights and silvers then move as golds; bishops and rooks gain the king's \
             steps. Golds and kings never promote.\n\
             A pawn, lance or knight that could never move again must promote.",
            "敵陣（奥の三段）に入る、その中で動く、そこから出るとき、駒を裏返して成ることができます。\
             歩・香・桂・銀は金と同じ動きになり、角と飛車には玉の動きが加わります。金と玉は成れません。\n\
             それ以上進めなくなる歩・香・桂は、必ず成ります。",
        ),
        picture: Some(|canvas, ui| draw_kinds(canvas, ui, &Kind::ALL[8..])),
    },
    Page {
        title: Text("Drops and endings", "持ち駒と終局"),
        body: Text(
            "A captured piece goes to your hand, unpromoted. Instead of moving, you may drop it on \
             any empty square, except:\n\
             - where it could never move;\n\
             - a pawn on a file that has an unpromoted pawn of yours;\n\
             - a pawn that gives checkmate at once.\n\n\
             If the same position comes four times the game is drawn, but a side that gave check \
             with every move in between loses.\n\n\
             If your king and ten more of your pieces stand in the far three ranks, and you are not \
             in check, count those pieces and your hand: 5 for a rook or bishop, 1 for the rest. \
             With 28 as Sente or 27 as Gote, you may declare a win.",
            "取った駒は表に戻して持ち駒になります。盤上の駒を動かす代わりに、空いているマスへ打てます。ただし次は反則です。\n\
             ・行き所のない場所に打つ\n\
             ・自分の歩がある筋に歩を打つ（二歩）\n\
             ・歩を打って詰ませる（打ち歩詰め）\n\n\
             同じ局面が四回現れると千日手で引き分けです。その間ずっと王手をかけていた側は負けになります。\n\n\
             玉と他の駒十枚以上が敵陣にあり、王手されていないとき、敵陣の駒と持ち駒を、飛車と角は5点、\
             他は1点で数えます。先手は28点、後手は27点以上あれば、入玉を宣言して勝てます。",
        ),
        picture: None,
    },
    Page {
        title: Text("At the board", "操作"),
        body: Text(
            "{move}: choose a piece, on the board or in your hand\n\
             {confirm}: pick it up, then put it on a marked square. It can be dragged too\n\
             {cancel}: put it back\n\
             {alt}: undo\n\
             {extra}: hint\n\
             {previous} and {next}: step through the game. A mouse can click or scroll the list of moves\n\n\
             The buttons on the left also redo, flip the board, change the pieces and the notation, \
             save a KIF record, and resign. The panel above them shows how a piece moves.\n\n\
             The game is saved after every move. A win with no hint and no move taken back counts \
             toward your best, which is the fewest moves.",
            "{move}: 盤上の駒や持ち駒を選ぶ\n\
             {confirm}: 駒を持ち、印のあるマスに指す（ドラッグも可）\n\
             {cancel}: 持った駒を戻す\n\
             {alt}: 待った\n\
             {extra}: ヒント\n\
             {previous}と{next}: 棋譜をたどる（マウスは棋譜をクリック、またはホイール）\n\n\
             左のボタンで、待ったの取り消し、盤の反転、駒の字と棋譜表記の切り替え、棋譜の保存、投了ができます。\
             その上には選んだ駒の動きが出ます。\n\n\
             対局は一手ごとに保存されます。ヒントも待ったも使わずに勝つと、最短の手数が記録に残ります。",
        ),
        picture: None,
    },
];

fn draw_kinds(canvas: &mut Canvas, ui: &Ui, kinds: &[Kind]) {
    let count = kinds.len() as i32;
    let columns = Grid::new(count, 1).cell(PICTURE.w / count, PICTURE.h);
    for (&kind, column) in kinds.iter().zip(columns.rects()) {
        let (piece, middle) = (Piece { side: Side::Sente, kind }, column.center().x);
        canvas.blit(ui.art.shogi.piece(piece, Side::Sente, false), (middle - 30, 8));
        canvas.blit(ui.art.shogi.piece(piece, Side::Sente, true), (middle, 8));
        draw_diagram(canvas, Point::new(middle - DIAGRAM.bounds().w / 2, 46), piece);
        let name = Rect { y: 111, h: 28, ..column.inset(8) };
        ui.text(canvas, ui.tr(KINDS[kind as usize]), name, theme::BODY.center());
    }
}

/// A corner of a board, where a king is hunted.
fn draw_poster(canvas: &mut Canvas, art: &Art) {
    const SCENE: [(i32, i32, Side, Kind); 9] = [
        (2, 0, Side::Gote, Kind::Gold),
        (3, 0, Side::Gote, Kind::King),
        (4, 0, Side::Gote, Kind::Knight),
        (5, 0, Side::Gote, Kind::Lance),
        (0, 0, Side::Sente, Kind::Dragon),
        (1, 1, Side::Sente, Kind::Tokin),
        (4, 1, Side::Gote, Kind::Silver),
        (5, 1, Side::Gote, Kind::Pawn),
        (3, 1, Side::Sente, Kind::Gold),
    ];
    let squares = Grid::new(6, 2).cell(30, 32).at(POSTER.x + 2, POSTER.y + 12);
    canvas.blit(&art.shogi.board, squares.bounds().origin() - (105, 15));
    for (x, y, side, kind) in SCENE {
        let at = squares.rect((y * 6 + x) as usize).origin();
        canvas.blit(art.shogi.piece(Piece { side, kind }, Side::Sente, false), at);
    }
}
