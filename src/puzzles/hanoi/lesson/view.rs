//! How the recursion is shown: the towers, the call tree, the stack, and a sentence for each step.

use super::{Call, Event, Recursion, spare_peg};
use crate::{
    base::phrase::{counted, grouped},
    gfx::{Canvas, Font, GOLD, INK, Point, Rect},
    puzzle::{
        Look,
        lesson::{Lesson, Question, Stage, fill_template},
    },
    puzzles::hanoi::{
        rules::{Move, peg_name},
        view::{Layout, mark_disk, resting_spots},
    },
    search::timeline::Algorithm,
};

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
            area.row(depth as usize, levels as usize, 0)
                .column((place - (1 << depth)) as usize, 1 << depth, 0)
                .center()
        };
        // Left to right in the tree is the order in which calls finish their work.
        let along = |place: u32| (2 * u64::from(place) + 1) << (20 - place.ilog2());
        let here = match self.event {
            Event::Returned(call) if self.stack.is_empty() => along(call.place) * 2,
            Event::Returned(call) => along(call.place) + (1 << (20 - call.place.ilog2())),
            Event::Moved(call) => along(call.place),
            // A call that has only just begun has finished nothing under it.
            Event::Ready | Event::Called(_) => self
                .stack
                .last()
                .map_or(0, |call| along(call.place) - (1 << (20 - call.place.ilog2()))),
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
                    if is_open || is_done {
                        stage.theme.dim
                    } else {
                        stage.theme.edge
                    },
                );
            }
            let side = ((area.w >> place.ilog2()) - 1)
                .min(area.h / levels as i32 - 1)
                .clamp(2, 15);
            let node = Rect::around(center(place), side, side);
            canvas.round(
                node,
                side / 3,
                if is_open || is_done { color } else { stage.theme.edge },
            );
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

impl Lesson for Recursion {
    fn code(&self) -> String {
        const TEMPLATES: [&str; 3] = [
            include_str!("../../../../assets/lessons/recursion.txt"),
            include_str!("../../../../assets/lessons/recursion.python.txt"),
            include_str!("../../../../assets/lessons/recursion.java.txt"),
        ];
        let step = Move {
            from: self.start.disks[0],
            to: self.start.target,
        };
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
            (Event::Ready, _) if self.board.pegs > 3 => format!(
                "This recursion uses only one spare peg at a time; with all {} pegs, fewer moves may do. The goal is {target}.",
                self.board.pegs
            ),
            (Event::Ready, _) if self.is_general() => format!(
                "From any position: deal with the largest disk, and trust the recursion with the rest. The goal is {target}."
            ),
            (Event::Ready, _) if disks == 1 => format!("One disk is the base case: it goes straight to {target}."),
            (Event::Ready, _) | (Event::Called(_), None) => format!(
                "To move {} to {target}: move the smaller ones aside, move the largest, and bring them back. Click a disk to start it elsewhere.",
                counted(disks, "disk")
            ),
            (Event::Called(line), Some(call)) => {
                let (what, to) = (counted(call.disks, "disk"), peg_name(call.step.to));
                let smaller = if call.disks == 1 {
                    "disk 1".into()
                } else {
                    format!("the {} smaller disks", call.disks)
                };
                match line {
                    "clear" => format!(
                        "To free disk {}, {smaller} must be on {to}, out of the way.",
                        call.disks + 1
                    ),
                    "first" => {
                        format!(
                            "To free disk {}, first move {what} out of the way, to {to}.",
                            call.disks + 1
                        )
                    }
                    "second" | "tower" => format!(
                        "Disk {} is in place. Now bring {what} from {} back on top, to {to}.",
                        call.disks + 1,
                        peg_name(call.step.from)
                    ),
                    "skip" => {
                        format!(
                            "Disk {} is on {to} already, so only {smaller} must follow.",
                            call.disks + 1
                        )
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
        let total = if self.is_general() {
            String::new()
        } else {
            format!("/{}", grouped((1 << self.start.disks.len()) - 1))
        };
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
        // Any other spare peg would be as right an answer, so only the three in play are offered.
        let caller = next.stack[next.stack.len() - 2].step;
        let pegs: Vec<u8> = (0..self.board.pegs)
            .filter(|peg| [caller.from, caller.to, call.step.to].contains(peg))
            .collect();
        let choices = pegs.iter().map(|&peg| format!("Peg {}", peg_name(peg))).collect();
        let above = match call.disks {
            1 => "disk 1".into(),
            2 => "disks 1 and 2".into(),
            disks => format!("disks 1 to {disks}"),
        };
        let prompt = format!("To free disk {}, where must {above} go?", call.disks + 1);
        Some(Question {
            prompt,
            choices,
            answer: pegs.iter().position(|&peg| peg == call.step.to)?,
            ..Question::default()
        })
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
            mark_disk(canvas, areas[usize::from(disk - 1)]);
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
