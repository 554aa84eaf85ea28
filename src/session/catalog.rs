//! Finding a puzzle, a board or a lesson by what people and saves call it.

use super::AnyBoard;
use crate::{
    base::{id::Id, link},
    kit::{Handout, Info, lesson::About},
    say::{Joint, Msg, excerpt, msg},
    search::Job,
};

/// A row of the catalogue.
pub trait Kind: Send + Sync {
    fn info(&self) -> &'static Info;
    fn lessons(&self) -> Vec<&'static About>;
    fn is_counted(&self) -> bool;
    fn is_printed(&self) -> bool;
    fn label(&self, class: &Id) -> Vec<Msg>;
    /// The boards in a text that is written in another program's way.
    fn adopt(&self, text: &str) -> Result<Handout, Msg>;
    fn is_secret(&self, id: &Id) -> bool;
    fn public_id(&self, id: Id) -> Id;
    fn open(&self, id: Id, fresh_seed: u64) -> Job<Result<Box<dyn AnyBoard>, Msg>>;
}

pub struct Catalog {
    pub kinds: Vec<Box<dyn Kind>>,
}

impl Catalog {
    pub fn infos(&self) -> impl Iterator<Item = &'static Info> + Clone {
        self.kinds.iter().map(|kind| kind.info())
    }

    pub fn kind(&self, key: &str) -> Result<&dyn Kind, Msg> {
        self.kinds
            .iter()
            .map(Box::as_ref)
            .find(|kind| kind.info().key == key)
            .ok_or_else(|| {
                let known = Msg::joined(Joint::Or, self.infos().map(|info| info.key));
                msg!("not-a-puzzle", text = excerpt(key), known)
            })
    }

    /// Reads one of our IDs, plain or packed, or a board written in another program's way.
    pub fn parse(&self, text: &str) -> Result<(&dyn Kind, Id), Msg> {
        let id: Id = if link::has_sum(text.trim()) {
            link::read(text.trim())?.parse()?
        } else if self.names_puzzle(text) {
            text.parse()?
        } else {
            match &self.adopt(text)?.boards[..] {
                [] => text.parse()?,
                [(_, id)] => id.parse()?,
                boards => return Err(msg!("several-boards", count = boards.len())),
            }
        };
        Ok((self.kind(&id.puzzle)?, id))
    }

    /// Whether the text starts as one of our IDs does.
    pub fn names_puzzle(&self, text: &str) -> bool {
        let name = text.split([':', '@']).next().unwrap_or_default().trim();
        self.infos().any(|info| info.key.eq_ignore_ascii_case(name))
    }

    /// The boards in a text that is written in another program's way.
    pub fn adopt(&self, text: &str) -> Result<Handout, Msg> {
        for kind in &self.kinds {
            let handout = kind.adopt(text)?;
            if !handout.boards.is_empty() {
                return Ok(handout);
            }
        }
        Ok(Handout::default())
    }

    pub fn open(&self, text: &str, fresh_seed: u64) -> Job<Result<Box<dyn AnyBoard>, Msg>> {
        match self.parse(text) {
            Ok((kind, id)) => kind.open(id, fresh_seed),
            Err(problem) => Job::new(async |_| Err(problem)),
        }
    }

    pub fn is_secret(&self, id: &str) -> bool {
        self.parse(id).is_ok_and(|(kind, id)| kind.is_secret(&id))
    }

    /// The ID as it may leave this device.
    pub fn public_id(&self, text: &str) -> String {
        let Ok((kind, id)) = self.parse(text) else {
            return text.to_owned();
        };
        let public = kind.public_id(id.clone());
        if public == id {
            text.to_owned()
        } else {
            public.to_string()
        }
    }

    pub fn has_gallery(&self, puzzle: &str) -> bool {
        self.kind(puzzle).is_ok_and(Kind::is_counted)
    }

    /// A class that this release does not know is shown as it is stored.
    fn label_parts(&self, class: &str) -> Vec<Msg> {
        let Ok((kind, id)) = self.parse(class) else {
            return vec![Msg::verbatim(class)];
        };
        let mut parts = kind.label(&id);
        parts.extend(id.option("mode").map(|_| msg!("raced")));
        parts
    }

    /// "4 disks".
    pub fn size(&self, class: &str) -> Msg {
        self.label_parts(class).into_iter().next().unwrap_or_default()
    }

    /// "4 disks, scattered".
    pub fn label(&self, class: &str) -> Msg {
        Msg::joined(Joint::Comma, self.label_parts(class))
    }

    /// "Hanoi, 4 disks, scattered".
    pub fn title(&self, class: &str) -> Msg {
        let puzzle = self
            .parse(class)
            .map_or(Msg::EMPTY, |(kind, _)| kind.info().title.clone());
        Msg::joined(Joint::Comma, [puzzle, self.label(class)])
    }

    pub fn lessons(&self) -> impl Iterator<Item = (&dyn Kind, &'static About)> {
        self.kinds
            .iter()
            .flat_map(|kind| kind.lessons().into_iter().map(|about| (kind.as_ref(), about)))
    }

    pub fn lessons_of(&self, puzzle: &str) -> Vec<&'static About> {
        self.kind(puzzle).map_or(Vec::new(), Kind::lessons)
    }

    /// The puzzle's lesson that was open last, or else its first.
    pub fn usual_lesson(&self, puzzle: &str, last: Option<&String>) -> Option<&'static About> {
        let lessons = self.lessons_of(puzzle);
        lessons
            .iter()
            .find(|about| last.is_some_and(|name| name == about.name))
            .or(lessons.first())
            .copied()
    }

    pub fn lesson(&self, name: &str) -> Result<&'static About, Msg> {
        let all = || self.lessons().map(|(_, about)| about);
        all()
            .find(|about| about.name.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| {
                let known = Msg::joined(Joint::Or, all().map(|about| about.name));
                msg!("not-a-lesson", text = excerpt(name), known)
            })
    }
}
