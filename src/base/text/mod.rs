//! Turns the bytes of someone's file into clean text, whatever program saved it.

mod encoding;

pub use encoding::encoding_of;

use encoding_rs::Encoding;
use std::{borrow::Cow, iter::Peekable, str::Chars};

/// What a file that is not text looks like, in words.
pub fn foreign_kind(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 15] = [
        (b"%PDF-", "a PDF"),
        (b"\x89PNG", "a PNG picture"),
        (b"\xff\xd8\xff", "a JPEG photo"),
        (b"GIF87a", "a GIF picture"),
        (b"GIF89a", "a GIF picture"),
        (b"PK\x03\x04", "an office document or a zip archive"),
        (b"\xd0\xcf\x11\xe0", "an old Word or Excel document"),
        (b"{\\rtf", "a rich-text (RTF) document"),
        (b"\x1f\x8b", "a compressed archive"),
        (b"\x7fELF", "a program"),
        (b"MZ\x90", "a program"),
        (b"\xca\xfe\xba\xbe", "a compiled Java class"),
        (b"<!DOCTYPE html", "a web page"),
        (b"<!doctype html", "a web page"),
        (b"SQLite format", "a database"),
    ];
    let by_start = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start))
        .map(|(_, kind)| *kind);
    let is_media = bytes.get(4..8) == Some(b"ftyp") && bytes[0] == 0 || bytes.get(8..12) == Some(b"WEBP");
    by_start.or(is_media.then_some("a photo or a video"))
}

/// The text with `\n` line ends, and without colour codes or invisible characters.
/// The error says what the file is instead.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    Ok(tidy(&decode_as(bytes, encoding_of(bytes))?))
}

/// The text, untidied. The error says what the file is instead.
pub fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>, String> {
    if let Some(kind) = foreign_kind(bytes) {
        return Err(kind.into());
    }
    let (text, ..) = encoding.decode(bytes);
    let is_noise = |letter: &char| letter.is_control() && !"\t\n\r\x0b\x0c\x1a\x1b\u{85}".contains(*letter);
    if text.chars().take(4000).filter(is_noise).count() > 2 + text.len().min(4000) / 50 {
        return Err("a binary file".into());
    }
    Ok(text)
}

/// The ASCII twin of a full-width form, as Chinese keyboards type them.
pub fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => letter,
    }
}

pub fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

/// Text for a program to read: what can be seen of it, with full-width forms made ASCII.
pub fn tidy(text: &str) -> String {
    visible(text, narrow)
}

/// Text for people to read: what can be seen of it, unchanged.
pub fn as_seen(text: &str) -> String {
    visible(text, |letter| letter)
}

fn visible(text: &str, wide_form: fn(char) -> char) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if matches!(letters.peek(), Some('\n' | '\r')) && ends_in_newline(letters.clone()) => {}
            '\r' | '\n' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            '\t' | ' '..='~' => clean.push(letter),
            '\x1b' => skip_terminal_code(&mut letters),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
            '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
            // Joiners matter only inside scripts that shape their letters.
            '\u{200c}' | '\u{200d}' if !clean.ends_with(|last| ('\u{600}'..='\u{dff}').contains(&last)) => {}
            '\u{3000}' | '\u{ff01}'..='\u{ff5e}' => clean.push(wide_form(letter)),
            _ if letter.is_whitespace() => clean.push(' '),
            _ if letter.is_control() => {}
            _ => clean.push(letter),
        }
    }
    clean
}

/// Skips what follows an escape: a colour, a cursor movement or a window title.
fn skip_terminal_code(letters: &mut Peekable<Chars>) {
    let last_middle = match letters.next_if(|kind| matches!(kind, '[' | ']')) {
        Some('[') => '?',
        Some(_) => {
            while letters.next_if(|letter| !letter.is_control()).is_some() {}
            return;
        }
        None => '/',
    };
    while letters.next_if(|letter| (' '..=last_middle).contains(letter)).is_some() {}
    letters.next_if(|end| ('0'..='~').contains(end));
}

/// `\r\r\n`, from a file converted twice, is one line end.
fn ends_in_newline(rest: impl Iterator<Item = char>) -> bool {
    rest.take(2).find(|&letter| letter != '\r') == Some('\n')
}
