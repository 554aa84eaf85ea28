//! Backtracking, one test of one square at a time.

use crate::{
    base::grid::Cell,
    puzzles::queens::rules::{Board, shared_line},
    search::timeline::Algorithm,
};

const GALLERY: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Started,
    Testing(Cell),
    Refused { square: Cell, attacker: Cell },
    Added(Cell),
    Removed(Cell),
    Solution,
    Finished,
}

#[derive(Clone)]
pub struct Backtrack {
    /// The queens that were there at the start stay.
    pub start: Vec<Option<i32>>,
    /// Whether the board had a queen under attack, who is not among them.
    pub has_left_out: bool,
    pub columns: Vec<Option<i32>>,
    pub event: Event,
    pub language: usize,
    pub data: usize,
    pub finds_all: bool,
    /// The test that "Break it" has turned off.
    pub ignored: Option<&'static str>,
    pub tests: u64,
    /// What the tests have cost so far: in `columns[]`, in the 2D array, and in bit masks.
    pub costs: [u64; 3],
    pub solutions: u64,
    /// The latest solutions.
    pub gallery: Vec<Vec<Option<i32>>>,
}

pub fn queens_of(columns: &[Option<i32>]) -> impl Iterator<Item = Cell> {
    (0..)
        .zip(columns)
        .filter_map(|(row, column)| Some(Cell::new(row, (*column)?)))
}

impl Backtrack {
    pub fn new(board: &Board, picks: &[usize]) -> Self {
        // A queen who is already under attack could be part of no solution.
        let mut start = vec![None; board.size];
        for &queen in &board.queens {
            if queens_of(&start).all(|other| shared_line(queen, other).is_none()) {
                start[queen.row as usize] = Some(queen.column);
            }
        }
        Self {
            has_left_out: queens_of(&start).count() < board.queens.len(),
            columns: start.clone(),
            start,
            event: Event::Started,
            language: picks[0],
            data: picks[1],
            finds_all: picks[2] == 1,
            ignored: [None, Some("column"), Some("diagonal")][picks[3]],
            tests: 0,
            costs: [0; 3],
            solutions: 0,
            gallery: Vec::new(),
        }
    }

    /// `isForbidden`, naming the attacker among the queens that stood when the row was reached.
    pub fn attacker(&self, square: Cell) -> Option<Cell> {
        let stood = |queen: &Cell| queen.row < square.row || self.start[queen.row as usize].is_some();
        queens_of(&self.columns)
            .filter(stood)
            .find(|&queen| shared_line(queen, square).is_some_and(|line| Some(line) != self.ignored))
    }

    /// What one test takes at most in each of the three forms of the board.
    pub fn cost_of_test(&self, square: Cell) -> [u64; 3] {
        let (size, above) = (self.columns.len() as i32, square.row);
        let squares = above + above.min(square.column) + above.min(size - 1 - square.column);
        [queens_of(&self.columns).count() as u64, squares as u64, 1]
    }

    fn descend(&mut self) -> Event {
        if let Some(row) = self.columns.iter().position(Option::is_none) {
            return Event::Testing(Cell::new(row as i32, 0));
        }
        self.solutions += 1;
        if self.gallery.len() == GALLERY {
            self.gallery.remove(0);
        }
        self.gallery.push(self.columns.clone());
        Event::Solution
    }

    fn back_up(&mut self) -> Event {
        let last = queens_of(&self.columns)
            .filter(|queen| self.start[queen.row as usize].is_none())
            .last();
        last.map_or(Event::Finished, |queen| {
            self.columns[queen.row as usize] = None;
            Event::Removed(queen)
        })
    }
}

impl Algorithm for Backtrack {
    fn step(&mut self) -> bool {
        self.event = match self.event {
            Event::Started | Event::Added(_) => self.descend(),
            Event::Testing(square) => {
                let cost = self.cost_of_test(square);
                (self.tests, self.costs) = (
                    self.tests + 1,
                    std::array::from_fn(|form| self.costs[form] + cost[form]),
                );
                match self.attacker(square) {
                    Some(attacker) => Event::Refused { square, attacker },
                    None => {
                        self.columns[square.row as usize] = Some(square.column);
                        Event::Added(square)
                    }
                }
            }
            Event::Refused { square, .. } | Event::Removed(square) if square.column + 1 < self.columns.len() as i32 => {
                Event::Testing(square.stepped((0, 1), 1))
            }
            Event::Refused { .. } | Event::Removed(_) => self.back_up(),
            Event::Solution if self.finds_all => self.back_up(),
            Event::Solution | Event::Finished => return false,
        };
        true
    }
}
