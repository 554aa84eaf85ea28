//! Chooses a solver by the size of the board.

mod beam;
mod deepen;
mod estimate;
mod patterns;
mod proof;
mod rows;
mod upright;

pub(crate) use estimate::Estimator;

use super::{board::Board, goal::Goal};
use crate::{
    say::msg,
    search::{Answer, Effort, Fuel, finish},
};
use std::sync::Arc;
use upright::Upright;

/// Boards up to this size are solved by the tables faster than by any rule of thumb.
const ALWAYS_OPTIMAL: usize = 10;
const LARGEST_WITH_TABLES: usize = 16;
/// Among walls the tables can be weak, so their search is given up after this many nodes.
const NODES_AMONG_WALLS: u64 = 400_000_000;
/// A board nearer than this is measured sooner without tables.
const FARTHEST_WITHOUT_TABLES: usize = 26;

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
        let has_walls = board.goal.has_walls();
        if area <= ALWAYS_OPTIMAL || (effort == Effort::Best && area <= LARGEST_WITH_TABLES) {
            let tables = self.0.tables(&board.goal, fuel).await;
            let budget = if has_walls { NODES_AMONG_WALLS } else { u64::MAX };
            if let (Some(tiles), nodes) = proof::solve(board, &tables, budget, fuel).await {
                return Answer::solved(upright.restore(tiles), true, nodes);
            }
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
        let width = if effort == Effort::Best { 1500 } else { 600 };
        let (tiles, more) = if has_walls {
            beam::solve(board, 8 * width, 600, fuel).await
        } else {
            short_solution(board, width, fuel).await
        };
        let Some(tiles) = tiles else {
            return Answer::GaveUp(msg!("gave-up-after", positions = nodes + more));
        };
        Answer::solved(upright.restore(tiles), false, nodes + more)
    }
}

/// The length of the shortest solution, which is known to be at most `most`.
pub async fn distance(solver: &Solver, board: &Board, most: usize, fuel: &Fuel) -> Option<usize> {
    if board.is_solved() {
        return Some(0);
    }
    if most <= FARTHEST_WITHOUT_TABLES || board.shape.area() > LARGEST_WITH_TABLES {
        return deepen::solve(board, u64::MAX, fuel).await.0.map(|tiles| tiles.len());
    }
    let solution = solver.work(board, Effort::Best, fuel).await.solution()?;
    solution.optimal.then_some(solution.length as usize)
}

/// The rule of thumb needs the gap to end in the corner, so it aims at the goal with its gap slid there,
/// and slides it back.
async fn short_solution(board: &Board, beam_width: usize, fuel: &Fuel) -> (Option<Vec<u8>>, u64) {
    let mut cornered = board.goal.tiles.clone();
    let mut way_back = Vec::new();
    let mut gap = board.home(0);
    while let Some(from) = board.shape.neighbours(gap).filter(|&from| from > gap).min() {
        way_back.push(cornered[from]);
        cornered.swap(gap, from);
        gap = from;
    }
    let upright = Upright::new(&Board {
        goal: Goal::new(board.shape, cornered).into(),
        ..board.clone()
    });
    let (head, nodes) = rows_then_beam(&upright.board, beam_width, fuel).await;
    let mut tiles: Vec<u8> = Vec::new();
    for tile in upright.restore(head).into_iter().chain(way_back.into_iter().rev()) {
        // Where two stages meet, a tile may slide out and straight back.
        if tiles.pop_if(|last| *last == tile).is_none() {
            tiles.push(tile);
        }
    }
    (Some(tiles), nodes)
}

/// Places rows and columns until the rest is small, then lets a beam search finish.
async fn rows_then_beam(board: &Board, beam_width: usize, fuel: &Fuel) -> (Vec<u8>, u64) {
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
    (head, work.nodes + nodes)
}
