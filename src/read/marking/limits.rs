//! How much output is read. Within these limits, memory stays near the file's size.

use crate::{
    say::{Msg, msg},
    search::Fuel,
};

pub const MOST_BYTES: usize = 64 << 20;
/// A line is read in one go, so this also bounds the work between two frames.
pub const LONGEST_LINE: usize = 1 << 20;
const MOST_LINES: usize = 5_000_000;
/// Of moves, or of queens.
pub const MOST_MOVES: usize = 5_000_000;
pub const TOO_MANY_MOVES: Msg = msg!("verdict-too-many-moves");

/// Why a file is too much to read, if it is. This looks at bytes, so that nothing is copied first.
pub async fn excess(bytes: &[u8], fuel: &Fuel) -> Option<Msg> {
    let mut lines = 0;
    let mut length = 0;
    for chunk in bytes.chunks(1 << 14) {
        fuel.burn(chunk.len() / 8).await;
        for &byte in chunk {
            lines += usize::from(byte == b'\n');
            length = if byte == b'\n' || byte == b'\r' { 0 } else { length + 1 };
            if length > LONGEST_LINE {
                let line = (lines + 1).to_string();
                return Some(msg!("verdict-line-too-long", line));
            }
        }
        if lines > MOST_LINES {
            return Some(msg!("verdict-too-many-lines"));
        }
    }
    None
}
