//! The way in to the teacher's screens.

use crate::{
    gfx::{CORAL, Color, Font, GOLD, LILAC, MINT, SKY},
    nav::{Nav, Route},
    say::{Msg, msg},
    shell::{Cx, Screen, Setting, chrome},
    ui::{Button, Ui},
};

pub struct Teacher;

struct Door {
    name: Msg,
    about: Msg,
    icon: &'static str,
    accent: Color,
    route: Route,
}

const DOORS: [Door; 5] = [
    Door {
        name: msg!("word-lists"),
        about: msg!("word-lists-about"),
        icon: "folder",
        accent: GOLD,
        route: Route::Lists,
    },
    Door {
        name: msg!("worksheets"),
        about: msg!("worksheets-about"),
        icon: "print",
        accent: MINT,
        route: Route::Worksheets(None),
    },
    Door {
        name: msg!("marking"),
        about: msg!("marking-about"),
        icon: "tick",
        accent: CORAL,
        route: Route::Marking,
    },
    Door {
        name: msg!("lessons"),
        about: msg!("lessons-about"),
        icon: "learn",
        accent: SKY,
        route: Route::Lessons,
    },
    Door {
        name: msg!("assignments"),
        about: msg!("assignments-about"),
        icon: "cup",
        accent: LILAC,
        route: Route::Assignment,
    },
];

impl Screen for Teacher {
    fn setting(&self) -> Setting {
        Setting::Desk
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        let Some(page) = chrome::page(ui, cx, msg!("teacher"), CORAL, 0) else {
            return Nav::Back;
        };
        let body = page.body.middle(480, 5 * (ui.unit + 34));
        for (index, door) in DOORS.into_iter().enumerate() {
            let area = body.row(index, 5, 4);
            ui.panel(area);
            let mut row = area.inset_xy(8, 3);
            let button = Button::new(door.name)
                .icon(door.icon)
                .accent(door.accent)
                .numbered(index);
            if ui.button(row.cut_left(112, 10).middle(112, ui.unit + 10), button) {
                return Nav::Push(door.route);
            }
            ui.canvas.paragraph(row, door.about, Font::Body.left(ui.theme.text));
        }
        let mut header = page.header;
        ui.switch(
            header.cut_right(140, 0),
            msg!("open-all-levels"),
            &mut cx.profile.settings.all_levels,
        );
        let promise = msg!("teacher-privacy");
        ui.canvas
            .paragraph(page.footer, promise, Font::Small.centered(ui.theme.dim));
        Nav::Stay
    }

    fn status(&self) -> Msg {
        msg!("teacher-status")
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Teacher)
    }
}
