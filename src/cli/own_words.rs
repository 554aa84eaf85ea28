//! The flags that put a teacher's own words into a word search.

use super::{boards::deal, warn};
use crate::{
    base::{
        id::{Id, escape},
        mask::Mask,
    },
    desk::WORD_SEARCH,
    platform::desktop::{files, pictures, spreadsheet},
    read::word_list::{self, ListText, Table, WordList},
    say::Msg,
    session::{AnyBoard, Catalog},
};
use encoding_rs::{Encoding, UTF_8};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct OwnWords {
    /// Use your own word list (text, CSV or xlsx; - is standard input)
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// The list's column that holds the words, from 1
    #[arg(long, value_name = "N", requires = "words", value_parser = clap::value_parser!(u16).range(1..))]
    column: Option<u16>,
    /// The encoding of a list that is not Unicode, such as windows-1250
    #[arg(long, value_name = "LABEL", requires = "words", value_parser = encoding_labelled)]
    encoding: Option<&'static Encoding>,
    /// Show the list's clues in place of its words
    #[arg(long, requires = "words")]
    clues: bool,
    /// Drop the accents from the list's letters
    #[arg(long, requires = "words")]
    no_accents: bool,
    /// Hide a message in a word search's leftover cells
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// Cut a word search to the dark part of a picture (PNG or JPEG)
    #[arg(long, value_name = "FILE")]
    shape: Option<PathBuf>,
}

fn shape_of(path: &Path) -> Result<String, String> {
    let about_file = |problem: Msg| format!("{}: {problem}", path.display());
    let picture = pictures::decode(&files::read(path, crate::read::marking::MOST_BYTES)?).map_err(about_file)?;
    let (width, rgb) = picture.parts();
    Ok(Mask::of_picture(width, rgb).map_err(about_file)?.text())
}

fn encoding_labelled(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| "no encoding has that label; give one such as windows-1250, iso-8859-7, gbk or utf-8".into())
}

impl OwnWords {
    fn list(&self, path: &Path) -> Result<String, String> {
        let bytes = files::read(path, word_list::MOST_BYTES)?;
        let about_file = |remark: Msg| format!("{}: {remark}", path.display());
        let list = match spreadsheet::spreadsheet_text(&bytes).map_err(about_file)? {
            Some(text) => ListText::read(text.as_bytes(), Some(UTF_8)),
            None => ListText::read(&bytes, self.encoding),
        };
        let list = list.map_err(about_file)?;
        if !list.is_unicode() {
            let name = list.encoding.name();
            let words = list.doubtful_words();
            warn(format!(
                "{}: read as {name}, which gives \"{words}\"; if that is wrong, --encoding picks another",
                path.display()
            ));
        }
        let table = Table::read(&list.text);
        let column = self
            .column
            .map_or(Ok(table.likely), |number| table.column_numbered(number.into()))
            .map_err(about_file)?;
        let mut entries = table.entries(column).map_err(about_file)?;
        if self.clues && entries.iter().all(|entry| entry.clue.is_none()) {
            return Err(format!("{} has no column of clues; leave out --clues", path.display()));
        }
        if !self.clues {
            for entry in &mut entries {
                entry.clue = None;
            }
        }
        let repeats = WordList::sift(entries.clone()).repeats_note();
        for note in table.notes(column).into_iter().chain(repeats) {
            warn(about_file(note));
        }
        if table.columns() > 1 && !table.has_headings() && self.column.is_none() && !self.clues {
            let number = table.numbers[column];
            warn(format!(
                "{}: the words are taken from column {number} alone; --column picks another",
                path.display()
            ));
        }
        Ok(WordList::encode(&entries, self.clues))
    }

    /// The IDs, with the list and the message written into those that deal a word search.
    pub fn apply(&self, catalog: &Catalog, texts: &[String]) -> Result<Vec<Id>, String> {
        let mut ids: Vec<Id> = texts
            .iter()
            .map(|text| catalog.parse(text).map(|(_, id)| id))
            .collect::<Result<_, _>>()?;
        let takes_words = |id: &Id| id.puzzle == WORD_SEARCH && id.board.is_none();
        if (self.words.is_some() || self.message.is_some() || self.shape.is_some()) && !ids.iter().any(takes_words) {
            return Err(format!(
                "--words, --message and --shape need a dealt word search, such as {WORD_SEARCH} or {WORD_SEARCH}:12x12"
            ));
        }
        let options = [
            ("own", self.words.as_deref().map(|path| self.list(path)).transpose()?),
            ("message", self.message.as_deref().map(escape)),
            ("shape", self.shape.as_deref().map(shape_of).transpose()?),
            ("show", self.clues.then(|| "clues".into())),
            ("accents", self.no_accents.then(|| "no".into())),
        ];
        for id in ids.iter_mut().filter(|id| takes_words(id)) {
            for (key, value) in &options {
                if let Some(value) = value {
                    id.set(key, value);
                }
            }
        }
        Ok(ids)
    }

    pub fn open(&self, catalog: &Catalog, text: &str) -> Result<Box<dyn AnyBoard>, String> {
        Ok(deal(catalog, &self.apply(catalog, &[text.to_owned()])?[0], 1)?.remove(0))
    }
}
