//! Reads format 1. Its files are left as they are and read again at each launch, since an old tab or
//! an offline copy may go on writing them. Identities come from the records, so nothing is doubled.

use super::{
    attempt::{Attempt, Origin, Par, State},
    codec::{digest, file_name, is_file_of},
    export::Export,
    help_seen::HelpSeen,
    lists::SavedList,
    photo::Photo,
    settings::Settings,
    shelf::Shelf,
};
use crate::{
    base::date::Day,
    session::{Catalog, Help, Turn},
};
use serde::Deserialize;
use std::collections::BTreeMap;

pub const PICTURE: &str = "picture.json";
const SETTINGS: &str = "settings.json";

#[derive(Deserialize)]
struct OldGame {
    id: String,
    recipe: String,
    history: String,
    at: usize,
    seconds: f64,
    assisted: bool,
    daily: Option<i64>,
    saved: i64,
}

#[derive(Deserialize)]
struct OldScore {
    id: String,
    seconds: f64,
    assisted: bool,
    par: Option<u64>,
    history: String,
    daily: Option<i64>,
    finished: i64,
    solution: Option<String>,
    solutions: Option<u64>,
}

#[derive(Deserialize)]
struct OldScores {
    games: Vec<OldScore>,
}

#[derive(Deserialize)]
struct OldList {
    name: String,
    text: String,
}

/// An export, or all of a store's files.
#[derive(Default, Deserialize)]
pub struct Everything {
    settings: Settings,
    games: Vec<OldGame>,
    scores: Vec<OldScore>,
    lists: Vec<OldList>,
    picture: Option<Photo>,
}

pub fn game_file(id: &str) -> String {
    file_name("game", id)
}

pub fn list_file(name: &str) -> String {
    file_name("list", name)
}

/// What games and scores share.
fn attempt(id: String, history: &str, assisted: bool, daily: Option<i64>, changed: i64) -> Attempt {
    let turn = |text: &str| Turn::untimed(text.split('+').map(String::from).collect());
    // The player's time zone was not stored, so a daily board is on time if it was anywhere.
    let zones = Day::of(changed, -12 * 60).0..=Day::of(changed, 14 * 60).0;
    Attempt {
        key: digest(&id),
        id,
        origin: daily.map_or(Origin::Free, Origin::Day),
        turns: history.split_whitespace().map(turn).collect(),
        help: assisted.then_some(Help::Unknown).into_iter().collect(),
        changed,
        day: daily.filter(|day| zones.contains(day)).unwrap_or(Day::of(changed, 0).0),
        ..Attempt::default()
    }
}

fn millis(seconds: f64) -> u64 {
    (seconds * 1000.0).round() as u64
}

impl From<OldGame> for Attempt {
    fn from(game: OldGame) -> Self {
        Self {
            // A later save may be another machine's, so only the histories can tell which is further.
            edits: BTreeMap::from([(format!("format-1-{}", game.saved), 1)]),
            recipe: game.recipe,
            at: game.at,
            millis: millis(game.seconds),
            ..attempt(game.id, &game.history, game.assisted, game.daily, game.saved)
        }
    }
}

impl From<OldScore> for Attempt {
    fn from(score: OldScore) -> Self {
        let base = attempt(score.id, &score.history, score.assisted, score.daily, score.finished);
        Self {
            at: base.turns.len(),
            reached: score.solution,
            millis: millis(score.seconds),
            state: State::Won,
            par: score.par.map_or(Par::Awaited, Par::Moves),
            solutions: score.solutions,
            ..base
        }
    }
}

impl Everything {
    pub fn read(shelf: &mut Shelf, names: &[String]) -> Self {
        let mut all = Self::default();
        for name in names {
            if name == SETTINGS {
                all.settings = shelf.load(name).unwrap_or_default();
            } else if name == PICTURE {
                all.picture = shelf.load(name);
            } else if is_file_of("game", name) {
                all.games.extend(shelf.load::<OldGame>(name));
            } else if is_file_of("scores", name) {
                all.scores
                    .extend(shelf.load::<OldScores>(name).into_iter().flat_map(|file| file.games));
            } else if is_file_of("list", name) {
                all.lists.extend(shelf.load::<OldList>(name));
            }
        }
        all
    }

    pub fn migrate(self, catalog: &Catalog) -> Export {
        let mut settings = self.settings;
        // Piece sets were stored by their English names.
        for set in settings.pieces.values_mut() {
            *set = set.to_lowercase().replace(' ', "-");
        }
        let games = self.games.into_iter().map(Attempt::from);
        let mut attempts: Vec<Attempt> = games.chain(self.scores.into_iter().map(Attempt::from)).collect();
        let mut help = HelpSeen::default();
        for attempt in &mut attempts {
            attempt.class = catalog
                .open(&attempt.id, 0)
                .finish()
                .map_or(String::new(), |board| board.class());
            if attempt.is_assisted() {
                help.note(&attempt.id, Help::Unknown, attempt.day);
            }
        }
        let list = |list: OldList| SavedList {
            name: list.name,
            text: Some(list.text),
            ..SavedList::default()
        };
        Export {
            settings,
            attempts,
            help,
            lists: self.lists.into_iter().map(list).collect(),
            picture: self.picture,
        }
    }
}
