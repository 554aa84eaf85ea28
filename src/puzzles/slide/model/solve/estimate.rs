//! Manhattan distance plus linear conflicts: a lower bound that needs no tables.

use crate::{
    base::grid::{Cell, Shape},
    puzzles::slide::model::{board::Board, goal::is_tile},
};

#[derive(Clone)]
pub struct Estimator {
    shape: Shape,
    cells: Vec<Cell>,
    homes: Vec<Cell>,
}

impl Estimator {
    pub fn new(board: &Board) -> Self {
        let homes = board.goal.homes.iter().map(|&home| board.shape.cell(home)).collect();
        Self {
            shape: board.shape,
            cells: board.shape.cells().collect(),
            homes,
        }
    }

    /// The rows and columns between a tile on `index` and its home.
    pub fn distance(&self, tile: u8, index: usize) -> i32 {
        if is_tile(tile) {
            self.cells[index].taxi_distance(self.homes[usize::from(tile)])
        } else {
            0
        }
    }

    pub fn manhattan(&self, tiles: &[u8]) -> i32 {
        tiles
            .iter()
            .enumerate()
            .map(|(index, &tile)| self.distance(tile, index))
            .sum()
    }

    pub fn total(&self, tiles: &[u8]) -> i32 {
        let rows: i32 = (0..self.shape.height).map(|row| self.row_conflicts(tiles, row)).sum();
        let columns: i32 = (0..self.shape.width)
            .map(|column| self.column_conflicts(tiles, column))
            .sum();
        self.manhattan(tiles) + rows + columns
    }

    fn row_conflicts(&self, tiles: &[u8], row: usize) -> i32 {
        let line = tiles[row * self.shape.width..][..self.shape.width]
            .iter()
            .filter(|&&tile| is_tile(tile));
        let homes = line.map(|&tile| self.homes[usize::from(tile)]);
        detours(homes.filter(|home| home.row as usize == row).map(|home| home.column))
    }

    fn column_conflicts(&self, tiles: &[u8], column: usize) -> i32 {
        let line = tiles[column..self.cells.len()]
            .iter()
            .step_by(self.shape.width)
            .filter(|&&tile| is_tile(tile));
        let homes = line.map(|&tile| self.homes[usize::from(tile)]);
        detours(homes.filter(|home| home.column as usize == column).map(|home| home.row))
    }

    /// Slides the tile on `from` into the gap, and returns the change in [`Estimator::total`].
    pub fn slide(&self, tiles: &mut [u8], from: usize, gap: usize) -> i32 {
        let tile = tiles[from];
        let start = self.cells[from];
        let end = self.cells[gap];
        let home = self.homes[usize::from(tile)];
        // Only the tile's own home line can gain or lose a conflict.
        let conflicts = |tiles: &[u8]| {
            if start.row != end.row && (home.row == start.row || home.row == end.row) {
                self.row_conflicts(tiles, home.row as usize)
            } else if start.row == end.row && (home.column == start.column || home.column == end.column) {
                self.column_conflicts(tiles, home.column as usize)
            } else {
                0
            }
        };
        let before = conflicts(tiles) + start.taxi_distance(home);
        tiles.swap(from, gap);
        conflicts(tiles) + end.taxi_distance(home) - before
    }
}

/// Tiles in their home line cannot pass each other. All but a longest rising run must step
/// out and back: two moves each. `ends` holds the lowest last value of a run of each length.
fn detours(homes: impl Iterator<Item = i32>) -> i32 {
    let mut ends = 0u32;
    let mut count = 0;
    for home in homes {
        let higher = ends >> home << home;
        ends = ends ^ (higher & higher.wrapping_neg()) | 1 << home;
        count += 1;
    }
    2 * (count - ends.count_ones() as i32)
}
