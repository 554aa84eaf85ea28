//! Reading people's files within limits, and writing ours whole or not at all.

use super::spreadsheet::spreadsheet_text;
use crate::{
    app::{File, Input},
    gfx::Picture,
    puzzle::marking::MOST_BYTES,
};
use image::{DynamicImage, ImageDecoder, ImageReader};
use std::{
    fs,
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
};

const MOST_PIXELS: u64 = 120_000_000;
const MOST_FILES: usize = 5000;

/// Reads one byte more than `limit` at most, so that the caller can tell that it is over.
/// `-` is standard input.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        fs::File::open(path).map(|file| Box::new(file) as _)
    };
    match source.and_then(|source| source.take(limit as u64 + 1).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(_) if path.is_dir() => Err(format!("{} is a folder; name a file in it", path.display())),
        Err(error) => Err(format!("{} can't be read: {}", path.display(), error.kind())),
    }
}

/// Writes beside the file and renames, so that a crash leaves either the old or the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link keeps pointing where it did, and a device or pipe is not ours to replace.
    let path = &fs::canonicalize(path).unwrap_or(path.to_owned());
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    let draft = path.with_file_name(format!(".puzzlebox-{:x}.part", super::fresh_seed()));
    let written = fs::File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Removes what `write_whole` left when a run was killed. A young draft may be another window's.
pub fn remove_old_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(".puzzlebox-") && name.ends_with(".part"));
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_draft && age().is_some_and(|age| age.as_secs() > 3600) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The files named, with each folder replaced by the visible files under it, in order.
pub fn expand(paths: &[PathBuf]) -> Vec<PathBuf> {
    let (mut files, mut pending): (Vec<PathBuf>, Vec<PathBuf>) = (Vec::new(), paths.iter().rev().cloned().collect());
    while let Some(path) = pending.pop() {
        let Ok(entries) = fs::read_dir(&path) else {
            files.push(path);
            continue;
        };
        let visible = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        // A link to a folder could lead round in a circle, and a pipe would never end.
        let mut inside: Vec<PathBuf> = visible
            .map(|entry| entry.path())
            .filter(|path| path.is_file() || path.is_dir() && !path.is_symlink())
            .collect();
        inside.sort();
        pending.extend(inside.into_iter().rev());
    }
    files
}

pub fn load_all(paths: &[PathBuf]) -> Vec<Input> {
    let (mut files, mut inputs, all) = (Vec::new(), Vec::new(), expand(paths));
    if all.len() > MOST_FILES {
        return vec![Input::Notice(format!("That is over {MOST_FILES} files; choose fewer"))];
    }
    for path in all {
        let root = paths.iter().find(|root| path.starts_with(root)).and_then(|root| root.parent());
        let name = root.and_then(|root| path.strip_prefix(root).ok()).unwrap_or(&path).display().to_string();
        match read(&path, MOST_BYTES).and_then(|bytes| interpret(&name, bytes)) {
            Ok(file) => files.push(file),
            Err(problem) => inputs.push(Input::Notice(problem)),
        }
    }
    inputs.extend((!files.is_empty()).then_some(Input::Files(files)));
    inputs
}

/// Decodes a picture, and turns a spreadsheet into tab-separated text.
pub fn interpret(name: &str, bytes: Vec<u8>) -> Result<File, String> {
    let is_picture = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8\xff");
    let picture =
        is_picture.then(|| picture(&bytes)).transpose().map_err(|problem| format!("can't use {name}: {problem}"))?;
    let sheet = spreadsheet_text(&bytes).map_err(|problem| format!("can't use {name}: {problem}"))?;
    Ok(File { name: name.to_owned(), bytes: sheet.map_or(bytes, String::into_bytes), picture })
}

pub fn picture(bytes: &[u8]) -> Result<Picture, String> {
    let unreadable = |_| "it is not a whole PNG or JPEG picture".to_owned();
    if bytes.len() > MOST_BYTES {
        return Err("a picture can be at most 64 MB".into());
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string())?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(format!("at {width}x{height} it is over the limit of 120 million pixels; shrink it first"));
    }
    // A phone stores the photo as its sensor saw it, and notes which way up it was held.
    let orientation = decoder.orientation().unwrap_or(image::metadata::Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    if width.max(height) > Picture::LONGEST_SIDE {
        image = image.thumbnail(Picture::LONGEST_SIDE, Picture::LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    Picture::from_rgba(image.width() as usize, &image.to_rgba8()).ok_or_else(|| "it has no pixels".into())
}
