//! The shower after a win.

use crate::{
    base::random::Random,
    gfx::{Canvas, RAINBOW, Rect},
};

pub fn draw(canvas: &mut Canvas, from: Rect, time: f32) {
    let mut random = Random::new(5);
    for index in 0..130 {
        let mut share = || random.below(1000) as f32 / 1000.0;
        let age = time - 0.15 - 0.4 * share();
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let across = side * (0.1 + 0.7 * share());
        let up = 0.6 + 0.8 * share();
        let spin = 5.0 + 8.0 * share();
        // Thrown from the bottom corners, slowed by the air, then drifting down.
        let thrown = 1.0 - (-3.5 * age).exp();
        let x = from.x as f32 + from.w as f32 * ((1.0 - side) / 2.0 + across * thrown) + 4.0 * (age * spin).sin();
        let y = from.bottom() as f32 - from.h as f32 * (up * thrown - 0.24 * age * age);
        if age > 0.0 {
            let height = 1 + (3.0 * (age * spin).cos().abs()) as i32;
            canvas.fill(Rect::new(x as i32, y as i32, 4, height), RAINBOW[index % RAINBOW.len()]);
        }
    }
}
