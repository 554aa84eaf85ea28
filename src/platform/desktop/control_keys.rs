//! macroquad's own widgets empty the clipboard whenever they see a Ctrl key down with C or X, before
//! our code runs. So on X11 it never hears of the Ctrl keys themselves. We lose nothing, since
//! every other key says whether Ctrl was held.

use super::x11::{self, Display};
use std::{
    ffi::{c_int, c_uint, c_ulong, c_void},
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

type Decode = unsafe extern "C" fn(Display, *mut c_void, *const [u8; 32]) -> c_int;
type SymbolOf = unsafe extern "C" fn(Display, u8, c_uint, c_uint) -> c_ulong;

const KEY_PRESS: c_int = 2;
const CONTROL_SYMBOLS: [c_ulong; 2] = [0xffe3, 0xffe4];

static USUAL: OnceLock<Decode> = OnceLock::new();
/// By key code. Xlib can't be asked from inside `filter`, where the display is locked.
static IS_CONTROL: [AtomicBool; 256] = [const { AtomicBool::new(false) }; 256];

/// Xlib drops an event for which this returns 0.
unsafe extern "C" fn filter(display: Display, event: *mut c_void, wire: *const [u8; 32]) -> c_int {
    // SAFETY: an event on the wire is 32 bytes, and the arguments go on unchanged.
    unsafe {
        if IS_CONTROL[usize::from((*wire)[1])].load(Relaxed) {
            return 0;
        }
        USUAL.get().map_or(0, |usual| usual(display, event, wire))
    }
}

pub struct ControlKeys(Option<(Display, SymbolOf)>);

impl ControlKeys {
    /// Call it after `DeadKeys::new`, which must count only the presses that get through.
    pub fn hide() -> Self {
        // SAFETY: these are the documented signatures.
        let connect = || unsafe {
            let xlib = (x11::display()?, x11::find(c"XkbKeycodeToKeysym")?);
            let replace: unsafe extern "C" fn(Display, c_int, Decode) -> Decode = x11::find(c"XESetWireToEvent")?;
            USUAL.get_or_init(|| replace(xlib.0, KEY_PRESS, filter));
            Some(xlib)
        };
        let keys = Self(connect());
        keys.follow_layout();
        keys
    }

    pub fn follow_layout(&self) {
        let Some((display, symbol_of)) = self.0 else { return };
        for key in 0..=u8::MAX {
            // SAFETY: this is the thread that owns the connection.
            let symbol = unsafe { symbol_of(display, key, 0, 0) };
            IS_CONTROL[usize::from(key)].store(CONTROL_SYMBOLS.contains(&symbol), Relaxed);
        }
    }
}
