//! The still picture of the Workshop.

use super::{PROPS, Room};
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{Set, noise},
};

const BENCH_DEPTH: i32 = 26;

pub fn paint(canvas: &mut Canvas, set: Set) {
    let room = Room::new(canvas, set);
    wall(canvas, room);
    rafters(canvas, room);
    tools(canvas, room);
    bench_top(canvas, room);
    bench_front(canvas, room);
    light(canvas, room);
    hang(canvas, room, "window", room.window);
    hang(canvas, room, "clock", room.clock);
    shaft(canvas, room);
    clutter(canvas, room);
}

/// Draws a prop over the shadow that it throws on the wall.
fn hang(canvas: &mut Canvas, room: Room, name: &str, foot: Point) {
    let area = PROPS.area(name, foot);
    let mut outline = Canvas::new(area.w, area.h);
    let clear = outline.pixel(Point::default());
    room.draw(&mut outline, name, foot.moved(-area.x, -area.y));
    let shadow = area.moved(2, 3);
    let dark = room.color('!');
    canvas.shade(shadow, |at, under| {
        if outline.pixel(at.moved(-shadow.x, -shadow.y)) == clear {
            under
        } else {
            under.mix(dark, 60)
        }
    });
    room.draw(canvas, name, foot);
}

fn wall(canvas: &mut Canvas, room: Room) {
    const PLANK: i32 = 23;
    canvas.fill(room.bounds, room.color('%'));
    for plank in 0..=room.bounds.w / PLANK {
        let x = plank * PLANK;
        if noise(1, plank, 3) == 0 {
            canvas.tint(Rect::new(x, 0, PLANK, room.bench), room.color('$'), 45);
        }
        for streak in 0..room.bench / 16 {
            let y = noise(plank, streak, room.bench);
            let grain = Rect::new(x + 3 + noise(plank + 1, streak, PLANK - 5), y, 1, 6 + noise(2, y, 22));
            canvas.fill(grain, room.color(if streak % 3 == 0 { '&' } else { '$' }));
        }
        room.draw(
            canvas,
            "knot",
            Point::new(x + 7 + noise(3, plank, 10), noise(4, plank, room.bench)),
        );
        canvas.fill(Rect::new(x, 0, 1, room.bench), room.color('!'));
        canvas.fill(Rect::new(x + 1, 0, 1, room.bench), room.color('&'));
    }
    for step in 0..12 {
        canvas.dither(
            Rect::new(0, 14 + 3 * step, room.bounds.w, 3),
            room.color('!'),
            12 - step,
        );
    }
    timber(
        canvas,
        room,
        Rect::new(0, room.bench - 9, room.bounds.w, 9),
        ['a', 'b', 'c'],
    );
}

/// A length of wood with its grain, lit from above.
fn timber(canvas: &mut Canvas, room: Room, area: Rect, ramp: [char; 3]) {
    let [shade, body, light] = ramp.map(|key| room.color(key));
    canvas.fill(area, body);
    for index in 0..area.w * area.h / 110 {
        let x = area.x + noise(area.y, index, area.w);
        let streak = Rect::new(x, area.y + noise(5, index, area.h), 5 + noise(6, index, 26), 1);
        canvas.tint(streak.overlap(area), if index % 3 == 0 { light } else { shade }, 50);
    }
    canvas.fill(Rect::new(area.x, area.y, area.w, 1), light);
    canvas.fill(Rect::new(area.x, area.bottom() - 1, area.w, 1), shade);
}

fn rafters(canvas: &mut Canvas, room: Room) {
    for y in 0..46 {
        // A knee brace in each corner carries the beam.
        for (x, ramp) in [(34 - y, "#cbbbbbbbba#"), (room.bounds.w - 46 + y, "#bbbbbbbbaa#")] {
            for (column, key) in (x..).zip(ramp.chars()) {
                canvas.dot(Point::new(column, 14 + y), room.color(key));
            }
        }
    }
    timber(canvas, room, Rect::new(0, -1, room.bounds.w, 17), ['#', 'a', 'b']);
    for x in (60..room.bounds.w).step_by(104) {
        let end = Rect::new(x, 6, 16, 16);
        canvas.fill(end, room.color('#'));
        timber(canvas, room, end.inset(1), ['a', 'b', 'c']);
        canvas.outline(end.inset(4), 3, 1, room.color('a'));
    }
}

/// A pegboard of tools, and shelves of toys above it, on the wall that the window and the clock leave free.
fn tools(canvas: &mut Canvas, room: Room) {
    const TOOLS: [&str; 5] = ["saw", "chisels", "hammer", "brace", "square"];
    const TOYS: [&str; 4] = ["toy-shelf", "plan", "train-shelf", "gears"];
    let mut left = 8;
    let mut highest = room.clock.y;
    if room.bounds.h > room.bounds.w {
        let between = room.window.x + 48;
        hang_row(
            canvas,
            room,
            Rect::new(between, room.window.y - 60, room.clock.x - 30 - between, 56),
            &TOYS,
        );
    } else {
        left = room.clock.x.max(room.window.x + 14) + 54;
        highest = 30;
        hang(canvas, room, "lumber", Point::new(room.bounds.w - 34, room.bench + 1));
        if room.window.y > 230 {
            hang_row(
                canvas,
                room,
                Rect::new(0, room.window.y - 184, left - 20, 60),
                &["train-shelf", "gears"],
            );
        }
        if room.bench - room.window.y > 120 {
            hang_row(
                canvas,
                room,
                Rect::new(0, room.window.y + 22, left - 20, 60),
                &["hammer", "chisels", "square", "brace"],
            );
        } else if room.bench - room.window.y > 84 {
            hang(canvas, room, "chisels", room.window.moved(4, 56));
        }
    }
    let mut row = Rect::new(left, room.bench - 110, room.calm - left, 90);
    let mut beside = row;
    pegs(
        canvas,
        room,
        beside.cut_left(if row.w < 380 { row.w } else { 304 }, 0),
        &TOOLS,
    );
    hang_row(canvas, room, beside, &["apron", "gears", "train-shelf", "plan"]);
    for turn in 0..(row.y - highest) / 76 {
        row = Rect::new(row.x, row.y - 76, row.w, 64);
        let mut names = TOYS;
        names.rotate_left(2 * turn as usize % TOYS.len());
        hang_row(canvas, room, row, &names);
    }
    // All this is far, and must not compete with the board.
    canvas.tint(
        Rect::new(0, 0, room.bounds.w, room.bench),
        room.color('$'),
        if room.is_day { 12 } else { 34 },
    );
}

fn pegs(canvas: &mut Canvas, room: Room, area: Rect, names: &[&str]) {
    if area.w < 60 {
        return;
    }
    canvas.tint(area.moved(3, 4), room.color('!'), 60);
    canvas.fill(area, room.color('#'));
    timber(canvas, room, area.inset(1), ['b', 'c', 'd']);
    let face = area.inset(5);
    canvas.fill(face, room.color('a'));
    canvas.fill(
        Rect::new(face.x + 2, face.y + 2, face.w - 2, face.h - 2),
        room.color('b'),
    );
    for y in (face.y + 6..face.bottom()).step_by(7) {
        for x in (face.x + 6..face.right()).step_by(7) {
            canvas.dot(Point::new(x, y), room.color('a'));
        }
    }
    hang_row(canvas, room, face, names);
}

/// As many of the props as fit, in turn and evenly spaced.
fn hang_row(canvas: &mut Canvas, room: Room, area: Rect, names: &[&str]) {
    const LEAST_GAP: i32 = 14;
    let mut fitting = Vec::new();
    let mut spare = area.w;
    for name in names.iter().cycle() {
        let size = PROPS.area(name, Point::default());
        if size.w + LEAST_GAP * (fitting.len() as i32 + 1) > spare {
            break;
        }
        spare -= size.w;
        fitting.push((name, size));
    }
    let gap = spare / (fitting.len() as i32 + 1);
    let mut x = area.x + gap;
    for (name, size) in fitting {
        hang(
            canvas,
            room,
            name,
            Point::new(x + size.w / 2, area.center().y + size.h / 2),
        );
        x += size.w + gap;
    }
}

fn bench_top(canvas: &mut Canvas, room: Room) {
    let across = |from: i32, height: i32| Rect::new(0, room.bench + from, room.bounds.w, height);
    let ramp = if room.is_day { ['c', 'd', 'e'] } else { ['b', 'c', 'd'] };
    timber(canvas, room, across(0, 11), ramp);
    timber(canvas, room, across(11, BENCH_DEPTH - 11), ramp);
    canvas.dither(across(0, 2), room.color('b'), 12);
    canvas.dither(across(2, 3), room.color('b'), 4);
    timber(
        canvas,
        room,
        across(BENCH_DEPTH, 11),
        ['a', if room.is_day { 'c' } else { 'b' }, 'e'],
    );
    for x in (20..room.bounds.w).step_by(46) {
        canvas.round(Rect::new(x, room.bench + 20, 5, 2), 1, room.color('a'));
    }
}

fn bench_front(canvas: &mut Canvas, room: Room) {
    let top = room.bench + BENCH_DEPTH + 11;
    let front = Rect::new(0, top, room.bounds.w, room.bounds.h - top);
    timber(canvas, room, front, ['a', 'b', 'b']);
    for y in (top + 32..room.bounds.h + 28).step_by(32) {
        for x in (room.bounds.w / 2 % 78 - 78..room.bounds.w + 36).step_by(78) {
            room.draw(canvas, "drawer", Point::new(x, y));
        }
    }
    canvas.tint(front, room.color('#'), if room.is_day { 22 } else { 50 });
    canvas.tint(Rect::new(0, top, front.w, 5), room.color('#'), 55);
}

fn light(canvas: &mut Canvas, room: Room) {
    if room.is_day {
        canvas.glow(room.window.moved(0, -54), 110, room.color('*'), 40);
    } else {
        canvas.glow(room.lantern.moved(0, -20), 140, room.color('y'), 44);
        canvas.glow(room.lantern.moved(0, -20), 44, room.color('z'), 40);
        canvas.glow(room.window.moved(0, -60), 90, room.color('*'), 22);
        canvas.glow(room.clock.moved(0, -64), 60, room.color('y'), 16);
    }
}

/// Sun or moon through the two casements, and the bright patch where it meets the bench.
fn shaft(canvas: &mut Canvas, room: Room) {
    let strength = if room.is_day { 24 } else { 11 };
    let top = room.window.y - 12;
    for y in top..(room.bench + BENCH_DEPTH).min(top + 220) {
        let fading = (top + 220 - y).min(80);
        let percent = if y > room.bench + 4 { 2 * strength } else { strength } * fading / 80;
        for from in [0, 38] {
            let ray = Rect::new(room.shaft_left(y) + from, y, 33, 1);
            canvas.tint(ray, room.color('*'), percent / 2);
            canvas.tint(ray.inset_xy(2 + y % 2, 0), room.color('*'), percent / 2);
        }
    }
}

fn clutter(canvas: &mut Canvas, room: Room) {
    const ALONG: [&str; 8] = [
        "tiles", "mallet", "shavings", "brushes", "mouse", "tiles", "shavings", "horse",
    ];
    for index in 0..room.bounds.w / 4 {
        let dust = Point::new(
            noise(7, index, room.bounds.w),
            room.bench + 8 + noise(8, index, BENCH_DEPTH - 9),
        );
        canvas.dot(dust, room.color('e'));
    }
    let mut stand = |name: &str, x: i32, depth: i32| {
        let foot = Point::new(x, room.bench + depth);
        let shadow = Rect::around(foot.moved(3, -1), PROPS.area(name, foot).w, 4);
        canvas.round_tint(shadow, 2, room.color('a'), 45);
        room.draw(canvas, name, foot);
    };
    stand("lantern", room.lantern.x, 9);
    stand("horse", room.lantern.x - 96, 11);
    stand("plane", room.lantern.x - 46, 18);
    stand("shavings", room.lantern.x - 6, 24);
    stand("shaving-1", room.lantern.x - 78, 24);
    for (index, x) in (room.lantern.x + 62..room.bounds.w - 16).step_by(62).enumerate() {
        stand(ALONG[index % ALONG.len()], x, 12 + noise(9, x, 9));
        stand(["shaving-2", "shaving-1"][index % 2], x + 30, 16 + noise(10, x, 8));
    }
    room.draw(
        canvas,
        "vice",
        Point::new((room.lantern.x - 40).max(68), room.bench + BENCH_DEPTH + 37),
    );
}
