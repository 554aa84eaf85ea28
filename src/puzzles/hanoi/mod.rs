//! The Tower of Hanoi.

mod lesson;
mod model;
mod print;
mod read;
mod scene;
mod stand;
mod view;

pub use lesson::LESSONS;
pub use model::{Board, Hanoi, Move, Refusal, solve};

use crate::{
    base::{id::Id, join::joined},
    gfx::SKY,
    kit::{Dial, DialKind, Info, Place, Puzzle, Rules, Samples},
    say::{Msg, msg},
};
use model::{MOST_ON_SCREEN, peg_name};
use serde_json::{Value, json};

impl Puzzle for Hanoi {
    type View = view::HanoiView;

    const INFO: &'static Info = &Info {
        key: Self::KEY,
        title: msg!("hanoi-title"),
        accent: SKY,
        place: Place {
            name: msg!("hanoi-place"),
            scene: &scene::SCENE,
            landmark: &scene::LANDMARK,
            tune: &scene::TUNE,
        },
        help: msg!("hanoi-help"),
        keys: msg!("hanoi-keys"),
        piece_sets: &[("rainbow", msg!("hanoi-rainbow")), ("pancakes", msg!("hanoi-pancakes"))],
        tool: None,
        ladder: ["hanoi:3", "hanoi:4", "hanoi:5", "hanoi:6@0", "hanoi:10,pegs=4"],
        dials: &[
            Dial {
                name: msg!("hanoi-dial-disks"),
                kind: DialKind::Count(1, MOST_ON_SCREEN),
            },
            Dial {
                name: msg!("hanoi-dial-pegs"),
                kind: DialKind::Option(
                    "pegs",
                    &[
                        ("", msg!("hanoi-three-pegs")),
                        ("4", Msg::EMPTY),
                        ("5", Msg::EMPTY),
                        ("6", Msg::EMPTY),
                    ],
                ),
            },
            Dial {
                name: msg!("dial-start"),
                kind: DialKind::Seeded(msg!("hanoi-one-tower"), msg!("hanoi-scattered-start")),
            },
        ],
        miniature: ("hanoi:6:BCCAAA", ""),
        daily: "hanoi:5",
        pace: 1.0,
        hint_plays: false,
        has_detours: true,
        samples: Samples {
            small: "hanoi:3,pegs=4@1",
            largest: "hanoi:16,pegs=6",
            recipes: &["hanoi:1", "hanoi:5,pegs=4,to=A"],
            won_by_keys: ("hanoi:1", "Enter ArrowRight ArrowRight Enter"),
        },
    };

    fn check_showable(board: &Board) -> Result<(), Msg> {
        let disks = board.disks.len();
        if disks > MOST_ON_SCREEN {
            return Err(msg!("hanoi-too-many-to-show", most = MOST_ON_SCREEN, disks));
        }
        Ok(())
    }

    fn explain(board: &Board, step: &Move, left: usize, optimal: bool) -> Msg {
        let disk = board.top(step.from).unwrap_or(0);
        let largest = board
            .disks
            .iter()
            .rposition(|&peg| peg != board.target)
            .map_or(0, |index| index as u8 + 1);
        let why = if disk == largest {
            msg!("hanoi-way-is-clear")
        } else {
            msg!("hanoi-makes-way", largest)
        };
        msg!(
            "hanoi-hint",
            from = peg_name(step.from),
            to = peg_name(step.to),
            disk,
            why,
            optimal,
            left
        )
    }

    fn goal(board: &Board) -> Msg {
        msg!("hanoi-goal", peg = peg_name(board.target))
    }

    fn label(class: &Id) -> Vec<Msg> {
        vec![
            msg!("hanoi-disks", count = class.size_text().parse::<u64>().unwrap_or(0)),
            class.option("pegs").map_or(Msg::EMPTY, |pegs| msg!("hanoi-pegs", pegs)),
            class.option("start").map_or(Msg::EMPTY, |_| msg!("hanoi-scattered")),
        ]
    }

    fn json(board: &Board) -> Value {
        json!({"pegs": (0..board.pegs).map(|peg| board.stack(peg)).collect::<Vec<_>>(), "to": peg_name(board.target)})
    }

    fn text(board: &Board) -> String {
        let peg = |peg: u8| {
            format!("{}: {}", peg_name(peg), joined(board.stack(peg), " "))
                .trim_end()
                .to_owned()
        };
        joined((0..board.pegs).map(peg), "\n")
    }
}
