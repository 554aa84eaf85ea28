//! The form that builds an assignment's file.

use crate::{
    desk::{
        Require,
        assignment::{Assignment, Listed},
    },
    gfx::{Font, Rect},
    say::{Msg, msg},
    shell::Cx,
    ui::{Button, Pager, TextField, Ui},
};

const REQUIREMENTS: [(Require, Msg); 4] = [
    (Require::Any, msg!("require-any")),
    (Require::Shortest, msg!("require-shortest")),
    (Require::All, msg!("require-all")),
    (Require::Count, msg!("require-count")),
];
const LONGEST_DEAL: usize = 40;

#[derive(Default)]
struct Row {
    /// The board, the file and the points.
    fields: [TextField; 3],
    require: usize,
}

#[derive(Default)]
pub struct Form {
    title: TextField,
    rows: Vec<Row>,
    /// The row and the field being typed in; the title's row is past the last.
    active: Option<(usize, usize)>,
    /// One less than the moves of the next board to deal.
    length: usize,
    pager: Pager,
}

impl Form {
    pub fn new(assignment: &Assignment) -> Self {
        let mut form = Self {
            length: 9,
            ..Self::default()
        };
        form.title.set(&assignment.title);
        assignment.tasks.iter().for_each(|listed| form.add(listed));
        form
    }

    fn add(&mut self, listed: &Listed) {
        let mut row = Row {
            require: listed.require as usize,
            ..Row::default()
        };
        for (field, text) in row
            .fields
            .iter_mut()
            .zip([&listed.id, &listed.file, &listed.points.to_string()])
        {
            field.set(text);
        }
        self.rows.push(row);
    }

    /// Points that are no number become -1, which marking refuses by the task's number.
    pub fn assignment(&self) -> Assignment {
        let listed = |row: &Row| {
            let [id, file, points] = row.fields.each_ref().map(|field| field.text().trim().to_owned());
            Listed {
                id,
                file,
                points: points
                    .replace(',', ".")
                    .parse()
                    .ok()
                    .filter(|points: &f64| points.is_finite())
                    .unwrap_or(-1.0),
                require: REQUIREMENTS[row.require].0,
            }
        };
        Assignment {
            title: self.title.text().trim().into(),
            tasks: self.rows.iter().map(listed).collect(),
        }
    }

    fn show_field(&mut self, ui: &mut Ui, area: Rect, place: (usize, usize), label: Msg) {
        if ui.is_typing_in(area, label.clone(), self.active == Some(place)) {
            self.active = Some(place);
        } else if self.active == Some(place) {
            self.active = None;
        }
        let field = self
            .rows
            .get_mut(place.0)
            .map_or(&mut self.title, |row| &mut row.fields[place.1]);
        field.show(ui, area, label, self.active == Some(place));
    }

    /// Returns whether it is to be removed.
    fn show_row(&mut self, ui: &mut Ui, mut area: Rect, index: usize) -> bool {
        let first = ui.is_portrait().then(|| area.cut_top(ui.unit, 2));
        let is_removed = ui.button(area.cut_right(ui.unit, 3), Button::bare(msg!("remove-task"), "wrong"));
        let require = area.cut_right(72, 3);
        let points = area.cut_right(52, 3);
        let board = first.unwrap_or_else(|| area.cut_left(area.w * 68 / 100, 3));
        self.show_field(ui, board, (index, 0), msg!("marking-board"));
        self.show_field(ui, area, (index, 1), msg!("task-file"));
        self.show_field(ui, points, (index, 2), msg!("task-points"));
        let row = &mut self.rows[index];
        if ui.button(
            require,
            Button::new(REQUIREMENTS[row.require].1.clone()).named("require"),
        ) {
            row.require = (row.require + 1) % REQUIREMENTS.len();
        }
        is_removed
    }

    fn show_adding(&mut self, ui: &mut Ui, cx: &mut Cx, mut area: Rect) {
        let gap = if ui.is_portrait() { 4 } else { 24 };
        let mut new = ui
            .button(area.cut_left(area.w / 4, gap), Button::new(msg!("add-task")))
            .then(|| ("hanoi:4".to_owned(), Require::Any));
        let moves = self.length + 1;
        if ui.button(area.cut_right(area.w / 4, 4), Button::new(msg!("deal")).icon("dice")) {
            let side = if moves <= 26 { 3 } else { 4 };
            new = Some((
                format!("slide:{side}x{side},moves={moves}@{}", cx.random.below(1_000_000)),
                Require::Shortest,
            ));
        }
        self.length = ui
            .stepper(
                area,
                &msg!("slide-dial-moves"),
                Msg::number(moves),
                self.length,
                LONGEST_DEAL,
            )
            .unwrap_or(self.length);
        if let Some((id, require)) = new {
            self.add(&Listed {
                id,
                file: format!("task{}.txt", self.rows.len() + 1),
                points: 1.0,
                require,
            });
            self.active = None;
            self.pager.page = usize::MAX;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, mut area: Rect) {
        self.show_field(ui, area.cut_top(ui.unit, 6), (usize::MAX, 0), msg!("title"));
        let adding = area.cut_bottom(ui.unit, 4);
        if self.rows.is_empty() {
            let style = Font::Body.centered(ui.theme.dim);
            ui.canvas.paragraph(area.inset(12), msg!("assignment-empty"), style);
        }
        let height = if ui.is_portrait() { 2 * ui.unit + 2 } else { ui.unit };
        for (index, row) in self.pager.rows(ui, area, self.rows.len(), height, 5) {
            if self.show_row(ui, row, index) {
                self.rows.remove(index);
                self.active = None;
                break;
            }
        }
        self.show_adding(ui, cx, adding);
    }
}
