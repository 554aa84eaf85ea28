//! Breadth-first search, A* and IDA* as the textbooks give them, one step at a time.

use crate::{
    puzzles::slide::model::{Board, Estimator},
    search::timeline::Algorithm,
};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap, rc::Rc};

pub const MOST_HELD: usize = 30_000;
pub const MOST_EXPANDED: u64 = 300_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    BreadthFirst,
    AStar,
    Deepening,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heuristic {
    Manhattan,
    LinearConflict,
    Misplaced,
}

impl Heuristic {
    pub const ALL: [Self; 3] = [Self::Manhattan, Self::LinearConflict, Self::Misplaced];
}

#[derive(Clone)]
pub struct Reached {
    pub tiles: Rc<[u8]>,
    pub parent: Option<u32>,
    /// The tile whose slide led here.
    pub moved: u8,
    pub g: i32,
    pub h: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Started,
    Taken,
    Expanded {
        added: usize,
    },
    /// IDA* only: the node is over the bound.
    Cut,
    Raised,
    Found,
    Exhausted,
    OutOfRoom,
}

#[derive(Clone)]
pub struct Search {
    pub start: Rc<Board>,
    pub strategy: Strategy,
    pub heuristic: Heuristic,
    estimator: Rc<Estimator>,
    /// Every node held. For IDA* that is only the path and the children waiting beside it.
    pub nodes: Vec<Reached>,
    /// Lowest first; the last part is the node.
    frontier: BinaryHeap<Reverse<(i32, i32, u32)>>,
    /// Each board met: its lowest g, and whether it is still in the frontier.
    met: FxHashMap<Rc<[u8]>, (i32, bool)>,
    pub current: u32,
    pub event: Latest,
    pub expanded: u64,
    pub bound: i32,
    next_bound: i32,
}

impl Search {
    pub fn new(board: &Board, strategy: Strategy, heuristic: Heuristic) -> Self {
        let (nodes, frontier, met) = Default::default();
        let start = Rc::new(board.clone());
        let estimator = Rc::new(Estimator::new(board));
        let event = Latest::Started;
        let mut search = Self {
            start,
            strategy,
            heuristic,
            estimator,
            nodes,
            frontier,
            met,
            current: 0,
            event,
            expanded: 0,
            bound: 0,
            next_bound: i32::MAX,
        };
        search.bound = search.estimate(&board.tiles);
        search.add(Reached {
            tiles: board.tiles.as_slice().into(),
            parent: None,
            moved: 0,
            g: 0,
            h: search.bound,
        });
        search
    }

    /// One tile's share of h; linear conflicts belong to pairs, and come on top.
    pub fn share(&self, tile: u8, index: usize) -> i32 {
        let distance = self.estimator.distance(tile, index);
        if self.heuristic == Heuristic::Misplaced {
            distance.min(1)
        } else {
            distance
        }
    }

    fn estimate(&self, tiles: &[u8]) -> i32 {
        match self.heuristic {
            Heuristic::LinearConflict => self.estimator.total(tiles),
            _ => tiles
                .iter()
                .enumerate()
                .map(|(index, &tile)| self.share(tile, index))
                .sum(),
        }
    }

    pub fn node(&self) -> &Reached {
        &self.nodes[self.current as usize]
    }

    /// The nodes from the start to the current one.
    pub fn path(&self) -> Vec<&Reached> {
        let upwards = std::iter::successors(Some(self.node()), |node| Some(&self.nodes[node.parent? as usize]));
        upwards.collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// Every slide from a node but the one that would undo the last.
    pub fn children(&self, node: &Reached) -> Vec<Reached> {
        let gap = node.tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        let child = |from: usize| {
            let mut tiles = node.tiles.to_vec();
            tiles.swap(from, gap);
            Reached {
                h: self.estimate(&tiles),
                tiles: tiles.into(),
                parent: Some(self.current),
                moved: node.tiles[from],
                g: node.g + 1,
            }
        };
        self.start
            .shape
            .neighbours(gap)
            .filter(|&from| node.tiles[from] != node.moved)
            .map(child)
            .collect()
    }

    /// The current node's children, but for those already reached as cheaply.
    pub fn new_children(&self) -> Vec<Reached> {
        let mut children = self.children(self.node());
        children.retain(|child| self.met.get(&child.tiles).is_none_or(|&(known, _)| child.g < known));
        children
    }

    pub fn waiting(&self) -> usize {
        self.frontier.len()
    }

    pub fn is_waiting(&self, node: &Reached) -> bool {
        if self.strategy != Strategy::Deepening {
            return self.met.get(&node.tiles).is_some_and(|&(_, is_waiting)| is_waiting);
        }
        let mut stack = self
            .frontier
            .iter()
            .map(|&Reverse((.., index))| &self.nodes[index as usize]);
        stack.any(|other| other.g == node.g && other.tiles == node.tiles)
    }

    /// The first nodes of the frontier, in the order they will be taken.
    pub fn next_up(&self, count: usize) -> Vec<&Reached> {
        // The first k of a heap lie in its top k levels.
        let mut top: Vec<_> = self
            .frontier
            .iter()
            .take(1 << count.min(10))
            .map(|entry| entry.0)
            .collect();
        top.sort();
        top.into_iter()
            .take(count)
            .map(|(.., index)| &self.nodes[index as usize])
            .collect()
    }

    /// The three searches differ in little but this order.
    fn add(&mut self, node: Reached) {
        let index = self.nodes.len() as u32;
        self.frontier.push(Reverse(match self.strategy {
            Strategy::BreadthFirst => (node.g, 0, index),
            Strategy::AStar => (node.g + node.h, node.h, index),
            Strategy::Deepening => (-(index as i32), 0, index),
        }));
        if self.strategy != Strategy::Deepening {
            self.met.insert(Rc::clone(&node.tiles), (node.g, true));
        }
        self.nodes.push(node);
    }

    fn take(&mut self) -> Latest {
        match self.frontier.pop() {
            Some(Reverse((.., index))) => {
                self.current = index;
                if self.strategy == Strategy::Deepening {
                    // Everything after it on the stack is finished with.
                    self.nodes.truncate(index as usize + 1);
                } else if let Some((_, is_waiting)) = self.met.get_mut(&self.nodes[index as usize].tiles) {
                    *is_waiting = false;
                }
                Latest::Taken
            }
            None if self.strategy == Strategy::Deepening => {
                self.bound = self.next_bound;
                self.next_bound = i32::MAX;
                self.current = 0;
                let root = self.nodes[0].clone();
                self.nodes.clear();
                self.add(root);
                Latest::Raised
            }
            None => Latest::Exhausted,
        }
    }

    fn visit(&mut self) -> Latest {
        let node = self.node().clone();
        if self.strategy == Strategy::Deepening && node.g + node.h > self.bound {
            self.next_bound = self.next_bound.min(node.g + node.h);
            return Latest::Cut;
        } else if node.h == 0 {
            return Latest::Found;
        } else if self.nodes.len() >= MOST_HELD || self.expanded >= MOST_EXPANDED {
            return Latest::OutOfRoom;
        }
        let mut children = self.new_children();
        if self.strategy == Strategy::Deepening {
            children.reverse();
        }
        let added = children.len();
        for child in children {
            self.add(child);
        }
        self.expanded += 1;
        Latest::Expanded { added }
    }
}

impl Algorithm for Search {
    fn step(&mut self) -> bool {
        self.event = match self.event {
            Latest::Found | Latest::Exhausted | Latest::OutOfRoom => return false,
            Latest::Taken => self.visit(),
            _ => self.take(),
        };
        true
    }

    fn cost(&self) -> usize {
        50 + self.start.tiles.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_waits_from_when_it_is_added_until_it_is_taken() {
        let board = "slide:3x3:4,1,3,7,2,6,0,5,8".parse().unwrap();
        for strategy in [Strategy::BreadthFirst, Strategy::AStar, Strategy::Deepening] {
            let mut search = Search::new(&board, strategy, Heuristic::Misplaced);
            while search.step() {
                assert!(!search.is_waiting(search.node()) || search.event == Latest::Raised);
                assert_eq!(
                    search.nodes.iter().filter(|node| search.is_waiting(node)).count(),
                    search.waiting()
                );
            }
            assert!(search.event == Latest::Found);
        }
    }
}
