//! From an ID, a link or a file to a screen.

use super::{File, lesson, menu, play, teacher, waiting::wait, world::World};
use crate::{base::id::percent_decode, shell::Position};
use std::rc::Rc;

/// Opens the board that an ID names. Any problem, there or in `then`, is shown to the player.
pub fn board(
    world: &mut World,
    id: &str,
    then: impl FnOnce(&mut World, Box<dyn Position>) -> Result<(), String> + 'static,
) {
    let job = world.catalog.open(id, world.random.next());
    wait(world, job, |world, opened| {
        if let Err(problem) = opened.and_then(|position| then(world, position)) {
            world.tell(format!("That can't be opened: {problem}"));
        }
    });
}

/// A game ID, a link to a lesson or a screen, or a whole web address that ends in one.
pub fn address(world: &mut World, text: &str) {
    let text = text
        .split_once('#')
        .filter(|(page, _)| page.contains(['/', '.']))
        .map_or(text.into(), |(_, link)| percent_decode(link));
    let text = text.trim().trim_start_matches('#');
    match text.strip_prefix(menu::LINK_START) {
        Some(name) => menu::open(world, name),
        None if text.starts_with(lesson::LINK_START) => lesson::follow_link(world, text),
        None => play::visit(world, text, crate::shell::profile::Origin::Free),
    }
}

/// Files that were dropped where no screen asked for them.
pub fn files(world: &mut World, files: Vec<File>) {
    let Some(file) = files.into_iter().next() else { return };
    let catalog = Rc::clone(&world.catalog);
    let shower = catalog.kinds.iter().find_map(|kind| Some((kind.info(), kind.info().picture_set?)));
    if let (Some(picture), Some((info, set))) = (&file.picture, shower) {
        world.profile.set_picture(Some(Rc::new(picture.clone())));
        world.choose_pieces(info, set);
        play::resume_or_deal(world, info);
    } else if file.bytes.trim_ascii_start().starts_with(b"{") {
        super::import::import(world, &file);
    } else {
        teacher::open_list(world, &file);
    }
}
