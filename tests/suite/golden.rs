//! Pictures of a few screens and the output of the commands, exactly as they are. After a change that
//! is meant, run with `GOLDEN=write` and look at the difference.

use crate::support::*;
use std::fs;

fn compare(name: &str, found: &[u8]) {
    let path = project("tests/fixtures/golden").join(name);
    if std::env::var("GOLDEN").as_deref() == Ok("write") {
        fs::write(&path, found).unwrap();
    }
    let wanted = fs::read(&path).unwrap();
    for (found, wanted) in String::from_utf8_lossy(found)
        .lines()
        .zip(String::from_utf8_lossy(&wanted).lines())
    {
        assert!(
            found == wanted || name.ends_with(".png"),
            "{name}:\n  found {found}\n wanted {wanted}"
        );
    }
    assert!(found == wanted, "{name} has changed");
}

#[test]
fn the_screens_look_as_they_did() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("picture.png");
    for (name, arguments) in [
        ("home", "--size 640x360"),
        ("slide", "slide:4x4@1 --size 640x360 --step 3"),
        ("words", "words:10x10@1 --size 640x360 --step 2 --light"),
        ("link", "link:8x6@1 --size 390x844"),
        ("hanoi", "hanoi:5 --size 640x360 --step 9"),
        ("queens", "queens:8@1 --size 512x384"),
        ("astar", "--lesson astar --step 12 --size 512x384"),
        ("backtracking", "--lesson backtracking --step 30 --size 640x360 --light"),
        ("recursion", "--lesson recursion --step 7 --size 640x360"),
    ] {
        let ran = finish(
            program(folder.path())
                .arg("render")
                .args(arguments.split(' '))
                .arg("-o")
                .arg(&output),
            b"",
        );
        assert_eq!(ran.status, 0, "{name}: {}", ran.err);
        compare(&format!("{name}.png"), &fs::read(&output).unwrap());
    }
}

#[test]
fn the_commands_print_what_they_did() {
    let calls = [
        "lesson",
        "new slide:3x3@1 words:6x6@1 link:4x4@1 hanoi:3@1 queens:6@1",
        "new words:5x5,own=cat+hippopotamus@1 --json",
        "solve slide:3x2@1 words:5x5@1 link:4x2@1 hanoi:2 queens:5",
        "solve hanoi:64",
        "solve slide:2x2:2,1,3,0 queens:3 link:2x2:AB/BA link:3x1:ABA --json",
        "count queens:9",
        "count hanoi:3",
        "new chess",
        "new slide:1x1",
        "new slide:2x2:1,1,2,0",
        "new hanoi:3,colour=red",
        "new hanoi:99",
        "new link:3x3",
        "new link:4x4,time=99999",
        "new queens:4:1,2",
        "new words:3x1:CAT:DOG",
        "check words:5x5@1 -",
    ];
    let marked = [
        ("hanoi:2", "A B\nA C\nB C"),
        ("hanoi:2", "1 -> 2\n1 -> 2"),
        ("hanoi:2", "A -> B"),
        ("slide:2x2:1,2,0,3", "left"),
        ("slide:2x2:2,1,3,0", "Unsolvable"),
        ("queens:4", "[1, 3, 0, 2]\n[0, 1, 2, 3]"),
        ("queens:4", "Hello"),
    ];
    let mut text = String::new();
    let mut record = |call: &str, input: &str| {
        let ran = run_with_input(&call.split(' ').collect::<Vec<_>>(), input);
        text += &format!("$ {call}\n{}{}status {}\n\n", ran.out, ran.err, ran.status);
    };
    for call in calls {
        record(call, "");
    }
    for (id, output) in marked {
        record(&format!("check {id} - --json"), output);
        record(&format!("check {id} - --csv"), output);
    }
    compare("commands.txt", text.as_bytes());
}
