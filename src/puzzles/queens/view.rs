//! The chessboard.

use super::{
    Queens,
    model::{Board, shared_line},
};
use crate::{
    base::grid::Cell,
    gfx::{Canvas, Color, GOLD, INK, LILAC, Point, RED, Rect, SPARKLE_SECONDS, WHITE, scenery::noise, squash},
    kit::{Extent, Look, Reaction, View, draw_hint_ring},
    say::{Msg, msg},
    sound::Cue,
    ui::{Cursor, Event, GridView},
};

const SQUARES: [Color; 2] = [Color::hex(0xe2dcf2), Color::hex(0x9a8cce)];
const FRAME: Color = Color::hex(0x6a4030);
/// For a queen to drop on to her square.
const DROP_SECONDS: f32 = 0.14;
const PIECES: [&str; 3] = ["queen", "crown", "cat"];
const GIVEN: Color = Color::hex(0x4b4680);

#[derive(Default)]
pub struct QueensView {
    cursor: Cursor,
    /// The square that was played last, and the seconds since.
    touched: Option<(Cell, f32)>,
}

fn rim(area: Rect) -> i32 {
    if area.w.min(area.h) > 200 { 8 } else { 4 }
}

fn layout(board: &Board, area: Rect) -> GridView {
    GridView::fit(area.inset(rim(area)), board.shape(), 120)
}

/// Oak, between two lines of gold.
fn draw_frame(canvas: &mut Canvas, inside: Rect, rim: i32) {
    let whole = inside.inset(-rim);
    canvas.shadow(Rect::new(whole.x + 2, whole.bottom() - 8, whole.w, 12), 4);
    canvas.round(whole, 4, INK);
    canvas.round(whole.inset(1), 3, GOLD.darker(22));
    canvas.round(Rect { h: whole.h - 3, ..whole.inset(1) }, 3, GOLD);
    canvas.fill(whole.inset(3), FRAME);
    canvas.fill(inside.inset(-1), INK);
}

/// A slab of stone: lit along its top and left, and flecked.
fn draw_stone(canvas: &mut Canvas, square: Rect, color: Color, seed: i32) {
    canvas.fill(square, color.darker(14));
    canvas.fill(Rect { w: square.w - 1, h: square.h - 1, ..square }, color.lighter(32));
    let face = square.inset(1);
    canvas.fill(face, color);
    for fleck in 0..square.w / 7 {
        let at = Point::new(face.x + 1 + noise(seed, fleck, face.w - 6), face.y + 1 + noise(seed + 999, fleck, face.h - 3));
        let shade = if fleck % 2 == 0 { color.darker(6) } else { color.lighter(20) };
        canvas.fill(Rect::new(at.x, at.y, 2 + fleck % 3, 1), shade);
    }
}

pub fn draw_squares(canvas: &mut Canvas, grid: GridView, look: &Look) {
    grid.draw_well(canvas, if grid.pitch > 6 { 4 } else { 1 }, look.theme);
    for cell in grid.shape.cells() {
        canvas.fill(grid.rect(cell), SQUARES[((cell.row + cell.column) % 2) as usize]);
    }
}

pub fn draw_queen(canvas: &mut Canvas, square: Rect, pieces: usize, color: Color) {
    if square.w < 10 {
        canvas.round(square, square.w / 3, INK);
    } else {
        canvas.sprite(square.inset(square.w / 16), PIECES[pieces], color);
    }
}

pub fn draw_attack(canvas: &mut Canvas, grid: GridView, one: Cell, other: Cell) {
    for (thickness, color) in [(4, INK), (2, RED)] {
        canvas.line(grid.center(one), grid.center(other), thickness.min(grid.pitch / 3), color);
    }
}

pub fn draw_cross(canvas: &mut Canvas, square: Rect, shade: Color) {
    canvas.tint(square, shade, 58);
    let mark = Rect::around(square.center(), square.w / 4, square.w / 4);
    canvas.cross(mark, 1, SQUARES[0]);
}

impl View<Queens> for QueensView {
    fn input(&mut self, board: &Board, area: Rect, _: &Look, event: &Event) -> Reaction<Cell> {
        self.cursor.pick(layout(board, area), event).map_or(Reaction::Nothing, |square| Reaction::Play(vec![square]))
    }

    fn changed(&mut self, before: &Board, after: &Board, _: &[Cell], _: f32) -> Cue {
        let added = after.queens.iter().find(|queen| !before.queens.contains(queen));
        let lifted = before.queens.iter().find(|queen| !after.queens.contains(queen));
        self.touched = added.or(lifted).map(|&square| (square, 0.0));
        if added.is_some() { Cue::Land } else { Cue::Pick }
    }

    fn animate(&mut self, seconds: f32) -> bool {
        self.touched = self.touched.map(|(square, age)| (square, age + seconds)).filter(|(_, age)| *age < SPARKLE_SECONDS);
        self.touched.is_some()
    }

    fn draw(&mut self, canvas: &mut Canvas, board: &Board, area: Rect, look: &Look, hint: Option<&Cell>) {
        let grid = layout(board, area);
        draw_frame(canvas, grid.area, rim(area));
        for (seed, cell) in (0..).zip(grid.shape.cells()) {
            draw_stone(canvas, grid.rect(cell), SQUARES[((cell.row + cell.column) % 2) as usize], seed);
        }
        let touched = self.touched.filter(|_| !look.is_calm);
        for square in board.shape().cells().filter(|_| look.switch && !board.is_solved()) {
            if board.attacker(square).is_some() && !board.queens.contains(&square) {
                draw_cross(canvas, grid.rect(square), INK);
            }
        }
        if let Some(square) = look.pointer.and_then(|at| grid.cell_at(at)) {
            canvas.tint(grid.rect(square), WHITE, 35);
        }
        for queen in board.queens.iter().filter(|&&queen| board.attacker(queen).is_some()) {
            canvas.tint(grid.rect(*queen), RED, 55);
        }
        for (one, other) in board.clashes() {
            draw_attack(canvas, grid, one, other);
        }
        for (index, &queen) in board.queens.iter().enumerate() {
            let age = touched.filter(|(square, _)| *square == queen).map_or(f32::MAX, |(_, age)| age);
            let lift = (grid.pitch as f32 * 0.4 * (1.0 - (age / DROP_SECONDS).min(1.0).powi(2))) as i32 + look.wave(queen, board.size);
            let is_given = index < board.given && !look.is_miniature;
            // A cat keeps its own colours, so its square shows that it is given.
            if is_given && look.pieces == 2 {
                canvas.round(grid.rect(queen).inset(1), 3, GIVEN);
            }
            let own = if look.pieces == 0 { WHITE.mix(LILAC, 8) } else { GOLD };
            let square = grid.rect(queen);
            canvas.shadow(Rect::around(square.center().moved(1, square.h * 3 / 8), square.w * 3 / 4, square.h / 6), square.h);
            let color = if is_given { GIVEN } else { own };
            canvas.squashed_sprite(square.inset(square.w / 12).moved(0, -lift - 1), PIECES[look.pieces], color, squash(age - DROP_SECONDS));
            if is_given && grid.pitch >= 20 {
                canvas.icon(Point::new(grid.rect(queen).right() - 4, grid.rect(queen).bottom() - 5), "lock", if look.pieces == 2 { WHITE } else { INK });
            }
        }
        if let Some((square, age)) = touched.filter(|(square, _)| !board.queens.contains(square)) {
            canvas.sparkle(grid.center(square), grid.pitch / 2, age, WHITE);
        }
        if let Some(&square) = hint {
            draw_hint_ring(canvas, grid.rect(square));
        }
        self.cursor.draw(canvas, grid, look.theme);
    }

    fn prompt(&self, board: &Board) -> Option<Msg> {
        let (one, other) = board.clashes().last()?;
        Some(msg!("queens-prompt", line = shared_line(one, other)?))
    }

    fn describe_cursor(&self, board: &Board, _: usize) -> Option<Msg> {
        let square = self.cursor.shown()?;
        let state = match (board.queens.contains(&square), board.attacker(square).is_some()) {
            (true, true) => msg!("queens-cursor-attacked"),
            (true, false) => msg!("queens-cursor-queen"),
            (false, true) => msg!("queens-cursor-unsafe"),
            (false, false) => msg!("queens-cursor-free"),
        };
        Some(msg!("cursor-on", place = square.spoken(), state))
    }

    fn extent(board: &Board, room: Rect) -> Extent {
        Extent::of(layout(board, room).area.inset(-rim(room)))
    }

    fn clicks(board: &Board, area: Rect, square: &Cell) -> Vec<Point> {
        vec![layout(board, area).center(*square)]
    }
}
