//! The cards that end a game: the win, time up, and stuck.

use super::{Intent, PlayScreen, confetti, picker};
use crate::{
    gfx::{CORAL, Color, Font, GOLD, Rect, ease},
    kit::{Tool, ladder_name},
    profile::{Attempt, Par},
    say::{Joint, Msg, msg},
    session::{Phase, Standing},
    shell::Cx,
    ui::{Button, Event, Key, Ui},
};

/// Seconds after the win.
const CARD_AT: f32 = 1.3;
const PARTY_OVER: f32 = 3.2;

/// Takes room for two buttons off the bottom: one above the other if the card is tall and narrow.
fn two_buttons(ui: &Ui, inside: &mut Rect) -> [Rect; 2] {
    if inside.w >= 180 {
        return inside.cut_bottom(ui.unit, 4).columns(4);
    }
    let second = inside.cut_bottom(ui.unit, 4);
    [inside.cut_bottom(ui.unit, 4), second]
}

/// How the win compares with the fewest moves.
fn comparison(cx: &Cx, win: &Attempt, standing: &Standing) -> Msg {
    let moves = win.moves() as u64;
    if cx.catalog.has_gallery(win.puzzle()) && win.solutions != Some(1) {
        let missed = standing.par.filter(|_| win.stars() < 3 && !win.is_assisted());
        let fewest = missed.map(|(fewest, _)| msg!("win-fewest-is", fewest));
        let tally = cx.profile.attempts.gallery_tally(win);
        let found = msg!("win-solutions", tally, assisted = win.is_assisted());
        return Msg::joined(Joint::Line, [fewest.unwrap_or_default(), found]);
    }
    match standing.par {
        Some((fewest, true)) if standing.progress.is_none() && fewest == moves => msg!("win-is-fewest"),
        Some((fewest, true)) if fewest < moves => msg!("win-took-more", moves, fewest),
        Some((best, false)) => msg!("win-best-known", best),
        _ => Msg::EMPTY,
    }
}

impl PlayScreen {
    /// A card lies over the buttons rather than the board, so that the finished picture or the stuck tiles show.
    /// Returns the room beside its title, and under it.
    fn card(&mut self, ui: &mut Ui, title: Msg, accent: Color, rise: f32) -> (Rect, Rect) {
        let place = self.panel_area;
        self.card_area = place;
        let card = place.moved(0, ((1.0 - rise) * 4.0) as i32);
        ui.canvas.framed(card, ui.theme.panel, ui.theme.ink(accent));
        let mut inside = card.inset(5);
        let mut header = inside.cut_top(ui.unit, 2);
        self.is_card_closed |= ui.button(header.cut_right(ui.unit, 2), Button::bare(msg!("close"), "wrong"));
        let used = ui
            .canvas
            .label(header.inset_xy(3, 0), title, Font::Large.left(ui.theme.ink(accent)));
        header.cut_left(used, 10);
        // A click on the card is not a click on the board under it.
        ui.event
            .take_if(|event| matches!(event, Event::Press(at) if place.contains(*at)));
        (header, inside)
    }

    pub(super) fn show_outcome(&mut self, ui: &mut Ui, cx: &Cx) {
        let standing = self.sitting.game.standing();
        let is_calm = cx.profile.settings.reduce_motion;
        self.card_area = Rect::default();
        let head_start = if is_calm { CARD_AT - 0.4 } else { 0.0 };
        let party = standing
            .party
            .filter(|_| standing.moves > 0)
            .map(|time| time + head_start);
        if let Some(time) = party.filter(|&time| time < if is_calm { CARD_AT } else { PARTY_OVER }) {
            ui.wake_in(0.0);
            if !is_calm {
                confetti::draw(ui.canvas, self.board_area, time);
            }
        }
        match (&standing.phase, party) {
            _ if self.is_card_closed => {}
            (Phase::Won, Some(time)) if time >= CARD_AT => {
                self.show_win(
                    ui,
                    cx,
                    &standing,
                    if is_calm { 1.0 } else { ease((time - CARD_AT) / 0.25) },
                );
            }
            (Phase::TimeUp, _) => self.show_time_up(ui, &standing),
            (Phase::Stuck(why), _) => self.show_stuck(ui, why.clone()),
            _ => {}
        }
    }

    fn show_time_up(&mut self, ui: &mut Ui, standing: &Standing) {
        let (_, mut inside) = self.card(ui, msg!("time-is-up"), CORAL, 1.0);
        let [first, second] = two_buttons(ui, &mut inside);
        ui.canvas.paragraph(
            inside,
            standing.progress.clone().unwrap_or_default(),
            Font::Body.centered(ui.theme.text),
        );
        let again = Button::new(msg!("try-again"))
            .icon("restart")
            .accent(GOLD)
            .key(Key::Enter);
        self.offer(ui, first, again, Intent::Restart);
        self.offer(
            ui,
            second,
            Button::new(msg!("new-board")).icon("dice"),
            Intent::Deal(None),
        );
    }

    fn show_stuck(&mut self, ui: &mut Ui, why: Msg) {
        let (_, mut inside) = self.card(ui, msg!("stuck"), CORAL, 1.0);
        let [first, second] = two_buttons(ui, &mut inside);
        ui.canvas
            .paragraph(inside, why.sentence(), Font::Body.centered(ui.theme.text));
        let (way_out, intent) = match &self.info().tool {
            Some(Tool::Move { label, icon, .. }) => (Button::new(label.clone()).icon(icon), Intent::UseTool),
            _ => (Button::new(msg!("restart")).icon("restart"), Intent::Restart),
        };
        self.offer(ui, first, way_out.accent(GOLD).key(Key::Enter), intent);
        self.offer(
            ui,
            second,
            Button::new(msg!("undo")).icon("undo").only_if(self.can_undo()),
            Intent::Undo,
        );
    }

    fn record(&self, cx: &Cx, win: &Attempt) -> Msg {
        match self.sitting.earlier_best(&cx.profile).filter(|_| !win.is_assisted()) {
            Some(best) if win.moves() < best.moves => msg!("win-your-fewest"),
            Some(best) if win.seconds() < best.seconds.floor() => msg!("win-your-fastest"),
            _ => Msg::EMPTY,
        }
    }

    fn show_win(&mut self, ui: &mut Ui, cx: &Cx, standing: &Standing, rise: f32) {
        let (mut stars, mut inside) = self.card(ui, msg!("solved"), GOLD, rise);
        let Some(win) = self.sitting.win() else { return };
        let [replay, next, again] = if ui.is_portrait() {
            stars = stars.middle(stars.w, 30);
            inside.cut_bottom(ui.unit, 4).columns(4)
        } else {
            let [replay, next] = two_buttons(ui, &mut inside);
            let again = inside.cut_bottom(ui.unit, 4);
            inside = inside.middle(inside.w, 92);
            stars = inside.cut_top(30, 2);
            [replay, next, again]
        };
        let small = Font::Small.centered(ui.theme.dim).or_dots();
        if win.is_assisted() {
            ui.canvas.paragraph(stars, msg!("win-assisted"), small);
        } else if win.par == Par::Awaited {
            ui.canvas.paragraph(stars, msg!("win-stars-follow"), small);
        } else {
            ui.stars(stars.inset_xy(0, -2), win.stars());
        }
        let figures = msg!("win-figures", moves = win.moves(), time = Msg::clock(win.seconds()));
        ui.canvas
            .label(inside.cut_top(18, 0), figures, Font::Heading.centered(ui.theme.text));
        // An upright card covers the status line, where the reward is told.
        if let Some(reward) = standing.reward.as_ref().filter(|_| ui.is_portrait()) {
            ui.canvas
                .paragraph(inside, reward, Font::Strong.centered(ui.theme.ink(GOLD)).or_dots());
        } else {
            ui.canvas.paragraph(
                inside,
                Msg::joined(Joint::Line, [comparison(cx, win, standing), self.record(cx, win)]),
                small,
            );
        }
        let play_again = Button::new(msg!("play-again"))
            .icon("dice")
            .accent(self.info().accent)
            .key(Key::Enter);
        self.offer(ui, again, play_again, Intent::Deal(None));
        self.offer(ui, replay, Button::new(msg!("replay")).icon("eye"), Intent::Replay);
        let (button, intent) = self.way_on(cx);
        self.offer(ui, next, button, intent);
    }

    fn way_on(&self, cx: &Cx) -> (Button, Intent) {
        if self.is_todays(cx) {
            return (Button::new(msg!("today")).icon("calendar"), Intent::Today);
        }
        match picker::next_rung(&self.sitting.attempt().recipe, self.info()) {
            Some(rung) => {
                let button = Button::new(msg!("next-rung", name = ladder_name(rung))).icon("right");
                (button, Intent::Deal(Some(self.info().ladder[rung].into())))
            }
            None => (Button::new(msg!("other-size")).icon("size"), Intent::Sizes),
        }
    }
}
