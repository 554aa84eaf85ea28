//! From a list to a puzzle: its name, size, directions, clues and hidden message.

use super::{left_out, worksheets::Worksheets};
use crate::{
    app::{
        chrome, open, play,
        share::Share,
        world::{Screen, World},
    },
    base::{
        id::{Id, escape},
        letters,
        phrase::{counted, joined},
        word_list::{Entry, WordList},
    },
    catalog::FOR_WORD_LISTS,
    gfx::{Font, GOLD},
    shell::Position,
    ui::{Button, TextField, Ui},
};

const DIRECTIONS: [(&str, &str); 3] = [("Across, down", ""), ("Diagonals too", "4"), ("All eight", "8")];

/// What the form holds. It is kept while the teacher goes back to mend a word.
#[derive(Clone, Default)]
pub struct ListChoices {
    pub name: String,
    message: String,
    /// 0 grows to fit; otherwise 4 less than the side.
    size: usize,
    directions: usize,
    drops_accents: bool,
    shows_clues: bool,
}

impl ListChoices {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }
}

#[derive(Default)]
pub struct ListOptions {
    entries: Vec<Entry>,
    /// Play, Share and the first printed sheet all get the same grid.
    seed: u64,
    choices: ListChoices,
    /// The name and the hidden message, and which is being typed.
    fields: [TextField; 2],
    active: Option<usize>,
}

impl ListOptions {
    pub fn new(choices: ListChoices, entries: Vec<Entry>, seed: u64) -> Self {
        let mut fields: [TextField; 2] = Default::default();
        fields[0].set(&choices.name);
        fields[1].set(&choices.message);
        Self {
            entries,
            seed,
            choices,
            fields,
            ..Self::default()
        }
    }

    fn recipe(&self, entries: &[Entry]) -> String {
        let size = (self.choices.size > 0).then(|| format!("{0}x{0}", self.choices.size + 4));
        let mut id = Id {
            puzzle: FOR_WORD_LISTS.into(),
            size,
            seed: Some(self.seed),
            ..Id::default()
        };
        id.set("dirs", DIRECTIONS[self.choices.directions].1);
        id.set("accents", if self.choices.drops_accents { "no" } else { "" });
        id.set("show", if self.choices.shows_clues { "clues" } else { "" });
        id.set("message", &escape(self.fields[1].text().trim()));
        id.set("own", &WordList::encode(entries, self.choices.shows_clues));
        id.to_string()
    }

    /// Deals a board for the screen, and first shows what had to be left out of it.
    fn deal(&self, world: &mut World, then: fn(&mut World, &dyn Position)) {
        let can_draw = |entry: &Entry| Font::first_missing(&letters::capitals(&entry.text)).is_none();
        let drawable: Vec<Entry> = self.entries.iter().filter(|entry| can_draw(entry)).cloned().collect();
        let others: Vec<usize> = (1..)
            .zip(&self.entries)
            .filter(|(_, entry)| !can_draw(entry))
            .map(|(number, _)| number)
            .collect();
        if drawable.is_empty() {
            return world.tell("These letters can't be drawn on screen; print the puzzle instead");
        }
        open::board(world, &self.recipe(&drawable), move |world, board| {
            let undrawable = others
                .iter()
                .map(|number| format!("Word {number} is left out: a letter of it can't be drawn on screen"));
            let remarks: Vec<String> = board.remarks().into_iter().chain(undrawable).collect();
            left_out::ask(world, &remarks, move |world| then(world, board.as_ref()));
            Ok(())
        });
    }

    fn save_list(&mut self, world: &mut World) {
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        let line = |entry: &Entry| {
            format!(
                "{}\t{}",
                entry.text,
                entry.clue.as_deref().map_or(String::new(), quoted)
            )
        };
        let has_clues = self.entries.iter().any(|entry| entry.clue.is_some());
        let text = if has_clues {
            format!("Word\tClue\n{}", joined(self.entries.iter().map(line), "\n"))
        } else {
            format!("Word\n{}", joined(self.entries.iter().map(|entry| &entry.text), "\n"))
        };
        super::save_list::save(world, self.fields[0].text().trim(), text);
    }
}

impl Screen for ListOptions {
    fn save(&mut self, world: &mut World) {
        let [name, message] = self.fields.each_ref().map(|field| field.text().to_owned());
        world.list_choices = ListChoices {
            name,
            message,
            ..self.choices
        };
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let page = chrome::page(ui, world, "Make the puzzle", GOLD, 0);
        let column = page.body.middle(400, 5 * (ui.unit + 9));
        for (index, (label, hint)) in [
            ("Name", "Such as: Week 4 spelling"),
            ("Hidden message", "Spelt by the first leftover letters"),
        ]
        .into_iter()
        .enumerate()
        {
            let mut row = column.row(index, 5, 5);
            ui.canvas
                .paragraph(row.cut_left(row.w * 36 / 100, 4), label, Font::Bold.left(ui.theme.dim));
            let is_typing = ui.is_typing_in(row, label, self.active == Some(index));
            self.active = is_typing
                .then_some(index)
                .or(self.active.filter(|&other| other != index));
            self.fields[index].show(ui, row, hint, self.active == Some(index));
        }
        let size = if self.choices.size == 0 {
            "Grow to fit".into()
        } else {
            format!("{0}x{0}", self.choices.size + 4)
        };
        self.choices.size = ui
            .stepper(column.row(2, 5, 5), "Size", &size, self.choices.size, 27)
            .unwrap_or(self.choices.size);
        self.choices.directions = ui
            .stepper(
                column.row(3, 5, 5),
                "Directions",
                DIRECTIONS[self.choices.directions].0,
                self.choices.directions,
                3,
            )
            .unwrap_or(self.choices.directions);
        let [accents, clues] = column.row(4, 5, 5).columns(5);
        ui.switch(accents, "Drop accents", &mut self.choices.drops_accents);
        if self.entries.iter().any(|entry| entry.clue.is_some()) {
            let without = self.entries.iter().filter(|entry| entry.clue.is_none()).count();
            if ui.switch(clues, "Show clues", &mut self.choices.shows_clues) && self.choices.shows_clues && without > 0
            {
                world.tell(format!(
                    "{} with no clue will be shown as written",
                    counted(without, "word")
                ));
            }
        }
        let [save, print, share, play] = page.footer.columns(4);
        if ui.button(save, Button::new("Save list").icon("folder")) {
            self.save_list(world);
        }
        if ui.button(print, Button::new("Print").icon("print")) {
            Worksheets::open_own(world, self.recipe(&self.entries), self.fields[0].text().to_owned());
        }
        if ui.button(share, Button::new("Share").icon("share")) {
            self.deal(world, |world, board| world.push(Share::new(board.id())));
        }
        if ui.button(play, Button::new("Play").icon("play").accent(GOLD)) {
            self.deal(world, |world, board| {
                play::visit(world, &board.id(), crate::shell::profile::Origin::Free)
            });
        }
    }

    fn status(&self) -> String {
        "Choose the puzzle's options.".into()
    }
}
