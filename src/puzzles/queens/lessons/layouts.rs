//! What the local searches share: a queen in every row, her attacks, and a plot of the run.

use crate::{
    base::{grid::Cell, random::Random},
    gfx::{CORAL, Canvas, Rect, WHITE},
    kit::{Look, lesson::Stage},
    puzzles::queens::{model::Board, view},
    say::Msg,
    ui::GridView,
};

/// The queens of other rows that attack a square.
pub fn attacks(columns: &[usize], row: usize, column: usize) -> usize {
    let attacks = |&(other, &own): &(usize, &usize)| {
        other != row && (own == column || own.abs_diff(column) == other.abs_diff(row))
    };
    columns.iter().enumerate().filter(attacks).count()
}

/// The pairs that attack each other.
pub fn conflicts(columns: &[usize]) -> usize {
    (0..columns.len())
        .map(|row| attacks(columns, row, columns[row]))
        .sum::<usize>()
        / 2
}

/// The board's queens, and one on the diagonal of each row that has none.
pub fn filled(board: &Board) -> Vec<usize> {
    board
        .columns()
        .into_iter()
        .enumerate()
        .map(|(row, column)| column.unwrap_or(row))
        .collect()
}

pub fn random(size: usize, random: &mut Random) -> Vec<usize> {
    (0..size).map(|_| random.below(size)).collect()
}

/// Returns the board's place, and the room for a figure.
pub fn draw(canvas: &mut Canvas, stage: &Stage, columns: &[usize]) -> (GridView, Rect) {
    let (grid, figure) = super::layout(stage, columns.len());
    grid.draw_numbers(canvas, 4, stage.theme);
    view::draw_squares(canvas, grid, &Look::plain(stage.theme));
    for (row, &column) in columns.iter().enumerate() {
        let color = if attacks(columns, row, column) > 0 {
            CORAL
        } else {
            WHITE
        };
        view::draw_queen(canvas, grid.rect(Cell::new(row as i32, column as i32)), 0, color);
    }
    (grid, figure)
}

pub fn plot(canvas: &mut Canvas, stage: &Stage, area: Rect, caption: Msg, history: &[f32]) {
    let highest = history.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let room = stage.pane(canvas, area, caption);
    let values: Vec<f32> = history
        .iter()
        .step_by(history.len().div_ceil(200))
        .map(|value| value / highest)
        .collect();
    stage.plot(
        canvas,
        room,
        values.len().max(20),
        &[(stage.theme.ink(stage.accent), values)],
    );
}
