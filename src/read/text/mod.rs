//! Turns the bytes of someone's file into clean text, whatever program saved it.

mod encoding;
mod foreign;

pub use encoding::encoding_of;

pub use foreign::foreign_kind;

use crate::say::{Msg, msg};
use encoding_rs::Encoding;
use std::borrow::Cow;

/// The text with `\n` line ends, and without colour codes or invisible characters.
/// The error says what the file is instead.
pub fn decode(bytes: &[u8]) -> Result<String, Msg> {
    Ok(tidy(&decode_as(bytes, encoding_of(bytes))?))
}

/// The text, untidied. The error says what the file is instead.
pub fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>, Msg> {
    if let Some(kind) = foreign_kind(bytes) {
        return Err(kind);
    }
    let (text, ..) = encoding.decode(bytes);
    let is_noise = |letter: &char| letter.is_control() && !"\t\n\r\x0b\x0c\x1a\x1b\u{85}".contains(*letter);
    if text.chars().take(4000).filter(is_noise).count() > 2 + text.len().min(4000) / 50 {
        return Err(msg!("file-binary"));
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
    let text = without_terminal_codes(text);
    let mut clean = String::with_capacity(text.len());
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if matches!(letters.peek(), Some('\n' | '\r')) && ends_in_newline(letters.clone()) => {}
            '\r' | '\n' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            '\t' | ' '..='~' => clean.push(letter),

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

/// Without colours, cursor movements and window titles.
fn without_terminal_codes(text: &str) -> Cow<'_, str> {
    const KEPT: [char; 3] = ['\t', '\r', '\n'];
    if !text.contains('\x1b') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    // The stripper would drop tabs and returns, and a code that never ends must not swallow the next line.
    for piece in text.split_inclusive(KEPT) {
        let body = piece.trim_end_matches(KEPT);
        plain += &strip_ansi_escapes::strip_str(body);
        plain += &piece[body.len()..];
    }
    plain.into()
}

/// `\r\r\n`, from a file converted twice, is one line end.
fn ends_in_newline(rest: impl Iterator<Item = char>) -> bool {
    rest.take(2).find(|&letter| letter != '\r') == Some('\n')
}
