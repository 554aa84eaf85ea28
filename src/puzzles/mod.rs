//! The catalogue: the only list of puzzles. Each has a folder here, and one row.

pub mod hanoi;
pub mod link;
pub mod queens;
pub mod slide;
pub mod words;

use crate::session::{Catalog, Entry};

pub fn catalog() -> Catalog {
    Catalog {
        kinds: vec![
            Entry::<slide::Slide>::new()
                .marked()
                .printed()
                .imported()
                .lessons(slide::LESSONS)
                .row(),
            Entry::<words::Words>::new().printed().lessons(words::LESSONS).row(),
            Entry::<link::Link>::new().printed().lessons(link::LESSONS).row(),
            Entry::<hanoi::Hanoi>::new()
                .marked()
                .printed()
                .lessons(hanoi::LESSONS)
                .row(),
            Entry::<queens::Queens>::new()
                .counted()
                .marked()
                .printed()
                .lessons(queens::LESSONS)
                .row(),
        ],
    }
}
