//! With no device quad-snd's thread panics and ALSA prints a screenful, so we look first.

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
