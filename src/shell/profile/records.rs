//! What is stored, as `docs/saves.md` describes it. Fields may be added, but never change meaning.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const FORMAT: u64 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to 10.
    pub volume: u8,
    pub muted: bool,
    pub light: bool,
    pub reduce_motion: bool,
    pub fullscreen: bool,
    /// Where the web build is hosted, for the desktop game's share links.
    pub page: String,
    /// By puzzle.
    pub pieces: BTreeMap<String, String>,
    pub switches: BTreeMap<String, bool>,
}

impl Default for Settings {
    fn default() -> Self {
        let (page, pieces, switches) = Default::default();
        Self { volume: 7, muted: false, light: false, reduce_motion: false, fullscreen: false, page, pieces, switches }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    pub puzzle: String,
    pub label: String,
    /// The ID that "New board" deals from.
    pub recipe: String,
    pub history: String,
    pub at: usize,
    pub seconds: f64,
    pub assisted: bool,
    /// The day whose daily board this is, counted from 1970.
    pub daily: Option<i64>,
    /// Milliseconds since 1970.
    pub saved: i64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub id: String,
    pub puzzle: String,
    pub label: String,
    pub moves: usize,
    pub seconds: f64,
    pub assisted: bool,
    /// The shortest known solution.
    pub par: Option<u64>,
    pub history: String,
    pub daily: Option<i64>,
    /// Milliseconds since 1970.
    pub finished: i64,
    /// For the gallery: the solved board's ID, and how many solutions there are to find.
    pub solution: Option<String>,
    pub solutions: Option<u64>,
}

impl Score {
    /// Three within a fifth of the shortest solution, two within double, else one.
    pub fn stars(&self) -> u8 {
        let moves = self.moves as u64;
        self.par.map_or(1, |par| {
            1 + u8::from(moves <= par.saturating_mul(2)) + u8::from(moves <= par.saturating_add(par / 5))
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    pub games: Vec<Score>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedList {
    pub name: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub struct SavedPicture {
    pub width: usize,
    /// Base64 of three bytes a pixel.
    pub rgb: String,
}

/// Everything, in one file to carry.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub settings: Settings,
    pub games: Vec<SavedGame>,
    pub scores: Vec<Score>,
    pub lists: Vec<SavedList>,
    pub picture: Option<SavedPicture>,
}

pub fn encode(record: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u64,
        #[serde(flatten)]
        record: &'a T,
    }
    serde_json::to_string_pretty(&Versioned { format: FORMAT, record }).expect("records are plain data") + "\n"
}

/// The error completes the sentence "The file …".
pub fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    // Notepad adds a byte-order mark.
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    match serde_json::from_slice::<Version>(bytes) {
        Ok(version) if version.format > FORMAT => Err("is from a newer version of Puzzlebox".into()),
        Ok(_) => serde_json::from_slice(bytes).map_err(|_| "is damaged".into()),
        Err(_) => Err("is damaged".into()),
    }
}
