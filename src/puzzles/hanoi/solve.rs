//! Solves the towers: by a plan that is optimal on three pegs and is Frame–Stewart's from one
//! tower on more, and by breadth-first search where the positions are few enough to list.

use super::rules::{Board, MOST_PEGS, Move};
use crate::search::{Answer, Effort, Fuel, Solution, finish};
use std::collections::{HashMap, VecDeque};

/// A set of pegs, one bit each.
type Pegs = u8;

fn each(pegs: Pegs) -> impl Iterator<Item = u8> {
    (0..MOST_PEGS as u8).filter(move |peg| pegs >> peg & 1 == 1)
}

/// The shortest solution known; `optimal` says whether it is proven.
pub fn solve(board: &Board) -> Answer<Move> {
    finish(async |fuel| work(board, Effort::Best, fuel).await)
}

pub(crate) async fn work(board: &Board, effort: Effort, fuel: &Fuel) -> Answer<Move> {
    let mut board = board.clone();
    // Large disks already at home never need to move.
    while board.disks.pop_if(|peg| *peg == board.target).is_some() {}
    let count = board.disks.len();
    // Bousch proved Frame–Stewart optimal on four pegs in 2014; on more it is a conjecture.
    let proven = board.pegs == 3 || count <= 1 || (board.pegs == 4 && board.is_one_tower());
    let most_positions = if effort == Effort::Best { 1 << 22 } else { 1 << 16 };
    let positions = u64::from(board.pegs).checked_pow(count as u32).filter(|&all| all <= most_positions);
    if let (false, Some(positions)) = (proven, positions) {
        return search(&board, positions as usize, fuel).await;
    }
    let mut planner = Planner { disks: &board.disks, towers: Towers::new(), known: HashMap::new() };
    let whole = Gather { low: 0, high: count, to: board.target, pegs: (1 << board.pegs) - 1 };
    let length = planner.best(whole).0 as u64;
    let mut pending = Vec::new();
    planner.unfold(whole, &mut pending);
    pending.reverse();
    let nodes = planner.known.len() as u64;
    Answer::Solved(Solution {
        length,
        optimal: proven,
        nodes,
        moves: Box::new(Moves { towers: planner.towers, pending }),
    })
}

const IMPOSSIBLE: u128 = u128::MAX / 8;

/// Frame–Stewart: park the top disks on a spare peg, move the rest without that peg, and bring
/// the parked ones back. By pegs and then disks: the moves, and how many disks to park.
struct Towers(Vec<Vec<(u128, usize)>>);

impl Towers {
    fn new() -> Self {
        let mut table = vec![vec![(IMPOSSIBLE, 0); 65]; MOST_PEGS + 1];
        for pegs in 2..=MOST_PEGS {
            (table[pegs][0], table[pegs][1]) = ((0, 0), (1, 0));
            for disks in (2..=64).filter(|_| pegs > 2) {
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
enum Way {
    Done,
    LargestIsHome,
    OneTower,
    Park { below: usize, spare: u8 },
}

struct Planner<'a> {
    disks: &'a [u8],
    towers: Towers,
    known: HashMap<Gather, (u128, Way)>,
}

impl Gather {
    /// The small disks gather on the spare peg; the large ones do without it; the small follow.
    fn parts(self, below: usize, spare: u8) -> (Self, Self, Carry) {
        let carry = Carry { disks: below - self.low, step: Move { from: spare, to: self.to }, pegs: self.pegs };
        (Self { high: below, to: spare, ..self }, Self { low: below, pegs: self.pegs ^ 1 << spare, ..self }, carry)
    }
}

impl Planner<'_> {
    fn best(&mut self, task: Gather) -> (u128, Way) {
        let disks = &self.disks[task.low..task.high];
        let Some(&largest) = disks.last() else { return (0, Way::Done) };
        if let Some(&known) = self.known.get(&task) {
            return known;
        }
        let mut best = (IMPOSSIBLE, Way::Done);
        if largest == task.to {
            best = (self.best(Gather { high: task.high - 1, ..task }).0, Way::LargestIsHome);
        } else if disks.iter().all(|&peg| peg == largest) {
            best = (self.towers.best(disks.len(), task.pegs).0, Way::OneTower);
        } else {
            for spare in each(task.pegs ^ 1 << task.to) {
                let all = self.disks;
                for below in (task.low + 1..task.high).rev().take_while(|&below| all[below] != spare) {
                    let (small, large, carry) = task.parts(below, spare);
                    let moves = self.best(small).0 + self.best(large).0 + self.towers.best(carry.disks, carry.pegs).0;
                    if moves < best.0 {
                        best = (moves, Way::Park { below, spare });
                    }
                }
            }
        }
        self.known.insert(task, best);
        best
    }

    fn unfold(&mut self, task: Gather, carries: &mut Vec<Carry>) {
        match self.best(task).1 {
            Way::Done => {}
            Way::LargestIsHome => self.unfold(Gather { high: task.high - 1, ..task }, carries),
            Way::OneTower => {
                let step = Move { from: self.disks[task.low], to: task.to };
                carries.push(Carry { disks: task.high - task.low, step, pegs: task.pegs });
            }
            Way::Park { below, spare } => {
                let (small, large, carry) = task.parts(below, spare);
                self.unfold(small, carries);
                self.unfold(large, carries);
                carries.push(carry);
            }
        }
    }
}

struct Moves {
    towers: Towers,
    /// What is left to do, last first.
    pending: Vec<Carry>,
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let mut carry = self.pending.pop()?;
        while carry.disks > 1 {
            let Carry { disks, step, pegs } = carry;
            let parked = self.towers.best(disks, pegs).1;
            let spare = (pegs ^ 1 << step.from ^ 1 << step.to).trailing_zeros() as u8;
            self.pending.push(Carry { disks: parked, step: Move { from: spare, ..step }, pegs });
            self.pending.push(Carry { disks: disks - parked, step, pegs: pegs ^ 1 << spare });
            carry = Carry { disks: parked, step: Move { to: spare, ..step }, pegs };
        }
        Some(carry.step)
    }
}

/// Breadth-first from the goal; a position is its disks' pegs read as digits.
async fn search(board: &Board, positions: usize, fuel: &Fuel) -> Answer<Move> {
    const UNSEEN: u8 = 0;
    let pegs = u32::from(board.pegs);
    let number = |disks: &[u8]| disks.iter().rev().fold(0, |number, &peg| number * pegs + u32::from(peg));
    let (start, goal) = (number(&board.disks), number(&vec![board.target; board.disks.len()]));
    // For each position, the move towards the goal, as `8 * from + to`.
    let mut way_home = vec![UNSEEN; positions];
    way_home[goal as usize] = u8::MAX;
    let (mut queue, mut nodes) = (VecDeque::from([goal]), 0);
    while let Some(position) = queue.pop_front().filter(|_| way_home[start as usize] == UNSEEN) {
        let (mut rest, mut weight, mut covered): (u32, u32, Pegs) = (position, 1, 0);
        for _ in 0..board.disks.len() {
            let from = rest % pegs;
            if covered >> from & 1 == 0 {
                covered |= 1 << from;
                for to in (0..pegs).filter(|to| covered >> to & 1 == 0) {
                    let next = position - from * weight + to * weight;
                    if way_home[next as usize] == UNSEEN {
                        way_home[next as usize] = (8 * to + from) as u8;
                        queue.push_back(next);
                    }
                }
            }
            (rest, weight) = (rest / pegs, weight * pegs);
        }
        nodes += 1;
        fuel.burn(15).await;
    }
    let (mut board, mut moves) = (board.clone(), Vec::new());
    while !board.is_solved() {
        let code = way_home[number(&board.disks) as usize];
        let step = Move { from: code / 8, to: code % 8 };
        board.shift(step).expect("a move that was legal backwards is legal forwards");
        moves.push(step);
    }
    Answer::solved(moves, true, nodes)
}
