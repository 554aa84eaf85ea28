//! Judges queens boards, printed as grids, lists of columns, coordinate pairs or chess squares.

mod grids;
mod lists;

use super::{
    Queens,
    rules::{Board, shared_line},
    solve,
};
use crate::{
    base::{grid::Cell, tokens::tokens},
    puzzle::marking::{Judgement, Marker, Verdict, says_impossible, without_count},
    search::{Answer, Fuel, Job},
};
use std::collections::HashSet;

pub const MARKER: Marker<Queens> = Marker {
    readings: &["grid", "columns", "pairs", "chess"],
    judge: |board, text, forced| Job::new(async move |fuel| judge(&board, &text, forced, fuel).await),
};

#[derive(Clone, Copy)]
struct Queen {
    square: Cell,
    line: u32,
}

/// What one reading makes of a file.
#[derive(Default)]
struct Found {
    name: &'static str,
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
        self.queens.push(Queen { square: Cell::new(row, column), line: line as u32 });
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
        let mut kept = Self { name: self.name, origin: self.origin, ..Self::default() };
        for board in self.boards() {
            let is_header = board.windows(2).all(|pair| pair[0].square.column + 1 == pair[1].square.column);
            if !is_header && board.iter().filter(|queen| queen.square.column > 1).count() > 1 {
                kept.queens.extend(board);
                kept.end_board();
            }
        }
        kept
    }

    fn boards(&self) -> impl Iterator<Item = &[Queen]> {
        [0].iter().chain(&self.ends).zip(&self.ends).map(|(&start, &end)| &self.queens[start..end])
    }
}

/// A line without its count, or a label such as "Solution 2:".
fn without_label(line: &str) -> &str {
    let line = without_count(line);
    let is_label =
        |label: &str| label.len() > 1 && label.contains(char::is_alphabetic) && !label.contains(['[', '(', '{']);
    line.split_once([':', '=']).filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest)
}

/// The parts of a line between brackets.
fn bracketed(line: &str) -> impl Iterator<Item = &str> {
    line.split(['[', ']', '(', ')', '{', '}']).filter(|part| part.bytes().any(|byte| !b" ,\n".contains(&byte)))
}

async fn judge(start: &Board, text: &str, forced: Option<&str>, fuel: &Fuel) -> Judgement<Cell> {
    let denies = says_impossible(text);
    if denies && matches!(solve::work(start, fuel).await, Answer::Impossible(_)) {
        return Judgement { solutions: Some(0), ..Judgement::claim_of_no_solution(true) };
    }
    let mut best = Found::default();
    for &reading in MARKER.readings.iter().filter(|&&reading| forced.is_none_or(|forced| forced == reading)) {
        let found = match reading {
            "grid" => grids::find(start.size, text, fuel).await,
            "columns" => lists::find_columns(start.size, text, fuel).await,
            "pairs" => lists::find_pairs(start.size, text, fuel).await,
            _ => lists::find_squares(start.size, text, fuel).await,
        };
        // The reading that accounts for most of the file wins, so a wrong board can't hide.
        if (found.weight, found.puzzling.is_some()) > (best.weight, best.puzzling.is_some()) {
            best = found;
        }
    }
    if best.ends.is_empty() {
        return match best.puzzling {
            _ if denies => Judgement::claim_of_no_solution(false),
            Some(line) => Judgement::begin("nothing").stopped_at(line, text),
            None => Judgement::nothing_in(text),
        };
    }
    let judgement = judge_boards(start, &best, text, fuel).await;
    if forced.is_none() && best.name == grids::NAME && judgement.verdict == Verdict::Solved {
        // Lists beside the grids must be right too.
        let listed =
            judge_boards(start, &lists::find_columns(start.size, text, fuel).await.without_grid_lines(), text, fuel)
                .await;
        return if start.queens.is_empty() && matches!(listed.verdict, Verdict::Illegal { .. }) {
            listed
        } else {
            judgement
        };
    }
    if start.queens.is_empty() || best.name == grids::NAME || judgement.verdict == Verdict::Solved {
        return judgement;
    }
    // Only given queens can show whether a program lists columns by row, or rows by column.
    best.queens.iter_mut().for_each(|queen| queen.square = Cell::new(queen.square.column, queen.square.row));
    best.origin = (best.origin.1, best.origin.0);
    let turned = judge_boards(start, &best, text, fuel).await;
    if turned.verdict == Verdict::Solved {
        Judgement { read_as: turned.read_as + ", column first", ..turned }
    } else {
        judgement
    }
}

/// Whether the board on this line is announced as the one that a search starts from.
fn is_announced_as_start(line: usize, text: &str) -> bool {
    let mut near = text.lines().take(line).skip(line.saturating_sub(3));
    near.any(|line| tokens(line).take(8).any(|token| token.is_any("initial start starting random 初")))
}

async fn judge_boards(start: &Board, found: &Found, text: &str, fuel: &Fuel) -> Judgement<Cell> {
    let name = format!("{}{}", found.name, if found.origin.1 == 1 { ", counted from 1" } else { "" });
    let has_opening = found.ends.len() > 1 && is_announced_as_start(found.queens[0].line as usize, text);
    // A search that shows its work starts with one queen, and then unfinished boards are no fault.
    let shows_work = found.ends.first().is_some_and(|&count| count <= start.queens.len() + 1);
    let (mut right, mut first_right, mut unfinished) = (HashSet::new(), None, None);
    let mut lines = Lines::default();
    for (index, queens) in found.boards().enumerate() {
        fuel.burn(20 + 5 * start.size).await;
        let fault = lines.place_all(start, queens, found.origin);
        let judgement = |good: usize, shown: usize| {
            let squares = queens[..shown].iter().map(|queen| queen.square.stepped(found.origin, -1));
            let replay = squares.filter(|square| start.shape().contains(*square) && !start.queens.contains(square));
            Judgement { moves: good, replay: replay.collect(), ..Judgement::begin(&name) }
        };
        match fault {
            None if lines.standing.len() == start.size => {
                lines.standing.sort_unstable();
                if !right.contains(&lines.standing) {
                    right.insert(lines.standing.clone());
                }
                first_right.get_or_insert_with(|| judgement(queens.len(), queens.len()).solved());
            }
            _ if index == 0 && has_opening => {}
            None => _ = unfinished.get_or_insert_with(|| judgement(queens.len(), queens.len())),
            Some((good, _)) if found.puzzling.is_some_and(|line| line <= queens[good].line as usize) => break,
            Some((good, reason)) => {
                // The replay ends with the mistake on the board.
                let judgement = judgement(good, good + 1).illegal(queens[good].line as usize, reason);
                return Judgement { solutions: Some(right.len()), ..judgement };
            }
        }
    }
    let judgement = if shows_work { first_right.or(unfinished) } else { unfinished.or(first_right) };
    let judgement = Judgement { solutions: Some(right.len()), ..judgement.unwrap_or_else(|| Judgement::begin(&name)) };
    if let Some(line) = found.puzzling { judgement.stopped_at(line, text) } else { judgement }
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
        let (row, column) = (queen.row as usize, queen.column as usize);
        let lines = [row, size + column, 2 * size + row + column, 5 * size + row - column];
        if let Some(other) = lines.iter().find_map(|&line| self.holders[line]) {
            return Err(other);
        }
        lines.into_iter().for_each(|line| self.holders[line] = Some(queen));
        self.standing.push(queen);
        Ok(())
    }

    /// Sets up a board; gives the index of the first queen that can't stand, and why.
    fn place_all(&mut self, start: &Board, queens: &[Queen], origin: (i32, i32)) -> Option<(usize, String)> {
        self.holders.clear();
        self.holders.resize(6 * start.size, None);
        self.standing.clear();
        start.queens.iter().for_each(|&given| _ = self.place(given, start.size));
        let spoken = |square: Cell| format!("row {}, column {}", square.row + origin.0, square.column + origin.1);
        queens.iter().enumerate().find_map(|(index, queen)| {
            let square = queen.square.stepped(origin, -1);
            if !start.shape().contains(square) {
                return Some((index, format!("the queen at {} is off the board", spoken(square))));
            }
            let other = self
                .place(square, start.size)
                .err()
                .filter(|&other| other != square || !start.queens.contains(&other))?;
            let line = shared_line(square, other).unwrap_or("square");
            Some((index, format!("the queen at {} shares a {line} with the one at {}", spoken(square), spoken(other))))
        })
    }
}
