//! Every unfinished game. Opening a link never replaces one, so there can be several of a puzzle.

use super::{
    chrome, menu, play,
    world::{Screen, World},
};
use crate::{
    base::{
        date::Day,
        phrase::{clock, counted},
    },
    gfx::{Font, MINT},
    shell::profile::Attempt,
    ui::{Button, Pager, Ui},
};

#[derive(Default)]
pub struct Games {
    games: Vec<Attempt>,
    pager: Pager,
    /// The game whose Remove has been pressed once.
    doomed: Option<String>,
}

impl Screen for Games {
    fn address(&self) -> Option<String> {
        menu::link("unfinished")
    }

    fn enter(&mut self, world: &mut World) {
        world.profile.refresh();
        self.games = world.profile.attempts.unfinished().into_iter().cloned().collect();
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let body = chrome::page(ui, world, "Unfinished games", MINT, 0).body;
        if self.games.is_empty() {
            ui.canvas.paragraph(
                body,
                "Nothing is waiting. Every game you start is kept here until you finish it.",
                Font::Body.centered(ui.theme.dim),
            );
        }
        for (index, area) in self
            .pager
            .rows(ui, body.middle(460, body.h), self.games.len(), ui.unit + 8, 3)
        {
            let Some(game) = self.games.get(index) else { break };
            let (title, accent) = world
                .catalog
                .kind(game.puzzle())
                .map_or(("Unknown", MINT), |kind| (kind.info().title, kind.info().accent));
            ui.panel(area);
            let (mut row, id) = (area.inset(4), format!("{}{:?}", game.key, game.edits));
            let (remove, open) = (row.cut_right(56, 4), row.cut_right(72, 4));
            let mut words = row.inset_xy(4, 0).middle(row.w, 24);
            ui.canvas.label(
                words.cut_top(12, 0),
                &format!("{title}, {}", world.catalog.label(&game.class)),
                Font::Bold.left(ui.theme.ink(accent)).or_dots(),
            );
            let moves = game.moves();
            let minute = (game.changed / 60_000 + i64::from(world.utc_offset)).rem_euclid(24 * 60);
            let when = format!(
                "{} {:02}:{:02}",
                Day::of(game.changed, world.utc_offset),
                minute / 60,
                minute % 60
            );
            ui.canvas.label(
                words,
                &format!("{} in {}; {when}", counted(moves, "move"), clock(game.seconds())),
                Font::Small.left(ui.theme.dim).or_dots(),
            );
            if ui.button(open, Button::new("Continue").accent(accent)) {
                play::resume(world, game.clone());
            }
            if ui.confirm(remove, Button::new("Remove"), &id, &mut self.doomed) {
                world.profile.remove_attempt(game);
                self.enter(world);
            }
        }
    }

    fn status(&self) -> String {
        "Unfinished games.".into()
    }
}
