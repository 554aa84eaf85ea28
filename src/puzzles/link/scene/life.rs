//! Clouds, koi, ripples, falling petals, and fireflies by night.

use super::layout::Layout;
use crate::gfx::{
    Canvas, Color, Point, Rect,
    scenery::{
        Life, Set, noise,
        outdoors::{behind, chance, glints, ring},
    },
};

const KOI: [[&str; 3]; 2] = [["koi-1", "koi-2", "koi-3"], ["gold-koi-1", "gold-koi-2", "gold-koi-3"]];
const FIREFLY: Color = Color::hex(0xe4ff88);

pub fn live(canvas: &mut Canvas, set: Set, life: Life) {
    let layout = Layout::new(canvas.bounds(), set);
    let Layout { kit, sky, pond, .. } = layout;
    sky.twinkle(canvas, sky.area.h * 3 / 5, life);
    sky.clouds(canvas, (sky.area.h / 4).max(68), sky.area.h * 3 / 5, &[], life);
    if kit.is_day {
        sky.birds(canvas, sky.area.h / 3, &kit.colors(b"ABCD"), life);
    }

    let above_water = kit.colors(b"oPQSstuvwLMNOTklmnjpqrRxyzhiWXY");
    let hides = |color| above_water.contains(&color);
    let water = Rect::new(-pond.w / 2, pond.y + 2, 2 * pond.w, pond.h);
    glints(
        canvas,
        water,
        (water.w * water.h / 1800).min(200),
        kit.color('~'),
        life.seconds,
        hides,
    );
    for index in 0..(pond.w / 100).clamp(4, 10) {
        koi(canvas, &layout, index, life, hides);
    }
    for foot in layout.lanterns() {
        let flicker = (life.seconds * 7.0).sin() * (life.seconds * 2.3).sin() * life.vigour;
        kit.lamplight(canvas, foot.moved(0, -20), 26, 38 + (flicker * 6.0) as i32);
    }
    petals(canvas, &layout, life);
    if !kit.is_day {
        fireflies(canvas, &layout, life);
    }
}

/// Each swims slowly to and fro, and now and then touches the surface. The first two keep near the bridge.
fn koi(canvas: &mut Canvas, layout: &Layout, index: i32, life: Life, hides: impl Fn(Color) -> bool) {
    let Layout {
        kit, shallows, bridge, ..
    } = *layout;
    let home = if index < 2 {
        bridge.x + 8
    } else {
        (shallows.w - 110 - (index - 2) * 104).rem_euclid(shallows.w)
    };
    let turn = life.seconds * (0.2 + chance(1, index) * 0.1) + index as f32 * 2.6;
    let lane = (shallows.h - 20).min(110) * [22, 66, 90, 40][index as usize % 4] / 100;
    let foot = Point::new(
        home + (turn.sin() * 42.0) as i32,
        shallows.y + 12 + lane + (turn.cos() * 4.0) as i32,
    );
    let name = KOI[index as usize % 2][(life.seconds * 4.0 + index as f32) as usize % 3];
    let body = kit.area(name, foot);
    let spread = (life.seconds * 0.25 + chance(2, index)).fract() * 2.0;
    behind(canvas, body.inset_xy(-8, -2), hides, |canvas| {
        canvas.round_tint(body.inset_xy(3, 4).moved(1, 4), 2, kit.color('K'), 50);
        kit.draw_facing(canvas, name, foot, turn.cos() < 0.0);
        if spread < 1.0 {
            let width = 8 + (spread * 32.0) as i32;
            let percent = ((1.0 - spread) * life.vigour * 80.0) as i32;
            ring(
                canvas,
                Rect::around(body.center(), width, width / 3),
                kit.color('~'),
                percent,
            );
        }
    });
}

/// They go one by one as the scene comes to rest.
fn petals(canvas: &mut Canvas, layout: &Layout, life: Life) {
    let [shade, pale] = layout.kit.colors(b"mj");
    for index in 0..(life.vigour * 18.0) as i32 {
        let share = (life.seconds * (0.1 + chance(3, index) * 0.06) + chance(4, index)).fract();
        let start = layout
            .cherry
            .moved(noise(5, index, 130) - 50, noise(6, index, 50) - 140);
        let flutter = (life.seconds * 2.4 + index as f32).sin();
        let at = start.moved((share * 60.0 + flutter * 4.0) as i32, (share * 170.0) as i32);
        canvas.fill(Rect::new(at.x, at.y, 2, 1), pale);
        if share < 0.95 {
            canvas.fill(Rect::new(at.x + flutter.round() as i32, at.y + 1, 2, 1), shade);
        }
    }
}

fn fireflies(canvas: &mut Canvas, layout: &Layout, life: Life) {
    let pond = layout.pond;
    for index in 0..14 {
        let phase = life.seconds * 0.5 + index as f32 * 1.7;
        let light = (phase * 2.2).sin() * life.vigour;
        if light > 0.1 {
            let home = Point::new(noise(7, index, pond.w), pond.y - 30 + noise(8, index, pond.h));
            let at = home.moved((phase.sin() * 14.0) as i32, ((phase * 1.3).cos() * 7.0) as i32);
            canvas.round_tint(Rect::around(at, 5, 5), 2, FIREFLY, (light * 26.0) as i32);
            canvas.tint(Rect::around(at, 1, 1), FIREFLY, (light * 160.0) as i32);
        }
    }
}
