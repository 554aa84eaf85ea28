//! Plays back a finished game, or what a student's program printed.

use crate::{
    gfx::{CORAL, Font, Rect},
    nav::{Nav, Recording, StudentWork},
    say::{Msg, msg},
    session::{AnyBoard, Game, Turn},
    shell::{Cx, Screen, Setting, chrome},
    ui::{Button, Key, Ui},
};
use std::cmp::Ordering;

/// However long the game, its replay takes at most about this many seconds.
const LONGEST: f32 = 60.0;

pub struct Replay {
    game: Box<dyn Game>,
    /// The student, or else the puzzle and its size.
    title: Msg,
    is_playing: bool,
    wait: f32,
    work: Option<StudentWork>,
    line: Msg,
}

fn is_wasted(detour: &Option<Ordering>) -> bool {
    detour.is_some_and(Ordering::is_ge)
}

impl Replay {
    /// Each move is shown by itself.
    pub fn new(cx: &Cx, board: &dyn AnyBoard, Recording { moves, work, .. }: Recording) -> Result<Self, Msg> {
        let turns = Turn::each(moves);
        let mut game = board.start()?;
        if let Err(problem) = game.restore(&turns, 0, 0) {
            // A student's last move may be one that the rules refuse.
            game = board.start()?;
            if work.is_none() || game.restore(&turns[..turns.len() - 1], 0, 0).is_err() {
                return Err(problem);
            }
        }
        if let Some(step) = work.as_ref().and_then(|work| work.mistake.as_ref()) {
            game.point_at(step);
        }
        let title = work
            .as_ref()
            .map_or(cx.catalog.title(&board.class()), |work| Msg::verbatim(&work.name));
        Ok(Self {
            game,
            title,
            is_playing: true,
            wait: 0.7,
            work,
            line: Msg::EMPTY,
        })
    }

    /// The line under the board, and whether it tells of a fault.
    fn describe(&mut self) -> (Msg, bool) {
        let turn = self.game.standing().turn;
        let turns = self.game.standing().turns;
        let detours = self.game.detours();
        let wasted = detours.iter().filter(|detour| is_wasted(detour)).count();
        match (&self.work, turn.checked_sub(1).and_then(|last| detours[last])) {
            (Some(work), _) if turn == turns => (work.verdict.clone(), work.is_fault),
            (_, Some(Ordering::Greater)) => (msg!("replay-led-away", turn, turns), true),
            (_, Some(Ordering::Equal)) => (msg!("replay-no-closer", turn, turns), true),
            _ if turn == turns && wasted > 0 => (msg!("replay-some-wasted", turns, wasted), false),
            _ if turn == turns && turns > 0 && detours.iter().all(Option::is_some) => {
                (msg!("replay-none-wasted", turns), false)
            }
            _ => (msg!("replay-move", turn, turns), false),
        }
    }

    /// Returns the turn that is asked for.
    fn show_transport(&mut self, ui: &mut Ui, mut bar: Rect) -> Option<usize> {
        let accent = self.game.info().accent;
        let standing = self.game.standing();
        let mut wanted = None;
        let back = Button::bare(msg!("step-back"), "left").key(Key::LEFT);
        if ui.button(bar.cut_left(ui.unit, 3), back) || ui.key(Key::PageUp) {
            wanted = Some(standing.turn.saturating_sub(1));
        }
        if ui.button(
            bar.cut_left(ui.unit, 3),
            Button::play_or_pause(self.is_playing).accent(accent),
        ) {
            self.is_playing ^= true;
            self.wait = 0.3;
            if standing.turn == standing.turns {
                self.game.go_to(0);
            }
        }
        let forward = Button::bare(msg!("step-forward"), "right").key(Key::RIGHT);
        if ui.button(bar.cut_left(ui.unit, 3), forward) || ui.key(Key::PageDown) {
            wanted = Some(standing.turn + 1);
        }
        let track = bar.inset_xy(5, 0);
        let turns = standing.turns.max(1);
        for (turn, _) in self
            .game
            .detours()
            .iter()
            .enumerate()
            .filter(|(_, detour)| is_wasted(detour))
        {
            let x = track.x + track.w * (turn as i32 + 1) / turns as i32 - 1;
            ui.canvas
                .fill(Rect::new(x, track.y, 2, track.h / 2), ui.theme.ink(CORAL));
        }
        if let Some(share) = ui.slider(bar, msg!("scrub"), standing.turn as f32 / turns as f32, accent) {
            wanted = Some((share * turns as f32).round() as usize);
        }
        for (key, turn) in [(Key::Home, 0), (Key::End, turns)] {
            if ui.key(key) {
                wanted = Some(turn);
            }
        }
        wanted.map(|turn| turn.min(standing.turns))
    }
}

impl Screen for Replay {
    fn setting(&self) -> Setting {
        let place = &self.game.info().place;
        if self.work.is_some() {
            Setting::Lesson(place)
        } else {
            Setting::Menu
        }
    }

    fn update(&mut self, cx: &mut Cx, seconds: f32) {
        self.game.update(seconds, false);
        let standing = self.game.standing();
        self.is_playing &= standing.turn < standing.turns;
        self.wait -= seconds;
        if self.is_playing && self.wait <= 0.0 {
            let pace = (LONGEST / standing.turns as f32).min(0.6);
            self.game
                .go_to(standing.turn + 1 + (-self.wait.max(-0.05) / pace) as usize);
            self.wait = pace;
        }
        let cues = self.game.take_cues();
        if standing.turns < 600 {
            cx.outbox.cues.extend(cues);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let info = self.game.info();
        let Some(mut page) = chrome::page(ui, cx, msg!("replay"), info.accent, 0) else {
            return Nav::Back;
        };
        ui.canvas
            .label(page.header, &self.title, Font::Body.left(ui.theme.dim).or_dots());
        ui.arrows_move_focus = false;
        if let Some(turn) = self.show_transport(ui, page.footer) {
            self.is_playing = false;
            if turn != self.game.standing().turn {
                self.game.go_to(turn);
            }
        }
        let (line, is_fault) = self.describe();
        self.line = line;
        let color = if is_fault { ui.theme.ink(CORAL) } else { ui.theme.text };
        let strip = page.body.cut_bottom(if ui.is_portrait() { 46 } else { 30 }, 2);
        ui.canvas
            .paragraph(strip, &self.line, Font::Strong.centered(color).or_dots());
        self.game
            .draw(ui.canvas, page.body.middle(520, page.body.h), &cx.look(info, ui.theme));
        let standing = self.game.standing();
        let is_waving = standing.party.is_some_and(|party| party < 1.2);
        if self.is_playing || standing.is_moving || standing.is_thinking || is_waving {
            ui.wake_in(0.0);
        }
        Nav::Stay
    }

    fn is_busy(&self) -> bool {
        self.game.standing().is_thinking
    }

    fn status(&self) -> Msg {
        self.line.clone()
    }
}
