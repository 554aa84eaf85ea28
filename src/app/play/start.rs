//! The ways into a game: a link, a save, a fresh deal, and the game that was left for it.

use super::PlayScreen;
use crate::{
    app::{
        open, waiting,
        world::{Move, Screen, World},
    },
    base::id::Id,
    puzzle::Info,
    shell::{
        Position,
        profile::{Attempt, Origin, Sitting},
    },
};

/// A save that can't be played is set aside.
fn take_up(world: &mut World, board: &dyn Position, attempt: Attempt) -> Option<Sitting> {
    let resumed = Sitting::resume(&mut world.profile, board, attempt.clone());
    resumed
        .map_err(|cause| world.profile.set_attempt_aside(&attempt, &cause))
        .ok()
}

/// Goes on with the board's latest unfinished attempt, or else begins one.
fn sit_down(world: &mut World, board: &dyn Position, recipe: String, origin: Origin) -> Result<Sitting, String> {
    world.profile.refresh();
    let id = board.id();
    let saved = world
        .profile
        .attempts
        .unfinished()
        .into_iter()
        .find(|game| game.id == id)
        .cloned();
    let saved = saved.map(|game| {
        if origin == Origin::Free {
            game
        } else {
            Attempt { origin, ..game }
        }
    });
    match saved.and_then(|game| take_up(world, board, game)) {
        Some(sitting) => Ok(sitting),
        None => Sitting::begin(&mut world.profile, board, recipe, origin),
    }
}

fn tell_remarks(world: &mut World, board: &dyn Position) {
    match board.remarks().as_slice() {
        [] => {}
        [only] => world.tell(only),
        [first, rest @ ..] => world.tell(format!("{first}. So are {} more; Teacher shows them all", rest.len())),
    }
}

/// Opens an ID that came from outside.
pub fn visit(world: &mut World, id: &str, origin: Origin) {
    let asked = id
        .parse::<Id>()
        .ok()
        .filter(|id| id.board.is_none() && id.size.is_some());
    open::board(world, id, move |world, board| {
        let recipe = asked.map_or_else(|| board.recipe(), |id| id.to_string());
        let sitting = sit_down(world, board.as_ref(), recipe, origin)?;
        tell_remarks(world, board.as_ref());
        world.push(PlayScreen::new(sitting, None));
        Ok(())
    });
}

pub fn resume(world: &mut World, attempt: Attempt) {
    resume_by(world, attempt, Move::Push);
}

pub(super) fn resume_by(world: &mut World, attempt: Attempt, step: fn(Box<dyn Screen>) -> Move) {
    let opening = world.catalog.open(&attempt.id, 0);
    waiting::wait(world, opening, move |world, opened| match opened {
        Ok(board) => {
            if let Some(sitting) = take_up(world, board.as_ref(), attempt) {
                world.go(step(Box::new(PlayScreen::new(sitting, None))));
            }
        }
        Err(cause) => world.profile.set_attempt_aside(&attempt, &cause),
    });
}

pub fn resume_or_deal(world: &mut World, info: &'static Info) {
    world.profile.refresh();
    match world
        .profile
        .attempts
        .unfinished()
        .into_iter()
        .find(|game| game.puzzle() == info.name)
        .cloned()
    {
        Some(game) => resume(world, game),
        None => deal(world, info.name, None, None),
    }
}

/// Deals a fresh board. On screen it takes the place of the board `instead_of`.
pub(super) fn deal(world: &mut World, recipe: &str, instead_of: Option<String>, left: Option<Attempt>) {
    let Ok(mut id) = recipe.parse::<Id>() else {
        return world.tell("That size can't be dealt again; choose one under Size");
    };
    id.seed = id.seed.map(|_| world.random.next());
    open::board(world, &id.to_string(), move |world, board| {
        let recipe = if id.size.is_some() {
            id.to_string()
        } else {
            board.recipe()
        };
        let mut sitting = if instead_of == Some(board.id()) {
            Sitting::begin(&mut world.profile, board.as_ref(), recipe, Origin::Free)?
        } else {
            sit_down(world, board.as_ref(), recipe, Origin::Free)?
        };
        sitting.keep(&mut world.profile);
        tell_remarks(world, board.as_ref());
        let step = if instead_of.is_some() {
            Move::Replace
        } else {
            Move::Push
        };
        world.go(step(Box::new(PlayScreen::new(sitting, left))));
        Ok(())
    });
}
