//! The dialog that says how to play, over a table of the keys.

use crate::{
    app::chrome,
    gfx::{Font, Rect},
    puzzle::Info,
    ui::{Key, Pager, Ui},
};

const KEYS: [(&str, &str); 16] = [
    ("H", "Hint"),
    ("S", "Solve"),
    ("+", "Solve faster"),
    ("L", "Learn"),
    ("U", "Undo"),
    ("Y", "Redo"),
    ("R", "Restart"),
    ("N", "New board"),
    ("Z", "Size"),
    ("P", "Piece set"),
    ("Q", "Share"),
    ("B", "Pause"),
    ("M", "Mute"),
    ("F", "Full screen"),
    ("Tab", "Buttons"),
    ("Esc", "Back"),
];
const KEY_ROW: i32 = 16;

fn draw_keys(ui: &mut Ui, mut area: Rect, rows: usize, info: &Info) {
    ui.canvas.fill(area.cut_top(1, 3), ui.theme.edge);
    ui.canvas
        .label(area.cut_top(14, 4), info.keys, Font::Bold.left(ui.theme.text));
    for (index, (key, name)) in KEYS.into_iter().enumerate() {
        let mut place = area
            .column(index / rows, KEYS.len() / rows, 2)
            .row(index % rows, rows, 2);
        let cap = place.cut_left(26, 4);
        ui.canvas.round(cap, 3, ui.theme.well);
        ui.canvas
            .label(cap, key, Font::Bold.centered(ui.theme.ink(info.accent)));
        let name = if key == "H" && !info.hint_plays {
            "Hint, then play it"
        } else {
            name
        };
        ui.canvas.label(place, name, Font::Small.left(ui.theme.text));
    }
}

/// Returns whether it stays open.
pub fn show(ui: &mut Ui, info: &Info, pager: &mut Pager) -> bool {
    let (width, text) = ((ui.canvas.bounds().w - 12).min(480), ui.worded(info.help));
    let rows = if width < 480 { 8 } else { 4 };
    let table = if ui.is_for_fingers() {
        0
    } else {
        rows as i32 * KEY_ROW + 30
    };
    let height = ui.canvas.height_of(&text, Font::Body, width - 20) + table;
    let title = format!("How to play {}", info.title);
    let Some(mut inside) = chrome::dialog(ui, &title, info.accent, width, height) else {
        return false;
    };
    if table > 0 {
        draw_keys(ui, inside.cut_bottom(table - 8, 8), rows, info);
    }
    pager.text(ui, inside, &text, Font::Body);
    !ui.key(Key::Char('?')) && !ui.key(Key::Enter)
}
