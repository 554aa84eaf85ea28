//! The size and difficulty picker: the ladder, and dials that edit an ID.

use crate::{
    app::{chrome, world::World},
    base::{
        id::Id,
        order,
        phrase::{capitalised, sentence},
    },
    gfx::{CORAL, Font, Rect},
    puzzle::{Dial, Info, Setting},
    shell::SLICE,
    ui::{Button, Key, Ui},
};

pub struct Picker {
    id: Id,
    problem: String,
}

pub struct Closed;

/// The dial's values, each as it is shown and as it is set, and the present one.
fn read(id: &Id, setting: &Setting) -> (Vec<(String, String)>, usize) {
    let size = id.size.as_deref().unwrap_or_default();
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    let numbers = |least: usize, most: usize| {
        (least..=most)
            .map(|number| (number.to_string(), number.to_string()))
            .collect()
    };
    let (mut values, present): (Vec<(String, String)>, &str) = match *setting {
        Setting::Width(least, most) | Setting::Count(least, most) => (numbers(least, most), width),
        Setting::Height(least, most) => (numbers(least, most), height),
        Setting::Option(key, values) => (
            values
                .iter()
                .map(|&(name, value)| (capitalised(name), value.into()))
                .collect(),
            id.option(key).unwrap_or(""),
        ),
        Setting::Seeded(without, with) => (
            vec![(without.into(), String::new()), (with.into(), "0".into())],
            if id.seed.is_some() { "0" } else { "" },
        ),
    };
    // An ID may hold a value that the dial does not offer.
    let index = values
        .iter()
        .position(|(_, value)| value == present.trim())
        .unwrap_or_else(|| {
            values.push((present.into(), present.into()));
            values.len() - 1
        });
    (values, index)
}

fn write(id: &mut Id, setting: &Setting, value: &str) {
    let size = id.size.clone().unwrap_or_default();
    let (width, height) = size.split_once('x').unwrap_or((&size, &size));
    match setting {
        Setting::Width(..) => id.size = Some(format!("{value}x{height}")),
        Setting::Height(..) => id.size = Some(format!("{width}x{value}")),
        Setting::Count(..) => id.size = Some(value.into()),
        Setting::Option(key, _) => id.set(key, value),
        Setting::Seeded(..) => id.seed = value.parse().ok(),
    }
}

/// What makes two recipes the same level: the size, the options in any order, and having a seed
/// where that changes the kind of board.
pub fn essence(recipe: &str, info: &Info) -> (Option<String>, Vec<(String, String)>, bool) {
    let mut id: Id = recipe.parse().unwrap_or_default();
    order::sort(&mut id.options);
    let has_dial = info.dials.iter().any(|dial| matches!(dial.1, Setting::Seeded(..)));
    (id.size, id.options, has_dial && id.seed.is_some())
}

impl Picker {
    pub fn new(recipe: &str, info: &Info) -> Self {
        let id = [recipe, info.levels[0].1]
            .into_iter()
            .find_map(|text| text.parse::<Id>().ok().filter(|id| id.size.is_some()));
        Self {
            id: id.unwrap_or_default(),
            problem: String::new(),
        }
    }

    /// Returns the recipe to deal, once one is chosen.
    pub fn show(&mut self, ui: &mut Ui, world: &World, info: &Info) -> Result<Option<String>, Closed> {
        let rows = info.levels.len().max(info.dials.len() + 1);
        let mut inside = chrome::dialog(
            ui,
            "Size and difficulty",
            info.accent,
            400,
            rows as i32 * (ui.unit + 4) + 26,
        )
        .ok_or(Closed)?;
        let mut headings = inside.cut_top(24, 2);
        let ladder = inside.cut_left(inside.w * 28 / 100, 14);
        ui.canvas.label(
            headings.cut_left(ladder.w, 14),
            "Pick a level",
            Font::Bold.left(ui.theme.text),
        );
        ui.canvas.fill(
            Rect::new(ladder.right() + 7, headings.y + 6, 1, ladder.bottom() - headings.y - 6),
            ui.theme.edge,
        );
        match self.problem.as_str() {
            "" => ui
                .canvas
                .paragraph(headings, "Or make your own", Font::Bold.left(ui.theme.text)),
            problem => ui
                .canvas
                .paragraph(headings, problem, Font::Small.left(ui.theme.ink(CORAL)).or_dots()),
        }
        let own = essence(&self.id.to_string(), info);
        let mut chosen = None;
        for (index, (name, recipe)) in info.levels.iter().enumerate() {
            if ui.button(
                ladder.row(index, rows, 4),
                Button::new(name)
                    .accent((essence(recipe, info) == own).then_some(info.accent))
                    .letter(char::from(b'1' + index as u8)),
            ) {
                chosen = Some((*recipe).to_owned());
            }
        }
        for (row, Dial(name, setting)) in info.dials.iter().enumerate() {
            let (values, index) = read(&self.id, setting);
            if let Some(index) = ui.stepper(inside.row(row, rows, 4), name, &values[index].0, index, values.len()) {
                write(&mut self.id, setting, &values[index].1);
                self.problem.clear();
            }
        }
        if ui.button(
            inside.row(rows - 1, rows, 4),
            Button::new("Start").icon("play").accent(info.accent),
        ) || !ui.has_focus() && ui.key(Key::Enter)
        {
            match world.catalog.open(&self.id.to_string(), 0).run(SLICE / 4) {
                Some(Err(problem)) => self.problem = sentence(&problem),
                _ => chosen = Some(self.id.to_string()),
            }
        }
        Ok(chosen)
    }
}

#[cfg(test)]
mod tests {
    use super::essence;

    #[test]
    fn a_seed_makes_another_level_only_where_it_changes_the_kind_of_board() {
        for kind in &crate::catalog::Catalog::new().kinds {
            let (info, recipe) = (kind.info(), kind.info().levels[0].1);
            let is_same = essence(recipe, info) == essence(&format!("{recipe}@1"), info);
            assert_eq!(is_same, !["hanoi", "queens"].contains(&info.name), "{recipe}");
        }
    }
}
