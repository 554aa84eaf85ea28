//! From the bytes of a list to its text.

use super::MOST_BYTES;
use crate::{
    base::join::joined,
    read::text,
    say::{Msg, excerpt, msg},
};
use encoding_rs::{Encoding, UTF_8};
use std::collections::HashSet;

pub struct ListText {
    pub text: String,
    pub encoding: &'static Encoding,
}

impl ListText {
    /// Reads a file that is meant to be a word list. A byte order mark overrules `chosen`.
    pub fn read(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<Self, Msg> {
        // A spreadsheet is a zip archive, and too large a one is not opened.
        if text::foreign_kind(bytes).is_none() || is_workbook(bytes) {
            check_size(bytes.len())?;
        }
        let marked = Encoding::for_bom(bytes).map(|(marked, _)| marked);
        let encoding = marked.or(chosen).unwrap_or_else(|| text::encoding_of(bytes));
        match text::decode_as(bytes, encoding) {
            Ok(text) => Ok(Self {
                text: text::as_seen(&text),
                encoding,
            }),
            Err(kind) => Err(msg!("list-foreign-file", kind)),
        }
    }

    pub fn is_unicode(&self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }

    /// The first few words whose letters depend on the encoding.
    pub fn doubtful_words(&self) -> String {
        let words = self
            .text
            .split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
        let is_plain = self.text.is_ascii();
        let mut seen = HashSet::new();
        let shown = words
            .filter(|word| !word.is_empty() && word.is_ascii() == is_plain && seen.insert(*word))
            .take(4);
        excerpt(&joined(shown, ", "))
    }
}

pub fn check_size(bytes: usize) -> Result<(), Msg> {
    if bytes > MOST_BYTES {
        return Err(msg!("list-too-large"));
    }
    Ok(())
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && bytes.windows(7).any(|name| name == b"xl/work" || name == b"xl/_rel")
}
