//! Completes a position: exactly while few rows are empty, by local repair on large boards.

use super::{
    complete::{Completions, MOST_OPEN},
    repair::{Event, Repair},
    rules::{Board, shared_line},
};
use crate::{
    base::grid::Cell,
    search::{Answer, Fuel, finish, timeline::Algorithm},
};

/// With more empty rows than this, repair is tried before exact search.
const MOST_OPEN_FOR_EXACT: usize = 20;

/// The squares to play: first any queens to lift, then the queens to add.
pub fn solve(board: &Board) -> Answer<Cell> {
    finish(async |fuel| work(board, fuel).await)
}

pub(crate) fn why_impossible(board: &Board) -> Option<String> {
    if matches!(board.size, 2 | 3) {
        return Some(format!(
            "there is no solution for {} queens, since two always share a line",
            board.size
        ));
    }
    let (one, other) = Board::with_given(board.size, board.queens[..board.given].to_vec())
        .clashes()
        .next()?;
    Some(format!(
        "the given queens at {one} and {other} share a {}",
        shared_line(one, other)?
    ))
}

pub(crate) async fn work(board: &Board, fuel: &Fuel) -> Answer<Cell> {
    if let Some(reason) = why_impossible(board) {
        return Answer::Impossible(reason);
    }
    let (size, (given, placed), start) = (board.size, board.queens.split_at(board.given), fuel.burnt());
    let mut solution = None;
    if size - given.len() > MOST_OPEN_FOR_EXACT {
        let kept = if board.clashes().next().is_none() {
            board.queens.as_slice()
        } else {
            given
        };
        solution = repair(size, kept, fuel).await;
        if solution.is_none() && size - given.len() > MOST_OPEN {
            return Answer::GaveUp("local repair found no completion, and too many rows are empty to try all".into());
        }
    }
    if solution.is_none() {
        // The player's queens come first, so that as many as possible stay.
        let squares: Vec<Cell> = placed.iter().copied().chain(board.shape().cells()).collect();
        solution = Completions::first_in_order(size, given, &squares, fuel).await;
    }
    let Some(solution) = solution else {
        return Answer::Impossible("the given queens leave no way to place the rest".into());
    };
    let mut moves: Vec<Cell> = placed
        .iter()
        .rev()
        .copied()
        .filter(|queen| !solution.contains(queen))
        .collect();
    let nothing_lifted = moves.is_empty();
    moves.extend(solution.iter().filter(|queen| !board.queens.contains(queen)));
    Answer::solved(moves, nothing_lifted, (fuel.burnt() - start) / 20)
}

async fn repair(size: usize, kept: &[Cell], fuel: &Fuel) -> Option<Vec<Cell>> {
    let mut repair = Repair::new(&Board::with_given(size, kept.to_vec()).columns(), true);
    while repair.step() {
        fuel.burn(repair.cost()).await;
    }
    let queens = repair
        .columns
        .iter()
        .enumerate()
        .map(|(row, &column)| Cell::new(row as i32, column as i32));
    (repair.event == Event::Solved).then(|| queens.collect())
}
