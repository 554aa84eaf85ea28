//! Where the keyboard's focus goes.

use crate::support::{Player, opened};

#[test]
fn tab_passes_over_buttons_that_are_switched_off() {
    let mut game = opened("hanoi:3");
    game.focus("Back");
    game.settle();
    game.keys("Tab");
    game.expect("Button: Hint.");
}

#[test]
fn the_focus_stays_in_a_dialog_and_then_returns_to_the_button_that_opened_it() {
    let mut game = opened("slide:4x4@3");
    game.focus("Menu");
    game.keys("Enter");
    for _ in 0..20 {
        game.keys("Tab");
        assert!(!game.status().contains("Button: Hint."));
    }
    game.keys("Escape");
    game.expect("Button: Menu.");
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

#[test]
fn a_digit_reaches_the_board_while_a_button_has_the_focus() {
    let mut game = opened("hanoi:1");
    game.keys("1 2");
    assert!(game.focus("Undo"));
    game.keys("Enter 1 3");
    game.expect("Solved in 1 move");
}

#[test]
fn the_focus_stays_on_a_button_whose_label_changes() {
    let mut game = opened("hanoi:5");
    game.focus("Learn");
    game.keys("s");
    game.expect("Button: Stop.");
    game.visit("screen=settings");
    game.focus("Reduce motion");
    game.keys("Enter");
    game.expect("Switch: Reduce motion, on.");
}

#[test]
fn the_second_tap_of_a_double_tap_does_not_land_on_the_next_screen() {
    for (pause, place) in [(0.15, "Teacher:"), (0.6, "Puzzlebox.")] {
        let mut game = opened("screen=teacher");
        game.keys("4");
        let back = game.controls()[0].1;
        game.tap(back);
        game.frame(pause);
        game.tap(back);
        game.expect(place);
    }
}

#[test]
fn quick_taps_on_one_screen_all_count() {
    let mut game = opened("hanoi:3");
    game.keys("1 3 1 2");
    let undo = game
        .controls()
        .into_iter()
        .find(|(label, _)| label == "Undo")
        .unwrap()
        .1;
    game.tap(undo);
    game.tap(undo);
    game.expect("Move every disk");
}
