//! Every lesson, to choose from.

use crate::{
    app::{
        chrome,
        lesson::open_example,
        world::{Screen, World},
    },
    gfx::{Font, SKY},
    ui::{Button, Pager, Ui},
};
use std::rc::Rc;

#[derive(Default)]
pub struct Lessons(Pager);

impl Screen for Lessons {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let (body, catalog) = (
            chrome::page(ui, world, "Lessons", SKY, 0).body,
            Rc::clone(&world.catalog),
        );
        let lessons: Vec<_> = catalog.lessons().collect();
        for (index, mut row) in self.0.rows(ui, body.middle(520, body.h), lessons.len(), ui.unit + 1, 3) {
            let (kind, about) = lessons[index];
            if ui.button(
                row.cut_left(126, 8),
                Button::new(about.title).accent(kind.info().accent),
            ) {
                open_example(world, about);
            }
            ui.canvas.paragraph(row, about.summary, Font::Small.left(ui.theme.text));
        }
    }

    fn status(&self) -> String {
        "Lessons.".into()
    }
}
