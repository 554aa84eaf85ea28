//! The recursion, with its call stack made visible.

use super::{
    Hanoi,
    rules::{Board, Move, peg_name},
    view::{Layout, resting_spots},
};
use crate::{
    base::phrase::{counted, grouped},
    gfx::{Canvas, Font, GOLD, INK, Point, Rect},
    puzzle::{
        Look, draw_hint_ring,
        lesson::{About, LANGUAGE, Lesson, Plan, Question, Stage, fill_template, show},
    },
    search::timeline::Algorithm,
};

pub const PLAN: Plan<Hanoi> = Plan {
    about: About {
        name: "recursion",
        title: "Recursion",
        summary: "The Tower of Hanoi with its call stack and call tree",
        example: "hanoi:4,to=B",
        choices: &[LANGUAGE],
    },
    start: |board, picks| show(Recursion::new(board, picks[0])),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    ClearAbove,
    MoveDisk,
    BringBack,
    Return,
}

#[derive(Clone, Copy)]
struct Call {
    disks: u8,
    step: Move,
    via: u8,
    /// Whether the disks may be anywhere, rather than in one tower.
    is_general: bool,
    next: Next,
    /// Its place in the call tree: the root is 1, and the children of k are 2k and 2k + 1.
    place: u32,
}

#[derive(Clone, Copy)]
enum Event {
    Ready,
    Called(&'static str),
    Moved(Call),
    Returned(Call),
}

#[derive(Clone)]
pub struct Recursion {
    start: Board,
    board: Board,
    stack: Vec<Call>,
    event: Event,
    moves: u64,
    calls: u64,
    language: usize,
}

impl Call {
    fn text(self) -> String {
        let [from, to, via] = [self.step.from, self.step.to, self.via].map(peg_name);
        if self.is_general {
            format!("gather({}, {to})", self.disks)
        } else {
            format!("hanoi({}, {from}, {to}, {via})", self.disks)
        }
    }
}

impl Recursion {
    pub fn new(board: &Board, language: usize) -> Self {
        Self {
            start: board.clone(),
            board: board.clone(),
            stack: Vec::new(),
            event: Event::Ready,
            moves: 0,
            calls: 0,
            language,
        }
    }

    fn is_general(&self) -> bool {
        !self.start.is_one_tower() || self.start.is_solved()
    }

    /// The move that this step made.
    pub fn last_move(&self) -> Option<(u8, Move)> {
        if let Event::Moved(call) = self.event { Some((call.disks, call.step)) } else { None }
    }

    fn call(&mut self, disks: u8, to: u8, via: Option<u8>, place: u32, line: &'static str) {
        let step = Move { from: self.board.disks[usize::from(disks - 1)], to };
        let spare = via.unwrap_or_else(|| spare_peg(step));
        let is_general = via.is_none() && self.is_general();
        self.stack.push(Call { disks, step, via: spare, is_general, next: Next::ClearAbove, place });
        (self.event, self.calls) = (Event::Called(line), self.calls + 1);
    }

    /// A `gather` whose disk is already at home makes no second call, so its tree lacks a branch.
    fn exists(&self, place: u32) -> bool {
        let (mut to, depth) = (self.start.target, place.ilog2());
        for level in 0..depth {
            let from = self.start.disks[self.start.disks.len() - 1 - level as usize];
            if place >> (depth - 1 - level) & 1 == 1 {
                return from != to;
            }
            to = if from == to { to } else { spare_peg(Move { from, to }) };
        }
        true
    }

    fn draw_tree(&self, canvas: &mut Canvas, area: Rect, stage: &Stage) {
        let levels = self.start.disks.len().min(7) as u32;
        let center = |place: u32| {
            let depth = place.ilog2();
            area.row(depth as usize, levels as usize, 0).column((place - (1 << depth)) as usize, 1 << depth, 0).center()
        };
        // Left to right in the tree is the order in which calls finish their work.
        let along = |place: u32| (2 * u64::from(place) + 1) << (20 - place.ilog2());
        let here = match self.event {
            Event::Returned(call) if self.stack.is_empty() => along(call.place) * 2,
            Event::Returned(call) => along(call.place) + (1 << (20 - call.place.ilog2())),
            Event::Moved(call) => along(call.place),
            // A call that has only just begun has finished nothing under it.
            Event::Ready | Event::Called(_) => {
                self.stack.last().map_or(0, |call| along(call.place) - (1 << (20 - call.place.ilog2())))
            }
        };
        for place in (1..1u32 << levels).rev().filter(|&place| self.exists(place)) {
            let is_open = self.stack.iter().any(|call| call.place == place);
            let is_done = !is_open && along(place) + (1 << (20 - place.ilog2())) <= here;
            let color = if is_open {
                GOLD
            } else if is_done {
                stage.accent
            } else {
                stage.theme.well
            };
            if place > 1 {
                canvas.line(
                    center(place),
                    center(place / 2),
                    1 + i32::from(is_open),
                    if is_open || is_done { stage.theme.dim } else { stage.theme.edge },
                );
            }
            let side = ((area.w >> place.ilog2()) - 1).min(area.h / levels as i32 - 1).clamp(2, 15);
            let node = Rect::around(center(place), side, side);
            canvas.round(node, side / 3, if is_open || is_done { color } else { stage.theme.edge });
            canvas.round(node.inset(1), side / 3, color);
            if side >= 12 {
                let disks = self.start.disks.len() as u32 - place.ilog2();
                canvas.label(
                    node,
                    &disks.to_string(),
                    Font::Bold.centered(if is_open || is_done { INK } else { stage.theme.dim }),
                );
            }
        }
    }
}

fn spare_peg(step: Move) -> u8 {
    (0..).find(|&peg| peg != step.from && peg != step.to).unwrap_or(0)
}

impl Algorithm for Recursion {
    fn step(&mut self) -> bool {
        let Some(top) = self.stack.last_mut() else {
            let is_ready = matches!(self.event, Event::Ready);
            if is_ready {
                self.call(self.board.disks.len() as u8, self.board.target, None, 1, "start");
            }
            return is_ready;
        };
        let call = *top;
        let (is_home, above, left) = (call.step.from == call.step.to, call.disks - 1, 2 * call.place);
        match call.next {
            Next::ClearAbove if is_home && above > 0 => {
                top.next = Next::Return;
                self.call(above, call.step.to, None, left, "skip");
            }
            Next::ClearAbove if above > 0 => {
                top.next = Next::MoveDisk;
                let (via, line) = if call.is_general { (None, "clear") } else { (Some(call.step.to), "first") };
                self.call(above, call.via, via, left, line);
            }
            Next::ClearAbove | Next::MoveDisk if !is_home => {
                top.next = if above > 0 { Next::BringBack } else { Next::Return };
                self.board.shift(call.step).expect("the recursion has cleared the way");
                (self.event, self.moves) = (Event::Moved(call), self.moves + 1);
            }
            Next::BringBack => {
                top.next = Next::Return;
                self.call(
                    above,
                    call.step.to,
                    Some(call.step.from),
                    left + 1,
                    if call.is_general { "tower" } else { "second" },
                );
            }
            _ => {
                self.stack.pop();
                self.event = Event::Returned(call);
            }
        }
        true
    }
}

impl Lesson for Recursion {
    fn code(&self) -> String {
        const TEMPLATES: [&str; 3] = [
            include_str!("../../../assets/lessons/recursion.txt"),
            include_str!("../../../assets/lessons/recursion.python.txt"),
            include_str!("../../../assets/lessons/recursion.java.txt"),
        ];
        let step = Move { from: self.start.disks[0], to: self.start.target };
        let name = |peg: u8| peg_name(peg).to_string();
        let values = [
            ("$N", self.start.disks.len().to_string()),
            ("$FROM", name(step.from)),
            ("$TO", name(step.to)),
            ("$VIA", name(spare_peg(step))),
            ("$START", self.start.disks.iter().map(|&peg| peg_name(peg)).collect()),
        ];
        fill_template(
            TEMPLATES[self.language],
            &[("general", self.is_general()), ("classic", !self.is_general())],
            &values,
        )
    }

    fn line(&self) -> &'static str {
        match self.event {
            Event::Ready => "start",
            Event::Called(line) => line,
            Event::Moved(call) if call.is_general => "place",
            Event::Moved(call) => {
                if call.disks == 1 {
                    "base"
                } else {
                    "move"
                }
            }
            Event::Returned(_) if self.stack.is_empty() => "start",
            Event::Returned(call) if call.is_general => "gathered",
            Event::Returned(call) => {
                if call.disks == 1 {
                    "stop"
                } else {
                    "end"
                }
            }
        }
    }

    fn sentence(&self) -> String {
        let (disks, target) = (self.start.disks.len(), peg_name(self.start.target));
        match (self.event, self.stack.last()) {
            (Event::Ready, _) if self.is_general() => format!(
                "From any position: deal with the largest disk, and trust the recursion with the rest. The goal is {target}."
            ),
            (Event::Ready, _) | (Event::Called(_), None) => format!(
                "To move {} to {target}: move the smaller ones aside, move the largest, and bring them back. Click a disk to start it elsewhere.",
                counted(disks, "disk")
            ),
            (Event::Called(line), Some(call)) => {
                let (what, to) = (counted(call.disks, "disk"), peg_name(call.step.to));
                match line {
                    "first" | "clear" => {
                        format!("To free disk {}, first move {what} out of the way, to {to}.", call.disks + 1)
                    }
                    "second" | "tower" => format!(
                        "Disk {} is in place. Now bring {what} from {} back on top, to {to}.",
                        call.disks + 1,
                        peg_name(call.step.from)
                    ),
                    "skip" => {
                        format!("Disk {} is on {to} already, so only {what} above it must follow.", call.disks + 1)
                    }
                    _ => format!("Call {}: move {what} to {to}.", call.text()),
                }
            }
            (Event::Moved(call), _) => {
                let [from, to] = [call.step.from, call.step.to].map(peg_name);
                format!(
                    "Move {}: nothing is on disk {}, so it goes from {from} to {to}.",
                    grouped(self.moves),
                    call.disks
                )
            }
            (Event::Returned(call), Some(caller)) => format!("{} is finished. Back in {}.", call.text(), caller.text()),
            (Event::Returned(_), None) if self.is_general() => format!("Done, in {}.", counted(self.moves, "move")),
            (Event::Returned(_), None) => format!(
                "Done, in 2^{disks} - 1 = {}: each disk doubles the work, plus one.",
                counted(self.moves, "move")
            ),
        }
    }

    fn counters(&self) -> Vec<(&'static str, String)> {
        let total =
            if self.is_general() { String::new() } else { format!("/{}", grouped((1 << self.start.disks.len()) - 1)) };
        vec![
            ("Moves", grouped(self.moves) + &total),
            ("Calls", grouped(self.calls)),
            ("Depth", self.stack.len().to_string()),
        ]
    }

    fn question(&self) -> Option<Question> {
        let mut next = self.clone();
        let (true, Event::Called("first" | "clear"), Some(call)) = (next.step(), next.event, next.stack.last()) else {
            return None;
        };
        let choices = (0..self.board.pegs).map(|peg| format!("Peg {}", peg_name(peg))).collect();
        let prompt = format!(
            "To free disk {}, where must the {} smaller than it go?",
            call.disks + 1,
            counted(call.disks, "disk")
        );
        Some(Question { prompt, choices, answer: call.step.to.into() })
    }

    /// Before the first step, a click sends a disk on to the next peg.
    fn click(&self, stage: &Stage, at: Point) -> Option<(Self, String)> {
        let (layout, mut board) = (Layout::new(&self.board, stage.board), self.start.clone());
        let is_hit = |(disk, spot)| matches!(self.event, Event::Ready) && layout.disk(disk, spot).contains(at);
        let index = (1..).zip(resting_spots(&self.board)).position(is_hit)?;
        board.disks[index] = (board.disks[index] + 1) % board.pegs;
        Some((Self::new(&board, self.language), board.to_string()))
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let (layout, look) = (Layout::new(&self.board, stage.board), Look::plain(stage.theme));
        layout.draw_stand(canvas, &self.board, &look);
        let areas: Vec<Rect> = (1..)
            .zip(resting_spots(&self.board))
            .map(|(disk, spot)| layout.draw_disk(canvas, disk, spot, &look))
            .collect();
        if let Some((disk, step)) = self.last_move() {
            draw_hint_ring(canvas, areas[usize::from(disk - 1)]);
            let (from, to) = layout.flight_path(step);
            canvas.arrow(from, to, stage.theme.ink(GOLD));
        }
        let room = stage.pane(canvas, stage.figure, "Call tree");
        self.draw_tree(canvas, room, stage);
        let room = stage.pane(canvas, stage.data, "Call stack, newest first");
        stage.rows(canvas, room, self.stack.len(), |index| {
            (self.stack[self.stack.len() - 1 - index].text(), index == 0)
        });
    }
}
