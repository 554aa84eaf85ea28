//! What the attempts add up to: unfinished games, scores, bests, galleries and streaks.

use super::{
    attempt::{Attempt, Origin, Par, State},
    attempts::Attempts,
};
use crate::say::{Msg, msg};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// The fewest moves and the shortest time, which may come from different games.
#[derive(Clone, Copy)]
pub struct Best {
    pub moves: usize,
    pub seconds: f64,
}

impl Best {
    pub fn of<'a>(wins: impl IntoIterator<Item = &'a Attempt>) -> Option<Self> {
        let each = wins.into_iter().map(|win| Self {
            moves: win.moves(),
            seconds: win.seconds(),
        });
        each.reduce(|one, other| Self {
            moves: one.moves.min(other.moves),
            seconds: one.seconds.min(other.seconds),
        })
    }
}

impl Attempts {
    /// The last used first.
    pub fn unfinished(&self) -> Vec<&Attempt> {
        let mut games: Vec<&Attempt> = self.all().filter(|attempt| attempt.is_unfinished()).collect();
        games.sort_by_key(|game| Reverse(game.last_used()));
        games
    }

    fn won(&self) -> impl Iterator<Item = &Attempt> {
        self.all().filter(|attempt| attempt.state == State::Won)
    }

    /// Oldest first.
    pub fn wins(&self) -> Vec<&Attempt> {
        let mut wins: Vec<&Attempt> = self.won().collect();
        wins.sort_by_key(|win| win.changed);
        wins
    }

    /// The unaided wins that an attempt is compared with. A board that needed under half the moves
    /// would set a best that can't be beaten.
    pub fn rivals<'a>(&'a self, attempt: &'a Attempt) -> impl Iterator<Item = &'a Attempt> {
        self.won().filter(move |win| {
            let is_far_easier = matches!((win.par, attempt.par), (Par::Moves(its), Par::Moves(own)) if its < own / 2);
            win.class == attempt.class && !win.is_assisted() && !is_far_easier
        })
    }

    /// The different solutions of a board that the player has found unaided.
    pub fn solutions_found(&self, id: &str) -> BTreeSet<&str> {
        let wins = self.won().filter(|win| win.id == id && !win.is_assisted());
        wins.filter_map(|win| win.reached.as_deref()).collect()
    }

    /// How many of the solutions of this win's board have been found.
    pub fn gallery_tally(&self, win: &Attempt) -> Msg {
        let count = self.solutions_found(&win.id).len();
        match win.solutions {
            Some(all) => msg!("gallery-found-of", count, all),
            None => msg!("gallery-found", count),
        }
    }

    /// The latest day whose board this was, if it is known as a daily one.
    pub fn origin_of(&self, id: &str) -> Origin {
        let dailies = self
            .all()
            .filter(|attempt| attempt.id == id && attempt.origin.is_daily());
        dailies
            .max_by_key(|attempt| attempt.changed)
            .map_or(Origin::Free, |attempt| attempt.origin)
    }

    /// The result of a day's board is its first win.
    pub fn daily_result(&self, day: i64, puzzle: &str) -> Option<&Attempt> {
        let wins = self
            .won()
            .filter(|win| win.origin == Origin::Day(day) && win.puzzle() == puzzle);
        wins.min_by_key(|win| win.changed)
    }

    /// The best stars of each level of a puzzle that has been won.
    pub fn level_stars(&self, puzzle: &str) -> BTreeMap<u8, u8> {
        let mut best = BTreeMap::new();
        for win in self.won().filter(|win| win.puzzle() == puzzle) {
            if let Some(level) = win.origin.level() {
                let stars: &mut u8 = best.entry(level).or_default();
                *stars = win.stars_earned().max(*stars);
            }
        }
        best
    }

    pub fn journey_stars(&self, puzzle: &str) -> u32 {
        self.level_stars(puzzle).into_values().map(u32::from).sum()
    }

    /// The mean time of the latest unaided wins of a class, without the best and the worst, as speed-solvers reckon it.
    pub fn average(&self, class: &str, count: usize) -> Option<u64> {
        let alike = self
            .wins()
            .into_iter()
            .rev()
            .filter(|win| win.class == class && !win.is_assisted());
        let mut times: Vec<u64> = alike.take(count).map(|win| win.millis).collect();
        times.sort_unstable();
        (times.len() == count).then(|| times[1..count - 1].iter().sum::<u64>() / (count as u64 - 2))
    }

    pub fn streak_days(&self) -> BTreeSet<i64> {
        self.won().filter_map(Attempt::streak_day).collect()
    }

    /// A win whose stars wait for the fewest moves.
    pub fn unjudged(&self) -> Option<&Attempt> {
        self.won().find(|win| win.par == Par::Awaited && win.marks.is_none())
    }
}
