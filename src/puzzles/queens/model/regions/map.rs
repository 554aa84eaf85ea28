//! The regions of a board. A row, a column and a region are each a *unit*, and hold one queen.

use super::squares::Squares;
use crate::{
    base::{
        grid::{Cell, Shape},
        id,
        join::joined,
    },
    say::{Msg, excerpt, msg},
};
use std::fmt;

pub const MOST_REGIONS: usize = 20;
/// Of a square that the dealer has not given to a region yet.
pub const NO_REGION: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Row,
    Column,
    Region,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    pub size: usize,
    /// By square.
    owners: Vec<u8>,
    /// By region.
    letters: Vec<char>,
    /// The rows, then the columns, then the regions.
    pub units: Vec<Squares>,
    /// By square: its row, its column and the squares that touch it.
    near: Vec<Squares>,
}

impl Regions {
    pub fn blank(size: usize) -> Self {
        let shape = Shape::new(size, size);
        let those = |is_in: &dyn Fn(Cell) -> bool| {
            (0..shape.area())
                .filter(|&square| is_in(shape.cell(square)))
                .collect::<Squares>()
        };
        let mut units: Vec<Squares> = (0..size as i32).map(|row| those(&|cell| cell.row == row)).collect();
        units.extend((0..size as i32).map(|column| those(&|cell| cell.column == column)));
        units.resize(3 * size, Squares::default());
        let near = |cell: Cell| {
            let around = (0..9).filter_map(|index| shape.find(cell.stepped((index / 3 - 1, index % 3 - 1), 1)));
            units[cell.row as usize] | units[size + cell.column as usize] | around.collect()
        };
        let near = shape.cells().map(near).collect();
        Self {
            size,
            owners: vec![NO_REGION; shape.area()],
            letters: ('A'..).take(size).collect(),
            units,
            near,
        }
    }

    pub fn parse(text: &str, size: usize) -> Result<Self, Msg> {
        if size > MOST_REGIONS {
            return Err(msg!("queens-too-many-regions", most = MOST_REGIONS));
        }
        let letter = |letter: char| match letter {
            'a'..='z' | 'A'..='Z' => Ok(letter.to_ascii_uppercase()),
            _ => Err(msg!("queens-not-a-region", text = excerpt(&letter.to_string()))),
        };
        let squares = id::rows(text, Shape::new(size, size), |row| row.chars().map(letter).collect())?;
        let mut letters = squares.clone();
        letters.sort_unstable();
        letters.dedup();
        if letters.len() != size {
            return Err(msg!("queens-region-count", size, found = letters.len()));
        }
        let mut regions = Self::blank(size);
        for (square, letter) in squares.iter().enumerate() {
            regions.assign(square, letters.partition_point(|other| other < letter) as u8);
        }
        Ok(Self { letters, ..regions })
    }

    pub fn shape(&self) -> Shape {
        Shape::new(self.size, self.size)
    }

    pub fn owner(&self, square: usize) -> u8 {
        self.owners[square]
    }

    pub fn at(&self, cell: Cell) -> usize {
        self.owners[self.shape().index(cell)].into()
    }

    pub fn letter(&self, region: usize) -> char {
        self.letters[region]
    }

    pub fn squares_of(&self, region: u8) -> Squares {
        self.units[2 * self.size + usize::from(region)]
    }

    pub fn assign(&mut self, square: usize, region: u8) {
        let old = std::mem::replace(&mut self.owners[square], region);
        if old != NO_REGION {
            self.units[2 * self.size + usize::from(old)].remove(square);
        }
        if region != NO_REGION {
            self.units[2 * self.size + usize::from(region)].add(square);
        }
    }

    /// A unit's kind, and its place among those of its kind.
    pub fn kind(&self, unit: usize) -> (Kind, usize) {
        (
            [Kind::Row, Kind::Column, Kind::Region][unit / self.size],
            unit % self.size,
        )
    }

    pub fn unit_of(&self, square: usize, kind: Kind) -> usize {
        match kind {
            Kind::Row => square / self.size,
            Kind::Column => self.size + square % self.size,
            Kind::Region => 2 * self.size + usize::from(self.owners[square]),
        }
    }

    /// The squares that a queen rules out, and her own.
    pub fn reach(&self, square: usize) -> Squares {
        self.near[square] | self.squares_of(self.owners[square])
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |owners: &[u8]| {
            owners
                .iter()
                .map(|&region| self.letter(region.into()))
                .collect::<String>()
        };
        f.write_str(&joined(self.owners.chunks(self.size).map(row), "/"))
    }
}
