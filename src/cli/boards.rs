//! From arguments to boards: IDs, files of them, and word lists.

use super::{Status, warn};
use crate::{
    base::{
        id::{Id, escape},
        text,
        word_list::{self, Table, WordList},
    },
    catalog::{Catalog, FOR_WORD_LISTS},
    platform::desktop::{files, fresh_seed},
    puzzle::marking::MOST_BYTES,
    search::finish,
    shell::{Position, desk},
};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct OwnWords {
    /// Use your own word list (text, CSV or xlsx; - is standard input)
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// The list's column that holds the words, from 1
    #[arg(long, value_name = "N", requires = "words", value_parser = clap::value_parser!(u16).range(1..))]
    column: Option<u16>,
    /// Show the list's clues in place of its words
    #[arg(long, requires = "words")]
    clues: bool,
    /// Drop the accents from the list's letters
    #[arg(long, requires = "words")]
    no_accents: bool,
    /// Hide a message in a word search's leftover cells
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
}

impl OwnWords {
    fn list(&self, path: &Path) -> Result<String, String> {
        let bytes = files::read(path, word_list::MOST_BYTES)?;
        let bytes = files::spreadsheet_text(&bytes).map_or(bytes, String::into_bytes);
        let about_file = |remark: String| format!("{}: {remark}", path.display());
        let table = Table::read(&word_list::text_of(&bytes).map_err(about_file)?);
        let column =
            self.column.map_or(Ok(table.likely), |number| table.column_numbered(number.into())).map_err(about_file)?;
        let entries = table.entries(column).map_err(about_file)?;
        if self.clues && entries.iter().all(|entry| entry.clue.is_none()) {
            return Err(format!("{} has no column of clues; leave out --clues", path.display()));
        }
        let guess = text::guessed_encoding(&bytes)
            .map(|name| format!("read as {name}; if letters are wrong, save it as UTF-8"));
        guess.into_iter().chain(table.notes(column)).map(about_file).for_each(warn);
        if table.columns() > 1 && table.headings.is_empty() && self.column.is_none() && !self.clues {
            let number = table.numbers[column];
            warn(about_file(format!("the words are taken from column {number} alone; --column picks another")));
        }
        Ok(WordList::encode(&entries))
    }

    /// The IDs, with the list and the message written into those that deal a word search.
    pub fn apply(&self, catalog: &Catalog, texts: &[String]) -> Result<Vec<Id>, String> {
        let mut ids: Vec<Id> =
            texts.iter().map(|text| catalog.parse(text).map(|(_, id)| id)).collect::<Result<_, _>>()?;
        let takes_words = |id: &Id| id.puzzle == FOR_WORD_LISTS && id.board.is_none();
        if (self.words.is_some() || self.message.is_some()) && !ids.iter().any(takes_words) {
            return Err(format!(
                "--words and --message need a dealt word search, such as {FOR_WORD_LISTS} or {FOR_WORD_LISTS}:12x12"
            ));
        }
        let options = [
            ("own", self.words.as_deref().map(|path| self.list(path)).transpose()?),
            ("message", self.message.as_deref().map(escape)),
            ("show", self.clues.then(|| "clues".into())),
            ("accents", self.no_accents.then(|| "no".into())),
        ];
        for id in ids.iter_mut().filter(|id| takes_words(id)) {
            options.iter().for_each(|(key, value)| value.iter().for_each(|value| id.set(key, value)));
        }
        Ok(ids)
    }

    pub fn open(&self, catalog: &Catalog, text: &str) -> Result<Box<dyn Position>, String> {
        Ok(deal(catalog, &self.apply(catalog, &[text.to_owned()])?[0], 1)?.remove(0))
    }
}

pub fn deal(catalog: &Catalog, id: &Id, count: usize) -> Result<Vec<Box<dyn Position>>, String> {
    let kind = catalog.kind(&id.puzzle)?;
    finish(async |fuel| desk::deal_different(kind, id, count, fresh_seed(), fuel).await)
}

/// Reports what dealing could not do, once for each remark.
pub fn report_remarks(boards: &[Box<dyn Position>]) -> Status {
    let mut seen = std::collections::HashSet::new();
    boards.iter().flat_map(|board| board.remarks()).filter(|remark| seen.insert(remark.clone())).for_each(warn);
    if seen.is_empty() { Status::Yes } else { Status::No }
}

/// A board's text, and where it came from, to put before any complaint about it.
pub struct Source {
    pub text: String,
    pub place: String,
}

/// The argument itself if it is an ID, or else the boards in the file that it names.
pub fn sources(catalog: &Catalog, argument: &str) -> Result<Vec<Source>, String> {
    let path = Path::new(argument);
    let looks_like_a_path = !argument.contains([':', '@', ',']) && argument.contains(['.', '/', '\\']);
    let is_id = catalog.parse(argument).is_ok() && (argument.contains(':') || !path.is_file());
    if is_id || !(argument == "-" || path.exists() || looks_like_a_path) {
        return Ok(vec![Source { text: argument.to_owned(), place: String::new() }]);
    }
    let bytes = files::read(path, MOST_BYTES)?;
    if bytes.len() > MOST_BYTES {
        return Err(format!("{argument} is over the limit of 64 MB; split it"));
    }
    let text = text::decode(&bytes).map_err(|kind| format!("{argument} is {kind}, not a file of boards"))?;
    let place = |number: usize| format!("{argument}, line {number}: ");
    let by_line: Vec<Source> =
        content_lines(&text).map(|(number, line)| Source { text: line.to_owned(), place: place(number) }).collect();
    let first = by_line
        .first()
        .ok_or_else(|| format!("{argument} is empty; it should hold game IDs, one a line, or a sliding board"))?;
    let adopt = |text: &str| catalog.kinds.iter().find_map(|kind| kind.adopt(text));
    let opens = |text: &str| catalog.open(text, 0).finish().is_ok();
    let Some(whole) = adopt(&text) else { return Ok(by_line) };
    // Rows of numbers are one grid, unless the first row is a whole board.
    if opens(&first.text) && (!opens(&whole) || adopt(&first.text).is_none_or(|own| own == whole)) {
        return Ok(by_line);
    }
    // Blocks that are all alike are so many boards. Otherwise what follows the first is notes.
    let blocks = blocks(&text);
    let is_board =
        |(_, lines): &(usize, Vec<&str>)| lines.len() == blocks[0].1.len() && adopt(&lines.join("\n")).is_some();
    if blocks.len() > 1 && blocks.iter().all(is_board) && opens(&blocks[0].1.join("\n")) {
        let source = |(number, lines): (usize, Vec<&str>)| Source { text: lines.join("\n"), place: place(number) };
        return Ok(blocks.into_iter().map(source).collect());
    }
    Ok(vec![Source { text: whole, place: format!("{argument}: ") }])
}

/// The runs of lines between blank lines, each with its first line's number.
fn blocks(text: &str) -> Vec<(usize, Vec<&str>)> {
    let mut blocks: Vec<(usize, Vec<&str>)> = Vec::new();
    for (number, line) in content_lines(text) {
        match blocks.last_mut() {
            Some((first, lines)) if *first + lines.len() == number => lines.push(line),
            _ => blocks.push((number, vec![line])),
        }
    }
    blocks
}

fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// The one board that students were set.
pub fn task(catalog: &Catalog, argument: &str) -> Result<Box<dyn Position>, String> {
    let sources = sources(catalog, argument)?;
    let [Source { text, place }] = sources.as_slice() else {
        return Err(format!("{argument} holds {} boards; name just one", sources.len()));
    };
    let open = |seed: u64| catalog.open(text, seed).finish().map_err(|problem| format!("{place}{problem}"));
    let board = open(0)?;
    board.readings()?;
    if (1..8).any(|seed| open(seed).is_ok_and(|other| other.id() != board.id())) {
        return Err(format!("{text} is a different board each time; give the class's own board, or a seed"));
    }
    Ok(board)
}
