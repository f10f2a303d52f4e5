//! What the buttons beside the board do.

use super::dialog::Dialog;
use super::layout::{Place, Viewpoint};
use super::table::{LOOKS, Notice, Table, Thinking};
use super::words;
use crate::prelude::*;
use crate::shogi::{Kif, Level, Notation, Side};

/// UTF-8 records end in `.kifu`; other programs take `.kif` for Shift JIS.
const FILE_NAME: &str = "shogi.kifu";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Hint,
    Flip,
    Pieces,
    Notation,
    Export,
    Resign,
    Declare,
    First,
    Back,
    Forward,
    Last,
}

impl Table {
    pub fn command_at(&self, (place, index): (Place, usize)) -> Option<Command> {
        use Command::*;
        let finish = if self.allows(Declare) { Declare } else { Resign };
        match place {
            Place::Buttons => {
                Some([Undo, Redo, Hint, Flip, Pieces, Notation, Export, finish][index])
            }
            Place::Steppers => Some([First, Back, Forward, Last][index]),
            _ => None,
        }
    }

    /// Those that the pause menu has too.
    pub fn paused_commands(&self) -> impl Iterator<Item = (Command, Text)> {
        let commands = [Command::Declare, Command::Undo, Command::Export, Command::Resign];
        commands.into_iter().filter(|&each| self.allows(each)).map(|each| (each, self.label(each)))
    }

    pub fn label(&self, command: Command) -> Text {
        match command {
            Command::Undo => Text("Undo", "待った"),
            Command::Redo => Text("Redo", "進める"),
            Command::Hint => Text("Hint", "ヒント"),
            Command::Flip => Text("Flip board", "盤を反転"),
            Command::Pieces if self.looks.letters => Text("Kanji", "漢字の駒"),
            Command::Pieces => Text("Letters", "英字の駒"),
            Command::Notation => Text("Notation", "棋譜表記"),
            Command::Export => Text("Save KIF", "棋譜保存"),
            Command::Resign => words::RESIGN,
            Command::Declare => Text("Declare win", "入玉宣言"),
            Command::First | Command::Back | Command::Forward | Command::Last => Text("", ""),
        }
    }

    pub fn allows(&self, command: Command) -> bool {
        let session = &self.session;
        !self.demo
            && match command {
                Command::Undo => session.previous_turn().is_some() || session.ended_by_choice(),
                Command::First | Command::Back => session.shown > 0,
                Command::Redo | Command::Forward | Command::Last => session.is_looking_back(),
                Command::Hint => session.person_may_move(),
                Command::Resign => session.person_may_move() && session.game.verdict().is_none(),
                Command::Declare => session.person_may_move() && self.can_declare,
                Command::Flip | Command::Pieces | Command::Notation | Command::Export => true,
            }
    }

    pub fn obey(&mut self, command: Command, tick: &mut Tick, ui: &Ui) {
        if !self.allows(command) {
            return self.refuse(None, tick);
        }
        let shown = self.session.shown;
        self.notice = None;
        match command {
            Command::Undo if self.session.ended_by_choice() => {
                self.session.branch();
                self.keep(shown);
            }
            Command::Undo => self.keep(self.session.previous_turn().unwrap_or(0)),
            Command::Redo => self.keep(self.session.next_turn()),
            Command::First => self.show(0),
            Command::Back => self.show(shown - 1),
            Command::Forward => {
                self.show(shown + 1);
                return self.animate(false);
            }
            Command::Last => self.show(usize::MAX),
            Command::Hint => {
                self.mark_aided();
                let thought = self.session.thought(Level::Expert);
                self.thinking.get_or_insert(Thinking { thought, ticks: 0 });
            }
            Command::Flip => {
                (self.viewpoint, self.slide) = (Viewpoint(!self.viewpoint.0), None);
                self.set_out_hands();
            }
            Command::Pieces => {
                self.looks.letters ^= true;
                LOOKS.store(tick, &self.looks);
            }
            Command::Notation => {
                self.looks.western = Some(self.notation(ui) == Notation::Japanese);
                LOOKS.store(tick, &self.looks);
            }
            Command::Export => {
                let names = Side::BOTH.map(|side| ui.tr(self.player_name(side)));
                tick.export(
                    FILE_NAME,
                    Kif { game: &self.session.game, players: names }.to_string(),
                );
                self.notice = Some(Notice::Said(words::EXPORTED));
            }
            Command::Resign => {
                self.board.put_back();
                self.dialog = Some(Dialog::resignation(ui));
            }
            Command::Declare => {
                self.session.game.declare();
                self.show(shown);
            }
        }
        tick.play(sounds::CONFIRM);
    }
}

impl Command {
    /// What the bottom bar says while its button has the focus.
    pub const fn description(self) -> Text {
        match self {
            Self::Undo => Text("Take back your last move.", "直前の自分の手を取り消します。"),
            Self::Redo => Text("Play the move that you took back.", "待ったで戻した手を進めます。"),
            Self::Hint => {
                Text("Ask the computer for a good move.", "コンピュータに次の一手を聞きます。")
            }
            Self::Flip => Text("See the board from the other side.", "盤を反対側から見ます。"),
            Self::Pieces => Text(
                "Show the pieces with kanji or with letters.",
                "駒の字を漢字と英字で切り替えます。",
            ),
            Self::Notation => Text(
                "Write moves the Japanese or the Western way.",
                "棋譜を日本式と欧米式で切り替えます。",
            ),
            Self::Export => Text(
                "Write the game to a KIF file, for other shogi programs.",
                "棋譜をKIF形式のファイルに保存します。",
            ),
            Self::Resign => Text("Give the game up.", "負けを認めて対局を終えます。"),
            Self::Declare => words::MAY_DECLARE,
            Self::First => Text("Go to the start of the game.", "開始局面へ移ります。"),
            Self::Back => Text("Go one move back.", "一手戻ります。"),
            Self::Forward => Text("Go one move on.", "一手進みます。"),
            Self::Last => Text("Go to the latest move.", "最新の局面へ移ります。"),
        }
    }
}
