//! The teacher's desk.

mod left_out;
mod lessons;
mod list_encoding;
mod list_options;
mod lists;
mod marking;
mod pile;
mod save_list;
mod worksheets;

pub use list_options::ListChoices;
pub use lists::open_list;
pub use marking::watch;
pub use worksheets::SheetChoices;

use super::{
    chrome, menu,
    world::{Screen, World},
};
use crate::{
    gfx::{CORAL, Color, Font, GOLD, MINT, SKY},
    ui::{Button, Ui},
};

pub struct Teacher;

impl Screen for Teacher {
    fn address(&self) -> Option<String> {
        menu::link("teacher")
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        type Open = fn(&mut World);
        let jobs: [(&str, &str, Color, &str, Open); 4] = [
            (
                "Word lists",
                "folder",
                GOLD,
                "Turn your own words into a word search, to play, share or print.",
                |world| {
                    world.push(lists::Lists::default());
                },
            ),
            (
                "Worksheets",
                "print",
                MINT,
                "Print any puzzle, a different sheet for each pupil, with answer keys.",
                |world| {
                    world.push(worksheets::Worksheets::new(world, None));
                },
            ),
            (
                "Marking",
                "tick",
                CORAL,
                "Check what students' Hanoi, queens and 8-puzzle programs printed.",
                |world| {
                    world.push(marking::Marking::new("hanoi:3"));
                },
            ),
            (
                "Lessons",
                "learn",
                SKY,
                "Show the class an algorithm, one step at a time.",
                |world| world.push(lessons::Lessons::default()),
            ),
        ];
        let page = chrome::page(ui, world, "Teacher", CORAL, 0);
        let body = page.body.middle(480, 4 * (ui.unit + 34));
        for (index, (name, icon, accent, about, open)) in jobs.into_iter().enumerate() {
            let area = body.row(index, 4, 5);
            ui.panel(area);
            let mut row = area.inset_xy(8, 3);
            let button = Button::new(name)
                .icon(icon)
                .accent(accent)
                .letter(char::from(b'1' + index as u8));
            if ui.button(row.cut_left(112, 10).middle(112, ui.unit + 10), button) {
                open(world);
            }
            ui.canvas.paragraph(row, about, Font::Body.left(ui.theme.text));
        }
        ui.canvas.paragraph(
            page.footer,
            "Everything stays on this device; nothing is sent anywhere.",
            Font::Small.centered(ui.theme.dim),
        );
    }

    fn status(&self) -> String {
        "Teacher: 1 word lists, 2 worksheets, 3 marking, 4 lessons.".into()
    }
}
