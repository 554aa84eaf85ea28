//! Fills the gaps one cell at a time, never with a letter that completes a stray word.

use super::{
    layout::{BLANK, Layout},
    lexicon::Letter,
};
use crate::{base::random::Random, search::timeline::Algorithm};
use std::rc::Rc;

#[derive(Clone)]
pub struct Filler {
    layout: Rc<Layout>,
    pub cells: Vec<Letter>,
    /// The cell filled last.
    pub cell: Option<usize>,
    random: Random,
}

impl Filler {
    pub fn new(layout: &Layout, random: Random) -> Self {
        Self {
            cells: layout.letters(),
            layout: Rc::new(layout.clone()),
            cell: None,
            random,
        }
    }
}

impl Algorithm for Filler {
    fn step(&mut self) -> bool {
        let Some(cell) = self.cells.iter().position(|&letter| letter == BLANK) else {
            return false;
        };
        let lexicon = &self.layout.lexicon;
        let drawn: [Letter; 12] = std::array::from_fn(|_| {
            *self
                .random
                .pick(if lexicon.pool.is_empty() { &[0] } else { &lexicon.pool })
        });
        // With very short words few letters are safe; in the end every letter known is tried.
        for letter in drawn
            .into_iter()
            .chain(lexicon.pool.iter().copied())
            .chain(0..lexicon.alphabet.len() as Letter)
        {
            self.cells[cell] = letter;
            if self.layout.stray_through(&self.cells, cell).is_none() {
                break;
            }
        }
        self.cell = Some(cell);
        true
    }

    fn cost(&self) -> usize {
        2 * self.layout.lexicon.cost()
    }
}
