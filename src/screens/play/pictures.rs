//! The dialog in which a picture is chosen for the tiles.

use crate::{
    gfx::{Canvas, Font, GOLD, INK, Point},
    kit::Info,
    say::msg,
    shell::{Cx, Request, Wanted, chrome},
    ui::{Button, Role, Traits, Ui},
};

const SIDE: i32 = 62;
const ACROSS: usize = 4;

/// It paints one small picture a frame.
#[derive(Default)]
pub struct PictureDialog {
    thumbnails: Vec<Canvas>,
}

impl PictureDialog {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, info: &Info) -> bool {
        let pictures = info.pictures();
        let rows = pictures.len().div_ceil(ACROSS);
        let height = rows as i32 * (SIDE + 18) + ui.unit;
        let Some(mut inside) = chrome::dialog(
            ui,
            msg!("pictures"),
            info.accent,
            ACROSS as i32 * (SIDE + 10) + 20,
            height,
        ) else {
            return false;
        };
        if let Some(picture) = pictures.get(self.thumbnails.len()) {
            let mut thumbnail = Canvas::new(SIDE, SIDE);
            (picture.paint)(&mut thumbnail);
            self.thumbnails.push(thumbnail);
            ui.wake_in(0.0);
        }
        let [own, open] = inside.cut_bottom(ui.unit, 2).columns(4);
        let look = cx.look(info, ui.theme);
        let mut chosen = None;
        let stars = cx.profile.attempts.journey_stars(info.key);
        for (index, picture) in pictures.iter().enumerate() {
            let mut cell = inside.row(index / ACROSS, rows, 2).column(index % ACROSS, ACROSS, 2);
            let touch = ui.interact(cell, Traits::new(Role::Button, picture.name.clone()));
            let place = cell.cut_top(SIDE + 2, 0).middle(SIDE, SIDE);
            let is_current = look.picture.is_none() && look.built_in == index;
            let rim = if touch.is_hovered || touch.is_focused {
                ui.theme.text
            } else if is_current {
                GOLD
            } else {
                ui.theme.edge
            };
            ui.canvas.round(place.inset(-2), 3, rim);
            if let Some(thumbnail) = self.thumbnails.get(index) {
                ui.canvas.copy(place, thumbnail, Point::default());
            }
            if picture.price > stars && !cx.profile.settings.all_levels {
                ui.canvas.tint(place, INK, 78);
                ui.canvas.icon(place.center(), "lock", GOLD);
                ui.canvas.label(
                    cell,
                    msg!("level-stars", count = picture.price),
                    Font::Small.centered(ui.theme.dim),
                );
                continue;
            }
            ui.canvas
                .label(cell, &picture.name, Font::Small.centered(ui.theme.text));
            if touch.is_clicked {
                chosen = Some(picture.key);
            }
        }
        if ui.button(
            own,
            Button::new(msg!("my-picture")).only_if(cx.profile.picture.is_some()),
        ) {
            chosen = Some("");
        }
        if ui.button(open, Button::new(msg!("open")).icon("folder")) {
            cx.request(Request::Pick(Wanted::Picture));
            return false;
        }
        if let (Some(key), Some(set)) = (chosen, info.picture_set()) {
            cx.profile.settings.picture = key.into();
            cx.choose_pieces(info, set);
        }
        chosen.is_none()
    }
}
