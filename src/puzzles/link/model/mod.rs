//! The rules of link-matching.

mod board;
mod deal;
mod gravity;
mod pairs;
mod solve;

pub(crate) use board::kind_of;
pub use board::{Board, Move, Refusal};
pub use deal::{TALLEST, WIDEST, reshuffle};
pub use pairs::pairs;
pub use solve::solve;

use crate::{
    base::id::Id,
    kit::{Outlook, Rules, Seed},
    say::{Msg, msg},
    search::{Answer, Effort, Fuel},
};
use deal::Params;
use std::str::FromStr;

pub struct Link;

impl Rules for Link {
    type Params = Params;
    type Board = Board;
    type Move = Move;
    type Refusal = Refusal;
    type Tables = ();

    const KEY: &'static str = "link";

    fn params(id: &Id) -> Result<Params, Msg> {
        Params::of(id)
    }

    async fn deal(params: &Params, seed: Seed, fuel: &Fuel) -> Result<Board, Msg> {
        params.deal(seed.value(), fuel).await
    }

    async fn parse(params: &Params, text: &str, _: &Fuel) -> Result<Board, Msg> {
        params.read(text)
    }

    fn play(board: &Board, step: &Move) -> Result<Board, Refusal> {
        board.play(step)
    }

    fn outlook(board: &Board) -> Outlook {
        if board.is_solved() {
            Outlook::Solved
        } else if pairs(board).is_empty() {
            Outlook::Stuck(msg!("link-stuck"))
        } else {
            Outlook::Open
        }
    }

    async fn solve(board: &Board, effort: Effort, (): &(), fuel: &Fuel) -> Answer<Move> {
        let budget = if effort == Effort::Quick {
            solve::FULL_BUDGET / 4
        } else {
            solve::FULL_BUDGET
        };
        solve::work(board, budget, fuel).await
    }

    fn recipe(board: &Board) -> Id {
        if board.shape.area() % 2 == 1 && board.rocks() == 0 {
            return Id::sized(Self::KEY, "10x10");
        }
        let rocks = board.rocks().min(board.shape.area() / 4);
        let kinds = board.kinds().min((board.shape.area() - rocks) / 2);
        board
            .heading()
            .with_if(kinds != 0 && kinds != 10, "kinds", kinds)
            .with_if(rocks > 0, "rocks", rocks)
    }

    fn class(board: &Board) -> Id {
        let tiles = board.occupied().count();
        Id::sized(Self::KEY, board.shape)
            .with_if(board.kinds() != 10, "kinds", board.kinds())
            .with_if(tiles + board.rocks() < board.shape.area(), "tiles", tiles)
            .with_if(board.rocks() > 0, "rocks", board.rocks())
            .with_if(board.gravity.is_some(), "gravity", "yes")
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Link::open_now(text)?)
    }
}
