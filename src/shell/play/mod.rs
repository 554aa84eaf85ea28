//! One game of one puzzle: its history, its clock, and the help it is getting.

mod guide;
mod help;
mod history;
mod review;

pub use guide::solving;

use super::{Action, Game, Help, Phase, Position, SLICE, Standing, Tone, Turn, TurnKind, position::Placed};
use crate::{
    base::phrase::{clock, counted, sentence},
    gfx::{Canvas, Point, Rect},
    puzzle::{Info, Look, Puzzle, Reaction, View},
    search::Job,
    sound::Cue,
    ui::{Event, Key},
};
use guide::Guide;
use help::{SPEEDS, Wish};
use history::History;
use review::Review;

const LONGEST_GAME_MILLIS: u64 = 1_000_000_000_000;
const SHAKE_SECONDS: f32 = 0.25;
/// How long a move by the player may take to animate.
const GLIDE_SECONDS: f32 = 0.32;

pub struct Play<P: Puzzle> {
    history: History<P>,
    phase: Phase,
    seconds: f64,
    help_given: Vec<Help>,
    view: P::View,
    guide: Guide<P>,
    review: Option<Review<P>>,
    wish: Wish,
    pointed: Option<P::Move>,
    shuffle: Option<Job<Result<P::Move, String>>>,
    note: Option<(String, Tone)>,
    shake: f32,
    party: f32,
    is_moving: bool,
    has_changed: bool,
    cues: Vec<Cue>,
}

impl<P: Puzzle> Play<P> {
    pub fn new(board: P::Board, tables: P::Tables) -> Self {
        let mut play = Self {
            guide: Guide::new(&board, tables),
            history: History::new(board),
            phase: Phase::Playing,
            seconds: 0.0,
            help_given: Vec::new(),
            view: P::View::default(),
            review: None,
            wish: Wish::None,
            pointed: None,
            shuffle: None,
            note: None,
            shake: 0.0,
            party: 0.0,
            is_moving: false,
            has_changed: false,
            cues: Vec::new(),
        };
        play.judge();
        play
    }

    fn board(&self) -> &P::Board {
        self.history.present()
    }

    fn deadline(&self) -> Option<f64> {
        P::EXTRAS
            .deadline
            .and_then(|deadline| deadline(&self.history.boards()[0]))
    }

    fn judge(&mut self) {
        self.phase = match self.board() {
            board if P::is_solved(board) => Phase::Won,
            _ if self.deadline().is_some_and(|deadline| self.seconds >= deadline) => Phase::TimeUp,
            board if P::EXTRAS.is_stuck.is_some_and(|is_stuck| is_stuck(board)) => Phase::Stuck,
            _ => Phase::Playing,
        };
    }

    fn is_hopeless(&self) -> bool {
        self.guide.flaw.is_some() && P::EXTRAS.reshuffle.is_none()
    }

    fn refuse(&mut self, reason: &str) {
        (self.note, self.shake) = (Some((sentence(reason), Tone::Warning)), SHAKE_SECONDS);
        self.cues.push(Cue::Refuse);
    }

    fn play(&mut self, moves: Vec<P::Move>, kind: TurnKind, seconds: f32) {
        let next = self.history.at + 1;
        // Going over a win again is a Redo, however it is played.
        if self.history.is_win_ahead() && self.history.moves_to(next) == moves {
            return self.travel(next, seconds);
        }
        match self.history.extend(moves, (self.seconds * 1000.0) as u64, kind) {
            Ok(()) => self.travel(next, seconds),
            Err(refusal) => self.refuse(&refusal.to_string()),
        }
    }

    /// Every change of the board passes through here.
    fn travel(&mut self, to: usize, seconds: f32) {
        let moves = self.history.moves_to(to);
        let cue = self
            .view
            .changed(self.history.present(), &self.history.boards()[to], moves, seconds);
        self.guide.board_changed(moves);
        (self.history.at, self.note, self.shuffle, self.party) = (to, None, None, 0.0);
        (self.has_changed, self.is_moving) = (true, true);
        self.judge();
        if let (Phase::Won, Some(last)) = (self.phase, self.history.turns().last()) {
            self.seconds = last.millis as f64 / 1000.0;
        }
        if self.phase == Phase::Won || !matches!(self.wish, Wish::Solving { .. }) {
            self.wish = Wish::None;
        }
        // At speed, a sound for every move would be a buzz.
        self.cues.extend(
            (seconds > 0.05)
                .then_some(cue)
                .into_iter()
                .chain((self.phase == Phase::Won).then_some(Cue::Win)),
        );
    }

    fn run_clock(&mut self, seconds: f64) {
        let before = self.seconds;
        self.seconds = (before + seconds).min(self.deadline().unwrap_or(f64::MAX));
        let Some(left) = self.deadline().map(|deadline| deadline - self.seconds) else {
            return;
        };
        if left <= 0.0 {
            (self.phase, self.wish, self.has_changed) = (Phase::TimeUp, Wish::None, true);
            self.cues.push(Cue::TimeUp);
        } else if left <= 10.0 && before as u64 != self.seconds as u64 {
            self.cues.push(Cue::Tick);
        }
    }
}

impl<P: Puzzle> Game for Play<P> {
    fn info(&self) -> &'static Info {
        P::INFO
    }

    fn present(&self) -> Box<dyn Position> {
        Box::new(Placed::<P> {
            board: self.board().clone(),
            tables: self.guide.tables().clone(),
        })
    }

    fn standing(&self) -> Standing {
        let speed = if let Wish::Solving { speed, .. } = self.wish {
            Some(SPEEDS[speed])
        } else {
            None
        };
        Standing {
            phase: self.phase,
            moves: self.history.moves_played(),
            turn: self.history.at,
            turns: self.history.turns().len(),
            seconds: self.seconds,
            deadline: self.deadline(),
            is_win_ahead: self.history.is_win_ahead(),
            is_surveyed: self.guide.is_surveyed(),
            par: self.guide.par,
            is_hopeless: self.is_hopeless(),
            solutions: self.guide.solutions,
            tally: P::EXTRAS
                .tally
                .map(|tally| tally(&self.history.boards()[0], self.board())),
            reward: P::EXTRAS
                .reward
                .filter(|_| self.phase == Phase::Won)
                .and_then(|reward| reward(self.board())),
            is_hinting: self.wish == Wish::Shown,
            speed,
            can_shuffle: P::EXTRAS.reshuffle.is_some(),
            is_moving: self.is_moving || self.shake > 0.0 || speed.is_some(),
            is_thinking: self.guide.is_thinking()
                || self.shuffle.is_some()
                || self.review.as_ref().is_some_and(Review::is_working),
            party: (self.phase == Phase::Won).then_some(self.party),
        }
    }

    fn status(&self, pieces: usize) -> (String, Tone) {
        let warning = |text: &str| (text.to_owned(), Tone::Warning);
        match (self.phase, self.wish, &self.note, &self.guide.flaw) {
            (Phase::Won, ..) => {
                let reward = self.standing().reward.unwrap_or_default();
                (
                    format!(
                        "Solved in {}, {}. {reward}",
                        counted(self.history.moves_played(), "move"),
                        clock(self.seconds)
                    ),
                    Tone::Hint,
                )
            }
            (Phase::TimeUp, ..) => warning("Time is up."),
            _ if self.shuffle.is_some() => ("Shuffling...".into(), Tone::Plain),
            (Phase::Stuck, ..) if self.history.at == 0 => warning("Stuck: no pair can be joined. Shuffle."),
            (Phase::Stuck, ..) => warning("Stuck: no pair can be joined. Shuffle or undo."),
            (_, _, Some((note, tone)), _) => (P::View::reword(note.clone(), pieces), *tone),
            (_, Wish::Shown, ..) => (
                P::View::reword(self.explanation().unwrap_or_default(), pieces),
                Tone::Hint,
            ),
            (_, Wish::Asked(_) | Wish::Solving { .. }, ..) => match &self.guide.plan {
                Some(plan) => (
                    format!(
                        "Solving: {} to go. Touch the board to take over.",
                        counted(plan.length, "move")
                    ),
                    Tone::Hint,
                ),
                None => ("Thinking...".into(), Tone::Plain),
            },
            (.., Some(flaw)) if self.history.at == 0 || self.is_hopeless() => {
                warning(&format!("This board can't be solved: {flaw}."))
            }
            _ if self.history.at == 0 => (P::goal(self.board()), Tone::Plain),
            _ => (self.view.prompt(self.board()).unwrap_or_default(), Tone::Plain),
        }
    }

    fn describe_cursor(&self, pieces: usize) -> Option<String> {
        self.view.describe_cursor(self.board(), pieces)
    }

    fn glance(&mut self) {
        self.guide.work(self.history.present(), self.history.at == 0, SLICE / 4);
    }

    fn update(&mut self, seconds: f32, is_timed: bool) {
        (self.shake, self.party) = ((self.shake - seconds).max(0.0), self.party + seconds);
        self.is_moving = self.view.animate(seconds);
        if is_timed && self.phase == Phase::Playing {
            self.run_clock(seconds.into());
        }
        self.think();
        if is_timed {
            self.play_on(seconds);
        }
    }

    fn input(&mut self, area: Rect, look: &Look, event: &Event) {
        if matches!(self.phase, Phase::Won | Phase::TimeUp) {
            return;
        }
        let reaction = self.view.input(self.history.present(), area, look, event);
        let is_touched =
            matches!(event, Event::Press(at) if area.contains(*at)) || matches!(event, Event::Key(Key::Arrow(_)));
        if matches!(self.wish, Wish::Solving { .. }) && (is_touched || !matches!(reaction, Reaction::Nothing)) {
            self.wish = Wish::None;
        }
        match reaction {
            Reaction::Nothing => {}
            Reaction::Picked => {
                self.note = None;
                self.cues.push(Cue::Pick);
            }
            Reaction::Play(moves) => self.play(moves, TurnKind::Own, GLIDE_SECONDS),
            Reaction::Refused(reason) => self.refuse(&reason),
        }
        self.is_moving = self.view.animate(0.0);
    }

    fn act(&mut self, action: Action) {
        let is_live = matches!(self.phase, Phase::Playing | Phase::Stuck);
        match (action, self.wish) {
            (Action::Restart, _) => {
                self.seconds = 0.0;
                self.go_to(0);
                self.history.forget_undone();
            }
            _ if self.phase == Phase::TimeUp => {}
            (Action::Undo, _) if self.history.at > 0 => self.go_to(self.history.at - 1),
            (Action::Redo, _) if self.history.at < self.history.turns().len() => {
                self.go_to(self.history.at + 1);
            }
            _ if !is_live => {}
            (Action::Hint, Wish::Asked(presses)) => self.ask(Wish::Asked(presses + 1)),
            (Action::Hint, Wish::Shown) => self.ask(Wish::Asked(2)),
            (Action::Hint, _) => self.ask(Wish::Asked(1)),
            (Action::Solve | Action::Halt, Wish::Solving { .. }) | (Action::Halt, Wish::Asked(_)) => {
                self.wish = Wish::None
            }
            (Action::Solve, _) => self.ask(Wish::Solving { speed: 0, wait: 0.0 }),
            (Action::Faster, Wish::Solving { speed, .. }) => {
                self.wish = Wish::Solving {
                    speed: (speed + 1) % SPEEDS.len(),
                    wait: 0.0,
                }
            }

            (Action::Follow, _) => {
                if self.planned().is_none() {
                    self.ask(Wish::None);
                }
                self.follow(Help::Solve, GLIDE_SECONDS);
            }
            (Action::Shuffle(seed), _) => {
                (self.wish, self.shuffle) = (
                    Wish::None,
                    P::EXTRAS.reshuffle.map(|reshuffle| reshuffle(self.board(), seed)),
                );
                self.think();
            }
            (Action::Undo | Action::Redo | Action::Faster | Action::Halt, _) => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, look: &Look) {
        let sway = if look.is_calm {
            0.0
        } else {
            (self.shake * 55.0).sin() * 4.0 * self.shake / SHAKE_SECONDS
        };
        let look = Look {
            party: (self.phase == Phase::Won).then_some(self.party),
            ..look.clone()
        };
        let pointed = self
            .pointed
            .as_ref()
            .filter(|_| self.history.at == self.history.turns().len());
        let hint = self.planned().filter(|_| self.wish == Wish::Shown).or(pointed).cloned();
        if canvas.is_drawing() {
            self.view.draw(
                canvas,
                self.history.present(),
                area.moved(sway as i32, 0),
                &look,
                hint.as_ref(),
            );
        }
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    fn take_help(&mut self) -> Vec<Help> {
        std::mem::take(&mut self.help_given)
    }

    fn turns(&self) -> &[Turn] {
        self.history.turns()
    }

    fn restore(&mut self, turns: &[Turn], at: usize, millis: u64) -> Result<(), String> {
        self.history.read(turns)?;
        if at > turns.len() || millis > LONGEST_GAME_MILLIS {
            return Err("its place or its clock is out of range".into());
        }
        if at > 0 {
            self.guide.board_changed(&[]);
        }
        self.history.at = at;
        self.seconds = millis as f64 / 1000.0;
        self.judge();
        Ok(())
    }

    fn go_to(&mut self, turn: usize) {
        self.wish = Wish::None;
        self.travel(turn.min(self.history.turns().len()), GLIDE_SECONDS);
    }

    fn point_at(&mut self, step: &str) {
        self.pointed = step.parse().ok();
    }

    fn detours(&mut self) -> &[Option<std::cmp::Ordering>] {
        &self
            .review
            .get_or_insert_with(|| Review::new(self.history.boards(), self.guide.tables()))
            .detours
    }

    fn next_clicks(&mut self, area: Rect) -> Vec<Point> {
        self.guide.consult(self.history.present());
        while self.guide.is_thinking() {
            self.think();
        }
        self.planned()
            .map_or(Vec::new(), |step| P::View::clicks(self.board(), area, step))
    }
}
