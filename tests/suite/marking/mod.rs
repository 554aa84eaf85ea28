//! `check`: solutions printed in many styles, right and spoiled, and the forms of its report.

mod forms;
mod hanoi;
mod queens;
mod slide;
mod wrapped;

use crate::support::{Dice, finish, program, project, reference, reference_rows, run, run_with_input};
use serde_json::{Value, json};
use std::fs;

const SLIDE: &str = "slide:3x3:4,1,3,7,2,6,0,5,8";

/// What a program printed, and the fields that its mark must hold.
type Case = (String, Value);

fn solved(moves: usize) -> Value {
    json!({"verdict": "solved", "moves": moves})
}

fn unfinished(moves: usize) -> Value {
    json!({"verdict": "unfinished", "moves": moves})
}

fn illegal(step: usize, line: usize) -> Value {
    json!({"verdict": "illegal", "move": step, "line": line})
}

fn unreadable(line: usize) -> Value {
    json!({"verdict": "unreadable", "line": line})
}

fn verdict(name: &str) -> Value {
    json!({"verdict": name})
}

fn solutions(count: usize) -> Value {
    json!({"verdict": "solved", "solutions": count})
}

fn holds(mark: &Value, fields: &Value) -> bool {
    fields
        .as_object()
        .unwrap()
        .iter()
        .all(|(key, value)| mark[key] == *value)
}

/// Marks all the outputs as one class's folder.
#[track_caller]
fn marks_of<'a>(id: &str, outputs: impl ExactSizeIterator<Item = &'a str>) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let count = outputs.len();
    for (index, text) in outputs.enumerate() {
        fs::write(folder.path().join(format!("{index:05}.txt")), text).unwrap();
    }
    let marks = run(&["check", id, folder.path().to_str().unwrap(), "--json"]).json();
    assert_eq!(marks.len(), count);
    marks
}

#[track_caller]
fn expect(id: &str, cases: &[(impl AsRef<str>, Value)]) {
    let marks = marks_of(id, cases.iter().map(|(text, _)| text.as_ref()));
    let wrong = cases
        .iter()
        .zip(&marks)
        .filter(|((_, fields), mark)| !holds(mark, fields));
    let wrong: Vec<String> = wrong
        .map(|((text, fields), mark)| format!("{:?}\n  wanted {fields}\n  got {mark}", text.as_ref()))
        .collect();
    assert!(
        wrong.is_empty(),
        "{id}: {} of {} marks are wrong\n{}",
        wrong.len(),
        cases.len(),
        wrong.join("\n")
    );
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// What surrounds an answer.
const FRAMES: [(&str, &str); 7] = [
    ("", ""),
    ("", "\n"),
    ("Enter the size: ", "\nDone.\n"),
    (
        "PS C:\\Users\\ana\\lab 2> python solve.py\n",
        "\nTime taken: 0.003 seconds\nPS C:\\Users\\ana\\lab 2> ",
    ),
    (
        "CS 101, Lab 3\n==========\n\n",
        "\n\nProcess finished with exit code 0\n",
    ),
    ("请输入n：4\n", "\n共耗时12毫秒\n"),
    (
        "\x1b[1;32m",
        "\x1b(B\x1b[m\nNodes expanded: 26\nPress any key to continue . . .",
    ),
];

/// What goes before the moves, between them and after them.
type Layout = (&'static str, &'static str, &'static str);
const LINES: Layout = ("", "\n", "");

/// The whole output, and the line on which each item starts.
fn print(items: &[String], (open, between, close): Layout, dice: &mut Dice) -> (String, Vec<usize>) {
    let (head, foot) = dice.pick(&FRAMES);
    let mut text = format!("{head}{open}");
    let mut lines = Vec::new();
    for (index, item) in items.iter().enumerate() {
        text += if index > 0 { between } else { "" };
        lines.push(text.matches('\n').count() + 1);
        text += item;
    }
    (
        (text + close + foot).replace('\n', ["\n", "\r\n"][dice.below(2)]),
        lines,
    )
}

fn fill(template: &str, values: &[(&str, String)]) -> String {
    values
        .iter()
        .fold(template.to_owned(), |text, (key, value)| text.replace(key, value))
}

#[test]
fn scraps_of_output_each_get_a_verdict() {
    let scraps = "A|C|1|0|3|-1|99999999999999999999|->|<-|:|,|[|]|(|)|{|}|\"|\n|\n| | |Q|.|.Q..|│|up|R|move|disk|to|from|号|盘|é|♛|?|=|1 2 3\n";
    let mut dice = Dice::new(5);
    let scraps = scraps.split('|').collect::<Vec<_>>();
    let cases: Vec<Case> = (0..300)
        .map(|_| {
            (
                (0..1 + dice.below(30)).map(|_| *dice.pick(&scraps)).collect(),
                json!({}),
            )
        })
        .collect();
    for id in ["hanoi:2", "queens:1", "queens:4", "slide:2x2:1,2,0,3", SLIDE] {
        expect(id, &cases);
    }
}

/// Each sample follows a line `@@ name | ID | fields`. They were written for this project, and are model-labelled.
#[test]
fn sample_outputs_get_their_verdicts() {
    let mut wrong = Vec::new();
    for puzzle in ["hanoi", "queens", "slide"] {
        let file = fs::read_to_string(project(&format!("tests/fixtures/student-output/{puzzle}.txt"))).unwrap();
        let samples: Vec<&str> = file.split("@@ ").skip(1).collect();
        assert!(samples.len() > 20, "{puzzle}");
        for sample in samples {
            let (heading, text) = sample.split_once('\n').unwrap();
            let parts: Vec<&str> = heading.split(" | ").collect();
            let mark = run_with_input(&["check", parts[1], "-", "--json"], text)
                .json()
                .remove(0);
            if !holds(&mark, &serde_json::from_str(parts[2]).unwrap()) {
                wrong.push(format!("{heading}\n  got {mark}"));
            }
        }
    }
    for row in reference_rows("student-output/expected.tsv") {
        let file = reference(&format!("student-output/{}", row[0])).unwrap();
        let mark = &run(&["check", &row[1], file.to_str().unwrap(), "--json"]).json()[0];
        if !holds(mark, &serde_json::from_str(&row[2]).unwrap()) {
            wrong.push(format!("{row:?}\n  got {mark}"));
        }
    }
    wrong.extend(unfair_marks_of_tricky_references());
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn unfair_marks_of_tricky_references() -> Vec<String> {
    let listing = reference("tricky-output/expected.jsonl").map(|path| fs::read_to_string(path).unwrap());
    let mut unfair = Vec::new();
    for row in listing.unwrap_or_default().lines() {
        let row: Value = serde_json::from_str(row).unwrap();
        let file = reference(&format!("tricky-output/{}", row["file"].as_str().unwrap())).unwrap();
        let checked = run(&["check", row["id"].as_str().unwrap(), file.to_str().unwrap(), "--json"]);
        // A board that the game can't set is refused, and nobody gets a mark.
        let Some(mark) = checked.json().pop() else {
            assert_eq!(checked.status, 2, "{row}");
            continue;
        };
        let has_moves = row["moves"].is_null() || row["moves"] == mark["moves"];
        let is_fair = row["verdicts"].as_array().unwrap().contains(&mark["verdict"]) && has_moves;
        if !is_fair {
            unfair.push(format!("{row}\n  got {mark}"));
        }
    }
    unfair
}

#[test]
fn endless_output_is_refused() {
    let endless = [
        ("RL".repeat(600_000), "1 MB"),
        ("\n".repeat(5_100_000), "5 million lines"),
        (("RL".repeat(400_000) + "\n").repeat(7), "5 million moves"),
    ];
    for (output, limit) in endless {
        let refused = run_with_input(&["check", SLIDE, "-", "--json"], output);
        assert_eq!(refused.status, 2);
        assert!(
            refused.json()[0]["reason"].as_str().unwrap().contains(limit),
            "{}",
            refused.out
        );
    }
}

#[test]
fn two_runs_are_both_reported_in_either_order() {
    for output in ["Greedy: UDUURDDR\nA*: UURDDR", "A*: UURDDR\nGreedy: UDUURDDR"] {
        for form in [&[][..], &["--csv"]] {
            let report = run_with_input(&[&["check", SLIDE, "-"], form].concat(), output).out;
            assert!(
                report.contains("runs of 6 and 8 moves; the fewest possible is 6"),
                "{report}"
            );
        }
    }
}

#[test]
fn a_reading_can_be_forced() {
    let mark = |id: &str, reading: &str, text: &str| {
        run_with_input(&["check", id, "-", "--json", "--read-as", reading], text)
            .json()
            .remove(0)
    };
    assert_eq!(mark("hanoi:1", "from-1", "1 3")["read_as"], "pegs numbered from 1");
    assert_eq!(mark("hanoi:1", "FROM-0", "1 2")["reason"], "peg B is empty");
    assert_eq!(mark("hanoi:1", "letters", "1 3")["verdict"], "unreadable");
    assert_eq!(mark(SLIDE, "gap", "UURDDR")["verdict"], "solved");
    assert_eq!(mark(SLIDE, "tile", "UURDDR")["verdict"], "illegal");
    assert_eq!(mark(SLIDE, "boards", "UURDDR")["verdict"], "unreadable");
    assert_eq!(mark("queens:4", "columns", "1 3 0 2")["verdict"], "solved");
    assert_eq!(mark("queens:4", "grid", "1 3 0 2")["verdict"], "unreadable");
    let refused = run(&["check", "queens:4", "-", "--read-as", "gap"]);
    assert_eq!(refused.status, 2);
    assert!(refused.err.contains("grid, columns, pairs or chess"), "{}", refused.err);
}

#[test]
fn the_status_tells_a_wrong_answer_from_a_wrong_call() {
    let status = |id: &str, output: &[u8]| run_with_input(&["check", id, "-"], output).status;
    assert_eq!(status("hanoi:1", b"A to C"), 0);
    for output in ["A to B", "B to C", "hello"] {
        assert_eq!(status("hanoi:1", output.as_bytes()), 1, "{output}");
    }
    for (id, output) in [
        ("hanoi:1", ""),
        ("hanoi:1", "%PDF-1.7"),
        ("slide:3x3", "RD"),
        ("link@1", "RD"),
        ("tower", "A to C"),
    ] {
        assert_eq!(status(id, output.as_bytes()), 2, "{id} {output}");
    }
    assert_eq!(run(&["check", "hanoi:1", "no-such-file.txt"]).status, 2);
}

#[test]
fn output_over_64_mb_is_refused() {
    let refused = run_with_input(
        &["check", "hanoi:3", "-", "--json"],
        "A -> B\nB -> A\n".repeat(5_000_000),
    );
    let mark = &refused.json()[0];
    assert_eq!((refused.status, &mark["verdict"]), (2, &json!("unreadable")));
    assert!(mark["reason"].as_str().unwrap().contains("64 MB"), "{mark}");
}

#[test]
fn a_class_is_reported_as_a_table_or_a_gradebook() {
    let folder = tempfile::tempdir().unwrap();
    let class = [
        ("+ann", "A to C"),
        ("-bo", "A to B\nB to C"),
        ("=SUM(1,2)", "B to C"),
        ("@di", "x\",=1+1;=2"),
        ("ed", "A to B"),
    ];
    for (name, output) in class {
        fs::write(folder.path().join(name), output).unwrap();
    }
    let report = |options: &[&str]| {
        let mut command = program(&folder.path().join(".home"));
        command
            .current_dir(folder.path())
            .args(["check", "hanoi:1"])
            .args(options)
            .arg("--")
            .args(class.map(|pupil| pupil.0));
        finish(&mut command, b"").out
    };
    let table = [
        "+ann       solved      1 move, the fewest possible (read as pegs as letters): \"A to C\"",
        "-bo        solved      2 moves; the fewest possible is 1 (read as pegs as letters): \"B to C\"",
        "=SUM(1,2)  illegal     move 1, line 1: peg B is empty (read as pegs as letters): \"B to C\"",
        "@di        unreadable  line 1 was not understood: \"x\",=1+1;=2\"",
        "ed         unfinished  stops after 1 move, before the goal (read as pegs as letters): \"A to B\"",
    ];
    assert_eq!(report(&[]).lines().collect::<Vec<_>>(), table);
    let gradebook = [
        "file,verdict,moves,best,solutions,move,line,reason,read_as,quote,meets",
        "'+ann,solved,1,1,,,,,pegs as letters,A to C,true",
        "'-bo,solved,2,1,,,,,pegs as letters,B to C,true",
        "\"'=SUM(1,2)\",illegal,0,1,,1,1,peg B is empty,pegs as letters,B to C,false",
        "'@di,unreadable,,1,,,1,\"line 1 was not understood: \"\"x\"\",=1+1;'=2\"\"\",nothing,\"x\"\",=1+1;'=2\",",
        "ed,unfinished,1,1,,,,,pegs as letters,A to B,false",
    ];
    assert_eq!(report(&["--csv"]), gradebook.join("\r\n") + "\r\n");
}
