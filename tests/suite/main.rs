//! Tests from the outside: the commands, the game through its input, and the real window.
//! They share one executable, since linking is the slow part.

mod board_files;
mod marking;
mod support;
mod word_lists;
