//! What a player can do to a square.

use crate::base::grid::Cell;
use std::{fmt, str::FromStr};

/// Each puts its mark on the square, or takes it off. As text: `2,3`, and `x2,3` for a cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Queen(Cell),
    Cross(Cell),
}

impl Step {
    pub fn square(self) -> Cell {
        let (Self::Queen(square) | Self::Cross(square)) = self;
        square
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Queen(square) => square.fmt(f),
            Self::Cross(square) => write!(f, "x{square}"),
        }
    }
}

impl FromStr for Step {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix('x') {
            Some(square) => square.parse().map(Self::Cross),
            None => text.parse().map(Self::Queen),
        }
    }
}
