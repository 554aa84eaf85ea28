//! The screen on which a puzzle is played, and how its game is saved and scored.

mod cards;
mod help;
mod panel;
mod picker;
mod start;

pub use start::{resume, resume_or_deal, visit};

use super::{
    File,
    world::{Film, Screen, World},
};
use crate::{
    base::phrase::counted,
    gfx::{Point, Rect},
    shell::{
        Action, Game, Phase, Position, Tone,
        profile::{SavedGame, Score},
    },
    ui::{Event, Pager, Ui},
};
use std::rc::Rc;

/// While only the clock changes, the game is saved this often.
const SAVE_SECONDS: f64 = 3.0;

enum Dialog {
    None,
    Help(Pager),
    Sizes(picker::Picker),
    Paused,
}

pub struct PlayScreen {
    game: Box<dyn Game>,
    /// The game as it was last saved, or would have been.
    record: SavedGame,
    /// A board from a link is not kept until it has been touched.
    is_kept: bool,
    /// The game that this one was dealt in place of, until its save has been removed.
    replaces: Option<String>,
    /// The last game that was given up for a new board in mid-play. Undo brings it back.
    left: Option<SavedGame>,
    dialog: Dialog,
    /// The par, moves and time of each unaided game of this size before this one.
    earlier: Vec<(Option<u64>, usize, f64)>,
    /// Set when the win has been scored; a restart clears it.
    score: Option<Score>,
    is_card_closed: bool,
    /// The piece set last shown, by which a screen reader names the tiles.
    pieces: usize,
    board_area: Rect,
    /// Where a card lies: over the buttons, and the figures or status line next to them.
    panel_area: Rect,
    /// What the card covered when it was last shown.
    card_area: Rect,
}

/// The fewest moves and the shortest time, which may come from different games.
fn best_of(games: impl Iterator<Item = (usize, f64)>) -> Option<(usize, f64)> {
    games.reduce(|one, other| (one.0.min(other.0), one.1.min(other.1)))
}

impl PlayScreen {
    fn new(
        world: &mut World,
        position: &dyn Position,
        recipe: String,
        daily: Option<i64>,
        may_resume: bool,
    ) -> Result<Self, String> {
        let (id, puzzle, label) = (position.id(), position.info().name.to_owned(), position.label());
        let mut game = position.start()?;
        let mut saved = world.profile.game(&id).filter(|_| may_resume).cloned();
        if let Some(Err(cause)) =
            saved.as_ref().map(|saved| game.restore(&saved.history, saved.at, saved.seconds, saved.assisted))
        {
            world.profile.set_game_aside(&id, &cause);
            (game, saved) = (position.start()?, None);
        }
        game.glance();
        match position.remarks().as_slice() {
            [] => {}
            [only] => world.tell(only),
            [first, rest @ ..] => world.tell(format!("{first}. So are {} more; Teacher shows them all", rest.len())),
        }
        let is_rival = |score: &&Score| score.puzzle == puzzle && score.label == label && !score.assisted;
        let rivals = world.profile.scores.iter().filter(is_rival);
        let earlier = rivals.map(|score| (score.par, score.moves, score.seconds)).collect();
        // A daily board is kept at once, or a reload would forget that it is one.
        let is_kept = saved.is_some() || daily.is_some();
        let mut record = saved.unwrap_or(SavedGame { id, puzzle, label, recipe, ..SavedGame::default() });
        record.daily = daily.or(record.daily);
        Ok(Self {
            game,
            record,
            is_kept,
            replaces: None,
            left: None,
            dialog: Dialog::None,
            earlier,
            score: None,
            is_card_closed: false,
            pieces: 0,
            board_area: Rect::default(),
            panel_area: Rect::default(),
            card_area: Rect::default(),
        })
    }

    /// The best before this game. A board that needed under half the moves would be one that can't be beaten.
    fn best(&self) -> Option<(usize, f64)> {
        let least = self.game.standing().par.map_or(0, |(moves, _)| moves / 2);
        let fair = self.earlier.iter().filter(|(par, ..)| par.is_none_or(|par| par >= least));
        best_of(fair.map(|&(_, moves, seconds)| (moves, seconds)))
    }

    /// With no recipe, a board like this one.
    fn deal(&mut self, world: &mut World, recipe: Option<&str>) {
        self.save(world);
        let begun = world.profile.game(&self.record.id).filter(|game| game.at > 0);
        let left = begun.or(self.left.as_ref()).cloned();
        start::deal(world, recipe.unwrap_or(&self.record.recipe), Some(self.record.id.clone()), left);
    }

    fn is_todays(&self, world: &World) -> bool {
        self.record.daily == Some(world.today.0)
    }

    /// The game's own line, and at the start how to get back what a press has just taken away.
    fn status_line(&self) -> (String, Tone) {
        let (standing, (line, tone)) = (self.game.standing(), self.game.status(self.pieces));
        match (standing.turn, tone) {
            (0, Tone::Plain) if standing.turns > 1 => (line + " Redo brings back your moves.", tone),
            (0, Tone::Plain) if self.left.is_some() => (line + " Undo brings back your last game.", tone),
            _ => (line, tone),
        }
    }

    fn can_undo(&self) -> bool {
        let standing = self.game.standing();
        if standing.turn > 0 { standing.phase != Phase::TimeUp } else { self.left.is_some() }
    }

    fn undo(&mut self, world: &mut World) {
        let standing = self.game.standing();
        let Some(left) = self.left.clone().filter(|_| standing.turn == 0) else { return self.act(Action::Undo) };
        // A board with moves to redo stays among the unfinished ones.
        let replaces = (standing.turns == 0).then(|| self.record.id.clone());
        start::bring_back(world, left, replaces);
    }

    fn act(&mut self, action: Action) {
        if action == Action::Restart {
            self.score = None;
        }
        self.game.act(action);
    }

    /// After anything that may have changed the game.
    fn settle(&mut self, world: &mut World) {
        world.cues.extend(self.game.take_cues());
        if !self.game.take_changed() {
            return;
        }
        let standing = self.game.standing();
        (self.is_kept, self.is_card_closed, self.card_area) = (true, false, Rect::default());

        if standing.phase == Phase::Won && self.score.is_none() && standing.moves > 0 {
            let (record, has_gallery) = (self.record.clone(), self.game.info().has_gallery);
            let score = Score {
                id: record.id,
                puzzle: record.puzzle,
                label: record.label,
                moves: standing.moves,
                seconds: (standing.seconds * 10.0).floor() / 10.0,
                assisted: standing.is_assisted,
                par: standing.par.map(|(moves, _)| moves),
                history: self.game.history().split(' ').take(standing.turn).collect::<Vec<_>>().join(" "),
                daily: record.daily,
                finished: world.now,
                solution: has_gallery.then(|| self.game.present().id()),
                solutions: standing.solutions,
            };
            world.profile.add_scores(vec![score.clone()]);
            self.score = Some(score);
        }
        // A fast Solve makes thousands of moves a second; the clock's own saves keep up with it.
        if standing.speed.is_none_or(|speed| speed <= 4) {
            self.save(world);
        }
    }
}

impl Screen for PlayScreen {
    fn enter(&mut self, world: &mut World) {
        if std::mem::take(&mut world.has_peeked) {
            self.act(Action::Peek);
        }
        // The player comes back to a board that stands still.
        self.act(Action::Halt);
        if let Some(old) = self.replaces.take() {
            world.profile.forget_game(&old);
        }
        self.save(world);
    }

    fn update(&mut self, world: &mut World, seconds: f32) {
        self.game.update(seconds, matches!(self.dialog, Dialog::None));
        self.settle(world);
        if self.game.standing().seconds - self.record.seconds >= SAVE_SECONDS {
            self.save(world);
        }
    }

    fn save(&mut self, world: &mut World) {
        let standing = self.game.standing();
        let record = &mut self.record;
        (record.at, record.seconds, record.assisted, record.saved) =
            (standing.turn, standing.seconds, standing.is_assisted, world.now);
        // Undoing a win does not make an unfinished game of it.
        if matches!(standing.phase, Phase::Won | Phase::TimeUp) || self.score.is_some() {
            world.profile.forget_game(&record.id);
        } else if self.is_kept {
            record.history = self.game.history();
            world.profile.save_game(record.clone());
        }
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let info = self.game.info();
        let has_dialog = !matches!(self.dialog, Dialog::None);
        (ui.enabled, ui.arrows_move_focus) = (!has_dialog, false);
        let mut look = world.look(info);
        (self.pieces, ui.covered) = (look.pieces, self.card_area);
        self.board_area = self.show_frame(ui, world, look.pieces);
        ui.covered = Rect::default();
        if matches!(self.dialog, Dialog::Paused) {
            ui.canvas.framed(self.board_area, ui.theme.well, ui.theme.edge);
        } else {
            look.pointer = ui.pointer().filter(|_| matches!(self.game.standing().phase, Phase::Playing | Phase::Stuck));
            self.game.draw(ui.canvas, self.board_area, &look);
            self.show_outcome(ui, world);
        }
        if has_dialog {
            self.show_dialog(ui, world);
        } else if let Some(event) =
            ui.event.as_ref().filter(|event| !(ui.has_focus() && matches!(event, Event::Key(_))))
        {
            self.game.input(self.board_area, &look, event);
        }
        self.settle(world);
        let standing = self.game.standing();
        if standing.is_thinking || standing.is_moving && !has_dialog {
            ui.wake_in(0.0);
        } else if standing.phase == Phase::Playing && !has_dialog {
            ui.wake_in(1.002 - standing.seconds.fract() as f32);
        }
    }

    fn status(&self) -> String {
        let (standing, (line, _)) = (self.game.standing(), self.status_line());
        let cursor =
            self.game.describe_cursor(self.pieces).filter(|_| standing.phase == Phase::Playing).unwrap_or_default();
        match self.dialog {
            Dialog::Paused => "Paused.".into(),
            Dialog::Help(_) => format!("{} {}", self.game.info().help, self.game.info().keys),
            Dialog::Sizes(_) => "Size and difficulty. Press 1 to 5 for a level.".into(),
            Dialog::None if line.is_empty() => {
                format!("{}. {cursor}", standing.tally.unwrap_or(counted(standing.moves, "move")))
            }
            Dialog::None => format!("{line} {cursor}"),
        }
    }

    fn is_busy(&self) -> bool {
        self.game.standing().is_thinking
    }

    fn address(&self) -> Option<String> {
        Some(self.record.id.clone())
    }

    fn receive(&mut self, world: &mut World, files: &[File]) -> bool {
        let (info, Some(file)) = (self.game.info(), files.first()) else { return true };
        let (Some(set), Some(picture)) = (info.picture_set, &file.picture) else { return false };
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
        while self.game.standing().is_thinking {
            self.game.update(0.0, false);
        }
        self.game.standing().par.map_or(0, |(moves, _)| moves)
    }

    fn wind_to(&mut self, step: u64) {
        for _ in self.game.standing().turn as u64..step {
            self.game.act(Action::Follow);
        }
    }

    fn next_clicks(&mut self) -> Vec<Point> {
        self.game.next_clicks(self.board_area)
    }
}
