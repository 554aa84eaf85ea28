//! The screen on which a puzzle is played, and how its game is saved and scored.

mod cards;
mod help;
mod panel;
mod picker;
mod start;

pub use start::{resume, resume_or_deal, visit};

use super::{
    File,
    world::{Film, Move, Screen, World},
};
use crate::{
    base::phrase::counted,
    gfx::{Point, Rect},
    shell::{
        Action, Phase, Tone,
        profile::{Attempt, Origin, Sitting},
    },
    ui::{Event, Pager, Ui},
};
use std::rc::Rc;

enum Dialog {
    None,
    Help(Pager),
    Sizes(picker::Picker),
    Paused,
}

pub struct PlayScreen {
    sitting: Sitting,
    /// The last game that was left in mid-play for a new board or a restart. Undo brings it back.
    left: Option<Attempt>,
    dialog: Dialog,
    is_card_closed: bool,
    /// The piece set last shown, by which a screen reader names the tiles.
    pieces: usize,
    board_area: Rect,
    /// Where a card lies: over the buttons, and the figures or status line next to them.
    panel_area: Rect,
    /// What the card covered when it was last shown.
    card_area: Rect,
}

impl PlayScreen {
    fn new(sitting: Sitting, left: Option<Attempt>) -> Self {
        Self {
            sitting,
            left,
            dialog: Dialog::None,
            is_card_closed: false,
            pieces: 0,
            board_area: Rect::default(),
            panel_area: Rect::default(),
            card_area: Rect::default(),
        }
    }

    /// With no recipe, a board like this one.
    fn deal(&mut self, world: &mut World, recipe: Option<&str>) {
        let left = self.sitting.leave(&mut world.profile).or(self.left.clone());
        let attempt = self.sitting.attempt();
        start::deal(world, recipe.unwrap_or(&attempt.recipe), Some(attempt.id.clone()), left);
    }

    fn restart(&mut self, world: &mut World) {
        self.left = self.sitting.restart(&mut world.profile).or(self.left.take());
        self.is_card_closed = false;
    }

    fn is_todays(&self, world: &World) -> bool {
        self.sitting.attempt().origin == Origin::Day(world.today.0)
    }

    /// The game's own line, and at the start how to get back what a press has just taken away.
    fn status_line(&self) -> (String, Tone) {
        let standing = self.sitting.game.standing();
        let (line, tone) = self.sitting.game.status(self.pieces);
        match (standing.turn, tone) {
            (0, Tone::Plain) if self.left.is_some() => (line + " Undo brings back your last game.", tone),
            _ => (line, tone),
        }
    }

    fn can_undo(&self) -> bool {
        let standing = self.sitting.game.standing();
        if standing.turn > 0 {
            standing.phase != Phase::TimeUp
        } else {
            self.left.is_some()
        }
    }

    fn undo(&mut self, world: &mut World) {
        match self.left.clone().filter(|_| self.sitting.game.standing().turn == 0) {
            None => self.act(Action::Undo),
            Some(left) => {
                self.sitting.leave(&mut world.profile);
                start::resume_by(world, left, Move::Replace);
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.sitting.game.act(action);
    }

    /// After anything that may have changed the game.
    fn settle(&mut self, world: &mut World) {
        world.cues.extend(self.sitting.game.take_cues());
        if self.sitting.follow_game(&mut world.profile) {
            self.is_card_closed = false;
            self.card_area = Rect::default();
        }
        self.left.take_if(|left| self.sitting.has_replaced(left));
    }
}

impl Screen for PlayScreen {
    fn enter(&mut self, world: &mut World) {
        self.sitting.recall_help(&mut world.profile);
        // The player comes back to a board that stands still.
        self.act(Action::Halt);
    }

    fn update(&mut self, world: &mut World, seconds: f32) {
        self.sitting.game.update(seconds, matches!(self.dialog, Dialog::None));
        self.settle(world);
    }

    fn save(&mut self, world: &mut World) {
        self.sitting.save(&mut world.profile);
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let info = self.sitting.game.info();
        let has_dialog = !matches!(self.dialog, Dialog::None);
        (ui.enabled, ui.arrows_move_focus) = (!has_dialog, false);
        let mut look = world.look(info);
        (self.pieces, ui.covered) = (look.pieces, self.card_area);
        self.board_area = self.show_frame(ui, world, look.pieces);
        ui.covered = Rect::default();
        if matches!(self.dialog, Dialog::Paused) {
            ui.canvas.framed(self.board_area, ui.theme.well, ui.theme.edge);
        } else {
            look.pointer = ui
                .pointer()
                .filter(|_| matches!(self.sitting.game.standing().phase, Phase::Playing | Phase::Stuck));
            self.sitting.game.draw(ui.canvas, self.board_area, &look);
            self.show_outcome(ui, world);
        }
        if has_dialog {
            self.show_dialog(ui, world);
        } else if let Some(event) = ui
            .event
            .as_ref()
            .filter(|event| !(ui.has_focus() && matches!(event, Event::Key(_))))
        {
            self.sitting.game.input(self.board_area, &look, event);
        }
        self.settle(world);
        let standing = self.sitting.game.standing();
        if standing.is_thinking || standing.is_moving && !has_dialog {
            ui.wake_in(0.0);
        } else if standing.phase == Phase::Playing && !has_dialog {
            ui.wake_in(1.002 - standing.seconds.fract() as f32);
        }
    }

    fn status(&self) -> String {
        let (standing, (line, _)) = (self.sitting.game.standing(), self.status_line());
        let cursor = self
            .sitting
            .game
            .describe_cursor(self.pieces)
            .filter(|_| standing.phase == Phase::Playing)
            .unwrap_or_default();
        match self.dialog {
            Dialog::Paused => "Paused.".into(),
            Dialog::Help(_) => format!("{} {}", self.sitting.game.info().help, self.sitting.game.info().keys),
            Dialog::Sizes(_) => "Size and difficulty. Press 1 to 5 for a level.".into(),
            Dialog::None if line.is_empty() => {
                format!(
                    "{}. {cursor}",
                    standing.tally.unwrap_or(counted(standing.moves, "move"))
                )
            }
            Dialog::None => format!("{line} {cursor}"),
        }
    }

    fn is_busy(&self) -> bool {
        self.sitting.game.standing().is_thinking
    }

    fn address(&self) -> Option<String> {
        Some(self.sitting.attempt().id.clone())
    }

    fn receive(&mut self, world: &mut World, files: &[File]) -> bool {
        let (info, Some(file)) = (self.sitting.game.info(), files.first()) else {
            return true;
        };
        let (Some(set), Some(picture)) = (info.picture_set, &file.picture) else {
            return false;
        };
        world.profile.set_picture(Some(Rc::new(picture.clone())));
        world.choose_pieces(info, set);
        true
    }

    fn film(&mut self) -> Option<&mut dyn Film> {
        Some(self)
    }
}

impl Film for PlayScreen {
    fn length(&mut self) -> u64 {
        while self.sitting.game.standing().is_thinking {
            self.sitting.game.update(0.0, false);
        }
        self.sitting.game.standing().par.map_or(0, |(moves, _)| moves)
    }

    fn wind_to(&mut self, step: u64) {
        for _ in self.sitting.game.standing().turn as u64..step {
            self.sitting.game.act(Action::Follow);
        }
    }

    fn next_clicks(&mut self) -> Vec<Point> {
        self.sitting.game.next_clicks(self.board_area)
    }
}
