//! The main loop: poll input, update and draw, show, play sounds, rest.

use super::{Host, input::Listener, screen::Screen, speaker::Speaker};
use crate::{
    app::{App, Frame, Input, Request},
    gfx::{Canvas, Font, Theme},
};
use macroquad::{
    conf::{Conf, UpdateTrigger},
    miniquad::{self, date::now},
    prelude::*,
};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Once a frame is drawn, jobs get further slices while it is younger than this.
const THINKING_SECONDS: f64 = 0.003;

#[derive(Default)]
pub struct Launch {
    pub inputs: Vec<Input>,
    pub mute: bool,
    pub fullscreen: bool,
}

/// On the desktop this returns when the window closes; on the web, at once.
pub fn open_window(launch: Launch) {
    let platform = miniquad::conf::Platform {
        // On X11 the blocking loop misses keys, so there the host does the waiting itself.
        blocking_event_loop: cfg!(target_arch = "wasm32"),
        linux_wm_class: "puzzlebox",
        ..Default::default()
    };
    let window = miniquad::conf::Conf {
        window_title: "Puzzlebox".into(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        icon: Some(icon()),
        platform,
        ..Default::default()
    };
    let triggers = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        ..Default::default()
    };
    let conf = Conf {
        miniquad_conf: window,
        update_on: Some(triggers),
        draw_call_vertex_capacity: 64,
        draw_call_index_capacity: 64,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, main_loop(launch));
}

fn icon() -> miniquad::conf::Icon {
    fn pixels<const BYTES: usize>() -> [u8; BYTES] {
        crate::app::icon((BYTES as i32 / 4).isqrt())
            .rgba()
            .try_into()
            .unwrap_or([0; BYTES])
    }
    miniquad::conf::Icon {
        small: pixels(),
        medium: pixels(),
        big: pixels(),
    }
}

async fn main_loop(launch: Launch) {
    let (mut host, mut listener, mut speaker, mut screen) =
        (Host::new(), Listener::new(), Speaker::default(), Screen::default());
    let mut app = App::new(host.store(), host.seed(), host.page());
    let (mut inputs, mut last_frame, mut last_size, mut wake) = (launch.inputs, now(), (0.0, 0.0), Some(0.0));
    app.world.is_hushed = launch.mute;
    if host.may_start_fullscreen() && (launch.fullscreen || app.world.profile.settings.fullscreen) {
        app.world.is_fullscreen = true;
        host.serve(Request::Fullscreen(true));
    }
    prevent_quit();
    loop {
        if is_quit_requested() && host.may_close() && app.may_close() {
            break;
        }
        if is_quit_requested() {
            wake = Some(0.0);
        }
        inputs.extend(listener.poll(&mut host));
        // A window manager may resize the window between two frames, with no input to wake us.
        let is_resized = std::mem::replace(&mut last_size, miniquad::window::screen_size()) != last_size;
        if inputs.is_empty()
            && !is_resized
            && host.rest(wake.map(|seconds: f32| f64::from(seconds) - (now() - last_frame)))
        {
            // Input has arrived, but macroquad hands it over only between frames.
            wake = Some(0.0);
        } else {
            let (start, (width, height), (clock, utc_offset)) = (now(), last_size, host.clock());
            let (size, seconds) = (
                (width as i32, height as i32),
                (start - std::mem::replace(&mut last_frame, start)) as f32,
            );
            let frame = Frame {
                size,
                density: screen_dpi_scale(),
                seconds,
                now: clock,
                utc_offset,
                inputs: std::mem::take(&mut inputs),
            };
            let run = || {
                let output = app.frame(frame);
                while now() - start < THINKING_SECONDS && app.think() {}
                output
            };
            let Ok(mut output) = catch_unwind(AssertUnwindSafe(run)) else {
                return apologise(app, host).await;
            };
            screen.upload(app.canvas());
            speaker.play(&output.cues, output.volume);
            output.requests.drain(..).for_each(|request| host.serve(request));
            wake = if speaker.is_loading() { Some(0.0) } else { output.wake };
            host.present(&output, wake);
        }
        screen.show(app.viewport().scale);
        next_frame().await;
    }
    app.save();
}

/// After a panic: finish the writes that are waiting, and say what happened.
async fn apologise(app: App, mut host: Host) {
    drop(app);
    let (mut canvas, mut screen) = (Canvas::new(320, 180), Screen::default());
    let text = "Sorry: Puzzlebox has hit a bug.\n\nYour last move was saved. Close this window and start it again.";
    canvas.paragraph(canvas.bounds().inset(20), text, Font::Strong.centered(Theme::DARK.text));
    screen.upload(&canvas);
    while !is_quit_requested() {
        screen.show((screen_width() / 320.0).min(screen_height() / 180.0) * screen_dpi_scale());
        next_frame().await;
        host.rest(Some(0.2));
    }
}
