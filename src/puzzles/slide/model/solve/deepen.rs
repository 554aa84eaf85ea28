//! IDA* without tables, for boards too large for them. It works within a budget of nodes.

use super::Estimator;
use crate::{
    puzzles::slide::model::board::Board,
    search::{Fuel, Progress, Task, run_in_order},
};

/// Each pass is cut into the subtrees at this depth, for threads to share.
const SPLIT_DEPTH: usize = 5;

#[derive(Clone, Copy)]
struct Level {
    gap: usize,
    estimate: i32,
    tried: usize,
}

#[derive(Clone)]
struct Subtree<'a> {
    estimator: &'a Estimator,
    neighbours: &'a [Vec<usize>],
    tiles: Vec<u8>,
    frames: Vec<Level>,
    /// The search ends when it backs up to this many frames.
    floor: usize,
    bound: i32,
    nodes: u64,
}

impl Subtree<'_> {
    /// Searches until the goal, or a node at `depth`, is on top.
    fn descend(&mut self, depth: usize, until: u64) -> Progress {
        while self.nodes < until {
            let top = self.frames.len() - 1;
            let frame = self.frames[top];
            let old_gap = self.frames[top.saturating_sub(1)].gap;
            if frame.estimate == 0 || top == depth {
                return Progress::Found;
            }
            self.frames[top].tried += 1;
            match self.neighbours[frame.gap].get(frame.tried) {
                None if self.back_up() => {}
                None => return Progress::Exhausted,
                Some(&from) if from == old_gap => {}
                Some(&from) => {
                    self.nodes += 1;
                    let estimate = frame.estimate + self.estimator.slide(&mut self.tiles, from, frame.gap);
                    if top as i32 + 1 + estimate <= self.bound {
                        self.frames.push(Level {
                            gap: from,
                            estimate,
                            tried: 0,
                        });
                    } else {
                        self.tiles.swap(from, frame.gap);
                    }
                }
            }
        }
        Progress::Working
    }

    fn back_up(&mut self) -> bool {
        let top = self.frames.len() - 1;
        if top == self.floor {
            return false;
        }
        self.tiles.swap(self.frames[top].gap, self.frames[top - 1].gap);
        self.frames.pop().is_some()
    }
}

impl Task for Subtree<'_> {
    const COST: u64 = 4;

    fn run(&mut self, until: u64) -> Progress {
        self.descend(usize::MAX, until)
    }

    fn steps(&self) -> u64 {
        self.nodes
    }
}

/// The shortest solution of an unsolved board if `budget` allows, and the nodes generated.
pub async fn solve(board: &Board, budget: u64, fuel: &Fuel) -> (Option<Vec<u8>>, u64) {
    let estimator = &Estimator::new(board);
    let neighbours: &Vec<_> = &(0..board.tiles.len())
        .map(|cell| board.goal.neighbours(cell).collect())
        .collect();
    let root = Level {
        gap: board.position(0),
        estimate: estimator.total(&board.tiles),
        tried: 0,
    };
    let mut bound = root.estimate;
    let mut nodes = 0;
    while nodes < budget {
        let tiles = board.tiles.clone();
        let frames = vec![root];
        let mut top = Subtree {
            estimator,
            neighbours,
            tiles,
            frames,
            floor: 0,
            bound,
            nodes: 0,
        };
        let mut subtrees = Vec::new();
        while top.descend(SPLIT_DEPTH, u64::MAX) == Progress::Found {
            subtrees.push(Subtree {
                floor: top.frames.len() - 1,
                nodes: 0,
                ..top.clone()
            });
            top.back_up();
        }
        let outcome = run_in_order(&mut subtrees, budget - nodes, fuel).await;
        nodes += top.nodes + outcome.steps;
        if let Some(winner) = outcome.winner {
            let mut tiles = board.tiles.clone();
            let moved = subtrees[winner].frames.windows(2).map(|pair| {
                tiles.swap(pair[0].gap, pair[1].gap);
                tiles[pair[0].gap]
            });
            return (Some(moved.collect()), nodes);
        }
        bound += 2;
    }
    (None, nodes)
}
