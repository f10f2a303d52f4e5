//! What to press now, and in the lesson why.

use super::super::rules::{Act, Kind, MAX_UNITS};
use super::popup::Item;
use super::show::Show;
use super::{Phase, Tactics};
use crate::controls::Prompts;
use crate::prelude::*;

impl Tactics {
    pub(super) fn hint(&self, prompts: &Prompts) -> Text {
        let (battle, cursor, device) = (self.battle(), self.camera.cursor(), prompts.device);
        match &self.phase {
            Phase::Over => Text("{move}: look around", "{move}: 見わたす"),
            _ if self.computer().is_some() => Text(
                "The computer is moving. {confirm}, held: hurry it",
                "コンピュータの番です。{confirm}長押しで早送り。",
            ),
            Phase::Browse => match battle.unit(cursor) {
                Some(unit) if unit.side == battle.turn() && !unit.done => {
                    Text("{confirm}: move this unit", "{confirm}: この部隊を動かす")
                }
                Some(unit) if unit.kind.is_armed() => {
                    Text("{confirm}: see where it can strike", "{confirm}: 攻撃範囲を見る")
                }
                None if battle.is_yard(cursor) => {
                    Text("{confirm}: build a unit", "{confirm}: 部隊を生産する")
                }
                _ if self.ready_units().next().is_none() && device != Device::Mouse => Text(
                    "Every unit has moved. {extra}: end the turn",
                    "全部隊が行動しました。{extra}: ターン終了",
                ),
                _ if device == Device::Mouse && self.camera.scrolls() => Text(
                    "Drag: scroll   {confirm}: commands",
                    "ドラッグ: スクロール   {confirm}: コマンド",
                ),
                _ => Text(
                    "{move}: cursor   {confirm}: commands",
                    "{move}: カーソル   {confirm}: コマンド",
                ),
            },
            Phase::Scout(_) => Text(
                "It can strike the striped cells. {cancel}: back",
                "しま模様が攻撃範囲です。{cancel}: もどる",
            ),
            Phase::Route => Text(
                "{confirm}: go to a bright cell, or attack a marked enemy   {cancel}: back",
                "{confirm}: 明るいマスへ移動、印のある敵を攻撃   {cancel}: もどる",
            ),
            Phase::Menu(popup) => match popup.focus() {
                Item::Build(..) if battle.strength(battle.turn()) >= MAX_UNITS => Text(
                    "The army is as large as it can be. {cancel}: back",
                    "部隊の数が上限です。{cancel}: もどる",
                ),
                Item::Build(_, kind) if kind.price() > battle.funds(battle.turn()) => {
                    Text("Not enough funds. {cancel}: back", "資金が足りません。{cancel}: もどる")
                }
                _ => {
                    Text("{confirm}: choose   {cancel}: back", "{confirm}: 決定   {cancel}: もどる")
                }
            },
            Phase::Aim(..) if prompts.touch => Text(
                "Tap the marked cell to go ahead, or another framed one to mark it.",
                "印のマスをタップで決定、枠のあるほかのマスをタップで変更。",
            ),
            Phase::Aim(acts, focus) if matches!(acts[*focus].1, Act::Attack(_)) => Text(
                "{move}: target   {confirm}: fire   {cancel}: back",
                "{move}: 目標   {confirm}: 攻撃   {cancel}: もどる",
            ),
            Phase::Aim(..) => Text(
                "{move}: shore   {confirm}: unload   {cancel}: back",
                "{move}: 場所   {confirm}: 降ろす   {cancel}: もどる",
            ),
            Phase::Think | Phase::Show(..) => Text("", ""),
        }
    }

    pub(super) fn advice(&self) -> Text {
        let battle = self.battle();
        let in_hand = self.plan.as_ref().and_then(|plan| battle.unit(plan.from));
        match (&self.phase, in_hand.map(|unit| unit.kind)) {
            _ if self.computer().is_some() => Text(
                "Blue is moving. Do not let its soldiers capture your headquarters!",
                "ブルーの番です。敵の歩兵に司令部を占領されないように！",
            ),
            (Phase::Scout(_), _) => Text(
                "A unit that ends its turn on the stripes can be fired on. Forests, towns and mountains give cover.",
                "しま模様のマスで止まると撃たれます。森・都市・山ではダメージが減ります。",
            ),
            (Phase::Aim(..) | Phase::Show(Show::Fight(_), _), _) => Text(
                "The forecast is exact. A target that survives fires back, so strike first, and from good cover.",
                "予想どおりのダメージが入ります。生き残った敵は反撃するので、守りの固い地形から先に撃ちましょう。",
            ),
            (Phase::Menu(_), Some(_)) => Text(
                "Choose what the unit does here. Nothing is final yet: {cancel} takes the move back.",
                "ここでの行動を選びます。まだ{cancel}で移動をやり直せます。",
            ),
            (Phase::Menu(popup), None) if matches!(popup.focus(), Item::Build(..)) => Text(
                "Each property pays 1000 a day. Spend it here: a new unit can move tomorrow.",
                "拠点1つにつき毎日1000の資金が入ります。生産した部隊は次の日から動けます。",
            ),
            (_, Some(Kind::Infantry | Kind::Mech)) => Text(
                "Soldiers capture. Walk onto a grey town and choose Capture, today and again tomorrow.",
                "歩兵は占領ができます。灰色の都市に入り、今日と明日の2回「占領」を選びましょう。",
            ),
            (_, Some(Kind::Artillery)) => Text(
                "Artillery hits two or three cells away, but cannot move and fire on the same day. Keep it behind the tank.",
                "自走砲は2から3マス先を撃てますが、移動した日は撃てません。戦車の後ろに置きましょう。",
            ),
            (_, Some(_)) => Text(
                "Vehicles are fast on roads, and need the bridge to cross the river. Stop beside an enemy to fire on it.",
                "車両は道路で速く、川は橋でしか渡れません。敵のとなりに止まると攻撃できます。",
            ),
            _ if self.ready_units().next().is_none() => Text(
                "All your units have moved. Build at your factory if you like, then end the turn.",
                "全部隊が行動しました。必要なら工場で生産して、ターンを終了しましょう。",
            ),
            _ if battle.day() == 1 => Text(
                "You are Red. Capture Blue's headquarters on the right, or destroy its army. Choose a unit to begin.",
                "あなたはレッド。右にあるブルーの司令部を占領するか、敵を全滅させれば勝ちです。まず部隊を選びましょう。",
            ),
            _ => Text(
                "Choose an enemy to see where it can strike. A wounded unit heals on your own properties.",
                "敵を選ぶと攻撃範囲が見えます。傷ついた部隊は自分の拠点で回復します。",
            ),
        }
    }
}
