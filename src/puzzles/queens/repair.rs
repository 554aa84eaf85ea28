//! Min-conflicts: put a queen in every row, then keep moving an attacked one to the square of
//! her row that the fewest others attack. It solves large boards, and is taught as it is.

use crate::{base::random::Random, search::timeline::Algorithm};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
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
    pub event: Event,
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
        let (size, mut random) = (start.len(), Random::new(7));
        let columns = start
            .iter()
            .map(|column| column.unwrap_or_else(|| random.below(size)))
            .collect();
        let movable = (0..size).filter(|&row| !pinned || start[row].is_none()).collect();
        let on_line = vec![0; 5 * size];
        let mut repair = Self {
            columns,
            event: Event::Started,
            conflicts: 0,
            moves: 0,
            movable,
            on_line,
            random,
        };
        (0..size).for_each(|row| repair.put(row, repair.columns[row]));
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
        self.lines(row, column)
            .into_iter()
            .for_each(|line| self.on_line[line] += 1);
        self.conflicts += self.attacks(row, column);
    }

    fn shift(&mut self, row: usize, column: usize) {
        self.conflicts -= self.attacks(row, self.columns[row]);
        self.lines(row, self.columns[row])
            .into_iter()
            .for_each(|line| self.on_line[line] -= 1);
        self.put(row, column);
    }

    /// Small boards have dips that no single move leaves; a fresh start does.
    fn patience(&self) -> usize {
        40 + 6 * self.columns.len()
    }

    fn pick(&mut self) -> Event {
        let attacked: Vec<usize> = self
            .movable
            .iter()
            .copied()
            .filter(|&row| self.attacks(row, self.columns[row]) > 0)
            .collect();
        if self.conflicts == 0 {
            Event::Solved
        } else if attacked.is_empty() || self.moves >= 25 * self.patience() {
            Event::GaveUp
        } else if matches!(self.event, Event::Moved { .. }) && self.moves.is_multiple_of(self.patience()) {
            for row in self.movable.clone() {
                let column = self.random.below(self.columns.len());
                self.shift(row, column);
            }
            Event::Restarted
        } else {
            Event::Picked(*self.random.pick(&attacked))
        }
    }
}

impl Algorithm for Repair {
    fn step(&mut self) -> bool {
        self.event = match self.event {
            Event::Solved | Event::GaveUp => return false,
            Event::Picked(row) => {
                let squares = 0..self.columns.len();
                let fewest = squares.clone().map(|column| self.attacks(row, column)).min();
                let best: Vec<usize> = squares
                    .filter(|&column| Some(self.attacks(row, column)) == fewest)
                    .collect();
                let (from, to) = (self.columns[row], *self.random.pick(&best));
                self.shift(row, to);
                self.moves += 1;
                Event::Moved { row, from }
            }
            _ => self.pick(),
        };
        true
    }

    fn cost(&self) -> usize {
        10 + self.columns.len()
    }
}
