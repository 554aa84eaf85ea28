//! Fireworks for a win.

use crate::gfx::{
    Canvas, Color, Point, Rect, WHITE, ease,
    scenery::{FLOURISH_SECONDS, Set, outdoors::chance},
};
use std::f32::consts::TAU;

const CLIMB_SECONDS: f32 = 0.42;
const BURST_SECONDS: f32 = 1.25;
const GOLD: Color = Color::hex(0xffc430);
const ROSE: Color = Color::hex(0xff4f7c);
const AZURE: Color = Color::hex(0x38c0ff);
const VIOLET: Color = Color::hex(0xb468ff);
const GREEN: Color = Color::hex(0x40e088);

/// Where each bursts, in hundredths across and down, its radius, and its outer and inner colours.
const ROCKETS: [(i32, i32, f32, [Color; 2]); 8] = [
    (17, 20, 52.0, [GOLD, ROSE]),
    (86, 22, 48.0, [AZURE, GOLD]),
    (36, 16, 44.0, [ROSE, GOLD]),
    (68, 30, 54.0, [VIOLET, AZURE]),
    (18, 46, 38.0, [GREEN, GOLD]),
    (88, 42, 44.0, [ROSE, VIOLET]),
    (12, 20, 46.0, [AZURE, VIOLET]),
    (52, 22, 72.0, [GOLD, ROSE]),
];

pub fn flourish(canvas: &mut Canvas, _: Set, seconds: f32) {
    let bounds = canvas.bounds();
    let gap = (FLOURISH_SECONDS - CLIMB_SECONDS - BURST_SECONDS - 0.05) / (ROCKETS.len() - 1) as f32;
    for (index, (across, down, radius, colors)) in (0..).zip(ROCKETS) {
        let age = seconds - index as f32 * gap;
        let center = Point::new(bounds.w * across / 100, bounds.h * down / 100);
        if age > 0.0 && age < CLIMB_SECONDS {
            climb(canvas, center, age / CLIMB_SECONDS);
        } else if (CLIMB_SECONDS..CLIMB_SECONDS + BURST_SECONDS).contains(&age) {
            let share = (age - CLIMB_SECONDS) / BURST_SECONDS;
            if share < 0.2 {
                canvas.glow(center, 34, colors[0].lighter(60), (80.0 - share * 400.0) as i32);
            }
            shell(canvas, center, radius, colors[0], share);
            shell(canvas, center, radius * 0.55, colors[1], share);
        }
    }
}

fn climb(canvas: &mut Canvas, target: Point, share: f32) {
    let pad = Point::new(target.x + 14, canvas.bounds().h * 4 / 5);
    let at = |share: f32| pad.towards(target, share * (2.0 - share));
    canvas.line(at((share - 0.2).max(0.0)), at(share), 1, GOLD.mix(ROSE, 50));
    canvas.line(at((share - 0.08).max(0.0)), at(share), 2, GOLD);
    canvas.fill(Rect::around(at(share), 2, 2), WHITE);
}

/// A ring of sparks that fly out, droop, and go out one by one.
fn shell(canvas: &mut Canvas, center: Point, radius: f32, color: Color, share: f32) {
    let count = (radius * 0.48) as i32;
    for spark in 0..count {
        let lasts = 0.72 + 0.28 * chance(count, spark);
        if share >= lasts {
            continue;
        }
        let (down, across) = (TAU * (spark as f32 + chance(1, spark) * 0.4) / count as f32).sin_cos();
        let reach = radius * if spark % 2 == 0 { 1.0 } else { 0.82 };
        let at = |share: f32| {
            let out = reach * ease(share * 1.15);
            center.moved((across * out) as i32, (down * out + share * share * 22.0) as i32)
        };
        let head = at(share);
        let tail = (1.0 - share / lasts).min(0.32);
        let middle = at((share - tail / 2.0).max(0.0));
        let end = at((share - tail).max(0.0));
        // The shadow keeps a spark clear against a pale board or a bright sky.
        canvas.line(middle.moved(1, 1), head.moved(1, 1), 2, color.darker(66));
        canvas.line(end, middle, 1, color.darker(30));
        canvas.line(middle, head, 2, color);
        if share < 0.55 || (spark + (share * 24.0) as i32) % 3 == 0 {
            canvas.fill(Rect::around(head, 5, 1), color);
            canvas.fill(Rect::around(head, 1, 5), color);
        }
        canvas.fill(Rect::around(head, 2, 2), color.lighter(70));
    }
}
