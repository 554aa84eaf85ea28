//! The marks of a pile of files, and each one's row.

use crate::{
    desk::{File, Mark, Require, Task, gradebook},
    gfx::{CORAL, Font, GOLD, MINT, Rect},
    nav::Recording,
    read::marking::Verdict,
    say::{Joint, Msg, Voice, msg},
    search::Job,
    shell::Cx,
    ui::{Button, Ui},
};
use std::rc::Rc;

pub struct Marks {
    pub task: Task,
    pub files: Vec<(String, Mark)>,
}

impl Marks {
    pub fn of(cx: &mut Cx, id: &str, files: Vec<(String, Rc<File>)>) -> Job<Result<Self, Msg>> {
        let opening = cx.catalog.open(id, cx.random.next());
        Job::new(async move |fuel| {
            let board = fuel.run(opening).await?;
            let mut marks = Self {
                task: Task::new(board, Require::Any, fuel).await?,
                files: Vec::new(),
            };
            for (name, file) in files {
                let mark = match &file.problem {
                    Some(problem) => Mark::unreadable(problem.clone()),
                    None => marks.task.mark(&file.bytes, None, fuel).await,
                };
                marks.files.push((name, mark));
            }
            Ok(marks)
        })
    }

    pub fn recording(&self, index: usize) -> Recording {
        let (name, mark) = &self.files[index];
        Recording::of_work(name, &self.task, mark)
    }

    pub fn csv(&self, voice: Voice) -> String {
        let rows: String = self
            .files
            .iter()
            .map(|(name, mark)| gradebook::row(name, mark, &self.task, voice))
            .collect();
        // The byte-order mark tells Excel that names are in UTF-8.
        format!("\u{feff}{}{rows}", gradebook::HEADING)
    }

    pub fn summary(&self) -> Msg {
        let solved = self.files.iter().filter(|(_, mark)| mark.judgement.is_solved()).count();
        let all = self.files.len();
        msg!("marking-summary", is_doubtful = solved == 0 && all > 1, solved, all)
    }

    /// Returns whether Watch is pressed.
    pub fn show_row(&self, ui: &mut Ui, area: Rect, index: usize) -> bool {
        let (name, mark) = &self.files[index];
        let judgement = &mark.judgement;
        let mut row = area.inset_xy(5, if ui.is_portrait() { 5 } else { 3 });
        let (icon, color) = match judgement.verdict {
            Verdict::Solved => ("tick", MINT),
            Verdict::Illegal { .. } => ("wrong", CORAL),
            Verdict::Unfinished => ("pause", GOLD),
            Verdict::Unreadable { .. } => ("help", GOLD),
        };
        ui.panel(area);
        ui.canvas.icon(row.cut_left(12, 5).center(), icon, ui.theme.ink(color));
        let has_moves = !judgement.replay.is_empty() || judgement.mistake.is_some();
        let is_watched = ui.button(
            row.cut_right(58, 4).middle(58, ui.unit),
            Button::new(msg!("watch")).icon("eye").only_if(has_moves),
        );
        row = row.middle(row.w, if ui.is_portrait() { row.h } else { 28 });
        // A long name gives way to the verdict.
        let mut line = row.cut_top(13, 0);
        let verdict = msg!("marking-after-name", verdict = judgement.verdict_label());
        let room = line.w - ui.canvas.width_of(&verdict, Font::Bold);
        let style = Font::Bold.left(ui.theme.text);
        let used = ui.canvas.label(Rect { w: room, ..line }, name, style.or_dots());
        line.cut_left(used, 0);
        ui.canvas.label(line, &verdict, style);
        let quote = Some(&mark.quote).filter(|quote| !quote.is_empty() && mark.meets.is_some());
        let quote = quote.map_or(Msg::EMPTY, |quote| {
            msg!("marking-quote", text = crate::say::excerpt(quote))
        });
        ui.canvas.paragraph(
            row,
            Msg::joined(Joint::Semicolon, [self.task.details(mark), quote]),
            Font::Small.left(ui.theme.dim).or_dots(),
        );
        is_watched
    }
}
