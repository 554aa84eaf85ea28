//! Where the board and the few things around it go. The board gets all the room that it can use.

use crate::{gfx::Rect, kit::Extent, shell::chrome::MARGIN, ui::Ui};

const GAP: i32 = 4;
const TITLE_HEIGHT: i32 = 30;
/// Narrower than this, the strip beside the board has no room for the title.
const LEAST_TITLE_WIDTH: i32 = 100;

#[derive(Clone, Copy, Default)]
pub struct Arrangement {
    /// What the view is given, and what it takes of that.
    pub room: Rect,
    pub taken: Extent,
    pub title: Rect,
    pub figures: Rect,
    pub status: Rect,
    /// Undo, Hint and Learn.
    pub buttons: [Rect; 3],
    /// Where a card lies: over the figures or the status line, and the buttons.
    pub card: Rect,
}

impl Arrangement {
    pub fn new(ui: &Ui, extent: impl Fn(Rect) -> Extent) -> Self {
        let screen = ui.canvas.bounds().inset_xy(MARGIN, 4);
        if ui.is_portrait() {
            return upright(screen, ui.unit, extent);
        }
        let beside = beside(screen, ui.unit, &extent);
        let around = above_and_below(screen, ui.unit, &extent);
        let side_of = |places: &Self| places.taken.board.w.max(places.taken.board.h);
        let is_clearly_larger = |one: &Self, other: &Self| 10 * side_of(one) > 11 * side_of(other);
        let roomy = if is_clearly_larger(&around, &beside) {
            around
        } else {
            beside
        };
        let tight = tight(screen, ui.unit, &extent);
        let is_too_small = 5 * side_of(&roomy) < 4 * ui.canvas.bounds().h;
        if is_too_small && side_of(&tight) > side_of(&roomy) {
            tight
        } else {
            roomy
        }
    }
}

/// The board as tall as the window, and a column on its right.
fn beside(screen: Rect, unit: i32, extent: impl Fn(Rect) -> Extent) -> Arrangement {
    let mut room = screen;
    room.cut_left(unit, GAP);
    room.cut_right((screen.w / 5).clamp(116, 150), MARGIN);
    let whole = extent(room).whole;
    // In the middle of the window, as far as the column allows.
    let shift = (screen.center().x - whole.center().x)
        .min(room.right() - whole.right())
        .max(0);
    let taken = whole.moved(shift, 0);

    let mut side = Rect::new(
        taken.right() + MARGIN,
        screen.y,
        screen.right() - taken.right() - MARGIN,
        screen.h,
    );
    // The title has the whole corner if the board starts below it.
    let is_low = taken.y >= screen.y + TITLE_HEIGHT;
    let corner = if is_low { taken.right() } else { taken.x };
    let mut title = Rect::new(
        screen.x + unit + MARGIN,
        screen.y,
        corner - screen.x - unit - 2 * MARGIN,
        TITLE_HEIGHT,
    );
    let mut header = side.cut_top(unit.max(TITLE_HEIGHT), 2);
    side.cut_bottom(unit, GAP);
    if title.w < LEAST_TITLE_WIDTH {
        header.cut_right(unit, 2);
        title = Rect {
            h: TITLE_HEIGHT,
            ..header
        };
    }
    let card = side.middle(164, 280);
    // Three buttons a finger high leave no room for the status line, so they stand in a row.
    let is_stacked = card.h >= 3 * (unit + GAP) + 136;
    let mut column = side.middle(150, 150 + 3 * (unit + GAP));
    let buttons = if is_stacked {
        let stack = column.cut_bottom(3 * unit + 2 * GAP, GAP).middle(112, 999);
        [0, 1, 2].map(|row| stack.row(row, 3, GAP))
    } else {
        column.cut_bottom(unit, GAP).columns(2)
    };
    let figures = column.cut_top(58, GAP);
    Arrangement {
        room: room.moved(shift, 0),
        taken: extent(room.moved(shift, 0)),
        title,
        figures,
        status: column,
        buttons,
        card,
    }
}

/// A wide board between a header and a footer.
fn above_and_below(screen: Rect, unit: i32, extent: impl Fn(Rect) -> Extent) -> Arrangement {
    let mut room = screen;
    let mut header = room.cut_top(unit.max(34), 2).inset_xy(unit + MARGIN, 0);
    let footer = room.cut_bottom(unit, GAP).inset_xy(unit + MARGIN, 0);
    let status = room.cut_top(26, 2).middle(560, 26);
    let figures = header.middle(160, 34);
    let title = Rect {
        h: TITLE_HEIGHT,
        ..header.cut_left(figures.x - header.x - GAP, 0)
    };
    let card = Rect {
        y: screen.y,
        ..screen.middle(310, 2 * unit + 78)
    };
    Arrangement {
        room,
        taken: extent(room),
        title,
        figures,
        status,
        buttons: footer.middle(246, unit).columns(GAP),
        card,
    }
}

/// For a squarish window: all controls in the header, and the status line between the corners.
fn tight(screen: Rect, unit: i32, extent: impl Fn(Rect) -> Extent) -> Arrangement {
    let mut room = screen;
    let mut header = room.cut_top(unit.max(34), 1).inset_xy(unit + MARGIN, 0);
    let status = room.cut_bottom(unit, 1).inset_xy(unit + MARGIN, 0);
    let buttons = header
        .cut_right(3 * (unit + 2 * GAP), GAP)
        .middle(999, unit)
        .columns(GAP);
    let figures = header.cut_right(160, GAP);
    let title = Rect {
        h: TITLE_HEIGHT,
        ..header
    };
    let card = Rect {
        y: screen.y,
        ..screen.middle(310, 2 * unit + 78)
    };
    Arrangement {
        room,
        taken: extent(room),
        title,
        figures,
        status,
        buttons,
        card,
    }
}

fn upright(screen: Rect, unit: i32, extent: impl Fn(Rect) -> Extent) -> Arrangement {
    let mut room = screen;
    let title = room
        .cut_top(unit.max(TITLE_HEIGHT), 2)
        .inset_xy(unit + MARGIN, 0)
        .middle(999, TITLE_HEIGHT);
    let figures = room.cut_top(34, GAP).middle(168, 34);
    let footer = room.cut_bottom(unit, GAP);
    let status = room.cut_bottom(44, GAP);
    let height = 2 * unit + 78;
    let card = Rect::new(screen.x, footer.y - GAP - height, screen.w, height);
    let buttons = footer.inset_xy(unit + MARGIN, 0).columns(GAP);
    Arrangement {
        room,
        taken: extent(room),
        title,
        figures,
        status,
        buttons,
        card,
    }
}
