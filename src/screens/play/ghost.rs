//! The hand that shows a newcomer one move.

use crate::{
    gfx::{Canvas, Point, Rect, WHITE, ease, hop},
    ui::Ui,
};

/// To come to a place and press it.
const STOP_SECONDS: f32 = 0.9;
const PAUSE_SECONDS: f32 = 0.7;
const SHOWINGS: f32 = 3.0;

fn draw_hand(canvas: &mut Canvas, tip: Point) {
    canvas.sprite(Rect::around(tip.moved(4, 13), 28, 28), "hand", WHITE);
}

/// `age` is the seconds since the board was first shown.
pub fn draw(ui: &mut Ui, clicks: &[Point], age: f32, is_calm: bool) {
    let lap = PAUSE_SECONDS + STOP_SECONDS * clicks.len() as f32;
    if clicks.is_empty() || age > SHOWINGS * lap {
        return;
    }
    ui.wake_in(if is_calm { 0.3 } else { 1.0 / 30.0 });
    let stops = (age % lap - PAUSE_SECONDS) / STOP_SECONDS;
    if stops < 0.0 {
        return;
    }
    let index = (stops as usize).min(clicks.len() - 1);
    let to = clicks[index];
    if is_calm {
        return draw_hand(ui.canvas, to);
    }
    let from = if index == 0 {
        to.moved(30, 40)
    } else {
        clicks[index - 1]
    };
    let press = (stops.fract() - 0.55) / 0.45;
    if press > 0.0 {
        let radius = 5 + (13.0 * ease(press)) as i32;
        ui.canvas
            .outline(Rect::around(to, 2 * radius, 2 * radius), radius, 2, WHITE);
    }
    draw_hand(
        ui.canvas,
        from.towards(to, ease(stops.fract() / 0.55))
            .moved(0, (3.0 * hop(2.0 * press)) as i32),
    );
}
