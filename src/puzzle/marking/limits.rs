//! How much output is read. Within these limits, memory stays near the file's size.

use crate::search::Fuel;

pub const MOST_BYTES: usize = 64 << 20;
/// A line is read in one go, so this also bounds the work between two frames.
pub const LONGEST_LINE: usize = 1 << 20;
const MOST_LINES: usize = 5_000_000;
/// Of moves, or of queens.
pub const MOST_MOVES: usize = 5_000_000;
pub const TOO_MANY_MOVES: &str = "the file holds over 5 million moves; is the program in an endless loop?";

/// Why a file is too much to read, if it is. This looks at bytes, so that nothing is copied first.
pub async fn excess(bytes: &[u8], fuel: &Fuel) -> Option<String> {
    let mut lines = 0;
    let mut length = 0;
    for chunk in bytes.chunks(1 << 14) {
        fuel.burn(chunk.len() / 8).await;
        for &byte in chunk {
            lines += usize::from(byte == b'\n');
            length = if byte == b'\n' || byte == b'\r' { 0 } else { length + 1 };
            if length > LONGEST_LINE {
                let line = lines + 1;
                return Some(format!(
                    "line {line} is over the limit of 1 MB; is the program in an endless loop?"
                ));
            }
        }
        if lines > MOST_LINES {
            return Some("the file is over the limit of 5 million lines; is the program in an endless loop?".into());
        }
    }
    None
}
