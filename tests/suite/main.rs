//! Tests from the outside: the commands, the game through its input, and the real window.
//! They share one executable, since linking is the slow part.

mod support;
