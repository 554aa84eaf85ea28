//! The program's icon: three tiles and the gap.

use crate::gfx::{CORAL, Canvas, GOLD, MINT};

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
