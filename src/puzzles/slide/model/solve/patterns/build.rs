//! Builds a pattern database, a slice of work at a time.

use super::{LARGEST_GROUP, ORDERS, OrderSet, PatternTable, hop, members, order_of};
use crate::puzzles::slide::model::goal::Goal;

const NO_ORDERS: OrderSet = [0; ORDERS.div_ceil(64)];
pub const BUILD_SLICE: usize = 40_000;
/// How many sets of cells, or places, are listed in one slice.
const LISTED_A_SLICE: usize = 1024;

/// Breadth-first from the goal. A search node is a place with a set of orders: a move that
/// keeps the order is a word-wise OR, and any other is a small scatter.
pub struct Builder {
    pub table: PatternTable,
    goal: Goal,
    /// The next set of cells to list the places of.
    listed: usize,
    /// For each place, the places that its moves lead to, with their hops.
    exits: Vec<Vec<(u16, u8)>>,
    seen: Vec<OrderSet>,
    /// Orders reached but not yet looked at. Places alternate between odd and even depths, so
    /// one array holds both this depth's and the next's.
    reached: Vec<OrderSet>,
    frontier: Vec<u16>,
    next_frontier: Vec<u16>,
    is_queued: Vec<bool>,
    depth: usize,
}

impl Builder {
    pub fn new(goal: &Goal, tiles: Vec<u8>) -> Self {
        let size = tiles.len();
        let mut rank_parts = vec![0; 512];
        let mut with_count = [0; 9];
        let mut sets = 0;
        for byte in 0..256 {
            let count = &mut with_count[usize::count_ones(byte) as usize];
            rank_parts[byte] = *count;
            *count += 1;
        }
        for byte in 0..256 {
            rank_parts[256 + byte] = sets;
            sets += size
                .checked_sub(usize::count_ones(byte) as usize)
                .map_or(0, |low| with_count[low]);
        }
        let neighbours = (0..goal.shape.area())
            .map(|cell| goal.neighbours(cell).collect())
            .collect();
        let place_of = vec![0; usize::from(sets)];
        let reorder = reorderings(size);
        let table = PatternTable {
            tiles,
            rank_parts,
            place_of,
            reorder,
            neighbours,
            ..PatternTable::default()
        };
        let (exits, seen, reached, frontier, next_frontier, is_queued) = Default::default();
        Self {
            table,
            goal: goal.clone(),
            listed: 0,
            exits,
            seen,
            reached,
            frontier,
            next_frontier,
            is_queued,
            depth: 0,
        }
    }

    /// Does a slice of work; true once the table is complete.
    pub fn advance(&mut self) -> bool {
        if self.listed < 1 << self.goal.shape.area() {
            self.list_places();
        } else if self.exits.len() < self.table.places.len() {
            self.list_exits();
        } else {
            let mut work = 0;
            while work < 2 * BUILD_SLICE {
                if self.frontier.is_empty() {
                    std::mem::swap(&mut self.frontier, &mut self.next_frontier);
                    self.depth += 1;
                }
                let Some(place) = self.frontier.pop() else { return true };
                work += self.expand(usize::from(place));
            }
        }
        false
    }

    fn list_places(&mut self) {
        let table = &mut self.table;
        let all = self.goal.homes.iter().fold(0, |all, cell| all | 1usize << cell);
        for cells in (self.listed..=all).take(LISTED_A_SLICE) {
            if cells.count_ones() as usize != table.tiles.len() || cells & !all != 0 {
                continue;
            }
            let mut free = (all ^ cells) as u16;
            let rank = table.rank(cells as u16);
            let first = table.places.len();
            table.place_of[rank] = (first as u64) << 48;
            while free != 0 {
                let mut region = 0;
                let mut edge = free & free.wrapping_neg();
                while edge != 0 {
                    region |= edge;
                    let around = members(edge).flat_map(|cell| &table.neighbours[cell]);
                    edge = around.fold(0, |edge, cell| edge | 1 << cell) & free & !region;
                }
                for gap in members(region) {
                    table.place_of[rank] |= ((table.places.len() - first) as u64) << (3 * gap);
                }
                table.places.push((cells as u16, region));
                free ^= region;
            }
        }
        self.listed += LISTED_A_SLICE;
    }

    fn list_exits(&mut self) {
        let table = &mut self.table;
        for place in self.exits.len()..table.places.len().min(self.exits.len() + LISTED_A_SLICE) {
            let cells = table.places[place].0;
            let exit = |(from, to): (usize, usize)| {
                (
                    table.place(cells ^ 1 << from ^ 1 << to, from) as u16,
                    hop(cells, from, to) as u8,
                )
            };
            self.exits.push(table.moves(place).map(exit).collect());
        }
        // These grow with the list, since clearing megabytes at once would stall a frame.
        for sets in [&mut self.seen, &mut self.reached, &mut table.bits] {
            sets.reserve_exact(table.places.len() - sets.len());
            sets.resize(self.exits.len(), NO_ORDERS);
        }
        if self.exits.len() == table.places.len() {
            let cells = table
                .tiles
                .iter()
                .fold(0, |cells, &tile| cells | 1 << self.goal.homes[usize::from(tile)]);
            let home = table.place(cells, self.goal.homes[0]);
            self.is_queued = vec![false; table.places.len()];
            table.goal = (home, 0);
            self.reached[home][0] = 1;
            self.frontier.push(home as u16);
        }
    }

    /// Returns a measure of the work done.
    fn expand(&mut self, place: usize) -> usize {
        self.is_queued[place] = false;
        let mut new = std::mem::take(&mut self.reached[place]);
        let mut orders = [0u16; ORDERS];
        let mut count = 0;
        for (index, word) in new.iter_mut().enumerate() {
            *word &= !self.seen[place][index];
            self.seen[place][index] |= *word;
            self.table.bits[place][index] |= if self.depth & 2 == 0 { 0 } else { *word };
            let mut rest = *word;
            while rest != 0 {
                orders[count] = index as u16 * 64 + rest.trailing_zeros() as u16;
                count += 1;
                rest = rest & (rest - 1);
            }
        }
        if count == 0 {
            return 30;
        }
        for &(next, hop) in &self.exits[place] {
            let target = &mut self.reached[usize::from(next)];
            let hop = usize::from(hop);
            if hop / LARGEST_GROUP == hop % LARGEST_GROUP {
                for (word, new) in target.iter_mut().zip(new) {
                    *word |= new;
                }
            } else {
                let reorder = &self.table.reorder[hop];
                for &order in &orders[..count] {
                    let order = reorder[usize::from(order)];
                    target[usize::from(order / 64)] |= 1 << (order % 64);
                }
            }
            if !std::mem::replace(&mut self.is_queued[usize::from(next)], true) {
                self.next_frontier.push(next);
            }
        }
        100 + 2 * count
    }
}

fn reorderings(size: usize) -> Vec<[u16; ORDERS]> {
    let mut reorder = vec![[0; ORDERS]; LARGEST_GROUP * LARGEST_GROUP];
    #[expect(clippy::needless_range_loop, reason = "the order is the inner index")]
    for order in 0..(1..=size).product() {
        let mut unused: Vec<u8> = (0..size as u8).collect();
        let mut rest = order;
        let mut tiles = [0; LARGEST_GROUP];
        for (index, tile) in tiles[..size].iter_mut().enumerate() {
            let block: usize = (1..size - index).product();
            *tile = unused.remove(rest / block);
            rest %= block;
        }
        for (from, to) in (0..size).flat_map(|from| (0..size).map(move |to| (from, to))) {
            let mut moved = tiles;
            if from < to {
                moved[from..=to].rotate_left(1)
            } else {
                moved[to..=from].rotate_right(1)
            }
            reorder[from * LARGEST_GROUP + to][order] = order_of(&moved[..size]);
        }
    }
    reorder
}
