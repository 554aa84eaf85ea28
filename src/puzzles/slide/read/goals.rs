//! The goals that courses set, to recognise a right solution to the wrong one.

use crate::{
    base::grid::Shape,
    say::{Msg, msg},
};

pub const OTHER_GOAL: Msg = msg!("slide-other-goal");
const SPIRAL: [u8; 9] = [1, 2, 3, 8, 0, 4, 7, 6, 5];

/// In order with the gap first or last, or round the gap.
pub fn is_usual_goal(shape: Shape, tiles: &[u8]) -> bool {
    let has_gap_at_an_end = tiles.first() == Some(&0) || tiles.last() == Some(&0);
    has_gap_at_an_end && tiles.iter().filter(|&&tile| tile > 0).is_sorted() || shape.width == 3 && tiles == SPIRAL
}
