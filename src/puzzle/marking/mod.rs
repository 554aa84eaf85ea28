//! Judging what a student's program printed: the parts that all puzzles share.

mod claims;
mod limits;
mod lines;
mod script;
mod shapes;
mod survey;

pub use limits::{MOST_BYTES, MOST_MOVES, TOO_MANY_MOVES, excess};
pub use lines::{
    Skipped, has_digit, is_chatter, is_chatter_word, is_rule, line_at, records, tells_of_search, without_count,
};
pub use script::{Entry, Script, resembles, runs};
pub use shapes::{Census, Family, Shape};
pub use survey::{Survey, survey};

use super::Puzzle;
use crate::{
    base::phrase::{counted, excerpt, listed},
    search::Job,
};
use std::rc::Rc;

/// Longer runs are judged in full, but only this many moves are kept for the replay.
pub const MOST_REPLAYED: usize = 100_000;
const DENIAL: &str = "a statement that there is no solution";

pub struct Marker<P: Puzzle> {
    /// The values of `--read-as`.
    pub readings: &'static [&'static str],
    #[expect(
        clippy::type_complexity,
        reason = "the board, the text, and the reading if one is forced"
    )]
    pub judge: fn(P::Board, Rc<String>, Option<&'static str>) -> Job<Judgement<P::Move>>,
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
    /// The move that broke a rule, where it can be pointed at on the board.
    pub mistake: Option<M>,
    pub read_as: String,
    /// How many different right boards a queens program printed.
    pub solutions: Option<usize>,
    /// The different lengths of the runs that solve the board, shortest first.
    pub runs: Vec<usize>,
    /// Why it is unfinished, where there is more to say than that it stops short.
    pub note: Option<String>,
}

impl<M> Judgement<M> {
    /// No moves yet.
    pub fn begin(read_as: impl Into<String>) -> Self {
        Self {
            verdict: Verdict::Unfinished,
            moves: 0,
            replay: Vec::new(),
            mistake: None,
            read_as: read_as.into(),
            solutions: None,
            runs: Vec::new(),
            note: None,
        }
    }

    pub fn unreadable(reason: String) -> Self {
        Self {
            verdict: Verdict::Unreadable { line: None, reason },
            ..Self::begin("nothing")
        }
    }

    /// For a file in which nothing looks like an answer.
    pub fn nothing_in(text: &str) -> Self {
        match text.lines().position(|line| !line.trim().is_empty()) {
            Some(index) => Self::begin("nothing").stopped_at(index + 1, text),
            None => Self::unreadable("the file is empty".into()),
        }
    }

    /// Stops at a line of `text` that was not understood, keeping how far the reading got.
    pub fn stopped_at(self, line: usize, text: &str) -> Self {
        self.refused(
            line,
            format!("line {line} was not understood: \"{}\"", excerpt(line_at(text, line))),
        )
    }

    /// Gives no mark, because of something on this line.
    pub fn refused(self, line: usize, reason: String) -> Self {
        Self {
            verdict: Verdict::Unreadable {
                line: Some(line),
                reason,
            },
            note: None,
            ..self
        }
    }

    /// For a right run beside one that is wrong, or that answers another board.
    pub fn one_run_fails(self, line: usize) -> Self {
        self.refused(
            line,
            format!("one run solves this board, but the one at line {line} does not; hand in one run"),
        )
    }

    pub fn unfinished_because(self, note: impl Into<String>) -> Self {
        Self {
            verdict: Verdict::Unfinished,
            mistake: None,
            note: Some(note.into()),
            ..self
        }
    }

    pub fn is_solved(&self) -> bool {
        self.verdict == Verdict::Solved
    }

    /// Of two right runs, the shorter, which remembers the lengths of both.
    pub fn or_shorter(self, other: Self) -> Self {
        let mut runs = [&self.runs[..], &other.runs[..]].concat();
        runs.sort_unstable();
        runs.dedup();
        let shorter = if other.moves < self.moves { other } else { self };
        Self { runs, ..shorter }
    }

    pub fn or_shorter_of(self, earlier: Option<Self>) -> Self {
        match earlier {
            Some(earlier) => earlier.or_shorter(self),
            None => self,
        }
    }

    /// A fault counts only if no line passed over before it could have been a move.
    pub fn unless_doubted(self, doubt: Option<usize>, text: &str) -> Self {
        match (&self.verdict, doubt) {
            (Verdict::Unfinished, Some(doubt)) if self.note.is_none() => self.stopped_at(doubt, text),
            (&Verdict::Illegal { line, .. }, Some(doubt)) if doubt < line => self.stopped_at(doubt, text),
            _ => self,
        }
    }

    pub fn solved(self) -> Self {
        Self {
            verdict: Verdict::Solved,
            runs: vec![self.moves],
            ..self
        }
    }

    pub fn illegal(self, line: usize, reason: impl ToString) -> Self {
        Self {
            verdict: Verdict::Illegal {
                line,
                reason: reason.to_string(),
            },
            ..self
        }
    }

    /// For a program that says there is no solution: the right answer, if it is true.
    pub fn claim_of_no_solution(is_true: bool) -> Self {
        let claim = Self::begin(DENIAL);
        if is_true { claim.solved() } else { claim }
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
            let reaches_a_goal = !one.runs.is_empty() || one.note.is_some();
            (
                one.is_solved(),
                reaches_a_goal,
                one.moves,
                is_read,
                one.verdict == Verdict::Unfinished,
            )
        };
        readings
            .into_iter()
            .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    }

    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Judgement<T> {
        let Self {
            verdict,
            moves,
            replay,
            mistake,
            read_as,
            solutions,
            runs,
            note,
        } = self;
        Judgement {
            verdict,
            moves,
            replay: replay.into_iter().map(&convert).collect(),
            mistake: mistake.map(convert),
            read_as,
            solutions,
            runs,
            note,
        }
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
        if let Some(note) = &self.note {
            return note.clone();
        }
        let moves = counted(self.moves, "move");
        let lengths = listed(&self.runs, "and");
        match (&self.verdict, self.solutions, best) {
            (Verdict::Solved, ..) if self.read_as == DENIAL => "rightly says that there is no solution".into(),
            (Verdict::Unfinished, ..) if self.read_as == DENIAL => {
                "says that there is no solution, but there is one".into()
            }
            (Verdict::Solved, Some(1), _) => "1 solution".into(),
            (Verdict::Solved, Some(solutions), _) => counted(solutions, "different solution"),
            (Verdict::Solved, None, Some(best)) if self.runs.len() > 1 => {
                format!("runs of {lengths} moves; the fewest possible is {best}")
            }
            (Verdict::Solved, None, None) if self.runs.len() > 1 => format!("runs of {lengths} moves"),
            (Verdict::Solved, None, Some(best)) if best == self.moves as u64 => format!("{moves}, the fewest possible"),
            (Verdict::Solved, None, Some(best)) => format!("{moves}; the fewest possible is {best}"),
            (Verdict::Solved, None, None) => moves,
            (Verdict::Unfinished, ..) => format!("stops after {moves}, before the goal"),
            (Verdict::Illegal { line, reason }, ..) => format!("move {}, line {line}: {reason}", self.moves + 1),
            (Verdict::Unreadable { reason, .. }, ..) => reason.clone(),
        }
    }
}
