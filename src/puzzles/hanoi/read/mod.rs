//! Judges Hanoi moves, under each way of naming the pegs that fits the file.

mod choose;
mod gather;
mod line;
mod other_forms;

use super::{
    Hanoi,
    model::{Board, Move, peg_name},
};
use crate::{
    kit::Marked,
    read::marking::{Item, Judgement, Script, Verdict, runs, survey},
    say::{Msg, msg},
    search::Fuel,
};
use choose::Transcript;
use line::{Label, Told, Way};
use std::rc::Rc;

impl Marked for Hanoi {
    const READINGS: &'static [&'static str] = &["letters", "from-1", "from-0", "names", "initials", "xyz"];

    fn respell(board: &Board, text: &str) -> Vec<crate::read::marking::Respelt> {
        other_forms::respell(board, text)
    }

    fn check_markable(board: &Board) -> Result<(), Msg> {
        match board.goal {
            Some(_) => Err(msg!("hanoi-goal-not-marked")),
            None => Ok(()),
        }
    }

    async fn judge(board: Board, text: Rc<String>, forced: Option<&'static str>, fuel: &Fuel) -> Judgement<Move> {
        match survey(&text, fuel).await {
            Ok(_) => {
                Transcript {
                    board: &board,
                    text: &text,
                    forced,
                    fuel,
                }
                .judge()
                .await
            }
            Err(refusal) => refusal,
        }
    }
}

/// In the order of the readings.
const NAMINGS: [(Naming, Msg); 6] = [
    (Naming::Letters, msg!("hanoi-read-letters")),
    (Naming::From(1), msg!("hanoi-read-from-1")),
    (Naming::From(0), msg!("hanoi-read-from-0")),
    (Naming::Names, msg!("hanoi-read-names")),
    (Naming::Initials, msg!("hanoi-read-initials")),
    (Naming::Xyz, msg!("hanoi-read-xyz")),
];

#[derive(Clone, Copy)]
enum Naming {
    Letters,
    From(u8),
    Names,
    Initials,
    Xyz,
}

impl Naming {
    /// The peg that a label stands for, which may be beyond the last. `labels` are all in the file.
    fn peg(self, label: Label, labels: &[Label], board: &Board) -> Option<u8> {
        let start = board.disks[board.disks.len() - 1];
        let spare = (0..).find(|&peg| peg != start && peg != board.target)?;
        match (self, label) {
            (Self::Letters, Label::Letter(letter)) => Some(letter - b'A'),
            (Self::From(first), Label::Number(number)) => Some(number.wrapping_sub(first)),
            (Self::Xyz, Label::Letter(letter @ b'X'..)) => Some(letter - b'X'),
            (Self::Names, Label::Place(place)) => Some(place),
            (Self::Names, Label::Start) => Some(start),
            (Self::Names, Label::Spare) => Some(spare),
            (Self::Names, Label::Target) => Some(board.target),
            (Self::Initials, Label::Letter(letter)) => match letter {
                b'L' => Some(0),
                b'M' | b'C' => Some(1),
                b'R' => Some(2),
                b'S' => Some(start),
                b'A' | b'H' | b'I' => Some(spare),
                // "Temporary" beside "destination", and otherwise "target".
                b'T' if labels.contains(&Label::Letter(b'D')) => Some(spare),
                b'D' | b'E' | b'G' | b'T' => Some(board.target),
                _ => None,
            },
            _ => None,
        }
    }
}

/// The different names of pegs, in order of appearance.
async fn labels_in(entries: &[Item<Told>], fuel: &Fuel) -> Vec<Label> {
    let mut labels = Vec::new();
    for entry in entries {
        fuel.burn(2).await;
        let ends = match entry.told.route {
            Way::Between(from, to) => [from, to],
            Way::To(to) => [to, to],
            Way::Round { .. } => continue,
        };
        for label in ends {
            if labels.len() < 16 && !labels.contains(&label) {
                labels.push(label);
            }
        }
    }
    labels
}

async fn judge_script(output: &Transcript<'_>, script: &Script<Told>) -> Judgement<Move> {
    let &Transcript {
        board,
        text,
        forced,
        fuel,
    } = output;
    let labels = labels_in(&script.entries, fuel).await;
    let fit = |naming: Naming| {
        labels
            .iter()
            .filter(|&&label| naming.peg(label, &labels, board).is_some_and(|peg| peg < board.pegs))
            .count()
    };
    let best_fit = NAMINGS.into_iter().map(|(naming, _)| fit(naming)).max();
    let mut judgements = Vec::new();
    for (&reading, (naming, name)) in Hanoi::READINGS.iter().zip(NAMINGS) {
        if forced.map_or(Some(fit(naming)) == best_fit, |forced| forced == reading) {
            let name = if labels.is_empty() {
                msg!("hanoi-read-sides")
            } else {
                name
            };
            judgements.push(
                Referee {
                    start: board,
                    naming,
                    name,
                    labels: &labels,
                    text,
                    fuel,
                }
                .judge(board, &script.entries)
                .await,
            );
        }
    }
    script.qualify(
        Judgement::furthest(judgements).unwrap_or_else(|| Judgement::nothing_in(text)),
        text,
    )
}

#[derive(Clone, Copy)]
enum Numbering {
    FromOne,
    FromZero,
    LargestFirst,
}

/// Plays moves under one naming of the pegs.
struct Referee<'a> {
    start: &'a Board,
    naming: Naming,
    name: Msg,
    labels: &'a [Label],
    text: &'a str,
    fuel: &'a Fuel,
}

impl Referee<'_> {
    /// Judges the moves as one run, or failing that as several.
    async fn judge(&self, board: &Board, entries: &[Item<Told>]) -> Judgement<Move> {
        let whole = self.judge_run(board, entries).await;
        let Verdict::Illegal { line: fault, .. } = whole.verdict else {
            return whole;
        };
        if let Some(judgement) = self.judge_towers(board, entries, &whole).await {
            return judgement;
        }
        let mut solved: Option<Judgement<Move>> = None;
        for (index, run) in runs(entries).enumerate() {
            let judgement = self.judge_run(board, run).await;
            let line = run[0].line as usize;
            match judgement.verdict {
                Verdict::Solved => solved = Some(judgement.or_shorter_of(solved)),
                // One move after the end is a stray, not a tower of one disk.
                _ if (index == 0 || run.len() > 1) && self.solves_another_size(board, run).await => {}
                // A whole run for other pegs may be a second exercise.
                _ if run.len() > 2 && run.len() < entries.len() && self.moves_a_tower(board, run).await => {
                    let reason = msg!("hanoi-other-pegs", line = line.to_string());
                    return whole.refused(line, reason);
                }
                Verdict::Illegal { line, .. } if index > 0 && line > fault => return judgement,
                Verdict::Unfinished if index > 0 && judgement.moves > 1 && line <= fault => return judgement,
                _ => return whole,
            }
        }
        solved.unwrap_or(whole)
    }

    /// Judges moves that are whole towers of any sizes, one after another, however they are laid out.
    async fn judge_towers(
        &self,
        board: &Board,
        entries: &[Item<Told>],
        whole: &Judgement<Move>,
    ) -> Option<Judgement<Move>> {
        const MOST_TOWERS: usize = 100;
        let mut rest = entries;
        let mut sizes = Vec::new();
        let mut own = None;
        while !rest.is_empty() {
            // One move after the end is a stray, unless the towers are counting down.
            let smallest = if sizes.is_empty() || sizes.ends_with(&[3, 2]) {
                1
            } else {
                2
            };
            let mut found = None;
            for size in (smallest..=(rest.len() + 1).ilog2() as usize).rev() {
                let tower = Board {
                    disks: vec![board.disks[0]; size],
                    ..board.clone()
                };
                let judgement = self.judge_run(&tower, &rest[..(1 << size) - 1]).await;
                if judgement.is_solved() {
                    own = if tower == *board { Some(judgement) } else { own };
                    found = Some(size);
                    break;
                }
            }
            let size = found.filter(|_| sizes.len() < MOST_TOWERS)?;
            rest = &rest[(1 << size) - 1..];
            sizes.push(size);
        }
        let set = board.disks.len();
        match sizes[..] {
            [size] if size > set => {
                let note = msg!("hanoi-other-size", size, set);
                Some(whole.clone().unfinished_because(note))
            }
            _ => own,
        }
    }

    async fn solves_another_size(&self, board: &Board, run: &[Item<Told>]) -> bool {
        let other = Board {
            disks: vec![board.disks[0]; (run.len() + 1).ilog2() as usize],
            ..board.clone()
        };
        other.disks.len() != board.disks.len() && self.judge_run(&other, run).await.is_solved()
    }

    /// Whether a run takes a whole tower from any peg to any other.
    async fn moves_a_tower(&self, board: &Board, run: &[Item<Told>]) -> bool {
        for peg in 0..board.pegs {
            let other = Board {
                disks: vec![peg; (run.len() + 1).ilog2() as usize],
                ..board.clone()
            };
            let judgement = self.judge_run(&other, run).await;
            if (run.len() + 1).is_power_of_two() && (judgement.is_solved() || judgement.note.is_some()) {
                return true;
            }
        }
        false
    }

    async fn judge_run(&self, board: &Board, run: &[Item<Told>]) -> Judgement<Move> {
        let mut best = self.play(board, run, Numbering::FromOne).await;
        if best.verdict != Verdict::Solved && run.iter().any(|entry| entry.told.disk.is_some()) {
            let from_zero = self.play(board, run, Numbering::FromZero).await;
            // Numbering from the largest is rare, and believed only if it explains a good deal.
            let reversed = Some(self.play(board, run, Numbering::LargestFirst).await)
                .filter(|reversed| reversed.moves > 2 || reversed.verdict == Verdict::Solved);
            for other in [from_zero].into_iter().chain(reversed) {
                if other.moves > best.moves {
                    best = other;
                }
            }
        }
        best
    }

    async fn play(&self, start: &Board, run: &[Item<Told>], numbering: Numbering) -> Judgement<Move> {
        let mut board = start.clone();
        let mut judgement = Judgement::begin(self.name.clone());
        for entry in run {
            self.fuel.burn(5).await;
            match self.shift(&mut board, entry.told, numbering) {
                Some((step, Ok(()))) => judgement.accept(step, entry.line as usize),
                Some((step, Err(reason))) => {
                    let mistake = Some(step).filter(|step| step.from.max(step.to) < board.pegs);
                    return Judgement {
                        mistake,
                        ..judgement.illegal(entry.line as usize, reason)
                    };
                }
                None => return judgement.stopped_at(entry.line as usize, self.text),
            }
        }
        if board.is_solved() {
            return judgement.solved();
        }
        let peg = board.disks[0];
        // One disk that has moved once is as likely on its way.
        if board.disks.len() > 1 && board.disks != start.disks && board.disks.iter().all(|&other| other == peg) {
            let built = peg_name(peg);
            let target = peg_name(board.target);
            return judgement.unfinished_because(msg!("hanoi-other-target", built, target));
        }
        judgement
    }

    /// Makes the move, or says why it is illegal; `None` if its pegs are not understood.
    fn shift(&self, board: &mut Board, told: Told, numbering: Numbering) -> Option<(Move, Result<(), Msg>)> {
        let disk = told.disk.map(|named| match numbering {
            Numbering::FromOne => named,
            Numbering::FromZero => named.saturating_add(1),
            Numbering::LargestFirst => (board.disks.len() as u8 + 1).saturating_sub(named),
        });
        // One strange name beside all the real ones is a mistake. Anything else may be a naming that we don't know.
        let is_known = |&peg: &u8| peg < board.pegs || self.labels.len() == usize::from(board.pegs) + 1;
        let peg = |label: Label| self.naming.peg(label, self.labels, self.start).filter(is_known);
        let home = || board.disks.get(usize::from(disk?).checked_sub(1)?).copied();
        let (from, to) = match told.route {
            Way::Between(from, to) => (peg(from)?, peg(to)?),
            Way::To(to) => (home()?, peg(to)?),
            Way::Round { is_leftward } => (
                home()?,
                (home()? + if is_leftward { board.pegs - 1 } else { 1 }) % board.pegs,
            ),
        };
        let outcome = match told.disk {
            _ if from.max(to) >= board.pegs => Err(msg!("hanoi-strange-peg", pegs = board.pegs)),
            Some(named) if board.top(from).is_some_and(|top| Some(top) != disk) => {
                Err(msg!("hanoi-not-on-top", peg = peg_name(from), named))
            }
            _ => board.shift(Move { from, to }).map_err(Msg::from),
        };
        Some((Move { from, to }, outcome))
    }
}
