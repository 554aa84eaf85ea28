//! The Temple's materials: gold pegs on a lacquer stand, and lacquer disks. One layout serves drawing and hit-testing.

use super::model::{Board, Move, Rule, peg_name};
use crate::{
    base::grid::Cell,
    gfx::{Canvas, Color, Font, GOLD, INK, Point, RAINBOW, Rect, WHITE},
    kit::{Look, draw_hint_ring},
};

const PANCAKES: usize = 1;
const LACQUER: Color = Color::hex(0x8c2430);
const BRASS: Color = Color::hex(0xc8862c);
const WIDEST_LANE: i32 = 176;

/// Across in pegs, and up in disks.
pub type Spot = (f32, f32);

pub struct Stand {
    pub area: Rect,
    pegs: u8,
    disks: i32,
    thickness: i32,
    floor: i32,
}

impl Stand {
    pub fn new(board: &Board, room: Rect) -> Self {
        let disks = board.disks.len() as i32;
        let width = room.w.min(WIDEST_LANE * i32::from(board.pegs) + 12);
        let footer = if room.h > 90 && width > 150 { 24 } else { 10 };
        let thickest = (width / i32::from(board.pegs) / 6 + 5).min(34);
        let thickness = ((room.h - footer - 6) / (disks + 3)).min(thickest).max(3);
        let height = (thickness * (disks + 3) + footer + 6)
            .max(width * 62 / 100)
            .max(width.min(120));
        let area = room.middle(width, height);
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

    pub fn point(&self, (across, up): Spot) -> Point {
        let x = self.area.x + 6 + ((across + 0.5) * self.lane_width()) as i32;
        Point::new(x, self.floor - ((up + 0.5) * self.thickness as f32).round() as i32)
    }

    pub fn spot(&self, at: Point) -> Spot {
        let at = Point::new(
            at.x.clamp(self.area.x, self.area.right()),
            at.y.clamp(self.area.y, self.floor),
        );
        (
            (at.x - self.area.x - 6) as f32 / self.lane_width() - 0.5,
            (self.floor - at.y) as f32 / self.thickness as f32 - 0.5,
        )
    }

    pub fn peg_at(&self, at: Point) -> Option<u8> {
        self.area
            .contains(at)
            .then(|| (self.spot(at).0.round().max(0.0) as u8).min(self.pegs - 1))
    }

    /// From the base to just above a peg.
    pub fn lane(&self, peg: u8) -> Rect {
        let x = self.point((f32::from(peg), 0.0)).x;
        let top = self.floor - self.thickness * (self.disks + 1) - 8;
        Rect::new(
            x - self.lane_width() as i32 / 2,
            top,
            self.lane_width() as i32,
            self.floor - top,
        )
    }

    pub fn disk(&self, disk: u8, spot: Spot) -> Rect {
        let widest = self.lane_width() as i32 - 2;
        let narrowest = (self.lane_width() as i32 / 3).max(12).min(self.lane_width() as i32 / 2);
        let width = narrowest + (widest - narrowest) * (i32::from(disk) - 1) / (self.disks - 1).max(2);
        Rect::around(self.point(spot), width / 2 * 2, self.thickness)
    }

    /// The ends of a move's way above the pegs.
    pub fn flight_path(&self, step: Move) -> (Point, Point) {
        let above = |peg: u8| self.point((f32::from(peg), self.disks as f32 + 1.6));
        (above(step.from), above(step.to))
    }

    pub fn draw_peg(&self, canvas: &mut Canvas, peg: u8, is_lit: bool) {
        let x = self.lane(peg).center().x;
        let height = self.thickness * self.disks + self.thickness * 2 / 3;
        let width = if self.thickness > 10 { 6 } else { 3 };
        let gold = GOLD.lighter(if is_lit { 45 } else { 0 });
        let rod = Rect::new(x - width / 2, self.floor - height, width, height);
        canvas.fill(rod.inset_xy(-1, 0), INK);
        canvas.fill(rod, BRASS);
        canvas.fill(
            Rect {
                w: width * 2 / 3,
                ..rod
            },
            gold,
        );
        if width > 3 {
            canvas.fill(
                Rect {
                    x: rod.x + 1,
                    w: 1,
                    ..rod
                },
                gold.lighter(70),
            );
            let knob = Point::new(x, rod.y - 2);
            canvas.disc(knob, 7, INK);
            canvas.disc(knob, 6, BRASS);
            canvas.disc(knob.moved(-1, -1), 5, gold);
            canvas.fill(Rect::new(knob.x - 3, knob.y - 4, 3, 2), WHITE);
        }
    }

    pub fn draw_base(&self, canvas: &mut Canvas, board: &Board) {
        let base = Rect::new(
            self.area.x + 2,
            self.floor,
            self.area.w - 4,
            self.area.bottom() - self.floor - 1,
        );
        canvas.shadow(base.moved(2, 4), 4);
        canvas.round(base, 4, INK);
        canvas.round(base.inset(1), 3, LACQUER);
        if base.h <= 12 {
            return;
        }
        let mut front = base.inset(1);
        canvas.round(front.cut_top(5, 0), 2, Color::hex(0xd04a3c));
        canvas.fill(front.cut_bottom(3, 0).inset_xy(2, 1), GOLD);
        for peg in 0..self.pegs {
            let place = Rect::around(Point::new(self.lane(peg).center().x, front.center().y), 16, front.h);
            canvas.label(place, peg_name(peg).to_string(), Font::Display.centered(GOLD));
            if peg == board.target && board.goal.is_none() {
                canvas.sprite(Rect::around(place.center().moved(17, -1), 18, 18), "star", GOLD);
            }
        }
    }

    /// Arrows on the base show the ways that a disk may go.
    fn draw_rule(&self, canvas: &mut Canvas, rule: Rule) {
        let y = (self.floor + self.area.bottom()) / 2;
        let arrow = |canvas: &mut Canvas, from: i32, to: i32| {
            let head = Point::new(to, y);
            let back = 4 * (from - to).signum();
            for end in [Point::new(from, y), head.moved(back, -4), head.moved(back, 4)] {
                canvas.line(end, head, 2, WHITE);
            }
        };
        let reach = (self.lane_width() as i32 / 7).clamp(5, 18);
        for peg in 1..self.pegs {
            let x = self.lane(peg).x;
            arrow(canvas, x - reach, x + reach);
            if rule == Rule::Adjacent {
                arrow(canvas, x + reach, x - reach);
            }
        }
        if rule == Rule::Cyclic {
            // The way round leaves at one end, and comes back at the other.
            arrow(canvas, self.area.x + 6, self.area.x + 6 + reach);
            arrow(canvas, self.area.right() - 7 - reach, self.area.right() - 7);
        }
    }

    /// Where each disk belongs. Disks may hide their ghosts, so each peg also wears its goal in small.
    fn draw_ghosts(&self, canvas: &mut Canvas, goal: &[u8]) {
        let side = (self.lane_width() as i32 / self.disks).clamp(7, 13);
        for (disk, spot) in (1..).zip(resting_spots(goal)) {
            let area = self.disk(disk, spot);
            canvas.round_tint(area, area.h * 2 / 5, disk_color(disk), 30);
            canvas.outline(area, area.h * 2 / 5, 1, disk_color(disk).lighter(35));
            let count = goal.iter().filter(|&&peg| f32::from(peg) == spot.0).count() as i32;
            let x = area.center().x - side * count / 2 + side * spot.1 as i32;
            let chip = Rect::new(x, self.lane(spot.0 as u8).y - side - 3, side + 1, side + 1);
            canvas.framed(chip, disk_color(disk), INK);
            canvas.letter(
                chip,
                &disk.to_string(),
                if side >= 12 { Font::Bold } else { Font::Tiny },
                INK,
            );
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, lit: Option<u8>) {
        if let Some(goal) = &board.goal {
            self.draw_ghosts(canvas, goal);
        }
        for peg in 0..self.pegs {
            self.draw_peg(canvas, peg, lit == Some(peg));
        }
        self.draw_base(canvas, board);
        if board.rule != Rule::Free {
            self.draw_rule(canvas, board.rule);
        }
    }

    pub fn draw_disk(&self, canvas: &mut Canvas, disk: u8, spot: Spot, squash: f32, look: &Look) -> Rect {
        let lift = look.wave(Cell::new(i32::from(disk), 0), self.disks as usize / 2 + 1);
        let area = self.disk(disk, spot).moved(0, -lift).squashed(squash);
        if look.pieces == PANCAKES {
            draw_pancake(canvas, area);
        } else {
            draw_lacquer(canvas, area, disk_color(disk));
        }
        if area.h >= 8 && area.w >= 12 && !look.is_miniature {
            let font = match self.thickness {
                26.. => Font::DisplayTitle,
                15.. => Font::Display,
                10.. => Font::Bold,
                _ => Font::Tiny,
            };
            canvas.label(area.moved(0, -area.h / 16), disk.to_string(), font.centered(INK));
        }
        area
    }
}

pub fn disk_color(disk: u8) -> Color {
    RAINBOW[usize::from(disk - 1) % RAINBOW.len()]
}

/// The outline of a thin disk would leave no room for its colour.
fn outlined(canvas: &mut Canvas, area: Rect, radius: i32) -> Rect {
    if area.h < 12 {
        return area;
    }
    canvas.round(Rect { h: area.h + 1, ..area }, radius + 1, INK);
    Rect {
        h: area.h - 1,
        ..area.inset(1)
    }
}

fn draw_pancake(canvas: &mut Canvas, area: Rect) {
    let area = outlined(canvas, area, area.h / 2);
    let body = Rect {
        h: area.h - (area.h / 7).max(1),
        ..area
    };
    canvas.round(area, area.h / 2, Color::hex(0xc88a3c));
    canvas.round(body, area.h / 2, Color::hex(0xfbe0a0));
    canvas.clipped(
        Rect {
            h: (area.h / 4).max(1),
            ..area
        },
        |canvas| canvas.round(body, area.h / 2, Color::hex(0xe3a04a)),
    );
}

fn draw_lacquer(canvas: &mut Canvas, area: Rect, color: Color) {
    let radius = area.h * 2 / 5;
    let area = outlined(canvas, area, radius);
    let body = Rect {
        h: area.h - (area.h / 6).max(1),
        ..area
    };
    canvas.round(area, radius, color.mix(LACQUER, 45).darker(18));
    canvas.round(body, radius, color);
    let shine = Rect::new(
        area.x + radius / 2 + 2,
        area.y + area.h / 10 + 1,
        area.w - radius - 4,
        area.h / 12 + 1,
    );
    canvas.round(shine, 1, color.lighter(50));
    if area.h >= 14 && area.w >= 44 {
        canvas.fill(
            Rect {
                w: shine.w / 5,
                ..shine
            },
            WHITE,
        );
        for x in [area.x + radius + 1, area.right() - radius - 4] {
            canvas.fill(Rect::new(x, area.y, 3, area.h), BRASS);
            canvas.fill(Rect::new(x, area.y, 2, body.h), GOLD.lighter(35));
        }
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
pub fn resting_spots(pegs: &[u8]) -> impl Iterator<Item = Spot> {
    let below = |index: usize| pegs[index + 1..].iter().filter(|&&peg| peg == pegs[index]).count();
    (0..pegs.len()).map(move |index| (f32::from(pegs[index]), below(index) as f32))
}
