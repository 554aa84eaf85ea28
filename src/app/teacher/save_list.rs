//! Saving a list under a name, and the question when that name is another list's.

use crate::{
    app::{
        chrome,
        world::{Move, Screen, World},
    },
    base::phrase::excerpt,
    gfx::{Font, GOLD},
    ui::{Button, Ui},
};

pub fn save(world: &mut World, name: &str, text: String) {
    if name.is_empty() {
        return world.tell("Give the list a name first");
    }
    if world.profile.free_list_name(name, &text) == name {
        return world.profile.save_list(name, text);
    }
    world.push(NameTaken {
        name: name.to_owned(),
        text,
    });
}

struct NameTaken {
    name: String,
    text: String,
}

impl Screen for NameTaken {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let mut column = chrome::page(ui, world, "Save list", GOLD, 0)
            .body
            .middle(300, 68 + ui.unit);
        ui.canvas.paragraph(
            column.cut_top(60, 8),
            &self.status(),
            Font::Body.centered(ui.theme.text).or_dots(),
        );
        let [both, replace] = column.columns(6);
        if ui.button(both, Button::new("Keep both").accent(GOLD)) {
            let name = world.profile.free_list_name(&self.name, &self.text);
            world.profile.save_list(&name, self.text.clone());
            world.go(Move::Back);
        }
        if ui.button(replace, Button::new("Replace it")) {
            world.profile.save_list(&self.name, self.text.clone());
            world.go(Move::Back);
        }
    }

    fn status(&self) -> String {
        format!("There is already a different list called \"{}\".", excerpt(&self.name))
    }
}
