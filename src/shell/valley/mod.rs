//! The valley under the mountains: the title scene, in which the five places stand, and their maps.

mod land;
mod life;
mod road;
mod sky;
mod trail;

pub use road::paths;
pub use trail::trail;

use crate::gfx::{
    Canvas, Color, Point, Rect, Theme,
    scenery::{Props, Scene, Set},
};

static PROPS: Props = Props::new(include_str!("../../../assets/scenes/title.txt"));

/// Its `board` is the region of the landmarks, from their roofs to the bottom of their name plates.
pub static SCENE: Scene = Scene {
    theme,
    paint: |canvas, set| paint(canvas, Valley::new(canvas, set)),
    live: |canvas, set, life| life::live(canvas, Valley::new(canvas, set), life),
    flourish: life::fireworks,
};

/// Its `board` is the meadow, from the horizon to the river.
pub static MAP: Scene = Scene {
    theme,
    paint: |canvas, set| paint(canvas, Valley::around(canvas, set)),
    live: |canvas, set, life| life::live(canvas, Valley::around(canvas, set), life),
    flourish: life::fireworks,
};

const RIVER_HALF_WIDTH: i32 = 10;

/// Where the valley's parts lie on one canvas.
#[derive(Clone, Copy)]
struct Valley {
    bounds: Rect,
    is_day: bool,
    /// The far edge of the meadow.
    horizon: i32,
    /// The middle of the bridge, and so of the river.
    bridge: Point,
}

impl Valley {
    fn new(canvas: &Canvas, set: Set) -> Self {
        let bounds = canvas.bounds();
        let mut town = set.board.overlap(bounds);
        if town.is_empty() {
            town = Rect::around(Point::new(bounds.w / 2, bounds.h * 11 / 20), bounds.w, bounds.h * 2 / 5);
        }
        let middle = town.center();
        let mut horizon = middle.y - 22;
        let mut river = middle.y + 102 + (bounds.h - 360) / 6;
        if bounds.h > bounds.w {
            horizon = town.y + 58;
            river = town.bottom() + 26;
        }
        Self {
            bounds,
            is_day: set.is_day,
            horizon,
            bridge: Point::new(middle.x, river),
        }
    }

    fn around(canvas: &Canvas, Set { is_day, board }: Set) -> Self {
        Self {
            bounds: canvas.bounds(),
            is_day,
            horizon: board.y,
            bridge: Point::new(board.center().x, board.bottom()),
        }
    }

    fn color(self, key: char) -> Color {
        PROPS.color(key, self.is_day)
    }

    fn draw(self, canvas: &mut Canvas, name: &str, foot: Point) {
        PROPS.draw(canvas, name, foot, self.is_day);
    }

    /// The middle of the river in this column.
    fn river(self, x: i32) -> i32 {
        let along = (x - self.bridge.x) as f32;
        self.bridge.y + (5.0 * (along / 47.0).sin() - 7.0 * (along / 113.0).sin()) as i32
    }
}

fn theme(is_day: bool) -> Theme {
    if is_day {
        return Theme {
            is_light: true,
            background: Color::hex(0xf2f0dc),
            panel: Color::hex(0xfffaea),
            well: Color::hex(0xe8e0c4),
            edge: Color::hex(0xb09468),
            text: Color::hex(0x2a1c34),
            dim: Color::hex(0x5c5270),
        };
    }
    Theme {
        is_light: false,
        background: Color::hex(0x18163c),
        panel: Color::hex(0x262252),
        well: Color::hex(0x100f2c),
        edge: Color::hex(0x544a94),
        text: Color::hex(0xfff6e0),
        dim: Color::hex(0xb8b0e0),
    }
}

fn paint(canvas: &mut Canvas, valley: Valley) {
    sky::paint(canvas, valley);
    land::paint(canvas, valley);
}

/// The game's name, in the middle of `area`.
pub fn logo(canvas: &mut Canvas, area: Rect, is_day: bool) {
    let height = PROPS.area("logo", Point::default()).h;
    PROPS.draw(canvas, "logo", area.center().moved(0, height / 2), is_day);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::scenery::Life;

    #[test]
    fn the_logo_fits_a_narrow_phone() {
        let area = PROPS.area("logo", Point::default());
        assert!(area.w <= 300 && area.h <= 56);
    }

    #[test]
    fn any_canvas_is_covered_whatever_stands_on_it() {
        let unpainted = Color::hex(0xff00ff);
        for (width, height) in [(64, 64), (640, 360), (320, 560), (2000, 64), (64, 2000)] {
            for board in [
                Rect::default(),
                Rect::new(20, 120, 600, 150),
                Rect::new(-900, -900, 9000, 930),
            ] {
                let mut canvas = Canvas::new(width, height);
                let set = Set {
                    is_day: width > height,
                    board,
                };
                canvas.fill(canvas.bounds(), unpainted);
                (SCENE.paint)(&mut canvas, set);
                paths(&mut canvas, set, &[]);
                paths(
                    &mut canvas,
                    set,
                    &[board.center(), board.center(), Point::new(-50, 9000)],
                );
                (SCENE.live)(
                    &mut canvas,
                    set,
                    Life {
                        seconds: 7.0,
                        vigour: 1.0,
                    },
                );
                life::fireworks(&mut canvas, set, 1.0);
                assert!(canvas.rgba().chunks(4).all(|pixel| pixel != unpainted.0));
            }
        }
    }
}
