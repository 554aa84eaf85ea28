//! Hanoi moves, as students print them.

use super::*;

const LETTERS: [&str; 3] = ["A", "B", "C"];
const FROM_1: [&str; 3] = ["1", "2", "3"];
const FROM_0: [&str; 3] = ["0", "1", "2"];

/// `$n` is the step, `$d` the disk, `$f` and `$t` its pegs, and `$A` to `$C` what is on each peg after it.
pub const HANOI_STYLES: &[(&str, [&str; 3], Layout)] = &[
    ("Move disk $d from rod $f to rod $t", LETTERS, LINES),
    ("Move disk $d from source $f to destination $t", LETTERS, LINES),
    ("Disk $d moved from $f to $t", FROM_1, LINES),
    ("Move the disk $d from '$f' to '$t'", ["S", "A", "D"], LINES),
    ("Step $n: move disk #$d from peg $f to peg $t.", FROM_0, LINES),
    (
        "$n. Take disk $d off the $f peg and put it on the $t peg",
        ["left", "middle", "right"],
        LINES,
    ),
    ("Move a disk from $f to $t", ["a", "b", "c"], LINES),
    (
        "Move 1 disk from $f to $t",
        ["Source", "Auxiliary", "Destination"],
        LINES,
    ),
    ("Move $d from $f to $t", FROM_1, LINES),
    ("Move disk $d to $t from $f", LETTERS, LINES),
    ("Move $n: $f -> $t", FROM_1, LINES),
    ("Disk $d: $f ==> $t", ["X", "Y", "Z"], LINES),
    ("$f->$d->$t", ["a", "b", "c"], LINES),
    ("$d:$f->$t", LETTERS, LINES),
    ("$t <- $f", LETTERS, LINES),
    ("T$f → T$t", FROM_1, LINES),
    (
        "$f to $t",
        ["Tower A", "Tower B", "Tower C"],
        ("Tower of Hanoi: move 4 disks from A to C using B\n", "\n", ""),
    ),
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
    (
        "  {\n    \"from\": \"$f\",\n    \"to\": \"$t\"\n  }",
        LETTERS,
        ("[\n", ",\n", "\n]"),
    ),
    ("  [\n    $f,\n    $t\n  ]", FROM_1, ("[\n", ",\n", "\n]")),
    (
        "Move disk $d from $f to $t\nA: [$A]\nB: [$B]\nC: [$C]\n",
        LETTERS,
        ("A: [4, 3, 2, 1]\nB: []\nC: []\n", "\n", ""),
    ),
    (
        "$f -> $t\n[[$A], [$B], [$C]]",
        FROM_0,
        ("[[4, 3, 2, 1], [], []]\n", "\n", ""),
    ),
    ("$f -> $t\nPeg 1: $A\nPeg 2: $B\nPeg 3: $C\n--------", FROM_1, LINES),
    ("Move disk $d from $f to $t    A=[$A] B=[$B] C=[$C]", LETTERS, LINES),
    ("$f to $t\nA -> $A\nB -> $B\nC -> $C", LETTERS, LINES),
    ("$f to $t\n  |   |   |\n ===  |   =\n  A   B   C", LETTERS, LINES),
    (
        "第$n次移动：把$d号圆盘从$f柱移动到$t柱",
        LETTERS,
        ("将4个盘子从A借助B移到C\n", "\n", ""),
    ),
    ("把第$d个盘子 $f ---> $t", LETTERS, LINES),
    ("移动盘子$d：从$f到$t", FROM_1, LINES),
];

pub fn tower(disks: usize, from: usize, to: usize) -> Vec<(usize, usize)> {
    let spare = 3 - from - to;
    if disks == 0 {
        Vec::new()
    } else {
        [
            tower(disks - 1, from, spare),
            vec![(from, to)],
            tower(disks - 1, spare, to),
        ]
        .concat()
    }
}

/// The moves in one style, and the index of the first illegal one.
pub fn tell_hanoi(moves: &[(usize, usize)], template: &str, names: [&str; 3]) -> (Vec<String>, Option<usize>) {
    let mut pegs = [vec![4, 3, 2, 1], vec![], vec![]];
    let mut fault = None;
    let mut tell = |index: usize, (from, to): (usize, usize)| {
        let disk = pegs[from].pop();
        if disk.is_none() || pegs[to].last().is_some_and(|&below| Some(below) < disk) {
            fault.get_or_insert(index);
        }
        pegs[to].extend(disk);
        let [a, b, c] = pegs.each_ref().map(|peg| joined(peg, ", "));
        let step = (index + 1).to_string();
        let disk = disk.unwrap_or(1).to_string();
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
    (
        moves
            .iter()
            .enumerate()
            .map(|(index, &step)| tell(index, step))
            .collect(),
        fault,
    )
}

#[test]
fn hanoi_is_marked_fairly_in_every_style() {
    let mut dice = Dice::new(1);
    let mut cases = Vec::<Case>::new();
    let right = tower(4, 0, 2);
    for &(template, names, layout) in HANOI_STYLES.iter().flat_map(|style| [style; 3]) {
        let at = 3 + dice.below(10);
        let mut reversed = right.clone();
        let mut missing = right.clone();
        reversed[at] = (right[at].1, right[at].0);
        missing.remove(at);
        for moves in [&right, &right[..at], &reversed, &missing] {
            let (items, fault) = tell_hanoi(moves, template, names);
            let (text, lines) = print(&items, layout, &mut dice);
            let unspoiled = if moves == right {
                solved(15)
            } else {
                unfinished(moves.len())
            };
            cases.push((text, fault.map_or(unspoiled, |index| illegal(index + 1, lines[index]))));
        }
        // A move that has lost a peg, in place of a good one or beside them all.
        for replaced in [0, 1] {
            let mut items = tell_hanoi(&right, template, names).0;
            let garbled = tell_hanoi(&right, &template.replace("$t", "??"), names)
                .0
                .swap_remove(at);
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
        (
            format!("n = 1\nA->C\nn = 2\n{right}n = 3\nA->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n"),
            solved(3),
        ),
        (format!("Recursive:\n{right}Iterative:\n{right}"), solved(3)),
        (
            format!("Recursive:\n{right}Iterative:\nA->B\nA->B\nB->C\n"),
            illegal(2, 7),
        ),
        (format!("{right}A->C\n"), illegal(4, 4)),
        (format!("{right}\nA->C\n"), illegal(4, 5)),
        (format!("{right}C->B\n"), unfinished(4)),
        (
            format!("hanoi(2, A, C, B)\nSource: A, Helper: B, Target: C\n{right}All disks moved from A to C!"),
            solved(3),
        ),
        (
            format!("Enter a number from 1 to 10: 2\nPegs are A, B and C\n{right}It takes 2^2 - 1 = 3 moves"),
            solved(3),
        ),
        (format!("A->B\nA->C\n{crash}"), unreadable(3)),
        (crash.into(), unreadable(1)),
        ("A->B\nA->C\nSegmentation fault (core dumped)".into(), unreadable(3)),
        ("A->B\nA->C\nB->".into(), unreadable(3)),
        ("A->B\nA->C\nMove disk 1 fr".into(), unreadable(3)),
        ("A->B\nqwzx grbl\nB->C".into(), unreadable(2)),
        ("A->B\nA->D\nB->C".into(), illegal(2, 2)),
        ("A->B\nA->A\nB->C".into(), illegal(2, 2)),
        ("A->B\nMve frm A t C\nA->C\nB->C".into(), unreadable(2)),
        (
            "Move A to B\nMove the big one over\nMove A to C\nMove B to C".into(),
            unreadable(2),
        ),
        (
            format!("Never put a larger disk on a smaller one.\n{right}Moved from A to C in 3 moves"),
            solved(3),
        ),
        (
            r#"{"disks": 2, "moves": [[1, 2], [1, 3], [2, 3]], "count": 3}"#.into(),
            solved(3),
        ),
        (format!("Moving the tower from A to C\n{right}"), solved(3)),
        ("P->Q\nP->W\nQ->W".into(), unreadable(1)),
        (
            "Move disk 1 from red to green\nMove disk 2 from red to blue".into(),
            unreadable(1),
        ),
        (
            "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]".into(),
            json!({"verdict": "solved", "moves": 3}),
        ),
        ("S->T\nS->D\nT->D".into(), solved(3)),
        ("S->A\nS->T\nA->T".into(), solved(3)),
        ("Move disk 1 to B\nMove disk 2 to C\nMove disk 1 to C".into(), solved(3)),
        ("1 right\n2 left\n1 right".into(), solved(3)),
        ("disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C".into(), solved(3)),
        (
            "disk 2: A->B\ndisk 2: A->C\ndisk 1: B->C".into(),
            json!({"reason": "disk 2 is not on top of peg A"}),
        ),
    ];
    expect("hanoi:2", &cases);
    expect(
        "hanoi:3,pegs=4",
        &[
            ("A B C D\nA->B\nA->C\nA->D\nC->D\nB->D", solved(5)),
            ("1 2\n1 3\n1 4\n3 4\n2 4", solved(5)),
        ],
    );
}
