//! IDA* on pattern databases, for boards of up to 16 cells. A square board is also looked up
//! reflected in its diagonal, which is just as far from home, and the larger estimate counts.

use super::patterns::{Pattern, Table};
use crate::{
    base::grid::Shape,
    puzzles::slide::rules::Board,
    search::{Fuel, Progress, Task, run_in_order},
};
use std::sync::Arc;

/// Each pass is cut into the subtrees at this depth, for threads to share.
const SPLIT_DEPTH: u8 = 8;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Four bits a cell.
    tiles: u64,
    /// The groups of the board, then of its reflection.
    patterns: [[Pattern; 3]; 2],
    estimates: [u8; 2],
    gap: u8,
    old_gap: u8,
    depth: u8,
}

impl Node {
    fn last_tile(&self) -> u8 {
        (self.tiles >> (4 * self.old_gap) & 15) as u8
    }
}

struct Guide<'a> {
    tables: Vec<&'a Table>,
    /// By gap, then by the gap before: how many cells a tile can come from, and those cells.
    sources: [[(u8, [u8; 4]); 16]; 16],
    /// By tile: its group, and the group of its reflection.
    groups: [[u8; 2]; 16],
    reflected: Option<[u8; 16]>,
}

impl<'a> Guide<'a> {
    fn new(shape: Shape, tables: &'a [Arc<Table>]) -> Self {
        let reflect = |cell: usize| cell % shape.width * shape.width + cell / shape.width;
        let reflected = (shape.width == shape.height).then(|| std::array::from_fn(|cell| reflect(cell) as u8));
        let group =
            |tile: usize| tables.iter().position(|table| table.tiles.contains(&(tile as u8))).unwrap_or(0) as u8;
        let groups = std::array::from_fn(|tile| [group(tile), group(reflect(tile.max(1) - 1) + 1)]);
        let mut sources = [[(0, [0; 4]); 16]; 16];
        for (gap, by_old_gap) in sources.iter_mut().enumerate().take(shape.area()) {
            for (old_gap, (count, cells)) in by_old_gap.iter_mut().enumerate() {
                for from in shape.neighbours(gap).filter(|&from| from != old_gap) {
                    cells[usize::from(*count)] = from as u8;
                    *count += 1;
                }
            }
        }
        Self { tables: tables.iter().map(Arc::as_ref).collect(), sources, groups, reflected }
    }

    fn root(&self, board: &Board) -> Node {
        let mut views = vec![board.tiles.clone()];
        if let Some(reflected) = self.reflected {
            let twin = |tile: u8| if tile == 0 { 0 } else { reflected[usize::from(tile - 1)] + 1 };
            views.push((0..board.tiles.len()).map(|cell| twin(board.tiles[usize::from(reflected[cell])])).collect());
        }
        let gap = board.position(0) as u8;
        let tiles = board.tiles.iter().rev().fold(0, |packed, &tile| packed << 4 | u64::from(tile));
        let mut root = Node { tiles, gap, old_gap: gap, ..Node::default() };
        for (side, view) in views.iter().enumerate() {
            for (group, table) in self.tables.iter().enumerate() {
                root.patterns[side][group] = table.pattern(board.shape, view);
                root.estimates[side] += root.patterns[side][group].distance;
            }
        }
        root
    }

    /// Pushes the children that can still get home within `bound`; returns how many it tried.
    #[inline(always)]
    fn expand(&self, node: &Node, bound: u8, stack: &mut Vec<Node>) -> u64 {
        let gap = usize::from(node.gap & 15);
        let (count, sources) = &self.sources[gap][usize::from(node.old_gap & 15)];
        let allowed = bound - node.depth - 1;
        for &from in &sources[..usize::from(*count)] {
            let from = usize::from(from & 15);
            let tile = node.tiles >> (4 * from) & 15;
            let look_up = |side: usize, from: usize, gap: usize| {
                let group = usize::from(self.groups[tile as usize][side]);
                let old = node.patterns[side][group];
                let new = self.tables[group].slide(old, from, gap);
                (group, new, node.estimates[side] - old.distance + new.distance)
            };
            let plain = look_up(0, from, gap);
            let mirrored = match &self.reflected {
                Some(reflected) => look_up(1, usize::from(reflected[from]), usize::from(reflected[gap])),
                None => (0, Pattern::default(), 0),
            };
            if plain.2.max(mirrored.2) <= allowed {
                stack.push(*node);
                let child = stack.last_mut().expect("just pushed");
                child.tiles ^= tile << (4 * from) | tile << (4 * gap);
                (child.patterns[0][plain.0], child.patterns[1][mirrored.0]) = (plain.1, mirrored.1);
                child.estimates = [plain.2, mirrored.2];
                (child.gap, child.old_gap, child.depth) = (from as u8, node.gap, node.depth + 1);
            }
        }
        u64::from(*count)
    }
}

struct Subtree<'a> {
    guide: &'a Guide<'a>,
    bound: u8,
    stack: Vec<Node>,
    /// The tile moved at each depth, on the way to the node last taken off the stack.
    path: [u8; 256],
    nodes: u64,
}

impl Subtree<'_> {
    #[inline(always)]
    fn search(&mut self, until: u64) -> Progress {
        while self.nodes < until {
            let Some(node) = self.stack.pop() else { return Progress::Exhausted };
            self.path[usize::from(node.depth)] = node.last_tile();
            if node.estimates[0] == 0 {
                return Progress::Found;
            }
            self.nodes += self.guide.expand(&node, self.bound, &mut self.stack);
        }
        Progress::Working
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt,bmi1,bmi2")]
    fn search_with_bit_instructions(&mut self, until: u64) -> Progress {
        self.search(until)
    }
}

impl Task for Subtree<'_> {
    const COST: u64 = 3;

    fn run(&mut self, until: u64) -> Progress {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor has just said that it has these instructions.
            return unsafe { self.search_with_bit_instructions(until) };
        }
        self.search(until)
    }

    fn steps(&self) -> u64 {
        self.nodes
    }
}

/// The shortest solution of a solvable, upright board, and the nodes generated.
pub async fn solve(board: &Board, tables: &[Arc<Table>], fuel: &Fuel) -> (Vec<u8>, u64) {
    let guide = Guide::new(board.shape, tables);
    let root = guide.root(board);
    // Every solution has the parity of the estimate, so the bound rises by two.
    let (mut bound, mut nodes) = (root.estimates[0].max(root.estimates[1]), 0);
    loop {
        let (mut stack, mut path, mut subtrees) = (vec![root], [0; 256], Vec::new());
        while let Some(node) = stack.pop() {
            path[usize::from(node.depth)] = node.last_tile();
            if node.depth == SPLIT_DEPTH.min(bound) {
                subtrees.push(Subtree { guide: &guide, bound, stack: vec![node], path, nodes: 0 });
            } else {
                nodes += guide.expand(&node, bound, &mut stack);
            }
        }
        let outcome = run_in_order(&mut subtrees, u64::MAX, fuel).await;
        nodes += outcome.steps;
        if let Some(winner) = outcome.winner {
            return (subtrees[winner].path[1..=usize::from(bound)].to_vec(), nodes);
        }
        bound += 2;
    }
}
