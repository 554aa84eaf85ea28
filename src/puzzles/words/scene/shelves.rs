//! The bookcases, which run from wall to wall and are lined up on the window.

use super::{BAY, PROPS, Room, SHELF};
use crate::gfx::{Canvas, Point, Rect, scenery::noise};

const UPRIGHT: i32 = 8;
const PLANK: i32 = 6;
const CURIOS: [&str; 8] = [
    "globe",
    "leaning-book",
    "hourglass",
    "pile",
    "fern",
    "owl",
    "scrolls",
    "leaning-book",
];
/// Shade, body and light.
const BINDINGS: [[char; 3]; 9] = [
    ['p', 'q', 'r'],
    ['E', 'F', 'G'],
    ['b', 'c', 'd'],
    ['A', 'B', 'C'],
    ['a', 'p', 'q'],
    ['t', 'u', 'v'],
    ['M', 'N', 'O'],
    ['I', 'J', 'K'],
    ['c', 'd', 'e'],
];

pub fn paint(canvas: &mut Canvas, room: Room) {
    canvas.fill(room.bounds, room.color('!'));
    let left = (room.window.x - BAY / 2).rem_euclid(BAY) - BAY;
    let top = (room.window.y - PLANK).rem_euclid(SHELF);
    for (row, y) in (0..).zip((top..room.desk + SHELF).step_by(SHELF as usize)) {
        for (bay, x) in (0..).zip((left..room.bounds.w).step_by(BAY as usize)) {
            let space = Rect::new(x + UPRIGHT / 2, y - SHELF + PLANK, BAY - UPRIGHT, SHELF - PLANK);
            stock(canvas, room, space, row * 68 + bay * 3);
        }
        let across = |from: i32, height: i32| Rect::new(0, y + from, room.bounds.w, height);
        canvas.tint(across(PLANK - SHELF, 9), room.color('!'), 55);
        canvas.fill(across(0, PLANK), room.color('%'));
        canvas.fill(across(0, 1), room.color('+'));
        canvas.fill(across(1, 1), room.color('&'));
        canvas.fill(across(PLANK - 1, 1), room.color('$'));
    }
    for x in (left..room.bounds.w + BAY).step_by(BAY as usize) {
        for (column, key) in (-UPRIGHT / 2..).zip("+&%&%&%$".chars()) {
            canvas.fill(Rect::new(x + column, 0, 1, room.desk), room.color(key));
        }
        canvas.tint(Rect::new(x + UPRIGHT / 2, 0, 3, room.desk), room.color('!'), 50);
    }
}

/// Fills one shelf with sets of matching volumes and, now and then, a curio.
fn stock(canvas: &mut Canvas, room: Room, space: Rect, seed: i32) {
    let mut curio = CURIOS.get(seed as usize % 19).copied();
    let curio_from = space.x + noise(seed, 99, 44);
    let mut x = space.x + 1;
    for series in 0..space.w {
        if let Some(name) = curio.take_if(|_| x >= curio_from) {
            let width = PROPS.area(name, Point::default()).w;
            if x + width < space.right() {
                room.draw(canvas, name, Point::new(x + width / 2, space.bottom() + 1));
                x += width + 1;
            }
        }
        let style = noise(seed, series, 1 << 16);
        let width = 4 + noise(style, 1, 4);
        let height = 20 + noise(style, 2, 12);
        for _ in 0..[1, 1, 2, 3][noise(style, 3, 4) as usize] {
            if x + width > space.right() {
                return;
            }
            book(
                canvas,
                room,
                Rect::new(x, space.bottom() - height, width, height),
                style,
            );
            x += width + i32::from(width > 4);
        }
    }
}

fn book(canvas: &mut Canvas, room: Room, spine: Rect, style: i32) {
    let [shade, body, light] = BINDINGS[noise(style, 4, BINDINGS.len() as i32) as usize].map(|key| room.color(key));
    canvas.fill(spine, body);
    canvas.fill(Rect::new(spine.x, spine.y + 1, 1, spine.h - 1), light);
    canvas.fill(Rect::new(spine.right() - 1, spine.y, 1, spine.h), shade);
    let band = |from: i32, height: i32| Rect::new(spine.x, spine.y + from, spine.w - 1, height);
    let gilt = room.color('m');
    match noise(style, 5, 3) {
        0 => {
            for from in [3, 5, spine.h - 4] {
                canvas.fill(band(from, 1), gilt);
            }
        }
        1 => {
            canvas.fill(band(4, 7), shade);
            canvas.fill(band(6, 3).moved(1, 0).inset_xy(1, 0), room.color('N'));
            canvas.fill(band(spine.h - 4, 1), shade);
        }
        _ => {
            for from in [2, spine.h - 3] {
                canvas.fill(band(from, 1), shade);
            }
            canvas.dither(Rect::new(spine.center().x - 1, spine.y + 6, 2, spine.h - 14), gilt, 6);
        }
    }
}
