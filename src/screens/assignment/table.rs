//! The marks of a class: a row for each student, and a cell for each task.

use crate::{
    desk::assignment::{Report, Scheme},
    gfx::{CORAL, Font, GOLD, MINT, Rect},
    nav::Recording,
    say::{Msg, msg},
    ui::{Button, Pager, Ui},
};

pub struct Table {
    pub scheme: Scheme,
    pub reports: Vec<Report>,
    pager: Pager,
}

/// What a click on a cell leads to.
pub enum Opened {
    Replay(Recording),
    Remark(Msg),
}

impl Table {
    /// Those who need a look come first.
    pub fn new(scheme: Scheme, mut reports: Vec<Report>) -> Self {
        reports.sort_by_key(|report| !report.needs_look());
        Self {
            scheme,
            reports,
            pager: Pager::default(),
        }
    }

    pub fn summary(&self) -> Msg {
        let looks = self.reports.iter().filter(|report| report.needs_look()).count();
        msg!("table-summary", count = self.reports.len(), looks)
    }

    fn open(&self, report: &Report, task: usize) -> Opened {
        match report.marks[task]
            .as_ref()
            .filter(|mark| !mark.judgement.replay.is_empty() || mark.judgement.mistake.is_some())
        {
            Some(mark) => Opened::Replay(Recording::of_work(&report.student, &self.scheme.tasks[task].1, mark)),
            None => Opened::Remark(self.scheme.remark(report, task)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, mut area: Rect) -> Option<Opened> {
        let count = self.scheme.tasks.len();
        let names = area.w / 3;
        let across = count.min(((area.w - names) / 30) as usize);
        let lines = count.div_ceil(across);
        let mut heading = area.cut_top(12, 2);
        heading.cut_left(names, 4);
        for task in 0..across {
            let name = if lines == 1 {
                self.scheme.tasks[task].0.file.as_str()
            } else {
                ""
            };
            ui.canvas.label(
                heading.column(task, across, 2),
                name,
                Font::Small.centered(ui.theme.dim).or_dots(),
            );
        }
        let mut opened = None;
        for (index, mut row) in self.pager.rows(
            ui,
            area,
            self.reports.len(),
            (lines as i32 * ui.unit).min(area.h - ui.unit - 3),
            2,
        ) {
            let report = &self.reports[index];
            let mut name = row.cut_left(names, 4);
            let score = format!(
                "{}{}/{}",
                self.scheme.score(report),
                if report.needs_look() { "?" } else { "" },
                self.scheme.out_of()
            );
            ui.canvas.label(
                name.cut_right(44, 2),
                score,
                Font::Bold.centered(ui.theme.text).or_dots(),
            );
            ui.canvas
                .label(name, &report.student, Font::Body.left(ui.theme.text).or_dots());
            for task in 0..count {
                let (text, color) = match (self.scheme.points(report, task), &report.marks[task]) {
                    (_, None) => ("-".to_owned(), report.stray.as_ref().map(|_| GOLD)),
                    (None, _) => ("?".to_owned(), Some(GOLD)),
                    (Some(points), Some(mark)) => (
                        points.to_string(),
                        Some(if mark.meets == Some(true) { MINT } else { CORAL }),
                    ),
                };
                if ui.button(
                    row.row(task / across, lines, 1).column(task % across, across, 2),
                    Button::new(Msg::verbatim(text)).named("mark").accent(color),
                ) {
                    opened = Some(self.open(report, task));
                }
            }
        }
        opened
    }
}
