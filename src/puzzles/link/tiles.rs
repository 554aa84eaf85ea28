//! The Garden's materials: ivory tiles backed with jade, on a dark tray.

use super::sets::{ANIMALS, FOOD, MAHJONG, SHAPES};
use crate::{
    base::grid::Cell,
    gfx::{Canvas, Color, GOLD, INK, Point, RAINBOW, RED, Rect, Theme, WHITE},
    ui::GridView,
};

const IVORY: Color = Color::hex(0xfdf5e0);
const JADE: Color = Color::hex(0x3ca27c);
const SHAPE_TILES: [Color; 4] = [IVORY, Color::hex(0x5b6bb0), Color::hex(0x9fd8b8), Color::hex(0xf8c8d8)];
const LETTERS: usize = 4;

/// The sprite that a kind has in a piece set, unless the set is of letters.
pub fn picture(kind: usize, pieces: usize) -> Option<&'static str> {
    match pieces {
        0 => Some(ANIMALS[kind]),
        1 => Some(FOOD[kind]),
        2 => Some(MAHJONG[kind]),
        LETTERS => None,
        _ => Some(SHAPES[kind % SHAPES.len()].0),
    }
}

pub fn draw_tray(canvas: &mut Canvas, whole: Rect, theme: Theme) {
    canvas.round_tint(whole, 6, theme.well, 82);
    canvas.outline(whole, 6, 2, Color::hex(0xa83c3c));
    canvas.outline(whole.inset(-1), 7, 1, INK);
}

/// Returns its top face.
fn draw_body(canvas: &mut Canvas, cell: Rect, color: Color) -> Rect {
    let body = Rect {
        w: cell.w - 1,
        h: cell.h - 1,
        ..cell
    };
    let radius = (cell.w / 10 + 1).min(5);
    let depth = (cell.w / 11).clamp(1, 5);
    let face = Rect {
        h: body.h - depth,
        ..body
    };
    canvas.round(
        Rect::new(body.x, face.bottom() - 2 * radius, body.w, 2 * radius + depth),
        radius,
        JADE.darker(12),
    );
    canvas.round(face, radius, color.mix(Color::hex(0xa08858), 35));
    canvas.round(
        Rect {
            w: face.w - 1,
            h: face.h - 1,
            ..face
        },
        radius,
        color,
    );
    canvas.fill(
        Rect::new(face.x + radius, face.y, face.w - 2 * radius, 1),
        color.lighter(70),
    );
    face
}

pub fn draw_tile(canvas: &mut Canvas, cell: Rect, letter: u8, pieces: usize, is_lit: bool) {
    let kind = super::model::kind_of(letter);
    let Some(name) = picture(kind, pieces).filter(|_| cell.w >= 14) else {
        let own = RAINBOW[kind % RAINBOW.len()].lighter(kind as i32 / 8 * 18);
        let face = draw_body(canvas, cell, if is_lit { WHITE } else { own });
        let font = canvas.display_font_for("W", face.w - 1, face.h * 2 / 3);
        return canvas.letter(face, &char::from(letter).to_string(), font, INK);
    };
    let is_shape = pieces > 2;
    let own = if is_shape { SHAPE_TILES[kind / 10] } else { IVORY };
    let face = draw_body(canvas, cell, if is_lit { GOLD } else { own });
    if !is_shape {
        return canvas.sprite(
            if face.w < 30 {
                face.inset(-1)
            } else {
                face.inset(face.w / 16)
            },
            name,
            INK,
        );
    }
    canvas.sprite(face.inset(face.w / 9), name, Color::hex(SHAPES[kind % 10].1));
    for dot in 0..kind as i32 / 10 {
        canvas.fill(
            Rect::new(face.x + 2 + 4 * dot, face.y + 2, 3, 3),
            if kind < 20 { WHITE } else { INK },
        );
    }
}

/// A mossy boulder.
pub fn draw_rock(canvas: &mut Canvas, cell: Rect) {
    const STONE: Color = Color::hex(0x8c90a4);
    let side = cell.w;
    let base = Rect::new(cell.x + 1, cell.y + side * 2 / 5, side - 3, side * 3 / 5 - 1);
    let crown = Rect::new(cell.x + side / 7, cell.y + side / 9, side * 3 / 5, side * 2 / 3);
    for part in [base, crown] {
        canvas.round(part.inset(-1), side / 4 + 1, INK);
    }
    canvas.round(base, side / 4, STONE.darker(35));
    canvas.round(
        Rect {
            w: base.w - side / 8,
            h: base.h - side / 7,
            ..base
        },
        side / 4,
        STONE,
    );
    canvas.round(crown, side / 4, STONE);
    canvas.round(
        Rect::new(crown.x + side / 10, crown.y + 1, side / 3, side / 5),
        side / 9,
        STONE.lighter(42),
    );
    canvas.line(
        crown.center().moved(side / 6, 0),
        crown.center().moved(side / 12, side / 4),
        1,
        STONE.darker(45),
    );
    canvas.round(
        Rect::new(base.x + 1, base.bottom() - side / 4, side / 3, side / 5),
        side / 10,
        JADE,
    );
}

/// The ring outside the board is drawn narrower than a cell.
pub fn line_point(grid: GridView, cell: Cell) -> Point {
    let at = grid.center(cell);
    let limit = grid.area.inset(-(grid.pitch / 4).min(4));
    Point::new(at.x.clamp(limit.x, limit.right()), at.y.clamp(limit.y, limit.bottom()))
}

/// Draws this share of a line's length, with a glint at its head until it is whole.
pub fn draw_line(canvas: &mut Canvas, grid: GridView, line: &[Cell], share: f32, color: Color) {
    let corners: Vec<Point> = line.iter().map(|&cell| line_point(grid, cell)).collect();
    let mut left = share * corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>();
    let mut legs = Vec::new();
    for leg in corners.windows(2) {
        let length = leg[0].distance(leg[1]).max(1.0);
        if left > 0.0 {
            legs.push((leg[0], leg[0].towards(leg[1], (left / length).min(1.0))));
        }
        left -= length;
    }
    for (thickness, color) in [(5, INK), (3, color), (1, color.lighter(70))] {
        for &(from, to) in &legs {
            canvas.line(from, to, thickness, color);
        }
    }
    if let Some(&(_, head)) = legs.last().filter(|_| share < 1.0) {
        canvas.glint(head, 6, WHITE);
    }
}

pub fn draw_selection(canvas: &mut Canvas, cell: Rect) {
    canvas.outline(Rect::new(cell.x - 2, cell.y - 2, cell.w + 3, cell.h + 3), 4, 3, RED);
}
