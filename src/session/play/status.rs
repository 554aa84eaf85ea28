//! The status line: of all that could be said, what matters most.

use super::{Play, help::Wish};
use crate::{
    kit::{Puzzle, Tool, View},
    say::{Joint, Msg, msg},
    session::{Phase, Tone},
};

impl<P: Puzzle> Play<P> {
    pub(super) fn status_line(&self) -> (Msg, Tone) {
        match (&self.phase, &P::INFO.tool) {
            (Phase::Won, _) => (self.win_line(), Tone::Hint),
            (Phase::TimeUp, _) => (msg!("time-is-up").sentence(), Tone::Warning),
            (_, Some(Tool::Move { while_working, .. })) if self.passing.tool_job.is_some() => {
                (while_working.clone(), Tone::Plain)
            }
            (Phase::Stuck(why), _) => (self.stuck_line(why), Tone::Warning),
            (Phase::Playing, _) => self.passing.note.clone().unwrap_or_else(|| self.playing_line()),
        }
    }

    fn win_line(&self) -> Msg {
        let moves = self.history.moves_played();
        let solved = msg!("solved-in", moves, time = Msg::clock(self.seconds));
        Msg::joined(Joint::Space, [solved, P::reward(self.board()).unwrap_or_default()])
    }

    fn stuck_line(&self, why: &Msg) -> Msg {
        match Self::way_out() {
            Some(tool) if self.history.at == 0 => msg!("stuck-at-start", why, tool),
            Some(tool) => msg!("stuck-with-way-out", why, tool),
            None => msg!("stuck-undo", why),
        }
    }

    fn playing_line(&self) -> (Msg, Tone) {
        let is_at_start = self.history.at == 0;
        match (self.wish, &self.guide.plan, &self.guide.flaw) {
            (Wish::Shown, ..) => (self.explanation().unwrap_or_default(), Tone::Hint),
            _ if self.passing.advising.is_some() => (msg!("thinking"), Tone::Plain),
            (Wish::Asked(_) | Wish::Solving { .. }, None, _) => (msg!("thinking"), Tone::Plain),
            (Wish::Asked(_) | Wish::Solving { .. }, Some(plan), _) => {
                (msg!("solving", moves = plan.length), Tone::Hint)
            }
            (.., Some(flaw)) if is_at_start || self.is_hopeless() => (msg!("board-unsolvable", flaw), Tone::Warning),
            _ if is_at_start => (P::goal(self.board()), Tone::Plain),
            _ => (
                self.view.prompt(self.board()).unwrap_or_else(|| self.combo_line()),
                Tone::Plain,
            ),
        }
    }

    fn combo_line(&self) -> Msg {
        match self.tally() {
            Some(tally) if tally.combo > 0 => msg!("combo", count = tally.combo + 1, points = tally.points),
            Some(tally) => msg!("points", count = tally.points).sentence(),
            None => Msg::EMPTY,
        }
    }
}
