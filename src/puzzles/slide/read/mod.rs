//! Reads sliding boards and moves as other programs write them.

mod boards;
mod goals;
mod handout;
mod handout_lines;
mod line;
mod moves;
mod paths;
mod runs;

use super::{Slide, model::Board};
use crate::{
    kit::{Handout, Imported, Marked},
    read::marking::{Basis, Judgement, Respelt, Survey, Verdict, stacked, survey},
    say::{Msg, msg},
    search::Fuel,
};
use moves::Reading;
use paths::{Paths, another_start};
use std::rc::Rc;

impl Imported for Slide {
    fn adopt(text: &str) -> Result<Handout, Msg> {
        handout::adopt(text)
    }
}

impl Marked for Slide {
    const READINGS: &'static [&'static str] = &["boards", "gap", "tile", "numbers"];

    fn respell(board: &Board, text: &str) -> Vec<Respelt> {
        stacked(text, board.shape.width, board.shape.height)
            .into_iter()
            .collect()
    }

    fn check_markable(board: &Board) -> Result<(), Msg> {
        if board.goal.has_walls() {
            Err(msg!("slide-walls-not-marked"))
        } else {
            Ok(())
        }
    }

    async fn judge(board: Board, text: Rc<String>, forced: Option<&'static str>, fuel: &Fuel) -> Judgement<u8> {
        if let Some(spelt) = runs::spell_out(&text) {
            let judgement = judge(&board, &spelt.text, forced, fuel).await;
            if judgement.is_solved() || !spelt.is_doubtful {
                return judgement;
            }
        }
        judge(&board, &text, forced, fuel).await
    }
}

async fn judge(board: &Board, text: &str, forced: Option<&str>, fuel: &Fuel) -> Judgement<u8> {
    let survey = match survey(text, fuel).await {
        Ok(survey) => survey,
        Err(refusal) => return refusal,
    };
    let printed = boards::find(board.shape, text, fuel).await;
    if printed.is_overfull() {
        return Judgement::unreadable(msg!("slide-too-many-boards"));
    }
    let paths = Paths::of(board, &printed, text, fuel).await;
    let shown = paths.judge(fuel).await;
    if forced == Some("boards") && survey.denials.is_empty() {
        return shown.judgement;
    }
    let mut told = moves::read(text, &printed, &[], fuel).await;
    let first_of = |moves: &moves::Moves| moves.script.entries.first().map(|entry| entry.line as usize);
    // A bare number before the first board is more likely its size than a move.
    let first_named = told[1].script.entries.first().filter(|entry| entry.told.is_named);
    let first_move = first_of(&told[0]).or(first_named.map(|entry| entry.line as usize));
    let problems = paths.problems(first_move, fuel).await;
    let other_problem = problems.iter().find(|(_, is_own)| !is_own).map(|&(line, _)| line);
    if other_problem.is_some() {
        drop(told);
        told = moves::read(text, &printed, &problems, fuel).await;
    }
    let [directions, numbers] = told;
    let direction_count = directions.script.entries.len();
    let has_moves = direction_count > 0 || numbers.script.entries.len() > 1 || shown.judgement.moves > 0;
    if let Some(line) = own_denial(&survey, &problems) {
        if !has_moves {
            return Judgement::claim_of_no_solution(!board.is_solvable(), line);
        }
        if !board.is_solvable() {
            let reason = msg!("slide-denial-and-moves", line = line.to_string());
            return Judgement::nothing().refused(line, reason);
        }
    }
    if let Some(line) = other_problem.filter(|_| problems.iter().all(|(_, is_own)| !is_own)) {
        return another_start(line);
    }
    // Among several boards, a lone number is a size or a step's count.
    let shows_path = printed.whole_count() > 2;
    let readings: &[Reading] = match forced {
        Some("gap") => &[Reading::Gap],
        Some("tile") => &[Reading::Tile],
        Some(_) => &[Reading::Numbers],
        None if direction_count > 0
            || shows_path
            || numbers.script.entries.is_empty() && directions.script.skipped.doubt().is_some() =>
        {
            &[Reading::Gap, Reading::Tile]
        }
        None => &[Reading::Numbers],
    };
    let mut judgements = Vec::new();
    for &reading in readings {
        let told = if reading == Reading::Numbers {
            &numbers
        } else {
            &directions
        };
        judgements.push(moves::judge(board, told, reading, text, fuel).await);
    }
    let by_moves = Judgement::furthest(judgements).unwrap_or_else(|| Judgement::nothing_in(text));
    if forced.is_some() {
        return by_moves;
    }
    // Where each move comes with its board, both must be right.
    let tells_twice = shows_path && direction_count > 1 && printed.whole_count().abs_diff(direction_count) <= 3;
    let is_illegal = |one: &Judgement<u8>| matches!(one.verdict, Verdict::Illegal { .. });
    match (shown.judgement, by_moves) {
        (boards, moves) if shown.is_trace && (!moves.is_solved() || tells_twice) => boards,
        (boards, moves) if boards.is_solved() && moves.is_solved() && moves.runs.len() > 1 => boards.or_shorter(moves),
        (boards, _) if !boards.is_solved() && boards.runs.len() == 1 && boards.runs[0] > 0 => boards,
        (boards, moves) if tells_twice && is_illegal(&boards) && moves.moves > boards.moves => boards,
        (boards, moves) if tells_twice && is_illegal(&moves) && boards.moves == direction_count => moves,
        (boards, moves) if boards.basis == Basis::Nothing => moves,
        (boards, moves) => Judgement::furthest([boards, moves]).unwrap_or_else(|| Judgement::nothing_in(text)),
    }
}

/// The line of a plain claim that there is no solution, if it is about the board that was set.
fn own_denial(survey: &Survey, problems: &[(usize, bool)]) -> Option<usize> {
    let is_own = |line: usize| {
        let posed = problems.partition_point(|&(first_line, _)| first_line <= line);
        problems.get(posed.saturating_sub(1)).is_none_or(|&(_, is_own)| is_own)
    };
    // Another problem in the file may well have a solution.
    let is_hedged = survey.is_hedged && problems.iter().all(|&(_, is_own)| is_own);
    // These say that no move is needed as much as that none will do.
    let mut denials = survey.denials.iter().filter(|(_, line)| !matches!(*line, "0" | "[]"));
    denials
        .find(|&&(line, _)| !is_hedged && is_own(line))
        .map(|&(line, _)| line)
}
