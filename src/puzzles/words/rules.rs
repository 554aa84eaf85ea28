//! The word search: a grid of letters, the words hidden in it, and which have been found.

use super::deal;
use crate::{
    base::{
        grid::{Cell, Shape, Span, Step},
        id::{self, Id, escape, percent_encode, unescape},
        letters, order,
        phrase::{excerpt, joined},
        word_list::{LeftOut, MOST_WORDS},
    },
    search::{Answer, Fuel, finish},
};
use std::{fmt, str::FromStr, sync::Arc};

/// Across and down, the forward diagonals, then all four backwards.
pub(crate) const DIRECTIONS: [Step; 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];
pub(crate) const LARGEST_SIDE: usize = crate::base::word_list::LONGEST_WORD;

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
    /// What the first unused cells spell.
    pub message: Option<String>,
    /// Whether clues stand in for the words.
    pub by_clues: bool,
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
        match self {
            Self::NotInLine => write!(f, "a word runs along a row, a column or a diagonal"),
            Self::NotListed(letters) => write!(f, "{letters} is not on the list"),
            Self::AlreadyFound(word) => write!(f, "you have found {word} already"),
        }
    }
}

impl Grid {
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        self.shape.find(cell).map(|index| self.cells[index].as_str())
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

    pub fn unused_cells(&self) -> Vec<Cell> {
        let mut used = vec![false; self.cells.len()];
        self.words
            .iter()
            .flat_map(|word| word.place.cells())
            .for_each(|cell| used[self.shape.index(cell)] = true);
        self.shape
            .cells()
            .filter(|&cell| !used[self.shape.index(cell)])
            .collect()
    }

    async fn parse(id: &Id, text: &str, fuel: &Fuel) -> Result<Self, String> {
        let shape = id
            .shape(1..=LARGEST_SIDE)?
            .ok_or("a board needs its size, such as words:4x2:CATX/XDOG:CAT,DOG")?;
        let (rows, list) = text
            .split_once(':')
            .ok_or("the words are missing; put them after the rows, as :CAT,DOG")?;
        let cells = id::rows(rows, shape, |row| match letters::first_symbol(row) {
            Some(symbol) => Err(format!(
                "\"{}\" in the grid is not a letter",
                excerpt(&symbol.to_string())
            )),
            None => Ok(letters::cells(row)),
        })?;
        if list.split(',').count() > MOST_WORDS {
            return Err(format!("a board can hold at most {MOST_WORDS} words"));
        }
        let (message, by_clues) = (id.option("message").map(unescape), deal::wants_clues(id)?);
        let mut grid = Self {
            shape,
            cells,
            words: Vec::new(),
            left_out: Vec::new(),
            message,
            by_clues,
        };
        let mut all_places = Vec::new();
        for item in list.split(',') {
            let (text, clue) = item
                .split_once('~')
                .map_or((item, None), |(text, clue)| (text, Some(unescape(clue))));
            let text = letters::capitals(&unescape(text));
            let letters = letters::cells(&text);
            if letters.is_empty() || letters::first_symbol(&text).is_some() {
                return Err(format!("\"{}\" in the list is not a word", excerpt(item)));
            } else if grid.words.iter().any(|word| word.letters == letters) {
                return Err(format!("{} is listed twice; keep one", excerpt(&text)));
            }
            let places: Vec<Span> = grid.places(&letters).collect();
            let place = *places
                .first()
                .ok_or_else(|| format!("the word {} is not in the grid", excerpt(&text)))?;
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
        order::sort_by_key(&mut longest_first, |&index| {
            std::cmp::Reverse(grid.words[index].letters.len())
        });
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

    pub(crate) async fn open(id: &Id, fresh_seed: u64, fuel: &Fuel) -> Result<Self, String> {
        id.allow_only(&["dirs", "overlap", "list", "own", "accents", "show", "message"])?;
        match &id.board {
            Some(text) => Grid::parse(id, text, fuel).await.map(Self::new),
            None => deal::deal(id, id.seed.unwrap_or(fresh_seed), fuel).await.map(Self::new),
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
        let show = if grid.by_clues { ",show=clues" } else { "" };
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

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        finish(async |fuel| Self::open(&Id::parse_for(text, "words")?, 0, fuel).await)
    }
}
