//! Today's five: one board of each puzzle, seeded by the local date.

use super::{
    chrome, menu, play,
    world::{Screen, World},
};
use crate::{
    base::phrase::{clock, counted},
    gfx::{Font, GOLD, MINT},
    shell::profile::Score,
    ui::{Button, Ui},
};
use std::{collections::BTreeSet, rc::Rc};

#[derive(Default)]
pub struct Daily {
    solved_today: Vec<Score>,
    summary: String,
}

/// Days in a row with a daily board solved. A day that has only just begun does not break it.
fn streak(scores: &[Score], today: i64) -> usize {
    let days: BTreeSet<i64> = scores.iter().filter_map(|score| score.daily).collect();
    let last = if days.contains(&today) { today } else { today - 1 };
    (0..).take_while(|back| days.contains(&(last - back))).count()
}

impl Screen for Daily {
    fn address(&self) -> Option<String> {
        menu::link("today")
    }

    fn enter(&mut self, world: &mut World) {
        let scores = &world.profile.scores;
        self.solved_today = scores.iter().filter(|score| score.daily == Some(world.today.0)).cloned().collect();
        self.summary = format!("{}. Streak: {}.", world.today, counted(streak(scores, world.today.0), "day"));
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let (page, catalog) = (chrome::page(ui, world, "Today's five", GOLD, 0), Rc::clone(&world.catalog));
        let mut body = page.body.middle(420, 5 * (ui.unit + 18) + 26);
        ui.canvas.label(body.cut_top(20, 4), &self.summary, Font::Heading.centered(ui.theme.text));
        ui.canvas.paragraph(
            page.footer,
            "The same boards for everyone today. Solve any one to keep your streak.",
            Font::Small.centered(ui.theme.dim),
        );
        for (index, info) in catalog.kinds.iter().map(|kind| kind.info()).enumerate() {
            let area = body.row(index, catalog.kinds.len(), 3);
            ui.panel(area);
            let mut row = area.inset_xy(8, (area.h - ui.unit).max(0) / 2);
            let score = self
                .solved_today
                .iter()
                .filter(|score| score.puzzle == info.name)
                .min_by_key(|score| (score.assisted, score.moves));
            let button = if score.is_some() {
                Button::new("Again").icon("restart")
            } else {
                Button::new("Play").icon("play").accent(info.accent)
            };
            if ui.button(row.cut_right(70, 6), button.letter(char::from(b'1' + index as u8))) {
                play::visit(world, &format!("{}@{}", info.daily, world.today), Some(world.today.0));
            }
            ui.canvas.label(row.cut_left(row.w / 2, 0), info.title, Font::Strong.left(ui.theme.ink(info.accent)));
            if let Some(score) = score {
                ui.canvas.icon(row.cut_left(12, 4).center(), "tick", ui.theme.ink(MINT));
                if !score.assisted {
                    ui.stars(row.cut_right(35, 0), score.stars());
                }
                ui.canvas.label(
                    row,
                    &if score.assisted { "Assisted".into() } else { clock(score.seconds) },
                    Font::Bold.left(ui.theme.text),
                );
            }
        }
    }

    fn status(&self) -> String {
        format!("Today's five, {}", self.summary)
    }
}
