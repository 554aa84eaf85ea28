//! Which way the tiles fall once a pair has gone.

use crate::base::grid::{Cell, Shape, Step};

pub const NAMES: [&str; 9] = [
    "up",
    "down",
    "left",
    "right",
    "apart-x",
    "apart-y",
    "together-x",
    "together-y",
    "none",
];
/// For each name, the pull on the top or left half, and on the rest.
const PULLS: [[Step; 2]; 8] = [
    [(-1, 0); 2],
    [(1, 0); 2],
    [(0, -1); 2],
    [(0, 1); 2],
    [(0, -1), (0, 1)],
    [(-1, 0), (1, 0)],
    [(0, 1), (0, -1)],
    [(1, 0), (-1, 0)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gravity(usize);

impl Gravity {
    /// By its place in [`NAMES`].
    pub fn new(index: usize) -> Option<Self> {
        (index < PULLS.len()).then_some(Self(index))
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    pub fn pull(self, cell: Cell, shape: Shape) -> Step {
        let [first, second] = PULLS[self.0];
        let (at, side) = if first.0 == 0 {
            (cell.column, shape.width)
        } else {
            (cell.row, shape.height)
        };
        if (at as usize) < side / 2 { first } else { second }
    }
}
