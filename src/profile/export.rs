//! Everything, in one record to carry to another machine.

use super::{attempt::Attempt, help_seen::HelpSeen, lists::SavedList, photo::Photo, settings::Settings};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Export {
    pub settings: Settings,
    pub attempts: Vec<Attempt>,
    pub help: HelpSeen,
    pub lists: Vec<SavedList>,
    pub picture: Option<Photo>,
}
