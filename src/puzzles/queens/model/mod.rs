//! The rules of N-Queens.

mod board;
mod complete;
mod count;
mod deal;
mod repair;
mod solve;

pub use board::{Board, Line, Refusal, shared_line};
pub use count::count;
pub use repair::{Latest, Repair};
pub use solve::solve;

use crate::{
    base::{
        grid::Cell,
        id::{Id, number_in},
    },
    kit::{Count, Counted, Outlook, Rules, Seed},
    say::{Msg, msg},
    search::{Answer, Effort, Fuel},
};
use std::str::FromStr;

pub const MOST_ON_SCREEN: usize = 20;
const LARGEST: usize = 2000;

pub struct Queens;

pub struct Params {
    size: usize,
}

impl Rules for Queens {
    type Params = Params;
    type Board = Board;
    type Move = Cell;
    type Refusal = Refusal;
    type Tables = ();

    const KEY: &'static str = "queens";

    fn params(id: &Id) -> Result<Params, Msg> {
        id.allow_only(&[])?;
        let size = match id.size.as_deref().and_then(|size| size.split_once('x')) {
            Some((width, height)) if width.trim() == height.trim() => {
                number_in(width, 1..=LARGEST, &msg!("queens-the-size"))?
            }
            _ => id.count(&msg!("queens-number-of-queens"), MOST_ON_SCREEN, LARGEST, 8)?,
        };
        Ok(Params { size })
    }

    async fn deal(params: &Params, seed: Seed, fuel: &Fuel) -> Result<Board, Msg> {
        match seed {
            Seed::Given(seed) => deal::some_given(params.size, seed, fuel).await,
            Seed::Fresh(_) => Ok(Board::with_given(params.size, Vec::new())),
        }
    }

    async fn parse(params: &Params, text: &str, _: &Fuel) -> Result<Board, Msg> {
        Board::parse_columns(text, params.size)
    }

    fn play(board: &Board, square: &Cell) -> Result<Board, Refusal> {
        board.play(*square)
    }

    fn outlook(board: &Board) -> Outlook {
        if board.is_solved() {
            Outlook::Solved
        } else {
            Outlook::Open
        }
    }

    async fn solve(board: &Board, _: Effort, (): &(), fuel: &Fuel) -> Answer<Cell> {
        solve::work(board, fuel).await
    }

    fn recipe(board: &Board) -> Id {
        let is_seeded = board.given > 0 && board.size > 3;
        Id {
            seed: is_seeded.then_some(0),
            ..Id::sized(Self::KEY, board.size)
        }
    }

    fn class(board: &Board) -> Id {
        Id::sized(Self::KEY, board.shape()).with_if(board.given > 0, "start", "given")
    }
}

impl Counted for Queens {
    async fn count(board: &Board, fuel: &Fuel) -> Result<Count, Msg> {
        count::work(board, fuel).await
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Queens::open_now(text)?)
    }
}
