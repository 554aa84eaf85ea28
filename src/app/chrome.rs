//! What is around every screen: the backdrop, the header, the speaker, dialogs and messages.

use super::{
    Request,
    world::{Move, World},
};
use crate::{
    gfx::{CORAL, Canvas, Color, Font, GOLD, INK, MINT, Rect, Theme},
    shell::profile::Settings,
    sound::Cue,
    ui::{Button, Key, Ui},
};

pub const MARGIN: i32 = 6;

/// The backdrop repeats after five tiles, so only a strip this wide is kept.
pub const BACKDROP_WIDTH: i32 = 100;

/// Faint tiles, fading towards the bottom.
pub fn paint_backdrop(canvas: &mut Canvas, theme: Theme) {
    let whole = canvas.bounds();
    canvas.fill(whole, theme.background);
    for (row, column) in (0..=whole.h / 20).flat_map(|row| (0..=whole.w / 20).map(move |column| (row, column))) {
        let strength = (30 - 30 * row * 20 / whole.h).max(8) * if (row * 7 + column * 3) % 5 == 0 { 3 } else { 2 } / 2;
        canvas.round(
            Rect::new(column * 20 + 1, row * 20 + 1, 18, 18),
            3,
            theme.background.mix(theme.panel, strength),
        );
    }
}

/// The free parts of a screen.
pub struct Page {
    /// Right of the title.
    pub header: Rect,
    pub body: Rect,
    /// Left of the speaker.
    pub footer: Rect,
}

impl Page {
    /// A place in the footer, centred under the body.
    pub fn footer_button(&self, width: i32) -> Rect {
        Rect {
            w: self.body.w,
            ..self.footer
        }
        .middle(width, self.footer.h)
    }
}

/// Draws the back button, the title and the speaker. `reserved` of the header stays free.
pub fn page(ui: &mut Ui, world: &mut World, title: &str, accent: Color, reserved: i32) -> Page {
    let mut body = ui.canvas.bounds().inset_xy(MARGIN, 4);
    let mut header = body.cut_top(ui.unit, 4);
    if ui.button(
        header.cut_left(ui.unit, 7),
        Button::bare("Back", "back").key(Key::Escape),
    ) {
        world.go(Move::Back);
    }
    let used = ui.canvas.label(
        Rect {
            w: header.w - reserved,
            ..header
        },
        title,
        Font::Title.left(ui.theme.ink(accent)),
    );
    header.cut_left(used, 7);
    let footer = footer(ui, world, &mut body);
    Page { header, body, footer }
}

/// Takes the bottom strip, and draws the speaker in its corner.
pub fn footer(ui: &mut Ui, world: &mut World, body: &mut Rect) -> Rect {
    let mut footer = body.cut_bottom(ui.unit, 4);
    let speaker = if is_silent(world) {
        Button::bare("Unmute", "muted")
    } else {
        Button::bare("Mute", "speaker")
    };
    if ui.corner_button(footer.cut_right(ui.unit, 5), speaker) {
        toggle_sound(world);
    }
    footer
}

fn is_silent(world: &World) -> bool {
    world.profile.settings.muted || world.is_hushed || world.profile.settings.volume == 0
}

fn toggle_sound(world: &mut World) {
    world.profile.settings.muted = !is_silent(world);
    world.is_hushed = false;
    if world.profile.settings.volume == 0 {
        world.profile.settings.volume = Settings::default().volume;
    }
}

pub fn toggle_fullscreen(world: &mut World) {
    world.is_fullscreen ^= true;
    world.profile.settings.fullscreen = world.is_fullscreen;
    world.requests.push(Request::Fullscreen(world.is_fullscreen));
}

/// Dims the screen and opens a card on it. Returns the room inside, or none once it is closed.
pub fn dialog(ui: &mut Ui, title: &str, accent: Color, width: i32, height: i32) -> Option<Rect> {
    (ui.enabled, ui.has_dialog, ui.arrows_move_focus) = (true, true, true);
    let screen = ui.canvas.bounds();
    ui.canvas.veil(ui.theme.well);
    let card = screen.inset(MARGIN).middle(width, height + ui.unit + 22);
    ui.canvas.framed(card, ui.theme.panel, ui.theme.ink(accent));
    let mut inside = card.inset_xy(10, 8);
    let mut header = inside.cut_top(ui.unit, 6);
    let is_closed = ui.button(
        header.cut_right(ui.unit, 4),
        Button::bare("Close", "wrong").key(Key::Escape),
    );
    ui.canvas.label(header, title, Font::Heading.left(ui.theme.ink(accent)));
    (!is_closed).then_some(inside)
}

/// The system's file dialog is a window of its own, which a click on ours can bury.
pub fn wait_for_file_dialog(ui: &mut Ui) {
    ui.canvas.veil(ui.theme.well);
    let card = ui.canvas.bounds().middle(280, 76);
    ui.canvas.framed(card, ui.theme.panel, ui.theme.ink(GOLD));
    let mut inside = card.inset_xy(10, 8);
    ui.canvas.label(
        inside.cut_top(20, 2),
        "A file dialog is open",
        Font::Heading.centered(ui.theme.ink(GOLD)),
    );
    let text = "Finish or cancel it to go on.\nIt may be behind this window.";
    ui.canvas.paragraph(inside, text, Font::Body.centered(ui.theme.text));
}

/// The keys that work everywhere, the message, and the click of a button.
pub fn finish(ui: &mut Ui, world: &mut World) {
    ui.enabled = true;
    if ui.key(Key::Char('m')) {
        toggle_sound(world);
    } else if ui.key(Key::Char('f')) {
        toggle_fullscreen(world);
    }
    world.requests.extend(ui.copied.take().map(Request::Copy));
    if ui.clicked && world.cues.is_empty() {
        world.cues.push(Cue::Tick);
    }
    if let Some(toast) = &mut world.toast {
        let screen = ui.canvas.bounds();
        // It keeps clear of the header's buttons: between them, or on a phone under them.
        let (top, margin) = if ui.is_portrait() {
            (ui.unit + 8, MARGIN)
        } else {
            (4, 3 * ui.unit + 18)
        };
        let width = (ui.canvas.width_of(&toast.text, Font::Bold) + 20)
            .min(screen.w - 2 * margin)
            .min(460);
        let height = ui
            .canvas
            .height_of(&toast.text, Font::Bold, width - 16)
            .min(screen.h / 3)
            + 14;
        toast.area = Rect::new((screen.w - width) / 2, top, width, height);
        ui.canvas.round(toast.area, 5, GOLD);
        ui.canvas.round(toast.area.inset(2), 3, INK);
        ui.canvas.paragraph(
            toast.area.inset_xy(8, 2),
            &toast.text,
            Font::Bold.centered(GOLD).or_dots(),
        );
        ui.wake_in(toast.seconds_left.min(1.0));
    }
    ui.finish();
}

/// The program's icon: three tiles and the gap.
pub fn icon(side: i32) -> Canvas {
    let mut canvas = Canvas::new(side, side);
    let inside = canvas.bounds().inset(side / 12);
    for (index, color) in [MINT, GOLD, CORAL].into_iter().enumerate() {
        canvas.tile(
            inside.row(index / 2, 2, side / 16).column(index % 2, 2, side / 16),
            color,
        );
    }
    canvas
}
