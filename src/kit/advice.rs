//! One step of reasoning, for puzzles that are solved by deduction.

use crate::{base::grid::Cell, say::Msg};

#[derive(Clone)]
pub struct Advice<M> {
    pub says: Msg,
    /// The squares that it reasons from.
    pub lit: Vec<Cell>,
    /// The squares that it settles, and those that it rules out.
    pub place: Vec<Cell>,
    pub cross: Vec<Cell>,
    /// One turn.
    pub moves: Vec<M>,
    /// Whether it took trial and error.
    pub is_guess: bool,
}

impl<M> Advice<M> {
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Advice<N> {
        let Self {
            says,
            lit,
            place,
            cross,
            moves,
            is_guess,
        } = self;
        Advice {
            says,
            lit,
            place,
            cross,
            moves: moves.into_iter().map(convert).collect(),
            is_guess,
        }
    }
}
