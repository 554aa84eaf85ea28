//! A puzzle with no picture: its boards, its moves and its solver.

use crate::{
    base::id::Id,
    say::{Msg, excerpt, msg},
    search::{Answer, Effort, Fuel, finish},
};
use std::{fmt::Display, str::FromStr};

pub trait Rules: Sized + 'static {
    /// An ID's size and options, checked.
    type Params;
    /// Prints as its explicit ID.
    type Board: Clone + Display + Send + Sync;
    type Move: Clone + PartialEq + Display + FromStr + Send;
    type Refusal: Into<Msg>;
    /// What the solver keeps between boards. Clones share it.
    type Tables: Clone + Default + Send + Sync;

    /// The first word of its IDs.
    const KEY: &'static str;

    fn params(id: &Id) -> Result<Self::Params, Msg>;
    async fn deal(params: &Self::Params, seed: Seed, fuel: &Fuel) -> Result<Self::Board, Msg>;
    /// Reads the board part of an explicit ID.
    async fn parse(params: &Self::Params, text: &str, fuel: &Fuel) -> Result<Self::Board, Msg>;
    fn play(board: &Self::Board, step: &Self::Move) -> Result<Self::Board, Self::Refusal>;
    fn outlook(board: &Self::Board) -> Outlook;

    /// False for a note on the board, which is saved and undone but is no move.
    fn is_counted(_step: &Self::Move) -> bool {
        true
    }
    async fn solve(board: &Self::Board, effort: Effort, tables: &Self::Tables, fuel: &Fuel) -> Answer<Self::Move>;
    /// An ID that deals more boards like this one.
    fn recipe(board: &Self::Board) -> Id;
    /// What makes boards alike enough to be compared, as an ID with no board. It is stored, never shown.
    fn class(board: &Self::Board) -> Id;

    /// The board that an ID names. Not for a puzzle to replace.
    async fn open(id: &Id, fresh_seed: u64, fuel: &Fuel) -> Result<Self::Board, Msg> {
        let params = Self::params(id)?;
        match &id.board {
            Some(text) => Self::parse(&params, text, fuel).await,
            None => Self::deal(&params, id.seed.map_or(Seed::Fresh(fresh_seed), Seed::Given), fuel).await,
        }
    }

    /// The same at once, for a board's `FromStr`.
    fn open_now(text: &str) -> Result<Self::Board, Msg> {
        let id: Id = text.parse()?;
        if id.puzzle != Self::KEY {
            return Err(msg!("id-of-another-puzzle", text = excerpt(text), puzzle = Self::KEY));
        }
        finish(async |fuel| Self::open(&id, 0, fuel).await)
    }
}

#[derive(Clone, Copy)]
pub enum Seed {
    /// From the ID. It must deal the same board on every platform.
    Given(u64),
    /// The ID had none, so a puzzle with a classic start may use that instead.
    Fresh(u64),
}

impl Seed {
    pub fn value(self) -> u64 {
        let (Self::Given(value) | Self::Fresh(value)) = self;
        value
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Outlook {
    Open,
    /// No move is left, and why.
    Stuck(Msg),
    Solved,
}
