//! The Picture set: an image cut into tiles, and the whole of it in small as the goal.

use super::{model::Board, pictures};
use crate::{
    base::grid::Cell,
    gfx::{Canvas, Font, INK, Picture, Point, Rect, WHITE},
    kit::Look,
    ui::GridView,
};
use std::rc::Rc;

/// The picture at the board's size.
pub struct Art {
    source: Option<Rc<Picture>>,
    built_in: usize,
    image: Canvas,
    /// By home cell: whether another piece looks much the same.
    has_twin: Vec<bool>,
}

impl Art {
    pub fn new(grid: GridView, look: &Look) -> Self {
        let source = look.picture.clone();
        let mut image = Canvas::new(grid.area.w, grid.area.h);
        let grid = GridView {
            area: image.bounds(),
            ..grid
        };
        match &source {
            Some(picture) => picture.cover(&mut image, grid.area),
            None => (pictures::PICTURES[look.built_in].paint)(&mut image),
        }
        // Each piece as the colour sums of its nine parts, from 16 samples each.
        let sample = |piece: Rect, index: i32| {
            image
                .pixel(Point::new(
                    piece.x + index % 12 * piece.w / 12,
                    piece.y + index / 12 * piece.h / 12,
                ))
                .0
        };
        let summary = |cell: Cell| {
            let mut sums = [0; 27];
            for index in 0..144 {
                let part = (index / 48 * 3 + index % 12 / 4) as usize;
                for channel in 0..3 {
                    sums[3 * part + channel] += i32::from(sample(grid.rect(cell), index)[channel]);
                }
            }
            sums
        };
        let pieces: Vec<[i32; 27]> = grid.shape.cells().map(summary).collect();
        let alike = |one: &[i32; 27], other: &[i32; 27]| one.iter().zip(other).all(|(a, b)| (a - b).abs() < 16 * 26);
        let has_twin = pieces
            .iter()
            .map(|piece| pieces.iter().filter(|other| alike(piece, other)).count() > 1)
            .collect();
        Self {
            source,
            built_in: look.built_in,
            image,
            has_twin,
        }
    }

    pub fn is_stale(&self, grid: GridView, look: &Look) -> bool {
        self.image.bounds().w != grid.area.w
            || self.built_in != look.built_in
            || self.source.as_ref().map(Rc::as_ptr) != look.picture.as_ref().map(Rc::as_ptr)
    }

    /// The whole picture in small, in the gap, which must still look like one.
    pub fn draw_goal(&self, canvas: &mut Canvas, board: Rect, gap: Rect, look: &Look) {
        let width = (gap.w * 7 / 10).max(20.min(gap.w - 8)) * board.w / board.w.max(board.h);
        let place = gap.middle(width, width * board.h / board.w);
        if place.w >= 20 {
            canvas.fill(place.inset(-1), look.theme.edge);
            canvas.shade(place, |at, _| {
                self.image.pixel(Point::new(
                    (at.x - place.x) * board.w / place.w,
                    (at.y - place.y) * board.h / place.h,
                ))
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, tile: u8, place: Rect, is_whole: bool) {
        let home = board.shape.cell(board.home(tile));
        let pitch = self.image.bounds().w / board.shape.width as i32;
        let gap = i32::from(!is_whole);
        let piece = Rect::new(place.x, place.y, pitch - gap, pitch - gap);
        canvas.copy(piece, &self.image, Point::new(home.column * pitch, home.row * pitch));
        if is_whole {
            return;
        }
        canvas.tint(Rect { h: 1, ..piece }, WHITE, 35);
        let depth = (pitch / 20).clamp(2, 4);
        canvas.tint(Rect { w: 1, ..piece }, WHITE, 20);
        canvas.tint(Rect::new(piece.x, piece.bottom() - depth, piece.w, depth), INK, 45);
        if self.has_twin[board.home(tile)] && piece.w >= 16 {
            let badge = Rect::new(piece.x + 1, piece.y + 2, 14, 11);
            canvas.round(badge, 2, INK);
            canvas.label(badge, tile.to_string(), Font::Bold.centered(WHITE));
        }
    }
}
