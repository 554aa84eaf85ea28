//! The figures of a game in speed mode.

use crate::{
    profile::Attempt,
    say::{Joint, Msg, msg},
    shell::Cx,
};

/// "12.34", or "1:02.34".
pub fn clock(millis: u64) -> Msg {
    let hundredths = millis / 10 % 100;
    Msg::verbatim(match millis / 1000 {
        seconds @ ..60 => format!("{seconds}.{hundredths:02}"),
        seconds => format!("{}.{hundredths:02}", Msg::clock(seconds as f64)),
    })
}

pub fn pace(moves: usize, millis: u64) -> Msg {
    let pace = if millis == 0 {
        0.0
    } else {
        moves as f64 * 1000.0 / millis as f64
    };
    msg!("race-pace", pace = format!("{pace:.1}"))
}

pub fn summary(cx: &Cx, win: &Attempt) -> Msg {
    let average = |count: usize| {
        Some(msg!(
            "race-average",
            count,
            time = clock(cx.profile.attempts.average(&win.class, count)?)
        ))
    };
    let own = Msg::joined(
        Joint::Comma,
        [msg!("moves", count = win.moves()), pace(win.moves(), win.millis)],
    );
    Msg::joined(
        Joint::Line,
        [own].into_iter().chain([5, 12].into_iter().filter_map(average)),
    )
}
