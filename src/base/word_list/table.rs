//! A list's rows and columns, and which of them hold the words and the clues.

use super::{cells, lines::Lines};
use crate::base::text::tidy;

/// Headings of columns, in the languages that lists most often come in. These first are hardly
/// ever words to find.
const SURE_HEADINGS: &str = "word words vocabulary vocab wort wörter mot mots palabra palabras parola woord palavra \
    слово слова λέξη 单词 词语 词汇 単語 단어";
const WORD_HEADINGS: &str = "term terms answer answers front begriff";
const CLUE_HEADINGS: &str = "clue clues hint hints definition definitions meaning translation question description \
    back hinweis bedeutung indice définition pista definición подсказка перевод 释义 提示 意味 뜻";
const OTHER_HEADINGS: &str =
    "example notes no nr number id # tags category english french spanish german 序号 中文 英文";
const MOST_COLUMNS: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    pub headings: Vec<String>,
    pub title: Option<String>,
    /// The column that most likely holds the words.
    pub likely: usize,
    /// Each column's number in the file, where empty columns and row numbers count too.
    pub numbers: Vec<usize>,
    /// Titles and headings that might have been meant as words.
    pub(super) set_aside: Vec<String>,
}

pub(super) fn is_among(cell: &str, words: &str) -> bool {
    cell.len() < 40 && {
        let cell = cell.to_lowercase();
        words.split(' ').any(|word| word == cell.trim_end_matches(['.', ':']))
    }
}

fn is_heading(cell: &str) -> bool {
    [SURE_HEADINGS, WORD_HEADINGS, CLUE_HEADINGS, OTHER_HEADINGS].iter().any(|words| is_among(cell, words))
}

pub(super) fn is_heading_row(row: &[String]) -> bool {
    let filled: Vec<&String> = row.iter().filter(|cell| !cell.is_empty()).collect();
    match filled[..] {
        [] => false,
        // Alone, only a plain "Word" is a heading: "answer" may be a spelling word.
        [only] => is_among(only, SURE_HEADINGS) && !only.starts_with(char::is_lowercase),
        _ if filled.iter().all(|cell| is_heading(cell)) => true,
        _ => filled.iter().any(|cell| {
            !cell.starts_with(char::is_lowercase)
                && (is_among(cell, SURE_HEADINGS) || is_among(cell, "term clue definition"))
        }),
    }
}

impl Table {
    pub fn columns(&self) -> usize {
        self.numbers.len()
    }

    pub fn read(text: &str) -> Self {
        let text = tidy(text);
        let mut lines = Lines::read(&text);
        let mut rows = cells::split_rows(&mut lines);
        for row in &mut rows {
            row.truncate(MOST_COLUMNS);
            (1..)
                .zip(row)
                .filter(|(number, _)| lines.hidden_columns.contains(number))
                .for_each(|(_, cell)| cell.clear());
        }
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let has_headings = rows.first().is_some_and(|first| lines.has_ruled_heading || is_heading_row(first));
        let mut headings = if has_headings { rows.remove(0) } else { Vec::new() };
        let mut set_aside = lines.set_aside;
        if headings.iter().filter(|cell| !cell.is_empty()).count() == 1
            || !headings.iter().all(|cell| cell.is_empty() || is_heading(cell))
        {
            set_aside.extend(headings.iter().filter(|cell| !cell.is_empty()).cloned());
        }
        // Row numbers and empty columns are not worth offering.
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_useful = |&column: &usize| {
            rows.iter().filter_map(|row| row.get(column)).any(|cell| cell.contains(char::is_alphabetic))
        };
        let useful: Vec<usize> = (0..width).filter(is_useful).collect();
        for row in rows.iter_mut().chain(has_headings.then_some(&mut headings)) {
            let kept = useful.iter().take_while(|&&column| column < row.len()).count();
            *row = useful[..kept].iter().map(|&column| std::mem::take(&mut row[column])).collect();
        }
        let numbers = useful.iter().map(|column| column + 1).collect();
        let table = Self { rows, headings, title: lines.title, likely: 0, numbers, set_aside };
        Self { likely: table.likely_column(), ..table }
    }

    /// The column that is headed as words, or else the first whose entries are mostly short.
    fn likely_column(&self) -> usize {
        let headed = |words: &str| self.headings.iter().position(|cell| is_among(cell, words));
        let is_short = |cell: &&String| !cell.is_empty() && cell.matches(' ').count() < 2;
        let is_mostly_short = |&column: &usize| {
            2 * self.rows.iter().filter_map(|row| row.get(column)).filter(is_short).count() >= self.rows.len()
        };
        headed(SURE_HEADINGS).or(headed(WORD_HEADINGS)).or((0..self.columns()).find(is_mostly_short)).unwrap_or(0)
    }

    /// The column that is headed as clues, or else the one beside the words.
    pub(super) fn clue_column(&self, words: usize) -> Option<usize> {
        let headed =
            (0..self.headings.len()).find(|&column| column != words && is_among(&self.headings[column], CLUE_HEADINGS));
        headed.or(if words + 1 < self.columns() { Some(words + 1) } else { words.checked_sub(1) })
    }
}
