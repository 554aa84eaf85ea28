//! The save folder. A thread does the writing, so that a slow disk never stalls a frame.

use super::files::{remove_old_drafts, write_whole};
use crate::{
    profile::{Reply, Store, aside_name},
    say::Msg,
};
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
    writer: Option<(Sender<Change>, Receiver<Reply>, JoinHandle<()>)>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, writer: None }
    }

    pub fn usual() -> Self {
        let named = |variable: &str| {
            std::env::var_os(variable)
                .filter(|path| !path.is_empty())
                .map(PathBuf::from)
        };
        // Saves have always followed this variable on macOS too, where it is not the custom.
        let chosen = named("XDG_DATA_HOME").filter(|_| cfg!(target_os = "macos"));
        let data = chosen
            .or_else(|| Some(directories::BaseDirs::new()?.data_dir().to_owned()))
            .unwrap_or_default();
        Self::new(named("PUZZLEBOX_HOME").unwrap_or(data.join("puzzlebox")))
    }
}

fn apply(folder: &Path, name: &str, text: Option<String>) -> io::Result<()> {
    match text {
        Some(text) => fs::create_dir_all(folder).and_then(|()| write_whole(&folder.join(name), text.as_bytes())),
        None => fs::remove_file(folder.join(name)).or_else(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                Ok(())
            } else {
                Err(error)
            }
        }),
    }
}

fn keep_writing(folder: &Path, changes: &Receiver<Change>, replies: &Sender<Reply>) {
    remove_old_drafts(folder);
    while let Ok(first) = changes.recv() {
        // Only the latest text of each file is written, but every write gets its reply.
        let mut latest: BTreeMap<String, (usize, Option<String>)> = BTreeMap::new();
        for (name, text) in [first].into_iter().chain(changes.try_iter()) {
            let entry = latest.entry(name).or_default();
            entry.0 += 1;
            entry.1 = text;
        }
        for (name, (count, text)) in latest {
            let outcome = apply(folder, &name, text)
                .map_err(|error| Msg::verbatim(format!("{}: {}", folder.display(), error.kind())));
            for _ in 0..count {
                let _ = replies.send((name.clone(), outcome.clone()));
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

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Msg> {
        match fs::read(self.path.join(name)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(Msg::verbatim(error.kind())),
        }
    }

    fn write(&mut self, name: &str, text: Option<String>) {
        let (changes, ..) = self.writer.get_or_insert_with(|| {
            let (changes, inbox) = channel();
            let (outbox, replies) = channel();
            let folder = self.path.clone();
            (
                changes,
                replies,
                std::thread::spawn(move || keep_writing(&folder, &inbox, &outbox)),
            )
        });
        let _ = changes.send((name.to_owned(), text));
    }

    fn set_aside(&mut self, name: &str) -> Result<String, Msg> {
        let aside = aside_name(name, |name| self.path.join(name).exists());
        fs::rename(self.path.join(name), self.path.join(&aside))
            .map(|()| aside)
            .map_err(Msg::verbatim)
    }

    fn replies(&mut self) -> Vec<Reply> {
        self.writer
            .as_ref()
            .map_or(Vec::new(), |(_, replies, _)| replies.try_iter().collect())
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
