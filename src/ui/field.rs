//! A box to type or paste in. In a browser a real text field lies over it and does the editing,
//! since phone keyboards and input methods never reach a canvas.

use super::{Event, Key, Ui, editor::Editor};
use crate::{
    gfx::{Canvas, Font, Point, Rect, SKY},
    say::Msg,
};
use std::ops::Range;

const FONT: Font = Font::Small;
/// Only this many bytes before and after the caret are laid out.
const WINDOW: usize = 3000;

/// The field that is being typed in, for a browser to lay its own over.
#[cfg_attr(
    not(target_arch = "wasm32"),
    expect(dead_code, reason = "only the web page has a field of its own")
)]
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
    editor: Editor,
    /// Where the first line in view starts.
    top: usize,
    /// Whether Enter starts a new line, rather than being left for a button.
    pub has_lines: bool,
}

/// The wrapped lines around the caret.
struct Lines {
    spans: Vec<Range<usize>>,
    area: Rect,
    pitch: i32,
}

impl Lines {
    fn holding(&self, at: usize) -> usize {
        self.spans.iter().rposition(|span| span.start <= at).unwrap_or(0)
    }

    fn in_view(&self) -> usize {
        (self.area.h / self.pitch).max(1) as usize
    }
}

impl TextField {
    pub fn text(&self) -> &str {
        &self.editor.text
    }

    pub fn set(&mut self, text: &str) {
        self.editor.set(text);
    }

    /// Returns whether the text may have changed. A field that is not `active` only shows.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, placeholder: Msg, active: bool) -> bool {
        let placeholder: &str = &ui.canvas.voice.say(&placeholder);
        let active = active && ui.enabled;
        let takes_keys = active && !ui.has_focus();
        let is_ours = |event: &Event| takes_keys || active && event.key().is_none();
        if takes_keys && matches!(ui.event, Some(Event::Key(Key::Control('c' | 'x')))) {
            ui.copied = Some(self.text()[self.editor.selection()].to_owned()).filter(|text| !text.is_empty());
        }
        let edited = ui
            .event
            .take_if(|event| is_ours(event) && self.editor.edit(event, self.has_lines))
            .is_some();
        let theme = ui.theme;
        let mut inside = area.inset_xy(5, 4);
        let text = self.text();
        ui.canvas
            .framed(area, theme.well, if takes_keys { theme.ink(SKY) } else { theme.edge });
        if active {
            let text = text.to_owned();
            let placeholder = placeholder.to_owned();
            ui.typing = Some(Typing {
                area,
                text,
                placeholder,
                has_lines: self.has_lines,
                takes_keys,
            });
        }
        if !self.has_lines && text.len() <= WINDOW {
            let height = ui
                .canvas
                .height_of(if text.is_empty() { placeholder } else { text }, FONT, inside.w - 2);
            inside = inside.middle(inside.w, height);
        }
        if text.is_empty() {
            ui.canvas.flow(
                &mut inside.moved(2, 0).inset_xy(2, 0),
                placeholder,
                FONT.left(theme.dim).or_dots(),
                0,
            );
        }
        let lines = self.lay_out(ui.canvas, inside);
        self.steer(ui, area, &lines, takes_keys);
        self.draw(ui, &lines, takes_keys);
        edited
    }

    fn lay_out(&self, canvas: &mut Canvas, area: Rect) -> Lines {
        let Editor { text, caret, .. } = &self.editor;
        let shown =
            &text[text.floor_char_boundary(caret.saturating_sub(WINDOW))..text.floor_char_boundary(caret + WINDOW)];
        let span = |line: &str| {
            let start = line.as_ptr() as usize - text.as_ptr() as usize;
            start..start + line.len()
        };
        let spans = canvas.wrap(shown, FONT, area.w - 2).into_iter().map(span).collect();
        Lines {
            spans,
            area,
            pitch: FONT.line_height_of(shown),
        }
    }

    /// Moves the caret for a click, a drag, the wheel, or Up and Down, and keeps it in view.
    fn steer(&mut self, ui: &mut Ui, area: Rect, lines: &Lines, takes_keys: bool) {
        let mut first = lines.holding(self.top);
        let line = lines.holding(self.editor.caret);
        let x = self.x_of(ui.canvas, &lines.spans[line], self.editor.caret);
        let is_pointed_at = ui.pointer().is_some_and(|at| area.contains(at));
        let under = |canvas: &mut Canvas, at: Point| {
            let line = first.saturating_add_signed((at.y - lines.area.y).div_euclid(lines.pitch) as isize);
            self.nearest(canvas, lines, line, at.x - lines.area.x)
        };
        match ui.event {
            Some(Event::Press(at)) if is_pointed_at => self.editor.go(under(ui.canvas, at)),
            Some(Event::Move(at)) if ui.is_dragged_from(area) => self.editor.caret = under(ui.canvas, at),
            Some(Event::Key(Key::Arrow((rows, _)))) if self.has_lines && takes_keys => {
                ui.event = None;
                self.editor
                    .go(self.nearest(ui.canvas, lines, line.saturating_add_signed(rows as isize), x));
            }
            Some(Event::Wheel(turn)) if self.has_lines && is_pointed_at => {
                let by = turn * (lines.in_view() as isize - 1).max(1);
                ui.event = None;
                first = first.saturating_add_signed(by);
                self.editor
                    .go(self.nearest(ui.canvas, lines, line.saturating_add_signed(by), x));
            }
            _ => {}
        }
        let line = lines.holding(self.editor.caret);
        let room = lines.in_view();
        first = first
            .min(lines.spans.len().saturating_sub(room))
            .clamp((line + 1).saturating_sub(room), line);
        self.top = lines.spans[first].start;
    }

    fn draw(&self, ui: &mut Ui, lines: &Lines, takes_keys: bool) {
        let mut area = lines.area;
        let selection = self.editor.selection();
        let first = lines.holding(self.top);
        if let Some(last) = lines
            .spans
            .get(first + lines.in_view() - 1)
            .filter(|_| lines.spans.len() > lines.in_view())
        {
            let [from, to] =
                [self.top, last.end].map(|at| (area.h as f32 * at as f32 / self.text().len() as f32) as i32);
            ui.canvas.fill(
                Rect::new(area.right(), area.y + from, 2, (to - from).max(3)),
                ui.theme.dim,
            );
        }
        for (index, span) in lines.spans.iter().enumerate().skip(first).take(lines.in_view()) {
            let row = area.cut_top(lines.pitch, 0);
            ui.canvas
                .label(row, &self.text()[span.clone()], FONT.left(ui.theme.text));
            let [from, to] = [selection.start, selection.end].map(|at| self.x_of(ui.canvas, span, at));
            if takes_keys && !selection.is_empty() {
                ui.canvas
                    .tint(Rect::new(row.x + from, row.y, to - from, row.h), SKY, 40);
            } else if takes_keys && index == lines.holding(self.editor.caret) {
                ui.canvas
                    .fill(Rect::new(row.x + from, row.y, 1, row.h), ui.theme.ink(SKY));
            }
        }
    }

    fn x_of(&self, canvas: &mut Canvas, line: &Range<usize>, at: usize) -> i32 {
        canvas.width_of(&self.text()[line.start..at.clamp(line.start, line.end)], FONT)
    }

    /// The place between two letters of a line that is nearest to `x`; past the last line, its end.
    fn nearest(&self, canvas: &mut Canvas, lines: &Lines, line: usize, x: i32) -> usize {
        let Some(span) = lines.spans.get(line) else {
            return lines.spans.last().map_or(0, |last| last.end);
        };
        let places = (span.start..=span.end).filter(|&at| self.text().is_char_boundary(at));
        places
            .min_by_key(|&at| (self.x_of(canvas, span, at) - x).abs())
            .unwrap_or(span.end)
    }
}
