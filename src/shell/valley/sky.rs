//! Everything beyond the meadow: sky, moon, clouds, mountains and wooded hills.

use super::Valley;
use crate::gfx::{Canvas, Point, Rect, scenery::noise};

pub fn paint(canvas: &mut Canvas, valley: Valley) {
    let sky = Rect::new(0, 0, valley.bounds.w, valley.horizon - 26);
    canvas.bands(sky, &['1', '2', '3', '4', '5', '6'].map(|key| valley.color(key)));
    canvas.fill(Rect::new(0, sky.h, sky.w, 40), valley.color('6'));
    if !valley.is_day {
        night_lights(canvas, valley);
    }
    for (x, rise) in [(-275, 30), (10, 26), (262, 30)] {
        repeat(canvas, valley, "cloud-bank", x, rise);
    }
    for (name, x, rise) in [
        ("ridge", -50, 14),
        ("ridge", 300, 16),
        ("peak", -188, 10),
        ("peak", 176, 18),
    ] {
        repeat(canvas, valley, name, x, rise);
    }
    repeat(canvas, valley, "ridge", 70, 6);
    repeat(canvas, valley, "ridge", -310, 6);
    for step in 0..26 {
        canvas.dither(
            Rect::new(0, valley.horizon - 42 + step, sky.w, 1),
            valley.color('8'),
            step * 2 / 3,
        );
    }
    woods(canvas, valley, 20, ['[', ']'], ["far-fir", "far-copse"]);
    woods(canvas, valley, 4, ['{', '}'], ["near-fir", "near-copse"]);
}

/// Draws a prop `x` from the middle, and again in every further stretch of a wide canvas.
fn repeat(canvas: &mut Canvas, valley: Valley, name: &str, x: i32, rise: i32) {
    const STRETCH: i32 = 720;
    let reach = valley.bounds.w / (2 * STRETCH) + 1;
    for stretch in -reach..=reach {
        valley.draw(
            canvas,
            name,
            Point::new(valley.bounds.w / 2 + x + stretch * STRETCH, valley.horizon - rise),
        );
    }
}

pub fn star_count(valley: Valley) -> i32 {
    valley.bounds.w * valley.horizon.max(0) / 600
}

/// Stars keep above the mountains, so that their twinkling can be drawn over the painting.
pub fn star(valley: Valley, index: i32) -> Point {
    Point::new(noise(1, index, valley.bounds.w), noise(2, index, valley.horizon - 96))
}

fn night_lights(canvas: &mut Canvas, valley: Valley) {
    for index in 0..star_count(valley) {
        canvas.dot(
            star(valley, index),
            valley.color(['7', '9', '8', '0', 'Z'][index as usize % 5]),
        );
    }
    let is_beside_logo = valley.bounds.w >= 460;
    let height = if is_beside_logo {
        valley.horizon * 3 / 10
    } else {
        (valley.horizon - 100).max(84)
    };
    let moon = Point::new(valley.bounds.w / 8, height);
    canvas.glow(moon, 46, valley.color('0'), 34);
    valley.draw(canvas, "moon", moon.moved(0, 13));
}

/// A rolling hill about `rise` above the meadow, with trees along its crest.
fn woods(canvas: &mut Canvas, valley: Valley, rise: i32, [shade, light]: [char; 2], [fir, copse]: [&str; 2]) {
    let crest = |x: i32| {
        let along = (x - valley.bounds.w / 2 + rise * 37) as f32;
        valley.horizon - rise - (4.0 * (along / 41.0).sin() + 3.0 * (along / 97.0).cos()) as i32
    };
    for x in 0..valley.bounds.w {
        canvas.fill(Rect::new(x, crest(x), 1, rise + 20), valley.color(shade));
    }
    for row in 0..2 {
        for index in 0..valley.bounds.w / 6 + 2 {
            let x = index * 6 + noise(rise + row, index, 5);
            let foot = Point::new(x, crest(x) + 3 + 8 * row + noise(rise, index + row, 5));
            match noise(rise + row, index / 5, 5) {
                0 | 1 => valley.draw(canvas, fir, foot),
                2 | 3 if index % 3 == 0 => valley.draw(canvas, copse, foot),
                _ => canvas.fill(Rect::new(x, foot.y + 2, 4, 1), valley.color(light)),
            }
        }
    }
}
