//! The home screen: the title, a card for each puzzle, and the menu.

mod menu;

use crate::{
    gfx::{Font, INK, Rect},
    kit::Info,
    nav::{GameRef, Nav, Route},
    profile::Best,
    say::{Msg, msg},
    shell::{
        Cx, Screen,
        card::{self, Card},
        chrome,
    },
    ui::{Button, Key, Ui},
};

#[derive(Default)]
pub struct Home {
    cards: Vec<Card>,
}

fn caption(cx: &Cx, info: &Info) -> Msg {
    let attempts = &cx.profile.attempts;
    if let Some(game) = attempts.unfinished().into_iter().find(|game| game.puzzle() == info.key) {
        return msg!("home-continue", size = cx.catalog.size(&game.class));
    }
    let Some(last) = attempts
        .wins()
        .into_iter()
        .rfind(|win| win.puzzle() == info.key && !win.is_assisted())
    else {
        return msg!("home-new-game");
    };
    if cx.catalog.has_gallery(info.key) {
        return attempts.gallery_tally(last);
    }
    let time = Msg::clock(Best::of(attempts.rivals(last)).map_or(0.0, |best| best.seconds));
    msg!("home-best", size = cx.catalog.size(&last.class), time)
}

fn draw_title(ui: &mut Ui, cx: &Cx, mut area: Rect) {
    let tagline = msg!("tagline");
    ui.canvas.paragraph(
        area.cut_bottom(16, 3),
        tagline,
        Font::Body.centered(ui.theme.dim).or_dots(),
    );
    let side = (area.w / 9 - 3).min(area.h).min(44);
    let row = area.middle(9 * (side + 3) - 3, side);
    let font = ui.canvas.font_for("O", side - 8, side * 6 / 10);
    let accents = cx.catalog.infos().map(|info| info.accent).cycle();
    for (index, (letter, accent)) in "PUZZLEBOX".chars().zip(accents).enumerate() {
        let face = ui
            .canvas
            .tile(row.column(index, 9, 3).moved(0, [0, -2, 1, -1][index % 4]), accent);
        ui.canvas.label(face, letter.to_string(), font.centered(INK));
    }
}

impl Home {
    fn show_card(&mut self, ui: &mut Ui, cx: &Cx, index: usize, area: Rect) -> Option<Route> {
        let info = self.cards[index].info();
        let slots = self.cards[index].show(ui, cx, area);
        let play = Button::new(msg!("play"))
            .icon("play")
            .accent(info.accent)
            .numbered(index);
        if ui.button(slots.first, play) || slots.is_picture_clicked {
            return Some(Route::Play(GameRef::Latest(info.key)));
        }
        let lesson = cx
            .catalog
            .usual_lesson(info.key, cx.profile.settings.lessons.get(info.key))?;
        let learn = Button::new(msg!("learn")).icon("learn");
        let is_asked = ui.button(slots.second, learn) || ui.is_attended(area) && ui.key(Key::Char('l'));
        is_asked.then(|| Route::lesson(lesson.name))
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Cx) {
        cx.profile.refresh();
        // They are dealt again when shown: a link only passes through this screen.
        self.cards.clear();
    }

    fn update(&mut self, _: &mut Cx, seconds: f32) {
        for card in &mut self.cards {
            card.update(seconds);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        if self.cards.is_empty() {
            self.cards = card::deal(cx, |info| caption(cx, info));
        }
        let mut whole = ui.canvas.bounds().inset_xy(chrome::MARGIN, 4);
        let mut body = whole;
        let buttons = body.cut_bottom(if ui.is_portrait() { 2 * ui.unit + 4 } else { ui.unit }, 6);
        let title_height = (body.h / if ui.is_portrait() { 8 } else { 4 }).clamp(52, 84);
        let mut middle = body.middle(760, if ui.is_portrait() { 720 } else { 340 });
        draw_title(ui, cx, middle.cut_top(title_height, 8));
        let count = self.cards.len();
        for index in 0..count {
            if let Some(route) = self.show_card(ui, cx, index, card::place(ui, middle, index, count)) {
                return Nav::Push(route);
            }
        }
        let chosen = menu::show(ui, buttons);
        chrome::footer(ui, cx, &mut whole);
        chosen.map_or(Nav::Stay, Nav::Push)
    }

    fn status(&self) -> Msg {
        msg!("home-status", count = self.cards.len())
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Home)
    }
}
