//! The link board: two like tiles clear when a line with at most two bends joins them through
//! empty cells, which include the ring just outside the board.

use super::gravity::Gravity;
use crate::{
    base::{
        grid::{Cell, SIDES, Shape, Span, Step},
        id::{self, Id},
        join::joined,
    },
    say::{Msg, excerpt, msg},
};
use std::{fmt, str::FromStr};

pub(crate) const EMPTY: u8 = b'.';
pub(crate) const ROCK: u8 = b'+';
pub(crate) const KINDS: &[u8; 36] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// A tile's place in [`KINDS`].
pub(crate) fn kind_of(tile: u8) -> usize {
    usize::from(if tile >= b'A' { tile - b'A' } else { tile - b'0' + 26 })
}

pub(super) fn is_tile(cell: u8) -> bool {
    cell != EMPTY && cell != ROCK
}

/// A link position. It prints as its explicit ID, and parses from any `link` ID.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    /// One of [`KINDS`], [`ROCK`] or [`EMPTY`].
    pub(crate) tiles: Vec<u8>,
    pub(crate) gravity: Option<Gravity>,
    /// 0 is untimed.
    pub(crate) seconds: usize,
    /// How many hints a game may have, and how many shuffles are left, if they are rationed.
    pub(crate) hints: Option<usize>,
    pub(crate) shuffles: Option<usize>,
}

/// A move: as text, `0,1-3,4` or `shuffle:AB.A/..B.`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    Pair(Span),
    /// The rows after a reshuffle, parted by `/`.
    Shuffle(String),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pair(span) => span.fmt(f),
            Self::Shuffle(rows) => write!(f, "shuffle:{rows}"),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.strip_prefix("shuffle:")
            .map_or_else(|| text.parse().map(Self::Pair), |rows| Ok(Self::Shuffle(rows.into())))
    }
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NotTwoTiles,
    NotAlike,
    NoLine,
    NotTheSameTiles,
    NoShufflesLeft,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Msg::from(*self).fmt(f)
    }
}

impl From<Refusal> for Msg {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotTwoTiles => msg!("link-not-two-tiles"),
            Refusal::NotAlike => msg!("link-not-alike"),
            Refusal::NoShufflesLeft => msg!("link-no-shuffles-left"),
            Refusal::NoLine => msg!("link-no-line"),
            Refusal::NotTheSameTiles => msg!("link-not-same-tiles"),
        }
    }
}

/// Three seconds a cell, and at least a minute. IDs rely on this, so it cannot change.
pub(super) fn usual_seconds(shape: Shape) -> usize {
    (3 * shape.area()).max(60)
}

pub(super) fn parse_tiles(text: &str, shape: Shape) -> Result<Vec<u8>, Msg> {
    let tile = |letter: char| match letter {
        '.' | '+' | '0'..='9' | 'a'..='z' | 'A'..='Z' => Ok(letter.to_ascii_uppercase() as u8),
        _ => Err(msg!("link-not-a-tile", text = excerpt(&letter.to_string()))),
    };
    id::rows(text, shape, |row| row.chars().map(tile).collect())
}

impl Board {
    /// The rows, with a letter or digit for each kind, `+` for a rock and `.` for an empty cell.
    pub fn rows(&self) -> Vec<String> {
        self.tiles
            .chunks(self.shape.width)
            .map(|row| String::from_utf8_lossy(row).into_owned())
            .collect()
    }

    pub(crate) fn tile(&self, cell: Cell) -> Option<u8> {
        self.shape
            .find(cell)
            .map(|index| self.tiles[index])
            .filter(|&tile| is_tile(tile))
    }

    pub(crate) fn is_rock(&self, cell: Cell) -> bool {
        self.shape.find(cell).is_some_and(|index| self.tiles[index] == ROCK)
    }

    pub(crate) fn rocks(&self) -> usize {
        self.tiles.iter().filter(|&&cell| cell == ROCK).count()
    }

    pub(crate) fn occupied(&self) -> impl Iterator<Item = Cell> {
        self.shape
            .cells()
            .zip(&self.tiles)
            .filter(|(_, tile)| is_tile(**tile))
            .map(|(cell, _)| cell)
    }

    pub fn is_solved(&self) -> bool {
        !self.tiles.iter().any(|&tile| is_tile(tile))
    }

    /// True for an empty cell, on the board or in the ring around it.
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        let ringed = Shape::new(self.shape.width + 2, self.shape.height + 2);
        ringed.contains(cell.stepped((1, 1), 1)) && self.shape.find(cell).is_none_or(|index| self.tiles[index] == EMPTY)
    }

    /// The open cells in a straight line from `from`.
    pub(crate) fn ray(&self, from: Cell, step: Step) -> impl Iterator<Item = Cell> {
        (1..)
            .map(move |times| from.stepped(step, times))
            .take_while(|&cell| self.is_open(cell))
    }

    /// Every line worth trying, as its corner points: the straight one, those with one corner,
    /// then those with two, shortest first.
    pub(crate) fn candidate_lines(&self, Span { from, to }: Span) -> Vec<Vec<Cell>> {
        let mut lines = if from.row == to.row || from.column == to.column {
            vec![vec![from, to]]
        } else {
            [Cell::new(from.row, to.column), Cell::new(to.row, from.column)]
                .map(|corner| vec![from, corner, to])
                .into()
        };
        let simple = lines.len();
        for step in SIDES {
            for first in self.ray(from, step) {
                let second = if step.0 == 0 {
                    Cell::new(to.row, first.column)
                } else {
                    Cell::new(first.row, to.column)
                };
                if second != first && second != to {
                    lines.push(vec![from, first, second, to]);
                }
            }
        }
        lines[simple..].sort_by_key(|line| line.windows(2).map(|leg| leg[0].taxi_distance(leg[1])).sum::<i32>());
        lines
    }

    /// The first tile that lies on a line between its ends.
    pub(crate) fn blocker(&self, line: &[Cell]) -> Option<Cell> {
        let cells = line
            .windows(2)
            .flat_map(|leg| Span::new(leg[0], leg[1]).cells().skip(1));
        cells
            .take_while(|cell| Some(cell) != line.last())
            .find(|&cell| !self.is_open(cell))
    }

    /// The corner points of the simplest line that joins two cells, ends included.
    pub fn line(&self, span: Span) -> Option<Vec<Cell>> {
        let on_board = span.from != span.to && self.shape.contains(span.from) && self.shape.contains(span.to);
        on_board
            .then(|| self.candidate_lines(span))?
            .into_iter()
            .find(|line| self.blocker(line).is_none())
    }

    /// The board after the move.
    pub fn play(&self, step: &Move) -> Result<Self, Refusal> {
        match step {
            Move::Pair(span) => match (self.tile(span.from), self.tile(span.to)) {
                (Some(one), Some(other)) if one != other => Err(Refusal::NotAlike),
                (Some(_), Some(_)) if span.from != span.to => {
                    self.line(*span).map(|_| self.without(*span)).ok_or(Refusal::NoLine)
                }
                _ => Err(Refusal::NotTwoTiles),
            },
            Move::Shuffle(rows) => {
                let tiles = parse_tiles(rows, self.shape).map_err(|_| Refusal::NotTheSameTiles)?;
                let shuffles = self
                    .shuffles
                    .map(|left| left.checked_sub(1).ok_or(Refusal::NoShufflesLeft))
                    .transpose()?;
                let next = Self {
                    tiles,
                    shuffles,
                    ..*self
                };
                let frame = |board: &Self| {
                    board
                        .tiles
                        .iter()
                        .map(|&cell| if is_tile(cell) { b'A' } else { cell })
                        .collect::<Vec<_>>()
                };
                let same = next.kind_counts() == self.kind_counts() && frame(&next) == frame(self);
                if same { Ok(next) } else { Err(Refusal::NotTheSameTiles) }
            }
        }
    }

    pub(crate) fn kind_counts(&self) -> [usize; KINDS.len()] {
        let mut counts = [0; KINDS.len()];
        for &tile in self.tiles.iter().filter(|&&tile| is_tile(tile)) {
            counts[kind_of(tile)] += 1;
        }
        counts
    }

    /// How many kinds have a tile left.
    pub(crate) fn kinds(&self) -> usize {
        self.kind_counts().iter().filter(|&&count| count > 0).count()
    }

    pub(crate) fn without(&self, span: Span) -> Self {
        let mut next = self.clone();
        next.tiles[self.shape.index(span.from)] = EMPTY;
        next.tiles[self.shape.index(span.to)] = EMPTY;
        for (from, to) in self.falls(span) {
            next.tiles.swap(from, to);
        }
        next
    }

    /// The tiles that fall once a pair is gone, as (from, to), lowest first.
    pub(crate) fn falls(&self, gone: Span) -> Vec<(usize, usize)> {
        let Some(gravity) = self.gravity else { return Vec::new() };
        let mut falls = Vec::new();
        for floor in self.shape.cells() {
            let step = gravity.pull(floor, self.shape);
            // A rock is a floor, and so is the line between the halves.
            let is_in_shaft = |&cell: &Cell| {
                self.shape.contains(cell) && !self.is_rock(cell) && gravity.pull(cell, self.shape) == step
            };
            if is_in_shaft(&floor.stepped(step, 1)) {
                continue;
            }
            let pile = (0..).map(|up| floor.stepped(step, -up)).take_while(is_in_shaft);
            let tiles = pile
                .clone()
                .filter(|&cell| self.tile(cell).is_some() && cell != gone.from && cell != gone.to);
            let moved = tiles.zip(pile).filter(|(from, to)| from != to);
            falls.extend(moved.map(|(from, to)| (self.shape.index(from), self.shape.index(to))));
        }
        falls
    }

    /// The ID up to the board.
    pub(crate) fn heading(&self) -> Id {
        let mut id =
            Id::sized("link", self.shape).with_if(self.seconds != usual_seconds(self.shape), "time", self.seconds);
        id.set("gravity", self.gravity.map_or("", Gravity::name));
        for (key, ration) in [("hints", self.hints), ("shuffles", self.shuffles)] {
            id = id.with_if(ration.is_some(), key, ration.unwrap_or(0));
        }
        id
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.heading(), joined(self.rows(), "/"))
    }
}
