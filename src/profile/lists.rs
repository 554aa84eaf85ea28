//! A teacher's saved word lists, a file for each name.

use super::{
    codec::{digest, file_name, is_file_of},
    shelf::Shelf,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const KIND: &str = "words";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedList {
    pub name: String,
    /// None once it is removed.
    pub text: Option<String>,
    /// The digests of the texts that were replaced or removed, so that they do not come back.
    pub gone: BTreeSet<String>,
    /// How many times it has been written. The file is newer than memory if its count is higher.
    pub revision: u64,
}

#[derive(Default)]
pub struct SavedLists {
    by_name: BTreeMap<String, SavedList>,
}

/// "Week 4", "Week 4 (2)" and so on.
fn names_like(name: &str) -> impl Iterator<Item = String> {
    std::iter::once(name.to_owned()).chain((2..).map(move |number| format!("{name} ({number})")))
}

impl SavedLists {
    /// Each name and text, in order.
    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.by_name
            .values()
            .filter_map(|list| Some((list.name.as_str(), list.text.as_deref()?)))
    }

    pub fn records(&self) -> Vec<SavedList> {
        self.by_name.values().cloned().collect()
    }

    pub fn gather(&mut self, shelf: &mut Shelf, names: &[String]) {
        for name in names.iter().filter(|name| is_file_of(KIND, name)) {
            self.read(shelf, name);
        }
    }

    fn read(&mut self, shelf: &mut Shelf, file: &str) {
        let Some(stored) = shelf.load::<SavedList>(file) else {
            return;
        };
        if self
            .by_name
            .get(&stored.name)
            .is_none_or(|own| own.revision <= stored.revision)
        {
            self.by_name.insert(stored.name.clone(), stored);
        }
    }

    /// The record as it is now, whichever window wrote it.
    fn latest(&mut self, shelf: &mut Shelf, name: &str) -> SavedList {
        self.read(shelf, &file_name(KIND, name));
        self.by_name.get(name).cloned().unwrap_or(SavedList {
            name: name.to_owned(),
            ..SavedList::default()
        })
    }

    /// The name itself, unless it is another list's.
    pub fn free_name(&mut self, shelf: &mut Shelf, name: &str, text: &str) -> String {
        let mut names = names_like(name);
        names
            .find(|name| self.latest(shelf, name).text.is_none_or(|own| own == text))
            .unwrap_or_default()
    }

    /// Saves a text under a name, or removes the name's list.
    pub fn put(&mut self, shelf: &mut Shelf, name: &str, text: Option<String>) {
        let mut list = self.latest(shelf, name);
        list.gone.extend(list.text.as_deref().map(digest));
        if let Some(text) = &text {
            list.gone.remove(&digest(text));
        }
        list.text = text;
        list.revision = list.revision.saturating_add(1);
        shelf.save(&file_name(KIND, name), &list);
        self.by_name.insert(name.to_owned(), list);
    }

    /// Takes a list from elsewhere into memory. It replaces only a text that it is known to have
    /// replaced there. Returns its name here, and whether it is new, unless it was removed.
    pub fn absorb(&mut self, shelf: &mut Shelf, incoming: &SavedList) -> Option<(String, bool)> {
        let text = incoming.text.as_ref()?;
        for name in names_like(&incoming.name) {
            let mut own = self.latest(shelf, &name);
            if own.text.as_ref() == Some(text) {
                return Some((name, false));
            }
            if own.gone.contains(&digest(text)) {
                return None;
            }
            if own
                .text
                .as_deref()
                .is_none_or(|old| incoming.gone.contains(&digest(old)))
            {
                own.gone.extend(incoming.gone.iter().cloned());
                own.text = Some(text.clone());
                own.revision = own.revision.saturating_add(1);
                self.by_name.insert(name.clone(), own);
                return Some((name, true));
            }
        }
        None
    }
}
