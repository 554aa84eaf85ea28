//! Takes markup off a word. A clue loses none, unless its file says that it is HTML.

use crate::read::text::narrowed;

/// The word in a cell, without HTML, Markdown emphasis and surrounding quotes.
pub fn clean(cell: &str) -> String {
    if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return cell.to_owned();
    }
    let text = without_spans(&without_html(&narrowed(cell)), "](", ')').replace("**", "");
    let text = text.trim_matches(['*', '_', '`', '[', ']', ' ']);
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»')]
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    unquoted.unwrap_or(text).trim().to_owned()
}

/// One side of a flash card, as the card shows it.
pub fn without_html(cell: &str) -> String {
    // The back of a card repeats its front above a rule.
    let mut text = cell
        .split_once("<hr id=answer>")
        .map_or(cell, |(_, back)| back)
        .to_owned();
    for line_break in ["<br>", "<br/>", "<br />", "<div>"] {
        text = text.replace(line_break, " ");
    }
    text = without_spans(&text, "<", '>');
    text = without_spans(&text, "[sound:", ']');
    html_escape::decode_html_entities(&text)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn without_spans(text: &str, open: &str, close: char) -> String {
    let mut parts = text.split(open);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |kept, part| match part.split_once(close) {
        // "3 < 4 > 2" has no tag.
        Some((_, after)) if !part.starts_with(' ') => kept + after,
        _ => kept + open + part,
    })
}
