//! The towers and their moves. Disks are numbered from 1, the smallest.

use super::MOST_ON_SCREEN;
use crate::base::{
    id::Id,
    phrase::{counted, excerpt},
    random::Random,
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
}

/// From one peg to another, counted from 0. As text: `A-C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: u8,
    pub to: u8,
}

pub(crate) fn peg_name(peg: u8) -> char {
    if peg < 26 { char::from(b'A' + peg) } else { '?' }
}

fn parse_peg(text: &str, pegs: u8) -> Result<u8, String> {
    match text.trim().to_ascii_uppercase().as_bytes() {
        [letter] if (b'A'..b'A' + pegs).contains(letter) => Ok(letter - b'A'),
        _ => Err(format!(
            "\"{}\" is not a peg; the pegs are A to {}",
            excerpt(text),
            peg_name(pegs - 1)
        )),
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
        let (from, to) = text
            .split_once('-')
            .ok_or_else(|| format!("\"{text}\" is not a move; write it like A-C"))?;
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
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSuchPeg(peg) => write!(f, "there is no peg {}", peg_name(peg)),
            Self::EmptyPeg(peg) => write!(f, "peg {} is empty", peg_name(peg)),
            Self::SamePeg(peg) => write!(f, "the disk is on peg {} already", peg_name(peg)),
            Self::OntoSmaller { disk, below, peg } => {
                write!(
                    f,
                    "disk {disk} can't go on the smaller disk {below} on peg {}",
                    peg_name(peg)
                )
            }
        }
    }
}

impl Board {
    pub(crate) fn open(id: &Id) -> Result<Self, String> {
        id.allow_only(&["pegs", "to"])?;
        let count = id.count("the number of disks", MOST_ON_SCREEN, 64, 4)?;
        let pegs = id.number("pegs", 3..=MOST_PEGS)?.unwrap_or(3) as u8;
        let target = id.option("to").map_or(Ok(pegs - 1), |text| parse_peg(text, pegs))?;
        let mut board = Self {
            pegs,
            target,
            disks: vec![0; count],
        };
        if let Some(text) = &id.board {
            let letters = text.chars().filter(|letter| !letter.is_whitespace());
            board.disks = letters
                .map(|letter| parse_peg(&letter.to_string(), pegs))
                .collect::<Result<_, _>>()?;
            if board.disks.len() != count {
                let (needed, given) = (counted(count, "peg letter"), board.disks.len());
                return Err(format!(
                    "hanoi:{count} needs {needed}, one a disk, but \"{}\" has {given}",
                    excerpt(text)
                ));
            }
        } else if let Some(seed) = id.seed {
            let mut random = Random::new(seed);
            loop {
                board.disks.fill_with(|| random.below(usize::from(pegs)) as u8);
                // With the largest disk at home it would be a smaller puzzle.
                if board.disks[count - 1] != target && (count == 1 || !board.is_one_tower()) {
                    break;
                }
            }
        } else if target == 0 {
            return Err("to=A is where the tower starts; name another peg".into());
        }
        Ok(board)
    }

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

    pub fn is_solved(&self) -> bool {
        self.disks.iter().all(|&peg| peg == self.target)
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
            Some(below) if below < disk => return Err(Refusal::OntoSmaller { disk, below, peg: to }),
            _ => self.disks[usize::from(disk - 1)] = to,
        }
        Ok(())
    }

    pub(crate) fn recipe(&self) -> String {
        let pegs = if self.pegs == 3 {
            String::new()
        } else {
            format!(",pegs={}", self.pegs)
        };
        let to = if self.target == self.pegs - 1 {
            String::new()
        } else {
            format!(",to={}", peg_name(self.target))
        };
        format!("hanoi:{}{pegs}{to}", self.disks.len())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}:{}",
            self.recipe(),
            self.disks.iter().map(|&peg| peg_name(peg)).collect::<String>()
        )
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::open(&Id::parse_for(text, "hanoi")?)
    }
}
