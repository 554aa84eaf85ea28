//! The outlines that a board can be cut to: ours, kept in `assets/shapes.txt`, or any picture's.

use super::grid::Shape;
use crate::say::{Joint, Msg, excerpt, msg};

const SHEET: &str = include_str!("../../assets/shapes.txt");

/// For a dial: no shape, and then each of ours.
pub const CHOICES: &[(&str, Msg)] = &[
    ("", msg!("none")),
    ("heart", msg!("shape-heart")),
    ("circle", msg!("shape-circle")),
    ("diamond", msg!("shape-diamond")),
    ("star", msg!("shape-star")),
    ("cross", msg!("shape-cross")),
    ("ring", msg!("shape-ring")),
    ("triangle", msg!("shape-triangle")),
    ("house", msg!("shape-house")),
    ("tree", msg!("shape-tree")),
    ("fish", msg!("shape-fish")),
    ("moon", msg!("shape-moon")),
    ("butterfly", msg!("shape-butterfly")),
    ("cat", msg!("shape-cat")),
    ("apple", msg!("shape-apple")),
];

/// Which cells of a grid are inside an outline.
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    pub shape: Shape,
    pub inside: Vec<bool>,
}

impl Mask {
    fn named(name: &str) -> Option<Self> {
        let (_, rows) = SHEET
            .split("= ")
            .filter_map(|block| block.split_once('\n'))
            .find(|(own, _)| own.trim().eq_ignore_ascii_case(name))?;
        let inside: Vec<bool> = rows
            .split_whitespace()
            .flat_map(str::bytes)
            .map(|cell| cell == b'#')
            .collect();
        let side = inside.len().isqrt();
        Some(Self {
            shape: Shape::new(side, side),
            inside,
        })
    }

    /// Rows of `1` and `0`, parted by `-`.
    fn drawn(text: &str) -> Option<Self> {
        let rows: Vec<&str> = text.split('-').collect();
        let is_row = |row: &&str| row.len() == rows[0].len() && row.bytes().all(|cell| b"01".contains(&cell));
        let inside: Vec<bool> = rows.concat().bytes().map(|cell| cell == b'1').collect();
        (rows.iter().all(is_row) && inside.contains(&true)).then(|| Self {
            shape: Shape::new(rows[0].len(), rows.len()),
            inside,
        })
    }

    /// Reads the value of `shape=`.
    pub fn parse(text: &str) -> Result<Self, Msg> {
        Self::named(text).or_else(|| Self::drawn(text)).ok_or_else(|| {
            let known = Msg::joined(Joint::Or, CHOICES[1..].iter().map(|(name, _)| name));
            msg!("not-a-shape", text = excerpt(text), known)
        })
    }

    /// The value of `shape=` that gives it again.
    pub fn text(&self) -> String {
        let is_it = |name: &&str| Self::named(name).is_some_and(|mask| mask.fitted(self.shape) == *self);
        CHOICES
            .iter()
            .map(|(name, _)| *name)
            .find(is_it)
            .map_or_else(|| self.rows().join("-"), str::to_owned)
    }

    fn rows(&self) -> Vec<String> {
        let row = |cells: &[bool]| {
            cells
                .iter()
                .map(|&is_inside| if is_inside { '1' } else { '0' })
                .collect()
        };
        self.inside.chunks(self.shape.width).map(row).collect()
    }

    /// Stretched over a grid: a cell is inside if half of it is.
    pub fn fitted(&self, shape: Shape) -> Self {
        const SAMPLES: usize = 8;
        let source = |at: usize, sample: usize, own: usize, wanted: usize| {
            (2 * (at * SAMPLES + sample) + 1) * own / (2 * SAMPLES * wanted)
        };
        let is_inside = |index: usize| {
            let hits = (0..SAMPLES * SAMPLES).filter(|sample| {
                let row = source(index / shape.width, sample / SAMPLES, self.shape.height, shape.height);
                let column = source(index % shape.width, sample % SAMPLES, self.shape.width, shape.width);
                self.inside[row * self.shape.width + column]
            });
            2 * hits.count() >= SAMPLES * SAMPLES
        };
        Self {
            shape,
            inside: (0..shape.area()).map(is_inside).collect(),
        }
    }

    /// The dark part of a picture, or the light part if its edge is dark, in the middle of a square.
    pub fn of_picture(width: usize, rgb: &[u8]) -> Result<Self, Msg> {
        const SIDE: usize = 30;
        let dark: Vec<bool> = rgb
            .chunks(3)
            .map(|pixel| pixel.iter().map(|&part| u32::from(part)).sum::<u32>() < 3 * 128)
            .collect();
        let whole = Shape::new(width, dark.len() / width);
        let corners = [0, width - 1, dark.len() - width, dark.len() - 1];
        let is_ground_dark = corners.iter().filter(|&&corner| dark[corner]).count() > 2;
        let figure = || whole.cells().filter(|&cell| dark[whole.index(cell)] != is_ground_dark);
        let bounds = |of: fn(super::grid::Cell) -> i32| figure().map(of).min().zip(figure().map(of).max());
        let blank = msg!("shape-blank");
        let ((top, bottom), (left, right)) = bounds(|cell| cell.row)
            .zip(bounds(|cell| cell.column))
            .ok_or(blank.clone())?;
        let side = 1 + (bottom - top).max(right - left);
        let corner = ((top + bottom + 1 - side) / 2, (left + right + 1 - side) / 2);
        let shape = Shape::new(side as usize, side as usize);
        let inside = shape.cells().map(|cell| {
            whole
                .find(cell.stepped(corner, 1))
                .is_some_and(|index| dark[index] != is_ground_dark)
        });
        let mask = Self {
            shape,
            inside: inside.collect(),
        }
        .fitted(Shape::new(SIDE, SIDE));
        if mask.inside.contains(&true) {
            Ok(mask)
        } else {
            Err(blank)
        }
    }
}
