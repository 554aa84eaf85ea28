//! The browser's speaker. There are no threads, so a tune is rendered a slice a frame; then the
//! browser loops it with no help from us.

use super::{RATE, SLICE, effects::Effects};
use crate::{
    search::Job,
    sound::{Sounds, Tune},
};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

const FADE_FRAMES: f32 = 30.0;
/// Asking after a decoding does not need every frame.
const DECODING_SECONDS: f32 = 0.05;

#[derive(Default)]
enum Music {
    #[default]
    Silent,
    Rendering(&'static Tune, Job<Vec<u8>>),
    Decoding(&'static Tune, Sound),
    /// With its volume now.
    Playing(&'static Tune, Sound, f32),
}

#[derive(Default)]
pub struct Speaker {
    has_had_gesture: bool,
    device: Option<AudioContext>,
    effects: Effects,
    music: Music,
    wake: Option<f32>,
}

impl Speaker {
    pub fn play(&mut self, sounds: &Sounds) {
        // Opened any sooner, the device would be suspended, and quad-snd tries only once to resume it.
        self.has_had_gesture |= sounds.has_gesture;
        if self.device.is_none() && (sounds.is_silent() || !self.has_had_gesture) {
            return;
        }
        let device = self.device.get_or_insert_with(AudioContext::new);
        for &cue in sounds.effects() {
            self.effects.ask(device, cue, sounds.tune, sounds.effects_volume);
        }
        // A frame has one slice of rendering, and effects come first.
        let may_render = !self.effects.is_busy();
        self.effects.work(device);
        self.music = std::mem::take(&mut self.music).advance(device, sounds, may_render);
        self.wake = if self.effects.is_busy() {
            Some(0.0)
        } else {
            self.music.wake(sounds)
        };
    }

    /// The seconds until the speaker needs another frame.
    pub fn wake(&self) -> Option<f32> {
        self.wake
    }
}

impl Music {
    fn advance(self, device: &AudioContext, sounds: &Sounds, may_render: bool) -> Self {
        let wanted = sounds.music();
        match self {
            Self::Silent => wanted.map_or(Self::Silent, |tune| Self::Rendering(tune, tune.whole(RATE))),
            Self::Rendering(tune, _) if wanted != Some(tune) => Self::Silent,
            Self::Rendering(..) if !may_render => self,
            Self::Rendering(tune, mut job) => match job.run(SLICE) {
                Some(wav) => Self::Decoding(tune, Sound::load(device, &wav)),
                None => Self::Rendering(tune, job),
            },
            // Even an unwanted sound is waited for: deleted now, it would arrive later and stay for good.
            Self::Decoding(_, ref sound) if !sound.is_loaded() => self,
            Self::Decoding(tune, sound) => {
                sound.play(
                    device,
                    PlaySoundParams {
                        looped: true,
                        volume: 0.0,
                    },
                );
                Self::Playing(tune, sound, 0.0)
            }
            Self::Playing(tune, sound, volume) if wanted != Some(tune) && (volume == 0.0 || sounds.is_hidden) => {
                sound.delete(device);
                Self::Silent
            }
            Self::Playing(tune, sound, volume) => {
                let goal = if wanted == Some(tune) { sounds.music_volume } else { 0.0 };
                let next = goal.clamp(volume - 1.0 / FADE_FRAMES, volume + 1.0 / FADE_FRAMES);
                if next != volume {
                    sound.set_volume(device, next);
                }
                Self::Playing(tune, sound, next)
            }
        }
    }

    fn wake(&self, sounds: &Sounds) -> Option<f32> {
        match *self {
            Self::Silent if sounds.music().is_none() => None,
            Self::Playing(tune, _, volume) if sounds.music() == Some(tune) && volume == sounds.music_volume => None,
            Self::Decoding(..) => Some(DECODING_SECONDS),
            _ => Some(0.0),
        }
    }
}
