//! The sliding board, its one kind of move, and the parity that says whether it can be solved.

use crate::{
    base::{
        grid::{Cell, Shape},
        id::{Id, number_in},
        join::joined,
        random::Random,
    },
    say::{Joint, Msg, msg},
};
use std::fmt;

pub const SIDES: std::ops::RangeInclusive<usize> = 2..=10;

/// A sliding board. It prints as its explicit ID, and parses from any `slide` ID.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    pub(crate) tiles: Vec<u8>,
    pub(crate) gap_first: bool,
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
    pub(crate) fn goal(shape: Shape, gap_first: bool) -> Self {
        let mut tiles: Vec<u8> = (0..shape.area() as u8).collect();
        tiles.rotate_left(usize::from(!gap_first));
        Self {
            shape,
            tiles,
            gap_first,
        }
    }

    pub(super) fn parse_tiles(text: &str, shape: Shape, gap_first: bool) -> Result<Self, Msg> {
        let area = shape.area();
        let given = text.split(',').count();
        if given != area {
            return Err(msg!("slide-wrong-length", size = shape.to_string(), area, given));
        }
        let tile = |part| number_in(part, 0..=area - 1, &msg!("slide-a-tile")).map(|tile| tile as u8);
        let tiles = text.split(',').map(tile).collect::<Result<Vec<u8>, _>>()?;
        let times = |tile: u8| tiles.iter().filter(|&&other| other == tile).count();
        let repeated: Vec<u8> = (0..area as u8).filter(|&tile| times(tile) > 1).collect();
        let missing: Vec<u8> = (0..area as u8).filter(|&tile| times(tile) == 0).collect();
        if repeated.is_empty() {
            return Ok(Self {
                shape,
                tiles,
                gap_first,
            });
        }
        let name = |tiles: &[u8]| {
            msg!(
                "slide-tiles-are",
                tiles = Msg::joined(Joint::And, tiles),
                count = tiles.len()
            )
        };
        Err(msg!(
            "slide-repeated",
            repeated = name(&repeated),
            missing = name(&missing)
        ))
    }

    /// Uniform over the solvable, unsolved boards with the gap at the bottom right.
    pub(super) fn deal(shape: Shape, gap_first: bool, random: &mut Random) -> Self {
        let mut board = Self {
            gap_first,
            ..Self::goal(shape, false)
        };
        loop {
            random.shuffle(&mut board.tiles[..shape.area() - 1]);
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    /// The tiles row by row; 0 is the gap.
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
        (usize::from(tile) + if self.gap_first { 0 } else { self.tiles.len() - 1 }) % self.tiles.len()
    }

    pub fn is_solved(&self) -> bool {
        self.tiles
            .iter()
            .enumerate()
            .all(|(index, &tile)| self.home(tile) == index)
    }

    /// The board after `tile` slides into the gap.
    pub fn play(&self, tile: u8) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.slide(tile).map(|()| next)
    }

    pub(crate) fn slide(&mut self, tile: u8) -> Result<(), Refusal> {
        if tile == 0 || usize::from(tile) >= self.tiles.len() {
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

    /// Pairs of places whose tiles are in the wrong order, reading row by row.
    pub(crate) fn inversions(&self) -> impl Iterator<Item = (usize, usize)> {
        let pairs = (0..self.tiles.len()).flat_map(|late| (0..late).map(move |early| (early, late)));
        pairs.filter(|&(early, late)| self.tiles[late] != 0 && self.tiles[early] > self.tiles[late])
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
        (self.inversions().count() + self.gap_rows().unwrap_or(0)).is_multiple_of(2)
    }

    pub(crate) fn why_unsolvable(&self) -> Option<Msg> {
        if self.is_solvable() {
            return None;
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
        Id::sized("slide", self.shape).with_if(self.gap_first, "goal", "first")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heading(), joined(&self.tiles, ","))
    }
}
