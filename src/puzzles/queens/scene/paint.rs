//! The still picture, from the sky forwards.

use super::layout::{CRAG_HEIGHT, Layout};
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{
        Set, noise,
        outdoors::{Range, bank, mirror, mist, reflected, wander},
    },
};

pub fn paint(canvas: &mut Canvas, set: Set) {
    let layout = Layout::new(canvas.bounds(), set);
    sky(canvas, &layout);
    mountains(canvas, &layout);
    mirror(canvas, layout.lake, layout.kit.colors(b"JK"));
    canvas.tint(Rect { h: 1, ..layout.lake }, layout.kit.color('9'), 50);
    castle(canvas, &layout);
    if let Some(foot) = layout.island {
        island(canvas, &layout, foot);
    }
    near_shore(canvas, &layout);
}

fn sky(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, sky, moon, .. } = *layout;
    sky.paint(canvas);
    sky.halo(canvas, Rect::around(moon, 170, 170), 8.0);
    sky.stars(canvas, sky.area.h * 3 / 4);
    if kit.is_day {
        canvas.disc(moon, 14, kit.color('*'));
    } else {
        kit.draw(canvas, "moon", moon.moved(0, 21));
    }
}

fn mountains(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, bounds, lake, .. } = *layout;
    let tallest = (lake.y * 9 / 20).min(170);
    let snow = Some((kit.colors(b"CD"), lake.y - tallest * 3 / 5));
    let far = Range {
        base: lake.y,
        flare: 0.95,
        ruggedness: 13,
        light_x: i32::MIN,
        rock: kit.colors(b"AB"),
        snow,
    };
    for (index, x) in (0..).zip((-60..bounds.w - 50).rev().step_by(150)) {
        let height = tallest * [100, 78, 94, 72][index % 4] / 100;
        far.massif(canvas, x, height, height * 9 / 8);
    }
    mist(canvas, Rect::new(0, lake.y - 56, bounds.w, 56), kit.color('8'));
    let near = Range {
        rock: kit.colors(b"EF"),
        snow: None,
        flare: 0.72,
        ruggedness: 12,
        ..far
    };
    for (index, x) in (0..).zip((20..bounds.w + 60).step_by(118)) {
        near.massif(canvas, x + noise(2, index, 50), 30 + noise(3, index, 24), 96);
    }
    mist(canvas, Rect::new(0, lake.y - 20, bounds.w, 20), kit.color('G'));
    canvas.clipped(layout.sky.area, |canvas| {
        for x in (0..bounds.w + 6).step_by(5) {
            let sunk = 7 + wander(4, x, 45, 6) + noise(5, x, 6);
            kit.draw(canvas, "far-fir", Point::new(x + noise(6, x, 3), lake.y + sunk));
        }
    });
    canvas.fill(Rect::new(0, lake.y - 2, bounds.w, 2), kit.color('H'));
}

fn castle(canvas: &mut Canvas, layout: &Layout) {
    let Layout {
        kit, bounds, castle, ..
    } = *layout;
    let waterline = castle.y + CRAG_HEIGHT;
    let has_headland = bounds.w - castle.x > 280;
    let end = if has_headland { bounds.w - 90 } else { bounds.w + 30 };
    for x in (castle.x + 82..end).step_by(30) {
        kit.draw_reflected(canvas, "arch", Point::new(x, waterline - 2));
    }
    let area = Rect::new(castle.x - 90, castle.y - 90, 180, 90 + CRAG_HEIGHT);
    reflected(canvas, area, |canvas| {
        kit.draw(canvas, "castle", castle);
        kit.draw(canvas, "crag", Point::new(castle.x, waterline));
        kit.draw(canvas, "small-fir", castle.moved(-72, 8));
    });
    kit.lamplight(canvas, castle.moved(0, -7), 26, 36);
    kit.lamplight(canvas, castle.moved(0, -63), 16, 24);
    if has_headland {
        headland(canvas, layout, Point::new(bounds.w - 60, waterline));
    }
}

/// Where the viaduct comes to land.
fn headland(canvas: &mut Canvas, layout: &Layout, foot: Point) {
    let kit = layout.kit;
    reflected(canvas, Rect::new(foot.x - 90, foot.y - 90, 180, 90), |canvas| {
        for (x, y) in [(-50, -37), (-4, -44), (10, -45), (48, -48)] {
            kit.draw(canvas, "small-fir", foot.moved(x, y));
        }
        kit.draw(canvas, "headland", foot);
        kit.draw(canvas, "cottage", foot.moved(-26, -41));
        kit.draw(canvas, "cottage", foot.moved(28, -44));
        kit.draw(canvas, "cottage", foot.moved(-4, -24));
    });
}

fn island(canvas: &mut Canvas, layout: &Layout, foot: Point) {
    let kit = layout.kit;
    let area = Rect::new(foot.x - 62, foot.y - 70, 124, 70);
    reflected(canvas, area, |canvas| {
        kit.draw(canvas, "small-fir", foot.moved(-34, -8));
        kit.draw(canvas, "small-fir", foot.moved(-20, -13));
        kit.draw(canvas, "small-fir", foot.moved(24, -10));
        let ground = area.inset_xy(6, 0);
        bank(canvas, ground, kit.colors(b"MNO"), |x| {
            foot.y - 15 + (x - foot.x).pow(2) * 13 / ground.w.pow(2) * 4
        });
        kit.draw(canvas, "cottage", foot.moved(2, -11));
        kit.draw(canvas, "boulder", foot.moved(40, 0));
        kit.draw(canvas, "bush", foot.moved(-38, 0));
    });
}

fn near_shore(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, bounds, shore, .. } = *layout;
    let rise = (layout.lake.h / 4).min(26);
    let top = |x: i32| {
        let from_middle = (2 * x - bounds.w) as f32 / bounds.w as f32;
        shore - (from_middle.powi(2) * rise as f32) as i32 + wander(7, x, 30, 2)
    };
    let on_shore = |x: i32, sunk: i32| Point::new(x, top(x) + sunk);
    kit.draw(canvas, "boulder", on_shore(52, 8));
    kit.draw(canvas, "fir", on_shore(bounds.w - 44, 14));
    kit.draw(canvas, "boulder", on_shore(bounds.w - 104, 9));
    bank(canvas, bounds, kit.colors(b"MNO"), top);
    for index in 0..bounds.w * (bounds.h - shore + rise) / 420 {
        let at = on_shore(noise(8, index, bounds.w), 2 + noise(9, index, bounds.h - shore + rise));
        kit.draw(canvas, if index % 4 == 0 { "flowers" } else { "tuft" }, at);
    }
    kit.draw(canvas, "tall-fir", on_shore(bounds.w - 10, 24));
    kit.draw(canvas, "bush", on_shore(bounds.w - 70, 12));
    kit.draw(
        canvas,
        if layout.island.is_some() { "tall-fir" } else { "fir" },
        on_shore(4, 20),
    );
    kit.draw(canvas, "bush", on_shore(26, 14));
}
