//! Reads a file of levels. `assets/breakout/levels.txt` describes the format.

use blitgrid::Error;
use unicode_normalization::UnicodeNormalization;

use super::wall::{self, BRICKS, Brick, Wall};

pub const BUILT_IN: &[u8] = include_bytes!("../../assets/breakout/levels.txt");

const COLORS: &str = "ROYGTBPK";
const COLUMNS: usize = BRICKS.columns() as usize;
const MOST_LEVELS: usize = 99;
/// In characters, so that it fits the top bar in any script.
const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// In English, then in Japanese.
    pub names: [String; 2],
    pub wall: Wall,
}

/// A level being read, and the number of each of its lines: the heading, then the rows.
struct Draft {
    level: Level,
    lines: Vec<usize>,
}

fn fault(line: usize, cause: String) -> Error {
    Error::Invalid { what: "levels", cause: format!("line {line}: {cause}") }
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Level>, Error> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
        fault(line, "the file must be saved as UTF-8".into())
    })?;
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut drafts: Vec<Draft> = Vec::new();
    for (number, line) in (1..).zip(lines.map(str::trim)) {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if line.is_empty() || line.starts_with('#') {
            continue;
        } else if !word.eq_ignore_ascii_case("level") {
            let draft = drafts
                .last_mut()
                .ok_or_else(|| fault(number, "expected `level` and a name".into()))?;
            draft.add_row(number, line).map_err(|cause| fault(number, cause))?;
        } else if drafts.len() < MOST_LEVELS {
            drafts.push(Draft::new(number, rest).map_err(|cause| fault(number, cause))?);
        } else {
            return Err(fault(number, format!("a file holds at most {MOST_LEVELS} levels")));
        }
    }
    if drafts.is_empty() {
        return Err(Error::Invalid { what: "levels", cause: "the file has no level".into() });
    }
    drafts.into_iter().map(Draft::finish).collect()
}

impl Draft {
    fn new(line: usize, names: &str) -> Result<Self, String> {
        // The fonts have が as one character, where some editors write か and a mark.
        let names: String = names.nfc().collect();
        let (english, japanese) = names.split_once('/').unwrap_or((&names, ""));
        let tidy = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ");
        let names = [(english, japanese), (japanese, english)]
            .map(|(own, other)| tidy(if own.trim().is_empty() { other } else { own }));
        if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(format!("a name has at most {LONGEST_NAME} characters"));
        }
        Ok(Self { level: Level { names, wall: [None; _] }, lines: vec![line] })
    }

    fn add_row(&mut self, line: usize, row: &str) -> Result<(), String> {
        let Some(cells) = self.level.wall.chunks_mut(COLUMNS).nth(self.lines.len() - 1) else {
            return Err(format!("a level has at most {} rows", BRICKS.rows()));
        };
        let symbols = row.chars().filter(|symbol| !symbol.is_whitespace());
        for (cell, symbol) in cells.iter_mut().zip(symbols.clone()) {
            *cell = brick(symbol)?;
        }
        self.lines.push(line);
        match symbols.count() {
            COLUMNS => Ok(()),
            count => Err(format!("a row has {COLUMNS} cells, but this has {count}")),
        }
    }

    fn finish(self) -> Result<Level, Error> {
        if wall::hits_left(&self.level.wall) == 0 {
            return Err(fault(self.lines[0], "this level has no brick to break".into()));
        }
        match walled_in(&self.level.wall) {
            Some(cell) => {
                let cause =
                    format!("steel keeps the ball from the brick in column {}", cell % COLUMNS + 1);
                Err(fault(self.lines[cell / COLUMNS + 1], cause))
            }
            None => Ok(self.level),
        }
    }
}

fn brick(symbol: char) -> Result<Option<Brick>, String> {
    Ok(Some(match symbol.to_ascii_uppercase() {
        '.' => return Ok(None),
        '?' => Brick::Prize,
        '2' => Brick::Stone(2),
        '3' => Brick::Stone(3),
        'X' => Brick::Steel,
        letter => match COLORS.find(letter) {
            Some(color) => Brick::Plain(color as u8),
            None => return Err(format!("{symbol:?} is no brick: use one of .{COLORS}23?X")),
        },
    }))
}

/// A brick that no path from below leads to. There is room above the top row.
fn walled_in(wall: &Wall) -> Option<usize> {
    let mut reached = [false; BRICKS.len()];
    let mut frontier: Vec<_> = (wall.len() - COLUMNS..wall.len()).collect();
    while let Some(cell) = frontier.pop() {
        if wall[cell] == Some(Brick::Steel) || std::mem::replace(&mut reached[cell], true) {
            continue;
        }
        let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
        frontier.extend(steps.filter_map(|step| BRICKS.index(BRICKS.position(cell) + step)));
        frontier.extend((0..COLUMNS).filter(|_| cell < COLUMNS));
    }
    (0..wall.len())
        .find(|&cell| !reached[cell] && wall[cell].is_some_and(|brick| brick != Brick::Steel))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_options_offer_each_built_in_level() {
        assert_eq!(parse(BUILT_IN).unwrap().len(), super::super::CABINET.options[1].values.len());
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_or_typed() {
        let clean = "level Two words / 壁\nR.23?X......K\n";
        let level = &parse(clean.as_bytes()).unwrap()[0];
        assert_eq!(level.names, ["Two words", "壁"]);
        let expected = [
            Brick::Plain(0),
            Brick::Stone(2),
            Brick::Stone(3),
            Brick::Prize,
            Brick::Steel,
            Brick::Plain(7),
        ];
        assert!(level.wall.into_iter().flatten().eq(expected));
        for typed in [
            "\u{feff}level Two words / 壁\r\nR.23?X......K",
            "# A note\r\rLEVEL\tTwo  words/壁 \r\r  r . 2 3 ? x ...... k\u{a0}\r",
        ] {
            assert_eq!(&parse(typed.as_bytes()).unwrap()[0], level, "{typed:?}");
        }
    }

    #[test]
    fn a_name_is_composed_and_stands_in_for_a_missing_one() {
        let names = |names: &str| {
            parse(format!("level {names}\nR............").as_bytes()).unwrap().remove(0).names
        };
        assert_eq!(names("Cafe\u{301} / かへ\u{3099}とハ\u{309a}ン"), ["Café", "かべとパン"]);
        assert_eq!(names(&"か\u{3099}".repeat(LONGEST_NAME))[1], "が".repeat(LONGEST_NAME));
        for one in ["Wall", "Wall / ", "/Wall"] {
            assert_eq!(names(one), ["Wall", "Wall"]);
        }
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let level = "level A\nR............\n";
        for (text, expected) in [
            ("# Nothing".into(), "no level"),
            ("R............".into(), "line 1: expected `level`"),
            (format!("{level}RR"), "line 3: a row has 13 cells, but this has 2"),
            (format!("{level}..Z.........."), "line 3: 'Z' is no brick"),
            (format!("{level}{}", ".............\n".repeat(8)), "line 10: a level has at most 8"),
            (format!("{level}level B\nX............"), "line 3: this level has no brick"),
            (format!("{level}\n..X..........\n.XRX.........\n..X.........."), "line 5: steel"),
            (
                format!("{level}XXXXXXXXXXXXX"),
                "line 2: steel keeps the ball from the brick in column 1",
            ),
            (format!("level {}", "n".repeat(21)), "line 1: a name"),
            (level.repeat(100), "line 199: a file holds at most 99"),
        ] {
            let error = parse(String::as_bytes(&text)).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        }
        assert!(
            parse(b"\nlevel Caf\xe9").unwrap_err().to_string().contains("line 2: the file must")
        );
    }
}
