//! The desktop's speaker. A thread renders, decodes and keeps time, so a frame only posts what has changed.

use super::{effects::Effects, phrases::Phrases};
use crate::sound::{Cue, Sounds, Tune};
use quad_snd::AudioContext;
use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    time::Duration,
};

enum Order {
    Effect(Cue, Option<&'static Tune>, f32),
    Music(Option<&'static Tune>, f32),
}

#[derive(Default)]
pub struct Speaker {
    orders: Option<Sender<Order>>,
    music: Option<&'static Tune>,
    music_volume: f32,
}

impl Speaker {
    pub fn play(&mut self, sounds: &Sounds) {
        if self.orders.is_none() && sounds.is_silent() {
            return;
        }
        let orders = self.orders.get_or_insert_with(start);
        // On a machine with no sound the thread has ended, and orders go nowhere.
        for &cue in sounds.effects() {
            orders.send(Order::Effect(cue, sounds.tune, sounds.effects_volume)).ok();
        }
        if self.music != sounds.music() || self.music_volume != sounds.music_volume {
            self.music = sounds.music();
            self.music_volume = sounds.music_volume;
            orders.send(Order::Music(self.music, self.music_volume)).ok();
        }
    }

    /// The seconds until the speaker needs another frame. This one never does.
    pub fn wake(&self) -> Option<f32> {
        None
    }
}

fn start() -> Sender<Order> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || serve(&receiver));
    sender
}

fn serve(orders: &Receiver<Order>) {
    #[cfg(target_os = "linux")]
    if !super::alsa::has_device() {
        return eprintln!("puzzlebox: no sound device was found, so the game is silent");
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    stop_hoarding();
    let device = AudioContext::new();
    let mut effects = Effects::default();
    let mut phrases = Phrases::default();
    loop {
        effects.work(&device);
        let rest = phrases.work(&device);
        match orders.recv_timeout(if effects.is_busy() { Duration::ZERO } else { rest }) {
            Ok(Order::Effect(cue, tune, volume)) => effects.ask(&device, cue, tune, volume),
            Ok(Order::Music(tune, volume)) => phrases.ask(tune, volume),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return phrases.stop(&device),
        }
    }
}

/// Once glibc has seen blocks the size of a phrase come and go, it keeps them all when they are freed.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn stop_hoarding() {
    /// Less than a decoded phrase, and more than a canvas, which is better reused.
    const LARGE: i32 = 3 << 20;
    // SAFETY: both take plain numbers, and change only where later blocks are put.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE);
        libc::mallopt(libc::M_TRIM_THRESHOLD, LARGE);
    }
}
