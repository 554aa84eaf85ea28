//! What the places under the open sky share.

#[cfg(test)]
pub mod checks;
mod land;
mod sky;
mod water;

pub use land::{Range, bank, mist};
pub use sky::Sky;
pub use water::{glints, mirror, reflected, ring};

use super::{Props, dither::is_covered, noise};
use crate::gfx::{Canvas, Color, Point, Rect};

/// A scene's sprites and colours, by night or by day.
#[derive(Clone, Copy)]
pub struct Kit {
    pub props: &'static Props,
    pub is_day: bool,
}

impl Kit {
    pub fn color(self, key: char) -> Color {
        self.props.color(key, self.is_day)
    }

    pub fn colors<const N: usize>(self, keys: &[u8; N]) -> [Color; N] {
        keys.map(|key| self.color(char::from(key)))
    }

    pub fn area(self, name: &str, foot: Point) -> Rect {
        self.props.area(name, foot)
    }

    pub fn draw(self, canvas: &mut Canvas, name: &str, foot: Point) {
        self.props.draw(canvas, name, foot, self.is_day);
    }

    pub fn draw_facing(self, canvas: &mut Canvas, name: &str, foot: Point, is_flipped: bool) {
        if is_flipped {
            self.props.draw_flipped(canvas, name, foot, self.is_day);
        } else {
            self.draw(canvas, name, foot);
        }
    }

    /// Stands a sprite in water.
    pub fn draw_reflected(self, canvas: &mut Canvas, name: &str, foot: Point) {
        reflected(canvas, self.area(name, foot), |canvas| self.draw(canvas, name, foot));
    }

    /// The light round a flame, which does not show by day.
    pub fn lamplight(self, canvas: &mut Canvas, center: Point, radius: i32, percent: i32) {
        if !self.is_day {
            canvas.glow(center, radius, Color::hex(0xffb454), percent);
        }
    }
}

/// A fixed, wandering line, within `reach` of 0, that turns every `period` steps.
pub fn wander(seed: i32, step: i32, period: i32, reach: i32) -> i32 {
    let corner = |index: i32| noise(seed, index, 2 * reach + 1) - reach;
    let index = step.div_euclid(period);
    corner(index) + (corner(index + 1) - corner(index)) * step.rem_euclid(period) / period
}

/// A fixed share from 0 up to 1.
pub fn chance(seed: i32, index: i32) -> f32 {
    noise(seed, index, 1000) as f32 / 1000.0
}

/// The pixels of a part of the canvas, as they were.
struct Snapshot {
    area: Rect,
    colors: Vec<Color>,
}

impl Snapshot {
    fn of(canvas: &Canvas, area: Rect) -> Self {
        let area = area.overlap(canvas.bounds());
        let mut colors = Vec::with_capacity((area.w * area.h) as usize);
        for y in area.y..area.bottom() {
            colors.extend((area.x..area.right()).map(|x| canvas.pixel(Point::new(x, y))));
        }
        Self { area, colors }
    }

    fn at(&self, at: Point) -> Color {
        self.colors[((at.y - self.area.y) * self.area.w + at.x - self.area.x) as usize]
    }
}

/// Draws within `area`, but behind whatever is already there in a colour that `hides`.
/// This is how a cloud passes behind a tower in a finished painting.
pub fn behind(canvas: &mut Canvas, area: Rect, hides: impl Fn(Color) -> bool, draw: impl FnOnce(&mut Canvas)) {
    let before = Snapshot::of(canvas, area);
    canvas.clipped(before.area, draw);
    canvas.shade(before.area, |at, now| {
        let old = before.at(at);
        if old != now && hides(old) { old } else { now }
    });
}

/// Draws only `share` of the pixels within `area`, so that a thing can dissolve.
pub fn faded(canvas: &mut Canvas, area: Rect, share: f32, draw: impl FnOnce(&mut Canvas)) {
    let sixteenths = (share * 16.0) as i32;
    if sixteenths >= 16 {
        draw(canvas);
    } else if sixteenths > 0 {
        let before = Snapshot::of(canvas, area);
        canvas.clipped(before.area, draw);
        canvas.shade(before.area, |at, now| {
            if is_covered(at, sixteenths) { now } else { before.at(at) }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{GOLD, INK, RED};

    #[test]
    fn what_is_drawn_behind_leaves_the_front_alone() {
        let mut canvas = Canvas::new(8, 8);
        canvas.dot(Point::new(2, 2), RED);
        let all = canvas.bounds();
        behind(
            &mut canvas,
            Rect::new(-3, -3, 8, 8),
            |color| color == RED,
            |canvas| canvas.fill(all, GOLD),
        );
        assert_eq!(canvas.pixel(Point::new(2, 2)), RED);
        assert_eq!(canvas.pixel(Point::new(4, 4)), GOLD);
        assert_eq!(canvas.pixel(Point::new(5, 5)), INK);
    }
}
