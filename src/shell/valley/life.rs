//! What moves in the valley.

use super::{Valley, sky};
use crate::gfx::{
    Canvas, Point, RAINBOW, Rect, ease,
    scenery::{FLOURISH_SECONDS, Life, Set, noise},
};
use std::f32::consts::TAU;

pub fn live(canvas: &mut Canvas, valley: Valley, life: Life) {
    if valley.is_day {
        clouds(canvas, valley, life);
        birds(canvas, valley, life);
    } else {
        twinkle(canvas, valley, life);
        fireflies(canvas, valley, life);
    }
    balloon(canvas, valley, life);
    ripples(canvas, valley, life);
}

fn clouds(canvas: &mut Canvas, valley: Valley, life: Life) {
    let lap = valley.bounds.w + 80;
    for index in 0..valley.bounds.w / 110 {
        let name = if index % 2 == 0 { "cloud" } else { "wisp" };
        let drift = (life.seconds * (2 - index % 2) as f32) as i32;
        let x = (index * 140 + 90 + drift).rem_euclid(lap) - 40;
        valley.draw(canvas, name, Point::new(x, 24 + noise(60, index, valley.horizon - 112)));
    }
}

fn balloon(canvas: &mut Canvas, valley: Valley, life: Life) {
    let bob = (2.0 * (life.seconds * 0.8).sin()) as i32;
    let is_beside_logo = valley.bounds.w >= 460;
    let height = if is_beside_logo {
        valley.horizon * 9 / 20
    } else {
        (valley.horizon - 90).max(104)
    };
    let x = if is_beside_logo {
        valley.bounds.w * 7 / 8
    } else {
        valley.bounds.w / 2
    };
    valley.draw(canvas, "balloon", Point::new(x, height + bob));
}

/// They climb out of the picture as the scene comes to rest.
fn birds(canvas: &mut Canvas, valley: Valley, life: Life) {
    let height = ((valley.horizon - 70) as f32 * life.vigour) as i32 - 14;
    for (index, (behind, below)) in (0..).zip([(0, 4), (11, 0), (15, 9)]) {
        let x = (150 + (life.seconds * 14.0) as i32 - behind).rem_euclid(valley.bounds.w + 200) - 20;
        let is_up = ((life.seconds * 4.0) as i32 + index) % 2 == 0;
        valley.draw(
            canvas,
            if is_up { "bird-up" } else { "bird-down" },
            Point::new(x, (height + below).max(0)),
        );
    }
}

fn twinkle(canvas: &mut Canvas, valley: Valley, life: Life) {
    for index in (4..sky::star_count(valley)).step_by(10) {
        if (life.seconds * 1.3 + index as f32).sin() > 0.2 {
            let star = sky::star(valley, index);
            canvas.tint(Rect::around(star, 5, 1), valley.color('Z'), 45);
            canvas.tint(Rect::around(star, 1, 5), valley.color('Z'), 45);
        }
    }
}

fn fireflies(canvas: &mut Canvas, valley: Valley, life: Life) {
    for index in 0..valley.bounds.w / 16 {
        let phase = life.seconds * 0.7 + index as f32;
        let x = noise(61, index, valley.bounds.w) + (9.0 * phase.sin()) as i32;
        let y =
            valley.horizon + noise(62, index, valley.bounds.h - valley.horizon) + (5.0 * (phase * 1.4).cos()) as i32;
        let percent = (100.0 * life.vigour * (0.5 + (phase * 2.0).sin()).clamp(0.0, 1.0)) as i32;
        canvas.tint(Rect::around(Point::new(x, y), 3, 3), valley.color('z'), percent / 4);
        canvas.tint(Rect::new(x, y, 1, 1), valley.color('Z'), percent);
    }
}

fn ripples(canvas: &mut Canvas, valley: Valley, life: Life) {
    let water = valley.color('-');
    let glint = valley.color('~');
    for index in 0..valley.bounds.w / 9 {
        let x = (index * 9 + (life.seconds * 5.0) as i32).rem_euclid(valley.bounds.w);
        let length = (3.0 + 4.0 * (life.seconds * 1.5 + index as f32).sin()) as i32;
        let ripple = Rect::around(Point::new(x, valley.river(x) - 3 + noise(63, index, 10)), length, 1);
        // Only open water glints, not the bridge or the reeds in front of it.
        canvas.shade(ripple, |_, under| if under == water { glint } else { under });
    }
    for (index, from_bridge) in (0..).zip([-92, -76, 104]) {
        let x = valley.bridge.x + from_bridge + (6.0 * (life.seconds * 0.4 + index as f32).sin()) as i32;
        valley.draw(canvas, "duck", Point::new(x, valley.river(x) + 3 + index % 2));
    }
}

pub fn fireworks(canvas: &mut Canvas, set: Set, seconds: f32) {
    const BURST_SECONDS: f32 = 1.2;
    const SPARKS: i32 = 18;
    let valley = Valley::new(canvas, set);
    for (burst, color) in (0..).zip(RAINBOW) {
        let start = (FLOURISH_SECONDS - BURST_SECONDS) * burst as f32 / RAINBOW.len() as f32;
        let age = (seconds - start) / BURST_SECONDS;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let center = Point::new(
            noise(64, burst, valley.bounds.w),
            24 + noise(65, burst, valley.horizon / 2),
        );
        for spark in 0..SPARKS {
            let (y, x) = (TAU * spark as f32 / SPARKS as f32).sin_cos();
            let reach = ease(age) * if spark % 2 == 0 { 32.0 } else { 20.0 };
            let at = center.moved((x * reach) as i32, (y * reach + 10.0 * age * age) as i32);
            canvas.tint(Rect::around(at, 2, 2), color, (300.0 * (1.0 - age)) as i32);
        }
    }
}
