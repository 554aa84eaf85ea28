//! Everything around the board: header, figures, buttons and the status line.

use super::{Intent, PlayScreen};
use crate::{
    gfx::{CORAL, Font, GOLD, MINT, Rect},
    kit::Tool,
    say::{Msg, msg},
    session::{Action, Phase, Standing, Tone},
    shell::{Cx, chrome},
    ui::{Button, Key, Ui},
};

fn draw_time_bar(ui: &mut Ui, bar: Rect, share: f64) {
    let color = match share {
        ..=0.2 => CORAL,
        ..=0.5 => GOLD,
        _ => MINT,
    };
    ui.canvas.round(bar, 3, ui.theme.edge);
    ui.canvas.round(
        Rect {
            w: (f64::from(bar.w) * share).ceil() as i32,
            ..bar
        },
        3,
        ui.theme.ink(color),
    );
}

fn aim(standing: &Standing) -> Msg {
    match (&standing.progress, standing.par) {
        (Some(progress), _) if !standing.is_hopeless => progress.clone(),
        (_, Some((moves, true))) => msg!("aim-fewest", moves),
        (_, Some((moves, false))) => msg!("aim-best-known", moves),
        (_, None) if standing.is_thinking => msg!("aim-finding"),
        (_, None) => msg!("aim-none"),
    }
}

impl PlayScreen {
    /// Returns the room for the board, or none if Back is pressed.
    pub(super) fn show_frame(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Rect> {
        let info = self.info();
        let standing = self.sitting.game.standing();
        let unit = ui.unit;
        let chrome::Areas {
            mut header,
            mut body,
            mut footer,
        } = chrome::page(ui, cx, info.title.clone(), info.accent, 3 * (unit + 4))?;
        self.show_header(ui, header.cut_right(3 * unit + 8, 4), &standing);
        if ui.corner_button(
            footer.cut_left(unit, 5),
            Button::bare(msg!("next-piece-set"), "arrow").letter('p'),
        ) {
            self.intent = Some(Intent::NextPieces);
        }
        ui.canvas.paragraph(
            footer.cut_left(58, 2),
            &info.piece_sets[self.pieces].1,
            Font::Small.left(ui.theme.dim),
        );
        let mut label = cx.catalog.label(&self.sitting.attempt().class);
        if self.is_todays(cx) {
            label = msg!("todays-board", label);
        }
        let mut status = footer;
        if ui.is_portrait() {
            self.show_figures(ui, cx, body.cut_top(42, 5), &standing);
            self.panel_area = body.cut_bottom(3 * unit + 54, 2);
            status = self.panel_area;
            self.show_buttons(ui, cx, status.cut_bottom(3 * unit + 8, 2), &standing);
            ui.canvas
                .label(footer, label, Font::Small.right(ui.theme.dim).or_dots());
        } else {
            ui.canvas.label(header, label, Font::Body.left(ui.theme.dim).or_dots());
            let mut side = body
                .cut_right((body.w * 27 / 100).clamp(140, 200), 8)
                .middle(200, 5 * (unit + 7) + 120);
            self.panel_area = side;
            let figures = (side.h - 5 * (unit + 2)).clamp(64, 98);
            self.show_figures(
                ui,
                cx,
                side.cut_top(figures, if figures < 98 { 3 } else { 8 }),
                &standing,
            );
            self.show_buttons(ui, cx, side, &standing);
        }
        let (text, tone) = self.status_line();
        let style = Font::Body.centered(match tone {
            Tone::Plain => ui.theme.text,
            Tone::Hint => ui.theme.ink(GOLD),
            Tone::Warning => ui.theme.ink(CORAL),
        });
        // After a win the line may end in a teacher's own message, of any length.
        ui.canvas.paragraph(
            status,
            text,
            if standing.phase == Phase::Won {
                style.or_dots()
            } else {
                style
            },
        );
        if let Some(limit) = standing.time_limit {
            draw_time_bar(ui, body.cut_top(6, 3), 1.0 - standing.seconds / limit);
        }
        Some(body)
    }

    fn show_header(&mut self, ui: &mut Ui, area: Rect, standing: &Standing) {
        let [pause, share, help] = area.columns(4);
        let is_running = standing.phase == Phase::Playing;
        self.offer(
            ui,
            pause,
            Button::bare(msg!("pause"), "pause").letter('b').only_if(is_running),
            Intent::Pause,
        );
        self.offer(
            ui,
            share,
            Button::bare(msg!("share"), "share").letter('q'),
            Intent::Share,
        );
        self.offer(ui, help, Button::bare(msg!("help"), "help").letter('?'), Intent::Help);
        for (key, intent) in [
            (Key::Control('c'), Intent::CopyId),
            (Key::Control('z'), Intent::Undo),
            (Key::Control('y'), Intent::Act(Action::Redo)),
            (Key::Char('='), Intent::Act(Action::Faster)),
        ] {
            if ui.key(key) {
                self.intent = Some(intent);
            }
        }
    }

    fn best_line(&self, cx: &Cx, standing: &Standing) -> Msg {
        match self.sitting.best(&cx.profile) {
            _ if standing.is_hopeless => msg!("try-another-board"),
            _ if self.sitting.attempt().is_assisted() => msg!("assisted"),
            Some(best) if standing.progress.is_some() => msg!("your-best", best = Msg::clock(best.seconds)),
            Some(best) => msg!("your-best", best = msg!("moves", count = best.moves)),
            None => msg!("no-best-yet"),
        }
    }

    fn show_figures(&self, ui: &mut Ui, cx: &Cx, area: Rect, standing: &Standing) {
        ui.panel(area);
        let mut notes = area.inset_xy(4, 3);
        let top = if ui.is_portrait() {
            notes.cut_left(notes.w / 2, 0)
        } else {
            notes.cut_top((notes.h - 28).min(54), 0)
        };
        let moves = (msg!("moves-heading"), Msg::number(standing.moves));
        let time = match standing.time_limit {
            Some(limit) => (msg!("time-left"), Msg::clock((limit - standing.seconds).ceil())),
            None => (msg!("time"), Msg::clock(standing.seconds)),
        };
        for (mut place, (name, value)) in top.columns::<2>(2).into_iter().zip([moves, time]) {
            ui.canvas.label(
                place.cut_top(if place.h > 40 { 16 } else { 11 }, 0),
                name,
                Font::Small.centered(ui.theme.dim),
            );
            let font = if place.h >= 24 { Font::Large } else { Font::Heading };
            ui.canvas.label(place, value, font.centered(ui.theme.text));
        }
        if !ui.is_portrait() {
            ui.canvas.fill(notes.cut_top(1, 1).inset_xy(4, 0), ui.theme.edge);
        }
        let mut notes = notes.middle(notes.w, 28);
        ui.canvas.label(
            notes.cut_top(notes.h / 2, 0),
            aim(standing),
            Font::Bold.centered(ui.theme.text),
        );
        ui.canvas
            .label(notes, self.best_line(cx, standing), Font::Small.centered(ui.theme.dim));
    }

    fn show_buttons(&mut self, ui: &mut Ui, cx: &Cx, area: Rect, standing: &Standing) {
        let info = self.info();
        let is_portrait = ui.is_portrait();
        let gap = if area.h < 5 * (ui.unit + 4) && !is_portrait {
            2
        } else {
            4
        };
        let area = Rect {
            h: area.h.min(5 * (ui.unit + 7)),
            ..area
        };
        let pair = |row: usize| {
            if is_portrait {
                area.row(row / 2, 3, gap).column(row % 2, 2, gap)
            } else {
                area.row(row, 5, gap)
            }
        };
        let is_live = standing.phase.is_live();

        let [undo, redo] = pair(0).columns(gap);
        let can_redo = standing.phase != Phase::TimeUp && standing.turn < standing.turns;
        self.offer(
            ui,
            undo,
            Button::new(msg!("undo"))
                .icon("undo")
                .letter('u')
                .only_if(self.can_undo()),
            Intent::Undo,
        );
        self.offer(
            ui,
            redo,
            Button::new(msg!("redo")).icon("redo").letter('y').only_if(can_redo),
            Intent::Act(Action::Redo),
        );

        let [hint, solve] = pair(1).columns(gap);
        let solve_button = if let Some(speed) = standing.speed {
            let faster = Button::new(msg!("speed", speed = speed.to_string()))
                .named("hint")
                .icon("fast")
                .letter('+');
            self.offer(ui, hint, faster, Intent::Act(Action::Faster));
            Button::new(msg!("stop")).named("solve").icon("pause").accent(GOLD)
        } else {
            let button = Button::new(msg!("hint"))
                .icon("hint")
                .letter('h')
                .accent(standing.is_hinting.then_some(GOLD));
            self.offer(ui, hint, button.only_if(is_live), Intent::Act(Action::Hint));
            Button::new(msg!("solve")).icon("play")
        };
        self.offer(
            ui,
            solve,
            solve_button.letter('s').only_if(is_live),
            Intent::Act(Action::Solve),
        );

        let [restart, size] = pair(2).columns(gap);
        self.offer(
            ui,
            restart,
            Button::new(msg!("restart")).icon("restart").letter('r'),
            Intent::Restart,
        );
        self.offer(
            ui,
            size,
            Button::new(msg!("size")).icon("size").letter('z'),
            Intent::Sizes,
        );

        let mut learn = pair(3);
        if let Some(button) = self.tool_button(cx, standing) {
            self.offer(ui, learn.column(0, 2, gap), button.letter('x'), Intent::UseTool);
            learn = learn.column(1, 2, gap);
        }
        let has_lesson = !cx.catalog.lessons_of(info.key).is_empty();
        self.offer(
            ui,
            learn,
            Button::new(msg!("learn")).icon("learn").letter('l').only_if(has_lesson),
            Intent::Learn,
        );

        let last = if is_portrait { area.row(2, 3, gap) } else { pair(4) };
        let deal = Button::new(msg!("new-board"))
            .icon("dice")
            .letter('n')
            .accent(info.accent);
        self.offer(ui, last, deal, Intent::Deal(None));
    }

    fn tool_button(&self, cx: &Cx, standing: &Standing) -> Option<Button> {
        let info = self.info();
        match info.tool.as_ref()? {
            Tool::Move { label, icon, .. } => {
                let accent = matches!(standing.phase, Phase::Stuck(_)).then_some(GOLD);
                Some(
                    Button::new(label.clone())
                        .icon(icon)
                        .accent(accent)
                        .only_if(standing.phase.is_live()),
                )
            }
            Tool::Switch(label) => Some(Button::switch(label.clone(), cx.look(info).switch)),
            Tool::Picture(_) => {
                (info.picture_set() == Some(self.pieces)).then(|| Button::new(msg!("open")).icon("picture"))
            }
        }
    }
}
