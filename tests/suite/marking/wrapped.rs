//! Right and spoiled solutions among random headings, echoes, traces and summaries.

use super::{
    hanoi::{HANOI_STYLES, tell_hanoi, tower},
    queens::SIX_QUEENS,
    slide::{SLIDE_PATH, WORDS, slide_boards},
    *,
};

const ROUNDS: usize = 600;

struct Trial {
    text: String,
    is_right: bool,
}

/// A spoiled one is never solved, and a right one is solved or gets no mark. Most right ones are solved.
#[track_caller]
fn expect_fair(id: &str, trials: &[Trial]) {
    let marks = marks_of(id, trials.iter().map(|trial| trial.text.as_str()));
    let mut solved_count = 0;
    let mut wrong = Vec::new();
    for (trial, mark) in trials.iter().zip(&marks) {
        let is_solved = mark["verdict"] == "solved";
        solved_count += usize::from(is_solved);
        if is_solved != trial.is_right && mark["verdict"] != "unreadable" {
            wrong.push(format!("{:?}\n  got {mark}", trial.text));
        }
    }
    assert!(
        wrong.is_empty(),
        "{} marks are wrong\n{}",
        wrong.len(),
        wrong[..wrong.len().min(8)].join("\n")
    );
    let right_count = trials.iter().filter(|trial| trial.is_right).count();
    assert!(
        10 * solved_count >= 9 * right_count,
        "only {solved_count} of {right_count} right answers were solved"
    );
}

/// Up to two of the texts, each ending its line.
fn some_of(texts: &[impl AsRef<str>], dice: &mut Dice) -> String {
    let mut chosen = String::new();
    let first = dice.below(texts.len());
    for text in texts
        .iter()
        .cycle()
        .skip(first)
        .step_by(1 + dice.below(2))
        .take(dice.below(3))
    {
        chosen += text.as_ref();
        chosen += "\n";
    }
    chosen
}

#[test]
fn wrapped_hanoi_is_never_marked_wrongly() {
    let headings = [
        "Steps to move from A to C:",
        "Shifting everything from A to C",
        "Goal: A -> C",
        "How to get from peg 1 to peg 3",
        "从A移动到C的步骤：",
        "Source: A, Target: C, Spare: B",
        "hanoi(4, A, C, B)",
        "Plan: first A to B",
    ];
    let summaries = [
        "Total moves from A to C: 15",
        "Successfully moved from A to C",
        "Successfully moved from B to C",
        "That takes them B -> C",
        "从A到C共移动15次",
        "All 4 disks went from A to C",
        "Done in 0.01 s",
    ];
    let mut dice = Dice::new(11);
    let mut trials = Vec::new();
    for round in 0..ROUNDS {
        let mut moves = tower(4, 0, 2);
        let inner = dice.below(15);
        let at = *dice.pick(&[0, 14, inner]);
        match round % 6 {
            0 => _ = moves.remove(at),
            1 => moves[at] = (moves[at].1, moves[at].0),
            2 => moves = tower(4, 0, 1),
            _ => {}
        }
        let &(template, names, (open, between, close)) = dice.pick(HANOI_STYLES);
        let mut items = tell_hanoi(&moves, template, names).0;
        if between == "\n" && dice.below(4) == 0 {
            items[3].insert_str(0, "solve(3, A, B, C)\n");
            items[7].insert_str(0, "solve(4, A, C, B)\n");
        }
        let before = some_of(&headings, &mut dice);
        let after = some_of(&summaries, &mut dice);
        let text = format!("{before}{open}{}{close}\n{after}", items.join(between));
        trials.push(Trial {
            text,
            is_right: round % 6 > 2,
        });
    }
    expect_fair("hanoi:4", &trials);
}

fn rows(tiles: &[usize]) -> String {
    joined(tiles.chunks(3).map(|row| joined(row, " ")), "\n") + "\n"
}

#[test]
fn wrapped_slides_are_never_marked_wrongly() {
    let start = rows(&slide_boards(&[])[0]);
    let goal = rows(&slide_boards(&SLIDE_PATH)[6]);
    let expanded: [&[usize]; 6] = [&[], &[0], &[3], &[0, 0], &[0, 3], &[3, 3]];
    let trace = joined(expanded.map(|path| rows(&slide_boards(path)[path.len()])), "\n");
    let headings = [
        format!("Initial state:\n{start}"),
        format!("Goal state:\n{goal}"),
        format!("{start}\n{goal}"),
        format!("Searching\n{trace}\nSolution:"),
        "Trying move: up\nTrying move: right".into(),
        "八数码问题".into(),
        "Checking if it is unsolvable...".into(),
    ];
    let summaries = [
        "Last move: right".into(),
        format!("Goal state:\n{goal}"),
        "Solved in 6 moves".into(),
        "共6步".to_owned(),
    ];
    let mut dice = Dice::new(12);
    let mut trials = Vec::new();
    for round in 0..ROUNDS {
        let style = dice.below(4);
        let mut items: Vec<String> = match style {
            0 => slide_boards(&SLIDE_PATH).iter().map(|board| rows(board)).collect(),
            1 => slide_boards(&SLIDE_PATH)
                .iter()
                .map(|board| format!("{board:?}"))
                .collect(),
            _ => SLIDE_PATH.iter().map(|&side| WORDS[side].to_owned()).collect(),
        };
        let at = 1 + dice.below(items.len() - 2);
        match round % 6 {
            0 => _ = items.pop(),
            1 => _ = items.remove(at),
            2 => items.truncate(at + 1),
            _ => {}
        }
        let answer = items.join(if style == 3 { ", " } else { "\n" });
        let text = format!(
            "{}{answer}\n{}",
            some_of(&headings, &mut dice),
            some_of(&summaries, &mut dice)
        );
        trials.push(Trial {
            text,
            is_right: round % 6 > 2,
        });
    }
    expect_fair(SLIDE, &trials);
}

#[test]
fn wrapped_queens_are_never_marked_wrongly() {
    let headings = [
        "N-Queens, step by step",
        "Enter N: 6",
        "There is no solution for N = 3",
        "六皇后问题",
        "Random seed 7",
    ];
    let attempts = [
        "Initial board:",
        "Step 3 (2 conflicts):",
        "Generation 12",
        "h = 4",
        "第2次迭代",
        "Current state",
    ];
    let answers = ["Solution found:", "Final board:", "Answer", "找到解："];
    let summaries = ["Solved in 14 steps", "Conflicts: 0", "共1个解", "Time: 0.2 s"];
    let mut dice = Dice::new(13);
    let mut trials = Vec::new();
    for round in 0..ROUNDS {
        let style = dice.below(3);
        let draw = |columns: [usize; 6]| match style {
            0 => joined(
                columns.map(|column| joined((0..6).map(|at| if at == column { "Q" } else { "." }), " ")),
                "\n",
            ),
            1 => format!("{columns:?}"),
            _ => format!("{:?}", columns.iter().enumerate().collect::<Vec<_>>()),
        };
        let spoiled = |dice: &mut Dice| {
            let mut columns = *dice.pick(&SIX_QUEENS);
            columns[1 + dice.below(5)] = columns[0];
            columns
        };
        let mut text = some_of(&headings, &mut dice);
        for _ in 0..dice.below(4) {
            text += &format!("{}\n{}\n\n", dice.pick(&attempts), draw(spoiled(&mut dice)));
        }
        let is_right = round % 2 == 0;
        let last = if is_right {
            *dice.pick(&SIX_QUEENS)
        } else {
            spoiled(&mut dice)
        };
        text += &format!(
            "{}\n{}\n{}",
            dice.pick(&answers),
            draw(last),
            some_of(&summaries, &mut dice)
        );
        trials.push(Trial { text, is_right });
    }
    expect_fair("queens:6", &trials);
}
