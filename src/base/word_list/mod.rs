//! Word lists as people keep them. A file becomes a table; one column of it becomes the list.

mod cells;
mod lines;
mod table;

pub use table::Table;

use super::{
    id::{escape, unescape},
    letters,
    phrase::{counted, excerpt, grouped, joined, listed},
    text,
};
use std::collections::HashSet;
use unicode_normalization::UnicodeNormalization;

pub const MOST_WORDS: usize = 2000;
pub const MOST_BYTES: usize = 1 << 20;
/// In letters: the side of the largest grid.
pub const LONGEST_WORD: usize = 30;
/// In bytes; well beyond what the largest grid holds.
const LONGEST_ENTRY: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub clue: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub text: String,
    pub reason: String,
}

#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub entries: Vec<Entry>,
    pub left_out: Vec<LeftOut>,
}

/// The text of a file that is meant to be a word list.
pub fn text_of(bytes: &[u8]) -> Result<String, String> {
    // A spreadsheet is a zip archive, and too large a one is not opened.
    if (text::foreign_kind(bytes).is_none() || bytes.starts_with(b"PK") && is_workbook(bytes))
        && bytes.len() > MOST_BYTES
    {
        return Err("a word list can be at most 1 MB; split it into smaller lists".into());
    }
    text::decode(bytes)
        .map_err(|kind| format!("this is {kind}, not a word list; save or paste the words as plain text"))
}

fn is_workbook(zip: &[u8]) -> bool {
    zip.windows(7).any(|name| name == b"xl/work" || name == b"xl/_rel")
}

/// Why a word of so many letters can't be used, if it can't.
pub fn overlong(letters: usize) -> Option<String> {
    (letters > LONGEST_WORD)
        .then(|| format!("its {letters} letters are too long for any grid; the most is {LONGEST_WORD}"))
}

fn too_many(count: usize) -> String {
    format!(
        "a list can have at most {} words, and this has {}; split it",
        grouped(MOST_WORDS as u64),
        grouped(count as u64)
    )
}

impl Table {
    /// The column that is the file's `number`th, counted from 1 as a spreadsheet shows them.
    pub fn column_numbered(&self, number: usize) -> Result<usize, String> {
        match self.numbers.iter().position(|&known| known == number) {
            None if self.rows.is_empty() => Ok(0),
            column => {
                column.ok_or_else(|| format!("column {number} has no words; choose {}", listed(&self.numbers, "or")))
            }
        }
    }

    /// What was passed over on a guess, so that no word goes missing in silence.
    pub fn notes(&self, column: usize) -> Vec<String> {
        const MOST_NAMED: usize = 5;
        let named = |texts: Vec<&String>, what: &str| {
            let quoted = texts.iter().take(MOST_NAMED).map(|text| format!("\"{}\"", excerpt(text)));
            let more = (texts.len() > MOST_NAMED).then(|| counted(texts.len() - MOST_NAMED, "other"));
            (!texts.is_empty()).then(|| format!("{what}: {}", listed(quoted.chain(more), "and")))
        };
        let is_wordless = |row: &&Vec<String>| row.get(column).is_none_or(String::is_empty);
        let wordless = self.rows.iter().filter(is_wordless).filter_map(|row| row.iter().find(|cell| !cell.is_empty()));
        let headings = named(self.set_aside.iter().collect(), "read as headings, not words");
        headings
            .into_iter()
            .chain(named(wordless.collect(), "passed over, with nothing in the column of words"))
            .collect()
    }

    /// The entries in one column, usable or not.
    pub fn entries(&self, column: usize) -> Result<Vec<Entry>, String> {
        let clue_column = self.clue_column(column);
        let cell = |row: &Vec<String>, column: usize| {
            row.get(column).filter(|cell| !cell.is_empty()).map(|cell| cell.nfc().collect())
        };
        let entry = |row: &Vec<String>| {
            Some(Entry { text: cell(row, column)?, clue: clue_column.and_then(|clue| cell(row, clue)) })
        };
        let entries: Vec<Entry> = self.rows.iter().filter_map(entry).collect();
        match entries.len() {
            _ if column >= self.columns().max(1) => {
                Err(format!("there is no column {}; the list has {}", column + 1, self.columns()))
            }
            0 => Err("there are no words in it; write one word on each line".into()),
            count if count > MOST_WORDS => Err(too_many(count)),
            _ => Ok(entries),
        }
    }
}

impl WordList {
    /// Merges repeats, and sets aside what cannot go in a grid.
    pub fn sift(entries: impl IntoIterator<Item = Entry>) -> Self {
        let (mut list, mut seen) = (Self::default(), HashSet::new());
        for entry in entries {
            if entry.text.len() > LONGEST_ENTRY {
                list.left_out
                    .push(LeftOut { text: excerpt(&entry.text), reason: "it is far too long for a word".into() });
                continue;
            }
            let cells = letters::cells(&entry.text);
            let reason = match letters::first_symbol(&entry.text) {
                Some('\u{fffd}') => "part of it was lost when the file was saved; save it again as UTF-8".to_owned(),
                Some(symbol) => format!("\"{symbol}\" is not a letter"),
                None if !entry.text.contains(char::is_alphabetic) => "it has no letters".to_owned(),
                None if cells.len() < 2 => "a word needs at least two letters".to_owned(),
                None => {
                    list.entries.extend(seen.insert(cells).then_some(entry));
                    continue;
                }
            };
            list.left_out.push(LeftOut { text: entry.text, reason });
        }
        list
    }

    /// Sets aside the words that no grid holds.
    pub fn leave_out_overlong(&mut self) {
        self.entries.retain(|entry| {
            let reason = overlong(letters::cells(&entry.text).len());
            reason.map(|reason| self.left_out.push(LeftOut { text: entry.text.clone(), reason })).is_none()
        });
    }

    /// The value of a game ID's `own=` option: `cat+polar_bear+lava~hot_rock`.
    pub fn encode(entries: &[Entry]) -> String {
        let item =
            |entry: &Entry| joined(std::iter::once(&entry.text).chain(&entry.clue).map(|text| escape(text)), "~");
        joined(entries.iter().map(item), "+")
    }

    pub fn decode(option: &str) -> Result<Vec<Entry>, String> {
        let entry = |item: &str| match item.split_once('~') {
            Some((text, clue)) => Entry { text: unescape(text).trim().into(), clue: Some(unescape(clue)) },
            None => Entry { text: unescape(item).trim().into(), clue: None },
        };
        match option.split('+').count() {
            count if count > MOST_WORDS => Err(too_many(count)),
            _ => Ok(option.split('+').map(entry).collect()),
        }
    }
}
