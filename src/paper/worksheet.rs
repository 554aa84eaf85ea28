//! What every sheet has: a title, name and date lines, instructions, and a list under the board.

use super::{Frame, Page, text_width, wrap};
use crate::say::{Msg, Voice, Wording, excerpt, msg};

const MARGIN: f32 = 46.0;
/// In heights of the text.
const BLANK_SPACING: f32 = 2.3;

#[derive(Clone, Default)]
pub struct Options {
    pub title: Option<String>,
    pub is_letter: bool,
    pub is_large: bool,
    pub has_key: bool,
    pub voice: Voice,
}

/// One puzzle's sheet or key while it is being laid out.
pub struct Sheet {
    pub page: Page,
    /// What is still free on the page.
    pub room: Frame,
    pub is_key: bool,
    /// The size of ordinary text.
    pub size: f32,
    pub voice: Voice,
    done: Vec<Page>,
    footer: String,
    title: String,
}

impl Sheet {
    /// `number` tells the sheets of a class apart.
    pub fn new(options: &Options, default_title: &Msg, number: Option<usize>, is_key: bool) -> Self {
        let paper = if options.is_letter {
            (612.0, 792.0)
        } else {
            (595.28, 841.89)
        };
        let voice = options.voice;
        let title = &options.title.clone().unwrap_or_else(|| voice.say(default_title));
        let footer = match (number, is_key) {
            (Some(number), true) => msg!("sheet-key-numbered", number),
            (Some(number), false) => msg!("sheet-numbered", number),
            (None, true) => msg!("sheet-key"),
            (None, false) => Msg::EMPTY,
        };
        let page = Page {
            size: paper,
            marks: Vec::new(),
        };
        let size = if options.is_large { 17.0 } else { 12.0 };
        let mut sheet = Self {
            room: Self::whole(&page),
            page,
            is_key,
            size,
            voice,
            done: Vec::new(),
            footer: voice.say(&footer),
            title: excerpt(title),
        };
        let title_size = if text_width(title) * 26.0 > 2.0 * sheet.room.w {
            14.0
        } else {
            23.0
        };
        for line in wrap(title, title_size * 1.13, sheet.room.w).iter().take(4) {
            sheet.page.bold(sheet.room.cut_top(title_size * 1.3), line, title_size);
        }
        let mut row = sheet.room.cut_top(size * 3.2);
        if is_key {
            sheet.page.centered(row, &sheet.footer, size * 1.2);
            return sheet;
        }
        for (label, width, gap) in [
            (msg!("sheet-name"), row.w * 0.64, size),
            (msg!("sheet-date"), row.w * 0.36, 0.0),
        ] {
            let label = &voice.say(&label);
            let field = row.cut_left(width);
            sheet.page.text(field, label, size);
            let y = field.center().1 + size * 0.45;
            let end = field.x + width - gap;
            sheet
                .page
                .line(&[(field.x + text_width(label) * size + 4.0, y), (end, y)], 0, 0.6);
        }
        sheet
    }

    fn whole(page: &Page) -> Frame {
        Frame {
            x: 0.0,
            y: 0.0,
            w: page.size.0,
            h: page.size.1 - 8.0,
        }
        .inset(MARGIN)
    }

    pub fn instruct(&mut self, text: impl Wording) {
        for line in wrap(&text.worded(self.voice), self.size * 0.92, self.room.w) {
            self.page
                .centered(self.room.cut_top(self.size * 1.3), &line, self.size * 0.92);
        }
        self.room.cut_top(self.size);
    }

    fn turn_page(&mut self) {
        let whole = Self::whole(&self.page);
        if !self.footer.is_empty() {
            self.page.centered(
                Frame {
                    y: whole.y + whole.h + 8.0,
                    h: 12.0,
                    ..whole
                },
                &self.footer,
                10.0,
            );
        }
        self.done.push(Page {
            size: self.page.size,
            marks: std::mem::take(&mut self.page.marks),
        });
        self.room = whole;
    }

    /// The items' lines in columns: how many columns, and each item wrapped to one.
    fn columns(&self, items: &[String]) -> (usize, Vec<Vec<String>>) {
        let widest = items.iter().map(|item| text_width(item)).fold(1.0, f32::max) * self.size;
        let count = ((self.room.w / (widest + self.size)) as usize).clamp(1, items.len().clamp(1, 8));
        let count = if count == 1 && items.len() > 8 { 2 } else { count };
        (
            count,
            items
                .iter()
                .map(|item| wrap(item, self.size, self.room.w / count as f32 - self.size * 0.9))
                .collect(),
        )
    }

    fn lines_in(row: &[Vec<String>]) -> f32 {
        row.iter().map(Vec::len).max().unwrap_or(1) as f32
    }

    pub fn list_height(&self, items: &[String], spacing: f32) -> f32 {
        let (count, wrapped) = self.columns(items);
        wrapped.chunks(count).map(Self::lines_in).sum::<f32>() * self.size * spacing
    }

    /// Sets items in rows of columns, going on to further pages if it must.
    pub fn list(&mut self, items: &[String], spacing: f32) {
        let (count, wrapped) = self.columns(items);
        let pitch = self.size * spacing;
        for row in wrapped.chunks(count) {
            let height = Self::lines_in(row) * pitch;
            if height > self.room.h + 0.5 {
                self.turn_page();
                self.instruct(msg!("sheet-continued", title = self.title));
            }
            let mut strip = self.room.cut_top(height);
            for lines in row {
                let mut place = strip.cut_left(self.room.w / count as f32);
                // An item's own lines lie closer, or its last would seem to start the next item.
                let pitch = if lines.len() > 1 { pitch * 0.8 } else { pitch };
                for line in lines.iter() {
                    self.page.text(place.cut_top(pitch), line, self.size);
                }
            }
        }
    }

    /// Numbered moves on a key; on a sheet, numbered blanks with some to spare.
    pub fn moves(&mut self, moves: &[String]) {
        if self.is_key {
            let items: Vec<String> = (1..)
                .zip(moves)
                .map(|(number, step)| format!("({number})  {step}"))
                .collect();
            return self.list(&items, 1.6);
        }
        let blanks = Self::blanks(moves.len());
        // Room to spare goes to the handwriting.
        self.list(
            &blanks,
            (self.room.h / self.list_height(&blanks, 1.0)).clamp(BLANK_SPACING, 2.0 * BLANK_SPACING),
        );
    }

    fn blanks(moves: usize) -> Vec<String> {
        (1..=(moves + 5).next_multiple_of(10))
            .map(|number| format!("{number}. _______"))
            .collect()
    }

    /// The height that a picture can have while the blanks for this many moves still fit under it.
    pub fn room_above_moves(&self, moves: usize) -> f32 {
        self.room.h - self.list_height(&Self::blanks(moves), BLANK_SPACING) - 4.0 * self.size
    }

    pub fn finish(mut self) -> Vec<Page> {
        self.turn_page();
        self.done
    }
}
