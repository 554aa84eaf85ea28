//! A class marked in one step, into the gradebooks; and homework that is played.

use crate::support::*;
use serde_json::{Value, json};
use std::io::Write;

const ASSIGNMENT: &str = r#"title = "Week 3"
[[task]]
id = "slide:3x3:1,2,3,4,5,6,0,7,8"
file = "slide.txt"
points = 3
require = "shortest"
[[task]]
id = "queens:4"
file = "queens.txt"
points = 2
require = "all"
[[task]]
id = "queens:6"
file = "queens.txt"
require = "count"
"#;
const QUEENS: &str = "N = 4\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n2 solutions\nN = 6\n[1, 3, 5, 0, 2, 4]\n4 solutions\n";
const COPIES: &str = "N = 4\n[1, 3, 0, 2]\n[1, 3, 0, 2]\n2 solutions\nN = 6\n5 solutions\n";
/// Each student's name, number and two files.
const CLASS: [(&str, u32, &str, &str); 4] = [
    ("ann", 11, "7 8", QUEENS),
    ("=bo", 12, "7 7 7 8", COPIES),
    ("cy", 13, "<b>gibberish here", QUEENS),
    ("李雷", 14, "Right\nRight", ""),
];

fn zipped(files: &[(String, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn class(layout: &str) -> Vec<(String, &'static str)> {
    let mut files = vec![
        ("__MACOSX/ann/._slide.txt".to_owned(), "x"),
        ("Thumbs.db".to_owned(), "x"),
    ];
    for (name, number, slide, queens) in CLASS {
        let path = |file: &str| {
            layout
                .replace("NAME", name)
                .replace("NUMBER", &number.to_string())
                .replace("FILE", file)
        };
        files.extend(
            [(path("slide"), slide), (path("queens"), queens)]
                .into_iter()
                .filter(|(_, text)| !text.is_empty()),
        );
    }
    files
}

fn mark(files: &[(String, &str)], flags: &[&str], roster: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("a.toml", ASSIGNMENT.into()),
        ("class.zip", zipped(files)),
        ("roster.csv", roster.into()),
    ] {
        std::fs::write::<_, Vec<u8>>(folder.path().join(name), bytes).unwrap();
    }
    finish(
        program(folder.path())
            .current_dir(&folder)
            .args(["mark", "a.toml", "class.zip"])
            .args(flags),
        b"",
    )
}

#[test]
fn every_layout_of_a_download_gives_the_same_marks() {
    for layout in [
        "NAME/FILE.txt",
        "week3/NAME/out/FILE.TXT",
        "NAME_LATE_NUMBER_99_FILE-1.txt",
        "NAME_NUMBER_assignsubmission_file/FILE.txt",
        "NAME_NUMBER_assignsubmission_file_FILE.txt",
    ] {
        let marked = mark(&class(layout), &["--json"], "");
        let summary = |row: &Value| {
            json!([
                row["student"],
                row["score"],
                row["needs_look"],
                row["tasks"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|task| task["points"].clone())
                    .collect::<Value>()
            ])
        };
        let rows: Value = marked.json().iter().map(summary).collect();
        assert_eq!(
            rows,
            json!([
                ["=bo", 0, false, [0, 0, 0]],
                ["ann", 6, false, [3, 2, 1]],
                ["cy", 3, true, [null, 2, 1]],
                ["李雷", 3, false, [3, 0, 0]]
            ]),
            "{layout}: {}",
            marked.out
        );
        assert!(
            marked.json()[3]["tasks"][1]["verdict"] == "missing"
                && marked.status == 1
                && marked.err.contains("need a look: cy")
        );
    }
}

#[test]
fn the_gradebooks_get_their_own_identifiers_and_no_silent_zero() {
    let csv = mark(&class("NAME/FILE.txt"), &["--csv"], "").out;
    assert!(
        csv.starts_with('\u{feff}') && csv.contains("\n'=bo,0,6,false") && csv.contains("\ncy,,6,true,,2,1,"),
        "{csv}"
    );
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (77)\nPoints Possible,,,,,6\n\"Lee, Ann\",11,s1,al,A,\n\"Young, Cy\",13,s3,cy,A,\n";
    let canvas = mark(
        &class("NAME_NUMBER_99_FILE.txt"),
        &["--format", "canvas", "--roster", "roster.csv"],
        roster,
    );
    assert_eq!(
        canvas.out.replace('\r', ""),
        format!("\u{feff}{}", roster.replace("al,A,", "al,A,6"))
    );
    assert!(canvas.err.contains("left out: =bo, 李雷"), "{}", canvas.err);
    let worksheet = "\u{feff}Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\nParticipant 14,李雷,,100.00,-,\nParticipant 13,Cy,,100.00,-,\nParticipant 15,Di,70.00,100.00,-,ok\n";
    let moodle = mark(
        &class("NAME_NUMBER_assignsubmission_file/FILE.txt"),
        &["--format", "moodle", "--roster", "roster.csv"],
        worksheet,
    )
    .out;
    for part in [
        "Participant 14,李雷,50,100.00,-,\"Task 1, 3/3",
        "Participant 13,Cy,,100.00",
        "&lt;b&gt;",
        "Participant 15,Di,70.00,100.00,-,ok",
    ] {
        assert!(moodle.contains(part), "{part} in {moodle}");
    }
    let results = &mark(&[("slide.txt".into(), "7 8")], &["--format", "gradescope"], "").json()[0];
    assert!(results["score"] == 3 && results["tests"][1]["score"] == 0 && results["tests"][1]["max_score"] == 2);
}

#[test]
fn a_misnamed_or_doubled_file_is_listed_for_a_look() {
    let files = [
        ("ann/slides.txt", "7 8"),
        ("bo/slide.txt", "7 8"),
        ("bo/old/slide.txt", "7"),
    ]
    .map(|(name, text)| (name.to_owned(), text));
    assert!(
        mark(&files, &["--json"], "")
            .json()
            .iter()
            .all(|row| row["needs_look"] == true)
    );
}

#[test]
fn a_zip_that_escapes_or_swells_is_refused() {
    let large = " ".repeat(130 << 20);
    for (files, words) in [
        (vec![("../ann/slide.txt".to_owned(), "7 8")], "outside itself"),
        (
            vec![("a/1".to_owned(), large.as_str()), ("a/2".to_owned(), &large)],
            "256 MB",
        ),
    ] {
        let refused = mark(&files, &[], "");
        assert!(refused.status == 2 && refused.err.contains(words), "{}", refused.err);
    }
}

#[test]
fn the_screen_marks_a_dropped_zip_and_replays_an_answer() {
    let mut game = opened("screen=teacher");
    game.keys("3");
    game.drop_file("week.toml", ASSIGNMENT.as_bytes());
    game.settle();
    game.drop_file("class.zip", &zipped(&class("NAME/FILE.txt")));
    game.settle();
    game.expect("4 students marked; 1 needs a look.");
    for tab in ["Tasks", "Marks"] {
        game.click(tab);
        for (width, height, density) in SCREENS {
            game.resize(width, height, density);
            game.frame(0.0);
            assert_eq!(game.clipped_text(), [""; 0], "{tab} at {width}x{height}");
        }
    }
    game.click("Save as CSV");
    assert!(game.take_handed_over()[0].contains("ann,6,6,false"));
    game.click("3");
    game.keys("End");
    game.expect("2 moves, the fewest possible");
}

#[test]
fn the_form_builds_a_file_that_mark_reads() {
    let mut game = opened("screen=teacher");
    game.keys("5");
    for label in ["Moves: previous", "Deal", "Save the assignment"] {
        game.click(label);
    }
    let text = game.take_handed_over().pop().unwrap();
    let answer = &run(&[
        "solve",
        text.split('"').find(|part| part.starts_with("slide:")).unwrap(),
        "--json",
    ])
    .json()[0];
    assert_eq!(answer["length"], 9);
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("class/ann")).unwrap();
    std::fs::write(folder.path().join("a.toml"), text).unwrap();
    std::fs::write(folder.path().join("class/ann/task1.txt"), answer["moves"].to_string()).unwrap();
    let marked = finish(
        program(folder.path())
            .current_dir(&folder)
            .args(["mark", "a.toml", "class", "--json"]),
        b"",
    );
    assert!(
        marked.json()[0]["score"] == 1 && marked.json()[0]["student"] == "ann",
        "{}",
        marked.out
    );
}

#[test]
fn homework_is_played_without_help_and_its_result_is_marked() {
    let mut teacher = opened("hanoi:2");
    teacher.keys("q");
    teacher.click("As homework");
    teacher.click("Title");
    teacher.paste("Week 12 & more");
    teacher.settle();
    teacher.click("Copy ID");
    let mut pupil = opened(&teacher.take_handed_over()[0]);
    pupil.keys("h s l");
    pupil.expect("Move every disk");
    pupil.keys("1 2 1 3 2 3");
    pupil.wait(4.0);
    pupil.click("Copy result");
    let result = pupil.take_handed_over().pop().unwrap();
    assert!(
        result.contains("title: Week 12 & more") && result.contains("help: no"),
        "{result}"
    );
    let verdict =
        |id: &str, text: &str| run_with_input(&["check", id, "-", "--json"], text).json()[0]["verdict"].clone();
    assert_eq!(
        verdict(
            "hanoi:2",
            &format!("Dear teacher,\n{}", result.replace(" A-C", "\nA-C"))
        ),
        "solved"
    );
    assert_eq!(verdict("hanoi:3", &result), "unreadable");
    assert_eq!(verdict("hanoi:2", &result[..result.len() - 9]), "unreadable");
}
