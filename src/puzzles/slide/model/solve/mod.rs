//! Chooses a solver by the size of the board.

mod beam;
mod deepen;
mod estimate;
mod patterns;
mod proof;
mod rows;
mod upright;

pub(crate) use estimate::Estimator;

use super::board::Board;
use crate::search::{Answer, Effort, Fuel, finish};
use std::sync::Arc;
use upright::Upright;

/// Boards up to this size are solved by the tables faster than by any rule of thumb.
const ALWAYS_OPTIMAL: usize = 10;
const LARGEST_WITH_TABLES: usize = 16;

/// Solves sliding boards. It keeps the tables that it builds, and its clones share them.
#[derive(Clone, Default)]
pub struct Solver(Arc<patterns::Library>);

impl Solver {
    /// The shortest solution for up to 16 cells; for more, the shortest that a budget finds.
    pub fn solve(&self, board: &Board) -> Answer<u8> {
        finish(async |fuel| self.work(board, Effort::Best, fuel).await)
    }

    pub(crate) async fn work(&self, board: &Board, effort: Effort, fuel: &Fuel) -> Answer<u8> {
        if let Some(reason) = board.why_unsolvable() {
            return Answer::Impossible(reason);
        }
        if board.is_solved() {
            return Answer::solved(Vec::new(), true, 0);
        }
        let upright = Upright::new(board);
        let board = &upright.board;
        let area = board.shape.area();
        if area <= ALWAYS_OPTIMAL || (effort == Effort::Best && area <= LARGEST_WITH_TABLES) {
            let tables = self.0.tables(board.shape, fuel).await;
            let (tiles, nodes) = proof::solve(board, &tables, fuel).await;
            return Answer::solved(upright.restore(tiles), true, nodes);
        }
        // A board this far from home is beyond proof, unless it happens to have a direct way.
        let is_near = Estimator::new(board).total(&board.tiles) <= 60;
        let budget = if effort == Effort::Best && is_near {
            60_000_000
        } else {
            30_000
        };
        let (tiles, nodes) = deepen::solve(board, budget, fuel).await;
        if let Some(tiles) = tiles {
            return Answer::solved(upright.restore(tiles), true, nodes);
        }
        let (tiles, more) = short_solution(board, if effort == Effort::Best { 1500 } else { 600 }, fuel).await;
        Answer::solved(upright.restore(tiles), false, nodes + more)
    }
}

/// Places rows and columns until the rest is small, then lets a beam search finish.
async fn short_solution(board: &Board, beam_width: usize, fuel: &Fuel) -> (Vec<u8>, u64) {
    let mut work = rows::Work::new(board);
    work.shrink_to(beam::LARGEST, fuel).await;
    let mut head = work.moves.clone();
    let (rest, names) = work.unsolved_part();
    work.shrink_to(0, fuel).await;
    let (tail, nodes) = beam::solve(&rest, beam_width, work.moves.len() - head.len(), fuel).await;
    match tail {
        Some(tail) => head.extend(tail.into_iter().map(|tile| names[usize::from(tile)])),
        None => head = work.moves,
    }
    let mut tiles: Vec<u8> = Vec::with_capacity(head.len());
    for tile in head {
        // Where two stages meet, a tile may slide out and straight back.
        if tiles.pop_if(|last| *last == tile).is_none() {
            tiles.push(tile);
        }
    }
    (tiles, work.nodes + nodes)
}
