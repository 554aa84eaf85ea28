//! Sleeping until there is input. Every presented frame costs real time under software OpenGL,
//! so we block inside the frame, on the window system's own queue.

#[cfg(target_os = "linux")]
mod system {
    use super::super::x11::{self, Display};
    use std::{
        ffi::c_int,
        time::{Duration, Instant},
    };

    type OnDisplay = unsafe extern "C" fn(Display) -> c_int;

    /// The connection, with `XPending` and its socket.
    pub struct Waiter(Option<(Display, OnDisplay, c_int)>);

    impl Waiter {
        pub fn new() -> Self {
            // SAFETY: these are the documented signatures.
            let connect = |display| unsafe {
                Some((
                    display,
                    x11::find(c"XPending")?,
                    x11::find::<OnDisplay>(c"XConnectionNumber")?(display),
                ))
            };
            Self(x11::display().and_then(connect))
        }

        pub fn wait(&self, seconds: f64) -> bool {
            let Some((display, pending, socket)) = self.0 else {
                return super::nap(seconds);
            };
            let end = Instant::now() + Duration::from_secs_f64(seconds.max(0.0));
            while let Some(left) = end
                .checked_duration_since(Instant::now())
                .filter(|left| !left.is_zero())
            {
                // SAFETY: this is the thread that owns the connection.
                unsafe {
                    if pending(display) > 0 {
                        return true;
                    }
                    libc::poll(
                        &mut libc::pollfd {
                            fd: socket,
                            events: libc::POLLIN,
                            revents: 0,
                        },
                        1,
                        left.as_millis() as c_int + 1,
                    );
                }
            }
            false
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    pub struct Waiter;

    impl Waiter {
        pub fn new() -> Self {
            Self
        }

        #[cfg(windows)]
        pub fn wait(&self, seconds: f64) -> bool {
            #[link(name = "user32")]
            unsafe extern "system" {
                fn MsgWaitForMultipleObjectsEx(
                    count: u32,
                    handles: *const isize,
                    milliseconds: u32,
                    kinds: u32,
                    flags: u32,
                ) -> u32;
            }
            const ALL_INPUT: u32 = 0x04ff;
            const ALREADY_QUEUED_TOO: u32 = 0x0004;
            // SAFETY: with a count of 0 no handle is read.
            seconds > 0.0
                && unsafe {
                    MsgWaitForMultipleObjectsEx(
                        0,
                        std::ptr::null(),
                        (seconds * 1000.0) as u32 + 1,
                        ALL_INPUT,
                        ALREADY_QUEUED_TOO,
                    )
                } == 0
        }

        #[cfg(not(windows))]
        pub fn wait(&self, seconds: f64) -> bool {
            super::nap(seconds)
        }
    }
}

pub use system::Waiter;

/// Where we cannot watch the queue: short sleeps, so that input is still prompt.
#[cfg(not(windows))]
fn nap(seconds: f64) -> bool {
    std::thread::sleep(std::time::Duration::from_secs_f64(seconds.clamp(0.0, 0.015)));
    false
}
