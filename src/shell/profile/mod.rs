//! A player's settings, unfinished games, scores, lists and picture.
//!
//! Each run of the game writes its scores to a file of its own, so two windows or tabs can
//! never overwrite each other's, with no locking.

mod records;
mod store;

pub use records::{SavedGame, SavedList, Score, Settings};
pub use store::{MemoryStore, Store, aside_name};

use crate::{
    base::{order, phrase::counted, random::stable_hash},
    gfx::Picture,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use records::{Export, SavedPicture, Scores, decode, encode};
use std::{collections::HashSet, rc::Rc};

const SETTINGS: &str = "settings.json";
const PICTURE: &str = "picture.json";
/// A run starts a new file after this many scores, so that saving one stays quick.
const SCORES_A_FILE: usize = 50;

pub struct Profile {
    pub settings: Settings,
    /// Newest first.
    pub games: Vec<SavedGame>,
    /// Oldest first.
    pub scores: Vec<Score>,
    pub lists: Vec<SavedList>,
    pub picture: Option<Rc<Picture>>,
    store: Box<dyn Store>,
    saved_settings: Settings,
    /// The number in the name of this run's scores file, and what is in it.
    own_scores: (u64, Scores),
    /// Files that could be neither read nor set aside, and so must not be written.
    untouchable: Vec<String>,
    notices: Vec<String>,
    has_warned: bool,
}

fn file_name(kind: &str, key: &str) -> String {
    format!("{kind}-{:016x}.json", stable_hash(key))
}

fn unpack(saved: &SavedPicture) -> Option<Rc<Picture>> {
    Picture::new(saved.width, STANDARD.decode(&saved.rgb).ok()?).map(Rc::new)
}

fn pack(picture: &Picture) -> SavedPicture {
    let (width, rgb) = picture.parts();
    SavedPicture { width, rgb: STANDARD.encode(rgb) }
}

impl Profile {
    /// `run` must differ between runs.
    pub fn open(store: Box<dyn Store>, run: u64) -> Self {
        let (settings, games, scores, lists, picture, saved_settings, untouchable, notices) = Default::default();
        let own_scores = (run, Scores::default());
        let mut profile = Self {
            settings,
            games,
            scores,
            lists,
            picture,
            store,
            saved_settings,
            own_scores,
            untouchable,
            notices,
            has_warned: false,
        };
        for name in profile.store.names().iter().filter(|name| name.ends_with(".json")) {
            match name.split(['-', '.']).next() {
                _ if name == SETTINGS => profile.settings = profile.load(name).unwrap_or_default(),
                _ if name == PICTURE => {
                    let saved: Option<SavedPicture> = profile.load(name);
                    profile.picture = saved.as_ref().and_then(unpack);
                    if saved.is_some() && profile.picture.is_none() {
                        profile.set_aside(name, "is damaged");
                    }
                }
                Some("game") => {
                    let game = profile.load(name);
                    profile.games.extend(game);
                }
                Some("list") => {
                    let list = profile.load(name);
                    profile.lists.extend(list);
                }
                _ => {}
            }
        }
        profile.settings.volume = profile.settings.volume.min(10);
        profile.saved_settings = profile.settings.clone();
        order::sort_by_key(&mut profile.games, |game| std::cmp::Reverse(game.saved));
        order::sort_by(&mut profile.lists, |one, other| one.name.cmp(&other.name));
        profile.gather_scores();
        profile
    }

    fn load<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let bytes = self.store.read(name).map_err(|cause| format!("can't be read ({cause})"));
        bytes.and_then(|bytes| decode(&bytes)).map_err(|problem| self.set_aside(name, &problem)).ok()
    }

    fn set_aside(&mut self, name: &str, problem: &str) {
        // Another window may have just finished that game and removed its file.
        if self.untouchable.iter().any(|known| known == name) || !self.store.names().iter().any(|known| known == name) {
            return;
        }
        let fate = self.store.set_aside(name).map(|aside| format!("It is set aside as {aside}")).unwrap_or_else(|_| {
            self.untouchable.push(name.to_owned());
            "It is left as it is".into()
        });
        self.notices.push(format!("The saved file {name} {problem}. {fate}."));
    }

    fn write(&mut self, name: &str, text: Option<String>) {
        if !self.untouchable.iter().any(|known| known == name) {
            self.store.write(name, text);
        }
    }

    /// Takes in what other windows have scored meanwhile.
    pub fn gather_scores(&mut self) {
        for name in self.store.names().iter().filter(|name| name.starts_with("scores-") && name.ends_with(".json")) {
            let file: Option<Scores> = self.load(name);
            self.scores.extend(file.into_iter().flat_map(|file| file.games));
        }
        order::sort_by(&mut self.scores, |one, other| (one.finished, &one.id).cmp(&(other.finished, &other.id)));
        self.scores.dedup();
    }

    /// Saves the settings if they have changed, and returns what the player should be told.
    pub fn upkeep(&mut self) -> Vec<String> {
        if self.settings != self.saved_settings {
            self.saved_settings = self.settings.clone();
            self.write(SETTINGS, Some(encode(&self.settings)));
        }
        if let Some(cause) = self.store.take_failure().filter(|_| !std::mem::replace(&mut self.has_warned, true)) {
            self.notices.push(format!(
                "Puzzlebox can't save ({cause}). You can play on, and keep your progress with Export in Settings."
            ));
        }
        std::mem::take(&mut self.notices)
    }

    pub fn game(&self, id: &str) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn save_game(&mut self, game: SavedGame) {
        self.write(&file_name("game", &game.id), Some(encode(&game)));
        self.games.retain(|other| other.id != game.id);
        self.games.insert(self.games.partition_point(|other| other.saved > game.saved), game);
    }

    pub fn forget_game(&mut self, id: &str) {
        if self.game(id).is_some() {
            self.games.retain(|game| game.id != id);
            self.write(&file_name("game", id), None);
        }
    }

    /// For a save that reads as a record but not as a game.
    pub fn set_game_aside(&mut self, id: &str, cause: &str) {
        self.games.retain(|game| game.id != id);
        self.set_aside(&file_name("game", id), &format!("is damaged ({cause})"));
    }

    pub fn add_scores(&mut self, scores: Vec<Score>) {
        self.scores.extend(scores.iter().cloned());
        self.own_scores.1.games.extend(scores);
        self.write(&format!("scores-{:016x}.json", self.own_scores.0), Some(encode(&self.own_scores.1)));
        if self.own_scores.1.games.len() >= SCORES_A_FILE {
            self.own_scores = (self.own_scores.0.wrapping_add(1), Scores::default());
        }
    }

    pub fn save_list(&mut self, list: SavedList) {
        self.write(&file_name("list", &list.name), Some(encode(&list)));
        self.lists.retain(|other| other.name != list.name);
        self.lists.insert(self.lists.partition_point(|other| other.name < list.name), list);
    }

    pub fn forget_list(&mut self, name: &str) {
        self.lists.retain(|list| list.name != name);
        self.write(&file_name("list", name), None);
    }

    pub fn set_picture(&mut self, picture: Option<Rc<Picture>>) {
        self.write(PICTURE, picture.as_ref().map(|picture| encode(&pack(picture))));
        self.picture = picture;
    }

    pub fn export(&mut self) -> String {
        self.gather_scores();
        let (settings, games, scores, lists) =
            (self.settings.clone(), self.games.clone(), self.scores.clone(), self.lists.clone());
        encode(&Export { settings, games, scores, lists, picture: self.picture.as_deref().map(pack) })
    }

    /// Merges an export in. Nothing that is here is lost, but for an older save of the same game.
    pub fn import(&mut self, bytes: &[u8]) -> Result<String, String> {
        let Export { settings, games, mut scores, lists, picture } = decode(bytes)
            .map_err(|problem| format!("That file {problem}, or is not a Puzzlebox export. Nothing was changed."))?;
        self.settings = Settings { fullscreen: self.settings.fullscreen, volume: settings.volume.min(10), ..settings };
        let known: HashSet<(i64, &str)> = self.scores.iter().map(|score| (score.finished, score.id.as_str())).collect();
        scores.retain(|score| !known.contains(&(score.finished, score.id.as_str())));
        let summary = format!(
            "Imported {} and {}, with the file's settings and word lists.",
            counted(scores.len(), "new score"),
            counted(games.len(), "unfinished game")
        );
        if !scores.is_empty() {
            self.add_scores(scores);
            order::sort_by_key(&mut self.scores, |score| score.finished);
        }
        for game in games.into_iter().rev() {
            if self.game(&game.id).is_none_or(|own| own.saved < game.saved) {
                self.save_game(game);
            }
        }
        for mut list in lists {
            while self.lists.iter().any(|own| own.name == list.name && own.text != list.text) {
                list.name += " (imported)";
            }
            self.save_list(list);
        }
        if self.picture.is_none() {
            self.set_picture(picture.as_ref().and_then(unpack));
        }
        Ok(summary)
    }
}
