//! Plays back a finished game, or what a student's program printed.

use super::{
    chrome, open,
    world::{Screen, World},
};
use crate::{
    base::phrase::counted,
    gfx::{CORAL, Font, Rect},
    shell::{Game, Turn, profile::Attempt},
    ui::{Button, Key, Ui},
};
use std::cmp::Ordering;

/// However long the game, its replay takes at most about this many seconds.
const LONGEST: f32 = 60.0;

struct Replay {
    game: Box<dyn Game>,
    /// The student, or else the puzzle and its size.
    title: String,
    is_playing: bool,
    wait: f32,
    work: Option<Work>,
    line: (String, bool),
}

/// A student's output: whose it is, and how it ends.
pub struct Work {
    pub name: String,
    pub verdict: String,
    pub is_fault: bool,
    pub mistake: Option<String>,
}

/// Each move is shown by itself.
pub fn open(world: &mut World, id: &str, moves: Vec<String>, work: Option<Work>) {
    open::board(world, id, move |world, position| {
        let mut game = position.start()?;
        let turns = Turn::each(moves);
        // A student's last move may be one that the rules refuse.
        if let Err(problem) = game.restore(&turns, 0, 0) {
            game = position.start()?;
            let earlier = &turns[..turns.len().saturating_sub(1)];
            game.restore(earlier, 0, 0)
                .ok()
                .filter(|()| work.is_some())
                .ok_or(problem)?;
        }
        work.iter()
            .flat_map(|work| &work.mistake)
            .for_each(|step| game.point_at(step));
        let board = || format!("{}, {}", position.info().title, world.catalog.label(&position.class()));
        let title = work.as_ref().map_or_else(board, |work| work.name.clone());
        world.push(Replay {
            game,
            title,
            is_playing: true,
            wait: 0.7,
            work,
            line: Default::default(),
        });
        Ok(())
    });
}

pub fn open_win(world: &mut World, win: &Attempt) {
    open(
        world,
        &win.id,
        win.played().iter().flat_map(|turn| turn.moves.clone()).collect(),
        None,
    );
}

fn is_wasted(detour: &Option<Ordering>) -> bool {
    detour.is_some_and(Ordering::is_ge)
}

impl Replay {
    fn describe(&mut self) -> (String, bool) {
        let (turn, turns) = (self.game.standing().turn, self.game.standing().turns);
        let detours = self.game.detours();
        let wasted = detours.iter().filter(|detour| is_wasted(detour)).count();
        match (&self.work, turn.checked_sub(1).and_then(|last| detours[last])) {
            (Some(work), _) if turn == turns => (work.verdict.clone(), work.is_fault),
            (_, Some(Ordering::Greater)) => (format!("Move {turn} of {turns} led away from the goal."), true),
            (_, Some(Ordering::Equal)) => (format!("Move {turn} of {turns} got no closer to the goal."), true),
            _ if turn == turns && wasted > 0 => (
                format!(
                    "Solved in {}; {wasted} got no closer to the goal.",
                    counted(turns, "move")
                ),
                false,
            ),
            _ if turn == turns && turns > 0 && detours.iter().all(Option::is_some) => (
                format!("Solved in {}, with none wasted.", counted(turns, "move")),
                false,
            ),
            _ => (format!("Move {turn} of {turns}."), false),
        }
    }
}

impl Screen for Replay {
    fn update(&mut self, world: &mut World, seconds: f32) {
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
        world
            .cues
            .extend(self.game.take_cues().into_iter().filter(|_| standing.turns < 600));
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let (info, standing) = (self.game.info(), self.game.standing());
        let mut page = chrome::page(ui, world, "Replay", info.accent, 0);
        ui.canvas
            .label(page.header, &self.title, Font::Body.left(ui.theme.dim).or_dots());
        ui.arrows_move_focus = false;
        let mut wanted = None;
        if ui.button(
            page.footer.cut_left(ui.unit, 3),
            Button::bare("Step back", "left").key(Key::LEFT),
        ) || ui.key(Key::PageUp)
        {
            wanted = Some(standing.turn.saturating_sub(1));
        }
        let play = if self.is_playing {
            Button::bare("Pause", "pause")
        } else {
            Button::bare("Play", "play")
        };
        if ui.button(page.footer.cut_left(ui.unit, 3), play.letter(' ').accent(info.accent)) {
            (self.is_playing, self.wait) = (!self.is_playing, 0.3);
            if standing.turn == standing.turns {
                self.game.go_to(0);
            }
        }
        if ui.button(
            page.footer.cut_left(ui.unit, 3),
            Button::bare("Step forward", "right").key(Key::RIGHT),
        ) || ui.key(Key::PageDown)
        {
            wanted = Some(standing.turn + 1);
        }
        let (track, turns) = (page.footer.inset_xy(5, 0), standing.turns.max(1));
        for (turn, _) in self
            .game
            .detours()
            .iter()
            .enumerate()
            .filter(|(_, detour)| is_wasted(detour))
        {
            ui.canvas.fill(
                Rect::new(
                    track.x + track.w * (turn as i32 + 1) / turns as i32 - 1,
                    track.y,
                    2,
                    track.h / 2,
                ),
                ui.theme.ink(CORAL),
            );
        }
        let share = ui.slider(page.footer, "Scrub", standing.turn as f32 / turns as f32, info.accent);
        let ends = [(Key::Home, 0), (Key::End, turns)]
            .into_iter()
            .find(|(key, _)| ui.key(*key))
            .map(|(_, turn)| turn);
        if let Some(turn) = wanted
            .or(ends)
            .or(share.map(|share| (share * turns as f32).round() as usize))
        {
            self.is_playing = false;
            if turn.min(standing.turns) != standing.turn {
                self.game.go_to(turn);
            }
        }
        self.line = self.describe();
        let color = if self.line.1 {
            ui.theme.ink(CORAL)
        } else {
            ui.theme.text
        };
        ui.canvas.paragraph(
            page.body.cut_bottom(if ui.is_portrait() { 46 } else { 30 }, 2),
            &self.line.0,
            Font::Strong.centered(color).or_dots(),
        );
        self.game
            .draw(ui.canvas, page.body.middle(520, page.body.h), &world.look(info));
        let standing = self.game.standing();
        if self.is_playing
            || standing.is_moving
            || standing.is_thinking
            || standing.party.is_some_and(|party| party < 1.2)
        {
            ui.wake_in(0.0);
        }
    }

    fn is_busy(&self) -> bool {
        self.game.standing().is_thinking
    }

    fn status(&self) -> String {
        self.line.0.clone()
    }
}
