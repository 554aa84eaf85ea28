//! A board that was set, what is required of it, and the mark of one answer.

use super::{
    mark::{decode, fewest},
    played,
};
use crate::{
    read::marking::{Basis, Claim, Judgement, LARGEST_RESPELT, Verdict, claimed_count, line_at},
    say::{Joint, Msg, msg},
    search::{Fuel, Job},
    session::AnyBoard,
};
use serde::{Deserialize, Serialize};

/// Counting is given up after this many slices: enough for 16 queens.
const COUNTING_SLICES: usize = 2000;
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Require {
    #[default]
    Any,
    Shortest,
    All,
    Count,
}

/// Solved once, however many answers there are.
pub struct Task {
    pub board: Box<dyn AnyBoard>,
    require: Require,
    /// The fewest moves, where that is proven.
    pub best: Option<u64>,
    /// Where solutions are counted: the board's size, and how many there are, if that is within reach.
    size: Option<u64>,
    solutions: Option<u64>,
}

#[derive(Clone)]
pub struct Mark {
    pub judgement: Judgement<String>,
    pub quote: String,
    pub claim: Option<Claim>,
    /// None if that can't be told.
    pub meets: Option<bool>,
}

impl Mark {
    pub fn unreadable(reason: Msg) -> Self {
        Self {
            judgement: Judgement::unreadable(reason),
            quote: String::new(),
            claim: None,
            meets: None,
        }
    }
}

async fn count_within_reach(mut job: Job<Result<crate::kit::Count, Msg>>, fuel: &Fuel) -> Option<u64> {
    for _ in 0..COUNTING_SLICES {
        if let Some(count) = job.run(100_000) {
            return count.ok().map(|count| count.total);
        }
        fuel.burn(100_000).await;
    }
    None
}

impl Task {
    pub async fn new(board: Box<dyn AnyBoard>, require: Require, fuel: &Fuel) -> Result<Self, Msg> {
        let best = fewest(board.as_ref(), fuel).await;
        let size = board.json()["size"].as_u64();
        let solutions = if size.is_some_and(|size| size <= 16) {
            count_within_reach(board.count(), fuel).await
        } else {
            None
        };
        let task = Self {
            board,
            require,
            best,
            size,
            solutions,
        };
        let is_solvable = || async {
            fuel.run(task.board.solve(crate::search::Effort::Quick))
                .await
                .answer
                .solution()
                .is_some()
        };
        match require {
            Require::All if solutions.is_none() => Err(msg!("require-all-needs-count")),
            Require::Count if size.is_some() && solutions.is_none() => Err(msg!("require-count-needs-count")),
            Require::Shortest | Require::Count if size.is_none() && best.is_none() && is_solvable().await => {
                Err(msg!("require-needs-proof"))
            }
            _ => Ok(task),
        }
    }

    /// What a printed count should be.
    pub fn true_count(&self) -> Option<u64> {
        if self.size.is_some() { self.solutions } else { self.best }
    }

    pub async fn mark(&self, bytes: &[u8], reading: Option<&'static str>, fuel: &Fuel) -> Mark {
        match decode(bytes, fuel).await {
            Ok(text) => self.mark_text(text, reading, fuel).await,
            Err(reason) => Mark::unreadable(reason),
        }
    }

    pub async fn mark_text(&self, text: String, reading: Option<&'static str>, fuel: &Fuel) -> Mark {
        let text = std::rc::Rc::new(text);
        let is_small = text.len() <= LARGEST_RESPELT;
        let played = is_small.then(|| played::judge(self.board.as_ref(), &text)).flatten();
        let claim = (is_small && played.is_none())
            .then(|| claimed_count(&text, self.size))
            .flatten();
        let mut judgement = match played {
            Some(judgement) => judgement,
            None => fuel.run(self.board.judge(text.clone(), reading)).await,
        };
        if self.require == Require::Count && judgement.basis != Basis::Denial {
            judgement = self.judge_count(claim, judgement);
        }
        let line = judgement.line().map_or("", |line| line_at(&text, line));
        let quote = line.trim().chars().take(LONGEST_QUOTE).collect();
        Mark {
            meets: self.meets(&judgement),
            judgement,
            quote,
            claim,
        }
    }

    fn judge_count(&self, claim: Option<Claim>, working: Judgement<String>) -> Judgement<String> {
        let counted = Judgement::begin(msg!("read-as-count"));
        match claim {
            _ if working.is_refused_outright() => working,
            Some(Claim { line, count }) if self.true_count() == Some(count) => Judgement {
                last_line: Some(line),
                note: Some(msg!("count-is-right", count)),
                ..counted.solved()
            },
            Some(Claim { line, count }) => Judgement {
                last_line: Some(line),
                ..counted.unfinished_because(msg!("count-is-wrong", count))
            },
            None => counted.refused(working.line().unwrap_or(1), msg!("count-not-found")),
        }
    }

    fn meets(&self, judgement: &Judgement<String>) -> Option<bool> {
        Some(match (&judgement.verdict, self.require) {
            (Verdict::Unreadable { .. }, _) => return None,
            (Verdict::Illegal { .. } | Verdict::Unfinished, _) => false,
            _ if judgement.basis == Basis::Denial => true,
            (_, Require::Shortest) => self.size.is_some() || self.best == Some(judgement.moves as u64),
            (_, Require::All) => self.solutions == Some(judgement.solutions.unwrap_or(1) as u64),
            (_, Require::Any | Require::Count) => true,
        })
    }

    /// The verdict's details, with any claim beside the truth.
    pub fn details(&self, mark: &Mark) -> Msg {
        let short = self
            .solutions
            .filter(|_| self.require == Require::All && mark.judgement.is_solved() && mark.meets == Some(false));
        let short = short.map(|all| msg!("verdict-not-all", all));
        let claim = mark
            .claim
            .zip(self.true_count())
            .filter(|(claim, truth)| claim.count != *truth || self.require != Require::Count);
        let claim = claim.map(|(Claim { count, .. }, truth)| match count == truth {
            true => msg!("verdict-true-claim", count),
            false => msg!("verdict-false-claim", count, truth, is_queens = self.size.is_some()),
        });
        Msg::joined(
            Joint::Semicolon,
            [mark.judgement.details(self.best)]
                .into_iter()
                .chain(short)
                .chain(claim),
        )
    }
}
