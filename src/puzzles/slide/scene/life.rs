//! What moves in the Workshop: the pendulum, the flame, dust in the light, and the cuckoo.

use super::Room;
use crate::gfx::{
    Canvas, Point, Rect, hop,
    scenery::{FLOURISH_SECONDS, Life, Set, noise},
};
use std::f32::consts::PI;

const FLAMES: [&str; 4] = ["flame-0", "flame-1", "flame-0", "flame-2"];
const SHAVINGS: [&str; 5] = ["curl-0", "shaving-0", "curl-1", "shaving-1", "shaving-2"];

pub fn live(canvas: &mut Canvas, set: Set, life: Life) {
    let room = Room::new(canvas, set);
    let pivot = room.clock.moved(0, -40);
    let swing = 6.0 * life.vigour * (life.seconds * PI).sin();
    let bob = pivot.moved(swing.round() as i32, 36);
    canvas.line(pivot.moved(-1, 0), bob.moved(-1, 0), 1, room.color('n'));
    canvas.line(pivot, bob, 1, room.color('l'));
    room.draw(canvas, "bob", bob.moved(-1, 6));
    room.draw(
        canvas,
        FLAMES[(life.seconds * 6.0) as usize % FLAMES.len()],
        room.lantern.moved(0, -13),
    );
    dust(canvas, room, life);
}

fn dust(canvas: &mut Canvas, room: Room, life: Life) {
    let height = (room.bench - room.window.y).clamp(1, 150);
    for index in 0..26 {
        let fallen = (noise(20, index, 100) as f32 / 100.0 + life.seconds / 24.0).fract();
        let y = room.window.y + (fallen * height as f32) as i32;
        let phase = life.seconds * 0.6 + index as f32;
        let x = room.shaft_left(y) + 5 + noise(21, index, 60) + (4.0 * phase.sin()) as i32;
        let size = 1 + i32::from(index % 6 == 0);
        canvas.tint(
            Rect::new(x, y, size, size),
            room.color('Z'),
            (85.0 * life.vigour * hop(fallen)) as i32,
        );
    }
}

pub fn flourish(canvas: &mut Canvas, set: Set, seconds: f32) {
    if !(0.0..FLOURISH_SECONDS).contains(&seconds) {
        return;
    }
    let room = Room::new(canvas, set);
    cuckoo(canvas, room, seconds);
    shower(canvas, room, seconds);
}

/// It springs out and calls four times.
fn cuckoo(canvas: &mut Canvas, room: Room, seconds: f32) {
    let door = room.clock.moved(0, -80);
    room.draw(canvas, "open-doors", door);
    let call = (seconds - 0.1) / 0.72;
    if !(0.0..4.0).contains(&call) {
        return;
    }
    let reach = hop(call.fract());
    let perch = door.moved((9.0 * reach) as i32, -(3.0 * reach) as i32);
    canvas.line(door.moved(0, -2), perch.moved(0, -1), 2, room.color('m'));
    room.draw(canvas, if reach > 0.6 { "cuckoo-calling" } else { "cuckoo" }, perch);
}

/// Every shaving starts above the canvas and is below it before the flourish ends.
fn shower(canvas: &mut Canvas, room: Room, seconds: f32) {
    for index in 0..(room.bounds.w / 7).min(200) {
        let start = noise(22, index, 120) as f32 / 100.0;
        let duration = 1.3 + noise(23, index, 60) as f32 / 100.0;
        let share = (seconds - start) / duration;
        if !(0.0..1.0).contains(&share) {
            continue;
        }
        let sway = 12.0 * (share * 9.0 + index as f32).sin();
        let y = (room.bounds.h + 17) as f32 * share * (0.6 + 0.4 * share);
        let foot = Point::new(noise(24, index, room.bounds.w) + sway as i32, y as i32);
        room.draw(
            canvas,
            SHAVINGS[(index as usize + (share * 5.0) as usize) % SHAVINGS.len()],
            foot,
        );
    }
}
