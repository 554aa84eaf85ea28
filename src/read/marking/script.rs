//! The moves that a file tells, before any of them is played.

use super::{Judgement, MOST_MOVES, Skipped, TOO_MANY_MOVES, Verdict, is_rule, line_at};
use crate::read::tokens::{Token, tokens};

/// One move as the file tells it, and where.
#[derive(Clone, Copy)]
pub struct Item<T> {
    pub told: T,
    pub line: u32,
    pub follows_break: bool,
}

/// Moves up to the first line that is surely one but can't be read.
pub struct Script<T> {
    pub entries: Vec<Item<T>>,
    pub skipped: Skipped,
    garbled: Option<usize>,
    is_at_break: bool,
}

impl<T> Default for Script<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            skipped: Skipped::default(),
            garbled: None,
            is_at_break: false,
        }
    }
}

impl<T> Script<T> {
    pub fn add(&mut self, moves: Vec<T>, line: usize) {
        if self.garbled.is_none() && !self.is_overfull() {
            self.skipped.note_move();
            for told in moves {
                self.entries.push(Item {
                    told,
                    line: line as u32,
                    follows_break: std::mem::take(&mut self.is_at_break),
                });
            }
        }
    }

    pub fn is_overfull(&self) -> bool {
        self.entries.len() > MOST_MOVES
    }

    /// Notes that a new run may begin here.
    pub fn part(&mut self) {
        self.is_at_break = true;
    }

    /// Passes over a line that holds no move.
    pub fn pass(&mut self, number: usize, line: &str) {
        self.is_at_break |= is_rule(line) || line.contains(char::is_alphabetic);
        self.skipped.pass(number, line);
    }

    pub fn stop(&mut self, number: usize) {
        self.garbled.get_or_insert(number);
    }

    /// For a line that is nearly a move. Before the first move, it may be a heading.
    pub fn stumble(&mut self, number: usize) {
        if self.entries.is_empty() {
            self.skipped.suspect(number)
        } else {
            self.stop(number)
        }
    }

    /// A stray line that is built like the move after it.
    fn disguised_move(&self, text: &str) -> Option<usize> {
        self.skipped.strays().into_iter().take(4).find(|&stray| {
            let next = self.entries.partition_point(|entry| entry.line as usize <= stray);
            self.entries
                .get(next)
                .is_some_and(|next| resembles(line_at(text, stray), line_at(text, next.line as usize)))
        })
    }

    /// The judgement of the moves alone, put right for the lines that were not understood.
    pub fn qualify<M>(&self, judgement: Judgement<M>, text: &str) -> Judgement<M> {
        match (&judgement.verdict, self.garbled) {
            _ if self.is_overfull() => Judgement::unreadable(TOO_MANY_MOVES),
            _ if self.entries.is_empty() => match self.skipped.doubt().or(self.garbled) {
                Some(line) => Judgement::nothing().stopped_at(line, text),
                None => Judgement::nothing_in(text),
            },
            (Verdict::Solved | Verdict::Unfinished, Some(line)) => judgement.stopped_at(line, text),
            // Between several runs, a stray line is a heading.
            (Verdict::Solved, None) if self.entries.len() > judgement.moves + 1 => judgement,
            (Verdict::Solved, None) => match self.disguised_move(text) {
                Some(line) => judgement.stopped_at(line, text),
                None => judgement,
            },
            _ => judgement.unless_doubted(self.skipped.doubt(), text),
        }
    }
}

/// Whether two lines start alike or share at least half of their words, taking all numbers and all single
/// letters as alike. One word is like any other.
pub fn resembles(line: &str, model: &str) -> bool {
    fn skeleton(line: &str) -> Vec<Token<'_>> {
        let bone = |token| match token {
            Token::Symbol(_) => None,
            Token::Number(_) => Some(Token::Number(0)),
            Token::Word(word) if word.len() == 1 => Some(Token::Word("")),
            other => Some(other),
        };
        tokens(line).take(60).filter_map(bone).collect()
    }
    let mut bones = skeleton(line);
    let model_bones = skeleton(model);
    let longest = bones.len().max(model_bones.len());
    let starts_alike =
        matches!(bones.first(), Some(Token::Word(word)) if !word.is_empty()) && bones.first() == model_bones.first();
    let is_blotted = line.contains(['?', '\u{fffd}']) && bones.len() < 3;
    let mut shared = 0;
    for bone in &model_bones {
        if let Some(index) = bones.iter().position(|own| own == bone) {
            bones.swap_remove(index);
            shared += 1;
        }
    }
    // "n = 3" heads a run.
    (starts_alike || is_blotted || longest == 1 || 2 * shared >= longest)
        && line.contains(" = ") == model.contains(" = ")
}

/// Splits moves at headings and blank lines, where the program may have started again.
pub fn runs<T>(entries: &[Item<T>]) -> impl Iterator<Item = &[Item<T>]> {
    entries
        .chunk_by(|_, next| !next.follows_break)
        .filter(|run| run.len() < entries.len())
}
