//! A box to type or paste in. In a browser a real text field lies over it and does the editing,
//! since phone keyboards and input methods never reach a canvas.

use super::{Event, Key, Ui};
use crate::{
    base::text::tidy,
    gfx::{Canvas, Font, Rect, SKY},
};
use std::ops::Range;

const FONT: Font = Font::Small;
/// Only this many bytes before and after the caret are laid out.
const WINDOW: usize = 3000;

/// The field that is being typed in, for a browser to lay its own over.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the web page has a field of its own"))]
pub struct Typing {
    pub area: Rect,
    pub text: String,
    pub placeholder: String,
    pub has_lines: bool,
    /// False while the keyboard's focus is on a button.
    pub takes_keys: bool,
}

#[derive(Default)]
pub struct TextField {
    text: String,
    caret: usize,
    /// Where the first line in view starts.
    top: usize,
    is_all_selected: bool,
    /// Whether Enter starts a new line, rather than being left for a button.
    pub has_lines: bool,
}

impl TextField {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn set(&mut self, text: &str) {
        (self.text, self.caret, self.is_all_selected) = (text.to_owned(), text.len(), false);
    }

    fn replace(&mut self, range: Range<usize>, with: &str) {
        let range = if std::mem::take(&mut self.is_all_selected) { 0..self.text.len() } else { range };
        self.caret = range.start + with.len();
        self.text.replace_range(range, with);
    }

    /// Returns false for an event that is not for a text field.
    fn edit(&mut self, event: &Event) -> bool {
        let (caret, (before, after)) = (self.caret, self.text.split_at(self.caret));
        let previous = caret - before.chars().next_back().map_or(0, char::len_utf8);
        let next = caret + after.chars().next().map_or(0, char::len_utf8);
        let (start, end) = (before.rfind('\n').map_or(0, |at| at + 1), caret + after.find('\n').unwrap_or(after.len()));
        let mut go = |to: usize| (self.caret, self.is_all_selected) = (to, false);
        match event {
            Event::Key(Key::LEFT) => go(previous),
            Event::Key(Key::RIGHT) => go(next),
            Event::Key(Key::Home) => go(start),
            Event::Key(Key::End) => go(end),
            Event::Key(Key::Control('a')) => self.is_all_selected = true,
            Event::Key(Key::Char(letter)) => self.replace(caret..caret, &letter.to_string()),
            Event::Key(Key::Enter) if self.has_lines => self.replace(caret..caret, "\n"),
            Event::Key(Key::Backspace) => self.replace(previous..caret, ""),
            Event::Key(Key::Delete) => self.replace(caret..next, ""),
            Event::Paste(text) => self.replace(caret..caret, &tidy(text)),
            Event::Edited(text) => self.set(text),
            _ => return false,
        }
        true
    }

    /// Returns whether the text may have changed. A field that is not `active` only shows.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, placeholder: &str, active: bool) -> bool {
        let active = active && ui.enabled;
        let takes_keys = active && !ui.has_focus();
        let edited =
            ui.event.take_if(|event| (takes_keys || active && event.key().is_none()) && self.edit(event)).is_some();
        let (theme, mut inside) = (ui.theme, area.inset_xy(5, 4));
        ui.canvas.framed(area, theme.well, if takes_keys { theme.ink(SKY) } else { theme.edge });
        if active {
            let (text, placeholder) = (self.text.clone(), placeholder.to_owned());
            ui.typing = Some(Typing { area, text, placeholder, has_lines: self.has_lines, takes_keys });
        }
        if !self.has_lines {
            let shown = if self.text.is_empty() || self.text.len() > WINDOW { placeholder } else { &self.text };
            let height = ui.canvas.height_of(shown, FONT, inside.w - 2);
            inside = inside.middle(inside.w, if self.text.len() > WINDOW { inside.h } else { height });
        }
        if self.text.is_empty() {
            ui.canvas.flow(&mut inside.moved(2, 0).inset_xy(2, 0), placeholder, FONT.left(theme.dim).or_dots(), 0);
        }
        let (lines, pitch) = self.lay_out(ui.canvas, inside.w - 2);
        let room = (inside.h / pitch).max(1) as usize;
        let is_pointed_at = ui.pointer().is_some_and(|at| area.contains(at));
        let (mut first, caret_line) = (line_of(&lines, self.top), line_of(&lines, self.caret));
        let caret_x = ui.canvas.width_of(self.before_caret(&lines[caret_line]), FONT);
        let wanted = match ui.event {
            Some(Event::Press(at)) if is_pointed_at => {
                Some((first + ((at.y - inside.y).max(0) / pitch) as usize, at.x - inside.x))
            }
            Some(Event::Key(Key::Arrow((rows, _)))) if self.has_lines && takes_keys => {
                ui.event = None;
                Some((caret_line.saturating_add_signed(rows as isize), caret_x))
            }
            Some(Event::Wheel(turn)) if self.has_lines && is_pointed_at => {
                let by = turn * (room as isize - 1).max(1);
                (ui.event, first) = (None, first.saturating_add_signed(by));
                Some((caret_line.saturating_add_signed(by), caret_x))
            }
            _ => None,
        };
        if let Some((line, x)) = wanted {
            let end = lines[lines.len() - 1].end;
            let line = lines.get(line).cloned().unwrap_or(end..end);
            (self.caret, self.is_all_selected) = (self.nearest(ui.canvas, line, x), false);
        }
        let caret_line = line_of(&lines, self.caret);
        first = first.min(lines.len().saturating_sub(room)).clamp((caret_line + 1).saturating_sub(room), caret_line);
        self.top = lines[first].start;
        if lines.len() > room {
            let along = |at: usize| (inside.h as usize * at / self.text.len()) as i32;
            let (from, to) = (along(self.top), along(lines[first + room - 1].end));
            ui.canvas.fill(Rect::new(inside.right(), inside.y + from, 2, (to - from).max(3)), theme.dim);
        }
        for (index, line) in lines.iter().enumerate().skip(first).take(room) {
            let row = inside.cut_top(pitch, 0);
            let width = ui.canvas.label(row, &self.text[line.clone()], FONT.left(theme.text));
            if self.is_all_selected {
                ui.canvas.tint(Rect { w: width, ..row }, SKY, 40);
            } else if index == caret_line && takes_keys {
                let x = ui.canvas.width_of(self.before_caret(line), FONT);
                ui.canvas.fill(Rect::new(row.x + x, row.y, 1, row.h), theme.ink(SKY));
            }
        }
        edited
    }

    /// The lines around the caret, and their height.
    fn lay_out(&self, canvas: &mut Canvas, width: i32) -> (Vec<Range<usize>>, i32) {
        let boundary = |at: usize| self.text.floor_char_boundary(at);
        let shown = &self.text[boundary(self.caret.saturating_sub(WINDOW))..boundary(self.caret + WINDOW)];
        let range = |line: &str| {
            let start = line.as_ptr() as usize - self.text.as_ptr() as usize;
            start..start + line.len()
        };
        (canvas.wrap(shown, FONT, width).into_iter().map(range).collect(), FONT.line_height_of(shown))
    }

    fn before_caret(&self, line: &Range<usize>) -> &str {
        &self.text[line.start..self.caret.clamp(line.start, line.end)]
    }

    /// The place between two letters of a line that is nearest to `x`.
    fn nearest(&self, canvas: &mut Canvas, line: Range<usize>, x: i32) -> usize {
        let places = (line.start..=line.end).filter(|&at| self.text.is_char_boundary(at));
        places.min_by_key(|&at| (canvas.width_of(&self.text[line.start..at], FONT) - x).abs()).unwrap_or(line.end)
    }
}

fn line_of(lines: &[Range<usize>], at: usize) -> usize {
    lines.iter().rposition(|line| line.start <= at).unwrap_or(0)
}
