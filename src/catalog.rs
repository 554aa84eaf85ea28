//! The only list of puzzles.

use crate::{
    base::{
        id::Id,
        phrase::{excerpt, listed},
    },
    puzzle::lesson::About,
    puzzles::{hanoi::Hanoi, link::Link, queens::Queens, slide::Slide, words::Words},
    search::Job,
    shell::{Kind, Position, Row, profile::Classify},
};

/// The puzzle that takes a teacher's word list.
pub const FOR_WORD_LISTS: &str = "words";

pub struct Catalog {
    pub kinds: Vec<Box<dyn Kind>>,
}

impl Catalog {
    pub fn new() -> Self {
        Self {
            kinds: vec![
                Row::<Slide>::boxed(),
                Row::<Words>::boxed(),
                Row::<Link>::boxed(),
                Row::<Hanoi>::boxed(),
                Row::<Queens>::boxed(),
            ],
        }
    }

    pub fn kind(&self, name: &str) -> Result<&dyn Kind, String> {
        self.kinds.iter().map(Box::as_ref).find(|kind| kind.info().name == name).ok_or_else(|| {
            let names = listed(self.kinds.iter().map(|kind| kind.info().name), "or");
            format!("\"{}\" is not a puzzle; an ID starts with {names}, as in hanoi:4", excerpt(name))
        })
    }

    /// Reads one of our IDs, or a board written in another program's way.
    pub fn parse(&self, text: &str) -> Result<(&dyn Kind, Id), String> {
        let adopted = self.kinds.iter().find_map(|kind| kind.adopt(text));
        let id: Id = adopted.as_deref().unwrap_or(text).parse()?;
        Ok((self.kind(&id.puzzle)?, id))
    }

    pub fn open(&self, text: &str, fresh_seed: u64) -> Job<Result<Box<dyn Position>, String>> {
        match self.parse(text) {
            Ok((kind, id)) => kind.open(id, fresh_seed),
            Err(problem) => Job::new(async |_| Err(problem)),
        }
    }

    /// A class in words. One that this release does not know is shown as it is stored.
    pub fn label(&self, class: &str) -> String {
        self.parse(class).map_or(class.to_owned(), |(kind, id)| kind.label(&id))
    }

    /// For saves that did not record their class.
    pub fn classifier() -> Box<Classify> {
        let catalog = Self::new();
        Box::new(move |id| catalog.open(id, 0).finish().map_or(String::new(), |board| board.class()))
    }

    pub fn lessons(&self) -> impl Iterator<Item = (&dyn Kind, &'static About)> {
        self.kinds.iter().flat_map(|kind| kind.lessons().into_iter().map(|about| (kind.as_ref(), about)))
    }

    pub fn lesson(&self, name: &str) -> Result<&'static About, String> {
        let all = || self.lessons().map(|(_, about)| about);
        all().find(|about| about.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            format!("\"{}\" is not a lesson; choose {}", excerpt(name), listed(all().map(|about| about.name), "or"))
        })
    }
}
