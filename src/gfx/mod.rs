//! Software rendering: everything on screen is drawn into a [`Canvas`] by the processor.

mod canvas;
mod color;
mod font;
mod geometry;
mod picture;
mod shapes;
mod sprite;
mod text;

pub use canvas::Canvas;
pub use color::*;
pub use font::Font;
pub use geometry::{Point, Rect, ease, hop};
pub use picture::Picture;
