//! Where the stones of one stretch of a map lie.

use crate::gfx::{Point, Rect, scenery::noise};

pub const STRETCH: usize = 10;

pub struct Stretch {
    /// From the horizon to the river.
    pub meadow: Rect,
    /// Where the path comes in, each stone, and where the path ends.
    pub stops: Vec<Point>,
}

impl Stretch {
    /// The sky ends at `sky`, and the footer starts at `footer`.
    pub fn new(bounds: Rect, sky: i32, footer: i32, seed: i32) -> Self {
        let horizon = (sky + 22).max(bounds.h * 3 / 10);
        let meadow = Rect::new(0, horizon, bounds.w, footer + 10 - horizon);
        let field = Rect::new(0, horizon + 30, bounds.w, meadow.h - 76);
        let stops = if bounds.h > bounds.w {
            Self::upwards(field.inset_xy(46, 0), seed)
        } else {
            Self::across(field.inset_xy((bounds.w - 760).max(0) / 2 + 34, 0), seed)
        };
        Self { meadow, stops }
    }

    fn across(field: Rect, seed: i32) -> Vec<Point> {
        let stone = |index: i32| {
            let wave = (index as f32 * 1.15 + seed as f32 * 2.3).sin();
            // The path climbs towards the landmark.
            let low = 0.55 + 0.45 * wave * if index > 7 { 0.5 } else { 1.0 };
            Point::new(
                field.x + (field.w - 84) * index / (STRETCH as i32 - 1),
                field.y + (field.h as f32 * low) as i32,
            )
        };
        let mut stops = vec![Point::new(-20, stone(0).y + 10)];
        stops.extend((0..STRETCH as i32).map(stone));
        stops.push(Point::new(field.right() - 16, field.y + (field.h / 4).max(34)));
        stops
    }

    fn upwards(field: Rect, seed: i32) -> Vec<Point> {
        let stone = |index: i32| {
            let x = field.x + field.w * [0, 4, 8, 7, 3, 0, 2, 6, 8, 4][index as usize] / 8;
            Point::new(
                x + noise(seed, index, 13) - 6,
                field.bottom() - (field.h - 56) * index / (STRETCH as i32 - 1),
            )
        };
        let mut stops = vec![Point::new(-20, field.bottom() + 8)];
        stops.extend((0..STRETCH as i32).map(stone));
        stops.push(Point::new(field.x + 14, field.y + 40));
        stops
    }

    pub fn end(&self) -> Point {
        self.stops[STRETCH + 1]
    }
}
