//! What players call the hanafuda.

use super::{Hanafuda, Kind};
use crate::prelude::{Choices, Text};

pub const MONTH_HINTS: Choices = Choices {
    key: "hints",
    label: Text("Month hints", "月のヒント"),
    values: &[Text("On", "オン"), Text("Off", "オフ")],
    default: 0,
};

pub const PLANTS: [Text; 12] = [
    Text("Pine", "松"),
    Text("Plum", "梅"),
    Text("Cherry", "桜"),
    Text("Wisteria", "藤"),
    Text("Iris", "あやめ"),
    Text("Peony", "牡丹"),
    Text("Bush clover", "萩"),
    Text("Pampas", "すすき"),
    Text("Chrysanthemum", "菊"),
    Text("Maple", "紅葉"),
    Text("Willow", "柳"),
    Text("Paulownia", "桐"),
];

const MONTHS: [Text; 12] = [
    Text("January's pine", "1月の松"),
    Text("February's plum", "2月の梅"),
    Text("March's cherry", "3月の桜"),
    Text("April's wisteria", "4月の藤"),
    Text("May's iris", "5月のあやめ"),
    Text("June's peony", "6月の牡丹"),
    Text("July's bush clover", "7月の萩"),
    Text("August's pampas", "8月のすすき"),
    Text("September's chrysanthemum", "9月の菊"),
    Text("October's maple", "10月の紅葉"),
    Text("November's willow", "11月の柳"),
    Text("December's paulownia", "12月の桐"),
];

/// What the first card of each month shows.
const FIGURES: [Text; 12] = [
    Text("the crane, a bright", "鶴（光）"),
    Text("the warbler, an animal", "うぐいす（タネ）"),
    Text("the curtain, a bright", "幕（光）"),
    Text("the cuckoo, an animal", "ほととぎす（タネ）"),
    Text("the bridge, an animal", "八橋（タネ）"),
    Text("the butterflies, an animal", "蝶（タネ）"),
    Text("the boar, an animal", "猪（タネ）"),
    Text("the moon, a bright", "月（光）"),
    Text("the sake cup, animal and chaff", "盃（タネ・カス）"),
    Text("the deer, an animal", "鹿（タネ）"),
    Text("the rain man, a bright", "小野道風（光）"),
    Text("the phoenix, a bright", "ほうおう（光）"),
];

/// A month, from 1, with its plant.
pub fn month(month: u8) -> Text {
    MONTHS[usize::from(month) - 1]
}

/// What a card shows besides its plant.
pub fn figure(card: Hanafuda) -> Text {
    match (card.kind(), card.month()) {
        (_, month) if card.index().is_multiple_of(4) => FIGURES[usize::from(month) - 1],
        (Kind::Animal, 8) => Text("the geese, an animal", "雁（タネ）"),
        (Kind::Animal, _) => Text("the swallow, an animal", "つばめ（タネ）"),
        (Kind::Ribbon, 1..=3) => Text("a poem ribbon", "赤短"),
        (Kind::Ribbon, 6 | 9 | 10) => Text("a blue ribbon", "青短"),
        (Kind::Ribbon, _) => Text("a plain ribbon", "短冊"),
        _ => Text("chaff", "カス"),
    }
}
