//! From an ID, a link or a file to a screen.

use super::{
    File, lesson, menu, play, teacher,
    waiting::wait,
    world::{Screen, World},
};
use crate::{base::link, shell::Position};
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

/// The address in what was typed or pasted: itself, or what a link holds.
pub fn address_in(text: &str) -> Result<String, String> {
    let text = text.trim();
    let is_page = |page: &str| page.contains(['/', '.']) && !page.contains('\n');
    if let Some((_, ending)) = text.split_once('#').filter(|(page, _)| is_page(page)) {
        return link::read(ending);
    }
    let text = text.trim_start_matches('#');
    if link::has_sum(text) {
        link::read(text)
    } else {
        Ok(text.to_owned())
    }
}

/// A game ID, a link to a lesson or a screen, or a whole web address that ends in one.
pub fn address(world: &mut World, text: &str) {
    let address = match address_in(text) {
        Ok(address) => address,
        Err(problem) => return world.tell(format!("That can't be opened: {problem}")),
    };
    let text = address.trim();
    match text.strip_prefix(menu::LINK_START) {
        Some(name) => menu::open(world, name),
        None if text.starts_with(lesson::LINK_START) => lesson::follow_link(world, text),
        None => play::visit(world, text, crate::shell::profile::Origin::Free),
    }
}

/// Hands picked or dropped files to the screen, or opens them if it does not want them.
pub fn deliver(screen: &mut dyn Screen, world: &mut World, mut files: Vec<File>) {
    world.forget_shown_toast();
    screen.gather(world, &mut files);
    for file in &files {
        if let Some(problem) = &file.problem {
            world.tell(format!("Can't use {}: {problem}", file.name));
        }
    }
    files.retain(|file| file.problem.is_none());
    if !files.is_empty() && !screen.receive(world, &files) {
        open_unasked(world, files);
    }
}

fn open_unasked(world: &mut World, files: Vec<File>) {
    let Some(file) = files.into_iter().next() else { return };
    let catalog = Rc::clone(&world.catalog);
    let shower = catalog
        .kinds
        .iter()
        .find_map(|kind| Some((kind.info(), kind.info().picture_set?)));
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
