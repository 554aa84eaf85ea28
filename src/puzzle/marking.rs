//! Judging what a student's program printed: the parts that all puzzles share.

use super::Puzzle;
use crate::{
    base::{
        phrase::{counted, excerpt},
        tokens::{Token, tokens},
    },
    search::Job,
};
use std::rc::Rc;

pub const MOST_BYTES: usize = 64 << 20;
/// Longer runs are judged in full, but only this many moves are kept for the replay.
pub const MOST_REPLAYED: usize = 100_000;

pub struct Marker<P: Puzzle> {
    /// The values of `--read-as`.
    pub readings: &'static [&'static str],
    #[expect(clippy::type_complexity, reason = "the board, the text, and the reading if one is forced")]
    pub judge: fn(P::Board, Rc<str>, Option<&'static str>) -> Job<Judgement<P::Move>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Unfinished,
    /// The move after the last good one, on this line.
    Illegal {
        line: usize,
        reason: String,
    },
    Unreadable {
        line: Option<usize>,
        reason: String,
    },
}

#[derive(Clone, Debug)]
pub struct Judgement<M> {
    pub verdict: Verdict,
    /// How many good moves there were.
    pub moves: usize,
    pub replay: Vec<M>,
    pub read_as: String,
    /// How many different right boards a queens program printed.
    pub solutions: Option<usize>,
}

impl<M> Judgement<M> {
    /// No moves yet.
    pub fn begin(read_as: impl Into<String>) -> Self {
        Self { verdict: Verdict::Unfinished, moves: 0, replay: Vec::new(), read_as: read_as.into(), solutions: None }
    }

    pub fn unreadable(reason: String) -> Self {
        Self { verdict: Verdict::Unreadable { line: None, reason }, ..Self::begin("nothing") }
    }

    pub fn puzzled_by(number: usize, line: &str) -> Self {
        let reason = format!("line {number} was not understood: \"{}\"", excerpt(line));
        Self { verdict: Verdict::Unreadable { line: Some(number), reason }, ..Self::begin("nothing") }
    }

    /// For a file in which nothing looks like an answer.
    pub fn nothing_in(text: &str) -> Self {
        let first = numbered_lines(text).find(|(_, line)| !line.trim().is_empty());
        first.map_or_else(
            || Self::unreadable("the file is empty".into()),
            |(number, line)| Self::puzzled_by(number, line),
        )
    }

    /// Stops at a line that was not understood, keeping how far the reading got.
    pub fn stopped_by(self, number: usize, line: &str) -> Self {
        Self { verdict: Self::puzzled_by(number, line).verdict, ..self }
    }

    pub fn illegal(self, line: usize, reason: impl ToString) -> Self {
        Self { verdict: Verdict::Illegal { line, reason: reason.to_string() }, ..self }
    }

    /// For a board with no solution, saying so is the right answer.
    pub fn if_it_says_impossible(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let phrases = ["no solution", "unsolvable", "not solvable", "impossible", "not exist", "0 solutions", "无解"];
        let solved = Self { verdict: Verdict::Solved, ..Self::begin("a statement that there is no solution") };
        phrases.iter().any(|phrase| text.contains(phrase)).then_some(solved)
    }

    pub fn accept(&mut self, step: M) {
        self.moves += 1;
        if self.replay.len() < MOST_REPLAYED {
            self.replay.push(step);
        }
    }

    /// Of several readings, the one that gets furthest; the earliest wins a tie.
    pub fn furthest(readings: impl IntoIterator<Item = Self>) -> Option<Self> {
        let merit = |one: &Self| {
            let is_read = !matches!(one.verdict, Verdict::Unreadable { .. });
            (one.verdict == Verdict::Solved, one.moves, is_read, one.verdict == Verdict::Unfinished)
        };
        readings.into_iter().reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    }

    pub fn map<T>(self, convert: impl FnMut(M) -> T) -> Judgement<T> {
        let Self { verdict, moves, replay, read_as, solutions } = self;
        Judgement { verdict, moves, replay: replay.into_iter().map(convert).collect(), read_as, solutions }
    }

    pub fn verdict_name(&self) -> &'static str {
        match self.verdict {
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal { .. } => "illegal",
            Verdict::Unreadable { .. } => "unreadable",
        }
    }

    /// The verdict's details in words; `best` is the fewest moves, if known.
    pub fn details(&self, best: Option<u64>) -> String {
        let moves = counted(self.moves, "move");
        match (&self.verdict, self.solutions, best) {
            (Verdict::Solved, Some(solutions), _) => counted(solutions, "different solution"),
            (Verdict::Solved, None, Some(best)) if best == self.moves as u64 => format!("{moves}, the fewest possible"),
            (Verdict::Solved, None, Some(best)) => format!("{moves}; the fewest possible is {best}"),
            (Verdict::Solved, None, None) => moves,
            (Verdict::Unfinished, ..) => format!("stops after {moves}, before the goal"),
            (Verdict::Illegal { line, reason }, ..) => format!("move {}, line {line}: {reason}", self.moves + 1),
            (Verdict::Unreadable { reason, .. }, ..) => reason.clone(),
        }
    }
}

pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

/// Whether a line is a prompt, a count, a timing or a crash report, whatever numbers it holds.
pub fn is_chatter(line: &str) -> bool {
    const WORDS: &str = "enter input total number count time took elapsed seconds second secs ms nodes expanded explored \
        visited generated cost depth length minimum memory ram usage size heuristic manhattan hamming priority found \
        solving solved process exit code python java exe traceback exception error file users home 共 总 输 耗 时";
    // The start is enough to tell, and keeps a huge line from being read twice.
    tokens(line).take(40).any(|token| token == Token::Decimal || token.is_any(WORDS))
}

/// Drops a leading count such as "3:", "3.", "(3)" or "#3" when something follows it.
pub fn without_count(line: &str) -> &str {
    let label = line.trim_start().trim_start_matches(['(', '[', '#']);
    let rest = label.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after = rest.trim_start().strip_prefix([':', '.', ')', ']', '、']).filter(|_| rest.len() < label.len());
    let is_decimal = rest.starts_with('.') && rest[1..].starts_with(|digit: char| digit.is_ascii_digit());
    let is_list = rest.starts_with([')', ']']) && rest[1..].starts_with(',');
    after.filter(|after| !is_decimal && !is_list && after.contains(char::is_alphanumeric)).unwrap_or(line)
}
