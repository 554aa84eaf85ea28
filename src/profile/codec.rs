//! Records as JSON with a format number, as `docs/saves.md` describes them.

use crate::base::random::stable_hash;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const FORMAT: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    Newer,
}

/// The file for one of many things of a kind.
pub fn file_name(kind: &str, key: &str) -> String {
    format!("{kind}-{}.json", digest(key))
}

pub fn is_file_of(kind: &str, name: &str) -> bool {
    name.split('-').next() == Some(kind) && name.ends_with(".json")
}

pub fn digest(text: &str) -> String {
    format!("{:016x}", stable_hash(text))
}

pub fn encode(record: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u64,
        #[serde(flatten)]
        record: &'a T,
    }
    serde_json::to_string(&Versioned { format: FORMAT, record }).expect("records are plain data") + "\n"
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    // Notepad adds a byte-order mark.
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    serde_json::from_slice(bytes).map_err(|_| Flaw::Damaged)
}

pub fn format_of(bytes: &[u8]) -> Result<u64, Flaw> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    let Version { format } = parse(bytes)?;
    if format > FORMAT { Err(Flaw::Newer) } else { Ok(format) }
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    format_of(bytes)?;
    parse(bytes)
}
