//! The buttons along the bottom of the home screen.

use crate::{
    gfx::{Font, Rect},
    nav::Route,
    say::{Msg, msg},
    ui::{Button, Ui},
};

/// Each one's label, icon and key, and where it leads.
const ITEMS: [(Msg, &str, char, Route); 6] = [
    (msg!("today"), "calendar", 'd', Route::Today),
    (msg!("unfinished"), "folder", 'g', Route::Unfinished),
    (msg!("scores"), "cup", 'c', Route::Scores),
    (msg!("open-id"), "hash", 'o', Route::OpenId(None)),
    (msg!("teacher"), "apple", 't', Route::Teacher),
    (msg!("settings"), "gear", 'e', Route::Settings),
];

/// The last row stops short of the speaker.
pub fn show(ui: &mut Ui, area: Rect) -> Option<Route> {
    let items = ITEMS;
    let rows = if ui.is_portrait() { 2 } else { 1 };
    let across = items.len() / rows;
    // In one row the widths follow the labels, so that the longest keeps its icon.
    let widths = items.each_ref().map(|item| {
        if rows == 1 {
            ui.canvas.width_of(&item.0, Font::Bold) + 60
        } else {
            1
        }
    });
    for (row, (items, widths)) in items.chunks(across).zip(widths.chunks(across)).enumerate() {
        let mut rest = area.row(row, rows, 4);
        rest.w -= if row + 1 == rows { ui.unit + 5 } else { 0 };
        for (index, (label, icon, key, route)) in items.iter().enumerate() {
            let room = rest.w - 4 * (across - 1 - index) as i32;
            let place = rest.cut_left(room * widths[index] / widths[index..].iter().sum::<i32>(), 4);
            if ui.button(place, Button::new(label.clone()).icon(icon).letter(*key)) {
                return Some(route.clone());
            }
        }
    }
    None
}
