//! One folder a puzzle. They know neither each other nor the shell.

pub mod hanoi;
pub mod link;
pub mod queens;
pub mod slide;
pub mod words;
