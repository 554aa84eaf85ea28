//! Judging what a student's program printed: the parts that all puzzles share.

mod claims;
mod judgement;
mod limits;
mod lines;
mod script;
mod shapes;
mod skipped;
mod survey;

pub use judgement::{Basis, Judgement, MOST_REPLAYED, Verdict};
pub use limits::{MOST_BYTES, MOST_MOVES, TOO_MANY_MOVES, excess};
pub use lines::{has_digit, is_chatter, is_chatter_word, is_rule, line_at, records, tells_of_search, without_count};
pub use script::{Item, Script, resembles, runs};
pub use shapes::{Census, Family, LineShape};
pub use skipped::Skipped;
pub use survey::{Survey, survey};

mod counts;
mod respell;
mod romance;
pub use counts::{Claim, claimed_count};
pub use respell::{LARGEST_RESPELT, Respelt, stacked};
pub use romance::in_english;
