use crate::support::*;
use puzzlebox::Headless;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

#[test]
fn each_puzzle_continues_with_its_history_and_clock() {
    let home = tempfile::tempdir().unwrap();
    let mut game = launch(home.path(), 1);
    game.keys("e");
    game.click("Plain backdrop");
    drop(game);
    for key in ["1", "2", "3", "4", "5"] {
        let mut game = launch(home.path(), 1);
        game.keys(key);
        game.advance(3);
        game.keys("u p");
        game.move_to((0, 0));
        game.wait(4.5);
        let address = game.address().to_owned();
        let screen = game.pixels();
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
fn a_folder_of_each_format_opens_whole() {
    for format in [1, 2] {
        opens_whole(&copy_of_saves(format));
    }
}

fn opens_whole(home: &tempfile::TempDir) {
    let stars: Vec<_> = scores(home.path())
        .iter()
        .map(|score| format!("{} {}", score["size"], score["stars"]))
        .collect();
    assert_eq!(stars, ["\"2 disks\" 3", "\"4x4\" 3"]);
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
    let export = exported(&mut game);
    assert_eq!(export["picture"]["width"], 4);
    assert_eq!(
        export["settings"]["pieces"],
        serde_json::json!({"hanoi": "pancakes", "slide": "picture"})
    );
    drop(game);
    let again = exported(&mut launch(home.path(), 2));
    assert_eq!(
        [attempts(&again, "playing").len(), attempts(&again, "won").len()],
        [0, 7]
    );
    assert!(
        fs::read_dir(home.path())
            .unwrap()
            .all(|entry| !entry.unwrap().path().to_string_lossy().contains("set-aside"))
    );
}

fn contents(home: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_a_newer_one_is_left_alone() {
    type Spoil = fn(&str) -> String;
    let newer: Spoil = |text| text.replacen("\"format\":", "\"format\": 99, \"was\":", 1);
    let spoilers: [(Spoil, &str, &str); 3] = [
        (|text| text[..text.len() / 2].into(), "is damaged", ".set-aside-1"),
        (|_| String::new(), "is damaged", ".set-aside-1"),
        (newer, "newer version", ""),
    ];
    for format in [1, 2] {
        for (original, bytes) in contents(copy_of_saves(format).path()) {
            for (spoil, message, ending) in spoilers {
                let home = copy_of_saves(format);
                let path = home.path().join(original.file_name().unwrap());
                let spoilt = spoil(str::from_utf8(&bytes).unwrap());
                fs::write(&path, &spoilt).unwrap();

                let before = contents(home.path());
                let listed = finish(program(home.path()).arg("scores"), b"");
                assert!(listed.err.contains(message), "{path:?}: {}", listed.err);
                assert!(
                    contents(home.path()) == before,
                    "a command that only reads has changed {path:?}"
                );

                let mut game = launch(home.path(), 1);
                game.expect(message);
                game.keys("m 4 1 2 h");
                drop(game);
                assert_eq!(
                    fs::read_to_string(format!("{}{ending}", path.display())).unwrap(),
                    spoilt
                );
            }
        }
    }
}

#[test]
fn format_1_is_left_as_it_is_and_what_it_writes_later_is_taken_in() {
    let home = copy_of_saves(1);
    let before = contents(home.path());
    launch(home.path(), 1).keys("4 u u 1 3");
    assert!(before.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
    assert_eq!(attempts(&exported(&mut launch(home.path(), 2)), "playing").len(), 5);

    let path = home.path().join("game-dec0ac255c93286a.json");
    let further = fs::read_to_string(&path)
        .unwrap()
        .replace("\"at\": 2", "\"at\": 3")
        .replace("43499", "99999");
    fs::write(path, further).unwrap();
    let mut game = launch(home.path(), 3);
    game.keys("5");
    game.expect("Queens: 3 of 5");
    assert_eq!(attempts(&exported(&mut game), "playing").len(), 5);
}

#[test]
fn an_export_of_format_1_is_imported_and_its_restarted_win_is_not_redone() {
    let game = |history: &str| {
        serde_json::json!({
            "id": "hanoi:1:A", "puzzle": "hanoi", "label": "1 disk", "recipe": "hanoi:1", "history": history,
            "at": 0, "seconds": 0.0, "assisted": false, "daily": null, "saved": 5,
        })
    };
    let export = serde_json::json!({"format": 1, "settings": {}, "games": [game("A-C")], "scores": [], "lists": []});
    let mut game = opened("");
    game.drop_file("progress.json", export.to_string().as_bytes());
    game.settle();
    game.expect("Imported 0 new scores, 1 unfinished game and 0 word lists");
    game.keys("4 y");
    game.expect("Move every disk");
}

#[test]
fn a_later_but_shorter_game_of_format_1_does_not_replace_ours() {
    let home = copy_of_saves(1);
    let text = fs::read_to_string(home.path().join("game-251d1c892d93b610.json")).unwrap();
    let shorter = text
        .replace("A-B A-C B-C", "A-B")
        .replace("\"at\": 2", "\"at\": 1")
        .replace("35999", "99999");
    let export = format!(r#"{{"format": 1, "settings": {{}}, "games": [{shorter}], "scores": [], "lists": []}}"#);
    let mut game = launch(home.path(), 1);
    game.drop_file("progress.json", export.as_bytes());
    game.settle();
    game.expect("0 unfinished games");
    game.keys("Escape 4");
    game.expect("2 moves");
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
    assert_eq!(scores(home.path()).len(), 120);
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
    let home = copy_of_saves(1);
    let before = exported(&mut launch(home.path(), 1));
    let mut game = opened("");
    for summary in [
        "2 new scores, 5 unfinished games and 1 word list",
        "0 new scores, 0 unfinished games and 0 word lists",
    ] {
        game.drop_file("progress.json", before.to_string().as_bytes());
        game.settle();
        game.expect(summary);
        if game.has("Keep mine") {
            game.click("Use the file's");
        }
    }
    game.drop_file("progress.json", b"{\"format\": 9}");
    game.settle();
    game.expect("newer version");
    let after = exported(&mut game);
    for key in ["settings", "attempts", "help", "picture"] {
        assert_eq!(after[key], before[key]);
    }
    assert_eq!(after["lists"][0]["text"], before["lists"][0]["text"]);
}

#[test]
fn a_killed_runs_draft_is_cleared_away_but_not_another_windows() {
    let home = tempfile::tempdir().unwrap();
    let [old, young, other] =
        [".settings.json.a1B2c3", ".settings.json.d4E5f6", "notes.json.backup"].map(|name| home.path().join(name));
    for path in [&old, &other] {
        std::fs::File::create(path)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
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
    for id in puzzles()
        .iter()
        .map(|puzzle| format!("{}@1", puzzle.key))
        .chain(["hanoi:4".into()])
    {
        let mut game = opened(&id);
        game.advance(2);
        let left = (game.address().to_owned(), game.status().to_owned());
        game.keys("n");
        game.expect("Undo brings back");
        game.keys("z 2 u");
        assert_eq!((game.address().to_owned(), game.status().to_owned()), left);
        let export = exported(&mut game);
        let games = attempts(&export, "playing");
        assert!(games.len() == 1 && games[0]["at"] == 2, "{games:?}");
    }
}

#[test]
fn undoing_past_a_new_board_keeps_its_moves_too() {
    let mut game = opened("slide@1");
    game.advance(2);
    game.keys("n");
    game.advance(1);
    game.keys("u u");
    assert_eq!(attempts(&exported(&mut game), "playing").len(), 2);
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

#[test]
fn a_list_being_typed_comes_back_and_closing_asks_about_marks() {
    let home = tempfile::tempdir().unwrap();
    let mut game = launch(home.path(), 1);
    game.keys("t 1 c a t Enter d o g");
    std::mem::forget(game);
    let mut game = launch(home.path(), 2);
    game.keys("t 1");
    game.expect("2 words");
    assert!(game.may_close());

    game.keys("Escape 3");
    game.drop_file("ann.txt", b"A -> C");
    game.keys("Escape");
    assert!(!game.may_close());
    game.settle();
    game.expect("The marks are not saved");
    game.keys("3");
    game.click("Save as CSV");
    assert!(game.may_close());
}
