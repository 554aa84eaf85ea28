//! A list's lines without what is only decoration: comments, bullets, numbers and titles.

use super::{
    cells::{clean, glossary_parts},
    table::is_among,
};

pub struct Line<'a> {
    pub text: &'a str,
    is_item: bool,
    after_blank: bool,
    is_underlined: bool,
}

#[derive(Default)]
pub struct Lines<'a> {
    pub list: Vec<Line<'a>>,
    pub title: Option<String>,
    /// Titles and headings that might have been meant as words.
    pub set_aside: Vec<String>,
    /// What a flash-card export or a spreadsheet says about itself.
    pub separator: Option<char>,
    pub hidden_columns: Vec<usize>,
    /// Whether the first line heads a Markdown table.
    pub has_ruled_heading: bool,
}

impl<'a> Lines<'a> {
    pub fn read(text: &'a str) -> Self {
        let (mut lines, mut after_blank) = (Self::default(), false);
        for record in records(text) {
            let trimmed = record.trim();
            if trimmed.chars().all(|letter| " \t,;\"|:.-=_*+~#`[]{}─—".contains(letter)) || trimmed.starts_with("```")
            {
                if let Some(last) = lines.list.last_mut().filter(|_| !after_blank) {
                    last.is_underlined = trimmed.contains("---") || trimmed.contains("===");
                }
                after_blank = true;
            } else if !lines.take_comment(trimmed) {
                let after_blank = std::mem::take(&mut after_blank);
                lines.list.push(Line {
                    text: record.trim_matches(' '),
                    is_item: false,
                    after_blank,
                    is_underlined: false,
                });
            }
        }
        lines.strip_markers();
        lines.take_titles();
        lines.has_ruled_heading =
            lines.list.first().is_some_and(|first| first.is_underlined && first.text.contains('|'));
        lines
    }

    pub fn take_heading(&mut self, text: &str) {
        let heading = clean(bare(text).trim_end_matches(':'));
        self.title.get_or_insert_with(|| heading.clone());
        self.set_aside.push(heading);
    }

    /// Whether the line is a setting or a Markdown heading, of which it takes note.
    fn take_comment(&mut self, line: &str) -> bool {
        const SEPARATORS: [(&str, char); 6] =
            [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];
        if let Some(separator) = line.strip_prefix("sep=") {
            self.separator = separator.chars().next();
            return true;
        }
        // "#" also heads a column of numbers, and "#1" numbers a word.
        let starts_data = |first: char| first.is_ascii_digit() || ",;\t".contains(first);
        let Some(comment) = line.strip_prefix('#').filter(|rest| !rest.starts_with(starts_data)) else { return false };
        match comment.split_once(':') {
            _ if comment.starts_with([' ', '#']) => self.take_heading(comment.trim_start_matches('#')),
            Some(("separator", name)) => {
                let named = SEPARATORS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
                self.separator = named.map(|known| known.1).or(name.chars().next());
            }
            Some((key, number)) if key.ends_with(" column") => self
                .hidden_columns
                .extend(number.trim().parse::<usize>().ok().filter(|_| self.hidden_columns.len() < 10)),
            Some(_) => {}
            None => return false,
        }
        true
    }

    fn strip_markers(&mut self) {
        // "101 Dalmatians" and "E. coli" are numbered only in a list where most lines are.
        let marked = self.list.iter().filter(|line| without_marker(line.text, true).len() < line.text.len()).count();
        let is_numbered = marked > 1 && 2 * marked > self.list.len();
        for line in std::mem::take(&mut self.list) {
            for piece in numbered_pieces(line.text) {
                let text = without_marker(piece, is_numbered);
                self.list.push(Line { text, is_item: text.len() < piece.len(), ..line });
            }
        }
    }

    fn starts_with_title(&self) -> bool {
        let [first, second, rest @ ..] = self.list.as_slice() else { return false };
        let has_columns = |line: &Line| bare(line.text).trim_start().contains(['\t', ',', ';', '|']);
        let is_phrase = bare(first.text).trim().contains(' ') && !has_columns(first);
        let stands_apart = second.after_blank && !rest.is_empty() && !rest.iter().all(|line| line.after_blank);
        let names_a_list = first.text.split([' ', ':']).take(12).any(|word| {
            is_among(word, "week unit list words spelling spellings vocabulary lesson chapter title grade")
        });
        let above_items = second.is_item && rest.iter().all(|line| line.is_item || line.after_blank);
        let above_table =
            !has_columns(first) && !rest.is_empty() && has_columns(second) && rest.iter().all(has_columns);
        let is_glossed = |line: &Line| glossary_parts(line.text).is_some();
        let is_entry = is_glossed(first) && is_glossed(second);
        !first.is_item && !is_entry && (above_items || above_table || is_phrase && (stands_apart || names_a_list))
    }

    /// Removes titles and section headings.
    fn take_titles(&mut self) {
        let all = std::mem::take(&mut self.list);
        let is_mostly_items = 2 * all.iter().filter(|line| line.is_item).count() > all.len();
        let heads_items: Vec<bool> =
            all.iter().skip(1).map(|next| next.is_item && is_mostly_items).chain([false]).collect();
        for (line, heads_items) in all.into_iter().zip(heads_items) {
            let is_form = line.text.contains(": ___") || line.text.contains(":___");
            let is_section = !line.is_item
                && (line.after_blank && heads_items
                    || line.is_underlined
                        && !line.text.contains(['|', '\t', ','])
                        && (line.after_blank || self.list.is_empty()));
            match is_section || bare(line.text).ends_with(':') && !line.is_item {
                _ if is_form => self.set_aside.push(line.text.into()),
                true => self.take_heading(line.text),
                false => self.list.push(line),
            }
        }
        if self.starts_with_title() {
            let first = self.list.remove(0);
            self.title = self.title.take().filter(|_| first.after_blank);
            self.take_heading(first.text);
        }
    }
}

/// A line without the empty cells that a spreadsheet pads it with.
fn bare(text: &str) -> &str {
    text.trim_end_matches([',', ';', '\t', '*'])
}

/// The lines, except that a quoted cell may run over several.
fn records(text: &str) -> Vec<&str> {
    let (mut records, mut start, mut quoted) = (Vec::new(), 0, false);
    let bytes = text.as_bytes();
    let is_balanced = bytes.iter().filter(|&&byte| byte == b'"').count() % 2 == 0;
    for (index, &byte) in bytes.iter().enumerate() {
        let opens_cell = index == start || b",;\t\"".contains(&bytes[index - 1]);
        if byte == b'"' && is_balanced && (quoted || opens_cell) {
            quoted = !quoted;
        } else if byte == b'\n' && !quoted {
            records.push(&text[start..index]);
            start = index + 1;
        }
    }
    records.push(&text[start..]);
    records
}

/// Splits "1. cat  2. dog", from a list set in columns, before each number.
fn numbered_pieces(line: &str) -> Vec<&str> {
    let starts_numbered = |text: &str| {
        let digits = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
        (1..4).contains(&digits) && [". ", ") ", ".\t", ")\t"].iter().any(|mark| text[digits..].starts_with(mark))
    };
    if !starts_numbered(line) || glossary_parts(line).is_some() {
        return vec![line];
    }
    let inner = line.match_indices([' ', '\t']).map(|(at, _)| at + 1).filter(|&at| starts_numbered(&line[at..]));
    let starts: Vec<usize> = [0].into_iter().chain(inner).chain([line.len()]).collect();
    starts.windows(2).map(|span| line[span[0]..span[1]].trim_end_matches([' ', '\t', ',', ';'])).collect()
}

/// Strips a bullet, a tick box or a number from the start of a line. `is_numbered` allows for
/// numbering that could also be the start of a word.
pub fn without_marker(line: &str, is_numbered: bool) -> &str {
    const SPACED: [&str; 15] =
        ["- [ ]", "- [x]", "* [ ]", "[ ]", "[x] ", "- ", "-\t", "* ", "*\t", "+ ", "– ", "— ", "> ", "o\t", "§\t"];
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
        let sure = after(after_digits.trim_start_matches(' '), &[".-", ".", ")", "]", ":", "、", "- ", "– "]);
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
    rest.map(|rest| rest.trim_start_matches(')').trim_start()).filter(|rest| !rest.is_empty()).unwrap_or(line)
}
