//! The rules of N-Queens.

mod board;
mod complete;
mod count;
mod deal;
pub mod regions;
mod repair;
mod solve;
mod step;

pub use board::{Board, Line, Refusal, shared_line};
pub use count::count;
pub use regions::Regions;
pub use repair::{Latest, Repair};
pub use solve::solve;
pub use step::Step;

use crate::{
    base::id::{Id, number_in},
    kit::{Count, Counted, Outlook, Rules, Seed},
    say::{Msg, msg},
    search::{Answer, Effort, Fuel},
};
use regions::deduce::{GRADE_NAMES, Grade};
use std::{ops::RangeInclusive, str::FromStr, sync::Arc};

pub const MOST_ON_SCREEN: usize = 20;
const LARGEST: usize = 2000;
const DEALT_WITH_REGIONS: RangeInclusive<usize> = 5..=12;

pub struct Queens;

pub struct Params {
    size: usize,
    regions: Wanted,
}

enum Wanted {
    None,
    Dealt(Grade),
    These(Arc<Regions>),
}

impl Wanted {
    fn of(id: &Id, size: usize) -> Result<Self, Msg> {
        let grade = id
            .choice("grade", &GRADE_NAMES)?
            .map(|index| [Grade::Easy, Grade::Medium, Grade::Hard][index]);
        Ok(match id.option("regions").map(str::to_lowercase).as_deref() {
            Some("no") => Self::None,
            None => grade.map_or(Self::None, Self::Dealt),
            Some("yes") => Self::Dealt(grade.unwrap_or(Grade::Medium)),
            Some(rows) => Self::These(Regions::parse(rows, size)?.into()),
        })
    }
}

impl Rules for Queens {
    type Params = Params;
    type Board = Board;
    type Move = Step;
    type Refusal = Refusal;
    type Tables = ();

    const KEY: &'static str = "queens";

    fn params(id: &Id) -> Result<Params, Msg> {
        id.allow_only(&["regions", "grade"])?;
        let size = match id.size.as_deref().and_then(|size| size.split_once('x')) {
            Some((width, height)) if width.trim() == height.trim() => {
                number_in(width, 1..=LARGEST, &msg!("queens-the-size"))?
            }
            _ => id.count(&msg!("queens-number-of-queens"), MOST_ON_SCREEN, LARGEST, 8)?,
        };
        Ok(Params {
            size,
            regions: Wanted::of(id, size)?,
        })
    }

    async fn deal(params: &Params, seed: Seed, fuel: &Fuel) -> Result<Board, Msg> {
        let size = params.size;
        let regions = match (&params.regions, seed) {
            (Wanted::None, Seed::Given(seed)) => return deal::some_given(size, seed, fuel).await,
            (Wanted::None, Seed::Fresh(_)) => None,
            (Wanted::These(regions), _) => Some(Arc::clone(regions)),
            (&Wanted::Dealt(grade), _) if DEALT_WITH_REGIONS.contains(&size) => {
                Some(regions::deal(size, grade, seed.value(), fuel).await.into())
            }
            (Wanted::Dealt(_), _) => return Err(msg!("queens-regions-size", size)),
        };
        Ok(Board {
            regions,
            ..Board::with_given(size, Vec::new())
        })
    }

    async fn parse(params: &Params, text: &str, _: &Fuel) -> Result<Board, Msg> {
        let regions = match &params.regions {
            Wanted::None => None,
            Wanted::These(regions) => Some(Arc::clone(regions)),
            Wanted::Dealt(_) => return Err(msg!("queens-regions-missing")),
        };
        Ok(Board {
            regions,
            ..Board::parse_columns(text, params.size)?
        })
    }

    fn play(board: &Board, step: &Step) -> Result<Board, Refusal> {
        match *step {
            Step::Queen(square) => board.play(square),
            Step::Cross(square) => board.cross(square),
        }
    }

    fn is_counted(step: &Step) -> bool {
        matches!(step, Step::Queen(_))
    }

    fn outlook(board: &Board) -> Outlook {
        if board.is_solved() {
            Outlook::Solved
        } else {
            Outlook::Open
        }
    }

    async fn solve(board: &Board, _: Effort, (): &(), fuel: &Fuel) -> Answer<Step> {
        solve::work(board, fuel).await.map(Step::Queen)
    }

    fn recipe(board: &Board) -> Id {
        if board.regions.is_some() {
            let size = board.size.clamp(*DEALT_WITH_REGIONS.start(), *DEALT_WITH_REGIONS.end());
            return Id {
                seed: Some(0),
                ..Id::sized(Self::KEY, size).with_if(true, "grade", "medium")
            };
        }
        let is_seeded = board.given > 0 && board.size > 3;
        Id {
            seed: is_seeded.then_some(0),
            ..Id::sized(Self::KEY, board.size)
        }
    }

    fn class(board: &Board) -> Id {
        Id::sized(Self::KEY, board.shape())
            .with_if(board.regions.is_some(), "regions", "yes")
            .with_if(board.given > 0, "start", "given")
    }
}

impl Counted for Queens {
    async fn count(board: &Board, fuel: &Fuel) -> Result<Count, Msg> {
        count::work(board, fuel).await
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Queens::open_now(text)?)
    }
}
