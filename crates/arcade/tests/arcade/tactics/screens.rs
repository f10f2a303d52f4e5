use super::*;

#[test]
fn the_screens_of_the_lesson() {
    let battle = Battle::built_in("lesson").unwrap();
    in_both_languages(
        || setup_with(Game::Tactics, &[]),
        |harness, shot| {
            shot(harness.wait(20), "tactics/banner");
            let mut player = Player::new(Hand::Pad, harness, &battle);
            player.pick(72);
            shot(player.harness, "tactics/threat");
            player.cancel();
            player.pick(92);
            shot(player.harness, "tactics/build");
            player.cancel();
            player.pick(49);
            player.point(69);
            shot(player.harness, "tactics/route");
            player.confirm();
            shot(player.harness.wait(14), "tactics/walk");
            player.wait();
            shot(player.harness, "tactics/actions");
            player.choose("Fire");
            shot(player.harness, "tactics/forecast");
            player.confirm();
            shot(player.harness.wait(16), "tactics/fight");
            player.wait();
            player.play(saved(player.harness), 20, |_| {});
            shot(harness.wait(70), "tactics/result");
        },
    );
}

#[test]
fn the_screens_of_a_battle_at_sea() {
    let battle = Battle::built_in("strait").unwrap();
    in_both_languages(
        || two_players("strait"),
        |harness, shot| {
            let mut player = Player::new(Hand::Mouse, harness, &battle);
            for from in [64, 84] {
                player.give(&battle, Order::Move { from, to: 85, act: Act::Board });
            }
            player.pick(85);
            player.pick(107);
            player.choose("Unload Infantry");
            shot(player.harness, "tactics/unload");
        },
    );
    let battle = Battle::built_in("coast").unwrap();
    in_both_languages(
        || two_players("coast"),
        |harness, shot| {
            let mut player = Player::new(Hand::Keys, harness, &battle);
            player.play(battle.clone(), 6, |_| {});
            player.point(9 * 32 + 19);
            player.harness.press(Key::X).press(Key::C);
            shot(harness.wait(30), "tactics/coast");
        },
    );
}

#[test]
fn the_panels_fit_every_unit_and_terrain() {
    for lang in ["en", "ja"] {
        let (setup, battle) = maps::everything();
        let harness = &mut open(setup.option("lang", lang));
        let mut player = Player::new(Hand::Keys, harness, &battle);
        for cell in 0..battle.cells().len() {
            player.point(cell);
            assert_text_fits(player.harness);
            player.pick(cell);
            assert_text_fits(player.harness);
            player.cancel();
        }
    }
}
