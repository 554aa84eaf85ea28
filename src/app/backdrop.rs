//! What lies behind every screen, and the program's icon.

use crate::gfx::{CORAL, Canvas, GOLD, MINT, Point, Rect, Theme};

/// The pattern repeats after five tiles, so only a strip this wide is kept.
const WIDTH: i32 = 100;

pub struct Backdrop {
    strip: Canvas,
    theme: Option<Theme>,
}

impl Backdrop {
    pub fn new() -> Self {
        Self {
            strip: Canvas::new(1, 1),
            theme: None,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, theme: Theme) {
        let whole = canvas.bounds();
        if self.theme != Some(theme) || self.strip.bounds().h != whole.h {
            self.theme = Some(theme);
            self.strip.resize(WIDTH, whole.h);
            paint(&mut self.strip, theme);
        }
        for x in (0..whole.w).step_by(WIDTH as usize) {
            canvas.copy(whole.moved(x, 0), &self.strip, Point::default());
        }
    }
}

/// Faint tiles, fading towards the bottom.
fn paint(canvas: &mut Canvas, theme: Theme) {
    let whole = canvas.bounds();
    canvas.fill(whole, theme.background);
    for row in 0..=whole.h / 20 {
        for column in 0..=whole.w / 20 {
            let is_brighter = (row * 7 + column * 3) % 5 == 0;
            let strength = (30 - 30 * row * 20 / whole.h).max(8) * if is_brighter { 3 } else { 2 } / 2;
            let tile = Rect::new(column * 20 + 1, row * 20 + 1, 18, 18);
            canvas.round(tile, 3, theme.background.mix(theme.panel, strength));
        }
    }
}

/// Three tiles and the gap.
pub fn icon(side: i32) -> Canvas {
    let mut canvas = Canvas::new(side, side);
    let inside = canvas.bounds().inset(side / 12);
    for (index, color) in [MINT, GOLD, CORAL].into_iter().enumerate() {
        canvas.tile(
            inside.row(index / 2, 2, side / 16).column(index % 2, 2, side / 16),
            color,
        );
    }
    canvas
}
