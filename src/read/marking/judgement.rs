//! The mark that a file earns, and how it is put in words.

use super::line_at;
use crate::say::{Joint, Msg, excerpt, msg};

/// Longer runs are judged in full, but only this many moves are kept for the replay.
pub const MOST_REPLAYED: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Unfinished,
    /// The move after the last good one, on this line.
    Illegal {
        line: usize,
        reason: Msg,
    },
    Unreadable {
        line: Option<usize>,
        reason: Msg,
    },
}

/// What was found in the file to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Nothing,
    /// Moves, or boards.
    Working,
    /// A claim that there is no solution.
    Denial,
}

#[derive(Clone, Debug)]
pub struct Judgement<M> {
    pub verdict: Verdict,
    pub basis: Basis,
    /// How many good moves there were.
    pub moves: usize,
    pub replay: Vec<M>,
    /// The move that broke a rule, where it can be pointed at on the board.
    pub mistake: Option<M>,
    /// How the file was understood. It is only ever shown.
    pub read_as: Msg,
    /// How many different right boards a queens program printed.
    pub solutions: Option<usize>,
    /// The different lengths of the runs that solve the board, shortest first.
    pub runs: Vec<usize>,
    /// Why it is unfinished, where there is more to say than that it stops short.
    pub note: Option<Msg>,
    /// Of the last move, board or claim that was read.
    pub last_line: Option<usize>,
}

impl<M> Judgement<M> {
    /// No moves yet.
    pub fn begin(read_as: Msg) -> Self {
        Self {
            verdict: Verdict::Unfinished,
            basis: Basis::Working,
            moves: 0,
            replay: Vec::new(),
            mistake: None,
            read_as,
            solutions: None,
            runs: Vec::new(),
            note: None,
            last_line: None,
        }
    }

    /// The start of a judgement on a file that could not be read in any way.
    pub fn nothing() -> Self {
        Self {
            basis: Basis::Nothing,
            ..Self::begin(msg!("verdict-read-as-nothing"))
        }
    }

    pub fn unreadable(reason: Msg) -> Self {
        Self {
            verdict: Verdict::Unreadable { line: None, reason },
            ..Self::nothing()
        }
    }

    /// For a file in which nothing looks like an answer.
    pub fn nothing_in(text: &str) -> Self {
        match text.lines().position(|line| !line.trim().is_empty()) {
            Some(index) => Self::nothing().stopped_at(index + 1, text),
            None => Self::unreadable(msg!("verdict-empty-file")),
        }
    }

    /// Stops at a line of `text` that was not understood, keeping how far the reading got.
    pub fn stopped_at(self, line: usize, text: &str) -> Self {
        let text = excerpt(line_at(text, line));
        self.refused(line, msg!("verdict-line-not-understood", line = line.to_string(), text))
    }

    /// Gives no mark, because of something on this line.
    pub fn refused(self, line: usize, reason: Msg) -> Self {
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
        self.refused(line, msg!("verdict-one-run-fails", line = line.to_string()))
    }

    pub fn unfinished_because(self, note: Msg) -> Self {
        Self {
            verdict: Verdict::Unfinished,
            mistake: None,
            note: Some(note),
            ..self
        }
    }

    /// Whether the file is a crash or source code, in which nothing counts.
    pub fn is_refused_outright(&self) -> bool {
        matches!(&self.verdict, Verdict::Unreadable { reason, .. } if matches!(reason.key(), Some("verdict-crash" | "verdict-source-code")))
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

    pub fn illegal(self, line: usize, reason: impl Into<Msg>) -> Self {
        Self {
            verdict: Verdict::Illegal {
                line,
                reason: reason.into(),
            },
            ..self
        }
    }

    /// For a program that says there is no solution: the right answer, if it is true.
    pub fn claim_of_no_solution(is_true: bool, line: usize) -> Self {
        let claim = Self {
            basis: Basis::Denial,
            last_line: Some(line),
            ..Self::begin(msg!("verdict-read-as-denial"))
        };
        if is_true { claim.solved() } else { claim }
    }

    /// The line that the verdict rests on.
    pub fn line(&self) -> Option<usize> {
        match self.verdict {
            Verdict::Illegal { line, .. } => Some(line),
            Verdict::Unreadable { line, .. } => line,
            Verdict::Solved | Verdict::Unfinished => self.last_line,
        }
    }

    pub fn accept(&mut self, step: M, line: usize) {
        self.last_line = Some(line);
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
        Judgement {
            verdict: self.verdict,
            basis: self.basis,
            moves: self.moves,
            replay: self.replay.into_iter().map(&convert).collect(),
            mistake: self.mistake.map(convert),
            read_as: self.read_as,
            solutions: self.solutions,
            runs: self.runs,
            note: self.note,
            last_line: self.last_line,
        }
    }

    /// The verdict as JSON and the gradebook have it.
    pub fn verdict_name(&self) -> &'static str {
        match self.verdict {
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal { .. } => "illegal",
            Verdict::Unreadable { .. } => "unreadable",
        }
    }

    pub fn verdict_label(&self) -> Msg {
        match self.verdict {
            Verdict::Solved => msg!("verdict-solved"),
            Verdict::Unfinished => msg!("verdict-unfinished"),
            Verdict::Illegal { .. } => msg!("verdict-illegal"),
            Verdict::Unreadable { .. } => msg!("verdict-unreadable"),
        }
    }

    /// The verdict's details in words; `best` is the fewest moves, if known.
    pub fn details(&self, best: Option<u64>) -> Msg {
        if let Some(note) = &self.note {
            return note.clone();
        }
        let is_denial = self.basis == Basis::Denial;
        match &self.verdict {
            Verdict::Solved if is_denial => msg!("verdict-true-denial"),
            Verdict::Solved => self.success(best),
            Verdict::Unfinished if is_denial => msg!("verdict-false-denial"),
            Verdict::Unfinished => msg!("verdict-stops-short", count = self.moves),
            Verdict::Illegal { line, reason } => {
                let number = (self.moves + 1).to_string();
                msg!("verdict-illegal-move", number, line = line.to_string(), reason)
            }
            Verdict::Unreadable { reason, .. } => reason.clone(),
        }
    }

    fn success(&self, best: Option<u64>) -> Msg {
        if let Some(count) = self.solutions {
            return msg!("verdict-solutions", count);
        }
        if self.runs.len() > 1 {
            // Commas part the lengths, so they can't also group their digits.
            let lengths = Msg::joined(Joint::And, self.runs.iter().map(usize::to_string));
            return match best {
                Some(best) => msg!("verdict-runs-and-best", lengths, best = best.to_string()),
                None => msg!("verdict-runs", lengths),
            };
        }
        let count = self.moves;
        match best {
            Some(best) if best == count as u64 => msg!("verdict-fewest", count),
            Some(best) => msg!("verdict-moves-and-best", count, best = best.to_string()),
            None => msg!("moves", count),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_denial_is_known_however_its_reading_is_worded() {
        let details = |is_true| {
            let claim = Judgement::<u8> {
                read_as: Msg::EMPTY,
                ..Judgement::claim_of_no_solution(is_true, 1)
            };
            claim.map(u32::from).details(Some(7)).to_string()
        };
        assert_eq!(details(true), "rightly says that there is no solution");
        assert_eq!(details(false), "says that there is no solution, but there is one");
    }
}
