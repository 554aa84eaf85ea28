//! What a win is judged by.

use crate::say::{Msg, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Moves,
    Seconds,
    /// The only one of which more is better.
    Points,
}

/// The figures that earn three stars and two. Any win earns one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StarMarks {
    pub measure: Measure,
    pub three: u64,
    pub two: u64,
}

impl StarMarks {
    /// Three within a fifth of the shortest solution, and two within double.
    pub fn of_par(par: u64) -> Self {
        Self {
            measure: Measure::Moves,
            three: par.saturating_add(par / 5),
            two: par.saturating_mul(2),
        }
    }

    /// What it takes to earn two stars or three.
    pub fn aim(self, stars: u8) -> Msg {
        let figure = if stars == 3 { self.three } else { self.two };
        match self.measure {
            Measure::Moves => msg!("moves", count = figure),
            Measure::Seconds => Msg::clock(figure as f64),
            Measure::Points => msg!("points", count = figure),
        }
    }

    pub fn stars(self, figure: u64) -> u8 {
        let meets = |mark: u64| {
            if self.measure == Measure::Points {
                figure >= mark
            } else {
                figure <= mark
            }
        };
        1 + u8::from(meets(self.two)) + u8::from(meets(self.three))
    }
}

/// A turn, as far as points depend on it.
pub struct Played<'a, M> {
    pub millis: u64,
    pub moves: &'a [M],
    pub is_own: bool,
}

/// The score of a game that is played for points.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub points: u64,
    /// What good play from here could bring the points to.
    pub prospect: u64,
    pub seconds_won: f64,
    /// How many moves in a row have each followed quickly on the last.
    pub combo: u64,
}
