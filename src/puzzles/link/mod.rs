//! Link-matching (连连看).

mod lesson;
mod model;
mod points;
mod print;
mod scene;
mod sets;
mod tiles;
mod view;

pub use lesson::LESSONS;
pub use model::{Board, Link, Move, Refusal, solve};

use crate::{
    base::{id::Id, join::joined, mask},
    gfx::CORAL,
    kit::{Dial, DialKind, Info, Journey, Measure, Place, Played, Puzzle, Rules, Samples, StarMarks, Tally, Tool},
    say::{Joint, Msg, msg},
    search::Job,
};
use serde_json::{Value, json};

impl Puzzle for Link {
    type View = view::LinkView;

    const INFO: &'static Info = &Info {
        key: Self::KEY,
        title: msg!("link-title"),
        accent: CORAL,
        place: Place {
            name: msg!("link-place"),
            scene: &scene::SCENE,
            landmark: &scene::LANDMARK,
            pet: "duck",
            tune: &scene::TUNE,
        },
        help: msg!("link-help"),
        keys: msg!("link-keys"),
        piece_sets: &[
            ("animals", msg!("link-animals")),
            ("food", msg!("link-food")),
            ("mahjong", msg!("link-mahjong")),
            ("shapes", msg!("link-shapes")),
            ("letters", msg!("link-letters")),
        ],
        tool: Some(Tool::Move {
            label: msg!("link-shuffle"),
            icon: "shuffle",
            while_working: msg!("link-shuffling"),
        }),
        switches: &[],
        journey: Journey {
            table: include_str!("../../../assets/levels/link.tsv"),
            measure: Measure::Points,
        },
        ladder: [
            "link:4x4,kinds=4,time=0",
            "link:8x6,kinds=8",
            "link:10x10",
            "link:10x10,gravity=down",
            "link:14x10,kinds=20,gravity=down",
        ],
        dials: &[
            Dial {
                name: msg!("dial-width"),
                kind: DialKind::Width(2, model::WIDEST),
            },
            Dial {
                name: msg!("dial-height"),
                kind: DialKind::Height(2, model::TALLEST),
            },
            Dial {
                name: msg!("link-dial-kinds"),
                kind: DialKind::Option(
                    "kinds",
                    &[
                        ("2", Msg::EMPTY),
                        ("4", Msg::EMPTY),
                        ("6", Msg::EMPTY),
                        ("8", Msg::EMPTY),
                        ("", msg!("link-usual-kinds")),
                        ("15", Msg::EMPTY),
                        ("20", Msg::EMPTY),
                        ("28", Msg::EMPTY),
                        ("36", Msg::EMPTY),
                    ],
                ),
            },
            Dial {
                name: msg!("link-dial-time"),
                kind: DialKind::Option(
                    "time",
                    &[
                        ("0", msg!("link-untimed")),
                        ("", msg!("link-usual-time")),
                        ("60", msg!("link-one-minute")),
                        ("180", msg!("link-three-minutes")),
                        ("600", msg!("link-ten-minutes")),
                    ],
                ),
            },
            Dial {
                name: msg!("link-dial-gravity"),
                kind: DialKind::Option(
                    "gravity",
                    &[
                        ("", msg!("link-no-gravity")),
                        ("down", msg!("link-down")),
                        ("left", msg!("link-left")),
                        ("up", msg!("link-up")),
                        ("right", msg!("link-right")),
                        ("apart-x", msg!("link-apart-x")),
                        ("apart-y", msg!("link-apart-y")),
                        ("together-x", msg!("link-together-x")),
                        ("together-y", msg!("link-together-y")),
                    ],
                ),
            },
            Dial {
                name: msg!("link-dial-rocks"),
                kind: DialKind::Option(
                    "rocks",
                    &[
                        ("", msg!("none")),
                        ("2", Msg::EMPTY),
                        ("4", Msg::EMPTY),
                        ("8", Msg::EMPTY),
                        ("12", Msg::EMPTY),
                        ("20", Msg::EMPTY),
                    ],
                ),
            },
            Dial {
                name: msg!("dial-shape"),
                kind: DialKind::Option("shape", mask::CHOICES),
            },
        ],
        miniature: ("link:3x3,time=0:ABC/D.A/CDB", ""),
        daily: &[
            "link:8x8,rocks=4",
            "link:10x10,kinds=14,shape=heart",
            "link:8x8,gravity=together-x",
            "link:8x8",
            "link:8x8,kinds=12,rocks=6,gravity=down",
            "link:10x10,kinds=12,shape=ring",
            "link:8x8,gravity=apart-y",
        ],
        pace: 0.55,
        hint_plays: true,
        has_detours: false,
        samples: Samples {
            small: "link:4x4,gravity=down@1",
            largest: "link:32x20,kinds=36@1",
            recipes: &[
                "link",
                "link:2x1",
                "link:6x5,kinds=15",
                "link:6x6,kinds=18,gravity=up",
                "link:7x7,rocks=6,shape=heart,gravity=apart-x,hints=1,shuffles=2",
            ],
            won_by_keys: ("link:2x1:AA", "Enter ArrowRight Enter"),
        },
    };

    fn time_limit(board: &Board) -> Option<f64> {
        (board.seconds > 0).then_some(board.seconds as f64)
    }

    fn tally(first: &Board, turns: &[Played<Move>], seconds: f64) -> Option<Tally> {
        Some(points::tally(first, turns, seconds))
    }

    fn star_marks(first: &Board) -> Option<StarMarks> {
        Some(points::marks(first))
    }

    fn hint_ration(first: &Board) -> Option<usize> {
        first.hints
    }

    fn progress(first: &Board, board: &Board) -> Option<Msg> {
        let all = first.occupied().count();
        Some(msg!("link-progress", cleared = all - board.occupied().count(), all))
    }

    fn tool_move(board: &Board, seed: u64) -> Option<Job<Result<Move, Msg>>> {
        let board = board.clone();
        Some(Job::new(async move |fuel| model::reshuffle(&board, seed, fuel).await))
    }

    fn explain(board: &Board, step: &Move, _: usize, _: bool) -> Msg {
        let line = if let Move::Pair(span) = step {
            board.line(*span)
        } else {
            None
        };
        let bends = line.map_or(0, |line| line.len() - 2);
        msg!("link-hint", bends)
    }

    fn goal(board: &Board) -> Msg {
        let hints = board.hints.map(|count| msg!("link-hints", count));
        let shuffles = board.shuffles.map(|count| msg!("link-shuffles", count));
        Msg::joined(
            Joint::Space,
            [
                msg!("link-goal"),
                Msg::joined(Joint::Comma, hints.into_iter().chain(shuffles)).sentence(),
            ],
        )
    }

    fn label(class: &Id) -> Vec<Msg> {
        let count = |key: &str| class.option(key).and_then(|count| count.parse::<u64>().ok());
        vec![
            Msg::verbatim(class.size_text()),
            count("kinds").map_or(Msg::EMPTY, |count| msg!("link-kinds", count)),
            count("tiles").map_or(Msg::EMPTY, |count| msg!("link-tiles", count)),
            count("rocks").map_or(Msg::EMPTY, |count| msg!("link-rocks", count)),
            class.option("gravity").map_or(Msg::EMPTY, |_| msg!("link-gravity")),
        ]
    }

    fn json(board: &Board) -> Value {
        json!({"width": board.shape.width, "height": board.shape.height, "grid": board.rows()})
    }

    fn text(board: &Board) -> String {
        joined(board.rows().iter().map(|row| joined(row.chars(), " ")), "\n")
    }
}
