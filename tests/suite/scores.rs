use crate::support::*;
use puzzlebox::Headless;

#[test]
fn the_scoreboard_keeps_the_best_and_sets_assisted_games_apart() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Headless::in_folder(home.path(), 1);
    game.visit("hanoi:2");
    for (seconds, keys) in [(9.0, "1 2 1 3 2 3"), (3.0, "1 3 3 2 1 3 2 3"), (1.0, "h h h h h h")] {
        game.keys("r");
        game.wait(seconds + 0.1);
        game.keys(keys);
    }
    game.keys("Escape c");
    game.expect("2 disks: 3 moves, 0:01");
    game.click("Assisted only");
    game.expect("2 disks: 3 moves, 0:03");
    drop(game);
    let scores = finish(program(home.path()).args(["scores", "--json"]), b"").json();
    assert!(
        scores[0]["id"] == "hanoi:2:AA"
            && scores[0]["puzzle"] == "hanoi"
            && scores[0]["seconds"] == 9.1
            && scores[0]["assisted"] == false
    );
    assert_eq!([&scores[0]["stars"], &scores[1]["stars"]], [3, 2]);
    assert!(
        finish(program(home.path()).arg("scores"), b"")
            .out
            .contains("hanoi 2 disks: fewest moves 3, best time 0:03")
    );
}

#[test]
fn a_replay_marks_the_moves_that_led_away() {
    for (id, keys, detour, verdict) in [
        ("hanoi:2", "1 2 2 1 1 2 1 3 2 3", 2, "led away"),
        ("hanoi:2", "1 3 3 2 1 3 2 3", 1, "got no closer"),
        (
            "slide:3x3:1,2,3,4,5,6,7,0,8",
            "ArrowDown ArrowUp ArrowLeft",
            1,
            "led away",
        ),
    ] {
        let mut game = opened(id);
        game.keys(keys);
        game.wait(2.0);
        game.click("Replay");
        game.keys(&["ArrowRight"].repeat(detour).join(" "));
        game.expect(verdict);
        game.keys("End");
        game.expect("; 1 got no closer to the goal");
    }
}

#[test]
fn enter_and_space_press_the_button_with_the_focus() {
    for (address, moves, label, key, outcome) in [
        ("hanoi:1", "1 3", "Replay", "Enter", "Move 0 of 1"),
        ("hanoi:1", "1 3", "Other size", "Enter", "Size and difficulty"),
        ("lesson=recursion&id=hanoi:1", "Home", "To the end", " ", "Done"),
    ] {
        let mut game = opened(address);
        game.keys(moves);
        game.wait(2.0);
        let is_reached = |_| {
            game.keys("Tab");
            game.status().ends_with(&format!("Button: {label}."))
        };
        assert!((0..20).any(is_reached), "{label}");
        game.key(key);
        game.settle();
        game.expect(outcome);
    }
}

#[test]
fn the_gallery_counts_different_solutions() {
    let mut game = opened("queens:4");
    for (time, columns) in [[1, 3, 0, 2], [1, 3, 0, 2], [2, 0, 3, 1]].into_iter().enumerate() {
        game.set_clock(time as f64);
        game.keys("r ArrowUp ArrowUp ArrowUp");
        for column in columns {
            game.keys(&format!(
                "ArrowLeft ArrowLeft ArrowLeft {}Enter ArrowDown",
                "ArrowRight ".repeat(column)
            ));
        }
    }
    game.keys("Escape c");
    game.click("Queens");
    game.click("2 of 2 found");
    game.expect("Gallery");
    game.keys("Escape");
    game.resize(1170, 2532, 3.0);
    game.settle();
    game.click("Gallery: 2 of 2 found");
    game.expect("Gallery");
}

#[test]
fn the_win_card_climbs_each_ladder_to_the_top() {
    for puzzle in ["words", "link", "hanoi", "queens", "slide"] {
        let mut game = opened(puzzle);
        game.keys("z 1");
        for rung in ["Easy", "Medium", "Tricky", "Hard"] {
            game.advance(500);
            game.wait(2.0);
            game.click(&format!("Next: {rung}"));
        }
    }
}

#[test]
fn todays_five_are_the_same_for_everyone_and_build_a_streak() {
    const DAY: f64 = 86_400.0;
    let board = |game: &mut Headless, day: f64, key: &str| {
        game.set_clock(day * DAY);
        game.visit("");
        game.keys(&format!("d {key}"));
        game.address().to_owned()
    };
    let mut one = Headless::new(1);
    let mut other = Headless::new(2);
    for key in ["1", "2", "3", "4", "5"] {
        assert_eq!(board(&mut one, 20_000.1, key), board(&mut other, 20_000.9, key));
        assert_ne!(board(&mut one, 20_000.1, key), board(&mut other, 20_001.1, key));
    }
    for (day, streak) in [(20_000.5, "1 day"), (20_001.5, "2 days"), (20_003.5, "1 day")] {
        board(&mut one, day, "5");
        one.advance(8);
        one.keys("Escape");
        one.expect(&format!("Streak: {streak}."));
    }
}

#[test]
fn a_nearly_finished_board_sets_no_record_for_a_whole_one() {
    // The menu of a whole tower, after winning a board of the same size.
    let has_best_after = |earlier: Option<&str>| {
        let mut game = opened("");
        if let Some(id) = earlier {
            game.visit(id);
            game.advance(9);
        }
        game.visit("hanoi:3");
        game.keys("o");
        game.status().contains("Your best")
    };
    assert!(!has_best_after(Some("hanoi:3:ACC")) && !has_best_after(None));
    assert!(has_best_after(Some("hanoi:3")));
}

#[test]
fn a_score_has_the_time_that_the_clock_showed() {
    let mut game = opened("hanoi:1");
    game.frame(0.98);
    game.keys("1 3");
    game.expect("0:00");
    game.keys("Escape c");
    game.expect("1 move, 0:00");
}

#[test]
fn a_daily_win_leads_back_to_the_other_four() {
    let mut game = opened("screen=today");
    game.keys("5");
    game.advance(8);
    game.wait(2.0);
    game.click("Today's five");
    game.expect("Streak: 1 day");
}
