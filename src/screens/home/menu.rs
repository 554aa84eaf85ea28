//! The buttons of the home screen: two in its top corners, and the rest along the bottom.

use crate::{
    gfx::Rect,
    nav::Route,
    say::{Msg, msg},
    ui::{Button, Ui},
};

/// Each one's label, icon and key, and where it leads.
type Item = (Msg, &'static str, char, Route);

const BOTTOM: [Item; 5] = [
    (msg!("today"), "calendar", 'd', Route::Today),
    (msg!("unfinished"), "folder", 'g', Route::Unfinished),
    (msg!("scores"), "cup", 'c', Route::Scores),
    (msg!("lessons"), "learn", 'l', Route::Lessons),
    (msg!("teacher"), "apple", 't', Route::Teacher),
];

/// Widths follow the labels, so that the longest keeps its icon.
fn show_row(ui: &mut Ui, area: Rect, items: &[Item]) -> Option<Route> {
    let widths: Vec<i32> = items.iter().map(|item| ui.button_width(&item.0, 70) + 8).collect();
    let mut rest = area.middle(widths.iter().map(|width| width + 4).sum::<i32>().max(310), area.h);
    for (index, (label, icon, key, route)) in items.iter().enumerate() {
        let room = rest.w - 4 * (items.len() - 1 - index) as i32;
        let place = rest.cut_left(room * widths[index] / widths[index..].iter().sum::<i32>(), 4);
        if ui.button(place, Button::new(label.clone()).icon(icon).letter(*key)) {
            return Some(route.clone());
        }
    }
    None
}

/// `footer` stops short of the speaker; an upright screen has another row above it.
pub fn show(ui: &mut Ui, mut header: Rect, footer: Rect) -> Option<Route> {
    let items = BOTTOM;
    let chosen = if ui.is_portrait() {
        let above = Rect {
            w: header.w,
            ..footer.moved(0, -ui.unit - 4)
        };
        show_row(ui, above, &items[..3]).or_else(|| show_row(ui, footer, &items[3..]))
    } else {
        let indent = if footer.w > 560 { ui.unit + 5 } else { 0 };
        show_row(
            ui,
            Rect::new(footer.x + indent, footer.y, footer.w - indent, footer.h),
            &items,
        )
    };
    if ui.button(
        header.cut_left(ui.unit, 0),
        Button::bare(msg!("open-id"), "hash").letter('o'),
    ) {
        return Some(Route::OpenId(None));
    }
    if ui.button(
        header.cut_right(ui.unit, 0),
        Button::bare(msg!("settings"), "gear").letter('e'),
    ) {
        return Some(Route::Settings);
    }
    chosen
}
