//! The options of a word search's ID.

use super::{board::LARGEST_SIDE, themes};
use crate::{
    base::{
        grid::Shape,
        id::{Id, unescape},
        join::joined,
        mask::Mask,
    },
    read::word_list::{ListedWord, WordList},
    say::Msg,
};

const SHOWINGS: [&str; 3] = ["words", "clues", "none"];

pub struct Params {
    /// With none, a dealt grid is as large as its words need.
    pub shape: Option<Shape>,
    pub directions: usize,
    pub overlap: bool,
    pub drops_accents: bool,
    pub by_clues: bool,
    pub is_unlisted: bool,
    pub mask: Option<Mask>,
    pub message: Option<String>,
    pub theme: Option<usize>,
    pub own: Option<Vec<ListedWord>>,
}

impl Params {
    pub fn of(id: &Id) -> Result<Self, Msg> {
        id.allow_only(&["dirs", "overlap", "list", "own", "accents", "show", "message", "shape"])?;
        let directions = 2 << id.choice("dirs", &["2", "4", "8"])?.unwrap_or(0);
        let smallest = if id.board.is_some() { 1 } else { 5 };
        Ok(Self {
            directions,
            overlap: id
                .choice("overlap", &["no", "yes"])?
                .map_or(directions > 2, |choice| choice == 1),
            drops_accents: id.choice("accents", &["yes", "no"])? == Some(1),
            message: id.option("message").map(unescape),
            theme: id.choice("list", themes::NAMES)?,
            shape: id.shape(smallest..=LARGEST_SIDE)?,
            by_clues: wants_clues(id)?,
            is_unlisted: id.choice("show", &SHOWINGS)? == Some(2),
            mask: id.option("shape").map(Mask::parse).transpose()?,
            own: id.option("own").map(WordList::decode).transpose()?,
        })
    }
}

pub fn wants_clues(id: &Id) -> Result<bool, Msg> {
    Ok(id.choice("show", &SHOWINGS)? == Some(1))
}

/// An ID that was saved or typed may hold clues that its board never shows.
pub fn without_unshown_clues(mut id: Id) -> Id {
    if wants_clues(&id) == Ok(true) {
        return id;
    }
    let bare = |list: &str, mark: &str| joined(list.split(mark).filter_map(|item| item.split('~').next()), mark);
    if let Some(own) = id.option("own").filter(|own| own.contains('~')) {
        id.set("own", &bare(own, "+"));
    }
    if let Some((rows, list)) = id.board.as_ref().and_then(|board| board.split_once(':')) {
        id.board = Some(format!("{rows}:{}", bare(list, ",")));
    }
    id
}
