//! Puts the next deduction into words, or first shows where the player has gone wrong.

use super::{
    colors,
    model::{
        Board, Regions, Step,
        regions::{
            self, Field, Kind, Squares,
            deduce::{self, Deduction, Grade, Reason},
        },
    },
};
use crate::{
    base::grid::Cell,
    kit::Advice,
    say::{Joint, Msg, msg},
    search::Fuel,
};

/// "rows 2 and 3", or "green (D)". The units are all of one kind.
fn names(regions: &Regions, units: &[usize]) -> Msg {
    let places = || units.iter().map(|&unit| regions.kind(unit).1);
    let numbers = Msg::joined(Joint::And, places().map(|place| place + 1));
    match regions.kind(units[0]).0 {
        Kind::Row => msg!("queens-rows", count = units.len(), numbers),
        Kind::Column => msg!("queens-columns", count = units.len(), numbers),
        Kind::Region => Msg::joined(Joint::And, places().map(|region| colors::name(regions, region))),
    }
}

fn cells(regions: &Regions, squares: Squares) -> Vec<Cell> {
    squares.iter().map(|square| regions.shape().cell(square)).collect()
}

fn correction(says: Msg, square: Cell, step: Step) -> Advice<Step> {
    Advice {
        says,
        lit: vec![square],
        place: Vec::new(),
        cross: Vec::new(),
        moves: vec![step],
        is_guess: false,
    }
}

fn placing(regions: &Regions, field: &Field, queen: Cell, says: Msg, lit: Squares) -> Advice<Step> {
    let mut out = field.open & regions.reach(regions.shape().index(queen));
    out.remove(regions.shape().index(queen));
    Advice {
        says,
        lit: cells(regions, lit),
        place: vec![queen],
        cross: cells(regions, out),
        moves: vec![Step::Queen(queen)],
        is_guess: false,
    }
}

fn put_into_words(regions: &Regions, field: &Field, Deduction { reason, squares }: Deduction) -> Advice<Step> {
    let cross = cells(regions, squares);
    let name = |unit: usize| names(regions, &[unit]);
    let (says, lit) = match reason {
        Reason::Last(unit) => {
            let says = msg!("queens-last-square", unit = name(unit));
            return placing(regions, field, cross[0], says.sentence(), regions.units[unit]);
        }
        Reason::Confined { inner, outer } => {
            let lit = inner
                .iter()
                .fold(Squares::default(), |lit, &unit| lit | regions.units[unit])
                & field.open;
            let count = inner.len();
            (
                msg!(
                    "queens-confined",
                    inner = names(regions, &inner),
                    outer = names(regions, &outer),
                    count
                ),
                lit,
            )
        }
        Reason::Squeezed(unit) => (
            msg!("queens-squeezed", count = cross.len(), unit = name(unit)),
            regions.units[unit] & field.open,
        ),
        Reason::Supposed { forced, emptied } => {
            let square = cross[0].spoken();
            let unit = name(emptied);
            let says = match forced.len() {
                0 => msg!("queens-supposed", square, unit),
                count => msg!("queens-supposed-forcing", square, count, unit),
            };
            (says, (regions.units[emptied] & field.open) | forced)
        }
    };
    let moves = cross.iter().copied().map(Step::Cross).collect();
    Advice {
        says: says.sentence(),
        lit: cells(regions, lit),
        place: Vec::new(),
        cross,
        moves,
        is_guess: false,
    }
}

/// The field as the player has marked it, if that can still be finished.
async fn as_marked(board: &Board, regions: &Regions, fuel: &Fuel) -> Option<(Field, Squares)> {
    let mut field = regions::field_with(regions, &board.queens)?;
    field.open = field.open - board.crosses.iter().map(|&cross| board.shape().index(cross)).collect();
    Some((field, field.search(regions, 1, fuel).await.1?))
}

async fn mistake(board: &Board, regions: &Regions, fuel: &Fuel) -> Result<Advice<Step>, Msg> {
    let (given, placed) = board.queens.split_at(board.given);
    let solution = regions::complete(regions, given, placed, fuel)
        .await
        .unwrap_or_default();
    if let Some(&queen) = placed
        .iter()
        .find(|queen| !solution.is_empty() && !solution.contains(queen))
    {
        let says = msg!("queens-wrong-queen", square = queen.spoken());
        return Ok(correction(says, queen, Step::Queen(queen)));
    }
    let cross = *board
        .crosses
        .iter()
        .find(|cross| solution.contains(cross))
        .ok_or(msg!("queens-regions-block"))?;
    let says = msg!("queens-wrong-cross", square = cross.spoken());
    Ok(correction(says, cross, Step::Cross(cross)))
}

/// The board must not be solved yet.
pub async fn advise(board: &Board, regions: &Regions, fuel: &Fuel) -> Result<Advice<Step>, Msg> {
    let Some((field, solution)) = as_marked(board, regions, fuel).await else {
        return mistake(board, regions, fuel).await;
    };
    if let Some(deduction) = deduce::next(regions, &field, Grade::Hard, fuel).await {
        return Ok(put_into_words(regions, &field, deduction));
    }
    let (unit, open) = field.tightest(regions).unwrap_or_default();
    let queen = cells(regions, open & solution)[0];
    let says = msg!("queens-guess", unit = names(regions, &[unit]), square = queen.spoken());
    Ok(Advice {
        is_guess: true,
        ..placing(regions, &field, queen, says, open)
    })
}
