//! The ways into a game: a link, a save, a fresh deal, and the game that a deal replaced.

use super::PlayScreen;
use crate::{
    app::{
        open, waiting,
        world::{Move, World},
    },
    base::id::Id,
    puzzle::Info,
    shell::profile::SavedGame,
};

/// Opens an ID that came from outside, going on with its saved game if there is one.
pub fn visit(world: &mut World, id: &str, daily: Option<i64>) {
    let asked = id.parse::<Id>().ok().filter(|id| id.board.is_none() && id.size.is_some());
    open::board(world, id, move |world, position| {
        // A browser's Back after New board comes this way.
        if let Some(game) =
            world.given_up.take_if(|game| game.id == position.id() && world.profile.game(&game.id).is_none())
        {
            world.profile.save_game(game);
        }
        let recipe = asked.map_or_else(|| position.recipe(), |id| id.to_string());
        let screen = PlayScreen::new(world, position.as_ref(), recipe, daily, true)?;
        world.push(screen);
        Ok(())
    });
}

pub fn resume(world: &mut World, id: &str) {
    let (job, id) = (world.catalog.open(id, 0), id.to_owned());
    waiting::wait(world, job, move |world, opened| {
        match opened.and_then(|board| PlayScreen::new(world, board.as_ref(), board.recipe(), None, true)) {
            Ok(screen) => world.push(screen),
            Err(cause) => world.profile.set_game_aside(&id, &cause),
        }
    });
}

pub fn resume_or_deal(world: &mut World, info: &'static Info) {
    match world.profile.games.iter().find(|game| game.puzzle == info.name) {
        Some(game) => resume(world, &game.id.clone()),
        None => deal(world, info.name, None, None),
    }
}

/// Deals a fresh board. It takes the place of the game `instead_of`, on screen and in the saves.
pub(super) fn deal(world: &mut World, recipe: &str, instead_of: Option<String>, left: Option<SavedGame>) {
    let Ok(mut id) = recipe.parse::<Id>() else {
        return world.tell("That size can't be dealt again; choose one under Size");
    };
    id.seed = id.seed.map(|_| world.random.next());
    open::board(world, &id.to_string(), move |world, position| {
        let recipe = if id.size.is_some() { id.to_string() } else { position.recipe() };
        let may_resume = instead_of.as_ref().is_none_or(|old| *old != position.id());
        let screen = PlayScreen::new(world, position.as_ref(), recipe, None, may_resume)?;
        let step = if instead_of.is_some() { Move::Replace } else { Move::Push };
        world.given_up = left.clone().filter(|left| left.id != position.id());
        world.go(step(Box::new(PlayScreen { is_kept: true, replaces: instead_of, left, ..screen })));
        Ok(())
    });
}

/// Goes back to a game that was given up. The save of `replaces` is removed.
pub(super) fn bring_back(world: &mut World, left: SavedGame, replaces: Option<String>) {
    open::board(world, &left.id.clone(), move |world, position| {
        world.given_up = None;
        world.profile.save_game(left);
        let screen = PlayScreen::new(world, position.as_ref(), position.recipe(), None, true)?;
        world.go(Move::Replace(Box::new(PlayScreen { replaces, ..screen })));
        Ok(())
    });
}
