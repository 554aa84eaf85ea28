//! Makes each effect when it is first asked for, and keeps the last few.

use super::{RATE, SLICE};
use crate::{
    search::Job,
    sound::{Cue, Tune},
};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

/// Enough that the oldest has finished by the time that it is thrown out.
const MOST_KEPT: usize = 8;
/// An effect that is not ready after this many turns is too late to be of use.
const MOST_TURNS: u8 = 60;

enum Stage {
    Rendering(Job<Vec<u8>>),
    Loaded(Sound),
}

struct Effect {
    cue: Cue,
    tune: Option<&'static Tune>,
    stage: Stage,
    volume: f32,
    /// Above 0 while it waits to be played.
    turns_left: u8,
}

/// The most recently asked for is last.
#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn ask(&mut self, device: &AudioContext, cue: Cue, tune: Option<&'static Tune>, volume: f32) {
        let stage = match self
            .0
            .iter()
            .position(|effect| effect.cue == cue && effect.tune == tune)
        {
            Some(index) => self.0.remove(index).stage,
            None => Stage::Rendering(cue.wav(tune, RATE)),
        };
        self.0.push(Effect {
            cue,
            tune,
            stage,
            volume,
            turns_left: MOST_TURNS,
        });
        if self.0.len() > MOST_KEPT
            && let Stage::Loaded(sound) = self.0.remove(0).stage
        {
            sound.delete(device);
        }
    }

    /// Renders for one slice at most, and plays what is ready.
    pub fn work(&mut self, device: &AudioContext) {
        let mut has_rendered = false;
        for effect in self.0.iter_mut().filter(|effect| effect.turns_left > 0) {
            effect.turns_left -= 1;
            if !has_rendered && let Stage::Rendering(job) = &mut effect.stage {
                has_rendered = true;
                if let Some(wav) = job.run(SLICE) {
                    effect.stage = Stage::Loaded(Sound::load(device, &wav));
                }
            }
            let Stage::Loaded(sound) = &effect.stage else { continue };
            #[cfg(target_arch = "wasm32")]
            if !sound.is_loaded() {
                continue;
            }
            sound.play(
                device,
                PlaySoundParams {
                    looped: false,
                    volume: effect.volume,
                },
            );
            effect.turns_left = 0;
        }
    }

    pub fn is_busy(&self) -> bool {
        self.0.iter().any(|effect| effect.turns_left > 0)
    }
}
