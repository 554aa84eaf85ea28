//! The chessboard.

use super::{
    Queens,
    model::{Board, shared_line},
};
use crate::{
    base::grid::Cell,
    gfx::{Canvas, Color, GOLD, INK, LILAC, Point, RED, Rect, WHITE, ease},
    kit::{Look, Reaction, View, draw_hint_ring},
    say::{Msg, msg},
    sound::Cue,
    ui::{Cursor, Event, GridView},
};

const SQUARES: [Color; 2] = [Color::hex(0xd9cdf7), Color::hex(0x8f7bd0)];
const GIVEN: Color = Color::hex(0x4b4680);

#[derive(Default)]
pub struct QueensView {
    cursor: Cursor,
    /// The queen that is dropping into place, and how far she has come.
    landing: Option<(Cell, f32)>,
}

pub fn layout(board: &Board, area: Rect) -> GridView {
    GridView::fit(area.inset(4), board.shape(), 76)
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
        canvas.sprite(square.inset(square.w / 16), ["queen", "crown", "cat"][pieces], color);
    }
}

pub fn draw_attack(canvas: &mut Canvas, grid: GridView, one: Cell, other: Cell) {
    for (thickness, color) in [(4, INK), (2, RED)] {
        canvas.line(
            grid.center(one),
            grid.center(other),
            thickness.min(grid.pitch / 3),
            color,
        );
    }
}

pub fn draw_cross(canvas: &mut Canvas, square: Rect, shade: Color) {
    canvas.tint(square, shade, 58);
    let mark = Rect::around(square.center(), square.w / 4, square.w / 4);
    canvas.line(
        Point::new(mark.x, mark.y),
        Point::new(mark.right(), mark.bottom()),
        1,
        SQUARES[0],
    );
    canvas.line(
        Point::new(mark.x, mark.bottom()),
        Point::new(mark.right(), mark.y),
        1,
        SQUARES[0],
    );
}

impl View<Queens> for QueensView {
    fn input(&mut self, board: &Board, area: Rect, _: &Look, event: &Event) -> Reaction<Cell> {
        self.cursor
            .pick(layout(board, area), event)
            .map_or(Reaction::Nothing, |square| Reaction::Play(vec![square]))
    }

    fn changed(&mut self, before: &Board, after: &Board, _: &[Cell], _: f32) -> Cue {
        self.landing = after
            .queens
            .last()
            .filter(|queen| !before.queens.contains(queen))
            .map(|&queen| (queen, 0.0));
        if self.landing.is_some() { Cue::Drop } else { Cue::Pick }
    }

    fn animate(&mut self, seconds: f32) -> bool {
        self.landing = self
            .landing
            .map(|(queen, share)| (queen, share + seconds / 0.18))
            .filter(|(_, share)| *share < 1.0);
        self.landing.is_some()
    }

    fn draw(&mut self, canvas: &mut Canvas, board: &Board, area: Rect, look: &Look, hint: Option<&Cell>) {
        let grid = layout(board, area);
        draw_squares(canvas, grid, look);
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
            let landing = self.landing.filter(|(cell, _)| *cell == queen && !look.is_calm);
            let lift =
                landing.map_or(0, |(_, share)| ((1.0 - ease(share)) * 10.0) as i32) + look.wave(queen, board.size);
            let is_given = index < board.given && !look.is_miniature;
            // A cat keeps its own colours, so its square shows that it is given.
            if is_given && look.pieces == 2 {
                canvas.round(grid.rect(queen).inset(1), 3, GIVEN);
            }
            let own = if look.pieces == 0 { WHITE.mix(LILAC, 8) } else { GOLD };
            draw_queen(
                canvas,
                grid.rect(queen).moved(0, -lift),
                look.pieces,
                if is_given { GIVEN } else { own },
            );
            if is_given && grid.pitch >= 20 {
                canvas.icon(
                    Point::new(grid.rect(queen).right() - 4, grid.rect(queen).bottom() - 5),
                    "lock",
                    if look.pieces == 2 { WHITE } else { INK },
                );
            }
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

    fn clicks(board: &Board, area: Rect, square: &Cell) -> Vec<Point> {
        vec![layout(board, area).center(*square)]
    }
}
