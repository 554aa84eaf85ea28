//! Plain building blocks that know nothing of any puzzle, screen or platform.

pub mod date;
pub mod grid;
pub mod id;
pub mod letters;
pub mod link;
pub mod order;
pub mod phrase;
pub mod random;
pub mod text;
pub mod tokens;
pub mod word_list;
