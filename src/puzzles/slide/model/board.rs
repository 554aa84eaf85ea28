//! The sliding board, its one kind of move, and the parity that says whether it can be solved.

use super::{
    goal::{Goal, Order, tiles_text},
    maze,
};
use crate::{
    base::{
        grid::{Cell, Shape},
        id::Id,
    },
    say::{Msg, msg},
};
use std::{fmt, sync::Arc};

pub const SIDES: std::ops::RangeInclusive<usize> = 2..=10;

/// A sliding board. It prints as its explicit ID, and parses from any `slide` ID.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    pub(crate) tiles: Vec<u8>,
    pub(crate) goal: Arc<Goal>,
}

/// Why a tile cannot slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NoSuchTile(u8),
    NotBesideGap(u8),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Msg::from(*self).fmt(f)
    }
}

impl From<Refusal> for Msg {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoSuchTile(tile) => msg!("slide-no-such-tile", tile),
            Refusal::NotBesideGap(tile) => msg!("slide-not-beside-gap", tile),
        }
    }
}

impl Board {
    /// With the usual goal.
    pub(crate) fn plain(shape: Shape, tiles: Vec<u8>) -> Self {
        Self {
            shape,
            tiles,
            goal: Goal::ordered(shape, Order::GapLast, &[]).into(),
        }
    }

    pub(crate) fn with_tiles(&self, tiles: &[u8]) -> Self {
        Self {
            shape: self.shape,
            tiles: tiles.into(),
            goal: Arc::clone(&self.goal),
        }
    }

    pub(crate) fn solved(&self) -> Self {
        self.with_tiles(&self.goal.tiles)
    }

    /// The tiles row by row; 0 is the gap, and 255 a wall.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub(crate) fn position(&self, tile: u8) -> usize {
        self.tiles.iter().position(|&other| other == tile).unwrap_or(0)
    }

    pub(crate) fn cell_of(&self, tile: u8) -> Cell {
        self.shape.cell(self.position(tile))
    }

    /// Where a tile, or the gap, belongs.
    pub(crate) fn home(&self, tile: u8) -> usize {
        self.goal.homes[usize::from(tile)]
    }

    pub fn is_solved(&self) -> bool {
        self.tiles == self.goal.tiles
    }

    /// The board after `tile` slides into the gap.
    pub fn play(&self, tile: u8) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.slide(tile).map(|()| next)
    }

    pub(crate) fn slide(&mut self, tile: u8) -> Result<(), Refusal> {
        if tile == 0 || usize::from(tile) >= self.goal.homes.len() {
            return Err(Refusal::NoSuchTile(tile));
        }
        let from = self.position(tile);
        let gap = self.position(0);
        if self.shape.cell(from).taxi_distance(self.shape.cell(gap)) != 1 {
            return Err(Refusal::NotBesideGap(tile));
        }
        self.tiles.swap(from, gap);
        Ok(())
    }

    /// Pairs of places whose tiles are not in the goal's order, reading row by row. There must be no walls.
    pub(crate) fn inversions(&self) -> impl Iterator<Item = (usize, usize)> {
        let pairs = (0..self.tiles.len()).flat_map(|late| (0..late).map(move |early| (early, late)));
        pairs.filter(|&(early, late)| {
            let [early, late] = [self.tiles[early], self.tiles[late]];
            early != 0 && late != 0 && self.home(early) > self.home(late)
        })
    }

    /// The rows between the gap and its home, which count towards the parity on even widths.
    pub(crate) fn gap_rows(&self) -> Option<usize> {
        let rows = self.cell_of(0).row - self.shape.cell(self.home(0)).row;
        self.shape
            .width
            .is_multiple_of(2)
            .then_some(rows.unsigned_abs() as usize)
    }

    /// A sideways slide keeps the reading order. An upward or downward one carries a tile past
    /// `width - 1` others and moves the gap one row. So inversions (plus, on even widths, the
    /// gap's rows from home) keep their parity, and the goal has none of either.
    pub fn is_solvable(&self) -> bool {
        if self.goal.has_walls() {
            return maze::is_solvable(&self.goal, &self.tiles);
        }
        (self.inversions().count() + self.gap_rows().unwrap_or(0)).is_multiple_of(2)
    }

    pub(crate) fn why_unsolvable(&self) -> Option<Msg> {
        if self.is_solvable() {
            return None;
        }
        if self.goal.has_walls() {
            return Some(msg!("slide-unsolvable-walls"));
        }
        let inversions = msg!("slide-inversions", count = self.inversions().count());
        Some(match self.gap_rows() {
            Some(rows) => {
                msg!("slide-unsolvable-even-width", rows, inversions)
            }
            None => {
                msg!("slide-unsolvable-odd-width", inversions)
            }
        })
    }

    /// Its ID up to the board.
    pub(super) fn heading(&self) -> Id {
        Id::sized("slide", self.shape).with_if(true, "goal", self.goal.name())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heading(), tiles_text(&self.tiles, ","))
    }
}
