//! The home screen: the title, a card for each puzzle, and the menu.

use super::{
    card::{self, Card},
    chrome, gallery, lesson, menu, play,
    world::{Screen, World},
};
use crate::{
    base::phrase::clock,
    gfx::{Font, INK, Rect},
    puzzle::Info,
    shell::profile::Best,
    ui::{Button, Key, Ui},
};

const TAGLINE: &str = "Five classic puzzles, and how a computer solves them";

#[derive(Default)]
pub struct Home {
    cards: Vec<Card>,
}

/// A label without its options.
fn size(label: &str) -> &str {
    label.split(',').next().unwrap_or_default()
}

fn caption(world: &World, info: &Info) -> String {
    let attempts = &world.profile.attempts;
    if let Some(game) = attempts
        .unfinished()
        .into_iter()
        .find(|game| game.puzzle() == info.name)
    {
        return format!("Continue {}", size(&world.catalog.label(&game.class)));
    }
    let Some(last) = attempts
        .wins()
        .into_iter()
        .rfind(|win| win.puzzle() == info.name && !win.is_assisted())
    else {
        return "New game".into();
    };
    if info.has_gallery {
        return gallery::tally(world, last);
    }
    let seconds = Best::of(attempts.rivals(last)).map_or(0.0, |best| best.seconds);
    format!("Best {}: {}", size(&world.catalog.label(&last.class)), clock(seconds))
}

impl Home {
    fn show_card(&mut self, ui: &mut Ui, world: &mut World, index: usize, area: Rect) {
        let (info, slots) = (self.cards[index].info(), self.cards[index].show(ui, world, area));
        let play = Button::new("Play")
            .icon("play")
            .accent(info.accent)
            .letter(char::from(b'1' + index as u8));
        if ui.button(slots.first, play) || slots.is_picture_clicked {
            play::resume_or_deal(world, info);
        }
        if ui.button(slots.second, Button::new("Learn").icon("learn")) || ui.is_attended(area) && ui.key(Key::Char('l'))
        {
            lesson::open_example(world, lesson::usual(world, info));
        }
    }

    fn show_title(ui: &mut Ui, world: &World, mut area: Rect) {
        ui.canvas
            .label(area.cut_bottom(16, 3), TAGLINE, Font::Body.centered(ui.theme.dim));
        let side = (area.w / 9 - 3).min(area.h).min(44);
        let (row, font) = (
            area.middle(9 * (side + 3) - 3, side),
            ui.canvas.font_for("O", side - 8, side * 6 / 10),
        );
        for (index, letter) in ["P", "U", "Z", "Z", "L", "E", "B", "O", "X"].into_iter().enumerate() {
            let accent = world.catalog.kinds[index % world.catalog.kinds.len()].info().accent;
            let face = ui
                .canvas
                .tile(row.column(index, 9, 3).moved(0, [0, -2, 1, -1][index % 4]), accent);
            ui.canvas.label(face, letter, font.centered(INK));
        }
    }
}

impl Screen for Home {
    fn enter(&mut self, world: &mut World) {
        world.profile.refresh();
        // They are dealt again when shown: a link only passes through this screen.
        self.cards.clear();
    }

    fn update(&mut self, _: &mut World, seconds: f32) {
        self.cards.iter_mut().for_each(|card| card.update(seconds));
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        if self.cards.is_empty() {
            self.cards = card::deal(world, |info| caption(world, info));
        }
        let (mut body, count) = (ui.canvas.bounds().inset_xy(chrome::MARGIN, 4), self.cards.len());
        let mut rest = body;
        body.cut_bottom(if ui.is_portrait() { 2 * ui.unit + 4 } else { ui.unit }, 6);
        let title_height = (body.h / if ui.is_portrait() { 8 } else { 4 }).clamp(52, 84);
        let mut middle = body.middle(760, if ui.is_portrait() { 720 } else { 340 });
        Self::show_title(ui, world, middle.cut_top(title_height, 8));
        for index in 0..count {
            self.show_card(ui, world, index, card::place(ui, middle, index, count));
        }
        let buttons = Rect::new(rest.x, body.bottom() + 6, rest.w, rest.bottom() - body.bottom() - 6);
        menu::show(ui, world, buttons);
        chrome::footer(ui, world, &mut rest);
    }

    fn status(&self) -> String {
        "Puzzlebox. Press 1 to 5 to open a puzzle.".into()
    }
}
