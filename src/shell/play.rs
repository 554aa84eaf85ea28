//! One game of one puzzle: its history, its clock, and the help it is getting.

use super::{Action, Game, Phase, Position, SLICE, Standing, Tone, guide::Guide, position::Placed, review::Review};
use crate::{
    base::phrase::{clock, counted, excerpt, joined, sentence},
    gfx::{Canvas, Point, Rect},
    puzzle::{Info, Look, Puzzle, Reaction, View},
    search::Job,
    sound::Cue,
    ui::{Event, Key},
};

const SPEEDS: [u32; 6] = [1, 2, 4, 16, 128, 2048];
const SHAKE_SECONDS: f32 = 0.25;
/// How long a move by the player may take to animate.
const GLIDE_SECONDS: f32 = 0.32;

pub struct Play<P: Puzzle> {
    /// One more board than there are turns. Those past `at` are for redo.
    boards: Vec<P::Board>,
    turns: Vec<Vec<P::Move>>,
    at: usize,
    phase: Phase,
    seconds: f64,
    /// What Restart took off the clock. Redo brings it back with the moves.
    seconds_undone: f64,
    is_assisted: bool,
    view: P::View,
    guide: Guide<P>,
    review: Option<Review<P>>,
    help: Help,
    pointed: Option<P::Move>,
    shuffle: Option<Job<Result<P::Move, String>>>,
    note: Option<(String, Tone)>,
    shake: f32,
    party: f32,
    is_moving: bool,
    has_changed: bool,
    cues: Vec<Cue>,
}

#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    /// Presses of Hint that wait for a plan.
    Asked(usize),
    Shown,
    Solving {
        speed: usize,
        wait: f32,
    },
}

impl<P: Puzzle> Play<P> {
    pub fn new(board: P::Board, tables: P::Tables) -> Self {
        let mut play = Self {
            guide: Guide::new(&board, tables),
            boards: vec![board],
            turns: Vec::new(),
            at: 0,
            phase: Phase::Playing,
            seconds: 0.0,
            seconds_undone: 0.0,
            is_assisted: false,
            view: P::View::default(),
            review: None,
            help: Help::None,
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
        play.think();
        play
    }

    fn board(&self) -> &P::Board {
        &self.boards[self.at]
    }

    fn moves(&self) -> usize {
        self.turns[..self.at].iter().map(Vec::len).sum()
    }

    fn deadline(&self) -> Option<f64> {
        P::EXTRAS.deadline.and_then(|deadline| deadline(&self.boards[0]))
    }

    fn judge(&mut self) {
        self.phase = match self.board() {
            board if P::is_solved(board) => Phase::Won,
            _ if self.deadline().is_some_and(|deadline| self.seconds >= deadline) => Phase::TimeUp,
            board if P::EXTRAS.is_stuck.is_some_and(|is_stuck| is_stuck(board)) => Phase::Stuck,
            _ => Phase::Playing,
        };
    }

    fn refuse(&mut self, reason: &str) {
        (self.note, self.shake) = (Some((sentence(reason), Tone::Warning)), SHAKE_SECONDS);
        self.cues.push(Cue::Refuse);
    }

    fn extend(&mut self, moves: Vec<P::Move>) -> Result<(), P::Refusal> {
        let next = moves.iter().try_fold(self.board().clone(), |board, step| P::play(&board, step))?;
        self.boards.truncate(self.at + 1);
        self.turns.truncate(self.at);
        self.boards.push(next);
        self.turns.push(moves);
        self.seconds_undone = 0.0;
        Ok(())
    }

    fn play(&mut self, moves: Vec<P::Move>, seconds: f32) {
        match self.extend(moves) {
            Ok(()) => self.travel(self.at + 1, seconds),
            Err(refusal) => self.refuse(&refusal.to_string()),
        }
    }

    /// Every change of the board passes through here.
    fn travel(&mut self, to: usize, seconds: f32) {
        let moves = if to == self.at + 1 { self.turns[self.at].as_slice() } else { &[] };
        let cue = self.view.changed(&self.boards[self.at], &self.boards[to], moves, seconds);
        self.guide.board_changed(moves);
        (self.at, self.note, self.shuffle, self.party) = (to, None, None, 0.0);
        (self.has_changed, self.is_moving) = (true, true);
        self.judge();
        if self.phase == Phase::Won || !matches!(self.help, Help::Solving { .. }) {
            self.help = Help::None;
        }
        // At speed, a sound for every move would be a buzz.
        self.cues
            .extend((seconds > 0.05).then_some(cue).into_iter().chain((self.phase == Phase::Won).then_some(Cue::Win)));
    }

    fn planned(&self) -> Option<&P::Move> {
        self.guide.plan.as_ref()?.moves.front()
    }

    fn explanation(&self) -> Option<String> {
        let plan = self.guide.plan.as_ref()?;
        Some(P::explain(self.board(), plan.moves.front()?, plan.moves.len(), plan.is_optimal))
    }

    fn follow(&mut self, seconds: f32) {
        if let Some(step) = self.planned().cloned() {
            self.is_assisted = true;
            self.play(vec![step], seconds);
        }
    }

    /// Gives the jobs a slice, and answers the presses of Hint that were waiting for it.
    fn think(&mut self) {
        if let Some(job) = &mut self.shuffle {
            match job.run(SLICE) {
                Some(Ok(step)) => self.play(vec![step], GLIDE_SECONDS),
                Some(Err(reason)) => self.refuse(&reason),
                None => return,
            }
            self.shuffle = None;
        } else if let Some(review) = self.review.as_mut().filter(|review| review.is_working()) {
            return review.work(&self.boards, self.guide.tables(), SLICE);
        }
        self.guide.work(&self.boards[self.at], self.at == 0, SLICE);
        if let (Some(obstacle), true) = (self.guide.obstacle.clone(), self.help != Help::None) {
            self.help = Help::None;
            let way_out = if P::EXTRAS.reshuffle.is_some() { ". Shuffle or undo" } else { "" };
            let flaw = self
                .guide
                .flaw
                .as_ref()
                .filter(|_| way_out.is_empty())
                .map(|flaw| format!("this board can't be solved: {flaw}"));
            return self.refuse(&flaw.unwrap_or(obstacle + way_out));
        }
        while let (Help::Asked(presses), Some(explanation)) = (self.help, self.explanation()) {
            (self.help, self.is_assisted, self.has_changed) = (Help::Shown, true, true);
            let needed = if P::INFO.hint_plays { 1 } else { 2 };
            let Some(left) = presses.checked_sub(needed) else { return self.cues.push(Cue::Pick) };
            self.follow(GLIDE_SECONDS);
            self.note = P::INFO.hint_plays.then_some((explanation, Tone::Hint));
            if left > 0 && self.phase != Phase::Won {
                self.help = Help::Asked(left);
            }
        }
    }

    fn ask(&mut self, help: Help) {
        (self.help, self.note) = (help, None);
        self.guide.consult(&self.boards[self.at]);
        self.think();
    }

    fn play_on(&mut self, seconds: f32) {
        let Help::Solving { speed, mut wait } = self.help else { return };
        let pace = P::INFO.pace / SPEEDS[speed] as f32;
        wait = (wait - seconds).max(-0.05);
        while wait <= 0.0 && self.planned().is_some() {
            self.follow(pace);
            wait += pace;
        }
        if self.phase != Phase::Won {
            self.help = Help::Solving { speed, wait };
            self.guide.consult(&self.boards[self.at]);
        }
    }

    fn run_clock(&mut self, seconds: f64) {
        let before = self.seconds;
        self.seconds = (before + seconds).min(self.deadline().unwrap_or(f64::MAX));
        let Some(left) = self.deadline().map(|deadline| deadline - self.seconds) else { return };
        if left <= 0.0 {
            (self.phase, self.help, self.has_changed) = (Phase::TimeUp, Help::None, true);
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
        Box::new(Placed::<P> { board: self.board().clone(), tables: self.guide.tables().clone() })
    }

    fn standing(&self) -> Standing {
        let speed = if let Help::Solving { speed, .. } = self.help { Some(SPEEDS[speed]) } else { None };
        Standing {
            phase: self.phase,
            moves: self.moves(),
            turn: self.at,
            turns: self.turns.len(),
            seconds: self.seconds,
            deadline: self.deadline(),
            is_assisted: self.is_assisted,
            par: self.guide.par,
            solutions: self.guide.solutions,
            tally: P::EXTRAS.tally.map(|tally| tally(&self.boards[0], self.board())),
            is_hinting: self.help == Help::Shown,
            speed,
            can_shuffle: P::EXTRAS.reshuffle.is_some(),
            is_moving: self.is_moving || self.shake > 0.0 || speed.is_some(),
            is_thinking: self.guide.is_thinking()
                || self.shuffle.is_some()
                || self.review.as_ref().is_some_and(Review::is_working),
            party: (self.phase == Phase::Won).then_some(self.party),
        }
    }

    fn status(&self) -> (String, Tone) {
        let warning = |text: &str| (text.to_owned(), Tone::Warning);
        match (self.phase, self.help, &self.note, &self.guide.flaw) {
            (Phase::Won, ..) => {
                let reward = P::EXTRAS.reward.and_then(|reward| reward(self.board())).unwrap_or_default();
                (format!("Solved in {}, {}. {reward}", counted(self.moves(), "move"), clock(self.seconds)), Tone::Hint)
            }
            (Phase::TimeUp, ..) => warning("Time is up."),
            _ if self.shuffle.is_some() => ("Shuffling...".into(), Tone::Plain),
            (Phase::Stuck, ..) => warning("Stuck: no pair can be joined. Shuffle or undo."),
            (_, _, Some(note), _) => note.clone(),
            (_, Help::Shown, ..) => (self.explanation().unwrap_or_default(), Tone::Hint),
            (_, Help::Asked(_) | Help::Solving { .. }, ..) => match &self.guide.plan {
                Some(plan) => (
                    format!("Solving: {} to go. Touch the board to take over.", counted(plan.moves.len(), "move")),
                    Tone::Hint,
                ),
                None => ("Thinking...".into(), Tone::Plain),
            },
            (.., Some(flaw)) if self.at == 0 || P::EXTRAS.reshuffle.is_none() => {
                warning(&format!("This board can't be solved: {flaw}."))
            }
            _ if self.at == 0 => (P::goal(self.board()), Tone::Plain),
            _ => (String::new(), Tone::Plain),
        }
    }

    fn describe_cursor(&self) -> Option<String> {
        self.view.describe_cursor(self.board())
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
        let reaction = self.view.input(&self.boards[self.at], area, look, event);
        let is_touched =
            matches!(event, Event::Press(at) if area.contains(*at)) || matches!(event, Event::Key(Key::Arrow(_)));
        if matches!(self.help, Help::Solving { .. }) && (is_touched || !matches!(reaction, Reaction::Nothing)) {
            self.help = Help::None;
        }
        match reaction {
            Reaction::Nothing => {}
            Reaction::Picked => self.cues.push(Cue::Pick),
            Reaction::Play(moves) => self.play(moves, GLIDE_SECONDS),
            Reaction::Refused(reason) => self.refuse(&reason),
        }
        self.is_moving = self.view.animate(0.0);
    }

    fn act(&mut self, action: Action) {
        let is_live = matches!(self.phase, Phase::Playing | Phase::Stuck);
        match (action, self.help) {
            (Action::Restart, _) => {
                self.seconds_undone += std::mem::take(&mut self.seconds);
                self.go_to(0);
            }
            _ if self.phase == Phase::TimeUp => {}
            (Action::Undo, _) if self.at > 0 => self.go_to(self.at - 1),
            (Action::Redo, _) if self.at < self.turns.len() => {
                self.seconds += std::mem::take(&mut self.seconds_undone);
                self.go_to(self.at + 1);
            }
            _ if !is_live => {}
            (Action::Hint, Help::Asked(presses)) => self.ask(Help::Asked(presses + 1)),
            (Action::Hint, Help::Shown) => self.ask(Help::Asked(2)),
            (Action::Hint, _) => self.ask(Help::Asked(1)),
            (Action::Solve, Help::Solving { .. }) => self.help = Help::None,
            (Action::Solve, _) => self.ask(Help::Solving { speed: 0, wait: 0.0 }),
            (Action::Faster, Help::Solving { speed, .. }) => {
                self.help = Help::Solving { speed: (speed + 1) % SPEEDS.len(), wait: 0.0 }
            }
            (Action::Peek, _) => (self.is_assisted, self.has_changed) = (true, true),
            (Action::Follow, _) => {
                if self.planned().is_none() {
                    self.ask(Help::None);
                }
                self.follow(GLIDE_SECONDS);
            }
            (Action::Shuffle(seed), _) => {
                (self.help, self.shuffle) =
                    (Help::None, P::EXTRAS.reshuffle.map(|reshuffle| reshuffle(self.board(), seed)));
                self.think();
            }
            (Action::Undo | Action::Redo | Action::Faster, _) => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, look: &Look) {
        let sway = if look.is_calm { 0.0 } else { (self.shake * 55.0).sin() * 4.0 * self.shake / SHAKE_SECONDS };
        let look = Look { party: (self.phase == Phase::Won).then_some(self.party), ..look.clone() };
        let pointed = self.pointed.as_ref().filter(|_| self.at == self.turns.len());
        let hint = self.planned().filter(|_| self.help == Help::Shown).or(pointed).cloned();
        if canvas.is_drawing() {
            self.view.draw(canvas, &self.boards[self.at], area.moved(sway as i32, 0), &look, hint.as_ref());
        }
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    fn history(&self) -> String {
        use std::fmt::Write;
        let mut text = String::new();
        for turn in &self.turns {
            let _ = match turn.as_slice() {
                [only] => write!(text, "{only} "),
                several => write!(text, "{} ", joined(several, "+")),
            };
        }
        text.pop();
        text
    }

    fn restore(&mut self, history: &str, at: usize, seconds: f64, is_assisted: bool) -> Result<(), String> {
        for turn in history.split_whitespace() {
            let moves = turn.split('+').map(str::parse).collect::<Result<Vec<P::Move>, _>>();
            self.extend(moves.map_err(|_| format!("\"{}\" is not a move", excerpt(turn)))?)
                .map_err(|refusal| refusal.to_string())?;
            self.at += 1;
        }
        if at > self.turns.len() || !(0.0..1e9).contains(&seconds) {
            return Err("its place or its clock is out of range".into());
        }
        if at > 0 {
            self.guide.board_changed(&[]);
        }
        (self.at, self.seconds, self.is_assisted) = (at, seconds, is_assisted);
        self.judge();
        Ok(())
    }

    fn go_to(&mut self, turn: usize) {
        self.help = Help::None;
        self.travel(turn.min(self.turns.len()), GLIDE_SECONDS);
    }

    fn point_at(&mut self, step: &str) {
        self.pointed = step.parse().ok();
    }

    fn detours(&mut self) -> &[Option<bool>] {
        &self.review.get_or_insert_with(|| Review::new(&self.boards, self.guide.tables())).detours
    }

    fn next_clicks(&mut self, area: Rect) -> Vec<Point> {
        self.guide.consult(&self.boards[self.at]);
        while self.guide.is_thinking() {
            self.think();
        }
        self.planned().map_or(Vec::new(), |step| P::View::clicks(self.board(), area, step))
    }
}
