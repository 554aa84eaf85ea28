//! Disks that lift, travel and drop. Each one flies by itself towards where the board says it
//! is, so any number can be in the air at once.

use super::{
    Hanoi,
    model::{Board, Move, Refusal, peg_name},
};
use crate::{
    base::grid::Cell,
    gfx::{Canvas, Color, Font, GOLD, INK, Point, RAINBOW, Rect},
    kit::{Look, Reaction, View, draw_hint_ring},
    say::{Joint, Msg, msg},
    sound::Cue,
    ui::{Event, Key},
};

const PANCAKES: usize = 1;
const WOOD: Color = Color::hex(0xb98a5a);

/// Across in pegs, and up in disks.
type Spot = (f32, f32);

#[derive(Default)]
pub struct HanoiView {
    /// Where each disk is drawn, and where it is going.
    flights: Vec<(Spot, Spot)>,
    seconds: f32,
    /// The peg whose top disk is lifted.
    held: Option<u8>,
    /// Where the pointer took hold, and where it has dragged the disk to.
    drag: Option<(Point, Option<Spot>)>,
    cursor: Option<u8>,
}

pub struct Stand {
    area: Rect,
    pegs: u8,
    disks: i32,
    thickness: i32,
    floor: i32,
}

impl Stand {
    pub fn new(board: &Board, room: Rect) -> Self {
        let disks = board.disks.len() as i32;
        let footer = if room.h > 90 && room.w > 150 { 24 } else { 10 };
        let thickest = (room.w / i32::from(board.pegs) / 6 + 3).min(30);
        let thickness = ((room.h - footer - 6) / (disks + 3)).min(thickest).max(3);
        let height = (thickness * (disks + 3) + footer + 6)
            .max(room.w * 62 / 100)
            .max(room.w.min(120));
        let area = room.middle(room.w, height);
        Self {
            area,
            pegs: board.pegs,
            disks,
            thickness,
            floor: area.bottom() - footer,
        }
    }

    fn lane_width(&self) -> f32 {
        (self.area.w - 12) as f32 / f32::from(self.pegs)
    }

    fn point(&self, (across, up): Spot) -> Point {
        let x = self.area.x + 6 + ((across + 0.5) * self.lane_width()) as i32;
        Point::new(x, self.floor - ((up + 0.5) * self.thickness as f32).round() as i32)
    }

    fn spot(&self, at: Point) -> Spot {
        let at = Point::new(
            at.x.clamp(self.area.x, self.area.right()),
            at.y.clamp(self.area.y, self.floor),
        );
        (
            (at.x - self.area.x - 6) as f32 / self.lane_width() - 0.5,
            (self.floor - at.y) as f32 / self.thickness as f32 - 0.5,
        )
    }

    fn peg_at(&self, at: Point) -> Option<u8> {
        self.area
            .inset_xy(0, -20)
            .contains(at)
            .then(|| (self.spot(at).0.round().max(0.0) as u8).min(self.pegs - 1))
    }

    fn lane(&self, peg: u8) -> Rect {
        let x = self.point((f32::from(peg), 0.0)).x;
        Rect::around(
            Point::new(x, self.area.center().y),
            self.lane_width() as i32,
            self.area.h - 6,
        )
    }

    pub fn disk(&self, disk: u8, spot: Spot) -> Rect {
        let widest = self.lane_width() as i32 - 2;
        let narrowest = (self.lane_width() as i32 / 4).max(12).min(self.lane_width() as i32 / 2);
        let width = narrowest + (widest - narrowest) * (i32::from(disk) - 1) / (self.disks - 1).max(2);
        Rect::around(self.point(spot), width / 2 * 2, self.thickness)
    }

    /// The ends of a move's way above the pegs.
    pub fn flight_path(&self, step: Move) -> (Point, Point) {
        let above = |peg: u8| self.point((f32::from(peg), self.disks as f32 + 1.4));
        (above(step.from), above(step.to))
    }

    pub fn draw_stand(&self, canvas: &mut Canvas, board: &Board, look: &Look) {
        canvas.framed(self.area, look.theme.well, look.theme.edge);
        let height = self.thickness * (self.disks + 1);
        let width = if self.thickness > 10 { 6 } else { 3 };
        for peg in 0..self.pegs {
            let x = self.lane(peg).center().x;
            canvas.round(
                Rect::new(x - width / 2, self.floor - height, width, height + 3),
                width / 2,
                WOOD.darker(25),
            );
            canvas.fill(
                Rect::new(x - width / 2 + 1, self.floor - height + 2, width / 3, height),
                WOOD,
            );
        }
        let base = canvas.tile(
            Rect::new(
                self.area.x + 4,
                self.floor,
                self.area.w - 8,
                self.area.bottom() - self.floor - 4,
            ),
            WOOD.lighter(15),
        );
        for peg in (0..self.pegs).filter(|_| base.h > 12) {
            let place = Rect::around(Point::new(self.lane(peg).center().x, base.center().y + 1), 16, base.h);
            canvas.label(place, peg_name(peg).to_string(), Font::Strong.centered(INK));
            if peg == board.target {
                canvas.sprite(Rect::around(place.center().moved(17, -1), 18, 18), "star", GOLD);
            }
        }
    }

    pub fn draw_disk(&self, canvas: &mut Canvas, disk: u8, spot: Spot, look: &Look) -> Rect {
        let lift = look.wave(Cell::new(i32::from(disk), 0), self.disks as usize / 2 + 1);
        let area = self.disk(disk, spot).moved(0, -lift);
        let body = Rect {
            h: area.h - (area.h / 7).max(1),
            ..area
        };
        if look.pieces == PANCAKES {
            canvas.round(area, area.h / 2, Color::hex(0xb0702c));
            canvas.round(body, area.h / 2, Color::hex(0xfbe0a0));
            canvas.clipped(
                Rect {
                    h: (area.h / 4).max(1),
                    ..area
                },
                |canvas| canvas.round(body, area.h / 2, Color::hex(0xe3a04a)),
            );
        } else {
            let color = RAINBOW[usize::from(disk - 1) % RAINBOW.len()];
            let radius = area.h / 3;
            canvas.round(area, radius, color.darker(40));
            canvas.round(body, radius, color);
            canvas.round(
                Rect::new(area.x + radius / 2 + 1, area.y + 1, area.w - radius - 2, area.h / 8 + 1),
                3,
                color.lighter(55),
            );
        }
        if area.h >= 8 && area.w >= 12 && !look.is_miniature {
            let font = match area.h {
                18.. => Font::Strong,
                10.. => Font::Bold,
                _ => Font::Tiny,
            };
            canvas.label(area, disk.to_string(), font.centered(INK));
        }
        area
    }
}

/// A ring would cover a thin disk's number, so that is marked at its ends.
pub fn mark_disk(canvas: &mut Canvas, area: Rect) {
    if area.h >= 14 {
        return draw_hint_ring(canvas, area);
    }
    for x in [area.x - 5, area.right()] {
        let end = Rect::new(x, area.y - 1, 5, area.h + 1);
        canvas.fill(end, INK);
        canvas.fill(end.inset(1), GOLD);
    }
}

/// Where each disk rests.
pub fn resting_spots(board: &Board) -> impl Iterator<Item = Spot> {
    let below = |index: usize| {
        board.disks[index + 1..]
            .iter()
            .filter(|&&peg| peg == board.disks[index])
            .count()
    };
    (0..board.disks.len()).map(move |index| (f32::from(board.disks[index]), below(index) as f32))
}

impl HanoiView {
    fn cruising_height(&self) -> f32 {
        self.flights.len() as f32 + 1.4
    }

    /// Points every disk at its place.
    fn aim(&mut self, board: &Board) {
        if self.flights.is_empty() {
            self.flights = resting_spots(board).map(|spot| (spot, spot)).collect();
        }
        for (flight, spot) in self.flights.iter_mut().zip(resting_spots(board)) {
            flight.1 = spot;
        }
        if let Some(disk) = self.held.and_then(|peg| board.top(peg)) {
            let lifted = (
                f32::from(self.cursor.or(self.held).unwrap_or(0)),
                self.cruising_height(),
            );
            let flight = &mut self.flights[usize::from(disk - 1)];
            *flight = self
                .drag
                .and_then(|(_, spot)| spot)
                .map_or((flight.0, lifted), |spot| (spot, spot));
        }
    }

    fn choose(&mut self, board: &Board, peg: u8) -> Reaction<Move> {
        self.seconds = 0.22;
        match self.held.take() {
            Some(from) if from == peg => Reaction::Picked,
            Some(from) => Reaction::Play(vec![Move { from, to: peg }]),
            None if board.top(peg).is_none() => Reaction::Refused(Refusal::EmptyPeg(peg).into()),
            None => {
                self.held = Some(peg);
                Reaction::Picked
            }
        }
    }

    fn react(&mut self, board: &Board, layout: &Stand, event: &Event) -> Reaction<Move> {
        match *event {
            Event::Press(at) => {
                self.cursor = None;
                let Some(peg) = layout.peg_at(at) else {
                    return self.held.take().map_or(Reaction::Nothing, |_| Reaction::Picked);
                };
                let reaction = self.choose(board, peg);
                self.drag = self.held.map(|_| (at, None));
                return reaction;
            }
            Event::Move(at) => {
                if let Some((start, spot)) = &mut self.drag {
                    *spot = (spot.is_some() || at.distance(*start) > 8.0).then(|| layout.spot(at));
                }
            }
            Event::Release(at)
                if self
                    .drag
                    .take()
                    .is_some_and(|(start, spot)| spot.is_some() || at.distance(start) > 8.0) =>
            {
                return self.choose(board, layout.peg_at(at).or(self.held).unwrap_or(0));
            }
            Event::Leave if self.drag.take().is_some() => self.held = None,
            Event::Key(Key::Char(digit @ '1'..='6')) if digit as u8 - b'1' < board.pegs => {
                self.cursor = None;
                self.drag = None;
                return self.choose(board, digit as u8 - b'1');
            }
            Event::Key(Key::Arrow((_, across))) => {
                let from = self.cursor.or(self.held).unwrap_or(0);
                self.cursor = Some((i32::from(from) + across).clamp(0, i32::from(board.pegs) - 1) as u8);
            }
            Event::Key(Key::Enter | Key::Char(' ')) => {
                let peg = *self.cursor.get_or_insert(0);
                self.drag = None;
                return self.choose(board, peg);
            }
            _ => {}
        }
        Reaction::Nothing
    }
}

impl View<Hanoi> for HanoiView {
    fn input(&mut self, board: &Board, area: Rect, _: &Look, event: &Event) -> Reaction<Move> {
        self.aim(board);
        let reaction = self.react(board, &Stand::new(board, area), event);
        self.aim(board);
        reaction
    }

    fn changed(&mut self, before: &Board, after: &Board, _: &[Move], seconds: f32) -> Cue {
        self.held = None;
        self.drag = None;
        self.seconds = (0.7 * seconds).min(0.6);
        self.aim(before);
        self.aim(after);
        Cue::Drop
    }

    fn animate(&mut self, seconds: f32) -> bool {
        let top = self.cruising_height();
        for (at, goal) in self.flights.iter_mut().filter(|(at, goal)| at != goal) {
            // Rising, crossing and falling each take about a third of the time.
            let mut legs = 3.0 * seconds / self.seconds.max(0.001);
            let mut approach = |value: &mut f32, goal: f32, per_leg: f32| {
                let needed = (goal - *value).abs() / per_leg;
                *value = if needed <= legs {
                    goal
                } else {
                    *value + (goal - *value) * legs / needed
                };
                legs = (legs - needed).max(0.0);
            };
            if (at.0 - goal.0).abs() > 0.45 && at.1 < top {
                approach(&mut at.1, top, top);
            }
            approach(&mut at.0, goal.0, 1.6);
            approach(&mut at.1, goal.1, top);
        }
        self.flights.iter().any(|(at, goal)| at != goal)
    }

    fn draw(&mut self, canvas: &mut Canvas, board: &Board, area: Rect, look: &Look, hint: Option<&Move>) {
        self.aim(board);
        let layout = Stand::new(board, area);
        layout.draw_stand(canvas, board, look);
        if let Some(peg) = look.pointer.and_then(|at| layout.peg_at(at)) {
            canvas.round_tint(layout.lane(peg), 4, look.theme.text, 5);
        }
        if let Some(peg) = self.cursor {
            canvas.brackets(layout.lane(peg), look.theme.text);
        }
        for (index, &(at, goal)) in self.flights.iter().enumerate().rev() {
            let disk = index as u8 + 1;
            let spot = if look.is_calm { goal } else { at };
            let area = layout.draw_disk(canvas, disk, spot, look);
            if hint.is_some_and(|step| board.top(step.from) == Some(disk)) {
                mark_disk(canvas, area);
            }
        }
        if let Some((from, to)) = hint.map(|step| layout.flight_path(*step)) {
            canvas.arrow(from, to, look.theme.ink(GOLD));
        }
    }

    fn prompt(&self, board: &Board) -> Option<Msg> {
        Some(msg!("hanoi-prompt", disk = board.top(self.held?)?))
    }

    fn describe_cursor(&self, board: &Board, _: usize) -> Option<Msg> {
        let (peg, stack) = self.cursor.map(|peg| (peg_name(peg), board.stack(peg)))?;
        Some(if stack.is_empty() {
            msg!("hanoi-cursor-empty", peg)
        } else {
            msg!("hanoi-cursor", disks = Msg::joined(Joint::Comma, stack), peg)
        })
    }

    fn clicks(board: &Board, area: Rect, step: &Move) -> Vec<Point> {
        [step.from, step.to]
            .map(|peg| Stand::new(board, area).lane(peg).center())
            .into()
    }
}
