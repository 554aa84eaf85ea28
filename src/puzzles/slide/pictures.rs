//! The built-in picture: a lighthouse at sunset, painted to suit any board's size.

use crate::gfx::{CORAL, CREAM, Canvas, Color, GOLD, INK, Point, RED, Rect, WHITE};

/// An ordered dither: a threshold from 0 to 1 for each pixel.
fn threshold(at: Point) -> f32 {
    const BAYER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    f32::from(BAYER[(at.y % 4 * 4 + at.x % 4) as usize]) / 16.0
}

fn band(colors: &[u32], share: f32, at: Point) -> Color {
    let place = share.clamp(0.0, 1.0) * (colors.len() - 1) as f32;
    // Only the middle of each step is dithered, so the bands stay flat.
    let next = (place.fract() - 0.5) * 2.5 + 0.5 > threshold(at);
    Color::hex(colors[(place as usize + usize::from(next)).min(colors.len() - 1)])
}

/// A smooth wave between -1 and 1, with a period of 1.
fn ripple(along: f32) -> f32 {
    let phase = 2.0 * (along - along.floor()) - 1.0;
    4.0 * phase * (1.0 - phase.abs())
}

pub fn paint(canvas: &mut Canvas) {
    const HORIZON: f32 = 0.62;
    let whole = canvas.bounds();
    let width = whole.w as f32;
    let height = whole.h as f32;
    let point = |x: f32, y: f32| Point::new((x * width) as i32, (y * height) as i32);
    let sun = point(0.34, 0.5);
    let unit = whole.w.min(whole.h);
    canvas.shade(whole, |at, _| {
        let x = at.x as f32 / width;
        let y = at.y as f32 / height;
        let cliff = 1.0 - (x - 0.5) * 1.9 + 0.02 * ripple(x * 6.0);
        let hills = 0.52 + x * 0.22 + 0.035 * ripple(x * 3.3);
        if y > cliff.max(0.68 + 0.012 * ripple(x * 4.0)) {
            band(
                &[0x7fd35c, 0x3f9e55, 0x2a6b4f, 0x3d3350],
                (y - 0.68) * 3.0 + 0.08 * ripple(x * 5.0),
                at,
            )
        } else if y > HORIZON {
            let glint = (x - 0.34).abs() < 0.03 + (y - HORIZON) * 0.22 * (1.0 + ripple(y * 23.0)) && at.y % 5 < 2;
            let depth = (y - HORIZON) / (1.0 - HORIZON) + 0.035 * ripple(x * 7.0 + y * 9.0);
            if glint {
                GOLD
            } else {
                band(&[0xd9668f, 0x6a5cb8, 0x3660b0, 0x22408c, 0x182a66], depth, at)
            }
        } else if y > hills {
            Color::hex(0x56357e)
        } else if (at.x - sun.x).pow(2) + (at.y - sun.y).pow(2) < (unit / 7).pow(2) {
            band(&[0xfff6c9, 0xffd95c], (y - 0.36) * 4.0, at)
        } else {
            band(
                &[0x231e5c, 0x3d2c85, 0x7a3c9e, 0xc64f97, 0xff7b6b, 0xffb35c],
                y / HORIZON + (x - 0.34).abs() * -0.12,
                at,
            )
        }
    });
    for (x, y) in [
        (0.05, 0.05),
        (0.3, 0.04),
        (0.43, 0.12),
        (0.56, 0.05),
        (0.68, 0.1),
        (0.94, 0.06),
        (0.87, 0.13),
    ] {
        canvas.fill(Rect::around(point(x, y), 3, 1), CREAM);
        canvas.fill(Rect::around(point(x, y), 1, 3), CREAM);
    }
    canvas.sprite(Rect::around(point(0.15, 0.13), unit / 7, unit / 7), "moon", CREAM);
    for (x, y, size) in [(0.14, 0.35, 5), (0.52, 0.27, 4), (0.93, 0.44, 6)] {
        canvas.round(
            Rect::around(point(x, y), unit / size, unit / 26 + 1),
            9,
            Color::hex(0xffc0b8),
        );
        canvas.round(
            Rect::around(point(x - 0.015, y - 0.025), unit / size / 2, unit / 20),
            9,
            Color::hex(0xffc0b8),
        );
    }
    let top = point(0.78, 0.3);
    let foot = point(0.78, 0.72);
    for y in top.y..foot.y {
        let stripe = if (y - top.y) * 5 / (foot.y - top.y) % 2 == 0 {
            RED
        } else {
            WHITE
        };
        let row = Rect::around(
            Point::new(top.x, y),
            unit / 12 + (y - top.y) * unit / 14 / (foot.y - top.y),
            1,
        );
        canvas.fill(row, stripe);
        canvas.fill(Rect::new(row.right() - row.w / 4, y, row.w / 4, 1), stripe.darker(25));
    }
    canvas.round(Rect::around(foot.moved(0, -unit / 36), unit / 26, unit / 18), 3, INK);
    canvas.round_tint(
        Rect::around(top.moved(0, -unit / 28), unit / 5, unit / 5),
        unit,
        GOLD,
        25,
    );
    canvas.fill(Rect::around(top.moved(0, -unit / 28), unit / 15, unit / 15), GOLD);
    canvas.fill(Rect::around(top, unit / 8, 3), INK);
    canvas.sprite(
        Rect::around(top.moved(0, -unit / 9), unit / 10, unit / 10),
        "triangle",
        CORAL,
    );
    for (x, y, name) in [(0.14, 0.78, "duck"), (0.42, 0.91, "fish"), (0.86, 0.87, "crab")] {
        canvas.sprite(Rect::around(point(x, y), unit / 6, unit / 6), name, INK);
    }
}
