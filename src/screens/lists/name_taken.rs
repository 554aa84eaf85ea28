//! The question when a list is saved under another list's name.

use crate::{
    gfx::{Font, GOLD},
    say::{Msg, excerpt, msg},
    shell::{Cx, chrome},
    ui::{Button, Ui},
};

pub struct NameTaken {
    name: String,
    text: String,
}

/// Saves the list, unless there is something to ask first.
pub fn save(cx: &mut Cx, name: &str, text: String) -> Option<NameTaken> {
    if name.is_empty() {
        cx.tell(msg!("list-needs-name"));
    } else if cx.profile.free_list_name(name, &text) == name {
        cx.profile.save_list(name, text);
    } else {
        return Some(NameTaken {
            name: name.to_owned(),
            text,
        });
    }
    None
}

impl NameTaken {
    /// Returns whether it is still open.
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let Some(page) = chrome::page(ui, cx, msg!("save-list"), GOLD, 0) else {
            return false;
        };
        let mut column = page.body.middle(300, 68 + ui.unit);
        ui.canvas.paragraph(
            column.cut_top(60, 8),
            self.question(),
            Font::Body.centered(ui.theme.text).or_dots(),
        );
        let [both, replace] = column.columns(6);
        let name = if ui.button(both, Button::new(msg!("keep-both")).accent(GOLD)) {
            cx.profile.free_list_name(&self.name, &self.text)
        } else if ui.button(replace, Button::new(msg!("replace-it"))) {
            self.name.clone()
        } else {
            return true;
        };
        cx.profile.save_list(&name, self.text.clone());
        false
    }

    pub fn question(&self) -> Msg {
        msg!("list-name-taken", name = excerpt(&self.name))
    }
}
