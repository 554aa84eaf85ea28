//! Rounded boxes, bevelled tiles, lines and discs.

use super::{Canvas, Color, INK, Point, Rect};

/// How far a rounded corner is set in, `row` rows from the edge.
fn corner_inset(radius: i32, row: i32) -> i32 {
    let up = 2 * (radius - row) - 1;
    if row >= radius {
        0
    } else {
        radius - ((4 * radius * radius - up * up).isqrt() + 1) / 2
    }
}

impl Canvas {
    pub fn round(&mut self, area: Rect, radius: i32, color: Color) {
        self.round_tint(area, radius, color, 100);
    }

    pub fn round_tint(&mut self, area: Rect, radius: i32, color: Color, percent: i32) {
        if area.overlap(self.clip).is_empty() {
            return;
        }
        let radius = radius.clamp(0, area.w.min(area.h) / 2);
        for row in 0..radius {
            let inset = corner_inset(radius, row);
            for y in [area.y + row, area.bottom() - 1 - row] {
                self.tint(Rect::new(area.x + inset, y, area.w - 2 * inset, 1), color, percent);
            }
        }
        self.tint(area.inset_xy(0, radius), color, percent);
    }

    pub fn outline(&mut self, area: Rect, radius: i32, thickness: i32, color: Color) {
        let radius = radius.clamp(0, area.w.min(area.h) / 2);
        for row in 0..area.h {
            let depth = row.min(area.h - 1 - row);
            let outer = corner_inset(radius, depth);
            let inner = thickness + corner_inset((radius - thickness).max(0), (depth - thickness).max(0));
            let width = if depth < thickness {
                area.w - 2 * outer
            } else {
                (inner - outer).max(1)
            };
            self.fill(Rect::new(area.x + outer, area.y + row, width, 1), color);
            self.fill(Rect::new(area.right() - outer - width, area.y + row, width, 1), color);
        }
    }

    /// A filled box with a thin edge.
    pub fn framed(&mut self, area: Rect, fill: Color, edge: Color) {
        self.round(area, 4, edge);
        self.round(area.inset(1), 3, fill);
    }

    /// A raised tile, lit from above. Returns its top face.
    pub fn tile(&mut self, area: Rect, color: Color) -> Rect {
        let side = area.w.min(area.h);
        let radius = (side / 9 + 1).min(6);
        let depth = (side / 12).clamp(1, 5);
        let face = Rect::new(area.x, area.y, area.w, area.h - depth);
        self.round(
            Rect::new(area.x, face.bottom() - 2 * radius, area.w, 2 * radius + depth),
            radius,
            color.darker(42),
        );
        self.round(
            Rect::new(area.x, area.y, area.w, 2 * radius + 1),
            radius,
            color.lighter(55),
        );
        self.round(Rect::new(area.x, area.y + 1, area.w, face.h - 1), radius, color);
        face
    }

    /// A tile with a dark line round it, which sets it off from a scene. Returns its top face.
    pub fn slab(&mut self, area: Rect, color: Color) -> Rect {
        self.round(area, (area.w.min(area.h) / 9 + 2).min(7), INK);
        self.tile(area.inset(1), color)
    }

    /// What a raised thing casts on whatever lies under it.
    pub fn shadow(&mut self, area: Rect, radius: i32) {
        self.round_tint(area, radius, INK, 42);
    }

    pub fn disc(&mut self, center: Point, radius: i32, color: Color) {
        self.round(Rect::around(center, 2 * radius, 2 * radius), radius, color);
    }

    pub fn line(&mut self, from: Point, to: Point, thickness: i32, color: Color) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
        for step in (0..=steps).take(if self.is_drawing() { usize::MAX } else { 0 }) {
            let at = from.towards(to, step as f32 / steps as f32);
            if thickness == 1 {
                self.dot(at, color)
            } else {
                self.fill(Rect::around(at, thickness, thickness), color)
            }
        }
    }

    pub fn arrow(&mut self, from: Point, to: Point, color: Color) {
        let back = to.towards(from, 6.0 / from.distance(to).max(1.0));
        let x = (to.y - back.y) * 2 / 3;
        let y = (back.x - to.x) * 2 / 3;
        for start in [from, back.moved(x, y), back.moved(-x, -y)] {
            self.line(start, to, 2, color);
        }
    }

    /// A line with round ends: a solid rim around a see-through middle.
    pub fn capsule(&mut self, from: Point, to: Point, radius: f32, color: Color, percent: i32) {
        let dx = (to.x - from.x) as f32;
        let dy = (to.y - from.y) as f32;
        let per_length = 1.0 / (dx * dx + dy * dy).max(1.0);
        let reach = radius as i32 + 1;
        for y in from.y.min(to.y) - reach..=from.y.max(to.y) + reach {
            // Only the stretch of the line within reach of this row can touch it.
            let along = |y: i32| from.towards(to, ((y - from.y) as f32 / dy).clamp(0.0, 1.0)).x;
            let (one, other) = if from.y == to.y {
                (from.x, to.x)
            } else {
                (along(y - reach), along(y + reach))
            };
            self.shade(
                Rect::new(one.min(other) - reach, y, (one - other).abs() + 2 * reach, 1),
                |at, under| {
                    let x = (at.x - from.x) as f32 + 0.5;
                    let y = (at.y - from.y) as f32 + 0.5;
                    let share = ((x * dx + y * dy) * per_length).clamp(0.0, 1.0);
                    match (x - share * dx).powi(2) + (y - share * dy).powi(2) {
                        apart if apart > radius * radius => under,
                        apart if apart > (radius - 1.2).powi(2) => color,
                        _ => under.mix(color, percent),
                    }
                },
            );
        }
    }

    /// The thick corner marks that show the keyboard's cursor.
    pub fn brackets(&mut self, area: Rect, color: Color) {
        let arm = (area.w.min(area.h) / 3).clamp(3, 10);
        for x in [area.x, area.right() - arm] {
            for y in [area.y, area.bottom() - arm] {
                self.clipped(Rect::new(x, y, arm, arm), |canvas| canvas.outline(area, 0, 2, color));
            }
        }
    }
}
