//! The Library's materials: ink on paper.

use crate::{
    base::grid::Span,
    gfx::{Canvas, Color, INK, RAINBOW, Rect, Theme, scenery::noise},
    ui::GridView,
};

/// Paper is the same by lamplight as by day.
pub const PAPER: Theme = Theme {
    is_light: true,
    background: Color::hex(0xfaf0d4),
    panel: Color::hex(0xfaf0d4),
    well: Color::hex(0xeadab4),
    edge: Color::hex(0xc8b084),
    text: Color::hex(0x261c3c),
    dim: Color::hex(0x6c5c58),
};

pub fn draw_sheet(canvas: &mut Canvas, area: Rect) {
    canvas.shadow(Rect::new(area.x + 2, area.bottom() - 4, area.w + 1, 8), 2);
    canvas.shadow(Rect::new(area.right() - 1, area.y + 3, 4, area.h - 7), 0);
    canvas.fill(area, PAPER.edge.mix(INK, 45));
    canvas.fill(area.inset(1), PAPER.well);
    let sheet = Rect {
        w: area.w - 3,
        h: area.h - 4,
        ..area.inset(1)
    };
    canvas.fill(sheet, PAPER.panel);
    for fibre in 0..sheet.w * sheet.h / 500 {
        let place = Rect::new(
            sheet.x + noise(1, fibre, sheet.w - 3),
            sheet.y + noise(2, fibre, sheet.h),
            1 + fibre % 3,
            1,
        );
        canvas.fill(place, PAPER.panel.mix(PAPER.edge, 22));
    }
}

/// Paper cut round these cells.
pub fn draw_cutout(canvas: &mut Canvas, cells: &[Rect], rim: i32) {
    for (margin, drop, color) in [
        (rim, 2, PAPER.edge.mix(INK, 70)),
        (rim, 0, PAPER.edge.mix(INK, 45)),
        (rim - 1, 0, PAPER.well),
        (rim - 3, 0, PAPER.panel),
    ] {
        for cell in cells {
            canvas.round(cell.inset(-margin).moved(0, drop), margin + 1, color);
        }
    }
}

/// Each word has an ink of its own.
pub fn ink_of(word: usize) -> Color {
    RAINBOW[word % RAINBOW.len()].darker(6)
}

/// A stroke of the brush over this share of a word.
pub fn draw_stroke(canvas: &mut Canvas, grid: GridView, span: Span, share: f32, ink: Color) {
    let from = grid.center(span.from);
    let to = from.towards(grid.center(span.to), share);
    canvas.capsule(from, to, grid.pitch as f32 * 0.43, ink, 52);
    if share < 1.0 {
        for drop in 0..5 {
            let at = to.moved(
                noise(3, drop, grid.pitch * 3 / 2) - grid.pitch * 3 / 4,
                noise(4, drop, grid.pitch * 3 / 2) - grid.pitch * 3 / 4,
            );
            canvas.disc(at, 1 + drop % 2, ink);
        }
    }
}
