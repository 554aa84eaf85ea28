//! Sliding tiles.

mod art;
mod lessons;
mod model;
mod pictures;
mod print;
mod read;
mod scene;
mod view;
mod wood;

pub use lessons::LESSONS;
pub use model::{Board, Refusal, Slide, Solver};

use crate::{
    base::{grid::direction_name, id::Id, join::joined},
    gfx::MINT,
    kit::{Dial, DialKind, Info, Place, Puzzle, Rules, Samples, Tool},
    say::{Msg, msg},
};
use serde_json::{Value, json};

impl Puzzle for Slide {
    type View = view::SlideView;

    const INFO: &'static Info = &Info {
        key: Self::KEY,
        title: msg!("slide-title"),
        accent: MINT,
        place: Place {
            name: msg!("slide-place"),
            scene: &scene::SCENE,
            landmark: &scene::LANDMARK,
            tune: &scene::TUNE,
        },
        help: msg!("slide-help"),
        keys: msg!("slide-keys"),
        piece_sets: &[
            ("numbers", msg!("slide-numbers")),
            ("letters", msg!("slide-letters")),
            ("picture", msg!("slide-picture")),
        ],
        tool: Some(Tool::Picture {
            set: "picture",
            built_in: pictures::PICTURES,
        }),
        ladder: ["slide:3x2", "slide:3x3", "slide:4x3", "slide:4x4", "slide:5x5"],
        dials: &[
            Dial {
                name: msg!("dial-width"),
                kind: DialKind::Width(2, 10),
            },
            Dial {
                name: msg!("dial-height"),
                kind: DialKind::Height(2, 10),
            },
            Dial {
                name: msg!("slide-dial-goal"),
                kind: DialKind::Option(
                    "goal",
                    &[("", msg!("slide-goal-last")), ("first", msg!("slide-goal-first"))],
                ),
            },
        ],
        miniature: ("slide:3x3:4,1,3,7,2,6,0,5,8", "7 4 1"),
        daily: "slide:4x3",
        pace: 0.35,
        hint_plays: false,
        has_detours: true,
        samples: Samples {
            small: "slide:3x2@1",
            largest: "slide:10x10@1",
            recipes: &["slide", "slide:2x2", "slide:5x2,goal=first"],
            won_by_keys: ("slide:2x2:0,2,1,3", "ArrowUp ArrowLeft"),
        },
    };

    fn explain(board: &Board, tile: &u8, left: usize, optimal: bool) -> Msg {
        let way = direction_name(board.cell_of(*tile).heading(board.cell_of(0)));
        let moves = msg!("moves", count = left);
        if optimal {
            msg!("slide-hint-shortest", way, moves)
        } else {
            msg!("slide-hint-quick", way, moves)
        }
    }

    fn goal(board: &Board) -> Msg {
        msg!("slide-goal", is_first = board.gap_first)
    }

    fn label(class: &Id) -> Vec<Msg> {
        vec![
            Msg::verbatim(class.size_text()),
            class.option("goal").map_or(Msg::EMPTY, |_| msg!("slide-gap-first")),
        ]
    }

    fn json(board: &Board) -> Value {
        json!({"width": board.shape.width, "height": board.shape.height, "tiles": board.tiles})
    }

    fn text(board: &Board) -> String {
        let width = (board.tiles.len() - 1).to_string().len();
        let row = |tiles: &[u8]| joined(tiles.iter().map(|tile| format!("{tile:>width$}")), " ");
        joined(board.tiles.chunks(board.shape.width).map(row), "\n")
    }
}
