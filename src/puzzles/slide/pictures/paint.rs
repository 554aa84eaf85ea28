//! What a shape is filled with: tones from a ramp of the palette, dithered into each other.

use crate::gfx::{Canvas, Color, INK, Point, Rect, scenery::noise};
use std::{collections::BTreeMap, sync::LazyLock};

const PALETTE: &str = include_str!("../../../../assets/pictures/palette.txt");
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const DARKEST: usize = 5;
/// Tones are worked out in this many steps each.
const STEPS: i32 = 64;

/// From light to dark.
pub type Ramp = [Color; DARKEST + 1];

static RAMPS: LazyLock<BTreeMap<&str, Ramp>> = LazyLock::new(|| PALETTE.lines().filter_map(read_ramp).collect());
/// A tile of noise, in steps to either side of a tone.
static GRAIN: LazyLock<[[i32; 64]; 64]> =
    LazyLock::new(|| std::array::from_fn(|y| std::array::from_fn(|x| noise(y as i32, x as i32, STEPS) - STEPS / 2)));

fn read_ramp(line: &str) -> Option<(&str, Ramp)> {
    let (name, tones) = line.split_once(' ')?;
    let tones = tones
        .split_whitespace()
        .map(|hex| u32::from_str_radix(hex, 16).ok().map(Color::hex));
    Some((name, tones.collect::<Option<Vec<Color>>>()?.try_into().ok()?))
}

/// None for `own`, the ramp that a figure is put down with.
pub fn ramp_named(name: &str) -> Option<Ramp> {
    (name != "own").then(|| *RAMPS.get(name).unwrap_or_else(|| panic!("no ramp is called {name}")))
}

/// The way that the tones run.
#[derive(Clone, Copy, Default)]
enum Shading {
    #[default]
    Down,
    Across,
    /// Away from a light at the upper left.
    Ball,
    Outwards,
}

#[derive(Clone, Copy, Default)]
enum Edge {
    #[default]
    None,
    Darkest,
    Lead,
}

#[derive(Clone, Copy, Default)]
pub struct Paint {
    ramp: Option<Ramp>,
    first: usize,
    last: usize,
    shading: Shading,
    edge: Edge,
    /// The width of its flecks, as a power of two.
    grain: Option<i32>,
    is_sheer: bool,
}

impl Paint {
    pub fn read(text: &str) -> Self {
        let mut words = text.split(':');
        let mut paint = Self {
            ramp: words.next().and_then(ramp_named),
            ..Self::default()
        };
        let tones = words.next().expect("a paint is: ramp, tones, manners").as_bytes();
        paint.first = usize::from(tones[0] - b'0');
        paint.last = usize::from(tones[tones.len() - 1] - b'0');
        for word in words {
            match word {
                "across" => paint.shading = Shading::Across,
                "ball" => paint.shading = Shading::Ball,
                "out" => paint.shading = Shading::Outwards,
                "edge" => paint.edge = Edge::Darkest,
                "lead" => paint.edge = Edge::Lead,
                "grain" => paint.grain = Some(1),
                "streaks" => paint.grain = Some(3),
                "sheer" => paint.is_sheer = true,
                _ => panic!("no manner of painting is called {word}"),
            }
        }
        paint
    }

    /// Fills a shape, given as runs of pixels.
    pub fn fill(&self, canvas: &mut Canvas, runs: &[Rect], bounds: Rect, own: &Ramp) {
        let ramp = self.ramp.as_ref().unwrap_or(own);
        let edge = match self.edge {
            Edge::None => None,
            Edge::Darkest => Some(ramp[DARKEST]),
            Edge::Lead => Some(INK),
        };
        // An edge would swallow a speck.
        if let Some(color) = edge.filter(|_| bounds.w.max(bounds.h) > 4) {
            for run in runs {
                canvas.fill(run.inset_xy(0, -1), color);
                canvas.dot(Point::new(run.x - 1, run.y), color);
                canvas.dot(Point::new(run.right(), run.y), color);
            }
        }
        for &run in runs {
            if self.is_sheer {
                canvas.tint(run, ramp[self.first], 26);
            } else if self.first == self.last && self.grain.is_none() {
                canvas.fill(run, ramp[self.first]);
            } else {
                self.shade(canvas, run, bounds, ramp);
            }
        }
    }

    fn shade(&self, canvas: &mut Canvas, run: Rect, bounds: Rect, ramp: &Ramp) {
        let per_pixel = 1.0 / bounds.w as f32;
        let across = |x: i32| ((x - bounds.x) as f32 + 0.5) * per_pixel;
        let down = ((run.y - bounds.y) as f32 + 0.5) / bounds.h as f32;
        let squared = |x: i32, middle: f32| (across(x) - middle).powi(2) + (down - middle).powi(2);
        match self.shading {
            Shading::Down => self.blend(canvas, run, ramp, |_| down),
            Shading::Across => self.blend(canvas, run, ramp, |x| ((x - run.x) as f32 + 0.5) / run.w as f32),
            Shading::Ball => self.blend(canvas, run, ramp, |x| squared(x, 0.33).sqrt() * 1.45),
            Shading::Outwards => self.blend(canvas, run, ramp, |x| squared(x, 0.5).sqrt() * 2.0),
        }
    }

    /// `share` says for each column how far it is from the first tone to the last.
    fn blend(&self, canvas: &mut Canvas, run: Rect, ramp: &Ramp, share: impl Fn(i32) -> f32) {
        let start = self.first as i32 * STEPS + STEPS / 2;
        let span = (self.last as f32 - self.first as f32) * STEPS as f32;
        // Only a part of each tone is dithered, so that bands of clean colour remain.
        let dither = BAYER[(run.y & 3) as usize].map(|threshold| threshold * 2 - 15);
        let flecks = &GRAIN[(run.y & 63) as usize];
        canvas.shade(run, |at, _| {
            let offset = match self.grain {
                Some(width) => flecks[((at.x + run.y * 5) >> width & 63) as usize],
                None => dither[(at.x & 3) as usize],
            };
            let level = start + (share(at.x).min(1.0) * span) as i32 + offset;
            ramp[((level / STEPS) as usize).min(DARKEST)]
        });
    }
}
