//! N-Queens.

mod advice;
mod colors;
mod floor;
mod lessons;
mod marks;
mod model;
mod print;
mod read;
mod scene;
mod view;

pub use lessons::LESSONS;
pub use model::{Board, Queens, Refusal, count, solve};

use crate::{
    base::{id::Id, join::joined},
    gfx::LILAC,
    kit::{Advice, Dial, DialKind, Info, Journey, Measure, Place, Puzzle, Rules, Samples, Switch},
    say::{Msg, msg},
    search::Job,
};
use model::{MOST_ON_SCREEN, Step};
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
            pet: "hedgehog",
            tune: &scene::TUNE,
        },
        help: msg!("queens-help"),
        keys: msg!("queens-keys"),
        piece_sets: &[
            ("queens", msg!("queens-queens")),
            ("crowns", msg!("queens-crowns")),
            ("cats", msg!("queens-cats")),
        ],
        tool: None,
        switches: &[
            Switch {
                key: "queens",
                label: msg!("queens-shade"),
                is_race: false,
            },
            Switch {
                key: "queens-letters",
                label: msg!("queens-letters"),
                is_race: false,
            },
        ],
        journey: Journey {
            table: include_str!("../../../assets/levels/queens.tsv"),
            measure: Measure::Moves,
        },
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
            Dial {
                name: msg!("queens-dial-regions"),
                kind: DialKind::Option(
                    "grade",
                    &[
                        ("", msg!("none")),
                        ("easy", msg!("ladder-easy")),
                        ("medium", msg!("ladder-medium")),
                        ("hard", msg!("ladder-hard")),
                    ],
                ),
            },
        ],
        miniature: ("queens:5", "0,0 1,2 2,4 3,1"),
        daily: &[
            "queens:8,grade=medium",
            "queens:7,grade=hard",
            "queens:9,grade=medium",
            "queens:8",
            "queens:8,grade=easy",
        ],
        pace: 0.5,
        hint_plays: false,
        has_detours: false,
        samples: Samples {
            small: "queens:6@1",
            largest: "queens:20@1",
            recipes: &["queens:1", "queens:4", "queens:9", "queens:6,regions=yes,grade=hard"],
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

    fn advise(board: &Board) -> Option<Job<Result<Advice<Step>, Msg>>> {
        let regions = board.regions.clone()?;
        let board = board.clone();
        Some(Job::new(async move |fuel| advice::advise(&board, &regions, fuel).await))
    }

    fn check_teachable(board: &Board, lesson: &str) -> Result<(), Msg> {
        match board.regions {
            Some(_) if lessons::WITH_REGIONS.contains(&lesson) => Ok(()),
            Some(_) => Err(msg!("queens-regions-not-taught")),
            None => Ok(()),
        }
    }

    fn explain(board: &Board, step: &Step, left: usize, _: bool) -> Msg {
        let square = &step.square();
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
            _ if board.regions.is_some() => msg!("queens-regions-goal"),
            1 => msg!("queens-goal-one"),
            size => msg!("queens-goal", size),
        }
    }

    fn label(class: &Id) -> Vec<Msg> {
        vec![
            Msg::verbatim(class.size_text()),
            class.option("regions").map_or(Msg::EMPTY, |_| msg!("queens-regions")),
            class.option("start").map_or(Msg::EMPTY, |_| msg!("queens-some-given")),
        ]
    }

    fn json(board: &Board) -> Value {
        let mut fields = json!({"size": board.size, "columns": board.columns()});
        if let Some(regions) = &board.regions {
            fields["regions"] = regions.to_string().split('/').collect();
        }
        fields
    }

    fn text(board: &Board) -> String {
        let row = |queen: Option<usize>| {
            (0..board.size)
                .map(|column| if queen == Some(column) { "X" } else { "O" })
                .collect::<Vec<_>>()
                .join(" ")
        };
        let queens = joined(board.columns().into_iter().map(row), "\n");
        board.regions.as_ref().map_or(queens.clone(), |regions| {
            let rows = regions.to_string();
            joined(
                queens
                    .lines()
                    .zip(rows.split('/'))
                    .map(|(queens, letters)| format!("{queens}   {letters}")),
                "\n",
            )
        })
    }
}
