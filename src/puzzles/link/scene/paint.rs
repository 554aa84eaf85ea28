//! The still picture, from the sky forwards.

use super::layout::Layout;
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
    hills(canvas, &layout);
    far_bank(canvas, &layout);
    mirror(canvas, layout.pond, layout.kit.colors(b"JK"));
    canvas.tint(Rect { h: 1, ..layout.pond }, layout.kit.color('~'), 50);
    trees(canvas, &layout);
    bridge(canvas, &layout);
    shallows(canvas, &layout);
}

fn sky(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, sky, moon, .. } = *layout;
    sky.paint(canvas);
    sky.halo(canvas, Rect::around(moon, 130, 130), if kit.is_day { 9.0 } else { 4.0 });
    sky.stars(canvas, sky.area.h * 3 / 5);
    if kit.is_day {
        canvas.disc(moon, 13, kit.color('*'));
    } else {
        kit.draw(canvas, "crescent", moon.moved(0, 15));
    }
}

fn hills(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, bounds, pond, .. } = *layout;
    let height = (pond.y * 11 / 20).min(170);
    // The volcano is a taller peak with its tip cut off.
    let tip = height / 5;
    let snow = Some((kit.colors(b"CD"), pond.y - height * 7 / 10));
    let volcano = Range {
        base: pond.y,
        flare: 1.3,
        ruggedness: 3,
        light_x: i32::MIN,
        rock: kit.colors(b"AB"),
        snow,
    };
    let summit = Point::new(bounds.w * 11 / 20, pond.y - height);
    let crater = Rect::new(summit.x - height / 2, summit.y, height, 5);
    let mut sky = Canvas::new(crater.w, crater.h);
    sky.copy(sky.bounds(), canvas, Point::new(crater.x, crater.y));
    canvas.clipped(Rect::new(0, summit.y, bounds.w, height), |canvas| {
        volcano.peak(canvas, summit.x, height + tip, height * 7 / 4);
    });
    for column in 0..crater.w {
        let notch = Rect::new(crater.x + column, crater.y, 1, 2 + wander(9, column, 5, 2));
        canvas.copy(notch, &sky, Point::new(column, 0));
    }
    mist(canvas, Rect::new(0, pond.y - 62, bounds.w, 46), kit.color('8'));
    let hill = Range {
        flare: 0.72,
        ruggedness: 12,
        rock: kit.colors(b"EF"),
        snow: None,
        ..volcano
    };
    for (index, x) in (0..).zip((0..bounds.w + 60).step_by(96)) {
        hill.massif(
            canvas,
            x + noise(8, index, 50),
            30 + noise(1, index, 20) + (x - summit.x).abs().min(300) / 10,
            110,
        );
    }
    mist(canvas, Rect::new(0, pond.y - 34, bounds.w, 34), kit.color('G'));
}

fn far_bank(canvas: &mut Canvas, layout: &Layout) {
    let Layout { kit, bounds, pond, .. } = *layout;
    let teahouse = Point::new(bounds.w * 13 / 20, pond.y);
    for (index, x) in (0..).zip((0..bounds.w + 30).step_by(41)) {
        let name = if noise(2, index, 5) < 2 { "grove" } else { "low-grove" };
        kit.draw(canvas, name, Point::new(x, pond.y + noise(3, index, 5)));
    }
    for x in (teahouse.x % 170 - 116..bounds.w + 30).step_by(170) {
        kit.draw(canvas, "far-cherry", Point::new(x, pond.y - 2));
    }
    bank(canvas, layout.sky.area, kit.colors(b"HI!"), |x| {
        pond.y - 5 + wander(4, x, 24, 2)
    });
    kit.draw(canvas, "teahouse", teahouse);
    kit.lamplight(canvas, teahouse.moved(0, -20), 38, 22);
}

fn trees(canvas: &mut Canvas, layout: &Layout) {
    let Layout {
        kit, cherry, willow, ..
    } = *layout;
    reflected(canvas, Rect::new(willow.x - 80, willow.y - 110, 140, 110), |canvas| {
        kit.draw(canvas, "island", willow);
        kit.draw(canvas, "willow", willow.moved(-16, -13));
        kit.draw(canvas, "azalea", willow.moved(-24, -8));
    });
    reflected(canvas, Rect::new(cherry.x - 70, cherry.y - 130, 180, 130), |canvas| {
        kit.draw(canvas, "island", cherry);
        kit.draw(canvas, "cherry", cherry.moved(20, -14));
        kit.draw(canvas, "azalea", cherry.moved(-34, -9));
    });
}

fn bridge(canvas: &mut Canvas, layout: &Layout) {
    let Layout {
        kit, bounds, bridge, ..
    } = *layout;
    kit.draw_reflected(canvas, "island", bridge.moved(-98, 2));
    kit.draw_reflected(canvas, "island", bridge.moved(98, 2));
    kit.draw_reflected(canvas, "bridge", bridge.moved(0, -2));
    kit.draw(canvas, "iris", bridge.moved(124, -8));
    kit.draw_facing(canvas, "azalea", bridge.moved(98, -10), true);
    kit.draw(canvas, "azalea", bridge.moved(-124, -9));
    // Stepping stones lead on from the bridge's far end.
    for (index, x) in (0..).zip((bridge.x + 172..bounds.w - 110).step_by(30)) {
        kit.draw_reflected(canvas, "stone", Point::new(x, bridge.y + 2 - index % 2 * 5));
    }
}

fn shallows(canvas: &mut Canvas, layout: &Layout) {
    let Layout {
        kit, bounds, shallows, ..
    } = *layout;
    let clumps = (shallows.w * shallows.h / 6000).max(3);
    for index in 0..clumps {
        let x = 26 + bounds.w * index / clumps + noise(5, index, 20);
        let foot = Point::new(x, shallows.y + 18 + noise(6, index, shallows.h - 26));
        kit.draw(canvas, "small-pad", foot.moved(-15, -5));
        kit.draw_facing(canvas, "pad", foot.moved(16, 5), index % 2 == 0);
        kit.draw(canvas, if index % 3 == 2 { "small-pad" } else { "lotus" }, foot);
    }
    let lanterns = layout.lanterns();
    kit.draw_reflected(canvas, "islet", lanterns[1].moved(0, 9));
    for foot in lanterns {
        kit.draw(canvas, "stone-lantern", foot);
    }
    for (x, sunk) in [
        (4, 0),
        (24, 8),
        (46, 14),
        (bounds.w - 6, 0),
        (bounds.w - 28, 7),
        (bounds.w - 122, 12),
    ] {
        kit.draw(canvas, "iris", Point::new(x, bounds.h + sunk));
    }
}
