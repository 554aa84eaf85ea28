//! The home screen: a valley in which each puzzle's place is the way in.

mod menu;

use crate::{
    gfx::{Font, Point, Rect},
    kit::Info,
    nav::{GameRef, Nav, Route},
    profile::Best,
    say::{Msg, msg},
    shell::{Cx, Screen, Setting, chrome, valley},
    sound::Tune,
    ui::{Button, Key, Ui},
};

pub static TUNE: Tune = Tune::new(include_str!("../../../assets/music/home.txt"));

const LANDMARK: (i32, i32) = (92, 88);
const CAPTION_HEIGHT: i32 = 12;

#[derive(Default)]
pub struct Home {
    /// One for each place.
    captions: Vec<Msg>,
}

fn caption(cx: &Cx, info: &Info) -> Msg {
    let attempts = &cx.profile.attempts;
    let stars = attempts.journey_stars(info.key);
    if stars > 0 {
        return msg!("stars-of", stars, all = 3 * info.journey.length());
    }
    if let Some(game) = attempts.unfinished().into_iter().find(|game| game.puzzle() == info.key) {
        return msg!("home-continue", size = cx.catalog.size(&game.class));
    }
    let Some(last) = attempts
        .wins()
        .into_iter()
        .rfind(|win| win.puzzle() == info.key && !win.is_assisted())
    else {
        return msg!("home-new-game");
    };
    if cx.catalog.has_gallery(info.key) {
        return attempts.gallery_tally(last);
    }
    let time = Msg::clock(Best::of(attempts.rivals(last)).map_or(0.0, |best| best.seconds));
    msg!("home-best", size = cx.catalog.size(&last.class), time)
}

/// Where each landmark stands: in a row, or winding down an upright screen.
fn feet(ui: &Ui, town: Rect, count: usize) -> Vec<Point> {
    let below = ui.unit.min(28) + CAPTION_HEIGHT;
    let ground = Rect::new(town.x, town.y + LANDMARK.1, town.w, town.h - LANDMARK.1 - below);
    let foot = |index: usize| {
        if ui.is_portrait() {
            let x = ground.middle(330, 1).column(index % 2, 2, 0).center().x;
            return Point::new(x, ground.y + ground.h * index as i32 / (count as i32 - 1).max(1));
        }
        Point::new(
            ground.column(index, count, 0).center().x,
            if index.is_multiple_of(2) {
                ground.bottom()
            } else {
                ground.y
            },
        )
    };
    (0..count).map(foot).collect()
}

impl Home {
    /// Returns whether it is chosen.
    fn show_place(&self, ui: &mut Ui, info: &Info, index: usize, foot: Point, width: i32) -> bool {
        let building = Rect::new(foot.x - LANDMARK.0 / 2, foot.y - LANDMARK.1, LANDMARK.0, LANDMARK.1);
        let sign = Rect::new(foot.x - width / 2, foot.y + 1, width, ui.unit.min(28));
        let is_lit = ui.is_attended(building) || ui.is_attended(sign);
        info.place
            .landmark
            .draw(ui.canvas, if is_lit { "lit" } else { "still" }, foot, ui.theme.is_light);
        let caption = Rect {
            y: sign.bottom() + 1,
            h: CAPTION_HEIGHT,
            ..sign
        };
        ui.canvas.label(
            caption,
            &self.captions[index],
            Font::Small.centered(ui.theme.text).outlined(ui.theme.halo()).or_dots(),
        );
        ui.button(sign, Button::new(info.title.clone()).accent(info.accent)) || ui.is_clicked(building)
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Cx) {
        cx.profile.refresh();
        self.captions.clear();
    }

    fn setting(&self) -> Setting {
        Setting::Title
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Nav {
        if self.captions.is_empty() {
            self.captions = cx.catalog.infos().map(|info| caption(cx, info)).collect();
        }
        let count = self.captions.len();
        let mut screen = ui.canvas.bounds().inset_xy(chrome::MARGIN, 4);
        let header = Rect { h: ui.unit, ..screen };
        let mut body = screen;
        body.cut_bottom(if ui.is_portrait() { 2 * ui.unit + 4 } else { ui.unit }, 4);
        // On a narrow screen the name lies under the corner buttons.
        if header.w < 2 * ui.unit + 290 && body.h > 520 {
            body.cut_top(ui.unit, 0);
        }
        let mut title = body.cut_top((body.h / 4).clamp(66, 96), 0);
        let town = if ui.is_portrait() {
            body.middle(body.w, 440)
        } else {
            body.middle(118 * count as i32, 150)
                .moved(0, -(body.h - 150).max(0) / 4)
        };
        let feet = feet(ui, town, count);
        cx.backdrop.show(ui, &valley::SCENE, town, 0, |canvas, set| {
            valley::paths(canvas, set, &feet)
        });

        let tagline = title.cut_bottom(13, 0);
        valley::logo(ui.canvas, title, ui.theme.is_light);
        ui.canvas.label(
            tagline,
            msg!("tagline"),
            Font::Body.centered(ui.theme.text).outlined(ui.theme.halo()).or_dots(),
        );
        let width = if ui.is_portrait() {
            112
        } else {
            (town.w / count as i32 - 4).min(104)
        };
        for (index, info) in cx.catalog.infos().enumerate() {
            if self.show_place(ui, info, index, feet[index], width) {
                return Nav::Push(Route::Map(info.key.into()));
            }
            if char::from_digit(index as u32 + 1, 10).is_some_and(|digit| ui.key(Key::Char(digit))) {
                return Nav::Push(Route::Play(GameRef::Latest(info.key)));
            }
        }
        let footer = chrome::footer(ui, cx, &mut screen);
        menu::show(ui, header, footer).map_or(Nav::Stay, Nav::Push)
    }

    fn status(&self) -> Msg {
        msg!("home-status", count = self.captions.len())
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Home)
    }
}
