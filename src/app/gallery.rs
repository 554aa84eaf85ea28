//! The different solutions of one board that the player has found.

use super::{
    chrome,
    world::{Screen, World},
};
use crate::{
    base::phrase::grouped,
    gfx::{GOLD, Rect},
    puzzle::Look,
    shell::{Game, profile::Score},
    ui::{Button, Pager, Ui},
};
use std::collections::{BTreeMap, BTreeSet};

/// The different solutions of this game's first board that the player has found unaided.
fn found<'a>(world: &'a World, like: &Score) -> BTreeSet<&'a str> {
    let same_board = world.profile.scores.iter().filter(|score| score.id == like.id && !score.assisted);
    same_board.filter_map(|score| score.solution.as_deref()).collect()
}

pub fn tally(world: &World, like: &Score) -> String {
    let count = found(world, like).len();
    like.solutions.map_or(format!("{count} found"), |all| format!("{count} of {} found", grouped(all)))
}

pub fn button(ui: &mut Ui, world: &mut World, area: Rect, line: &str, like: usize) {
    if ui.button(area, Button::new(line).icon("picture")) {
        let ids = found(world, &world.profile.scores[like]).into_iter().map(str::to_owned).collect();
        world.push(Gallery { title: line.to_owned(), ids, shown: BTreeMap::new(), pager: Pager::default() });
    }
}

struct Gallery {
    title: String,
    ids: Vec<String>,
    /// Boards are opened as they come into view.
    shown: BTreeMap<usize, Option<Box<dyn Game>>>,
    pager: Pager,
}

impl Screen for Gallery {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        const SIDE: i32 = 108;
        let body = chrome::page(ui, world, &self.title, GOLD, 0).body;
        let across = (body.w / SIDE) as usize;
        for (row, area) in self.pager.rows(ui, body, self.ids.len().div_ceil(across), SIDE, 2) {
            for (index, id) in self.ids.iter().enumerate().skip(row * across).take(across) {
                let open = || world.catalog.open(id, 0).finish().and_then(|board| board.start()).ok();
                if let Some(game) = self.shown.entry(index).or_insert_with(open) {
                    game.draw(ui.canvas, area.column(index % across, across, 2), &Look::miniature(ui.theme));
                }
            }
        }
    }

    fn status(&self) -> String {
        format!("Gallery: {}.", self.title)
    }
}
