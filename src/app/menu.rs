//! The row of buttons under the home screen's cards. Each screen has a link, so that a browser's
//! Back button leads home rather than off the site.

use super::{
    daily::Daily,
    games::Games,
    open_id::OpenId,
    scores::Scoreboard,
    settings::SettingsScreen,
    teacher::Teacher,
    world::{Move, Screen, World},
};
use crate::{
    base::phrase::{excerpt, listed},
    gfx::{Font, Rect},
    ui::{Button, Ui},
};

pub const LINK_START: &str = "screen=";

/// The name in its link, its label, icon and key, and the screen.
type Item = (&'static str, &'static str, &'static str, char, fn() -> Box<dyn Screen>);

const ITEMS: [Item; 6] = [
    ("today", "Today's five", "calendar", 'd', || Box::new(Daily::default())),
    ("unfinished", "Unfinished", "folder", 'g', || Box::new(Games::default())),
    ("scores", "Scores", "cup", 'c', || Box::new(Scoreboard::default())),
    ("open", "Open ID", "hash", 'o', || Box::new(OpenId::default())),
    ("teacher", "Teacher", "apple", 't', || Box::new(Teacher)),
    ("settings", "Settings", "gear", 'e', || {
        Box::new(SettingsScreen::default())
    }),
];

pub fn link(name: &str) -> Option<String> {
    Some(format!("{LINK_START}{name}"))
}

pub fn open(world: &mut World, name: &str) {
    match ITEMS.iter().find(|item| item.0 == name) {
        Some((.., screen)) => world.go(Move::Push(screen())),
        None => world.tell(format!(
            "There is no screen \"{}\"; try {}",
            excerpt(name),
            listed(ITEMS.iter().map(|item| item.0), "or")
        )),
    }
}

/// The last row stops short of the speaker.
pub fn show(ui: &mut Ui, world: &mut World, area: Rect) {
    let rows = if ui.is_portrait() { 2 } else { 1 };
    let across = ITEMS.len() / rows;
    // In one row the widths follow the labels, so that the longest keeps its icon.
    let widths = ITEMS.map(|item| {
        if rows == 1 {
            ui.canvas.width_of(item.1, Font::Bold) + 60
        } else {
            1
        }
    });
    for (row, (items, widths)) in ITEMS.chunks(across).zip(widths.chunks(across)).enumerate() {
        let mut rest = area.row(row, rows, 4);
        rest.w -= if row + 1 == rows { ui.unit + 5 } else { 0 };
        for (index, &(name, label, icon, key, _)) in items.iter().enumerate() {
            let room = rest.w - 4 * (across - 1 - index) as i32;
            let place = rest.cut_left(room * widths[index] / widths[index..].iter().sum::<i32>(), 4);
            if ui.button(place, Button::new(label).icon(icon).letter(key)) {
                open(world, name);
            }
        }
    }
}
