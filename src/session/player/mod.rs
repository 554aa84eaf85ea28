//! The lesson player: the transport bar, the sentence, and "Ask the class".

mod panes;
mod whole_tree;

use super::SLICE;
use crate::{
    gfx::{CORAL, Color, Font, GOLD, MINT, Rect},
    kit::lesson::{Question, Show},
    say::{Msg, msg},
    search::timeline::MOST_STEPS,
    ui::{Button, Event, Key, Ui},
};

use whole_tree::WholeTree;

/// Steps a second.
const SPEEDS: [(f32, Msg); 7] = [
    (1.0, msg!("speed-1")),
    (3.0, msg!("speed-3")),
    (10.0, msg!("speed-10")),
    (50.0, msg!("speed-50")),
    (500.0, msg!("speed-500")),
    (10_000.0, msg!("speed-10000")),
    (f32::MAX, msg!("speed-most")),
];

pub struct Player {
    pub show: Box<dyn Show>,
    pub is_playing: bool,
    speed: usize,
    /// Steps that are due but not yet taken.
    due: f32,
    asks: bool,
    /// The code's first line, if the reader has scrolled since the last step.
    scroll: Option<usize>,
    tree: Option<WholeTree>,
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
            scroll: None,
            tree: None,
            question: None,
            feedback: None,
        }
    }

    pub fn toggle_tree(&mut self) {
        self.tree = self.tree.is_none().then(WholeTree::new);
    }

    pub fn shows_tree(&self) -> bool {
        self.tree.is_some()
    }

    /// Puts another run on the stage.
    pub fn replace(&mut self, show: Box<dyn Show>) {
        self.tree = self
            .tree
            .take()
            .filter(|_| !show.tree().is_empty())
            .map(|_| WholeTree::new());
        self.show = show;
    }

    pub fn seek(&mut self, step: u64) {
        self.scroll = None;
        self.question = None;
        self.feedback = None;
        self.show.seek(step);
        self.show.work(SLICE / 4);
    }

    fn forward(&mut self) {
        let playhead = self.show.playhead();
        if self.question.is_some() {
            return self.answer(None);
        }
        match self
            .show
            .question()
            .filter(|_| self.asks && playhead.at == playhead.target)
        {
            None => self.seek(playhead.target.saturating_add(1)),
            question => {
                self.question = question;
                self.is_playing = false;
            }
        }
    }

    fn answer(&mut self, choice: Option<usize>) {
        let next = self.show.playhead().at + 1;
        let Some(question) = self.question.take() else {
            return;
        };
        self.seek(next);
        self.feedback = Some((next, choice, question));
    }

    pub fn update(&mut self, seconds: f32) {
        let playhead = self.show.playhead();
        self.is_playing &= !playhead.at_end();
        if self.is_playing && playhead.at == playhead.target {
            self.due = (self.due + SPEEDS[self.speed].0 * seconds.min(1.0)).min(20_000.0);
            let steps = self.due as u64;
            self.due -= steps as f32;
            if self.asks {
                // One at a time, so as not to run past a question.
                if steps > 0 {
                    self.forward();
                }
            } else if steps > 0 {
                self.scroll = None;
                self.feedback = None;
                self.show.seek(playhead.target + steps);
            }
        }
        self.show.work(SLICE);
    }

    pub fn sentence(&self) -> Msg {
        let playhead = self.show.playhead();
        let sentence = self.show.sentence();
        match (&self.question, &self.feedback) {
            (Some(question), _) => question.prompt.clone(),
            (_, Some((step, choice, question))) if *step == playhead.at => {
                let answer = &question.choices[question.answer];
                let sentence = question.reason.as_ref().unwrap_or(&sentence);
                match choice.map(|choice| choice == question.answer) {
                    Some(true) => msg!("class-right", sentence),
                    Some(false) => msg!("class-wrong", answer, sentence),
                    None => msg!("class-answer", answer, sentence),
                }
            }
            _ if playhead.at == MOST_STEPS => msg!("lesson-at-limit", steps = MOST_STEPS),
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
        let strip = area.cut_bottom(if ui.is_portrait() { 46 } else { 30 }, 3);
        if let Some(tree) = &mut self.tree {
            if tree.step != self.show.playhead().at {
                tree.set(self.show.playhead().at, self.show.tree());
            }
            if ui.canvas.is_drawing() {
                tree.draw(ui, area);
            }
            tree.steer(ui, area);
        }
        let rest = self.transport(ui, controls, accent);
        let mut rest = if ui.is_portrait() { bar } else { rest };
        let ask = Button::new(if self.asks {
            msg!("stop-asking")
        } else {
            msg!("ask-the-class")
        })
        .named("ask-the-class")
        .letter('a');
        let width = if ui.is_portrait() {
            56
        } else if self.asks {
            76
        } else {
            100
        };
        if ui.button(
            rest.cut_right(width, 3),
            ask.accent((self.asks && !is_asking && self.feedback.is_none()).then_some(GOLD)),
        ) {
            self.asks = !self.asks;
            self.question = None;
            self.feedback = None;
        }
        if !self.choices(ui, rest) {
            self.scrubber(ui, rest, accent);
        }
        if ui.key(Key::PageDown) {
            self.is_playing = false;
            self.forward();
        } else if ui.key(Key::PageUp) {
            self.is_playing = false;
            self.seek(self.show.playhead().target.saturating_sub(u64::from(!is_asking)));
        }
        let color = match &self.feedback {
            _ if self.question.is_some() => ui.theme.ink(GOLD),
            Some((_, Some(choice), question)) => ui.theme.ink(if *choice == question.answer { MINT } else { CORAL }),
            _ => ui.theme.text,
        };
        ui.canvas
            .paragraph(strip, self.sentence(), Font::Strong.centered(color));
        let stage = self.tree.is_none().then(|| {
            panes::draw(
                ui,
                area,
                self.show.as_ref(),
                accent,
                self.question.as_ref(),
                &mut self.scroll,
            )
        });
        if self.show.playhead().is_busy() || self.is_playing {
            let is_slow = !self.show.playhead().is_busy() && self.speed < 2;
            ui.wake_in(if is_slow {
                (1.0 - self.due) / SPEEDS[self.speed].0
            } else {
                0.0
            });
        }
        let Some(Event::Press(at)) = ui.event.clone().filter(|_| ui.enabled) else {
            return None;
        };
        let id = self.show.click(&stage?, at)?;
        self.is_playing = false;
        self.question = None;
        self.feedback = None;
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
        let is_open = self.question.is_some();
        let mut chosen = None;
        let picked = self.feedback.as_ref().and_then(|(_, picked, _)| *picked);
        for (index, choice) in question.choices.iter().enumerate() {
            let verdict = if index == question.answer {
                Some(MINT)
            } else {
                (Some(index) == picked).then_some(CORAL)
            };
            let accent = if is_open { Some(GOLD) } else { verdict };
            let place = area.column(index, question.choices.len(), 2);
            if ui.button(
                place,
                Button::new(choice.clone())
                    .named("answer")
                    .accent(accent)
                    .only_if(accent.is_some()),
            ) && is_open
            {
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
        let playhead = self.show.playhead();
        let is_portrait = ui.is_portrait();
        let is_free = self.question.is_none();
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
            Button::bare(msg!("to-the-start"), "first").key(Key::Home),
        ) {
            self.seek(0);
        }
        if go(
            self,
            &mut controls,
            Button::bare(msg!("step-back"), "left").key(Key::LEFT),
        ) {
            self.seek(playhead.target.saturating_sub(u64::from(is_free)));
        }
        // Reveal is not in Step's place, where one click too many would give the answer away.
        let reveal = Button::bare(msg!("reveal"), "eye").key(Key::RIGHT);
        let is_toggled = is_free && go(self, &mut controls, Button::play_or_pause(was_playing).accent(accent));
        if !is_free && go(self, &mut controls, reveal) {
            self.answer(None);
        }
        if go(
            self,
            &mut controls,
            Button::bare(msg!("step-forward"), "right")
                .key(Key::RIGHT)
                .only_if(is_free),
        ) {
            self.forward();
        }
        if go(
            self,
            &mut controls,
            Button::bare(msg!("to-the-end"), "last").key(Key::End),
        ) {
            self.seek(u64::MAX);
        }
        if is_toggled || is_free && ui.is_entered() {
            // Pausing also calls off a long seek.
            self.seek(if playhead.at_end() { 0 } else { playhead.at });
            self.is_playing = !was_playing;
            self.due = 1.0;
        }
        controls
    }

    fn scrubber(&mut self, ui: &mut Ui, mut rest: Rect, accent: Color) {
        let playhead = self.show.playhead();
        if ui.button(
            rest.cut_right(44, 3),
            Button::new(SPEEDS[self.speed].1.clone()).named("speed").letter('s'),
        ) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let steps = msg!(
            "step-of",
            step = playhead.at,
            steps = playhead.known,
            is_whole = playhead.end_known
        );
        ui.canvas
            .label(rest.cut_bottom(10, 0), steps, Font::Small.centered(ui.theme.dim));
        let share = playhead.target.min(playhead.known) as f32 / playhead.known.max(1) as f32;
        if let Some(share) = ui.slider(rest, msg!("scrub"), share, accent) {
            self.is_playing = false;
            self.seek((f64::from(share) * playhead.known as f64).round() as u64);
        }
    }
}
