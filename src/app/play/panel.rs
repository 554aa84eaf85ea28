//! Everything around the board: header, figures, buttons and the status line.

use super::{Dialog, PlayScreen, picker::Picker};
use crate::{
    app::{Request, Wanted, chrome, lesson, open, share::Share, world::World},
    base::phrase::{clock, counted, grouped},
    gfx::{CORAL, Font, GOLD, MINT, Rect},
    shell::{Action, Phase, Standing, Tone},
    ui::{Button, Key, Pager, Ui},
};

impl PlayScreen {
    /// Returns the room for the board.
    pub(super) fn show_frame(&mut self, ui: &mut Ui, world: &mut World, pieces: usize) -> Rect {
        let (info, standing, unit) = (self.sitting.game.info(), self.sitting.game.standing(), ui.unit);
        let chrome::Page {
            mut header,
            mut body,
            mut footer,
        } = chrome::page(ui, world, info.title, info.accent, 3 * (unit + 4));
        self.show_header(ui, world, &mut header, &standing);
        let mut status = footer;
        if ui.corner_button(
            footer.cut_left(unit, 5),
            Button::bare("Next piece set", "arrow").letter('p'),
        ) {
            world.choose_pieces(info, pieces + 1);
        }
        ui.canvas.label(
            footer.cut_left(58, 2),
            info.piece_sets[pieces].1,
            Font::Small.left(ui.theme.dim),
        );
        let label = format!(
            "{}{}",
            if self.is_todays(world) { "Today: " } else { "" },
            world.catalog.label(&self.sitting.attempt().class)
        );
        if ui.is_portrait() {
            self.show_figures(ui, world, body.cut_top(42, 5), &standing);
            self.panel_area = body.cut_bottom(3 * unit + 54, 2);
            status = self.panel_area;
            self.show_buttons(ui, world, status.cut_bottom(3 * unit + 8, 2), &standing, pieces);
            ui.canvas
                .label(footer, &label, Font::Small.right(ui.theme.dim).or_dots());
        } else {
            ui.canvas.label(header, &label, Font::Body.left(ui.theme.dim).or_dots());
            let mut side = body
                .cut_right((body.w * 27 / 100).clamp(140, 200), 8)
                .middle(200, 5 * (unit + 7) + 120);
            self.panel_area = side;
            let figures = (side.h - 5 * (unit + 2)).clamp(64, 98);
            self.show_figures(
                ui,
                world,
                side.cut_top(figures, if figures < 98 { 3 } else { 8 }),
                &standing,
            );
            self.show_buttons(ui, world, side, &standing, pieces);
            status = Rect {
                x: footer.x,
                w: footer.w,
                ..status
            };
        }
        let (text, tone) = self.status_line();
        let color = match tone {
            Tone::Plain => ui.theme.text,
            Tone::Hint => ui.theme.ink(GOLD),
            Tone::Warning => ui.theme.ink(CORAL),
        };
        // After a win the line may end in a teacher's own message, of any length.
        let style = Font::Body.centered(color);
        ui.canvas.paragraph(
            status,
            &text,
            if standing.phase == Phase::Won {
                style.or_dots()
            } else {
                style
            },
        );
        if let Some(deadline) = standing.deadline {
            let (bar, share) = (body.cut_top(6, 3), 1.0 - standing.seconds / deadline);
            ui.canvas.round(bar, 3, ui.theme.edge);
            let color = if share > 0.5 {
                MINT
            } else if share > 0.2 {
                GOLD
            } else {
                CORAL
            };
            ui.canvas.round(
                Rect {
                    w: (f64::from(bar.w) * share).ceil() as i32,
                    ..bar
                },
                3,
                ui.theme.ink(color),
            );
        }
        body
    }

    fn show_header(&mut self, ui: &mut Ui, world: &mut World, header: &mut Rect, standing: &Standing) {
        let [pause, share, help] = header.cut_right(3 * ui.unit + 8, 4).columns(4);
        if ui.button(
            pause,
            Button::bare("Pause", "pause")
                .letter('b')
                .only_if(standing.phase == Phase::Playing),
        ) {
            self.dialog = Dialog::Paused;
        }
        if ui.button(share, Button::bare("Share", "share").letter('q')) {
            world.push(Share::new(self.sitting.attempt().id.clone()));
        }
        if ui.button(help, Button::bare("Help", "help").letter('?')) {
            self.dialog = Dialog::Help(Pager::default());
        }
        if ui.key(Key::Control('c')) {
            world.requests.push(Request::Copy(crate::app::share::shown_id(
                &world.catalog,
                &self.sitting.attempt().id,
            )));
            world.tell("The game's ID is copied");
        }
    }

    fn show_figures(&self, ui: &mut Ui, world: &World, area: Rect, standing: &Standing) {
        ui.panel(area);
        let mut notes = area.inset_xy(4, 3);
        let top = if ui.is_portrait() {
            notes.cut_left(notes.w / 2, 0)
        } else {
            notes.cut_top((notes.h - 28).min(54), 0)
        };
        let time = match standing.deadline {
            Some(deadline) => ("Time left", clock((deadline - standing.seconds).ceil())),
            None => ("Time", clock(standing.seconds)),
        };
        for (mut place, (name, value)) in top
            .columns::<2>(2)
            .into_iter()
            .zip([("Moves", grouped(standing.moves as u64)), time])
        {
            ui.canvas.label(
                place.cut_top(if place.h > 40 { 16 } else { 11 }, 0),
                name,
                Font::Small.centered(ui.theme.dim),
            );
            ui.canvas.label(
                place,
                &value,
                if place.h >= 24 { Font::Large } else { Font::Heading }.centered(ui.theme.text),
            );
        }
        if !ui.is_portrait() {
            ui.canvas.fill(notes.cut_top(1, 1).inset_xy(4, 0), ui.theme.edge);
        }
        let aim = standing
            .tally
            .clone()
            .filter(|_| !standing.is_hopeless)
            .unwrap_or(match standing.par {
                Some((moves, true)) => format!("Fewest possible: {}", grouped(moves)),
                Some((moves, false)) => format!("Best known: {}", grouped(moves)),
                None if standing.is_thinking => "Finding the fewest...".into(),
                None => "No solution".into(),
            });
        let record = match self.sitting.best(&world.profile) {
            _ if standing.is_hopeless => "Try another board".into(),
            _ if self.sitting.attempt().is_assisted() => "Assisted".into(),
            Some(best) if standing.tally.is_some() => format!("Your best: {}", clock(best.seconds)),
            Some(best) => format!("Your best: {}", counted(best.moves, "move")),
            None => "You have no best yet".into(),
        };
        let mut notes = notes.middle(notes.w, 28);
        ui.canvas
            .label(notes.cut_top(notes.h / 2, 0), &aim, Font::Bold.centered(ui.theme.text));
        ui.canvas.label(notes, &record, Font::Small.centered(ui.theme.dim));
    }

    fn show_buttons(&mut self, ui: &mut Ui, world: &mut World, area: Rect, standing: &Standing, pieces: usize) {
        let (info, is_portrait) = (self.sitting.game.info(), ui.is_portrait());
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
        let is_live = matches!(standing.phase, Phase::Playing | Phase::Stuck);
        let can_travel = standing.phase != Phase::TimeUp;

        let [undo, redo] = pair(0).columns(gap);
        if ui.button(
            undo,
            Button::new("Undo").icon("undo").letter('u').only_if(self.can_undo()),
        ) || ui.key(Key::Control('z'))
        {
            self.undo(world);
        }
        if ui.button(
            redo,
            Button::new("Redo")
                .icon("redo")
                .letter('y')
                .only_if(can_travel && standing.turn < standing.turns),
        ) || ui.key(Key::Control('y'))
        {
            self.act(Action::Redo);
        }

        let [hint, solve] = pair(1).columns(gap);
        if let Some(speed) = standing.speed {
            if ui.button(hint, Button::new(&format!("{speed}x")).icon("fast").letter('+')) || ui.key(Key::Char('=')) {
                self.act(Action::Faster);
            }
        } else if ui.button(
            hint,
            Button::new("Hint")
                .icon("hint")
                .letter('h')
                .only_if(is_live)
                .accent(standing.is_hinting.then_some(GOLD)),
        ) {
            self.act(Action::Hint);
        }
        let button = if standing.speed.is_some() {
            Button::new("Stop").icon("pause").accent(GOLD)
        } else {
            Button::new("Solve").icon("play")
        };
        if ui.button(solve, button.letter('s').only_if(is_live)) {
            self.act(Action::Solve);
        }

        let [restart, size] = pair(2).columns(gap);
        if ui.button(restart, Button::new("Restart").icon("restart").letter('r')) {
            self.restart(world);
        }
        if ui.button(size, Button::new("Size").icon("size").letter('z')) {
            self.dialog = Dialog::Sizes(Picker::new(&self.sitting.attempt().recipe, info));
        }

        let [extra, learn] = pair(3).columns(gap);
        let has_extra = self.show_extra(ui, world, extra, standing, pieces);
        if ui.button(
            if has_extra { learn } else { pair(3) },
            Button::new("Learn").icon("learn").letter('l'),
        ) {
            if standing.phase == Phase::Won {
                // A solved board has nothing left to teach, so the lesson starts from the deal.
                open::board(world, &self.sitting.attempt().id, |world, first| {
                    let id = first.id();
                    lesson::take_over(world, first, &id);
                    Ok(())
                });
            } else {
                lesson::take_over(world, self.sitting.game.present(), &self.sitting.attempt().id);
            }
        }
        let last = if is_portrait { area.row(2, 3, gap) } else { pair(4) };
        if ui.button(
            last,
            Button::new("New board").icon("dice").letter('n').accent(info.accent),
        ) {
            self.deal(world, None);
        }
    }

    /// The one button that only this puzzle has; returns whether there is one.
    fn show_extra(&mut self, ui: &mut Ui, world: &mut World, area: Rect, standing: &Standing, pieces: usize) -> bool {
        let info = self.sitting.game.info();
        if standing.can_shuffle {
            let button = Button::new("Shuffle")
                .icon("shuffle")
                .letter('x')
                .accent((standing.phase == Phase::Stuck).then_some(GOLD));
            if ui.button(
                area,
                button.only_if(matches!(standing.phase, Phase::Playing | Phase::Stuck)),
            ) {
                self.act(Action::Shuffle(world.random.next()));
            }
        } else if let Some(name) = info.switch {
            let is_on = world.look(info).switch;
            if ui.button(
                area,
                Button::new(name).icon(if is_on { "ticked" } else { "box" }).letter('x'),
            ) {
                world.profile.settings.switches.insert(info.name.into(), !is_on);
            }
        } else if info.picture_set == Some(pieces) {
            if ui.button(area, Button::new("Open").icon("picture").letter('x')) {
                world.requests.push(Request::Pick(Wanted::Picture));
            }
        } else {
            return false;
        }
        true
    }
}
