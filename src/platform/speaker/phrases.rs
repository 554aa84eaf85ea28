//! Music on the desktop: each phrase is a sound of its own, started by the clock over the tail of the last.
//! So the mixer never loops, which it does wrongly, and never holds a whole tune, which it would copy.

use super::{RATE, SLICE};
use crate::{search::Job, sound::Tune};
use quad_snd::{AudioContext, PlaySoundParams, Sound};
use std::time::{Duration, Instant};

/// How long before its time a phrase is rendered. The one before last has rung out by then.
const LEAD: Duration = Duration::from_millis(1500);
/// A phrase that is later than this, as after the machine has slept, sets the time afresh.
const TOO_LATE: Duration = Duration::from_millis(200);
/// The mixer takes a new volume only once in 93 ms, so a quicker fade would be a few audible steps.
const FADE_STEPS: f32 = 60.0;
const FADE_STEP: Duration = Duration::from_millis(15);

enum Next {
    Waiting,
    Rendering(Job<(Vec<u8>, f32)>),
    Ready(Sound, Duration),
}

struct Performance {
    tune: &'static Tune,
    count: usize,
    next: Next,
    due: Instant,
    /// Oldest first.
    sounding: Vec<Sound>,
    volume: f32,
    /// From 1 down to 0 as the tune is left.
    fade: f32,
    faded_at: Instant,
}

#[derive(Default)]
pub struct Phrases {
    wanted: Option<&'static Tune>,
    volume: f32,
    performance: Option<Performance>,
}

impl Phrases {
    pub fn ask(&mut self, tune: Option<&'static Tune>, volume: f32) {
        self.wanted = tune;
        self.volume = volume;
    }

    /// Does a little, and says how long it can be left alone.
    pub fn work(&mut self, device: &AudioContext) -> Duration {
        let Some(performance) = &mut self.performance else {
            self.performance = self.wanted.map(|tune| Performance::new(tune, self.volume));
            return if self.wanted.is_some() {
                Duration::ZERO
            } else {
                Duration::MAX
            };
        };
        let is_wanted = self.wanted == Some(performance.tune);
        if !is_wanted && (performance.fade == 0.0 || performance.sounding.is_empty()) {
            self.stop(device);
            return Duration::ZERO;
        }
        let (volume, fade) = if is_wanted {
            (self.volume, 1.0)
        } else {
            (performance.volume, 0.0)
        };
        performance
            .glide(device, volume, fade)
            .min(performance.keep_time(device))
    }

    pub fn stop(&mut self, device: &AudioContext) {
        let Some(performance) = self.performance.take() else {
            return;
        };
        if let Next::Ready(sound, _) = performance.next {
            sound.delete(device);
        }
        for sound in performance.sounding {
            sound.delete(device);
        }
    }
}

impl Performance {
    fn new(tune: &'static Tune, volume: f32) -> Self {
        let now = Instant::now();
        Self {
            tune,
            count: 0,
            next: Next::Waiting,
            due: now,
            sounding: Vec::new(),
            volume,
            fade: 1.0,
            faded_at: now,
        }
    }

    fn glide(&mut self, device: &AudioContext, volume: f32, fade: f32) -> Duration {
        if self.volume == volume && self.fade == fade {
            return Duration::MAX;
        }
        if self.faded_at.elapsed() >= FADE_STEP {
            self.faded_at = Instant::now();
            self.volume = step_towards(self.volume, volume);
            self.fade = step_towards(self.fade, fade);
            for sound in &self.sounding {
                sound.set_volume(device, self.volume * self.fade);
            }
        }
        FADE_STEP
    }

    fn keep_time(&mut self, device: &AudioContext) -> Duration {
        let left = self.due.saturating_duration_since(Instant::now());
        match &mut self.next {
            Next::Waiting if left > LEAD => return left - LEAD,
            Next::Waiting => {
                if self.sounding.len() > 1 {
                    self.sounding.remove(0).delete(device);
                }
                self.next = Next::Rendering(self.tune.phrase(self.count, RATE));
            }
            Next::Rendering(job) => {
                if let Some((wav, seconds)) = job.run(SLICE) {
                    self.next = Next::Ready(Sound::load(device, &wav), Duration::from_secs_f32(seconds));
                }
            }
            Next::Ready(..) if !left.is_zero() => return left,
            Next::Ready(..) => self.start_next(device),
        }
        Duration::ZERO
    }

    fn start_next(&mut self, device: &AudioContext) {
        let Next::Ready(sound, length) = std::mem::replace(&mut self.next, Next::Waiting) else {
            return;
        };
        sound.play(
            device,
            PlaySoundParams {
                looped: false,
                volume: self.volume * self.fade,
            },
        );
        if self.count == 0 || self.due.elapsed() > TOO_LATE {
            self.due = Instant::now();
        }
        self.due += length;
        self.count += 1;
        self.sounding.push(sound);
    }
}

fn step_towards(value: f32, goal: f32) -> f32 {
    goal.clamp(value - 1.0 / FADE_STEPS, value + 1.0 / FADE_STEPS)
}
