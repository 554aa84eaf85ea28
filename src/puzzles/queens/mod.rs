//! N-Queens.

mod lessons;
mod model;
mod print;
mod read;
mod scene;
mod view;

pub use lessons::LESSONS;
pub use model::{Board, Queens, Refusal, count, solve};

use crate::{
    base::{grid::Cell, id::Id, join::joined},
    gfx::LILAC,
    kit::{Dial, DialKind, Info, Place, Puzzle, Rules, Samples, Tool},
    say::{Msg, msg},
};
use model::MOST_ON_SCREEN;
use serde_json::{Value, json};

impl Puzzle for Queens {
    type View = view::QueensView;

    const INFO: &'static Info = &Info {
        key: Self::KEY,
        title: msg!("queens-title"),
        accent: LILAC,
        place: Place {
            name: msg!("queens-place"),
            scene: &scene::SCENE,
            landmark: &scene::LANDMARK,
            tune: &scene::TUNE,
        },
        help: msg!("queens-help"),
        keys: msg!("queens-keys"),
        piece_sets: &[
            ("queens", msg!("queens-queens")),
            ("crowns", msg!("queens-crowns")),
            ("cats", msg!("queens-cats")),
        ],
        tool: Some(Tool::Switch(msg!("queens-shade"))),
        ladder: ["queens:5", "queens:6@0", "queens:8", "queens:9@0", "queens:12@0"],
        dials: &[
            Dial {
                name: msg!("queens-queens"),
                kind: DialKind::Count(1, MOST_ON_SCREEN),
            },
            Dial {
                name: msg!("dial-start"),
                kind: DialKind::Seeded(msg!("queens-empty-start"), msg!("queens-given-start")),
            },
        ],
        miniature: ("queens:5", "0,0 1,2 2,4 3,1"),
        daily: "queens:8",
        pace: 0.5,
        hint_plays: false,
        has_detours: false,
        samples: Samples {
            small: "queens:6@1",
            largest: "queens:20@1",
            recipes: &["queens:1", "queens:4", "queens:9"],
            won_by_keys: ("queens:4:1,3,-,2", "ArrowDown ArrowDown Enter"),
        },
    };

    fn check_showable(board: &Board) -> Result<(), Msg> {
        if board.size > MOST_ON_SCREEN {
            return Err(msg!(
                "queens-too-many-to-show",
                most = MOST_ON_SCREEN,
                size = board.size
            ));
        }
        Ok(())
    }

    fn progress(_: &Board, board: &Board) -> Option<Msg> {
        Some(msg!("queens-progress", placed = board.queens.len(), size = board.size))
    }

    fn explain(board: &Board, square: &Cell, left: usize, _: bool) -> Msg {
        match (board.queens.contains(square), board.attacker(*square)) {
            (true, Some(_)) => {
                msg!("queens-hint-attacked", square = square.spoken())
            }
            (true, None) => {
                msg!("queens-hint-dead-end", square = square.spoken())
            }
            (false, _) if left == 1 => {
                msg!("queens-hint-last", square = square.spoken())
            }
            (false, _) => {
                msg!("queens-hint", square = square.spoken(), others = left - 1)
            }
        }
    }

    fn goal(board: &Board) -> Msg {
        match board.size {
            1 => msg!("queens-goal-one"),
            size => msg!("queens-goal", size),
        }
    }

    fn label(class: &Id) -> Vec<Msg> {
        vec![
            Msg::verbatim(class.size_text()),
            class.option("start").map_or(Msg::EMPTY, |_| msg!("queens-some-given")),
        ]
    }

    fn json(board: &Board) -> Value {
        json!({"size": board.size, "columns": board.columns()})
    }

    fn text(board: &Board) -> String {
        let row = |queen: Option<usize>| {
            (0..board.size)
                .map(|column| if queen == Some(column) { "X" } else { "O" })
                .collect::<Vec<_>>()
                .join(" ")
        };
        joined(board.columns().into_iter().map(row), "\n")
    }
}
