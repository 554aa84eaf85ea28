//! Link-matching (连连看).

mod deal;
mod lesson;
mod pairs;
mod rules;
mod solve;
mod view;
mod worksheet;

pub use rules::{Board, Move, Refusal};
pub use solve::solve;

use crate::{
    base::{
        id::Id,
        phrase::{counted, joined, sentence},
        random::Random,
    },
    gfx::CORAL,
    paper::worksheet::Sheet,
    puzzle::{Dial, Extras, Info, Puzzle, Setting},
    search::{Answer, Effort, Fuel, Job},
};
use serde_json::{Value, json};

pub struct Link;

impl Puzzle for Link {
    type Board = Board;
    type Move = Move;
    type Refusal = Refusal;
    type Tables = ();
    type View = view::LinkView;

    const INFO: &'static Info = &Info {
        name: "link",
        title: "Link Up",
        accent: CORAL,
        help: "Clear the board in pairs before the time bar runs out.\n\nTwo like tiles clear when a line with at most \
            two bends joins them through empty cells. The line may run around the outside of the board.\n\n\
            Click one tile and then the other. If no pair is left, Shuffle \
            rearranges the tiles so that they can be cleared.",
        keys: "The arrows and Enter pick a tile, and X shuffles.",
        piece_sets: &[("animals", "Animals"), ("shapes", "Shapes"), ("letters", "Letters")],
        picture_set: None,
        switch: None,
        levels: &[
            ("Very easy", "link:4x4,kinds=4,time=0"),
            ("Easy", "link:8x6,kinds=8"),
            ("Medium", "link:10x10"),
            ("Tricky", "link:10x10,gravity=down"),
            ("Hard", "link:14x10,kinds=20,gravity=down"),
        ],
        dials: &[
            Dial("Width", Setting::Width(2, 20)),
            Dial("Height", Setting::Height(2, 20)),
            Dial(
                "Kinds",
                Setting::Option(
                    "kinds",
                    &[
                        ("2", "2"),
                        ("4", "4"),
                        ("6", "6"),
                        ("8", "8"),
                        ("Up to 10", ""),
                        ("15", "15"),
                        ("20", "20"),
                    ],
                ),
            ),
            Dial(
                "Time",
                Setting::Option(
                    "time",
                    &[
                        ("Untimed", "0"),
                        ("3 s a tile", ""),
                        ("1 minute", "60"),
                        ("3 minutes", "180"),
                        ("10 minutes", "600"),
                    ],
                ),
            ),
            Dial(
                "Gravity",
                Setting::Option("gravity", &[("None", ""), ("Down", "down"), ("Left", "left")]),
            ),
        ],
        miniature: ("link:3x3,time=0:ABC/D.A/CDB", ""),
        daily: "link:8x8",
        pace: 0.55,
        hint_plays: true,
        has_gallery: false,
    };

    const EXTRAS: Extras<Self> = Extras {
        deadline: Some(|board| (board.seconds > 0).then_some(board.seconds as f64)),
        is_stuck: Some(|board| !board.is_solved() && pairs::pairs(board).is_empty()),
        tally: Some(|start, now| {
            let all = start.occupied().count();
            format!("Cleared: {} of {all}", all - now.occupied().count())
        }),
        reshuffle: Some(|board, seed| {
            let board = board.clone();
            Job::new(async move |fuel| match solve::odd_kind(&board) {
                Some(reason) => Err(reason),
                None => Ok(Move::Shuffle(joined(
                    deal::rearrange(&board, &mut Random::new(seed), fuel).await.rows(),
                    "/",
                ))),
            })
        }),
        lessons: &[lesson::PLAN],
        ..Extras::NONE
    };

    async fn open(id: &Id, fresh_seed: u64, fuel: &Fuel) -> Result<Board, String> {
        Board::open(id, fresh_seed, fuel).await
    }

    fn play(board: &Board, step: &Move) -> Result<Board, Refusal> {
        board.play(step)
    }

    fn is_solved(board: &Board) -> bool {
        board.is_solved()
    }

    async fn solve(board: &Board, effort: Effort, (): &(), fuel: &Fuel) -> Answer<Move> {
        solve::work(
            board,
            solve::FULL_BUDGET / if effort == Effort::Quick { 4 } else { 1 },
            fuel,
        )
        .await
    }

    fn explain(board: &Board, step: &Move, _: usize, _: bool) -> String {
        let line = if let Move::Pair(span) = step {
            board.line(*span)
        } else {
            None
        };
        let how = line.map_or(0, |line| line.len() - 2);
        let how = if how == 0 {
            "a straight line".into()
        } else {
            counted(how, "bend")
        };
        sentence(&format!(
            "the hint cleared a pair with {how}, and the rest can still be cleared"
        ))
    }

    fn goal(_: &Board) -> String {
        "Match two like tiles that a line with at most two bends can join.".into()
    }

    fn class(board: &Board) -> Id {
        let kinds = board.kind_counts().iter().filter(|&&count| count > 0).count();
        let tiles = board.occupied().count();
        Id::sized("link", board.shape)
            .with_if(kinds != 10, "kinds", kinds)
            .with_if(tiles < board.shape.area(), "tiles", tiles)
            .with_if(board.gravity.is_some(), "gravity", "yes")
    }

    fn label(class: &Id) -> String {
        let count = |key: &str, noun: &str| {
            class
                .option(key)
                .map(|count| counted(count.parse::<u64>().unwrap_or(0), noun))
        };
        let gravity = class.option("gravity").map(|_| "gravity".to_owned());
        joined(
            [
                class.size.clone(),
                count("kinds", "kind"),
                count("tiles", "tile"),
                gravity,
            ]
            .into_iter()
            .flatten(),
            ", ",
        )
    }

    fn recipe(board: &Board) -> String {
        let kinds = board.kind_counts().iter().filter(|&&count| count > 0).count();
        let kinds = kinds.min(board.shape.area() / 2);
        match (board.shape.area() % 2, kinds) {
            (1, _) => "link:10x10".into(),
            (_, 0 | 10) => board.heading(),
            _ => format!("{},kinds={kinds}", board.heading()),
        }
    }

    fn json(board: &Board) -> Value {
        json!({"width": board.shape.width, "height": board.shape.height, "grid": board.rows()})
    }

    fn text(board: &Board) -> String {
        joined(board.rows().iter().map(|row| joined(row.chars(), " ")), "\n")
    }

    fn print(board: &Board, solution: &[Move], sheet: &mut Sheet) {
        worksheet::print(board, solution, sheet);
    }
}
