//! The word search: a grid of letters, the words hidden in it, and which have been found.

use crate::{
    base::{
        grid::{Cell, Shape, Span, Step},
        id::{self, escape, percent_encode, unescape},
        join::joined,
        letters,
        mask::Mask,
    },
    read::word_list::{LeftOut, MOST_WORDS},
    say::{Msg, excerpt, msg},
    search::{Answer, Fuel},
};
use std::{fmt, sync::Arc};

/// Across and down, the forward diagonals, then all four backwards.
pub(crate) const DIRECTIONS: [Step; 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];
pub(crate) const LARGEST_SIDE: usize = crate::read::word_list::LONGEST_WORD;

/// What a cell outside the grid's outline holds.
pub(crate) const GAP: &str = ".";

/// A message takes every so many of the unused cells, so that it reaches over the whole grid.
pub fn message_stride(unused: usize, length: usize) -> usize {
    (unused / length.max(1)).max(1)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub text: String,
    pub clue: Option<String>,
    pub letters: Vec<String>,
    pub place: Span,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub shape: Shape,
    pub cells: Vec<String>,
    pub words: Vec<Word>,
    pub left_out: Vec<LeftOut>,
    /// What is hidden in the unused cells.
    pub message: Option<String>,
    /// Whether clues stand in for the words.
    pub by_clues: bool,
    /// Whether the list shows only each word's first letter.
    pub is_unlisted: bool,
}

/// A word search. It prints as its explicit ID, and parses from any `words` ID.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) grid: Arc<Grid>,
    /// Where the player found each word.
    pub(crate) found: Vec<Option<Span>>,
}

/// Why two cells are not a find.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NotInLine,
    NotListed(String),
    AlreadyFound(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Msg::from(self.clone()).fmt(f)
    }
}

impl From<Refusal> for Msg {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotInLine => msg!("words-not-in-line"),
            Refusal::NotListed(word) => {
                msg!("words-not-listed", lower = word.to_lowercase(), word)
            }
            Refusal::AlreadyFound(word) => {
                msg!("words-already-found", lower = word.to_lowercase(), word)
            }
        }
    }
}

impl Grid {
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        self.shape
            .find(cell)
            .map(|index| self.cells[index].as_str())
            .filter(|&letter| letter != GAP)
    }

    /// Every place where the letters can be read.
    pub fn places<'a>(&'a self, letters: &'a [String]) -> impl Iterator<Item = Span> + 'a {
        let starts = self
            .shape
            .cells()
            .zip(&self.cells)
            .filter(|(_, letter)| **letter == letters[0]);
        let spans = starts
            .flat_map(|(from, _)| DIRECTIONS.map(|step| Span::new(from, from.stepped(step, letters.len() as i32 - 1))));
        spans.filter(move |span| {
            span.cells()
                .zip(letters)
                .all(|(cell, letter)| self.letter(cell) == Some(letter))
        })
    }

    /// The smallest `dirs=` that allows every word's direction.
    pub fn directions(&self) -> usize {
        let index = |word: &Word| {
            DIRECTIONS
                .iter()
                .position(|&step| step == word.place.from.heading(word.place.to))
        };
        (self.words.iter().filter_map(index).max().unwrap_or(0) + 1)
            .next_power_of_two()
            .max(2)
    }

    pub fn outline(&self) -> Mask {
        Mask {
            shape: self.shape,
            inside: self.cells.iter().map(|letter| letter != GAP).collect(),
        }
    }

    pub fn is_shaped(&self) -> bool {
        self.cells.iter().any(|letter| letter == GAP)
    }

    /// The cells of the hidden message, and how far apart they are among the unused ones. In an explicit
    /// ID they may also be the first.
    pub fn message_cells(&self) -> (Vec<Cell>, usize) {
        let message = letters::cells(self.message.as_deref().unwrap_or_default());
        let unused = self.unused_cells();
        let taken = |stride: usize| unused.iter().copied().step_by(stride).take(message.len());
        let spells = |&stride: &usize| {
            taken(stride)
                .zip(&message)
                .all(|(cell, letter)| self.letter(cell) == Some(letter))
        };
        let stride = Some(message_stride(unused.len(), message.len()))
            .filter(spells)
            .unwrap_or(1);
        (taken(stride).collect(), stride)
    }

    fn unused_cells(&self) -> Vec<Cell> {
        let mut used: Vec<bool> = self.cells.iter().map(|letter| letter == GAP).collect();
        for cell in self.words.iter().flat_map(|word| word.place.cells()) {
            used[self.shape.index(cell)] = true;
        }
        self.shape
            .cells()
            .filter(|&cell| !used[self.shape.index(cell)])
            .collect()
    }

    pub(super) async fn parse(shape: Shape, text: &str, fuel: &Fuel) -> Result<Self, Msg> {
        let (rows, list) = text.split_once(':').ok_or(msg!("words-list-missing"))?;
        let cells = id::rows(rows, shape, |row| match letters::first_symbol(row) {
            Some(symbol) => Err(msg!("words-not-a-letter", text = excerpt(&symbol.to_string()))),
            None => Ok(row
                .split(GAP)
                .flat_map(|part| [GAP.to_owned()].into_iter().chain(letters::cells(part)))
                .skip(1)
                .collect()),
        })?;
        if list.split(',').count() > MOST_WORDS {
            return Err(msg!("words-too-many", most = MOST_WORDS.to_string()));
        }

        let mut grid = Self {
            shape,
            cells,
            words: Vec::new(),
            left_out: Vec::new(),
            message: None,
            by_clues: false,
            is_unlisted: false,
        };
        let mut all_places = Vec::new();
        for item in list.split(',') {
            let (text, clue) = item
                .split_once('~')
                .map_or((item, None), |(text, clue)| (text, Some(unescape(clue))));
            let text = letters::capitals(&unescape(text));
            let letters = letters::cells(&text);
            if letters.is_empty() || letters::first_symbol(&text).is_some() {
                return Err(msg!("words-not-a-word", text = excerpt(item)));
            } else if grid.words.iter().any(|word| word.letters == letters) {
                return Err(msg!("words-listed-twice", text = excerpt(&text)));
            }
            let places: Vec<Span> = grid.places(&letters).collect();
            let place = *places
                .first()
                .ok_or_else(|| msg!("words-not-in-grid", text = excerpt(&text)))?;
            grid.words.push(Word {
                text,
                clue,
                letters,
                place,
            });
            all_places.push(places);
            fuel.burn(2 * shape.area()).await;
        }
        // A word inside a longer one has a place of its own too; that is the one to show.
        let mut longest_first: Vec<usize> = (0..grid.words.len()).collect();
        longest_first.sort_by_key(|&index| std::cmp::Reverse(grid.words[index].letters.len()));
        for (rank, &index) in longest_first
            .iter()
            .enumerate()
            .filter(|(_, index)| all_places[**index].len() > 1)
        {
            let covers = |other: usize, end: Cell| grid.words[other].place.cells().any(|cell| cell == end);
            let is_inside = |span: &Span| {
                longest_first[..rank]
                    .iter()
                    .any(|&other| covers(other, span.from) && covers(other, span.to))
            };
            let direction = |span: &Span| DIRECTIONS.iter().position(|&step| step == span.from.heading(span.to));
            let own = all_places[index]
                .iter()
                .take(64)
                .min_by_key(|span| (is_inside(span), direction(span)));
            grid.words[index].place = own.copied().unwrap_or(grid.words[index].place);
            fuel.burn(8 * rank).await;
        }
        Ok(grid)
    }
}

impl Board {
    pub(crate) fn new(grid: Grid) -> Self {
        Self {
            found: vec![None; grid.words.len()],
            grid: Arc::new(grid),
        }
    }

    /// The grid row by row, one string a cell.
    pub fn rows(&self) -> impl Iterator<Item = &[String]> {
        self.grid.cells.chunks(self.grid.shape.width)
    }

    /// The words still to find, each with its first and last cell.
    pub fn hidden(&self) -> impl Iterator<Item = (&str, Span)> {
        let hidden = self
            .grid
            .words
            .iter()
            .zip(&self.found)
            .filter(|(_, found)| found.is_none());
        hidden.map(|(word, _)| (word.text.as_str(), word.place))
    }

    pub fn is_solved(&self) -> bool {
        self.found.iter().all(Option::is_some)
    }

    /// The board after marking a word by its two ends, in either order.
    pub fn play(&self, span: Span) -> Result<Self, Refusal> {
        let cells = span.line().ok_or(Refusal::NotInLine)?;
        let read: Vec<&str> = cells
            .map(|cell| self.grid.letter(cell))
            .collect::<Option<_>>()
            .ok_or(Refusal::NotInLine)?;
        let forwards = self.grid.words.iter().position(|word| word.letters.iter().eq(&read));
        let backwards = self
            .grid
            .words
            .iter()
            .position(|word| word.letters.iter().rev().eq(&read));
        let mut next = self.clone();
        match forwards
            .into_iter()
            .chain(backwards)
            .min_by_key(|&index| self.found[index].is_some())
        {
            None => return Err(Refusal::NotListed(read.concat())),
            Some(index) if self.found[index].is_some() => {
                return Err(Refusal::AlreadyFound(letters::capitals(&self.grid.words[index].text)));
            }
            Some(index) => next.found[index] = Some(span),
        }
        Ok(next)
    }
}

/// The ends of every word still to find.
pub fn solve(board: &Board) -> Answer<Span> {
    Answer::solved(
        board.hidden().map(|(_, place)| place).collect(),
        true,
        board.hidden().count() as u64,
    )
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = &self.grid;
        let show = if grid.by_clues {
            ",show=clues"
        } else if grid.is_unlisted {
            ",show=none"
        } else {
            ""
        };
        let message = grid
            .message
            .as_ref()
            .map_or(String::new(), |text| format!(",message={}", escape(text)));
        let words = grid.words.iter().map(|word| {
            let text = percent_encode(&letters::capitals(&word.text), |letter| letter != '\'').replace(' ', "_");
            word.clue
                .iter()
                .fold(text, |text, clue| format!("{text}~{}", escape(clue)))
        });
        write!(
            f,
            "words:{}{show}{message}:{}:{}",
            grid.shape,
            joined(self.rows().map(<[_]>::concat), "/"),
            joined(words, ",")
        )
    }
}
