//! The different solutions of one board that the player has found.

use super::{
    chrome,
    world::{Screen, World},
};
use crate::{
    base::phrase::grouped,
    gfx::{Font, GOLD, Rect},
    puzzle::Look,
    shell::{Game, profile::Attempt},
    ui::{Button, Pager, Ui},
};
use std::collections::BTreeMap;

/// Empty places are shown for the solutions still to find, up to the 92 of a chessboard.
const MOST_SLOTS: u64 = 92;

pub fn tally(world: &World, like: &Attempt) -> String {
    let count = world.profile.attempts.solutions_found(&like.id).len();
    like.solutions.map_or(format!("{count} found"), |all| {
        format!("{count} of {} found", grouped(all))
    })
}

pub fn button(ui: &mut Ui, world: &mut World, area: Rect, line: &str, like: &Attempt) {
    let name = if area.w >= 180 { "Gallery: " } else { "" };
    if ui.button(area, Button::new(&format!("{name}{line}")).icon("picture")) {
        let ids: Vec<String> = world
            .profile
            .attempts
            .solutions_found(&like.id)
            .into_iter()
            .map(str::to_owned)
            .collect();
        let slots = like
            .solutions
            .map_or(ids.len(), |all| all.min(MOST_SLOTS) as usize)
            .max(ids.len());
        world.push(Gallery {
            title: format!("{}: {line}", world.catalog.label(&like.class)),
            ids,
            slots,
            shown: BTreeMap::new(),
            pager: Pager::default(),
        });
    }
}

struct Gallery {
    title: String,
    ids: Vec<String>,
    slots: usize,
    /// Boards are opened as they come into view.
    shown: BTreeMap<usize, Option<Box<dyn Game>>>,
    pager: Pager,
}

impl Screen for Gallery {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        const SIDE: i32 = 108;
        let page = chrome::page(ui, world, "Gallery", GOLD, 0);
        ui.canvas
            .label(page.header, &self.title, Font::Body.left(ui.theme.dim).or_dots());
        let across = (page.body.w / SIDE) as usize;
        for (row, area) in self.pager.rows(ui, page.body, self.slots.div_ceil(across), SIDE, 2) {
            for index in (row * across..self.slots).take(across) {
                let place = area.column(index % across, across, 2);
                let open = || {
                    world
                        .catalog
                        .open(self.ids.get(index)?, 0)
                        .finish()
                        .and_then(|board| board.start())
                        .ok()
                };
                if let Some(game) = self.shown.entry(index).or_insert_with(open) {
                    let look = Look {
                        pieces: world.look(game.info()).pieces,
                        ..Look::miniature(ui.theme)
                    };
                    game.draw(ui.canvas, place, &look);
                } else {
                    ui.canvas
                        .framed(place.middle(SIDE - 4, SIDE - 4), ui.theme.well, ui.theme.edge);
                    ui.canvas.label(place, "?", Font::Large.centered(ui.theme.dim));
                }
            }
        }
    }

    fn status(&self) -> String {
        format!("Gallery: {}.", self.title)
    }
}
