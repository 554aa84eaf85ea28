//! Long lists are shown a page at a time, which works alike for mouse, finger and keyboard.

use super::{Button, Event, Key, Ui};
use crate::{
    gfx::{Font, Rect},
    say::{Wording, msg},
};

#[derive(Default)]
pub struct Pager {
    pub page: usize,
}

impl Pager {
    /// The rows to draw on the present page, as (index, place). Adds page buttons when needed.
    pub fn rows(&mut self, ui: &mut Ui, mut area: Rect, count: usize, height: i32, gap: i32) -> Vec<(usize, Rect)> {
        let fitting = |area: Rect| ((area.h + gap) / (height + gap)).max(1) as usize;
        let bar = (count > fitting(area)).then(|| area.cut_bottom(ui.unit, 3));
        let per_page = fitting(area);
        let pages = count.div_ceil(fitting(area)).max(1);
        if let (true, Some(Event::Wheel(turn))) = (ui.enabled, &ui.event) {
            self.page = self.page.saturating_add_signed(*turn);
        }
        self.page = self.page.min(pages - 1);
        if let Some(bar) = bar {
            let mut bar = bar.middle(2 * ui.unit + 70, bar.h);
            let back = Button::bare(msg!("previous-page"), "left")
                .key(Key::PageUp)
                .only_if(self.page > 0);
            self.page -= usize::from(ui.button(bar.cut_left(ui.unit, 0), back));
            let next = Button::bare(msg!("next-page"), "right")
                .key(Key::PageDown)
                .only_if(self.page + 1 < pages);
            self.page += usize::from(ui.button(bar.cut_right(ui.unit, 0), next));
            ui.canvas.label(
                bar,
                msg!("page-of", page = self.page + 1, pages),
                Font::Small.centered(ui.theme.dim),
            );
        }
        (self.page * per_page..count)
            .take(per_page)
            .map(|index| (index, area.cut_top(height, gap)))
            .collect()
    }

    /// Wrapped text of any length.
    pub fn text(&mut self, ui: &mut Ui, area: Rect, text: impl Wording, font: Font) {
        let text = &text.worded(ui.canvas.voice);
        let lines = ui.canvas.wrap(text, font, area.w);
        for (index, row) in self.rows(ui, area, lines.len(), font.line_height_of(text), 0) {
            ui.canvas.label(row, lines[index], font.left(ui.theme.text));
        }
    }
}
