//! The rules of the Tower of Hanoi.

mod board;
mod deal;
mod solve;

pub use board::{Board, Move, Refusal, Rule, peg_name};
pub use deal::MOST_ON_SCREEN;
pub use solve::solve;

use crate::{
    base::id::Id,
    kit::{Outlook, Rules, Seed},
    say::Msg,
    search::{Answer, Effort, Fuel},
};
use deal::Params;
use std::str::FromStr;

pub struct Hanoi;

impl Rules for Hanoi {
    type Params = Params;
    type Board = Board;
    type Move = Move;
    type Refusal = Refusal;
    type Tables = ();

    const KEY: &'static str = "hanoi";

    fn params(id: &Id) -> Result<Params, Msg> {
        Params::of(id)
    }

    async fn deal(params: &Params, seed: Seed, _: &Fuel) -> Result<Board, Msg> {
        params.deal(seed)
    }

    async fn parse(params: &Params, text: &str, _: &Fuel) -> Result<Board, Msg> {
        params.read(text)
    }

    fn play(board: &Board, step: &Move) -> Result<Board, Refusal> {
        board.play(*step)
    }

    fn outlook(board: &Board) -> Outlook {
        if board.is_solved() {
            Outlook::Solved
        } else {
            Outlook::Open
        }
    }

    async fn solve(board: &Board, effort: Effort, (): &(), fuel: &Fuel) -> Answer<Move> {
        solve::work(board, effort, fuel).await
    }

    fn recipe(board: &Board) -> Id {
        if board.goal.is_some() {
            return Id {
                seed: Some(0),
                ..board.kind().with_if(true, "goal", "mixed")
            };
        }
        let is_classic = board.is_one_tower() && board.target != 0;
        Id {
            seed: (!is_classic).then_some(0),
            ..board.heading()
        }
    }

    fn class(board: &Board) -> Id {
        board
            .kind()
            .with_if(board.goal.is_some(), "goal", "mixed")
            .with_if(!board.is_one_tower(), "start", "scattered")
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Hanoi::open_now(text)?)
    }
}
