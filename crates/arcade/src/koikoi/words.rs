//! The names of the yaku and the players.

use super::rules::{Goal, Side, Yaku};
use crate::prelude::Text;

pub const POINTS: Text = Text("{0} pt", "{0}文");
pub const KOI_KOI: Text = Text("Koi-koi!", "こいこい！");
pub const SCORE_SHEET: Text = Text("Score sheet", "得点表");

pub fn side(side: Side) -> Text {
    match side {
        Side::Near => crate::phrases::YOU,
        Side::Far => Text("Computer", "相手"),
    }
}

pub fn yaku(yaku: Yaku) -> Text {
    match yaku {
        Yaku::FiveBrights => Text("Five brights", "五光"),
        Yaku::FourBrights => Text("Four brights", "四光"),
        Yaku::RainyFourBrights => Text("Rainy four brights", "雨四光"),
        Yaku::ThreeBrights => Text("Three brights", "三光"),
        Yaku::BoarDeerButterflies => Text("Boar, deer, butterflies", "猪鹿蝶"),
        Yaku::Poems => Text("Poem ribbons", "赤短"),
        Yaku::Blues => Text("Blue ribbons", "青短"),
        Yaku::BlossomViewing => Text("Blossom sake", "花見で一杯"),
        Yaku::MoonViewing => Text("Moon sake", "月見で一杯"),
        Yaku::Animals => Text("Animals", "タネ"),
        Yaku::Ribbons => Text("Ribbons", "タン"),
        Yaku::Chaff => Text("Chaff", "カス"),
        Yaku::FourOfAMonth => Text("Four of a month", "手四"),
        Yaku::FourPairs => Text("Four pairs", "くっつき"),
    }
}

/// A name of 12 letters at most.
pub fn goal(goal: Goal) -> Text {
    match goal {
        Goal::Brights => Text("Brights", "光"),
        Goal::BoarDeerButterflies => Text("Inoshikacho", "猪鹿蝶"),
        Goal::Animals => yaku(Yaku::Animals),
        Goal::Ribbons => yaku(Yaku::Ribbons),
        Goal::Chaff => yaku(Yaku::Chaff),
        Goal::Poems => yaku(Yaku::Poems),
        Goal::Blues => yaku(Yaku::Blues),
        Goal::BlossomViewing => yaku(Yaku::BlossomViewing),
        Goal::MoonViewing => yaku(Yaku::MoonViewing),
    }
}
