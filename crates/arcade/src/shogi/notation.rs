//! Moves as people write them.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter, Write};

use super::rules::square::each;
use super::{Kind, Move, Position, Record, Side, Square};

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `▲７六歩`, `△同　銀`, `▲５八金右`, `△２二角打`.
    Japanese,
    /// `P-7f`, `Sx2b`, `G4i-5h`, `B*2b`; `+` promotes and `=` declines to.
    Western,
}

impl Notation {
    /// Writes a move that is legal after the first `moves` moves of a game.
    ///
    /// # Panics
    /// If the game is shorter than that.
    pub fn write(self, game: &Record, moves: usize, play: Move) -> impl Display + '_ {
        let written = Written::new(game, moves, play);
        fmt::from_fn(move |out| match self {
            Self::Japanese => written.japanese(out),
            Self::Western => written.western(out),
        })
    }
}

pub(super) const fn kanji(kind: Kind) -> &'static str {
    ["歩", "香", "桂", "銀", "金", "角", "飛", "玉", "と", "成香", "成桂", "成銀", "馬", "龍"]
        [kind as usize]
}

/// A number from 1 to 9, as ranks are written.
pub(super) const fn numeral(number: i32) -> char {
    ['一', '二', '三', '四', '五', '六', '七', '八', '九'][number as usize - 1]
}

pub(super) const fn mark(side: Side) -> char {
    ['▲', '△'][side as usize]
}

/// A move with what it takes to write it.
pub(super) struct Written<'a> {
    position: &'a Position,
    play: Move,
    kind: Kind,
    /// It lands where the last move did.
    recaptures: bool,
}

impl<'a> Written<'a> {
    pub(super) fn new(game: &'a Record, moves: usize, play: Move) -> Self {
        let position = &game.positions()[moves];
        let recaptures = game.moves()[..moves].last().is_some_and(|last| last.to() == play.to());
        Self { position, play, kind: position.mover(play).unwrap_or(Kind::Pawn), recaptures }
    }

    /// The square and the piece, with which both Japanese forms begin.
    pub(super) fn head(&self, out: &mut impl Write) -> fmt::Result {
        let to = self.play.to();
        if self.recaptures {
            out.write_str("同　")?;
        } else {
            let file =
                ['１', '２', '３', '４', '５', '６', '７', '８', '９'][to.file() as usize - 1];
            write!(out, "{file}{}", numeral(to.rank()))?;
        }
        out.write_str(kanji(self.kind))
    }

    /// The other pieces of the same kind that reach the same square.
    fn rivals(&self) -> impl Iterator<Item = Square> {
        let position = self.position;
        each(position.attackers(position.turn(), self.play.to(), position.occupied())).filter(
            |&at| {
                Some(at) != self.play.from()
                    && position.piece(at).is_some_and(|it| it.kind == self.kind)
            },
        )
    }

    fn western(&self, out: &mut Formatter) -> fmt::Result {
        let (to, promoted) = (self.play.to(), if self.kind.is_promoted() { "+" } else { "" });
        write!(out, "{promoted}{}", self.kind.letter())?;
        let Some(from) = self.play.from() else { return write!(out, "*{to}") };
        if self.rivals().next().is_some() {
            write!(out, "{from}")?;
        }
        let link = if self.position.piece(to).is_some() { 'x' } else { '-' };
        write!(out, "{link}{to}{}", self.promotion("+", "="))
    }

    fn japanese(&self, out: &mut Formatter) -> fmt::Result {
        out.write_char(mark(self.position.turn()))?;
        self.head(out)?;
        match self.play.from() {
            _ if self.rivals().next().is_none() => {}
            Some(from) => self.tell_apart(from, out)?,
            None => out.write_char('打')?,
        }
        out.write_str(self.promotion("成", "不成"))
    }

    /// Names the piece by the way it goes if that is enough, then by where it stands, then by both.
    fn tell_apart(&self, from: Square, out: &mut Formatter) -> fmt::Result {
        let seen = |square: Square| square.seen_by(self.position.turn());
        let to = seen(self.play.to());
        let way = |from| match seen(from).rank().cmp(&to.rank()) {
            Ordering::Greater => '上',
            Ordering::Equal => '寄',
            Ordering::Less => '引',
        };
        let Some(twin) = self.rivals().find(|&rival| way(rival) == way(from)) else {
            return out.write_char(way(from));
        };
        // A horse or a dragon is never "straight", only left or right of the other.
        let ranging = matches!(self.kind, Kind::Horse | Kind::Dragon);
        let middle = if ranging { seen(twin).file() } else { to.file() };
        let flank = |from| match seen(from).file().cmp(&middle) {
            Ordering::Greater => '左',
            Ordering::Equal => '直',
            Ordering::Less => '右',
        };
        out.write_char(flank(from))?;
        let shared = flank(from) != '直' && self.rivals().any(|rival| flank(rival) == flank(from));
        if shared { out.write_char(way(from)) } else { Ok(()) }
    }

    fn promotion(&self, taken: &'static str, declined: &'static str) -> &'static str {
        match self.play {
            play if play.promotes() => taken,
            play if self.position.declines_promotion(play) => declined,
            _ => "",
        }
    }
}
