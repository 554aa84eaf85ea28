//! The small card that shows any goal but the usual one.

use super::{
    model::{
        Board,
        goal::{Order, WALL},
    },
    wood,
};
use crate::{
    gfx::{Canvas, Font, INK, Rect},
    say::msg,
    ui::GridView,
};

const HEADING: i32 = 13;
const GAP: i32 = 6;

/// Takes the card's place from beside or above the room, which leaves the rest to the board.
pub fn cut(board: &Board, room: &mut Rect) -> Option<Rect> {
    if board.goal.order() == Some(Order::GapLast) || room.w.min(room.h) < 150 {
        return None;
    }
    let pitch = (84 / board.shape.width.max(board.shape.height) as i32).clamp(11, 22);
    let width = (pitch * board.shape.width as i32 + 8).max(54);
    let height = pitch * board.shape.height as i32 + 8 + HEADING;
    let strip = if room.w > room.h {
        room.cut_left(width, GAP)
    } else {
        room.cut_top(height, GAP)
    };
    Some(strip.middle(width, height))
}

/// Moves the card up to the board.
pub fn beside(card: Rect, tray: Rect) -> Rect {
    if card.right() <= tray.x {
        Rect {
            x: tray.x - GAP - card.w,
            ..card
        }
    } else {
        Rect {
            y: tray.y - GAP - card.h,
            ..card
        }
    }
}

pub fn draw(canvas: &mut Canvas, board: &Board, card: Rect, name: impl Fn(u8) -> String) {
    canvas.shadow(card.moved(1, 3), 3);
    canvas.framed(card, wood::BIRCH, INK);
    let mut inside = card.inset(4);
    canvas.label(
        inside.cut_top(HEADING, 0),
        msg!("dial-goal"),
        Font::Bold.centered(INK).or_dots(),
    );
    let grid = GridView::fit(inside, board.shape, 22);
    canvas.fill(grid.area.inset(-1), INK);
    for (index, &tile) in board.goal.tiles.iter().enumerate().filter(|(_, tile)| **tile != 0) {
        let place = Rect {
            w: grid.pitch - 1,
            h: grid.pitch - 1,
            ..grid.rect(board.shape.cell(index))
        };
        if tile == WALL {
            canvas.fill(place, wood::IRON);
            continue;
        }
        canvas.fill(
            place,
            if board.tiles[index] == tile {
                wood::HONEY
            } else {
                wood::MAPLE.lighter(40)
            },
        );
        canvas.letter(
            place,
            &name(tile),
            if grid.pitch >= 16 { Font::Bold } else { Font::Tiny },
            INK,
        );
    }
}
