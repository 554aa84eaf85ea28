//! The lessons as a course, topic by topic.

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
        let mut lessons: Vec<_> = cx.catalog.lessons().collect();
        lessons.sort_by_key(|(_, about)| about.topic);
        let body = page.body.middle(700, page.body.h);
        let margin = if ui.is_portrait() { 76 } else { 96 };
        let across = ((body.w - margin) / 128).max(2) as usize;
        let topics = lessons.chunk_by(|one, next| one.1.topic == next.1.topic);
        let rows: Vec<_> = topics.flat_map(|topic| topic.chunks(across).enumerate()).collect();
        let mut summary = msg!("lessons-point");
        for (index, mut row) in self.pager.rows(ui, body, rows.len(), ui.unit + 4, 4) {
            let (line, lessons) = rows[index];
            let heading = row.cut_left(margin, 4);
            if line == 0 {
                ui.canvas.paragraph(
                    heading,
                    lessons[0].1.topic.name(),
                    Font::Bold.left(ui.theme.text).or_dots(),
                );
            }
            for (column, (kind, about)) in lessons.iter().enumerate() {
                let place = row.column(column, across, 4);
                if ui.button(place, Button::new(about.title.clone()).accent(kind.info().accent)) {
                    return Nav::Push(Route::lesson(about.name));
                }
                if ui.is_attended(place) {
                    summary = about.summary.clone();
                }
            }
        }
        ui.canvas
            .paragraph(page.footer, summary, Font::Small.centered(ui.theme.text));
        Nav::Stay
    }

    fn status(&self) -> Msg {
        msg!("lessons").sentence()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lessons)
    }
}
