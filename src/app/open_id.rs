//! The screen on which an ID or a link is typed or pasted.

use super::{
    Request, chrome, lesson, menu,
    open::{address, address_in},
    world::{Screen, World},
};
use crate::{
    base::phrase::sentence,
    gfx::{CORAL, Font, Rect, SKY},
    shell::SLICE,
    ui::{Button, Key, TextField, Ui},
};

#[derive(Default)]
pub struct OpenId {
    field: TextField,
    problem: String,
    /// The lesson to open on the board, rather than a game.
    lesson: Option<&'static str>,
}

impl Screen for OpenId {
    fn address(&self) -> Option<String> {
        menu::link("open").filter(|_| self.lesson.is_none())
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let body = chrome::page(ui, world, "Open ID", SKY, 0).body;
        let mut column = Rect {
            y: body.y + body.h / 12,
            ..body.middle(400, body.h)
        }
        .overlap(body);
        let help = "Type or paste a game ID or a share link. For example:\nslide:4x4@42     hanoi:6,pegs=4     queens:8@monday";
        ui.canvas.flow(&mut column, help, Font::Body.left(ui.theme.text), 8);
        let place = column.cut_top(56, 6);
        ui.is_typing_in(place, "ID or link", true);
        if self.field.show(ui, place, "Your ID or link", true) {
            self.problem.clear();
        }
        let [paste, open] = column.cut_top(ui.unit, 8).columns(6);
        if ui.button(paste, Button::new("Paste").icon("copy")) {
            world.requests.push(Request::Paste);
        }
        if ui.button(open, Button::new("Open").icon("play").accent(SKY)) || !ui.has_focus() && ui.key(Key::Enter) {
            // A mistake is shown here, where it can be mended.
            if let Err(problem) = self.open(world) {
                self.problem = sentence(&problem);
            }
        }
        ui.canvas
            .flow(&mut column, &self.problem, Font::Body.left(ui.theme.ink(CORAL)), 0);
    }

    fn status(&self) -> String {
        if self.problem.is_empty() {
            "Type or paste a game ID.".into()
        } else {
            self.problem.clone()
        }
    }
}

impl OpenId {
    fn open(&self, world: &mut World) -> Result<(), String> {
        let text = address_in(self.field.text())?;
        let is_board = ![lesson::LINK_START, menu::LINK_START]
            .iter()
            .any(|start| text.starts_with(start));
        if is_board && let Some(board) = world.catalog.open(&text, 0).run(SLICE) {
            board?.start()?;
        }
        match self.lesson {
            Some(name) if is_board => address(world, &format!("{}{name}&id={text}", lesson::LINK_START)),
            _ => address(world, &text),
        }
        Ok(())
    }

    pub fn for_lesson(name: &'static str) -> Self {
        Self {
            lesson: Some(name),
            ..Self::default()
        }
    }
}
