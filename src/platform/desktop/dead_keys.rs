//! Accents typed with two keys, as ^ then e. On X11 miniquad reports the first as an unknown key,
//! so we note each press as Xlib reads it, and look it up ourselves.

use super::x11::{self, Display};
use std::{
    collections::VecDeque,
    ffi::{c_int, c_uint, c_ulong, c_void},
    sync::{Mutex, OnceLock},
};

type Decode = unsafe extern "C" fn(Display, *mut c_void, *const [u8; 32]) -> c_int;
type LookUp = unsafe extern "C" fn(Display, u8, c_uint, *mut c_uint, *mut c_ulong) -> c_int;
type CountQueued = unsafe extern "C" fn(Display) -> c_int;

const KEY_PRESS: c_int = 2;
const DEAD_GRAVE: c_ulong = 0xfe50;
/// The combining marks of the keysyms from `dead_grave` to `dead_ogonek`.
const MARKS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}";
/// What a mark and then a space type.
const ALONE: [(char, char); 5] = [
    ('\u{300}', '`'),
    ('\u{301}', '\''),
    ('\u{302}', '^'),
    ('\u{303}', '~'),
    ('\u{308}', '"'),
];

static USUAL: OnceLock<Decode> = OnceLock::new();
/// The key and modifiers of each press that miniquad has yet to report.
static PRESSES: Mutex<VecDeque<(u8, u16)>> = Mutex::new(VecDeque::new());

/// Xlib calls this with the display locked, so it must not call Xlib's lookups.
unsafe extern "C" fn note(display: Display, event: *mut c_void, wire: *const [u8; 32]) -> c_int {
    // SAFETY: an event on the wire is 32 bytes, and the arguments go on unchanged.
    unsafe {
        if let (Ok(mut presses), [_, key, .., low, high, _, _]) = (PRESSES.lock(), *wire) {
            presses.push_back((key, u16::from_ne_bytes([low, high])));
        }
        USUAL.get().map_or(0, |usual| usual(display, event, wire))
    }
}

pub struct DeadKeys {
    xlib: Option<(Display, LookUp, CountQueued)>,
    mark: Option<char>,
}

impl DeadKeys {
    pub fn new() -> Self {
        // SAFETY: these are the documented signatures.
        let connect = || unsafe {
            let xlib = (x11::display()?, x11::find(c"XkbLookupKeySym")?, x11::find(c"XQLength")?);
            let replace: unsafe extern "C" fn(Display, c_int, Decode) -> Decode = x11::find(c"XESetWireToEvent")?;
            USUAL.get_or_init(|| replace(xlib.0, KEY_PRESS, note));
            Some(xlib)
        };
        Self {
            xlib: connect(),
            mark: None,
        }
    }

    /// For every press, in order. Keys such as Backspace call a waiting accent off.
    pub fn press(&mut self, cancels: bool) {
        let mark_of = |(display, look_up, _): (Display, LookUp, CountQueued)| {
            let (key, modifiers) = PRESSES.lock().ok()?.pop_front()?;
            let mut symbol = 0;
            // SAFETY: this is the thread that owns the connection.
            unsafe { look_up(display, key, modifiers.into(), &mut 0, &mut symbol) };
            MARKS.chars().nth(symbol.checked_sub(DEAD_GRAVE)? as usize)
        };
        self.mark = self.xlib.and_then(mark_of).or(self.mark.filter(|_| !cancels));
    }

    pub fn accent(&mut self, letter: char) -> char {
        let combine = |mark: char| match letter {
            ' ' => ALONE.iter().find(|(own, _)| *own == mark).map(|(_, alone)| *alone),
            _ => unicode_normalization::char::compose(letter, mark),
        };
        self.mark.take().and_then(combine).unwrap_or(letter)
    }

    /// Keeps the two lists of presses in step, should one have been lost while the window opened.
    pub fn catch_up(&self) {
        // SAFETY: this is the thread that owns the connection, and the call reads nothing from it.
        if self
            .xlib
            .is_some_and(|(display, _, queued)| unsafe { queued(display) } == 0)
            && let Ok(mut presses) = PRESSES.lock()
        {
            presses.clear();
        }
    }
}
