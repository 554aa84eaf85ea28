//! A puzzle's card: its title under a miniature, which plays by itself while it has attention.

use super::world::World;
use crate::{
    gfx::{Font, Rect},
    puzzle::{Info, Look},
    shell::{Action, Game, Phase, Turn},
    ui::Ui,
};

pub struct Card {
    demo: Box<dyn Game>,
    caption: String,
    is_attended: bool,
    /// Until its next move.
    wait: f32,
}

/// What a card leaves to its screen.
pub struct Slots {
    pub is_picture_clicked: bool,
    pub first: Rect,
    pub second: Rect,
}

/// One for each puzzle.
pub fn deal(world: &World, caption: impl Fn(&Info) -> String) -> Vec<Card> {
    let card = |info: &Info| {
        let (id, history) = info.miniature;
        let mut demo = world
            .catalog
            .open(id, 0)
            .finish()
            .and_then(|board| board.start())
            .expect("miniatures are valid");
        let turns = Turn::each(history.split_whitespace());
        demo.restore(&turns, turns.len(), 0).expect("so are their moves");
        Card {
            demo,
            caption: caption(info),
            is_attended: false,
            wait: 0.15,
        }
    };
    world.catalog.kinds.iter().map(|kind| card(kind.info())).collect()
}

/// Cards stand side by side, or in a stack on an upright screen.
pub fn place(ui: &Ui, area: Rect, index: usize, count: usize) -> Rect {
    if ui.is_portrait() {
        area.row(index, count, 4)
    } else {
        area.middle(area.w, area.w / 5 + 98).column(index, count, 6)
    }
}

impl Card {
    pub fn info(&self) -> &'static Info {
        self.demo.info()
    }

    pub fn update(&mut self, seconds: f32) {
        if !self.is_attended && !self.demo.standing().is_moving {
            return;
        }
        self.wait -= if self.is_attended { seconds } else { 0.0 };
        self.demo.update(seconds.min(0.05), false);
        if self.wait <= 0.0 {
            let was_won = self.demo.standing().phase == Phase::Won;
            self.demo.act(if was_won { Action::Restart } else { Action::Follow });
            self.wait = if self.demo.standing().phase == Phase::Won {
                1.5
            } else {
                0.5
            };
        }
        self.demo.take_cues();
    }

    pub fn show(&mut self, ui: &mut Ui, world: &World, area: Rect) -> Slots {
        let (info, theme) = (self.info(), ui.theme);
        self.is_attended = ui.is_attended(area) && !world.profile.settings.reduce_motion;
        ui.canvas.framed(
            area,
            theme.panel,
            if ui.is_attended(area) {
                theme.ink(info.accent)
            } else {
                theme.edge
            },
        );
        let mut inside = area.inset(5);
        let (picture, [first, second]) = if ui.is_portrait() {
            let picture = inside.cut_left(inside.h.min(area.w / 3), 8);
            let buttons = if inside.h >= ui.unit + 34 {
                inside.cut_bottom(ui.unit, 2)
            } else {
                inside.cut_right(inside.w * 52 / 100, 2).middle(999, ui.unit)
            };
            (picture, buttons.columns(4))
        } else if ui.is_for_fingers() {
            let buttons = inside.cut_bottom(ui.unit, 2).columns(3);
            (inside.cut_top(inside.h - 34, 2), buttons)
        } else {
            let learn = inside.cut_bottom(ui.unit - 2, 3);
            let buttons = [inside.cut_bottom(ui.unit + 2, 3), learn];
            (inside.cut_top(inside.h - 34, 3), buttons)
        };
        self.demo
            .draw(ui.canvas, picture.middle(119, 119), &Look::miniature(theme));
        let mut words = inside.middle(inside.w, 30);
        let align = if ui.is_portrait() { Font::left } else { Font::centered };
        // One size for all five, which the longest title decides.
        let longest = world
            .catalog
            .kinds
            .iter()
            .map(|kind| kind.info().title)
            .max_by_key(|title| ui.canvas.width_of(title, Font::Strong));
        let font = ui
            .canvas
            .font_for(longest.unwrap_or_default(), words.w + 2, Font::Strong.cap());
        ui.canvas.label(
            words.cut_top(17, 0).inset_xy(if ui.is_portrait() { 0 } else { -3 }, 0),
            info.title,
            align(font, theme.ink(info.accent)),
        );
        ui.canvas
            .label(words, &self.caption, align(Font::Small, theme.dim).or_dots());
        if self.is_attended || self.demo.standing().is_moving {
            ui.wake_in(0.0);
        }
        Slots {
            is_picture_clicked: ui.is_clicked(area.overlap(picture)),
            first,
            second,
        }
    }
}
