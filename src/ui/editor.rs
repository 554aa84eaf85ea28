//! The text of a field, with its caret, selection and undo.

use super::{Event, Key};
use crate::read::text::{as_seen, tidy};
use std::ops::Range;

const MOST_UNDOS: usize = 50;

#[derive(Default)]
pub struct Editor {
    pub text: String,
    pub caret: usize,
    /// The other end of the selection.
    anchor: usize,
    /// The text and caret before each edit, newest last. A typed word is one edit.
    earlier: Vec<(String, usize)>,
    is_in_word: bool,
}

impl Editor {
    pub fn set(&mut self, text: &str) {
        self.text = text.to_owned();
        self.earlier.clear();
        self.go(text.len());
    }

    pub fn go(&mut self, to: usize) {
        self.caret = to;
        self.anchor = to;
        self.is_in_word = false;
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Replaces the selection, or with none, the text between the caret and `to`.
    fn replace(&mut self, to: usize, with: &str) {
        let is_letter = with.parse().is_ok_and(char::is_alphanumeric);
        if !(self.is_in_word && is_letter && self.anchor == self.caret) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS - 1));
            self.earlier.push((self.text.clone(), self.caret));
        }
        if self.anchor == self.caret {
            self.anchor = to;
        }
        let range = self.selection();
        self.go(range.start + with.len());
        self.text.replace_range(range, with);
        self.is_in_word = is_letter;
    }

    /// Returns false for an event that is not for a text field.
    pub fn edit(&mut self, event: &Event, has_lines: bool) -> bool {
        let caret = self.caret;
        let (before, after) = self.text.split_at(self.caret);
        let previous = caret - before.chars().next_back().map_or(0, char::len_utf8);
        let next = caret + after.chars().next().map_or(0, char::len_utf8);
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let end = caret + after.find('\n').unwrap_or(after.len());
        match event {
            Event::Key(Key::LEFT) => self.go(previous),
            Event::Key(Key::RIGHT) => self.go(next),
            Event::Key(Key::Home) => self.go(start),
            Event::Key(Key::End) => self.go(end),
            Event::Key(Key::Control('a')) => {
                self.anchor = 0;
                self.caret = self.text.len();
            }
            Event::Key(Key::Control('z')) => {
                if let Some((text, caret)) = self.earlier.pop() {
                    self.text = text;
                    self.go(caret);
                }
            }
            Event::Key(Key::Control('x')) if self.anchor != caret => self.replace(caret, ""),
            Event::Key(Key::Char(letter)) => self.replace(caret, &letter.to_string()),
            Event::Key(Key::Enter) if has_lines => self.replace(caret, "\n"),
            Event::Key(Key::Backspace) => self.replace(previous, ""),
            Event::Key(Key::Delete) => self.replace(next, ""),
            Event::Paste(text) if has_lines => self.replace(caret, &as_seen(text)),
            Event::Paste(text) => self.replace(caret, tidy(text).trim_matches('\n')),
            Event::Edited(text) => self.set(text),
            _ => return false,
        }
        true
    }
}
