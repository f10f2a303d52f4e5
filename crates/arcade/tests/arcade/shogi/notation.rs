use blitgrid_arcade::shogi::*;

use super::game;

/// The last move of a game, in both notations.
fn written(text: &str) -> [String; 2] {
    let record = game(text);
    let (&play, before) = record.moves().split_last().unwrap();
    [Notation::Japanese, Notation::Western]
        .map(|way| way.write(&record, before.len(), play).to_string())
}

#[test]
fn moves_are_written_in_both_notations() {
    for (moves, japanese, western) in [
        ("7g7f", "▲７六歩", "P-7f"),
        ("7g7f 3c3d 8h2b+", "▲２二角成", "Bx2b+"),
        ("7g7f 3c3d 8h2b", "▲２二角不成", "Bx2b="),
        ("7g7f 3c3d 8h2b+ 3a2b", "△同　銀", "Sx2b"),
        ("7g7f 3c3d 8h2b+ 3a2b B*4e", "▲４五角", "B*4e"),
        ("7g7f 3c3d 8h2b+ 4a3b 2b2a", "▲２一馬", "+Bx2a"),
        ("4i5h", "▲５八金右", "G4i-5h"),
        ("4i5h 4a5b", "△５二金左", "G4a-5b"),
    ] {
        assert_eq!(written(&format!("startpos moves {moves}")), [japanese, western]);
    }
}

#[test]
fn japanese_notation_tells_like_pieces_apart() {
    for (ranks, play, expected) in [
        ("9/9/9/9/3G5/4G4", "5f5e", "５五金上"),
        ("9/9/9/9/3G5/4G4", "6e5e", "５五金寄"),
        ("9/9/9/4G4/9/4G4", "5d5e", "５五金引"),
        ("9/9/9/9/9/3GGG3", "5f5e", "５五金直"),
        ("9/9/9/9/9/3GGG3", "6f5e", "５五金左"),
        ("9/9/9/3S1S3/9/3S1S3", "4d5e", "５五銀右引"),
        ("9/9/9/3S5/9/3S1S3", "6f5e", "５五銀左上"),
        ("9/9/9/3S5/9/3S1S3", "4f5e", "５五銀右"),
        ("9/9/9/9/9/3+R+R4", "5f5e", "５五龍右"),
        ("9/9/9/9/9/3+B+B4", "6f5e", "５五馬左"),
        ("9/9/9/9/9/4G4", "G*5e", "５五金打"),
        ("9/9/9/9/9/4+P4", "G*5e", "５五金"),
    ] {
        assert_eq!(written(&format!("{ranks}/9/9/9 b G moves {play}"))[0], format!("▲{expected}"));
    }
}

#[test]
fn a_kif_record_has_the_players_the_moves_and_the_ending() {
    let mut record = game("startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e");
    record.resign();
    let expected = "#KIF version=2.0 encoding=UTF-8\n手合割：平手\n先手：One\n後手：Two lines\n\
        手数----指手---------消費時間--\n   1 ７六歩(77)\n   2 ３四歩(33)\n   3 ２二角成(88)\n   \
        4 同　銀(31)\n   5 ４五角打\n   6 投了\n";
    assert_eq!(Kif { game: &record, players: ["One", "Two\nlines"] }.to_string(), expected);
}

#[test]
fn a_kif_record_draws_an_unusual_start() {
    let record = game("3+sk4/9/4+P4/9/9/9/9/9/9 w G2r17p");
    let kif = Kif { game: &record, players: ["", ""] }.to_string();
    for line in [
        "後手の持駒：飛二　歩十七",
        "| ・ ・ ・v全v玉 ・ ・ ・ ・|一",
        "先手の持駒：金",
        "後手番",
        "   1 中断",
    ] {
        assert!(kif.lines().any(|each| each == line), "{line} is not in\n{kif}");
    }
}
