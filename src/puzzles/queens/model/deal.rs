//! Boards with some queens given, and one way to finish.

use super::{board::Board, complete::Completions};
use crate::{
    base::{
        grid::{Cell, Shape},
        random::Random,
    },
    say::{Msg, msg},
    search::Fuel,
};

const LARGEST_SEEDED: usize = 24;

/// Takes queens off a random solution for as long as it stays the only completion.
pub async fn some_given(size: usize, seed: u64, fuel: &Fuel) -> Result<Board, Msg> {
    if size > LARGEST_SEEDED {
        return Err(msg!("queens-too-many-to-seed", most = LARGEST_SEEDED));
    }
    let mut squares: Vec<Cell> = Shape::new(size, size).cells().collect();
    Random::new(seed).shuffle(&mut squares);
    let Some(mut queens) = Completions::first_in_order(size, &[], &squares, fuel).await else {
        return Err(msg!("queens-none-to-give", size));
    };
    for index in (0..size).rev() {
        let lifted = queens.remove(index);
        if Completions::new(size, &queens).up_to(2, fuel).await > 1 {
            queens.push(lifted);
        }
    }
    Ok(Board::with_given(size, queens))
}
