//! Importing progress, and the question whether the file's settings should replace ours.

use super::{
    File, chrome,
    world::{Move, Screen, World},
};
use crate::{
    gfx::{Font, LILAC},
    shell::profile::Settings,
    ui::{Button, Ui},
};

const QUESTION: &str = "The file's settings differ from the ones here. Which do you want?";

pub fn import(world: &mut World, file: &File) {
    match world.profile.import(&file.bytes) {
        Ok(Some(settings)) => world.push(SettingsQuestion(settings)),
        Ok(None) => {}
        Err(problem) => world.tell(problem),
    }
}

struct SettingsQuestion(Settings);

impl Screen for SettingsQuestion {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let mut column = chrome::page(ui, world, "Import", LILAC, 0)
            .body
            .middle(300, 56 + ui.unit);
        ui.canvas
            .paragraph(column.cut_top(48, 8), QUESTION, Font::Body.centered(ui.theme.text));
        let [keep, replace] = column.columns(6);
        if ui.button(keep, Button::new("Keep mine").accent(LILAC)) {
            world.go(Move::Back);
        }
        if ui.button(replace, Button::new("Use the file's")) {
            world.profile.settings = self.0.clone();
            world.go(Move::Back);
        }
    }

    fn status(&self) -> String {
        QUESTION.into()
    }
}
