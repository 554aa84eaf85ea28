//! Whether the window is minimised. miniquad's event of that name also fires when the focus is lost,
//! so we ask the window system.

#[cfg(target_os = "linux")]
mod system {
    use super::super::x11::{self, Display};
    use std::{
        ffi::{c_char, c_int, c_long, c_ulong, c_void},
        sync::{
            OnceLock,
            atomic::{AtomicU32, Ordering},
        },
    };

    type Decode = unsafe extern "C" fn(Display, *mut c_void, *const [u8; 32]) -> c_int;
    type InternAtom = unsafe extern "C" fn(Display, *const c_char, c_int) -> c_ulong;
    type Free = unsafe extern "C" fn(*mut c_long) -> c_int;
    type GetProperty = unsafe extern "C" fn(
        display: Display,
        window: c_ulong,
        property: c_ulong,
        offset: c_long,
        length: c_long,
        delete: c_int,
        wanted_type: c_ulong,
        found_type: *mut c_ulong,
        format: *mut c_int,
        count: *mut c_ulong,
        bytes_left: *mut c_ulong,
        values: *mut *mut c_long,
    ) -> c_int;

    const PROPERTY_NOTIFY: c_int = 28;
    const ICONIC: c_long = 3;

    static USUAL: OnceLock<Decode> = OnceLock::new();
    /// The atom of `WM_STATE`, the property in which a window manager says that a window is minimised.
    static STATE: AtomicU32 = AtomicU32::new(0);
    /// The window whose state has changed since we last looked, or 0. miniquad does not tell us ours.
    static CHANGED: AtomicU32 = AtomicU32::new(0);

    /// Xlib calls this with the display locked, so it must not ask for the property itself.
    unsafe extern "C" fn note(display: Display, event: *mut c_void, wire: *const [u8; 32]) -> c_int {
        // SAFETY: an event on the wire is 32 bytes, and the arguments go on unchanged.
        unsafe {
            let [_, window, property] = wire.cast::<[u32; 3]>().read_unaligned();
            if property == STATE.load(Ordering::Relaxed) {
                CHANGED.store(window, Ordering::Relaxed);
            }
            USUAL.get().map_or(0, |usual| usual(display, event, wire))
        }
    }

    pub struct Visibility {
        display: Option<Display>,
        is_minimised: bool,
    }

    impl Visibility {
        pub fn new() -> Self {
            Self {
                display: listen(),
                is_minimised: false,
            }
        }

        pub fn is_minimised(&mut self) -> bool {
            let window = CHANGED.swap(0, Ordering::Relaxed);
            if window != 0 {
                self.is_minimised = self.display.and_then(|display| state_of(display, window)) == Some(ICONIC);
            }
            self.is_minimised
        }
    }

    fn listen() -> Option<Display> {
        let display = x11::display()?;
        // SAFETY: these are the documented signatures.
        unsafe {
            let state = x11::find::<InternAtom>(c"XInternAtom")?(display, c"WM_STATE".as_ptr(), 0);
            STATE.store(state as u32, Ordering::Relaxed);
            let replace: unsafe extern "C" fn(Display, c_int, Decode) -> Decode = x11::find(c"XESetWireToEvent")?;
            USUAL.get_or_init(|| replace(display, PROPERTY_NOTIFY, note));
        }
        Some(display)
    }

    fn state_of(display: Display, window: u32) -> Option<c_long> {
        let state = STATE.load(Ordering::Relaxed).into();
        let mut format = 0;
        let mut count = 0;
        let mut values = std::ptr::null_mut();
        // SAFETY: these are the documented signatures, and Xlib hands over 32-bit values as longs.
        unsafe {
            let get: GetProperty = x11::find(c"XGetWindowProperty")?;
            let free: Free = x11::find(c"XFree")?;
            get(
                display,
                window.into(),
                state,
                0,
                1,
                0,
                state,
                &mut 0,
                &mut format,
                &mut count,
                &mut 0,
                &mut values,
            );
            if values.is_null() {
                return None;
            }
            let first = (format == 32 && count > 0).then(|| *values);
            free(values);
            first
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub struct Visibility;

    impl Visibility {
        pub fn new() -> Self {
            Self
        }

        #[cfg(windows)]
        pub fn is_minimised(&mut self) -> bool {
            #[link(name = "opengl32")]
            unsafe extern "system" {
                fn wglGetCurrentDC() -> isize;
            }
            #[link(name = "user32")]
            unsafe extern "system" {
                fn WindowFromDC(context: isize) -> isize;
                fn IsIconic(window: isize) -> i32;
            }
            // SAFETY: each takes a handle, and answers 0 to a bad one.
            unsafe { IsIconic(WindowFromDC(wglGetCurrentDC())) != 0 }
        }

        #[cfg(target_os = "macos")]
        pub fn is_minimised(&mut self) -> bool {
            use std::ffi::{c_char, c_void};
            type Object = *mut c_void;
            #[link(name = "objc")]
            unsafe extern "C" {
                fn sel_registerName(name: *const c_char) -> Object;
                fn objc_msgSend(receiver: Object, selector: Object) -> Object;
            }
            // SAFETY: neither message takes an argument, and a message to nil answers 0.
            unsafe {
                let view = macroquad::miniquad::window::apple_view().cast();
                let window = objc_msgSend(view, sel_registerName(c"window".as_ptr()));
                // The answer is a single byte.
                objc_msgSend(window, sel_registerName(c"isMiniaturized".as_ptr())) as usize & 0xff != 0
            }
        }

        #[cfg(not(any(windows, target_os = "macos")))]
        pub fn is_minimised(&mut self) -> bool {
            false
        }
    }
}

pub use system::Visibility;
