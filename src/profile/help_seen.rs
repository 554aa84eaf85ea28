//! The help that the player has seen on each board, whichever attempt or lesson showed it.

use super::{codec::digest, shelf::Shelf};
use crate::session::Help;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const FILE: &str = "help.json";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct HelpSeen {
    /// By the digest of a board's ID: the last day on which each kind was seen.
    boards: BTreeMap<String, BTreeMap<Help, i64>>,
}

impl HelpSeen {
    /// What was seen on or after the day `since`.
    pub fn on(&self, id: &str, since: i64) -> BTreeSet<Help> {
        let kinds = self.boards.get(&digest(id)).into_iter().flatten();
        kinds.filter(|(_, day)| **day >= since).map(|(help, _)| *help).collect()
    }

    /// In memory only. Returns whether it is news.
    pub fn note(&mut self, id: &str, help: Help, day: i64) -> bool {
        self.raise(digest(id), help, day)
    }

    fn raise(&mut self, board: String, help: Help, day: i64) -> bool {
        let kinds = self.boards.entry(board).or_default();
        let is_news = kinds.get(&help).is_none_or(|known| *known < day);
        if is_news {
            kinds.insert(help, day);
        }
        is_news
    }

    pub fn absorb(&mut self, other: &Self) {
        for (board, kinds) in &other.boards {
            for (&help, &day) in kinds {
                self.raise(board.clone(), help, day);
            }
        }
    }

    /// Returns what the file holds.
    pub fn gather(&mut self, shelf: &mut Shelf) -> Self {
        let stored = shelf.load(FILE).unwrap_or_default();
        self.absorb(&stored);
        stored
    }

    pub fn save(&mut self, shelf: &mut Shelf) {
        if self.gather(shelf) != *self {
            shelf.save(FILE, self);
        }
    }
}
