//! Other ways of printing an answer, rewritten into ways that the readers know. They are tried only on a
//! file that is unreadable as it stands.

use super::{Basis, Judgement, Verdict};

/// Larger files are not rewritten.
pub const LARGEST_RESPELT: usize = 1 << 20;

#[derive(Default)]
pub struct Respelt {
    pub text: String,
    /// For each line, the line of the file that it came from.
    origins: Vec<usize>,
    /// Whether the rewriting may be a misreading, so that only a success counts.
    pub is_doubtful: bool,
}

impl Respelt {
    pub fn push(&mut self, origin: usize, line: &str) {
        self.text += line;
        self.text.push('\n');
        self.origins.push(origin);
    }

    /// The judgement of the rewritten text as one of the file, if it is good for a mark.
    pub fn adopt<M>(&self, mut judgement: Judgement<M>) -> Option<Judgement<M>> {
        let origin = |line: usize| self.origins.get(line.saturating_sub(1)).copied().unwrap_or(line);
        let is_claim = judgement.basis == Basis::Denial || judgement.note.is_some();
        match &mut judgement.verdict {
            Verdict::Solved => {}
            Verdict::Unreadable { .. } => return None,
            _ if self.is_doubtful || judgement.moves == 0 && !is_claim => return None,
            Verdict::Illegal { line, .. } => *line = origin(*line),
            Verdict::Unfinished => {}
        }
        judgement.last_line = judgement.last_line.map(origin);
        Some(judgement)
    }
}

/// The rows of the boards on one line, if there are several and each is `width` cells wide.
fn pieces(line: &str, width: usize) -> Option<Vec<String>> {
    let spaced = ["-->", "->", "=>", "→", "|", "\t"]
        .iter()
        .fold(line.to_owned(), |line, mark| line.replace(mark, "   "));
    let pieces: Vec<String> = spaced
        .split("   ")
        .map(|piece| piece.trim().to_owned())
        .filter(|piece| !piece.is_empty())
        .collect();
    let is_row = |piece: &String| {
        piece.split_whitespace().count() == width || !piece.contains(' ') && piece.chars().count() == width
    };
    (pieces.len() > 1 && pieces.iter().all(is_row)).then_some(pieces)
}

/// Boards that are printed side by side, one under another.
pub fn stacked(text: &str, width: usize, height: usize) -> Option<Respelt> {
    let lines: Vec<&str> = text.lines().collect();
    let mut respelt = Respelt::default();
    let mut has_any = false;
    let mut at = 0;
    while at < lines.len() {
        let block: Vec<Vec<String>> = lines[at..]
            .iter()
            .take(height)
            .map_while(|line| pieces(line, width))
            .collect();
        if block.len() < height || block.iter().any(|row| row.len() != block[0].len()) {
            respelt.push(at + 1, lines[at]);
            at += 1;
            continue;
        }
        for board in 0..block[0].len() {
            for (row, pieces) in block.iter().enumerate() {
                respelt.push(at + row + 1, &pieces[board]);
            }
            respelt.push(at + height, "");
        }
        has_any = true;
        at += height;
    }
    has_any.then_some(respelt)
}
