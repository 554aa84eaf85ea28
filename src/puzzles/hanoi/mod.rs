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
    kit::{Dial, DialKind, Info, Journey, Measure, Place, Puzzle, Rules, Samples},
    say::{Joint, Msg, msg},
};
use model::{MOST_ON_SCREEN, Rule, peg_name};
use serde_json::{Value, json};

fn rule_in_words(rule: Rule) -> Msg {
    match rule {
        Rule::Free => Msg::EMPTY,
        Rule::Cyclic => msg!("hanoi-cyclic-rule"),
        Rule::Adjacent => msg!("hanoi-adjacent-rule"),
    }
}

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
            pet: "turtle",
            tune: &scene::TUNE,
        },
        help: msg!("hanoi-help"),
        keys: msg!("hanoi-keys"),
        piece_sets: &[("rainbow", msg!("hanoi-rainbow")), ("pancakes", msg!("hanoi-pancakes"))],
        tool: None,
        switches: &[],
        journey: Journey {
            table: include_str!("../../../assets/levels/hanoi.tsv"),
            measure: Measure::Moves,
        },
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
            Dial {
                name: msg!("hanoi-dial-rule"),
                kind: DialKind::Option(
                    "rule",
                    &[
                        ("", msg!("hanoi-any-peg")),
                        ("cyclic", msg!("hanoi-one-way")),
                        ("adjacent", msg!("hanoi-neighbours")),
                    ],
                ),
            },
            Dial {
                name: msg!("dial-goal"),
                kind: DialKind::Option(
                    "goal",
                    &[("", msg!("hanoi-one-tower")), ("mixed", msg!("hanoi-scattered-start"))],
                ),
            },
        ],
        miniature: ("hanoi:6:BCCAAA", ""),
        daily: &[
            "hanoi:5,goal=mixed",
            "hanoi:4,rule=cyclic",
            "hanoi:6,pegs=4,goal=mixed",
            "hanoi:5",
            "hanoi:4,pegs=4,rule=adjacent",
            "hanoi:3,rule=adjacent,goal=mixed",
        ],
        pace: 1.0,
        hint_plays: false,
        has_detours: true,
        samples: Samples {
            small: "hanoi:3,pegs=4@1",
            largest: "hanoi:16,pegs=6",
            recipes: &[
                "hanoi:1",
                "hanoi:5,pegs=4,to=A",
                "hanoi:4,rule=cyclic,goal=mixed",
                "hanoi:3,pegs=5,rule=adjacent",
            ],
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
        let largest = board.largest_astray().unwrap_or(0);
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

    fn check_teachable(board: &Board, lesson: &str) -> Result<(), Msg> {
        if lesson == "hanoi-graph" {
            let most = lesson::graph::MOST_DISKS;
            return if board.pegs == 3 && board.disks.len() <= most {
                Ok(())
            } else {
                Err(msg!("hanoi-graph-too-large", most))
            };
        }
        if board.has_classic_rules() {
            return Ok(());
        }
        Err(msg!("hanoi-rule-not-taught"))
    }

    fn goal(board: &Board) -> Msg {
        let peg = peg_name(board.target);
        let aim = match board.goal {
            Some(_) => msg!("hanoi-goal-ghosts"),
            None if board.rule == Rule::Free => msg!("hanoi-goal", peg),
            None => msg!("hanoi-goal-short", peg),
        };
        Msg::joined(Joint::Space, [aim, rule_in_words(board.rule)])
    }

    fn label(class: &Id) -> Vec<Msg> {
        vec![
            msg!("hanoi-disks", count = class.size_text().parse::<u64>().unwrap_or(0)),
            class.option("pegs").map_or(Msg::EMPTY, |pegs| msg!("hanoi-pegs", pegs)),
            class.option("rule").map_or(Msg::EMPTY, |rule| msg!("hanoi-rule", rule)),
            class.option("goal").map_or(Msg::EMPTY, |_| msg!("hanoi-ghosts")),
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
