//! A zip of students' files, unpacked in memory.

use super::File;
use crate::say::{Msg, excerpt, msg};
use std::io::{Cursor, Read};

pub const MOST_BYTES: usize = 256 << 20;
const MOST_ENTRIES: usize = 20_000;

/// What the systems leave in folders, and hidden files.
pub fn is_litter(path: &str) -> bool {
    let is_litter = |part: &str| {
        part.starts_with('.')
            || ["__MACOSX", "Thumbs.db", "desktop.ini"]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(part))
    };
    path.split(['/', '\\']).any(is_litter)
}

pub fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// `room` is the bytes that may still be unpacked. A folder comes as a name that ends in `/`.
pub fn unpack(bytes: &[u8], room: &mut usize) -> Result<Vec<File>, Msg> {
    let damaged = || msg!("zip-damaged");
    let too_large = || msg!("zip-too-large");
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    if archive.len() > MOST_ENTRIES || archive.decompressed_size().is_some_and(|size| size > *room as u128) {
        return Err(too_large());
    }
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| damaged())?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if name.starts_with('/') || name.get(1..3) == Some(":/") || name.split('/').any(|part| part == "..") {
            return Err(msg!("zip-escapes", name = excerpt(&name)));
        }
        let mut bytes = Vec::new();
        entry
            .take(*room as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| damaged())?;
        *room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        files.push(File {
            name: name.trim_start_matches("./").to_owned(),
            bytes,
            ..File::default()
        });
    }
    files.retain(|file| !is_litter(&file.name));
    Ok(files)
}
