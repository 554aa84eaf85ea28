//! Min-conflicts: put a queen in every row, then keep moving an attacked one to the square of
//! her row that the fewest others attack. It solves large boards, and is taught as it is.

use crate::{base::random::Random, search::timeline::Algorithm};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Started,
    Picked(usize),
    Moved { row: usize, from: usize },
    Restarted,
    Solved,
    GaveUp,
}

#[derive(Clone)]
pub struct Repair {
    pub columns: Vec<usize>,
    pub event: Latest,
    /// Pairs of queens that share a line.
    pub conflicts: usize,
    pub moves: usize,
    movable: Vec<usize>,
    /// The queens on each column, then on each diagonal of either slant.
    on_line: Vec<usize>,
    random: Random,
}

impl Repair {
    /// Rows without a start get a random one. With `pinned`, the others never move.
    pub fn new(start: &[Option<usize>], pinned: bool) -> Self {
        let size = start.len();
        let mut random = Random::new(7);
        let columns = start
            .iter()
            .map(|column| column.unwrap_or_else(|| random.below(size)))
            .collect();
        let movable = (0..size).filter(|&row| !pinned || start[row].is_none()).collect();
        let on_line = vec![0; 5 * size];
        let mut repair = Self {
            columns,
            event: Latest::Started,
            conflicts: 0,
            moves: 0,
            movable,
            on_line,
            random,
        };
        for row in 0..size {
            repair.put(row, repair.columns[row]);
        }
        repair
    }

    fn lines(&self, row: usize, column: usize) -> [usize; 3] {
        let size = self.columns.len();
        [column, size + row + column, 4 * size + row - column]
    }

    /// How many queens of other rows attack the square.
    pub fn attacks(&self, row: usize, column: usize) -> usize {
        let own = if self.columns[row] == column { 3 } else { 0 };
        self.lines(row, column)
            .iter()
            .map(|&line| self.on_line[line])
            .sum::<usize>()
            - own
    }

    fn put(&mut self, row: usize, column: usize) {
        self.columns[row] = column;
        for line in self.lines(row, column) {
            self.on_line[line] += 1;
        }
        self.conflicts += self.attacks(row, column);
    }

    fn shift(&mut self, row: usize, column: usize) {
        self.conflicts -= self.attacks(row, self.columns[row]);
        for line in self.lines(row, self.columns[row]) {
            self.on_line[line] -= 1;
        }
        self.put(row, column);
    }

    /// Small boards have dips that no single move leaves; a fresh start does.
    fn patience(&self) -> usize {
        40 + 6 * self.columns.len()
    }

    fn pick(&mut self) -> Latest {
        let attacked: Vec<usize> = self
            .movable
            .iter()
            .copied()
            .filter(|&row| self.attacks(row, self.columns[row]) > 0)
            .collect();
        if self.conflicts == 0 {
            Latest::Solved
        } else if attacked.is_empty() || self.moves >= 25 * self.patience() {
            Latest::GaveUp
        } else if matches!(self.event, Latest::Moved { .. }) && self.moves.is_multiple_of(self.patience()) {
            for row in self.movable.clone() {
                let column = self.random.below(self.columns.len());
                self.shift(row, column);
            }
            Latest::Restarted
        } else {
            Latest::Picked(*self.random.pick(&attacked))
        }
    }
}

impl Algorithm for Repair {
    fn step(&mut self) -> bool {
        self.event = match self.event {
            Latest::Solved | Latest::GaveUp => return false,
            Latest::Picked(row) => {
                let squares = 0..self.columns.len();
                let fewest = squares.clone().map(|column| self.attacks(row, column)).min();
                let best: Vec<usize> = squares
                    .filter(|&column| Some(self.attacks(row, column)) == fewest)
                    .collect();
                let from = self.columns[row];
                let to = *self.random.pick(&best);
                self.shift(row, to);
                self.moves += 1;
                Latest::Moved { row, from }
            }
            _ => self.pick(),
        };
        true
    }

    fn cost(&self) -> usize {
        10 + self.columns.len()
    }
}
