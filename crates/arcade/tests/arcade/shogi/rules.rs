use blitgrid::Rng;
use blitgrid_arcade::shogi::*;

use super::{game, random_game};

fn refusal(text: &str) -> String {
    text.parse::<Record>().expect_err(text).to_string()
}

fn verdict(text: &str) -> Option<(Option<Side>, Cause)> {
    game(text).verdict().map(|verdict| (verdict.winner, verdict.cause))
}

#[test]
fn sentes_rook_starts_on_2h_and_the_bishop_on_8h() {
    let start = Handicap::Even.position();
    let on =
        |file, rank| start.piece(Square::new(file, rank).unwrap()).map(|it| (it.side, it.kind));
    assert_eq!(on(2, 8), Some((Side::Sente, Kind::Rook)));
    assert_eq!(on(8, 8), Some((Side::Sente, Kind::Bishop)));
    assert_eq!(on(8, 2), Some((Side::Gote, Kind::Rook)));
    assert_eq!([1, 2, 3].map(|depth| start.perft(depth)), [30, 900, 25_470]);
}

#[test]
fn kings_and_golds_neither_promote_nor_look_promoted() {
    for kind in [Kind::King, Kind::Gold] {
        assert_eq!((kind.promoted(), kind.is_promoted()), (None, false));
    }
    for kind in Kind::ALL {
        assert!(kind.promoted().is_none_or(|up| up.is_promoted() && up.unpromoted() == kind));
    }
}

#[test]
fn a_handicap_takes_gotes_pieces_and_gives_gote_the_first_move() {
    let pieces = |start: Position| Square::all().filter_map(|square| start.piece(square)).count();
    let missing: Vec<_> = Handicap::all().map(|each| 40 - pieces(each.position())).collect();
    assert_eq!(missing, [0, 1, 1, 1, 2, 2, 4, 6, 8, 10]);
    assert!(Handicap::all().skip(1).all(|each| each.position().turn() == Side::Gote));
    assert_eq!(Handicap::Lance.position().piece(Square::new(1, 1).unwrap()), None);
}

#[test]
fn an_illegal_move_names_its_rule_and_changes_nothing() {
    for (start, play, rule) in [
        ("startpos", "5e5d", Illegal::NoPiece),
        ("startpos", "3c3d", Illegal::WrongSide),
        ("startpos", "7g7e", Illegal::OutOfReach),
        ("startpos", "8h2b", Illegal::OutOfReach),
        ("startpos", "2h2g", Illegal::Occupied),
        ("startpos", "7g7f+", Illegal::OutsideZone),
        ("startpos", "P*5e", Illegal::NotInHand),
        ("startpos", "K*5e", Illegal::NotInHand),
        ("8k/9/G8/9/9/9/9/9/K8 b -", "9c9b+", Illegal::Unpromotable),
        ("8k/P8/9/9/9/9/9/9/K8 b -", "9b9a", Illegal::DeadEnd),
        ("8k/9/9/N8/9/9/9/9/K8 b -", "9d8b", Illegal::DeadEnd),
        ("8k/9/9/9/9/9/9/9/K8 w l", "L*5i", Illegal::DeadEnd),
        ("8k/9/9/9/9/9/9/9/K8 b G", "G*1a", Illegal::Occupied),
        ("8k/9/9/9/9/9/4P4/9/K8 b P", "P*5c", Illegal::TwoPawns),
        ("kn7/9/1G7/9/9/9/9/9/8K b P", "P*9b", Illegal::PawnDropMate),
        ("kg6R/9/1G7/9/9/9/9/9/8K b P", "P*9b", Illegal::PawnDropMate),
        ("4r3k/9/9/9/9/9/9/4S4/4K4 b -", "5h4g", Illegal::KingInCheck),
        ("4k4/9/4P4/9/9/9/9/9/9 b Gp moves G*5b", "P*5e", Illegal::GameOver),
    ] {
        let mut record = game(start);
        assert_eq!(record.play(play.parse().unwrap()), Err(rule), "{play} in {start}");
        assert_eq!(record, game(start));
    }
}

#[test]
fn a_pawn_may_join_a_promoted_one_and_may_mate_by_stepping() {
    assert_eq!(verdict("8k/9/9/9/9/9/4+P4/9/K8 b P moves P*5c"), None);
    let mate = verdict("kn7/9/PG7/9/9/9/9/9/8K b - moves 9c9b");
    assert_eq!(mate, Some((Some(Side::Sente), Cause::Mate)));
}

#[test]
fn a_side_with_no_move_loses_even_out_of_check() {
    assert_eq!(verdict("k8/2G6/1G7/9/9/9/9/9/8K w -"), Some((Some(Side::Sente), Cause::Mate)));
}

#[test]
fn the_move_list_is_exactly_the_moves_that_the_rules_allow() {
    let steps = Square::all().flat_map(|from| Square::all().map(move |to| (from, to)));
    let steps =
        steps.flat_map(|(from, to)| [true, false].map(|promote| Move::Step { from, to, promote }));
    let drops = Square::all().flat_map(|to| Kind::ALL.map(|kind| Move::Drop { kind, to }));
    let every: Vec<Move> = steps.chain(drops).collect();
    let mut rng = Rng::new(3);
    for _ in 0..4 {
        for position in random_game(&mut rng, 300).positions() {
            let listed = position.legal_moves();
            let allowed: Vec<_> =
                every.iter().filter(|&&play| position.play(play).is_ok()).collect();
            assert_eq!(listed.len(), allowed.len(), "{position}");
            assert!(allowed.iter().all(|play| listed.contains(play)), "{position}");
        }
    }
}

#[test]
fn positions_and_games_come_back_from_their_text() {
    let mut rng = Rng::new(4);
    for _ in 0..10 {
        let record = random_game(&mut rng, 200);
        assert_eq!(game(&record.to_string()), record);
        for position in record.positions() {
            assert_eq!(position.to_string().parse().as_ref(), Ok(position));
        }
    }
}

#[test]
fn rewinding_gives_the_game_as_it_was() {
    let mut record = game("startpos moves 5i5h 5a5b 5h5i 5b5a 7g7f 3c3d 8h2b+");
    record.resign();
    assert_eq!(record.verdict().unwrap().winner, Some(Side::Sente));
    record.rewind(2);
    assert_eq!(record, game("startpos moves 5i5h 5a5b"));
}

#[test]
fn the_fourth_repetition_is_a_draw() {
    let cycle = " 5i5h 5a5b 5h5i 5b5a";
    assert_eq!(verdict(&format!("startpos moves{} 5i5h 5a5b 5h5i", cycle.repeat(2))), None);
    assert_eq!(
        verdict(&format!("startpos moves{}", cycle.repeat(3))),
        Some((None, Cause::Repetition))
    );
    let by_other_roads = format!("startpos moves{cycle} 2h3h 8b7b 3h2h 7b8b 4i4h 6a6b 4h4i 6b6a");
    assert_eq!(verdict(&by_other_roads), Some((None, Cause::Repetition)));
}

#[test]
fn the_same_board_with_other_hands_is_no_repetition() {
    let cycle = " P*1b 1a1b 9i9h 1b2a 9h8i 2a2b 8i9i 2b1a";
    let record = game(&format!("8k/9/9/9/9/9/9/9/K8 b 3P moves{}", cycle.repeat(3)));
    assert_eq!(record.position().to_string(), "8k/9/9/9/9/9/9/9/K8 b 3p 25");
    assert_eq!(record.verdict(), None);
}

#[test]
fn perpetual_check_loses_whoever_completes_the_repetition() {
    let lost = Some((Some(Side::Gote), Cause::PerpetualCheck));
    let checks = " 2e1e 1a2a 1e2e 2a1a".repeat(3);
    assert_eq!(verdict(&format!("8k/9/9/9/7R1/9/9/9/K8 b - moves{checks}")), lost);
    let answers = " 1a2a 1e2e 2a1a 2e1e".repeat(3);
    assert_eq!(verdict(&format!("8k/9/9/9/8R/9/9/9/K8 w - moves{answers}")), lost);
}

#[test]
fn one_quiet_move_turns_perpetual_check_into_a_draw() {
    let moves = format!(" 9i9h 1a1b 9h9i 1b1a{}", " 2e1e 1a2a 1e2e 2a1a".repeat(2));
    let text = format!("8k/9/9/9/7R1/9/9/9/K8 b - moves{moves}");
    assert_eq!(verdict(&text), Some((None, Cause::Repetition)));
}

#[test]
fn a_declaration_needs_the_king_ten_pieces_the_points_and_no_check() {
    for (sfen, allowed) in [
        ("K8/RB7/PPPPPPPP1/9/9/9/9/9/8k b 10P", true),
        ("K8/RB7/PPPPPPPP1/9/9/9/9/9/8k b 9P", false),
        ("K8/9/9/9/9/9/1pppppppp/7br/8k w 9p", true),
        ("K8/9/9/9/9/9/1pppppppp/7br/8k w 8p", false),
        ("K8/+R+B7/PPPPPPPP1/9/9/9/9/9/8k b RB", true),
        ("K8/RB7/PPPPPPP2/7P1/9/9/9/9/8k b RB9P", false),
        ("9/RBG6/PPPPPPPP1/K8/9/9/9/9/8k b RB9P", false),
        ("K7r/RB7/PPPPPPPP1/9/9/9/9/9/8k b B10P", false),
        ("K8/RB7/PPPPPPPP1/9/9/9/9/9/8k w 10P", false),
    ] {
        let mut record = game(sfen);
        assert_eq!(record.can_declare(), allowed, "{sfen}");
        record.declare();
        let won = Verdict { winner: Some(record.position().turn()), cause: Cause::Declaration };
        assert_eq!(record.verdict(), allowed.then_some(won), "{sfen}");
    }
}

#[test]
fn composed_problems_load_as_given() {
    let nine_pawns_and_no_king = "7pk/7p1/7p1/7p1/7p1/7p1/7p1/7p1/7p1 b 2R4L4s4n 1";
    assert_eq!(game(nine_pawns_and_no_king).position().to_string(), nine_pawns_and_no_king);
    assert_eq!(game("9/9/9/9/4R4/9/9/9/9 b -").position().perft(1), 19);
}

#[test]
fn a_position_is_read_as_people_paste_it() {
    let clean = game("startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e");
    let sfen = Handicap::Even.position();
    for text in [
        "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*4e".into(),
        "\u{feff}  Startpos\tMOVES 7G7F\r\n3c3d\u{a0}8h2b+\u{3000}3a2b b*4e\r\n".into(),
        format!("sfen {sfen} moves 7g7f 3c3d 8h2b+ 3a2b B*4e"),
        format!("{sfen} moves 7g7f 3c3d 8h2b+ 3a2b B*4e"),
    ] {
        assert_eq!(game(&text), clean);
    }
    assert_eq!(game("startpos moves"), game("startpos"));
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "expected \"startpos\" or \"sfen\""),
        ("startpos 7g7f", "expected \"moves\""),
        ("startpos moves 7g7f 7f7e", "move 2, 7f7e, is illegal: that piece is the opponent's"),
        ("startpos moves 7g7f 3c3j", "move 2: \"3c3j\" is not a USI move"),
        ("startpos moves ７六歩", "move 1: \"７六歩\" is not a USI move"),
        ("sfen 9/9/9/9/9/9/9/9/9", "1 field"),
        ("sfen 9/9/9 b -", "3 rank(s), not 9"),
        ("sfen 9/8/9/9/9/9/9/9/9 b -", "rank 2 of the SFEN has 8 squares"),
        ("sfen 9/9p/9/9/9/9/9/9/9 b -", "rank 2 of the SFEN has 10 squares"),
        ("sfen 9/9/q8/9/9/9/9/9/9 b -", "rank 3 of the SFEN has 'q'"),
        ("sfen +G8/9/9/9/9/9/9/9/9 b -", "+G, but that piece cannot promote"),
        ("sfen K7K/9/9/9/9/9/9/9/9 b -", "Sente two kings"),
        ("sfen 9/9/9/9/9/9/9/9/9 x -", "turn is \"x\""),
        ("sfen 9/9/9/9/9/9/9/9/9 b K", "hands have \"K\""),
        ("sfen 9/9/9/9/9/9/9/9/9 b 2", "hands have \"2\""),
        ("sfen 9/9/9/9/9/9/9/9/9 b 99999999999P", "from 1 to 18"),
        ("sfen 9/9/9/9/9/9/9/9/9 b - one", "not a move number"),
        ("sfen k8/R8/9/9/9/9/9/9/9 b -", "Gote is in check, but it is Sente's turn"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn mangled_text_is_refused_or_gives_a_game_that_can_be_played() {
    let clean =
        "sfen l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1 moves G*2h";
    let alphabet: Vec<char> = "0123456789+*/- KkPpLlNnRrbwai歩".chars().collect();
    let (mut rng, mut accepted) = (Rng::new(5), 0);
    for _ in 0..5000 {
        let mut text: Vec<char> = clean.chars().collect();
        for _ in 0..rng.range(1..3) {
            let at = rng.range(0..text.len());
            text[at] = alphabet[rng.range(0..alphabet.len())];
        }
        if let Ok(record) = String::from_iter(text).parse::<Record>() {
            accepted += 1;
            assert_eq!(game(&record.to_string()), record);
            Thought::new(&record, Level::Normal, 0).think(200);
        }
    }
    assert!(accepted > 100, "only {accepted} were positions");
}
