//! The lesson player: the transport bar, the sentence, and "Ask the class".

mod panes;

use super::SLICE;
use crate::{
    base::phrase::grouped,
    gfx::{CORAL, Color, Font, GOLD, MINT, Rect},
    puzzle::lesson::{Question, Show},
    search::timeline::MOST_STEPS,
    ui::{Button, Event, Key, Ui},
};

/// Steps a second.
const SPEEDS: [(f32, &str); 7] = [
    (1.0, "1/s"),
    (3.0, "3/s"),
    (10.0, "10/s"),
    (50.0, "50/s"),
    (500.0, "500/s"),
    (10_000.0, "10k/s"),
    (f32::MAX, "Max"),
];

pub struct Player {
    pub show: Box<dyn Show>,
    pub is_playing: bool,
    speed: usize,
    /// Steps that are due but not yet taken.
    due: f32,
    asks: bool,
    question: Option<Question>,
    /// The step that the class's answer led to, the choice that they made, and the question.
    feedback: Option<(u64, Option<usize>, Question)>,
}

impl Player {
    pub fn new(show: Box<dyn Show>) -> Self {
        Self {
            show,
            is_playing: false,
            speed: 0,
            due: 0.0,
            asks: false,
            question: None,
            feedback: None,
        }
    }

    pub fn seek(&mut self, step: u64) {
        (self.question, self.feedback) = (None, None);
        self.show.seek(step);
        self.show.work(SLICE / 4);
    }

    fn forward(&mut self) {
        let position = self.show.position();
        if self.question.is_some() {
            return self.answer(None);
        }
        match self
            .show
            .question()
            .filter(|_| self.asks && position.at == position.target)
        {
            None => self.seek(position.target.saturating_add(1)),
            question => (self.question, self.is_playing) = (question, false),
        }
    }

    fn answer(&mut self, choice: Option<usize>) {
        let (Some(question), next) = (self.question.take(), self.show.position().at + 1) else {
            return;
        };
        self.seek(next);
        self.feedback = Some((next, choice, question));
    }

    pub fn update(&mut self, seconds: f32) {
        let position = self.show.position();
        self.is_playing &= !position.at_end();
        if self.is_playing && position.at == position.target {
            self.due = (self.due + SPEEDS[self.speed].0 * seconds.min(1.0)).min(20_000.0);
            let steps = self.due as u64;
            self.due -= steps as f32;
            if self.asks {
                // One at a time, so as not to run past a question.
                (0..steps.min(1)).for_each(|_| self.forward());
            } else if steps > 0 {
                self.feedback = None;
                self.show.seek(position.target + steps);
            }
        }
        self.show.work(SLICE);
    }

    pub fn sentence(&self) -> String {
        let (position, sentence) = (self.show.position(), self.show.sentence());
        match (&self.question, &self.feedback) {
            (Some(question), _) => question.prompt.clone(),
            (_, Some((step, choice, question))) if *step == position.at => {
                let (answer, sentence) = (
                    &question.choices[question.answer],
                    question.reason.as_ref().unwrap_or(&sentence),
                );
                match choice.map(|choice| choice == question.answer) {
                    Some(true) => format!("Right! {sentence}"),
                    Some(false) => format!("Not quite; the answer is \"{answer}\". {sentence}"),
                    None => format!("The answer is \"{answer}\". {sentence}"),
                }
            }
            _ if position.at == MOST_STEPS => {
                format!(
                    "Stopped at the limit of {} steps: this search grows too fast.",
                    grouped(MOST_STEPS)
                )
            }
            _ => sentence,
        }
    }

    /// Draws everything but the header. Returns the board's new ID if a click changed it.
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, bar: Rect, accent: Color) -> Option<String> {
        ui.arrows_move_focus = false;
        let controls = if ui.is_portrait() {
            area.cut_bottom(ui.unit, 4)
        } else {
            bar
        };
        let is_asking = self.question.is_some();
        let rest = self.transport(ui, controls, accent);
        let mut rest = if ui.is_portrait() { bar } else { rest };
        let ask = Button::new(if self.asks { "Stop asking" } else { "Ask the class" }).letter('a');
        if ui.button(
            rest.cut_right(if ui.is_portrait() { 56 } else { 84 }, 3),
            ask.accent((self.asks && !is_asking && self.feedback.is_none()).then_some(GOLD)),
        ) {
            (self.asks, self.question, self.feedback) = (!self.asks, None, None);
        }
        if !self.choices(ui, rest) {
            self.scrubber(ui, rest, accent);
        }
        if ui.key(Key::PageDown) {
            self.is_playing = false;
            self.forward();
        } else if ui.key(Key::PageUp) {
            self.is_playing = false;
            self.seek(self.show.position().target.saturating_sub(u64::from(!is_asking)));
        }
        let color = match &self.feedback {
            _ if self.question.is_some() => ui.theme.ink(GOLD),
            Some((_, Some(choice), question)) => ui.theme.ink(if *choice == question.answer { MINT } else { CORAL }),
            _ => ui.theme.text,
        };
        let strip = area.cut_bottom(if ui.is_portrait() { 46 } else { 30 }, 3);
        ui.canvas
            .paragraph(strip, &ui.worded(&self.sentence()), Font::Strong.centered(color));
        let stage = panes::draw(ui, area, self.show.as_ref(), accent, self.question.as_ref());
        if self.show.position().is_busy() || self.is_playing {
            let is_slow = !self.show.position().is_busy() && self.speed < 2;
            ui.wake_in(if is_slow {
                (1.0 - self.due) / SPEEDS[self.speed].0
            } else {
                0.0
            });
        }
        let Some(Event::Press(at)) = ui.event.clone().filter(|_| ui.enabled) else {
            return None;
        };
        let id = self.show.click(&stage, at)?;
        (self.is_playing, self.question, self.feedback) = (false, None, None);
        Some(id)
    }

    /// Returns whether there are any. They stay after the answer, so that a second click does nothing.
    fn choices(&mut self, ui: &mut Ui, area: Rect) -> bool {
        let Some(question) = self
            .question
            .as_ref()
            .or(self.feedback.as_ref().map(|(.., question)| question))
        else {
            return false;
        };
        let (is_open, mut chosen) = (self.question.is_some(), None);
        let picked = self.feedback.as_ref().and_then(|(_, picked, _)| *picked);
        for (index, choice) in question.choices.iter().enumerate() {
            let verdict = if index == question.answer {
                Some(MINT)
            } else {
                (Some(index) == picked).then_some(CORAL)
            };
            let accent = if is_open { Some(GOLD) } else { verdict };
            let place = area.column(index, question.choices.len(), 3);
            if ui.button(place, Button::new(choice).accent(accent).only_if(accent.is_some())) && is_open {
                chosen = Some(index);
            }
        }
        if chosen.is_some() {
            self.answer(chosen);
        }
        true
    }

    /// Returns the room that is left. A question stops the buttons that would go past it.
    fn transport(&mut self, ui: &mut Ui, mut controls: Rect, accent: Color) -> Rect {
        let (position, is_portrait, is_free) = (self.show.position(), ui.is_portrait(), self.question.is_none());
        let side = if is_portrait { (controls.w - 12) / 5 } else { ui.unit };
        let mut go = |player: &mut Self, controls: &mut Rect, button: Button| {
            let is_pressed = ui.button(controls.cut_left(side, 3), button);
            player.is_playing &= !is_pressed;
            is_pressed
        };
        let was_playing = self.is_playing;
        if go(
            self,
            &mut controls,
            Button::bare("To the start", "first").key(Key::Home),
        ) {
            self.seek(0);
        }
        if go(self, &mut controls, Button::bare("Step back", "left").key(Key::LEFT)) {
            self.seek(position.target.saturating_sub(u64::from(is_free)));
        }
        let play = if was_playing {
            Button::bare("Pause", "pause")
        } else {
            Button::bare("Play", "play")
        };
        // Reveal is not in Step's place, where one click too many would give the answer away.
        let reveal = Button::bare("Reveal the answer", "eye").key(Key::RIGHT);
        let is_toggled = is_free && go(self, &mut controls, play.letter(' ').accent(accent));
        if !is_free && go(self, &mut controls, reveal) {
            self.answer(None);
        }
        if go(
            self,
            &mut controls,
            Button::bare("Step forward", "right").key(Key::RIGHT).only_if(is_free),
        ) {
            self.forward();
        }
        if go(self, &mut controls, Button::bare("To the end", "last").key(Key::End)) {
            self.seek(u64::MAX);
        }
        if is_toggled || is_free && !ui.has_focus() && ui.key(Key::Enter) {
            // Pausing also calls off a long seek.
            self.seek(if position.at_end() { 0 } else { position.at });
            (self.is_playing, self.due) = (!was_playing, 1.0);
        }
        controls
    }

    fn scrubber(&mut self, ui: &mut Ui, mut rest: Rect, accent: Color) {
        let position = self.show.position();
        if ui.button(rest.cut_right(44, 3), Button::new(SPEEDS[self.speed].1).letter('s')) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let total = format!(
            "{}{}",
            grouped(position.known),
            if position.end_known { "" } else { "+" }
        );
        ui.canvas.label(
            rest.cut_bottom(10, 0),
            &format!("{} / {total}", grouped(position.at)),
            Font::Small.centered(ui.theme.dim),
        );
        let share = position.target.min(position.known) as f32 / position.known.max(1) as f32;
        if let Some(share) = ui.slider(rest, "Scrub", share, accent) {
            self.is_playing = false;
            self.seek((f64::from(share) * position.known as f64).round() as u64);
        }
    }
}
