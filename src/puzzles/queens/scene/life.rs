//! Clouds, birds, flags, and a boat at anchor.

use super::layout::{CRAG_HEIGHT, Layout};
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{
        Life, Set,
        outdoors::{behind, glints},
    },
};

/// The tops of the poles, from the foot of the gate.
const POLES: [Point; 3] = [Point::new(0, -176), Point::new(-55, -80), Point::new(40, -114)];
const FLAGS: [&str; 3] = ["flag-1", "flag-2", "flag-3"];

pub fn live(canvas: &mut Canvas, set: Set, life: Life) {
    let Layout {
        kit,
        bounds,
        sky,
        moon,
        castle,
        boat,
        island,
        ..
    } = Layout::new(canvas.bounds(), set);
    sky.twinkle(canvas, sky.area.h * 3 / 4, life);
    sky.clouds(
        canvas,
        (sky.area.h / 4).max(68),
        sky.area.h * 2 / 3,
        &kit.colors(b"%&"),
        life,
    );
    sky.birds(canvas, castle.y - 124, &kit.colors(b"%&ABCD"), life);
    for (index, pole) in POLES.into_iter().enumerate() {
        let frame = ((life.seconds * 5.0) as usize % FLAGS.len() + index) % FLAGS.len();
        kit.draw(canvas, FLAGS[frame], castle.moved(pole.x + 7, pole.y + 6));
    }

    let ashore = kit.colors(b"oLMNOTPQRSUstuvwklmnxyziWXY");
    let hides = |color| ashore.contains(&color);
    let waterline = castle.y + CRAG_HEIGHT + 1;
    let water = Rect::new(-bounds.w / 2, waterline, 2 * bounds.w, bounds.h - waterline);
    glints(
        canvas,
        water,
        (water.w * water.h / 900).min(240),
        kit.color('9'),
        life.seconds,
        hides,
    );
    if let Some(island) = island {
        let path = Rect::new(moon.x - 34, waterline, 68, water.h);
        glints(canvas, path, (path.h / 2).min(300), kit.color('%'), life.seconds, hides);
        kit.lamplight(canvas, island.moved(0, -16), 16, 34);
    }
    let foot = boat.moved(((life.seconds * 0.2).sin() * 9.0) as i32, 0);
    // Its reflection stops at the shore, but its sail is in front of the crag.
    behind(canvas, Rect::around(foot, 40, 44), hides, |canvas| {
        kit.draw_reflected(canvas, "boat", foot)
    });
    kit.draw(canvas, "boat", foot);
    kit.lamplight(canvas, foot.moved(11, -6), 9, 40);
}
