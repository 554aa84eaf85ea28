//! Text inside rectangles. What does not fit first tries a smaller font; if it still does not,
//! it ends in dots and is noted as a misfit, so nothing ever spills over its neighbours.

use super::{Canvas, Color, Font, Point, Rect};
use crate::say::Wording;
use unicode_linebreak::linebreaks;

#[derive(Clone, Copy)]
pub struct Style {
    pub font: Font,
    pub color: Color,
    /// In halves of the spare width: 0 is left, 1 centre, 2 right.
    align: i32,
    may_shorten: bool,
}

impl Font {
    pub const fn left(self, color: Color) -> Style {
        Style {
            font: self,
            color,
            align: 0,
            may_shorten: false,
        }
    }

    pub const fn centered(self, color: Color) -> Style {
        Style {
            align: 1,
            ..self.left(color)
        }
    }

    pub const fn right(self, color: Color) -> Style {
        Style {
            align: 2,
            ..self.left(color)
        }
    }

    /// Chinese, Japanese and Korean letters are twice as wide as others.
    pub fn is_square(letter: char) -> bool {
        letter >= '\u{2e80}'
    }

    /// Square letters need taller lines than our small fonts do.
    pub fn line_height_of(self, text: &str) -> i32 {
        if text.contains(Self::is_square) {
            self.line_height().max(17)
        } else {
            self.line_height()
        }
    }
}

impl Style {
    /// For people's own text, which may be of any length: ending in dots is no fault.
    pub const fn or_dots(self) -> Self {
        Self {
            may_shorten: true,
            ..self
        }
    }
}

impl Canvas {
    pub fn width_of(&mut self, text: impl Wording, font: Font) -> i32 {
        self.measure(&text.worded(self.voice), font)
    }

    fn measure(&mut self, text: &str, font: Font) -> i32 {
        text.chars().map(|letter| self.glyphs.get(font, letter).advance).sum()
    }

    fn write(&mut self, mut at: Point, text: &str, font: Font, color: Color) {
        if let Some(transcript) = &mut self.transcript {
            transcript.push(text.to_owned());
        }
        let mut glyphs = std::mem::take(&mut self.glyphs);
        for letter in text.chars() {
            let glyph = glyphs.get(font, letter);
            // Square scripts are centred on the capitals rather than stood on the baseline.
            let drop = if glyph.advance == 16 && glyph.is_borrowed {
                (12 - font.cap()) / 2
            } else {
                0
            };
            for dot in &glyph.dots {
                self.dot(at.moved(dot.x, dot.y + drop), color);
            }
            at.x += glyph.advance;
        }
        self.glyphs = glyphs;
    }

    /// One line, centred from top to bottom. Returns the width that it took.
    pub fn label(&mut self, area: Rect, text: impl Wording, style: Style) -> i32 {
        self.set_line(area, &text.worded(self.voice), style)
    }

    fn set_line(&mut self, area: Rect, text: &str, style: Style) -> i32 {
        let width = self.measure(text, style.font);
        if width <= area.w {
            let baseline = area.y + (area.h + style.font.cap()) / 2;
            if self.is_drawing() {
                self.write(
                    Point::new(area.x + (area.w - width + 1) * style.align / 2, baseline),
                    text,
                    style.font,
                    style.color,
                );
            }
            return width;
        }
        if let Some(font) = style.font.smaller() {
            return self.set_line(area, text, Style { font, ..style });
        }
        if !style.may_shorten {
            self.misfits.push(text.to_owned());
        }
        let room = area.w - self.measure("...", style.font);
        let start = &text[..self.fitting(text, style.font, room)];
        if room < 0 {
            0
        } else {
            self.set_line(area, &format!("{start}..."), style)
        }
    }

    /// How many bytes of the text fit the width.
    fn fitting(&mut self, text: &str, font: Font, mut width: i32) -> usize {
        let overflows = |&(_, letter): &(usize, char)| {
            width -= self.glyphs.get(font, letter).advance;
            width < 0
        };
        text.char_indices()
            .find(overflows)
            .map_or(text.len(), |(index, _)| index)
    }

    /// Breaks by Unicode's rules where it can, and anywhere where it must.
    pub fn wrap<'a>(&mut self, text: &'a str, font: Font, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            loop {
                let fits = self
                    .fitting(rest, font, width)
                    .max(rest.chars().next().map_or(0, char::len_utf8));
                if fits == rest.len() {
                    break lines.push(rest);
                }
                // A space may hang past the end of its line.
                let limit = fits + usize::from(rest[fits..].starts_with(' '));
                let breaks = linebreaks(rest).map(|(at, _)| at).take_while(|&at| at <= limit);
                let (line, tail) = rest.split_at(breaks.last().unwrap_or(fits));
                lines.push(line.strip_suffix(' ').unwrap_or(line));
                rest = tail;
            }
        }
        lines
    }

    /// Two lines of about one length, so that no word hangs alone under a full line.
    fn balanced<'a>(&mut self, text: &'a str, font: Font, width: i32) -> Option<Vec<&'a str>> {
        let narrower = self.measure(text, font) * 6 / 10;
        let lines = (narrower < width && !text.contains('\n')).then(|| self.wrap(text, font, narrower))?;
        (lines.len() == 2 && text[lines[0].len()..].starts_with(' ')).then_some(lines)
    }

    pub fn height_of(&mut self, text: impl Wording, font: Font, width: i32) -> i32 {
        let text = &text.worded(self.voice);
        self.wrap(text, font, width).len() as i32 * font.line_height_of(text)
    }

    /// Wrapped text, centred from top to bottom.
    pub fn paragraph(&mut self, area: Rect, text: impl Wording, style: Style) {
        self.set_lines(area, &text.worded(self.voice), style);
    }

    fn set_lines(&mut self, area: Rect, text: &str, style: Style) {
        let mut lines = self.wrap(text, style.font, area.w);
        let pitch = style.font.line_height_of(text);
        // The last line needs no leading under it.
        let room = ((area.h + 2) / pitch).max(1) as usize;
        if let (true, Some(font)) = (lines.len() > room, style.font.smaller()) {
            return self.set_lines(area, text, Style { font, ..style });
        }
        if style.align == 1 && lines.len() == 2 && room > 1 {
            lines = self.balanced(text, style.font, area.w).unwrap_or(lines);
        }
        let shown = lines.len().min(room);
        for (index, line) in lines[..shown].iter().enumerate() {
            let row = Rect::new(
                area.x,
                area.y + (area.h - shown as i32 * pitch) / 2 + index as i32 * pitch,
                area.w,
                pitch,
            );
            if index + 1 == shown && shown < lines.len() {
                self.set_line(row, &format!("{line} {}...", lines[shown]), style);
            } else {
                self.set_line(row, line, style);
            }
        }
    }

    /// Wrapped text that takes the height it needs off the top of `area`.
    pub fn flow(&mut self, area: &mut Rect, text: impl Wording, style: Style, gap: i32) {
        let text: &str = &text.worded(self.voice);
        let height = self.height_of(text, style.font, area.w);
        self.set_lines(area.cut_top(height, gap), text, style);
    }

    /// The largest bold font that sets `widest` in this width and height of capitals.
    pub fn font_for(&mut self, widest: impl Wording, width: i32, cap: i32) -> Font {
        let widest = &widest.worded(self.voice);
        let fits = |font: &Font| font.cap() <= cap && self.measure(widest, *font) <= width;
        Font::LADDER.into_iter().find(fits).unwrap_or(Font::Tiny)
    }

    /// One letter of any script in the middle of a cell. Scripts that come in one size only
    /// are stretched or shrunk to suit the cell.
    pub fn letter(&mut self, cell: Rect, letter: &str, font: Font, color: Color) {
        let Some(first) = letter.chars().next().filter(|_| self.is_drawing()) else {
            return;
        };
        let glyph = self.glyphs.get(font, first);
        let advance = glyph.advance;
        let is_borrowed = glyph.is_borrowed;
        if !is_borrowed || (advance <= 6 && cell.w >= 7) {
            let at = Point::new(cell.x + (cell.w - advance + 1) / 2, cell.y + (cell.h + font.cap()) / 2);
            return self.write(at, letter, font, color);
        }
        let dots = glyph.dots.clone();
        let is_square = advance > 8;
        let middle = cell.center();
        let side = if is_square { 16 } else { 12 };
        if cell.w >= side {
            let zoom = (cell.w / (side + 5)).max(1);
            let weight = if is_square { zoom } else { zoom + 1 };
            let up = if is_square { 6 } else { 5 };
            for dot in dots {
                self.fill(
                    Rect::new(
                        middle.x + (dot.x - advance / 2) * zoom,
                        middle.y + (dot.y + up) * zoom,
                        weight,
                        zoom,
                    ),
                    color,
                );
            }
        } else {
            for dot in dots {
                let at = middle.moved(
                    ((dot.x - advance / 2) * cell.w).div_euclid(side),
                    ((dot.y + 6) * cell.w).div_euclid(side),
                );
                self.tint(Rect::new(at.x, at.y, 1, 1), color, 65);
            }
        }
    }
}
