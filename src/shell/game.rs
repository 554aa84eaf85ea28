//! A game in progress, with its puzzle's types erased.

use super::{Help, Position, Turn};
use crate::{
    gfx::{Canvas, Point, Rect},
    puzzle::{Info, Look},
    sound::Cue,
    ui::Event,
};

pub trait Game {
    fn info(&self) -> &'static Info;

    fn present(&self) -> Box<dyn Position>;
    fn standing(&self) -> Standing;
    /// The status line.
    fn status(&self, pieces: usize) -> (String, Tone);
    fn describe_cursor(&self, pieces: usize) -> Option<String>;

    /// Thinks just long enough to settle an easy board before it is first drawn.
    fn glance(&mut self);
    /// Lets time pass and gives jobs a slice. With `is_timed` off, the clock stands still.
    fn update(&mut self, seconds: f32, is_timed: bool);
    fn input(&mut self, area: Rect, look: &Look, event: &Event);
    fn act(&mut self, action: Action);
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, look: &Look);
    fn take_cues(&mut self) -> Vec<Cue>;
    /// Whether the history has changed since this was last asked.
    fn take_changed(&mut self) -> bool;

    /// The help that has been given since this was last asked.
    fn take_help(&mut self) -> Vec<Help>;
    /// Every turn, undone ones too.
    fn turns(&self) -> &[Turn];
    /// Replays saved turns, and goes to the position after `at` of them.
    fn restore(&mut self, turns: &[Turn], at: usize, millis: u64) -> Result<(), String>;
    fn go_to(&mut self, turn: usize);
    /// Marks a move, legal or not, as a hint would be, whenever the history is at its end.
    fn point_at(&mut self, step: &str);
    /// For each turn, how it changed the distance to the goal, as far as that has been worked out.
    fn detours(&mut self) -> &[Option<std::cmp::Ordering>];
    /// Where to click for the next move of the known solution.
    fn next_clicks(&mut self, area: Rect) -> Vec<Point>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Undo,
    Redo,
    /// Back to the first board, with no turns and a fresh clock.
    Restart,
    Hint,
    /// Starts or pauses the solver's play.
    Solve,
    Faster,
    /// Calls off Solve, and any hint that is still being looked for.
    Halt,
    /// Plays one move of the known solution.
    Follow,

    Shuffle(u64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Stuck,
    Won,
    TimeUp,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Hint,
    Warning,
}

/// The figures of a game at one moment.
pub struct Standing {
    pub phase: Phase,
    pub moves: usize,
    /// How many turns are played, and how many there are with the undone ones.
    pub turn: usize,
    pub turns: usize,
    pub seconds: f64,
    pub deadline: Option<f64>,
    /// Whether Redo would lead to a win.
    pub is_win_ahead: bool,
    /// Whether the search for `par` has ended.
    pub is_surveyed: bool,
    /// The shortest known solution of the first board, and whether it is proven.
    pub par: Option<(u64, bool)>,
    /// Whether the first board has no solution, and no shuffle could give it one.
    pub is_hopeless: bool,
    /// How many solutions the first board has, where they are collected.
    pub solutions: Option<u64>,
    pub tally: Option<String>,
    /// What winning has revealed.
    pub reward: Option<String>,
    pub is_hinting: bool,
    /// How many times its usual pace the solver is playing at.
    pub speed: Option<u32>,
    pub can_shuffle: bool,
    pub is_moving: bool,
    pub is_thinking: bool,
    /// Seconds since the win.
    pub party: Option<f32>,
}
