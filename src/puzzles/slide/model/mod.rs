//! The rules of sliding tiles.

mod board;
mod solve;

pub use board::{Board, Refusal, SIDES};
pub(crate) use solve::Estimator;
pub use solve::Solver;

use crate::{
    base::{grid::Shape, id::Id, random::Random},
    kit::{Outlook, Rules, Seed},
    say::Msg,
    search::{Answer, Effort, Fuel},
};
use std::str::FromStr;

pub struct Slide;

pub struct Params {
    shape: Shape,
    gap_first: bool,
}

impl Rules for Slide {
    type Params = Params;
    type Board = Board;
    type Move = u8;
    type Refusal = Refusal;
    type Tables = Solver;

    const KEY: &'static str = "slide";

    fn params(id: &Id) -> Result<Params, Msg> {
        id.allow_only(&["goal"])?;
        Ok(Params {
            shape: id.shape(SIDES)?.unwrap_or(Shape::new(3, 3)),
            gap_first: id.choice("goal", &["last", "first"])? == Some(1),
        })
    }

    async fn deal(params: &Params, seed: Seed, _: &Fuel) -> Result<Board, Msg> {
        Ok(Board::deal(
            params.shape,
            params.gap_first,
            &mut Random::new(seed.value()),
        ))
    }

    async fn parse(params: &Params, text: &str, _: &Fuel) -> Result<Board, Msg> {
        Board::parse_tiles(text, params.shape, params.gap_first)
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
        board.heading()
    }

    fn class(board: &Board) -> Id {
        board.heading()
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Slide::open_now(text)?)
    }
}
