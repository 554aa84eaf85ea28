//! The queens lessons: backtracking, and local repair.

pub(super) mod backtrack;
mod backtrack_view;
mod min_conflicts;

use super::Queens;
use crate::{
    base::grid::Shape,
    gfx::Rect,
    puzzle::lesson::{About, Choice, LANGUAGE, Plan, Stage, show},
    ui::GridView,
};

const DATA: Choice = Choice {
    key: "data",
    name: "Data",
    values: &[("columns", "columns[]"), ("grid", "2D array"), ("masks", "Bit masks")],
    restarts: false,
};
const FIND: Choice = Choice {
    key: "find",
    name: "Find",
    values: &[("first", "First"), ("all", "All")],
    restarts: true,
};
const BREAK: Choice = Choice {
    key: "break",
    name: "Break it",
    values: &[
        ("no", "Break it"),
        ("column", "No column test"),
        ("diagonal", "No diagonal test"),
    ],
    restarts: true,
};

pub const ALL: &[Plan<Queens>] = &[
    Plan {
        about: About {
            name: "backtracking",
            title: "Backtracking",
            summary: "Place queens row by row, and take them back at each dead end",
            example: "queens:6",
            choices: &[LANGUAGE, DATA, FIND, BREAK],
        },
        start: |board, picks| show(backtrack::Backtrack::new(board, picks)),
    },
    Plan {
        about: About {
            name: "min-conflicts",
            title: "Min-conflicts",
            summary: "Start with a wrong board, and repair it one queen at a time",
            example: "queens:8",
            choices: &[],
        },
        start: |board, _| show(min_conflicts::MinConflicts::new(board)),
    },
];

/// The chessboard's place, and the room left for a figure.
fn layout(stage: &Stage, size: usize) -> (GridView, Rect) {
    let (board, figure) = stage.square_board(116);
    (
        GridView::fit(GridView::inside_numbers(board).inset(4), Shape::new(size, size), 40),
        figure,
    )
}
