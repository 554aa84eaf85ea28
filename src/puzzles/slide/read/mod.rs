//! Reads sliding boards and moves as other programs write them.

mod boards;
mod moves;

use super::{Slide, rules::Board};
use crate::{
    base::phrase::joined,
    puzzle::marking::{Judgement, Marker},
    search::{Fuel, Job},
};
use moves::Reading;

pub const MARKER: Marker<Slide> = Marker {
    readings: &["boards", "gap", "tile", "numbers"],
    judge: |board, text, forced| Job::new(async move |fuel| judge(&board, &text, forced, fuel).await),
};

async fn judge(board: &Board, text: &str, forced: Option<&str>, fuel: &Fuel) -> Judgement<u8> {
    if let Some(judgement) = board.why_unsolvable().and_then(|_| Judgement::if_it_says_impossible(text)) {
        return judgement;
    }
    let printed = boards::find(board.shape, text, fuel).await;
    let allowed = |name: &str| forced.is_none_or(|forced| forced == name);
    let mut judgements = Vec::new();
    if allowed("boards") {
        judgements.push(boards::judge(board, &printed, text, fuel).await);
    }
    // Among several boards, a lone number is a size or a step's count.
    let has_boards = forced.is_none() && printed.iter().filter(|board| board.is_whole()).count() > 2;
    for (name, reading) in [("gap", Reading::Gap), ("tile", Reading::Tile), ("numbers", Reading::Numbers)] {
        if allowed(name) && !(has_boards && reading == Reading::Numbers) {
            judgements.push(moves::judge(board, text, reading, &printed, fuel).await);
        }
    }
    Judgement::furthest(judgements).unwrap_or_else(|| Judgement::nothing_in(text))
}

/// The ID for a Fifteen ID of Simon Tatham's (`4x4:1,5,…`), or for the first board in a course's
/// file: its side and then its rows, or the bare rows.
pub fn adopt(text: &str) -> Option<String> {
    let text = text.trim();
    if let Some((size, _)) = text.split_once(':') {
        let is_size = size.starts_with(|first: char| first.is_ascii_digit()) && !text.contains('\n');
        return is_size.then(|| format!("slide:{text}"));
    }
    let cells = |line: &str| -> Option<Vec<String>> {
        let parts = line
            .split(|letter: char| letter.is_whitespace() || ",;|[]\"".contains(letter))
            .filter(|part| !part.is_empty());
        let cell = |part: &str| match part {
            "_" | "__" | "." | "x" | "X" | "-" => Some("0".to_owned()),
            _ => part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.to_owned()),
        };
        parts.map(cell).collect()
    };
    let mut lines = text.lines().filter(|line| !line.trim_start().starts_with('#')).map(cells).peekable();
    let side = lines.next_if(|row| row.as_ref().is_some_and(|row| row.len() == 1)).flatten();
    if let Some(side) = side {
        let area = side[0].parse::<usize>().map_or(0, |side| side.saturating_mul(side));
        // Whole rows are taken, so that one with a number too many is an error and not cut short.
        let rows = lines.map_while(|row| row);
        let tiles = rows.scan(0, |seen, row| (*seen < area).then(|| *seen += row.len()).map(|()| row));
        return Some(format!("slide:{0}x{0}:{1}", side[0], joined(tiles.flatten(), ",")));
    }
    let rows: Vec<Vec<String>> = lines.map_while(|row| row.filter(|row| !row.is_empty())).collect();
    let (first, count) = (rows.first()?.len(), rows.iter().map(Vec::len).sum::<usize>());
    let (width, height) = if rows.len() == 1 { (count.isqrt(), count.isqrt()) } else { (first, rows.len()) };
    let is_ragged = rows.iter().any(|row| row.len() != first);
    (!is_ragged || count != width * height).then(|| format!("slide:{width}x{height}:{}", joined(rows.concat(), ",")))
}
