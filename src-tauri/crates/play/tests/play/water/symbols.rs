//! When symbols are offered.

use serde_json::json;

use crate::player::{Player, level};

/// The first level with both red and green, which look alike with deuteranopia.
const FIRST_CLOSE: u32 = 5;

fn at_level(number: u32) -> Player {
    let mut player = Player::playing(level(1));
    for next in 2..=number {
        assert!(!player.game().offers_symbols);
        player.win();
        player.resume(level(next));
    }
    player
}

#[test]
fn the_offer_comes_with_the_first_close_colours_and_ends_with_that_level() {
    let mut player = at_level(FIRST_CLOSE);
    assert!(player.game().offers_symbols);
    player.make_best();
    assert!(player.game().offers_symbols);
    player.win();
    player.relaunch();
    player.resume(level(FIRST_CLOSE));
    assert!(!player.game().offers_symbols);
}

#[test]
fn it_is_not_made_with_symbols_or_the_colour_blind_palette() {
    for settings in
        [json!({"symbols": true}), json!({"palette": "colour_blind"}), json!({"symbols_offered": true})]
    {
        let mut player = at_level(FIRST_CLOSE);
        player.configure(settings);
        assert!(!player.game().offers_symbols);
    }
}
