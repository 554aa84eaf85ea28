//! For a win the gong sounds, and sky lanterns go up.

use super::layout::Layout;
use crate::gfx::{
    Canvas, Point, Rect, ease,
    scenery::{
        FLOURISH_SECONDS, Set,
        outdoors::{chance, faded, ring},
    },
};

const LANTERNS: i32 = 32;

pub fn flourish(canvas: &mut Canvas, set: Set, seconds: f32) {
    if seconds <= 0.0 || seconds >= FLOURISH_SECONDS {
        return;
    }
    let layout = Layout::new(canvas.bounds(), set);
    gong(canvas, &layout, seconds);
    for index in 0..LANTERNS {
        sky_lantern(canvas, &layout, index, seconds);
    }
}

fn gong(canvas: &mut Canvas, layout: &Layout, seconds: f32) {
    let boss = layout.gong_boss();
    let [gold, shine] = layout.kit.colors(b"ij");
    if seconds < 0.6 {
        canvas.glow(boss, 30, shine, (90.0 - seconds * 150.0) as i32);
    }
    for wave in 0..3 {
        let share = (seconds - wave as f32 * 0.3) / 1.4;
        if (0.0..1.0).contains(&share) {
            let width = 28 + 2 * ((share + ease(share)) * 95.0) as i32;
            let percent = ((1.0 - share) * 120.0) as i32;
            ring(canvas, Rect::around(boss, width, width), shine, percent);
            ring(canvas, Rect::around(boss, width - 2, width - 2), gold, percent);
        }
    }
}

/// The far ones come first, so that the near ones pass in front.
fn sky_lantern(canvas: &mut Canvas, layout: &Layout, index: i32, seconds: f32) {
    let age = seconds - chance(1, index) * 1.1;
    let strength = (age * 5.0)
        .min((FLOURISH_SECONDS - 0.05 - chance(2, index) * 0.3 - seconds) * 2.5)
        .min(1.0);
    if strength <= 0.0 {
        return;
    }
    let is_near = index >= LANTERNS / 2;
    let name = if is_near { "sky-lantern" } else { "far-lantern" };
    let climb = layout.terrace.y as f32 * if is_near { 0.32 } else { 0.2 } * (0.8 + chance(3, index) * 0.6);
    let across = ((index % (LANTERNS / 2)) as f32 + chance(4, index)) / (LANTERNS / 2) as f32;
    let drift = (age * 2.0 + index as f32).sin() * 4.0 + age * 7.0 - 8.0;
    let start = if is_near { layout.terrace.y } else { layout.bay.y };
    let rise = climb * age * (0.7 + age * 0.15);
    let foot = Point::new((across * layout.bounds.w as f32 + drift) as i32, start - rise as i32);
    let area = layout.kit.area(name, foot);
    layout
        .kit
        .lamplight(canvas, area.center(), area.w, (strength * 44.0) as i32);
    faded(canvas, area, strength, |canvas| layout.kit.draw(canvas, name, foot));
}
