//! Takes the speaker's place where the build found no ALSA, so that quad-snd is not linked at all.

use crate::sound::Cue;

#[derive(Default)]
pub struct Speaker {
    has_warned: bool,
}

impl Speaker {
    pub fn play(&mut self, cues: &[Cue], _volume: f32) {
        if !cues.is_empty() && !std::mem::replace(&mut self.has_warned, true) {
            eprintln!("puzzlebox: this build has no sound; install ALSA and build it again");
        }
    }

    pub fn is_loading(&self) -> bool {
        false
    }
}
