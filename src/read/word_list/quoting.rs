//! Parts text into records and cells. Lists are typed as often as they are exported, so unlike in
//! CSV, quotes are syntax only around a whole cell: `"Go" is one` keeps its own.

use crate::read::text::narrow;

/// The length of the quoted cell that `text` starts with, if one of `marks` or the line's end follows it.
fn quoted_length(text: &str, marks: &[char]) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_pair) => rest = after_pair,
            None => break,
        }
    }
    let next = rest.trim_start_matches(' ').chars().next();
    next.is_none_or(|next| next == '\n' || marks.contains(&next))
        .then_some(text.len() - rest.len())
}

/// The lines, except that a quoted cell may run over several.
pub fn records(text: &str) -> Vec<&str> {
    const MARKS: [char; 4] = [',', ';', '\t', '|'];
    let mut records = Vec::new();
    let mut start = 0;
    let mut quoted_until = 0;
    for (at, found) in text.match_indices(['"', '\n']) {
        if at < quoted_until {
            continue;
        }
        if found == "\n" {
            records.push(&text[start..at]);
            start = at + 1;
        } else if at == start || text[..at].ends_with(MARKS) {
            quoted_until = at + quoted_length(&text[at..], &MARKS).unwrap_or(0);
        }
    }
    records.push(&text[start..]);
    records
}

/// A line's cells as they are written, quotes and all. There are `most` at most, the last taking
/// what is left, unless it is quoted.
pub fn written_cells(line: &str, mark: char, most: usize) -> Vec<&str> {
    let mut rest = if mark == '|' { line.trim_matches('|') } else { line };
    // A Chinese keyboard's comma parts the cells only of a line that uses it first.
    let after_first_cell = &rest[quoted_length(rest, &[mark]).unwrap_or(0)..];
    let mark = after_first_cell
        .chars()
        .find(|&letter| narrow(letter) == mark)
        .unwrap_or(mark);
    // In `lava,hot, runny rock` the comma with a space belongs to the clue.
    let is_tight = |(word, after): (&str, &str)| word.contains(char::is_alphabetic) && !after.starts_with(' ');
    let has_tight_commas = mark == ',' && rest.split_once(',').is_some_and(is_tight);
    let mut cells = Vec::new();
    loop {
        if mark != ' ' {
            rest = rest.trim_start_matches(' ');
        }
        let quoted = quoted_length(rest, &[mark]);
        let from = quoted.unwrap_or(0);
        let is_prose = |at: usize| quoted.is_none() && has_tight_commas && rest[at..].starts_with(", ");
        let end = rest[from..]
            .match_indices(mark)
            .map(|(at, _)| from + at)
            .find(|&at| !is_prose(at));
        match end {
            Some(_) if cells.len() + 1 == most && quoted.is_none() => {
                cells.push(rest.trim_end_matches([mark, ' ']));
                return cells;
            }
            Some(end) => {
                cells.push(rest[..end].trim());
                rest = &rest[end + mark.len_utf8()..];
            }
            None => {
                cells.push(rest.trim());
                return cells;
            }
        }
    }
}

pub fn unquoted(cell: &str) -> String {
    if quoted_length(cell, &[]) != Some(cell.len()) {
        return cell.to_owned();
    }
    cell[1..cell.len() - 1].replace("\"\"", "\"").trim().to_owned()
}

/// Whether a cell's quotes can only be a quotation's, since no program would need them there.
pub fn is_quotation(cell: &str) -> bool {
    let inside = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inside.is_some_and(|inside| !inside.is_empty() && !inside.contains(['"', '\t', '\n', ',', ';']))
}
