//! Turns any board into the one form that the solvers know: gap last, and no taller than wide.

use crate::{
    base::grid::{Cell, Shape},
    puzzles::slide::model::board::Board,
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
        let moved = |index: usize| {
            let cell = old.cell(if original.gap_first {
                old.area() - 1 - index
            } else {
                index
            });
            shape.index(if tall { Cell::new(cell.column, cell.row) } else { cell })
        };
        let mut board = Board::goal(shape, false);
        let mut names = vec![0; old.area()];
        for (index, &tile) in original.tiles.iter().enumerate() {
            let renamed = (moved(original.home(tile)) + 1) % old.area();
            board.tiles[moved(index)] = renamed as u8;
            names[renamed] = tile;
        }
        Self { board, names }
    }

    pub fn restore(&self, tiles: Vec<u8>) -> Vec<u8> {
        tiles.into_iter().map(|tile| self.names[usize::from(tile)]).collect()
    }
}
