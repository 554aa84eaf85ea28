//! Typing, pasting or opening a word list, with a preview of how it was understood.

use super::{
    list_encoding::EncodingChoice,
    list_options::{ListChoices, ListOptions},
};
use crate::{
    app::{
        File, Request, Wanted, chrome,
        world::{Screen, World},
    },
    base::{
        letters,
        phrase::{counted, joined, sentence},
        word_list::{self, Entry, LeftOut, ListText, MOST_BYTES, Table, WordList, blanked},
    },
    gfx::{CORAL, Font, GOLD, Rect},
    ui::{Button, Pager, TextField, Ui},
};

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Draft {
    text: String,
}

pub struct Lists {
    /// The text as it was last stored.
    kept: String,
    field: TextField,
    table: Table,
    column: usize,
    list: WordList,
    /// For a file dropped on another screen, which may put its own choices away as it is covered.
    first_choices: Option<ListChoices>,
    /// For a file that is not Unicode.
    encoding: Option<EncodingChoice>,
    problem: Option<String>,
    /// What was passed over on a guess.
    notes: Vec<String>,
    preview: Pager,
    saved: Option<Pager>,
    has_unsaved: bool,
    /// The list whose Remove has been pressed once, or after a line break, its Open.
    doomed: Option<String>,
}

impl Default for Lists {
    fn default() -> Self {
        let (mut field, table, list, preview): (TextField, _, _, _) = Default::default();
        field.has_lines = true;
        Self {
            field,
            table,
            column: 0,
            list,
            first_choices: None,
            kept: String::new(),
            encoding: None,
            problem: None,
            notes: Vec::new(),
            preview,
            saved: None,
            has_unsaved: false,
            doomed: None,
        }
    }
}

pub fn open_list(world: &mut World, file: &File) {
    let mut lists = Lists::default();
    lists.receive(world, std::slice::from_ref(file));
    if !lists.field.text().is_empty() {
        world.push(Lists {
            first_choices: Some(world.list_choices.clone()),
            ..lists
        });
    }
}

fn entries_of(text: &str) -> Vec<Entry> {
    let table = Table::read(text);
    table.entries(table.likely).unwrap_or_default()
}

/// A list is saved with a heading and tabs, so that it always reads back the same. Most can be
/// shown in a form that is easier to add to.
fn editable(saved: &str) -> String {
    let entries = entries_of(saved);
    let plain = joined(
        entries
            .iter()
            .map(|entry| joined([&entry.text].into_iter().chain(&entry.clue), ": ")),
        "\n",
    );
    if !entries.is_empty() && entries_of(&plain) == entries {
        plain + "\n"
    } else {
        saved.to_owned()
    }
}

impl Lists {
    fn read(&mut self) {
        let text = self.field.text();
        self.table = Table::read(if text.len() > MOST_BYTES { "" } else { text });
        self.choose(self.table.likely);
        if self.field.text().len() > MOST_BYTES {
            self.problem = word_list::check_size(self.field.text().len()).err();
        }
    }

    fn choose(&mut self, column: usize) {
        let entries = self.table.entries(column);
        (self.column, self.problem) = (
            column,
            entries
                .as_ref()
                .err()
                .filter(|_| !self.field.text().trim().is_empty())
                .cloned(),
        );
        self.list = WordList::sift(entries.unwrap_or_default());
        self.list.leave_out_overlong();
        let notes = self.table.notes(column).into_iter().chain(self.list.repeats_note());
        self.notes = notes.map(|note| sentence(&note)).collect();
    }

    /// Another encoding reads the file afresh, so it is not offered once there are edits to lose.
    fn encoding(&self) -> Option<&EncodingChoice> {
        self.encoding
            .as_ref()
            .filter(|choice| choice.text() == self.field.text())
    }

    fn summary(&self) -> String {
        let left_out = self.list.left_out.len();
        let repeats = self.list.repeats.len();
        let parts = [
            Some(counted(self.list.entries.len(), "word")),
            (repeats > 0).then(|| format!("{} merged", counted(repeats, "repeat"))),
            (left_out > 0).then(|| format!("{left_out} left out")),
        ];
        sentence(
            &self
                .problem
                .clone()
                .unwrap_or_else(|| joined(parts.iter().flatten(), "; ")),
        )
    }

    fn show_preview(&mut self, ui: &mut Ui, area: Rect) {
        ui.panel(area);
        let mut inside = area.inset(6);
        if self.encoding().is_some()
            && let Some(choice) = &mut self.encoding
            && choice.show(ui, &mut inside)
        {
            self.field.set(choice.text());
            self.read();
        }
        if self.table.columns() > 1 {
            let name = self
                .table
                .heading(self.column)
                .cloned()
                .unwrap_or_else(|| self.table.numbers[self.column].to_string());
            if let Some(column) = ui.stepper(
                inside.cut_top(ui.unit, 4),
                "Column",
                &name,
                self.column,
                self.table.columns(),
            ) {
                self.choose(column);
            }
        }
        ui.canvas.flow(
            &mut inside,
            &self.summary(),
            Font::Bold.left(if self.problem.is_some() {
                ui.theme.ink(CORAL)
            } else {
                ui.theme.text
            }),
            3,
        );
        for note in &self.notes {
            let height = ui.canvas.height_of(note, Font::Small, inside.w).min(24);
            ui.canvas.paragraph(
                inside.cut_top(height, 2),
                note,
                Font::Small.left(ui.theme.ink(GOLD)).or_dots(),
            );
        }
        let WordList { entries, left_out, .. } = &self.list;
        let pitch = Font::Small.line_height_of(self.field.text()) + 1;
        // Each word left out takes two rows: itself, and why.
        for (index, row) in self
            .preview
            .rows(ui, inside, 2 * left_out.len() + entries.len(), pitch, 0)
        {
            let Some(entry) = index.checked_sub(2 * left_out.len()).map(|index| &entries[index]) else {
                let LeftOut { text, reason } = &left_out[index / 2];
                let line = if index % 2 == 0 {
                    format!("Left out: {text}")
                } else {
                    format!("    {reason}")
                };
                ui.canvas
                    .label(row, &line, Font::Small.left(ui.theme.ink(CORAL)).or_dots());
                continue;
            };
            let used = ui
                .canvas
                .label(row, &entry.text, Font::Bold.left(ui.theme.text).or_dots())
                + 8;
            let rest = Rect::new(row.x + used, row.y, row.w - used, row.h);
            match Font::first_missing(&letters::capitals(&entry.text)) {
                Some(letter) => ui.canvas.label(
                    rest,
                    &format!(
                        "word {}, print only: U+{:04X} can't be drawn",
                        index + 1 - 2 * left_out.len(),
                        u32::from(letter)
                    ),
                    Font::Small.left(ui.theme.ink(CORAL)).or_dots(),
                ),
                None => {
                    let clue = blanked(entry.clue.as_deref().unwrap_or(""), &entry.text);
                    ui.canvas.label(rest, &clue, Font::Small.left(ui.theme.dim).or_dots())
                }
            };
        }
    }

    fn show_saved(&mut self, ui: &mut Ui, world: &mut World, mut pager: Pager) {
        let Some(mut inside) = chrome::dialog(ui, "Saved lists", GOLD, 320, 6 * (ui.unit + 3) + 14) else {
            return;
        };
        if self.has_unsaved {
            let warning = "Opening one replaces the words that you have not saved.";
            ui.canvas
                .label(inside.cut_top(12, 2), warning, Font::Small.left(ui.theme.ink(CORAL)));
        }
        for (index, mut row) in pager.rows(ui, inside, world.profile.lists().len(), ui.unit, 3) {
            let Some((name, text)) = world
                .profile
                .lists()
                .get(index)
                .map(|&(name, text)| (name.to_owned(), text.to_owned()))
            else {
                break;
            };
            let (remove, open) = (row.cut_right(60, 3), row.cut_right(60, 3));
            ui.canvas.label(row, &name, Font::Bold.left(ui.theme.text).or_dots());
            let is_opened = match self.has_unsaved {
                true => ui.confirm(open, Button::new("Open"), &format!("\n{}", name), &mut self.doomed),
                false => ui.button(open, Button::new("Open")),
            };
            if ui.confirm(remove, Button::new("Remove"), &name, &mut self.doomed) {
                world.profile.forget_list(&name);
            }
            if !is_opened {
                continue;
            }
            self.field.set(&editable(&text));
            world.list_choices = ListChoices::named(&name);
            return self.read();
        }
        self.saved = Some(pager);
    }
}

impl Screen for Lists {
    fn enter(&mut self, world: &mut World) {
        if let Some(choices) = self.first_choices.take() {
            world.list_choices = choices;
        }
        if self.field.text().is_empty() {
            self.field
                .set(&world.profile.draft::<Draft>("list").unwrap_or_default().text);
            self.read();
        }
    }

    fn save(&mut self, world: &mut World) {
        if self.kept != self.field.text() {
            self.kept = self.field.text().to_owned();
            world.profile.keep_draft(
                "list",
                &Draft {
                    text: self.kept.clone(),
                },
            );
        }
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let dialog = self.saved.take();
        ui.enabled = dialog.is_none();
        let mut page = chrome::page(ui, world, "Word lists", GOLD, 0);
        let place = if ui.is_portrait() {
            page.body.cut_top(page.body.h * 2 / 5, 5)
        } else {
            page.body.cut_left(page.body.w * 2 / 5, 6)
        };
        ui.is_typing_in(place, "Words", true);
        if self.field.show(
            ui,
            place,
            "Type or paste your words here, one on each line, or drop a file.\n\nA clue follows its word:\nlava: hot rock",
            true,
        ) {
            self.read();
            if self.field.text().is_empty() {
                world.list_choices = ListChoices::default();
            }
        }
        self.show_preview(ui, page.body);
        self.save(world);
        let [paste, open, saved, next] = page.footer.columns(4);
        if ui.button(paste, Button::new("Paste").icon("copy")) {
            world.requests.push(Request::Paste);
        }
        if ui.button(open, Button::new("Open file").icon("folder")) {
            world.requests.push(Request::Pick(Wanted::OneFile));
        }
        if ui.button(
            saved,
            Button::new("Saved lists").only_if(!world.profile.lists().is_empty()),
        ) {
            let is_saved = world
                .profile
                .lists()
                .iter()
                .any(|(_, text)| entries_of(text) == self.list.entries);
            self.has_unsaved = !is_saved && !self.list.entries.is_empty();
            (self.saved, self.doomed) = (Some(Pager::default()), None);
        }
        if ui.button(
            next,
            Button::new("Next")
                .icon("right")
                .accent(GOLD)
                .only_if(!self.list.entries.is_empty()),
        ) {
            let (mut choices, seed) = (world.list_choices.clone(), world.random.next());
            if choices.name.is_empty() {
                choices.name = self.table.title.clone().unwrap_or_default();
            }
            world.push(ListOptions::new(choices, self.list.entries.clone(), seed));
        }
        if let Some(pager) = dialog {
            self.show_saved(ui, world, pager);
        }
    }

    fn receive(&mut self, world: &mut World, files: &[File]) -> bool {
        let Some(file) = files.first() else { return true };
        match ListText::read(&file.bytes, None) {
            Ok(list) if list.text.trim().is_empty() => world.tell(format!("There are no words in {}", file.name)),
            Ok(list) => {
                self.field.set(&list.text);
                world.list_choices =
                    ListChoices::named(file.name.rsplit_once('.').map_or(&file.name, |(stem, _)| stem));
                self.read();
                self.encoding = (!list.is_unicode()).then(|| EncodingChoice::new(&file.bytes, list));
            }
            Err(problem) => world.tell(format!("Can't use {}: {problem}", file.name)),
        }
        true
    }

    fn status(&self) -> String {
        let notice = self.encoding().map(EncodingChoice::notice);
        joined(
            [self.summary()].into_iter().chain(notice).chain(self.notes.clone()),
            " ",
        )
    }
}
