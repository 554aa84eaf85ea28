//! A puzzle's card: its title under a miniature, which plays by itself while it has attention.

use super::Cx;
use crate::{
    gfx::{Font, Rect},
    kit::{Info, Look},
    say::Msg,
    session::{Action, Game, Phase, Turn},
    ui::Ui,
};

pub struct Card {
    demo: Box<dyn Game>,
    caption: Msg,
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
pub fn deal(cx: &Cx, caption: impl Fn(&Info) -> Msg) -> Vec<Card> {
    let card = |info: &Info| {
        let (id, moves) = info.miniature;
        let turns = Turn::each(moves.split_whitespace());
        let mut demo = cx
            .catalog
            .open(id, 0)
            .finish()
            .and_then(|board| board.start())
            .expect("miniatures are valid");
        demo.restore(&turns, turns.len(), 0).expect("so are their moves");
        Card {
            demo,
            caption: caption(info),
            is_attended: false,
            wait: 0.15,
        }
    };
    cx.catalog.infos().map(card).collect()
}

/// Cards stand side by side, or in a stack on an upright screen.
pub fn place(ui: &Ui, area: Rect, index: usize, count: usize) -> Rect {
    if ui.is_portrait() {
        area.row(index, count, 4)
    } else {
        area.middle(area.w, area.w / 5 + 98).column(index, count, 6)
    }
}

/// Cuts the picture and the two slots off the card, and leaves the room for its words.
fn lay_out(ui: &Ui, inside: &mut Rect) -> (Rect, [Rect; 2]) {
    if ui.is_portrait() {
        let picture = inside.cut_left(inside.h.min((inside.w + 10) / 3), 8);
        let buttons = if inside.h >= ui.unit + 34 {
            inside.cut_bottom(ui.unit, 2)
        } else {
            inside.cut_right(inside.w * 52 / 100, 2).middle(999, ui.unit)
        };
        return (picture, buttons.columns(4));
    }
    if ui.is_for_fingers() {
        let buttons = inside.cut_bottom(ui.unit, 2).columns(3);
        return (inside.cut_top(inside.h - 34, 2), buttons);
    }
    let second = inside.cut_bottom(ui.unit - 2, 3);
    let first = inside.cut_bottom(ui.unit + 2, 3);
    (inside.cut_top(inside.h - 34, 3), [first, second])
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

    pub fn show(&mut self, ui: &mut Ui, cx: &Cx, area: Rect) -> Slots {
        let info = self.info();
        let theme = ui.theme;
        self.is_attended = ui.is_attended(area) && !cx.profile.settings.reduce_motion;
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
        let (picture, [first, second]) = lay_out(ui, &mut inside);
        self.demo
            .draw(ui.canvas, picture.middle(119, 119), &Look::miniature(theme));
        let mut words = inside.middle(inside.w, 30);
        let align = if ui.is_portrait() { Font::left } else { Font::centered };
        // One size for all, which the longest title decides.
        let fits = cx
            .catalog
            .infos()
            .all(|info| ui.canvas.width_of(&info.title, Font::Display) <= words.w + 2);
        let font = if fits { Font::Display } else { Font::Bold };
        let line = words.cut_top(17, 0).inset_xy(if ui.is_portrait() { 0 } else { -3 }, 0);
        ui.canvas.label(line, &info.title, align(font, theme.ink(info.accent)));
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
