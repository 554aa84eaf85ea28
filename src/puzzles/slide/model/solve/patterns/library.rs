//! Which tables a board needs, and keeping them once they are built.

use super::{
    LARGEST_GROUP, PatternTable,
    build::{BUILD_SLICE, Builder},
};
use crate::{base::grid::Shape, search::Fuel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The tables built so far. A build outlives the job that began it, so no work is lost.
#[derive(Default)]
pub struct Library(Mutex<Vec<(Shape, Shelves)>>);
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
    pub async fn tables(&self, shape: Shape, fuel: &Fuel) -> Vec<Arc<PatternTable>> {
        let shelves = self.shelves(shape);
        let mut tables = vec![None; shelves.len()];
        while let Some(first) = tables.iter().position(Option::is_none) {
            // Prefer a table that no other thread is working on.
            let spent = {
                let mut waiting = (first..shelves.len()).filter(|&index| tables[index].is_none());
                let free = waiting.find_map(|index| Some((index, shelves[index].try_lock().ok()?)));
                let (index, mut shelf) = free.unwrap_or_else(|| (first, lock(&shelves[first])));
                let spent = shelf.advance(shape);
                if let Slot::Ready(table) = &*shelf {
                    tables[index] = Some(Arc::clone(table));
                }
                spent
            };
            fuel.burn(spent).await;
        }
        tables.into_iter().flatten().collect()
    }

    fn shelves(&self, shape: Shape) -> Shelves {
        let mut known = lock(&self.0);
        if let Some((_, shelves)) = known.iter().find(|(other, _)| *other == shape) {
            return Arc::clone(shelves);
        }
        let shelves = Arc::new(
            split(shape)
                .into_iter()
                .map(|tiles| Mutex::new(Slot::Planned(tiles)))
                .collect(),
        );
        known.push((shape, Arc::clone(&shelves)));
        shelves
    }
}

impl Slot {
    fn advance(&mut self, shape: Shape) -> usize {
        match self {
            Self::Planned(tiles) => *self = Self::Building(Box::new(Builder::new(shape, std::mem::take(tiles)))),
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
fn split(shape: Shape) -> Vec<Vec<u8>> {
    if shape == Shape::new(4, 4) {
        // Korf and Felner's split; rectangular blocks need over twice the nodes.
        return vec![vec![1, 5, 6, 9, 10, 13], vec![7, 8, 11, 12, 14, 15], vec![2, 3, 4]];
    }
    let mut by_column: Vec<u8> = (1..shape.area() as u8).collect();
    by_column.sort_by_key(|&tile| usize::from(tile - 1) % shape.width);
    let mut groups: Vec<Vec<u8>> = by_column.chunks(LARGEST_GROUP).map(<[u8]>::to_vec).collect();
    for group in &mut groups {
        group.sort_unstable();
    }
    groups
}
