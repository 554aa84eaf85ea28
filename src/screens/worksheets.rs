//! Choosing what to print.

use crate::{
    desk,
    gfx::{Font, MINT, Rect},
    kit::{Info, ladder_name},
    nav::{Nav, OwnSheet},
    paper::worksheet::Options,
    say::{Msg, Voice, msg},
    search::Job,
    shell::{Cx, Making, Request, Screen, Setting, chrome},
    ui::{Button, TextField, Ui},
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const COPIES: [usize; 12] = [1, 2, 3, 5, 10, 15, 20, 25, 30, 35, 40, 60];
const DRAFT: &str = "worksheets";

/// What the form holds; it is kept from one visit to the next.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
struct SheetChoices {
    title: String,
    puzzle: String,
    rung: usize,
    copies: usize,
    is_letter: bool,
    is_large: bool,
    has_key: bool,
}

impl Default for SheetChoices {
    fn default() -> Self {
        Self {
            title: String::new(),
            puzzle: String::new(),
            rung: 1,
            copies: 1,
            is_letter: false,
            is_large: false,
            has_key: true,
        }
    }
}

pub struct Worksheets {
    own: Option<OwnSheet>,
    choices: SheetChoices,
    title: TextField,
    is_typing: bool,
    making: Making<Request>,
}

impl Worksheets {
    pub fn new(cx: &mut Cx, own: Option<OwnSheet>) -> Self {
        let choices: SheetChoices = cx.profile.draft(DRAFT).unwrap_or_default();
        let mut title = TextField::default();
        title.set(own.as_ref().map_or(&choices.title, |own| &own.title));
        Self {
            own,
            choices,
            title,
            is_typing: false,
            making: Making::Idle,
        }
    }

    fn print(&mut self, cx: &mut Cx, usual_recipe: &'static str, voice: Voice) {
        let catalog = Rc::clone(&cx.catalog);
        let seed = cx.random.next();
        let own = self.own.clone();
        let SheetChoices {
            copies,
            is_letter,
            is_large,
            has_key,
            ..
        } = self.choices;
        let title = Some(self.title.text().trim().to_owned()).filter(|title| !title.is_empty());
        let options = Options {
            title: title.clone(),
            is_letter,
            is_large,
            has_key,
            voice,
        };
        let job = Job::new(async move |fuel| {
            let refusal = |problem: Msg| msg!("cannot-print", problem);
            let (kind, mut id) = catalog.parse(own.as_ref().map_or(usual_recipe, |own| &own.recipe))?;
            if own.is_none() && id.seed.is_some() {
                id.seed = Some(seed);
            }
            let boards = desk::deal_different(kind, &id, copies, seed, fuel)
                .await
                .map_err(refusal)?;
            let pages = desk::worksheets(&boards, &options, fuel).await.map_err(refusal)?;
            // Each sheet has its own grid, which may have no room for other words.
            let mut remarks = desk::remarks_on(&boards);
            remarks.retain(|remark| own.as_ref().is_none_or(|own| !own.accepted.contains(remark)));
            let title = title.unwrap_or_else(|| voice.say(&msg!("worksheet-file-title")));
            Ok((Request::Print { title, pages }, remarks))
        });
        self.making = Making::start(job, cx);
    }

    /// Returns the recipe that is chosen.
    fn show_form(&mut self, ui: &mut Ui, cx: &Cx, area: Rect) -> &'static str {
        let rows = if self.own.is_some() { 3 } else { 5 };
        let column = area.middle(400, rows as i32 * (ui.unit + 9));
        let mut places = (0..rows).map(|row| column.row(row, rows, 5));
        let mut next = || places.next().unwrap_or_default();
        let choices = &mut self.choices;

        let mut row = next();
        ui.canvas.label(
            row.cut_left(row.w * 36 / 100, 4),
            msg!("sheet-title"),
            Font::Bold.left(ui.theme.dim),
        );
        self.is_typing = ui.is_typing_in(row, msg!("sheet-title"), self.is_typing);
        self.title.show(ui, row, msg!("sheet-title-hint"), self.is_typing);

        let printed: Vec<&Info> = cx
            .catalog
            .kinds
            .iter()
            .filter(|kind| kind.is_printed())
            .map(|kind| kind.info())
            .collect();
        let place = printed.iter().position(|info| info.key == choices.puzzle).unwrap_or(0);
        let info = printed[place];
        let rung = choices.rung.min(info.ladder.len() - 1);
        if self.own.is_none() {
            if let Some(place) = ui.stepper(next(), &msg!("sheet-puzzle"), &info.title, place, printed.len()) {
                choices.puzzle = printed[place].key.into();
            }
            if let Some(rung) = ui.stepper(next(), &msg!("sheet-level"), ladder_name(rung), rung, info.ladder.len()) {
                choices.rung = rung;
            }
        }
        let place = COPIES.iter().position(|&copies| copies == choices.copies).unwrap_or(0);
        let picked = ui.stepper(
            next(),
            &msg!("sheet-copies"),
            Msg::number(COPIES[place]),
            place,
            COPIES.len(),
        );
        choices.copies = COPIES[picked.unwrap_or(place)];

        let [paper, large, key] = next().columns(4);
        ui.switch(paper, msg!("sheet-letter"), &mut choices.is_letter);
        ui.switch(large, msg!("sheet-large"), &mut choices.is_large);
        ui.switch(key, msg!("sheet-keys"), &mut choices.has_key);
        info.ladder[rung]
    }
}

impl Screen for Worksheets {
    fn setting(&self) -> Setting {
        Setting::Desk
    }

    fn save(&mut self, cx: &mut Cx) {
        if self.own.is_none() {
            self.choices.title = self.title.text().into();
        }
        cx.profile.keep_draft(DRAFT, &self.choices);
    }

    fn update(&mut self, cx: &mut Cx, _: f32) {
        self.making.update(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        if !self.making.show(ui, cx) {
            let Some(page) = chrome::page(ui, cx, msg!("worksheets"), MINT, 0) else {
                return Nav::Back;
            };
            let recipe = self.show_form(ui, cx, page.body);
            let label = if cx.device.page.is_some() {
                msg!("print")
            } else {
                msg!("save-as-pdf")
            };
            if ui.button(page.footer_button(180), Button::new(label).icon("print").accent(MINT)) {
                self.print(cx, recipe, ui.canvas.voice);
            }
        }
        if let Some(request) = self.making.take() {
            cx.request(request);
        }
        Nav::Stay
    }

    fn is_busy(&self) -> bool {
        self.making.is_busy()
    }

    fn status(&self) -> Msg {
        self.making.status().unwrap_or(msg!("worksheets").sentence())
    }
}
