//! The scenes, the room that the board gets, the music, and what a newcomer is shown.

use crate::support::*;
use puzzlebox::Headless;
use std::collections::BTreeSet;

const SHAPES: [(i32, i32, f32); 6] = [
    (1920, 1080, 1.0),
    (1366, 768, 1.0),
    (1366, 590, 1.0),
    (1024, 768, 1.0),
    (1170, 2532, 3.0),
    (2532, 1170, 3.0),
];

fn with_setting(label: &str) -> Headless {
    let mut game = opened("screen=settings");
    game.click(label);
    game
}

#[test]
fn a_board_takes_four_fifths_of_the_short_side() {
    for id in [
        "slide:3x3@1",
        "slide:5x5@1",
        "words:7x7@1",
        "words:17x17,dirs=8@1",
        "link:10x10@1",
        "link:4x4@1",
        "hanoi:5",
        "queens:5",
        "queens:12@1",
    ] {
        let mut game = opened(id);
        for (width, height, density) in SHAPES {
            game.resize(width, height, density);
            game.frame(0.0);
            let (across, down) = game.board_size().unwrap();
            assert!(
                5 * across.max(down) >= 4 * width.min(height),
                "{id} at {width}x{height} is {across}x{down}"
            );
        }
    }
}

#[test]
fn all_text_stands_out_from_the_pixels_under_it() {
    let mut faint = BTreeSet::new();
    for mut game in [opened(""), with_setting("Light theme")] {
        game.faint_text();
        let mut look = |game: &mut Headless| {
            for (width, height, density) in SHAPES {
                game.resize(width, height, density);
                game.frame(0.0);
                let address = game.address().split(':').next().unwrap().to_owned();
                faint.extend(game.faint_text().iter().map(|text| format!("{address}: {text}")));
            }
        };
        for screen in [
            "",
            "screen=today",
            "screen=scores",
            "screen=open",
            "screen=teacher",
            "screen=lessons",
            "screen=settings",
        ] {
            game.visit(screen);
            look(&mut game);
        }
        for puzzle in puzzles() {
            game.visit(puzzle.samples.small);
            look(&mut game);
            game.advance(1);
            game.wait(1.0);
            for keys in ["h", "p", "o", "Escape"] {
                game.keys(keys);
                look(&mut game);
            }
            game.advance(100);
            game.wait(4.0);
            look(&mut game);
            for lesson in &puzzle.lessons {
                game.visit(&format!("lesson={lesson}&step=7"));
                look(&mut game);
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn a_scene_lives_while_the_player_stirs_and_then_rests() {
    let mut game = opened("");
    game.wait(2.0);
    let before = game.pixels();
    game.wait(1.0);
    assert!(game.pixels() != before && game.wake().is_some());
    game.wait(4.0);
    assert_eq!(game.wake(), None);
    game.move_to((5, 300));
    game.frame(0.0);
    assert!(game.wake().is_some());
}

#[test]
fn reduced_motion_stills_a_scene_and_plain_removes_it() {
    let mut game = with_setting("Reduce motion");
    game.visit("");
    let before = game.pixels();
    game.wait(1.0);
    assert!(game.pixels() == before && game.wake().is_none());

    let mut game = with_setting("Plain backdrop");
    game.visit("queens:8");
    let pixels = game.pixels();
    let strip: BTreeSet<&[u8]> = (100..600).map(|y| &pixels[4 * 1280 * y..][..4]).collect();
    assert_eq!(strip.len(), 1);
}

#[test]
fn music_plays_in_the_places_but_not_in_class() {
    for (address, has_music) in [
        ("", true),
        ("hanoi:3", true),
        ("lesson=astar", false),
        ("screen=teacher", false),
        ("screen=lessons", false),
    ] {
        assert_eq!(opened(address).plays_music(), has_music, "{address}");
    }
    let mut game = opened("hanoi:3");
    game.keys("m");
    assert!(!game.plays_music());

    let mut game = opened("screen=settings");
    for _ in 0..6 {
        game.click("Music: previous");
    }
    game.click("Effects: next");
    assert!(!game.plays_music());
    game.visit("hanoi:3");
    game.key("1");
    game.frame(0.0);
    assert_eq!(game.sounds(), 1);
}

#[test]
fn a_ghost_hand_shows_only_until_the_puzzle_has_been_played() {
    let mut game = with_setting("Plain backdrop");
    let stirs = |game: &mut Headless| {
        game.wait(1.05);
        let before = game.pixels();
        game.wait(0.3);
        game.pixels() != before
    };
    game.visit("hanoi:3");
    assert!(stirs(&mut game));
    game.advance(100);
    game.wait(4.0);
    game.visit("hanoi:4");
    assert!(!stirs(&mut game));
    assert_eq!(attempts(&exported(&mut game), "won")[0]["help"], serde_json::json!([]));
}

#[test]
fn the_stars_ring_in_one_by_one_and_the_main_button_leads_on() {
    let mut game = opened("hanoi:3");
    game.advance(100);
    let ringing = (0..80).filter(|_| {
        game.frame(0.05);
        game.sounds() > 0
    });
    assert_eq!(ringing.count(), 3);
    game.keys("Enter");
    assert_eq!(game.address(), "hanoi:4:AAAA");
}

#[test]
fn a_built_in_picture_is_chosen_and_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut game = launch(home.path(), 1);
    game.visit("slide:3x3@1");
    game.click("Pictures");
    game.click("Fox");
    drop(game);
    assert_eq!(exported(&mut launch(home.path(), 2))["settings"]["picture"], "fox");
}
