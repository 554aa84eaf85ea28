//! Which tables a board needs, and keeping them once they are built.

use super::{
    LARGEST_GROUP, PatternTable,
    build::{BUILD_SLICE, Builder},
};
use crate::{base::grid::Shape, puzzles::slide::model::goal::Goal, search::Fuel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Every layout of walls has tables of its own, so only the latest are kept.
const MOST_GOALS: usize = 8;

/// The tables built so far. A build outlives the job that began it, so no work is lost.
#[derive(Default)]
pub struct Library(Mutex<Vec<(Goal, Shelves)>>);
type Shelves = Arc<Vec<Mutex<Slot>>>;

enum Slot {
    Planned(Vec<u8>),
    Building(Box<Builder>),
    Ready(Arc<PatternTable>),
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Library {
    pub async fn tables(&self, goal: &Goal, fuel: &Fuel) -> Vec<Arc<PatternTable>> {
        let shelves = self.shelves(goal);
        let mut tables = vec![None; shelves.len()];
        while let Some(first) = tables.iter().position(Option::is_none) {
            // Prefer a table that no other thread is working on.
            let spent = {
                let mut waiting = (first..shelves.len()).filter(|&index| tables[index].is_none());
                let free = waiting.find_map(|index| Some((index, shelves[index].try_lock().ok()?)));
                let (index, mut shelf) = free.unwrap_or_else(|| (first, lock(&shelves[first])));
                let spent = shelf.advance(goal);
                if let Slot::Ready(table) = &*shelf {
                    tables[index] = Some(Arc::clone(table));
                }
                spent
            };
            fuel.burn(spent).await;
        }
        tables.into_iter().flatten().collect()
    }

    fn shelves(&self, goal: &Goal) -> Shelves {
        let mut known = lock(&self.0);
        if let Some((_, shelves)) = known.iter().find(|(other, _)| other == goal) {
            return Arc::clone(shelves);
        }
        let shelves = Arc::new(
            split(goal)
                .into_iter()
                .map(|tiles| Mutex::new(Slot::Planned(tiles)))
                .collect(),
        );
        if known.len() == MOST_GOALS {
            known.remove(0);
        }
        known.push((goal.clone(), Arc::clone(&shelves)));
        shelves
    }
}

impl Slot {
    fn advance(&mut self, goal: &Goal) -> usize {
        match self {
            Self::Planned(tiles) => *self = Self::Building(Box::new(Builder::new(goal, std::mem::take(tiles)))),
            Self::Building(builder) => {
                if builder.advance() {
                    *self = Self::Ready(Arc::new(std::mem::take(&mut builder.table)));
                }
            }
            Self::Ready(_) => return 0,
        }
        BUILD_SLICE
    }
}

/// At most three groups, each in rising order.
fn split(goal: &Goal) -> Vec<Vec<u8>> {
    let mut tiles: Vec<u8> = (1..goal.homes.len() as u8).collect();
    if goal.shape == Shape::new(4, 4) && !goal.has_walls() {
        // Korf and Felner's split, by cell; rectangular blocks need over twice the nodes.
        let groups = b"ACCCAABBAABBABBB";
        tiles.sort_by_key(|&tile| groups[goal.homes[usize::from(tile)]]);
    } else {
        tiles.sort_by_key(|&tile| goal.homes[usize::from(tile)] % goal.shape.width);
    }
    let mut groups: Vec<Vec<u8>> = tiles.chunks(LARGEST_GROUP).map(<[u8]>::to_vec).collect();
    for group in &mut groups {
        group.sort_unstable();
    }
    groups
}
