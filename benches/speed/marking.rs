//! A large class, marked by one call from a cold start.

use crate::{median, report, seconds, support::*};
use std::fs;

const STUDENTS: usize = 300;
const BOARDS: [&str; 10] = [
    "slide:3x3@1",
    "slide:3x3@2",
    "slide:3x3@3",
    "slide:4x4@1",
    "slide:4x4@2",
    "hanoi:4",
    "hanoi:6",
    "hanoi:8",
    "queens:8",
    "queens:12",
];

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let mut assignment = String::new();
    for (task, id) in BOARDS.iter().enumerate() {
        assignment += &format!("[[task]]\nid = \"{id}\"\nfile = \"task{task}.txt\"\n");
        let answer = run(&["solve", id]).out;
        for student in 0..STUDENTS {
            let own = folder.path().join(format!("class/student{student}"));
            fs::create_dir_all(&own).unwrap();
            fs::write(own.join(format!("task{task}.txt")), &answer).unwrap();
        }
    }
    fs::write(folder.path().join("a.toml"), assignment).unwrap();
    let mark = || {
        let mut command = program(folder.path());
        command.current_dir(&folder).args(["mark", "a.toml", "class", "--json"]);
        finish(&mut command, b"").json()
    };
    let students = mark();
    assert_eq!(students.len(), STUDENTS);
    assert!(students.iter().all(|student| student["score"] == BOARDS.len()));
    let time = median((0..5).map(|_| seconds(|| _ = mark())));
    report(
        "Marking 300 students with 10 tasks each",
        format!("{time:.2} s"),
        "under 2 s",
    );
}
