//! The chessboard. Queens may be put anywhere, even under attack; it is solved when there are
//! as many as rows and none attacks another.

use super::regions::Regions;
use crate::{
    base::{
        grid::{Cell, Shape},
        id::number_in,
        join::joined,
    },
    say::{Arg, Msg, msg},
};
use std::{fmt, sync::Arc};

/// An N-Queens position. It prints as an explicit ID, and parses from any `queens` ID.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) size: usize,
    /// The given queens, then the player's in the order they came.
    pub(crate) queens: Vec<Cell>,
    pub(crate) given: usize,
    pub(crate) regions: Option<Arc<Regions>>,
    /// The squares that the player has ruled out.
    pub(crate) crosses: Vec<Cell>,
}

/// Why a square cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    OffBoard(Cell),
    Given(Cell),
    NoQueensLeft,
}

impl From<Refusal> for Msg {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OffBoard(cell) => msg!("off-the-board", cell),
            Refusal::Given(_) => msg!("queens-is-given"),
            Refusal::NoQueensLeft => msg!("queens-none-left"),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Msg::from(*self).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
    Diagonal,
    Region,
    Corner,
}

impl Arg for Line {
    fn to_msg(&self) -> Msg {
        match self {
            Self::Row => msg!("queens-a-row"),
            Self::Column => msg!("queens-a-column"),
            Self::Diagonal => msg!("queens-a-diagonal"),
            Self::Region => msg!("queens-a-region"),
            Self::Corner => msg!("queens-a-corner"),
        }
    }
}

/// The kind of line along which one queen attacks another, if any.
pub fn shared_line(one: Cell, other: Cell) -> Option<Line> {
    match ((one.row - other.row).abs(), (one.column - other.column).abs()) {
        (0, 0) => None,
        (0, _) => Some(Line::Row),
        (_, 0) => Some(Line::Column),
        (rows, columns) => (rows == columns).then_some(Line::Diagonal),
    }
}

impl Board {
    pub(crate) fn with_given(size: usize, mut queens: Vec<Cell>) -> Self {
        queens.sort_unstable();
        Self {
            size,
            given: queens.len(),
            queens,
            regions: None,
            crosses: Vec::new(),
        }
    }

    pub(super) fn parse_columns(text: &str, size: usize) -> Result<Self, Msg> {
        let rows = text.split(',').count();
        if rows != size {
            return Err(msg!("queens-wrong-length", size = size.to_string(), rows));
        }
        let placed = text.split(',').enumerate().filter(|(_, part)| part.trim() != "-");
        let queen = |(row, part)| {
            Ok(Cell::new(
                row as i32,
                number_in(part, 0..=size - 1, &msg!("queens-a-column"))? as i32,
            ))
        };
        Ok(Self::with_given(size, placed.map(queen).collect::<Result<_, Msg>>()?))
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::new(self.size, self.size)
    }

    /// Each row's column; where a row has several queens, the earliest.
    pub fn columns(&self) -> Vec<Option<usize>> {
        let mut columns = vec![None; self.size];
        for queen in self.queens.iter().rev() {
            columns[queen.row as usize] = Some(queen.column as usize);
        }
        columns
    }

    /// What two queens would share that they may not.
    pub(crate) fn clash(&self, one: Cell, other: Cell) -> Option<Line> {
        let line = shared_line(one, other);
        let Some(regions) = self.regions.as_ref().filter(|_| one != other) else {
            return line;
        };
        match line {
            Some(Line::Row | Line::Column) => line,
            Some(_) if one.taxi_distance(other) == 2 => Some(Line::Corner),
            _ => (regions.at(one) == regions.at(other)).then_some(Line::Region),
        }
    }

    pub(crate) fn attacker(&self, square: Cell) -> Option<Cell> {
        self.queens
            .iter()
            .copied()
            .find(|&queen| self.clash(queen, square).is_some())
    }

    pub(crate) fn clashes(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let queens = &self.queens;
        let pairs = (0..queens.len()).flat_map(move |late| queens[..late].iter().map(move |&one| (one, queens[late])));
        pairs.filter(|&(one, other)| self.clash(one, other).is_some())
    }

    pub fn is_solved(&self) -> bool {
        self.queens.len() == self.size && self.clashes().next().is_none()
    }

    /// The board after adding a queen on the square, or lifting the one that is there.
    pub fn play(&self, square: Cell) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match self.queens.iter().position(|&queen| queen == square) {
            _ if !self.shape().contains(square) => return Err(Refusal::OffBoard(square)),
            Some(index) if index < self.given => return Err(Refusal::Given(square)),
            Some(index) => _ = next.queens.remove(index),
            None if self.queens.len() == self.size => return Err(Refusal::NoQueensLeft),
            None => next.queens.push(square),
        }
        next.crosses.retain(|&cross| cross != square);
        Ok(next)
    }

    /// The board after crossing the square out, or rubbing its cross out.
    pub(crate) fn cross(&self, square: Cell) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match self.crosses.binary_search(&square) {
            _ if !self.shape().contains(square) => return Err(Refusal::OffBoard(square)),
            Ok(index) => _ = next.crosses.remove(index),
            Err(index) => next.crosses.insert(index, square),
        }
        Ok(next)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self
            .columns()
            .into_iter()
            .map(|column| column.map_or("-".into(), |column| column.to_string()));
        let regions = self
            .regions
            .as_ref()
            .map_or(String::new(), |regions| format!(",regions={regions}"));
        write!(f, "queens:{}{regions}:{}", self.size, joined(columns, ","))
    }
}
