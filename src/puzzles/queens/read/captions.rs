//! What the words before a board say that it is.

use crate::{
    read::tokens::{Token, Vocabulary, tokens},
    search::Fuel,
};
use std::str::Lines;

/// Where a caption has words of several kinds, the last kind here wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caption {
    None,
    /// A figure that a search reports, of an attempt or of its answer.
    Progress,
    /// The end of a search, which may have failed and be followed by another.
    Result,
    Answer,
    Attempt,
}

static WORDS: Vocabulary<Caption> = Vocabulary::new(&[
    (
        Caption::Progress,
        "step conflict conflicts attacks attacking cost fitness heuristic energy temperature score",
    ),
    (
        Caption::Progress,
        "iteration iter generation gen round epoch after restart move moved moving 步 冲 代 轮",
    ),
    (Caption::Result, "final found solved success goal 终"),
    (Caption::Answer, "solution solutions answer result 解 案 果"),
    (
        Caption::Attempt,
        "initial start starting random current candidate partial trying checking testing 初 随 试",
    ),
    (Caption::Attempt, "attempt before population"),
    (
        Caption::Attempt,
        "neighbor neighbour successor stuck best not invalid per climbing annealing genetic 优 不",
    ),
]);

/// Reads forwards through a file, from board to board.
pub struct Captions<'a> {
    lines: Lines<'a>,
    read: usize,
}

impl<'a> Captions<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            lines: text.lines(),
            read: 0,
        }
    }

    /// The caption of the board that begins on `first_line`. The nearest line that says what it is decides.
    pub async fn before(&mut self, first_line: usize, fuel: &Fuel) -> Caption {
        let mut caption = Caption::None;
        while self.read < first_line {
            let line = self.lines.next().unwrap_or_default();
            self.read += 1;
            fuel.burn(5 + line.len().min(100)).await;
            let mut own = Caption::None;
            let mut previous = Token::Arrow;
            for token in tokens(line).take(12) {
                let is_figure = previous.is_any("h") && matches!(token, Token::Symbol('=' | ':'));
                let admits_faults = previous.number() > Some(0) && token.is_any("conflict conflicts attacks");
                let meaning = match token {
                    _ if admits_faults => Some(Caption::Attempt),
                    _ if is_figure => Some(Caption::Progress),
                    _ => WORDS.meaning(token),
                };
                // "Generation 3 solution" is one of many, where "Solution after 3 steps" is the answer.
                if own != Caption::Progress || meaning != Some(Caption::Answer) {
                    own = own.max(meaning.unwrap_or(Caption::None));
                }
                previous = token;
            }
            // A board that the program itself tests and rejects.
            if line.ends_with("] False") {
                own = Caption::Attempt;
            }
            if own != Caption::None {
                caption = own;
            }
        }
        caption
    }
}
