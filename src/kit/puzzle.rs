//! What a puzzle says to the player, and the hooks for what only some puzzles have.

use super::{Advice, Info, Played, Rules, StarMarks, Tally, View};
use crate::{base::id::Id, gfx::Canvas, say::Msg, search::Job};

/// Every message that reaches the status line also gets `$pieces`, the key of the piece set.
pub trait Puzzle: Rules {
    type View: View<Self>;

    const INFO: &'static Info;

    /// The aim, in one sentence.
    fn goal(board: &Self::Board) -> Msg;
    /// Why the first of `left` planned moves is a good one.
    fn explain(board: &Self::Board, step: &Self::Move, left: usize, optimal: bool) -> Msg;
    /// A class in words: its size, then whatever else sets it apart.
    fn label(class: &Id) -> Vec<Msg>;
    /// The fields that `new --json` adds to `id` and `puzzle`.
    fn json(board: &Self::Board) -> serde_json::Value;
    /// The board as `new` prints it.
    fn text(board: &Self::Board) -> String;

    /// Refuses a board that the commands take but the screen cannot show.
    fn check_showable(_board: &Self::Board) -> Result<(), Msg> {
        Ok(())
    }

    /// What dealing could not do.
    fn remarks(_board: &Self::Board) -> Vec<Msg> {
        Vec::new()
    }

    /// Whether an ID spells out what the player is to work out, so that its links must be packed.
    fn is_secret(_id: &Id) -> bool {
        false
    }

    /// An ID without whatever it holds that the board never shows.
    fn public_id(id: Id) -> Id {
        id
    }

    /// How far the game has come, where that says more than the moves.
    fn progress(_first: &Self::Board, _present: &Self::Board) -> Option<Msg> {
        None
    }

    /// What the status line adds after a win.
    fn reward(_board: &Self::Board) -> Option<Msg> {
        None
    }

    /// Seconds until the game is lost.
    fn time_limit(_board: &Self::Board) -> Option<f64> {
        None
    }

    /// The points after these turns, with `seconds` on the clock.
    fn tally(_first: &Self::Board, _turns: &[Played<Self::Move>], _seconds: f64) -> Option<Tally> {
        None
    }

    /// The marks for a board whose stars do not go by its fewest moves.
    fn star_marks(_first: &Self::Board) -> Option<StarMarks> {
        None
    }

    /// How many hints a game may have.
    fn hint_ration(_first: &Self::Board) -> Option<usize> {
        None
    }

    /// The next deduction, for a board that is solved by reasoning. It takes the place of the plain hint.
    fn advise(_board: &Self::Board) -> Option<Job<Result<Advice<Self::Move>, Msg>>> {
        None
    }

    /// Refuses a board whose rules the lesson of this name does not cover.
    fn check_teachable(_board: &Self::Board, _lesson: &str) -> Result<(), Msg> {
        Ok(())
    }

    /// The move that [`Tool::Move`] makes.
    fn tool_move(_board: &Self::Board, _seed: u64) -> Option<Job<Result<Self::Move, Msg>>> {
        None
    }
}

/// The one button that is a puzzle's own.
pub enum Tool {
    /// Makes a move that no click on the board can. It is also the way out when the game is stuck.
    Move {
        label: Msg,
        icon: &'static str,
        while_working: Msg,
    },

    /// Chooses a picture, ours or the player's own, for the piece set with this key.
    Picture {
        set: &'static str,
        built_in: &'static [BuiltInPicture],
    },
}

/// A setting of one puzzle, which its view reads with [`super::Look::is_on`].
pub struct Switch {
    /// As it is stored.
    pub key: &'static str,
    pub label: Msg,
    /// While it is on, a game is raced: its clock waits for the first move, and its records are kept apart.
    pub is_race: bool,
}

pub struct BuiltInPicture {
    pub key: &'static str,
    pub name: Msg,
    /// The stars of the journey that unlock it.
    pub price: u32,
    /// Covers the whole canvas.
    pub paint: fn(&mut Canvas),
}
