//! Queens with colour regions: one queen in each row, column and region, and none touching.

pub mod deduce;
mod field;
mod grow;
mod map;
mod squares;

pub use field::Field;
pub use grow::deal;
pub use map::{Kind, Regions};
pub use squares::Squares;

use crate::{base::grid::Cell, search::Fuel};

/// The field with these queens on it, unless two of them clash.
pub fn field_with(regions: &Regions, queens: &[Cell]) -> Option<Field> {
    let mut squares = queens.iter().map(|&queen| regions.shape().index(queen));
    squares.try_fold(Field::new(regions), |field, square| {
        field.open.has(square).then(|| field.with_queen(regions, square))
    })
}

/// A solution that has the given queens, and as many of the placed ones as it can, earliest first.
pub async fn complete(regions: &Regions, given: &[Cell], placed: &[Cell], fuel: &Fuel) -> Option<Vec<Cell>> {
    let mut field = field_with(regions, given)?;
    let mut solution = field.search(regions, 1, fuel).await.1?;
    for square in placed.iter().map(|&queen| regions.shape().index(queen)) {
        if !field.open.has(square) {
            continue;
        }
        let next = field.with_queen(regions, square);
        let found = if solution.has(square) {
            Some(solution)
        } else {
            next.search(regions, 1, fuel).await.1
        };
        if let Some(found) = found {
            field = next;
            solution = found;
        }
    }
    Some(solution.iter().map(|square| regions.shape().cell(square)).collect())
}
