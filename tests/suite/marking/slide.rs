//! Sliding moves and boards, as students print them.

use super::*;

const SLIDE_START: [usize; 9] = [4, 1, 3, 7, 2, 6, 0, 5, 8];
/// The gap's path: up, down, left and right are 0 to 3.
pub const SLIDE_PATH: [usize; 6] = [0, 0, 3, 1, 1, 3];
pub const WORDS: [&str; 4] = ["up", "down", "left", "right"];

/// `$n` is the step, `$t` the tile, `$g` the way the gap goes, and `$w` the way the tile goes.
const SLIDE_STYLES: &[(&str, [&str; 4], Layout)] = &[
    ("$g", ["U", "D", "L", "R"], ("", "", "")),
    ("$w", ["u", "d", "l", "r"], ("Path: ", "", "")),
    (
        "$g",
        ["UP", "DOWN", "LEFT", "RIGHT"],
        ("Solution found in 6 moves: ", " -> ", ""),
    ),
    (
        "'$g'",
        ["Up", "Down", "Left", "Right"],
        ("path_to_goal: [", ", ", "]\ncost_of_path: 6\nmax_ram_usage: 0.07"),
    ),
    ("'$g'", WORDS, ("BFS found a path of 6 moves: [", ", ", "]")),
    (
        "    \"$g\"",
        WORDS,
        ("{\n  \"moves\": [\n", ",\n", "\n  ],\n  \"cost\": 6\n}"),
    ),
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
    (
        "第$n步：空格向$g移动",
        ["上", "下", "左", "右"],
        ("移动步骤如下：\n", "\n", ""),
    ),
    ("$t", WORDS, ("", " ", "")),
    ("$t", WORDS, ("Tiles to move: [", ", ", "]")),
    ("$t", WORDS, ("Number of moves: 6\n", "\n", "")),
    ("Move $n: $t", WORDS, LINES),
    ("Move tile $t", WORDS, LINES),
    ("Swap 0 and $t", WORDS, LINES),
    ("Move tile $t from (1, 0) to (2, 0)", WORDS, LINES),
];

/// Each board that the gap's path leads through, the start included.
pub fn slide_boards(path: &[usize]) -> Vec<[usize; 9]> {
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
    let mut dice = Dice::new(2);
    let mut cases = Vec::<Case>::new();
    let boards = slide_boards(&SLIDE_PATH);
    let tile = |index: usize| boards[index + 1][boards[index].iter().position(|&tile| tile == 0).unwrap()];
    for &(template, names, layout) in SLIDE_STYLES.iter().flat_map(|style| [style; 3]) {
        let tell = |index: usize, tile: &str, gap: &str, way: &str| {
            fill(
                template,
                &[
                    ("$n", (index + 1).to_string()),
                    ("$t", tile.into()),
                    ("$g", gap.into()),
                    ("$w", way.into()),
                ],
            )
        };
        let told =
            |index: usize, tile: usize, side: usize| tell(index, &tile.to_string(), names[side], names[side ^ 1]);
        let right: Vec<String> = (0..6)
            .map(|index| told(index, tile(index), SLIDE_PATH[index]))
            .collect();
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
    (
        " ",
        ("| ", " | ", " |"),
        ("-------------\n", "\n-------------\n", "\n-------------"),
    ),
    (
        " ",
        ("│ ", " │ ", " │"),
        ("┌───┬───┬───┐\n", "\n├───┼───┼───┤\n", "\n└───┴───┴───┘"),
    ),
    (
        "0",
        ("| ", " | ", " |"),
        ("+---+---+---+\n", "\n+---+---+---+\n", "\n+---+---+---+\n"),
    ),
    ("0", ("[", " ", "]"), ("[", "\n ", "]")),
    ("None", ("[", ", ", "]"), ("State $n: [", ", ", "]")),
    ("0", ("", ", ", ""), ("(", ", ", ") cost=$n")),
];

#[test]
fn slide_boards_are_marked_fairly_in_every_style() {
    let mut dice = Dice::new(3);
    let mut cases = Vec::<Case>::new();
    let boards = slide_boards(&SLIDE_PATH);
    for &(gap, row, whole) in BOARD_STYLES.iter().flat_map(|style| [style; 3]) {
        let draw = |step: usize, tiles: &[usize]| {
            let cell = |&tile: &usize| if tile == 0 { gap.to_owned() } else { tile.to_string() };
            let rows = tiles
                .chunks(3)
                .map(|tiles| format!("{}{}{}", row.0, joined(tiles.iter().map(cell), row.1), row.2));
            format!("{}{}{}", whole.0, joined(rows, whole.1), whole.2).replace("$n", &step.to_string())
        };
        let right: Vec<String> = boards
            .iter()
            .enumerate()
            .map(|(step, board)| draw(step, board))
            .collect();
        let at = 2 + dice.below(3);
        let spoiled = |items: &[String]| [&right[..at], items, &right[at + 1..]].concat();
        let outcomes = [
            (right.clone(), solved(6)),
            (right[1..].to_vec(), verdict("unreadable")),
            (right.iter().rev().cloned().collect(), solved(6)),
            (right[..=at].to_vec(), unfinished(at)),
            (spoiled(&[]), json!({"verdict": "illegal", "move": at})),
            (spoiled(&[right[at].replace("7", "?")]), verdict("unreadable")),
            (
                [&right[..6], &[draw(6, &boards[6][..6])]].concat(),
                verdict("unreadable"),
            ),
        ];
        cases.extend(outcomes.map(|(items, fields)| (print(&items, LINES, &mut dice).0, fields)));
    }
    expect(SLIDE, &cases);
}

#[test]
fn slide_among_other_things() {
    let start = "1 2 3\n4 5 6\n0 7 8\n";
    let middle = "1 2 3\n4 5 6\n7 0 8\n";
    let goal = "1 2 3\n4 5 6\n7 8 0\n";
    let cases = [
        (
            format!("Initial state:\n{start}Goal state:\n{goal}Solution:\n{start}\n{middle}\n{goal}"),
            solved(2),
        ),
        (
            format!("Initial state:\n{start}Goal state:\n{goal}Moves: R R"),
            solved(2),
        ),
        (format!("{start}\n{goal}"), verdict("unreadable")),
        (format!("{start}\n7 8"), solved(2)),
        (format!("{start}Move: Right\n{middle}Move: Right\n{goal}"), solved(2)),
        (format!("{start}Move: Right\n{middle}Move: Down\n{goal}"), illegal(2, 8)),
        (
            format!("BFS\n{start}\n{middle}\n{goal}A*\n{start}\n{middle}\n{goal}"),
            solved(2),
        ),
        (
            format!("Expanding\n{start}Expanding\n1 2 3\n0 5 6\n4 7 8\nExpanding\n{middle}"),
            unreadable(10),
        ),
        (
            "BFS: right right\nNodes expanded: 9\nA* search: right right\n".into(),
            solved(2),
        ),
        (
            "BFS: right right\nNodes expanded: 9\nA* search: right right right\n".into(),
            unreadable(3),
        ),
        (
            "U = up, D = down, L = left, R = right\nRR\nMoves left: 0".into(),
            solved(2),
        ),
        ("2\n7\n8".into(), solved(2)),
        ("7 8\n2".into(), solved(2)),
        ("Move 7\nMove 1".into(), illegal(2, 2)),
        ("Step 1: 7\nStep 2: 8\nStep 3: 2".into(), illegal(3, 3)),
        ("Move 2\nMove 7\nMove 8".into(), illegal(1, 1)),
        ("right\nrihgt\nright".into(), unreadable(2)),
        ("7".into(), unreadable(1)),
        (
            "[None, <Move.RIGHT: 3>, <Move.RIGHT: 3>]\nYou got it right!".into(),
            solved(2),
        ),
        (r#"{"length": 2, "moves": [7, 8], "nodes": 3}"#.into(), solved(2)),
        (
            format!(
                "{start}\narray([[1, 2, 3],\n [4, 5, 6],\n [7, 0, 8]])\narray([[1, 2, 3],\n [4, 5, 6],\n [7, 8, 0]])"
            ),
            solved(2),
        ),
        (format!("{start}\n{middle}\n1 2 3\n4 5 6\n7 8 8"), illegal(2, 9)),
        ("RRXLR".into(), unreadable(1)),
        ("derecha\nderecha".into(), json!({"verdict": "solved", "moves": 2})),
        ("(2, 0) -> (2, 1)\n(2, 1) -> (2, 2)".into(), unreadable(1)),
        ("No solution possible".into(), unfinished(0)),
    ];
    expect("slide:3x3:1,2,3,4,5,6,0,7,8", &cases);
    expect(
        "slide:3x3:2,1,3,4,5,6,7,8,0",
        &[("Unsolvable puzzle", solved(0)), ("LR", unfinished(2))],
    );
    let fifteen =
        " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14    15\n\n 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14 15\n";
    expect(
        "slide:4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15",
        &[(fifteen, solved(1)), ("15", solved(1))],
    );
}

#[test]
fn answers_to_two_problems_are_not_joined() {
    expect(
        "slide:3x3:1,2,3,0,4,6,7,5,8",
        &[
            ("Puzzle 1: R D\nPuzzle 2: R\n", unreadable(2)),
            ("Test case 1\nR D\nTest case 2\nR\n", unreadable(3)),
            ("Puzzle 1:\nR D\nR\n", solved(3)),
        ],
    );
}

#[test]
fn a_claim_that_there_is_no_solution_is_reported_as_one() {
    let report = |id| run_with_input(&["check", id, "-"], "No solution").out;
    assert!(report(SLIDE).contains("but there is one"));
    assert!(report("slide:2x2:2,1,3,0").contains("rightly says"));
}
