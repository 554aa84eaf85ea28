//! The forms that are rewritten before they are read, and the counts that programs claim.

use super::{hanoi::tower, *};

/// Prints a run of three disks, however wrong.
fn printed(form: usize, moves: &[(usize, usize)]) -> String {
    let mut pegs = [vec![3, 2, 1], vec![], vec![]];
    let contents = |pegs: &[Vec<usize>; 3]| match form {
        0 => format!("A: {:?}  B: {:?}  C: {:?}\n", pegs[0], pegs[1], pegs[2]),
        1 => format!("{pegs:?}\n"),
        2 => {
            (0..3)
                .map(|peg| format!("Peg {}: {}\n", peg + 1, joined(&pegs[peg], " ")))
                .collect::<String>()
                + "\n"
        }
        _ => String::new(),
    };
    let mut text = contents(&pegs);
    for &(from, to) in moves {
        let disk = pegs[from].pop().unwrap();
        pegs[to].push(disk);
        let [a, b] = [from, to].map(|peg| char::from(b'A' + peg as u8));
        text += &match form {
            0..=2 => contents(&pegs),
            3 => format!("Pick up disk {disk} from {a}\nPut it down on {b}\n"),
            4 => format!("{}{} ", from + 1, to + 1),
            5 => format!("{a}{b}, "),
            6 => format!("Mover el disco {disk} de la torre {a} a la torre {b}\n"),
            7 => format!("Mova o disco {disk} do pino {a} para o pino {b}\n"),
            _ => format!("Déplacer le disque {disk} de la tour {a} vers la tour {b}\n"),
        };
    }
    text
}

#[test]
fn hanoi_in_other_forms_is_marked_by_its_moves() {
    let right = tower(3, 0, 2);
    let mut dice = Dice::new(1);
    for form in 0..9 {
        let cut = 3 + dice.below(4);
        let wrong = [&right[..2], &[(0, 1)]].concat();
        let cases = [
            (&right[..], solved(7)),
            (&right[..cut], unfinished(cut)),
            (&wrong[..], json!({"verdict": "illegal", "move": 3})),
        ];
        expect("hanoi:3", &cases.map(|(moves, fields)| (printed(form, moves), fields)));
        expect(
            "hanoi:3",
            &[(
                printed(form, &right) + "\nTraceback (most recent call last):\n",
                verdict("unreadable"),
            )],
        );
    }
}

#[test]
fn boards_side_by_side_and_directions_in_other_languages_are_read() {
    expect(
        "slide:3x3:1,2,3,4,0,5,7,8,6",
        &[
            (
                "1 2 3    1 2 3    1 2 3\n4 0 5 -> 4 5 0 -> 4 5 6\n7 8 6    7 8 6    7 8 0",
                solved(2),
            ),
            ("1 2 3 | 1 2 3\n4 0 5 | 4 5 0\n7 8 6 | 7 8 6", unfinished(1)),
            ("derecha\nabajo", solved(2)),
            ("Mover para a direita\nMover para baixo", solved(2)),
            ("droite, bas", solved(2)),
        ],
    );
    expect(
        "slide:2x2:2,1,3,0",
        &["No tiene solución", "Sem solução", "Aucune solution"].map(|text| (text, verdict("solved"))),
    );
    expect(
        "queens:4",
        &[(".Q..    ..Q.\n...Q    Q...\nQ...    ...Q\n..Q.    .Q..", solutions(2))],
    );
}

#[test]
fn a_count_is_shown_beside_the_truth_and_is_an_answer_only_where_one_is_asked() {
    let check = |id: &str, require: &str, text: &str| {
        run_with_input(&["check", id, "-", "--json", "--require", require], text)
            .json()
            .remove(0)
    };
    for (id, require, text, fields) in [
        (
            "hanoi:2",
            "any",
            "A B\nA C\nB C\nTotal moves: 4",
            json!({"meets": true, "claimed": 4, "truth": 3, "quote": "B C"}),
        ),
        (
            "hanoi:2",
            "shortest",
            "A C\nC B\nA C\nB C",
            json!({"verdict": "solved", "meets": false}),
        ),
        ("hanoi:3", "any", "Minimum number of moves: 7", json!({"meets": false})),
        (
            "hanoi:3",
            "count",
            "Minimum number of moves: 7",
            json!({"meets": true, "quote": "Minimum number of moves: 7"}),
        ),
        ("queens:8", "count", "92", json!({"meets": true})),
        (
            "queens:8",
            "count",
            "4 queens: 2 solutions\n8 queens: 92 solutions",
            json!({"meets": true}),
        ),
        (
            "queens:8",
            "count",
            "Found 91 solutions",
            json!({"verdict": "unfinished", "claimed": 91, "truth": 92}),
        ),
        ("queens:8", "count", "2 solutions\n92 solutions", verdict("unreadable")),
        ("queens:8", "count", "print(\"92 solutions\")", verdict("unreadable")),
        (
            "queens:3",
            "all",
            "No solution",
            json!({"meets": true, "quote": "No solution"}),
        ),
    ] {
        assert!(
            holds(&check(id, require, text), &fields),
            "{text}: {}",
            check(id, require, text)
        );
    }
}
