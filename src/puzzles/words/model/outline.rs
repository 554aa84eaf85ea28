//! The cells of a grid that may hold a letter.

use super::board::DIRECTIONS;
use crate::base::{
    grid::{Cell, Shape},
    mask::Mask,
};

/// With no shape, the whole grid.
pub fn of(mask: Option<&Mask>, shape: Shape) -> Mask {
    mask.map_or(
        Mask {
            shape,
            inside: vec![true; shape.area()],
        },
        |mask| mask.fitted(shape),
    )
}

pub fn area(outline: &Mask) -> usize {
    outline.inside.iter().filter(|&&is_inside| is_inside).count()
}

/// How many letters fit from a cell in one direction.
pub fn run(outline: &Mask, from: Cell, direction: usize) -> usize {
    let cells = (0..).map(|times| outline.shape.find(from.stepped(DIRECTIONS[direction], times)));
    cells
        .take_while(|cell| cell.is_some_and(|cell| outline.inside[cell]))
        .count()
}

/// The longest word that fits across, and down.
pub fn longest(outline: &Mask) -> [usize; 2] {
    [0, 1].map(|direction| {
        outline
            .shape
            .cells()
            .map(|from| run(outline, from, direction))
            .max()
            .unwrap_or(0)
    })
}
