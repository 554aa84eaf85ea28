//! `check`: solutions printed in many styles, right and spoiled, and the forms of its report.

use crate::support::{Dice, finish, program, reference, reference_rows, run, run_with_input};
use serde_json::{Value, json};
use std::fs;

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
    fields.as_object().unwrap().iter().all(|(key, value)| mark[key] == *value)
}

/// Marks all the cases as one class's folder.
#[track_caller]
fn expect(id: &str, cases: &[(impl AsRef<str>, Value)]) {
    let folder = tempfile::tempdir().unwrap();
    for (index, (text, _)) in cases.iter().enumerate() {
        fs::write(folder.path().join(format!("{index:05}.txt")), text.as_ref()).unwrap();
    }
    let marks = run(&["check", id, folder.path().to_str().unwrap(), "--json"]).json();
    assert_eq!(marks.len(), cases.len());
    let wrong = cases.iter().zip(&marks).filter(|((_, fields), mark)| !holds(mark, fields));
    let wrong: Vec<String> =
        wrong.map(|((text, fields), mark)| format!("{:?}\n  wanted {fields}\n  got {mark}", text.as_ref())).collect();
    assert!(wrong.is_empty(), "{id}: {} of {} marks are wrong\n{}", wrong.len(), cases.len(), wrong.join("\n"));
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// What surrounds an answer.
const FRAMES: [(&str, &str); 7] = [
    ("", ""),
    ("", "\n"),
    ("Enter the size: ", "\nDone.\n"),
    ("PS C:\\Users\\ana\\lab 2> python solve.py\n", "\nTime taken: 0.003 seconds\nPS C:\\Users\\ana\\lab 2> "),
    ("CS 101, Lab 3\n==========\n\n", "\n\nProcess finished with exit code 0\n"),
    ("请输入n：4\n", "\n共耗时12毫秒\n"),
    ("\x1b[1;32m", "\x1b(B\x1b[m\nNodes expanded: 26\nPress any key to continue . . ."),
];

/// What goes before the moves, between them and after them.
type Layout = (&'static str, &'static str, &'static str);
const LINES: Layout = ("", "\n", "");

/// The whole output, and the line on which each item starts.
fn print(items: &[String], (open, between, close): Layout, dice: &mut Dice) -> (String, Vec<usize>) {
    let (head, foot) = dice.pick(&FRAMES);
    let (mut text, mut lines) = (format!("{head}{open}"), Vec::new());
    for (index, item) in items.iter().enumerate() {
        text += if index > 0 { between } else { "" };
        lines.push(text.matches('\n').count() + 1);
        text += item;
    }
    ((text + close + foot).replace('\n', ["\n", "\r\n"][dice.below(2)]), lines)
}

fn fill(template: &str, values: &[(&str, String)]) -> String {
    values.iter().fold(template.to_owned(), |text, (key, value)| text.replace(key, value))
}

const LETTERS: [&str; 3] = ["A", "B", "C"];
const FROM_1: [&str; 3] = ["1", "2", "3"];
const FROM_0: [&str; 3] = ["0", "1", "2"];

/// `$n` is the step, `$d` the disk, `$f` and `$t` its pegs, and `$A` to `$C` what is on each peg after it.
const HANOI_STYLES: &[(&str, [&str; 3], Layout)] = &[
    ("Move disk $d from rod $f to rod $t", LETTERS, LINES),
    ("Move disk $d from source $f to destination $t", LETTERS, LINES),
    ("Disk $d moved from $f to $t", FROM_1, LINES),
    ("Move the disk $d from '$f' to '$t'", ["S", "A", "D"], LINES),
    ("Step $n: move disk #$d from peg $f to peg $t.", FROM_0, LINES),
    ("$n. Take disk $d off the $f peg and put it on the $t peg", ["left", "middle", "right"], LINES),
    ("Move a disk from $f to $t", ["a", "b", "c"], LINES),
    ("Move 1 disk from $f to $t", ["Source", "Auxiliary", "Destination"], LINES),
    ("Move $d from $f to $t", FROM_1, LINES),
    ("Move disk $d to $t from $f", LETTERS, LINES),
    ("Move $n: $f -> $t", FROM_1, LINES),
    ("Disk $d: $f ==> $t", ["X", "Y", "Z"], LINES),
    ("$f->$d->$t", ["a", "b", "c"], LINES),
    ("$d:$f->$t", LETTERS, LINES),
    ("$t <- $f", LETTERS, LINES),
    ("T$f → T$t", FROM_1, LINES),
    ("$f to $t", ["Tower A", "Tower B", "Tower C"], ("Tower of Hanoi: move 4 disks from A to C using B\n", "\n", "")),
    ("$f -> $t (count = $n)", LETTERS, LINES),
    ("$f $t", FROM_1, ("15\n", "\n", "")),
    ("$d $f $t", FROM_1, LINES),
    ("| $n | $d | $f | $t |", FROM_1, LINES),
    ("$f --$d--> $t", FROM_1, LINES),
    ("第$n次 移动 $d 号盘 $f-->$t", FROM_1, LINES),
    ("$f-$t", LETTERS, ("", " ", "")),
    ("$f$t", LETTERS, ("Moves: ", ", ", "")),
    ("($f, $t)", FROM_0, ("Solution for 4 disks: [", ", ", "]")),
    ("('$f', '$t')", LETTERS, ("[", ",\n ", "]")),
    ("($d, '$f', '$t')", LETTERS, ("[", ", ", "]")),
    ("[$f $t]", FROM_1, ("[", "\n ", "]")),
    ("move($d, $f, $t)", ["a", "b", "c"], LINES),
    (r#"{"disk": $d, "from": "$f", "to": "$t"}"#, LETTERS, ("[", ", ", "]")),
    (r#"{"to":$t,"from":$f}"#, FROM_0, LINES),
    (r#"{'source': $f, 'target': $t, 'disk': $d}"#, FROM_1, LINES),
    ("  {\n    \"from\": \"$f\",\n    \"to\": \"$t\"\n  }", LETTERS, ("[\n", ",\n", "\n]")),
    ("  [\n    $f,\n    $t\n  ]", FROM_1, ("[\n", ",\n", "\n]")),
    ("Move disk $d from $f to $t\nA: [$A]\nB: [$B]\nC: [$C]\n", LETTERS, ("A: [4, 3, 2, 1]\nB: []\nC: []\n", "\n", "")),
    ("$f -> $t\n[[$A], [$B], [$C]]", FROM_0, ("[[4, 3, 2, 1], [], []]\n", "\n", "")),
    ("$f -> $t\nPeg 1: $A\nPeg 2: $B\nPeg 3: $C\n--------", FROM_1, LINES),
    ("Move disk $d from $f to $t    A=[$A] B=[$B] C=[$C]", LETTERS, LINES),
    ("$f to $t\nA -> $A\nB -> $B\nC -> $C", LETTERS, LINES),
    ("$f to $t\n  |   |   |\n ===  |   =\n  A   B   C", LETTERS, LINES),
    ("第$n次移动：把$d号圆盘从$f柱移动到$t柱", LETTERS, ("将4个盘子从A借助B移到C\n", "\n", "")),
    ("把第$d个盘子 $f ---> $t", LETTERS, LINES),
    ("移动盘子$d：从$f到$t", FROM_1, LINES),
];

fn tower(disks: usize, from: usize, to: usize) -> Vec<(usize, usize)> {
    let spare = 3 - from - to;
    if disks == 0 {
        Vec::new()
    } else {
        [tower(disks - 1, from, spare), vec![(from, to)], tower(disks - 1, spare, to)].concat()
    }
}

/// The moves in one style, and the index of the first illegal one.
fn tell_hanoi(moves: &[(usize, usize)], template: &str, names: [&str; 3]) -> (Vec<String>, Option<usize>) {
    let (mut pegs, mut fault) = ([vec![4, 3, 2, 1], vec![], vec![]], None);
    let mut tell = |index: usize, (from, to): (usize, usize)| {
        let disk = pegs[from].pop();
        if disk.is_none() || pegs[to].last().is_some_and(|&below| Some(below) < disk) {
            fault.get_or_insert(index);
        }
        pegs[to].extend(disk);
        let [a, b, c] = pegs.each_ref().map(|peg| joined(peg, ", "));
        let (step, disk) = ((index + 1).to_string(), disk.unwrap_or(1).to_string());
        fill(
            template,
            &[
                ("$n", step),
                ("$d", disk),
                ("$f", names[from].into()),
                ("$t", names[to].into()),
                ("$A", a),
                ("$B", b),
                ("$C", c),
            ],
        )
    };
    (moves.iter().enumerate().map(|(index, &step)| tell(index, step)).collect(), fault)
}

#[test]
fn hanoi_is_marked_fairly_in_every_style() {
    let (mut dice, mut cases, right) = (Dice::new(1), Vec::<Case>::new(), tower(4, 0, 2));
    for &(template, names, layout) in HANOI_STYLES.iter().flat_map(|style| [style; 3]) {
        let at = 3 + dice.below(10);
        let (mut reversed, mut missing) = (right.clone(), right.clone());
        reversed[at] = (right[at].1, right[at].0);
        missing.remove(at);
        for moves in [&right, &right[..at], &reversed, &missing] {
            let (items, fault) = tell_hanoi(moves, template, names);
            let (text, lines) = print(&items, layout, &mut dice);
            let unspoiled = if moves == right { solved(15) } else { unfinished(moves.len()) };
            cases.push((text, fault.map_or(unspoiled, |index| illegal(index + 1, lines[index]))));
        }
        // A move that has lost a peg, in place of a good one or beside them all.
        for replaced in [0, 1] {
            let mut items = tell_hanoi(&right, template, names).0;
            let garbled = tell_hanoi(&right, &template.replace("$t", "??"), names).0.swap_remove(at);
            items.splice(at..at + replaced, [garbled]);
            let (text, lines) = print(&items, layout, &mut dice);
            cases.push((text, unreadable(lines[at])));
        }
    }
    expect("hanoi:4", &cases);
}

#[test]
fn hanoi_among_other_things() {
    let right = "A->B\nA->C\nB->C\n";
    let crash = "Traceback (most recent call last):\n  File \"h.py\", line 4, in go\n    print(a, \"->\", c)\nIndexError: pop from empty list";
    let cases = [
        (format!("n = 1\nA->C\nn = 2\n{right}n = 3\nA->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n"), solved(3)),
        (format!("Recursive:\n{right}Iterative:\n{right}"), solved(3)),
        (format!("Recursive:\n{right}Iterative:\nA->B\nA->B\nB->C\n"), illegal(2, 7)),
        (format!("{right}A->C\n"), illegal(4, 4)),
        (format!("{right}\nA->C\n"), illegal(4, 5)),
        (format!("{right}C->B\n"), unfinished(4)),
        (format!("hanoi(2, A, C, B)\nSource: A, Helper: B, Target: C\n{right}All disks moved from A to C!"), solved(3)),
        (format!("Enter a number from 1 to 10: 2\nPegs are A, B and C\n{right}It takes 2^2 - 1 = 3 moves"), solved(3)),
        (format!("A->B\nA->C\n{crash}"), unfinished(2)),
        (crash.into(), unreadable(1)),
        ("A->B\nA->C\nSegmentation fault (core dumped)".into(), unfinished(2)),
        ("A->B\nA->C\nB->".into(), unreadable(3)),
        ("A->B\nA->C\nMove disk 1 fr".into(), unreadable(3)),
        ("A->B\nqwzx grbl\nB->C".into(), unreadable(2)),
        ("A->B\nA->D\nB->C".into(), illegal(2, 2)),
        ("A->B\nA->A\nB->C".into(), illegal(2, 2)),
        ("A->B\nMve frm A t C\nA->C\nB->C".into(), unreadable(2)),
        ("Move A to B\nMove the big one over\nMove A to C\nMove B to C".into(), unreadable(2)),
        (format!("Never put a larger disk on a smaller one.\n{right}Moved from A to C in 3 moves"), solved(3)),
        (r#"{"disks": 2, "moves": [[1, 2], [1, 3], [2, 3]], "count": 3}"#.into(), solved(3)),
        (format!("Moving the tower from A to C\n{right}"), solved(3)),
        ("P->Q\nP->W\nQ->W".into(), unreadable(1)),
        ("Move disk 1 from red to green\nMove disk 2 from red to blue".into(), unreadable(1)),
        ("[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]".into(), unreadable(1)),
        ("S->T\nS->D\nT->D".into(), solved(3)),
        ("S->A\nS->T\nA->T".into(), solved(3)),
        ("Move disk 1 to B\nMove disk 2 to C\nMove disk 1 to C".into(), solved(3)),
        ("1 right\n2 left\n1 right".into(), solved(3)),
        ("disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C".into(), solved(3)),
        ("disk 2: A->B\ndisk 2: A->C\ndisk 1: B->C".into(), json!({"reason": "disk 2 is not on top of peg A"})),
    ];
    expect("hanoi:2", &cases);
    expect(
        "hanoi:3,pegs=4",
        &[("A B C D\nA->B\nA->C\nA->D\nC->D\nB->D", solved(5)), ("1 2\n1 3\n1 4\n3 4\n2 4", solved(5))],
    );
}

const SLIDE: &str = "slide:3x3:4,1,3,7,2,6,0,5,8";
const SLIDE_START: [usize; 9] = [4, 1, 3, 7, 2, 6, 0, 5, 8];
/// The gap's path: up, down, left and right are 0 to 3.
const SLIDE_PATH: [usize; 6] = [0, 0, 3, 1, 1, 3];
const WORDS: [&str; 4] = ["up", "down", "left", "right"];

/// `$n` is the step, `$t` the tile, `$g` the way the gap goes, and `$w` the way the tile goes.
const SLIDE_STYLES: &[(&str, [&str; 4], Layout)] = &[
    ("$g", ["U", "D", "L", "R"], ("", "", "")),
    ("$w", ["u", "d", "l", "r"], ("Path: ", "", "")),
    ("$g", ["UP", "DOWN", "LEFT", "RIGHT"], ("Solution found in 6 moves: ", " -> ", "")),
    ("'$g'", ["Up", "Down", "Left", "Right"], ("path_to_goal: [", ", ", "]\ncost_of_path: 6\nmax_ram_usage: 0.07")),
    ("'$g'", WORDS, ("BFS found a path of 6 moves: [", ", ", "]")),
    ("    \"$g\"", WORDS, ("{\n  \"moves\": [\n", ",\n", "\n  ],\n  \"cost\": 6\n}")),
    ("$g", WORDS, ("Legal moves are up, down, left or right.\n", "\n", "")),
    ("$g", ["↑", "↓", "←", "→"], ("", " ", "")),
    ("$g", ["North", "South", "West", "East"], LINES),
    ("Step $n: move blank $g", WORDS, LINES),
    ("$n $g", WORDS, LINES),
    ("Move $n: $g (g=$n, h=4, cost 7)", WORDS, LINES),
    ("Move tile $t $w", WORDS, LINES),
    ("$n) slide $t $w", WORDS, LINES),
    ("Action.$g", ["UP", "DOWN", "LEFT", "RIGHT"], LINES),
    ("($t, '$w')", WORDS, ("[", ", ", "]")),
    ("{\"tile\": $t, \"direction\": \"$w\"}", WORDS, LINES),
    ("第$n步：空格向$g移动", ["上", "下", "左", "右"], ("移动步骤如下：\n", "\n", "")),
    ("$t", WORDS, ("", " ", "")),
    ("$t", WORDS, ("Tiles to move: [", ", ", "]")),
    ("$t", WORDS, ("Number of moves: 6\n", "\n", "")),
    ("Move $n: $t", WORDS, LINES),
    ("Move tile $t", WORDS, LINES),
    ("Swap 0 and $t", WORDS, LINES),
    ("Move tile $t from (1, 0) to (2, 0)", WORDS, LINES),
];

/// Each board that the gap's path leads through, the start included.
fn slide_boards(path: &[usize]) -> Vec<[usize; 9]> {
    let mut boards = vec![SLIDE_START];
    for &side in path {
        let mut board = boards[boards.len() - 1];
        let gap = board.iter().position(|&tile| tile == 0).unwrap();
        board.swap(gap, gap.wrapping_add_signed([-3, 3, -1, 1][side]));
        boards.push(board);
    }
    boards
}

#[test]
fn slide_moves_are_marked_fairly_in_every_style() {
    let (mut dice, mut cases, boards) = (Dice::new(2), Vec::<Case>::new(), slide_boards(&SLIDE_PATH));
    let tile = |index: usize| boards[index + 1][boards[index].iter().position(|&tile| tile == 0).unwrap()];
    for &(template, names, layout) in SLIDE_STYLES.iter().flat_map(|style| [style; 3]) {
        let tell = |index: usize, tile: &str, gap: &str, way: &str| {
            fill(
                template,
                &[("$n", (index + 1).to_string()), ("$t", tile.into()), ("$g", gap.into()), ("$w", way.into())],
            )
        };
        let told =
            |index: usize, tile: usize, side: usize| tell(index, &tile.to_string(), names[side], names[side ^ 1]);
        let right: Vec<String> = (0..6).map(|index| told(index, tile(index), SLIDE_PATH[index])).collect();
        cases.push((print(&right, layout, &mut dice).0, solved(6)));
        let at = 3 + dice.below(3);
        cases.push((print(&right[..at], layout, &mut dice).0, unfinished(at)));
        // After two moves the gap is in the top row, far from the 8.
        let mut wrong = right.clone();
        wrong[2] = told(2, 8, 0);
        let (text, lines) = print(&wrong, layout, &mut dice);
        cases.push((text, illegal(3, lines[2])));
        for replaced in [0, 1] {
            let mut items = right.clone();
            items.splice(at - 1..at - 1 + replaced, [tell(at - 1, "?", "?", "?")]);
            let (text, lines) = print(&items, layout, &mut dice);
            cases.push((text, unreadable(lines[at - 1])));
        }
    }
    expect(SLIDE, &cases);
}

/// The gap's symbol, then the layouts of a row and of a board.
const BOARD_STYLES: &[(&str, Layout, Layout)] = &[
    ("0", (" ", "  ", " "), ("3\n", "\n", "\n")),
    ("0", ("", " ", ""), LINES),
    ("0", ("", "", ""), ("", "\n", "\n")),
    ("0", ("", "", ""), ("", "", "")),
    ("_", ("", " ", ""), ("Step $n:\n", "\n", "\n  |\n  V")),
    ("x", ("", "\t", ""), ("第$n步\n", "\n", "")),
    ("-1", ("", " ", ""), ("", "\n", "\ng=$n h=2")),
    ("9", ("", " ", ""), ("", "\n", "\n-----")),
    (" ", ("", " ", ""), ("", "\n", "\n")),
    (" ", ("| ", " | ", " |"), ("-------------\n", "\n-------------\n", "\n-------------")),
    (" ", ("│ ", " │ ", " │"), ("┌───┬───┬───┐\n", "\n├───┼───┼───┤\n", "\n└───┴───┴───┘")),
    ("0", ("| ", " | ", " |"), ("+---+---+---+\n", "\n+---+---+---+\n", "\n+---+---+---+\n")),
    ("0", ("[", " ", "]"), ("[", "\n ", "]")),
    ("None", ("[", ", ", "]"), ("State $n: [", ", ", "]")),
    ("0", ("", ", ", ""), ("(", ", ", ") cost=$n")),
];

#[test]
fn slide_boards_are_marked_fairly_in_every_style() {
    let (mut dice, mut cases, boards) = (Dice::new(3), Vec::<Case>::new(), slide_boards(&SLIDE_PATH));
    for &(gap, row, whole) in BOARD_STYLES.iter().flat_map(|style| [style; 3]) {
        let draw = |step: usize, tiles: &[usize]| {
            let cell = |&tile: &usize| if tile == 0 { gap.to_owned() } else { tile.to_string() };
            let rows =
                tiles.chunks(3).map(|tiles| format!("{}{}{}", row.0, joined(tiles.iter().map(cell), row.1), row.2));
            format!("{}{}{}", whole.0, joined(rows, whole.1), whole.2).replace("$n", &step.to_string())
        };
        let right: Vec<String> = boards.iter().enumerate().map(|(step, board)| draw(step, board)).collect();
        let at = 2 + dice.below(3);
        let spoiled = |items: &[String]| [&right[..at], items, &right[at + 1..]].concat();
        let outcomes = [
            (right.clone(), solved(6)),
            (right[1..].to_vec(), solved(6)),
            (right.iter().rev().cloned().collect(), solved(6)),
            (right[..=at].to_vec(), unfinished(at)),
            (spoiled(&[]), json!({"verdict": "illegal", "move": at})),
            (spoiled(&[right[at].replace("7", "?")]), verdict("unreadable")),
            ([&right[..6], &[draw(6, &boards[6][..6])]].concat(), verdict("unreadable")),
        ];
        cases.extend(outcomes.map(|(items, fields)| (print(&items, LINES, &mut dice).0, fields)));
    }
    expect(SLIDE, &cases);
}

#[test]
fn slide_among_other_things() {
    let (start, middle, goal) = ("1 2 3\n4 5 6\n0 7 8\n", "1 2 3\n4 5 6\n7 0 8\n", "1 2 3\n4 5 6\n7 8 0\n");
    let cases = [
        (format!("Initial state:\n{start}Goal state:\n{goal}Solution:\n{start}\n{middle}\n{goal}"), solved(2)),
        (format!("Initial state:\n{start}Goal state:\n{goal}Moves: R R"), solved(2)),
        (format!("{start}\n{goal}"), verdict("unreadable")),
        (format!("{start}\n7 8"), solved(2)),
        (format!("{start}Move: Right\n{middle}Move: Right\n{goal}"), solved(2)),
        (format!("{start}Move: Right\n{middle}Move: Down\n{goal}"), illegal(2, 8)),
        (format!("BFS\n{start}\n{middle}\n{goal}A*\n{start}\n{middle}\n{goal}"), solved(2)),
        (format!("Expanding\n{start}Expanding\n1 2 3\n0 5 6\n4 7 8\nExpanding\n{middle}"), unreadable(10)),
        ("BFS: right right\nNodes expanded: 9\nA* search: right right\n".into(), solved(2)),
        ("BFS: right right\nNodes expanded: 9\nA* search: right right right\n".into(), illegal(3, 3)),
        ("U = up, D = down, L = left, R = right\nRR\nMoves left: 0".into(), solved(2)),
        ("2\n7\n8".into(), solved(2)),
        ("7 8\n2".into(), solved(2)),
        ("right\nrihgt\nright".into(), unreadable(2)),
        ("7".into(), unreadable(1)),
        ("[None, <Move.RIGHT: 3>, <Move.RIGHT: 3>]\nYou got it right!".into(), solved(2)),
        (r#"{"length": 2, "moves": [7, 8], "nodes": 3}"#.into(), solved(2)),
        (
            "array([[1, 2, 3],\n [4, 5, 6],\n [7, 0, 8]])\narray([[1, 2, 3],\n [4, 5, 6],\n [7, 8, 0]])".into(),
            solved(2),
        ),
        (format!("{start}\n{middle}\n1 2 3\n4 5 6\n7 8 8"), illegal(2, 9)),
        ("RRXLR".into(), unreadable(1)),
        ("derecha\nderecha".into(), unreadable(1)),
        ("(2, 0) -> (2, 1)\n(2, 1) -> (2, 2)".into(), unreadable(1)),
        ("No solution possible".into(), unfinished(0)),
    ];
    expect("slide:3x3:1,2,3,4,5,6,0,7,8", &cases);
    expect("slide:3x3:2,1,3,4,5,6,7,8,0", &[("Unsolvable puzzle", solved(0)), ("LR", unfinished(2))]);
    let fifteen =
        " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14    15\n\n 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14 15\n";
    expect("slide:4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15", &[(fifteen, solved(1)), ("15", solved(1))]);
}

const SIX_QUEENS: [[usize; 6]; 4] = [[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]];

/// The queen, the empty square, and the layouts of a row and of a board.
const GRID_STYLES: &[(&str, &str, Layout, Layout)] = &[
    ("Q", ".", ("", "", ""), ("", "\n", "\n")),
    ("Q", ".", ("", " ", " "), LINES),
    ("Q", "-", ("", "", ""), ("Solution #$n\n", "\n", "")),
    ("Q", "*", ("", " ", ""), ("", "\n", "\n------")),
    ("1", "0", (" ", "  ", ""), ("第$n种解法：\n", "\n", "")),
    ("1", "0", ("[", " ", "]"), ("[", "\n ", "]")),
    ("1.", "0.", ("[", " ", "]"), ("[", "\n ", "]\n")),
    ("True", "False", ("[", ", ", "]"), ("[", ", ", "]")),
    ("'Q'", "'.'", ("[", ", ", "]"), ("", "\n", "\n")),
    ("Q", ".", ("\"", "", "\""), ("[", ",", "]")),
    ("Q", ".", ("", "", ""), ("[", ", ", "]")),
    ("Q", ".", ("    \"", "", "\""), ("  [\n", ",\n", "\n  ],")),
    ("#", "o", ("", "", ""), ("", "\n\n", "\n\n")),
    ("♛", "□", ("", " ", ""), ("  a b c d e f\n", "\n", "")),
    ("Q", "_", ("$r ", " ", ""), ("  0 1 2 3 4 5\n", "\n", "\n")),
    ("[Q]", "[ ]", ("", "", ""), ("", "\n", "\n")),
    ("Q", " ", ("| ", " | ", " |"), ("+---+---+\n", "\n+---+---+\n", "\n+---+---+")),
    ("♕", " ", ("$r │", "│", "│"), ("  ┌─┬─┬─┬─┬─┬─┐\n", "\n  ├─┼─┼─┼─┼─┼─┤\n", "\n  └─┴─┴─┴─┴─┴─┘")),
];

/// `$r` and `$c` count from 0, `$R` and `$C` from 1, and `$f` is the column's letter.
const QUEEN_STYLES: &[(&str, Layout)] = &[
    ("$c", ("[", ", ", "]")),
    ("$C", ("[", " ", " ]")),
    ("$C", ("Solution $n: ", " ", "")),
    ("$C", ("No.$n  ", " ", "")),
    ("$C", ("", "", "")),
    ("$c", ("第$n个解：(", ",", ")")),
    ("  $c", ("[\n", ",\n", "\n]")),
    ("($r, $c)", ("[", ", ", "]")),
    ("($R,$C)", ("Solution $n: ", " ", "")),
    ("$r: $c", ("{", ", ", "}")),
    ("$R $C", ("", "\n", "\n")),
    ("Queen $R at ($r, $c)", ("Solution $n\n", "\n", "")),
    ("Queen $R: row $R, column $C", LINES),
    ("Queen $R is placed in column $c", ("", "\n", "\n")),
    ("Row $r -> Col $c", ("", "\n", "\n")),
    ("{\"row\": $r, \"col\": $c}", ("[", ", ", "]")),
    ("  {\n    \"row\": $r,\n    \"col\": $c\n  }", ("[\n", ",\n", "\n]")),
    ("第$R行第$C列", ("", "\n", "\n")),
    ("$f$R", ("", " ", "")),
    ("Q$f$R", ("$n. ", ", ", "")),
];

#[test]
fn queens_are_marked_fairly_in_every_style() {
    // How a style writes one row's queen, and lays out the rows.
    type Style = (Box<dyn Fn(usize) -> String>, Layout);
    let grids = GRID_STYLES.iter().map(|&(queen, empty, row, whole)| -> Style {
        let cells = move |column: usize| joined((0..6).map(|at| if at == column { queen } else { empty }), row.1);
        (Box::new(move |column| format!("{}{}{}", row.0, cells(column), row.2)), whole)
    });
    let lists = QUEEN_STYLES.iter().map(|&(template, whole)| -> Style {
        let values = |column: usize| {
            [("$c", column.to_string()), ("$C", (column + 1).to_string()), ("$f", "abcdef"[column..=column].into())]
        };
        (Box::new(move |column| fill(template, &values(column))), whole)
    });
    let (mut dice, mut cases, mut cut_short) = (Dice::new(4), Vec::<Case>::new(), Vec::new());
    for (write, (open, between, close)) in grids.chain(lists) {
        let rows = |columns: &[usize]| -> Vec<String> {
            let row = |(row, &column): (usize, &usize)| {
                fill(&write(column), &[("$r", row.to_string()), ("$R", (row + 1).to_string())])
            };
            columns.iter().enumerate().map(row).collect()
        };
        let board = |index: usize, rows: &[String]| {
            format!("{open}{}{close}", rows.join(between)).replace("$n", &(index + 1).to_string())
        };
        let right: Vec<String> = (0..4).map(|index| board(index, &rows(&SIX_QUEENS[index]))).collect();
        for count in [1, 2, 4] {
            let (at, row) = (dice.below(count), 1 + dice.below(4));
            let mut with = |spoiled: String| {
                print(&[&right[..at], &[spoiled], &right[at + 1..count]].concat(), LINES, &mut dice).0
            };
            cases.push((with(right[at].clone()), solutions(count)));
            let mut columns = SIX_QUEENS[at];
            columns[row] = columns[0];
            cases.push((
                with(board(at, &rows(&columns))),
                json!({"verdict": "illegal", "move": row + 1, "solutions": at}),
            ));
            let mut garbled = rows(&SIX_QUEENS[at]);
            garbled[row] = "?!".into();
            cases.push((with(board(at, &garbled)), verdict("unreadable")));
            cut_short.push(format!(
                "{}\n{}",
                right[..count - 1].join("\n"),
                board(count - 1, &rows(&SIX_QUEENS[3][..row + 1]))
            ));
        }
    }
    expect("queens:6", &cases);
    for text in &cut_short {
        let mark = &run_with_input(&["check", "queens:6", "-", "--json"], text).json()[0];
        assert!(mark["verdict"] == "unreadable" || mark["verdict"] == "unfinished", "{text}\n{mark}");
    }
}

#[test]
fn queens_among_other_things() {
    let cases = [
        ("Enter N: 4\n.Q..\n...Q\nQ...\n..Q.\nTotal solutions: 1\n", solutions(1)),
        ("[[1, 3, 0, 2], [2, 0, 3, 1], [1, 3, 0, 2]]\n2", solutions(2)),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", solutions(1)),
        ("□♛□■\n■□■♛\n♛■□■\n■□♛□", solutions(1)),
        ("Initial board:\nQ...\nQ...\n..Q.\n.Q..\nFinal board:\n.Q..\n...Q\nQ...\n..Q.", solutions(1)),
        (".Q..\n....\n....\n....\n\n.Q..\n...Q\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.", solutions(1)),
        ("Place queen at (0, 0)\nPlace queen at (1, 2)\nRemove queen at (1, 2)\n[1, 3, 0, 2]", solutions(1)),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n....\n.Q..", unfinished(3)),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q", unreadable(6)),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.", unreadable(6)),
        (".Q..\n...Q\nQ..\n..Q.", unreadable(3)),
        (".Q.Q\n....\nQ...\n..Q.", illegal(2, 1)),
        ("[1, 3, 0, 2]\n[2, 0,", unreadable(2)),
        ("[1, 3, 0, 2]\n[0, 0, 0, 0]", illegal(2, 2)),
        ("[1, 3, 0, 7]", json!({"reason": "the queen at row 3, column 7 is off the board"})),
        (".Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 3]", illegal(4, 5)),
        ("[1, 3, -1, -1]", unfinished(2)),
        ("Solution does not exist", unfinished(0)),
        ("There are 2 solutions", unreadable(1)),
    ];
    expect("queens:4", &cases);
    expect("queens:3", &[("No solution", solutions(0)), ("[]", solutions(0)), ("Found 10 solutions", unreadable(1))]);
    expect("queens:4:0,-,-,-", &[("No solution exists", solutions(0))]);
    let given = [
        ("[1, 3, 0, 2]", solutions(1)),
        ("(1, 3) (2, 0) (3, 2)", solutions(1)),
        ("..Q.\nQ...\n...Q\n.Q..", illegal(1, 1)),
    ];
    expect("queens:4:1,-,-,-", &given);
}

#[test]
fn scraps_of_output_each_get_a_verdict() {
    let scraps = "A|C|1|0|3|-1|99999999999999999999|->|<-|:|,|[|]|(|)|{|}|\"|\n|\n| | |Q|.|.Q..|│|up|R|move|disk|to|from|号|盘|é|♛|?|=|1 2 3\n";
    let (mut dice, scraps) = (Dice::new(5), scraps.split('|').collect::<Vec<_>>());
    let cases: Vec<Case> =
        (0..300).map(|_| ((0..1 + dice.below(30)).map(|_| *dice.pick(&scraps)).collect(), json!({}))).collect();
    for id in ["hanoi:2", "queens:1", "queens:4", "slide:2x2:1,2,0,3", SLIDE] {
        expect(id, &cases);
    }
}

#[test]
fn the_reference_outputs_get_their_verdicts() {
    for row in reference_rows("student-output/expected.tsv") {
        let file = reference(&format!("student-output/{}", row[0])).unwrap();
        let mark = &run(&["check", &row[1], file.to_str().unwrap(), "--json"]).json()[0];
        assert!(holds(mark, &serde_json::from_str(&row[2]).unwrap()), "{row:?}: {mark}");
    }
}

#[test]
fn a_reading_can_be_forced() {
    let mark = |id: &str, reading: &str, text: &str| {
        run_with_input(&["check", id, "-", "--json", "--read-as", reading], text).json().remove(0)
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
    for (id, output) in
        [("hanoi:1", ""), ("hanoi:1", "%PDF-1.7"), ("slide:3x3", "RD"), ("link@1", "RD"), ("tower", "A to C")]
    {
        assert_eq!(status(id, output.as_bytes()), 2, "{id} {output}");
    }
    assert_eq!(run(&["check", "hanoi:1", "no-such-file.txt"]).status, 2);
}

#[test]
fn output_over_64_mb_is_refused() {
    let refused = run_with_input(&["check", "hanoi:3", "-", "--json"], "A -> B\nB -> A\n".repeat(5_000_000));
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
        "+ann       solved      1 move, the fewest possible (read as pegs as letters)",
        "-bo        solved      2 moves; the fewest possible is 1 (read as pegs as letters)",
        "=SUM(1,2)  illegal     move 1, line 1: peg B is empty (read as pegs as letters)",
        "@di        unreadable  line 1 was not understood: \"x\",=1+1;=2\"",
        "ed         unfinished  stops after 1 move, before the goal (read as pegs as letters)",
    ];
    assert_eq!(report(&[]).lines().collect::<Vec<_>>(), table);
    let gradebook = [
        "file,verdict,moves,best,solutions,move,line,reason,read_as",
        "'+ann,solved,1,1,,,,,pegs as letters",
        "'-bo,solved,2,1,,,,,pegs as letters",
        "\"'=SUM(1,2)\",illegal,0,1,,1,1,peg B is empty,pegs as letters",
        "'@di,unreadable,,1,,,1,\"line 1 was not understood: \"\"x\"\",=1+1;'=2\"\"\",nothing",
        "ed,unfinished,1,1,,,,,pegs as letters",
    ];
    assert_eq!(report(&["--csv"]), gradebook.join("\r\n") + "\r\n");
}
