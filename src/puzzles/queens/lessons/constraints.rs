//! Backtracking with domains: each row keeps the columns that are still open to it.

use crate::{base::grid::Cell, puzzles::queens::model::Board, search::timeline::Algorithm};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    /// Plain backtracking, which only tests a square against the queens placed.
    None,
    Forward,
    ArcConsistency,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Started,
    Picked(usize),
    Placed(Cell),
    /// By the queen just placed.
    Pruned,
    /// The first row has lost values that nothing in the second goes with.
    Revised(usize, usize),
    Emptied(usize),
    Restored(Cell),
    Solved,
    Failed,
}

#[derive(Clone)]
struct Choice {
    row: usize,
    untried: u32,
    /// As they were before the row had a queen.
    domains: Vec<u32>,
}

#[derive(Clone)]
pub struct Constraints {
    pub board: Board,
    pub pruning: Pruning,
    /// Whether the next row is the one with the fewest values, rather than the first.
    pub picks_fewest: bool,
    /// A bit for each column, and the same before this step.
    pub domains: Vec<u32>,
    pub before: Vec<u32>,
    pub columns: Vec<Option<i32>>,
    pub arcs: VecDeque<(usize, usize)>,
    choices: Vec<Choice>,
    pub event: Latest,
    pub placed: u64,
    pub pruned: u64,
    pub undone: u64,
}

pub fn values(domain: u32) -> impl Iterator<Item = i32> {
    (0..32).filter(move |column| domain >> column & 1 == 1)
}

impl Constraints {
    /// A queen on the board is the only value of her row.
    pub fn new(board: &Board, pruning: Pruning, picks_fewest: bool) -> Self {
        let domains: Vec<u32> = board
            .columns()
            .into_iter()
            .map(|column| column.map_or((1 << board.size) - 1, |column| 1 << column))
            .collect();
        let columns = vec![None; board.size];
        let (arcs, choices, placed, pruned, undone) = Default::default();
        Self {
            board: board.clone(),
            pruning,
            picks_fewest,
            before: domains.clone(),
            domains,
            columns,
            arcs,
            choices,
            event: Latest::Started,
            placed,
            pruned,
            undone,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.event, Latest::Solved | Latest::Failed)
    }

    pub fn queens(&self) -> impl Iterator<Item = Cell> {
        super::backtrack::queens_of(&self.columns)
    }

    fn empty_rows(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.columns.len()).filter(|&row| self.columns[row].is_none())
    }

    /// Keeps the values of a row that go with at least one of `others` in another. Returns whether any went.
    fn keep_supported(&mut self, row: usize, other_row: usize, others: u32) -> bool {
        let agree = |column: i32, other: i32| {
            self.board
                .clash(Cell::new(row as i32, column), Cell::new(other_row as i32, other))
                .is_none()
        };
        let lost = values(self.domains[row]).filter(|&column| !values(others).any(|other| agree(column, other)));
        let lost: u32 = lost.map(|column| 1 << column).sum();
        self.domains[row] ^= lost;
        self.pruned += u64::from(lost.count_ones());
        lost != 0
    }

    fn pick(&mut self) -> Latest {
        let Some(row) = self.empty_rows().min_by_key(|&row| {
            if self.picks_fewest {
                self.domains[row].count_ones()
            } else {
                0
            }
        }) else {
            return Latest::Solved;
        };
        self.choices.push(Choice {
            row,
            untried: self.domains[row],
            domains: self.domains.clone(),
        });
        Latest::Picked(row)
    }

    fn place(&mut self) -> Latest {
        let Some(mut choice) = self.choices.pop() else {
            return Latest::Failed;
        };
        let mut squares = values(choice.untried).map(|column| Cell::new(choice.row as i32, column));
        let Some(queen) = squares.find(|&square| self.queens().all(|queen| self.board.clash(queen, square).is_none()))
        else {
            return self.restore();
        };
        choice.untried &= u32::MAX << queen.column << 1;
        self.columns[choice.row] = Some(queen.column);
        self.choices.push(choice);
        self.placed += 1;
        Latest::Placed(queen)
    }

    fn restore(&mut self) -> Latest {
        let Some(choice) = self.choices.last() else {
            return Latest::Failed;
        };
        self.domains.clone_from(&choice.domains);
        self.arcs.clear();
        self.undone += 1;
        Latest::Restored(Cell::new(
            choice.row as i32,
            self.columns[choice.row].take().unwrap_or(0),
        ))
    }

    fn check_forward(&mut self, queen: Cell) -> Latest {
        let rows: Vec<usize> = self.empty_rows().collect();
        for &row in &rows {
            self.keep_supported(row, queen.row as usize, 1 << queen.column);
        }
        if self.pruning == Pruning::ArcConsistency {
            self.arcs = rows
                .iter()
                .flat_map(|&row| {
                    rows.iter()
                        .filter(move |&&other| other != row)
                        .map(move |&other| (row, other))
                })
                .collect();
        }
        Latest::Pruned
    }

    /// Arcs that remove nothing are passed over within the step.
    fn go_on(&mut self) -> Latest {
        if let Some(row) = self.empty_rows().find(|&row| self.domains[row] == 0) {
            return Latest::Emptied(row);
        }
        while let Some((row, other)) = self.arcs.pop_front() {
            if self.keep_supported(row, other, self.domains[other]) {
                let again = self
                    .empty_rows()
                    .filter(|&third| third != row && third != other)
                    .map(|third| (third, row));
                let new: Vec<(usize, usize)> = again.filter(|arc| !self.arcs.contains(arc)).collect();
                self.arcs.extend(new);
                return Latest::Revised(row, other);
            }
        }
        self.pick()
    }
}

impl Algorithm for Constraints {
    fn step(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        self.before.clone_from(&self.domains);
        self.event = match self.event {
            Latest::Placed(queen) if self.pruning != Pruning::None && self.empty_rows().next().is_some() => {
                self.check_forward(queen)
            }
            Latest::Picked(_) | Latest::Restored(_) => self.place(),
            Latest::Emptied(_) => self.restore(),
            _ => self.go_on(),
        };
        true
    }

    fn cost(&self) -> usize {
        let size = self.columns.len();
        size * size
            * if self.pruning == Pruning::ArcConsistency {
                size
            } else {
                1
            }
    }
}
