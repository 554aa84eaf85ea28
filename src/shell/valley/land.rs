//! The meadow, the river and the trees that frame them.

use super::{RIVER_HALF_WIDTH, Valley};
use crate::gfx::{Canvas, Point, Rect, scenery::noise};

pub fn paint(canvas: &mut Canvas, valley: Valley) {
    meadow(canvas, valley);
    flowers(canvas, valley);
    river(canvas, valley);
    near_bank(canvas, valley);
}

/// Swells of grass, darker as they come nearer, each with light along its crest.
fn meadow(canvas: &mut Canvas, valley: Valley) {
    let depth = valley.bridge.y - valley.horizon;
    let swells = (depth / 44).max(3);
    let greens = ['!', '$', '%', '&'].map(|key| valley.color(key));
    for swell in 0..=swells {
        let top = valley.horizon + 4 + depth * swell / swells;
        let shade = (1 + swell * 2 / swells) as usize;
        canvas.fill(
            Rect::new(0, top + 8, valley.bounds.w, depth / swells + 18),
            greens[shade],
        );
        if swell == swells {
            canvas.fill(
                Rect::new(0, top + 8, valley.bounds.w, valley.bounds.h - top),
                greens[shade],
            );
        }
        for x in 0..valley.bounds.w {
            let along = (x - valley.bounds.w / 2 + swell * 173) as f32;
            let sway = if swell == 0 { 3.0 } else { 7.0 };
            let crest = top + (sway * (along / 58.0).sin()) as i32 - i32::from(noise(swell, x, 5) == 0);
            canvas.dither(
                Rect::new(x, crest - 4, 1, 4),
                greens[shade],
                if swell == 0 { 0 } else { 6 },
            );
            canvas.fill(Rect::new(x, crest, 1, 18), greens[shade]);
            for (band, sixteenths) in (0..).zip([16, 12, 8, 4]) {
                canvas.dither(Rect::new(x, crest + 3 * band, 1, 3), greens[shade - 1], sixteenths);
            }
        }
    }
}

fn flowers(canvas: &mut Canvas, valley: Valley) {
    let depth = (valley.bounds.h - valley.horizon - 20).max(0);
    let spot = |seed: i32, index: i32| {
        Point::new(
            noise(seed, index, valley.bounds.w),
            valley.horizon + 20 + noise(seed + 1, index, depth),
        )
    };
    for index in 0..valley.bounds.w * depth / 500 {
        valley.draw(canvas, "tuft", spot(10, index));
    }
    for drift in 0..valley.bounds.w * depth / 4200 {
        let name = ["daisies", "poppies", "bells"][drift as usize % 3];
        for index in drift * 3..drift * 3 + 3 {
            valley.draw(
                canvas,
                name,
                spot(12, drift).moved(noise(14, index, 26), 4 + noise(15, index, 10)),
            );
        }
    }
}

fn river(canvas: &mut Canvas, valley: Valley) {
    for x in 0..valley.bounds.w {
        let top = valley.river(x) - RIVER_HALF_WIDTH;
        let strip = |from: i32, height: i32| Rect::new(x, top + from, 1, height);
        canvas.fill(
            strip(-4, 4),
            valley.color(if noise(20, x / 3, 4) == 0 { 'b' } else { 'c' }),
        );
        canvas.fill(strip(-5, 2 + noise(21, x / 2, 2)), valley.color('u'));
        canvas.fill(strip(0, 2 * RIVER_HALF_WIDTH), valley.color('-'));
        canvas.fill(strip(0, 3 + noise(22, x / 7, 3)), valley.color('+'));
        canvas.dither(strip(3, 5), valley.color('+'), 6);
        canvas.fill(strip(2 * RIVER_HALF_WIDTH - 1, 1), valley.color('~'));
        canvas.fill(strip(2 * RIVER_HALF_WIDTH - noise(23, x, 2), 3), valley.color('$'));
    }
    for index in 0..valley.bounds.w / 30 {
        let x = index * 30 + noise(24, index, 22);
        let side = if index % 2 == 0 {
            -RIVER_HALF_WIDTH + 2
        } else {
            RIVER_HALF_WIDTH + 2
        };
        let name = ["reeds", "rock", "reeds"][noise(25, index, 3) as usize];
        valley.draw(canvas, name, Point::new(x, valley.river(x) + side));
    }
}

/// Dark leaves along the bottom edge, which the buttons stand out against.
fn near_bank(canvas: &mut Canvas, valley: Valley) {
    let bottom = valley.bounds.h;
    for index in 0..valley.bounds.w / 26 + 2 {
        let x = index * 26 + noise(30, index, 10) - 8;
        if (x - valley.bridge.x).abs() > 44 && bottom - 16 > valley.river(x) + RIVER_HALF_WIDTH {
            valley.draw(canvas, "thicket", Point::new(x, bottom + 3 + noise(31, index, 10)));
        }
    }
}
