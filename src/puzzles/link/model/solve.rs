//! Decides whether a position can be cleared: depth-first search that remembers dead ends, and
//! starts again in a new random order when one order is taking too long.

use super::{
    board::{Board, KINDS, Move, kind_of},
    pairs::pairs,
};
use crate::{
    base::{grid::Span, random::Random},
    say::{Msg, msg},
    search::{Answer, Fuel, finish},
};
use rustc_hash::FxHashSet;

/// The most cells to look at, over all positions.
pub(crate) const FULL_BUDGET: usize = 10_000_000;

/// An order in which to clear every pair, if there is one.
pub fn solve(board: &Board) -> Answer<Move> {
    finish(async |fuel| work(board, FULL_BUDGET, fuel).await)
}

pub(crate) fn odd_kind(board: &Board) -> Option<Msg> {
    let kind = board.kind_counts().iter().position(|count| count % 2 == 1)?;
    Some(msg!("link-odd-kind", kind = char::from(KINDS[kind])))
}

/// The pairs worth trying, best last.
fn choices(board: &Board, random: &mut Random) -> Vec<Span> {
    let mut choices = pairs(board);
    let counts = board.kind_counts();
    // Without gravity, clearing the last two of a kind only ever opens lines.
    let is_last = |span: &&Span| board.tile(span.from).is_some_and(|tile| counts[kind_of(tile)] == 2);
    if let (None, Some(&span)) = (board.gravity, choices.iter().find(is_last)) {
        return vec![span];
    }
    random.shuffle(&mut choices);
    choices
}

pub(crate) async fn work(board: &Board, budget: usize, fuel: &Fuel) -> Answer<Move> {
    if let Some(reason) = odd_kind(board) {
        return Answer::Impossible(reason);
    }
    let area = board.shape.area();
    let mut dead = FxHashSet::default();
    let mut random = Random::new(0);
    let mut nodes = 0;
    let mut stack = vec![(board.clone(), choices(board, &mut random))];
    if stack[0].1.is_empty() && !board.is_solved() {
        return Answer::Impossible(msg!("link-stuck-board"));
    }
    let mut moves = Vec::new();
    let mut restart_at = 2 * area;
    while let Some((position, untried)) = stack.last_mut() {
        if position.is_solved() {
            return Answer::solved(moves.into_iter().map(Move::Pair).collect(), true, nodes as u64);
        }
        let Some(span) = untried.pop() else {
            dead.extend(stack.pop().map(|(position, _)| position.tiles));
            moves.pop();
            continue;
        };
        let next = position.without(span);
        fuel.burn(area).await;
        if dead.contains(&next.tiles) {
            continue;
        }
        nodes += 1;
        if nodes * area > budget {
            return Answer::GaveUp(msg!("gave-up-after", positions = nodes as u64));
        } else if nodes == restart_at {
            restart_at += 2 * area + nodes / 8;
            stack = vec![(board.clone(), choices(board, &mut random))];
            moves = Vec::new();
        } else {
            let untried = choices(&next, &mut random);
            stack.push((next, untried));
            moves.push(span);
        }
        fuel.burn(16 * area).await;
    }
    Answer::Impossible(msg!("link-every-order-sticks"))
}
