//! miniquad's X connection, for the two things that miniquad does not offer on it.

use std::ffi::{CStr, c_void};

pub type Display = *mut c_void;

/// Finds a function in a library that miniquad has already loaded.
unsafe fn find_in<F>(library: &CStr, name: &CStr) -> Option<F> {
    // SAFETY: the caller names the function's true type.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let function = if library.is_null() {
            library
        } else {
            libc::dlsym(library, name.as_ptr())
        };
        (!function.is_null()).then(|| std::mem::transmute_copy(&function))
    }
}

/// A function of Xlib, whose true type `F` must be.
pub unsafe fn find<F>(name: &CStr) -> Option<F> {
    // SAFETY: passed on to the caller.
    unsafe { find_in(c"libX11.so.6", name) }
}

/// OpenGL knows the connection. It lives as long as the window.
pub fn display() -> Option<Display> {
    // SAFETY: this is the documented signature.
    let display = unsafe { find_in::<unsafe extern "C" fn() -> Display>(c"libGL.so.1", c"glXGetCurrentDisplay")?() };
    (!display.is_null()).then_some(display)
}
