//! The Workshop: a toymaker's bench under a window, with tools on the wall and a cuckoo clock.

mod life;
mod room;

use crate::{
    gfx::{
        Canvas, Color, Point, Rect, Theme,
        scenery::{Props, Scene, Set},
    },
    sound::Tune,
};

static PROPS: Props = Props::new(include_str!("../../../../assets/scenes/workshop.txt"));

pub static LANDMARK: Props = Props::new(include_str!("../../../../assets/scenes/landmark-workshop.txt"));
pub static TUNE: Tune = Tune::new(include_str!("../../../../assets/music/workshop.txt"));
pub static SCENE: Scene = Scene {
    theme,
    paint: room::paint,
    live: life::live,
    flourish: life::flourish,
};

/// Where the room's furniture stands, so that the best of it shows around the board.
#[derive(Clone, Copy)]
struct Room {
    bounds: Rect,
    is_day: bool,
    /// The back edge of the bench's top.
    bench: i32,
    /// Right of this the wall is left bare, for the panels and buttons.
    calm: i32,
    /// These three are the middles of their props' bottom edges.
    window: Point,
    clock: Point,
    lantern: Point,
}

impl Room {
    fn new(canvas: &Canvas, set: Set) -> Self {
        let bounds = canvas.bounds();
        let mut board = set.board.overlap(bounds);
        if board.is_empty() {
            board = Rect::new(170, bounds.h / 3, 0, bounds.h / 3);
        }
        let is_day = set.is_day;
        if bounds.h > bounds.w {
            let bench = (board.bottom() + 62).min(bounds.h - 156).max(board.bottom() - 12);
            let sill = (board.y - 8).clamp(124, 300);
            let window = Point::new(bounds.w / 6 - 4, sill);
            let clock = Point::new(bounds.w * 5 / 6 + 4, sill + 2);
            return Self {
                bounds,
                is_day,
                bench,
                calm: bounds.w - 8,
                window,
                clock,
                lantern: Point::new(30, bench + 10),
            };
        }
        let calm = if board.w > bounds.h * 2 / 3 {
            board.right()
        } else {
            bounds.w - 80
        };
        let strip = board.x.clamp(44, 220);
        let bench = bounds.h * 3 / 4 + 4;
        let sill = (bench - 70).min(bounds.h / 2 + 6).max(156);
        // A narrow strip has room for the clock alone, and the window goes behind the board.
        let is_wide = strip >= 104;
        let clock = Point::new(if is_wide { strip - 30 } else { strip / 2 }, sill + 6);
        let window = Point::new(if is_wide { (clock.x - 74).min(62) } else { strip + 52 }, sill);
        let lantern = Point::new(if is_wide { strip - 28 } else { strip - 20 }, bench + 9);
        Self {
            bounds,
            is_day,
            bench,
            calm,
            window,
            clock,
            lantern,
        }
    }

    fn color(self, key: char) -> Color {
        PROPS.color(key, self.is_day)
    }

    fn draw(self, canvas: &mut Canvas, name: &str, foot: Point) {
        PROPS.draw(canvas, name, foot, self.is_day);
    }

    /// The shaft of light slants down from the window. This is its left edge in row `y`.
    fn shaft_left(self, y: i32) -> i32 {
        self.window.x - 36 + (y - self.window.y + 14) / 2
    }
}

fn theme(is_day: bool) -> Theme {
    if is_day {
        return Theme {
            is_light: true,
            background: Color::hex(0xf6e8cc),
            panel: Color::hex(0xfff6e0),
            well: Color::hex(0xeedcb8),
            edge: Color::hex(0xb07c48),
            text: Color::hex(0x38202a),
            dim: Color::hex(0x6b4a3c),
        };
    }
    Theme {
        is_light: false,
        background: Color::hex(0x221a2c),
        panel: Color::hex(0x3a2630),
        well: Color::hex(0x181220),
        edge: Color::hex(0x805038),
        text: Color::hex(0xfff0d4),
        dim: Color::hex(0xd4b498),
    }
}

#[cfg(test)]
mod tests {
    use super::SCENE;
    use crate::gfx::scenery::outdoors::checks;

    #[test]
    fn any_canvas_is_covered_and_the_flourish_leaves_nothing_behind() {
        checks::covers_and_flourish_leaves_nothing(&SCENE);
    }
}
