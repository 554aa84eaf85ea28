//! Finds the moves of a finished game that led away from the goal, by solving every position.
//! It works backwards from the end, and stops where the distance can no longer be proven.

use super::guide::solving;
use crate::{
    kit::Puzzle,
    search::{Answer, Effort, Job},
};
use std::cmp::Ordering;

pub struct Review<P: Puzzle> {
    /// How each move changed the distance to the goal, where that is known.
    pub detours: Vec<Option<Ordering>>,
    work: Option<Pending<P::Move>>,
}

/// The position being solved, the distance of the one after it, and the search.
type Pending<M> = (usize, Option<u64>, Job<Answer<M>>);

impl<P: Puzzle> Review<P> {
    pub fn new(boards: &[P::Board], tables: &P::Tables) -> Self {
        let last = boards.len() - 1;
        let work = P::INFO
            .has_detours
            .then(|| (last, None, solving::<P>(&boards[last], Effort::Best, tables)));
        Self {
            detours: vec![None; last],
            work,
        }
    }

    pub fn is_working(&self) -> bool {
        self.work.is_some()
    }

    pub fn work(&mut self, boards: &[P::Board], tables: &P::Tables, fuel: usize) {
        // Easy positions are solved several to a frame.
        const SHARES: usize = 16;
        for _ in 0..SHARES {
            let Some((index, after, job)) = &mut self.work else {
                return;
            };
            let index = *index;
            let after = *after;
            let Some(answer) = job.run(fuel / SHARES) else {
                continue;
            };
            let distance = answer
                .solution()
                .filter(|solution| solution.optimal)
                .map(|solution| solution.length);
            if let (Some(here), Some(after)) = (distance, after) {
                self.detours[index] = Some(after.cmp(&here));
            }
            let earlier = index.checked_sub(1).filter(|_| distance.is_some());
            self.work = earlier.map(|index| (index, distance, solving::<P>(&boards[index], Effort::Best, tables)));
        }
    }
}
