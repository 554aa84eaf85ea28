//! Blending in whole pixels: ordered dither in place of smooth gradients.

use crate::gfx::{Canvas, Color, Point, Rect};

const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Whether this pixel is among the `sixteenths` that a dither covers.
pub(super) fn is_covered(at: Point, sixteenths: i32) -> bool {
    BAYER[(at.y & 3) as usize][(at.x & 3) as usize] < sixteenths
}

/// A fixed scatter: the same number below `bound` for the same seed and index.
pub fn noise(seed: i32, index: i32, bound: i32) -> i32 {
    let mut bits = (seed as u32).wrapping_mul(0x9e37_79b9) ^ (index as u32).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    ((bits >> 8) % bound.max(1) as u32) as i32
}

impl Canvas {
    pub fn dither(&mut self, area: Rect, color: Color, sixteenths: i32) {
        if sixteenths >= 16 {
            self.fill(area, color);
        } else if sixteenths > 0 {
            self.shade(area, |at, under| if is_covered(at, sixteenths) { color } else { under });
        }
    }

    /// Flat bands from top to bottom, each dithered into the next.
    pub fn bands(&mut self, area: Rect, colors: &[Color]) {
        for row in 0..area.h {
            let place = row * colors.len() as i32 * 32 / area.h;
            let band = (place / 32) as usize;
            let line = Rect::new(area.x, area.y + row, area.w, 1);
            self.fill(line, colors[band]);
            if let Some(&next) = colors.get(band + 1) {
                self.dither(line, next, place % 32 - 16);
            }
        }
    }

    /// A light that fades outwards in four dithered steps, from `percent` at its middle.
    pub fn glow(&mut self, center: Point, radius: i32, color: Color, percent: i32) {
        let per_pixel = 64.0 / radius.max(1) as f32;
        self.shade(Rect::around(center, 2 * radius, 2 * radius), |at, under| {
            let squared = (at.x - center.x).pow(2) + (at.y - center.y).pow(2);
            let nearness = (64 - ((squared as f32).sqrt() * per_pixel) as i32).max(0);
            let step = nearness / 16 + i32::from(is_covered(at, nearness % 16));
            under.mix(color, percent * step / 4)
        });
    }
}
