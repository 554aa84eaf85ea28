//! What only some puzzles can do. A row of the catalogue opts into each, as `Entry::new().counted()`.

use super::Rules;
use crate::{
    paper::worksheet::Sheet,
    read::marking::{Judgement, Respelt},
    say::Msg,
    search::Fuel,
};
use std::rc::Rc;

/// How many solutions a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    pub total: u64,
    /// Without turned and mirrored copies, where that has a meaning.
    pub distinct: Option<u64>,
}

/// Its solutions are boards worth seeing: `count` counts them, `solve` shows one, and a gallery
/// collects those that the player finds.
pub trait Counted: Rules {
    async fn count(board: &Self::Board, fuel: &Fuel) -> Result<Count, Msg>;
}

/// What a student's program printed for it can be judged.
pub trait Marked: Rules {
    /// The values of `--read-as`.
    const READINGS: &'static [&'static str];

    /// Refuses a board whose rules the marker does not cover.
    fn check_markable(_board: &Self::Board) -> Result<(), Msg> {
        Ok(())
    }

    /// The text with any of this puzzle's other forms rewritten, once for each form that it may be in.
    fn respell(board: &Self::Board, text: &str) -> Vec<Respelt>;

    async fn judge(
        board: Self::Board,
        text: Rc<String>,
        reading: Option<&'static str>,
        fuel: &Fuel,
    ) -> Judgement<Self::Move>;
}

pub trait Printed: Rules {
    /// Lays out a worksheet, or its key.
    fn print(board: &Self::Board, solution: &[Self::Move], sheet: &mut Sheet);

    /// Refuses a board that is too large for paper.
    fn check_printable(_board: &Self::Board) -> Result<(), Msg> {
        Ok(())
    }
}

/// Its boards can be read as other programs and courses write them.
pub trait Imported: Rules {
    fn adopt(text: &str) -> Result<Handout, Msg>;
}

/// The boards found in a text, if any.
#[derive(Default)]
pub struct Handout {
    /// Each one's line and ID.
    pub boards: Vec<(usize, String)>,
    /// What else the text holds that its reader should hear of.
    pub remarks: Vec<Msg>,
}
