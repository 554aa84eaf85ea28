//! The estimates that the searches can be given.

use crate::puzzles::slide::model::{Board, Estimator};
use std::collections::VecDeque;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heuristic {
    Manhattan,
    LinearConflict,
    Misplaced,
    Pattern,
    /// Three times Manhattan, which can be more than the truth.
    Tripled,
}

/// The fewest moves of a few tiles, if all the others were gone, for every placing of them.
struct Pattern {
    tiles: Vec<u8>,
    distances: Vec<u8>,
}

/// As many as keep a table to a few thousand entries.
pub fn pattern_size(area: usize) -> usize {
    match area {
        ..=9 => 4,
        10..=16 => 3,
        17..=36 => 2,
        _ => 1,
    }
}

fn entry(cells: impl Iterator<Item = usize>, area: usize) -> usize {
    cells.fold(0, |entry, cell| entry * area + cell)
}

impl Pattern {
    fn new(board: &Board, tiles: &[u8]) -> Self {
        let area = board.shape.area();
        let homes: Vec<usize> = tiles.iter().map(|&tile| board.home(tile)).collect();
        let mut distances = vec![u8::MAX; area.pow(tiles.len() as u32)];
        distances[entry(homes.iter().copied(), area)] = 0;
        let mut queue = VecDeque::from([(homes, 0)]);
        while let Some((cells, distance)) = queue.pop_front() {
            for index in 0..cells.len() {
                for free in board
                    .shape
                    .neighbours(cells[index])
                    .filter(|cell| !cells.contains(cell))
                {
                    let moved = || (0..cells.len()).map(|other| if other == index { free } else { cells[other] });
                    let known = &mut distances[entry(moved(), area)];
                    if *known == u8::MAX {
                        *known = distance + 1;
                        queue.push_back((moved().collect(), distance + 1));
                    }
                }
            }
        }
        Self {
            tiles: tiles.into(),
            distances,
        }
    }

    fn distance(&self, tiles: &[u8]) -> i32 {
        let cells = self
            .tiles
            .iter()
            .filter_map(|own| tiles.iter().position(|tile| tile == own));
        self.distances[entry(cells, tiles.len())].into()
    }
}

pub struct Gauge {
    heuristic: Heuristic,
    estimator: Estimator,
    patterns: Vec<Pattern>,
}

impl Gauge {
    pub fn new(board: &Board, heuristic: Heuristic) -> Self {
        let tiles: Vec<u8> = (1..board.tiles.len() as u8)
            .filter(|_| heuristic == Heuristic::Pattern)
            .collect();
        let patterns = tiles
            .chunks(pattern_size(board.tiles.len()))
            .map(|group| Pattern::new(board, group))
            .collect();
        Self {
            heuristic,
            estimator: Estimator::new(board),
            patterns,
        }
    }

    /// One tile's share of h. What conflicts and patterns add belongs to no one tile.
    pub fn share(&self, tile: u8, index: usize) -> i32 {
        let distance = self.estimator.distance(tile, index);
        match self.heuristic {
            Heuristic::Misplaced => distance.min(1),
            Heuristic::Tripled => 3 * distance,
            _ => distance,
        }
    }

    pub fn shares(&self, tiles: &[u8]) -> i32 {
        tiles
            .iter()
            .enumerate()
            .map(|(index, &tile)| self.share(tile, index))
            .sum()
    }

    pub fn estimate(&self, tiles: &[u8]) -> i32 {
        match self.heuristic {
            Heuristic::LinearConflict => self.estimator.total(tiles),
            Heuristic::Pattern => self.patterns.iter().map(|pattern| pattern.distance(tiles)).sum(),
            _ => self.shares(tiles),
        }
    }
}
