//! What every puzzle gets for free: history, clock, hints and the lesson player. The puzzles' types
//! are erased here, once, in `entry`.

mod catalog;
mod entry;
mod game;
mod play;
pub mod player;
mod turn;

pub use catalog::{Catalog, Kind};
pub use entry::Entry;
pub use game::{Action, AnyBoard, Game, Phase, Solved, Standing, Tone};
pub use turn::{Help, Turn, TurnKind};

/// The fuel that jobs get at a time: under a millisecond of work.
pub const SLICE: usize = if cfg!(target_arch = "wasm32") { 15_000 } else { 40_000 };
