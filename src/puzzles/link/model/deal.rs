//! Arranges tiles so that they can be cleared, for a new board and for a reshuffle alike.

use super::{
    board::{Board, EMPTY, KINDS, Move, ROCK, Refusal, is_tile, parse_tiles, usual_seconds},
    gravity::{self, Gravity},
    pairs::pairs,
    solve,
};
use crate::{
    base::{grid::Shape, id::Id, join::joined, mask::Mask, random::Random},
    say::{Msg, msg},
    search::Fuel,
};

pub const WIDEST: usize = 32;
pub const TALLEST: usize = 20;
/// Rocks may wall tiles in, so they are strewn afresh up to this many times.
const MOST_TRIES: usize = 40;

pub struct Params {
    /// With no tiles yet.
    empty: Board,
    kinds: Option<usize>,
    rocks: usize,
    mask: Option<Mask>,
}

impl Params {
    pub fn of(id: &Id) -> Result<Self, Msg> {
        id.allow_only(&["kinds", "time", "gravity", "rocks", "shape", "hints", "shuffles"])?;
        let shape = id.shape(1..=WIDEST)?.unwrap_or(Shape::new(10, 10));
        if shape.height > TALLEST {
            return Err(msg!("link-too-tall", most = TALLEST, height = shape.height));
        }
        let empty = Board {
            shape,
            tiles: Vec::new(),
            gravity: id.choice("gravity", &gravity::NAMES)?.and_then(Gravity::new),
            seconds: id.number("time", 0..=86_400)?.unwrap_or(usual_seconds(shape)),
            hints: id.number("hints", 0..=99)?,
            shuffles: id.number("shuffles", 0..=99)?,
        };
        let mask = id
            .option("shape")
            .map(Mask::parse)
            .transpose()?
            .map(|mask| mask.fitted(shape));
        let rocks = id.number("rocks", 0..=shape.area() / 4)?.unwrap_or(0);
        Ok(Self {
            empty,
            kinds: id.number("kinds", 1..=KINDS.len())?,
            rocks,
            mask,
        })
    }

    pub fn read(&self, text: &str) -> Result<Board, Msg> {
        Ok(Board {
            tiles: parse_tiles(text, self.empty.shape)?,
            ..self.empty
        })
    }

    /// The rocks in their places, and the tiles in order.
    fn lay_out(&self, random: &mut Random) -> Result<Board, Msg> {
        let shape = self.empty.shape;
        let size = shape.to_string();
        let mut cells: Vec<usize> = (0..shape.area())
            .filter(|&cell| self.mask.as_ref().is_none_or(|mask| mask.inside[cell]))
            .collect();
        let pairs = cells.len().saturating_sub(self.rocks) / 2;
        if self.rocks == 0 && self.mask.is_none() && shape.area() % 2 == 1 {
            return Err(msg!("link-odd-size", size));
        }
        let kinds = self.kinds.unwrap_or(pairs.clamp(1, 10));
        if kinds > pairs {
            return Err(msg!("link-too-many-kinds", size, pairs, kinds));
        }
        let mut tiles = vec![EMPTY; shape.area()];
        for _ in 0..self.rocks {
            tiles[cells.remove(random.below(cells.len()))] = ROCK;
        }
        if cells.len() % 2 == 1 {
            cells.remove(cells.len() / 2);
        }
        for (index, cell) in cells.into_iter().enumerate() {
            tiles[cell] = KINDS[index / 2 % kinds];
        }
        Ok(Board { tiles, ..self.empty })
    }

    pub async fn deal(&self, seed: u64, fuel: &Fuel) -> Result<Board, Msg> {
        let mut random = Random::new(seed);
        for _ in 0..MOST_TRIES {
            if let Some(board) = rearrange(&self.lay_out(&mut random)?, &mut random, fuel).await {
                return Ok(board);
            }
        }
        Err(msg!("link-too-rocky"))
    }
}

pub async fn reshuffle(board: &Board, seed: u64, fuel: &Fuel) -> Result<Move, Msg> {
    if let Some(reason) = solve::odd_kind(board) {
        return Err(reason);
    }
    if board.shuffles == Some(0) {
        return Err(Refusal::NoShufflesLeft.into());
    }
    let mixed = rearrange(board, &mut Random::new(seed), fuel)
        .await
        .ok_or(msg!("link-walled-in"))?;
    Ok(Move::Shuffle(joined(mixed.rows(), "/")))
}

/// The same tiles on the same cells, in a clearable order, unless rocks prevent it. Each kind must have an even count.
async fn rearrange(board: &Board, random: &mut Random, fuel: &Fuel) -> Option<Board> {
    let mut tiles: Vec<u8> = board.tiles.iter().copied().filter(|&tile| is_tile(tile)).collect();
    let mut mixed = board.clone();
    // A plain shuffle hides pairs best, and nearly always works out.
    for _ in 0..8 {
        random.shuffle(&mut tiles);
        for (cell, &tile) in mixed.tiles.iter_mut().filter(|tile| is_tile(**tile)).zip(&tiles) {
            *cell = tile;
        }
        if solve::work(&mixed, solve::FULL_BUDGET / 40, fuel)
            .await
            .solution()
            .is_some()
        {
            return Some(mixed);
        }
    }
    // Otherwise clear a board of blank tiles, where only rocks can keep every pair apart, and name each pair.
    tiles.sort();
    let mut kinds: Vec<u8> = tiles.into_iter().step_by(2).collect();
    random.shuffle(&mut kinds);
    let mut blank = Board {
        tiles: board
            .tiles
            .iter()
            .map(|&tile| if is_tile(tile) { b'A' } else { tile })
            .collect(),
        ..*board
    };
    let mut origin: Vec<usize> = (0..board.tiles.len()).collect();
    for kind in kinds {
        let span = *random.pick(&Some(pairs(&blank)).filter(|pairs| !pairs.is_empty())?);
        for end in [span.from, span.to] {
            mixed.tiles[origin[board.shape.index(end)]] = kind;
        }
        for (from, to) in blank.falls(span) {
            origin[to] = origin[from];
        }
        blank = blank.without(span);
        fuel.burn(100 * board.shape.area()).await;
    }
    Some(mixed)
}
