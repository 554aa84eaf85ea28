//! The save folder. A thread does the writing, so that a slow disk never stalls a frame.

use super::files::{remove_old_drafts, write_whole};
use crate::shell::profile::{Store, aside_name};
use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread::JoinHandle,
};

type Change = (String, Option<String>);

pub struct Folder {
    path: PathBuf,
    /// Started by the first write.
    writer: Option<(Sender<Change>, Receiver<String>, JoinHandle<()>)>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, writer: None }
    }

    pub fn usual() -> Self {
        let named = |variable: &str| std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
        let (variable, under_home) = match std::env::consts::OS {
            "windows" => ("APPDATA", "AppData/Roaming"),
            "macos" => ("XDG_DATA_HOME", "Library/Application Support"),
            _ => ("XDG_DATA_HOME", ".local/share"),
        };
        let data = named(variable).unwrap_or_else(|| std::env::home_dir().unwrap_or_default().join(under_home));
        Self::new(named("PUZZLEBOX_HOME").unwrap_or(data.join("puzzlebox")))
    }
}

fn apply(folder: &Path, name: &str, text: Option<String>) -> io::Result<()> {
    match text {
        Some(text) => fs::create_dir_all(folder).and_then(|()| write_whole(&folder.join(name), text.as_bytes())),
        None => fs::remove_file(folder.join(name))
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) }),
    }
}

fn keep_writing(folder: &Path, changes: &Receiver<Change>, failures: &Sender<String>) {
    remove_old_drafts(folder);
    while let Ok(first) = changes.recv() {
        // Only the latest text of each file matters. Removals go last, so that a finished game's
        // score is on disk before its save is gone.
        let latest: BTreeMap<String, Option<String>> = [first].into_iter().chain(changes.try_iter()).collect();
        let (writes, removals): (Vec<Change>, Vec<Change>) = latest.into_iter().partition(|(_, text)| text.is_some());
        for (name, text) in writes.into_iter().chain(removals) {
            if let Err(error) = apply(folder, &name, text) {
                let _ = failures.send(format!("{}: {}", folder.display(), error.kind()));
            }
        }
    }
}

impl Store for Folder {
    fn names(&self) -> Vec<String> {
        fs::read_dir(&self.path)
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        fs::read(self.path.join(name)).map_err(|error| error.kind().to_string())
    }

    fn write(&mut self, name: &str, text: Option<String>) {
        let (changes, ..) = self.writer.get_or_insert_with(|| {
            let ((changes, inbox), (outbox, failures), folder) = (channel(), channel(), self.path.clone());
            (changes, failures, std::thread::spawn(move || keep_writing(&folder, &inbox, &outbox)))
        });
        let _ = changes.send((name.to_owned(), text));
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = aside_name(name, |name| self.path.join(name).exists());
        fs::rename(self.path.join(name), self.path.join(&aside)).map(|()| aside).map_err(|error| error.to_string())
    }

    fn take_failure(&mut self) -> Option<String> {
        self.writer.as_ref()?.1.try_iter().last()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if let Some((changes, _, thread)) = self.writer.take() {
            drop(changes);
            let _ = thread.join();
        }
    }
}
