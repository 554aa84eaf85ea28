//! Everything around the board: the title, the status line, three buttons, and the corners.

use super::{Intent, PlayScreen, figures};
use crate::{
    gfx::{CORAL, Font, GOLD, Rect},
    say::{Msg, msg},
    session::{Action, Phase, Standing, Tone},
    shell::{Cx, chrome},
    ui::{Button, Role, Traits, Ui},
};

impl PlayScreen {
    /// Returns false if Back is pressed.
    pub(super) fn show_frame(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let standing = self.sitting.game.standing();
        let mut screen = ui.canvas.bounds().inset_xy(chrome::MARGIN, 4);
        let mut footer = chrome::footer(ui, cx, &mut screen);
        let mut header = screen.cut_top(ui.unit, 0);
        if chrome::back(ui, header.cut_left(ui.unit, 0)) {
            return false;
        }
        self.draw_title(ui, cx);
        if self.card_area.overlap(self.places.figures).is_empty() {
            figures::draw(ui, self.places.figures, &standing, self.sitting.attempt());
        }
        if self.card_area.overlap(self.places.status).is_empty() {
            self.draw_status(ui, &standing);
        }
        self.show_buttons(ui, cx, &standing);
        self.offer(
            ui,
            header.cut_right(ui.unit, 0),
            Button::bare(msg!("menu"), "menu").letter('o'),
            Intent::Menu,
        );
        if ui.corner_button(
            footer.cut_left(ui.unit, 0),
            Button::bare(msg!("next-piece-set"), "arrow").letter('p'),
        ) {
            self.intent = Some(Intent::NextPieces);
        }
        self.take_menu_keys(ui, cx);
        true
    }

    /// What is played, and at what size.
    fn titles(&self, cx: &Cx) -> (Msg, Msg) {
        if let Some(homework) = self.homework.as_ref().filter(|homework| !homework.title.is_empty()) {
            return (self.info().title.clone(), Msg::verbatim(&homework.title));
        }
        if let Some(level) = self.level() {
            return (self.info().title.clone(), level.title());
        }
        let label = cx.catalog.label(&self.sitting.attempt().class);
        (
            self.info().title.clone(),
            if self.is_todays(cx) {
                msg!("todays-board", label)
            } else {
                label
            },
        )
    }

    fn draw_title(&self, ui: &mut Ui, cx: &Cx) {
        let (title, subtitle) = self.titles(cx);
        let mut area = self.places.title;
        let halo = ui.theme.halo();
        let line = area.cut_top(17, 1);
        ui.canvas.label(
            line,
            &title,
            Font::DisplayTitle
                .left(ui.theme.ink(self.info().accent))
                .outlined(halo)
                .or_dots(),
        );
        ui.note(line, Traits::new(Role::Heading, title));
        ui.canvas
            .label(area, subtitle, Font::Small.left(ui.theme.text).outlined(halo).or_dots());
    }

    fn draw_status(&self, ui: &mut Ui, standing: &Standing) {
        let (text, tone) = self.status_line();
        if text.is_empty() {
            return;
        }
        let color = match tone {
            Tone::Plain => ui.theme.text,
            Tone::Hint => ui.theme.ink(GOLD),
            Tone::Warning => ui.theme.ink(CORAL),
        };
        let room = self.places.status;
        let fits = ui.canvas.height_of(&text, Font::Body, room.w - 8) + 2 <= room.h;
        let font = if fits { Font::Body } else { Font::Small };
        let width = (ui.canvas.width_of(&text, font) + 16).min(room.w);
        let height = ui.canvas.height_of(&text, font, width - 8);
        let mut plate = room.middle(width, height + 8);
        // A long line grows upwards rather than be cut.
        if height + 2 > plate.h && standing.phase != Phase::Won {
            plate.y = (plate.bottom() - height - 4).max(0);
            plate.h = height + 4;
        }
        ui.plate(plate);
        // After a win the line may end in a teacher's own message, of any length.
        let style = if standing.phase == Phase::Won {
            font.centered(color).or_dots()
        } else {
            font.centered(color)
        };
        ui.canvas.paragraph(plate.inset_xy(4, 1), text, style);
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &Cx, standing: &Standing) {
        let [first, second, third] = self.places.buttons;
        let sized = |area: Rect, label: Msg, icon: &'static str| {
            if area.w < 56 {
                Button::bare(label, icon)
            } else {
                Button::new(label).icon(icon)
            }
        };
        let mut buttons = vec![(
            first,
            sized(first, msg!("undo"), "undo").letter('u').only_if(self.can_undo()),
            Intent::Undo,
        )];
        if let Some(speed) = standing.speed {
            let faster = Button::new(msg!("speed", speed = speed.to_string()))
                .named("hint")
                .icon("fast")
                .letter('+');
            buttons.push((second, faster, Intent::Act(Action::Faster)));
            let stop = sized(third, msg!("stop"), "pause")
                .named("learn")
                .accent(GOLD)
                .letter('s');
            buttons.push((third, stop, Intent::Act(Action::Solve)));
        } else {
            let hint = sized(second, msg!("hint"), "hint").letter('h').accent(GOLD);
            buttons.push((
                second,
                hint.only_if(standing.phase.is_live()),
                Intent::Act(Action::Hint),
            ));
            let has_lesson = !cx.catalog.lessons_of(self.info().key).is_empty();
            buttons.push((
                third,
                sized(third, msg!("learn"), "learn").letter('l').only_if(has_lesson),
                Intent::Learn,
            ));
        }
        for (area, button, intent) in buttons {
            self.offer(ui, area, button, intent);
        }
    }
}
