//! The towers that an ID asks for.

use super::board::{Board, MOST_PEGS, RULE_NAMES, Rule, parse_peg};
use crate::{
    base::{id::Id, random::Random},
    kit::Seed,
    say::{Msg, excerpt, msg},
};

pub const MOST_ON_SCREEN: usize = 16;
/// The most positions that a search may list.
pub const MOST_POSITIONS: u64 = 1 << 22;

pub struct Params {
    disks: usize,
    pegs: u8,
    rule: Rule,
    /// Each disk's last peg. With none, the seed chooses.
    goal: Option<Vec<u8>>,
}

fn read_pegs(text: &str, count: usize, pegs: u8) -> Result<Vec<u8>, Msg> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    let disks: Vec<u8> = letters
        .map(|letter| parse_peg(&letter.to_string(), pegs))
        .collect::<Result<_, _>>()?;
    if disks.len() != count {
        return Err(msg!(
            "hanoi-wrong-length",
            count,
            text = excerpt(text),
            given = disks.len()
        ));
    }
    Ok(disks)
}

fn is_one_tower(disks: &[u8]) -> bool {
    disks.iter().all(|&peg| peg == disks[0])
}

impl Params {
    pub fn of(id: &Id) -> Result<Self, Msg> {
        id.allow_only(&["pegs", "to", "rule", "goal"])?;
        let disks = id.count(&msg!("hanoi-number-of-disks"), MOST_ON_SCREEN, 64, 4)?;
        let pegs = id.number("pegs", 3..=MOST_PEGS)?.unwrap_or(3) as u8;
        let rule = [Rule::Free, Rule::Cyclic, Rule::Adjacent][id.choice("rule", &RULE_NAMES)?.unwrap_or(0)];
        let goal = match (id.option("goal"), id.option("to")) {
            (Some(_), Some(_)) => return Err(msg!("hanoi-two-goals")),
            (Some(text), None) if text.eq_ignore_ascii_case("mixed") => None,
            (Some(text), None) => Some(read_pegs(text, disks, pegs)?),
            (None, Some(text)) => Some(vec![parse_peg(text, pegs)?; disks]),
            (None, None) => Some(vec![pegs - 1; disks]),
        };
        let most = MOST_POSITIONS.ilog(pegs.into()) as usize;
        let is_classic = rule == Rule::Free && goal.as_deref().is_some_and(is_one_tower);
        if pegs > 3 && !is_classic && disks > most {
            return Err(msg!("hanoi-too-many-for-rule", pegs, most));
        }
        Ok(Self {
            disks,
            pegs,
            rule,
            goal,
        })
    }

    fn board(&self, disks: Vec<u8>, goal: &[u8]) -> Board {
        let target = goal[self.disks - 1];
        Board {
            pegs: self.pegs,
            target,
            disks,
            goal: (!is_one_tower(goal)).then(|| goal.to_vec()),
            rule: self.rule,
        }
    }

    /// With the largest disk on `avoided`, where it starts or ends, it would be a smaller puzzle.
    fn scattered(&self, avoided: u8, random: &mut Random) -> Vec<u8> {
        loop {
            let disks: Vec<u8> = (0..self.disks)
                .map(|_| random.below(usize::from(self.pegs)) as u8)
                .collect();
            if disks[self.disks - 1] != avoided && (self.disks == 1 || !is_one_tower(&disks)) {
                return disks;
            }
        }
    }

    pub fn deal(&self, seed: Seed) -> Result<Board, Msg> {
        let mut random = Random::new(seed.value());
        let goal = self.goal.clone().unwrap_or_else(|| self.scattered(0, &mut random));
        match seed {
            Seed::Given(_) => Ok(self.board(self.scattered(goal[self.disks - 1], &mut random), &goal)),
            Seed::Fresh(_) if goal.iter().all(|&peg| peg == 0) => Err(msg!("hanoi-starts-at-goal")),
            Seed::Fresh(_) => Ok(self.board(vec![0; self.disks], &goal)),
        }
    }

    pub fn read(&self, text: &str) -> Result<Board, Msg> {
        let goal = self.goal.as_ref().ok_or(msg!("hanoi-goal-missing"))?;
        Ok(self.board(read_pegs(text, self.disks, self.pegs)?, goal))
    }
}
