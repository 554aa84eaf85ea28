//! Where named texts are kept: a folder, the browser's storage, or memory.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

pub trait Store {
    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> Result<Vec<u8>, String>;
    /// Replaces a text whole, or removes it. This may finish later, and never blocks.
    fn write(&mut self, name: &str, text: Option<String>);
    /// Moves a text to a name that the game never uses, and returns that name.
    fn set_aside(&mut self, name: &str) -> Result<String, String>;
    /// Why a write has failed since this was last asked.
    fn take_failure(&mut self) -> Option<String>;
}

/// The first name for a set-aside text that is not taken.
pub fn aside_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    (1..).map(|number| format!("{name}.set-aside-{number}")).find(|name| !is_taken(name)).unwrap_or_default()
}

/// Clones share their contents.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, String>>>);

impl Store for MemoryStore {
    fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        self.0.borrow().get(name).map(|text| text.clone().into_bytes()).ok_or_else(|| "it is gone".into())
    }

    fn write(&mut self, name: &str, text: Option<String>) {
        match text {
            Some(text) => self.0.borrow_mut().insert(name.to_owned(), text),
            None => self.0.borrow_mut().remove(name),
        };
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = aside_name(name, |name| self.0.borrow().contains_key(name));
        let text = self.0.borrow_mut().remove(name);
        self.write(&aside, text);
        Ok(aside)
    }

    fn take_failure(&mut self) -> Option<String> {
        None
    }
}
