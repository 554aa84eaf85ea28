//! Marking students' output, and watching it on the board.

use super::pile::Pile;
use crate::{
    app::{
        File, Request, Wanted, chrome, replay, waiting,
        world::{Screen, World},
    },
    base::phrase::{counted, excerpt, sentence},
    gfx::{CORAL, Font, GOLD, MINT, Rect},
    puzzle::marking::{Judgement, MOST_REPLAYED, Verdict},
    search::Job,
    shell::{SLICE, desk},
    ui::{Button, Event, Key, Pager, TextField, Ui},
};
use std::rc::Rc;

struct Marks {
    id: String,
    best: Option<u64>,
    files: Vec<(String, Judgement<String>)>,
}

fn marking(world: &mut World, id: &str, pile: &Pile) -> Job<Result<Marks, String>> {
    let files: Vec<(String, Rc<File>)> = pile.names().into_iter().zip(pile.files.clone()).collect();
    let opening = world.catalog.open(id, world.random.next());
    Job::new(async move |fuel| {
        let board = fuel.run(opening).await?;
        board.readings()?;
        let mut marks = Marks {
            id: board.id(),
            best: desk::fewest(board.as_ref(), fuel).await,
            files: Vec::new(),
        };
        for (name, file) in files {
            let judgement = match &file.problem {
                Some(problem) => Judgement::unreadable(problem.clone()),
                None => desk::mark(board.as_ref(), &file.bytes, None, fuel).await,
            };
            marks.files.push((name, judgement));
        }
        Ok(marks)
    })
}

impl Marks {
    fn replay(&self, world: &mut World, index: usize) {
        let (name, judgement) = &self.files[index];
        let cut = if judgement.moves > MOST_REPLAYED {
            format!(" (only the first {} are shown)", counted(MOST_REPLAYED, "move"))
        } else {
            String::new()
        };
        let verdict = sentence(&format!(
            "{}: {}{cut}",
            judgement.verdict_name(),
            judgement.details(self.best)
        ));
        let (name, is_fault) = (name.clone(), judgement.verdict != Verdict::Solved);
        let mistake = judgement
            .mistake
            .clone()
            .filter(|_| cut.is_empty() && matches!(judgement.verdict, Verdict::Illegal { .. }));
        replay::open(
            world,
            &self.id,
            judgement.replay.clone(),
            Some(replay::Work {
                name,
                verdict,
                is_fault,
                mistake,
            }),
        );
    }
}

pub fn watch(world: &mut World, id: &str, file: File) {
    let job = marking(world, id, &Pile::of(vec![Rc::new(file)]));
    waiting::wait(world, job, |world, marks| match marks {
        Ok(marks) => marks.replay(world, 0),
        Err(problem) => world.tell(problem),
    });
}

pub struct Marking {
    board: TextField,
    is_typing: bool,
    pile: Pile,
    /// Which of the rows in question the teacher has picked.
    picked: usize,
    job: Option<Job<Result<Marks, String>>>,
    marks: Result<Marks, String>,
    pager: Pager,
}

impl Marking {
    pub fn new(id: &str) -> Self {
        let mut board = TextField::default();
        board.set(id);
        let marks =
            Err("Name the board that the class solved. Then open, drop or paste what their programs printed".into());
        Self {
            board,
            is_typing: false,
            pile: Pile::default(),
            picked: 0,
            job: None,
            marks,
            pager: Pager::default(),
        }
    }

    fn start(&mut self, world: &mut World) {
        self.job = (!self.pile.files.is_empty()).then(|| marking(world, self.board.text(), &self.pile));
    }

    /// Asks whether a file is a correction, where the platform can't tell.
    fn ask(&mut self, ui: &mut Ui, world: &mut World, rows: &[usize]) {
        let Some(mut body) = chrome::dialog(ui, "Same name", CORAL, 320, 116 + 2 * ui.unit) else {
            return self.pile.keep_all();
        };
        let [replace, keep] = body.cut_bottom(ui.unit, 6).columns(6);
        let picked = self.picked.min(rows.len() - 1);
        if rows.len() > 1 {
            let name = &self.pile.names()[rows[picked]];
            self.picked = ui
                .stepper(body.cut_bottom(ui.unit, 6), "Row", name, picked, rows.len())
                .unwrap_or(picked);
        }
        ui.canvas
            .paragraph(body, &self.status(), Font::Body.centered(ui.theme.text).or_dots());
        if ui.button(replace, Button::new("Replace")) {
            self.pile.answer(Some(rows[picked]));
            self.start(world);
        }
        if ui.button(keep, Button::new("Keep both").accent(CORAL)) {
            self.pile.answer(None);
        }
    }
}

impl Screen for Marking {
    fn enter(&mut self, world: &mut World) {
        if let Some((id, files)) = world.marking_draft.take().filter(|_| self.pile.files.is_empty()) {
            self.board.set(&id);
            self.pile = Pile::of(files);
            self.start(world);
        }
    }

    fn save(&mut self, world: &mut World) {
        world.marking_draft = Some((self.board.text().to_owned(), self.pile.files.clone()));
    }

    fn update(&mut self, _: &mut World, _: f32) {
        if let Some(marks) = self.job.as_mut().and_then(|job| job.run(SLICE)) {
            (self.marks, self.job) = (marks, None);
        }
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        if let Some((_, rows)) = self.pile.question() {
            let withheld = ui.event.take();
            chrome::page(ui, world, "Marking", CORAL, 0);
            ui.event = withheld;
            return self.ask(ui, world, &rows);
        }
        let mut page = chrome::page(ui, world, "Marking", CORAL, 0);
        let mut row = page.body.cut_top(ui.unit, 5);
        ui.canvas
            .label(row.cut_left(56, 0), "Board ID", Font::Bold.left(ui.theme.dim));
        self.is_typing = ui.is_typing_in(row, "Board ID", self.is_typing) && (ui.has_focus() || !ui.key(Key::Enter));
        let is_output = |text: &str| !self.is_typing || text.trim().contains('\n');
        let pasted = ui
            .event
            .take_if(|event| matches!(event, Event::Paste(text) if is_output(text)));
        if self.board.show(ui, row, "hanoi:3", self.is_typing) {
            self.start(world);
        }
        if let Some(Event::Paste(text)) = pasted {
            let name = format!("Pasted text {}", self.pile.files.len() + 1);
            self.gather(
                world,
                &mut vec![File {
                    name,
                    bytes: text.into_bytes(),
                    ..File::default()
                }],
            );
            self.pager.page = usize::MAX;
        }
        let [open, paste, clear, save] = page.footer.columns(4);
        if ui.button(open, Button::new("Open files").icon("folder").accent(CORAL)) {
            world.requests.push(Request::Pick(Wanted::ManyFiles));
        }
        if ui.button(paste, Button::new("Paste output").icon("copy")) {
            self.is_typing = false;
            world.requests.push(Request::Paste);
        }
        if ui.button(clear, Button::new("Clear").only_if(!self.pile.files.is_empty())) {
            *self = Self::new(self.board.text());
            world.has_unsaved_marks = false;
        }
        let is_saved = ui.button(
            save,
            Button::new("Save as CSV").only_if(self.marks.is_ok() && self.job.is_none()),
        );
        let (Ok(marks), None) = (&self.marks, &self.job) else {
            self.job.iter().for_each(|_| ui.wake_in(0.0));
            return ui
                .canvas
                .paragraph(page.body.inset(12), &self.status(), Font::Body.centered(ui.theme.dim));
        };
        ui.canvas
            .paragraph(page.header, &self.status(), Font::Body.left(ui.theme.text));
        if is_saved {
            world.has_unsaved_marks = false;
            let rows: String = marks
                .files
                .iter()
                .map(|(name, judgement)| desk::gradebook_row(name, judgement, marks.best))
                .collect();
            // The byte-order mark tells Excel that names are in UTF-8.
            world.requests.push(Request::Save {
                name: "marks.csv".into(),
                text: format!("\u{feff}{}{rows}", desk::GRADEBOOK_HEADING),
            });
        }
        for (index, area) in self.pager.rows(
            ui,
            page.body,
            marks.files.len(),
            (ui.unit + 6).max(if ui.is_portrait() { 56 } else { 32 }),
            2,
        ) {
            let ((name, judgement), mut row) = (
                &marks.files[index],
                area.inset_xy(5, if ui.is_portrait() { 5 } else { 3 }),
            );
            let (icon, color) = match judgement.verdict {
                Verdict::Solved => ("tick", MINT),
                Verdict::Illegal { .. } => ("wrong", CORAL),
                Verdict::Unfinished => ("pause", GOLD),
                Verdict::Unreadable { .. } => ("help", GOLD),
            };
            ui.panel(area);
            ui.canvas.icon(row.cut_left(12, 5).center(), icon, ui.theme.ink(color));
            if ui.button(
                row.cut_right(58, 4).middle(58, ui.unit),
                Button::new("Watch")
                    .icon("eye")
                    .only_if(!judgement.replay.is_empty() || judgement.mistake.is_some()),
            ) {
                marks.replay(world, index);
            }
            row = row.middle(row.w, if ui.is_portrait() { row.h } else { 28 });
            // A long name gives way to the verdict.
            let (mut line, verdict) = (row.cut_top(13, 0), format!(": {}", judgement.verdict_name()));
            let (room, style) = (
                line.w - ui.canvas.width_of(&verdict, Font::Bold),
                Font::Bold.left(ui.theme.text),
            );
            let used = ui.canvas.label(Rect { w: room, ..line }, name, style.or_dots());
            line.cut_left(used, 0);
            ui.canvas.label(line, &verdict, style);
            ui.canvas.paragraph(
                row,
                &judgement.details(marks.best),
                Font::Small.left(ui.theme.dim).or_dots(),
            );
        }
    }

    fn gather(&mut self, world: &mut World, files: &mut Vec<File>) {
        self.pile.add(std::mem::take(files));
        world.has_unsaved_marks = true;
        self.is_typing = false;
        self.start(world);
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn status(&self) -> String {
        if let Some((name, _)) = self.pile.question() {
            return format!(
                "Is this {} a correction of the one already here, or another pupil's?",
                excerpt(name)
            );
        }
        match &self.marks {
            _ if self.job.is_some() => "Marking...".into(),
            Ok(marks) => {
                let solved = marks
                    .files
                    .iter()
                    .filter(|(_, judgement)| judgement.verdict == Verdict::Solved)
                    .count();
                format!(
                    "{solved} of {} solved.{}",
                    marks.files.len(),
                    if solved == 0 && marks.files.len() > 1 {
                        " Is the board ID right?"
                    } else {
                        ""
                    }
                )
            }
            Err(problem) => sentence(problem),
        }
    }
}
