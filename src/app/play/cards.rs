//! What appears over the board: the party and its card, time up, stuck, and the dialogs.

use super::{Dialog, PlayScreen, help, picker::essence};
use crate::{
    app::{
        chrome, gallery, menu, replay,
        world::{Move, World},
    },
    base::{
        phrase::{clock, counted, grouped},
        random::Random,
    },
    gfx::{CORAL, Canvas, Color, Font, GOLD, RAINBOW, Rect, ease},
    puzzle::Setting,
    shell::{Action, Phase, Standing, profile::Par},
    ui::{Button, Key, Ui},
};

/// Seconds after the win.
const CARD_AT: f32 = 1.3;
const PARTY_OVER: f32 = 3.2;

fn draw_confetti(canvas: &mut Canvas, from: Rect, time: f32) {
    let mut random = Random::new(5);
    for index in 0..130 {
        let mut share = || random.below(1000) as f32 / 1000.0;
        let (age, side) = (time - 0.15 - 0.4 * share(), if index % 2 == 0 { 1.0 } else { -1.0 });
        let (across, up, spin) = (side * (0.1 + 0.7 * share()), 0.6 + 0.8 * share(), 5.0 + 8.0 * share());
        // Thrown from the bottom corners, slowed by the air, then drifting down.
        let thrown = 1.0 - (-3.5 * age).exp();
        let x = from.x as f32 + from.w as f32 * ((1.0 - side) / 2.0 + across * thrown) + 4.0 * (age * spin).sin();
        let y = from.bottom() as f32 - from.h as f32 * (up * thrown - 0.24 * age * age);
        if age > 0.0 {
            canvas.fill(
                Rect::new(x as i32, y as i32, 4, 1 + (3.0 * (age * spin).cos().abs()) as i32),
                RAINBOW[index % RAINBOW.len()],
            );
        }
    }
}

/// Takes room for two buttons off the bottom: one above the other if the card is tall and narrow.
fn two_buttons(ui: &Ui, inside: &mut Rect) -> [Rect; 2] {
    if inside.w >= 180 {
        return inside.cut_bottom(ui.unit, 4).columns(4);
    }
    let second = inside.cut_bottom(ui.unit, 4);
    [inside.cut_bottom(ui.unit, 4), second]
}

impl PlayScreen {
    /// The level after this game's, if it is on the ladder. A board with options that no dial sets is not.
    fn next_rung(&self) -> Option<(&'static str, &'static str)> {
        let essence = |recipe| essence(recipe, self.sitting.game.info());
        let (levels, own) = (self.sitting.game.info().levels, essence(&self.sitting.attempt().recipe));
        let has_dial = |key: &str| {
            self.sitting
                .game
                .info()
                .dials
                .iter()
                .any(|dial| matches!(dial.1, Setting::Option(own, _) if own == key))
        };
        own.1.iter().all(|(key, _)| has_dial(key)).then_some(())?;
        let same_size = || levels.iter().position(|(_, recipe)| essence(recipe).0 == own.0);
        let exact = levels.iter().position(|(_, recipe)| essence(recipe) == own);
        levels.get(exact.or_else(same_size)? + 1).copied()
    }

    /// A card lies over the buttons rather than the board, so that the finished picture or the stuck tiles show.
    /// Returns the room beside its title, and under it.
    fn card(&mut self, ui: &mut Ui, title: &str, accent: Color, rise: f32) -> (Rect, Rect) {
        let place = self.panel_area;
        self.card_area = place;
        let card = place.moved(0, ((1.0 - rise) * 4.0) as i32);
        ui.canvas.framed(card, ui.theme.panel, ui.theme.ink(accent));
        let mut inside = card.inset(5);
        let mut header = inside.cut_top(ui.unit, 2);
        self.is_card_closed |= ui.button(header.cut_right(ui.unit, 2), Button::bare("Close", "wrong"));
        let used = ui
            .canvas
            .label(header.inset_xy(3, 0), title, Font::Large.left(ui.theme.ink(accent)));
        header.cut_left(used, 10);
        // A click on the card is not a click on the board under it.
        ui.event
            .take_if(|event| matches!(event, crate::ui::Event::Press(at) if place.contains(*at)));
        (header, inside)
    }

    pub(super) fn show_outcome(&mut self, ui: &mut Ui, world: &mut World) {
        let (standing, is_calm) = (self.sitting.game.standing(), world.profile.settings.reduce_motion);
        self.card_area = Rect::default();
        let party = standing
            .party
            .filter(|_| standing.moves > 0)
            .map(|time| if is_calm { time + CARD_AT - 0.4 } else { time });
        if let Some(time) = party.filter(|&time| time < if is_calm { CARD_AT } else { PARTY_OVER }) {
            ui.wake_in(0.0);
            if !is_calm {
                draw_confetti(ui.canvas, self.board_area, time);
            }
        }
        match (standing.phase, party) {
            _ if self.is_card_closed => {}
            (Phase::Won, Some(time)) if time >= CARD_AT => self.show_win(
                ui,
                world,
                &standing,
                if is_calm { 1.0 } else { ease((time - CARD_AT) / 0.25) },
            ),
            (Phase::TimeUp | Phase::Stuck, _) => self.show_setback(ui, world, &standing),
            _ => {}
        }
    }

    fn show_setback(&mut self, ui: &mut Ui, world: &mut World, standing: &Standing) {
        let is_stuck = standing.phase == Phase::Stuck;
        let (_, mut inside) = self.card(ui, if is_stuck { "Stuck" } else { "Time is up" }, CORAL, 1.0);
        let [first, second] = two_buttons(ui, &mut inside);
        let text = if is_stuck {
            "No pair can be joined."
        } else {
            standing.tally.as_deref().unwrap_or("")
        };
        ui.canvas.paragraph(inside, text, Font::Body.centered(ui.theme.text));
        let main = if is_stuck {
            Button::new("Shuffle").icon("shuffle")
        } else {
            Button::new("Try again").icon("restart")
        };
        if ui.button(first, main.accent(GOLD).key(Key::Enter)) {
            if is_stuck {
                self.act(Action::Shuffle(world.random.next()));
            } else {
                self.restart(world);
            }
        }
        if is_stuck && ui.button(second, Button::new("Undo").icon("undo").only_if(standing.turn > 0)) {
            self.act(Action::Undo);
        } else if !is_stuck && ui.button(second, Button::new("New board").icon("dice")) {
            self.deal(world, None);
        }
    }

    fn show_win(&mut self, ui: &mut Ui, world: &mut World, standing: &Standing, rise: f32) {
        let (accent, Some(score)) = (self.sitting.game.info().accent, self.sitting.win().cloned()) else {
            return;
        };
        let (mut stars, mut inside) = self.card(ui, "Solved!", GOLD, rise);
        let [replay, next, again] = if ui.is_portrait() {
            stars = stars.middle(stars.w, 30);
            inside.cut_bottom(ui.unit, 4).columns(4)
        } else {
            let ([replay, next], again) = (two_buttons(ui, &mut inside), inside.cut_bottom(ui.unit, 4));
            inside = inside.middle(inside.w, 92);
            stars = inside.cut_top(30, 2);
            [replay, next, again]
        };
        if score.is_assisted() {
            ui.canvas.paragraph(
                stars,
                "With help: kept apart on the scoreboard",
                Font::Small.centered(ui.theme.dim),
            );
        } else if score.par == Par::Awaited {
            ui.canvas.paragraph(
                stars,
                "Your stars follow once the fewest moves are known",
                Font::Small.centered(ui.theme.dim),
            );
        } else {
            ui.stars(stars.inset_xy(0, -2), score.stars());
        }
        ui.canvas.label(
            inside.cut_top(18, 0),
            &format!("{} in {}", counted(score.moves(), "move"), clock(score.seconds())),
            Font::Heading.centered(ui.theme.text),
        );
        let par = match standing.par {
            _ if self.sitting.game.info().has_gallery && score.solutions != Some(1) => {
                let lost = standing.par.filter(|_| score.stars() < 3 && !score.is_assisted());
                let fewest = lost.map_or(String::new(), |(moves, _)| format!("The fewest possible is {moves}.\n"));
                format!(
                    "{fewest}Solutions: {}{}.",
                    gallery::tally(world, &score),
                    if score.is_assisted() { " unaided" } else { "" }
                )
            }
            Some((moves, true)) if standing.tally.is_none() && moves == score.moves() as u64 => {
                "That is the fewest possible.".into()
            }
            Some((moves, true)) if moves < score.moves() as u64 => {
                format!(
                    "You took {};\nthe fewest possible is {}.",
                    grouped(score.moves() as u64),
                    grouped(moves)
                )
            }
            Some((moves, false)) => format!("The best known is {}.", grouped(moves)),
            _ => String::new(),
        };
        let record = match self
            .sitting
            .earlier_best(&world.profile)
            .filter(|_| !score.is_assisted())
        {
            Some(best) if score.moves() < best.moves => "\nYour fewest yet!",
            Some(best) if score.seconds() < best.seconds.floor() => "\nYour fastest yet!",
            _ => "",
        };
        // An upright card covers the status line, where the reward is told.
        if let Some(reward) = standing.reward.as_ref().filter(|_| ui.is_portrait()) {
            ui.canvas
                .paragraph(inside, reward, Font::Strong.centered(ui.theme.ink(GOLD)).or_dots());
        } else {
            ui.canvas
                .paragraph(inside, (par + record).trim(), Font::Small.centered(ui.theme.dim));
        }
        if ui.button(
            again,
            Button::new("Play again").icon("dice").accent(accent).key(Key::Enter),
        ) {
            self.deal(world, None);
        }
        if ui.button(replay, Button::new("Replay").icon("eye")) {
            replay::open_win(world, &score);
        }
        if self.is_todays(world) {
            if ui.button(next, Button::new("Today's five").icon("calendar")) {
                world.go(Move::Home);
                menu::open(world, "today");
            }
            return;
        }
        match self.next_rung() {
            Some((name, recipe)) if ui.button(next, Button::new(&format!("Next: {name}")).icon("right")) => {
                self.deal(world, Some(recipe))
            }
            None if ui.button(next, Button::new("Other size").icon("size")) => {
                self.dialog = Dialog::Sizes(super::picker::Picker::new(
                    &self.sitting.attempt().recipe,
                    self.sitting.game.info(),
                ));
            }
            _ => {}
        }
    }

    pub(super) fn show_dialog(&mut self, ui: &mut Ui, world: &mut World) {
        let info = self.sitting.game.info();
        let stays_open = match &mut self.dialog {
            Dialog::None => false,
            Dialog::Help(pager) => help::show(ui, info, pager),
            Dialog::Paused => chrome::dialog(ui, "Paused", info.accent, 200, ui.unit + 6).is_some_and(|inside| {
                let resume = Button::new("Resume").icon("play").accent(info.accent).letter('b');
                !(ui.button(inside, resume) || ui.key(Key::Enter) || ui.key(Key::Char(' ')))
            }),
            Dialog::Sizes(picker) => match picker.show(ui, world, info) {
                Ok(None) => true,
                Ok(Some(recipe)) => {
                    self.deal(world, Some(&recipe));
                    false
                }
                Err(super::picker::Closed) => false,
            },
        };
        if !stays_open {
            self.dialog = Dialog::None;
        }
    }
}
