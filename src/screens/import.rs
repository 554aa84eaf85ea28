//! The question whether an imported file's settings should replace ours.

use crate::{
    gfx::{Font, LILAC},
    nav::Nav,
    profile::Settings,
    say::{Msg, msg},
    shell::{Cx, Screen, chrome},
    ui::{Button, Ui},
};

pub struct ImportSettings(pub Settings);

impl Screen for ImportSettings {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(page) = chrome::page(ui, cx, msg!("import-title"), LILAC, 0) else {
            return Nav::Back;
        };
        let mut column = page.body.middle(300, 56 + ui.unit);
        ui.canvas
            .paragraph(column.cut_top(48, 8), self.status(), Font::Body.centered(ui.theme.text));
        let [keep, replace] = column.columns(6);
        if ui.button(keep, Button::new(msg!("import-keep-mine")).accent(LILAC)) {
            return Nav::Back;
        }
        if ui.button(replace, Button::new(msg!("import-use-the-files"))) {
            cx.profile.settings = self.0.clone();
            return Nav::Back;
        }
        Nav::Stay
    }

    fn status(&self) -> Msg {
        msg!("import-question")
    }
}
