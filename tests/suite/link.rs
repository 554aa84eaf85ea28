use crate::support::*;
use puzzlebox::{
    Cell, Span,
    link::{Board, Move, solve},
};

type Place = (i32, i32);

fn tile(rows: &[String], (row, column): Place) -> u8 {
    rows.get(row as usize)
        .and_then(|row| row.as_bytes().get(column as usize))
        .copied()
        .unwrap_or(b'.')
}

/// The oracle: walk every line of up to three legs.
fn reaches(rows: &[String], from: Place, to: Place, legs: u8) -> bool {
    let is_near =
        |(row, column): Place| (-1..=rows.len() as i32).contains(&row) && (-1..=rows[0].len() as i32).contains(&column);
    legs > 0
        && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(|(down, right)| {
            let ray = (1..).map(|times| (from.0 + down * times, from.1 + right * times));
            let mut open = ray.take_while(|&place| is_near(place) && (place == to || tile(rows, place) == b'.'));
            open.any(|place| place == to || reaches(rows, place, to, legs - 1))
        })
}

/// Every two places, and whether the oracle lets them clear.
fn all_pairs(board: &Board) -> Vec<(Move, bool)> {
    let rows = board.rows();
    let places: Vec<Place> = (0..rows.len() as i32)
        .flat_map(|row| (0..rows[0].len() as i32).map(move |column| (row, column)))
        .collect();
    let judge = |from: Place, to: Place| {
        let is_pair = from != to && tile(&rows, from) != b'.' && tile(&rows, from) == tile(&rows, to);
        (
            Move::Pair(Span::new(Cell::new(from.0, from.1), Cell::new(to.0, to.1))),
            is_pair && reaches(&rows, from, to, 3),
        )
    };
    places
        .iter()
        .flat_map(|&from| places.iter().map(move |&to| judge(from, to)))
        .collect()
}

fn can_be_cleared(board: &Board, dead: &mut std::collections::HashSet<Board>) -> bool {
    board.is_solved()
        || dead.insert(board.clone())
            && all_pairs(board)
                .iter()
                .any(|(step, joins)| *joins && can_be_cleared(&board.play(step).unwrap(), dead))
}

fn random_board(dice: &mut Dice, width: usize, height: usize, gravity: &str) -> Board {
    let mut tiles = vec![b'.'; width * height];
    for pair in tiles.chunks_exact_mut(2) {
        pair.fill(*dice.pick(b".ABCDEFG"));
    }
    (1..tiles.len()).for_each(|last| tiles.swap(last, dice.below(last + 1)));
    let rows: Vec<_> = tiles.chunks(width).map(String::from_utf8_lossy).collect();
    format!("link:{width}x{height},gravity={gravity}:{}", rows.join("/"))
        .parse()
        .unwrap()
}

#[test]
fn the_rules_agree_with_a_brute_force_finder() {
    let mut dice = Dice::new(1);
    for size in 0..360 {
        let board = random_board(&mut dice, 1 + size % 6, 1 + size / 6 % 6, "none");
        all_pairs(&board)
            .iter()
            .for_each(|(step, joins)| assert_eq!(board.play(step).is_ok(), *joins, "{board} {step}"));
    }
}

#[test]
fn the_solver_agrees_with_trying_every_order() {
    let mut dice = Dice::new(2);
    let mut verdicts = [0, 0];
    for gravity in ["none", "down", "left"].repeat(200) {
        let board = random_board(&mut dice, 4, 4, gravity);
        let end = solve(&board).solution().map(|solution| {
            solution
                .moves
                .fold(board.clone(), |board, step| board.play(&step).unwrap())
        });
        assert_eq!(
            end.as_ref().map(Board::is_solved),
            can_be_cleared(&board, &mut Default::default()).then_some(true),
            "{board}"
        );
        verdicts[usize::from(end.is_some())] += 1;
    }
    assert!(
        verdicts.iter().all(|&count| count > 5),
        "both answers are exercised: {verdicts:?}"
    );
}

#[test]
fn the_default_board_has_ten_each_of_ten_kinds() {
    let tiles = "link@1".parse::<Board>().unwrap().rows().concat();
    assert!(tiles.len() == 100 && ('A'..='J').all(|kind| tiles.matches(kind).count() == 10));
}

#[test]
fn gravity_pulls_the_rest_down() {
    let board: Board = "link:2x3,gravity=down:BC/AA/CB".parse().unwrap();
    assert_eq!(
        board.play(&"1,0-1,1".parse().unwrap()).unwrap().rows(),
        ["..", "BC", "CB"]
    );
}

#[test]
fn three_taps_in_one_frame_clear_one_pair() {
    let mut game = opened("link:4x1:AAAA");
    let (first, second) = {
        let clicks = opened("link:4x1:AABB").next_clicks();
        (clicks[0], clicks[1])
    };
    for at in [first, second, (2 * second.0 - first.0, first.1)] {
        game.press(at);
        game.release(at);
    }
    game.frame(0.016);
    game.keys("l");
    assert!(game.address().ends_with(":..AA"), "{}", game.address());
}

#[test]
fn a_stuck_board_says_so_and_shuffles_into_one_that_clears() {
    let mut game = opened("link:2x2:AB/BA");
    game.expect("Stuck");
    game.click("Shuffle");
    game.keys("h h");
    game.expect("Solved");
    assert_eq!(run(&["solve", "link:2x2:AB/BA"]).status, 1);
}

#[test]
fn a_line_may_run_around_the_outside() {
    let line = "link:4x1:ABAB"
        .parse::<Board>()
        .unwrap()
        .line("0,0-0,2".parse().unwrap())
        .unwrap();
    assert!(line.len() == 4 && line[1].row != 0);
}

#[test]
fn the_selection_moves_to_a_tile_that_does_not_match_or_is_out_of_reach() {
    let mut game = opened("link:3x3:ABC/BAC/DD.");
    game.keys("Enter ArrowRight Enter");
    game.expect("column 2: rabbit (B), selected");
    game.keys("ArrowDown ArrowLeft Enter");
    game.expect("No line");
    game.expect("row 2, column 1: rabbit (B), selected");
}

#[test]
fn the_time_bar_ends_the_game_unless_it_is_paused_or_untimed() {
    let mut game = opened("link:4x4,time=5@1");
    game.click("Pause");
    game.wait(6.0);
    game.click("Resume");
    game.wait(4.5);
    game.expect("Match two");
    game.wait(1.0);
    game.keys("h");
    game.expect("Time is up");
    game.visit("link:4x4,time=0@1");
    (0..1000).for_each(|_| _ = game.frame(1.0));
    game.expect("Match two");
}
