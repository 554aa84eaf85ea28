//! What a puzzle says to the player, and the hooks for what only some puzzles have.

use super::{Info, Rules, View};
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
    /// Changes what the board shows, through [`super::Look::switch`].
    Switch(Msg),
    /// Chooses a picture, ours or the player's own, for the piece set with this key.
    Picture {
        set: &'static str,
        built_in: &'static [BuiltInPicture],
    },
}

pub struct BuiltInPicture {
    pub key: &'static str,
    pub name: Msg,
    /// Covers the whole canvas.
    pub paint: fn(&mut Canvas),
}
