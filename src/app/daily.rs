//! Today's five: one board of each puzzle, seeded by the local date.

use super::{
    card::{self, Card},
    chrome, menu, play,
    world::{Screen, World},
};
use crate::{
    base::{
        date::Day,
        phrase::{clock, counted},
    },
    gfx::{Font, GOLD, INK, Rect},
    puzzle::Info,
    shell::profile::{Attempt, Origin},
    ui::{Button, Ui},
};
use std::collections::BTreeSet;

/// Day 0 was a Thursday.
const WEEKDAYS: [&str; 7] = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"];

#[derive(Default)]
pub struct Daily {
    cards: Vec<Card>,
    today: Option<Day>,
    /// Every day on which a daily board was solved.
    days: BTreeSet<i64>,
    solved_today: Vec<Attempt>,
    summary: String,
}

impl Daily {
    /// Days in a row with a daily board solved. A day that has only just begun does not break it.
    fn streak(&self, today: i64) -> usize {
        let last = if self.days.contains(&today) { today } else { today - 1 };
        (0..).take_while(|back| self.days.contains(&(last - back))).count()
    }

    fn result(&self, info: &Info) -> Option<&Attempt> {
        self.solved_today.iter().find(|win| win.puzzle() == info.name)
    }

    /// The last seven days, ticked where a board was solved.
    fn draw_week(&self, ui: &mut Ui, area: Rect, today: i64) {
        for (index, day) in (today - 6..=today).enumerate() {
            let (mut cell, is_solved) = (area.column(index, 7, 3), self.days.contains(&day));
            let rim = if day == today {
                ui.theme.ink(GOLD)
            } else {
                ui.theme.edge
            };
            ui.canvas
                .framed(cell, if is_solved { GOLD } else { ui.theme.well }, rim);
            if is_solved {
                ui.canvas.icon(cell.cut_left(13, 0).center().moved(2, 0), "tick", INK);
            }
            let name = WEEKDAYS[day.rem_euclid(7) as usize];
            ui.canvas.label(
                cell,
                name,
                Font::Small.centered(if is_solved { INK } else { ui.theme.dim }),
            );
        }
    }

    fn show_card(&mut self, ui: &mut Ui, world: &mut World, index: usize, area: Rect) {
        let (info, slots) = (self.cards[index].info(), self.cards[index].show(ui, world, area));
        let score = self.result(info);
        let button = match score {
            Some(_) => Button::new("Again").icon("restart"),
            None => Button::new("Play").icon("play").accent(info.accent),
        };
        if ui.button(slots.first, button.letter(char::from(b'1' + index as u8))) || slots.is_picture_clicked {
            play::visit(
                world,
                &format!("{}@{}", info.daily, world.today),
                Origin::Day(world.today.0),
            );
        }
        ui.stars(
            slots.second.middle(60, 20),
            score.filter(|score| !score.is_assisted()).map_or(0, Attempt::stars),
        );
    }
}

impl Screen for Daily {
    fn address(&self) -> Option<String> {
        menu::link("today")
    }

    fn enter(&mut self, world: &mut World) {
        world.profile.refresh();
        let attempts = &world.profile.attempts;
        let results = world
            .catalog
            .kinds
            .iter()
            .filter_map(|kind| attempts.daily_result(world.today.0, kind.info().name));
        self.solved_today = results.cloned().collect();
        self.days = attempts.streak_days();
        self.today = Some(world.today);
        self.summary = format!(
            "{}. Streak: {}.",
            world.today,
            counted(self.streak(world.today.0), "day")
        );
        // The cards show the usual miniatures: today's boards stay hidden until their clocks run.
        self.cards = card::deal(world, |info| match self.result(info) {
            Some(score) if score.is_assisted() => "Solved with help".into(),
            Some(score) => format!("Solved in {}", clock(score.seconds())),
            None => "Not solved yet".into(),
        });
    }

    fn update(&mut self, world: &mut World, seconds: f32) {
        if self.today != Some(world.today) {
            self.enter(world);
        }
        self.cards.iter_mut().for_each(|card| card.update(seconds));
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        ui.wake_in(Day::seconds_left(world.now, world.utc_offset).min(60.0));
        let page = chrome::page(ui, world, "Today's five", GOLD, 0);
        let mut body = page.body.middle(760, if ui.is_portrait() { 700 } else { 310 });
        ui.canvas.label(
            body.cut_top(20, 3),
            &self.summary,
            Font::Heading.centered(ui.theme.text),
        );
        self.draw_week(ui, body.cut_top(18, 6).middle(7 * 46, 18), world.today.0);
        let rule = "The same boards for everyone today. Solve any one yourself to keep your streak.";
        ui.canvas
            .paragraph(page.footer, rule, Font::Small.centered(ui.theme.dim));
        for index in 0..self.cards.len() {
            self.show_card(ui, world, index, card::place(ui, body, index, self.cards.len()));
        }
    }

    fn status(&self) -> String {
        format!("Today's five, {}", self.summary)
    }
}
