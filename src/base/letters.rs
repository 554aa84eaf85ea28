//! Letters as readers see them: one to a cell, whatever their code points.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

/// Characters that belong to a word but take no cell.
pub fn is_joiner(letter: char) -> bool {
    letter.is_whitespace() || "-‐‑'’‘ʼ`´.·・".contains(letter)
}

/// Capitals, one for one: `ß` stays, since `SS` would need two cells.
pub fn capitals(text: &str) -> String {
    let capital = |letter: char| {
        let mut upper = letter.to_uppercase();
        if upper.len() == 1 {
            upper.next().unwrap_or(letter)
        } else {
            letter
        }
    };
    text.nfc().map(capital).nfc().collect()
}

/// The letters and digits of a text, in capitals, one string a cell.
pub fn cells(text: &str) -> Vec<String> {
    let takes_a_cell = |letter: &&str| letter.starts_with(|first: char| first.is_alphanumeric() && !is_joiner(first));
    capitals(text)
        .graphemes(true)
        .filter(takes_a_cell)
        .map(str::to_owned)
        .collect()
}

/// The first character that is neither a letter, a digit, an accent nor a joiner.
pub fn first_symbol(text: &str) -> Option<char> {
    let is_part = |letter: char| letter.is_alphanumeric() || is_joiner(letter) || is_combining_mark(letter);
    text.chars()
        .find(|&letter| !is_part(letter) && !matches!(letter, '\u{200c}' | '\u{200d}'))
}

/// Drops accents from Latin and Greek letters. In other scripts a mark makes another letter.
pub fn without_accents(text: &str) -> String {
    let plain = |letter: char| match letter {
        'ß' => "ss".to_owned(),
        // A stroke is no accent to Unicode, but it is to a reader.
        'ø' => "o".to_owned(),
        'Ø' => "O".to_owned(),
        'ł' => "l".to_owned(),
        'Ł' => "L".to_owned(),
        'đ' => "d".to_owned(),
        'Đ' => "D".to_owned(),
        'œ' => "oe".to_owned(),
        'Œ' => "OE".to_owned(),
        '\u{c0}'..='\u{3ff}' | '\u{1e00}'..='\u{1fff}' => letter.nfd().filter(|&c| !is_combining_mark(c)).collect(),
        _ => letter.to_string(),
    };
    text.nfc().map(plain).collect()
}
