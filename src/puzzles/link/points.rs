//! Points: ten a pair, more for each pair that follows quickly, and two for each second left at the end.

use super::model::{Board, Move};
use crate::kit::{Measure, Played, StarMarks, Tally};

pub const COMBO_SECONDS: f32 = 3.0;
const PAIR: u64 = 10;
/// For each step of a combo, up to the longest that counts.
const COMBO_STEP: u64 = 5;
const LONGEST_COMBO: u64 = 3;
const SECOND_LEFT: u64 = 2;

fn pairs_on(board: &Board) -> u64 {
    board.occupied().count() as u64 / 2
}

/// A pair that was played for the player earns nothing, and it or a shuffle ends a combo.
pub fn tally(first: &Board, turns: &[Played<Move>], seconds: f64) -> Tally {
    let is_quick = |since: u64, now: u64| now.saturating_sub(since) as f32 <= 1000.0 * COMBO_SECONDS;
    let mut tally = Tally::default();
    let mut pairs_left = pairs_on(first);
    let mut last_match = None;
    for turn in turns {
        let is_pair = matches!(turn.moves, [Move::Pair(_)]);
        let is_match = is_pair && turn.is_own;
        pairs_left -= u64::from(is_pair);
        tally.combo = if is_match && last_match.is_some_and(|last| is_quick(last, turn.millis)) {
            tally.combo + 1
        } else {
            0
        };
        last_match = is_match.then_some(turn.millis);
        if is_match {
            tally.points += PAIR + COMBO_STEP * tally.combo.min(LONGEST_COMBO);
        }
        if tally.combo > 0 && first.seconds > 0 {
            tally.seconds_won += 1.0;
        }
    }
    if !last_match.is_some_and(|last| is_quick(last, (seconds * 1000.0) as u64)) {
        tally.combo = 0;
    }
    let time_bonus = SECOND_LEFT * (first.seconds as f64 + tally.seconds_won - seconds) as u64;
    tally.prospect = tally.points + (PAIR + COMBO_STEP) * pairs_left + time_bonus;
    if pairs_left == 0 {
        tally.points = tally.prospect;
    }
    tally
}

/// Three stars take some combos and nearly half of the time left; two, a fifth of it.
pub fn marks(first: &Board) -> StarMarks {
    let pairs = pairs_on(first);
    let seconds = first.seconds as u64;
    let chances = pairs.saturating_sub(1);
    let two = PAIR * pairs
        + if seconds == 0 {
            chances
        } else {
            SECOND_LEFT * seconds / 5
        };
    StarMarks {
        measure: Measure::Points,
        three: PAIR * pairs + 3 * chances + SECOND_LEFT * seconds * 2 / 5,
        two,
    }
}
