//! Completes a position: exactly while few rows are empty, by local repair on large boards.

use super::{
    board::Board,
    complete::{Completions, MOST_OPEN},
    regions,
    repair::{Latest, Repair},
};
use crate::{
    base::grid::Cell,
    say::{Msg, msg},
    search::{Answer, Fuel, finish, timeline::Algorithm},
};

/// With more empty rows than this, repair is tried before exact search.
const MOST_OPEN_FOR_EXACT: usize = 20;

/// The squares to play: first any queens to lift, then the queens to add.
pub fn solve(board: &Board) -> Answer<Cell> {
    finish(async |fuel| work(board, fuel).await)
}

fn why_impossible(board: &Board) -> Option<Msg> {
    if matches!(board.size, 2 | 3) && board.regions.is_none() {
        return Some(msg!("queens-no-solution", size = board.size));
    }
    let (one, other) = Board {
        queens: board.queens[..board.given].to_vec(),
        ..board.clone()
    }
    .clashes()
    .next()?;
    Some(msg!("queens-given-clash", line = board.clash(one, other)?, one, other))
}

pub(crate) async fn work(board: &Board, fuel: &Fuel) -> Answer<Cell> {
    if let Some(reason) = why_impossible(board) {
        return Answer::Impossible(reason);
    }
    let size = board.size;
    let (given, placed) = board.queens.split_at(board.given);
    let start = fuel.burnt();
    let mut solution = None;
    if let Some(regions) = &board.regions {
        solution = regions::complete(regions, given, placed, fuel).await;
        if solution.is_none() {
            return Answer::Impossible(msg!("queens-regions-block"));
        }
    } else if size - given.len() > MOST_OPEN_FOR_EXACT {
        let kept = if board.clashes().next().is_none() {
            board.queens.as_slice()
        } else {
            given
        };
        solution = repair(size, kept, fuel).await;
        if solution.is_none() && size - given.len() > MOST_OPEN {
            return Answer::GaveUp(msg!("queens-repair-failed"));
        }
    }
    if solution.is_none() {
        // The player's queens come first, so that as many as possible stay.
        let squares: Vec<Cell> = placed.iter().copied().chain(board.shape().cells()).collect();
        solution = Completions::first_in_order(size, given, &squares, fuel).await;
    }
    let Some(solution) = solution else {
        return Answer::Impossible(msg!("queens-given-block"));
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
    (repair.event == Latest::Solved).then(|| queens.collect())
}
