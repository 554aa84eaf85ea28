//! Plain building blocks that know nothing of any puzzle, screen or platform.

pub mod date;
pub mod grid;
pub mod id;
pub mod join;
pub mod letters;
pub mod link;
pub mod random;

pub mod mask;
