//! One row of figures, as the scoreboard and its lists of games both show it.

use crate::{
    gfx::{Font, Rect},
    profile::Best,
    say::{Msg, msg},
    ui::Ui,
};

/// Name, moves, time and stars; returns what is left on the right.
pub fn draw(ui: &mut Ui, area: Rect, name: &Msg, best: Best, stars: Option<u8>) -> Rect {
    ui.panel(area);
    let mut row = area.inset_xy(6, 2);
    let buttons = row.cut_right(if ui.is_portrait() { 70 } else { 180 }, 4);
    let place = row.cut_right(45, 2);
    if let Some(stars) = stars {
        ui.stars(place, stars);
    }
    let style = Font::Bold.left(ui.theme.text).or_dots();
    ui.canvas.label(row.cut_right(46, 0), Msg::clock(best.seconds), style);
    ui.canvas
        .label(row.cut_right(66, 0), msg!("moves", count = best.moves), style);
    ui.canvas
        .paragraph(row, name, Font::Small.left(ui.theme.text).or_dots());
    buttons
}
