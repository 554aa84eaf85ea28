//! The home screen: a card for each puzzle, which plays by itself while it has attention.

use super::{
    chrome, gallery, lesson, menu, play,
    world::{Screen, World},
};
use crate::{
    base::phrase::clock,
    gfx::{Font, INK, Rect},
    puzzle::{Info, Look},
    shell::{Action, Game, Phase},
    ui::{Button, Key, Ui},
};

const TAGLINE: &str = "Five classic puzzles, and how a computer solves them";

struct Card {
    demo: Box<dyn Game>,
    caption: String,
    is_attended: bool,
    /// Until its next move.
    wait: f32,
}

#[derive(Default)]
pub struct Home {
    cards: Vec<Card>,
}

fn caption(world: &World, info: &Info) -> String {
    let scores = || world.profile.scores.iter().rev().filter(|score| score.puzzle == info.name && !score.assisted);
    if let Some(game) = world.profile.games.iter().find(|game| game.puzzle == info.name) {
        return format!("Continue {}", game.label.split(',').next().unwrap_or_default());
    }
    match scores().next() {
        Some(last) if info.has_gallery => gallery::tally(world, last),
        Some(last) => {
            let best =
                scores().filter(|score| score.label == last.label).map(|score| score.seconds).fold(f64::MAX, f64::min);
            format!("Best {}", clock(best))
        }
        None => "New game".into(),
    }
}

impl Home {
    fn deal_cards(&mut self, world: &World) {
        let catalog = &world.catalog;
        let card = |info: &Info| {
            let (id, history) = info.miniature;
            let mut demo = catalog.open(id, 0).finish().and_then(|board| board.start()).expect("miniatures are valid");
            demo.restore(history, history.split_whitespace().count(), 0.0, false).expect("so are their moves");
            Card { demo, caption: caption(world, info), is_attended: false, wait: 0.15 }
        };
        self.cards = catalog.kinds.iter().map(|kind| card(kind.info())).collect();
    }

    fn show_card(&mut self, ui: &mut Ui, world: &mut World, index: usize, area: Rect) {
        let (card, theme) = (&mut self.cards[index], ui.theme);
        let info = card.demo.info();
        card.is_attended = ui.is_attended(area) && !world.profile.settings.reduce_motion;
        ui.canvas.framed(area, theme.panel, if ui.is_attended(area) { theme.ink(info.accent) } else { theme.edge });
        let mut inside = area.inset(5);
        let (picture, buttons) = if ui.is_portrait() {
            let picture = inside.cut_left(inside.h.min(area.w / 3), 8);
            let buttons = if inside.h >= ui.unit + 34 {
                inside.cut_bottom(ui.unit, 2)
            } else {
                inside.cut_right(inside.w * 52 / 100, 2).middle(999, ui.unit)
            };
            (picture, buttons.columns(4))
        } else if ui.unit > 30 {
            let buttons = inside.cut_bottom(ui.unit, 2).columns(3);
            (inside.cut_top(inside.h - 34, 2), buttons)
        } else {
            let learn = inside.cut_bottom(ui.unit - 2, 3);
            let buttons = [inside.cut_bottom(ui.unit + 2, 3), learn];
            (inside.cut_top(inside.h - 34, 3), buttons)
        };
        card.demo.draw(ui.canvas, picture.middle(119, 119), &Look::miniature(theme));
        let mut words = inside.middle(inside.w, 30);
        let align = if ui.is_portrait() { Font::left } else { Font::centered };
        // One size for all five, which the longest title decides.
        let longest = world
            .catalog
            .kinds
            .iter()
            .map(|kind| kind.info().title)
            .max_by_key(|title| ui.canvas.width_of(title, Font::Strong));
        let font = ui.canvas.font_for(longest.unwrap_or_default(), words.w + 6, Font::Strong.cap());
        ui.canvas.label(
            words.cut_top(17, 0).inset_xy(if ui.is_portrait() { 0 } else { -3 }, 0),
            info.title,
            align(font, theme.ink(info.accent)),
        );
        ui.canvas.label(words, &card.caption, align(Font::Small, theme.dim).or_dots());
        let key = Key::Char(char::from(b'1' + index as u8));
        if ui.button(buttons[0], Button::new("Play").icon("play").accent(info.accent).key(key))
            || ui.is_clicked(area.overlap(picture))
        {
            play::resume_or_deal(world, info);
        }
        if ui.button(buttons[1], Button::new("Learn").icon("learn")) || ui.is_attended(area) && ui.key(Key::Char('l')) {
            lesson::open_example(world, lesson::usual(world, info));
        }
        if card.is_attended || card.demo.standing().is_moving {
            ui.wake_in(0.0);
        }
    }

    fn show_title(ui: &mut Ui, world: &World, mut area: Rect) {
        ui.canvas.label(area.cut_bottom(16, 3), TAGLINE, Font::Body.centered(ui.theme.dim));
        let side = (area.w / 9 - 3).min(area.h).min(44);
        let (row, font) = (area.middle(9 * (side + 3) - 3, side), ui.canvas.font_for("O", side - 8, side * 6 / 10));
        for (index, letter) in ["P", "U", "Z", "Z", "L", "E", "B", "O", "X"].into_iter().enumerate() {
            let accent = world.catalog.kinds[index % world.catalog.kinds.len()].info().accent;
            let face = ui.canvas.tile(row.column(index, 9, 3).moved(0, [0, -2, 1, -1][index % 4]), accent);
            ui.canvas.label(face, letter, font.centered(INK));
        }
    }
}

impl Screen for Home {
    fn enter(&mut self, world: &mut World) {
        world.has_peeked = false;
        // They are dealt again when shown: a link only passes through this screen.
        self.cards.clear();
    }

    fn update(&mut self, _: &mut World, seconds: f32) {
        for card in self.cards.iter_mut().filter(|card| card.is_attended || card.demo.standing().is_moving) {
            card.wait -= if card.is_attended { seconds } else { 0.0 };
            card.demo.update(seconds.min(0.05), false);
            if card.wait <= 0.0 {
                let was_won = card.demo.standing().phase == Phase::Won;
                card.demo.act(if was_won { Action::Restart } else { Action::Follow });
                card.wait = if card.demo.standing().phase == Phase::Won { 1.5 } else { 0.5 };
            }
            card.demo.take_cues();
        }
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        if self.cards.is_empty() {
            self.deal_cards(world);
        }
        let (mut body, count) = (ui.canvas.bounds().inset_xy(chrome::MARGIN, 4), self.cards.len());
        let mut rest = body;
        body.cut_bottom(if ui.is_portrait() { 2 * ui.unit + 4 } else { ui.unit }, 6);
        let title_height = (body.h / if ui.is_portrait() { 8 } else { 4 }).clamp(52, 84);
        let mut middle = body.middle(760, if ui.is_portrait() { 720 } else { 340 });
        Self::show_title(ui, world, middle.cut_top(title_height, 8));
        for index in 0..count {
            let area = if ui.is_portrait() {
                middle.row(index, count, 4)
            } else {
                middle.middle(middle.w, middle.w / 5 + 98).column(index, count, 6)
            };
            self.show_card(ui, world, index, area);
        }
        let buttons = Rect::new(rest.x, body.bottom() + 6, rest.w - ui.unit - 5, rest.bottom() - body.bottom() - 6);
        menu::show(ui, world, buttons);
        chrome::footer(ui, world, &mut rest);
    }

    fn status(&self) -> String {
        "Puzzlebox. Press 1 to 5 to open a puzzle.".into()
    }
}
