//! The plate with the count or the clock, and the stars at stake.

use super::race;
use crate::{
    gfx::{CORAL, Font, GOLD, MINT, Rect},
    kit::{Measure, StarMarks},
    profile::Attempt,
    say::{Msg, msg},
    session::Standing,
    ui::Ui,
};

fn time(standing: &Standing) -> Msg {
    Msg::clock(
        standing
            .time_limit
            .map_or(standing.seconds, |limit| (limit - standing.seconds).ceil()),
    )
}

/// What it takes to keep the stars that can still be won.
fn mark(marks: StarMarks, stars: u8) -> Msg {
    let figure = if stars == 3 { marks.three } else { marks.two };
    match marks.measure {
        _ if stars == 1 => Msg::EMPTY,
        Measure::Moves | Measure::Points => msg!("stars-for", stars, figure),
        Measure::Seconds => msg!("stars-for", stars, figure = Msg::clock(figure as f64)),
    }
}

/// The figure that the stars go by, as far as it can be foreseen.
fn measured(marks: StarMarks, standing: &Standing) -> u64 {
    match marks.measure {
        Measure::Moves => standing.moves as u64,
        Measure::Seconds => standing.seconds as u64,
        Measure::Points => standing.tally.map_or(0, |tally| tally.prospect),
    }
}

fn draw_time_bar(ui: &mut Ui, bar: Rect, share: f64) {
    let color = match share {
        ..=0.2 => CORAL,
        ..=0.5 => GOLD,
        _ => MINT,
    };
    ui.canvas.round(bar, 2, ui.theme.edge);
    ui.canvas.round(
        Rect {
            w: (f64::from(bar.w) * share).ceil() as i32,
            ..bar
        },
        2,
        ui.theme.ink(color),
    );
}

pub fn draw(ui: &mut Ui, area: Rect, standing: &Standing, attempt: &Attempt) {
    ui.plate(area);
    let mut inside = area.inset_xy(5, 2);
    if let Some(limit) = standing.time_limit {
        draw_time_bar(ui, inside.cut_bottom(4, 0).moved(0, -1), 1.0 - standing.seconds / limit);
    }
    let marks = attempt.star_marks().filter(|_| attempt.star_limit() > 0);
    let stars = marks
        .map_or(0, |marks| marks.stars(measured(marks, standing)))
        .min(attempt.star_limit());
    let millis = (standing.seconds * 1000.0) as u64;
    let note = match (marks, &standing.progress) {
        _ if standing.is_hopeless => msg!("aim-none"),
        _ if attempt.is_assisted() => msg!("assisted"),
        _ if attempt.is_raced() => race::pace(standing.moves, millis),
        (Some(marks), _) if marks.measure == Measure::Seconds && stars > 1 => mark(marks, stars),
        (_, Some(progress)) => progress.clone(),
        (Some(marks), None) => mark(marks, stars),
        (None, None) => msg!("aim-finding"),
    };
    let figure = match standing.progress {
        _ if attempt.is_raced() => race::clock(millis),
        Some(_) => time(standing),
        None => Msg::number(standing.moves),
    };
    let big = if area.h > 40 {
        inside.cut_top(inside.h - 26, 0)
    } else {
        inside.cut_left(inside.w * 38 / 100, 2)
    };
    let font = ui.canvas.display_font_for(&figure, big.w, 20);
    ui.canvas.label(big, &figure, font.centered(ui.theme.text));
    let line = inside.cut_bottom(11, 0);
    ui.stars(inside.middle(48, 16), stars);
    ui.canvas.label(line, note, Font::Small.centered(ui.theme.dim));
}
