//! Plays music and effects through quad-snd. The device is opened when there is first something to hear.
//! docs/sound.md says why the desktop and the browser differ.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod effects;
#[cfg(not(target_arch = "wasm32"))]
mod phrases;

#[cfg(target_arch = "wasm32")]
pub use browser::Speaker;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Speaker;

/// On the desktop quad-snd resamples any other rate crudely. A browser does it well, and half is half the work.
const RATE: u32 = if cfg!(target_arch = "wasm32") { 22_050 } else { 44_100 };
/// The fuel for about a millisecond of rendering.
const SLICE: usize = 100_000;
