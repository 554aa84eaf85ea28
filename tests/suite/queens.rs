use crate::support::*;
use puzzlebox::queens::{Board, count, solve};

/// The oracle: plain recursion.
fn completions(given: &[Option<usize>], placed: &mut Vec<usize>) -> u64 {
    let row = placed.len();
    let Some(wanted) = given.get(row) else { return 1 };
    let mut found = 0;
    for column in (0..given.len()).filter(|&column| wanted.is_none_or(|wanted| wanted == column)) {
        if placed
            .iter()
            .enumerate()
            .all(|(above, &other)| other != column && other.abs_diff(column) != row - above)
        {
            placed.push(column);
            found += completions(given, placed);
            placed.pop();
        }
    }
    found
}

#[test]
fn counts_are_the_published_ones() {
    // OEIS A000170 and A002562.
    let totals = [
        1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184,
    ];
    let distinct = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45_752, 285_053];
    for size in 1..=15 {
        let found = count(&format!("queens:{size}").parse().unwrap()).unwrap();
        assert_eq!(
            (found.total, found.distinct),
            (totals[size - 1], Some(distinct[size - 1])),
            "{size}"
        );
    }
}

#[test]
fn partial_boards_agree_with_plain_recursion() {
    let mut dice = Dice::new(1);
    for _ in 0..600 {
        let size = 1 + dice.below(10);
        let given: Vec<Option<usize>> = (0..size)
            .map(|_| (dice.below(5) == 0).then(|| dice.below(size)))
            .collect();
        let rows: Vec<String> = given
            .iter()
            .map(|column| column.map_or("-".into(), |column| column.to_string()))
            .collect();
        let board: Board = format!("queens:{size}:{}", rows.join(",")).parse().unwrap();
        let expected = completions(&given, &mut Vec::new());
        assert_eq!(count(&board).unwrap().total, expected, "{board}");
        assert_eq!(solve(&board).solution().is_some(), expected > 0, "{board}");
    }
}

#[test]
fn a_seeded_board_has_exactly_one_completion() {
    for (size, seed) in (4..=12).flat_map(|size| (0..5).map(move |seed| (size, seed))) {
        let board: Board = format!("queens:{size}@{seed}").parse().unwrap();
        assert!(
            !board.is_solved() && completions(&board.columns(), &mut Vec::new()) == 1,
            "{board}"
        );
    }
}

#[test]
fn every_size_but_two_and_three_is_solved() {
    for size in (1..=40).chain([1000]) {
        let board: Board = format!("queens:{size}").parse().unwrap();
        let end = solve(&board)
            .solution()
            .map(|solution| solution.moves.fold(board, |board, square| board.play(square).unwrap()));
        assert_eq!(
            end.map(|end| completions(&end.columns(), &mut Vec::new())),
            (size != 2 && size != 3).then_some(1),
            "{size}"
        );
    }
    opened("queens:3").expect("no solution");
}

#[test]
fn a_hint_names_a_queen_to_lift_at_a_dead_end() {
    let mut game = opened("queens:4");
    game.keys("Enter h");
    game.expect("lead nowhere. Lift the one at row 1, column 1");
}

#[test]
fn a_given_queen_stays() {
    let mut game = opened("queens:5:0,-,-,-,-");
    game.keys("Enter");
    game.expect("That queen is given");
}

#[test]
fn boards_print_as_x_and_o() {
    assert!(run(&["new", "queens:4:1,-,-,-"]).out.starts_with("O X O O\nO O O O\n"));
    assert!(
        run(&["solve", "queens:4:1,-,-,-"])
            .out
            .ends_with("O X O O\nO O O X\nX O O O\nO O X O\n")
    );
}
