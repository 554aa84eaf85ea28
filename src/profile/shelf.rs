//! Records in a store: it reads its own writes, sets damaged files aside, and knows what has landed.

use super::{
    codec::{self, Flaw},
    store::Store,
};
use crate::say::{Msg, msg};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, BTreeSet};

pub const DAMAGED: Msg = msg!("save-damaged");

/// What to tell the player once every write so far has ended.
pub struct Receipt {
    pub saved: Msg,
    /// Takes the cause.
    pub failed: fn(&Msg) -> Msg,
}

pub struct Shelf {
    store: Box<dyn Store>,
    is_read_only: bool,
    /// For each file with writes on their way: how many, and the last one's text.
    pending: BTreeMap<String, (usize, Option<String>)>,
    /// Files that are not ours to replace: a newer release's, and those that can't be read or set aside.
    untouchable: BTreeSet<String>,
    receipts: Vec<Receipt>,
    /// Why a write has failed since the player was last told.
    failure: Option<Msg>,
    has_warned: bool,
    notices: Vec<Msg>,
}

impl Shelf {
    pub fn new(store: Box<dyn Store>, is_read_only: bool) -> Self {
        Self {
            store,
            is_read_only,
            pending: BTreeMap::new(),
            untouchable: BTreeSet::new(),
            receipts: Vec::new(),
            failure: None,
            has_warned: false,
            notices: Vec::new(),
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.store.names()
    }

    fn hear_replies(&mut self) {
        for (name, outcome) in self.store.replies() {
            if let Err(cause) = outcome {
                self.failure = Some(cause);
            }
            if let Some((count, _)) = self.pending.get_mut(&name) {
                *count -= 1;
                if *count == 0 {
                    self.pending.remove(&name);
                }
            }
        }
    }

    /// None if it is absent or unusable. The player is told of the second.
    pub fn load<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        self.hear_replies();
        if self.untouchable.contains(name) {
            return None;
        }
        let read = match self.pending.get(name) {
            Some((_, text)) => Ok(text.clone().map(String::into_bytes)),
            None => self.store.read(name),
        };
        match read.transpose()?.map(|bytes| codec::decode(&bytes)) {
            Ok(Ok(record)) => return Some(record),
            Ok(Err(Flaw::Damaged)) => self.set_aside(name, &DAMAGED),
            Ok(Err(Flaw::Newer)) => self.leave_alone(name, &msg!("save-newer")),
            Err(cause) => self.leave_alone(name, &msg!("save-unreadable", cause)),
        }
        None
    }

    fn leave_alone(&mut self, name: &str, problem: &Msg) {
        self.untouchable.insert(name.to_owned());
        self.notices.push(msg!("save-left", name, problem));
    }

    pub fn set_aside(&mut self, name: &str, problem: &Msg) {
        let aside = if self.is_read_only {
            None
        } else {
            self.store.set_aside(name).ok()
        };
        match aside {
            Some(aside) => self.notices.push(msg!("save-set-aside", name, problem, aside)),
            None => self.leave_alone(name, problem),
        }
    }

    pub fn save(&mut self, name: &str, record: &impl Serialize) {
        self.write(name, Some(codec::encode(record)));
    }

    pub fn remove(&mut self, name: &str) {
        self.write(name, None);
    }

    fn write(&mut self, name: &str, text: Option<String>) {
        if self.is_read_only {
            return;
        }
        if self.untouchable.contains(name) {
            self.failure = Some(msg!("save-untouchable", name));
            return;
        }
        let entry = self.pending.entry(name.to_owned()).or_default();
        entry.0 += 1;
        entry.1.clone_from(&text);
        self.store.write(name, text);
    }

    pub fn is_writing(&mut self) -> bool {
        self.hear_replies();
        !self.pending.is_empty()
    }

    pub fn promise(&mut self, receipt: Receipt) {
        self.receipts.push(receipt);
    }

    pub fn owes_receipt(&self) -> bool {
        !self.receipts.is_empty()
    }

    /// What the player should be told. Play that can't be saved is reported once.
    pub fn take_notices(&mut self) -> Vec<Msg> {
        if self.is_writing() && self.owes_receipt() {
            return std::mem::take(&mut self.notices);
        }
        let failure = self.failure.take();
        if let Some(cause) = failure.as_ref().filter(|_| !self.owes_receipt() && !self.has_warned) {
            self.has_warned = true;
            self.notices.push(msg!("cannot-save", cause));
        }
        for receipt in self.receipts.drain(..) {
            self.notices.push(match &failure {
                Some(cause) => (receipt.failed)(cause),
                None => receipt.saved,
            });
        }
        std::mem::take(&mut self.notices)
    }
}
