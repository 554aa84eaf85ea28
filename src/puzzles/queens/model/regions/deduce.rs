//! The deductions that people make, from the plainest to the hardest.

use super::{
    field::{Field, KINDS},
    map::{Kind, Regions},
    squares::Squares,
};
use crate::search::Fuel;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

pub const GRADE_NAMES: [&str; 3] = ["easy", "medium", "hard"];

pub enum Reason {
    /// The unit has one open square.
    Last(usize),
    /// These units lie wholly in as many others, whose queens they therefore take.
    Confined { inner: Vec<usize>, outer: Vec<usize> },
    /// A queen on a crossed square would leave the unit nothing.
    Squeezed(usize),
    /// A queen on the crossed square leads, by these forced queens, to a unit with nothing.
    Supposed { forced: Squares, emptied: usize },
}

pub struct Deduction {
    pub reason: Reason,
    /// The square of a queen, for [`Reason::Last`]; otherwise those that are out.
    pub squares: Squares,
}

impl Deduction {
    pub fn grade(&self) -> Grade {
        match &self.reason {
            Reason::Last(_) => Grade::Easy,
            Reason::Confined { inner, .. } if inner.len() == 1 => Grade::Easy,
            Reason::Confined { inner, .. } if inner.len() == 2 => Grade::Medium,
            Reason::Squeezed(_) => Grade::Medium,
            Reason::Confined { .. } | Reason::Supposed { .. } => Grade::Hard,
        }
    }

    fn apply(&self, regions: &Regions, mut field: Field) -> Field {
        if let Reason::Last(_) = self.reason {
            return self
                .squares
                .iter()
                .fold(field, |field, square| field.with_queen(regions, square));
        }
        field.open = field.open - self.squares;
        field
    }
}

fn last_square(regions: &Regions, field: &Field) -> Option<Deduction> {
    let (unit, squares) = field.units(regions).find(|(_, open)| open.len() == 1)?;
    Some(Deduction {
        reason: Reason::Last(unit),
        squares,
    })
}

fn confined_alone(regions: &Regions, field: &Field) -> Option<Deduction> {
    field.units(regions).find_map(|(inner, open)| {
        let first = open.iter().next()?;
        KINDS
            .into_iter()
            .map(|kind| regions.unit_of(first, kind))
            .find_map(|outer| {
                let squares = (regions.units[outer] & field.open) - open;
                let is_confined = (open - regions.units[outer]).is_empty() && !squares.is_empty();
                is_confined.then(|| Deduction {
                    reason: Reason::Confined {
                        inner: vec![inner],
                        outer: vec![outer],
                    },
                    squares,
                })
            })
    })
}

fn squeezed(regions: &Regions, field: &Field) -> Option<Deduction> {
    field.units(regions).find_map(|(unit, open)| {
        let narrow =
            |squares: Squares, square| Some(squares & regions.reach(square)).filter(|squares| !squares.is_empty());
        let squares = open.iter().try_fold(field.open - open, narrow)?;
        Some(Deduction {
            reason: Reason::Squeezed(unit),
            squares,
        })
    })
}

/// The units of one kind, each with a bit for every unit of another kind that its open squares lie in.
struct Spans(Vec<(usize, u64)>);

impl Spans {
    fn new(regions: &Regions, field: &Field, inner: Kind, outer: Kind) -> Self {
        let span = |open: Squares| {
            open.iter()
                .fold(0, |span, square| span | 1 << regions.unit_of(square, outer))
        };
        let units = field.units(regions).filter(|(unit, _)| regions.kind(*unit).0 == inner);
        Self(units.map(|(unit, open)| (unit, span(open))).collect())
    }

    /// Adds units after `from` to `chosen` until `count` of them span only `count`, of which another has a share.
    fn gather(&self, count: usize, from: usize, span: u64, chosen: &mut Vec<usize>) -> Option<u64> {
        if chosen.len() == count {
            return self
                .0
                .iter()
                .any(|(unit, own)| own & span != 0 && !chosen.contains(unit))
                .then_some(span);
        }
        for (index, &(unit, own)) in self.0.iter().enumerate().skip(from) {
            if (span | own).count_ones() as usize <= count {
                chosen.push(unit);
                if let Some(span) = self.gather(count, index + 1, span | own, chosen) {
                    return Some(span);
                }
                chosen.pop();
            }
        }
        None
    }
}

/// The smallest group of up to `most` units. One of more than half is another's, seen from the other side.
fn confined_together(regions: &Regions, field: &Field, most: usize) -> Option<Deduction> {
    use Kind::{Column, Region, Row};
    let pairings = [
        (Region, Row),
        (Region, Column),
        (Row, Region),
        (Column, Region),
        (Row, Column),
        (Column, Row),
    ];
    let all = pairings.map(|(inner, outer)| Spans::new(regions, field, inner, outer));
    let union = |units: &[usize]| {
        units
            .iter()
            .fold(Squares::default(), |all, &unit| all | regions.units[unit])
    };
    (2..=most.min(all[0].0.len() / 2)).find_map(|count| {
        all.iter().find_map(|spans| {
            let mut inner = Vec::new();
            let span = spans.gather(count, 0, 0, &mut inner)?;
            let outer: Vec<usize> = (0..64).filter(|unit| span >> unit & 1 == 1).collect();
            let squares = (union(&outer) & field.open) - union(&inner);
            Some(Deduction {
                reason: Reason::Confined { inner, outer },
                squares,
            })
        })
    })
}

/// With groups of up to `most` units; 0 leaves out squeezes too.
fn direct(regions: &Regions, field: &Field, most: usize) -> Option<Deduction> {
    let plain = last_square(regions, field).or_else(|| confined_alone(regions, field));
    if plain.is_some() || most == 0 {
        return plain;
    }
    squeezed(regions, field).or_else(|| confined_together(regions, field, most))
}

/// Tries a queen on every open square, a step at a time, so that the shortest way to a dead end is found.
async fn supposed(regions: &Regions, field: &Field, most: usize, fuel: &Fuel) -> Option<Deduction> {
    let mut trials: Vec<(usize, Field)> = field
        .open
        .iter()
        .map(|square| (square, field.with_queen(regions, square)))
        .collect();
    while !trials.is_empty() {
        for (square, trial) in std::mem::take(&mut trials) {
            let squares = Squares::from_iter([square]);
            if let Some((emptied, _)) = trial.units(regions).find(|(_, open)| open.is_empty()) {
                let forced = trial.queens - field.queens - squares;
                return Some(Deduction {
                    reason: Reason::Supposed { forced, emptied },
                    squares,
                });
            }
            trials.extend(direct(regions, &trial, most).map(|step| (square, step.apply(regions, trial))));
            fuel.burn(regions.size * regions.size * (1 + most)).await;
        }
    }
    None
}

/// The plainest deduction that is no harder than `limit`. The field must have a solution.
pub async fn next(regions: &Regions, field: &Field, limit: Grade, fuel: &Fuel) -> Option<Deduction> {
    let most = [0, 2, regions.size][limit as usize];
    fuel.burn(regions.size * regions.size).await;
    let found = direct(regions, field, most);
    if found.is_some() || limit < Grade::Hard {
        return found;
    }
    for most in [0, 1, most] {
        if let Some(found) = supposed(regions, field, most, fuel).await {
            return Some(found);
        }
    }
    None
}

/// The grade of the hardest deduction needed, if none past `limit` is.
pub async fn grade(regions: &Regions, limit: Grade, fuel: &Fuel) -> Option<Grade> {
    let mut field = Field::new(regions);
    let mut hardest = Grade::Easy;
    while !field.is_solved() {
        let step = next(regions, &field, limit, fuel).await?;
        hardest = hardest.max(step.grade());
        field = step.apply(regions, field);
    }
    Some(hardest)
}
