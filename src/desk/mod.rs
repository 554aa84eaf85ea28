//! The teacher's jobs, shared by the command line and the Teacher screen.

pub mod archive;
pub mod assignment;
mod deal;
pub mod exports;
mod file;
pub mod gradebook;
mod mark;
mod pile;
pub mod played;
pub mod roll;
mod task;

pub use deal::{Dealer, deal_different, remarks_on, worksheets};
pub use file::File;
pub use pile::Pile;
pub use task::{Mark, Require, Task};

/// The key of the puzzle that word lists are made into.
pub const WORD_SEARCH: &str = "words";

pub mod tracing;
