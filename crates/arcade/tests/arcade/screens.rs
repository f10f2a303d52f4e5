//! What the arcade draws around the games, and what holds for every game.

use std::path::Path;

use blitgrid::{Font, Key, Scene};
use blitgrid_arcade::Lang;

use super::*;

#[test]
fn the_menu_and_the_settings_look_as_they_should() {
    in_both_languages(setup, |harness, shot| {
        shot(harness, "shell/menu");
        Hand::Pad.choose(harness, "Settings");
        shot(harness, "shell/settings");
        Hand::Keys.choose(harness, "Controls");
        Hand::Keys.choose(harness, "Confirm");
        shot(harness, "shell/controls");
    });
}

#[test]
fn the_options_and_the_help_of_each_game_look_as_they_should() {
    for &game in Game::ALL {
        in_both_languages(setup, |harness, shot| {
            Hand::Keys.visit(harness, game);
            shot(harness, &format!("{game}/options"));
            Hand::Keys.choose(harness, "How to play");
            for page in 1.. {
                shot(harness, &format!("{game}/help-{page}"));
                if state(harness.press(Key::Enter))["screen"] != "help" {
                    break;
                }
            }
        });
    }
}

#[test]
fn the_prompts_of_every_device_fit_in_the_menus_the_help_and_the_games() {
    for (lang, hand) in Lang::ALL.into_iter().flat_map(|lang| Hand::ALL.map(|hand| (lang, hand))) {
        let harness = &mut open(setup().option("lang", &lang.to_string()));
        for &game in Game::ALL {
            hand.enter(harness, game);
            assert_text_fits(harness);
            hand.pause(harness);
            assert_text_fits(harness);
            hand.choose(harness, "How to play");
            while state(harness)["screen"] == "help" {
                assert_text_fits(harness);
                hand.choose(harness, state(harness)["focus"].as_str().unwrap());
            }
            hand.choose(harness, "Other games");
            assert_text_fits(harness);
        }
    }
}

#[test]
fn each_demo_ends_and_all_along_its_text_fits_and_drawing_allocates_nothing() {
    for (&game, lang) in Game::ALL.iter().flat_map(|game| Lang::ALL.map(|lang| (game, lang))) {
        let harness = &mut start_with(game, &[("demo", "on"), ("lang", &lang.to_string())]);
        while state(harness)["screen"] != "result" {
            assert!(harness.ticks() < 300_000, "the demo of {game} never ends");
            // Ever fewer frames, since some games are long.
            harness.wait(if arcade(harness).is_over() {
                5
            } else {
                23 + harness.ticks().min(27_000) as u32 / 100
            });
            assert_text_fits(harness);
            checks::assert_draws_without_allocating(harness);
        }
        assert!(harness.saves().is_empty(), "the demo of {game} saved something");
    }
}

#[test]
fn a_screen_that_says_it_is_at_rest_does_not_change() {
    for &game in Game::ALL {
        let harness = &mut start(game);
        for key in [Key::Enter, Key::Right, Key::Enter, Key::Escape] {
            harness.press(key);
            for _ in 0..10 {
                let before = arcade(harness.wait(8)).at_rest().then(|| harness.hash());
                let rests = arcade(harness.wait(1)).at_rest();
                assert!(
                    !rests || before.is_none_or(|before| harness.hash() == before),
                    "{game} after {key:?}"
                );
            }
        }
        assert!(arcade(harness).at_rest(), "{game} is paused");
    }
}

/// This covers the words that no test happens to bring on screen.
#[test]
fn the_font_has_every_character_of_every_string_in_the_sources() {
    fn check(path: &Path) {
        if path.is_dir() {
            return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path()));
        }
        let source = std::fs::read_to_string(path).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        for character in lines.flat_map(str::chars).filter(|character| !character.is_ascii()) {
            assert!(Font::JAPANESE.has(character), "{character:?} in {}", path.display());
        }
    }
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    check(&package.join("src"));
    check(&package.join("assets/breakout/levels.txt"));
}
