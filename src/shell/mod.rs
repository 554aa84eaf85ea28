//! What every puzzle gets for free: history, clock, hints, the lesson player, and saves.

pub mod desk;
mod game;
mod play;
pub mod player;
mod position;
pub mod profile;
mod turn;

pub use game::{Action, Game, Phase, Standing, Tone};
pub use position::{Kind, Position, Row, Solved};
pub use turn::{Help, Turn, TurnKind};

/// The fuel that jobs get at a time: under a millisecond of work.
pub const SLICE: usize = if cfg!(target_arch = "wasm32") { 15_000 } else { 40_000 };
