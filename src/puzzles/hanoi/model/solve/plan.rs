//! Gathers scattered disks by the cheapest way of parking the small ones, and spells out the moves.

use super::Pegs;
use crate::{
    puzzles::hanoi::model::board::{Board, MOST_PEGS, Move},
    search::{Fuel, Solution},
};
use rustc_hash::FxHashMap;

pub async fn solve(board: &Board, optimal: bool, fuel: &Fuel) -> Solution<Move> {
    let mut planner = Planner {
        disks: &board.disks,
        towers: Towers::new(board),
        known: FxHashMap::default(),
    };
    let whole = Gather {
        low: 0,
        high: board.disks.len(),
        to: board.target,
        pegs: (1 << board.pegs) - 1,
    };
    let length = planner.cost(whole, fuel).await as u64;
    let mut pending = Vec::new();
    planner.unfold(whole, &mut pending);
    pending.reverse();
    let nodes = planner.known.len() as u64;
    Solution {
        length,
        optimal,
        nodes,
        moves: Box::new(Unfolding {
            towers: planner.towers,
            pending,
        }),
    }
}

fn each(pegs: Pegs) -> impl Iterator<Item = u8> {
    (0..MOST_PEGS as u8).filter(move |peg| pegs >> peg & 1 == 1)
}

const IMPOSSIBLE: u128 = u128::MAX / 8;

/// Frame–Stewart: park the top disks on a spare peg, move the rest without that peg, and bring
/// the parked ones back. By pegs and then disks: the moves, and how many disks to park.
struct Towers(Vec<Vec<(u128, usize)>>);

impl Towers {
    fn new(board: &Board) -> Self {
        let most_pegs = usize::from(board.pegs);
        let most_disks = board.disks.len().max(1);
        let mut table = vec![vec![(IMPOSSIBLE, 0); most_disks + 1]; most_pegs + 1];
        for pegs in 2..=most_pegs {
            table[pegs][0] = (0, 0);
            table[pegs][1] = (1, 0);
            for disks in (2..=most_disks).filter(|_| pegs > 2) {
                let ways =
                    (1..disks).map(|parked| (2 * table[pegs][parked].0 + table[pegs - 1][disks - parked].0, parked));
                table[pegs][disks] = ways.min().unwrap_or((IMPOSSIBLE, 0));
            }
        }
        Self(table)
    }

    fn best(&self, disks: usize, pegs: Pegs) -> (u128, usize) {
        self.0[pegs.count_ones() as usize][disks]
    }
}

/// Move a whole tower, using only `pegs`.
#[derive(Clone, Copy)]
struct Carry {
    disks: usize,
    step: Move,
    pegs: Pegs,
}

/// Bring the disks `low..high` from wherever they start onto `to`, using only `pegs`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Gather {
    low: usize,
    high: usize,
    to: u8,
    pegs: Pegs,
}

#[derive(Clone, Copy)]
enum Strategy {
    Done,
    LargestIsHome,
    OneTower,
    Park { below: usize, spare: u8 },
}

struct Planner<'a> {
    disks: &'a [u8],
    towers: Towers,
    known: FxHashMap<Gather, (u128, Strategy)>,
}

impl Gather {
    /// The small disks gather on the spare peg; the large ones do without it; the small follow.
    fn parts(self, below: usize, spare: u8) -> (Self, Self, Carry) {
        let carry = Carry {
            disks: below - self.low,
            step: Move {
                from: spare,
                to: self.to,
            },
            pegs: self.pegs,
        };
        (
            Self {
                high: below,
                to: spare,
                ..self
            },
            Self {
                low: below,
                pegs: self.pegs ^ 1 << spare,
                ..self
            },
            carry,
        )
    }
}

impl Planner<'_> {
    /// The fewest moves that the task takes.
    async fn cost(&mut self, task: Gather, fuel: &Fuel) -> u128 {
        fuel.burn(10).await;
        match self.known.get(&task) {
            _ if task.low == task.high => 0,
            Some(&(moves, _)) => moves,
            None => Box::pin(self.work_out(task, fuel)).await,
        }
    }

    async fn work_out(&mut self, task: Gather, fuel: &Fuel) -> u128 {
        let disks = &self.disks[task.low..task.high];
        let largest = self.disks[task.high - 1];
        let mut best = (IMPOSSIBLE, Strategy::Done);
        if largest == task.to {
            best = (
                self.cost(
                    Gather {
                        high: task.high - 1,
                        ..task
                    },
                    fuel,
                )
                .await,
                Strategy::LargestIsHome,
            );
        } else if disks.iter().all(|&peg| peg == largest) {
            best = (self.towers.best(disks.len(), task.pegs).0, Strategy::OneTower);
        } else {
            for spare in each(task.pegs ^ 1 << task.to) {
                let all = self.disks;
                for below in (task.low + 1..task.high).rev().take_while(|&below| all[below] != spare) {
                    let (small, large, carry) = task.parts(below, spare);
                    let gathering = self.cost(small, fuel).await + self.cost(large, fuel).await;
                    let moves = gathering + self.towers.best(carry.disks, carry.pegs).0;
                    if moves < best.0 {
                        best = (moves, Strategy::Park { below, spare });
                    }
                }
            }
        }
        self.known.insert(task, best);
        best.0
    }

    fn unfold(&self, task: Gather, carries: &mut Vec<Carry>) {
        match self.known.get(&task).map_or(Strategy::Done, |known| known.1) {
            Strategy::Done => {}
            Strategy::LargestIsHome => self.unfold(
                Gather {
                    high: task.high - 1,
                    ..task
                },
                carries,
            ),
            Strategy::OneTower => {
                let step = Move {
                    from: self.disks[task.low],
                    to: task.to,
                };
                carries.push(Carry {
                    disks: task.high - task.low,
                    step,
                    pegs: task.pegs,
                });
            }
            Strategy::Park { below, spare } => {
                let (small, large, carry) = task.parts(below, spare);
                self.unfold(small, carries);
                self.unfold(large, carries);
                carries.push(carry);
            }
        }
    }
}

struct Unfolding {
    towers: Towers,
    /// What is left to do, last first.
    pending: Vec<Carry>,
}

impl Iterator for Unfolding {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut carry = self.pending.pop()?;
        while carry.disks > 1 {
            let Carry { disks, step, pegs } = carry;
            let parked = self.towers.best(disks, pegs).1;
            let spare = (pegs ^ 1 << step.from ^ 1 << step.to).trailing_zeros() as u8;
            self.pending.push(Carry {
                disks: parked,
                step: Move { from: spare, ..step },
                pegs,
            });
            self.pending.push(Carry {
                disks: disks - parked,
                step,
                pegs: pegs ^ 1 << spare,
            });
            carry = Carry {
                disks: parked,
                step: Move { to: spare, ..step },
                pegs,
            };
        }
        Some(carry.step)
    }
}
