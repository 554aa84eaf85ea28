//! The marks of a pile of files, and each one's row.

use crate::{
    desk::{self, File, gradebook},
    gfx::{CORAL, Font, GOLD, MINT, Rect},
    nav::{Recording, StudentWork},
    read::marking::{Judgement, MOST_REPLAYED, Verdict},
    say::{Msg, Voice, msg},
    search::Job,
    session::AnyBoard,
    shell::Cx,
    ui::{Button, Ui},
};
use std::rc::Rc;

pub struct Marks {
    pub board: Box<dyn AnyBoard>,
    best: Option<u64>,
    pub files: Vec<(String, Judgement<String>)>,
}

impl Marks {
    pub fn of(cx: &mut Cx, id: &str, files: Vec<(String, Rc<File>)>) -> Job<Result<Self, Msg>> {
        let opening = cx.catalog.open(id, cx.random.next());
        Job::new(async move |fuel| {
            let board = fuel.run(opening).await?;
            board.readings()?;
            let mut marks = Self {
                best: desk::fewest(board.as_ref(), fuel).await,
                board,
                files: Vec::new(),
            };
            for (name, file) in files {
                let judgement = match &file.problem {
                    Some(problem) => Judgement::unreadable(problem.clone()),
                    None => desk::mark(marks.board.as_ref(), &file.bytes, None, fuel).await,
                };
                marks.files.push((name, judgement));
            }
            Ok(marks)
        })
    }

    pub fn recording(&self, index: usize) -> Recording {
        let (name, judgement) = &self.files[index];
        let is_cut = judgement.moves > MOST_REPLAYED;
        let verdict = msg!(
            "marking-verdict",
            verdict = judgement.verdict_label(),
            details = judgement.details(self.best),
            most = MOST_REPLAYED,
            is_cut
        );
        let work = StudentWork {
            name: name.clone(),
            verdict: verdict.sentence(),
            is_fault: !judgement.is_solved(),
            mistake: judgement
                .mistake
                .clone()
                .filter(|_| !is_cut && matches!(judgement.verdict, Verdict::Illegal { .. })),
        };
        Recording {
            id: self.board.id(),
            moves: judgement.replay.clone(),
            work: Some(work),
        }
    }

    pub fn csv(&self, voice: Voice) -> String {
        let rows: String = self
            .files
            .iter()
            .map(|(name, judgement)| gradebook::row(name, judgement, self.best, voice))
            .collect();
        // The byte-order mark tells Excel that names are in UTF-8.
        format!("\u{feff}{}{rows}", gradebook::HEADING)
    }

    pub fn summary(&self) -> Msg {
        let solved = self.files.iter().filter(|(_, judgement)| judgement.is_solved()).count();
        let all = self.files.len();
        msg!("marking-summary", is_doubtful = solved == 0 && all > 1, solved, all)
    }

    /// Returns whether Watch is pressed.
    pub fn show_row(&self, ui: &mut Ui, area: Rect, index: usize) -> bool {
        let (name, judgement) = &self.files[index];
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
        ui.canvas.paragraph(
            row,
            judgement.details(self.best),
            Font::Small.left(ui.theme.dim).or_dots(),
        );
        is_watched
    }
}
