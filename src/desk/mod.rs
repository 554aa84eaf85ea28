//! The teacher's jobs, shared by the command line and the Teacher screen.

mod deal;
mod file;
pub mod gradebook;
mod mark;
mod pile;

pub use deal::{Dealer, deal_different, remarks_on, worksheets};
pub use file::File;
pub use mark::{fewest, mark};
pub use pile::Pile;

/// The key of the puzzle that word lists are made into.
pub const WORD_SEARCH: &str = "words";

pub mod tracing;
