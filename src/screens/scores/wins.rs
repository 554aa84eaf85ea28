//! The games behind one row of the scoreboard.

use super::figures;
use crate::{
    gfx::{Font, GOLD},
    nav::{Nav, Route},
    profile::{Attempt, Best},
    say::{Msg, msg},
    shell::{Cx, Screen, chrome},
    ui::{Button, Pager, Ui},
};

pub struct Wins {
    title: Msg,
    /// Newest first.
    games: Vec<Attempt>,
    pager: Pager,
}

impl Wins {
    pub fn new(cx: &Cx, class: &str, is_assisted: bool) -> Self {
        let wins = cx.profile.attempts.wins().into_iter().rev();
        Self {
            title: cx.catalog.title(class),
            games: wins
                .filter(|win| win.class == class && win.is_assisted() == is_assisted)
                .cloned()
                .collect(),
            pager: Pager::default(),
        }
    }
}

impl Screen for Wins {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(page) = chrome::page(ui, cx, msg!("wins-title"), GOLD, 0) else {
            return Nav::Back;
        };
        ui.canvas
            .label(page.header, &self.title, Font::Body.left(ui.theme.dim).or_dots());
        for (index, area) in self
            .pager
            .rows(ui, page.body.middle(560, page.body.h), self.games.len(), ui.unit + 4, 3)
        {
            let win = &self.games[index];
            let day = Msg::verbatim(cx.clock.day_of(win.changed));
            let best = Best {
                moves: win.moves(),
                seconds: win.seconds(),
            };
            let mut buttons = figures::draw(ui, area, &day, best, (!win.is_assisted()).then(|| win.stars()));
            if ui.button(buttons.cut_right(70, 0), Button::new(msg!("replay")).icon("play")) {
                return Nav::Push(Route::replay(win));
            }
        }
        Nav::Stay
    }

    fn status(&self) -> Msg {
        msg!("wins-status", title = self.title)
    }
}
