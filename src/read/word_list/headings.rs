//! Tells the headings of columns, and the names of lists, from words to find.

/// Headings of columns, in the languages that lists most often come in. These first are hardly
/// ever words to find.
pub const SURE_HEADINGS: &str = "word words vocabulary vocab wort wörter mot mots palabra palabras parola woord \
    palavra слово слова λέξη 单词 词语 词汇 生词 単語 단어";
pub const WORD_HEADINGS: &str = "term terms answer answers front begriff spelling spellings keyword keywords";
pub const CLUE_HEADINGS: &str = "clue clues hint hints definition definitions meaning meanings translation question \
    description back hinweis bedeutung indice définition pista definición подсказка перевод 释义 提示 意味 뜻";
pub const EXAMPLE_HEADINGS: &str =
    "sentence sentences example examples satz beispiel phrase exemple frase ejemplo 例句";
const OTHER_HEADINGS: &str = "notes no nr number id # tags category english french spanish german français anglais \
    español inglés deutsch englisch 序号 中文 英文";
/// Headings that a list of opposites or of school words could as well begin with.
const EVERYDAY_HEADINGS: &str = "front back question answer number example no";
const LIST_NAMES: &str = "week unit list words spelling spellings vocabulary lesson chapter title grade";

pub fn is_among(cell: &str, words: &str) -> bool {
    cell.len() < 40 && {
        let cell = cell.to_lowercase();
        words.split(' ').any(|word| word == cell.trim_end_matches(['.', ':']))
    }
}

/// Whether a cell is one of the headings, perhaps qualified, as in "Spelling word".
pub fn is_headed(cell: &str, headings: &str) -> bool {
    let qualified = cell
        .split_once(' ')
        .filter(|(first, _)| first.chars().all(char::is_alphabetic));
    is_among(qualified.map_or(cell, |(_, last)| last), headings)
}

pub fn names_a_list(text: &str) -> bool {
    text.split([' ', ':']).take(12).any(|word| is_among(word, LIST_NAMES))
}

/// Whether what stands before a colon names a group of words, as "Colours" and "Week 4" do.
pub fn is_group_label(label: &str) -> bool {
    let is_plural = label.ends_with('s') && !["ss", "us", "is"].iter().any(|ending| label.ends_with(ending));
    is_plural && is_capitalised(label) || names_a_list(label) || is_among(label, SURE_HEADINGS)
}

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

fn word_count(cell: &str) -> usize {
    cell.split_whitespace().count()
}

/// Whether a row's cells are named as headings are.
pub fn has_heading_names(row: &[String]) -> bool {
    let is_heading = |cell: &&String| {
        let kinds = [
            SURE_HEADINGS,
            WORD_HEADINGS,
            CLUE_HEADINGS,
            EXAMPLE_HEADINGS,
            OTHER_HEADINGS,
        ];
        kinds.iter().any(|headings| is_headed(cell, headings))
    };
    let filled: Vec<&String> = row.iter().filter(|cell| !cell.is_empty()).collect();
    let has = |headings: &str| {
        filled
            .iter()
            .any(|cell| !cell.starts_with(char::is_lowercase) && is_among(cell, headings))
    };
    match filled[..] {
        [] => false,
        // Alone, only a plain "Word" is a heading: "answer" may be a spelling word.
        [_] => has(SURE_HEADINGS),
        _ => {
            let is_terse = filled.iter().all(|cell| word_count(cell) < 5);
            filled.iter().all(is_heading) || has(SURE_HEADINGS) || is_terse && has("term clue definition")
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum FirstRow {
    Headings,
    Words,
    /// Words that could have been meant as headings.
    Doubtful,
}

/// Judges a table's first row by its names, and by how it differs from the rows below.
pub fn judge_first_row(first: &[String], body: &[Vec<String>]) -> FirstRow {
    if !has_heading_names(first) {
        return if stands_out(first, body) {
            FirstRow::Headings
        } else {
            FirstRow::Words
        };
    }
    let is_everyday = first
        .iter()
        .all(|cell| cell.is_empty() || is_among(cell, EVERYDAY_HEADINGS));
    if is_everyday && blends_in(first, body) {
        FirstRow::Doubtful
    } else {
        FirstRow::Headings
    }
}

/// `front,back` above `left,right`: single English words, nearly all written alike.
fn blends_in(first: &[String], body: &[Vec<String>]) -> bool {
    let is_alike = |(cell, above): (&String, &String)| {
        cell.is_ascii() && word_count(cell) < 2 && is_capitalised(cell) == is_capitalised(above)
    };
    let unlike = body.iter().filter(|row| !row.iter().zip(first).all(is_alike)).count();
    4 * unlike <= body.len()
}

/// `Animal,Sound` above `cow,moo`: short and capitalised, as no cell below is.
fn stands_out(first: &[String], body: &[Vec<String>]) -> bool {
    let is_label = |cell: &String| is_capitalised(cell) && word_count(cell) < 3 && !cell.ends_with(['.', '!', '?']);
    let is_plain_row =
        |row: &Vec<String>| row.iter().any(|cell| cell.starts_with(char::is_lowercase)) && !row.iter().any(is_label);
    let labels = first.iter().filter(|cell| is_label(cell)).count();
    let filled = first.iter().filter(|cell| !cell.is_empty()).count();
    labels > 1 && labels == filled && body.len() > 1 && body.iter().all(is_plain_row)
}
