//! Settings, and carrying progress to another machine.

use super::{
    File, Request, Wanted, chrome, menu, share,
    world::{Screen, World},
};
use crate::{
    gfx::{CORAL, Font, LILAC},
    sound::Cue,
    ui::{Button, Key, TextField, Ui},
};

#[derive(Default)]
pub struct SettingsScreen {
    page: TextField,
    is_typing: bool,
}

impl Screen for SettingsScreen {
    fn address(&self) -> Option<String> {
        menu::link("settings")
    }

    fn enter(&mut self, world: &mut World) {
        self.page.set(&world.profile.settings.page);
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let body = chrome::page(ui, world, "Settings", LILAC, 0).body;
        let mut column = body.middle(380, 5 * (ui.unit + 6) + 36);
        let height = ui.unit.min((column.h - 60) / 4 - 4);
        let volume = usize::from(world.profile.settings.volume);
        if let Some(volume) = ui.stepper(
            column.cut_top(height, 5),
            "Volume",
            &format!("{}%", 10 * volume),
            volume,
            11,
        ) {
            world.profile.settings.volume = volume as u8;
            world.cues.push(Cue::Found);
        }
        let [light, calm] = column.cut_top(height, 5).columns(5);
        ui.switch(light, "Light theme", &mut world.profile.settings.light);
        ui.switch(calm, "Reduce motion", &mut world.profile.settings.reduce_motion);
        let [screen, picture] = column.cut_top(height, 5).columns(5);
        if ui.switch(screen, "Full screen", &mut world.is_fullscreen.clone()) {
            chrome::toggle_fullscreen(world);
        }
        if ui.button(
            picture,
            Button::new("Forget my picture")
                .icon("picture")
                .only_if(world.profile.picture.is_some()),
        ) {
            world.profile.set_picture(None);
        }
        let [export, import] = column.cut_top(height, 5).columns(5);
        if ui.button(export, Button::new("Export progress").icon("copy")) {
            let request = Request::Save {
                name: "puzzlebox-progress.json".into(),
                text: world.profile.export(),
            };
            world.requests.push(request);
        }
        if ui.button(import, Button::new("Import progress").icon("folder")) {
            world.requests.push(Request::Pick(Wanted::OneFile));
        }
        let page = &world.profile.settings.page;
        let (caption, color) = if page.is_empty() || self.is_typing || share::page_address(page).is_some() {
            (
                "Where the web page is hosted, for share links and QR codes:",
                ui.theme.dim,
            )
        } else {
            (
                "Not a web address. Write it like example.org/puzzlebox",
                ui.theme.ink(CORAL),
            )
        };
        ui.canvas.flow(&mut column, caption, Font::Small.left(color), 2);
        let place = column.cut_top(height.max(32), 0);
        self.is_typing = ui.is_typing_in(place, "Page address", self.is_typing) && !ui.key(Key::Enter);
        if self.page.show(
            ui,
            place,
            world.page.as_deref().unwrap_or("Such as: example.org/puzzlebox"),
            self.is_typing,
        ) {
            world.profile.settings.page = self.page.text().trim().to_owned();
        }
    }

    fn receive(&mut self, world: &mut World, files: &[File]) -> bool {
        for file in files {
            super::import::import(world, file);
        }
        self.enter(world);
        true
    }

    fn status(&self) -> String {
        "Settings.".into()
    }
}
