//! What the shell promises for each row of the catalogue.

use crate::support::*;
use puzzlebox::Headless;

fn small_boards() -> impl Iterator<Item = &'static str> {
    puzzles().into_iter().map(|puzzle| puzzle.samples.small)
}

#[test]
fn each_is_won_by_pointer_on_every_screen() {
    for (width, height, density) in SCREENS {
        for (number, puzzle) in puzzles().iter().enumerate() {
            let mut game = Headless::new(number as u64);
            game.resize(width, height, density);
            game.settle();
            game.click(&puzzle.title);
            game.click("Free play");
            assert!(game.address().starts_with(puzzle.key));
            game.advance(100);
            game.expect("Solved in");
            game.frame(1.5);
            game.frame(1.5);
            assert_eq!(game.clipped_text(), [""; 0]);
            game.click("Play again");
            assert!(!game.status().starts_with("Solved"));
        }
    }
}

#[test]
fn each_is_won_by_keys_alone() {
    for (id, keys) in puzzles().iter().map(|puzzle| puzzle.samples.won_by_keys) {
        let mut game = opened(id);
        game.keys(keys);
        game.expect("Solved in");
    }
}

#[test]
fn dealt_boards_are_unsolved_solvable_and_keep_their_ids() {
    let recipes = puzzles().into_iter().flat_map(|puzzle| puzzle.samples.recipes);
    let ids: String = recipes
        .flat_map(|recipe| (0..12).map(move |seed| format!("{recipe}@{seed}\n")))
        .collect();
    let answers = run_with_input(&["solve", "-", "--json"], &ids).json();
    assert_eq!(answers.len(), ids.lines().count());
    assert!(answers.iter().all(|answer| answer["length"].as_u64().unwrap() > 0));
    let explicit: String = answers
        .iter()
        .map(|answer| format!("{}\n", answer["id"].as_str().unwrap()))
        .collect();
    let again = run_with_input(&["solve", "-", "--json"], explicit).json();
    assert!(again.len() == answers.len() && answers.len() >= 12 * puzzles().len());
    for (again, answer) in again.iter().zip(&answers) {
        assert_eq!((&again["id"], &again["length"]), (&answer["id"], &answer["length"]));
    }
}

#[test]
fn a_seed_always_deals_the_same_board() {
    for (seeded, explicit) in include_str!("../fixtures/dealt.tsv")
        .lines()
        .map(|line| line.split_once('\t').unwrap())
    {
        assert_eq!(run(&["new", seeded, "--json"]).json()[0]["id"], explicit);
    }
}

#[test]
fn undo_and_redo_restore_the_very_picture() {
    for id in small_boards() {
        let mut game = opened_still(id);
        // Sends the ghost hand away.
        game.tap((1, 300));
        // The board's side of the screen, with the pointer away and everything at rest.
        let board = |game: &mut Headless| {
            game.move_to((0, 0));
            game.frame(2.0);
            game.pixels()
                .chunks(4 * 1280)
                .skip(130)
                .take(510)
                .flat_map(|row| row[..4 * 900].to_vec())
                .collect::<Vec<u8>>()
        };
        let start = board(&mut game);
        game.advance(1);
        let moved = board(&mut game);
        assert!(moved != start, "{id}");
        game.keys("u");
        assert!(board(&mut game) == start, "{id}");
        game.keys("Control+y");
        assert!(board(&mut game) == moved, "{id}");
        game.keys("p");
        assert!(board(&mut game) != moved, "{id} has a second piece set");
        for _ in 0..10 {
            if board(&mut game) != moved {
                game.keys("p");
            }
        }
        game.keys("b");
        let hidden = board(&mut game);
        game.keys("b r b");
        assert!(board(&mut game) == hidden, "pause hides {id}");
        game.keys("b");
        assert!(board(&mut game) == start, "{id}");
    }
}

#[test]
fn hints_lead_to_the_goal_and_mark_the_game_as_assisted() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Headless::in_folder(home.path(), 1);
    for id in small_boards().chain(["slide:6x3@1", "hanoi:12,pegs=4@1"]) {
        game.visit(id);
        for _ in 0..2000 {
            game.key("h");
            game.frame(0.0);
            if game.status().starts_with("Solved") {
                break;
            }
        }
        game.expect("Solved in");
    }
    drop(game);
    let scores = finish(program(home.path()).args(["scores", "--json"]), b"").json();
    assert!(scores.len() == puzzles().len() + 2 && scores.iter().all(|score| score["assisted"] == true));
}

#[test]
fn solve_can_be_paused_taken_over_and_sped_up() {
    for id in small_boards() {
        let mut game = opened(id);
        game.click("Solve");
        game.click("Stop");
        game.wait(5.0);
        game.keys("s");
        game.expect("Solving");
        game.keys("ArrowLeft");
        assert!(!game.has("Stop"), "{id}");
        game.keys("s + + +");
        game.wait(1.0);
        game.expect("Solved in");
    }
}

#[test]
fn every_level_and_the_largest_boards_draw_on_every_screen() {
    let check = |game: &mut Headless| {
        for (width, height, density) in SCREENS {
            game.resize(width, height, density);
            game.frame(0.0);
            assert_eq!(game.clipped_text(), [""; 0], "{} at {width}x{height}", game.address());
        }
    };
    for puzzle in puzzles() {
        let mut game = opened(puzzle.samples.largest);
        for keys in ["h", "?", "Escape z", "1 h", "z 2 h", "z 3 h", "z 4 h", "z 5 h"] {
            game.keys(keys);
            assert!(
                game.address().starts_with(puzzle.key) && !game.status().contains("can't"),
                "{}",
                game.status()
            );
            check(&mut game);
        }
    }
}

#[test]
fn the_speaker_is_in_the_corner_and_silences_everything() {
    let mut game = opened("hanoi:3");
    let place = |label: &str| game.controls().into_iter().find(|(name, _)| name == label).unwrap().1;
    assert!(matches!(
        (place("Mute"), place("Next piece set")),
        ((1200.., 660..), (..80, 660..))
    ));
    for (button, sounds) in [("Mute", 0), ("Unmute", 1)] {
        game.click(button);
        game.key("1");
        game.frame(0.0);
        assert_eq!(game.sounds(), sounds);
    }
}

#[test]
fn nothing_is_redrawn_while_the_player_thinks() {
    for id in small_boards().chain([""]) {
        let mut game = opened(id);
        game.wait(9.05);
        // Only the clock's next second is due.
        assert!(
            game.wake().is_none_or(|seconds| seconds > 0.8),
            "{id}: {:?}",
            game.wake()
        );
    }
}

#[test]
fn the_status_names_tiles_as_the_piece_set_shows_them() {
    let mut game = opened("slide:2x2:1,2,0,3");
    game.keys("p");
    game.expect("A above, C right");
    game.visit("link:2x2:AA/BB");
    game.keys("ArrowUp ArrowUp ArrowLeft");
    for name in ["cat (A)", "banana (A)", "(A)", "heart (A)", "column 1: A"] {
        game.expect(name);
        game.keys("p");
    }
}
