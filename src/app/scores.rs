//! The scoreboard, and the games behind each of its rows.

use super::{
    chrome, gallery, menu, replay,
    world::{Screen, World},
};
use crate::{
    base::{
        date::Day,
        phrase::{clock, counted},
    },
    gfx::{Color, Font, GOLD, Rect},
    shell::profile::{Attempt, Best},
    ui::{Button, Pager, Ui},
};
use std::collections::BTreeMap;

struct Row {
    label: String,
    games: Vec<Attempt>,
    moves: usize,
    seconds: f64,
    stars: u8,
    gallery: Option<String>,
}

#[derive(Default)]
pub struct Scoreboard {
    puzzle: usize,
    assisted: bool,
    rows: Vec<Row>,
    pager: Pager,
    has_gathered: bool,
    awaits_stars: bool,
}

/// Label, moves, time and stars; returns what is left on the right.
fn draw_figures(ui: &mut Ui, area: Rect, name: &str, figures: [String; 2], stars: Option<u8>) -> Rect {
    ui.panel(area);
    let mut row = area.inset_xy(6, 2);
    let buttons = row.cut_right(if ui.is_portrait() { 70 } else { 180 }, 4);
    let place = row.cut_right(45, 2);
    if let Some(stars) = stars {
        ui.stars(place, stars);
    }
    for (figure, width) in figures.iter().rev().zip([46, 66]) {
        ui.canvas.label(
            row.cut_right(width, 0),
            figure,
            Font::Bold.left(ui.theme.text).or_dots(),
        );
    }
    ui.canvas
        .paragraph(row, name, Font::Small.left(ui.theme.text).or_dots());
    buttons
}

impl Screen for Scoreboard {
    fn address(&self) -> Option<String> {
        menu::link("scores")
    }

    fn enter(&mut self, world: &mut World) {
        if !std::mem::replace(&mut self.has_gathered, true) {
            world.profile.refresh();
            if let Some(last) = world.profile.attempts.wins().last() {
                self.puzzle = world
                    .catalog
                    .kinds
                    .iter()
                    .position(|kind| kind.info().name == last.puzzle())
                    .unwrap_or(0);
                self.assisted = last.is_assisted();
            }
        }
        let info = world.catalog.kinds[self.puzzle].info();
        let mut by_class: BTreeMap<(u32, &str), Vec<Attempt>> = BTreeMap::new();
        for win in world.profile.attempts.wins().into_iter().rev() {
            if win.puzzle() == info.name && win.is_assisted() == self.assisted {
                let size = win
                    .class
                    .split(|letter: char| !letter.is_ascii_digit())
                    .find_map(|digits| digits.parse().ok());
                by_class
                    .entry((size.unwrap_or(0), &win.class))
                    .or_default()
                    .push(win.clone());
            }
        }
        let row = |games: Vec<Attempt>| {
            let best = Best::of(&games)?;
            let last = games.first()?;
            let has_gallery = info.has_gallery && !self.assisted && last.solutions != Some(1);
            Some(Row {
                label: world.catalog.label(&last.class),
                moves: best.moves,
                seconds: best.seconds,
                stars: games.iter().map(Attempt::stars).max()?,
                gallery: has_gallery.then(|| gallery::tally(world, last)),
                games,
            })
        };
        self.rows = by_class.into_values().filter_map(row).collect();
        self.awaits_stars = world.profile.attempts.unjudged().is_some();
    }

    fn update(&mut self, world: &mut World, _: f32) {
        if self.awaits_stars && world.profile.attempts.unjudged().is_none() {
            self.enter(world);
        }
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let mut page = chrome::page(ui, world, "Scores", GOLD, 120);
        let tabs: Vec<(&str, Color)> = world
            .catalog
            .kinds
            .iter()
            .map(|kind| (kind.info().title, kind.info().accent))
            .collect();
        let mut body = page.body.middle(560, page.body.h);
        let is_switched = ui.switch(page.header.cut_right(120, 0), "Assisted only", &mut self.assisted);
        if ui.tabs(body.cut_top(ui.unit.max(26), 6), &tabs, &mut self.puzzle) || is_switched {
            self.enter(world);
        }
        ui.canvas.paragraph(
            page.footer,
            "Fewest moves and best time. Three stars: within a fifth of the fewest possible.",
            Font::Small.centered(ui.theme.dim),
        );
        if self.rows.is_empty() {
            let none = format!(
                "No {} games here yet.",
                if self.assisted { "assisted" } else { "unaided" }
            );
            ui.canvas.paragraph(body, &none, Font::Body.centered(ui.theme.dim));
        }
        // An upright row has no room for the gallery's button beside its figures.
        let is_stacked = ui.is_portrait() && self.rows.iter().any(|row| row.gallery.is_some());
        let under = if is_stacked { ui.unit + 8 } else { 0 };
        for (index, mut area) in self.pager.rows(ui, body, self.rows.len(), ui.unit + 4 + under, 3) {
            let (row, second_line) = (&self.rows[index], area.cut_bottom(under, 0));
            let mut buttons = draw_figures(
                ui,
                area,
                &row.label,
                [counted(row.moves, "move"), clock(row.seconds)],
                (!self.assisted).then_some(row.stars),
            );
            if ui.button(
                buttons.cut_right(70, 4),
                Button::new(&counted(row.games.len(), "game")).icon("eye"),
            ) {
                world.push(History {
                    title: format!("{}, {}", tabs[self.puzzle].0, row.label),
                    games: row.games.clone(),
                    pager: Pager::default(),
                });
            }
            if let Some(line) = &row.gallery {
                let place = if is_stacked {
                    Rect {
                        h: ui.unit,
                        ..second_line.moved(0, 2)
                    }
                } else {
                    buttons
                };
                gallery::button(ui, world, place, line, &row.games[0]);
            }
        }
    }

    fn status(&self) -> String {
        let row = |row: &Row| {
            format!(
                " {}: {}, {}.",
                row.label,
                counted(row.moves, "move"),
                clock(row.seconds)
            )
        };
        format!("Scores.{}", self.rows.iter().map(row).collect::<String>())
    }
}

struct History {
    title: String,
    /// Newest first.
    games: Vec<Attempt>,
    pager: Pager,
}

impl Screen for History {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let page = chrome::page(ui, world, "Games", GOLD, 0);
        ui.canvas
            .label(page.header, &self.title, Font::Body.left(ui.theme.dim).or_dots());
        for (index, area) in self
            .pager
            .rows(ui, page.body.middle(560, page.body.h), self.games.len(), ui.unit + 4, 3)
        {
            let score = &self.games[index];
            let (day, figures) = (
                Day::of(score.changed, world.utc_offset),
                [counted(score.moves(), "move"), clock(score.seconds())],
            );
            let mut buttons = draw_figures(
                ui,
                area,
                &day.to_string(),
                figures,
                (!score.is_assisted()).then(|| score.stars()),
            );
            if ui.button(buttons.cut_right(70, 0), Button::new("Replay").icon("play")) {
                replay::open_win(world, score);
            }
        }
    }

    fn status(&self) -> String {
        format!("Finished games, {}.", self.title)
    }
}
