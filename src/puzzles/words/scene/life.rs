//! What moves in the Library: the cat, the flame, dust in the light, and pages that take wing.

use super::Room;
use crate::gfx::{
    Canvas, Point, Rect, hop,
    scenery::{FLOURISH_SECONDS, Life, Set, noise},
};

const FLAMES: [&str; 4] = ["flame-0", "flame-1", "flame-0", "flame-2"];
const WINGBEAT: [&str; 4] = ["page-0", "page-1", "page-2", "page-1"];

pub fn live(canvas: &mut Canvas, set: Set, life: Life) {
    let room = Room::new(canvas, set);
    tail(canvas, room, life);
    room.draw(
        canvas,
        FLAMES[(life.seconds * 6.0) as usize % FLAMES.len()],
        room.lamp.moved(0, -24),
    );
    dust(canvas, room, life);
}

/// It hangs over the sill, and its tip curls to and fro.
fn tail(canvas: &mut Canvas, room: Room, life: Life) {
    const LENGTH: i32 = 21;
    let root = room.cat().moved(16, -4);
    let joint = |step: i32| {
        let along = step as f32 / LENGTH as f32;
        let curl = life.vigour * (life.seconds * 1.7 - 2.0 * along).sin() - 0.7;
        root.moved((3.0 * hop(along) + 6.0 * curl * along.powi(3)).round() as i32, step)
    };
    for step in 4..LENGTH {
        canvas.disc(joint(step), 3, room.color('#'));
    }
    for step in 0..LENGTH {
        let key = match step {
            18.. => 'P',
            _ if step % 5 < 2 => '[',
            _ => ']',
        };
        canvas.disc(joint(step), 2, room.color(key));
    }
}

fn dust(canvas: &mut Canvas, room: Room, life: Life) {
    let height = (room.desk - room.window.y).clamp(1, 140);
    for index in 0..18 {
        let fallen = (noise(20, index, 100) as f32 / 100.0 + life.seconds / 26.0).fract();
        let y = room.window.y + (fallen * height as f32) as i32;
        let phase = life.seconds * 0.6 + index as f32;
        let x = room.shaft_left(y) + 4 + noise(21, index, 48) + (4.0 * phase.sin()) as i32;
        canvas.tint(
            Rect::new(x, y, 1, 1),
            room.color('Z'),
            (90.0 * life.vigour * hop(fallen)) as i32,
        );
    }
}

pub fn flourish(canvas: &mut Canvas, set: Set, seconds: f32) {
    if !(0.0..FLOURISH_SECONDS).contains(&seconds) {
        return;
    }
    let room = Room::new(canvas, set);
    if (0.2..3.0).contains(&seconds) {
        room.draw(
            canvas,
            if seconds < 2.3 { "cat-awake" } else { "cat-yawning" },
            room.cat(),
        );
    }
    pages(canvas, room, seconds);
}

/// Every page starts below the canvas and is above it before the flourish ends.
fn pages(canvas: &mut Canvas, room: Room, seconds: f32) {
    for index in 0..(room.bounds.w / 12).clamp(40, 120) {
        let start = noise(22, index, 110) as f32 / 100.0;
        let duration = 1.4 + noise(23, index, 60) as f32 / 100.0;
        let share = (seconds - start) / duration;
        if !(0.0..1.0).contains(&share) {
            continue;
        }
        let spread = (noise(24, index, room.bounds.w) - room.bounds.w / 2) as f32 * (0.5 + 0.7 * share);
        let sway = 10.0 * (share * 6.0 + index as f32).sin();
        let y = (room.bounds.h + 22) as f32 * (1.0 - share);
        let foot = Point::new(room.bounds.w / 2 + (spread + sway) as i32, y as i32);
        room.draw(
            canvas,
            WINGBEAT[(index as usize + (seconds * 11.0) as usize) % WINGBEAT.len()],
            foot,
        );
    }
}
