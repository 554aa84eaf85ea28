//! The lesson screen around the player: its switches, its menu, and its links.

use super::{
    Request, chrome, open,
    open_id::OpenId,
    play,
    share::Share,
    world::{Film, Move, Screen, World},
};
use crate::{
    base::phrase::{excerpt, listed},
    gfx::{Font, Point, Rect},
    puzzle::{
        Info,
        lesson::{About, untagged},
    },
    shell::{Help, Position, SLICE, player::Player, profile::Origin},
    ui::{Button, Ui},
};
use std::rc::Rc;

/// A link is `lesson=NAME&step=N&CHOICE=VALUE&id=ID`. Only the name is needed, and the ID is last.
pub const LINK_START: &str = "lesson=";

pub struct LessonScreen {
    about: &'static About,
    position: Box<dyn Position>,
    /// The board's ID, which a click in the lesson may have changed.
    id: String,
    picks: Vec<usize>,
    player: Player,
    /// The step in the link, which stands still while the lesson plays.
    linked_step: u64,
    /// The first board of the game that it has taken over from.
    game_id: Option<String>,
    /// The board on which its help has been noted.
    helped_id: Option<String>,
    is_menu_open: bool,
}

/// The puzzle's lesson that was open last, or its first.
pub fn usual(world: &World, info: &Info) -> &'static About {
    let last = world.last_lesson.get(info.name);
    let own = || {
        world
            .catalog
            .lessons()
            .filter(|(kind, _)| kind.info().name == info.name)
            .map(|(_, about)| about)
    };
    own()
        .find(|about| Some(&about.name) == last)
        .or(own().next())
        .expect("every puzzle has a lesson")
}

pub fn open_example(world: &mut World, about: &'static About) {
    follow_link(world, &format!("{LINK_START}{}", about.name));
}

pub fn follow_link(world: &mut World, link: &str) {
    let (fields, id) = link
        .split_once("&id=")
        .map_or((link, None), |(fields, id)| (fields, Some(id)));
    let field = |key: &str| {
        fields
            .split('&')
            .find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    };
    let read = || -> Result<(&'static About, Vec<usize>, u64), String> {
        let about = world.catalog.lesson(field("lesson").unwrap_or_default())?;
        let picks = about.choices.iter().map(|choice| match field(choice.key) {
            None => Ok(0),
            Some(value) => choice
                .values
                .iter()
                .position(|(known, _)| *known == value)
                .ok_or_else(|| {
                    format!(
                        "{} must be {}, not \"{}\"",
                        choice.key,
                        listed(choice.values.iter().map(|value| value.0), "or"),
                        excerpt(value)
                    )
                }),
        });
        let step = field("step").map_or(Ok(0), |step| {
            step.parse()
                .map_err(|_| format!("\"{}\" is not a step number", excerpt(step)))
        })?;
        Ok((about, picks.collect::<Result<_, _>>()?, step))
    };
    match read() {
        Err(problem) => world.tell(format!("That can't be opened: {problem}")),
        Ok((about, picks, step)) => open::board(world, id.unwrap_or(about.example), move |world, position| {
            let mut screen = LessonScreen::new(about, position, picks)?;
            screen.player.seek(step);
            world.push(screen);
            Ok(())
        }),
    }
}

/// Takes over from a game's present position.
pub fn take_over(world: &mut World, position: Box<dyn Position>, game_id: &str) {
    let about = usual(world, position.info());
    match LessonScreen::new(about, position, vec![0; about.choices.len()]) {
        Ok(screen) => world.push(LessonScreen {
            game_id: Some(game_id.to_owned()),
            ..screen
        }),
        Err(problem) => world.tell(problem),
    }
}

impl LessonScreen {
    fn new(about: &'static About, position: Box<dyn Position>, picks: Vec<usize>) -> Result<Self, String> {
        let player = Player::new(position.teach(about.name, &picks)?);
        Ok(Self {
            about,
            id: position.id(),
            position,
            picks,
            player,
            linked_step: 0,
            game_id: None,
            helped_id: None,
            is_menu_open: false,
        })
    }

    fn restart(&mut self, world: &mut World, step: u64) {
        world.last_lesson.insert(self.position.info().name, self.about.name);
        if let Ok(show) = self.position.teach(self.about.name, &self.picks) {
            self.player.show = show;
            self.player.seek(step);
        }
    }

    /// A lesson is help once it has been stepped, and at once if it lists hidden answers.
    fn note_help(&mut self, world: &mut World) {
        let has_shown = self.player.show.position().at > 0 || super::share::is_secret(&world.catalog, &self.id);
        if !has_shown || self.helped_id.as_ref() == Some(&self.id) {
            return;
        }
        for id in self.game_id.iter().chain([&self.id]) {
            world.profile.note_help(id, Help::Lesson);
        }
        self.helped_id = Some(self.id.clone());
    }

    fn pick(&mut self, world: &mut World, choice: usize, value: usize) {
        self.picks[choice] = value % self.about.choices[choice].values.len();
        self.restart(
            world,
            if self.about.choices[choice].restarts {
                0
            } else {
                self.player.show.position().target
            },
        );
    }

    fn link(&self, step: u64) -> String {
        let picked = self
            .about
            .choices
            .iter()
            .zip(&self.picks)
            .filter(|(_, pick)| **pick > 0);
        let choices: String = picked
            .map(|(choice, &pick)| format!("&{}={}", choice.key, choice.values[pick].0))
            .collect();
        format!("{LINK_START}{}&step={step}{choices}&id={}", self.about.name, self.id)
    }

    /// The switches that fit in the header; the menu has them all.
    fn show_switches(&mut self, ui: &mut Ui, world: &mut World, mut header: Rect) {
        // Each is as wide as its longest value, so that no press moves or hides one.
        let (mut room, mut shown) = (header.w, Vec::new());
        for (index, choice) in self.about.choices.iter().enumerate() {
            let width = choice
                .values
                .iter()
                .map(|value| ui.canvas.width_of(value.1, Font::Bold))
                .fold(30, i32::max)
                + 12;
            if width <= room {
                room -= width + 3;
                shown.push((index, choice, width));
            }
        }
        header.cut_left(room + 3, 0);
        for (index, choice, width) in shown {
            let pick = self.picks[index];
            let button = Button::new(choice.values[pick].1).accent((pick > 0).then_some(self.position.info().accent));
            if ui.button(header.cut_left(width, 3), button) {
                self.pick(world, index, pick + 1);
            }
        }
    }

    fn show_menu(&mut self, ui: &mut Ui, world: &mut World) {
        let (info, catalog) = (self.position.info(), Rc::clone(&world.catalog));
        let lessons: Vec<&'static About> = catalog
            .lessons()
            .filter(|(kind, _)| kind.info().name == info.name)
            .map(|(_, about)| about)
            .collect();
        let rows = 3 + self.about.choices.len();
        let Some(inside) = chrome::dialog(ui, "Lesson", info.accent, 340, rows as i32 * (ui.unit + 4)) else {
            self.is_menu_open = false;
            return;
        };
        let current = lessons
            .iter()
            .position(|about| about.name == self.about.name)
            .unwrap_or(0);
        if let Some(next) = ui.stepper(
            inside.row(0, rows, 4),
            "Algorithm",
            self.about.title,
            current,
            lessons.len(),
        ) {
            (self.about, self.picks) = (lessons[next], vec![0; lessons[next].choices.len()]);
            return self.restart(world, 0);
        }
        for (index, choice) in self.about.choices.iter().enumerate() {
            let (pick, area) = (self.picks[index], inside.row(1 + index, rows, 4));
            let shown = if choice.values[pick].1 == choice.name {
                "No"
            } else {
                choice.values[pick].1
            };
            if let Some(value) = ui.stepper(area, choice.name, shown, pick, choice.values.len()) {
                self.pick(world, index, value);
            }
        }
        let ([set_up, open], [copy, share]) = (
            inside.row(rows - 2, rows, 4).columns(4),
            inside.row(rows - 1, rows, 4).columns(4),
        );
        if ui.button(set_up, Button::new("Set up by hand").icon("size")) {
            world.go(Move::Back);
            if self.game_id.is_none() {
                play::visit(world, &self.id, Origin::Free);
            }
            world.tell("Move the pieces, then press Learn to teach from there");
        }
        if ui.button(open, Button::new("Open ID").icon("hash")) {
            world.push(OpenId::for_lesson(self.about.name));
        }
        if ui.button(copy, Button::new("Copy code").icon("copy")) {
            world.requests.push(Request::Copy(untagged(&self.player.show.code())));
            world.tell("Copied");
        }
        if ui.button(share, Button::new("Share this step").icon("share")) {
            world.push(Share::new(self.link(self.player.show.position().at)));
        }
    }
}

impl Screen for LessonScreen {
    fn enter(&mut self, world: &mut World) {
        self.is_menu_open = false;
        world.last_lesson.insert(self.position.info().name, self.about.name);
    }

    fn update(&mut self, _: &mut World, seconds: f32) {
        self.player.update(seconds);
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let accent = self.position.info().accent;
        ui.enabled = !self.is_menu_open;
        let mut page = chrome::page(ui, world, self.about.title, accent, ui.unit + 4);
        let menu = Button::bare("Lesson menu", "gear").letter('?');
        let opens_menu = ui.button(page.header.cut_right(ui.unit, 3), menu);
        self.show_switches(ui, world, page.header);
        if let Some(id) = self.player.show(ui, page.body, page.footer, accent) {
            if let Some(Ok(position)) = world.catalog.open(&id, 0).run(SLICE) {
                self.position = position;
            }
            self.id = id;
        }
        self.note_help(world);
        if !self.player.is_playing && !ui.is_pressed() {
            let position = self.player.show.position();
            self.linked_step = if position.target == u64::MAX {
                self.linked_step
            } else {
                position.target
            };
        }
        if self.is_menu_open {
            self.show_menu(ui, world);
        }
        self.is_menu_open |= opens_menu;
    }

    fn status(&self) -> String {
        if self.is_menu_open {
            "Lesson menu.".into()
        } else {
            self.player.sentence()
        }
    }

    fn is_busy(&self) -> bool {
        self.player.show.position().is_busy()
    }

    fn address(&self) -> Option<String> {
        Some(self.link(self.linked_step))
    }

    fn film(&mut self) -> Option<&mut dyn Film> {
        Some(self)
    }
}

impl Film for LessonScreen {
    fn length(&mut self) -> u64 {
        while self.player.show.position().is_busy() {
            self.player.show.work(100 * SLICE);
        }
        self.player.show.position().known
    }

    fn wind_to(&mut self, step: u64) {
        self.player.seek(step);
        self.length();
    }

    fn next_clicks(&mut self) -> Vec<Point> {
        Vec::new()
    }
}
