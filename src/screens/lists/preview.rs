//! How the typed list was understood.

use crate::{
    base::letters,
    gfx::{CORAL, Font, GOLD, Rect},
    read::word_list::{self, LeftOut, Table, WordList, blanked},
    say::{Joint, Msg, msg},
    ui::{Pager, Ui},
};

#[derive(Default)]
pub struct Preview {
    pub table: Table,
    pub list: WordList,
    column: usize,
    problem: Option<Msg>,
    /// What was passed over on a guess.
    notes: Vec<Msg>,
    pager: Pager,
}

impl Preview {
    pub fn read(&mut self, text: &str) {
        let fits = word_list::check_size(text.len());
        self.table = Table::read(if fits.is_ok() { text } else { "" });
        self.choose(self.table.likely);
        if text.trim().is_empty() || fits.is_err() {
            self.problem = fits.err();
        }
    }

    fn choose(&mut self, column: usize) {
        let words = self.table.entries(column);
        self.column = column;
        self.problem = words.as_ref().err().cloned();
        self.list = WordList::sift(words.unwrap_or_default());
        self.list.leave_out_overlong();
        let notes = self.table.notes(column).into_iter().chain(self.list.repeats_note());
        self.notes = notes.map(Msg::sentence).collect();
    }

    fn summary(&self) -> Msg {
        let mut parts = vec![msg!("word-count", count = self.list.entries.len())];
        if !self.list.repeats.is_empty() {
            parts.push(msg!("list-repeats-merged", count = self.list.repeats.len()));
        }
        if !self.list.left_out.is_empty() {
            parts.push(msg!("list-left-out-count", count = self.list.left_out.len()));
        }
        self.problem
            .clone()
            .unwrap_or_else(|| Msg::joined(Joint::Semicolon, parts))
            .sentence()
    }

    pub fn status(&self, notice: Option<Msg>) -> Msg {
        Msg::joined(
            Joint::Space,
            [self.summary()].into_iter().chain(notice).chain(self.notes.clone()),
        )
    }

    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, pitch: i32) {
        if self.table.columns() > 1 {
            let name = self
                .table
                .heading(self.column)
                .cloned()
                .unwrap_or_else(|| self.table.numbers[self.column].to_string());
            if let Some(column) = ui.stepper(
                area.cut_top(ui.unit, 4),
                &msg!("list-column"),
                &name,
                self.column,
                self.table.columns(),
            ) {
                self.choose(column);
            }
        }
        let color = if self.problem.is_some() {
            ui.theme.ink(CORAL)
        } else {
            ui.theme.text
        };
        ui.canvas.flow(&mut area, self.summary(), Font::Bold.left(color), 3);
        for note in &self.notes {
            let height = ui.canvas.height_of(note, Font::Small, area.w).min(24);
            ui.canvas.paragraph(
                area.cut_top(height, 2),
                note,
                Font::Small.left(ui.theme.ink(GOLD)).or_dots(),
            );
        }
        // Each word left out takes two rows: itself, and why.
        let skipped = 2 * self.list.left_out.len();
        for (index, row) in self.pager.rows(ui, area, skipped + self.list.entries.len(), pitch, 0) {
            match index.checked_sub(skipped) {
                Some(index) => self.draw_word(ui, row, index),
                None => draw_left_out(ui, row, &self.list.left_out[index / 2], index % 2 == 1),
            }
        }
    }

    fn draw_word(&self, ui: &mut Ui, mut row: Rect, index: usize) {
        let word = &self.list.entries[index];
        let used = ui
            .canvas
            .label(row, &word.text, Font::Bold.left(ui.theme.text).or_dots());
        row.cut_left(used, 8);
        if let Some(letter) = Font::first_missing(&letters::capitals(&word.text)) {
            let warning = msg!(
                "list-print-only",
                number = index + 1,
                code = format!("{:04X}", u32::from(letter))
            );
            ui.canvas
                .label(row, warning, Font::Small.left(ui.theme.ink(CORAL)).or_dots());
        } else if let Some(clue) = &word.clue {
            ui.canvas
                .label(row, blanked(clue, &word.text), Font::Small.left(ui.theme.dim).or_dots());
        }
    }
}

fn draw_left_out(ui: &mut Ui, mut row: Rect, word: &LeftOut, is_reason: bool) {
    let line = if is_reason {
        word.reason.clone()
    } else {
        msg!("list-left-out", text = word.text)
    };
    if is_reason {
        row.cut_left(12, 0);
    }
    ui.canvas
        .label(row, line, Font::Small.left(ui.theme.ink(CORAL)).or_dots());
}
