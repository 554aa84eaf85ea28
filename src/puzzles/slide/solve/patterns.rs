//! Additive pattern databases, one bit an entry.
//!
//! A group's *place* is the set of cells that its tiles cover plus the region of free cells
//! that holds the gap. Its *order* is the tiles' sequence in reading order. The table gives, for
//! each place and order, how many moves of the group's own tiles it takes to get home.
//!
//! Every such move changes that distance by exactly one. The two candidates, one more and one
//! less, differ in bit 1, so that bit is all we store.

use crate::{base::grid::Shape, search::Fuel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const LARGEST_GROUP: usize = 6;
const ORDERS: usize = 720;
type OrderSet = [u64; ORDERS.div_ceil(64)];
const NO_ORDERS: OrderSet = [0; ORDERS.div_ceil(64)];

/// The tables built so far. A build outlives the job that began it, so no work is lost.
#[derive(Default)]
pub struct Library(Mutex<Vec<(Shape, Shelves)>>);
type Shelves = Arc<Vec<Mutex<Shelf>>>;

enum Shelf {
    Planned(Vec<u8>),
    Building(Box<Builder>),
    Ready(Arc<Table>),
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Library {
    pub async fn tables(&self, shape: Shape, fuel: &Fuel) -> Vec<Arc<Table>> {
        let shelves = self.shelves(shape);
        let mut tables = vec![None; shelves.len()];
        while let Some(first) = tables.iter().position(Option::is_none) {
            // Prefer a table that no other thread is working on.
            let spent = {
                let mut waiting = (first..shelves.len()).filter(|&index| tables[index].is_none());
                let free = waiting.find_map(|index| Some((index, shelves[index].try_lock().ok()?)));
                let (index, mut shelf) = free.unwrap_or_else(|| (first, lock(&shelves[first])));
                let spent = shelf.advance(shape);
                if let Shelf::Ready(table) = &*shelf {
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
        let shelves = Arc::new(split(shape).into_iter().map(|tiles| Mutex::new(Shelf::Planned(tiles))).collect());
        known.push((shape, Arc::clone(&shelves)));
        shelves
    }
}

impl Shelf {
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
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups
}

/// A group's tiles on the board, with their distance from home.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    cells: u16,
    order: u16,
    pub distance: u8,
}

/// A look-up that has found its word of the table but not yet read it, which is the slow part.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    word: &'a u64,
    /// The new cells and order, with the old distance.
    pattern: Pattern,
}

impl Probe<'_> {
    /// For a side that is not looked up. It always reads as one move nearer.
    pub const NONE: Self = Self { word: &0, pattern: Pattern { cells: 0, order: 0, distance: 1 } };

    /// 1 if the slide takes the group further from home, and -1 if nearer.
    #[inline(always)]
    pub fn change(self) -> i16 {
        let stored = (self.word >> (self.pattern.order % 64) & 1) as u8;
        1 - 2 * (((self.pattern.distance + 1) >> 1 & 1) ^ stored) as i16
    }

    #[inline(always)]
    pub fn outcome(self) -> Pattern {
        Pattern { distance: self.pattern.distance.wrapping_add(self.change() as u8), ..self.pattern }
    }
}

#[derive(Default)]
pub struct Table {
    pub tiles: Vec<u8>,
    /// A set's rank among those of its size: `rank_parts[256 + high byte] + rank_parts[low byte]`.
    rank_parts: Vec<u16>,
    /// By rank of the set: its first place in the top 16 bits, and under them three bits for each
    /// cell, which count on to the place with the gap there. Small enough to stay in the cache.
    place_of: Vec<u64>,
    /// The covered cells and the gap's region of each place.
    places: Vec<(u16, u16)>,
    /// `reorder[hop(..)][order]` is the order after a tile moves.
    reorder: Vec<[u16; ORDERS]>,
    bits: Vec<OrderSet>,
    neighbours: Vec<Vec<usize>>,
    goal: (usize, u16),
}

/// Which tile in reading order moves, and which it becomes.
#[inline(always)]
fn hop(cells: u16, from: usize, to: usize) -> usize {
    let before = |cells: u16, cell: usize| (cells & ((1 << cell) - 1)).count_ones() as usize;
    before(cells, from) * LARGEST_GROUP + before(cells ^ (1 << from), to)
}

fn members(mut cells: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// The rank of a sequence among its own permutations.
fn order_of(tiles: &[u8]) -> u16 {
    let smaller_later = |index: usize| tiles[index..].iter().filter(|&&tile| tile < tiles[index]).count();
    (0..tiles.len()).fold(0, |rank, index| rank * (tiles.len() - index) + smaller_later(index)) as u16
}

impl Table {
    #[inline(always)]
    fn rank(&self, cells: u16) -> usize {
        usize::from(self.rank_parts[256 + usize::from(cells >> 8)] + self.rank_parts[usize::from(cells & 255)])
    }

    #[inline(always)]
    fn place(&self, cells: u16, gap: usize) -> usize {
        let packed = self.place_of[self.rank(cells)];
        ((packed >> 48) + (packed >> (3 * gap) & 7)) as usize
    }

    /// Begins the look-up for the pattern's tile on `from` sliding into the gap on `to`.
    #[inline(always)]
    pub fn probe(&self, pattern: Pattern, from: usize, to: usize) -> Probe<'_> {
        let cells = pattern.cells ^ (1 << from) ^ (1 << to);
        let order = self.reorder[hop(pattern.cells, from, to)][usize::from(pattern.order)];
        let word = &self.bits[self.place(cells, from)][usize::from(order / 64)];
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it only warms the cache.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(word).cast())
        };
        Probe { word, pattern: Pattern { cells, order, ..pattern } }
    }

    /// The moves out of a place, as (from, to).
    fn moves(&self, place: usize) -> impl Iterator<Item = (usize, usize)> {
        let (cells, region) = self.places[place];
        let all = members(cells).flat_map(|from| self.neighbours[from].iter().map(move |&to| (from, to)));
        all.filter(move |(_, to)| region >> to & 1 == 1)
    }

    /// Reads the group off a solvable board. The table holds no whole distances, so we walk
    /// home and count; bit 0 to start from is the parity of the tiles' steps from home.
    pub fn pattern(&self, shape: Shape, board: &[u8]) -> Pattern {
        let own = || board.iter().copied().enumerate().filter(|(_, tile)| self.tiles.contains(tile));
        let cells = own().fold(0, |cells, (cell, _)| cells | 1 << cell);
        let order = order_of(&own().map(|(_, tile)| tile).collect::<Vec<_>>());
        let steps: i32 = own().map(|(cell, tile)| shape.cell(cell).taxi_distance(shape.cell(tile as usize - 1))).sum();
        let mut place = self.place(cells, board.iter().position(|&tile| tile == 0).unwrap_or(0));
        let stored = self.bits[place][usize::from(order / 64)] >> (order % 64) & 1;
        let start = 200 + 2 * stored as u8 + (steps & 1) as u8;
        let mut here = Pattern { cells, order, distance: start };
        while (place, here.order) != self.goal {
            let mut ways = self.moves(place).map(|(from, to)| (self.probe(here, from, to).outcome(), from));
            let (next, gap) = ways.find(|(next, _)| next.distance < here.distance).expect("a way home exists");
            (here, place) = (next, self.place(next.cells, gap));
        }
        Pattern { cells, order, distance: start - here.distance }
    }
}

const BUILD_SLICE: usize = 40_000;
/// How many sets of cells, or places, are listed in one slice.
const LISTED_A_SLICE: usize = 1024;

/// Breadth-first from the goal. A search node is a place with a set of orders: a move that
/// keeps the order is a word-wise OR, and any other is a small scatter.
struct Builder {
    table: Table,
    shape: Shape,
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
    fn new(shape: Shape, tiles: Vec<u8>) -> Self {
        let size = tiles.len();
        let (mut rank_parts, mut with_count, mut sets) = (vec![0; 512], [0; 9], 0);
        for byte in 0..256 {
            let count = &mut with_count[usize::count_ones(byte) as usize];
            (rank_parts[byte], *count) = (*count, *count + 1);
        }
        for byte in 0..256 {
            rank_parts[256 + byte] = sets;
            sets += size.checked_sub(usize::count_ones(byte) as usize).map_or(0, |low| with_count[low]);
        }
        let neighbours = (0..shape.area()).map(|cell| shape.neighbours(cell).collect()).collect();
        let (place_of, reorder) = (vec![0; usize::from(sets)], reorderings(size));
        let table = Table { tiles, rank_parts, place_of, reorder, neighbours, ..Table::default() };
        let (exits, seen, reached, frontier, next_frontier, is_queued) = Default::default();
        Self { table, shape, listed: 0, exits, seen, reached, frontier, next_frontier, is_queued, depth: 0 }
    }

    /// Does a slice of work; true once the table is complete.
    fn advance(&mut self) -> bool {
        if self.listed < 1 << self.shape.area() {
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
        let (table, all) = (&mut self.table, (1usize << self.shape.area()) - 1);
        for cells in (self.listed..=all).take(LISTED_A_SLICE) {
            if cells.count_ones() as usize != table.tiles.len() {
                continue;
            }
            let (mut free, rank) = ((all ^ cells) as u16, table.rank(cells as u16));
            let first = table.places.len();
            table.place_of[rank] = (first as u64) << 48;
            while free != 0 {
                let (mut region, mut edge) = (0, free & free.wrapping_neg());
                while edge != 0 {
                    region |= edge;
                    let around = members(edge).flat_map(|cell| &table.neighbours[cell]);
                    edge = around.fold(0, |edge, cell| edge | 1 << cell) & free & !region;
                }
                members(region)
                    .for_each(|gap| table.place_of[rank] |= ((table.places.len() - first) as u64) << (3 * gap));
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
                (table.place(cells ^ 1 << from ^ 1 << to, from) as u16, hop(cells, from, to) as u8)
            };
            self.exits.push(table.moves(place).map(exit).collect());
        }
        // These grow with the list, since clearing megabytes at once would stall a frame.
        for sets in [&mut self.seen, &mut self.reached, &mut table.bits] {
            sets.reserve_exact(table.places.len() - sets.len());
            sets.resize(self.exits.len(), NO_ORDERS);
        }
        if self.exits.len() == table.places.len() {
            let home =
                table.place(table.tiles.iter().fold(0, |cells, tile| cells | 1 << (tile - 1)), self.shape.area() - 1);
            (self.is_queued, table.goal) = (vec![false; table.places.len()], (home, 0));
            self.reached[home][0] = 1;
            self.frontier.push(home as u16);
        }
    }

    /// Returns a measure of the work done.
    fn expand(&mut self, place: usize) -> usize {
        self.is_queued[place] = false;
        let mut new = std::mem::take(&mut self.reached[place]);
        let (mut orders, mut count) = ([0u16; ORDERS], 0);
        for (index, word) in new.iter_mut().enumerate() {
            *word &= !self.seen[place][index];
            self.seen[place][index] |= *word;
            self.table.bits[place][index] |= if self.depth & 2 == 0 { 0 } else { *word };
            let mut rest = *word;
            while rest != 0 {
                orders[count] = index as u16 * 64 + rest.trailing_zeros() as u16;
                (count, rest) = (count + 1, rest & (rest - 1));
            }
        }
        if count == 0 {
            return 30;
        }
        for &(next, hop) in &self.exits[place] {
            let (target, hop) = (&mut self.reached[usize::from(next)], usize::from(hop));
            if hop / LARGEST_GROUP == hop % LARGEST_GROUP {
                target.iter_mut().zip(new).for_each(|(word, new)| *word |= new);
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
    for order in 0..(1..=size).product() {
        let (mut unused, mut rest): (Vec<u8>, usize) = ((0..size as u8).collect(), order);
        let mut tiles = [0; LARGEST_GROUP];
        for (index, tile) in tiles[..size].iter_mut().enumerate() {
            let block: usize = (1..size - index).product();
            (*tile, rest) = (unused.remove(rest / block), rest % block);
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
