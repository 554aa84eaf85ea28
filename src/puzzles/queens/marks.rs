//! Turns taps and drags into marks. A drag crosses squares out, or rubs crosses out if it began on one.

use super::model::{Board, Step};
use crate::base::grid::Cell;

/// Among regions a square goes from empty to a cross, to a queen, and back. A classic board has no use
/// for the first stop.
pub fn tap(board: &Board, square: Cell) -> Step {
    let is_bare = !board.queens.contains(&square) && !board.crosses.contains(&square);
    if is_bare && board.regions.is_some() {
        Step::Cross(square)
    } else {
        Step::Queen(square)
    }
}

/// The squares that the pointer has passed while it is down.
pub struct Stroke(Vec<Cell>);

impl Stroke {
    pub fn new(square: Cell) -> Self {
        Self(vec![square])
    }

    /// A quick pointer skips squares, so those on the way count too.
    pub fn extend_to(&mut self, square: Cell) {
        while let Some(&last) = self.0.last().filter(|last| **last != square) {
            self.0.push(last.stepped(last.heading(square), 1));
        }
    }

    pub fn is_tap(&self) -> bool {
        self.0.len() == 1
    }

    pub fn steps(&self, board: &Board) -> Vec<Step> {
        if self.is_tap() {
            return vec![tap(board, self.0[0])];
        }
        let is_rubbing = board.crosses.contains(&self.0[0]);
        let mut squares = self.0.clone();
        squares.sort_unstable();
        squares.dedup();
        squares.retain(|square| !board.queens.contains(square) && board.crosses.contains(square) == is_rubbing);
        squares.into_iter().map(Step::Cross).collect()
    }
}
