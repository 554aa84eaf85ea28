//! Still water: reflections, glints and rings.

use super::{Snapshot, chance, is_covered, noise};
use crate::gfx::{Canvas, Color, Point, Rect};

/// How far a row of a reflection is pushed sideways.
fn wobble(y: i32, depth: i32) -> i32 {
    let reach = (1 + depth / 24).min(3);
    noise(41, y, 2 * reach + 1) - reach
}

/// Fills `area` with water that runs from the `far` colour to the `near` one, and mirrors what is above it.
pub fn mirror(canvas: &mut Canvas, area: Rect, [far, near]: [Color; 2]) {
    for depth in 0..area.h {
        let y = area.y + depth;
        let row = Rect::new(area.x, y, area.w, 1);
        let level = depth * 96 / area.h;
        let step = level / 16 + i32::from(is_covered(Point::new(0, y), level % 16 * 2 - 16));
        let water = far.mix(near, step * 100 / 6);
        let percent = 42 + depth / 8 * 4 + noise(42, y, 2) * 6;
        let source = Snapshot::of(canvas, Rect::new(area.x, (area.y - 1 - depth).max(0), area.w, 1));
        if percent >= 100 || source.colors.is_empty() {
            canvas.fill(row, water);
            continue;
        }
        let shift = wobble(y, depth) - source.area.x;
        let last = source.area.w - 1;
        canvas.shade(row, |at, _| {
            source.colors[(at.x + shift).clamp(0, last) as usize].mix(water, percent)
        });
    }
}

/// Draws something that stands in water on the bottom edge of `area`, and its reflection.
pub fn reflected(canvas: &mut Canvas, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    let before = Snapshot::of(canvas, area);
    draw(canvas);
    let after = Snapshot::of(canvas, area);
    for y in after.area.y..after.area.bottom() {
        let depth = area.bottom() - 1 - y;
        let row = area.bottom() + depth;
        let shift = wobble(row, depth);
        let percent = 46 - depth / 10 * 3 - noise(42, row, 2) * 8;
        canvas.shade(Rect::new(after.area.x + shift, row, after.area.w, 1), |at, under| {
            let source = Point::new(at.x - shift, y);
            if after.at(source) == before.at(source) {
                under
            } else {
                under.mix(after.at(source), percent)
            }
        });
    }
}

/// Short streaks of light within `area`, which swell and shrink as the seconds pass.
pub fn glints(canvas: &mut Canvas, area: Rect, count: i32, color: Color, seconds: f32, hides: impl Fn(Color) -> bool) {
    for index in 0..count {
        let x = area.x + (noise(43, index, area.w) + noise(44, index, area.w)) / 2;
        let depth = noise(45, index, area.h);
        let swell = 1.0 + (seconds * 1.4 + chance(46, index) * 7.0).sin();
        let length = (swell * (2 + noise(47, index, 3) + (depth / 20).min(3)) as f32) as i32;
        let streak = Rect::around(Point::new(x, area.y + depth), length, 1);
        canvas.shade(
            streak,
            |_, under| if hides(under) { under } else { under.mix(color, 60) },
        );
    }
}

/// An ellipse one pixel thick that fits `area`, laid over what is there.
pub fn ring(canvas: &mut Canvas, area: Rect, color: Color, percent: i32) {
    let half_width = |row: i32| {
        let down = (2 * row + 1 - area.h) as f32 / area.h as f32;
        ((1.0 - down * down).max(0.0).sqrt() * area.w as f32 / 2.0).round() as i32
    };
    let middle = area.center().x;
    for row in 0..area.h {
        let outer = half_width(row);
        let inner = half_width(row - 1).min(half_width(row + 1)).min(outer - 1);
        canvas.tint(
            Rect::new(middle - outer, area.y + row, outer - inner, 1),
            color,
            percent,
        );
        canvas.tint(
            Rect::new(middle + inner, area.y + row, outer - inner, 1),
            color,
            percent,
        );
    }
}
