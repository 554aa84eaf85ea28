//! The chessboard. Queens may be put anywhere, even under attack; it is solved when there are
//! as many as rows and none attacks another.

use super::{MOST_ON_SCREEN, complete::Completions};
use crate::{
    base::{
        grid::{Cell, Shape},
        id::{Id, number_in},
        phrase::joined,
        random::Random,
    },
    search::{Fuel, finish},
};
use std::{fmt, str::FromStr};

pub(crate) const LARGEST: usize = 2000;
const LARGEST_SEEDED: usize = 24;

/// An N-Queens position. It prints as an explicit ID, and parses from any `queens` ID.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) size: usize,
    /// The given queens, then the player's in the order they came.
    pub(crate) queens: Vec<Cell>,
    pub(crate) given: usize,
}

/// Why a square cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    OffBoard(Cell),
    Given(Cell),
    NoQueensLeft,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(cell) => write!(f, "{cell} is off the board"),
            Self::Given(_) => write!(f, "that queen is given, and stays where she is"),
            Self::NoQueensLeft => write!(f, "every queen is on the board; lift one first"),
        }
    }
}

/// The kind of line along which one queen attacks another, if any.
pub(crate) fn shared_line(one: Cell, other: Cell) -> Option<&'static str> {
    match ((one.row - other.row).abs(), (one.column - other.column).abs()) {
        (0, 0) => None,
        (0, _) => Some("row"),
        (_, 0) => Some("column"),
        (rows, columns) => (rows == columns).then_some("diagonal"),
    }
}

impl Board {
    pub(crate) fn with_given(size: usize, mut queens: Vec<Cell>) -> Self {
        queens.sort_unstable();
        Self {
            size,
            given: queens.len(),
            queens,
        }
    }

    pub(crate) async fn open(id: &Id, fuel: &Fuel) -> Result<Self, String> {
        id.allow_only(&[])?;
        let size = match id.size.as_deref().and_then(|size| size.split_once('x')) {
            Some((width, height)) if width.trim() == height.trim() => number_in(width, 1..=LARGEST, "the size")?,
            _ => id.count("the number of queens", MOST_ON_SCREEN, LARGEST, 8)?,
        };
        match (&id.board, id.seed) {
            (Some(text), _) => Self::parse_columns(text, size),
            (None, Some(seed)) => Self::deal(size, Random::new(seed), fuel).await,
            (None, None) => Ok(Self::with_given(size, Vec::new())),
        }
    }

    fn parse_columns(text: &str, size: usize) -> Result<Self, String> {
        let rows = text.split(',').count();
        if rows != size {
            return Err(format!(
                "queens:{size} needs a column or - for each of {size} rows, but this has {rows}"
            ));
        }
        let placed = text.split(',').enumerate().filter(|(_, part)| part.trim() != "-");
        let queen = |(row, part)| Ok(Cell::new(row as i32, number_in(part, 0..=size - 1, "a column")? as i32));
        Ok(Self::with_given(
            size,
            placed.map(queen).collect::<Result<_, String>>()?,
        ))
    }

    /// Takes queens off a random solution for as long as it stays the only completion.
    async fn deal(size: usize, mut random: Random, fuel: &Fuel) -> Result<Self, String> {
        if size > LARGEST_SEEDED {
            return Err(format!(
                "a seeded board has 1 to {LARGEST_SEEDED} queens; leave the seed out for a larger one"
            ));
        }
        let mut squares: Vec<Cell> = Shape::new(size, size).cells().collect();
        random.shuffle(&mut squares);
        let mut queens = Completions::first_in_order(size, &[], &squares, fuel)
            .await
            .ok_or_else(|| {
                format!("{size} queens have no solution, so none can be given; use a size of 1, or of 4 or more")
            })?;
        for index in (0..size).rev() {
            let lifted = queens.remove(index);
            if Completions::new(size, &queens).up_to(2, fuel).await > 1 {
                queens.push(lifted);
            }
        }
        Ok(Self::with_given(size, queens))
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::new(self.size, self.size)
    }

    /// Each row's column; where a row has several queens, the earliest.
    pub fn columns(&self) -> Vec<Option<usize>> {
        let mut columns = vec![None; self.size];
        self.queens
            .iter()
            .rev()
            .for_each(|queen| columns[queen.row as usize] = Some(queen.column as usize));
        columns
    }

    pub(crate) fn attacker(&self, square: Cell) -> Option<Cell> {
        self.queens
            .iter()
            .copied()
            .find(|&queen| shared_line(queen, square).is_some())
    }

    pub(crate) fn clashes(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let queens = &self.queens;
        let pairs = (0..queens.len()).flat_map(move |late| queens[..late].iter().map(move |&one| (one, queens[late])));
        pairs.filter(|&(one, other)| shared_line(one, other).is_some())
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
        Ok(next)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self
            .columns()
            .into_iter()
            .map(|column| column.map_or("-".into(), |column| column.to_string()));
        write!(f, "queens:{}:{}", self.size, joined(columns, ","))
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        finish(async |fuel| Self::open(&Id::parse_for(text, "queens")?, fuel).await)
    }
}
