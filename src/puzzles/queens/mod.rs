//! N-Queens.

mod complete;
mod count;
mod lessons;
mod read;
mod repair;
mod rules;
mod solve;
mod view;
mod worksheet;

pub use count::{Count, count};
pub use rules::{Board, Refusal};
pub use solve::solve;

use crate::{
    base::{grid::Cell, id::Id, phrase::joined},
    gfx::LILAC,
    paper::worksheet::Sheet,
    puzzle::{Dial, Extras, Info, Puzzle, Setting},
    search::{Answer, Effort, Fuel, Job},
};
use serde_json::{Value, json};

const MOST_ON_SCREEN: usize = 20;

pub struct Queens;

impl Puzzle for Queens {
    type Board = Board;
    type Move = Cell;
    type Refusal = Refusal;
    type Tables = ();
    type View = view::QueensView;

    const INFO: &'static Info = &Info {
        name: "queens",
        title: "Queens",
        accent: LILAC,
        help: "Place as many queens as there are rows, so that no two share a row, a column or a diagonal.\n\n\
            Click a square to add a queen, and again to lift her. A red line joins \
            queens that attack each other, and Shade crosses out every square under attack. Given queens stay: they \
            are marked dark, and with a lock where one fits.\n\nTry the row with the fewest free squares first.",
        keys: "The arrows and Enter pick a square, and X shades.",
        piece_sets: &[("queens", "Queens"), ("crowns", "Crowns"), ("cats", "Cats")],
        picture_set: None,
        switch: Some("Shade"),
        levels: &[
            ("Very easy", "queens:5"),
            ("Easy", "queens:6@0"),
            ("Medium", "queens:8"),
            ("Tricky", "queens:9@0"),
            ("Hard", "queens:12@0"),
        ],
        dials: &[
            Dial("Queens", Setting::Count(1, MOST_ON_SCREEN)),
            Dial("Start", Setting::Seeded("Empty", "Some given")),
        ],
        miniature: ("queens:5", "0,0 1,2 2,4 3,1"),
        daily: "queens:8",
        pace: 0.5,
        hint_plays: false,
        has_gallery: true,
    };

    const EXTRAS: Extras<Self> = Extras {
        unshowable: Some(|board| {
            let size = board.size;
            (size > MOST_ON_SCREEN).then(|| {
                format!("the screen takes 1 to {MOST_ON_SCREEN} queens, not {size}; the solve command takes more")
            })
        }),
        unprintable: Some(|board| (board.size > 40).then(|| "a worksheet takes 1 to 40 queens".into())),
        tally: Some(|_, board| format!("Queens: {} of {}", board.queens.len(), board.size)),
        shows_solved_board: true,
        count: Some(|board| {
            let board = board.clone();
            Job::new(async move |fuel| {
                count::work(&board, fuel)
                    .await
                    .map(|count| (count.total, count.distinct))
            })
        }),
        marker: Some(read::MARKER),
        lessons: lessons::ALL,
        ..Extras::NONE
    };

    async fn open(id: &Id, _: u64, fuel: &Fuel) -> Result<Board, String> {
        Board::open(id, fuel).await
    }

    fn play(board: &Board, square: &Cell) -> Result<Board, Refusal> {
        board.play(*square)
    }

    fn is_solved(board: &Board) -> bool {
        board.is_solved()
    }

    async fn solve(board: &Board, _: Effort, (): &(), fuel: &Fuel) -> Answer<Cell> {
        solve::work(board, fuel).await
    }

    fn explain(board: &Board, square: &Cell, left: usize, _: bool) -> String {
        match (board.queens.contains(square), board.attacker(*square)) {
            (true, Some(_)) => format!("Lift the queen at {}: she is under attack.", square.spoken()),
            (true, None) => format!("These queens lead nowhere. Lift the one at {}.", square.spoken()),
            (false, _) if left == 1 => format!("Put a queen at {}: it is the last free square.", square.spoken()),
            (false, _) => format!(
                "Put a queen at {}: the other {} then still fit.",
                square.spoken(),
                left - 1
            ),
        }
    }

    fn goal(board: &Board) -> String {
        match board.size {
            1 => "Place the one queen.".into(),
            size => format!("Place {size} queens so that no two share a row, column or diagonal."),
        }
    }

    fn class(board: &Board) -> Id {
        Id::sized("queens", board.shape()).with_if(board.given > 0, "start", "given")
    }

    fn label(class: &Id) -> String {
        format!(
            "{}{}",
            class.size_text(),
            class.option("start").map_or("", |_| ", some given")
        )
    }

    fn is_classic(board: &Board) -> bool {
        board.queens.is_empty()
    }

    fn recipe(board: &Board) -> String {
        format!(
            "queens:{}{}",
            board.size,
            if board.given > 0 && board.size > 3 { "@0" } else { "" }
        )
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

    fn print(board: &Board, solution: &[Cell], sheet: &mut Sheet) {
        worksheet::print(board, solution, sheet);
    }
}
