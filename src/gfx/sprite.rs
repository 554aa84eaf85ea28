//! Sprites, kept as text in `assets/sprites`: a character a pixel, coloured by `assets/palette.txt`.
//! `#` takes the colour that the caller gives, and `+` and `-` are that colour lit and shaded.
//! A sprite marked `mirror` lists only its left half.

use super::{Canvas, Color, INK, Point, Rect};
use std::{collections::BTreeMap, sync::LazyLock};

const PALETTE: &str = include_str!("../../assets/palette.txt");
/// Every file of `assets/sprites`, which the build gathers.
const SHEETS: &str = include_str!(concat!(env!("OUT_DIR"), "/sprites.txt"));
const CLEAR: u8 = b'.';

/// Each sprite's heading and rows, by name.
static DRAWINGS: LazyLock<BTreeMap<&str, (&str, &str)>> = LazyLock::new(|| {
    let blocks = SHEETS.split('=').filter_map(|block| block.split_once('\n'));
    blocks
        .filter_map(|block| Some((block.0.split_whitespace().next()?, block)))
        .collect()
});

#[derive(Clone)]
struct Bitmap {
    width: i32,
    height: i32,
    keys: Vec<u8>,
}

impl Bitmap {
    fn load(name: &str) -> Self {
        let (heading, rows) = DRAWINGS
            .get(name)
            .unwrap_or_else(|| panic!("no sprite is called {name}"));
        let mirrored = heading.trim_end().ends_with(" mirror");
        let lines = rows.lines();
        let whole = |line: &str| line.bytes().chain(line.bytes().rev().filter(|_| mirrored)).collect();
        let rows: Vec<Vec<u8>> = lines.filter(|line| !line.is_empty()).map(whole).collect();
        assert!(
            rows.iter().all(|row| row.len() == rows[0].len()),
            "the rows of sprite {name} differ in length"
        );
        Self {
            width: rows[0].len() as i32,
            height: rows.len() as i32,
            keys: rows.concat(),
        }
    }

    fn at(&self, x: i32, y: i32) -> u8 {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside {
            self.keys[(y * self.width + x) as usize]
        } else {
            CLEAR
        }
    }

    fn from_fn(width: i32, height: i32, key: impl Fn(i32, i32) -> u8) -> Self {
        Self {
            width,
            height,
            keys: (0..width * height)
                .map(|index| key(index % width, index / width))
                .collect(),
        }
    }

    /// A pixel of this at twice the size, with diagonals kept smooth (the EPX rule).
    fn doubled_at(&self, x: i32, y: i32) -> u8 {
        let dx = x % 2 * 2 - 1;
        let dy = y % 2 * 2 - 1;
        let x = x / 2;
        let y = y / 2;
        let beside = self.at(x + dx, y);
        let above = self.at(x, y + dy);
        let is_corner = beside == above && beside != self.at(x - dx, y) && above != self.at(x, y - dy);
        if is_corner { beside } else { self.at(x, y) }
    }

    /// Redrawn at another size rather than stretched, so that pixels stay one size.
    fn fitted(self, side: i32) -> Self {
        let own = self.width.max(self.height);
        if (own..own * 4 / 3).contains(&side) {
            return self;
        }
        // An even width keeps a mirrored sprite symmetrical.
        let width = (self.width * side / own / 2 * 2).max(2);
        let height = (self.height * side / own).max(1);
        let mut large = self;
        while large.width.max(large.height) < side {
            large = Self::from_fn(2 * large.width, 2 * large.height, |x, y| large.doubled_at(x, y));
        }
        let sample = |at: i32, of: i32, from: i32| (2 * at + 1) * from / of;
        Self::from_fn(width, height, |x, y| {
            large.doubled_at(sample(x, width, large.width), sample(y, height, large.height))
        })
    }

    fn outlined(&self) -> Self {
        Self::from_fn(self.width + 2, self.height + 2, |x, y| match self.at(x - 1, y - 1) {
            CLEAR
                if [(0, 1), (2, 1), (1, 0), (1, 2)]
                    .iter()
                    .any(|(dx, dy)| self.at(x - dx, y - dy) != CLEAR) =>
            {
                b'k'
            }
            key => key,
        })
    }
}

#[derive(Default)]
pub struct Sprites {
    /// By name and size; size 0 is an icon, as drawn.
    made: BTreeMap<(&'static str, i32), Bitmap>,
    palette: Vec<Color>,
}

fn palette() -> Vec<Color> {
    let mut colors = vec![INK; 128];
    for line in PALETTE.lines() {
        let rgb = line.split(' ').nth(1).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        colors[usize::from(line.as_bytes()[0])] = Color::hex(rgb.expect("a palette line is: key, hex colour, name"));
    }
    colors
}

impl Canvas {
    pub fn icon(&mut self, center: Point, name: &'static str, color: Color) {
        self.stamp(center, name, 0, color, 0.0);
    }

    /// A sprite with a dark outline, as large as suits the area.
    pub fn sprite(&mut self, area: Rect, name: &'static str, color: Color) {
        self.squashed_sprite(area, name, color, 0.0);
    }

    pub fn squashed_sprite(&mut self, area: Rect, name: &'static str, color: Color, squash: f32) {
        self.stamp(
            area.center(),
            name,
            (area.w.min(area.h) - 2).clamp(2, 96),
            color,
            squash,
        );
    }

    fn stamp(&mut self, center: Point, name: &'static str, side: i32, color: Color, squash: f32) {
        if !self.is_drawing() {
            return;
        }
        let mut sprites = std::mem::take(&mut self.sprites);
        if sprites.palette.is_empty() {
            sprites.palette = palette();
        }
        for (key, tinted) in [(b'#', color), (b'+', color.lighter(55)), (b'-', color.darker(28))] {
            sprites.palette[usize::from(key)] = tinted;
        }
        let make = || {
            if side == 0 {
                Bitmap::load(name)
            } else {
                Bitmap::load(name).fitted(side).outlined()
            }
        };
        let bitmap = sprites.made.entry((name, side)).or_insert_with(make);
        let area = Rect::around(center, bitmap.width, bitmap.height).squashed(squash);
        let paint = |x: i32, y: i32, under: Color| match bitmap.keys[(y * bitmap.width + x) as usize] {
            CLEAR => under,
            key => sprites.palette[usize::from(key)],
        };
        if area.h == bitmap.height {
            self.shade(area, |at, under| paint(at.x - area.x, at.y - area.y, under));
        } else {
            self.shade(area, |at, under| {
                paint(
                    (at.x - area.x) * bitmap.width / area.w,
                    (at.y - area.y) * bitmap.height / area.h,
                    under,
                )
            });
        }
        self.sprites = sprites;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_sprite_hides_another_of_its_name() {
        assert_eq!(DRAWINGS.len(), SHEETS.matches('=').count());
    }
}
