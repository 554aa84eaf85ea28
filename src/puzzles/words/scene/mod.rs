//! The Library: shelves to the ceiling, a desk with a lamp, and a cat asleep in the window.

mod life;
mod room;
mod shelves;

use crate::{
    gfx::{
        Canvas, Color, Point, Rect, Theme,
        scenery::{Props, Scene, Set},
    },
    sound::Tune,
};

static PROPS: Props = Props::new(include_str!("../../../../assets/scenes/library.txt"));

pub static LANDMARK: Props = Props::new(include_str!("../../../../assets/scenes/landmark-library.txt"));
pub static TUNE: Tune = Tune::new(include_str!("../../../../assets/music/library.txt"));
pub static SCENE: Scene = Scene {
    theme,
    paint: room::paint,
    live: life::live,
    flourish: life::flourish,
};

/// From one shelf to the next, and from one upright to the next. The window fills three shelves of one bay.
const SHELF: i32 = 42;
const BAY: i32 = 92;

/// Where the room's furniture stands, so that the best of it shows around the board.
#[derive(Clone, Copy)]
struct Room {
    bounds: Rect,
    is_day: bool,
    /// The back edge of the desk's top.
    desk: i32,
    /// These two are the middles of their props' bottom edges.
    window: Point,
    lamp: Point,
}

impl Room {
    fn new(canvas: &Canvas, set: Set) -> Self {
        let bounds = canvas.bounds();
        let mut board = set.board.overlap(bounds);
        if board.is_empty() {
            board = Rect::new(190, bounds.h / 3, 0, bounds.h / 3);
        }
        let is_day = set.is_day;
        if bounds.h > bounds.w {
            let desk = (board.bottom() + 56).min(bounds.h - 152).max(board.bottom() - 12);
            let window = Point::new(bounds.w / 6, (board.y - 6).clamp(92, 300));
            return Self {
                bounds,
                is_day,
                desk,
                window,
                lamp: Point::new(bounds.w - 54, desk + 12),
            };
        }
        let strip = board.x.clamp(44, 200);
        let desk = bounds.h * 5 / 6 - 4;
        let window = Point::new(strip / 2, (desk - 72).min(bounds.h / 2 + 4));
        Self {
            bounds,
            is_day,
            desk,
            window,
            lamp: Point::new((strip / 2 - 14).max(20), desk + 12),
        }
    }

    fn color(self, key: char) -> Color {
        PROPS.color(key, self.is_day)
    }

    fn draw(self, canvas: &mut Canvas, name: &str, foot: Point) {
        PROPS.draw(canvas, name, foot, self.is_day);
    }

    fn cat(self) -> Point {
        self.window.moved(0, -11)
    }

    /// The shaft of light slants down from the window. This is its left edge in row `y`.
    fn shaft_left(self, y: i32) -> i32 {
        self.window.x - 28 + (y - self.window.y) / 3
    }
}

fn theme(is_day: bool) -> Theme {
    if is_day {
        return Theme {
            is_light: true,
            background: Color::hex(0xf2e8d2),
            panel: Color::hex(0xfffaea),
            well: Color::hex(0xe8dcc0),
            edge: Color::hex(0x9c7850),
            text: Color::hex(0x2c1c30),
            dim: Color::hex(0x604c54),
        };
    }
    Theme {
        is_light: false,
        background: Color::hex(0x1e1426),
        panel: Color::hex(0x183238),
        well: Color::hex(0x101c24),
        edge: Color::hex(0x8c7040),
        text: Color::hex(0xfbf2dc),
        dim: Color::hex(0xacc4b4),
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
