//! All that passes between the game and its platform.

#![expect(dead_code, reason = "each platform uses only its own part")]

use crate::{
    gfx::{Picture, Theme},
    paper::Page,
    sound::Cue,
    ui::{Event, Typing},
};

pub struct Frame {
    /// In the screen's own pixels, as are all points in `inputs`.
    pub size: (i32, i32),
    /// Screen pixels to a CSS pixel.
    pub density: f32,
    /// Since the last frame.
    pub seconds: f32,
    /// Milliseconds since 1970.
    pub now: i64,
    /// In minutes.
    pub utc_offset: i32,
    pub inputs: Vec<Input>,
}

pub enum Input {
    Ui(Event),
    /// The part of the page's address after `#`, still percent-encoded.
    Address(String),
    /// A game ID or a lesson link.
    Open(String),
    Files(Vec<File>),
    Watch {
        id: String,
        file: File,
    },
    Hidden(bool),
    /// Whether the system's file dialog is open. A browser blocks the page by itself.
    FileDialog(bool),
    Fullscreen(bool),
    Notice(String),
}

/// A file that was picked or dropped. The platform has decoded it if it is a picture, and
/// turned it into text if it is a spreadsheet.
#[derive(Clone, Default)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub picture: Option<Picture>,
    /// Where it is on disk. A browser does not tell.
    pub path: Option<std::path::PathBuf>,
    /// From a browser: when it was last changed, in milliseconds since 1970.
    pub modified: Option<i64>,
    /// Why it could not be read. An empty folder comes as such a file.
    pub problem: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Wanted {
    Picture,
    OneFile,
    ManyFiles,
}

pub enum Request {
    Copy(String),
    Paste,
    Pick(Wanted),
    Save { name: String, text: String },
    Print { title: String, pages: Vec<Page> },
    Fullscreen(bool),
    Address { text: String, replaces: bool },
}

pub struct Output {
    pub cues: Vec<Cue>,
    pub volume: f32,
    pub requests: Vec<Request>,
    /// For a screen reader.
    pub status: String,
    /// Seconds until another frame is needed; with none, only input needs one.
    pub wake: Option<f32>,
    pub typing: Option<Typing>,
    /// Whether a dialog, or a screen with no link of its own, is on top. A browser's Back closes it.
    pub is_inner: bool,
    /// What closing would lose.
    pub unsaved: Option<String>,
    pub theme: Theme,
}
