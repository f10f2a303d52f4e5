//! The words that more than one game or screen says.

use crate::text::Text;

pub const BACK: Text = Text("Back", "もどる");
pub const MENU: Text = Text("Menu", "メニュー");
pub const PREVIOUS: Text = Text("Previous", "前へ");
pub const NEXT: Text = Text("Next", "次へ");

pub const OPPONENT: Text = Text("Opponent", "対戦相手");
pub const FRIEND: Text = Text("Friend", "友だち");
pub const YOU: Text = Text("You", "あなた");
pub const PLAYERS: [Text; 2] = [Text("Player 1", "プレイヤー1"), Text("Player 2", "プレイヤー2")];
pub const COMPUTER_PLAYS: Text = Text("The computer is playing.", "コンピュータがプレイ中です。");

pub const MOVES: Text = Text("Moves", "手数");
pub const SCORE: Text = Text("Score", "スコア");
