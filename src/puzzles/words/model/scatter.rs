//! The first way to place words, and the one that the lesson shows: longest first, try random
//! places until one has no clash. Words that find none are left for the packer.

use super::layout::{Layout, Place};
use crate::{base::random::Random, search::timeline::Algorithm};

pub const MOST_TRIES: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Started,
    Trying(Place),
    Clashed(Place, usize),
    Placed(Place),
    SetAside,
}

#[derive(Clone)]
pub struct Scatter {
    pub layout: Layout,
    pub event: Latest,
    /// The word that the event is about.
    pub word: usize,
    pub tries: usize,
    /// The words to come, next last.
    waiting: Vec<usize>,
    random: Random,
}

impl Scatter {
    pub fn new(layout: Layout, random: Random) -> Self {
        let mut waiting: Vec<usize> = (0..layout.places.len()).collect();
        waiting.sort_by_key(|&word| layout.length(word));
        Self {
            layout,
            event: Latest::Started,
            word: 0,
            tries: 0,
            waiting,
            random,
        }
    }

    fn random_place(&mut self) -> Place {
        let shape = self.layout.shape;
        let length = self.layout.length(self.word);
        // The direction is drawn first, or diagonals, which fit in fewer places, would be rare.
        loop {
            let direction = self.random.below(self.layout.directions);
            let places = (0..shape.area()).map(|start| Place { start, direction });
            let fitting: Vec<Place> = places.filter(|&place| self.layout.fits(place, length)).collect();
            if !fitting.is_empty() {
                return *self.random.pick(&fitting);
            }
        }
    }
}

impl Algorithm for Scatter {
    fn step(&mut self) -> bool {
        self.event = match self.event {
            Latest::Trying(place) => match self.layout.first_clash(self.word, place) {
                Some(cell) => Latest::Clashed(place, cell),
                None => {
                    self.layout.put(self.word, place);
                    Latest::Placed(place)
                }
            },
            Latest::Clashed(..) if self.tries == MOST_TRIES => Latest::SetAside,
            Latest::Clashed(..) => {
                self.tries += 1;
                Latest::Trying(self.random_place())
            }
            Latest::Started | Latest::Placed(_) | Latest::SetAside => {
                let Some(word) = self.waiting.pop() else { return false };
                self.word = word;
                self.tries = 1;
                Latest::Trying(self.random_place())
            }
        };
        true
    }

    fn cost(&self) -> usize {
        self.layout.shape.area() / 3
    }
}
