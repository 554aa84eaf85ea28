//! Export and import: everything in one file, to carry to another machine.

use super::{
    Profile,
    attempt::State,
    codec::{self, Flaw},
    export::Export,
    format1,
    photo::Photo,
    settings::Settings,
    shelf::Receipt,
};
use crate::say::{Msg, msg};
use std::rc::Rc;

impl Profile {
    pub fn export(&mut self) -> String {
        self.gather(true);
        codec::encode(&Export {
            settings: self.settings.clone(),
            attempts: self.attempts.all().cloned().collect(),
            help: self.help.clone(),
            lists: self.lists.records(),
            picture: self.picture.as_deref().cloned().map(Photo),
        })
    }

    fn read_export(&self, bytes: &[u8]) -> Result<Export, Flaw> {
        match codec::format_of(bytes)? {
            1 => Ok(codec::decode::<format1::Everything>(bytes)?.migrate(&self.catalog)),
            _ => codec::decode(bytes),
        }
    }

    /// Merges an export in, and tells the outcome once it is stored. Returns the file's settings if
    /// they differ from ours, for the player to decide on.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Option<Settings>, Msg> {
        let export = self.read_export(bytes).map_err(|flaw| match flaw {
            Flaw::Damaged => msg!("import-damaged"),
            Flaw::Newer => msg!("import-newer"),
        })?;
        self.gather(true);
        let mut scores = 0;
        let mut games = 0;
        for attempt in export.attempts {
            let is_score = attempt.state == State::Won;
            let is_game = attempt.is_unfinished();
            if self.attempts.record(&mut self.shelf, attempt) {
                scores += usize::from(is_score);
                games += usize::from(is_game);
            }
        }
        self.help.absorb(&export.help);
        self.help.save(&mut self.shelf);
        let mut lists = 0;
        for list in export.lists {
            if let Some((name, is_new)) = self.lists.absorb(&mut self.shelf, &list) {
                self.lists.put(&mut self.shelf, &name, list.text);
                lists += usize::from(is_new);
            }
        }
        if let Some(Photo(picture)) = export.picture {
            // Ours stays, but it may be from an import that could not be stored.
            self.set_picture(self.picture.clone().or(Some(Rc::new(picture))));
        }
        self.shelf.promise(Receipt {
            saved: msg!("imported", scores, games, lists),
            failed: |cause| msg!("import-not-saved", cause),
        });
        // Neither is worth a question.
        let settings = Settings {
            fullscreen: self.settings.fullscreen,
            lessons: self.settings.lessons.clone(),
            ..export.settings.within_limits()
        };
        Ok(Some(settings).filter(|settings| *settings != self.settings))
    }
}
