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
    pub sun: Point,
    pub bay: Rect,
    /// From the foot of the balustrade down to the top step, if there is room for steps.
    pub terrace: Rect,
    /// An upright canvas has no room beside the board, so the pine and the pagoda stand above it, on cliffs.
    pub has_cliffs: bool,
    pub pine: Point,
    pub pagoda: Point,
    pub gong: Point,
}

impl Layout {
    pub fn new(bounds: Rect, set: Set) -> Self {
        let kit = Kit {
            props: &PROPS,
            is_day: set.is_day,
        };
        let board = set.board.overlap(bounds);
        let floor = if board.is_empty() {
            bounds.h * 5 / 6
        } else {
            board.bottom()
        };
        let back = floor - 22;
        let horizon = back - 42;
        let has_steps = bounds.h - floor > 124;
        let has_cliffs = bounds.h > bounds.w && back > 300;
        let ground = if has_cliffs {
            (board.y + 24).min(back - 110).max(236)
        } else {
            back
        };
        let margin = (bounds.w / 14).clamp(34, 110);
        let sun_height = if set.is_day { horizon * 9 / 20 } else { 46 };
        Self {
            kit,
            bounds,
            sky: Sky {
                kit,
                area: Rect::new(0, 0, bounds.w, horizon),
            },
            sun: Point::new(bounds.w * if has_cliffs { 37 } else { 63 } / 100, horizon - sun_height),
            bay: Rect::new(0, horizon, bounds.w, back - horizon),
            terrace: Rect::new(0, back, bounds.w, if has_steps { 92 } else { bounds.h - back }),
            has_cliffs,
            pine: Point::new(
                margin + 14,
                if has_cliffs {
                    ground + 4
                } else {
                    (back - 12).max(214).min(back - 3)
                },
            ),
            pagoda: Point::new(bounds.w - margin - 5, ground + if has_cliffs { 6 } else { -12 }),
            gong: if has_steps {
                Point::new(margin + 4, floor + 62)
            } else {
                Point::new((margin - 12).max(27), (back + 34).min(bounds.h - 38))
            },
        }
    }

    /// The middle of the gong's disc.
    pub fn gong_boss(&self) -> Point {
        self.gong.moved(0, -24)
    }

    pub fn has_steps(&self) -> bool {
        self.terrace.bottom() < self.bounds.h
    }

    pub fn censer(&self) -> Point {
        Point::new(self.bounds.w - self.gong.x, self.gong.y)
    }
}
