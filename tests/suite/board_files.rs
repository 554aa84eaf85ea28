//! Files of boards, as courses hand them out and people type them.

use crate::support::{reference, run, run_with_input};

const BOARD: &str = "slide:3x3:0,1,3,4,2,5,7,8,6";
const NEARLY_SOLVED: &str = "slide:3x3:1,2,3,4,5,6,7,0,8";

fn ids(file: impl AsRef<[u8]>) -> Vec<String> {
    let solved = run_with_input(&["solve", "-", "--quick", "--json"], file);
    assert_eq!(solved.err, "");
    solved.json().iter().map(|answer| answer["id"].as_str().unwrap().to_owned()).collect()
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
    ];
    for file in files {
        assert_eq!(ids(file), [BOARD], "{file}");
    }
    assert_eq!(
        ids("\u{feff}3\r\n0 1 3\r\n4 2 5\r\n7 8 6".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        [BOARD]
    );
}

#[test]
fn the_rows_give_the_shape() {
    assert_eq!(ids("1 2 3\n4 0 5"), ["slide:3x2:1,2,3,4,0,5"]);
    assert_eq!(ids("2 3\n1 2 3\n4 0 5"), ["slide:3x2:1,2,3,4,0,5"]);
    assert_eq!(ids("1 2\n3 4\n0 5"), ["slide:2x3:1,2,3,4,0,5"]);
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
    assert_eq!(run_with_input(&["check", file.to_str().unwrap(), "-", "--json"], "RDRD").json()[0]["best"], 4);
}

#[test]
fn the_reference_boards_are_each_one_board() {
    for entry in reference("course-boards").into_iter().flat_map(|folder| folder.read_dir().unwrap()) {
        let path = entry.unwrap().path().display().to_string();
        let answers = run(&["solve", &path, "--quick", "--json"]).json();
        assert_eq!(answers.len(), 1, "{path}");
        assert_eq!(answers[0]["solvable"], !path.contains("unsolvable"), "{path}");
    }
}
