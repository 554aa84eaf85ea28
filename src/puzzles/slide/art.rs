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
    image: Canvas,
    /// By home cell: whether another piece looks much the same.
    has_twin: Vec<bool>,
}

impl Art {
    pub fn new(grid: GridView, source: Option<Rc<Picture>>) -> Self {
        let mut image = Canvas::new(grid.area.w, grid.area.h);
        let grid = GridView {
            area: image.bounds(),
            ..grid
        };
        match &source {
            Some(picture) => picture.cover(&mut image, grid.area),
            None => pictures::paint(&mut image),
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
            image,
            has_twin,
        }
    }

    pub fn is_stale(&self, grid: GridView, look: &Look) -> bool {
        self.image.bounds().w != grid.area.w
            || self.source.as_ref().map(Rc::as_ptr) != look.picture.as_ref().map(Rc::as_ptr)
    }

    /// The whole picture in small: beside or above the board if there is room, else in the gap.
    pub fn draw_goal(&self, canvas: &mut Canvas, room: Rect, board: Rect, gap: Rect, look: &Look) {
        let beside = (board.x - room.x - 12).min(90);
        let above = (board.y - room.y - 12).min(70);
        // The gap must still look like a gap.
        let inside = (gap.w * 6 / 10).max(20.min(gap.w - 8)) * board.w / board.w.max(board.h);
        let outside = beside.max(above * board.w / board.h).min(90);
        let sized = |width: i32| Rect::new(board.x, board.y, width, width * board.h / board.w);
        let place = match sized(outside) {
            _ if outside < inside.max(24) => gap.middle(inside, sized(inside).h),
            place if beside >= outside => place.moved(-10 - place.w, 0),
            place => place.moved(0, -10 - place.h),
        };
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
        let gap = i32::from(!is_whole);
        let piece = Rect::new(place.x, place.y, place.w - gap, place.h - gap);
        canvas.copy(
            piece,
            &self.image,
            Point::new(home.column * place.w, home.row * place.h),
        );
        if is_whole {
            return;
        }
        canvas.tint(Rect { h: 1, ..piece }, WHITE, 35);
        canvas.tint(Rect::new(piece.x, piece.bottom() - 2, piece.w, 2), INK, 35);
        if self.has_twin[board.home(tile)] && piece.w >= 16 {
            let badge = Rect::new(piece.x + 1, piece.y + 2, 14, 11);
            canvas.round(badge, 2, INK);
            canvas.label(badge, tile.to_string(), Font::Bold.centered(WHITE));
        }
    }
}
