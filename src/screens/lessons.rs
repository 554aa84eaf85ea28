//! Every lesson, to choose from.

use crate::{
    gfx::{Font, SKY},
    nav::{Nav, Route},
    say::{Msg, msg},
    shell::{Cx, Screen, Setting, chrome},
    ui::{Button, Pager, Ui},
};

#[derive(Default)]
pub struct Lessons {
    pager: Pager,
}

impl Screen for Lessons {
    fn setting(&self) -> Setting {
        Setting::Desk
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(page) = chrome::page(ui, cx, msg!("lessons"), SKY, 0) else {
            return Nav::Back;
        };
        let lessons: Vec<_> = cx.catalog.lessons().collect();
        let body = page.body.middle(520, page.body.h);
        let summaries = lessons
            .iter()
            .map(|(_, about)| ui.canvas.height_of(&about.summary, Font::Small, body.w - 134));
        let height = summaries.fold(ui.unit + 1, i32::max);
        for (index, mut row) in self.pager.rows(ui, body, lessons.len(), height, 3) {
            let (kind, about) = lessons[index];
            if ui.button(
                row.cut_left(126, 8),
                Button::new(about.title.clone()).accent(kind.info().accent),
            ) {
                return Nav::Push(Route::lesson(about.name));
            }
            ui.canvas
                .paragraph(row, &about.summary, Font::Small.left(ui.theme.text));
        }
        Nav::Stay
    }

    fn status(&self) -> Msg {
        msg!("lessons").sentence()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lessons)
    }
}
