//! Where named texts are kept: a folder, the browser's storage, or memory.

use crate::say::Msg;
use std::collections::BTreeMap;

/// How one write ended: the text's name, and the cause if it failed.
pub type Reply = (String, Result<(), Msg>);

pub trait Store {
    fn names(&self) -> Vec<String>;
    /// None if there is no such text.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Msg>;
    /// Replaces a text whole, or removes it. This may finish later, and never blocks.
    fn write(&mut self, name: &str, text: Option<String>);
    /// One for each write that has ended since this was last asked, in order.
    fn replies(&mut self) -> Vec<Reply>;
    /// Moves a text to a name that the game never uses, and returns that name.
    fn set_aside(&mut self, name: &str) -> Result<String, Msg>;
}

/// The first name for a set-aside text that is not taken.
pub fn aside_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    (1..)
        .map(|number| format!("{name}.set-aside-{number}"))
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

#[derive(Default)]
pub struct MemoryStore {
    texts: BTreeMap<String, String>,
    replies: Vec<Reply>,
}

impl Store for MemoryStore {
    fn names(&self) -> Vec<String> {
        self.texts.keys().cloned().collect()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Msg> {
        Ok(self.texts.get(name).map(|text| text.clone().into_bytes()))
    }

    fn write(&mut self, name: &str, text: Option<String>) {
        match text {
            Some(text) => self.texts.insert(name.to_owned(), text),
            None => self.texts.remove(name),
        };
        self.replies.push((name.to_owned(), Ok(())));
    }

    fn replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, Msg> {
        let aside = aside_name(name, |name| self.texts.contains_key(name));
        if let Some(text) = self.texts.remove(name) {
            self.texts.insert(aside.clone(), text);
        }
        Ok(aside)
    }
}
