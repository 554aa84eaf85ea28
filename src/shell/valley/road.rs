//! The path that joins the landmarks, and what grows and stands around them.

use super::{PROPS, RIVER_HALF_WIDTH, Valley};
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{Set, noise},
};

/// Joins `feet` in their order, and the nearest of them to the bridge. Draw it before the landmarks.
pub fn paths(canvas: &mut Canvas, set: Set, feet: &[Point]) {
    let valley = Valley::new(canvas, set);
    let mut steps = Vec::new();
    for pair in feet.windows(2) {
        lane(&mut steps, pair[0].moved(0, 2), pair[1].moved(0, 2));
    }
    let bridge_head = valley.bridge.moved(0, -18);
    let nearest = feet.iter().min_by_key(|foot| foot.distance(bridge_head) as i32);
    if let Some(&foot) = nearest {
        descent(&mut steps, foot, bridge_head);
    }
    descent(
        &mut steps,
        valley.bridge.moved(0, 18),
        Point::new(valley.bridge.x, valley.bounds.h + 20),
    );
    steps.retain(|&step| valley.bounds.inset(-20).contains(step));
    pave(canvas, valley, &steps);
    valley.draw(canvas, "bridge", valley.bridge.moved(0, 17));
    plant(canvas, valley, feet, &steps);
}

/// From one landmark to the next, curving so as to pass in front of both.
fn lane(steps: &mut Vec<Point>, from: Point, to: Point) {
    let across = to.x - from.x;
    let down = to.y - from.y;
    if across.abs() > 2 * down.abs() {
        curve(steps, [from, from.moved(across / 2, 10), to.moved(-across / 2, 10), to]);
    } else {
        let side = if across > 0 { -1 } else { 1 };
        curve(
            steps,
            [from, from.moved(-side * 70, down * 2 / 3), to.moved(side * 150, 12), to],
        );
    }
}

/// Down the picture in a gentle S-bend.
fn descent(steps: &mut Vec<Point>, from: Point, to: Point) {
    let down = to.y - from.y;
    curve(
        steps,
        [from, from.moved(-down / 3, down / 2), to.moved(down / 4, -down / 2), to],
    );
}

/// Adds the steps of a Bézier curve.
pub(super) fn curve(steps: &mut Vec<Point>, points: [Point; 4]) {
    let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let count = (length as i32 / 3).clamp(1, 2000);
    for step in 0..=count {
        let share = step as f32 / count as f32;
        let rest = 1.0 - share;
        let weights = [
            rest.powi(3),
            3.0 * rest * rest * share,
            3.0 * rest * share * share,
            share.powi(3),
        ];
        let mut x = 0.0;
        let mut y = 0.0;
        for (point, weight) in points.iter().zip(weights) {
            x += point.x as f32 * weight;
            y += point.y as f32 * weight;
        }
        steps.push(Point::new(x.round() as i32, y.round() as i32));
    }
}

pub(super) fn pave(canvas: &mut Canvas, valley: Valley, steps: &[Point]) {
    for (key, margin, drop) in [('&', 4, 0), ('W', 2, 0), ('X', 0, 1)] {
        for (index, step) in (0..).zip(steps) {
            let nearness = 10 * (step.y - valley.horizon) / (valley.bridge.y - valley.horizon).max(1);
            let width = 10 + nearness.clamp(0, 14) + margin + noise(40, index / 2, 3);
            let patch = Rect::around(step.moved(0, drop), width, 7 + margin);
            canvas.round(patch, 4, valley.color(key));
        }
    }
    for (index, step) in (0..).zip(steps).step_by(2) {
        let pebble = step.moved(noise(41, index, 9) - 5, noise(42, index, 5) - 1);
        canvas.fill(
            Rect::new(pebble.x, pebble.y, 2, 1),
            valley.color(if index % 6 == 0 { 'W' } else { 'Y' }),
        );
    }
}

/// Scatters trees and sheep wherever they hide no landmark, name plate, path or water.
fn plant(canvas: &mut Canvas, valley: Valley, feet: &[Point], steps: &[Point]) {
    const FAR: [&str; 6] = ["small-pine", "small-oak", "small-pine", "pine", "small-oak", "maple"];
    const WOOD: [&str; 5] = ["oak", "pine", "maple", "pine", "bush"];
    const PASTURE: [&str; 7] = ["sheep", "bush", "small-oak", "sheep", "rock", "bush", "fence"];
    let mut planted: Vec<(&str, Point)> = Vec::new();
    let is_free = |name: &str, foot: Point| {
        let area = PROPS.area(name, foot);
        let hides_place = feet.iter().any(|place| {
            let is_behind = foot.y < place.y - 16;
            let width = if is_behind { 56 } else { 92 };
            !area
                .overlap(Rect::new(place.x - width / 2, place.y - 88, width, 128))
                .is_empty()
        });
        let is_on_path = steps.iter().any(|&step| area.inset_xy(-5, -5).contains(step));
        let water = Rect::around(Point::new(foot.x, valley.river(foot.x)), 2, 2 * RIVER_HALF_WIDTH + 16);
        let is_at_bridge = !area.overlap(Rect::around(valley.bridge, 50, 40)).is_empty();
        !hides_place && !is_on_path && !is_at_bridge && area.overlap(water).is_empty()
    };
    for pair in feet.windows(2) {
        let foot = pair[0].towards(pair[1], 0.5).moved(0, 1);
        if (pair[0].y - pair[1].y).abs() < 50 {
            planted.push(("lamp", foot));
        }
    }
    for side in [-27, 27] {
        planted.push(("lamp", valley.bridge.moved(side, 19)));
    }
    for row in 0..(valley.bounds.h - valley.horizon - 20) / 16 {
        for column in 0..=valley.bounds.w / 22 {
            let index = row * 1000 + column;
            let foot = Point::new(
                column * 22 + noise(50, index, 18),
                valley.horizon + 10 + row * 16 + noise(51, index, 12),
            );
            let is_at_edge = foot.x < 40 || foot.x > valley.bounds.w - 40;
            let (names, chance): (&[&str], i32) = match row {
                0 | 1 => (&FAR, 8),
                _ if is_at_edge => (&WOOD, 6),
                _ => (&PASTURE, 2),
            };
            let name = names[noise(52, index, names.len() as i32) as usize];
            let is_crowded = planted
                .iter()
                .rev()
                .take(80)
                .any(|(_, other)| other.distance(foot) < 13.0);
            if noise(53, index, 10) < chance && !is_crowded && is_free(name, foot) {
                planted.push((name, foot));
            }
        }
    }
    planted.push(("great-oak", Point::new(4, valley.bounds.h + 36)));
    planted.push(("great-oak", Point::new(valley.bounds.w - 4, valley.bounds.h + 42)));
    planted.sort_by_key(|(_, foot)| foot.y);
    if !valley.is_day {
        for &foot in feet {
            canvas.glow(foot.moved(0, -18), 62, valley.color('y'), 26);
        }
    }
    for (name, foot) in planted {
        if name == "lamp" && !valley.is_day {
            canvas.glow(foot.moved(0, -11), 18, valley.color('z'), 44);
        }
        valley.draw(canvas, name, foot);
    }
}
