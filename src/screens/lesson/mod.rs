//! The lesson screen around the player: its switches, its link, and the help that it counts as.

mod menu;

use crate::{
    gfx::{Font, Rect},
    kit::lesson::About,
    nav::{LessonLink, Nav, Route},
    say::{Msg, msg},
    session::{AnyBoard, Help, SLICE, player::Player},
    shell::{Cx, Film, Opening, Screen, Setting, chrome, on_board, ready},
    ui::{Button, Ui},
};
use std::{collections::BTreeMap, sync::Arc};

pub struct LessonScreen {
    about: &'static About,
    board: Arc<dyn AnyBoard>,
    /// The board's ID, which a click in the lesson may have changed.
    id: String,
    picks: Vec<usize>,
    player: Player,
    /// The step in the link, which stands still while the lesson plays.
    linked_step: u64,
    /// The first board of the game that it has taken over from.
    game_id: Option<String>,
    /// Whether the board hides answers, which its lesson shows from the start.
    is_secret: bool,
    /// The board on which its help has been noted.
    helped_id: Option<String>,
    is_menu_open: bool,
    memo: Option<String>,
    has_tree: bool,
    /// The switches that were set in other lessons on this board.
    kept: BTreeMap<&'static str, &'static str>,
}

pub fn open(cx: &mut Cx, link: LessonLink) -> Result<Opening, Msg> {
    let about = cx.catalog.lesson(&link.name)?;
    let picks = about.picks(&link.choices)?;
    if let Some(takeover) = link.takeover {
        let screen = LessonScreen::new(cx, about, takeover.board, picks, link.memo)?;
        return Ok(ready(LessonScreen {
            game_id: Some(takeover.game_id),
            ..screen
        }));
    }
    Ok(on_board(
        cx,
        link.id.as_deref().unwrap_or(about.example),
        move |board, cx| {
            let mut screen = LessonScreen::new(cx, about, board?.into(), picks, link.memo)?;
            screen.player.seek(link.step);
            Ok(screen)
        },
    ))
}

impl LessonScreen {
    fn new(
        cx: &Cx,
        about: &'static About,
        board: Arc<dyn AnyBoard>,
        picks: Vec<usize>,
        memo: Option<String>,
    ) -> Result<Self, Msg> {
        let id = board.id();
        let mut show = board.teach(about.name, &picks)?;
        show.take_memo(memo.as_deref().unwrap_or_default());
        Ok(Self {
            about,
            has_tree: !show.tree().is_empty(),
            player: Player::new(show),
            memo,
            is_secret: cx.catalog.is_secret(&id),
            id,
            board,
            picks,
            linked_step: 0,
            game_id: None,
            helped_id: None,
            kept: BTreeMap::new(),
            is_menu_open: false,
        })
    }

    fn restart(&mut self, step: u64) {
        if let Ok(mut show) = self.board.teach(self.about.name, &self.picks) {
            show.take_memo(self.memo.as_deref().unwrap_or_default());
            self.has_tree = !show.tree().is_empty();
            self.player.replace(show);
            self.player.seek(step);
        }
    }

    fn pick(&mut self, switch: usize, value: usize) {
        let choice = &self.about.choices[switch];
        self.picks[switch] = value % choice.values.len();
        self.restart(if choice.restarts {
            0
        } else {
            self.player.show.playhead().target
        });
    }

    /// A lesson is help once it has been stepped.
    fn note_help(&mut self, cx: &mut Cx) {
        let has_shown = self.is_secret || self.player.show.playhead().at > 0;
        if !has_shown || self.helped_id.as_ref() == Some(&self.id) {
            return;
        }
        for id in self.game_id.iter().chain([&self.id]) {
            cx.profile.note_help(id, Help::Lesson);
        }
        self.helped_id = Some(self.id.clone());
    }

    fn route_to(&self, step: u64) -> Route {
        let picked = self
            .about
            .choices
            .iter()
            .zip(&self.picks)
            .filter(|(_, pick)| **pick > 0);
        Route::Lesson(LessonLink {
            name: self.about.name.to_owned(),
            step,
            choices: picked
                .map(|(choice, &pick)| (choice.key.to_owned(), choice.values[pick].0.to_owned()))
                .collect(),
            id: Some(self.id.clone()),
            takeover: None,
            memo: self.player.show.memo(),
        })
    }

    /// The switches that fit in the header; the menu has them all.
    fn show_switches(&mut self, ui: &mut Ui, mut header: Rect) {
        // Each is as wide as its longest value, so that no press moves or hides one.
        let mut room = header.w;
        let mut shown = Vec::new();
        for (index, choice) in self.about.choices.iter().enumerate() {
            let widths = choice
                .values
                .iter()
                .map(|(_, name)| ui.canvas.width_of(name, Font::Bold));
            let width = widths.fold(30, i32::max) + 12;
            if width <= room {
                room -= width + 3;
                shown.push((index, choice, width));
            }
        }
        header.cut_left(room + 3, 0);
        for (index, choice, width) in shown {
            let pick = self.picks[index];
            let accent = (pick > 0).then_some(self.board.info().accent);
            let button = Button::new(choice.values[pick].1.clone())
                .named(choice.key)
                .accent(accent);
            if ui.button(header.cut_left(width, 3), button) {
                self.pick(index, pick + 1);
            }
        }
    }
}

impl Screen for LessonScreen {
    fn enter(&mut self, _: &mut Cx) {
        self.is_menu_open = false;
    }

    fn setting(&self) -> Setting {
        Setting::Lesson(&self.board.info().place)
    }

    fn update(&mut self, _: &mut Cx, seconds: f32) {
        self.player.update(seconds);
    }

    fn save(&mut self, cx: &mut Cx) {
        self.note_help(cx);
        cx.profile
            .settings
            .lessons
            .insert(self.board.info().key.into(), self.about.name.into());
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let accent = self.board.info().accent;
        ui.enabled = !self.is_menu_open;
        let Some(mut page) = chrome::page(
            ui,
            cx,
            self.about.title.clone(),
            accent,
            (ui.unit + 4) * (1 + i32::from(self.has_tree)),
        ) else {
            return Nav::Back;
        };
        let menu = Button::bare(msg!("lesson-menu"), "gear").letter('?');
        let opens_menu = ui.button(page.header.cut_right(ui.unit, 3), menu);
        let tree = Button::bare(msg!("whole-tree"), "tree")
            .letter('t')
            .accent(self.player.shows_tree().then_some(accent));
        if self.has_tree && ui.button(page.header.cut_right(ui.unit, 3), tree) {
            self.player.toggle_tree();
        }
        self.show_switches(ui, page.header);
        if let Some(id) = self.player.show(ui, page.body, page.footer, accent) {
            if let Some(Ok(board)) = cx.catalog.open(&id, 0).run(SLICE) {
                self.board = board.into();
            }
            self.id = id;
            self.memo = self.player.show.memo();
        }
        self.note_help(cx);
        let target = self.player.show.playhead().target;
        if !self.player.is_playing && !ui.is_pressed() && target != u64::MAX {
            self.linked_step = target;
        }
        if self.is_menu_open {
            return self.show_menu(ui, cx);
        }
        self.is_menu_open = opens_menu;
        Nav::Stay
    }

    fn status(&self) -> Msg {
        if self.is_menu_open {
            msg!("lesson-menu").sentence()
        } else {
            self.player.sentence()
        }
    }

    fn is_busy(&self) -> bool {
        self.player.show.playhead().is_busy()
    }

    fn route(&self) -> Option<Route> {
        Some(self.route_to(self.linked_step))
    }

    fn film(&mut self) -> Option<&mut dyn Film> {
        Some(self)
    }
}

impl Film for LessonScreen {
    fn length(&mut self) -> u64 {
        while self.player.show.playhead().is_busy() {
            self.player.show.work(100 * SLICE);
        }
        self.player.show.playhead().known
    }

    fn wind_to(&mut self, step: u64) {
        self.player.seek(step);
        self.length();
    }
}
