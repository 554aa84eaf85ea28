//! Marking students' output, and watching it on the board.

mod marks;

use crate::{
    desk::{File, Pile},
    gfx::{CORAL, Font, Rect},
    nav::{Nav, Recording, Route},
    say::{Msg, excerpt, msg},
    search::Job,
    session::{AnyBoard, SLICE},
    shell::{Cx, Request, Screen, Setting, Wanted, chrome},
    ui::{Button, Event, Key, Pager, TextField, Ui},
};
use marks::Marks;
use std::rc::Rc;

const EXAMPLE: &str = "hanoi:3";

pub type Watched = (Box<dyn AnyBoard>, Recording);

pub fn watch(cx: &mut Cx, id: &str, file: File) -> Job<Result<Watched, Msg>> {
    let marking = Marks::of(cx, id, vec![(file.name.clone(), Rc::new(file))]);
    Job::new(async move |fuel| {
        let marks = fuel.run(marking).await?;
        let recording = marks.recording(0);
        Ok((marks.task.board, recording))
    })
}

pub struct Marking {
    board: TextField,
    is_typing: bool,
    pile: Pile,
    /// Which of the rows in question the teacher has picked.
    picked: usize,
    job: Option<Job<Result<Marks, Msg>>>,
    marks: Result<Marks, Msg>,
    pager: Pager,
    has_unsaved: bool,
}

impl Default for Marking {
    fn default() -> Self {
        Self::new(EXAMPLE)
    }
}

impl Marking {
    fn new(id: &str) -> Self {
        let mut board = TextField::default();
        board.set(id);
        let marks = Err(msg!("marking-how"));
        Self {
            board,
            is_typing: false,
            pile: Pile::default(),
            picked: 0,
            job: None,
            marks,
            pager: Pager::default(),
            has_unsaved: false,
        }
    }

    fn start(&mut self, cx: &mut Cx) {
        let files: Vec<_> = self.pile.names().into_iter().zip(self.pile.files.clone()).collect();
        self.job = (!files.is_empty()).then(|| Marks::of(cx, self.board.text(), files));
    }

    fn gather(&mut self, cx: &mut Cx, files: Vec<File>) {
        self.pile.add(files);
        self.has_unsaved = true;
        self.is_typing = false;
        self.start(cx);
    }

    /// Asks whether a file is a correction, where the platform can't tell.
    fn ask(&mut self, ui: &mut Ui, cx: &mut Cx, rows: &[usize]) {
        let Some(mut body) = chrome::dialog(ui, msg!("marking-same-name"), CORAL, 320, 116 + 2 * ui.unit) else {
            return self.pile.keep_all();
        };
        let [replace, keep] = body.cut_bottom(ui.unit, 6).columns(6);
        let picked = self.picked.min(rows.len() - 1);
        if rows.len() > 1 {
            let name = &self.pile.names()[rows[picked]];
            self.picked = ui
                .stepper(
                    body.cut_bottom(ui.unit, 6),
                    &msg!("marking-row"),
                    name,
                    picked,
                    rows.len(),
                )
                .unwrap_or(picked);
        }
        ui.canvas
            .paragraph(body, self.status(), Font::Body.centered(ui.theme.text).or_dots());
        if ui.button(replace, Button::new(msg!("replace"))) {
            self.pile.answer(Some(rows[picked]));
            self.start(cx);
        }
        if ui.button(keep, Button::new(msg!("keep-both")).accent(CORAL)) {
            self.pile.answer(None);
        }
    }

    fn show_board_field(&mut self, ui: &mut Ui, cx: &mut Cx, mut row: Rect) {
        let label = msg!("marking-board");
        let width = ui.button_width(&label, 56);
        ui.canvas
            .label(row.cut_left(width, 0), &label, Font::Bold.left(ui.theme.dim));
        self.is_typing = ui.is_typing_in(row, label, self.is_typing) && (ui.has_focus() || !ui.key(Key::Enter));
        let is_output = |text: &str| !self.is_typing || text.trim().contains('\n');
        let pasted = ui
            .event
            .take_if(|event| matches!(event, Event::Paste(text) if is_output(text)));
        if self.board.show(ui, row, Msg::verbatim(EXAMPLE), self.is_typing) {
            self.start(cx);
        }
        if let Some(Event::Paste(text)) = pasted {
            let name = ui
                .canvas
                .voice
                .say(&msg!("marking-pasted", number = self.pile.files.len() + 1));
            self.gather(
                cx,
                vec![File {
                    name,
                    bytes: text.into_bytes(),
                    ..File::default()
                }],
            );
            self.pager.page = usize::MAX;
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Cx, footer: Rect) {
        let [open, paste, clear, save] = footer.columns(4);
        if ui.button(open, Button::new(msg!("open-files")).icon("folder").accent(CORAL)) {
            cx.request(Request::Pick(Wanted::ManyFiles));
        }
        if ui.button(paste, Button::new(msg!("paste-output")).icon("copy")) {
            self.is_typing = false;
            cx.request(Request::Paste);
        }
        if ui.button(clear, Button::new(msg!("clear")).only_if(!self.pile.files.is_empty())) {
            *self = Self::new(self.board.text());
        }
        let marks = self.marks.as_ref().ok().filter(|_| self.job.is_none());
        if ui.button(save, Button::new(msg!("save-as-csv")).only_if(marks.is_some()))
            && let Some(marks) = marks
        {
            cx.request(Request::Save {
                name: "marks.csv".into(),
                text: marks.csv(ui.canvas.voice),
            });
            self.has_unsaved = false;
        }
    }
}

impl Screen for Marking {
    fn setting(&self) -> Setting {
        Setting::Desk
    }

    fn update(&mut self, _: &mut Cx, _: f32) {
        if let Some(marks) = self.job.as_mut().and_then(|job| job.run(SLICE)) {
            self.marks = marks;
            self.job = None;
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let question = self.pile.question().map(|(_, rows)| rows);
        ui.enabled = question.is_none();
        let Some(mut page) = chrome::page(ui, cx, msg!("marking"), CORAL, 0) else {
            return Nav::Back;
        };
        if let Some(rows) = question {
            self.ask(ui, cx, &rows);
            return Nav::Stay;
        }
        self.show_board_field(ui, cx, page.body.cut_top(ui.unit, 5));
        self.show_buttons(ui, cx, page.footer);
        if self.job.is_some() {
            ui.wake_in(0.0);
        }
        let (Ok(marks), None) = (&self.marks, &self.job) else {
            ui.canvas
                .paragraph(page.body.inset(12), self.status(), Font::Body.centered(ui.theme.dim));
            return Nav::Stay;
        };
        ui.canvas
            .paragraph(page.header, self.status(), Font::Body.left(ui.theme.text));
        let height = (ui.unit + 6).max(if ui.is_portrait() { 56 } else { 32 });
        for (index, area) in self.pager.rows(ui, page.body, marks.files.len(), height, 2) {
            if marks.show_row(ui, area, index) {
                return Nav::Push(Route::Replay(marks.recording(index)));
            }
        }
        Nav::Stay
    }

    fn receive(&mut self, cx: &mut Cx, files: &mut Vec<File>) -> Nav {
        // The router takes these to the assignment's screen.
        if !files.iter().any(File::is_for_assignment) {
            self.gather(cx, std::mem::take(files));
        }
        Nav::Stay
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn unsaved(&self) -> Option<Msg> {
        self.has_unsaved.then_some(msg!("marking-unsaved"))
    }

    fn status(&self) -> Msg {
        if let Some((name, _)) = self.pile.question() {
            return msg!("marking-question", name = excerpt(name));
        }
        match &self.marks {
            _ if self.job.is_some() => msg!("marking-busy"),
            Ok(marks) => marks.summary(),
            Err(problem) => problem.clone().sentence(),
        }
    }
}
