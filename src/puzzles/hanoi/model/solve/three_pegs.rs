//! The shortest way between any two positions on three pegs, under any rule.
//!
//! The largest disk never comes back to a peg, since leaving out its round trip keeps every other
//! move legal. So it moves once or twice, and each time all the others are one tower on the third peg.

use crate::{
    puzzles::hanoi::model::board::{Board, Move},
    say::msg,
    search::{Answer, Solution},
};
use rustc_hash::FxHashMap;

/// Take the smallest `disks` from one arrangement to another: a tower on a peg, or else the board's
/// own start or goal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Errand {
    disks: usize,
    from: Option<u8>,
    to: Option<u8>,
}

#[derive(Clone, Copy)]
enum Part {
    Errand(Errand),
    Move(Move),
}

struct Planner {
    board: Board,
    known: FxHashMap<Errand, (u128, Vec<Part>)>,
}

impl Planner {
    /// The parts of an errand, if its largest disk visits these pegs.
    fn parts(errand: Errand, path: &[u8]) -> Vec<Part> {
        let mut smaller = Errand {
            disks: errand.disks - 1,
            ..errand
        };
        let mut parts = Vec::new();
        for leg in path.windows(2) {
            let aside = Some(3 - leg[0] - leg[1]);
            parts.push(Part::Errand(Errand { to: aside, ..smaller }));
            parts.push(Part::Move(Move {
                from: leg[0],
                to: leg[1],
            }));
            smaller.from = aside;
        }
        parts.push(Part::Errand(smaller));
        parts
    }

    fn cost(&mut self, part: Part) -> u128 {
        let errand = match part {
            Part::Move(_) => return 1,
            Part::Errand(Errand { disks: 0, .. }) => return 0,
            Part::Errand(errand) => errand,
        };
        if let Some((moves, _)) = self.known.get(&errand) {
            return *moves;
        }
        let from = errand.from.unwrap_or(self.board.disks[errand.disks - 1]);
        let to = errand.to.unwrap_or(self.board.home(errand.disks - 1));
        let mut paths = if from == to {
            vec![vec![from]]
        } else {
            vec![vec![from, to], vec![from, 3 - from - to, to]]
        };
        paths.retain(|path| path.windows(2).all(|leg| self.board.rule.allows(leg[0], leg[1], 3)));
        let priced = paths
            .iter()
            .map(|path| Self::parts(errand, path))
            .map(|parts| (parts.iter().map(|&part| self.cost(part)).sum(), parts));
        let best: (u128, Vec<Part>) = priced
            .min_by_key(|(moves, _)| *moves)
            .expect("every rule joins every two pegs");
        self.known.entry(errand).or_insert(best).0
    }
}

pub fn solve(board: &Board) -> Answer<Move> {
    let whole = Part::Errand(Errand {
        disks: board.disks.len(),
        from: None,
        to: None,
    });
    let mut planner = Planner {
        board: board.clone(),
        known: FxHashMap::default(),
    };
    let length = planner.cost(whole);
    let Ok(length) = u64::try_from(length) else {
        return Answer::GaveUp(msg!("hanoi-too-long", length = length.to_string()));
    };
    let nodes = planner.known.len() as u64;
    let mut pending = vec![whole];
    let moves = std::iter::from_fn(move || {
        loop {
            match pending.pop()? {
                Part::Move(step) => return Some(step),
                Part::Errand(errand) => {
                    let known = planner.known.get(&errand).filter(|(moves, _)| *moves > 0);
                    pending.extend(known.into_iter().flat_map(|(_, parts)| parts.iter().rev()));
                }
            }
        }
    });
    Answer::Solved(Solution {
        length,
        optimal: true,
        nodes,
        moves: Box::new(moves),
    })
}
