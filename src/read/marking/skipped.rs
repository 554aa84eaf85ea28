//! The lines that a reader passed over, any of which may have been a move.

use super::{is_chatter, is_rule};
use crate::read::tokens::{Token, tokens};
use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

/// A kind of line that recurs between moves is part of the layout; one that stands alone is suspect.
#[derive(Default)]
pub struct Skipped {
    /// For each kind of line between moves, where it stood if there was only one.
    kinds: HashMap<u64, Option<usize>>,
    /// The kind and the number of each line since the last move.
    since_move: Vec<(u64, usize)>,
    has_begun: bool,
    is_after_chatter: bool,
    suspect: Option<usize>,
}

impl Skipped {
    const MOST_KINDS: usize = 100;

    pub fn note_move(&mut self) {
        self.has_begun = true;
        self.is_after_chatter = false;
        for (kind, number) in self.since_move.drain(..) {
            if self.kinds.len() < Self::MOST_KINDS {
                self.kinds
                    .entry(kind)
                    .and_modify(|only| *only = None)
                    .or_insert(Some(number));
            }
        }
    }

    pub fn pass(&mut self, number: usize, line: &str) {
        if !self.has_begun || self.is_after_chatter || self.since_move.len() == Self::MOST_KINDS || is_rule(line) {
            return;
        }
        let is_count = |token: Token| token.is_any("moves steps solutions 步 次");
        let mut start = tokens(line);
        let is_step = start.next().is_some_and(|first| first.is_any("move step"))
            && matches!(start.next(), Some(Token::Number(_)));
        let is_heading = line.trim_end().ends_with(':') && !is_step;
        if is_heading {
            return;
        }
        if !is_step && (is_chatter(line) || tokens(line).take(12).any(is_count)) {
            self.is_after_chatter = true;
            return;
        }
        let mut kind = DefaultHasher::new();
        for token in tokens(line).take(4) {
            match token {
                Token::Word(word) if word.len() > 1 => word.hash(&mut kind),
                Token::Symbol('?' | '\u{fffd}') => "?".hash(&mut kind),
                _ => {}
            }
        }
        self.since_move.push((kind.finish(), number));
    }

    /// For a line that is much like a move, though it need not be one.
    pub fn suspect(&mut self, number: usize) {
        self.suspect.get_or_insert(number);
    }

    /// The lines between moves that are each the only one of their kind, in order.
    pub fn strays(&self) -> Vec<usize> {
        let recurs_at_end = |kind: &u64| self.since_move.iter().any(|(last, _)| last == kind);
        let mut strays: Vec<usize> = self
            .kinds
            .iter()
            .filter(|(kind, _)| !recurs_at_end(kind))
            .filter_map(|(_, only)| *only)
            .collect();
        strays.sort_unstable();
        strays
    }

    /// The first line that may have been a move.
    pub fn doubt(&self) -> Option<usize> {
        let is_new = |(kind, _): &&(u64, usize)| !self.kinds.contains_key(kind);
        let after_last = self.since_move.first().filter(is_new).map(|&(_, number)| number);
        self.strays().into_iter().chain(after_last).chain(self.suspect).min()
    }
}
