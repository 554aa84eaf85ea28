//! Paints figures. A picture's backdrop stretches to the canvas; what is put on it keeps its shape.

use super::{
    outline::{Scanner, Spot, between, circle, distance, rounded, stroke},
    paint::{Paint, Ramp},
    sheet::{Figures, Layout, Shape, Step, read_figures},
};
use crate::gfx::{
    Canvas, INK, Point,
    scenery::{Props, noise},
};

const COMMON: &str = include_str!("../../../../assets/pictures/common.txt");
static SPRITES: Props = Props::new(include_str!("../../../../assets/pictures/sprites.txt"));
/// Sprites have one size, and would crowd a canvas whose shorter side is less than this.
const ROOM_FOR_SPRITES: i32 = 130;
/// Steps across and down that spread spots evenly, but in no grid.
const SPREAD: Spot = [0.754_877_7, 0.569_840_3];

/// Where a figure's own units lie on the canvas.
#[derive(Clone, Copy)]
struct Frame {
    origin: Spot,
    right: Spot,
    down: Spot,
    /// Pixels to a unit, for whatever must not stretch.
    unit: f32,
}

impl Frame {
    fn place(&self, x: f32, y: f32) -> Spot {
        [0, 1].map(|axis| self.origin[axis] + x * self.right[axis] + y * self.down[axis])
    }

    /// A negative scale faces the other way.
    fn inner(&self, origin: Spot, scale: f32, degrees: f32) -> Self {
        let sized = |axis: Spot| axis.map(|part| part * self.unit / distance([0.0; 2], axis));
        let right = sized(self.right);
        let down = sized(self.down);
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self {
            origin,
            right: [0, 1].map(|axis| (right[axis] * cosine + down[axis] * sine) * scale),
            down: [0, 1].map(|axis| (down[axis] * cosine - right[axis] * sine) * scale.abs()),
            unit: self.unit * scale.abs(),
        }
    }

    fn copies(&self, layout: Layout, numbers: &[f32]) -> Vec<Self> {
        match (layout, numbers) {
            (Layout::Put, &[x, y, scale]) => vec![self.inner(self.place(x, y), scale, 0.0)],
            (Layout::Put, &[x, y, scale, degrees]) => vec![self.inner(self.place(x, y), scale, degrees)],
            (Layout::Row, &[step, x, y, last_x, last_y, scale]) => {
                let from = self.place(x, y);
                let to = self.place(last_x, last_y);
                let gaps = (distance(from, to) / (step * self.unit)).round().max(1.0);
                (0..=gaps as i32)
                    .map(|index| self.inner(between(from, to, index as f32 / gaps), scale, 0.0))
                    .collect()
            }
            (Layout::Fan, &[count, first, step, radius, scale]) => (0..count as i32)
                .map(|index| {
                    let turned = self.inner(self.origin, scale, first + step * index as f32);
                    Self {
                        origin: turned.place(0.0, -radius / scale),
                        ..turned
                    }
                })
                .collect(),
            (Layout::Strew, &[count, x, y, w, h, scale, spin]) => self.strewn(count, [x, y, w, h], scale, spin),
            _ => panic!("{numbers:?} do not suit their step"),
        }
    }

    fn strewn(&self, count: f32, [x, y, w, h]: [f32; 4], scale: f32, spin: f32) -> Vec<Self> {
        let stretch = distance([0.0; 2], self.right) * distance([0.0; 2], self.down) / self.unit.powi(2);
        let seed = (count + 7.0 * x + 31.0 * y) as i32;
        let chance = |index: i32, purpose: i32| noise(seed + purpose, index, 1000) as f32 / 1000.0;
        let jitter = 0.5 / count.sqrt();
        let mut frames = Vec::new();
        for index in 0..(count * stretch).round() as i32 {
            let share = |axis: i32| {
                (chance(-1, axis) + SPREAD[axis as usize] * index as f32 + jitter * chance(index, axis)).fract()
            };
            let facing = if spin > 0.0 && index % 2 == 1 { -1.0 } else { 1.0 };
            let size = scale * (0.75 + 0.5 * chance(index, 2));
            let degrees = spin * (2.0 * chance(index, 3) - 1.0);
            frames.push(self.inner(self.place(x + w * share(0), y + h * share(1)), facing * size, degrees));
        }
        // What is lower is nearer.
        frames.sort_by(|one, other| one.origin[1].total_cmp(&other.origin[1]));
        frames
    }
}

struct Easel<'a> {
    canvas: &'a mut Canvas,
    figures: &'a Figures,
    outline: Vec<Spot>,
    scanner: Scanner,
}

impl Easel<'_> {
    fn shape(&mut self, shape: Shape, paint: &Paint, numbers: &[f32], frame: &Frame, own: &Ramp) {
        let spots = |numbers: &[f32]| numbers.as_chunks().0.iter().map(|&[x, y]| frame.place(x, y)).collect();
        self.outline.clear();
        match (shape, numbers) {
            (Shape::Box, &[x, y, w, h]) => {
                self.outline
                    .extend([[x, y], [x + w, y], [x + w, y + h], [x, y + h]].map(|[x, y]| frame.place(x, y)));
            }
            (Shape::Oval, &[x, y, wide, tall]) => {
                let rim = circle(wide.max(tall) * frame.unit);
                self.outline
                    .extend(rim.map(|spot| frame.place(x + wide * spot[0], y + tall * spot[1])));
            }
            (Shape::Polygon, _) => self.outline = spots(numbers),
            (Shape::Blob, _) => self.outline = rounded(spots(numbers), true),
            (Shape::Line, [first, last, path @ ..]) => {
                stroke(
                    &rounded(spots(path), false),
                    [first * frame.unit, last * frame.unit],
                    &mut self.outline,
                );
            }
            _ => panic!("{numbers:?} do not suit their shape"),
        }
        let bounds = self.scanner.scan(&self.outline, self.canvas.bounds().h);
        paint.fill(self.canvas, &self.scanner.runs, bounds, own);
    }

    fn sprite(&mut self, name: &str, frame: &Frame) {
        let whole = self.canvas.bounds();
        if whole.w.min(whole.h) < ROOM_FOR_SPRITES {
            return;
        }
        let foot = Point::new(frame.origin[0] as i32, frame.origin[1] as i32);
        if frame.right[0] < 0.0 {
            SPRITES.draw_flipped(self.canvas, name, foot, true);
        } else {
            SPRITES.draw(self.canvas, name, foot, true);
        }
    }

    fn figure(&mut self, name: &str, frame: &Frame, own: &Ramp) {
        let Some(steps) = self.figures.get(name) else {
            return self.sprite(name, frame);
        };
        for step in steps {
            match step {
                Step::Shape { shape, paint, numbers } => self.shape(*shape, paint, numbers, frame, own),
                Step::Copies {
                    layout,
                    figure,
                    ramps,
                    numbers,
                } => {
                    for (copy, ramp) in frame.copies(*layout, numbers).iter().zip(ramps.iter().cycle()) {
                        self.figure(figure, copy, ramp.as_ref().unwrap_or(own));
                    }
                }
            }
        }
    }
}

/// Covers the canvas with the figure of this sheet that is called `picture`, which is 100 units each way.
pub fn paint(canvas: &mut Canvas, sheet: &'static str) {
    let mut figures = read_figures(COMMON);
    figures.extend(read_figures(sheet));
    let wide = canvas.bounds().w as f32 / 100.0;
    let tall = canvas.bounds().h as f32 / 100.0;
    // A long canvas gets larger figures than its short side alone would give, or they would be lost in it.
    let unit = wide.min(tall).powf(0.7) * wide.max(tall).powf(0.3);
    let frame = Frame {
        origin: [0.0; 2],
        right: [wide, 0.0],
        down: [0.0, tall],
        unit,
    };
    let mut easel = Easel {
        canvas,
        figures: &figures,
        outline: Vec::new(),
        scanner: Scanner::default(),
    };
    easel.figure("picture", &frame, &[INK; 6]);
}
