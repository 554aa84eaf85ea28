//! Splits a list's lines into cells: columns of a table, a word and its clue, or word after word.

use super::{
    lines::{Lines, without_marker},
    table::is_heading_row,
};

/// "word: meaning" or "word – meaning".
pub fn glossary_parts(line: &str) -> Option<(&str, &str)> {
    let splits = [" – ", " — ", " - ", " -- ", "—", ":", "="].into_iter().filter_map(|mark| line.split_once(mark));
    splits
        .filter(|(_, clue)| !clue.starts_with("//"))
        .min_by_key(|(word, _)| word.len())
        .filter(|(word, _)| !word.contains([',', ';', '\t', '"', '|']))
}

pub fn split_rows(lines: &mut Lines) -> Vec<Vec<String>> {
    let mut texts: Vec<String> = lines.list.iter().map(|line| line.text.to_owned()).collect();
    // Columns lined up with spaces are as good as tabs.
    let is_aligned = |text: &&String| {
        text.contains("   ") && !text.contains(['\t', '|', ',', ';']) && glossary_parts(text).is_none()
    };
    if 2 * texts.iter().filter(is_aligned).count() > texts.len() {
        let tabbed = |text: &String| text.split("  ").filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\t");
        texts = texts.iter().map(tabbed).collect();
    }
    if let Some(mark) = lines.separator.or_else(|| column_mark(&texts)) {
        return table_rows(&texts, mark);
    }
    let is_glossary = 2 * texts.iter().filter(|text| glossary_parts(text).is_some()).count() > texts.len();
    let mut rows = Vec::new();
    for text in &texts {
        let listed = match glossary_parts(text) {
            // "Colours: red, green, blue" is a label and a list, not a word and its clue.
            Some((label, rest))
                if (is_list(rest) || texts.len() == 1 && rest.contains([',', '、']))
                    && text[label.len()..].starts_with(':') =>
            {
                lines.take_heading(label);
                rest
            }
            Some((word, clue)) => {
                rows.push(vec![clean(word), clean(clue)]);
                continue;
            }
            None if is_glossary && is_clued(&cells(text, ',')) => {
                rows.push(cells(text, ','));
                continue;
            }
            None => text,
        };
        rows.extend(items(listed, texts.len() == 1).into_iter().map(word_and_note));
    }
    rows
}

fn is_list(text: &str) -> bool {
    let mut items = text.split([',', '、']);
    items.clone().count() > 2 && items.all(|item| item.trim().matches(' ').count() < 2)
}

/// What parts the columns, if the lines are a table.
fn column_mark(lines: &[String]) -> Option<char> {
    let headed = |&mark: &char| {
        let first = cells(&lines[0], mark);
        first.len() > 1 && is_heading_row(&first)
    };
    if let Some(mark) = ['\t', '|', ';', ','].into_iter().filter(|_| !lines.is_empty()).find(headed) {
        return Some(mark);
    }
    let with = |mark: char| lines.iter().filter(|line| line.contains(mark) && cells(line, mark).len() > 1).count();
    let in_most = |&mark: &char| lines.len() > 1 && 2 * with(mark) > lines.len();
    ['\t', '|'].into_iter().find(in_most).or_else(|| {
        let mark = [',', ';'].into_iter().filter(in_most).max_by_key(|&mark| with(mark))?;
        let has_note = |line: &&String| {
            glossary_parts(line).is_some() || line.ends_with(')') && !line[..line.find('(').unwrap_or(0)].contains(mark)
        };
        let rows: Vec<Vec<String>> = lines.iter().map(|line| cells(line, mark)).collect();
        (2 * lines.iter().filter(has_note).count() <= lines.len() && looks_like_table(&rows)).then_some(mark)
    })
}

/// Commas part columns as well as words. A table has numbers, long clues, mostly a word and then
/// a phrase, or exactly two cells in every row.
fn looks_like_table(rows: &[Vec<String>]) -> bool {
    let is_data = |cell: &String| cell.matches(' ').count() > 1 || cell.parse::<u32>().is_ok();
    2 * rows.iter().filter(|row| row.iter().any(is_data) || is_clued(row)).count() > rows.len()
        || rows.iter().all(|row| row.len() == 2)
            && 2 * rows.iter().filter(|row| !row[1].is_empty()).count() > rows.len()
}

/// One word, and then a phrase.
fn is_clued(row: &[String]) -> bool {
    matches!(row, [word, clue] if !word.contains(' ') && clue.contains(' '))
}

fn table_rows(lines: &[String], mark: char) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> = lines.iter().map(|line| cells(line, mark)).collect();
    // Among pairs, a longer row is a clue whose commas nobody quoted.
    if mark == ',' && rows.iter().map(Vec::len).filter(|&width| width > 1).min() == Some(2) {
        for row in rows.iter_mut().filter(|row| row.len() > 2) {
            let clue = row.drain(1..).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ");
            row.push(clue);
        }
    }
    rows
}

/// The words of a line that is not a table's row.
fn items(line: &str, is_only_line: bool) -> Vec<&str> {
    let (mut is_in_note, has_notes) = (false, line.matches('(').count() == line.matches(')').count());
    let mut items: Vec<&str> = line
        .split(|letter| {
            is_in_note = has_notes && (letter == '(' || is_in_note && letter != ')');
            !is_in_note && matches!(letter, ',' | ';' | '、' | '。' | '\t' | '|' | '،' | '•')
        })
        .collect();
    if let [others @ .., last] = &items[..]
        && line.contains(',')
        && !others.is_empty()
    {
        // "red, green and blue", unless other items have an "and" of their own.
        let closing = ["and ", "or ", "& "].iter().find_map(|word| last.trim().strip_prefix(word));
        let pair = last.split_once(" and ").filter(|_| !others.iter().any(|item| item.contains(" and ")));
        let ending = closing.map(|word| vec![word]).or(pair.map(|(one, other)| vec![one, other])).unwrap_or(vec![last]);
        items.pop();
        items.extend(ending);
    }
    // Spaces part the words of a lone line, and Chinese words anywhere.
    let is_chinese = line.chars().all(|letter| letter == ' ' || ('\u{3040}'..='\u{9fff}').contains(&letter));
    let is_lone_run = is_only_line && items.len() == 1 && line.matches(' ').count() > 1 && !line.contains('(');
    if is_chinese || is_lone_run { line.split(' ').collect() } else { items }
}

/// "bank (of a river)" is a word and its clue.
fn word_and_note(item: &str) -> Vec<String> {
    let item = without_marker(item, false).trim();
    let noted = item
        .strip_suffix(')')
        .and_then(|item| item.split_once('('))
        .filter(|(word, _)| !word.trim().is_empty() && !word.ends_with(']'));
    let (word, note) = noted.unwrap_or((item, ""));
    let word = clean(word);
    // A full stop ends the sentence, but in "U.S.A." it belongs.
    let plain = Some(word.trim_end_matches(['.', '!', '?'])).filter(|plain| !plain.contains('.'));
    vec![plain.unwrap_or(&word).to_owned(), clean(note)]
}

/// Splits at `mark`, honouring CSV quotes.
fn cells(line: &str, mark: char) -> Vec<String> {
    let (mut cells, mut cell, mut quoted) = (Vec::new(), String::new(), false);
    let mut letters = if mark == '|' { line.trim_matches('|') } else { line }.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' if quoted && letters.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' if quoted || cell.bytes().rev().all(|byte| byte == b' ') => quoted = !quoted,
            _ if letter == mark && !quoted => cells.push(clean(&std::mem::take(&mut cell))),
            _ => cell.push(letter),
        }
    }
    cells.push(clean(&cell));
    cells
}

/// Takes off HTML, flash-card media tags, Markdown emphasis and surrounding quotes.
pub fn clean(cell: &str) -> String {
    if cell.chars().all(char::is_alphanumeric) {
        return cell.to_owned();
    }
    let mut text =
        ["<br>", "<br/>", "<br />", "<div>"].iter().fold(cell.to_owned(), |text, tag| text.replace(tag, " "));
    for (open, close) in [("<", '>'), ("[sound:", ']'), ("](", ')')] {
        let mut parts = text.split(open);
        let start = parts.next().unwrap_or_default().to_owned();
        text = parts.fold(start, |kept, part| match part.split_once(close) {
            // "3 < 4 > 2" has no tag.
            Some((_, after)) if !part.starts_with(' ') => kept + after,
            _ => kept + open + part,
        });
    }
    for (entity, letter) in [
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&#x27;", "'"),
        ("&amp;", "&"),
    ] {
        text = text.replace(entity, letter);
    }
    let text = text.replace("**", "").split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.trim_matches(['*', '_', '`', '[', ']', ' ']);
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»')]
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    unquoted.unwrap_or(text).trim().to_owned()
}
