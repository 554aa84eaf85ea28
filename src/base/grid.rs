//! Cells of a rectangular board, and pairs of them, with the text form that moves use.

use crate::say::{Arg, Msg, msg};
use std::{fmt, str::FromStr};

/// A step of (rows, columns).
pub type Step = (i32, i32);

/// Up, down, left, right.
pub const SIDES: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A square of a board, counted from 0 at the top left. As text: `row,column`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub(crate) const fn stepped(self, step: Step, times: i32) -> Self {
        Self::new(self.row + step.0 * times, self.column + step.1 * times)
    }

    pub(crate) const fn taxi_distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }

    /// The single step that leads towards `other`.
    pub(crate) const fn heading(self, other: Self) -> Step {
        ((other.row - self.row).signum(), (other.column - self.column).signum())
    }

    /// For players, who count from 1.
    pub(crate) fn spoken(self) -> Msg {
        msg!("cell", row = self.row + 1, column = self.column + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

impl Arg for Cell {
    fn to_msg(&self) -> Msg {
        Msg::verbatim(self)
    }
}

impl FromStr for Cell {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |part: &str| part.trim().parse::<u16>().ok().map(i32::from);
        text.split_once(',')
            .and_then(|(row, column)| Some(Self::new(number(row)?, number(column)?)))
            .ok_or_else(|| msg!("not-a-cell", text).into())
    }
}

/// Two cells: a pair of tiles, or the ends of a word. As text: `0,1-3,4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub from: Cell,
    pub to: Cell,
}

impl Span {
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }

    /// The cells from one end to the other, if they lie on a row, column or diagonal.
    pub(crate) fn line(self) -> Option<impl DoubleEndedIterator<Item = Cell> + Clone> {
        let rows = (self.to.row - self.from.row).abs();
        let columns = (self.to.column - self.from.column).abs();
        let step = self.from.heading(self.to);
        (rows == 0 || columns == 0 || rows == columns)
            .then(|| (0..=rows.max(columns)).map(move |times| self.from.stepped(step, times)))
    }

    /// As [`Span::line`], but empty when the ends are not in line.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.line().into_iter().flatten()
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (from, to) = text.split_once('-').ok_or_else(|| msg!("not-two-cells", text))?;
        Ok(Self::new(from.parse()?, to.parse()?))
    }
}

/// The shape of a board whose cells are stored row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    pub const fn contains(self, cell: Cell) -> bool {
        (cell.row as usize) < self.height && (cell.column as usize) < self.width
    }

    pub const fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.width) as i32, (index % self.width) as i32)
    }

    /// The cell must be on the board.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.width + cell.column as usize
    }

    pub fn find(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index(cell))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        let cell = self.cell(index);
        SIDES
            .into_iter()
            .filter_map(move |side| self.find(cell.stepped(side, 1)))
    }

    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.clamp(0, self.height as i32 - 1),
            cell.column.clamp(0, self.width as i32 - 1),
        )
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A direction in words: "up", "down and left".
pub fn direction_name(step: Step) -> Msg {
    const NAMES: [Msg; 9] = [
        msg!("direction-up-left"),
        msg!("direction-up"),
        msg!("direction-up-right"),
        msg!("direction-left"),
        msg!("direction-nowhere"),
        msg!("direction-right"),
        msg!("direction-down-left"),
        msg!("direction-down"),
        msg!("direction-down-right"),
    ];
    NAMES[((step.0.signum() + 1) * 3 + step.1.signum() + 1) as usize].clone()
}
