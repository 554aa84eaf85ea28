//! The queens lessons: backtracking, and local repair.

pub(super) mod backtrack;
mod backtrack_view;
mod min_conflicts;

use super::Board;
use crate::{
    base::grid::Shape,
    gfx::Rect,
    kit::lesson::{About, Choice, LANGUAGE, Stage, Teaching, show},
    say::msg,
    ui::GridView,
};

const DATA: Choice = Choice {
    key: "data",
    name: msg!("queens-data"),
    values: &[
        ("columns", msg!("queens-data-columns")),
        ("grid", msg!("queens-data-grid")),
        ("masks", msg!("queens-data-masks")),
    ],
    restarts: false,
};
const FIND: Choice = Choice {
    key: "find",
    name: msg!("queens-find"),
    values: &[("first", msg!("queens-find-first")), ("all", msg!("queens-find-all"))],
    restarts: true,
};
const BREAK: Choice = Choice {
    key: "break",
    name: msg!("queens-break"),
    values: &[
        ("no", msg!("queens-break")),
        ("column", msg!("queens-break-column")),
        ("diagonal", msg!("queens-break-diagonal")),
    ],
    restarts: true,
};

pub const LESSONS: &[Teaching<Board>] = &[
    Teaching {
        about: About {
            name: "backtracking",
            title: msg!("queens-backtracking"),
            summary: msg!("queens-backtracking-summary"),
            example: "queens:6",
            choices: &[LANGUAGE, DATA, FIND, BREAK],
        },
        start: |board, picks| show(backtrack::Backtrack::new(board, picks)),
    },
    Teaching {
        about: About {
            name: "min-conflicts",
            title: msg!("queens-min-conflicts"),
            summary: msg!("queens-min-conflicts-summary"),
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
