//! Where the keyboard's focus goes.

use crate::support::{Player, opened};

#[test]
fn tab_passes_over_buttons_that_are_switched_off() {
    let mut game = opened("hanoi:3");
    game.keys("Tab Tab Tab Tab");
    game.expect("Button: Help.");
    game.keys("Tab");
    game.expect("Button: Hint.");
}

#[test]
fn the_focus_stays_in_a_dialog_and_then_returns_to_the_button_that_opened_it() {
    let mut game = opened("slide:4x4@3");
    game.keys("Tab Tab Tab Tab Tab Tab Tab Tab");
    game.expect("Button: Size.");
    game.keys("Enter Tab ArrowDown ArrowRight ArrowRight ArrowDown ArrowRight");
    game.expect("Button: Height: next.");
    game.keys("Escape");
    game.expect("Button: Size.");
}

#[test]
fn tab_goes_on_from_an_open_field_and_comes_round_to_it() {
    let mut game = opened("screen=open");
    game.keys("Tab");
    game.expect("Button: Paste.");
    game.keys("Tab Tab Tab");
    game.expect("Button: Back.");
    game.keys("Tab h a n o i Enter");
    assert!(game.address().starts_with("hanoi:"), "{}", game.address());
}
