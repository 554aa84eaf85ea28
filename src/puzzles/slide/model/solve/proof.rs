//! IDA* on pattern databases, for boards of up to 16 cells. A square board is also looked up
//! reflected in its diagonal, which is just as far from home, and the larger estimate counts.
//!
//! One node at a time, the processor would wait for each look-up and then guess wrongly whether
//! the node is cut off. So nodes come off the stack in batches, and go through loops that have
//! no such branch; many look-ups are then under way at once.

use super::patterns::{Pattern, PatternTable, Probe};
use crate::{
    puzzles::slide::model::{board::Board, goal::Goal},
    search::{Fuel, Progress, Task, run_in_order},
};
use std::sync::Arc;

/// A pass is cut into subtrees for threads to share: one for this many nodes of the pass before.
/// Smaller ones would not fill the batches.
const NODES_A_SUBTREE: u64 = 100_000;
const BATCH: usize = 256;
/// A node remembers this many of its first moves. The rest are found by searching again from there.
const TRAIL_MOVES: u8 = 32;

#[derive(Clone, Copy, Default)]
struct Visit {
    /// Four bits a cell.
    tiles: u64,
    /// Two bits a move: which of the gap's neighbours slid.
    trail: u64,
    /// The groups of the board, then of its reflection.
    patterns: [[Pattern; 3]; 2],
    estimates: [i16; 2],
    gap: u8,
    old_gap: u8,
    depth: u8,
}

impl Visit {
    fn tile(&self, cell: u8) -> usize {
        (self.tiles >> (4 * cell) & 15) as usize
    }
}

/// A slide to try: on which node of the batch, from which cell, and that cell's code in a trail.
#[derive(Clone, Copy, Default)]
struct Shift {
    parent: u8,
    from: u8,
    code: u8,
}

/// Room for one batch's work.
struct Bench<'a> {
    parents: Vec<Visit>,
    slides: [Shift; 4 * BATCH],
    /// For each slide: on the board, and on its reflection.
    probes: [[Probe<'a>; 2]; 4 * BATCH],
    kept: [u16; 4 * BATCH],
}

impl Bench<'_> {
    fn new() -> Self {
        Self {
            parents: Vec::new(),
            slides: [Shift::default(); _],
            probes: [[Probe::NONE; 2]; _],
            kept: [0; _],
        }
    }
}

struct Estimates<'a> {
    tables: Vec<&'a PatternTable>,
    /// By gap, then by the gap before: how many slides there are, and those slides.
    sources: [[(u8, [Shift; 4]); 16]; 16],
    /// By tile: its group and table, and those of its reflection.
    groups: [[(u8, &'a PatternTable); 2]; 16],
    /// By cell, if the goal allows it; and by tile, the one whose home is the reflection of its own.
    reflected: Option<[u8; 16]>,
    twins: [u8; 16],
}

impl<'a> Estimates<'a> {
    fn new(goal: &Goal, tables: &'a [Arc<PatternTable>]) -> Self {
        let shape = goal.shape;
        let reflect = |cell: usize| cell % shape.width * shape.width + cell / shape.width;
        let is_symmetric = shape.width == shape.height && !goal.has_walls() && reflect(goal.homes[0]) == goal.homes[0];
        let reflected = is_symmetric.then(|| std::array::from_fn(|cell| reflect(cell) as u8));
        let twin = |tile: usize| {
            goal.homes
                .get(tile)
                .filter(|_| is_symmetric)
                .map_or(0, |&home| goal.tiles[reflect(home)])
        };
        let twins: [u8; 16] = std::array::from_fn(twin);
        let group = |tile: usize| {
            let group = tables
                .iter()
                .position(|table| table.tiles.contains(&(tile as u8)))
                .unwrap_or(0);
            (group as u8, tables[group].as_ref())
        };
        let groups = std::array::from_fn(|tile| [group(tile), group(twins[tile].into())]);
        let mut sources = [[(0, [Shift::default(); 4]); 16]; 16];
        for (gap, by_old_gap) in sources.iter_mut().enumerate().take(shape.area()) {
            for (old_gap, (count, slides)) in by_old_gap.iter_mut().enumerate() {
                for (code, from) in (0..).zip(goal.neighbours(gap)).filter(|&(_, from)| from != old_gap) {
                    slides[usize::from(*count)] = Shift {
                        parent: 0,
                        from: from as u8,
                        code,
                    };
                    *count += 1;
                }
            }
        }
        Self {
            tables: tables.iter().map(Arc::as_ref).collect(),
            sources,
            groups,
            reflected,
            twins,
        }
    }

    fn root(&self, board: &Board) -> Visit {
        let mut views = vec![board.tiles.clone()];
        if let Some(reflected) = self.reflected {
            let twin = |tile: u8| self.twins[usize::from(tile)];
            views.push(
                (0..board.tiles.len())
                    .map(|cell| twin(board.tiles[usize::from(reflected[cell])]))
                    .collect(),
            );
        }
        let gap = board.position(0) as u8;
        let tiles = board
            .tiles
            .iter()
            .rev()
            .fold(0, |packed, &tile| packed << 4 | u64::from(tile & 15));
        let mut root = Visit {
            tiles,
            gap,
            old_gap: gap,
            ..Visit::default()
        };
        for (side, view) in views.iter().enumerate() {
            for (group, table) in self.tables.iter().enumerate() {
                root.patterns[side][group] = table.pattern(&board.goal, view);
                root.estimates[side] += i16::from(root.patterns[side][group].distance);
            }
        }
        root
    }

    #[inline(always)]
    fn probe(&self, node: &Visit, tile: usize, side: usize, from: u8, gap: u8) -> Probe<'a> {
        let (group, table) = self.groups[tile][side];
        table.probe(
            node.patterns[side][usize::from(group)],
            usize::from(from & 15),
            usize::from(gap & 15),
        )
    }

    /// Pushes the children of the bench's parents that can still get home within `bound`.
    /// Returns how many it tried.
    #[inline(always)]
    fn expand(&self, bench: &mut Bench<'a>, bound: u8, stack: &mut Vec<Visit>) -> u64 {
        let Bench {
            parents,
            slides,
            probes,
            kept,
        } = bench;
        // In place of a branch, everything is written and a count moves on only for what is wanted.
        let mut tried = 0;
        let mut kept_count = 0;
        for (parent, node) in (0..=u8::MAX).zip(parents.iter()) {
            let (count, sources) = &self.sources[usize::from(node.gap & 15)][usize::from(node.old_gap & 15)];
            slides[tried..tried + 4].copy_from_slice(&sources.map(|slide| Shift { parent, ..slide }));
            tried += usize::from(*count);
        }
        for (&Shift { parent, from, .. }, probes) in slides[..tried].iter().zip(probes.iter_mut()) {
            let node = &parents[usize::from(parent)];
            probes[0] = self.probe(node, node.tile(from), 0, from, node.gap);
            if let Some(reflected) = &self.reflected {
                let twin_from = reflected[usize::from(from & 15)];
                let twin_gap = reflected[usize::from(node.gap & 15)];
                probes[1] = self.probe(node, node.tile(from), 1, twin_from, twin_gap);
            }
        }
        for (index, (slide, probes)) in slides[..tried].iter().zip(probes.iter()).enumerate() {
            let node = &parents[usize::from(slide.parent)];
            let estimate = |side: usize| node.estimates[side] + probes[side].change();
            kept[kept_count % kept.len()] = index as u16;
            kept_count += usize::from(i16::from(node.depth) + estimate(0).max(estimate(1)) < i16::from(bound));
        }
        for &index in &kept[..kept_count] {
            let Shift { parent, from, code } = slides[usize::from(index)];
            let node = &parents[usize::from(parent)];
            let tile = node.tile(from);
            stack.push(*node);
            let child = stack.last_mut().expect("just pushed");
            child.tiles = node.tiles ^ (tile as u64) << (4 * from) ^ (tile as u64) << (4 * node.gap);
            child.trail = node.trail | u64::from(code).unbounded_shl(2 * u32::from(node.depth));
            child.gap = from;
            child.old_gap = node.gap;
            child.depth = node.depth + 1;
            for (side, probe) in probes[usize::from(index)].iter().enumerate() {
                child.patterns[side][usize::from(self.groups[tile][side].0)] = probe.outcome();
                child.estimates[side] = node.estimates[side] + probe.change();
            }
        }
        tried as u64
    }
}

struct Subtree<'a> {
    guide: &'a Estimates<'a>,
    bound: u8,
    /// Once the goal is found, it alone.
    stack: Vec<Visit>,
    nodes: u64,
}

impl Subtree<'_> {
    #[inline(always)]
    fn search(&mut self, until: u64) -> Progress {
        let mut bench = Bench::new();
        while self.nodes < until {
            let first = self.stack.len().saturating_sub(BATCH);
            bench.parents.clear();
            bench.parents.extend_from_slice(&self.stack[first..]);
            self.stack.truncate(first);
            if let Some(&goal) = bench.parents.iter().find(|node| node.estimates[0] == 0) {
                self.stack = vec![goal];
                return Progress::Found;
            } else if bench.parents.is_empty() {
                self.stack = Vec::new();
                return Progress::Exhausted;
            }
            self.nodes += self.guide.expand(&mut bench, self.bound, &mut self.stack);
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
    const COST: u64 = 2;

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

/// The trail of a way home in `bound` moves, if there is one, and the nodes generated.
async fn pass(guide: &Estimates<'_>, root: Visit, bound: u8, shares: usize, fuel: &Fuel) -> (Option<u64>, u64) {
    let mut layer = vec![root];
    let mut bench = Bench::new();
    let mut nodes = 0;
    while (1..shares).contains(&layer.len()) && layer[0].depth < bound {
        for parents in std::mem::take(&mut layer).chunks(BATCH) {
            bench.parents = parents.into();
            nodes += guide.expand(&mut bench, bound, &mut layer);
        }
    }
    let mut subtrees: Vec<_> = layer
        .into_iter()
        .map(|node| Subtree {
            guide,
            bound,
            stack: vec![node],
            nodes: 0,
        })
        .collect();
    let outcome = run_in_order(&mut subtrees, u64::MAX, fuel).await;
    (
        outcome.winner.map(|winner| subtrees[winner].stack[0].trail),
        nodes + outcome.steps,
    )
}

/// The shortest solution of a solvable, upright board, and the nodes generated. It gives up once a pass
/// has taken it past `budget`.
pub async fn solve(board: &Board, tables: &[Arc<PatternTable>], budget: u64, fuel: &Fuel) -> (Option<Vec<u8>>, u64) {
    let guide = Estimates::new(&board.goal, tables);
    let mut board = board.clone();
    let mut root = guide.root(&board);
    let mut bound = root.estimates[0].max(root.estimates[1]) as u8;
    let mut moves = Vec::new();
    let mut nodes = 0;
    let mut shares = 1;
    while bound > 0 {
        let (trail, generated) = pass(&guide, root, bound, shares, fuel).await;
        nodes += generated;
        let Some(trail) = trail else {
            if nodes > budget || bound > u8::MAX - 2 {
                return (None, nodes);
            }
            // Every solution has the parity of the estimate, so the bound rises by two.
            bound += 2;
            shares = (generated / NODES_A_SUBTREE).min(4096) as usize;
            continue;
        };
        for step in 0..bound.min(TRAIL_MOVES) {
            let gap = board.position(0);
            let from = board
                .goal
                .neighbours(gap)
                .nth((trail >> (2 * step) & 3) as usize)
                .expect("it slid in the search");
            moves.push(board.tiles[from]);
            board.tiles.swap(from, gap);
        }
        root = guide.root(&board);
        bound = bound.saturating_sub(TRAIL_MOVES);
        shares = 1;
    }
    (Some(moves), nodes)
}
