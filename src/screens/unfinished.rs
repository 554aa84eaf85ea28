//! Every unfinished game. Opening a link never replaces one, so there can be several of a puzzle.

use crate::{
    gfx::{Font, MINT, Rect},
    nav::{GameRef, Nav, Route},
    profile::Attempt,
    say::{Msg, msg},
    shell::{Cx, Screen, chrome},
    ui::{Button, Pager, Ui},
};

#[derive(Default)]
pub struct Unfinished {
    games: Vec<Attempt>,
    pager: Pager,
    /// The game whose Remove has been pressed once.
    doomed: Option<usize>,
}

fn describe(ui: &mut Ui, cx: &Cx, game: &Attempt, area: Rect) {
    let accent = cx.catalog.kind(game.puzzle()).map_or(MINT, |kind| kind.info().accent);
    let mut words = area.inset_xy(4, 0).middle(area.w, 24);
    ui.canvas.label(
        words.cut_top(12, 0),
        cx.catalog.title(&game.class),
        Font::Bold.left(ui.theme.ink(accent)).or_dots(),
    );
    let minute = (game.changed / 60_000 + i64::from(cx.clock.utc_offset)).rem_euclid(24 * 60);
    let line = msg!(
        "unfinished-line",
        moves = game.moves(),
        time = Msg::clock(game.seconds()),
        when = format!(
            "{} {:02}:{:02}",
            cx.clock.day_of(game.changed),
            minute / 60,
            minute % 60
        ),
    );
    ui.canvas.label(words, line, Font::Small.left(ui.theme.dim).or_dots());
}

impl Screen for Unfinished {
    fn enter(&mut self, cx: &mut Cx) {
        cx.profile.refresh();
        self.games = cx.profile.attempts.unfinished().into_iter().cloned().collect();
        self.doomed = None;
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let title = msg!("unfinished-title");
        let Some(page) = chrome::page(ui, cx, title, MINT, 0) else {
            return Nav::Back;
        };
        if self.games.is_empty() {
            let none = msg!("unfinished-none");
            ui.canvas.paragraph(page.body, none, Font::Body.centered(ui.theme.dim));
        }
        let remove = msg!("remove");
        let go_on = msg!("continue");
        for (index, area) in self
            .pager
            .rows(ui, page.body.middle(460, page.body.h), self.games.len(), ui.unit + 8, 3)
        {
            let game = &self.games[index];
            ui.panel(area);
            let mut row = area.inset(4);
            let remove_place = row.cut_right(ui.button_width(&remove, 56), 4);
            let go_on_place = row.cut_right(ui.button_width(&go_on, 72), 4);
            describe(ui, cx, game, row);
            let accent = cx.catalog.kind(game.puzzle()).map_or(MINT, |kind| kind.info().accent);
            if ui.button(go_on_place, Button::new(go_on.clone()).accent(accent)) {
                return Nav::Push(Route::Play(GameRef::Saved(Box::new(game.clone()))));
            }
            if ui.confirm(remove_place, Button::new(remove.clone()), index, &mut self.doomed) {
                cx.profile.remove_attempt(game);
                self.enter(cx);
                break;
            }
        }
        Nav::Stay
    }

    fn status(&self) -> Msg {
        msg!("unfinished-title").sentence()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Unfinished)
    }
}
