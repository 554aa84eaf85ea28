//! Beam search: breadth-first, but keeping only the most promising boards at each depth.

use super::Estimator;
use crate::{puzzles::slide::model::board::Board, search::Fuel};

/// The most cells that a board may have.
pub const LARGEST: usize = 25;

#[derive(Clone, Copy)]
struct Candidate {
    estimate: i32,
    /// Breaks ties evenly, and finds duplicates.
    hash: u64,
    tiles: [u8; LARGEST],
    gap: u8,
    old_gap: u8,
    parent: u16,
}

/// A solution shorter than `to_beat`, if the beam finds one, and the nodes generated.
pub async fn solve(board: &Board, width: usize, to_beat: usize, fuel: &Fuel) -> (Option<Vec<u8>>, u64) {
    let estimator = Estimator::new(board);
    let mut tiles = [0; LARGEST];
    tiles[..board.tiles.len()].copy_from_slice(&board.tiles);
    let gap = board.position(0) as u8;
    let estimate = estimator.total(&board.tiles);
    let mut beam = vec![Candidate {
        estimate,
        hash: 0,
        tiles,
        gap,
        old_gap: gap,
        parent: 0,
    }];
    // For each depth, each kept board's parent and the tile that moved.
    let mut trail: Vec<Vec<(u16, u8)>> = Vec::new();
    // Boards kept lately, by hash; without this the beam circles in a dip of the estimate.
    let mut recent = vec![0u64; 1 << 17];
    let slot = |hash: u64| (hash >> 47) as usize;
    let mut nodes = 0;
    while beam
        .first()
        .is_some_and(|best| trail.len() + (best.estimate as usize) < to_beat)
    {
        if beam[0].estimate == 0 {
            let mut index = 0;
            let steps = trail.iter().rev().map(|depth| {
                let (parent, tile) = depth[index];
                index = usize::from(parent);
                tile
            });
            return (Some(steps.collect::<Vec<_>>().into_iter().rev().collect()), nodes);
        }
        let mut next = Vec::with_capacity(3 * beam.len());
        for (parent, old) in beam.iter().enumerate() {
            let gap = usize::from(old.gap);
            for from in board
                .goal
                .neighbours(gap)
                .filter(|&from| from != usize::from(old.old_gap))
            {
                let mut new = Candidate {
                    gap: from as u8,
                    old_gap: old.gap,
                    parent: parent as u16,
                    ..*old
                };
                new.hash ^= mix(old.tiles[from], from) ^ mix(old.tiles[from], gap);
                new.estimate += estimator.slide(&mut new.tiles, from, gap);
                nodes += 1;
                if recent[slot(new.hash)] != new.hash {
                    next.push(new);
                }
            }
        }
        fuel.burn(15 * next.len()).await;
        next.sort_by_key(|candidate| (candidate.estimate, candidate.hash));
        next.dedup_by_key(|candidate| candidate.hash);
        next.truncate(width);
        for kept in &next {
            recent[slot(kept.hash)] = kept.hash;
        }
        trail.push(
            next.iter()
                .map(|kept| (kept.parent, kept.tiles[usize::from(kept.old_gap)]))
                .collect(),
        );
        beam = next;
    }
    (None, nodes)
}

fn mix(tile: u8, cell: usize) -> u64 {
    let spread = (u64::from(tile) * 32 + cell as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
