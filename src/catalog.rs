//! The only list of puzzles.

use crate::{
    base::{
        id::Id,
        link,
        phrase::{excerpt, listed},
    },
    puzzle::{Handout, lesson::About},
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
        self.kinds
            .iter()
            .map(Box::as_ref)
            .find(|kind| kind.info().name == name)
            .ok_or_else(|| {
                let names = listed(self.kinds.iter().map(|kind| kind.info().name), "or");
                format!(
                    "\"{}\" is not a puzzle; an ID starts with {names}, as in hanoi:4",
                    excerpt(name)
                )
            })
    }

    /// Reads one of our IDs, plain or packed, or a board written in another program's way.
    pub fn parse(&self, text: &str) -> Result<(&dyn Kind, Id), String> {
        let id: Id = if link::has_sum(text.trim()) {
            link::read(text.trim())?.parse()?
        } else if self.names_puzzle(text) {
            text.parse()?
        } else {
            match &self.adopt(text)?.boards[..] {
                [] => text.parse()?,
                [(_, id)] => id.parse()?,
                boards => return Err(format!("that is {} boards; give one at a time", boards.len())),
            }
        };
        Ok((self.kind(&id.puzzle)?, id))
    }

    /// Whether the text starts as one of our IDs does.
    pub fn names_puzzle(&self, text: &str) -> bool {
        let name = text.split([':', '@']).next().unwrap_or_default().trim();
        self.kinds
            .iter()
            .any(|kind| kind.info().name.eq_ignore_ascii_case(name))
    }

    /// The boards in a text that is written in another program's way.
    pub fn adopt(&self, text: &str) -> Result<Handout, String> {
        for kind in &self.kinds {
            let handout = kind.adopt(text)?;
            if !handout.boards.is_empty() {
                return Ok(handout);
            }
        }
        Ok(Handout::default())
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
        Box::new(move |id| {
            catalog
                .open(id, 0)
                .finish()
                .map_or(String::new(), |board| board.class())
        })
    }

    pub fn lessons(&self) -> impl Iterator<Item = (&dyn Kind, &'static About)> {
        self.kinds
            .iter()
            .flat_map(|kind| kind.lessons().into_iter().map(|about| (kind.as_ref(), about)))
    }

    pub fn lesson(&self, name: &str) -> Result<&'static About, String> {
        let all = || self.lessons().map(|(_, about)| about);
        all()
            .find(|about| about.name.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| {
                format!(
                    "\"{}\" is not a lesson; choose {}",
                    excerpt(name),
                    listed(all().map(|about| about.name), "or")
                )
            })
    }
}
