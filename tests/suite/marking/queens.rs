//! Queens, as grids and as lists, as students print them.

use super::*;

pub const SIX_QUEENS: [[usize; 6]; 4] = [
    [1, 3, 5, 0, 2, 4],
    [2, 5, 1, 4, 0, 3],
    [3, 0, 4, 1, 5, 2],
    [4, 2, 0, 5, 3, 1],
];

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
    (
        "Q",
        " ",
        ("| ", " | ", " |"),
        ("+---+---+\n", "\n+---+---+\n", "\n+---+---+"),
    ),
    (
        "♕",
        " ",
        ("$r │", "│", "│"),
        ("  ┌─┬─┬─┬─┬─┬─┐\n", "\n  ├─┼─┼─┼─┼─┼─┤\n", "\n  └─┴─┴─┴─┴─┴─┘"),
    ),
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
        (
            Box::new(move |column| format!("{}{}{}", row.0, cells(column), row.2)),
            whole,
        )
    });
    let lists = QUEEN_STYLES.iter().map(|&(template, whole)| -> Style {
        let values = |column: usize| {
            [
                ("$c", column.to_string()),
                ("$C", (column + 1).to_string()),
                ("$f", "abcdef"[column..=column].into()),
            ]
        };
        (Box::new(move |column| fill(template, &values(column))), whole)
    });
    let mut dice = Dice::new(4);
    let mut cases = Vec::<Case>::new();
    let mut cut_short = Vec::new();
    for (write, (open, between, close)) in grids.chain(lists) {
        let rows = |columns: &[usize]| -> Vec<String> {
            let row = |(row, &column): (usize, &usize)| {
                fill(
                    &write(column),
                    &[("$r", row.to_string()), ("$R", (row + 1).to_string())],
                )
            };
            columns.iter().enumerate().map(row).collect()
        };
        let board = |index: usize, rows: &[String]| {
            format!("{open}{}{close}", rows.join(between)).replace("$n", &(index + 1).to_string())
        };
        let right: Vec<String> = (0..4).map(|index| board(index, &rows(&SIX_QUEENS[index]))).collect();
        for count in [1, 2, 4] {
            let at = dice.below(count);
            let row = 1 + dice.below(4);
            let mut with = |spoiled: String| {
                print(
                    &[&right[..at], &[spoiled], &right[at + 1..count]].concat(),
                    LINES,
                    &mut dice,
                )
                .0
            };
            cases.push((with(right[at].clone()), solutions(count)));
            let mut columns = SIX_QUEENS[at];
            columns[row] = columns[0];
            // With no word for it, one wrong board before the only right one may be a search's attempt.
            let is_called_solution = open.contains("Solution") || open.contains('解');
            let may_be_attempt = count == 2 && at == 0 && !is_called_solution;
            let fault = json!({"verdict": "illegal", "move": row + 1, "solutions": at});
            cases.push((
                with(board(at, &rows(&columns))),
                if may_be_attempt { verdict("unreadable") } else { fault },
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
        assert!(
            mark["verdict"] == "unreadable" || mark["verdict"] == "unfinished",
            "{text}\n{mark}"
        );
    }
}

#[test]
fn queens_among_other_things() {
    let cases = [
        ("Enter N: 4\n.Q..\n...Q\nQ...\n..Q.\nTotal solutions: 1\n", solutions(1)),
        ("[[1, 3, 0, 2], [2, 0, 3, 1], [1, 3, 0, 2]]\n2", solutions(2)),
        ("0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", solutions(1)),
        ("□♛□■\n■□■♛\n♛■□■\n■□♛□", solutions(1)),
        (
            "Initial board:\nQ...\nQ...\n..Q.\n.Q..\nFinal board:\n.Q..\n...Q\nQ...\n..Q.",
            solutions(1),
        ),
        (
            ".Q..\n....\n....\n....\n\n.Q..\n...Q\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.",
            solutions(1),
        ),
        (
            "Place queen at (0, 0)\nPlace queen at (1, 2)\nRemove queen at (1, 2)\n[1, 3, 0, 2]",
            solutions(1),
        ),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n....\n.Q..", unfinished(3)),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q", unreadable(6)),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.", unreadable(6)),
        (".Q..\n...Q\nQ..\n..Q.", unreadable(3)),
        (".Q.Q\n....\nQ...\n..Q.", illegal(2, 1)),
        ("[1, 3, 0, 2]\n[2, 0,", unreadable(2)),
        ("[1, 3, 0, 2]\n[0, 0, 0, 0]", illegal(2, 2)),
        (
            "[1, 3, 0, 7]",
            json!({"reason": "the queen at row 3, column 7 is off the board"}),
        ),
        (".Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 3]", illegal(4, 5)),
        ("[1, 3, -1, -1]", unfinished(2)),
        ("Solution does not exist", unfinished(0)),
        ("There are 2 solutions", unreadable(1)),
    ];
    expect("queens:4", &cases);
    expect(
        "queens:3",
        &[
            ("No solution", solutions(0)),
            ("[]", solutions(0)),
            ("Found 10 solutions", unreadable(1)),
        ],
    );
    expect("queens:4:0,-,-,-", &[("No solution exists", solutions(0))]);
    let given = [
        ("[1, 3, 0, 2]", solutions(1)),
        ("(1, 3) (2, 0) (3, 2)", solutions(1)),
        ("..Q.\nQ...\n...Q\n.Q..", illegal(1, 1)),
    ];
    expect("queens:4:1,-,-,-", &given);
}
