//! The map of a place's journey, ten levels at a time.

mod layout;
mod stones;

use crate::{
    gfx::{Font, GOLD, Rect, scenery::FLOURISH_SECONDS},
    kit::{Info, Level},
    nav::{GameRef, Nav, Route},
    say::{Joint, Msg, msg},
    shell::{Cx, Screen, Setting, chrome, keepsakes, valley},
    sound::Cue,
    ui::{Button, Key, Role, Traits, Ui},
};
use layout::{STRETCH, Stretch};
use std::collections::BTreeMap;
use stones::Access;

/// How many levels a player may always skip.
const SKIPS: u8 = 2;
const STONES_A_SECOND: f32 = 5.0;

pub struct Map {
    info: &'static Info,
    stars: BTreeMap<u8, u8>,
    last_open: u8,
    /// A level, or one past the last for the finale.
    chosen: u8,
    /// Where the animal is, in levels.
    walker: f32,
    /// Seconds since the finale began.
    party: Option<f32>,
}

impl Map {
    pub fn new(cx: &Cx, puzzle: &str) -> Result<Self, Msg> {
        Ok(Self {
            info: cx.catalog.kind(puzzle)?.info(),
            stars: BTreeMap::new(),
            last_open: 0,
            chosen: 0,
            walker: 0.0,
            party: None,
        })
    }

    fn length(&self) -> u8 {
        self.info.journey.length()
    }

    fn page(&self) -> usize {
        usize::from(self.chosen.min(self.length()) - 1) / STRETCH
    }

    fn total(&self) -> u32 {
        self.stars.values().copied().map(u32::from).sum()
    }

    fn tally(&self) -> Msg {
        msg!("stars-of", stars = self.total(), all = 3 * self.length())
    }

    fn access(&self, number: u8) -> Access {
        match self.stars.get(&number) {
            Some(&stars) => Access::Won(stars),
            None if number <= self.last_open => Access::Open,
            None => Access::Locked,
        }
    }

    fn choose(&mut self, number: i32) {
        let is_finished = self.stars.contains_key(&self.length());
        self.chosen = number.clamp(1, i32::from(self.length() + u8::from(is_finished))) as u8;
        self.party = (self.chosen > self.length()).then_some(0.0);
    }

    /// The heading of the card, and its line.
    fn card_words(&self) -> (Msg, Msg) {
        let Some(level) = self.info.journey.level(self.chosen) else {
            let line = msg!(
                "finale-line",
                tally = self.tally(),
                is_perfect = self.total() == 3 * u32::from(self.length())
            );
            return (msg!("finale-title"), line);
        };
        let aims = msg!("level-aims", three = level.marks.aim(3), two = level.marks.aim(2));
        let line = match self.access(level.number) {
            Access::Locked => msg!("level-opens-after", number = level.number - SKIPS - 1),
            _ => Msg::joined(Joint::Line, [level.idea.clone().unwrap_or_default(), aims]),
        };
        (level.title(), line)
    }

    /// Returns whether the level is to be played.
    fn show_card(&self, ui: &mut Ui, area: Rect) -> bool {
        let (heading, line) = self.card_words();
        ui.plate(area);
        let mut inside = area.inset_xy(8, 3);
        let play = Button::new(msg!("play"))
            .icon("play")
            .accent(self.info.accent)
            .only_if(self.access(self.chosen) != Access::Locked);
        let is_played = self.party.is_none() && ui.button(inside.cut_right(70, 6).middle(70, ui.unit.max(32)), play);
        ui.canvas.label(
            inside.cut_top(18, 0),
            heading,
            Font::Display.left(ui.theme.ink(GOLD)).or_dots(),
        );
        let font = if ui.canvas.height_of(&line, Font::Body, inside.w) <= inside.h {
            Font::Body
        } else {
            Font::Small
        };
        ui.canvas.paragraph(inside, line, font.left(ui.theme.text));
        is_played
    }

    fn show_header(&self, ui: &mut Ui, mut header: Rect) {
        let mut plate = header.cut_right(72, 4).middle(72, 22);
        ui.plate(plate);
        ui.canvas.sprite(plate.cut_left(22, 0).inset(2), "star", GOLD);
        ui.canvas.label(
            plate,
            format!("{}/{}", self.total(), 3 * self.length()),
            Font::Display.centered(ui.theme.text),
        );
        let name = &self.info.place.name;
        ui.canvas.label(
            header,
            name,
            Font::DisplayTitle
                .left(ui.theme.ink(self.info.accent))
                .outlined(ui.theme.halo())
                .or_dots(),
        );
        ui.note(header, Traits::new(Role::Heading, name.clone()));
    }

    fn draw_country(&self, ui: &mut Ui, cx: &mut Cx, stretch: &Stretch, seed: i32) {
        let landmark = self.info.place.landmark;
        let end = stretch.end();
        let is_last = (self.page() + 1) * STRETCH >= usize::from(self.length());
        let mut stops = stretch.stops.clone();
        if !is_last {
            stops.push(end.moved(if ui.is_portrait() { -200 } else { 400 }, -6));
        }
        let clear = if is_last {
            landmark.area("still", end)
        } else {
            Rect::default()
        };
        cx.backdrop
            .show(ui, &valley::MAP, stretch.meadow, seed as usize, |canvas, set| {
                valley::trail(canvas, set, &stops, clear, self.page(), 10 * seed)
            });
        if is_last {
            landmark.draw(
                ui.canvas,
                if self.party.is_some() { "lit" } else { "still" },
                end,
                ui.theme.is_light,
            );
        }
    }

    /// Returns whether the chosen level is clicked again.
    fn show_stones(&mut self, ui: &mut Ui, stretch: &Stretch) -> bool {
        let first = self.page() * STRETCH;
        let levels: Vec<Level> = self.info.journey.levels().skip(first).take(STRETCH).collect();
        let mut is_played = false;
        for (level, &at) in levels.iter().zip(&stretch.stops[1..]) {
            if stones::show(ui, at, level, self.access(level.number), self.info.accent) {
                is_played = self.chosen == level.number;
                self.choose(level.number.into());
            }
        }
        let along = (self.walker - first as f32).clamp(0.0, STRETCH as f32 + 1.0);
        stones::draw_walker(ui, &stretch.stops, along, self.info.place.pet);
        is_played
    }

    /// Returns whether free play is chosen.
    fn show_footer(&mut self, ui: &mut Ui, mut footer: Rect) -> bool {
        let is_free = ui.button(
            footer.cut_left(96, 4),
            Button::new(msg!("free-play")).icon("dice").letter('n'),
        );
        let first = (self.page() * STRETCH) as i32;
        let later = Button::bare(msg!("later-levels"), "right").key(Key::PageDown);
        if ui.button(
            footer.cut_right(ui.unit, 3),
            later.only_if(first + (STRETCH as i32) < i32::from(self.length())),
        ) {
            self.choose(first + STRETCH as i32 + 1);
        }
        let earlier = Button::bare(msg!("earlier-levels"), "left").key(Key::PageUp);
        if ui.button(footer.cut_right(ui.unit, 4), earlier.only_if(first > 0)) {
            self.choose(first);
        }
        let place = if ui.is_portrait() {
            Rect::new(0, footer.y - 16, ui.canvas.bounds().w, 14)
        } else {
            footer
        };
        ui.canvas.label(
            place,
            keepsakes::next(self.info, self.total()),
            Font::Small.centered(ui.theme.text).outlined(ui.theme.halo()).or_dots(),
        );
        is_free
    }
}

impl Screen for Map {
    fn enter(&mut self, cx: &mut Cx) {
        cx.profile.refresh();
        let attempts = &cx.profile.attempts;
        let stars = attempts.level_stars(self.info.key);
        let furthest = stars.keys().copied().max().unwrap_or(0);
        self.last_open = if cx.profile.settings.all_levels {
            self.length()
        } else {
            furthest.saturating_add(1 + SKIPS).min(self.length())
        };
        if self.chosen == 0 || stars != self.stars {
            let latest = attempts
                .wins()
                .into_iter()
                .rev()
                .filter(|win| win.puzzle() == self.info.key)
                .find_map(|win| win.origin.level());
            self.stars = stars;
            self.walker = latest.unwrap_or(0).into();
            self.choose(i32::from(latest.unwrap_or(0)) + 1);
        }
    }

    fn update(&mut self, cx: &mut Cx, seconds: f32) {
        let first = (self.page() * STRETCH) as f32;
        let stride = if cx.profile.settings.reduce_motion {
            f32::MAX
        } else {
            STONES_A_SECOND * seconds.min(0.1)
        };
        let goal = f32::from(self.chosen);
        let here = self.walker.clamp(first, first + STRETCH as f32 + 1.0);
        self.walker = if (goal - here).abs() <= stride {
            goal
        } else {
            here + stride.copysign(goal - here)
        };
        if self.party == Some(0.0) && seconds > 0.0 {
            cx.outbox.cues.extend([Cue::Win, Cue::Flourish]);
        }
        self.party = self.party.map(|party| party + seconds.min(0.1));
    }

    fn setting(&self) -> Setting {
        Setting::Map(&self.info.place)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        ui.arrows_move_focus = false;
        let bounds = ui.canvas.bounds();
        let mut screen = bounds.inset_xy(chrome::MARGIN, 4);
        let mut header = screen.cut_top(ui.unit, 2);
        let card = screen
            .cut_top(if ui.is_portrait() { 76 } else { 56 }, 0)
            .middle(420, 76);
        let place = cx
            .catalog
            .infos()
            .position(|info| info.key == self.info.key)
            .unwrap_or(0);
        let seed = (3 * place + self.page()) as i32;
        let stretch = Stretch::new(bounds, card.bottom(), screen.bottom() - ui.unit, seed);
        self.draw_country(ui, cx, &stretch, seed);
        let is_played = self.show_card(ui, card) | self.show_stones(ui, &stretch) | ui.is_entered();
        if chrome::back(ui, header.cut_left(ui.unit, 7)) {
            return Nav::Back;
        }
        self.show_header(ui, header);
        let footer = chrome::footer(ui, cx, &mut screen);
        if self.show_footer(ui, footer) {
            return Nav::Push(Route::Play(GameRef::Latest(self.info.key)));
        }
        for (key, step) in [
            (Key::LEFT, -1),
            (Key::RIGHT, 1),
            (Key::Arrow((1, 0)), -1),
            (Key::Arrow((-1, 0)), 1),
        ] {
            if ui.key(key) {
                self.choose(i32::from(self.chosen) + step);
            }
        }
        if let Some(party) = self.party.filter(|party| *party < 3.0 * FLOURISH_SECONDS) {
            cx.backdrop
                .celebrate(ui, &valley::MAP, stretch.meadow, party % FLOURISH_SECONDS);
        }
        if self.walker != f32::from(self.chosen) {
            ui.wake_in(0.0);
        }
        if is_played && self.party.is_none() && self.access(self.chosen) != Access::Locked {
            return Nav::Push(Route::level(self.info.key, self.chosen));
        }
        Nav::Stay
    }

    fn status(&self) -> Msg {
        let (heading, line) = self.card_words();
        let place = Msg::joined(Joint::Comma, [self.info.place.name.clone(), self.tally()]);
        Msg::joined(Joint::Space, [place.sentence(), heading.sentence(), line])
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Map(self.info.key.into()))
    }
}
