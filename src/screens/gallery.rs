//! The different solutions of one board that the player has found.

use crate::{
    gfx::{Font, GOLD},
    kit::Look,
    nav::Nav,
    say::{Msg, msg},
    session::Game,
    shell::{Cx, Screen, chrome},
    ui::{Pager, Ui},
};
use std::collections::BTreeMap;

/// Empty places are shown for the solutions still to find, up to the 92 of a chessboard.
const MOST_SLOTS: u64 = 92;
const SIDE: i32 = 108;

#[derive(Default)]
pub struct Gallery {
    title: Msg,
    ids: Vec<String>,
    slots: usize,
    /// Boards are opened as they come into view.
    shown: BTreeMap<usize, Option<Box<dyn Game>>>,
    pager: Pager,
}

impl Gallery {
    pub fn new(cx: &Cx, id: &str) -> Self {
        let attempts = &cx.profile.attempts;
        let Some(last) = attempts.wins().into_iter().rfind(|win| win.id == id) else {
            return Self::default();
        };
        let ids: Vec<String> = attempts.solutions_found(id).into_iter().map(str::to_owned).collect();
        let label = cx.catalog.label(&last.class);
        Self {
            title: msg!("gallery-subtitle", label, tally = attempts.gallery_tally(last)),
            slots: last
                .solutions
                .map_or(0, |all| all.min(MOST_SLOTS) as usize)
                .max(ids.len()),
            ids,
            ..Self::default()
        }
    }
}

impl Screen for Gallery {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(page) = chrome::page(ui, cx, msg!("gallery"), GOLD, 0) else {
            return Nav::Back;
        };
        ui.canvas
            .label(page.header, &self.title, Font::Body.left(ui.theme.dim).or_dots());
        let across = (page.body.w / SIDE) as usize;
        for (row, area) in self.pager.rows(ui, page.body, self.slots.div_ceil(across), SIDE, 2) {
            for index in (row * across..self.slots).take(across) {
                let place = area.column(index % across, across, 2);
                let open = || {
                    cx.catalog
                        .open(self.ids.get(index)?, 0)
                        .finish()
                        .and_then(|board| board.start())
                        .ok()
                };
                if let Some(game) = self.shown.entry(index).or_insert_with(open) {
                    let look = Look {
                        pieces: cx.look(game.info(), ui.theme).pieces,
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
        Nav::Stay
    }

    fn status(&self) -> Msg {
        msg!("gallery-with-tally", tally = self.title).sentence()
    }
}
