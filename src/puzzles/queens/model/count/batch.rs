//! The three-bitmask search, turned sideways. Plain recursion spends its time on branches that
//! the processor cannot predict. Here each empty row holds a batch of partial boards, and one
//! pass gives every board in it one more queen, with no branch at all.

use crate::{
    base::grid::Cell,
    search::{Progress, Task},
};

const BATCH: usize = 512;
/// A row can hold two batches, and vector stores may overshoot by eight.
const ROOM: usize = 2 * BATCH + 16;

/// Partial boards waiting at one row: the squares that their queens attack by column and by
/// each diagonal, and the free squares not yet tried.
pub struct Batch {
    pub columns: [u32; ROOM],
    pub left: [u32; ROOM],
    pub right: [u32; ROOM],
    pub untried: [u32; ROOM],
    pub count: usize,
}

/// An empty row: the squares that the given queens leave free, and how far below the last it is.
#[derive(Clone, Copy)]
pub struct Row {
    pub free: u32,
    pub drop: u32,
}

pub struct Batches {
    rows: Vec<Row>,
    /// Allocated only while the search runs.
    waiting: Vec<Batch>,
    nodes: u64,
    pub found: u64,
}

impl Batches {
    pub fn new(size: usize, given: &[Cell]) -> Self {
        let mut rows = Vec::new();
        let mut previous = 0;
        for row in (0..size as i32).filter(|&row| given.iter().all(|queen| queen.row != row)) {
            let attacked = given.iter().fold(0, |attacked, queen| {
                let bit = 1u32 << queen.column;
                let apart = (queen.row - row).abs();
                attacked | bit | bit << apart | bit >> apart
            });
            rows.push(Row {
                free: u32::MAX >> (32 - size) & !attacked,
                drop: (row - previous) as u32,
            });
            previous = row;
        }
        Self {
            found: u64::from(rows.is_empty()),
            rows,
            waiting: Vec::new(),
            nodes: 0,
        }
    }

    fn start(&mut self) {
        let empty = || Batch {
            columns: [0; ROOM],
            left: [0; ROOM],
            right: [0; ROOM],
            untried: [0; ROOM],
            count: 0,
        };
        self.waiting = self.rows.iter().map(|_| empty()).collect();
        if let (Some(first), Some(row)) = (self.waiting.first_mut(), self.rows.first()) {
            first.untried[0] = row.free;
            first.count = usize::from(row.free != 0);
        }
    }
}

impl Task for Batches {
    const COST: u64 = 1;

    fn run(&mut self, until: u64) -> Progress {
        if self.waiting.is_empty() {
            self.start();
        }
        // Sixteen boards are about the work of one step of fuel.
        while self.nodes < until.saturating_mul(16) {
            // A board that reaches the last row has one column left, and it is free.
            self.found += self
                .waiting
                .last_mut()
                .map_or(0, |last| std::mem::take(&mut last.count)) as u64;
            // Work on the deepest full batch, which always has room below; failing that, top up.
            let full = self.waiting.iter().rposition(|boards| boards.count >= BATCH);
            let Some(depth) = full.or_else(|| self.waiting.iter().position(|boards| boards.count > 0)) else {
                self.waiting = Vec::new();
                return Progress::Exhausted;
            };
            let (above, below) = self.waiting.split_at_mut(depth + 1);
            let taken = above[depth].count.min(BATCH);
            advance(&mut above[depth], taken, &mut below[0], self.rows[depth + 1]);
            self.nodes += taken as u64;
        }
        Progress::Working
    }

    fn steps(&self) -> u64 {
        self.nodes / 16
    }
}

/// Tries one more square on each of the last `taken` boards, and keeps those with squares left.
fn advance(here: &mut Batch, taken: usize, below: &mut Batch, row: Row) {
    let first = here.count - taken;
    let (next, kept) = advance_eight_at_a_time(here, first, below, row);
    advance_singly(here, next, kept, below, row);
}

/// Returns the first board not dealt with, and where the next one to be kept goes.
fn advance_eight_at_a_time(here: &mut Batch, first: usize, below: &mut Batch, row: Row) -> (usize, usize) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has just said that it has these instructions.
        return unsafe { super::wide::advance(here, first, below, row) };
    }
    let _ = (here, below, row);
    (first, first)
}

/// The portable pass. Every board is written out; the count moves on only for those worth keeping.
fn advance_singly(here: &mut Batch, first: usize, mut kept: usize, below: &mut Batch, row: Row) {
    let mut made = below.count;
    for index in first..here.count {
        let columns = here.columns[index];
        let left = here.left[index];
        let right = here.right[index];
        let untried = here.untried[index];
        let queen = untried & untried.wrapping_neg();
        here.columns[kept] = columns;
        here.left[kept] = left;
        here.right[kept] = right;
        here.untried[kept] = untried ^ queen;
        kept += usize::from(untried != queen);
        let columns = columns | queen;
        let left = (left | queen) << row.drop;
        let right = (right | queen) >> row.drop;
        let free = row.free & !(columns | left | right);
        below.columns[made] = columns;
        below.left[made] = left;
        below.right[made] = right;
        below.untried[made] = free;
        made += usize::from(free != 0);
    }
    here.count = kept;
    below.count = made;
}
