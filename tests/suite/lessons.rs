use crate::support::*;
use puzzlebox::Headless;
use std::process::Command;

fn names() -> Vec<String> {
    run(&["lesson"])
        .out
        .lines()
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect()
}

fn ending(link: &str) -> String {
    let mut game = opened(&format!("lesson={link}"));
    game.keys("End");
    game.status().to_owned()
}

#[test]
fn seeking_to_a_step_equals_taking_that_many() {
    assert_eq!(names().len(), 23);
    for name in names() {
        let mut stepped = opened(&format!("lesson={name}"));
        for step in 1..=300 {
            stepped.keys("PageDown");
            if [1, 7, 30, 257, 300].contains(&step) {
                let mut sought = opened(&format!("lesson={name}&step={}", step + 2));
                if sought.address().contains(&format!("step={}&", step + 2)) {
                    sought.keys("PageUp ArrowLeft");
                    assert!(
                        sought.pixels() == stepped.pixels() && sought.address() == stepped.address(),
                        "{name} at {step}"
                    );
                } else {
                    assert!(step > 7 || name == "hill-climbing", "{name} is too short to teach from");
                }
            }
        }
    }
}

#[test]
fn the_last_step_is_the_solvers_answer() {
    for id in ["slide:3x3:8,1,3,4,0,2,7,6,5", "slide:3x2,goal=first@1", "slide:2x3@2"] {
        let moves = format!("{} moves", run(&["solve", id, "--json"]).json()[0]["length"]);
        for search in [
            "bfs",
            "astar",
            "astar&h=conflict",
            "astar&h=misplaced",
            "idastar",
            "idastar&h=conflict",
            "idastar&h=misplaced",
        ] {
            assert!(
                ending(&format!("{search}&id={id}")).starts_with(&format!("The goal, in {moves}")),
                "{search} {id}"
            );
        }
        assert_eq!(ending(&format!("race&id={id}")).matches(&moves).count(), 3);
    }
    for (link, expected) in [
        ("recursion&id=hanoi:4,to=B", "2^4 - 1 = 15 moves".to_owned()),
        (
            "recursion&id=hanoi:7@3",
            format!(
                "in {} moves",
                run(&["solve", "hanoi:7@3", "--json"]).json()[0]["length"]
            ),
        ),
        ("backtracking&find=all&id=queens:8", "92 solutions".into()),
        ("backtracking&find=all&break=diagonal&id=queens:5", "120 boards".into()),
        ("backtracking&break=column&id=queens:4", "share a column".into()),
        ("min-conflicts&id=queens:20", "No conflicts".into()),
        ("idastar&id=slide:2x2:2,1,3,0", "has no solution".into()),
        ("link-path", "The board is clear".into()),
        ("word-placing", "the puzzle is finished".into()),
        ("parity", "can be solved".into()),
    ] {
        assert!(ending(link).contains(&expected), "{link}: {}", ending(link));
    }
}

#[test]
fn a_search_that_outgrows_its_limit_stops_and_says_so() {
    for link in [
        "bfs&id=slide:4x4@1",
        "idastar&h=misplaced&id=slide:4x4@1",
        "min-conflicts&id=queens:3",
        "backtracking&find=all&id=queens:14",
    ] {
        assert!(ending(link).starts_with("Stopped at the limit"), "{link}");
    }
}

#[test]
fn l_takes_over_from_the_very_position() {
    let mut game = opened("hanoi:3");
    game.keys("1 2 l End");
    assert!(game.address().ends_with("id=hanoi:3:BAA"));
    game.expect("Done, in 7 moves");
    game.keys("Escape");
    assert!(game.has("Undo"));
}

#[test]
fn the_class_is_asked_before_a_decision() {
    for (choice, verdict) in [
        ("Peg B", "Right!"),
        ("Peg C", "Not quite"),
        ("Reveal the answer", "The answer is"),
    ] {
        let mut game = opened("lesson=recursion&id=hanoi:3");
        game.click("Ask the class");
        game.click("Play");
        game.wait(8.0);
        game.expect("To free disk 3");
        game.click(choice);
        game.expect(verdict);
    }
    for name in names() {
        let mut game = opened(&format!("lesson={name}"));
        game.keys("a");
        let is_asked = |_| {
            game.keys("PageDown");
            game.status().ends_with('?') && !game.has("Scrub")
        };
        assert!((0..20).any(is_asked), "{name}");
    }
}

#[test]
fn the_teachers_swap_flips_the_parity() {
    let mut game = opened("lesson=parity");
    game.tap((290, 110));
    game.tap((370, 110));
    game.expect("flipped the parity");
    game.keys("End");
    game.expect("can't be solved");
}

#[test]
fn every_lesson_fits_every_screen() {
    let choices = [
        "astar&code=java&h=conflict",
        "astar&code=python&h=pattern",
        "recursion&break=base",
        "ac3&row=fewest&id=queens:12,grade=easy@1",
        "hanoi-graph&id=hanoi:6",
        "genetic&id=queens:20",
        "hill-climbing&sideways=yes&id=queens:20",
        "recursion&code=java&id=hanoi:16@1",
        "recursion&code=python",
        "backtracking&code=java&data=grid&find=all&id=queens:20",
        "backtracking&code=python&data=masks&id=queens:20",
    ];
    for link in names().iter().map(String::as_str).chain(choices) {
        let mut game = opened(&format!("lesson={link}"));
        for keys in ["Home", "PageDown PageDown PageDown", "End", "?"] {
            game.keys(keys);
            for (width, height, density) in SCREENS {
                game.resize(width, height, density);
                game.frame(0.0);
                assert_eq!(game.clipped_text(), [""; 0], "{link} after {keys} at {width}x{height}");
            }
        }
    }
}

/// What a program should print for this sentence of a lesson.
fn printed_for(sentence: &str) -> Option<String> {
    let words: Vec<&str> = sentence
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        ["Move", _, _, _, _, "disk", disk, .., "from", from, "to", to] => Some(format!("disk {disk} {from} {to}\n")),
        ["addQueen", row, column, ..] => Some(format!("add {row} {column}\n")),
        ["removeQueen", row, ..] => Some(format!("remove {row}\n")),
        ["Solution", ..] | ["The", "broken", ..] => Some("solution\n".into()),
        _ => None,
    }
}

fn transcript(game: &mut Headless) -> String {
    let mut printed = String::new();
    let mut address = String::new();
    loop {
        game.key("ArrowRight");
        game.frame(0.0);
        if std::mem::replace(&mut address, game.address().to_owned()) == game.address() {
            return printed;
        }
        printed.extend(printed_for(game.status()));
    }
}

#[test]
fn the_python_and_java_print_the_lessons_own_steps() {
    let folder = tempfile::tempdir().unwrap();
    for (lesson, rest) in [
        ("recursion", "id=hanoi:4,to=B"),
        ("recursion", "id=hanoi:5:BCACB"),
        ("backtracking", "id=queens:6"),
        ("backtracking", "find=all&id=queens:5:-,-,4,-,-"),
        ("backtracking", "find=all&break=diagonal&id=queens:4"),
        ("backtracking", "break=column&id=queens:4"),
        ("backtracking", "data=grid&find=all&id=queens:6:-,-,-,-,-,4"),
    ] {
        for (language, runner, file) in [("python", "python3", "lesson.py"), ("java", "java", "Lesson.java")] {
            let mut game = opened(&format!("lesson={lesson}&code={language}&{rest}"));
            let expected = transcript(&mut game);
            game.click("Lesson menu");
            game.click("Copy code");
            std::fs::write(folder.path().join(file), &game.take_handed_over()[0]).unwrap();
            let ran = finish(Command::new(runner).arg(file).current_dir(&folder), b"");
            assert!(
                !expected.is_empty() && ran.out == expected,
                "{language} {rest}: {}{}\n{expected}",
                ran.err,
                ran.out
            );
        }
    }
}

#[test]
fn a_click_before_the_first_step_sets_the_board_up() {
    for (link, at, board) in [
        ("recursion&id=hanoi:3", (136, 262), "hanoi:3:AAB"),
        ("backtracking&id=queens:4", (150, 200), "queens:4:0,-,-,-"),
        (
            "astar&id=slide:3x3:1,2,3,4,0,5,7,8,6",
            (370, 110),
            "slide:3x3:1,0,3,4,2,5,7,8,6",
        ),
    ] {
        let mut game = opened(&format!("lesson={link}"));
        game.tap(at);
        assert!(game.address().ends_with(board), "{}", game.address());
    }
}

#[test]
fn stepping_a_lesson_on_your_own_board_counts_as_help() {
    for (keys, is_assisted) in [("l Escape", false), ("l End Escape", true)] {
        let mut game = opened("hanoi:1");
        game.keys(&format!("{keys} 1 3"));
        assert_eq!(
            attempts(&exported(&mut game), "won")[0]["help"][0] == "lesson",
            is_assisted
        );
    }
}

#[test]
fn stepping_on_while_a_long_seek_runs_is_harmless() {
    let mut game = puzzlebox::Headless::new(1);
    game.open("lesson=backtracking&find=all&id=queens:9");
    game.key("End");
    game.keys("ArrowRight");
    game.expect("352 solutions");
}

#[test]
fn the_call_tree_fills_in_only_as_calls_return() {
    let finished = |step: u32| {
        let pixels = opened(&format!("lesson=recursion&step={step}&id=hanoi:3")).pixels();
        let figure = pixels
            .chunks(4 * 1280)
            .skip(350)
            .take(240)
            .flat_map(|row| row[..4 * 720].chunks(4));
        figure.filter(|pixel| pixel[..3] == [0x62, 0xb6, 0xff]).count()
    };
    // Three calls and a move come before the first return.
    assert!((0..=4).all(|step| finished(step) == 0) && finished(5) > 0);
}

#[test]
fn backtracking_says_when_it_leaves_a_queen_out() {
    let mut game = opened("queens:6");
    game.keys("Enter ArrowDown Enter");
    game.expect("Two queens share a column");
    game.keys("l");
    game.expect("only one stays");
}

#[test]
fn repeated_clicks_neither_answer_for_the_class_nor_leave_the_answer() {
    let mut game = opened("lesson=backtracking");
    game.keys("a");
    (0..5).for_each(|_| game.click("Step forward"));
    game.expect("Will isForbidden refuse");
    (0..2).for_each(|_| game.click("No"));
    game.expect("Right!");
}

#[test]
fn a_switch_stays_in_an_upright_header_through_all_its_values() {
    let mut game = opened("lesson=backtracking");
    game.resize(1170, 2532, 3.0);
    game.settle();
    ["Pseudo-code", "Python", "Java", "Pseudo-code"]
        .into_iter()
        .for_each(|label| game.click(label));
    assert!(game.address().contains("code=python"));
}

#[test]
fn gather_says_what_follows_and_its_pseudo_code_stops_at_one_disk() {
    let mut game = opened("lesson=recursion&step=2&id=hanoi:3:ABC");
    game.expect("only the 2 smaller disks must follow");
    game.keys("?");
    game.click("Copy code");
    let code = game.take_handed_over().pop().unwrap();
    let gather = code.split_once("gather(n, to):").unwrap().1;
    assert_eq!(
        [gather.matches("(n-1,").count(), gather.matches("if n > 1:").count()],
        [3, 3]
    );
}

#[test]
fn linear_conflict_says_what_it_adds_to_the_corners() {
    let status = |heuristic| {
        opened(&format!("lesson=astar&h={heuristic}&id=slide:3x3:2,1,3,5,4,6,7,8,0"))
            .status()
            .to_owned()
    };
    assert!(status("conflict").contains("h = 8 is the least that can remain. Conflicts add 4 to the corners' 4."));
    assert!(!status("manhattan").contains("Conflicts"));
}

#[test]
fn the_race_starts_by_asking_who_will_win() {
    let mut game = opened("lesson=race");
    game.keys("a ArrowRight");
    game.expect("reach the goal first?");
    game.click("A*");
    game.expect("Right! It gets there in round 37");
}

#[test]
fn solve_does_not_play_on_after_a_lesson() {
    let mut game = opened("hanoi:4");
    game.keys("s l Escape");
    game.wait(3.0);
    game.expect("1 move.");
}

#[test]
fn a_fourth_peg_is_explained_and_never_offered_as_a_wrong_answer() {
    let mut game = opened("lesson=recursion&id=hanoi:4,pegs=4");
    game.expect("only one spare peg");
    game.keys("a PageDown PageDown");
    game.expect("To free disk 4");
    assert_eq!(
        ["Peg A", "Peg B", "Peg C", "Peg D"].map(|peg| game.has(peg)),
        [true, true, false, true]
    );
    game.click("Peg B");
    game.expect("Right!");
}

#[test]
fn a_solved_game_is_taught_from_its_deal() {
    let mut game = opened("hanoi:2");
    game.keys("1 2 1 3 2 3 l");
    assert!(game.address().ends_with("&id=hanoi:2:AA"), "{}", game.address());
}
