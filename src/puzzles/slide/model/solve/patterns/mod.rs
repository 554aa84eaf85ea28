//! Additive pattern databases, one bit an entry.
//!
//! A group's *place* is the set of cells that its tiles cover plus the region of free cells
//! that holds the gap. Its *order* is the tiles' sequence in reading order. The table gives, for
//! each place and order, how many moves of the group's own tiles it takes to get home.
//!
//! Every such move changes that distance by exactly one. The two candidates, one more and one
//! less, differ in bit 1, so that bit is all we store.

mod build;
mod library;

pub use library::Library;

use crate::puzzles::slide::model::goal::Goal;

const LARGEST_GROUP: usize = 6;
const ORDERS: usize = 720;
type OrderSet = [u64; ORDERS.div_ceil(64)];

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
    pub const NONE: Self = Self {
        word: &0,
        pattern: Pattern {
            cells: 0,
            order: 0,
            distance: 1,
        },
    };

    /// 1 if the slide takes the group further from home, and -1 if nearer.
    #[inline(always)]
    pub fn change(self) -> i16 {
        let stored = (self.word >> (self.pattern.order % 64) & 1) as u8;
        1 - 2 * (((self.pattern.distance + 1) >> 1 & 1) ^ stored) as i16
    }

    #[inline(always)]
    pub fn outcome(self) -> Pattern {
        Pattern {
            distance: self.pattern.distance.wrapping_add(self.change() as u8),
            ..self.pattern
        }
    }
}

#[derive(Default)]
pub struct PatternTable {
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

impl PatternTable {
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
        Probe {
            word,
            pattern: Pattern {
                cells,
                order,
                ..pattern
            },
        }
    }

    /// The moves out of a place, as (from, to).
    fn moves(&self, place: usize) -> impl Iterator<Item = (usize, usize)> {
        let (cells, region) = self.places[place];
        let all = members(cells).flat_map(|from| self.neighbours[from].iter().map(move |&to| (from, to)));
        all.filter(move |(_, to)| region >> to & 1 == 1)
    }

    /// Reads the group off a solvable board. The table holds no whole distances, so we walk
    /// home and count; bit 0 to start from is the parity of the tiles' steps from home.
    pub fn pattern(&self, goal: &Goal, board: &[u8]) -> Pattern {
        let shape = goal.shape;
        let own = || {
            board
                .iter()
                .copied()
                .enumerate()
                .filter(|(_, tile)| self.tiles.contains(tile))
        };
        let cells = own().fold(0, |cells, (cell, _)| cells | 1 << cell);
        let order = order_of(&own().map(|(_, tile)| tile).collect::<Vec<_>>());
        let steps: i32 = own()
            .map(|(cell, tile)| {
                shape
                    .cell(cell)
                    .taxi_distance(shape.cell(goal.homes[usize::from(tile)]))
            })
            .sum();
        let mut place = self.place(cells, board.iter().position(|&tile| tile == 0).unwrap_or(0));
        let stored = self.bits[place][usize::from(order / 64)] >> (order % 64) & 1;
        let start = 200 + 2 * stored as u8 + (steps & 1) as u8;
        let mut here = Pattern {
            cells,
            order,
            distance: start,
        };
        while (place, here.order) != self.goal {
            let mut ways = self
                .moves(place)
                .map(|(from, to)| (self.probe(here, from, to).outcome(), from));
            let (next, gap) = ways
                .find(|(next, _)| next.distance < here.distance)
                .expect("a way home exists");
            here = next;
            place = self.place(next.cells, gap);
        }
        Pattern {
            cells,
            order,
            distance: start - here.distance,
        }
    }
}
