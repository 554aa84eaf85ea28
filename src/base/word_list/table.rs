//! Finds the rows and columns in a list's text, and drops what is only decoration.

use crate::base::text::tidy;

/// Headings that name a column, in the languages that lists most often come in.
const HEADINGS: &str = "word words term terms vocabulary vocab answer answers front back clue clues hint hints \
    definition definitions meaning translation question description example notes no nr number id # english \
    french spanish german wort wörter begriff hinweis bedeutung mot mots indice définition palabra palabras pista \
    definición parola woord palavra слово слова подсказка перевод λέξη 单词 词语 词汇 释义 提示 序号 単語 意味 단어 뜻";
const WORD_HEADINGS: &str = "word words term terms vocabulary vocab answer answers front wort wörter begriff mot mots \
    palabra palabras parola woord palavra слово слова λέξη 单词 词语 词汇 単語 단어";

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    pub headings: Vec<String>,
    pub title: Option<String>,
    /// The column that most likely holds the words.
    pub likely: usize,
}

fn is_among(cell: &str, words: &str) -> bool {
    let cell = cell.to_lowercase();
    words.split(' ').any(|word| word == cell.trim_end_matches(['.', ':']))
}

impl Table {
    pub fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn read(text: &str) -> Self {
        let text = tidy(text);
        let mut hints = Hints::default();
        let mut lines: Vec<Line> = records(&text).into_iter().filter_map(|line| hints.take(line)).collect();
        let title = take_title(&mut lines, hints.title);
        let plain: Vec<&str> = lines.iter().map(|line| line.text).collect();
        let mut rows = split_rows(&plain, hints.separator, &text);
        for row in &mut rows {
            let mut columns = 1..;
            row.retain(|_| columns.next().is_some_and(|column| !hints.hidden_columns.contains(&column)));
        }
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        Self::from_rows(rows, title)
    }

    fn from_rows(mut rows: Vec<Vec<String>>, title: Option<String>) -> Self {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(100);
        // Row numbers and empty columns are not worth offering.
        let is_useful = |column: usize| {
            let mut cells = rows.iter().skip(usize::from(rows.len() > 1)).filter_map(|row| row.get(column));
            width == 1 || cells.any(|cell| cell.contains(char::is_alphabetic))
        };
        let useful: Vec<usize> = (0..width).filter(|&column| is_useful(column)).collect();
        for row in &mut rows {
            *row = useful.iter().map(|&column| row.get_mut(column).map(std::mem::take).unwrap_or_default()).collect();
        }
        let is_heading_row = rows.len() > 1
            && match rows[0].as_slice() {
                // Alone, only a plain "Word" is a heading: "answer" may be a spelling word.
                [only] => {
                    is_among(only, "word words vocabulary 单词 词语")
                        && only.starts_with(|first: char| !first.is_lowercase())
                }
                cells => {
                    cells.iter().all(|cell| is_among(cell, HEADINGS))
                        || cells.iter().any(|cell| is_among(cell, "word words wort mot palabra слово 单词 词语"))
                }
            };
        let headings = if is_heading_row { rows.remove(0) } else { Vec::new() };
        let spaces = |column: usize| rows.iter().map(|row| row[column].matches(' ').count()).sum::<usize>();
        let of_short_entries = (0..useful.len()).find(|&column| spaces(column) < 2 * rows.len());
        let likely = headings.iter().position(|cell| is_among(cell, WORD_HEADINGS)).or(of_short_entries).unwrap_or(0);
        Self { rows, headings, title, likely }
    }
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

struct Line<'a> {
    text: &'a str,
    is_item: bool,
    after_blank: bool,
}

/// What comment lines say about the file: flash-card settings, or a Markdown title.
#[derive(Default)]
struct Hints {
    separator: Option<char>,
    hidden_columns: Vec<usize>,
    title: Option<String>,
    after_blank: bool,
}

impl Hints {
    fn take<'a>(&mut self, line: &'a str) -> Option<Line<'a>> {
        let trimmed = line.trim();
        let after_blank = std::mem::replace(&mut self.after_blank, !trimmed.contains(char::is_alphanumeric));
        if let Some(separator) = trimmed.strip_prefix("sep=") {
            self.separator = separator.chars().next();
        } else if let Some(comment) = trimmed.strip_prefix('#').filter(|rest| {
            !rest.starts_with([',', ';', '\t']) && !rest.starts_with(|first: char| first.is_ascii_digit())
        }) {
            match comment.split_once(':') {
                Some(("separator", name)) => {
                    let names = [
                        ("tab", '\t'),
                        ("comma", ','),
                        ("semicolon", ';'),
                        ("pipe", '|'),
                        ("colon", ':'),
                        ("space", ' '),
                    ];
                    self.separator = names
                        .iter()
                        .find(|(known, _)| known.eq_ignore_ascii_case(name))
                        .map(|known| known.1)
                        .or(name.chars().next());
                }
                Some((key, number)) if key.ends_with(" column") => {
                    self.hidden_columns.extend(number.trim().parse::<usize>())
                }
                _ if comment.starts_with([' ', '#']) => {
                    _ = self.title.get_or_insert_with(|| clean(comment.trim_start_matches('#')))
                }
                _ => {}
            }
        } else if !self.after_blank && !trimmed.starts_with("```") {
            let text = without_marker(line.trim_matches(' '));
            return Some(Line { text, is_item: text.len() < line.trim_matches(' ').len(), after_blank });
        }
        None
    }
}

/// Strips a bullet, a tick box or a number from the start of a line.
fn without_marker(line: &str) -> &str {
    let bullet = |letter: char| "•◦▪▫■□●○‣⁃·∙➢➤►✓✔☐☑★".contains(letter) || ('\u{e000}'..='\u{f8ff}').contains(&letter);
    let spaced = ["- [ ]", "- [x]", "- ", "-\t", "* ", "*\t", "+ ", "– ", "— ", "> ", "o\t", "§\t"];
    let indented = line.trim_start();
    if let Some(rest) =
        indented.strip_prefix(bullet).or_else(|| spaced.iter().find_map(|mark| indented.strip_prefix(mark)))
    {
        return rest.trim_start();
    }
    if let Some(rest) = indented.strip_prefix(|first: char| ('①'..='⒛').contains(&first)) {
        return rest.trim_start();
    }
    let label = indented.trim_start_matches(['(', '[', '#']);
    let after_digits = label.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if after_digits.len() < label.len() {
        let marked = after_digits.trim_start_matches(' ').strip_prefix(['.', ')', ']', ':', '、']);
        marked.or_else(|| [" - ", " – ", "- ", "\t", " "].iter().find_map(|mark| after_digits.strip_prefix(mark)))
    } else {
        // "a) word" and "iv. word"
        let after_label = label.trim_start_matches(['i', 'v', 'x']);
        let after_label = if after_label.len() < label.len() {
            Some(after_label)
        } else {
            label.strip_prefix(|first: char| first.is_ascii_alphabetic())
        };
        after_label.and_then(|rest| [") ", ")\t", ". ", ".\t"].iter().find_map(|mark| rest.strip_prefix(mark)))
    };
    rest.map(|rest| rest.trim_start_matches(')').trim_start()).filter(|rest| !rest.is_empty()).unwrap_or(line)
}

/// Removes titles and section headings, and returns the first.
fn take_title(lines: &mut Vec<Line>, mut title: Option<String>) -> Option<String> {
    let bare = |text: &str| text.trim_end_matches([',', ';', '\t', '*']).to_owned();
    if let [first, second, rest @ ..] = lines.as_slice() {
        let has_columns = |line: &Line| bare(line.text).contains(['\t', ',', ';', '|']);
        let all_others = |test: &dyn Fn(&Line) -> bool| test(second) && rest.iter().all(test);
        let is_phrase = first.text.contains(' ') && !has_columns(first);
        let stands_apart = second.after_blank && !rest.is_empty() && !rest.iter().all(|line| line.after_blank);
        let names_a_list = first
            .text
            .split([' ', ':'])
            .any(|word| is_among(word, "week unit list words spelling spellings vocabulary lesson chapter"));
        let above_items = second.is_item && rest.iter().all(|line| line.is_item || line.after_blank);
        let above_table = !has_columns(first) && !rest.is_empty() && all_others(&has_columns);
        if !first.is_item && (above_items || above_table || is_phrase && (stands_apart || names_a_list)) {
            title.get_or_insert_with(|| clean(bare(first.text).trim_end_matches(':')));
            lines.remove(0);
        }
    }
    lines.retain(|line| {
        let heading = bare(line.text).strip_suffix(':').map(clean);
        heading.map(|heading| title.get_or_insert(heading)).is_none()
    });
    title
}

/// "word: meaning" or "word – meaning".
fn glossary_parts(line: &str) -> Option<(&str, &str)> {
    let splits = [" – ", " — ", " - ", " -- ", "—", ":", "="].into_iter().filter_map(|mark| line.split_once(mark));
    splits.min_by_key(|(word, _)| word.len()).filter(|(word, _)| !word.contains([',', ';', '\t', '"', '|']))
}

fn split_rows(lines: &[&str], separator: Option<char>, whole: &str) -> Vec<Vec<String>> {
    let with = |mark: char| lines.iter().filter(|line| cells(line, mark).len() > 1).count();
    let glossed = lines.iter().filter(|line| glossary_parts(line).is_some()).count();
    let mark = separator.or_else(|| {
        let in_most = |mark: &char| 2 * with(*mark) > lines.len();
        let mark = ['\t', '|']
            .into_iter()
            .find(in_most)
            .or([',', ';'].into_iter().filter(in_most).max_by_key(|&mark| with(mark)))?;
        let rows: Vec<Vec<String>> = lines.iter().map(|line| cells(line, mark)).collect();
        let is_table =
            lines.len() > 1 && ("\t|".contains(mark) || 2 * glossed <= lines.len() && looks_like_table(&rows));
        is_table.then_some(mark)
    });
    if let Some(mark) = mark {
        return lines.iter().map(|line| cells(line, mark)).collect();
    }
    let mut rows = Vec::new();
    for line in lines {
        let mut line = *line;
        if let Some((word, clue)) = glossary_parts(line) {
            // "Colours: red, green, blue" is a label and a list, not a word and its clue.
            let items = clue.split([',', '、']);
            if items.clone().count() < 3 || items.clone().any(|item| item.trim().matches(' ').count() > 1) {
                rows.push(vec![clean(word), clean(clue)]);
                continue;
            }
            line = clue;
        }
        let mut items: Vec<&str> = line.split([',', ';', '、', '。', '\t', '|', '،']).collect();
        if let (true, Some(last)) = (items.len() > 1, items.pop_if(|_| line.contains(','))) {
            let last = ["and ", "or ", "& "].iter().find_map(|word| last.trim().strip_prefix(word)).unwrap_or(last);
            items.extend(last.split(" and "));
        }
        // Spaces part the words of a lone line, and Chinese words anywhere.
        let by_spaces = whole.trim().lines().count() == 1 && line.matches(' ').count() > 2 && items.len() == 1
            || line.chars().all(|letter| letter == ' ' || ('\u{3040}'..='\u{9fff}').contains(&letter));
        if by_spaces {
            items = line.split(' ').collect();
        }
        for item in items.into_iter().map(without_marker) {
            let (word, note) = item.split_once('(').filter(|(word, _)| !word.trim().is_empty()).unwrap_or((item, ""));
            let word = clean(word).trim_end_matches(['.', '!', '?']).to_owned();
            rows.push(vec![word, clean(note.trim().trim_end_matches(')'))]);
        }
    }
    rows
}

/// Commas part columns as well as words. A table has a heading, numbers, long clues, or exactly
/// two cells in every row.
fn looks_like_table(rows: &[Vec<String>]) -> bool {
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
    let is_data = |cell: &String| cell.matches(' ').count() > 1 || cell.parse::<f64>().is_ok();
    rows[0].iter().any(|cell| is_among(cell, "word words term clue wort mot palabra слово 单词 词语"))
        || 2 * rows.iter().filter(|row| row.iter().any(is_data)).count() > rows.len()
        || rows.iter().all(|row| filled(row) == 2 && row.len() == 2)
}

/// Splits at `mark`, honouring CSV quotes.
fn cells(line: &str, mark: char) -> Vec<String> {
    let (mut cells, mut cell, mut quoted) = (Vec::new(), String::new(), false);
    let mut letters = if mark == '|' { line.trim_matches('|') } else { line }.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '"' if quoted && letters.next_if_eq(&'"').is_some() => cell.push('"'),
            '"' if quoted || cell.trim().is_empty() => quoted = !quoted,
            _ if letter == mark && !quoted => cells.push(clean(&std::mem::take(&mut cell))),
            _ => cell.push(letter),
        }
    }
    cells.push(clean(&cell));
    cells
}

/// Takes off HTML, flash-card media tags, Markdown emphasis and surrounding quotes.
fn clean(cell: &str) -> String {
    let mut text = cell.replace("<br>", " ");
    for (open, close) in [("<", '>'), ("[sound:", ']'), ("](", ')')] {
        let mut parts = text.split(open);
        let start = parts.next().unwrap_or_default().to_owned();
        text = parts.fold(start, |kept, part| match part.split_once(close) {
            Some((_, after)) => kept + after,
            None => kept + open + part,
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
