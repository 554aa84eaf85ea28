//! What a win is judged by.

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
