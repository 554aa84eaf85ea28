//! Where things stand, for a canvas and a board.

use super::PROPS;
use crate::gfx::{
    Point, Rect,
    scenery::{
        Set,
        outdoors::{Kit, Sky},
    },
};

pub struct Layout {
    pub kit: Kit,
    pub bounds: Rect,
    pub sky: Sky,
    pub moon: Point,
    pub pond: Rect,
    /// Where the cherry tree's island meets the water.
    pub cherry: Point,
    pub willow: Point,
    pub bridge: Point,
    /// The open water in front of the bridge.
    pub shallows: Rect,
}

impl Layout {
    pub fn new(bounds: Rect, set: Set) -> Self {
        let kit = Kit {
            props: &PROPS,
            is_day: set.is_day,
        };
        let board = set.board.overlap(bounds);
        let is_upright = bounds.h > bounds.w;
        let is_crowded = is_upright && board.w > bounds.w / 2;
        let horizon = if is_crowded {
            (board.y - 18).max(196).min(bounds.h / 2)
        } else {
            (bounds.h * 3 / 5).max(196).min(bounds.h * 2 / 3)
        };
        let pond = Rect::new(0, horizon, bounds.w, bounds.h - horizon);
        let strip = if board.is_empty() { bounds.w / 2 } else { board.x };
        let middle = (strip / 2).clamp(36, bounds.w.max(144) / 4);
        let bridge = if is_crowded {
            Point::new(bounds.w / 2, (board.bottom() + 58).min(bounds.h - 50).max(horizon + 60))
        } else if is_upright {
            Point::new(bounds.w / 2, horizon + pond.h * 2 / 5)
        } else {
            Point::new(middle + 6, horizon + pond.h * 11 / 20)
        };
        let cherry = Point::new(
            if is_upright { 52 } else { middle - 26 },
            horizon + (pond.h / 6).min(26),
        );
        Self {
            kit,
            bounds,
            sky: Sky {
                kit,
                area: Rect::new(0, 0, bounds.w, horizon),
            },
            moon: if is_upright {
                Point::new(bounds.w * 39 / 50, (horizon - 140).max(58))
            } else {
                Point::new(cherry.x + 80, (cherry.y - 180).max(58))
            },
            pond,
            cherry,
            willow: Point::new(bounds.w - 14, cherry.y - 4),
            bridge,
            shallows: Rect::new(0, bridge.y + 8, bounds.w, bounds.h - bridge.y - 8),
        }
    }

    /// The feet of the stone lanterns.
    pub fn lanterns(&self) -> [Point; 2] {
        let is_bridge_clear = self.bridge.x > 110;
        let near = if is_bridge_clear {
            self.bridge.moved(-84, -12)
        } else {
            self.cherry.moved(36, -12)
        };
        [
            near,
            Point::new(self.bounds.w - 76, self.shallows.y + self.shallows.h * 2 / 3 - 9),
        ]
    }
}
