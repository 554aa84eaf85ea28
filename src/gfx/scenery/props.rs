//! A scene's own sprites, kept as text in `assets/scenes`, and drawn pixel for pixel.
//!
//! A sheet starts with its palette, a line each: the key, the colour by night and by day, and a name.
//! Then `= name` starts each sprite, a character a pixel, with `.` clear. One marked `mirror` lists only
//! its left half.

use crate::gfx::{Canvas, Color, INK, Point, Rect};
use std::{collections::BTreeMap, sync::OnceLock};

const CLEAR: u8 = b'.';

struct Drawing {
    width: i32,
    height: i32,
    keys: Vec<u8>,
}

struct Sheet {
    /// By night, and by day.
    palettes: [[Color; 128]; 2],
    drawings: BTreeMap<&'static str, Drawing>,
}

pub struct Props {
    text: &'static str,
    sheet: OnceLock<Sheet>,
}

fn read_drawing(block: &'static str) -> Option<(&'static str, Drawing)> {
    let (heading, rows) = block.split_once('\n')?;
    let name = heading.split_whitespace().next()?;
    let is_mirrored = heading.trim_end().ends_with(" mirror");
    let mut drawing = Drawing {
        width: 0,
        height: 0,
        keys: Vec::new(),
    };
    for row in rows.split_whitespace() {
        drawing.keys.extend(row.bytes());
        if is_mirrored {
            drawing.keys.extend(row.bytes().rev());
        }
        if drawing.height == 0 {
            drawing.width = drawing.keys.len() as i32;
        }
        drawing.height += 1;
        assert!(
            drawing.keys.len() as i32 == drawing.width * drawing.height,
            "the rows of {name} differ in length"
        );
    }
    Some((name, drawing))
}

fn read_sheet(text: &'static str) -> Sheet {
    let mut blocks = text.split("\n= ");
    let mut palettes = [[INK; 128]; 2];
    for line in blocks
        .next()
        .unwrap_or_default()
        .lines()
        .filter(|line| !line.is_empty())
    {
        for (palette, hex) in palettes.iter_mut().zip(line.split_whitespace().skip(1)) {
            let rgb = u32::from_str_radix(hex, 16).expect("a palette line is: key, night, day, name");
            palette[usize::from(line.as_bytes()[0])] = Color::hex(rgb);
        }
    }
    Sheet {
        palettes,
        drawings: blocks.filter_map(read_drawing).collect(),
    }
}

impl Props {
    pub const fn new(text: &'static str) -> Self {
        Self {
            text,
            sheet: OnceLock::new(),
        }
    }

    fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| read_sheet(self.text))
    }

    fn drawing(&self, name: &str) -> &Drawing {
        self.sheet()
            .drawings
            .get(name)
            .unwrap_or_else(|| panic!("no prop is called {name}"))
    }

    pub fn color(&self, key: char, is_day: bool) -> Color {
        self.sheet().palettes[usize::from(is_day)][key as usize]
    }

    /// Where it lies when the middle of its bottom edge is at `foot`.
    pub fn area(&self, name: &str, foot: Point) -> Rect {
        let Drawing { width, height, .. } = *self.drawing(name);
        Rect::new(foot.x - width / 2, foot.y - height, width, height)
    }

    pub fn draw(&self, canvas: &mut Canvas, name: &str, foot: Point, is_day: bool) {
        self.stamp(canvas, name, foot, is_day, false);
    }

    /// Facing the other way.
    pub fn draw_flipped(&self, canvas: &mut Canvas, name: &str, foot: Point, is_day: bool) {
        self.stamp(canvas, name, foot, is_day, true);
    }

    fn stamp(&self, canvas: &mut Canvas, name: &str, foot: Point, is_day: bool, is_flipped: bool) {
        let area = self.area(name, foot);
        let keys = &self.drawing(name).keys;
        let palette = &self.sheet().palettes[usize::from(is_day)];
        canvas.shade(area, |at, under| {
            let column = if is_flipped {
                area.right() - 1 - at.x
            } else {
                at.x - area.x
            };
            match keys[((at.y - area.y) * area.w + column) as usize] {
                CLEAR => under,
                key => palette[usize::from(key)],
            }
        });
    }
}
