//! The Workshop's materials: a walnut tray, and tiles of carved wood.

use crate::gfx::{Canvas, Color, Font, INK, Point, Rect, scenery::noise};

pub const MAPLE: Color = Color::hex(0xf2d29a);
/// A tile that is at home.
pub const HONEY: Color = Color::hex(0xf0b052);
pub const BIRCH: Color = Color::hex(0xe4e4d0);
pub const STAIN: Color = Color::hex(0x8fd0c0);
pub const IRON: Color = Color::hex(0x5c6078);
const WALNUT: Color = Color::hex(0x7c4a34);
const FLOOR: Color = Color::hex(0x2e1c24);
const BURN: Color = Color::hex(0x42200f);
const BRASS: Color = Color::hex(0xffd878);

/// Streaks along the wood, the same for the same seed.
fn draw_grain(canvas: &mut Canvas, face: Rect, seed: i32, color: Color) {
    canvas.clipped(face, |canvas| {
        for streak in 0..face.h / 4 {
            let y = face.y + 4 * streak + noise(seed, streak, 3);
            let x = face.x - face.w / 4 + noise(seed + 100, streak, face.w);
            let length = face.w / 5 + noise(seed + 200, streak, face.w / 2);
            canvas.fill(Rect::new(x, y, length, 1), color);
            canvas.fill(Rect::new(x + length, y + 1, length / 3, 1), color);
        }
    });
}

pub fn draw_tray(canvas: &mut Canvas, inside: Rect, rim: i32) {
    let whole = inside.inset(-rim);
    canvas.shadow(Rect::new(whole.x + 2, whole.bottom() - 8, whole.w, 12), 5);
    let face = canvas.slab(whole, WALNUT);
    draw_grain(canvas, face.inset(2), 7, WALNUT.darker(16));
    canvas.fill(inside.inset(-1), INK);
    canvas.fill(inside, FLOOR);
    canvas.fill(Rect { h: rim / 2, ..inside }, FLOOR.darker(60));
    if rim >= 7 {
        for x in [whole.x + 3, whole.right() - 6] {
            for y in [whole.y + 3, whole.bottom() - 9] {
                canvas.fill(Rect::new(x, y, 3, 3), BRASS.darker(30));
                canvas.fill(Rect::new(x, y, 2, 2), BRASS);
            }
        }
    }
}

pub fn draw_tile(canvas: &mut Canvas, cell: Rect, tile: u8, wood: Color, text: &str, font: Font) {
    let face = canvas.slab(cell.inset(cell.w / 60), wood);
    if cell.w >= 24 {
        draw_grain(canvas, face.inset(2), tile.into(), wood.mix(WALNUT, 13));
    }
    if cell.w >= 44 {
        // A groove is dark on its upper side and lit on its lower.
        let groove = face.inset(cell.w / 14);
        canvas.outline(groove.moved(0, 1), 4, 1, wood.lighter(55));
        canvas.outline(groove, 4, 1, wood.mix(WALNUT, 42));
    }
    if canvas.width_of(text, font) <= face.w && font.cap() <= face.h {
        let style = font.centered(BURN);
        canvas.label(
            face,
            text,
            if cell.w >= 24 {
                style.carved(wood.lighter(70))
            } else {
                style
            },
        );
    }
}

/// A plate of iron, bolted down.
pub fn draw_wall(canvas: &mut Canvas, cell: Rect) {
    let face = canvas.slab(cell, IRON);
    let brace = face.inset(cell.w / 6);
    canvas.cross(brace.moved(0, 1), 1 + cell.w / 16, IRON.darker(35));
    canvas.cross(brace, 1 + cell.w / 16, IRON.lighter(14));
    for x in [brace.x, brace.right()] {
        for y in [brace.y, brace.bottom()] {
            canvas.disc(Point::new(x, y + 1), 1 + cell.w / 18, INK);
            canvas.disc(Point::new(x, y), cell.w / 18, BRASS);
        }
    }
}

/// Sawdust behind a tile that has just slid `towards` somewhere.
pub fn draw_dust(canvas: &mut Canvas, from: Point, to: Point, side: i32, share: f32) {
    for speck in 0..9 {
        let along = from.towards(to, share * noise(3, speck, 50) as f32 / 100.0);
        let at = along.moved(
            noise(4, speck, side * 3 / 4) - side * 3 / 8,
            noise(5, speck, side * 3 / 4) - side * 3 / 8,
        );
        if noise(6, speck, 100) as f32 > 100.0 * share {
            canvas.fill(Rect::around(at, 2, 2), MAPLE);
        }
    }
}
