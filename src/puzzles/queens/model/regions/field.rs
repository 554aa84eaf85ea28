//! What is still open on a board with regions, and the exact search of it.

use super::{
    map::{Kind, Regions},
    squares::Squares,
};
use crate::search::Fuel;

pub const KINDS: [Kind; 3] = [Kind::Region, Kind::Row, Kind::Column];

#[derive(Clone, Copy)]
pub struct Field {
    pub open: Squares,
    pub queens: Squares,
    /// A bit for each unit that has no queen yet.
    waiting: u64,
}

impl Field {
    pub fn new(regions: &Regions) -> Self {
        let open = (0..regions.size as u8).fold(Squares::default(), |all, region| all | regions.squares_of(region));
        Self {
            open,
            queens: Squares::default(),
            waiting: (1 << (3 * regions.size)) - 1,
        }
    }

    /// The square must be open.
    pub fn with_queen(mut self, regions: &Regions, square: usize) -> Self {
        self.open = self.open - regions.reach(square);
        self.queens.add(square);
        for kind in KINDS {
            self.waiting &= !(1 << regions.unit_of(square, kind));
        }
        self
    }

    pub fn is_solved(&self) -> bool {
        self.waiting == 0
    }

    /// The units with no queen, regions first, each with its open squares.
    pub fn units<'a>(&self, regions: &'a Regions) -> impl Iterator<Item = (usize, Squares)> + use<'a> {
        let Self { open, waiting, .. } = *self;
        let order = (2 * regions.size..3 * regions.size).chain(0..2 * regions.size);
        order
            .filter(move |unit| waiting >> unit & 1 == 1)
            .map(move |unit| (unit, regions.units[unit] & open))
    }

    /// The unit with the fewest open squares.
    pub fn tightest(&self, regions: &Regions) -> Option<(usize, Squares)> {
        self.units(regions).min_by_key(|(_, open)| open.len())
    }

    /// Counts the ways to finish, up to `most`, and returns the first.
    pub async fn search(self, regions: &Regions, most: u64, fuel: &Fuel) -> (u64, Option<Squares>) {
        let mut count = 0;
        let mut first = None;
        let mut stack = vec![self];
        while let Some(field) = stack.pop().filter(|_| count < most) {
            match field.tightest(regions) {
                Some((_, open)) => stack.extend(open.iter().map(|square| field.with_queen(regions, square))),
                None => {
                    count += 1;
                    first.get_or_insert(field.queens);
                }
            }
            fuel.burn(3 * regions.size).await;
        }
        (count, first)
    }
}
