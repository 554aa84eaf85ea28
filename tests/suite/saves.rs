use crate::support::*;
use puzzlebox::Headless;
use std::{fs, path::Path};

fn launch(home: &Path, seed: u64) -> Headless {
    let mut game = Headless::in_folder(home, seed);
    game.settle();
    game
}

fn copy_of_format_1() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(project("tests/fixtures/saves-format-1")).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), home.path().join(entry.file_name())).unwrap();
    }
    home
}

fn scores(home: &Path) -> usize {
    finish(program(home).args(["scores", "--json"]), b"").json().len()
}

#[test]
fn each_puzzle_continues_with_its_history_and_clock() {
    let home = tempfile::tempdir().unwrap();
    for key in ["1", "2", "3", "4", "5"] {
        let mut game = launch(home.path(), 1);
        game.keys(key);
        game.advance(3);
        game.keys("u p");
        game.move_to((0, 0));
        game.wait(4.5);
        let (address, screen) = (game.address().to_owned(), game.pixels());
        drop(game);
        let mut game = launch(home.path(), 2);
        game.keys(key);
        assert!(game.address() == address && game.pixels() == screen, "{address}");
        game.keys("y u u u");
        assert!(game.status().len() > 30, "back at the start, the goal is stated again");
    }
}

#[test]
fn opening_an_id_keeps_the_game_in_progress() {
    let mut game = opened("hanoi:2");
    game.keys("1 2");
    game.visit("hanoi:3");
    game.keys("1 2");
    game.visit("");
    game.click("Unfinished");
    game.click("Continue");
    game.keys("1 3 2 3");
    game.expect("Solved in 3 moves");
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let home = copy_of_format_1();
    assert_eq!(scores(home.path()), 2);
    let mut game = launch(home.path(), 1);
    assert!(game.has("Unmute"));
    for (key, ending) in [
        ("1", "24 moves, 0:07"),
        ("2", "7 moves, 0:07"),
        ("3", "9 moves, 0:07"),
        ("4", "15 moves, 0:07"),
        ("5", "5 moves, 0:07"),
    ] {
        game.visit("");
        game.keys(key);
        game.advance(100);
        game.expect(&format!("Solved in {ending}"));
    }
    game.visit("");
    game.keys("t 1");
    game.click("Saved lists");
    game.click("Open");
    game.expect("2 words");
    assert!(exported(&mut game)["picture"]["width"] == 4);
    assert!(
        fs::read_dir(home.path()).unwrap().all(|entry| !entry.unwrap().path().to_string_lossy().contains("set-aside"))
    );
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole() {
    type Spoil = fn(&str) -> String;
    let spoilers: [(Spoil, &str); 3] = [
        (|text| text[..text.len() / 2].into(), "is damaged"),
        (|_| String::new(), "is damaged"),
        (|text| text.replace("\"format\": 1", "\"format\": 2"), "newer version"),
    ];
    for name in fs::read_dir(project("tests/fixtures/saves-format-1")).unwrap().map(|entry| entry.unwrap().file_name())
    {
        for (spoil, message) in spoilers {
            let home = copy_of_format_1();
            let path = home.path().join(&name);
            let spoilt = spoil(&fs::read_to_string(&path).unwrap());
            fs::write(&path, &spoilt).unwrap();
            let mut game = launch(home.path(), 1);
            game.expect(message);
            game.keys("m 4 1 2");
            drop(game);
            assert_eq!(fs::read_to_string(format!("{}.set-aside-1", path.display())).unwrap(), spoilt);
        }
    }
}

#[test]
fn a_save_with_an_impossible_move_is_set_aside() {
    let home = tempfile::tempdir().unwrap();
    launch(home.path(), 1).keys("4 1 2");
    let path = fs::read_dir(home.path()).unwrap().next().unwrap().unwrap().path();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("A-B", "C-B")).unwrap();
    let mut game = launch(home.path(), 2);
    game.keys("4");
    game.expect("is damaged (peg C is empty). It is set aside");
}

#[test]
fn two_windows_lose_no_score() {
    let home = tempfile::tempdir().unwrap();
    let mut windows = [1, 2].map(|seed| launch(home.path(), seed));
    for round in 0..120 {
        let game = &mut windows[round % 2];
        game.set_clock(round as f64);
        game.visit("hanoi:1");
        game.keys("r 1 3");
    }
    drop(windows);
    assert_eq!(scores(home.path()), 120);
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_writes_is_reported_once_and_play_goes_on() {
    let mut game = launch(Path::new("/proc/puzzlebox"), 1);
    game.keys("4 1 2");
    while !game.status().contains("can't save") {
        game.frame(0.0);
    }
    game.wait(20.0);
    for _ in 0..14 {
        game.advance(1);
        std::thread::sleep(std::time::Duration::from_millis(5));
        assert!(!game.status().contains("can't save"));
    }
    game.expect("Solved in 15 moves");
}

#[test]
fn an_export_carries_everything_and_importing_twice_adds_nothing() {
    let home = copy_of_format_1();
    let before = exported(&mut launch(home.path(), 1));
    let mut game = opened("");
    for summary in ["Imported 2 new scores and 5 unfinished games", "Imported 0 new scores"] {
        game.drop_file("progress.json", before.to_string().as_bytes());
        game.settle();
        game.expect(summary);
    }
    game.drop_file("progress.json", b"{\"format\": 9}");
    game.settle();
    game.expect("newer version");
    assert_eq!(exported(&mut game), before);
}

#[test]
fn a_killed_runs_draft_is_cleared_away_but_not_another_windows() {
    let home = tempfile::tempdir().unwrap();
    let [old, young, other] =
        [".settings.json.a1B2c3", ".settings.json.d4E5f6", "notes.json.backup"].map(|name| home.path().join(name));
    for path in [&old, &other] {
        std::fs::File::create(path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    std::fs::write(&young, "").unwrap();
    let mut game = Headless::in_folder(home.path(), 1);
    game.visit("hanoi:2");
    game.keys("1 2");
    drop(game);
    assert!(!old.exists() && young.exists() && other.exists());
}

#[test]
fn undo_brings_back_a_game_that_a_new_board_replaced() {
    for id in PUZZLES.map(|puzzle| format!("{puzzle}@1")).into_iter().chain(["hanoi:4".into()]) {
        let mut game = opened(&id);
        game.advance(2);
        let left = (game.address().to_owned(), game.status().to_owned());
        game.keys("n");
        game.expect("Undo brings back");
        game.keys("z 2 u");
        assert_eq!((game.address().to_owned(), game.status().to_owned()), left);
        let games = exported(&mut game)["games"].clone();
        assert!(games.as_array().unwrap().len() == 1 && games[0]["at"] == 2, "{games}");
    }
}

#[test]
fn undoing_past_a_new_board_keeps_its_moves_too() {
    let mut game = opened("slide@1");
    game.advance(2);
    game.keys("n");
    game.advance(1);
    game.keys("u u");
    assert_eq!(exported(&mut game)["games"].as_array().unwrap().len(), 2);
}

#[test]
fn the_link_of_a_game_just_given_up_brings_back_its_moves() {
    let mut game = opened("slide@1");
    game.advance(2);
    let address = game.address().to_owned();
    game.keys("n");
    game.visit(&address);
    game.expect("2 moves");
}

#[test]
fn a_daily_board_reopened_before_its_first_move_still_counts() {
    let mut game = opened("screen=today");
    game.keys("5");
    let address = game.address().to_owned();
    game.visit(&address);
    game.advance(8);
    game.visit("screen=today");
    game.expect("Streak: 1 day");
}
