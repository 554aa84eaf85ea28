//! From an ID, a link or a file to a screen, with a waiting screen while a job runs.

use super::{
    File, Request, chrome, lesson, play, teacher,
    world::{Move, Screen, World},
};
use crate::{
    base::{id::percent_decode, phrase::sentence},
    gfx::{CORAL, Font, RAINBOW, Rect, SKY, hop},
    search::Job,
    shell::{Position, SLICE},
    ui::{Button, Key, TextField, Ui},
};
use std::rc::Rc;

type Then<T> = Box<dyn FnOnce(&mut World, T)>;

struct Waiting<T> {
    job: Job<T>,
    then: Option<Then<T>>,
    seconds: f32,
}

/// Runs a job and hands over its result: at once if it is short, else from a screen that can be left.
pub fn wait<T: 'static>(world: &mut World, mut job: Job<T>, then: impl FnOnce(&mut World, T) + 'static) {
    match job.run(SLICE) {
        Some(result) => then(world, result),
        None => world.push(Waiting { job, then: Some(Box::new(then)), seconds: 0.0 }),
    }
}

impl<T> Screen for Waiting<T> {
    fn update(&mut self, world: &mut World, seconds: f32) {
        self.seconds += seconds;
        if let Some(result) = self.job.run(SLICE) {
            world.go(Move::Back);
            self.then.take().into_iter().zip([result]).for_each(|(then, result)| then(world, result));
        }
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let row = chrome::page(ui, world, "One moment", SKY, 0).body.middle(110, 20);
        for (index, color) in RAINBOW.into_iter().skip(2).take(5).enumerate() {
            let share = if world.profile.settings.reduce_motion {
                0.0
            } else {
                (self.seconds * 1.2).fract() * 2.0 - index as f32 * 0.2
            };
            ui.canvas.tile(row.column(index, 5, 3).moved(0, (-10.0 * hop(share)) as i32), color);
        }
        ui.wake_in(0.0);
    }

    fn status(&self) -> String {
        "Working...".into()
    }

    fn is_waiting(&self) -> bool {
        true
    }
}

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

/// A game ID, a lesson link, or a whole web address that ends in one.
pub fn address(world: &mut World, text: &str) {
    let text = text
        .split_once('#')
        .filter(|(page, _)| page.contains(['/', '.']))
        .map_or(text.into(), |(_, link)| percent_decode(link));
    let text = text.trim().trim_start_matches('#');
    if text.starts_with(lesson::LINK_START) { lesson::follow_link(world, text) } else { play::visit(world, text, None) }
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
        let outcome = world.profile.import(&file.bytes);
        world.tell(outcome.unwrap_or_else(|problem| problem));
    } else {
        teacher::open_list(world, &file);
    }
}

#[derive(Default)]
pub struct OpenId {
    field: TextField,
    problem: String,
    /// The lesson to open on the board, rather than a game.
    lesson: Option<&'static str>,
}

impl Screen for OpenId {
    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let body = chrome::page(ui, world, "Open ID", SKY, 0).body;
        let mut column = Rect { y: body.y + body.h / 12, ..body.middle(400, body.h) }.overlap(body);
        let help = "Type or paste a game ID or a share link. For example:\nslide:4x4@42     hanoi:6,pegs=4     queens:8@monday";
        ui.canvas.flow(&mut column, help, Font::Body.left(ui.theme.text), 8);
        if self.field.show(ui, column.cut_top(56, 6), "slide:3x3:1,2,3,4,5,6,0,7,8", true) {
            self.problem.clear();
        }
        let [paste, open] = column.cut_top(ui.unit, 8).columns(6);
        if ui.button(paste, Button::new("Paste").icon("copy")) {
            world.requests.push(Request::Paste);
        }
        if ui.button(open, Button::new("Open").icon("play").accent(SKY)) || !ui.has_focus() && ui.key(Key::Enter) {
            let text = self.field.text().trim();
            // A mistake is shown here, where it can be mended.
            let is_link = text.contains('#') || text.starts_with(lesson::LINK_START);
            match (world.catalog.open(text, 0).run(SLICE).filter(|_| !is_link), self.lesson) {
                (Some(Err(problem)), _) => self.problem = sentence(&problem),
                (_, Some(name)) if !is_link => address(world, &format!("{}{name}&id={text}", lesson::LINK_START)),
                _ => address(world, text),
            }
        }
        ui.canvas.flow(&mut column, &self.problem, Font::Body.left(ui.theme.ink(CORAL)), 0);
    }

    fn status(&self) -> String {
        if self.problem.is_empty() { "Type or paste a game ID.".into() } else { self.problem.clone() }
    }
}

impl OpenId {
    pub fn for_lesson(name: &'static str) -> Self {
        Self { lesson: Some(name), ..Self::default() }
    }
}
