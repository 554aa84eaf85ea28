//! The places that the game is played in. A scene is painted once for a canvas and then copied;
//! only its life is drawn anew in each frame.

mod dither;
pub mod outdoors;
mod props;

pub use dither::noise;
pub use props::Props;

use super::{Canvas, Rect, Theme};

/// What a scene is painted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set {
    /// The light theme is the same place by day.
    pub is_day: bool,
    /// Where the board stands. Nothing there should compete with it.
    pub board: Rect,
}

/// The clock of a scene's life. It slows to a stop when the player is still.
#[derive(Clone, Copy, Default)]
pub struct Life {
    pub seconds: f32,
    /// From 1 down to 0 at rest, when nothing may hang in mid-air: birds have gone and petals landed.
    pub vigour: f32,
}

/// How long a win is celebrated.
pub const FLOURISH_SECONDS: f32 = 3.2;

pub struct Scene {
    /// The colours of panels, buttons and text in this place.
    pub theme: fn(is_day: bool) -> Theme,
    /// Covers the whole canvas.
    pub paint: fn(&mut Canvas, Set),
    /// Over the painting, and behind the board.
    pub live: fn(&mut Canvas, Set, Life),
    /// Over the board, this many seconds after a win.
    pub flourish: fn(&mut Canvas, Set, f32),
}
