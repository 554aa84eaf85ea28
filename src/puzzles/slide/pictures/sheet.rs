//! Reads the figures of a picture. `assets/pictures/README.md` gives the notation.

use super::paint::{Paint, Ramp, ramp_named};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Shape {
    Box,
    Oval,
    Polygon,
    Blob,
    Line,
}

#[derive(Clone, Copy)]
pub enum Layout {
    Put,
    Row,
    Strew,
    Fan,
}

pub enum Step {
    Shape {
        shape: Shape,
        paint: Paint,
        numbers: Vec<f32>,
    },
    Copies {
        layout: Layout,
        figure: &'static str,
        ramps: Vec<Option<Ramp>>,
        numbers: Vec<f32>,
    },
}

pub type Figures = BTreeMap<&'static str, Vec<Step>>;

fn read_numbers<'a>(words: impl Iterator<Item = &'a str>) -> Vec<f32> {
    words
        .map(|word| word.parse().unwrap_or_else(|_| panic!("{word} is not a number")))
        .collect()
}

/// None for a blank line or a comment.
fn read_step(line: &'static str) -> Option<Step> {
    let mut words = line.split_ascii_whitespace();
    let verb = words.next().filter(|&verb| verb != "#")?;
    let subject = words.next()?;
    let shape = |shape, words| Step::Shape {
        shape,
        paint: Paint::read(subject),
        numbers: read_numbers(words),
    };
    let layout = match verb {
        "box" => return Some(shape(Shape::Box, words)),
        "oval" => return Some(shape(Shape::Oval, words)),
        "poly" => return Some(shape(Shape::Polygon, words)),
        "blob" => return Some(shape(Shape::Blob, words)),
        "line" => return Some(shape(Shape::Line, words)),
        "put" => Layout::Put,
        "row" => Layout::Row,
        "strew" => Layout::Strew,
        "fan" => Layout::Fan,
        _ => panic!("no step is called {verb}"),
    };
    let ramps = words.next()?.split(',').map(ramp_named).collect();
    Some(Step::Copies {
        layout,
        figure: subject,
        ramps,
        numbers: read_numbers(words),
    })
}

pub fn read_figures(text: &'static str) -> Figures {
    let blocks = text.split("\n= ").skip(1).filter_map(|block| block.split_once('\n'));
    blocks
        .map(|(name, steps)| (name.trim_end(), steps.lines().filter_map(read_step).collect()))
        .collect()
}
