//! Judges the boards that one reading found, telling a search's attempts from its answers.

use super::{
    Found, Queen,
    captions::{Caption, Captions},
};
use crate::{
    base::grid::Cell,
    puzzles::queens::model::{Board, shared_line},
    read::marking::{Judgement, Verdict},
    say::{Arg, Msg, msg},
    search::Fuel,
};
use std::collections::HashSet;

/// A board that is not a solution.
struct Miss {
    judgement: Judgement<Cell>,
    line: usize,
    caption: Caption,
}

pub async fn judge_boards(start: &Board, found: &Found, text: &str, fuel: &Fuel) -> Judgement<Cell> {
    let form = found.form.name();
    let name = if found.origin.1 == 1 {
        msg!("queens-read-from-1", form)
    } else {
        form
    };
    // A search that shows its work starts with one queen, and then unfinished boards are no fault.
    let shows_work = found.ends.len() > 1 && found.ends[0] <= start.queens.len() + 1;
    let mut right = HashSet::new();
    let mut first_right = None;
    let mut right_caption = Caption::None;
    // The first miss that nothing excuses, and the latest miss since a right board.
    let mut blamed: Option<Miss> = None;
    let mut latest: Option<Miss> = None;
    let mut first_miss = None;
    let mut has_other_size = false;
    let mut is_among_attempts = false;
    let mut lines = Lines::default();
    let mut captions = Captions::new(text);
    for queens in found.boards() {
        fuel.burn(20 + 10 * start.size).await;
        let line = queens[0].line as usize;
        let caption = captions.before(line, fuel).await;
        if caption != Caption::None {
            is_among_attempts = caption == Caption::Attempt;
        }
        let fault = lines.place_all(start, queens, found.origin);
        let squares = || queens.iter().map(|queen| queen.square.stepped(found.origin, -1));
        let judgement = |good: usize, shown: usize| {
            let is_new = |square: &Cell| start.shape().contains(*square) && !start.queens.contains(square);
            let replay = squares().take(shown).filter(is_new).collect();
            Judgement {
                moves: good,
                replay,
                last_line: Some(line),
                solutions: Some(right.len()),
                ..Judgement::begin(name.clone())
            }
        };
        let is_smaller_board = squares().all(|square| (square.row.max(square.column) as usize) < queens.len());
        let judgement = match fault {
            None if lines.standing.len() == start.size => {
                first_right.get_or_insert_with(|| judgement(queens.len(), queens.len()).solved());
                lines.standing.sort_unstable();
                right.insert(lines.standing.clone());
                right_caption = caption;
                latest = None;
                continue;
            }
            None if is_smaller_board && queens.len() > 3 && found.ends.len() > 1 => continue,
            None => judgement(queens.len(), queens.len()),
            Some((good, _)) if found.puzzling.is_some_and(|line| line <= queens[good].line as usize) => break,
            // The replay ends with the mistake on the board.
            Some((good, reason)) => judgement(good, good + 1).illegal(queens[good].line as usize, reason),
        };
        has_other_size |=
            squares().any(|square| !start.shape().contains(square)) && queens[queens.len() - 1].line > line as u32;
        let is_partial = judgement.verdict == Verdict::Unfinished;
        let is_excused = match caption {
            Caption::Answer => shows_work && is_partial,
            Caption::None if is_among_attempts => true,
            Caption::None => shows_work && (is_partial || queens.len() < start.size || right.is_empty()),
            _ => true,
        };
        if !(shows_work && is_partial) {
            first_miss.get_or_insert(line);
        }
        let outranks = |earlier: &Miss| earlier.judgement.verdict == Verdict::Unfinished && !is_partial;
        if !is_excused && blamed.as_ref().is_none_or(outranks) {
            blamed = Some(Miss {
                judgement: judgement.clone(),
                line,
                caption,
            });
        }
        if !(shows_work && is_partial && !right.is_empty()) {
            latest = Some(Miss {
                judgement,
                line,
                caption,
            });
        }
    }
    let unclear = |line: usize| {
        let reason = msg!("queens-attempt-or-answer", line = line.to_string());
        Judgement::begin(name.clone()).refused(line, reason)
    };
    let is_announced = matches!(right_caption, Caption::Result | Caption::Answer);
    let ends_at_only_solution = right.len() == 1 && latest.is_none();
    let judgement = match (first_right, blamed, latest) {
        (Some(_), Some(miss), _) if has_other_size => unclear(miss.line),
        (Some(solved), Some(miss), None) if miss.caption == Caption::None && ends_at_only_solution => {
            if is_announced || right_caption == Caption::Progress {
                solved
            } else {
                unclear(miss.line)
            }
        }
        (_, Some(miss), _) => miss.judgement,
        (Some(_), None, Some(miss)) => unclear(miss.line),
        (Some(solved), None, None) => match first_miss {
            Some(line) if right_caption == Caption::None && !shows_work => unclear(line),
            // Several right boards with a wrong one among them may be a list of answers.
            Some(line) if right.len() > 1 && !is_announced => unclear(line),
            _ => solved,
        },
        (None, None, Some(miss)) if miss.caption == Caption::Result => miss.judgement,
        (None, None, Some(miss)) => unclear(miss.line),
        (None, None, None) => Judgement::begin(name.clone()),
    };
    let is_illegal = matches!(judgement.verdict, Verdict::Illegal { .. });
    match found.puzzling {
        _ if is_illegal => judgement,
        Some(line) => Judgement {
            solutions: Some(right.len()),
            ..judgement.stopped_at(line, text)
        },
        None => Judgement {
            solutions: Some(right.len()),
            ..judgement
        },
    }
}

/// Which queen holds each row, column and diagonal, so that a large board is checked in one pass.
#[derive(Default)]
struct Lines {
    holders: Vec<Option<Cell>>,
    standing: Vec<Cell>,
}

impl Lines {
    /// Puts a queen down, unless another attacks her square.
    fn place(&mut self, queen: Cell, size: usize) -> Result<(), Cell> {
        let row = queen.row as usize;
        let column = queen.column as usize;
        let lines = [row, size + column, 2 * size + row + column, 5 * size + row - column];
        if let Some(other) = lines.iter().find_map(|&line| self.holders[line]) {
            return Err(other);
        }
        for line in lines {
            self.holders[line] = Some(queen);
        }
        self.standing.push(queen);
        Ok(())
    }

    /// Sets up a board; gives the index of the first queen that can't stand, and why.
    fn place_all(&mut self, start: &Board, queens: &[Queen], origin: (i32, i32)) -> Option<(usize, Msg)> {
        self.holders.clear();
        self.holders.resize(6 * start.size, None);
        self.standing.clear();
        for &given in &start.queens {
            _ = self.place(given, start.size);
        }
        let spoken = |square: Cell| msg!("cell", row = square.row + origin.0, column = square.column + origin.1);
        queens.iter().enumerate().find_map(|(index, queen)| {
            let square = queen.square.stepped(origin, -1);
            if !start.shape().contains(square) {
                return Some((index, msg!("queens-read-off-board", square = spoken(square))));
            }
            let other = self
                .place(square, start.size)
                .err()
                .filter(|&other| other != square || !start.queens.contains(&other))?;
            let line = shared_line(square, other).map_or(msg!("queens-a-square"), |line| line.to_msg());
            Some((
                index,
                msg!(
                    "queens-read-clash",
                    square = spoken(square),
                    line,
                    other = spoken(other)
                ),
            ))
        })
    }
}
