//! The way people solve it: bring home the top row or left column, lock it, and repeat.

use crate::{
    base::grid::{Cell, Shape},
    puzzles::slide::model::board::Board,
    search::Fuel,
};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, hash_map::Entry},
};

/// The cells of the gap and of up to three tiles that are being followed.
type Followed = [u8; 4];

pub struct Work {
    board: Board,
    locked: Vec<bool>,
    /// The top left of the part that is not solved yet.
    corner: Cell,
    pub moves: Vec<u8>,
    pub nodes: u64,
}

impl Work {
    /// The board must be solvable, with the gap's home last.
    pub fn new(board: &Board) -> Self {
        let locked = vec![false; board.tiles.len()];
        Self {
            board: board.clone(),
            locked,
            corner: Cell::default(),
            moves: Vec::new(),
            nodes: 0,
        }
    }

    fn rest(&self) -> Shape {
        let shape = self.board.shape;
        Shape::new(
            shape.width - self.corner.column as usize,
            shape.height - self.corner.row as usize,
        )
    }

    /// The unsolved part as a board of its own, and the real number of each of its tiles.
    pub fn unsolved_part(&self) -> (Board, Vec<u8>) {
        let open = || (0..self.locked.len()).filter(|&cell| !self.locked[cell]);
        let mut names: Vec<u8> = open().map(|cell| self.board.tiles[cell]).collect();
        names.sort();
        let tiles = open()
            .map(|cell| names.partition_point(|&name| name < self.board.tiles[cell]) as u8)
            .collect();
        (Board::plain(self.rest(), tiles), names)
    }

    /// Works until at most `cells` are left; 0 solves the board.
    pub async fn shrink_to(&mut self, cells: usize, fuel: &Fuel) {
        let shape = self.board.shape;
        while self.rest().area() > cells.max(4) {
            let rest = self.rest();
            let start = self.corner;
            let (step, length) = if rest.height >= rest.width {
                ((0, 1), rest.width)
            } else {
                ((1, 0), rest.height)
            };
            let line: Vec<usize> = (0..length as i32)
                .map(|times| shape.index(start.stepped(step, times)))
                .collect();
            // The last tile of a line can only get in while its neighbour is free to move.
            let (singles, pair) = line.split_at(length - 2);
            for homes in singles.chunks(1).chain([pair]) {
                self.bring_home(homes, fuel).await;
            }
            self.corner = start.stepped((step.1, step.0), 1);
        }
        if cells == 0 {
            let first = shape.index(self.corner);
            self.bring_home(&[first, first + 1, first + shape.width], fuel).await;
        }
    }

    /// Best-first search in which every other tile is nameless.
    async fn bring_home(&mut self, homes: &[usize], fuel: &Fuel) {
        let shape = self.board.shape;
        let apart = |one: u8, other: usize| shape.cell(usize::from(one)).taxi_distance(shape.cell(other));
        let mut start: Followed = [self.board.position(0) as u8, u8::MAX, u8::MAX, u8::MAX];
        for (cell, &home) in start[1..].iter_mut().zip(homes) {
            *cell = self.board.position(home as u8 + 1) as u8;
        }
        let estimate = |state: &Followed| {
            let astray = || {
                state[1..]
                    .iter()
                    .zip(homes)
                    .filter(|&(&cell, &home)| usize::from(cell) != home)
            };
            let fetch = astray()
                .map(|(&cell, _)| apart(cell, usize::from(state[0])))
                .min()
                .unwrap_or(0);
            // Circling behind a tile makes each of its steps cost three to five moves.
            astray().map(|(&cell, &home)| 5 * apart(cell, home)).sum::<i32>() + fetch
        };
        let mut came_from = HashMap::from([(start, start)]);
        let mut open = BinaryHeap::from([Reverse((0, 0, start))]);
        let mut end = loop {
            let Reverse((_, moves, state)) = open.pop().expect("a solvable board lets every tile get home");
            if estimate(&state) == 0 {
                break state;
            }
            for from in shape
                .neighbours(usize::from(state[0]))
                .filter(|&from| !self.locked[from])
            {
                let mut next = state.map(|cell| if usize::from(cell) == from { state[0] } else { cell });
                next[0] = from as u8;
                if let Entry::Vacant(entry) = came_from.entry(next) {
                    entry.insert(state);
                    open.push(Reverse((moves + 1 + estimate(&next), moves + 1, next)));
                }
            }
            self.nodes += 1;
            fuel.burn(40).await;
        };
        let mut steps = Vec::new();
        while end != start {
            let before = came_from[&end];
            steps.push((usize::from(end[0]), usize::from(before[0])));
            end = before;
        }
        for (from, gap) in steps.into_iter().rev() {
            self.moves.push(self.board.tiles[from]);
            self.board.tiles.swap(from, gap);
        }
        for &home in homes.iter() {
            self.locked[home] = true;
        }
    }
}
