//! The levels, the maps, and what their stars unlock.

use crate::support::*;
use serde_json::Value;

fn levels(home: &std::path::Path) -> Vec<Value> {
    finish(program(home).args(["levels", "--json"]), b"").json()
}

#[test]
fn a_solution_of_every_level_earns_three_stars() {
    let home = tempfile::tempdir().unwrap();
    let mut game = launch(home.path(), 1);
    let all = levels(home.path());
    assert_eq!(all.len(), 150);
    for level in &all {
        game.visit(&format!(
            "level={}-{}",
            level["puzzle"].as_str().unwrap(),
            level["level"]
        ));
        assert_eq!(game.clipped_text(), [""; 0], "{level}");
        game.advance(200);
        game.expect("Solved in");
        let [three, two] = ["three", "two"].map(|stars| level["marks"][stars].as_u64().unwrap());
        assert!(
            if level["marks"]["measure"] == "points" {
                three > two
            } else {
                three < two
            },
            "{level}"
        );
    }
    drop(game);
    for level in levels(home.path()) {
        assert_eq!(level["stars"], 3, "{level}");
    }
}

#[test]
fn no_four_levels_pass_without_a_new_idea_until_the_last_few() {
    for place in run(&["levels", "--json"]).json().chunks(30) {
        assert!(
            place[..28]
                .windows(5)
                .all(|levels| levels.iter().any(|level| level["idea"].is_string())),
            "{}",
            place[0]
        );
    }
}

#[test]
fn a_newcomer_plays_in_two_clicks_and_may_skip_two_levels() {
    let mut game = opened("");
    game.click("Hanoi");
    assert!(game.has("3. Three disks") && game.has("4. Tidy up, locked"));
    game.click("Play");
    assert_eq!(game.address(), "level=hanoi-1");
    game.advance(9);
    game.wait(4.0);
    game.click("Next level");
    assert_eq!(game.address(), "level=hanoi-2");
    game.click("Back");
    assert!(game.has("1. Two disks, 3 stars") && game.has("4. Tidy up") && game.has("5. Fallen tower, locked"));
    game.keys("ArrowRight ArrowRight ArrowRight Enter");
    game.expect("Win level 2 to open this one");
    game.visit("screen=teacher");
    game.click("Open all levels");
    game.visit("map=hanoi");
    assert!(game.has("10. The fourth peg"));
}

#[test]
fn help_limits_the_stars_and_the_best_win_counts_wherever_it_was_played() {
    let mut here = opened("level=hanoi-1");
    here.keys("h");
    here.advance(9);
    here.visit("level=hanoi-3");
    here.keys("s + + +");
    here.wait(2.0);
    here.visit("map=hanoi");
    here.expect("3 of 90 stars");
    let mut there = opened("level=hanoi-1");
    there.advance(9);
    here.drop_file("progress.json", exported(&mut there).to_string().as_bytes());
    here.visit("map=hanoi");
    here.expect("4 of 90 stars");
}

#[test]
fn the_last_level_leads_to_a_finale() {
    let mut game = opened("level=hanoi-30");
    game.advance(99);
    game.wait(4.0);
    game.click("Finale");
    game.expect("You have come all the way");
}

#[test]
fn stars_unlock_a_picture() {
    let mut game = opened("");
    let choose_rocket = |game: &mut puzzlebox::Headless| {
        game.visit("slide:3x3@1");
        game.click("Pictures");
        game.click("Rocket");
        exported(game)["settings"]["picture"] == "rocket"
    };
    assert!(!choose_rocket(&mut game));
    for level in 1..=9 {
        game.visit(&format!("level=slide-{level}"));
        game.advance(99);
    }
    assert!(choose_rocket(&mut game));
}

#[test]
fn maps_fit_every_screen() {
    for puzzle in puzzles() {
        let mut game = opened("screen=teacher");
        game.click("Open all levels");
        game.visit(&format!("map={}", puzzle.key));
        for (width, height, density) in SCREENS.into_iter().cycle().take(30) {
            game.resize(width, height, density);
            game.keys("ArrowRight");
            assert_eq!(game.clipped_text(), [""; 0], "{} at {width}x{height}", game.status());
        }
    }
}

#[test]
fn todays_result_is_copied_as_a_few_lines() {
    let mut game = opened("screen=today");
    game.keys("4");
    game.advance(999);
    game.keys("Escape");
    game.click("Copy result");
    let text = game.take_handed_over().pop().unwrap();
    assert!(text.lines().count() == 6 && text.contains("★★★ Hanoi 0:00"), "{text}");
}
