//! The scoreboard: a row for each class of board.

mod figures;
mod wins;

pub use wins::Wins;

use crate::{
    gfx::{Color, Font, GOLD, Rect},
    nav::{Nav, Route},
    profile::{Attempt, Best},
    say::{Joint, Msg, msg},
    shell::{Cx, Screen, chrome},
    ui::{Button, Pager, Ui},
};
use std::collections::BTreeMap;

struct Row {
    class: String,
    label: Msg,
    games: usize,
    best: Best,
    stars: u8,
    /// The board whose solutions are collected, and how many have been.
    gallery: Option<(String, Msg)>,
}

pub struct Scores {
    puzzle: usize,
    is_assisted: bool,
    rows: Vec<Row>,
    awaits_stars: bool,
    pager: Pager,
}

impl Scores {
    /// It opens at the last win.
    pub fn new(cx: &mut Cx) -> Self {
        cx.profile.refresh();
        let last = cx.profile.attempts.wins().pop();
        Self {
            puzzle: last
                .and_then(|win| cx.catalog.infos().position(|info| info.key == win.puzzle()))
                .unwrap_or(0),
            is_assisted: last.is_some_and(Attempt::is_assisted),
            rows: Vec::new(),
            awaits_stars: false,
            pager: Pager::default(),
        }
    }

    fn row(&self, cx: &Cx, wins: &[&Attempt]) -> Option<Row> {
        let last = wins.last()?;
        let has_gallery = cx.catalog.has_gallery(last.puzzle()) && !self.is_assisted && last.solutions != Some(1);
        Some(Row {
            class: last.class.clone(),
            label: cx.catalog.label(&last.class),
            games: wins.len(),
            best: Best::of(wins.iter().copied())?,
            stars: wins.iter().map(|win| win.stars()).max()?,
            gallery: has_gallery.then(|| (last.id.clone(), cx.profile.attempts.gallery_tally(last))),
        })
    }

    fn show_rows(&mut self, ui: &mut Ui, body: Rect) -> Option<Route> {
        // An upright row has no room for the gallery's button beside its figures.
        let is_stacked = ui.is_portrait() && self.rows.iter().any(|row| row.gallery.is_some());
        let under = if is_stacked { ui.unit + 8 } else { 0 };
        for (index, mut area) in self.pager.rows(ui, body, self.rows.len(), ui.unit + 4 + under, 3) {
            let row = &self.rows[index];
            let second_line = area.cut_bottom(under, 0);
            let mut buttons = figures::draw(ui, area, &row.label, row.best, (!self.is_assisted).then_some(row.stars));
            let games = Button::new(msg!("scores-games", count = row.games)).icon("eye");
            if ui.button(buttons.cut_right(70, 4), games) {
                return Some(Route::Wins {
                    class: row.class.clone(),
                    is_assisted: self.is_assisted,
                });
            }
            let Some((id, tally)) = &row.gallery else { continue };
            let place = if is_stacked {
                Rect {
                    h: ui.unit,
                    ..second_line.moved(0, 2)
                }
            } else {
                buttons
            };
            let label = if place.w >= 180 {
                msg!("gallery-with-tally", tally)
            } else {
                tally.clone()
            };
            if ui.button(place, Button::new(label).icon("picture")) {
                return Some(Route::Gallery(id.clone()));
            }
        }
        None
    }
}

impl Screen for Scores {
    fn enter(&mut self, cx: &mut Cx) {
        let puzzle = cx.catalog.kinds[self.puzzle].info().key;
        let mut by_class: BTreeMap<(u32, &str), Vec<&Attempt>> = BTreeMap::new();
        for win in cx.profile.attempts.wins() {
            if win.puzzle() == puzzle && win.is_assisted() == self.is_assisted {
                let size = win
                    .class
                    .split(|letter: char| !letter.is_ascii_digit())
                    .find_map(|digits| digits.parse().ok());
                by_class.entry((size.unwrap_or(0), &win.class)).or_default().push(win);
            }
        }
        self.rows = by_class.values().filter_map(|wins| self.row(cx, wins)).collect();
        self.awaits_stars = cx.profile.attempts.unjudged().is_some();
    }

    fn update(&mut self, cx: &mut Cx, _: f32) {
        if self.awaits_stars && cx.profile.attempts.unjudged().is_none() {
            self.enter(cx);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(mut page) = chrome::page(ui, cx, msg!("scores"), GOLD, 120) else {
            return Nav::Back;
        };
        let tabs: Vec<(Msg, Color)> = cx
            .catalog
            .infos()
            .map(|info| (info.title.clone(), info.accent))
            .collect();
        let mut body = page.body.middle(560, page.body.h);
        let assisted = msg!("scores-assisted-only");
        let is_switched = ui.switch(page.header.cut_right(120, 0), assisted, &mut self.is_assisted);
        if ui.tabs(body.cut_top(ui.unit.max(26), 6), &tabs, &mut self.puzzle) || is_switched {
            self.enter(cx);
        }
        let rule = msg!("scores-rule");
        ui.canvas
            .paragraph(page.footer, rule, Font::Small.centered(ui.theme.dim));
        if self.rows.is_empty() {
            let none = msg!("scores-none", assisted = self.is_assisted);
            ui.canvas.paragraph(body, none, Font::Body.centered(ui.theme.dim));
        }
        self.show_rows(ui, body).map_or(Nav::Stay, Nav::Push)
    }

    fn status(&self) -> Msg {
        let row = |row: &Row| {
            let time = Msg::clock(row.best.seconds);
            msg!("scores-row", label = row.label, moves = row.best.moves, time)
        };
        Msg::joined(
            Joint::Space,
            [msg!("scores").sentence()].into_iter().chain(self.rows.iter().map(row)),
        )
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Scores)
    }
}
