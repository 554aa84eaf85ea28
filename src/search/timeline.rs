//! Makes a forward-only algorithm seekable. A scout runs ahead and leaves checkpoints; going
//! back restores one and replays. When they grow too many, every other one is dropped.

const MOST_CHECKPOINTS: usize = 32;
/// A run longer than this is cut short, so that a hopeless search still has an end.
pub const MOST_STEPS: u64 = 20_000_000;

/// A taught algorithm: a state machine whose every step is a bounded piece of work.
pub trait Algorithm: Clone {
    /// Takes one step. Returns false, and changes nothing, once it has finished.
    fn step(&mut self) -> bool;

    /// The fuel that a step takes.
    fn cost(&self) -> usize {
        5
    }
}

pub struct Timeline<A> {
    shown: A,
    at: u64,
    target: u64,
    /// The state after `index * spacing` steps.
    checkpoints: Vec<A>,
    /// Freed one at a time, since freeing many large states at once would stall a frame.
    discarded: Vec<A>,
    spacing: u64,
    scout: Option<A>,
    known: u64,
}

impl<A: Algorithm> Timeline<A> {
    pub fn new(start: A) -> Self {
        let checkpoints = vec![start.clone()];
        let scout = Some(start.clone());
        Self {
            shown: start,
            at: 0,
            target: 0,
            checkpoints,
            discarded: Vec::new(),
            spacing: 256,
            scout,
            known: 0,
        }
    }

    pub fn shown(&self) -> &A {
        &self.shown
    }

    pub fn playhead(&self) -> Playhead {
        Playhead {
            at: self.at,
            target: self.target,
            known: self.known,
            end_known: self.scout.is_none(),
        }
    }

    pub fn seek(&mut self, step: u64) {
        self.target = if self.scout.is_none() {
            step.min(self.known)
        } else {
            step
        };
    }

    /// Spends about `fuel` on reaching the target, and what is left on scouting. Leaving a checkpoint,
    /// restoring one and freeing one can each be slow, so they take turns.
    pub fn work(&mut self, fuel: usize) {
        let mut steps = (fuel / self.shown.cost()).max(1) as u64;
        let stretch = self.known / self.spacing;
        if self.target > self.known {
            steps = steps / 2 + 1;
            self.scout(steps);
            if self.known / self.spacing != stretch && self.target > self.known {
                return self.discarded.truncate(MOST_CHECKPOINTS / 2);
            }
        }
        let reachable = self.target.min(self.known);
        let index = (reachable / self.spacing).min(self.checkpoints.len() as u64 - 1);
        let restores = self.at > reachable || self.at < index * self.spacing;
        if restores {
            self.discarded.push(std::mem::replace(
                &mut self.shown,
                self.checkpoints[index as usize].clone(),
            ));
            self.at = index * self.spacing;
        }
        while self.at < reachable && steps > 0 {
            self.shown.step();
            self.at += 1;
            steps -= 1;
        }
        if !restores {
            self.scout(steps);
        }
        let has_copied = restores || self.known / self.spacing != stretch;
        self.discarded.truncate(
            self.discarded
                .len()
                .saturating_sub(usize::from(!has_copied))
                .min(MOST_CHECKPOINTS / 2),
        );
    }

    fn scout(&mut self, steps: u64) {
        let Some(scout) = &mut self.scout else { return };
        for _ in 0..steps {
            if self.known == MOST_STEPS || !scout.step() {
                self.scout = None;
                self.target = self.target.min(self.known);
                return;
            }
            self.known += 1;
            if self.known.is_multiple_of(self.spacing) {
                self.checkpoints.push(scout.clone());
                if self.checkpoints.len() > MOST_CHECKPOINTS {
                    let mut is_odd = [false, true].into_iter().cycle();
                    self.discarded
                        .extend(self.checkpoints.extract_if(.., |_| is_odd.next() == Some(true)));
                    self.spacing *= 2;
                }
            }
        }
    }
}

/// Where a timeline stands.
#[derive(Clone, Copy)]
pub struct Playhead {
    pub at: u64,
    pub target: u64,
    /// How many steps the run has, as far as the scout has come.
    pub known: u64,
    pub end_known: bool,
}

impl Playhead {
    pub fn is_busy(self) -> bool {
        self.at != self.target || !self.end_known
    }

    pub fn at_end(self) -> bool {
        self.end_known && self.at == self.known
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone)]
    struct Sum(u64, u64);

    impl Algorithm for Sum {
        fn step(&mut self) -> bool {
            self.0 < 1_000_000 && {
                *self = Sum(self.0 + 1, self.1 + self.0 + 1);
                true
            }
        }
    }

    #[test]
    fn a_million_steps_seek_exactly_in_bounded_memory() {
        let mut timeline = Timeline::new(Sum(0, 0));
        for target in [5, 999_999, 3, 2_000_000, 512, 511, 700_001, 0] {
            timeline.seek(target);
            while timeline.playhead().at != timeline.playhead().target {
                timeline.work(50_000);
            }
            let steps = target.min(1_000_000);
            assert_eq!(timeline.shown().1, steps * (steps + 1) / 2);
            assert!(timeline.checkpoints.len() + timeline.discarded.len() <= MOST_CHECKPOINTS * 3 / 2);
        }
    }
}
