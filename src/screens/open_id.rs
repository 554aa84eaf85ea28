//! The screen on which an ID or a link is typed or pasted.

use crate::{
    gfx::{CORAL, Font, Rect, SKY},
    nav::{GameRef, LessonLink, Nav, Route},
    say::{Msg, msg},
    session::SLICE,
    shell::{Cx, Request, Screen, chrome},
    ui::{Button, TextField, Ui},
};

const EXAMPLES: &str = "slide:4x4@42     hanoi:6,pegs=4     queens:8@monday";

#[derive(Default)]
pub struct OpenId {
    field: TextField,
    problem: Msg,
    /// The lesson to open on the board, rather than a game.
    lesson: Option<String>,
}

impl OpenId {
    pub fn new(lesson: Option<String>) -> Self {
        Self {
            lesson,
            ..Self::default()
        }
    }

    /// A mistake is caught here, where it can be mended.
    fn read(&self, cx: &Cx) -> Result<Route, Msg> {
        let id = match Route::from_text(self.field.text())? {
            Route::Play(GameRef::Id(id, _)) => id,
            Route::Home => String::new(),
            route => return Ok(route),
        };
        if let Some(board) = cx.catalog.open(&id, 0).run(SLICE) {
            board?.start()?;
        }
        Ok(match self.lesson.clone() {
            Some(name) => Route::Lesson(LessonLink {
                name,
                id: Some(id),
                ..LessonLink::default()
            }),
            None => Route::play(id),
        })
    }
}

impl Screen for OpenId {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(page) = chrome::page(ui, cx, msg!("open-id"), SKY, 0) else {
            return Nav::Back;
        };
        let body = page.body;
        let mut column = Rect {
            y: body.y + body.h / 12,
            ..body.middle(400, body.h)
        }
        .overlap(body);
        let help = msg!("open-id-help", examples = EXAMPLES);
        ui.canvas.flow(&mut column, help, Font::Body.left(ui.theme.text), 8);
        let place = column.cut_top(56, 6);
        ui.is_typing_in(place, msg!("open-id-box"), true);
        if self.field.show(ui, place, msg!("open-id-placeholder"), true) {
            self.problem = Msg::EMPTY;
        }
        let [paste, open] = column.cut_top(ui.unit, 8).columns(6);
        if ui.button(paste, Button::new(msg!("paste")).icon("copy")) {
            cx.request(Request::Paste);
        }
        if ui.button(open, Button::new(msg!("open")).icon("play").accent(SKY)) || ui.is_entered() {
            match self.read(cx) {
                Ok(route) => return Nav::Push(route),
                Err(problem) => self.problem = problem.sentence(),
            }
        }
        ui.canvas
            .flow(&mut column, &self.problem, Font::Body.left(ui.theme.ink(CORAL)), 0);
        Nav::Stay
    }

    fn status(&self) -> Msg {
        if self.problem.is_empty() {
            msg!("open-id-status")
        } else {
            self.problem.clone()
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::OpenId(self.lesson.clone()))
    }
}
