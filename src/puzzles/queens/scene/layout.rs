//! Where things stand, for a canvas and a board.

use super::PROPS;
use crate::gfx::{
    Point, Rect,
    scenery::{
        Set,
        outdoors::{Kit, Sky},
    },
};

/// From the water up to the gate.
pub const CRAG_HEIGHT: i32 = 41;

pub struct Layout {
    pub kit: Kit,
    pub bounds: Rect,
    pub sky: Sky,
    pub moon: Point,
    /// From the far shore to the bottom of the canvas.
    pub lake: Rect,
    /// The foot of the gate.
    pub castle: Point,
    pub boat: Point,
    /// The lowest row of the near shore's edge.
    pub shore: i32,
    /// An upright canvas has open water under the board, with an island at this place.
    pub island: Option<Point>,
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
        let waterline = match (is_upright, is_crowded) {
            (true, true) => (board.y + CRAG_HEIGHT).max(256).min(bounds.h * 2 / 3),
            (true, false) => bounds.h * 11 / 20,
            _ => (bounds.h * 4 / 5).max(266).min(bounds.h - 20),
        };
        let strip = if board.is_empty() { bounds.w / 2 } else { board.x };
        let x = if is_upright {
            bounds.w - (bounds.w / 5).max(72)
        } else {
            (strip / 2).clamp(22, bounds.w.max(88) / 4)
        };
        let castle = Point::new(x, waterline - CRAG_HEIGHT);
        let horizon = waterline - 12;
        let below = if is_crowded {
            board.bottom().max(waterline)
        } else {
            waterline + 50
        };
        let open_water = (below + 62).min(bounds.h - 60);
        Self {
            kit,
            bounds,
            sky: Sky {
                kit,
                area: Rect::new(0, 0, bounds.w, horizon),
            },
            moon: if is_upright {
                Point::new(bounds.w / 5, (castle.y - 130).max(76))
            } else {
                Point::new((x - 38).max(26), (castle.y - 156).max(74))
            },
            lake: Rect::new(0, horizon, bounds.w, bounds.h - horizon),
            castle,
            boat: if is_upright {
                Point::new(bounds.w / 4, open_water - 10)
            } else {
                Point::new(x + 30, waterline + (bounds.h - waterline) * 9 / 20)
            },
            shore: bounds.h - if is_upright { (bounds.h - open_water) / 3 } else { 6 },
            island: is_upright.then_some(Point::new(bounds.w * 3 / 5, open_water)),
        }
    }
}
