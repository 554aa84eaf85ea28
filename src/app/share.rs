//! A link as a QR code that fills the screen, for a class to scan.

use super::{
    Request, chrome, lesson,
    settings::SettingsScreen,
    world::{Screen, World},
};
use crate::{
    base::{grid::Shape, link},
    catalog::Catalog,
    gfx::{Color, Font, Rect, SKY, WHITE},
    ui::{Button, GridView, Ui},
};
use qrcodegen::{QrCode, QrCodeEcc};

/// Scanners need this many blank modules around a code.
const QUIET_ZONE: usize = 4;

/// Whether the address holds a board whose ID would give its answers away.
pub fn is_secret(catalog: &Catalog, address: &str) -> bool {
    let in_lesson = address
        .strip_prefix(lesson::LINK_START)
        .and_then(|fields| fields.split_once("&id="));
    let id = in_lesson.map_or(address, |(_, id)| id);
    catalog.parse(id).is_ok_and(|(kind, id)| kind.is_secret(&id))
}

pub fn shown_id(catalog: &Catalog, id: &str) -> String {
    if is_secret(catalog, id) {
        link::packed(id)
    } else {
        id.to_owned()
    }
}

/// What follows `#` in the page's own address.
pub fn page_link(catalog: &Catalog, address: &str) -> String {
    if is_secret(catalog, address) {
        link::packed(address)
    } else {
        link::plain(address)
    }
}

/// The hosted page as a link begins, unless what was typed can't be an address.
pub fn page_address(typed: &str) -> Option<String> {
    let page = typed.split('#').next()?;
    let (scheme, rest) = page.split_once("://").unwrap_or(("https", page));
    let has_host = !rest.split('/').next()?.contains(' ') && !scheme.contains(' ') && !rest.is_empty();
    (has_host && page.contains(['.', '/', ':'])).then(|| format!("{scheme}://{}", rest.replace(' ', "%20")))
}

pub struct Share {
    address: String,
    /// The address as it may be shown.
    id: String,
    link: Option<String>,
    code: Option<QrCode>,
}

impl Share {
    pub fn new(address: String) -> Self {
        Self {
            address,
            id: String::new(),
            link: None,
            code: None,
        }
    }
}

impl Screen for Share {
    fn enter(&mut self, world: &mut World) {
        let page = Some(world.profile.settings.page.as_str())
            .filter(|page| !page.is_empty())
            .or(world.page.as_deref());
        let is_secret = is_secret(&world.catalog, &self.address);
        let ending = if is_secret {
            link::packed(&self.address)
        } else {
            link::checked(&self.address)
        };
        self.id = if is_secret {
            ending.clone()
        } else {
            self.address.clone()
        };
        self.link = page.and_then(page_address).map(|page| format!("{page}#{ending}"));
        self.code = self
            .link
            .as_ref()
            .and_then(|link| QrCode::encode_text(link, QrCodeEcc::Low).ok());
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let (mut side, screen) = (chrome::page(ui, world, "Share", SKY, 0).body, ui.canvas.bounds());
        let place = if ui.is_portrait() {
            side.cut_top(side.w.min(side.h - 2 * ui.unit - 110), 6)
        } else {
            let width = (screen.h - 8).min(screen.w - 180 - ui.unit);
            let place = Rect::new(screen.w - ui.unit - 12 - width, 4, width, screen.h - 8);
            side.w = place.x - side.x - 8;
            place
        };
        if let Some(code) = &self.code {
            let modules = code.size() as usize + 2 * QUIET_ZONE;
            let grid = GridView::fit(place, Shape::new(modules, modules), i32::MAX);
            ui.canvas.fill(grid.area, WHITE);
            for cell in grid
                .shape
                .cells()
                .filter(|cell| code.get_module(cell.column - QUIET_ZONE as i32, cell.row - QUIET_ZONE as i32))
            {
                ui.canvas.fill(grid.rect(cell), Color::hex(0));
            }
        } else {
            ui.panel(place);
            let mut inside = place.middle(place.w - 24, 90 + ui.unit);
            let why = match self.link {
                Some(_) => "This link is too long for a QR code. Copy it instead, or use fewer words and clues.",
                None if !world.profile.settings.page.is_empty() => "The page named in Settings is not a web address.",
                None => "For a link and a QR code, say in Settings where the web page is hosted.",
            };
            ui.canvas
                .paragraph(inside.cut_top(84, 6), why, Font::Body.centered(ui.theme.text));
            if self.link.is_none() && ui.button(inside.middle(120, ui.unit), Button::new("Settings").icon("gear")) {
                world.push(SettingsScreen::default());
            }
        }
        for (label, text) in [("Copy ID", Some(&self.id)), ("Copy link", self.link.as_ref())] {
            if let (true, Some(text)) = (
                ui.button(
                    side.cut_top(ui.unit, 4),
                    Button::new(label).icon("copy").only_if(text.is_some()),
                ),
                text,
            ) {
                world.requests.push(Request::Copy(text.clone()));
                world.tell("Copied");
            }
        }
        if self.link.as_ref().is_some_and(|link| link.starts_with("file:")) {
            let warning = "Other devices can't open a file on this one. Host the page, and name it in Settings.";
            ui.canvas.flow(&mut side, warning, Font::Small.left(ui.theme.text), 6);
        }
        ui.canvas.flow(
            &mut side,
            self.link.as_ref().unwrap_or(&self.id),
            Font::Small.left(ui.theme.dim).or_dots(),
            0,
        );
    }

    fn status(&self) -> String {
        format!("Share: {}", self.link.as_ref().unwrap_or(&self.id))
    }
}
