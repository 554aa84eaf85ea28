//! Building an assignment, and marking a class's files against it.

mod form;
mod table;

use crate::{
    desk::{
        File, archive,
        assignment::Assignment,
        exports::{self, Export},
        roll::{self, Student},
    },
    gfx::{Font, LILAC, Rect},
    nav::{Nav, Route},
    say::{Msg, msg},
    search::Job,
    session::SLICE,
    shell::{Cx, Request, Screen, Setting, Wanted, chrome},
    ui::{Button, Ui},
};
use form::Form;
use std::rc::Rc;
use table::{Opened, Table};

const DRAFT: &str = "assignment";
const MARKS_TAB: usize = 1;

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Draft {
    assignment: Assignment,
}

pub struct AssignmentScreen {
    form: Form,
    /// As it was last stored.
    kept: Assignment,
    tab: usize,
    students: Rc<Vec<Student>>,
    roster: Option<Vec<u8>>,
    job: Option<Job<Result<Table, Msg>>>,
    table: Result<Table, Msg>,
    has_unsaved: bool,
}

impl AssignmentScreen {
    pub fn new(cx: &mut Cx) -> Self {
        let kept = cx.profile.draft::<Draft>(DRAFT).unwrap_or_default().assignment;
        let table = Err(msg!("assignment-how"));
        Self {
            form: Form::new(&kept),
            kept,
            tab: 0,
            students: Rc::default(),
            roster: None,
            job: None,
            table,
            has_unsaved: false,
        }
    }

    fn start(&mut self, cx: &Cx) {
        let preparing = self.form.assignment().prepare(&cx.catalog);
        let students = Rc::clone(&self.students);
        self.job = (!students.is_empty()).then(|| {
            Job::new(async move |fuel| {
                let scheme = fuel.run(preparing).await?;
                let mut reports = Vec::new();
                for student in students.iter() {
                    reports.push(scheme.mark(student, fuel).await);
                }
                Ok(Table::new(scheme, reports))
            })
        });
    }

    /// Returns the students' files among them.
    fn sort_out(&mut self, files: Vec<File>) -> Result<Vec<File>, Msg> {
        let mut room = archive::MOST_BYTES;
        let is_lone_zip = files.iter().filter(|file| archive::is_zip(&file.name)).count() == 1;
        let mut handed_in = Vec::new();
        for file in files {
            let ending = file
                .name
                .rsplit_once('.')
                .filter(|_| !file.name.contains('/'))
                .map(|(_, ending)| ending.to_lowercase());
            match (ending.as_deref(), &file.problem) {
                (Some("toml" | "csv" | "zip"), Some(problem)) => {
                    return Err(msg!("cannot-use-file", name = file.name, problem));
                }
                (Some("toml"), _) => self.form = Form::new(&Assignment::read(&file.bytes)?),
                (Some("csv"), _) => self.roster = Some(file.bytes),
                (Some("zip"), _) if is_lone_zip => handed_in.extend(archive::unpack(&file.bytes, &mut room)?),
                _ => handed_in.push(file),
            }
        }
        Ok(handed_in)
    }

    fn hand_over(&mut self, cx: &mut Cx, name: &str, export: Result<Export, Msg>) {
        match export {
            Ok(export) => {
                export.warning().into_iter().for_each(|warning| cx.tell(warning));
                cx.request(Request::Save {
                    name: name.into(),
                    text: export.text,
                });
                self.has_unsaved = false;
            }
            Err(problem) => cx.tell(problem),
        }
    }

    fn show_exports(&mut self, ui: &mut Ui, cx: &mut Cx, area: Rect) {
        let table = self.table.as_ref().ok().filter(|_| self.job.is_none());
        let voice = ui.canvas.voice;
        let labels = [msg!("save-as-csv"), msg!("for-canvas"), msg!("for-moodle")];
        let pressed: Vec<bool> = labels
            .into_iter()
            .zip(area.columns::<3>(4))
            .map(|(label, place)| ui.button(place, Button::new(label).only_if(table.is_some())))
            .collect();
        let Some(Table { scheme, reports, .. }) = table else {
            return;
        };
        let roster = self.roster.as_deref();
        let (name, export) = match pressed[..] {
            [true, ..] => ("marks.csv", Ok(exports::csv(scheme, reports, voice))),
            [_, true, _] => ("canvas.csv", exports::canvas(scheme, reports, roster)),
            [.., true] => {
                let worksheet = roster.ok_or(msg!("moodle-needs-worksheet"));
                (
                    "moodle.csv",
                    worksheet.and_then(|worksheet| exports::moodle(scheme, reports, worksheet, voice)),
                )
            }
            _ => return,
        };
        self.hand_over(cx, name, export);
    }
}

impl Screen for AssignmentScreen {
    fn setting(&self) -> Setting {
        Setting::Desk
    }

    fn save(&mut self, cx: &mut Cx) {
        let assignment = self.form.assignment();
        if assignment != self.kept {
            self.kept = assignment.clone();
            cx.profile.keep_draft(DRAFT, &Draft { assignment });
        }
    }

    fn update(&mut self, _: &mut Cx, _: f32) {
        if let Some(table) = self.job.as_mut().and_then(|job| job.run(SLICE)) {
            self.table = table;
            self.job = None;
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(mut page) = chrome::page(ui, cx, msg!("assignments"), LILAC, 0) else {
            return Nav::Back;
        };
        let tabs = if ui.is_portrait() {
            page.body.cut_top(ui.unit, 4)
        } else {
            page.header.cut_right(180, 6)
        };
        if ui.tabs(
            tabs,
            &[(msg!("assignment-tasks"), LILAC), (msg!("assignment-marks"), LILAC)],
            &mut self.tab,
        ) && self.tab == MARKS_TAB
        {
            self.start(cx);
        }
        if ui.button(
            page.footer.cut_left(page.footer.w / 4, 4),
            Button::new(msg!("open-files")).icon("folder").accent(LILAC),
        ) {
            cx.request(Request::Pick(Wanted::ManyFiles));
        }
        if self.tab != MARKS_TAB {
            self.form.show(ui, cx, page.body);
            self.save(cx);
            if ui.button(
                page.footer.cut_right(150, 0),
                Button::new(msg!("assignment-save")).only_if(!self.kept.tasks.is_empty()),
            ) {
                cx.request(Request::Save {
                    name: "assignment.toml".into(),
                    text: self.kept.text(),
                });
            }
            return Nav::Stay;
        }
        self.show_exports(ui, cx, page.footer);
        let status = self.status();
        let (Ok(table), None) = (&mut self.table, &self.job) else {
            ui.canvas
                .paragraph(page.body.inset(12), status, Font::Body.centered(ui.theme.dim));
            if self.job.is_some() {
                ui.wake_in(0.0);
            }
            return Nav::Stay;
        };
        ui.canvas.label(
            page.body.cut_top(16, 2),
            status,
            Font::Body.left(ui.theme.text).or_dots(),
        );
        match table.show(ui, page.body) {
            Some(Opened::Replay(recording)) => return Nav::Push(Route::Replay(recording)),
            Some(Opened::Remark(remark)) => cx.tell(remark),
            None => {}
        }
        Nav::Stay
    }

    fn receive(&mut self, cx: &mut Cx, files: &mut Vec<File>) -> Nav {
        match self.sort_out(std::mem::take(files)) {
            Ok(files) if files.is_empty() => {}
            Ok(files) => {
                self.students = Rc::new(roll::students(files));
                self.has_unsaved = true;
                self.tab = MARKS_TAB;
            }
            Err(problem) => cx.tell(problem),
        }
        self.save(cx);
        self.start(cx);
        Nav::Stay
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn unsaved(&self) -> Option<Msg> {
        self.has_unsaved.then_some(msg!("marking-unsaved"))
    }

    fn status(&self) -> Msg {
        match &self.table {
            _ if self.tab != MARKS_TAB => msg!("assignment-status", count = self.kept.tasks.len()),
            _ if self.job.is_some() => msg!("marking-busy"),
            Ok(table) => table.summary(),
            Err(problem) => problem.clone().sentence(),
        }
    }
}
