//! The names of things.

use super::rules::{Kind, Movement, Side, Terrain};
use crate::prelude::*;

/// In the order of [`MAPS`](super::MAPS).
pub const MAPS: [Text; 6] = [
    Text("Lesson", "はじめての戦い"),
    Text("Bridges", "ふたつの橋"),
    Text("Ambush", "遭遇戦"),
    Text("Highlands", "高原"),
    Text("Strait", "海峡"),
    Text("Coast", "大海岸"),
];

pub const NEXT_UNIT: Text = Text("Next unit", "次の部隊");
pub const SHOW_THREATS: Text = Text("Show threats", "敵の射程");
pub const HIDE_THREATS: Text = Text("Hide threats", "射程を消す");
pub const END_TURN: Text = Text("End turn", "ターン終了");
pub const DEFENCE: Text = Text("Defence", "防御");
pub const MOVE: Text = Text("Move {0}", "移動 {0}");
pub const RANGE: Text = Text("Range {0}", "射程 {0}");

pub fn side(side: Side) -> Text {
    match side {
        Side::Red => Text("Red", "レッド"),
        Side::Blue => Text("Blue", "ブルー"),
    }
}

pub fn terrain(terrain: Terrain) -> Text {
    match terrain {
        Terrain::Plain => Text("Plain", "平地"),
        Terrain::Road => Text("Road", "道路"),
        Terrain::Bridge => Text("Bridge", "橋"),
        Terrain::Forest => Text("Forest", "森"),
        Terrain::Mountain => Text("Mountain", "山"),
        Terrain::River => Text("River", "川"),
        Terrain::Sea => Text("Sea", "海"),
        Terrain::Town => Text("Town", "都市"),
        Terrain::Factory => Text("Factory", "工場"),
        Terrain::Port => Text("Port", "港"),
        Terrain::Airfield => Text("Airfield", "空港"),
        Terrain::Headquarters => Text("Headquarters", "司令部"),
    }
}

pub fn movement(movement: Movement) -> Text {
    match movement {
        Movement::Foot => Text("Foot", "徒歩"),
        Movement::Mech => Text("Mech", "重装"),
        Movement::Tread => Text("Tread", "キャタピラ"),
        Movement::Tyre => Text("Tyre", "タイヤ"),
        Movement::Ship => Text("Ship", "船"),
        Movement::Air => Text("Air", "飛行"),
    }
}

pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Infantry => Text("Infantry", "歩兵"),
        Kind::Mech => Text("Mech", "重歩兵"),
        Kind::Scout => Text("Scout", "偵察車"),
        Kind::Tank => Text("Tank", "戦車"),
        Kind::Artillery => Text("Artillery", "自走砲"),
        Kind::Flak => Text("Flak", "対空戦車"),
        Kind::Copter => Text("Copter", "戦闘ヘリ"),
        Kind::Ferry => Text("Ferry", "輸送船"),
        Kind::Destroyer => Text("Destroyer", "駆逐艦"),
        Kind::Battleship => Text("Battleship", "戦艦"),
    }
}

/// What a kind of unit is for.
pub fn role(kind: Kind) -> Text {
    match kind {
        Kind::Infantry => Text("Cheap. Captures properties.", "安価。拠点を占領できる。"),
        Kind::Mech => Text("Captures, and hits vehicles hard.", "占領でき、車両に強い。"),
        Kind::Scout => Text("Fast on roads. Good against soldiers.", "道路で速く、歩兵に強い。"),
        Kind::Tank => Text("Strong against all that goes by land.", "地上の部隊すべてに強い。"),
        Kind::Artillery => {
            Text("Fires from afar, if it has not moved.", "移動しなければ遠くを撃てる。")
        }
        Kind::Flak => Text("Deadly to copters and soldiers.", "ヘリと歩兵にとても強い。"),
        Kind::Copter => {
            Text("Flies over anything. Beware of flak.", "どこでも飛べる。対空戦車に弱い。")
        }
        Kind::Ferry => Text("Carries two land units. Unarmed.", "地上部隊を2つ運ぶ。武器はない。"),
        Kind::Destroyer => Text("Hunts ships and copters.", "船とヘリに強い。"),
        Kind::Battleship => {
            Text("Fires very far, if it has not moved.", "移動しなければとても遠くを撃てる。")
        }
    }
}

/// A kind's range, as `1`, `2-3`, or a dash if it is unarmed.
pub fn range(kind: Kind) -> impl std::fmt::Display {
    std::fmt::from_fn(move |f| match kind.range().into_inner() {
        _ if !kind.is_armed() => write!(f, "-"),
        (near, far) if near == far => write!(f, "{near}"),
        (near, far) => write!(f, "{near}-{far}"),
    })
}
