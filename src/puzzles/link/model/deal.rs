//! Arranges tiles so that they can be cleared, for a new board and for a reshuffle alike.

use super::{
    board::{Board, EMPTY, GRAVITY_NAMES, Move, parse_tiles, usual_seconds},
    pairs::pairs,
    solve,
};
use crate::{
    base::{
        grid::{SIDES, Shape, Step},
        id::Id,
        join::joined,
        random::Random,
    },
    say::{Msg, msg},
    search::Fuel,
};

pub struct Params {
    shape: Shape,
    gravity: Option<Step>,
    seconds: usize,
    kinds: Option<usize>,
}

impl Params {
    pub fn of(id: &Id) -> Result<Self, Msg> {
        id.allow_only(&["kinds", "time", "gravity"])?;
        let shape = id.shape(1..=20)?.unwrap_or(Shape::new(10, 10));
        Ok(Self {
            shape,
            gravity: id
                .choice("gravity", &GRAVITY_NAMES)?
                .and_then(|index| SIDES.get(index).copied()),
            seconds: id.number("time", 0..=86_400)?.unwrap_or(usual_seconds(shape)),
            kinds: id.number("kinds", 1..=26)?,
        })
    }

    fn board(&self, tiles: Vec<u8>) -> Board {
        Board {
            shape: self.shape,
            tiles,
            gravity: self.gravity,
            seconds: self.seconds,
        }
    }

    pub fn read(&self, text: &str) -> Result<Board, Msg> {
        Ok(self.board(parse_tiles(text, self.shape)?))
    }

    pub async fn deal(&self, seed: u64, fuel: &Fuel) -> Result<Board, Msg> {
        let size = self.shape.to_string();
        let pairs = self.shape.area() / 2;
        if self.shape.area() % 2 == 1 {
            return Err(msg!("link-odd-size", size));
        }
        let kinds = self.kinds.unwrap_or(pairs.min(10));
        if kinds > pairs {
            return Err(msg!("link-too-many-kinds", size, pairs, kinds));
        }
        let tiles = (0..self.shape.area())
            .map(|index| b'A' + (index / 2 % kinds) as u8)
            .collect();
        Ok(rearrange(&self.board(tiles), &mut Random::new(seed), fuel).await)
    }
}

pub async fn reshuffle(board: &Board, seed: u64, fuel: &Fuel) -> Result<Move, Msg> {
    if let Some(reason) = solve::odd_kind(board) {
        return Err(reason);
    }
    let mixed = rearrange(board, &mut Random::new(seed), fuel).await;
    Ok(Move::Shuffle(joined(mixed.rows(), "/")))
}

/// The same tiles on the same cells, in a clearable order. Each kind must have an even count.
async fn rearrange(board: &Board, random: &mut Random, fuel: &Fuel) -> Board {
    let mut tiles: Vec<u8> = board.tiles.iter().copied().filter(|&tile| tile != EMPTY).collect();
    let mut mixed = board.clone();
    // A plain shuffle hides pairs best, and nearly always works out.
    for _ in 0..8 {
        random.shuffle(&mut tiles);
        for (cell, &tile) in mixed.tiles.iter_mut().filter(|tile| **tile != EMPTY).zip(&tiles) {
            *cell = tile;
        }
        if solve::work(&mixed, solve::FULL_BUDGET / 40, fuel)
            .await
            .solution()
            .is_some()
        {
            return mixed;
        }
    }
    // Otherwise clear a board of blank tiles, where some pair always joins, and name each pair.
    tiles.sort();
    let mut kinds: Vec<u8> = tiles.into_iter().step_by(2).collect();
    random.shuffle(&mut kinds);
    let mut blank = Board {
        tiles: board.tiles.iter().map(|&tile| tile.min(b'A')).collect(),
        ..*board
    };
    let mut origin: Vec<usize> = (0..board.tiles.len()).collect();
    for kind in kinds {
        let span = *random.pick(&pairs(&blank));
        for end in [span.from, span.to] {
            mixed.tiles[origin[board.shape.index(end)]] = kind;
        }
        for (from, to) in blank.falls(span) {
            origin[to] = origin[from];
        }
        blank = blank.without(span);
        fuel.burn(100 * board.shape.area()).await;
    }
    mixed
}
