//! A game as a KIF record, the format that Japanese shogi programs exchange.

use std::fmt::{self, Display, Formatter};

use super::notation::{Written, kanji, numeral};
use super::{Cause, Handicap, Kind, Move, Position, Record, Side, Square};

/// A game with its players' names, which prints as a KIF record. In UTF-8 its file ends in `.kifu`.
#[derive(Clone, Copy, Debug)]
pub struct Kif<'a> {
    /// The game, finished or not.
    pub game: &'a Record,
    /// Sente's name and Gote's.
    pub players: [&'a str; 2],
}

impl Display for Kif<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let game = self.game;
        writeln!(out, "#KIF version=2.0 encoding=UTF-8")?;
        match game.handicap() {
            Some(handicap) => writeln!(out, "手合割：{}", handicap.japanese())?,
            None => diagram(&game.positions()[0], out)?,
        }
        let even = game.handicap().is_none_or(|handicap| handicap == Handicap::Even);
        let roles = if even { ["先手", "後手"] } else { ["下手", "上手"] };
        for (role, name) in roles.into_iter().zip(self.players) {
            writeln!(out, "{role}：{}", name.replace(char::is_control, " "))?;
        }
        writeln!(out, "手数----指手---------消費時間--")?;
        for (index, &play) in game.moves().iter().enumerate() {
            write!(out, "{:4} ", index + 1)?;
            Written::new(game, index, play).head(out)?;
            match play {
                Move::Step { from, promote, .. } => {
                    let promotion = if promote { "成" } else { "" };
                    writeln!(out, "{promotion}({}{})", from.file(), from.rank())?;
                }
                Move::Drop { .. } => writeln!(out, "打")?,
            }
        }
        writeln!(out, "{:4} {}", game.moves().len() + 1, last_word(game))
    }
}

/// It is said of the side to move.
fn last_word(game: &Record) -> &'static str {
    let Some(verdict) = game.verdict() else { return "中断" };
    match verdict.cause {
        Cause::Mate => "詰み",
        Cause::Resignation => "投了",
        Cause::Repetition => "千日手",
        Cause::PerpetualCheck if verdict.winner == Some(game.position().turn()) => "反則勝ち",
        Cause::PerpetualCheck => "反則負け",
        Cause::Declaration => "入玉勝ち",
    }
}

fn diagram(position: &Position, out: &mut Formatter) -> fmt::Result {
    const EDGE: &str = "+---------------------------+";
    writeln!(out, "後手の持駒：{}", hand(position, Side::Gote))?;
    writeln!(out, "  ９ ８ ７ ６ ５ ４ ３ ２ １\n{EDGE}")?;
    for rank in 1..=9 {
        write!(out, "|")?;
        for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
            let piece = position.piece(square);
            let side = if piece.is_some_and(|piece| piece.side == Side::Gote) { 'v' } else { ' ' };
            let face = piece.map_or("・", |piece| match piece.kind {
                Kind::PromotedLance => "杏",
                Kind::PromotedKnight => "圭",
                Kind::PromotedSilver => "全",
                kind => kanji(kind),
            });
            write!(out, "{side}{face}")?;
        }
        writeln!(out, "|{}", numeral(rank))?;
    }
    writeln!(out, "{EDGE}\n先手の持駒：{}", hand(position, Side::Sente))?;
    if position.turn() == Side::Gote { writeln!(out, "後手番") } else { Ok(()) }
}

fn hand(position: &Position, side: Side) -> String {
    let held = Kind::IN_HAND.into_iter().filter_map(|kind| {
        let count = match i32::from(position.in_hand(side, kind)) {
            0 => return None,
            1 => String::new(),
            count @ 2..=9 => numeral(count).into(),
            10 => "十".into(),
            count => format!("十{}", numeral((count - 10).min(9))),
        };
        Some(format!("{}{count}", kanji(kind)))
    });
    let held: Vec<String> = held.collect();
    if held.is_empty() { "なし".into() } else { held.join("　") }
}
