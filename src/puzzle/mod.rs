//! What a puzzle must provide to join the box.

pub mod lesson;
pub mod marking;
mod view;

pub use view::{Look, Reaction, View, draw_hint_ring};

use crate::{
    base::id::Id,
    gfx::Color,
    paper::worksheet::Sheet,
    search::{Answer, Effort, Fuel, Job},
};
use std::{fmt::Display, str::FromStr};

pub trait Puzzle: Sized + 'static {
    /// Prints as its explicit ID.
    type Board: Clone + Display + Send + Sync;
    type Move: Clone + PartialEq + Display + FromStr + Send;
    type Refusal: Display;
    /// What the solver keeps between boards. Clones share it.
    type Tables: Clone + Default + Send + Sync;
    type View: View<Self>;

    const INFO: &'static Info;
    const EXTRAS: Extras<Self>;

    /// The board that an ID names; `fresh_seed` deals one that has neither board nor seed.
    async fn open(id: &Id, fresh_seed: u64, fuel: &Fuel) -> Result<Self::Board, String>;
    fn play(board: &Self::Board, step: &Self::Move) -> Result<Self::Board, Self::Refusal>;
    fn is_solved(board: &Self::Board) -> bool;
    async fn solve(board: &Self::Board, effort: Effort, tables: &Self::Tables, fuel: &Fuel) -> Answer<Self::Move>;

    /// Why the first of `left` planned moves is a good one.
    fn explain(board: &Self::Board, step: &Self::Move, left: usize, optimal: bool) -> String;
    /// The aim, in one sentence.
    fn goal(board: &Self::Board) -> String;
    /// What makes boards alike enough to be compared, as an ID with no board. It is stored, never shown.
    fn class(board: &Self::Board) -> Id;
    /// A class in words.
    fn label(class: &Id) -> String;
    /// Whether its recipe deals this same board every time.
    fn is_classic(_board: &Self::Board) -> bool {
        false
    }
    /// An ID that deals more boards like this one.
    fn recipe(board: &Self::Board) -> String;
    /// The fields that `new --json` adds to `id` and `puzzle`.
    fn json(board: &Self::Board) -> serde_json::Value;
    fn text(board: &Self::Board) -> String;
    /// Lays out a worksheet, or its key.
    fn print(board: &Self::Board, solution: &[Self::Move], sheet: &mut Sheet);
}

type Query<P, T> = Option<fn(&<P as Puzzle>::Board) -> T>;

/// Abilities that only some puzzles have.
#[expect(clippy::type_complexity, reason = "each signature is clearest where it is used")]
pub struct Extras<P: Puzzle> {
    /// Why a board cannot be shown on screen, though the commands take it.
    pub unshowable: Query<P, Option<String>>,
    /// Why a board is too large for a worksheet.
    pub unprintable: Query<P, Option<String>>,
    /// What dealing could not do.
    pub remarks: Query<P, Vec<String>>,
    /// What the status line adds after a win.
    pub reward: Query<P, Option<String>>,
    /// Seconds until the game is lost.
    pub deadline: Query<P, Option<f64>>,
    /// Whether no move is left.
    pub is_stuck: Query<P, bool>,
    /// A line of progress for the panel, from the first board and the present one.
    pub tally: Option<fn(&P::Board, &P::Board) -> String>,
    /// The solved board as `solve` shows it, where moves would say less.
    pub shows_solved_board: bool,
    /// Whether a replay should mark the moves that led away from the goal.
    pub has_detours: bool,
    pub reshuffle: Option<fn(&P::Board, u64) -> Job<Result<P::Move, String>>>,
    /// All solutions, and the distinct ones.
    pub count: Option<fn(&P::Board) -> Job<Result<(u64, Option<u64>), String>>>,
    /// Finds the boards in a text that is written in another program's way.
    pub adopt: Option<fn(&str) -> Result<Handout, String>>,
    /// Whether an ID spells out what the player is to work out, so that its links must be packed.
    pub is_secret: Option<fn(&Id) -> bool>,
    pub marker: Option<marking::Marker<P>>,
    pub lessons: &'static [lesson::Plan<P>],
}

impl<P: Puzzle> Extras<P> {
    pub const NONE: Self = Self {
        unshowable: None,
        unprintable: None,
        remarks: None,
        reward: None,
        deadline: None,
        is_stuck: None,
        tally: None,
        shows_solved_board: false,
        has_detours: false,
        reshuffle: None,
        count: None,
        adopt: None,
        is_secret: None,
        marker: None,
        lessons: &[],
    };
}

/// The boards found in a text, if any.
#[derive(Default)]
pub struct Handout {
    /// Each one's line and ID.
    pub boards: Vec<(usize, String)>,
    /// What else the text holds that its reader should hear of.
    pub remarks: Vec<String>,
}

/// The plain facts about a puzzle.
pub struct Info {
    pub name: &'static str,
    pub title: &'static str,
    pub accent: Color,
    pub help: &'static str,
    /// How the keyboard plays the board; a phone leaves it out.
    pub keys: &'static str,
    /// Each as it is stored, and as it is shown.
    pub piece_sets: &'static [(&'static str, &'static str)],
    /// The piece set that shows a player's own picture.
    pub picture_set: Option<usize>,
    /// The name of a switch that changes what the board shows.
    pub switch: Option<&'static str>,
    /// The ladder, easiest first: a name and an ID. Any seed is replaced by a fresh one.
    pub levels: &'static [(&'static str, &'static str)],
    pub dials: &'static [Dial],
    /// The board that plays on the home screen, and the moves already made on it.
    pub miniature: (&'static str, &'static str),
    /// The daily board, before its seed.
    pub daily: &'static str,
    /// Seconds between moves while Solve plays.
    pub pace: f32,
    /// Whether one press of Hint also plays the move.
    pub hint_plays: bool,
    /// Whether different solutions of one board are collected in a gallery.
    pub has_gallery: bool,
}

/// One control of the size picker: its name, and the part of the ID that it sets.
pub struct Dial(pub &'static str, pub Setting);

pub enum Setting {
    /// The least and the most.
    Width(usize, usize),
    Height(usize, usize),
    Count(usize, usize),
    /// An option, with a name for each value; the empty value leaves the option out.
    Option(&'static str, &'static [(&'static str, &'static str)]),
    /// The names for having no seed, and having one.
    Seeded(&'static str, &'static str),
}
