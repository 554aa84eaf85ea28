//! The path of a map, and the country that it runs through.

use super::{PROPS, Valley, road};
use crate::gfx::{
    Canvas, Point, Rect,
    scenery::{Set, noise},
};

/// Each stretch of a journey has its own plants: pasture, then woods, then the heights.
const COUNTRIES: [&[&str]; 3] = [
    &[
        "sheep",
        "bush",
        "small-oak",
        "poppies",
        "daisies",
        "oak",
        "bush",
        "bells",
    ],
    &["oak", "maple", "small-oak", "maple", "bush", "oak", "pine"],
    &["pine", "small-pine", "rock", "pine", "small-pine", "rock", "bells"],
];

/// Joins `stops` in a smooth line. `clear` stays bare, and `seed` varies the rest.
pub fn trail(canvas: &mut Canvas, set: Set, stops: &[Point], clear: Rect, stretch: usize, seed: i32) {
    let valley = Valley::around(canvas, set);
    let stop = |index: usize| stops[index.min(stops.len() - 1)];
    let lean = |index: usize| {
        let [before, after] = [stop(index.saturating_sub(1)), stop(index + 1)];
        Point::new((after.x - before.x) / 5, (after.y - before.y) / 5)
    };
    let mut steps = Vec::new();
    for index in 1..stops.len() {
        let [out, back] = [lean(index - 1), lean(index)];
        road::curve(
            &mut steps,
            [
                stop(index - 1),
                stop(index - 1).moved(out.x, out.y),
                stop(index).moved(-back.x, -back.y),
                stop(index),
            ],
        );
    }
    road::pave(canvas, valley, &steps);
    let names = COUNTRIES[stretch % COUNTRIES.len()];
    let mut planted: Vec<(&str, Point)> = Vec::new();
    for index in 0..set.board.w * set.board.h / 520 {
        let foot = Point::new(
            noise(seed, index, valley.bounds.w),
            valley.horizon + 8 + noise(seed + 1, index, set.board.h - 30),
        );
        let name = names[noise(seed + 2, index, names.len() as i32) as usize];
        let area = PROPS.area(name, foot);
        let is_in_the_way = steps.iter().any(|&step| area.inset(-9).contains(step))
            || stops.iter().any(|&stop| area.inset(-24).contains(stop));
        let is_crowded = planted.iter().any(|(_, other)| other.distance(foot) < 24.0);
        if !is_in_the_way && !is_crowded && area.overlap(clear).is_empty() {
            planted.push((name, foot));
        }
    }
    planted.sort_by_key(|(_, foot)| foot.y);
    for (name, foot) in planted {
        valley.draw(canvas, name, foot);
    }
}
