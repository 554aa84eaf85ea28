//! A search as it stands at one step.

use super::{
    engine::{Engine, Latest, Moment, Node},
    setup::Setup,
};
use crate::{puzzles::slide::model::Board, search::timeline::Algorithm};
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

#[derive(Clone)]
pub struct Search {
    engine: Rc<RefCell<Engine>>,
    step: usize,
    pub now: Moment,
    pub setup: Setup,
}

impl Search {
    pub fn new(board: &Board, setup: Setup) -> Self {
        let engine = Engine::new(board, setup);
        Self {
            now: engine.log[0],
            engine: Rc::new(engine.into()),
            step: 0,
            setup,
        }
    }

    pub fn engine(&self) -> Ref<'_, Engine> {
        self.engine.borrow()
    }

    pub fn node(&self, index: u32) -> Node {
        self.engine().nodes[index as usize]
    }

    pub fn current(&self) -> Node {
        self.node(self.now.current)
    }

    pub fn board(&self, index: u32) -> Board {
        self.engine().start.with_tiles(self.engine().tiles(index))
    }

    pub fn next_event(&self) -> Option<Latest> {
        Some(self.engine.borrow_mut().moment(self.step + 1)?.event)
    }

    /// The moves of the way found.
    pub fn length(&self) -> Option<u32> {
        (self.now.event == Latest::Found).then(|| self.engine().length)
    }

    /// From the root to the current node.
    pub fn path(&self) -> Vec<u32> {
        let upwards = std::iter::successors(Some(self.now.current), |&index| {
            Some(self.node(index).parent).filter(|&parent| parent != index)
        });
        upwards.collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// Those that a node has added so far, in the order of the moves.
    pub fn children(&self, parent: u32) -> Vec<u32> {
        let engine = self.engine();
        let expanded_at = engine.nodes[parent as usize].left_at as usize;
        if expanded_at >= self.step {
            return Vec::new();
        }
        let mut children: Vec<u32> = (engine.log[expanded_at].end..engine.log[expanded_at + 1].end).collect();
        if self.setup.strategy.is_depth_first() {
            children.reverse();
        }
        children
    }

    pub fn is_waiting(&self, index: u32) -> bool {
        self.node(index).left_at as usize > self.step
    }

    /// Whether the search has turned back at a node because of its bound.
    pub fn is_cut(&self, index: u32) -> bool {
        let taken_at = self.node(index).left_at as usize;
        taken_at < self.step && self.engine().log[taken_at + 1].event == Latest::Cut
    }

    /// The first nodes of the frontier, in the order they will be taken.
    pub fn next_up(&self, count: usize) -> Vec<u32> {
        let engine = self.engine();
        let mut waiting: Vec<u32> = (self.now.first..self.now.end)
            .filter(|&index| engine.nodes[index as usize].left_at as usize > self.step)
            .collect();
        if count < waiting.len() {
            waiting.select_nth_unstable_by_key(count, |&index| engine.rank(index));
            waiting.truncate(count);
        }
        waiting.sort_by_key(|&index| engine.rank(index));
        waiting
    }
}

impl Algorithm for Search {
    fn step(&mut self) -> bool {
        let Some(next) = self.engine.borrow_mut().moment(self.step + 1) else {
            return false;
        };
        self.now = next;
        self.step += 1;
        true
    }

    fn cost(&self) -> usize {
        50 + self.engine().start.tiles.len()
    }
}
