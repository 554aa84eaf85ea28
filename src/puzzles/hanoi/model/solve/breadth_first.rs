//! The proven shortest way, where the positions are few enough to list.

use super::Pegs;
use crate::{
    puzzles::hanoi::model::board::{Board, Move},
    search::{Answer, Fuel},
};
use std::collections::VecDeque;

/// Breadth-first from the goal; a position is its disks' pegs read as digits.
pub async fn search(board: &Board, positions: usize, fuel: &Fuel) -> Answer<Move> {
    const UNSEEN: u8 = 0;
    let pegs = u32::from(board.pegs);
    let number = |disks: &[u8]| {
        disks
            .iter()
            .rev()
            .fold(0, |number, &peg| number * pegs + u32::from(peg))
    };
    let start = number(&board.disks);
    let goal = number(&board.solved().disks);
    // For each position, the move towards the goal, as `8 * from + to`.
    let mut way_home = Vec::with_capacity(positions);
    // Clearing megabytes at once would stall a browser's frame.
    while way_home.len() < positions {
        let more = (positions - way_home.len()).min(1 << 16);
        way_home.resize(way_home.len() + more, UNSEEN);
        fuel.burn(more / 20).await;
    }
    way_home[goal as usize] = u8::MAX;
    let mut queue = VecDeque::from([goal]);
    let mut nodes = 0;
    while let Some(position) = queue.pop_front().filter(|_| way_home[start as usize] == UNSEEN) {
        let mut rest: u32 = position;
        let mut weight: u32 = 1;
        let mut covered: Pegs = 0;
        for _ in 0..board.disks.len() {
            let from = rest % pegs;
            if covered >> from & 1 == 0 {
                covered |= 1 << from;
                for to in (0..pegs)
                    .filter(|&to| covered >> to & 1 == 0 && board.rule.allows(to as u8, from as u8, board.pegs))
                {
                    let next = position - from * weight + to * weight;
                    if way_home[next as usize] == UNSEEN {
                        way_home[next as usize] = (8 * to + from) as u8;
                        queue.push_back(next);
                    }
                }
            }
            rest /= pegs;
            weight *= pegs;
        }
        nodes += 1;
        fuel.burn(15).await;
    }
    let mut board = board.clone();
    let mut moves = Vec::new();
    while !board.is_solved() {
        let code = way_home[number(&board.disks) as usize];
        let step = Move {
            from: code / 8,
            to: code % 8,
        };
        board
            .shift(step)
            .expect("a move that was legal backwards is legal forwards");
        moves.push(step);
    }
    Answer::solved(moves, true, nodes)
}
