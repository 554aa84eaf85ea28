//! The scoreboard, the games behind each of its rows, and the gallery of solutions.

use super::{
    chrome, replay,
    world::{Screen, World},
};
use crate::{
    base::{
        date::Day,
        phrase::{clock, counted, grouped},
    },
    gfx::{Color, Font, GOLD, Rect},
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

pub fn gallery_line(world: &World, like: &Score) -> String {
    let count = found(world, like).len();
    like.solutions.map_or(format!("{count} found"), |all| format!("{count} of {} found", grouped(all)))
}

struct Row {
    label: String,
    games: Vec<usize>,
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
}

/// Label, moves, time and stars; returns what is left on the right.
fn draw_figures(ui: &mut Ui, area: Rect, name: &str, figures: [String; 2], stars: Option<u8>) -> Rect {
    ui.panel(area);
    let mut row = area.inset_xy(6, 2);
    let buttons = row.cut_right(if ui.is_portrait() { 70 } else { 180 }, 4);
    let place = row.cut_right(36, 2);
    if let Some(stars) = stars {
        ui.stars(place, stars);
    }
    for (figure, width) in figures.iter().rev().zip([46, 66]) {
        ui.canvas.label(row.cut_right(width, 0), figure, Font::Bold.left(ui.theme.text).or_dots());
    }
    ui.canvas.paragraph(row, name, Font::Small.left(ui.theme.text).or_dots());
    buttons
}

impl Screen for Scoreboard {
    fn enter(&mut self, world: &mut World) {
        if !std::mem::replace(&mut self.has_gathered, true) {
            world.profile.gather_scores();
            if let Some(last) = world.profile.scores.last() {
                self.puzzle = world.catalog.kinds.iter().position(|kind| kind.info().name == last.puzzle).unwrap_or(0);
                self.assisted = last.assisted;
            }
        }
        let (scores, info) = (&world.profile.scores, world.catalog.kinds[self.puzzle].info());
        let mut by_label: BTreeMap<(u32, &str), Vec<usize>> = BTreeMap::new();
        for (index, score) in scores
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, score)| score.puzzle == info.name && score.assisted == self.assisted)
        {
            let size = score
                .label
                .split(|letter: char| !letter.is_ascii_digit())
                .next()
                .and_then(|digits| digits.parse().ok());
            by_label.entry((size.unwrap_or(0), &score.label)).or_default().push(index);
        }
        let row = |((_, label), games): ((u32, &str), Vec<usize>)| {
            let all = || games.iter().map(|&index| &scores[index]);
            Row {
                label: label.to_owned(),
                moves: all().map(|score| score.moves).min().unwrap_or(0),
                seconds: all().map(|score| score.seconds).fold(f64::MAX, f64::min),
                stars: all().map(Score::stars).max().unwrap_or(1),
                gallery: all()
                    .next()
                    .filter(|last| info.has_gallery && !self.assisted && last.solutions != Some(1))
                    .map(|last| gallery_line(world, last)),
                games,
            }
        };
        self.rows = by_label.into_iter().map(row).collect();
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let mut page = chrome::page(ui, world, "Scores", GOLD, 120);
        let tabs: Vec<(&str, Color)> =
            world.catalog.kinds.iter().map(|kind| (kind.info().title, kind.info().accent)).collect();
        let mut body = page.body.middle(560, page.body.h);
        let is_switched = ui.switch(page.header.cut_right(120, 0), "Assisted games", &mut self.assisted);
        if ui.tabs(body.cut_top(ui.unit.max(26), 6), &tabs, &mut self.puzzle) || is_switched {
            self.enter(world);
        }
        ui.canvas.paragraph(
            page.footer,
            "Fewest moves and best time. Three stars: within a fifth of the fewest possible.",
            Font::Small.centered(ui.theme.dim),
        );
        if self.rows.is_empty() {
            ui.canvas.paragraph(body, "No finished games here yet.", Font::Body.centered(ui.theme.dim));
        }
        for (index, area) in self.pager.rows(ui, body, self.rows.len(), ui.unit + 4, 3) {
            let row = &self.rows[index];
            let mut buttons = draw_figures(
                ui,
                area,
                &row.label,
                [counted(row.moves, "move"), clock(row.seconds)],
                (!self.assisted).then_some(row.stars),
            );
            if ui.button(buttons.cut_right(70, 4), Button::new(&counted(row.games.len(), "game")).icon("eye")) {
                world.push(History {
                    title: row.label.clone(),
                    games: row.games.clone(),
                    gallery: row.gallery.clone(),
                    pager: Pager::default(),
                });
            }
            if let Some(line) = row.gallery.as_ref().filter(|_| buttons.w > 0) {
                gallery_button(ui, world, buttons, line, row.games[0]);
            }
        }
    }

    fn status(&self) -> String {
        let row = |row: &Row| format!(" {}: {}, {}.", row.label, counted(row.moves, "move"), clock(row.seconds));
        format!("Scores.{}", self.rows.iter().map(row).collect::<String>())
    }
}

fn gallery_button(ui: &mut Ui, world: &mut World, area: Rect, line: &str, like: usize) {
    if ui.button(area, Button::new(line).icon("picture")) {
        let ids = found(world, &world.profile.scores[like]).into_iter().map(str::to_owned).collect();
        world.push(Gallery { title: line.to_owned(), ids, shown: BTreeMap::new(), pager: Pager::default() });
    }
}

struct History {
    title: String,
    /// Places in the profile's scores, newest first.
    games: Vec<usize>,
    gallery: Option<String>,
    pager: Pager,
}

impl Screen for History {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let page = chrome::page(ui, world, "Games", GOLD, 0);
        ui.canvas.label(page.header, &self.title, Font::Body.left(ui.theme.dim).or_dots());
        if let Some(line) = &self.gallery {
            gallery_button(ui, world, page.footer.middle(160, ui.unit), line, self.games[0]);
        }
        for (index, area) in self.pager.rows(ui, page.body.middle(560, page.body.h), self.games.len(), ui.unit + 4, 3) {
            let score = &world.profile.scores[self.games[index]];
            let (day, figures) =
                (Day::of(score.finished, world.utc_offset), [counted(score.moves, "move"), clock(score.seconds)]);
            let mut buttons =
                draw_figures(ui, area, &day.to_string(), figures, (!score.assisted).then(|| score.stars()));
            if ui.button(buttons.cut_right(70, 0), Button::new("Replay").icon("play")) {
                replay::open(world, &score.id.clone(), score.history.clone(), None);
            }
        }
    }

    fn status(&self) -> String {
        format!("Finished games, {}.", self.title)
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
