//! The towers that an ID asks for.

use super::board::{Board, MOST_PEGS, parse_peg};
use crate::{
    base::{id::Id, random::Random},
    say::{Msg, excerpt, msg},
};

pub const MOST_ON_SCREEN: usize = 16;

pub struct Params {
    disks: usize,
    pegs: u8,
    target: u8,
}

impl Params {
    pub fn of(id: &Id) -> Result<Self, Msg> {
        id.allow_only(&["pegs", "to"])?;
        let disks = id.count(&msg!("hanoi-number-of-disks"), MOST_ON_SCREEN, 64, 4)?;
        let pegs = id.number("pegs", 3..=MOST_PEGS)?.unwrap_or(3) as u8;
        let target = id.option("to").map_or(Ok(pegs - 1), |text| parse_peg(text, pegs))?;
        Ok(Self { disks, pegs, target })
    }

    fn board(&self, disks: Vec<u8>) -> Board {
        Board {
            pegs: self.pegs,
            target: self.target,
            disks,
        }
    }

    pub fn one_tower(&self) -> Result<Board, Msg> {
        if self.target == 0 {
            return Err(msg!("hanoi-starts-at-goal"));
        }
        Ok(self.board(vec![0; self.disks]))
    }

    pub fn scattered(&self, seed: u64) -> Board {
        let mut board = self.board(vec![0; self.disks]);
        let mut random = Random::new(seed);
        loop {
            board.disks.fill_with(|| random.below(usize::from(self.pegs)) as u8);
            // With the largest disk at home it would be a smaller puzzle.
            if board.disks[self.disks - 1] != self.target && (self.disks == 1 || !board.is_one_tower()) {
                return board;
            }
        }
    }

    pub fn read(&self, text: &str) -> Result<Board, Msg> {
        let letters = text.chars().filter(|letter| !letter.is_whitespace());
        let disks: Vec<u8> = letters
            .map(|letter| parse_peg(&letter.to_string(), self.pegs))
            .collect::<Result<_, _>>()?;
        if disks.len() != self.disks {
            return Err(msg!(
                "hanoi-wrong-length",
                count = self.disks,
                text = excerpt(text),
                given = disks.len()
            ));
        }
        Ok(self.board(disks))
    }
}
