//! Mountains, mist and banks.

use super::{is_covered, noise, wander};
use crate::gfx::{Canvas, Color, Point, Rect};

/// Peaks of one kind, at one distance.
#[derive(Clone, Copy)]
pub struct Range {
    pub base: i32,
    /// How a peak widens on the way down: 1 is a cone, less a pillar, and more a volcano.
    pub flare: f32,
    /// How many pixels its slopes stray from a smooth line.
    pub ruggedness: i32,
    /// Each peak is lit on the side that faces this column.
    pub light_x: i32,
    /// In shade, and lit.
    pub rock: [Color; 2],
    /// In shade and lit, and the row that it reaches down to.
    pub snow: Option<([Color; 2], i32)>,
}

impl Range {
    /// A peak with a lower shoulder on each side.
    pub fn massif(self, canvas: &mut Canvas, x: i32, height: i32, half_width: i32) {
        let seed = height * 7 + half_width;
        let side = if seed % 2 == 0 { 1 } else { -1 };
        self.peak(
            canvas,
            x + side * half_width * 5 / 9,
            height * (62 + noise(seed, 1, 16)) / 100,
            half_width * 3 / 4,
        );
        self.peak(canvas, x, height, half_width);
        self.peak(
            canvas,
            x - side * half_width / 2,
            height * (44 + noise(seed, 2, 16)) / 100,
            half_width * 2 / 3,
        );
    }

    pub fn peak(self, canvas: &mut Canvas, x: i32, height: i32, half_width: i32) {
        let seed = height * 13 + half_width;
        let to_light = if self.light_x < x { -1 } else { 1 };
        // Gullies run straight down a pillar, and slant down a cone.
        let slant = i32::from(self.flare > 0.7);
        let gullies: [i32; 256] =
            std::array::from_fn(|at| wander(seed, at as i32, 4, 8) + wander(seed, at as i32, 11, 8));
        for row in 0..height {
            let y = self.base - height + row;
            let spread = (half_width as f32 * ((row + 1) as f32 / height as f32).powf(self.flare)) as i32;
            let rough = |salt| {
                let shoulders =
                    wander(seed + salt, row, 17, self.ruggedness) + wander(seed - salt, row, 6, self.ruggedness / 3);
                (shoulders + wander(seed + salt, row, 2, 1)) * row.min(20) / 20
            };
            let left = x - spread + rough(1) - 1;
            let right = x + spread + rough(2) + 1;
            let spine = (1 - slant) * spread * 2 / 5 + wander(seed, row, 9, 3 + 4 * slant) * row.min(20) / 20;
            canvas.shade(Rect::new(left, y, right - left, 1), |at, _| {
                let across = (at.x - x) * to_light;
                let gully = gullies[(across.abs() - slant * row * 2 / 3) as usize % gullies.len()];
                let is_lit = if across > spine {
                    gully < 7 || (row + gully * 3) % 37 < 12
                } else {
                    gully < -7 && (row - gully * 2) % 31 > 17
                };
                match self.snow {
                    Some((snow, line)) if y < line + gully => snow[usize::from(is_lit)],
                    _ => self.rock[usize::from(is_lit)],
                }
            });
        }
    }
}

/// Thickens from nothing at the top of `area` to solid at its bottom.
pub fn mist(canvas: &mut Canvas, area: Rect, color: Color) {
    for row in 0..area.h {
        let level = (row + 1) * 64 / area.h;
        let y = area.y + row;
        let percents = [0, 1, 2, 3].map(|x| 25 * (level / 16 + i32::from(is_covered(Point::new(x, y), level % 16))));
        canvas.shade(Rect::new(area.x, y, area.w, 1), |at, under| {
            under.mix(color, percents[(at.x & 3) as usize])
        });
    }
}

/// Grassy ground from the row that `top` gives for each column down to the bottom of `area`.
/// The colours run from its depths to its lit edge.
pub fn bank(canvas: &mut Canvas, area: Rect, colors: [Color; 3], top: impl Fn(i32) -> i32) {
    for x in area.x..area.right() {
        let y = top(x);
        let edge = 2 + noise(31, x, 3);
        let turf = 9 + wander(32, x, 7, 3);
        canvas.shade(Rect::new(x, y, 1, area.bottom() - y), |at, _| match at.y - y {
            depth if depth < edge => colors[2],
            depth if is_covered(at, 16 - (depth - turf) * 2) => colors[1],
            _ => colors[0],
        });
    }
}
