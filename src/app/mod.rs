//! The whole game, with no window: input and a time step in, pixels and requests out.

mod card;
mod chrome;
mod daily;
mod gallery;
mod games;
mod home;
mod import;
mod io;
mod judge;
mod lesson;
mod menu;
mod open;
mod open_id;
mod play;
mod replay;
mod scores;
mod settings;
mod share;
mod teacher;
mod viewport;
mod waiting;
mod world;

pub use chrome::icon;
pub use io::{File, Frame, Input, Output, Request, Wanted};
pub use viewport::Viewport;

use crate::{
    base::{date::Day, link, phrase::joined},
    gfx::{Canvas, Point, Rect, Theme},
    shell::profile::Store,
    ui::{Event, Memory, Typing, Ui},
};
use world::{Move, Screen, World};

pub struct App {
    pub world: World,
    /// The home screen is always at the bottom; only the top one runs.
    screens: Vec<Box<dyn Screen>>,
    canvas: Canvas,
    backdrop: (Canvas, Option<Theme>),
    memory: Memory,
    viewport: Viewport,
    is_hidden: bool,
    address: String,
    /// Whether the next address stands for the one that was just followed.
    is_redirect: bool,
    judge: judge::Judge,
    /// Whether the player has been told what closing would lose.
    has_warned_of_closing: bool,
}

impl App {
    /// `seed` must differ between runs. `page` is this page's own address, on the web.
    pub fn new(store: Box<dyn Store>, seed: u64, page: Option<String>) -> Self {
        let world = World::new(store, seed, page);
        Self {
            screens: vec![Box::new(home::Home::default())],
            world,
            canvas: Canvas::new(1, 1),
            backdrop: (Canvas::new(1, 1), None),
            memory: Memory::default(),
            viewport: Viewport::new((1280, 720), 1.0),
            is_hidden: false,
            address: String::new(),
            is_redirect: false,
            judge: judge::Judge::default(),
            has_warned_of_closing: false,
        }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn widgets(&self) -> &[crate::ui::Widget] {
        &self.memory.widgets
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        self.screens
            .last_mut()
            .expect("the home screen is never closed")
            .as_mut()
    }

    /// Writes down the game in progress, before the window closes.
    pub fn save(&mut self) {
        self.with_top(|screen, world| screen.save(world));
        self.world.upkeep(0.0);
    }

    fn unsaved(&self) -> Option<String> {
        self.world
            .has_unsaved_marks
            .then(|| "The marks are not saved. Use Save as CSV, or close again to lose them".into())
    }

    /// The first try only says what would be lost, if anything would.
    pub fn may_close(&mut self) -> bool {
        let Some(warning) = self.unsaved().filter(|_| !self.has_warned_of_closing) else {
            return true;
        };
        self.has_warned_of_closing = true;
        self.world.tell(warning);
        false
    }

    /// Gives any running job one more slice; false if there is none.
    pub fn think(&mut self) -> bool {
        if self.top().is_busy() {
            self.with_top(|screen, world| screen.update(world, 0.0));
            return true;
        }
        self.judge.work(&self.world.catalog, &mut self.world.profile)
    }

    pub fn frame(&mut self, frame: Frame) -> Output {
        self.fit(Viewport::new(frame.size, frame.density));
        (self.world.now, self.world.utc_offset) = (frame.now, frame.utc_offset);
        self.world.today = Day::of(frame.now, frame.utc_offset);
        self.world.profile.set_clock(frame.now, self.world.today);
        // A longer gap than the clock's own tick means that the machine was asleep.
        let is_away = self.is_hidden || self.world.awaits_file_dialog;
        let seconds = if is_away { 0.0 } else { frame.seconds.clamp(0.0, 2.0) };
        self.memory.rest += seconds;
        self.with_top(|screen, world| screen.update(world, seconds));
        let mut inputs = frame.inputs.into_iter().peekable();
        while let Some(input) = inputs.next() {
            let is_move = |input: &Input| matches!(input, Input::Ui(Event::Move(_)));
            if !(is_move(&input) && inputs.peek().is_some_and(is_move)) {
                self.take(input);
            }
        }
        self.world.upkeep(seconds);
        self.has_warned_of_closing &= self.world.toast.is_some();
        let is_judging = !self.top().is_busy() && self.judge.work(&self.world.catalog, &mut self.world.profile);
        let (wake, typing, has_dialog) = self.pass(None);
        let wake = if is_judging || self.world.profile.owes_receipt() {
            Some(0.0)
        } else {
            wake
        };
        let is_inner =
            has_dialog || self.screens.len() > 1 && self.top().address().is_none() && !self.top().is_waiting();
        let status = self.spoken_status();
        self.publish_address();
        let settings = &self.world.profile.settings;
        let volume = if settings.muted || self.world.is_hushed {
            0.0
        } else {
            (f32::from(settings.volume) / 10.0).powf(1.5)
        };
        let mut cues = std::mem::take(&mut self.world.cues);
        cues.retain(|_| volume > 0.0);
        cues.dedup();
        let typing = typing.map(|typing| Typing {
            area: self.viewport.to_window(typing.area),
            ..typing
        });
        Output {
            cues,
            volume,
            requests: std::mem::take(&mut self.world.requests),
            status,
            wake,
            typing,
            is_inner,
            unsaved: self.unsaved(),
            theme: self.world.theme(),
        }
    }

    /// The screen's own line, then any message, then the button that has the focus.
    fn spoken_status(&mut self) -> String {
        let focused = self.memory.focus.and_then(|index| self.memory.widgets.get(index));
        let button = focused.map_or(String::new(), |widget| format!("Button: {}.", widget.label));
        let parts = [self.top().status(), self.world.toast_text().to_owned(), button];
        joined(
            parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()),
            " ",
        )
    }

    fn fit(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        let (width, height) = viewport.canvas;
        if self.canvas.bounds() != Rect::new(0, 0, width, height) {
            self.canvas.resize(width, height);
            self.backdrop.0.resize(chrome::BACKDROP_WIDTH, height);
            self.backdrop.1 = None;
        }
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Ui(event) => {
                let at = |point: Point| self.viewport.to_canvas(point);
                let event = match event {
                    Event::Press(point) => Event::Press(at(point)),
                    Event::Move(point) => Event::Move(at(point)),
                    Event::Release(point) => Event::Release(at(point)),
                    other => other,
                };
                self.pass(Some(event));
            }
            Input::Address(ending) => self.take_address(&ending),
            Input::Open(text) => self.follow(&text),
            Input::Files(files) => self.with_top(|screen, world| open::deliver(screen, world, files)),
            Input::Watch { id, file } => self.with_top(|_, world| teacher::watch(world, &id, file)),
            Input::Hidden(is_hidden) => {
                self.is_hidden = is_hidden;
                self.save();
            }
            Input::FileDialog(is_open) => self.world.awaits_file_dialog = is_open,
            Input::Fullscreen(is_on) => self.world.is_fullscreen = is_on,
            Input::Notice(text) => self.world.tell(text),
        }
    }

    fn take_address(&mut self, ending: &str) {
        let Ok(address) = link::read(ending) else {
            // Following it says what is wrong.
            self.address = ending.to_owned();
            return self.follow(ending);
        };
        // A plain link to a secret board must not stay in the address bar.
        let shown = share::page_link(&self.world.catalog, &address);
        if shown != ending && (link::has_sum(&shown) || link::has_sum(ending)) {
            self.world.requests.push(Request::Address {
                text: shown,
                replaces: true,
            });
        }
        if address.is_empty() || address != self.address {
            self.address = address;
            self.return_to_address();
        }
    }

    /// After the browser's Back, the screens under the one that is left are as they were.
    fn return_to_address(&mut self) {
        if !self
            .screens
            .iter()
            .any(|screen| screen.address().as_ref() == Some(&self.address))
        {
            return self.follow(&self.address.clone());
        }
        while self.screens.len() > 1 && self.present_address() != self.address {
            self.with_top(|_, world| world.go(Move::Back));
        }
    }

    fn present_address(&self) -> String {
        self.screens
            .iter()
            .rev()
            .find_map(|screen| screen.address())
            .unwrap_or_default()
    }

    fn follow(&mut self, address: &str) {
        self.is_redirect = true;
        self.with_top(|_, world| world.go(Move::Home));
        if !address.trim().is_empty() {
            self.with_top(|_, world| open::address(world, address));
        }
    }

    fn publish_address(&mut self) {
        if self.top().is_waiting() {
            return;
        }
        let address = self.present_address();
        let is_redirect = std::mem::take(&mut self.is_redirect);
        if address != self.address {
            // Steps of one lesson share one entry in the browser's history.
            let is_same_place = address.split('&').next() == self.address.split('&').next();
            let text = share::page_link(&self.world.catalog, &address);
            self.world.requests.push(Request::Address {
                text,
                replaces: is_redirect || is_same_place,
            });
            self.address = address;
        }
    }

    /// Runs the top screen, then makes the moves between screens that it asked for.
    fn with_top(&mut self, run: impl FnOnce(&mut dyn Screen, &mut World)) {
        run(
            self.screens
                .last_mut()
                .expect("the home screen is never closed")
                .as_mut(),
            &mut self.world,
        );
        for step in self.world.take_moves() {
            let kept = match step {
                Move::Push(_) => self.screens.len(),
                Move::Back | Move::Replace(_) => (self.screens.len() - 1).max(1),
                Move::Home => 1,
            };
            self.screens
                .last_mut()
                .expect("the home screen is never closed")
                .save(&mut self.world);
            self.screens.truncate(kept);
            if let Move::Push(screen) | Move::Replace(screen) = step {
                self.screens.push(screen);
            }
            self.memory.forget_screen();
            self.screens
                .last_mut()
                .expect("the home screen is never closed")
                .enter(&mut self.world);
        }
    }

    /// One run through the top screen: to take an event, or with none, to draw. Returns when to
    /// wake, the field being typed in, and whether a dialog is open.
    fn pass(&mut self, event: Option<Event>) -> (Option<f32>, Option<Typing>, bool) {
        let (theme, whole) = (self.world.theme(), self.canvas.bounds());
        self.canvas
            .set_clip(if event.is_none() { whole } else { Rect::default() });
        self.canvas.misfits.clear();
        if self.backdrop.1.replace(theme) != Some(theme) {
            chrome::paint_backdrop(&mut self.backdrop.0, theme);
        }
        for x in (0..whole.w).step_by(chrome::BACKDROP_WIDTH as usize) {
            self.canvas.copy(whole.moved(x, 0), &self.backdrop.0, Point::default());
        }
        let mut ui = Ui::new(&mut self.canvas, &mut self.memory, theme, self.viewport.unit, event);
        self.world.dismiss_toast(&mut ui);
        let withheld = ui.event.take_if(|_| self.world.awaits_file_dialog);
        self.screens
            .last_mut()
            .expect("the home screen is never closed")
            .show(&mut ui, &mut self.world);
        if self.world.awaits_file_dialog {
            ui.event = withheld;
            chrome::wait_for_file_dialog(&mut ui);
        }
        chrome::finish(&mut ui, &mut self.world);
        let result = (ui.wake, ui.typing.take(), ui.has_dialog);
        self.with_top(|_, _| {});
        result
    }
}
