//! The question that comes before playing, sharing or printing a grid that lacks some of its words.

use crate::{
    app::{
        chrome,
        world::{Move, Screen, World},
    },
    gfx::{Font, GOLD},
    ui::{Button, Pager, Ui},
};

type Then = Box<dyn FnOnce(&mut World)>;

struct LeftOutWords {
    remarks: String,
    then: Option<Then>,
    pager: Pager,
}

/// Goes on at once if nothing is left out, and otherwise when the teacher agrees.
pub fn ask(world: &mut World, remarks: &[String], then: impl FnOnce(&mut World) + 'static) {
    if remarks.is_empty() {
        return then(world);
    }
    world.push(LeftOutWords {
        remarks: remarks.join("\n"),
        then: Some(Box::new(then)),
        pager: Pager::default(),
    });
}

impl Screen for LeftOutWords {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let page = chrome::page(ui, world, "Words left out", GOLD, 0);
        self.pager.text(ui, page.body, &self.remarks, Font::Body);
        if ui.button(page.footer_button(200), Button::new("Go on without them").accent(GOLD))
            && let Some(then) = self.then.take()
        {
            world.go(Move::Back);
            then(world);
        }
    }

    fn status(&self) -> String {
        self.remarks.clone()
    }
}
