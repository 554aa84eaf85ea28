//! What all screens share, and how one leads to another.

use super::{
    File, Request,
    teacher::{ListChoices, SheetChoices},
};
use crate::{
    base::{date::Day, phrase::sentence, random::Random},
    catalog::Catalog,
    gfx::{Point, Rect, Theme},
    puzzle::{Info, Look},
    shell::profile::{Profile, Store},
    sound::Cue,
    ui::{Event, Ui},
};
use std::{collections::BTreeMap, rc::Rc};

pub trait Screen {
    /// Draws, and takes the event if there is one.
    fn show(&mut self, ui: &mut Ui, world: &mut World);
    /// What a screen reader should say.
    fn status(&self) -> String;

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _world: &mut World) {}

    fn update(&mut self, _world: &mut World, _seconds: f32) {}

    /// The screen is about to be covered or closed.
    fn save(&mut self, _world: &mut World) {}

    /// What follows `#` in a link to this screen.
    fn address(&self) -> Option<String> {
        None
    }

    /// For a screen that keeps every file, even one that could not be read: it takes them out.
    fn gather(&mut self, _world: &mut World, _files: &mut Vec<File>) {}

    /// Returns whether it wanted the files.
    fn receive(&mut self, _world: &mut World, _files: &[File]) -> bool {
        false
    }

    /// Whether a job is running that would finish sooner with more updates.
    fn is_busy(&self) -> bool {
        self.is_waiting()
    }

    fn is_waiting(&self) -> bool {
        false
    }

    /// For screens that `render` can film.
    fn film(&mut self) -> Option<&mut dyn Film> {
        None
    }
}

pub trait Film {
    /// Finishes all background work, and returns how many steps there are to show.
    fn length(&mut self) -> u64;
    /// Steps only go forward.
    fn wind_to(&mut self, step: u64);
    /// Where a player would click next, on the canvas.
    fn next_clicks(&mut self) -> Vec<Point>;
}

pub enum Move {
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Home,
}

pub struct Toast {
    pub text: String,
    pub seconds_left: f32,
    age: f32,
    pub area: Rect,
}

pub struct World {
    pub catalog: Rc<Catalog>,
    pub profile: Profile,
    pub random: Random,
    pub now: i64,
    pub utc_offset: i32,
    pub today: Day,
    /// This page's own address, on the web.
    pub page: Option<String>,
    /// Muted for this run only, by `--mute`.
    pub is_hushed: bool,
    /// The setting is only what the player last chose; `--fullscreen` leaves it alone.
    pub is_fullscreen: bool,
    pub awaits_file_dialog: bool,
    /// By puzzle: the lesson that L opens.
    pub last_lesson: BTreeMap<&'static str, &'static str>,
    /// The word list last worked on and the two forms, so that leaving their screens loses nothing.
    pub list_choices: ListChoices,
    pub sheet_choices: SheetChoices,
    /// The board ID and the files last marked, for the same reason.
    pub marking_draft: Option<(String, Vec<Rc<File>>)>,
    /// Whether those files have changed since their marks were saved.
    pub has_unsaved_marks: bool,
    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,
    pub toast: Option<Toast>,
    moves: Vec<Move>,
}

impl World {
    pub fn new(store: Box<dyn Store>, seed: u64, page: Option<String>) -> Self {
        let mut random = Random::new(seed);
        let (catalog, profile) = (
            Rc::new(Catalog::new()),
            Profile::open(store, random.next(), Catalog::classifier()),
        );
        let (last_lesson, cues, requests, toast, moves) = Default::default();
        Self {
            catalog,
            profile,
            random,
            now: 0,
            utc_offset: 0,
            today: Day(0),
            page,
            is_hushed: false,
            is_fullscreen: false,
            awaits_file_dialog: false,

            list_choices: ListChoices::default(),
            sheet_choices: SheetChoices::default(),
            marking_draft: None,
            has_unsaved_marks: false,
            last_lesson,
            cues,
            requests,
            toast,
            moves,
        }
    }

    /// A message that has been shown does not outlast the screen or the file that it was about.
    pub fn forget_shown_toast(&mut self) {
        self.toast.take_if(|toast| toast.age > 0.0);
    }

    /// Carries the message over a change of screen that the player did not ask for.
    pub fn renew_toast(&mut self) {
        self.toast.iter_mut().for_each(|toast| toast.age = 0.0);
    }

    pub fn go(&mut self, step: Move) {
        self.forget_shown_toast();
        self.moves.push(step);
    }

    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.go(Move::Push(Box::new(screen)));
    }

    pub fn take_moves(&mut self) -> Vec<Move> {
        std::mem::take(&mut self.moves)
    }

    pub fn theme(&self) -> Theme {
        if self.profile.settings.light {
            Theme::LIGHT
        } else {
            Theme::DARK
        }
    }

    pub fn look(&self, info: &Info) -> Look {
        let settings = &self.profile.settings;
        let chosen = settings.pieces.get(info.name);
        Look {
            pieces: info
                .piece_sets
                .iter()
                .position(|(set, _)| chosen.is_some_and(|key| key == set))
                .unwrap_or(0),
            switch: settings.switches.get(info.name) == Some(&true),
            is_calm: settings.reduce_motion,
            picture: self.profile.picture.clone(),
            ..Look::plain(self.theme())
        }
    }

    pub fn choose_pieces(&mut self, info: &Info, set: usize) {
        self.profile
            .settings
            .pieces
            .insert(info.name.into(), info.piece_sets[set % info.piece_sets.len()].0.into());
    }

    /// Shows a message over whatever is on screen, long enough to read.
    pub fn tell(&mut self, text: impl AsRef<str>) {
        let text = sentence(text.as_ref());
        self.toast = Some(Toast {
            seconds_left: 3.0 + text.len().min(400) as f32 / 14.0,
            age: 0.0,
            text,
            area: Rect::default(),
        });
    }

    pub fn toast_text(&self) -> &str {
        self.toast.as_ref().map_or("", |toast| &toast.text)
    }

    pub fn dismiss_toast(&mut self, ui: &mut Ui) {
        if matches!((&self.toast, &ui.event), (Some(toast), Some(Event::Press(at))) if toast.area.contains(*at)) {
            self.toast = None;
            ui.swallow_press();
        }
    }

    pub fn upkeep(&mut self, seconds: f32) {
        self.toast.take_if(|toast| {
            (toast.seconds_left, toast.age) = (toast.seconds_left - seconds, toast.age + seconds);
            toast.seconds_left <= 0.0
        });
        match self.profile.upkeep().as_slice() {
            [] => {}
            [only] => self.tell(only),
            [first, rest @ ..] => self.tell(format!("{first} There were problems with {} more.", rest.len())),
        }
    }
}
