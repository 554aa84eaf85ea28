//! Outlines of shapes, and the runs of pixels inside them.

use crate::gfx::Rect;
use std::{f32::consts::TAU, sync::LazyLock};

/// A place that need not be a whole pixel.
pub type Spot = [f32; 2];

static CIRCLE: LazyLock<[Spot; 48]> =
    LazyLock::new(|| std::array::from_fn(|index| (index as f32 * TAU / 48.0).sin_cos().into()));

pub fn between(from: Spot, to: Spot, share: f32) -> Spot {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

pub fn distance(from: Spot, to: Spot) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

/// Enough spots round the unit circle for one that is drawn with this radius in pixels.
pub fn circle(radius: f32) -> impl Iterator<Item = &'static Spot> {
    CIRCLE.iter().step_by(match radius {
        ..5.0 => 4,
        ..20.0 => 2,
        _ => 1,
    })
}

/// Cuts each corner, twice. A spot that is given twice stays a corner.
pub fn rounded(mut spots: Vec<Spot>, is_closed: bool) -> Vec<Spot> {
    if !is_closed && spots.len() == 2 {
        return spots;
    }
    for _ in 0..2 {
        let last = spots.len() - 1;
        let mut cut = Vec::with_capacity(2 * spots.len());
        for index in 0..last + usize::from(is_closed) {
            let next = spots[(index + 1) % spots.len()];
            cut.push(between(spots[index], next, 0.25));
            cut.push(between(spots[index], next, 0.75));
        }
        if !is_closed {
            cut[0] = spots[0];
            cut[2 * last - 1] = spots[last];
        }
        cut.dedup();
        spots = cut;
    }
    spots
}

/// The outline of a line whose width tapers from end to end. It is never thinner than a pixel.
pub fn stroke(path: &[Spot], widths: [f32; 2], outline: &mut Vec<Spot>) {
    let last = path.len() - 1;
    outline.resize(2 * path.len(), [0.0; 2]);
    for (index, &[x, y]) in path.iter().enumerate() {
        let before = path[index.saturating_sub(1)];
        let after = path[(index + 1).min(last)];
        let width = widths[0] + (widths[1] - widths[0]) * index as f32 / last as f32;
        let reach = width.max(1.0) / 2.0 / distance(before, after).max(0.001);
        let side = [(after[1] - before[1]) * reach, (before[0] - after[0]) * reach];
        outline[index] = [x + side[0], y + side[1]];
        outline[2 * last + 1 - index] = [x - side[0], y - side[1]];
    }
}

/// The first pixel whose middle is past this place. Quicker than `round`, which is a call on most processors.
fn pixel(place: f32) -> i32 {
    (place + 4096.5) as i32 - 4096
}

/// Keeps its buffers from one shape to the next.
#[derive(Default)]
pub struct Scanner {
    /// For each row of the canvas, the columns where the outline crosses it.
    crossings: Vec<Vec<i32>>,
    pub runs: Vec<Rect>,
}

impl Scanner {
    /// Finds the runs inside an outline, and returns its bounds.
    pub fn scan(&mut self, outline: &[Spot], height: i32) -> Rect {
        self.crossings.resize(height as usize, Vec::new());
        let mut least = [i32::MAX; 2];
        let mut most = [i32::MIN; 2];
        let mut from = outline[outline.len() - 1];
        for &to in outline {
            for (axis, place) in to.map(pixel).into_iter().enumerate() {
                least[axis] = least[axis].min(place);
                most[axis] = most[axis].max(place);
            }
            let slope = (to[0] - from[0]) / (to[1] - from[1]);
            let ends = [pixel(from[1]), pixel(to[1])];
            for y in ends[0].min(ends[1]).max(0)..ends[0].max(ends[1]).min(height) {
                self.crossings[y as usize].push(pixel(from[0] + (y as f32 + 0.5 - from[1]) * slope));
            }
            from = to;
        }
        self.runs.clear();
        for y in least[1].max(0)..most[1].min(height) {
            let row = &mut self.crossings[y as usize];
            row.sort_unstable();
            for &[left, right] in row.as_chunks().0 {
                if right > left {
                    self.runs.push(Rect::new(left, y, right - left, 1));
                }
            }
            row.clear();
        }
        Rect::new(least[0], least[1], most[0] - least[0], most[1] - least[1])
    }
}
