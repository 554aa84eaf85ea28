//! Judges queens boards, printed as grids, lists of columns, coordinate pairs or chess squares.

mod captions;
mod grids;
mod lists;
mod referee;

use super::model::{Board, Queens};
use crate::{
    base::grid::Cell,
    kit::{Marked, Rules},
    read::{
        marking::{Judgement, MOST_MOVES, Respelt, Survey, TOO_MANY_MOVES, Verdict, stacked, survey, without_count},
        tokens::{Token, tokens},
    },
    say::{Msg, msg},
    search::{Answer, Effort, Fuel},
};
use referee::judge_boards;
use std::rc::Rc;

impl Marked for Queens {
    const READINGS: &'static [&'static str] = &["grid", "columns", "pairs", "chess"];

    fn respell(board: &Board, text: &str) -> Vec<Respelt> {
        stacked(text, board.size, board.size).into_iter().collect()
    }

    fn check_markable(board: &Board) -> Result<(), Msg> {
        match board.regions {
            Some(_) => Err(msg!("queens-regions-not-marked")),
            None => Ok(()),
        }
    }

    async fn judge(
        board: Board,
        text: Rc<String>,
        forced: Option<&'static str>,
        fuel: &Fuel,
    ) -> Judgement<super::model::Step> {
        judge(&board, &text, forced, fuel).await.map(super::model::Step::Queen)
    }
}

/// How a program writes its boards.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Form {
    #[default]
    Grids,
    Columns,
    Pairs,
    Squares,
}

impl Form {
    fn name(self) -> Msg {
        match self {
            Self::Grids => msg!("queens-read-grids"),
            Self::Columns => msg!("queens-read-columns"),
            Self::Pairs => msg!("queens-read-pairs"),
            Self::Squares => msg!("queens-read-squares"),
        }
    }
}

#[derive(Clone, Copy)]
struct Queen {
    square: Cell,
    line: u32,
}

/// What one reading makes of a file.
#[derive(Default)]
struct Found {
    form: Form,
    /// The queens of all boards, and where each board's end.
    queens: Vec<Queen>,
    ends: Vec<usize>,
    /// The first line that looks like part of a board but does not make one.
    puzzling: Option<usize>,
    /// How much of the file the reading accounts for.
    weight: usize,
    /// What the program calls the first row and the first column.
    origin: (i32, i32),
}

impl Found {
    fn add(&mut self, row: i32, column: i32, line: usize) {
        self.queens.push(Queen {
            square: Cell::new(row, column),
            line: line as u32,
        });
    }

    fn is_overfull(&self) -> bool {
        self.queens.len() > MOST_MOVES
    }

    /// How many queens the board being gathered has.
    fn open(&self) -> usize {
        self.queens.len() - self.ends.last().unwrap_or(&0)
    }

    fn end_board(&mut self) {
        if self.open() > 0 {
            self.ends.push(self.queens.len());
        }
    }

    fn puzzle(&mut self, line: usize) {
        self.puzzling = Some(self.puzzling.map_or(line, |earlier| earlier.min(line)));
    }

    /// Without the lists that are really a grid's rows, or the numbers above its columns.
    fn without_grid_lines(self) -> Self {
        let mut kept = Self {
            form: self.form,
            origin: self.origin,
            ..Self::default()
        };
        for board in self.boards() {
            let is_header = board
                .windows(2)
                .all(|pair| pair[0].square.column + 1 == pair[1].square.column);
            if !is_header && board.iter().filter(|queen| queen.square.column > 1).count() > 1 {
                kept.queens.extend(board);
                kept.end_board();
            }
        }
        kept
    }

    fn boards(&self) -> impl Iterator<Item = &[Queen]> {
        [0].iter()
            .chain(&self.ends)
            .zip(&self.ends)
            .map(|(&start, &end)| &self.queens[start..end])
    }
}

/// A line without its count, or a label such as "Solution 2:".
fn without_label(line: &str) -> &str {
    let line = without_count(line);
    let is_label =
        |label: &str| label.len() > 1 && label.contains(char::is_alphabetic) && !label.contains(['[', '(', '{']);
    line.split_once([':', '='])
        .filter(|(label, _)| is_label(label))
        .map_or(line, |(_, rest)| rest)
}

/// The parts of a line between brackets.
fn bracketed(line: &str) -> impl Iterator<Item = &str> {
    line.split(['[', ']', '(', ')', '{', '}'])
        .filter(|part| part.bytes().any(|byte| !b" ,\n".contains(&byte)))
}

async fn judge(start: &Board, text: &str, forced: Option<&str>, fuel: &Fuel) -> Judgement<Cell> {
    let denial = match survey(text, fuel).await {
        Ok(survey) => own_denial(&survey, start.size),
        Err(refusal) => return refusal,
    };
    let mut best = Found::default();
    let mut is_solved_somehow = false;
    for &reading in Queens::READINGS
        .iter()
        .filter(|&&reading| forced.is_none_or(|forced| forced == reading))
    {
        let found = match reading {
            "grid" => grids::find(start.size, text, fuel).await,
            "columns" => lists::find_columns(start.size, text, fuel).await,
            "pairs" => lists::find_pairs(start.size, text, fuel).await,
            _ => lists::find_squares(start.size, text, fuel).await,
        };
        if found.is_overfull() {
            return Judgement::unreadable(TOO_MANY_MOVES);
        }
        if matches!(reading, "grid" | "columns") && !found.ends.is_empty() && !is_solved_somehow {
            is_solved_somehow = judge_boards(start, &found, text, fuel).await.is_solved();
        }
        // The reading that accounts for most of the file wins, so a wrong board can't hide.
        if (found.weight, found.puzzling.is_some()) > (best.weight, best.puzzling.is_some()) {
            best = found;
        }
    }
    if let Some(line) = denial
        && matches!(
            Queens::solve(start, Effort::Best, &(), fuel).await,
            Answer::Impossible(_)
        )
    {
        if best.boards().any(|board| board.len() == start.size) {
            let reason = msg!("queens-denial-and-board", line = line.to_string());
            return Judgement::nothing().refused(line, reason);
        }
        return Judgement {
            solutions: Some(0),
            ..Judgement::claim_of_no_solution(true, line)
        };
    }
    if best.ends.is_empty() {
        return match best.puzzling {
            _ if let Some(line) = denial => Judgement::claim_of_no_solution(false, line),
            Some(line) => Judgement::nothing().stopped_at(line, text),
            None => Judgement::nothing_in(text),
        };
    }
    let judgement = judge_boards(start, &best, text, fuel).await;
    let is_fault = matches!(judgement.verdict, Verdict::Illegal { .. } | Verdict::Unfinished);
    if is_fault && is_solved_somehow && best.form != Form::Grids {
        // These may be the squares that a search tried on its way to the right board.
        return judgement.stopped_at(best.queens[0].line as usize, text);
    }
    if forced.is_none() && best.form == Form::Grids && judgement.verdict == Verdict::Solved {
        // Lists beside the grids must be right too.
        let listed = judge_boards(
            start,
            &lists::find_columns(start.size, text, fuel).await.without_grid_lines(),
            text,
            fuel,
        )
        .await;
        return if start.queens.is_empty() && matches!(listed.verdict, Verdict::Illegal { .. }) {
            listed
        } else {
            judgement
        };
    }
    if start.queens.is_empty() || best.form == Form::Grids || judgement.verdict == Verdict::Solved {
        return judgement;
    }
    // Only given queens can show whether a program lists columns by row, or rows by column.
    for queen in &mut best.queens {
        queen.square = Cell::new(queen.square.column, queen.square.row);
    }
    best.origin = (best.origin.1, best.origin.0);
    let turned = judge_boards(start, &best, text, fuel).await;
    if turned.verdict == Verdict::Solved {
        Judgement {
            read_as: msg!("queens-read-turned", form = turned.read_as),
            ..turned
        }
    } else {
        judgement
    }
}

/// The line of a plain claim that there is no solution, unless it is about another size.
fn own_denial(survey: &Survey, size: usize) -> Option<usize> {
    let numbers = |line| tokens(line).filter_map(Token::number).filter(|&number| number > 0);
    let names_size = |line| numbers(line).any(|number| number == size as u64);
    let is_own = |line| names_size(line) || !survey.is_hedged && numbers(line).next().is_none();
    survey
        .denials
        .iter()
        .find(|&&(_, line)| is_own(line))
        .map(|&(number, _)| number)
}
