//! The only code that touches a window, a sound device, a disk or a browser.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod input;
#[cfg_attr(silent, path = "no_speaker.rs")]
mod speaker;
mod surface;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
use desktop::Host;
#[cfg(target_arch = "wasm32")]
use web::Host;
pub use window::{Launch, open_window};
