//! Lists every pair that can clear, fast enough to search with.
//!
//! A line of at most two bends has a middle leg in one run of empty cells, along a row or a
//! column. So two tiles join when both can see the same run, or when they touch.

use super::board::Board;
use crate::base::grid::{Cell, Span};

/// Each joinable pair once, in reading order.
pub fn pairs(board: &Board) -> Vec<Span> {
    let width = board.shape.width as i32;
    let height = board.shape.height as i32;
    let mut found = Vec::new();
    let mut seeing: Vec<(u8, Cell)> = Vec::new();
    for (along, lines, length) in [((0, 1), height, width), ((1, 0), width, height)] {
        let across = (along.1, along.0);
        for line in -1..=lines {
            let start = Cell::new(0, 0).stepped(across, line);
            // One step past the ring ends the last run.
            for cell in (-1..=length + 1).map(|times| start.stepped(along, times)) {
                if board.is_open(cell) {
                    for step in [across, (-across.0, -across.1)] {
                        let seen = cell.stepped(step, 1 + board.ray(cell, step).count() as i32);
                        seeing.extend(board.tile(seen).map(|tile| (tile, seen)));
                    }
                    continue;
                }
                // The tile that ends a run sees it, and the next one too.
                let end = board.tile(cell).map(|tile| (tile, cell));
                seeing.extend(end);
                for (index, &(tile, one)) in seeing.iter().enumerate() {
                    let alike = seeing[..index].iter().filter(|(other, _)| *other == tile);
                    found.extend(alike.map(|&(_, other)| Span::new(one.min(other), one.max(other))));
                }
                seeing.clear();
                seeing.extend(end);
            }
        }
    }
    found.sort_unstable_by_key(|span| (span.from, span.to));
    found.dedup();
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::{grid::Shape, random::Random},
        puzzles::link::Move,
    };

    #[test]
    fn the_list_holds_exactly_the_pairs_that_the_rules_allow() {
        let mut random = Random::new(1);
        for _ in 0..1500 {
            let shape = Shape::new(1 + random.below(6), 1 + random.below(6));
            let tiles = shape.cells().map(|_| *random.pick(b"..ABC+")).collect();
            let board = Board {
                shape,
                tiles,
                gravity: None,
                seconds: 0,
                hints: None,
                shuffles: None,
            };
            let all = shape.cells().flat_map(|from| {
                shape
                    .cells()
                    .filter(move |&to| from < to)
                    .map(move |to| Span::new(from, to))
            });
            assert_eq!(
                pairs(&board),
                all.filter(|&span| board.play(&Move::Pair(span)).is_ok())
                    .collect::<Vec<_>>(),
                "{board}"
            );
        }
    }
}
