//! Positions as SFEN, and moves and games as the USI protocol writes them.

use std::fmt::{self, Display, Formatter, Write};
use std::str::FromStr;

use super::{Handicap, Kind, Move, Piece, Position, Record, Side, Square};

/// A whole set has no more of any kind.
const MOST_IN_HAND: u32 = 18;

/// What is wrong with a position, a move or a game that was given as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(String);

impl Display for ParseError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

macro_rules! refuse {
    ($($message:tt)*) => {
        return Err(ParseError(format!($($message)*)))
    };
}

impl Display for Square {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}{}", self.file(), self.rank_letter())
    }
}

impl Display for Piece {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.kind.is_promoted() {
            out.write_char('+')?;
        }
        let letter = self.kind.letter();
        out.write_char(if self.side == Side::Sente { letter } else { letter.to_ascii_lowercase() })
    }
}

fn piece(letter: char) -> Option<Piece> {
    let side = if letter.is_ascii_uppercase() { Side::Sente } else { Side::Gote };
    let kind = Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())?;
    Some(Piece { side, kind })
}

impl Display for Move {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Step { from, to, promote } => {
                write!(out, "{from}{to}{}", if promote { "+" } else { "" })
            }
            Self::Drop { kind, to } => write!(out, "{}*{to}", kind.letter()),
        }
    }
}

fn read_move(text: &[u8]) -> Option<Move> {
    let square = |file: u8, rank: u8| {
        let rank = i32::from(rank.to_ascii_lowercase()) - i32::from(b'a') + 1;
        Square::new(i32::from(file) - i32::from(b'0'), rank)
    };
    match *text {
        [letter, b'*', file, rank] => {
            Some(Move::Drop { kind: piece(letter.into())?.kind, to: square(file, rank)? })
        }
        [a, b, c, d] | [a, b, c, d, b'+'] => {
            Some(Move::Step { from: square(a, b)?, to: square(c, d)?, promote: text.len() == 5 })
        }
        _ => None,
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match read_move(text.as_bytes()) {
            Some(play) => Ok(play),
            None => refuse!("{text:?} is not a USI move such as 7g7f, 8h2b+ or P*5e"),
        }
    }
}

impl Display for Position {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for rank in 1..=9 {
            let row: Vec<_> =
                (1..=9).rev().map(|file| self.piece(Square::new(file, rank)?)).collect();
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                match run[0] {
                    Some(piece) => write!(out, "{piece}")?,
                    None => write!(out, "{}", run.len())?,
                }
            }
            out.write_char(if rank < 9 { '/' } else { ' ' })?;
        }
        let mut hands = String::new();
        for side in Side::BOTH {
            for kind in Kind::IN_HAND {
                match self.in_hand(side, kind) {
                    0 => {}
                    1 => write!(hands, "{}", Piece { side, kind })?,
                    count => write!(hands, "{count}{}", Piece { side, kind })?,
                }
            }
        }
        let turn = if self.turn() == Side::Sente { 'b' } else { 'w' };
        write!(out, "{turn} {} {}", if hands.is_empty() { "-" } else { &hands }, self.number())
    }
}

fn read_rank(position: &mut Position, rank: i32, text: &str) -> Result<(), ParseError> {
    let (mut letters, mut squares) = (text.chars(), 0_i32);
    while let Some(first) = letters.next() {
        if let Some(empty @ 1..) = first.to_digit(10) {
            squares = squares.saturating_add(empty as i32);
            continue;
        }
        let letter = if first == '+' { letters.next().unwrap_or(first) } else { first };
        let Some(Piece { side, kind }) = piece(letter) else {
            refuse!("rank {rank} of the SFEN has {letter:?}, which is not a piece")
        };
        let Some(kind) = (if first == '+' { kind.promoted() } else { Some(kind) }) else {
            refuse!("rank {rank} of the SFEN has +{letter}, but that piece cannot promote")
        };
        if kind == Kind::King && position.king(side).is_some() {
            refuse!("the SFEN gives {side:?} two kings");
        }
        if let Some(square) = Square::new(9 - squares, rank) {
            position.put(Piece { side, kind }, square);
        }
        squares = squares.saturating_add(1);
    }
    if squares != 9 {
        refuse!("rank {rank} of the SFEN has {squares} squares, not 9");
    }
    Ok(())
}

fn read_hands(position: &mut Position, text: &str) -> Result<(), ParseError> {
    for entry in text.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
        let mut digits = entry.chars();
        let held = digits.next_back().and_then(piece).filter(|held| held.kind != Kind::King);
        let Some(held) = held else {
            refuse!("the SFEN's hands have {entry:?}, which is not one of RBGSNLP with its count")
        };
        let count = if entry.len() == 1 { Ok(1) } else { digits.as_str().parse() };
        let room = MOST_IN_HAND - u32::from(position.in_hand(held.side, held.kind));
        match count {
            Ok(count @ 1..) if count <= room => position.add_to_hand(held, count as i8),
            _ => refuse!("the SFEN's hands have {entry}, but a count is from 1 to {MOST_IN_HAND}"),
        }
    }
    Ok(())
}

/// The position is taken as given, whether or not play could reach it. Only what the rules have
/// no answer to is refused: two kings on a side, or a king that could be captured.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (board, turn, hands, number) = match *text.split_whitespace().collect::<Vec<_>>() {
            [board, turn, hands] => (board, turn, hands, "1"),
            [board, turn, hands, number] => (board, turn, hands, number),
            ref fields => refuse!(
                "an SFEN has a board, a turn, the hands and perhaps a move number, but this has {} \
                 field(s)",
                fields.len()
            ),
        };
        let turn = match turn {
            "b" | "B" => Side::Sente,
            "w" | "W" => Side::Gote,
            _ => refuse!("the SFEN's turn is {turn:?}, not b or w"),
        };
        let Ok(number) = number.parse() else {
            refuse!("the SFEN ends with {number:?}, which is not a move number")
        };
        let ranks = board.split('/').count();
        if ranks != 9 {
            refuse!("the SFEN has {ranks} rank(s), not 9");
        }
        let mut position = Self::empty(turn, number);
        for (rank, text) in (1..).zip(board.split('/')) {
            read_rank(&mut position, rank, text)?;
        }
        if hands != "-" {
            read_hands(&mut position, hands)?;
        }
        if position.checkers(!turn) != 0 {
            refuse!("in the SFEN {:?} is in check, but it is {turn:?}'s turn", !turn);
        }
        Ok(position)
    }
}

impl Display for Record {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self.positions()[0] {
            start if start == Handicap::Even.position() => out.write_str("startpos")?,
            start => write!(out, "sfen {start}")?,
        }
        if !self.moves().is_empty() {
            out.write_str(" moves")?;
        }
        self.moves().iter().try_for_each(|play| write!(out, " {play}"))
    }
}

/// As people paste it, the word `position` may come first, and the word `sfen` may be missing.
impl FromStr for Record {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim_start_matches('\u{feff}');
        let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
        let mut words = text.split_whitespace().skip_while(|word| is(word, "position"));
        let start: Vec<&str> = words.by_ref().take_while(|word| !is(word, "moves")).collect();
        let mut record = Self::new(match *start {
            [word] if is(word, "startpos") => Handicap::Even.position(),
            [word, next, ..] if is(word, "startpos") => {
                refuse!("expected \"moves\" after \"startpos\", but found {next:?}")
            }
            [word, ref sfen @ ..] if is(word, "sfen") => sfen.join(" ").parse()?,
            [word, ..] if word.contains('/') => start.join(" ").parse()?,
            _ => {
                let found = start.first().unwrap_or(&"");
                refuse!("expected \"startpos\" or \"sfen\", but found {found:?}")
            }
        });
        for (number, word) in (1..).zip(words) {
            match word.parse().map(|play| record.play(play)) {
                Ok(Ok(())) => {}
                Ok(Err(rule)) => refuse!("move {number}, {word}, is illegal: {rule}"),
                Err(error) => refuse!("move {number}: {error}"),
            }
        }
        Ok(record)
    }
}
