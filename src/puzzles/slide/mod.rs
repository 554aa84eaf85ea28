//! Sliding tiles.

mod art;
mod goal_card;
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
    kit::{Dial, DialKind, Info, Journey, Measure, Place, Puzzle, Rules, Samples, Switch, Tool},
    say::{Msg, msg},
};
use model::goal::{Order, WALL, tiles_text};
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
            pet: "dog",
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
        switches: &[
            Switch {
                key: "slide-speed",
                label: msg!("slide-speed"),
                is_race: true,
            },
            Switch {
                key: "slide-fringe",
                label: msg!("slide-fringe"),
                is_race: false,
            },
        ],
        journey: Journey {
            table: include_str!("../../../assets/levels/slide.tsv"),
            measure: Measure::Moves,
        },
        ladder: [
            "slide:3x2,moves=6",
            "slide:3x3,moves=12",
            "slide:4x3",
            "slide:4x4",
            "slide:5x5",
        ],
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
                    &[
                        ("", msg!("slide-goal-last")),
                        ("first", msg!("slide-goal-first")),
                        ("spiral", msg!("slide-goal-spiral")),
                    ],
                ),
            },
            Dial {
                name: msg!("slide-dial-moves"),
                kind: DialKind::Option(
                    "moves",
                    &[
                        ("", msg!("slide-any-length")),
                        ("4", Msg::EMPTY),
                        ("6", Msg::EMPTY),
                        ("8", Msg::EMPTY),
                        ("12", Msg::EMPTY),
                        ("16", Msg::EMPTY),
                        ("20", Msg::EMPTY),
                        ("30", Msg::EMPTY),
                    ],
                ),
            },
            Dial {
                name: msg!("slide-dial-walls"),
                kind: DialKind::Option(
                    "walls",
                    &[
                        ("", msg!("none")),
                        ("1", Msg::EMPTY),
                        ("2", Msg::EMPTY),
                        ("3", Msg::EMPTY),
                    ],
                ),
            },
        ],
        miniature: ("slide:3x3:4,1,3,7,2,6,0,5,8", "7 4 1"),
        daily: &[
            "slide:3x3,goal=spiral,moves=16",
            "slide:4x3,walls=1,moves=18",
            "slide:4x4,moves=22",
            "slide:4x3",
            "slide:3x3,moves=14",
        ],
        pace: 0.35,
        hint_plays: false,
        has_detours: true,
        samples: Samples {
            small: "slide:3x2@1",
            largest: "slide:10x10@1",
            recipes: &[
                "slide",
                "slide:2x2",
                "slide:5x2,goal=first",
                "slide:3x3,goal=spiral,moves=9",
                "slide:4x3,walls=2",
            ],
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

    fn check_teachable(board: &Board, lesson: &str) -> Result<(), Msg> {
        if board.goal.has_walls() {
            return Err(msg!("slide-walls-not-taught"));
        }
        if lesson == "parity" && !matches!(board.goal.order(), Some(Order::GapLast | Order::GapFirst)) {
            return Err(msg!("slide-goal-not-taught"));
        }
        Ok(())
    }

    fn goal(board: &Board) -> Msg {
        match board.goal.order() {
            Some(Order::Spiral) => msg!("slide-goal-is-spiral"),
            Some(order) => msg!("slide-goal", is_first = order == Order::GapFirst),
            None => msg!("slide-goal-is-own"),
        }
    }

    fn label(class: &Id) -> Vec<Msg> {
        let goal = match class.option("goal") {
            None => Msg::EMPTY,
            Some("first") => msg!("slide-gap-first"),
            Some("spiral") => msg!("slide-spiral"),
            Some(_) => msg!("slide-own-goal"),
        };
        let walls = class.option("walls").and_then(|count| count.parse::<u64>().ok());
        vec![
            Msg::verbatim(class.size_text()),
            goal,
            walls.map_or(Msg::EMPTY, |count| msg!("slide-walls", count)),
        ]
    }

    fn json(board: &Board) -> Value {
        let tiles: Value = board
            .tiles
            .iter()
            .map(|&tile| if tile == WALL { json!("w") } else { json!(tile) })
            .collect();
        json!({"width": board.shape.width, "height": board.shape.height, "tiles": tiles})
    }

    fn text(board: &Board) -> String {
        let width = (board.tiles.len() - 1).to_string().len();
        let row = |tiles: &[u8]| {
            joined(
                tiles.iter().map(|tile| format!("{:>width$}", tiles_text(&[*tile], ""))),
                " ",
            )
        };
        joined(board.tiles.chunks(board.shape.width).map(row), "\n")
    }
}
