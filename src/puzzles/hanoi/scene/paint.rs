//! The still picture, from the sky forwards.

use super::layout::Layout;
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{
        Set, noise,
        outdoors::{Range, mirror, mist},
    },
};

/// Place across in hundredths, height and half width.
type Peak = (i32, i32, i32);

const FAR_PEAKS: [Peak; 8] = [
    (6, 84, 34),
    (20, 104, 38),
    (33, 70, 30),
    (45, 88, 34),
    (56, 40, 26),
    (69, 36, 26),
    (80, 96, 36),
    (95, 76, 32),
];
const MIDDLE_PEAKS: [Peak; 4] = [(13, 58, 32), (37, 54, 28), (76, 44, 26), (89, 70, 32)];

pub fn paint(canvas: &mut Canvas, set: Set) {
    let layout = Layout::new(canvas.bounds(), set);
    sky(canvas, &layout);
    bay(canvas, &layout);
    grounds(canvas, &layout);
    terrace(canvas, &layout);
}

fn sky(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, sky, sun, .. } = *layout;
    sky.paint(canvas);
    if kit.is_day {
        sky.halo(canvas, Rect::around(sun, 150, 150), 9.0);
    } else {
        sky.halo(canvas, Rect::around(sun, 340, 200), 4.5);
    }
    sky.stars(canvas, sky.area.h * 2 / 5);
    canvas.disc(sun, if kit.is_day { 15 } else { 29 }, kit.color('*'));
}

fn bay(canvas: &mut Canvas, layout: &Layout) {
    let Layout {
        kit, bounds, bay, sun, ..
    } = *layout;
    let range = |base, keys| Range {
        base,
        flare: 0.42,
        ruggedness: 5,
        light_x: sun.x,
        rock: kit.colors(keys),
        snow: None,
    };
    let scale = (bay.y * 100 / 240).clamp(60, 130);
    // A narrow canvas shows the part of the view that is round the sun.
    let span = bounds.w.max(560);
    let place = |hundredths: i32| sun.x + span * (hundredths - 63) / 100;
    for (across, height, half_width) in FAR_PEAKS {
        range(bay.y, b"AB").massif(canvas, place(across), height * scale / 100, half_width * span / 640);
    }
    mist(canvas, Rect::new(0, bay.y - 30, bounds.w, 30), kit.color('H'));
    for (across, height, half_width) in MIDDLE_PEAKS {
        range(bay.y, b"CD").massif(canvas, place(across), height * scale / 100, half_width * span / 640);
    }
    kit.draw(canvas, "shrine", Point::new(place(37), bay.y - 54 * scale / 100 + 5));
    canvas.clipped(Rect::new(0, 0, bounds.w, bay.y), |canvas| {
        mist(canvas, Rect::new(0, bay.y - 16, bounds.w, 26), kit.color('I'));
    });
    mirror(canvas, bay, kit.colors(b"JK"));
    canvas.tint(Rect::new(0, bay.y, bounds.w, 1), kit.color('9'), 45);
    let near = range(layout.terrace.y, b"EF");
    near.massif(canvas, bounds.w / 50, 86 * scale / 100, 58);
    near.massif(canvas, bounds.w - bounds.w / 16, 72 * scale / 100, 66);
    kit.draw_reflected(canvas, "junk", Point::new(place(59), bay.y + 11));
}

fn grounds(canvas: &mut Canvas, layout: &Layout) {
    let Layout {
        kit,
        pine,
        pagoda,
        terrace,
        ..
    } = *layout;
    if layout.has_cliffs {
        cliff(canvas, layout, pine.moved(-50, -6), 40);
        cliff(canvas, layout, pagoda.moved(6, -4), 52);
    }
    kit.draw(canvas, "pine", pine);
    kit.draw(canvas, "pagoda", pagoda);
    kit.lamplight(canvas, pagoda.moved(0, -22), 30, 26);
    kit.draw(canvas, "shrub", pine.moved(-50, -1));
    kit.draw_facing(canvas, "shrub", pine.moved(-26, 2), true);
    kit.draw(canvas, "shrub", pagoda.moved(-32, 4));
    kit.draw(canvas, "shrub", pagoda.moved(40, 3));
    for x in (terrace.w / 2 % 40 - 23..terrace.w + 20).step_by(40) {
        kit.draw(canvas, "balustrade", Point::new(x, terrace.y));
    }
}

/// A pillar of rock with a level top, which reaches down to the terrace.
fn cliff(canvas: &mut Canvas, layout: &Layout, top: Point, half_width: i32) {
    let Layout {
        kit,
        bounds,
        terrace,
        sun,
        ..
    } = *layout;
    let height = terrace.y - top.y;
    let rock = Range {
        base: terrace.y,
        flare: 0.2,
        ruggedness: 5,
        light_x: sun.x,
        rock: kit.colors(b"EF"),
        snow: None,
    };
    let inwards = (sun.x - top.x).signum();
    canvas.clipped(Rect::new(0, top.y, bounds.w, height), |canvas| {
        rock.peak(canvas, top.x, height * 5 / 4, half_width * 4 / 3);
    });
    let buttress = Range {
        flare: 0.36,
        rock: kit.colors(b"FG"),
        ..rock
    };
    buttress.peak(
        canvas,
        top.x + inwards * half_width * 3 / 4,
        height * 11 / 20,
        half_width * 3 / 4,
    );
    Range { flare: 0.36, ..rock }.peak(canvas, top.x, height * 2 / 5, half_width);
    for index in 0..height / 24 {
        let at = top.moved(inwards * noise(half_width, index, half_width), 26 + index * 22);
        kit.draw_facing(canvas, "scrub", at, inwards > 0);
    }
    for x in [-half_width * 2 / 3, half_width * 2 / 3, 0] {
        kit.draw(canvas, "scrub", top.moved(x, 10));
    }
}

fn terrace(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, terrace, sun, .. } = *layout;
    paving(canvas, layout, terrace);
    canvas.tint(Rect::new(0, terrace.y, terrace.w, 5), kit.color('s'), 40);
    // The sun lies on the worn stone.
    for row in 5..terrace.h.min(80) {
        for reach in [18, 40, 70] {
            let width = reach + row * reach / 40 + noise(reach, row, 16);
            let streak = Rect::around(Point::new(sun.x, terrace.y + row), width, 1);
            canvas.tint(streak, kit.color('8'), 7 - row / 16);
        }
    }
    if layout.has_steps() {
        steps(canvas, layout);
    }
    for (name, foot) in [("gong", layout.gong), ("censer", layout.censer())] {
        canvas.round_tint(Rect::around(foot, kit.area(name, foot).w + 4, 7), 3, kit.color('o'), 35);
        kit.draw(canvas, name, foot);
    }
}

/// Flagstones that grow, and fan out, towards the viewer.
fn paving(canvas: &mut Canvas, layout: &Layout, area: Rect) {
    let [joint, dark, stone, light, shine] = layout.kit.colors(b"stuvw");
    let mut top = area.y;
    let mut course = 0;
    while top < area.bottom() {
        let height = (7 + course * 3).min(26).min(area.bottom() - top);
        for y in top..top + height {
            let width = 40.0 + (y - area.y) as f32 * 0.42;
            let edge = |index: i32| area.w / 2 + ((index as f32 + (course % 2) as f32 / 2.0) * width) as i32;
            let reach = area.w / 2 / width as i32 + 2;
            for index in -reach..reach {
                let tone = stone.mix([dark, stone, light, dark][noise(course, index, 4) as usize], 40);
                let slab = Rect::new(edge(index), y, edge(index + 1) - edge(index), 1);
                let color = match y - top {
                    0 => tone.mix(shine, 28),
                    row if row == height - 1 => tone.mix(joint, 70),
                    _ => tone,
                };
                canvas.fill(slab, color);
                canvas.dot(Point::new(slab.x, y), tone.mix(joint, 70));
                if noise(y, index, 5) == 0 {
                    let wear = Rect::new(slab.x + noise(index, y, slab.w - 8), y, 2 + noise(y, -index, 6), 1);
                    canvas.tint(wear, if y % 2 == 0 { joint } else { light }, 30);
                }
            }
        }
        top += height;
        course += 1;
    }
}

/// The terrace's front wall, with a flight of steps down to a court.
fn steps(canvas: &mut Canvas, layout: &Layout) {
    const RISE: i32 = 7;
    let kit = layout.kit;
    let [joint, dark, stone, light, shine] = kit.colors(b"stuvw");
    let wall = Rect::new(0, layout.terrace.bottom(), layout.bounds.w, 6 * RISE);
    let court = Rect::new(0, wall.bottom(), wall.w, layout.bounds.h - wall.bottom());
    paving(canvas, layout, court);
    canvas.tint(court, joint, 25);
    canvas.fill(wall, joint);
    for course in 0..6 {
        for index in 0..=wall.w / 22 + 1 {
            let block = Rect::new(index * 22 - course % 2 * 11, wall.y + course * RISE, 21, RISE - 1);
            canvas.fill(block, dark.mix(joint, noise(course, index, 3) * 20));
            canvas.tint(Rect { h: 1, ..block }, light, 30);
        }
    }
    canvas.fill(Rect { h: 4, ..wall }, light);
    canvas.fill(Rect { h: 1, ..wall }, shine);
    for step in 0..7 {
        let tread = Rect::around(Point::new(wall.w / 2, wall.y + step * RISE + 3), 130 + step * 8, RISE);
        canvas.fill(tread.inset_xy(-1, 0), joint);
        canvas.fill(tread, stone.mix(dark, 50));
        canvas.fill(Rect { h: 3, ..tread }, light);
        canvas.tint(Rect::new(tread.x, tread.y + 2, tread.w, 1), shine, 60);
        let carpet = tread.middle(54 + step * 4, RISE);
        canvas.fill(carpet, kit.color('h'));
        canvas.fill(carpet.inset_xy(1, 0), kit.color('q'));
        canvas.fill(
            Rect {
                h: 3,
                ..carpet.inset_xy(1, 0)
            },
            kit.color('r'),
        );
    }
    for side in [-1, 1] {
        for away in (112..wall.w / 2 + 20).step_by(58) {
            kit.draw(canvas, "shrub", Point::new(wall.w / 2 + side * away, wall.bottom() + 5));
        }
    }
}
