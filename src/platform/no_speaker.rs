//! Takes the speaker's place where the build found no ALSA, so that quad-snd is not linked at all.

use crate::sound::Sounds;

#[derive(Default)]
pub struct Speaker {
    has_warned: bool,
}

impl Speaker {
    pub fn play(&mut self, sounds: &Sounds) {
        if !sounds.is_silent() && !self.has_warned {
            self.has_warned = true;
            eprintln!("puzzlebox: this build has no sound; install ALSA and build it again");
        }
    }

    pub fn wake(&self) -> Option<f32> {
        None
    }
}
