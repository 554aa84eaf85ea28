//! The little movements that give pieces weight.

use super::{Canvas, Color, Point, Rect, WHITE, ease};
use std::f32::consts::{PI, TAU};

pub const SQUASH_SECONDS: f32 = 0.2;
pub const SPARKLE_SECONDS: f32 = 0.4;

/// How flat a piece is, from 0 to 1, this long after it has landed.
pub fn squash(age: f32) -> f32 {
    let share = age / SQUASH_SECONDS;
    if (0.0..1.0).contains(&share) {
        (PI * share.sqrt()).sin()
    } else {
        0.0
    }
}

impl Rect {
    /// Lower and wider, on the same foot.
    pub fn squashed(self, amount: f32) -> Self {
        let sink = (self.h as f32 * 0.2 * amount).round() as i32;
        Self::new(self.x - sink / 2, self.y + sink, self.w + sink / 2 * 2, self.h - sink)
    }
}

impl Canvas {
    pub fn cross(&mut self, area: Rect, thickness: i32, color: Color) {
        self.line(
            Point::new(area.x, area.y),
            Point::new(area.right(), area.bottom()),
            thickness,
            color,
        );
        self.line(
            Point::new(area.x, area.bottom()),
            Point::new(area.right(), area.y),
            thickness,
            color,
        );
    }
    /// A four-pointed glint.
    pub fn glint(&mut self, at: Point, arm: i32, color: Color) {
        self.fill(Rect::around(at, 2 * arm + 1, 1), color);
        self.fill(Rect::around(at, 1, 2 * arm + 1), color);
        if arm > 2 {
            self.fill(Rect::around(at, 3, 3), color);
        }
        self.dot(at, WHITE);
    }

    /// A ring of glints that spreads to `reach` and dies away.
    pub fn sparkle(&mut self, center: Point, reach: i32, age: f32, color: Color) {
        let share = age / SPARKLE_SECONDS;
        if !(0.0..1.0).contains(&share) {
            return;
        }
        for index in 0..8u8 {
            let angle = TAU * (f32::from(index) + 0.3) / 8.0;
            let far = if index % 2 == 0 { 1.0 } else { 0.7 };
            let distance = reach as f32 * far * (0.35 + 0.65 * ease(share));
            let at = center.moved((distance * angle.cos()) as i32, (distance * angle.sin()) as i32);
            self.glint(at, (4.2 * far * (1.0 - share)) as i32, color);
        }
    }
}
