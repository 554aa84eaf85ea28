//! The rules of sliding tiles.

mod board;
mod deal;
pub mod goal;
mod maze;
mod solve;

pub use board::{Board, Refusal, SIDES};
pub(crate) use solve::Estimator;
pub use solve::Solver;

use crate::{
    base::id::Id,
    kit::{Outlook, Rules, Seed},
    say::Msg,
    search::{Answer, Effort, Fuel},
};
use deal::Params;
use std::str::FromStr;

pub struct Slide;

impl Rules for Slide {
    type Params = Params;
    type Board = Board;
    type Move = u8;
    type Refusal = Refusal;
    type Tables = Solver;

    const KEY: &'static str = "slide";

    fn params(id: &Id) -> Result<Params, Msg> {
        Params::of(id)
    }

    async fn deal(params: &Params, seed: Seed, fuel: &Fuel) -> Result<Board, Msg> {
        params.deal(seed.value(), fuel).await
    }

    async fn parse(params: &Params, text: &str, _: &Fuel) -> Result<Board, Msg> {
        params.read(text)
    }

    fn play(board: &Board, tile: &u8) -> Result<Board, Refusal> {
        board.play(*tile)
    }

    fn outlook(board: &Board) -> Outlook {
        if board.is_solved() {
            Outlook::Solved
        } else {
            Outlook::Open
        }
    }

    async fn solve(board: &Board, effort: Effort, solver: &Solver, fuel: &Fuel) -> Answer<u8> {
        solver.work(board, effort, fuel).await
    }

    fn recipe(board: &Board) -> Id {
        let walls = board.goal.walls().len().min(board.shape.area() / 4);
        board
            .heading()
            .with_if(walls > 0 && board.goal.order().is_some(), "walls", walls)
    }

    fn class(board: &Board) -> Id {
        let walls = board.goal.walls().len();
        board
            .heading()
            .with_if(board.goal.order().is_none(), "goal", "own")
            .with_if(walls > 0, "walls", walls)
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Slide::open_now(text)?)
    }
}
