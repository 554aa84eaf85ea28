//! The still picture of the Library.

use super::{BAY, PROPS, Room, shelves};
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{Set, noise},
};

const DESK_DEPTH: i32 = 24;

pub fn paint(canvas: &mut Canvas, set: Set) {
    let room = Room::new(canvas, set);
    shelves::paint(canvas, room);
    gloom(canvas, room);
    for y in (0..room.desk + 21).step_by(21) {
        room.draw(canvas, "ladder", Point::new(room.window.x + 2 * BAY, y));
    }
    desk(canvas, room);
    light(canvas, room);
    room.draw(canvas, "window", room.window);
    room.draw(canvas, "cat", room.cat());
    clutter(canvas, room);
}

/// The shelves sink into shadow away from the light, overhead and behind the desk, and so keep quiet.
fn gloom(canvas: &mut Canvas, room: Room) {
    const BLOCK: i32 = 6;
    let least = if room.is_day { 4 } else { 24 };
    let shadow = room.color('!');
    for y in (0..room.desk).step_by(BLOCK as usize) {
        let overhead = (90 - y).max(0) / 3;
        let behind_desk = (y - room.desk + 66).max(0) * 2 / 3;
        for x in (0..room.bounds.w).step_by(BLOCK as usize) {
            let at = Point::new(x, y);
            let from_light = at.distance(room.window.moved(0, -40)).min(at.distance(room.lamp)) as i32;
            let percent = least + ((from_light - 50) / 6).clamp(0, 36) + overhead + behind_desk;
            canvas.tint(Rect::new(x, y, BLOCK, BLOCK), shadow, percent.min(76));
        }
    }
}

fn desk(canvas: &mut Canvas, room: Room) {
    let across = |from: i32, height: i32| Rect::new(0, room.desk + from, room.bounds.w, height);
    canvas.fill(across(-1, room.bounds.h), room.color('!'));
    canvas.fill(across(0, DESK_DEPTH), room.color('&'));
    canvas.bands(
        across(3, DESK_DEPTH - 6),
        &[room.color('}'), room.color('~'), room.color('~')],
    );
    canvas.dither(across(DESK_DEPTH - 5, 1), room.color('m'), 8);
    canvas.fill(across(DESK_DEPTH, 1), room.color('+'));
    canvas.fill(across(DESK_DEPTH + 1, 5), room.color('%'));
    canvas.fill(across(DESK_DEPTH + 9, room.bounds.h), room.color('$'));
    for x in (0..room.bounds.w).step_by(6) {
        canvas.fill(Rect::new(x, room.desk + DESK_DEPTH + 3, 3, 2), room.color('&'));
    }
    for y in (room.desk + DESK_DEPTH + 12..room.bounds.h).step_by(34) {
        for x in (room.bounds.w / 2 % BAY - BAY..room.bounds.w).step_by(BAY as usize) {
            let drawer = Rect::new(x + 4, y, BAY - 8, 28);
            canvas.outline(drawer.moved(1, 1), 0, 1, room.color('!'));
            canvas.outline(drawer, 0, 1, room.color('%'));
            canvas.outline(Rect::around(drawer.center().moved(0, 1), 10, 8), 4, 1, room.color('l'));
            canvas.disc(drawer.center().moved(0, -3), 2, room.color('m'));
        }
    }
}

fn light(canvas: &mut Canvas, room: Room) {
    let flame = room.lamp.moved(0, -27);
    if !room.is_day {
        canvas.glow(flame, 110, room.color('y'), 34);
        canvas.glow(flame, 40, room.color('z'), 44);
        canvas.glow(room.window.moved(0, -56), 96, room.color('*'), 20);
    }
    let strength = if room.is_day { 22 } else { 9 };
    for y in room.window.y..(room.desk + DESK_DEPTH).min(room.window.y + 200) {
        let percent = strength * (room.window.y + 200 - y).min(80) / 80;
        for from in [0, 30] {
            let ray = Rect::new(room.shaft_left(y) + from, y, 26, 1);
            canvas.tint(ray, room.color('*'), percent / 2);
            canvas.tint(ray.inset_xy(2 + y % 2, 0), room.color('*'), percent / 2);
        }
    }
}

fn clutter(canvas: &mut Canvas, room: Room) {
    const ALONG: [&str; 7] = ["tea", "open-book", "hourglass", "scrolls", "globe", "pile", "quill"];
    let mut stand = |name: &str, foot: Point| {
        let shadow = Rect::around(foot.moved(2, -1), PROPS.area(name, foot).w - 4, 4);
        canvas.round_tint(shadow, 2, room.color('!'), 45);
        room.draw(canvas, name, foot);
    };
    stand("lamp", room.lamp);
    // They spread from the lamp towards the middle of the room.
    let side = if room.lamp.x < room.bounds.w / 2 { 1 } else { -1 };
    stand("quill", room.lamp.moved(-34 * side, 4));
    for index in 0..(room.bounds.w - 90) / 66 {
        let foot = room.lamp.moved(side * (36 + 66 * index), 3 + noise(1, index, 5));
        stand(ALONG[index as usize % ALONG.len()], foot);
    }
}
