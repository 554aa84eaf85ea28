//! Files of boards, as courses hand them out and people type them.

use crate::support::{Dice, reference, run, run_with_input};

const BOARD: &str = "slide:3x3:0,1,3,4,2,5,7,8,6";
const NEARLY_SOLVED: &str = "slide:3x3:1,2,3,4,5,6,7,0,8";

fn ids(file: impl AsRef<[u8]>) -> Vec<String> {
    let solved = run_with_input(&["solve", "-", "--quick", "--json"], file);
    assert_eq!(solved.err, "");
    solved
        .json()
        .iter()
        .map(|answer| answer["id"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn one_board_is_read_however_it_is_written() {
    let files = [
        "3\n 0  1  3\n 4  2  5\n 7  8  6\n",
        "\u{feff}3\r\n\r\n0\t1\t3\r\n4\t2\t5\r\n7\t8\t6",
        "3\n0 1 3 4 2 5 7 8 6",
        "3 3\n0 1 3\n4 2 5\n7 8 6",
        "3\n0 1 3\n4 2 5\n7 8 6\n\n1 2 3\n4 5 6\n7 8 0",
        "# Lab 2: easy\n3  # the side\n0 1 3\n4 2 5\n7 8 6",
        "Start state:\n_ 1 3\n4 2 5\n7 8 6\nGoal state:\n1 2 3\n4 5 6\n7 8 _",
        ". 1 3\r4 2 5\r7 8 6",
        "x,1,3\n4,2,5\n7,8,6",
        "\"0\";\"1\";\"3\"\n4;2;5\n7;8;6\n;;",
        "9 1 3\n4 2 5\n7 8 6",
        "0 1 3\n\n4 2 5\n\n7 8 6",
        "013\n425\n786",
        "013425786",
        "[[0, 1, 3], [4, 2, 5], [7, 8, 6]]",
        "+---+---+---+\n| * | 1 | 3 |\n+---+---+---+\n| 4 | 2 | 5 |\n| 7 | 8 | 6 |\n+---+---+---+",
        "3x3:0,1,3,4,2,5,7,8,6\n",
        "0 1 3/4 2 5/7 8 6",
        "Final exam\nPuzzle 2\n0 1 3 // top\n4 2 5\n7 8 6",
        "Start: 0 1 3 4 2 5 7 8 6\nGoal: 1 2 3 4 5 6 7 8 0",
    ];
    for file in files {
        assert_eq!(ids(file), [BOARD], "{file}");
    }
    assert_eq!(
        ids("\u{feff}3\r\n0 1 3\r\n4 2 5\r\n7 8 6"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()),
        [BOARD]
    );
}

#[test]
fn the_rows_give_the_shape() {
    assert_eq!(ids("1 2 3\n4 0 5"), ["slide:3x2:1,2,3,4,0,5"]);
    assert_eq!(ids("2 3\n1 2 3\n4 0 5"), ["slide:3x2:1,2,3,4,0,5"]);
    assert_eq!(ids("1 2\n3 4\n0 5"), ["slide:2x3:1,2,3,4,0,5"]);
    assert_eq!(
        ids("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15"),
        ["slide:4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15"]
    );
    // The first row alone would be a small board.
    assert_eq!(ids("1 2 3 0\n5 6 7 4"), ["slide:4x2:1,2,3,0,5,6,7,4"]);
}

#[test]
fn several_boards_are_all_read_in_order() {
    let files = [
        format!("# week 1\n{BOARD}\n\n  {}  \r\n", NEARLY_SOLVED.to_uppercase()),
        format!("0 1 3 4 2 5 7 8 6\n{NEARLY_SOLVED}"),
        "0 1 3 4 2 5 7 8 6\n1 2 3 4 5 6 7 0 8".into(),
        "013425786\n123456708".into(),
        "0 1 3\n4 2 5\n7 8 6\n1 2 3\n4 5 6\n7 0 8".into(),
        "3\n0 1 3\n4 2 5\n7 8 6\n3\n1 2 3\n4 5 6\n7 0 8".into(),
        "3\n0 1 3\n4 2 5\n7 8 6\n1 2 3\n4 5 6\n7 0 8".into(),
        "Board 1:\n0 1 3\n4 2 5\n7 8 6\nBoard 2: 1 2 3/4 5 6/7 0 8".into(),
        "3x3:0,1,3,4,2,5,7,8,6\n3x3:1,2,3,4,5,6,7,0,8".into(),
        "0 1 3\n4 2 5\n7 8 6\n\n1 2 3\n4 5 6\n7 0 8".into(),
        "3\n0 1 3\n4 2 5\n7 8 6\n\n3\n1 2 3\n4 5 6\n7 0 8".into(),
    ];
    for file in files {
        assert_eq!(ids(&file), [BOARD, NEARLY_SOLVED], "{file}");
    }
}

#[test]
fn a_bad_board_is_refused_with_its_fault() {
    let files = [
        ("3\n0 1 3\n4 2 5\n7 8", "needs 9 numbers"),
        ("3\n0 1 3\n4 2 5\n7 8 6 9", "this has 10"),
        ("  1 3\n4 2 5\n7 8 6", "0 for the gap"),
        ("0 1 3\n4 2 5\n7 8 8", "8 is repeated and 6 is missing"),
        ("1 2 3\n4 0 5\n7 B8 6", "not \"B8\""),
        ("0 1 3\n4 2 5\n7 8 6\n5", "line 4 are left over"),
        ("3\n0 1 3\n4 2 5\n7 8 6\n\n1 2 3", "line 6 are left over"),
        ("0 1 3\n4 2 5\n7 8 6\nthen 1 2 3 and 4 5 6 too", "line 4"),
        ("1 2 3\n4 5 6\n7 0 8 / the last row", "line 3"),
        ("# nothing yet\n", "is empty"),
        ("%PDF-1.4", "a PDF"),
    ];
    for (file, fault) in files {
        let refused = run_with_input(&["solve", "-"], file);
        assert!(
            refused.status == 2 && refused.out.is_empty() && refused.err.contains(fault),
            "{file}: {}",
            refused.err
        );
    }
    let mixed = run_with_input(&["solve", "-", "--json"], format!("{BOARD}\nslid:3x3\nhanoi:2"));
    assert_eq!((mixed.status, mixed.json().len()), (2, 2));
    assert!(mixed.err.contains("line 2"), "{}", mixed.err);
}

#[test]
fn a_course_file_can_be_the_task_for_marking() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle04.txt");
    std::fs::write(&file, "3\n0 1 3\n4 2 5\n7 8 6\n").unwrap();
    assert_eq!(
        run_with_input(&["check", file.to_str().unwrap(), "-", "--json"], "RDRD").json()[0]["best"],
        4
    );
}

#[test]
fn a_stated_goal_is_used_by_solve_and_check() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("task.txt").display().to_string();
    for file in [
        "Start:\n1 0 2\n3 4 5\n6 7 8\nGoal:\n0 1 2\n3 4 5\n6 7 8",
        "Goal state\n_ 1 2\n3 4 5\n6 7 8\n\nInitial state\n1 _ 2\n3 4 5\n6 7 8",
        "start = [1, 0, 2, 3, 4, 5, 6, 7, 8]\ngoal = [0, 1, 2, 3, 4, 5, 6, 7, 8]",
        "1 0 2/3 4 5/6 7 8\nExpected: 0 1 2/3 4 5/6 7 8",
        "102345678\nThe target is 012345678",
        "3\n1 0 2\n3 4 5\n6 7 8\n\n0 1 2\n3 4 5\n6 7 8",
    ] {
        assert_eq!(ids(file), ["slide:3x3,goal=first:1,0,2,3,4,5,6,7,8"], "{file}");
        std::fs::write(&path, file).unwrap();
        assert_eq!(
            run_with_input(&["check", &path, "-", "--json"], "Left").json()[0]["verdict"],
            "solved",
            "{file}"
        );
    }
    assert_eq!(
        ids("Start:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5"),
        ["slide:3x3,goal=spiral:2,8,3,1,6,4,7,0,5"]
    );
    for file in [
        "Start:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 6",
        "Start: 2 8 3 1 6 4 7 0 5\nGoal: 1 2 3 0",
        "Start: 2 8 3 1 6 4 7 0 5\nGoal: a spiral",
        "Goal:\n1 2 3\n4 5 6\n7 8 0",
    ] {
        std::fs::write(&path, file).unwrap();
        for refused in [run(&["solve", &path]), run_with_input(&["check", &path, "-"], "Left")] {
            assert!(refused.status == 2 && refused.out.is_empty(), "{file}");
            assert!(refused.err.contains("the goal on line"), "{file}: {}", refused.err);
        }
    }
}

#[test]
fn random_boards_come_back_in_any_layout() {
    let mut dice = Dice::new(12);
    for _ in 0..40 {
        let width = 3 + dice.below(2);
        let height = 2 + dice.below(3);
        let between_rows = *dice.pick(&["\n", "/", " / "]);
        let between_boards = *dice.pick(&["\n", "\n\n", "\nNext:\n", "\n-----\n"]);
        let mut written = Vec::new();
        let mut expected = Vec::new();
        for _ in 0..=dice.below(3) {
            let mut tiles: Vec<String> = Vec::new();
            for tile in 0..width * height {
                tiles.insert(dice.below(tile + 1), tile.to_string());
            }
            expected.push(format!("slide:{width}x{height}:{}", tiles.join(",")));
            written.push(
                tiles
                    .chunks(width)
                    .map(|row| row.join(" "))
                    .collect::<Vec<_>>()
                    .join(between_rows),
            );
        }
        let file = written.join(between_boards);
        assert_eq!(ids(&file), expected, "{file}");
    }
}

#[test]
fn a_long_file_without_boards_gets_a_short_refusal() {
    for line in ["not a board\n", "7\n", "RL", "1 ", "Goal:\n", "1 1 1\n\n"] {
        let refused = run_with_input(&["solve", "-"], line.repeat(400_000));
        assert!(
            refused.status == 2 && refused.out.is_empty() && refused.err.len() < 5000,
            "{line}"
        );
    }
}

#[test]
fn a_courses_files_are_each_one_board() {
    let folder = tempfile::tempdir().unwrap();
    let with_notes = "2\n 2 1\n 0 3\n\n\n 2 1\n 3 0\n\n 1 2\n 3 0";
    for (name, text) in [
        (
            "padded.txt",
            "4\n  1  2  3  4 \n  5  6  0  8 \n  9 10  7 11 \n 13 14 15 12 \n\n\n",
        ),
        ("unsolvable.txt", "3\n 2 1 3\n 4 5 6\n 7 8 0\n"),
        ("unsolvable-with-notes.txt", with_notes),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    assert!(
        run_with_input(&["solve", "-"], with_notes)
            .err
            .contains("from line 6 on")
    );
    for folder in [folder.path().to_owned()].into_iter().chain(reference("course-boards")) {
        let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        assert!(paths.len() >= 3);
        for path in paths.iter().map(|path| path.display().to_string()) {
            let answers = run(&["solve", &path, "--quick", "--json"]).json();
            assert_eq!(answers.len(), 1, "{path}");
            assert_eq!(answers[0]["solvable"], !path.contains("unsolvable"), "{path}");
        }
    }
}
