//! Names and sentences.

use crate::prelude::*;
use crate::shogi::Illegal;

pub const SIDES: [Text; 2] = [Text("Sente", "先手"), Text("Gote", "後手")];

pub const COMPUTERS: [Text; 5] = [
    Text("Computer (beginner)", "コンピュータ（入門）"),
    Text("Computer (easy)", "コンピュータ（初級）"),
    Text("Computer (normal)", "コンピュータ（中級）"),
    Text("Computer (hard)", "コンピュータ（上級）"),
    Text("Computer (expert)", "コンピュータ（最強）"),
];

pub const KINDS: [Text; 14] = [
    Text("Pawn", "歩兵"),
    Text("Lance", "香車"),
    Text("Knight", "桂馬"),
    Text("Silver", "銀将"),
    Text("Gold", "金将"),
    Text("Bishop", "角行"),
    Text("Rook", "飛車"),
    Text("King", "玉将"),
    Text("Promoted pawn", "と金"),
    Text("Promoted lance", "成香"),
    Text("Promoted knight", "成桂"),
    Text("Promoted silver", "成銀"),
    Text("Horse", "龍馬"),
    Text("Dragon", "龍王"),
];

pub const RESIGN: Text = Text("Resign", "投了");
pub const WINS: [Text; 2] =
    [Text("Sente wins!", "先手の勝ち！"), Text("Gote wins!", "後手の勝ち！")];

// The gaps are the winner, the loser and the number of moves.
pub const MATED: Text = Text("{0} gave checkmate on move {2}", "まで{2}手、詰みで{0}の勝ち");
pub const STUCK: Text = Text("{1} has no legal move, and loses", "指せる手がなく{1}の負け");
pub const RESIGNED: Text = Text("{1} resigned after move {2}", "まで{2}手、{1}の投了で{0}の勝ち");
pub const REPEATED: Text = Text("The same position came four times", "まで{2}手、千日手");
pub const CHECKED_FOREVER: Text =
    Text("{1} loses for perpetual check", "連続王手の千日手で{1}の負け");
pub const DECLARED: Text =
    Text("{0} entered the far camp and declared", "まで{2}手、入玉宣言で{0}の勝ち");

pub const PICKING: Text = Text(
    "{confirm}: pick up   {alt}: undo   {extra}: hint   {previous}/{next}: step through the game",
    "{confirm}: 駒を持つ　{alt}: 待った　{extra}: ヒント　{previous}/{next}: 棋譜をたどる",
);
pub const POINTING: Text = Text(
    "{confirm} or drag a piece to see where it can go.",
    "駒を{confirm}かドラッグすると、動ける場所が出ます。",
);
pub const CARRYING: Text = Text(
    "{confirm}: put it here   {cancel}: put it back",
    "{confirm}: ここに指す　{cancel}: 駒を戻す",
);
pub const STEPPING: Text = Text(
    "{alt}: undo   {previous}/{next}: step through the game",
    "{alt}: 待った　{previous}/{next}: 棋譜をたどる",
);
pub const SCROLLING: Text = Text(
    "{confirm} a move in the list to see that position.",
    "棋譜の手を{confirm}すると、その局面を見られます。",
);
pub const BRANCHING: Text = Text(
    "Redo or step on to return, or play another move to go on from here.",
    "手を進めると元の局面に戻ります。別の手を指すとここから再開します。",
);
pub const PROMOTING: Text = Text(
    "Promote this piece?   {confirm}: choose   {cancel}: take the move back",
    "成りますか？　{confirm}: 決定　{cancel}: 駒を戻す",
);

pub const SEEKING: Text = Text("Looking for a good move...", "次の一手を考えています…");

pub const NO_MOVE: Text = Text("That piece has no legal move.", "その駒は動かせません。");
pub const NO_DEFENCE: Text =
    Text("That piece cannot answer the check.", "その駒では王手を防げません。");
pub const MAY_DECLARE: Text = Text(
    "Your king has entered with enough pieces: you may declare a win.",
    "入玉の条件を満たしました。宣言すれば勝ちです。",
);
pub const EXPORTED: Text =
    Text("The record goes to a new .kifu file.", "棋譜は新しい .kifu ファイルに保存されます。");

pub const fn reason(rule: Illegal) -> Text {
    let japanese = match rule {
        Illegal::WrongSide => "相手の駒は動かせません",
        Illegal::OutOfReach => "その駒はそこへ動けません",
        Illegal::Occupied => "駒のある所には打てません",
        Illegal::DeadEnd => "行き所のない駒は反則です",
        Illegal::TwoPawns => "二歩は反則です",
        Illegal::PawnDropMate => "打ち歩詰めは反則です",
        Illegal::KingInCheck => "玉が取られてしまいます",
        _ => "その手は指せません",
    };
    Text(rule.reason(), japanese)
}
