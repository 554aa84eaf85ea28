//! The turns of a game, undone ones too, and how they are written in a save.

use crate::{
    base::phrase::{excerpt, joined},
    puzzle::Puzzle,
};

pub struct History<P: Puzzle> {
    /// One more board than there are turns.
    boards: Vec<P::Board>,
    moves: Vec<P::Move>,
    /// Kept up as turns are played, so that saving a long game stays quick. A space ends each turn.
    text: String,
    /// For each board: how much of `moves` and of `text` leads to it.
    ends: Vec<(usize, usize)>,
    /// The turns that are played. Those past it are for redo.
    pub at: usize,
}

impl<P: Puzzle> History<P> {
    pub fn new(first: P::Board) -> Self {
        Self { boards: vec![first], moves: Vec::new(), text: String::new(), ends: vec![(0, 0)], at: 0 }
    }

    pub fn boards(&self) -> &[P::Board] {
        &self.boards
    }

    pub fn present(&self) -> &P::Board {
        &self.boards[self.at]
    }

    pub fn turns(&self) -> usize {
        self.boards.len() - 1
    }

    pub fn moves_played(&self) -> usize {
        self.ends[self.at].0
    }

    /// The moves that lead to turn `to` if that is the next one, else none.
    pub fn moves_to(&self, to: usize) -> &[P::Move] {
        if to == self.at + 1 { &self.moves[self.ends[self.at].0..self.ends[to].0] } else { &[] }
    }

    /// Makes these moves the next turn, in place of any that were undone.
    pub fn extend(&mut self, turn: Vec<P::Move>) -> Result<(), P::Refusal> {
        let next = turn.iter().try_fold(self.present().clone(), |board, step| P::play(&board, step))?;
        let (moves, bytes) = self.ends[self.at];
        self.boards.truncate(self.at + 1);
        self.ends.truncate(self.at + 1);
        self.moves.truncate(moves);
        self.text.truncate(bytes);
        self.text += &(joined(&turn, "+") + " ");
        self.moves.extend(turn);
        self.boards.push(next);
        self.ends.push((self.moves.len(), self.text.len()));
        Ok(())
    }

    pub fn text(&self) -> &str {
        self.text.trim_end()
    }

    /// Plays the turns that [`History::text`] wrote.
    pub fn read(&mut self, text: &str) -> Result<(), String> {
        for turn in text.split_whitespace() {
            let moves = turn.split('+').map(str::parse).collect::<Result<_, _>>();
            let moves = moves.map_err(|_| format!("\"{}\" is not a move", excerpt(turn)))?;
            self.extend(moves).map_err(|refusal| refusal.to_string())?;
            self.at += 1;
        }
        Ok(())
    }
}
