//! Tells the path among a file's boards from echoes, a search's trace, and answers for other boards.

use super::{
    boards::{Caption, Shown, ShownBoards},
    goals::{OTHER_GOAL, is_usual_goal},
};
use crate::{
    base::grid::SIDES,
    puzzles::slide::model::Board,
    read::marking::{Judgement, Verdict},
    say::{Msg, msg},
    search::Fuel,
};
use rustc_hash::FxHashSet;
use std::ops::Range;

const FORWARDS: Msg = msg!("slide-read-forwards");
const BACKWARDS: Msg = msg!("slide-read-backwards");
/// A trace shows itself early, so a huge one need not be remembered whole.
const MOST_REMEMBERED: usize = 200_000;

/// Boards that are each one slide from the one before.
struct Chain {
    boards: Range<u32>,
    moves: u32,
    /// Whether it begins beside a board shown earlier, as a search's next board does.
    is_branch: bool,
}

pub struct Paths<'a> {
    start: &'a Board,
    printed: &'a ShownBoards,
    text: &'a str,
    goal: Vec<u8>,
    /// The goal that the program says it has.
    stated_goal: Option<&'a [u8]>,
    boards: Vec<&'a Shown>,
    chains: Vec<Chain>,
}

/// What the boards from one showing of the start to the next come to.
enum Stretch {
    Echo,
    Trace(usize),
    Path(Box<Judgement<u8>>, usize),
}

pub struct PathVerdict {
    pub judgement: Judgement<u8>,
    pub is_trace: bool,
}

impl<'a> Paths<'a> {
    pub async fn of(start: &'a Board, printed: &'a ShownBoards, text: &'a str, fuel: &Fuel) -> Self {
        let goal = start.goal.tiles.clone();
        let mut paths = Self {
            start,
            printed,
            text,
            goal,
            stated_goal: None,
            boards: Vec::new(),
            chains: Vec::new(),
        };
        let mut seen = FxHashSet::default();
        for (index, shown) in printed.boards.iter().enumerate() {
            fuel.burn(60).await;
            if paths.is_echo_of_goal(index) {
                paths.stated_goal = paths.tiles(shown);
                continue;
            }
            paths.add(shown, &seen);
            if seen.len() < MOST_REMEMBERED {
                seen.extend(paths.tiles(shown));
            }
        }
        paths
    }

    fn tiles(&self, shown: &Shown) -> Option<&'a [u8]> {
        shown
            .start
            .map(|at| &self.printed.tiles[at as usize..][..self.start.tiles.len()])
    }

    fn at(&self, index: u32) -> Option<&'a [u8]> {
        self.tiles(self.boards[index as usize])
    }

    fn line(&self, index: u32) -> usize {
        self.boards[index as usize].first_line as usize
    }

    fn is_start(&self, tiles: Option<&[u8]>) -> bool {
        tiles == Some(&self.start.tiles)
    }

    fn is_goal(&self, tiles: Option<&[u8]>) -> bool {
        tiles == Some(&self.goal)
    }

    fn is_some_goal(&self, tiles: Option<&[u8]>) -> bool {
        tiles.is_some_and(|own| tiles == self.stated_goal || is_usual_goal(self.start.shape, own))
    }

    fn board(&self, tiles: &[u8]) -> Board {
        Board {
            tiles: tiles.into(),
            ..self.start.clone()
        }
    }

    /// The tile whose slide turns one board into the other.
    fn slide(&self, from: Option<&[u8]>, to: Option<&[u8]>) -> Option<u8> {
        let mut board = self.board(from?);
        let tile = to?[board.position(0)];
        board.slide(tile).ok()?;
        (board.tiles == to?).then_some(tile)
    }

    /// Many programs show the start and the goal, in either order, before the path.
    fn is_echo_of_goal(&self, index: usize) -> bool {
        let all = &self.printed.boards;
        let near = |index: usize| all.get(index).and_then(|shown| self.tiles(shown));
        let own = near(index);
        let after = near(index + 1);
        let is_before_moves = self.chains.last().is_none_or(|chain| chain.moves == 0);
        if own.is_none() || self.is_start(own) || !is_before_moves {
            return false;
        }
        let before = near(index.wrapping_sub(1));
        let is_move = self.slide(before, own).is_some();
        let leads_on = self.slide(own, after).is_some() && !self.is_start(after);
        match all[index].caption {
            _ if leads_on && (is_move || !self.is_start(before) || self.is_goal(own)) => false,
            Caption::Goal => true,
            Caption::Final if !is_move || after.is_some() => true,
            _ if is_move => self.is_goal(own) && self.is_start(after),
            _ => self.is_some_goal(own) || index == 1 && self.is_start(before) && self.is_start(after),
        }
    }

    fn add(&mut self, shown: &'a Shown, seen: &FxHashSet<&[u8]>) {
        let tiles = self.tiles(shown);
        let index = self.boards.len() as u32;
        self.boards.push(shown);
        if let Some(chain) = self.chains.last() {
            let head = self.at(chain.boards.start);
            let last = self.at(index - 1);
            let is_move = self.slide(last, tiles).is_some();
            // A path from elsewhere may pass through the start; after a trace, the start begins the answer.
            let is_after_trace = !self.is_start(head) && !self.is_goal(head) && seen.contains(&self.start.tiles[..]);
            let begins_anew = self.is_start(tiles) && (self.is_goal(last) || is_after_trace);
            let is_back_at_start = self.is_goal(head) && self.is_start(last);
            let goes_on = is_move && !begins_anew || tiles.is_some() && tiles == last;
            if goes_on && !is_back_at_start {
                let newest = self.chains.len() - 1;
                self.chains[newest].boards.end += 1;
                self.chains[newest].moves += u32::from(is_move);
                return;
            }
        }
        let is_branch = shown.caption == Caption::Visited || tiles.is_some_and(|tiles| self.is_near(tiles, seen));
        self.chains.push(Chain {
            boards: index..index + 1,
            moves: 0,
            is_branch,
        });
    }

    fn is_near(&self, tiles: &[u8], seen: &FxHashSet<&[u8]>) -> bool {
        let board = self.board(tiles);
        let beside = SIDES
            .iter()
            .filter_map(|&side| board.shape.find(board.cell_of(0).stepped(side, 1)));
        let mut neighbours = beside.filter_map(|index| board.play(tiles[index]).ok());
        seen.contains(tiles) || neighbours.any(|neighbour| seen.contains(&neighbour.tiles[..]))
    }

    fn head(&self, chain: &Chain) -> Option<&'a [u8]> {
        self.at(chain.boards.start)
    }

    fn end(&self, chain: &Chain) -> Option<&'a [u8]> {
        self.at(chain.boards.end - 1)
    }

    fn is_backwards(&self, chain: &Chain) -> bool {
        chain.moves > 1 && self.is_goal(self.head(chain)) && self.is_start(self.end(chain))
    }

    fn is_own(&self, chain: &Chain) -> bool {
        self.is_start(self.head(chain)) || self.is_backwards(chain)
    }

    /// The lines on which a problem is posed, and whether each is the one that was set.
    /// Boards after `first_move` may show its results.
    pub async fn problems(&self, first_move: Option<usize>, fuel: &Fuel) -> Vec<(usize, bool)> {
        let mut problems = Vec::new();
        for (index, chain) in self.chains.iter().enumerate() {
            fuel.burn(30).await;
            let head = self.head(chain);
            let line = self.line(chain.boards.start);
            let is_posed = match self.chains[..index].last() {
                None => first_move.is_none_or(|first| first >= line),
                Some(before) => self.is_some_goal(self.end(before)) || before.moves == 0 && !chain.is_branch,
            };
            let is_announced = self.boards[chain.boards.start as usize].caption == Caption::Start;
            if self.is_own(chain) {
                problems.push((line, true));
            } else if (is_posed || is_announced) && head.is_some() && !self.is_some_goal(head) {
                problems.push((line, false));
            }
        }
        problems
    }

    async fn play(&self, chain: &Chain, fuel: &Fuel) -> Judgement<u8> {
        let is_backwards = self.is_backwards(chain);
        let mut judgement = Judgement::begin(if is_backwards { BACKWARDS } else { FORWARDS });
        let Range { start, end } = chain.boards;
        let place = |step: u32| if is_backwards { end - 1 - step } else { start + step };
        let nth = |step: u32| self.at(place(step));
        for step in 1..end - start {
            fuel.burn(20).await;
            if let Some(tile) = self.slide(nth(step - 1), nth(step)) {
                judgement.accept(tile, self.line(place(step)));
            }
        }
        judgement
    }

    /// Judges a chain from the start, given the chains that follow it before the start is shown again.
    async fn attempt(&self, chain: &Chain, after: &[Chain], fuel: &Fuel) -> Stretch {
        let line = self.line(chain.boards.start);
        let judgement = self.play(chain, fuel).await;
        let last = chain.boards.end - 1;
        let is_at_goal = self.is_backwards(chain) || self.is_goal(self.end(chain));
        if is_at_goal {
            let is_repeat = last > chain.boards.start && self.at(last - 1) == self.at(last);
            let may_be_echo = self.boards[last as usize].caption == Caption::Goal && !is_repeat && chain.moves > 0;
            let stray = after.first().filter(|next| {
                let is_headed = self.boards[next.boards.start as usize].has_heading;
                self.head(next).is_none() || !is_headed && !self.is_goal(self.end(next))
            });
            let judgement = match stray {
                Some(next) => judgement.stopped_at(self.line(next.boards.start), self.text),
                None if may_be_echo && !self.is_backwards(chain) => judgement.stopped_at(self.line(last), self.text),
                None => judgement.solved(),
            };
            return Stretch::Path(judgement.into(), line);
        }
        if chain.moves > 0 && self.is_some_goal(self.end(chain)) && after.first().is_none_or(|next| !next.is_branch) {
            return Stretch::Path(judgement.unfinished_because(OTHER_GOAL).into(), line);
        }
        let Some(next) = after.first() else {
            return if chain.moves == 0 {
                Stretch::Echo
            } else {
                Stretch::Path(judgement.into(), line)
            };
        };
        let shown = self.boards[next.boards.start as usize];
        let fault = shown.first_line as usize;
        let judgement = match self.head(next) {
            None if shown.is_full => judgement.illegal(fault, msg!("slide-board-faulty")),
            None => judgement.stopped_at(fault, self.text),
            Some(_) if next.is_branch => return Stretch::Trace(fault),
            // The program may be listing its problems, showing its goal, or sampling its search.
            Some(_) if chain.moves == 0 => return Stretch::Echo,
            head if after.len() > 2 || self.is_some_goal(head) || shown.caption == Caption::Start => {
                judgement.stopped_at(fault, self.text)
            }
            Some(_) => judgement.illegal(fault, msg!("slide-board-jumps")),
        };
        Stretch::Path(judgement.into(), line)
    }

    pub async fn judge(&self, fuel: &Fuel) -> PathVerdict {
        let mut solved: Option<Judgement<u8>> = None;
        let mut failed = None;
        let mut trace = None;
        for group in self
            .chains
            .chunk_by(|_, next| !self.is_own(next))
            .filter(|group| self.is_own(&group[0]))
        {
            fuel.burn(20 * group.len()).await;
            match self.attempt(&group[0], &group[1..], fuel).await {
                Stretch::Echo => {}
                Stretch::Trace(line) => {
                    trace.get_or_insert(line);
                    // A deepening search starts again and again.
                    failed = failed.filter(|(one, _): &(Judgement<u8>, usize)| one.verdict != Verdict::Unfinished);
                }
                Stretch::Path(judgement, _) if judgement.is_solved() => solved = Some(judgement.or_shorter_of(solved)),
                Stretch::Path(judgement, line) => {
                    let is_final = judgement.verdict != Verdict::Unfinished;
                    failed.get_or_insert((*judgement, line));
                    if is_final {
                        break;
                    }
                }
            }
        }
        let is_trace = trace.is_some();
        let judgement = match (solved, failed, trace) {
            (Some(solved), None, _) => solved,
            (Some(solved), Some((_, line)), _) => solved.one_run_fails(line),
            (None, _, Some(line)) => {
                let reason = msg!("slide-trace", line = line.to_string());
                Judgement::begin(FORWARDS).refused(line, reason)
            }
            (None, Some((failed, _)), None) if failed.note.is_some() => failed,
            (None, Some((failed, _)), None) => failed.unless_doubted(self.printed.skipped.doubt(), self.text),
            (None, None, None) => self.without_path(),
        };
        PathVerdict { judgement, is_trace }
    }

    fn without_path(&self) -> Judgement<u8> {
        match self.chains.iter().find(|chain| chain.moves > 0) {
            Some(chain) => another_start(self.line(chain.boards.start)),
            None => Judgement::nothing_in(self.text),
        }
    }
}

pub fn another_start(line: usize) -> Judgement<u8> {
    let reason = msg!("slide-another-start", line = line.to_string());
    Judgement::begin(FORWARDS).refused(line, reason)
}
