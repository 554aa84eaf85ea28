//! Backtracking, one test of one square at a time.

use crate::{
    base::grid::Cell,
    puzzles::queens::model::{Board, Line, shared_line},
    search::timeline::Algorithm,
};

const GALLERY: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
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
    pub event: Latest,
    pub language: usize,
    pub data: usize,
    pub finds_all: bool,
    /// The test that "Break it" has turned off.
    pub ignored: Option<Line>,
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
        // Row by row, as the ID has them, so that a link keeps the same queens.
        let columns: Vec<Option<i32>> = board.columns().into_iter().map(|column| Some(column? as i32)).collect();
        for queen in queens_of(&columns) {
            if queens_of(&start).all(|other| shared_line(queen, other).is_none()) {
                start[queen.row as usize] = Some(queen.column);
            }
        }
        Self {
            has_left_out: queens_of(&start).count() < board.queens.len(),
            columns: start.clone(),
            start,
            event: Latest::Started,
            language: picks[0],
            data: picks[1],
            finds_all: picks[2] == 1,
            ignored: [None, Some(Line::Column), Some(Line::Diagonal)][picks[3]],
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
        let size = self.columns.len() as i32;
        let rows =
            queens_of(&self.columns).filter(|queen| queen.row < square.row || self.start[queen.row as usize].is_some());
        let in_line = |apart: i32| 1 + i32::from(square.column >= apart) + i32::from(square.column + apart < size);
        let squares: i32 = rows.map(|queen| in_line((queen.row - square.row).abs())).sum();
        [queens_of(&self.columns).count() as u64, squares as u64, 1]
    }

    fn descend(&mut self) -> Latest {
        if let Some(row) = self.columns.iter().position(Option::is_none) {
            return Latest::Testing(Cell::new(row as i32, 0));
        }
        self.solutions += 1;
        if self.gallery.len() == GALLERY {
            self.gallery.remove(0);
        }
        self.gallery.push(self.columns.clone());
        Latest::Solution
    }

    fn back_up(&mut self) -> Latest {
        let last = queens_of(&self.columns)
            .filter(|queen| self.start[queen.row as usize].is_none())
            .last();
        last.map_or(Latest::Finished, |queen| {
            self.columns[queen.row as usize] = None;
            Latest::Removed(queen)
        })
    }
}

impl Algorithm for Backtrack {
    fn step(&mut self) -> bool {
        self.event = match self.event {
            Latest::Started | Latest::Added(_) => self.descend(),
            Latest::Testing(square) => {
                let cost = self.cost_of_test(square);
                self.tests += 1;
                self.costs = std::array::from_fn(|form| self.costs[form] + cost[form]);
                match self.attacker(square) {
                    Some(attacker) => Latest::Refused { square, attacker },
                    None => {
                        self.columns[square.row as usize] = Some(square.column);
                        Latest::Added(square)
                    }
                }
            }
            Latest::Refused { square, .. } | Latest::Removed(square)
                if square.column + 1 < self.columns.len() as i32 =>
            {
                Latest::Testing(square.stepped((0, 1), 1))
            }
            Latest::Refused { .. } | Latest::Removed(_) => self.back_up(),
            Latest::Solution if self.finds_all => self.back_up(),
            Latest::Solution | Latest::Finished => return false,
        };
        true
    }
}
