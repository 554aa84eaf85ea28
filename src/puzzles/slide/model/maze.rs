//! Whether a board with walls can be solved.
//!
//! With the gap at home, tiles only change places by going round loops of cells. The tiles of a loop that
//! shares no stretch with another can only turn as a wheel. Where loops do share one, their tiles reach
//! every even arrangement among themselves (Wilson, 1974). No other tile moves for good.

use super::goal::Goal;

/// For each cell that the gap can reach, its next step towards home. Home's is itself.
fn ways_home(goal: &Goal) -> Vec<Option<usize>> {
    let mut towards = vec![None; goal.tiles.len()];
    let mut waiting = vec![goal.homes[0]];
    towards[goal.homes[0]] = Some(goal.homes[0]);
    while let Some(cell) = waiting.pop() {
        for next in goal.neighbours(cell) {
            if towards[next].is_none() {
                towards[next] = Some(cell);
                waiting.push(next);
            }
        }
    }
    towards
}

pub fn is_connected(goal: &Goal) -> bool {
    ways_home(goal).iter().flatten().count() == goal.homes.len()
}

/// From the cell to the gap's home.
fn path(towards: &[Option<usize>], cell: usize) -> Vec<usize> {
    std::iter::successors(Some(cell), |&cell| towards[cell].filter(|&next| next != cell)).collect()
}

/// The cells of each loop in their order, without the one by which the gap enters it.
fn loops(goal: &Goal, towards: &[Option<usize>]) -> Vec<Vec<usize>> {
    let mut loops = Vec::new();
    for &one in &goal.homes {
        let is_shortcut = |&other: &usize| one < other && towards[one] != Some(other) && towards[other] != Some(one);
        for other in goal.neighbours(one).filter(is_shortcut) {
            let out = path(towards, one);
            let back = path(towards, other);
            let outward = out.iter().rev().filter(|cell| !back.contains(cell));
            loops.push(
                outward
                    .chain(back.iter().filter(|cell| !out.contains(cell)))
                    .copied()
                    .collect(),
            );
        }
    }
    loops
}

/// Loops that share a cell, joined, each with whether it is a lone loop.
fn rooms(loops: Vec<Vec<usize>>) -> Vec<(Vec<usize>, bool)> {
    let mut rooms: Vec<(Vec<usize>, bool)> = Vec::new();
    for mut cells in loops {
        let mut is_lone = true;
        while let Some(index) = rooms
            .iter()
            .position(|(room, _)| room.iter().any(|cell| cells.contains(cell)))
        {
            cells.extend(rooms.remove(index).0);
            cells.sort_unstable();
            cells.dedup();
            is_lone = false;
        }
        rooms.push((cells, is_lone));
    }
    rooms
}

/// The open cells must be connected.
pub fn is_solvable(goal: &Goal, tiles: &[u8]) -> bool {
    let towards = ways_home(goal);
    let mut tiles = tiles.to_vec();
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
    for step in path(&towards, gap).windows(2) {
        tiles.swap(step[0], step[1]);
    }
    let rooms = rooms(loops(goal, &towards));
    let is_in_order = |(cells, is_lone): &(Vec<usize>, bool)| {
        let place_of_home = |&cell: &usize| {
            cells
                .iter()
                .position(|&home| home == goal.homes[usize::from(tiles[cell])])
        };
        let Some(places) = cells.iter().map(place_of_home).collect::<Option<Vec<usize>>>() else {
            return false;
        };
        if *is_lone {
            return places.windows(2).all(|pair| (pair[0] + 1) % places.len() == pair[1]);
        }
        let inversions: usize = (0..places.len())
            .map(|late| places[..late].iter().filter(|&&early| early > places[late]).count())
            .sum();
        inversions.is_multiple_of(2)
    };
    let is_settled =
        |&cell: &usize| tiles[cell] == goal.tiles[cell] || rooms.iter().any(|(cells, _)| cells.contains(&cell));
    rooms.iter().all(is_in_order) && goal.homes.iter().all(is_settled)
}
