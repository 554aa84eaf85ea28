//! The Castle's materials: slabs of stone in an oak frame.

use super::{
    colors,
    model::{Board, Regions},
};
use crate::{
    base::grid::Cell,
    gfx::{Canvas, Color, Font, GOLD, INK, Point, Rect, scenery::noise},
    ui::GridView,
};

pub const SQUARES: [Color; 2] = [Color::hex(0xe2dcf2), Color::hex(0x9a8cce)];
const FRAME: Color = Color::hex(0x6a4030);

/// Oak, between two lines of gold.
pub fn draw_frame(canvas: &mut Canvas, inside: Rect, rim: i32) {
    let whole = inside.inset(-rim);
    canvas.shadow(Rect::new(whole.x + 2, whole.bottom() - 8, whole.w, 12), 4);
    canvas.round(whole, 4, INK);
    canvas.round(whole.inset(1), 3, GOLD.darker(22));
    canvas.round(
        Rect {
            h: whole.h - 3,
            ..whole.inset(1)
        },
        3,
        GOLD,
    );
    canvas.fill(whole.inset(3), FRAME);
    canvas.fill(inside.inset(-1), INK);
}

/// Lit along its top and left, and flecked.
fn draw_stone(canvas: &mut Canvas, square: Rect, color: Color, seed: i32) {
    canvas.fill(square, color.darker(14));
    canvas.fill(
        Rect {
            w: square.w - 1,
            h: square.h - 1,
            ..square
        },
        color.lighter(32),
    );
    let face = square.inset(1);
    canvas.fill(face, color);
    for fleck in 0..square.w / 7 {
        let at = Point::new(
            face.x + 1 + noise(seed, fleck, face.w - 6),
            face.y + 1 + noise(seed + 999, fleck, face.h - 3),
        );
        let shade = if fleck % 2 == 0 {
            color.darker(6)
        } else {
            color.lighter(20)
        };
        canvas.fill(Rect::new(at.x, at.y, 2 + fleck % 3, 1), shade);
    }
}

fn draw_borders(canvas: &mut Canvas, grid: GridView, regions: &Regions) {
    let thickness = if grid.pitch >= 24 { 3 } else { 2 };
    for cell in grid.shape.cells() {
        let square = grid.rect(cell);
        let is_border = |next: Cell| grid.shape.contains(next) && regions.at(next) != regions.at(cell);
        if is_border(cell.stepped((0, 1), 1)) {
            canvas.fill(
                Rect::new(square.right() - 1, square.y - 1, thickness, square.h + thickness),
                INK,
            );
        }
        if is_border(cell.stepped((1, 0), 1)) {
            canvas.fill(
                Rect::new(square.x - 1, square.bottom() - 1, square.w + thickness, thickness),
                INK,
            );
        }
    }
}

pub fn draw(canvas: &mut Canvas, grid: GridView, board: &Board, has_letters: bool) {
    for (seed, cell) in (0..).zip(grid.shape.cells()) {
        let chequer = SQUARES[((cell.row + cell.column) % 2) as usize];
        let color = board
            .regions
            .as_ref()
            .map_or(chequer, |regions| colors::color(regions.at(cell)));
        draw_stone(canvas, grid.rect(cell), color, seed);
    }
    let Some(regions) = &board.regions else { return };
    draw_borders(canvas, grid, regions);
    for cell in grid.shape.cells().filter(|_| has_letters && grid.pitch >= 12) {
        let square = grid.rect(cell);
        let (font, side) = if grid.pitch >= 28 {
            (Font::Bold, 10)
        } else {
            (Font::Tiny, 6)
        };
        canvas.letter(
            Rect::new(square.x + 2, square.y + 3, side, side),
            &regions.letter(regions.at(cell)).to_string(),
            font,
            INK,
        );
    }
}

/// The player's own cross is bold; one that follows from a queen is a dot.
pub fn draw_mark(canvas: &mut Canvas, square: Rect, is_own: bool) {
    if is_own {
        canvas.cross(
            Rect::around(square.center(), square.w * 3 / 10, square.w * 3 / 10),
            1 + square.w / 24,
            INK,
        );
    } else {
        canvas.disc(square.center(), 1 + square.w / 20, INK.lighter(18));
    }
}
