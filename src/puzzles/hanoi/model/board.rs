//! The towers and their moves. Disks are numbered from 1, the smallest.

use crate::{
    base::id::Id,
    say::{Msg, excerpt, msg},
};
use std::{fmt, str::FromStr};

pub(crate) const MOST_PEGS: usize = 6;

/// A Tower of Hanoi position. It prints as its explicit ID, and parses from any `hanoi` ID.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) pegs: u8,
    pub(crate) target: u8,
    /// Each disk's peg, smallest disk first.
    pub(crate) disks: Vec<u8>,
    /// Each disk's last peg, unless they all end on `target`. With one, `target` is the largest disk's.
    pub(crate) goal: Option<Vec<u8>>,
    pub(crate) rule: Rule,
}

/// Where a disk may go in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    Free,
    Cyclic,
    Adjacent,
}

pub(super) const RULE_NAMES: [&str; 3] = ["free", "cyclic", "adjacent"];

impl Rule {
    pub fn allows(self, from: u8, to: u8, pegs: u8) -> bool {
        match self {
            Self::Free => true,
            Self::Cyclic => (from + 1) % pegs == to,
            Self::Adjacent => from.abs_diff(to) == 1,
        }
    }
}

/// From one peg to another, counted from 0. As text: `A-C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: u8,
    pub to: u8,
}

pub fn peg_name(peg: u8) -> char {
    if peg < 26 { char::from(b'A' + peg) } else { '?' }
}

pub(super) fn parse_peg(text: &str, pegs: u8) -> Result<u8, Msg> {
    match text.trim().to_ascii_uppercase().as_bytes() {
        [letter] if (b'A'..b'A' + pegs).contains(letter) => Ok(letter - b'A'),
        _ => Err(msg!("hanoi-not-a-peg", text = excerpt(text), last = peg_name(pegs - 1))),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", peg_name(self.from), peg_name(self.to))
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (from, to) = text.split_once('-').ok_or_else(|| msg!("hanoi-not-a-move", text))?;
        Ok(Self {
            from: parse_peg(from, MOST_PEGS as u8)?,
            to: parse_peg(to, MOST_PEGS as u8)?,
        })
    }
}

/// Why a disk cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NoSuchPeg(u8),
    EmptyPeg(u8),
    SamePeg(u8),
    OntoSmaller { disk: u8, below: u8, peg: u8 },
    WrongWay { from: u8, next: u8 },
    NotNeighbours { from: u8, to: u8 },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Msg::from(*self).fmt(f)
    }
}

impl From<Refusal> for Msg {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoSuchPeg(peg) => msg!("hanoi-no-such-peg", peg = peg_name(peg)),
            Refusal::WrongWay { from, next } => msg!("hanoi-wrong-way", from = peg_name(from), next = peg_name(next)),
            Refusal::NotNeighbours { from, to } => {
                msg!("hanoi-not-neighbours", from = peg_name(from), to = peg_name(to))
            }
            Refusal::EmptyPeg(peg) => msg!("hanoi-empty-peg", peg = peg_name(peg)),
            Refusal::SamePeg(peg) => msg!("hanoi-same-peg", peg = peg_name(peg)),
            Refusal::OntoSmaller { disk, below, peg } => {
                msg!("hanoi-onto-smaller", peg = peg_name(peg), disk, below)
            }
        }
    }
}

impl Board {
    pub(crate) fn is_one_tower(&self) -> bool {
        self.disks.iter().all(|&peg| peg == self.disks[0])
    }

    /// The disks on a peg, from the bottom up.
    pub fn stack(&self, peg: u8) -> Vec<u8> {
        (1..=self.disks.len() as u8)
            .rev()
            .filter(|&disk| self.disks[usize::from(disk - 1)] == peg)
            .collect()
    }

    pub(crate) fn top(&self, peg: u8) -> Option<u8> {
        self.disks
            .iter()
            .position(|&other| other == peg)
            .map(|index| index as u8 + 1)
    }

    /// Where the disk at this place in `disks` belongs.
    pub(crate) fn home(&self, index: usize) -> u8 {
        self.goal.as_ref().map_or(self.target, |goal| goal[index])
    }

    pub(crate) fn solved(&self) -> Self {
        Self {
            disks: (0..self.disks.len()).map(|index| self.home(index)).collect(),
            ..self.clone()
        }
    }

    pub(crate) fn largest_astray(&self) -> Option<u8> {
        (0..self.disks.len())
            .rfind(|&index| self.disks[index] != self.home(index))
            .map(|index| index as u8 + 1)
    }

    /// Whether any disk may go to any peg, and all end on one.
    pub(crate) fn has_classic_rules(&self) -> bool {
        self.rule == Rule::Free && self.goal.is_none()
    }

    pub fn is_solved(&self) -> bool {
        self.largest_astray().is_none()
    }

    /// The board after the move.
    pub fn play(&self, step: Move) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.shift(step).map(|()| next)
    }

    pub(crate) fn shift(&mut self, Move { from, to }: Move) -> Result<(), Refusal> {
        if from.max(to) >= self.pegs {
            return Err(Refusal::NoSuchPeg(from.max(to)));
        }
        let disk = self.top(from).ok_or(Refusal::EmptyPeg(from))?;
        match self.top(to) {
            _ if from == to => return Err(Refusal::SamePeg(to)),
            _ if !self.rule.allows(from, to, self.pegs) => {
                let next = (from + 1) % self.pegs;
                return Err(if self.rule == Rule::Cyclic {
                    Refusal::WrongWay { from, next }
                } else {
                    Refusal::NotNeighbours { from, to }
                });
            }
            Some(below) if below < disk => return Err(Refusal::OntoSmaller { disk, below, peg: to }),
            _ => self.disks[usize::from(disk - 1)] = to,
        }
        Ok(())
    }

    /// Its ID up to the board.
    pub(super) fn heading(&self) -> Id {
        let goal: String = self.goal.iter().flatten().map(|&peg| peg_name(peg)).collect();
        self.kind()
            .with_if(
                goal.is_empty() && self.target != self.pegs - 1,
                "to",
                peg_name(self.target),
            )
            .with_if(true, "goal", goal)
    }

    /// Its size and rule, as an ID.
    pub(super) fn kind(&self) -> Id {
        Id::sized("hanoi", self.disks.len())
            .with_if(self.pegs != 3, "pegs", self.pegs)
            .with_if(self.rule != Rule::Free, "rule", RULE_NAMES[self.rule as usize])
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}:{}",
            self.heading(),
            self.disks.iter().map(|&peg| peg_name(peg)).collect::<String>()
        )
    }
}
