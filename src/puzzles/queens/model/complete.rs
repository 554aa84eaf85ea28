//! Exact search for the ways to complete a position. It always fills the row with the fewest
//! free squares next, and backs up as soon as a row or a column has none.

use super::board::shared_line;
use crate::{base::grid::Cell, search::Fuel};

/// The most empty rows that the masks can hold.
pub const MOST_OPEN: usize = 32;

/// For each empty row, its free squares as a mask over the empty columns.
#[derive(Clone, Copy)]
struct Partial {
    free: [u32; MOST_OPEN],
    open_rows: u32,
}

pub struct Completions {
    rows: Vec<i32>,
    columns: Vec<i32>,
    /// The mask bit of each column of the board; 0 for one that has a queen.
    bits: Vec<u32>,
    stack: Vec<Partial>,
}

impl Completions {
    /// The queens must not attack each other, and must leave at most [`MOST_OPEN`] rows.
    pub fn new(size: usize, queens: &[Cell]) -> Self {
        let empty = |line: fn(&Cell) -> i32| -> Vec<i32> {
            (0..size as i32)
                .filter(|&index| queens.iter().all(|queen| line(queen) != index))
                .collect()
        };
        let rows = empty(|queen| queen.row);
        let columns = empty(|queen| queen.column);
        let mut bits = vec![0; size];
        let mut start = Partial {
            free: [0; MOST_OPEN],
            open_rows: ((1u64 << rows.len()) - 1) as u32,
        };
        for (bit, &column) in columns.iter().enumerate() {
            bits[column as usize] = 1 << bit;
            for (free, &row) in start.free.iter_mut().zip(&rows) {
                let is_safe = queens
                    .iter()
                    .all(|&queen| shared_line(queen, Cell::new(row, column)).is_none());
                *free |= u32::from(is_safe) << bit;
            }
        }
        Self {
            rows,
            columns,
            bits,
            stack: vec![start],
        }
    }

    /// Counts completions, but stops at `enough`.
    pub async fn up_to(&mut self, enough: usize, fuel: &Fuel) -> usize {
        let mut found = 0;
        while let Some(frame) = self.stack.pop().filter(|_| found < enough) {
            let open = || (0..self.rows.len()).filter(|row| frame.open_rows >> row & 1 == 1);
            let Some(row) = open().min_by_key(|&row| frame.free[row].count_ones()) else {
                found += 1;
                continue;
            };
            let reachable_columns = open().fold(0, |all, row| all | frame.free[row]).count_ones();
            if frame.free[row] == 0 || reachable_columns < frame.open_rows.count_ones() {
                continue;
            }
            let mut without = frame;
            let mut with = frame;
            without.free[row] &= frame.free[row] - 1;
            with.open_rows ^= 1 << row;
            let column = self.columns[frame.free[row].trailing_zeros() as usize];
            let bit = |column: i32| self.bits.get(column as usize).copied().unwrap_or(0);
            for other in open() {
                let apart = self.rows[other] - self.rows[row];
                with.free[other] &= !(bit(column) | bit(column - apart) | bit(column + apart));
            }
            self.stack.extend([without, with]);
            fuel.burn(20).await;
        }
        found
    }

    /// Goes through `squares`, keeping each one that some solution still allows.
    pub async fn first_in_order(size: usize, given: &[Cell], squares: &[Cell], fuel: &Fuel) -> Option<Vec<Cell>> {
        if Self::new(size, given).up_to(1, fuel).await == 0 {
            return None;
        }
        let mut queens = given.to_vec();
        for &square in squares {
            if queens
                .iter()
                .all(|&queen| queen != square && shared_line(queen, square).is_none())
            {
                queens.push(square);
                fuel.burn(size * size * size / 8).await;
                if Self::new(size, &queens).up_to(1, fuel).await == 0 {
                    queens.pop();
                }
            }
        }
        Some(queens)
    }
}
