//! Choosing what to print.

use super::left_out;
use crate::{
    app::{
        Request, chrome, waiting,
        world::{Screen, World},
    },
    gfx::{Font, MINT},
    paper::worksheet::Options,
    search::Job,
    shell::{Position, desk},
    ui::{Button, TextField, Ui},
};
use std::{collections::HashSet, rc::Rc};

const COPIES: [usize; 12] = [1, 2, 3, 5, 10, 15, 20, 25, 30, 35, 40, 60];

/// What the form holds; it is kept from one visit to the next.
#[derive(Clone)]
pub struct SheetChoices {
    puzzle: usize,
    level: usize,
    copies: usize,
    options: Options,
}

impl Default for SheetChoices {
    fn default() -> Self {
        Self {
            puzzle: 0,
            level: 1,
            copies: 0,
            options: Options {
                has_key: true,
                ..Options::default()
            },
        }
    }
}

pub struct Worksheets {
    /// The teacher's own word search, in place of a puzzle and a level.
    own: Option<String>,
    /// What the teacher has agreed to go on without.
    accepted: Vec<String>,
    choices: SheetChoices,
    title: TextField,
    is_typing: bool,
}

impl Worksheets {
    /// An own word search comes with its name.
    pub fn new(world: &World, own: Option<(String, &str)>) -> Self {
        let ((own, name), choices, mut title) = (own.unzip(), world.sheet_choices.clone(), TextField::default());
        title.set(name.or(choices.options.title.as_deref()).unwrap_or_default());
        Self {
            own,
            accepted: Vec::new(),
            choices,
            title,
            is_typing: false,
        }
    }

    /// Opens the form for an own word search, and first shows what its grid has no room for.
    pub fn open_own(world: &mut World, recipe: String, name: String) {
        let catalog = Rc::clone(&world.catalog);
        let asked = recipe.clone();
        let job = Job::new(async move |fuel| {
            let (kind, id) = catalog.parse(&asked)?;
            Ok::<_, String>(remarks_on(&desk::deal_different(kind, &id, 1, 0, fuel).await?))
        });
        waiting::wait(world, job, move |world, dealt| match dealt {
            Ok(remarks) => {
                let form = Self {
                    accepted: remarks.clone(),
                    ..Self::new(world, Some((recipe, &name)))
                };
                left_out::ask(world, &remarks, move |world| world.push(form));
            }
            Err(problem) => world.tell(format!("That can't be printed: {problem}")),
        });
    }

    fn print(&self, world: &mut World, recipe: String) {
        let (catalog, seed, copies) = (
            Rc::clone(&world.catalog),
            world.random.next(),
            COPIES[self.choices.copies],
        );
        let title = Some(self.title.text().trim().to_owned()).filter(|title| !title.is_empty());
        let options = Options {
            title: title.clone(),
            ..self.choices.options
        };
        let is_own = self.own.is_some();
        let job = Job::new(async move |fuel| {
            let (kind, mut id) = catalog.parse(&recipe)?;
            id.seed = id.seed.map(|given| if is_own { given } else { seed });
            let boards = desk::deal_different(kind, &id, copies, seed, fuel).await?;
            Ok::<_, String>((desk::worksheets(&boards, &options, fuel).await?, remarks_on(&boards)))
        });
        let accepted = self.accepted.clone();
        waiting::wait(world, job, move |world, made| match made {
            Ok((pages, mut remarks)) => {
                // Each sheet has its own grid, which may have no room for other words.
                remarks.retain(|remark| !accepted.contains(remark));
                let request = Request::Print {
                    title: title.unwrap_or("Puzzlebox worksheet".into()),
                    pages,
                };
                left_out::ask(world, &remarks, move |world| world.requests.push(request));
            }
            Err(problem) => world.tell(format!("That can't be printed: {problem}")),
        });
    }
}

/// What is left out of any of the boards, each thing once.
fn remarks_on(boards: &[Box<dyn Position>]) -> Vec<String> {
    let mut remarks: Vec<String> = boards.iter().flat_map(|board| board.remarks()).collect();
    let mut seen = HashSet::new();
    remarks.retain(|remark| seen.insert(remark.clone()));
    remarks
}

impl Screen for Worksheets {
    fn save(&mut self, world: &mut World) {
        if self.own.is_none() {
            self.choices.options.title = Some(self.title.text().into());
        }
        world.sheet_choices = self.choices.clone();
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let (page, catalog) = (
            chrome::page(ui, world, "Worksheets", MINT, 0),
            Rc::clone(&world.catalog),
        );
        let rows = if self.own.is_some() { 3 } else { 5 };
        let column = page.body.middle(400, rows as i32 * (ui.unit + 9));
        let mut places = (0..rows).map(|row| column.row(row, rows, 5));
        let mut next = || places.next().unwrap_or_default();
        let mut row = next();
        ui.canvas.label(
            row.cut_left(row.w * 36 / 100, 4),
            "Title",
            Font::Bold.left(ui.theme.dim),
        );
        self.is_typing = ui.is_typing_in(row, "Title", self.is_typing);
        self.title.show(ui, row, "The puzzle's name", self.is_typing);
        let info = catalog.kinds[self.choices.puzzle].info();
        let (level, recipe) = info.levels[self.choices.level.min(info.levels.len() - 1)];
        if self.own.is_none() {
            self.choices.puzzle = ui
                .stepper(next(), "Puzzle", info.title, self.choices.puzzle, catalog.kinds.len())
                .unwrap_or(self.choices.puzzle);
            self.choices.level = ui
                .stepper(next(), "Level", level, self.choices.level, info.levels.len())
                .unwrap_or(self.choices.level);
        }
        self.choices.copies = ui
            .stepper(
                next(),
                "Different sheets",
                &COPIES[self.choices.copies].to_string(),
                self.choices.copies,
                COPIES.len(),
            )
            .unwrap_or(self.choices.copies);
        let [paper, large, key] = next().columns(4);
        ui.switch(paper, "US Letter", &mut self.choices.options.is_letter);
        ui.switch(large, "Large print", &mut self.choices.options.is_large);
        ui.switch(key, "Answer keys", &mut self.choices.options.has_key);
        let label = if world.page.is_some() { "Print" } else { "Save as PDF" };
        if ui.button(page.footer_button(180), Button::new(label).icon("print").accent(MINT)) {
            self.print(world, self.own.clone().unwrap_or(recipe.into()));
        }
    }

    fn status(&self) -> String {
        "Worksheets.".into()
    }
}
