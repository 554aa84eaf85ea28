//! The sky, and what moves in it. It is painted in the sheet's own colours and no blends of them,
//! so that clouds and birds can tell it from what stands in front.

use super::{Kit, behind, chance, faded, is_covered, noise};
use crate::gfx::{Canvas, Color, Point, Rect, scenery::Life};

/// From overhead down to the horizon.
const RAMP: &[u8; 10] = b"0123456789";
const STAR: char = '+';

/// Needs the ramp, the star and the cloud colours `cde` in the sheet, and the sprites
/// `cloud`, `puff`, `bird-up` and `bird-down`.
#[derive(Clone, Copy)]
pub struct Sky {
    pub kit: Kit,
    pub area: Rect,
}

impl Sky {
    /// A row's place in the ramp, in sixteenths of a colour.
    fn level(self, y: i32) -> i32 {
        let share = y as f32 / self.area.h.max(1) as f32;
        (share * (0.6 + 0.4 * share) * 160.0) as i32
    }

    pub fn paint(self, canvas: &mut Canvas) {
        let ramp = self.kit.colors(RAMP);
        for y in 0..self.area.h {
            let row = Rect::new(0, y, self.area.w, 1);
            let pattern = [0, 1, 2, 3].map(|x| banded(&ramp, self.level(y), Point::new(x, y)));
            canvas.shade(row, |at, _| pattern[(at.x & 3) as usize]);
        }
    }

    /// Brightens the sky round the sun or moon by up to `steps` colours of its ramp.
    pub fn halo(self, canvas: &mut Canvas, area: Rect, steps: f32) {
        let ramp = self.kit.colors(RAMP);
        let center = area.center();
        let per_column = 2.0 / area.w.max(1) as f32;
        for y in area.y.max(0)..area.bottom().min(self.area.h) {
            let level = self.level(y);
            let down = 2.0 * (y - center.y) as f32 / area.h as f32;
            canvas.shade(Rect::new(area.x, y, area.w, 1), |at, _| {
                let across = (at.x - center.x) as f32 * per_column;
                let nearness = (1.0 - (across * across + down * down).sqrt()).max(0.0);
                banded(&ramp, level + (nearness * nearness * steps * 16.0) as i32, at)
            });
        }
    }

    fn star(self, index: i32, depth: i32) -> Point {
        Point::new(
            noise(11, index, self.area.w),
            noise(12, index, depth).min(noise(13, index, depth * 3 / 2)),
        )
    }

    /// Down to `depth`, and only by night.
    pub fn stars(self, canvas: &mut Canvas, depth: i32) {
        if self.kit.is_day {
            return;
        }
        for index in 0..self.area.w * depth / 620 {
            let at = self.star(index, depth);
            canvas.dot(at, self.kit.color(if index % 3 == 0 { STAR } else { 'c' }));
            if index % 24 == 0 {
                self.sparkle(canvas, at, 1);
            }
        }
    }

    fn sparkle(self, canvas: &mut Canvas, at: Point, arm: i32) {
        canvas.fill(Rect::around(at, 2 * arm + 1, 1), self.kit.color('c'));
        canvas.fill(Rect::around(at, 1, 2 * arm + 1), self.kit.color('c'));
        canvas.fill(Rect::around(at, 2 * arm - 1, 1), self.kit.color(STAR));
        canvas.fill(Rect::around(at, 1, 2 * arm - 1), self.kit.color(STAR));
    }

    pub fn twinkle(self, canvas: &mut Canvas, depth: i32, life: Life) {
        if self.kit.is_day {
            return;
        }
        let open = self.kit.colors(b"0123456789+c");
        for index in (0..self.area.w * depth / 620).step_by(9).take(40) {
            let arm = ((life.seconds * 1.1 + index as f32).sin() * life.vigour * 2.3) as i32;
            if arm > 0 {
                let at = self.star(index, depth);
                let hides = |color| !open.contains(&color);
                behind(canvas, Rect::around(at, 5, 5), hides, |canvas| {
                    self.sparkle(canvas, at, arm)
                });
            }
        }
    }

    /// Draws in front of the sky's colours and `also`, and behind all others.
    fn aloft(self, canvas: &mut Canvas, area: Rect, also: &[Color], draw: impl FnOnce(&mut Canvas)) {
        let open = self.kit.colors(b"0123456789+*cde");
        behind(
            canvas,
            area,
            |color| !open.contains(&color) && !also.contains(&color),
            draw,
        );
    }

    /// Clouds that drift between two heights, in front of the sky and the colours `also`.
    pub fn clouds(self, canvas: &mut Canvas, top: i32, bottom: i32, also: &[Color], life: Life) {
        const MARGIN: i32 = 70;
        const HEIGHTS: [i32; 5] = [55, 10, 100, 25, 75];
        let lap = self.area.w + 2 * MARGIN;
        let count = (lap / 150).clamp(3, 12);
        for index in 0..count {
            let name = if index % 2 == 0 { "cloud" } else { "puff" };
            let speed = if index % 2 == 0 { 1.9 } else { 1.2 };
            let start = MARGIN + 105 + lap * index / count;
            let x = (start as f32 + life.seconds * speed).rem_euclid(lap as f32) as i32 - MARGIN;
            let foot = Point::new(x, top + (bottom - top) * HEIGHTS[index as usize % HEIGHTS.len()] / 100);
            self.aloft(canvas, self.kit.area(name, foot), also, |canvas| {
                self.kit.draw(canvas, name, foot)
            });
        }
    }

    /// A few birds that cross now and then, and are gone at rest.
    pub fn birds(self, canvas: &mut Canvas, y: i32, also: &[Color], life: Life) {
        let lead = (life.seconds * 21.0).rem_euclid((self.area.w + 300) as f32) as i32 - 10;
        for (index, (back, down)) in (0..).zip([(0, 0), (13, -6), (17, 7), (31, 12)]) {
            let beat = life.seconds * 3.0 + chance(21, index) * 4.0;
            let name = if beat as i32 % 2 == 0 { "bird-up" } else { "bird-down" };
            let foot = Point::new(lead - back, y + down + ((beat * 0.4).sin() * 2.5) as i32);
            let area = self.kit.area(name, foot);
            self.aloft(canvas, area, also, |canvas| {
                faded(canvas, area, life.vigour * 2.0, |canvas| {
                    self.kit.draw(canvas, name, foot)
                });
            });
        }
    }
}

/// Each colour is flat for half of its band, and then dithered into the next.
fn banded(ramp: &[Color; 10], level: i32, at: Point) -> Color {
    let band = level / 16 + i32::from(is_covered(at, level % 16 * 2 - 16));
    ramp[band.clamp(0, 9) as usize]
}
