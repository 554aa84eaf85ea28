//! Arranges tiles so that they can be cleared, for a new board and for a reshuffle alike.

use super::{
    pairs::pairs,
    rules::{Board, EMPTY},
    solve,
};
use crate::{base::order, base::random::Random, search::Fuel};

/// The same tiles on the same cells, in a clearable order. Each kind must have an even count.
pub async fn rearrange(board: &Board, random: &mut Random, fuel: &Fuel) -> Board {
    let mut tiles: Vec<u8> = board.tiles.iter().copied().filter(|&tile| tile != EMPTY).collect();
    let mut mixed = board.clone();
    // A plain shuffle hides pairs best, and nearly always works out.
    for _ in 0..8 {
        random.shuffle(&mut tiles);
        mixed
            .tiles
            .iter_mut()
            .filter(|tile| **tile != EMPTY)
            .zip(&tiles)
            .for_each(|(cell, &tile)| *cell = tile);
        if solve::work(&mixed, solve::FULL_BUDGET / 40, fuel)
            .await
            .solution()
            .is_some()
        {
            return mixed;
        }
    }
    // Otherwise clear a board of blank tiles, where some pair always joins, and name each pair.
    order::sort(&mut tiles);
    let mut kinds: Vec<u8> = tiles.into_iter().step_by(2).collect();
    random.shuffle(&mut kinds);
    let mut blank = Board {
        tiles: board.tiles.iter().map(|&tile| tile.min(b'A')).collect(),
        ..*board
    };
    let mut origin: Vec<usize> = (0..board.tiles.len()).collect();
    for kind in kinds {
        let span = *random.pick(&pairs(&blank));
        [span.from, span.to]
            .into_iter()
            .for_each(|end| mixed.tiles[origin[board.shape.index(end)]] = kind);
        blank
            .falls(span)
            .into_iter()
            .for_each(|(from, to)| origin[to] = origin[from]);
        blank = blank.without(span);
        fuel.burn(100 * board.shape.area()).await;
    }
    mixed
}
