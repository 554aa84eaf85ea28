//! For a win a gust carries blossom across the garden, and a koi leaps.

use super::layout::Layout;
use crate::gfx::{
    Canvas, Point, Rect, hop,
    scenery::{
        FLOURISH_SECONDS, Set,
        outdoors::{chance, ring},
    },
};

const LEAP: [&str; 5] = ["leap-1", "leap-2", "leap-3", "leap-4", "leap-5"];
const LEAP_SECONDS: f32 = 1.2;
const SPLASH_SECONDS: f32 = 0.9;

pub fn flourish(canvas: &mut Canvas, set: Set, seconds: f32) {
    if seconds <= 0.0 || seconds >= FLOURISH_SECONDS {
        return;
    }
    let layout = Layout::new(canvas.bounds(), set);
    let Layout {
        bounds,
        bridge,
        shallows,
        ..
    } = layout;
    let surface = shallows.y + (shallows.h / 2).min(44);
    let by_bridge = Point::new(bridge.x - 4, surface);
    if !set.board.overlap(bounds).contains(by_bridge.moved(40, 0)) {
        leap(canvas, &layout, by_bridge, seconds - 0.15);
    }
    leap(canvas, &layout, Point::new(bounds.w - 74, surface + 16), seconds - 0.95);
    for index in 0..190 {
        petal(canvas, &layout, index, seconds);
    }
}

/// An arc over `middle`, which is on the water.
fn leap(canvas: &mut Canvas, layout: &Layout, middle: Point, age: f32) {
    let from = middle.moved(-42, 0);
    let to = middle.moved(42, 0);
    let share = age / LEAP_SECONDS;
    if (0.0..1.0).contains(&share) {
        let name = LEAP[(share * LEAP.len() as f32) as usize];
        let center = from.towards(to, share).moved(0, 20 - (hop(share) * 96.0) as i32);
        let foot = center.moved(0, layout.kit.area(name, center).h / 2);
        canvas.clipped(
            Rect {
                h: middle.y,
                ..layout.bounds
            },
            |canvas| layout.kit.draw(canvas, name, foot),
        );
    }
    splash(canvas, layout, from.moved(4, 0), age / SPLASH_SECONDS);
    splash(
        canvas,
        layout,
        to.moved(-4, 0),
        (age - LEAP_SECONDS * 0.88) / SPLASH_SECONDS,
    );
}

fn splash(canvas: &mut Canvas, layout: &Layout, at: Point, share: f32) {
    if !(0.0..1.0).contains(&share) {
        return;
    }
    let [water, foam] = layout.kit.colors(b"~f");
    for reach in [56.0, 32.0] {
        let width = 10 + (share * reach) as i32;
        ring(
            canvas,
            Rect::around(at, width, width / 3),
            foam,
            ((1.0 - share) * 110.0) as i32,
        );
    }
    for drop in 0..16 {
        let flight = share / (0.5 + chance(1, drop) * 0.4);
        if flight < 1.0 {
            let across = (drop as f32 - 7.5) * (0.6 + flight * 2.6);
            let up = hop(flight) * (8.0 + chance(2, drop) * 24.0);
            let bead = Rect::around(at.moved(across as i32, -up as i32), 1 + drop % 2, 2);
            canvas.fill(bead, if drop % 3 == 0 { water } else { foam });
        }
    }
}

/// Each enters on the left and has left on the right before the flourish ends.
fn petal(canvas: &mut Canvas, layout: &Layout, index: i32, seconds: f32) {
    let Layout { kit, bounds, .. } = *layout;
    let share = (seconds - chance(3, index) * 1.2) / (1.3 + chance(4, index) * 0.6);
    if !(0.0..1.0).contains(&share) {
        return;
    }
    let stream = (index % 3) as f32;
    let wave = (share * 6.5 + stream * 2.0).sin() * 0.1;
    let down = 0.2 + stream * 0.2 + share * 0.12 + wave + (chance(5, index) - 0.5) * (0.12 + share * 0.2);
    let (curl_y, curl_x) = (seconds * 7.0 + index as f32).sin_cos();
    let x = share * (bounds.w + 40) as f32 - 20.0 + curl_x * 7.0;
    let at = Point::new(x as i32, (down * bounds.h as f32 + curl_y * 5.0) as i32);
    kit.draw_facing(
        canvas,
        if index % 4 == 0 { "blossom" } else { "petal" },
        at,
        curl_x < 0.0,
    );
}
