//! What a puzzle implements to join the box: its [`Rules`], how it is shown ([`Puzzle`] and [`View`]),
//! and whichever abilities its row in the catalogue opts into.

mod abilities;
mod info;
pub mod lesson;
mod place;
mod puzzle;
mod rules;
mod stars;
mod view;

pub use abilities::{Count, Counted, Handout, Imported, Marked, Printed};
pub use info::{Dial, DialKind, Info, Samples, ladder_name};
pub use place::Place;
pub use puzzle::{BuiltInPicture, Puzzle, Tool};
pub use rules::{Outlook, Rules, Seed};
pub use stars::{Measure, StarMarks};
pub use view::{Extent, Look, Reaction, View, draw_hint_ring};

mod advice;
mod level;
pub use advice::Advice;
pub use level::{Journey, Level};
pub use puzzle::Switch;
pub use stars::{Played, Tally};
