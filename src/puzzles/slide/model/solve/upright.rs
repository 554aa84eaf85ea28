//! Turns any board into the form that the solvers know: no taller than wide, the gap's home towards the
//! bottom right, and the tiles numbered in the order of their homes.

use crate::{
    base::grid::{Cell, Shape},
    puzzles::slide::model::{
        board::Board,
        goal::{Goal, WALL, is_tile},
    },
};

pub struct Upright {
    pub board: Board,
    /// The original number of each renumbered tile.
    names: Vec<u8>,
}

impl Upright {
    pub fn new(original: &Board) -> Self {
        let old = original.shape;
        let tall = old.height > old.width;
        let shape = if tall { Shape::new(old.height, old.width) } else { old };
        let gap_home = old.cell(original.home(0));
        let flipped = |at: i32, home: i32, side: usize| {
            if 2 * home + 1 < side as i32 {
                side as i32 - 1 - at
            } else {
                at
            }
        };
        let turned = |tiles: &[u8]| {
            let mut new = vec![0; tiles.len()];
            for (cell, &tile) in old.cells().zip(tiles) {
                let row = flipped(cell.row, gap_home.row, old.height);
                let column = flipped(cell.column, gap_home.column, old.width);
                new[shape.index(if tall {
                    Cell::new(column, row)
                } else {
                    Cell::new(row, column)
                })] = tile;
            }
            new
        };
        let goal = turned(&original.goal.tiles);
        let names: Vec<u8> = [0]
            .into_iter()
            .chain(goal.iter().copied().filter(|&tile| is_tile(tile)))
            .collect();
        let renamed = |tile: u8| {
            names
                .iter()
                .position(|&name| name == tile)
                .map_or(WALL, |number| number as u8)
        };
        let tiles = turned(&original.tiles).into_iter().map(renamed).collect();
        let goal = Goal::new(shape, goal.into_iter().map(renamed).collect());
        Self {
            board: Board {
                shape,
                tiles,
                goal: goal.into(),
            },
            names,
        }
    }

    pub fn restore(&self, tiles: Vec<u8>) -> Vec<u8> {
        tiles.into_iter().map(|tile| self.names[usize::from(tile)]).collect()
    }
}
