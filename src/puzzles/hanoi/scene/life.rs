//! Clouds, birds, the sun on the bay, lanterns and incense.

use super::layout::Layout;
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{Life, Set, outdoors::glints},
};

pub fn live(canvas: &mut Canvas, set: Set, life: Life) {
    let layout = Layout::new(canvas.bounds(), set);
    let Layout {
        kit,
        sky,
        sun,
        bay,
        pine,
        ..
    } = layout;
    sky.twinkle(canvas, sky.area.h * 2 / 5, life);
    sky.clouds(canvas, sky.area.h * 3 / 10, sky.area.h * 3 / 5, &[], life);
    sky.birds(canvas, sky.area.h / 2, &kit.colors(b"AB"), life);
    let hull = kit.colors(b"EFGqrR");
    let path = Rect::new(sun.x - 34, bay.y + 1, 68, 18);
    glints(canvas, path, 44, kit.color('*'), life.seconds, |color| {
        hull.contains(&color)
    });
    lantern(canvas, &layout, pine.moved(16, -97), 12, life);
    if !layout.has_cliffs {
        garland(canvas, &layout, life);
    }
    incense(canvas, &layout, life);
}

/// A string of lanterns across the top right corner.
fn garland(canvas: &mut Canvas, layout: &Layout, life: Life) {
    let span = (layout.bounds.w * 7 / 20).min(300);
    let drop = (layout.pagoda.y - 196).clamp(26, 64) as f32;
    let along = |step: i32| {
        let share = step as f32 / span as f32;
        Point::new(
            layout.bounds.w - span + step,
            (drop * share * (2.3 - 1.5 * share)) as i32 - 1,
        )
    };
    for step in 0..span {
        canvas.dot(along(step), layout.kit.color('o'));
    }
    for (index, step) in (0..).zip((span / 7..span - 50).step_by(44)) {
        lantern(canvas, layout, along(step), 4 + index % 2 * 6, life);
    }
}

fn lantern(canvas: &mut Canvas, layout: &Layout, hook: Point, cord: i32, life: Life) {
    let kit = layout.kit;
    let swing = (life.seconds * 1.5 + hook.x as f32).sin() * life.vigour;
    let top = hook.moved((swing * 1.4).round() as i32, cord);
    kit.lamplight(canvas, top.moved(0, 6), 20, 34);
    canvas.line(hook, top, 1, kit.color('o'));
    kit.draw(canvas, "lantern", top.moved(0, 13));
    kit.draw(canvas, "tassel", top.moved((swing * 0.9).round() as i32, 18));
}

fn incense(canvas: &mut Canvas, layout: &Layout, life: Life) {
    let tip = layout.censer().moved(0, -32);
    for rise in 0..30 {
        let curl = (rise as f32 * 0.26 - life.seconds * 1.6).sin() * rise as f32 * 0.14;
        let wisp = Rect::new(tip.x + curl.round() as i32, tip.y - rise, 1 + rise / 12, 1);
        canvas.tint(wisp, layout.kit.color('+'), 66 - rise * 2);
    }
}
