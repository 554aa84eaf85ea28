//! Bullets and numbers at the start of a list's items.

use super::cells::glossary_parts;
use crate::read::text::narrowed;

/// Splits "1. cat  2. dog", from a list set in columns, before each number.
pub fn numbered_pieces(line: &str) -> Vec<&str> {
    let starts_numbered = |text: &str| {
        let digits = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
        let marks = [". ", ") ", ".\t", ")\t", "． ", "） "];
        (1..4).contains(&digits) && marks.iter().any(|mark| text[digits..].starts_with(mark))
    };
    if !starts_numbered(line) || glossary_parts(line).is_some() {
        return vec![line];
    }
    let inner = line
        .match_indices([' ', '\t'])
        .map(|(at, _)| at + 1)
        .filter(|&at| starts_numbered(&line[at..]));
    let starts: Vec<usize> = [0].into_iter().chain(inner).chain([line.len()]).collect();
    let pieces: Vec<&str> = starts
        .windows(2)
        .map(|span| line[span[0]..span[1]].trim_end_matches([' ', '\t', ',', ';']))
        .collect();
    // A number may also end a sentence in a clue.
    let is_in_clue = |pair: &[&str]| {
        let item = without_marker(pair[0], false);
        let has_clue = |item: &str| item.contains(['\t', ',', ';']);
        has_clue(item) && !has_clue(without_marker(pair[1], false))
            || item.matches('(').count() > item.matches(')').count()
    };
    if pieces.len() == 1 || pieces.windows(2).any(is_in_clue) {
        vec![line]
    } else {
        pieces
    }
}

/// Strips a bullet, a tick box or a number from the start of a line. `is_numbered` allows for
/// numbering that could also be the start of a word.
pub fn without_marker(line: &str, is_numbered: bool) -> &str {
    if line.is_ascii() {
        return without_narrow_marker(line, is_numbered);
    }
    let plain = narrowed(line);
    let marker = &plain[..plain.len() - without_narrow_marker(&plain, is_numbered).len()];
    let start = line
        .char_indices()
        .nth(marker.chars().count())
        .map_or(line.len(), |(at, _)| at);
    &line[start..]
}

fn without_narrow_marker(line: &str, is_numbered: bool) -> &str {
    const SPACED: [&str; 15] = [
        "- [ ]", "- [x]", "* [ ]", "[ ]", "[x] ", "- ", "-\t", "* ", "*\t", "+ ", "– ", "— ", "> ", "o\t", "§\t",
    ];
    // Word's bullets are private-use characters.
    let is_bullet = |letter: char| {
        "•◦▪▫■□●○‣⁃·∙・➢➤►→✓✔☐☑★◆❖".contains(letter) || matches!(letter, '\u{e000}'..='\u{f8ff}' | '①'..='⒛')
    };
    fn after<'a>(text: &'a str, marks: &[&str]) -> Option<&'a str> {
        marks.iter().find_map(|mark| text.strip_prefix(mark))
    }
    let start = line.trim_start();
    let label = start.trim_start_matches(['(', '[', '#']);
    let after_digits = label.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if let Some(rest) = start.strip_prefix(is_bullet).or_else(|| after(start, &SPACED)) {
        Some(rest)
    } else if after_digits.len() < label.len() {
        let sure = after(
            after_digits.trim_start_matches(' '),
            &[".-", ".", ")", "]", ":", "、", "- ", "– "],
        );
        let sure = sure.filter(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()));
        sure.or(after(after_digits, &[" ", "-"]).filter(|_| is_numbered))
    } else {
        // "a) word" and "iv. word"
        let after_roman = label.trim_start_matches(['i', 'v', 'x', 'I', 'V', 'X']);
        let after_label = Some(after_roman).filter(|rest| rest.len() < label.len());
        let after_label = after_label.or(label.strip_prefix(|first: char| first.is_ascii_alphabetic()));
        let sure = after_label.and_then(|rest| after(rest, &[") ", ")\t"]));
        sure.or(after_label
            .and_then(|rest| after(rest, &[". ", ".\t"]))
            .or(start.strip_prefix('-'))
            .filter(|_| is_numbered))
    };
    rest.map(|rest| rest.trim_start_matches(')').trim_start())
        .filter(|rest| !rest.is_empty())
        .unwrap_or(line)
}
