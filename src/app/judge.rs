//! Finds the fewest moves for wins that ended before the figure was known, so that their stars follow.

use crate::{
    profile::{Attempt, Par, Profile},
    search::{Effort, Job},
    session::{Catalog, SLICE},
};

#[derive(Default)]
pub struct Judge {
    case: Option<(Attempt, Job<Par>)>,
}

impl Judge {
    /// Works for one slice; false if there is nothing to do.
    pub fn work(&mut self, catalog: &Catalog, profile: &mut Profile) -> bool {
        if self.case.is_none() {
            self.case = profile
                .attempts
                .unjudged()
                .map(|win| (win.clone(), survey(catalog, &win.id)));
        }
        let Some((win, mut job)) = self.case.take() else {
            return false;
        };
        match job.run(SLICE) {
            Some(par) => profile.judge(win, par),
            None => self.case = Some((win, job)),
        }
        true
    }
}

fn survey(catalog: &Catalog, id: &str) -> Job<Par> {
    let opening = catalog.open(id, 0);
    Job::new(async move |fuel| {
        let Ok(board) = fuel.run(opening).await else {
            return Par::None;
        };
        let solved = fuel.run(board.solve(Effort::Best)).await;
        solved
            .answer
            .solution()
            .map_or(Par::None, |solution| Par::Moves(solution.length))
    })
}
