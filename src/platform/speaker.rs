//! Plays cues through quad-snd. The device is opened, and each sound made, on first use.

use crate::sound::Cue;
use quad_snd::{AudioContext, PlaySoundParams, Sound};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Speaker {
    /// The inner `None` is a machine with no sound.
    device: Option<Option<AudioContext>>,
    sounds: BTreeMap<Cue, Sound>,
    /// Cues whose sound a browser is still decoding, and for how many frames they have waited.
    waiting: Vec<(Cue, u8)>,
}

impl Speaker {
    pub fn play(&mut self, cues: &[Cue], volume: f32) {
        self.waiting.extend(cues.iter().take(3).map(|&cue| (cue, 0)));
        if self.waiting.is_empty() {
            return;
        }
        let Some(device) = self.device.get_or_insert_with(open) else {
            return self.waiting.clear();
        };
        self.waiting.retain_mut(|(cue, frames)| {
            let sound = self
                .sounds
                .entry(*cue)
                .or_insert_with(|| Sound::load(device, &cue.wav()));
            #[cfg(target_arch = "wasm32")]
            let is_ready = sound.is_loaded();
            #[cfg(not(target_arch = "wasm32"))]
            let is_ready = true;
            if is_ready {
                sound.play(device, PlaySoundParams { looped: false, volume });
            }
            *frames += 1;
            !is_ready && *frames < 30
        });
    }

    pub fn is_loading(&self) -> bool {
        !self.waiting.is_empty()
    }
}

fn open() -> Option<AudioContext> {
    #[cfg(target_os = "linux")]
    if !alsa::has_device() {
        eprintln!("puzzlebox: no sound device was found, so the game is silent");
        return None;
    }
    Some(AudioContext::new())
}

/// With no device quad-snd's thread panics and ALSA prints a screenful, so we look first.
#[cfg(target_os = "linux")]
mod alsa {
    use std::ffi::{c_char, c_int, c_void};

    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
        fn snd_pcm_open(pcm: *mut *mut c_void, name: *const c_char, stream: c_int, mode: c_int) -> c_int;
        fn snd_pcm_close(pcm: *mut c_void) -> c_int;
    }

    extern "C" fn say_nothing() {}

    pub fn has_device() -> bool {
        const PLAYBACK: c_int = 0;
        const NON_BLOCKING: c_int = 1;
        // SAFETY: the names end in NUL, and a handle is closed only if it was opened.
        unsafe {
            snd_lib_error_set_handler(say_nothing);
            // The same two that quad-snd tries.
            [c"default", c"pipewire"].into_iter().any(|name| {
                let mut pcm = std::ptr::null_mut();
                snd_pcm_open(&mut pcm, name.as_ptr(), PLAYBACK, NON_BLOCKING) >= 0 && snd_pcm_close(pcm) >= 0
            })
        }
    }
}
