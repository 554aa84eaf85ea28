//! Mutated input for every parser. `FUZZ_ROUNDS` and `FUZZ_SEED` set a longer run.

use crate::support::*;
use puzzlebox::{Headless, hanoi, link, queens, slide, words};
use std::{fmt::Display, str::FromStr};

const SPLINTERS: [&str; 36] = [
    "0",
    "1",
    "9",
    "-1",
    "255",
    "256",
    "65536",
    "4294967296",
    "18446744073709551616",
    "1e309",
    ":",
    ",",
    "/",
    "@",
    "=",
    "-",
    "+",
    "~",
    "%",
    "%0A",
    "_",
    ".",
    " ",
    "\n",
    "\r",
    "\t",
    "\"",
    "[",
    ")",
    "#",
    "é",
    "\u{301}",
    "猫",
    "ß",
    "İ",
    "\u{feff}",
];

fn mutated(seeds: &[&str], dice: &mut Dice) -> String {
    let mut letters: Vec<char> = dice.pick(seeds).chars().collect();
    for _ in 0..=dice.below(3) {
        let start = dice.below(letters.len() + 1);
        let end = letters.len().min(start + dice.pick(&[0, 0, 1, 1, 2, 9]));
        let patch: Vec<char> = match dice.below(4) {
            0 => Vec::new(),
            1 => dice
                .pick(seeds)
                .chars()
                .skip(dice.below(30))
                .take(dice.below(12))
                .collect(),
            _ => dice.pick(&SPLINTERS).chars().collect(),
        };
        letters.splice(start..end, patch);
    }
    letters.into_iter().collect()
}

fn each_mutation(seeds: &[&str], mut check: impl FnMut(&str)) {
    let mut dice = Dice::new(setting("FUZZ_SEED", 1));
    for _ in 0..setting("FUZZ_ROUNDS", 1500) {
        let text = mutated(seeds, &mut dice);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&text)));
        assert!(outcome.is_ok(), "on {text:?}");
    }
}

fn round_trips<Board: FromStr<Err = String> + Display>(seeds: &[&str]) {
    each_mutation(seeds, |text| {
        match text.parse::<Board>().map(|board| board.to_string()) {
            Ok(id) => assert_eq!(id.parse::<Board>().map(|board| board.to_string()), Ok(id)),
            Err(problem) => assert!(problem.len() > 10 && !problem.contains(char::is_control), "{problem:?}"),
        }
    });
}

#[test]
fn an_id_is_refused_with_a_reason_or_survives_printing() {
    round_trips::<slide::Board>(&["slide:3x2,goal=first:1,2,3,4,0,5", "slide:4x4@monday"]);
    round_trips::<link::Board>(&["link:4x2,time=9,gravity=down:AB.A/..B.", "link:4x4,kinds=3@1"]);
    round_trips::<hanoi::Board>(&["hanoi:3,pegs=4,to=B:ABD", "hanoi:8@42"]);
    round_trips::<queens::Board>(&["queens:4:1,-,-,2", "queens:6@1"]);
    round_trips::<words::Board>(&[
        "words:4x2,show=clues,message=hi:CATX/XDÖG:CAT~A_pet,DÖG",
        "words:own=ice_cream~cold+o'clock+né@1",
        "words:dirs=8,list=food@1",
    ]);
}

#[test]
fn a_link_opens_or_is_refused() {
    let mut game = Headless::new(1);
    each_mutation(
        &[
            "lesson=astar&step=3&h=conflict&id=3x2:1,2,3,4,0,5",
            "http://a.b/#words:3x1:CAT:CAT",
            "lesson=word-placing&step=9&id=words:2x1:AB:A,AB",
            "lesson=link-path&step=5&id=link:2x1:A.",
        ],
        |text| {
            game.open(text);
            game.frame(0.0);
            game.frame(0.0);
            assert!(!game.status().is_empty());
        },
    );
}

#[test]
fn a_save_opens_or_is_refused() {
    let export = exported(&mut launch(copy_of_saves(1).path(), 1));
    let mut dice = Dice::new(setting("FUZZ_SEED", 1));
    let attempts = (0..7).map(|index| format!("/attempts/{index}"));
    let records: Vec<String> = attempts
        .chain(["/settings", "/picture", "/lists/0"].map(String::from))
        .collect();
    let mut imported = 0;
    for _ in 0..setting("FUZZ_ROUNDS", 1500) / 5 {
        let mut spoilt = export.clone();
        let record = spoilt
            .pointer_mut(dice.pick(&records).as_str())
            .unwrap()
            .as_object_mut()
            .unwrap();
        let field = dice.below(record.len());
        let value = record.values_mut().nth(field).unwrap();
        let text = mutated(&[&value.to_string()], &mut dice);
        *value = serde_json::from_str(&text).unwrap_or(text.into());
        let mut game = Headless::new(1);
        game.drop_file("progress.json", spoilt.to_string().as_bytes());
        game.frame(0.0);
        assert!(
            game.status().contains("Imported") || game.status().contains("Nothing was changed"),
            "{spoilt}"
        );
        imported += usize::from(game.status().contains("Imported"));
        for keys in ["Escape", "1 u y", "2 u y", "3 u y", "4 u y n", "5 u y", "c", "d", "g"] {
            keys.split(' ').for_each(|key| game.key(key));
            game.frame(0.5);
            game.open("");
        }
    }
    assert!(imported > 20, "too few spoilt files were let in to try the screens");
}

#[test]
fn a_word_list_is_previewed_or_refused() {
    let mut game = opened("");
    game.keys("t 1");
    let seeds = [
        "# Week\n1. cat\n2) **dog** - a pet\n- [ ] hen",
        "Word;Clue\n\"a;b\";\"x\"\"y\"\nlava;rock",
        "#separator:tab\n#tags column:2\n<b>chat</b>\tx",
        "red, sky blue and green.",
        "熊猫、老虎",
    ];
    let earlier: String = (b'a'..=b'z').map(|letter| format!("zz{}\n", letter as char)).collect();
    let mut previewed = 0;
    each_mutation(&seeds, |text| {
        game.drop_file("earlier.txt", earlier.as_bytes());
        game.frame(0.1);
        game.expect("26 words");
        game.drop_file("list.txt", text.as_bytes());
        game.frame(0.1);
        let is_refused = ["Can't use list.txt", "no words in list.txt"]
            .iter()
            .any(|text| game.status().contains(text));
        assert!(
            is_refused || !game.status().starts_with("26 words"),
            "the file was passed over in silence"
        );
        previewed += u64::from(!is_refused && game.status().starts_with(|first| ('1'..='9').contains(&first)));
    });
    assert!(
        previewed > setting("FUZZ_ROUNDS", 1500) / 2,
        "only {previewed} gave any word"
    );
}

#[test]
fn every_file_of_boards_or_of_output_gets_an_answer() {
    let outputs = [
        "Move disk 1 from A to B\nA -> C\n[[2, 3]]\n把1号盘从B移到C\nsrc => dst",
        "Up, left\nStep 1: slide 2 up\n1 0\n3 2\n\n1 2\n3 _\nRDLU",
        ". Q . .\n. . . Q\nQ . . .\n. . Q .\n[1, 3, 0, 2]\n(0,1) (1,3)\nb4 d3 a2 c1",
        "2\n1 2\n0 3\n",
        "1 2 3\n4 x 5\n",
    ];
    let folder = tempfile::tempdir().unwrap();
    let mut count = 0;
    each_mutation(&outputs, |text| {
        count += 1;
        std::fs::write(folder.path().join(count.to_string()), text).unwrap();
    });
    for id in ["hanoi:2", "slide:2x2:1,0,3,2", "queens:4", "queens:1"] {
        assert_eq!(
            run(&["check", id, folder.path().to_str().unwrap(), "--json"])
                .json()
                .len(),
            count
        );
    }
    for names in (1..=count)
        .map(|name| name.to_string())
        .collect::<Vec<_>>()
        .chunks(1500)
    {
        let solved = finish(
            program(folder.path())
                .current_dir(&folder)
                .args(["solve", "--json", "--quick"])
                .args(names),
            b"",
        );
        // A file that is not named as refused must have been solved.
        let complaints: Vec<&str> = solved
            .err
            .lines()
            .filter_map(|line| line.strip_prefix("puzzlebox: ")?.split([',', ':', ' ']).next())
            .collect();
        let unrefused = names.iter().filter(|name| !complaints.contains(&name.as_str())).count();
        assert!(
            solved.json().len() >= unrefused && solved.json().len() > names.len() / 100,
            "{unrefused}: {}",
            solved.err
        );
    }
}
