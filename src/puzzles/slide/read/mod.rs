//! Reads sliding boards and moves as other programs write them.

mod boards;
mod handout;
mod handout_lines;
mod line;
mod moves;

pub use handout::adopt;

use super::{Slide, rules::Board};
use crate::{
    puzzle::marking::{Judgement, Marker, Verdict, says_impossible},
    search::{Fuel, Job},
};
use moves::Reading;

pub const MARKER: Marker<Slide> = Marker {
    readings: &["boards", "gap", "tile", "numbers"],
    judge: |board, text, forced| Job::new(async move |fuel| judge(&board, &text, forced, fuel).await),
};

async fn judge(board: &Board, text: &str, forced: Option<&str>, fuel: &Fuel) -> Judgement<u8> {
    let denies = says_impossible(text);
    if denies && !board.is_solvable() {
        return Judgement::claim_of_no_solution(true);
    }
    let printed = boards::find(board.shape, text, fuel).await;
    if forced == Some("boards") {
        return boards::judge(board, &printed, text, fuel).await;
    }
    let [directions, numbers] = moves::read(text, &printed, fuel).await;
    let direction_count = directions.entries.len();
    // Among several boards, a lone number is a size or a step's count.
    let shows_path = printed.whole_count() > 2;
    let readings: &[Reading] = match forced {
        Some("gap") => &[Reading::Gap],
        Some("tile") => &[Reading::Tile],
        Some(_) => &[Reading::Numbers],
        None if direction_count > 0
            || shows_path
            || numbers.entries.is_empty() && directions.skipped.doubt().is_some() =>
        {
            &[Reading::Gap, Reading::Tile]
        }
        None => &[Reading::Numbers],
    };
    let mut judgements = Vec::new();
    for &reading in readings {
        let script = if reading == Reading::Numbers { &numbers } else { &directions };
        judgements.push(moves::judge(board, script, reading, text, fuel).await);
    }
    let by_moves = Judgement::furthest(judgements).unwrap_or_else(|| Judgement::nothing_in(text));
    if forced.is_some() {
        return by_moves;
    }
    let by_boards = boards::judge(board, &printed, text, fuel).await;
    // Where each move comes with its board, both must be right.
    let tells_twice = shows_path && direction_count > 1 && printed.whole_count().abs_diff(direction_count) <= 3;
    let is_illegal = |one: &Judgement<u8>| matches!(one.verdict, Verdict::Illegal { .. });
    match (by_boards, by_moves) {
        (boards, moves) if denies && boards.moves + moves.moves == 0 => Judgement::claim_of_no_solution(false),
        (boards, moves) if tells_twice && is_illegal(&boards) && moves.moves > boards.moves => boards,
        (boards, moves) if tells_twice && is_illegal(&moves) && boards.moves == direction_count => moves,
        (boards, moves) if boards.read_as == "nothing" => moves,
        (boards, moves) => Judgement::furthest([boards, moves]).unwrap_or_else(|| Judgement::nothing_in(text)),
    }
}
