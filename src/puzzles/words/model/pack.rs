//! Packs words tightly by local search. Every word lies on the grid, clashes allowed. We lift a
//! clashing word and put it back where it costs least: a shared letter is free, an empty cell is
//! cheap, and a clash costs the cell's penalty, which grows while the cell keeps clashing.

use super::{
    board::DIRECTIONS,
    layout::{BLANK, Layout, Place, TAKEN},
    lexicon::Letter,
};
use crate::{
    base::random::Random,
    say::{Msg, msg},
    search::Fuel,
};

/// The fuel to spend before leaving words out: about a second.
const BUDGET: u64 = 66_000_000;
const EMPTY_PRICE: u16 = 4;
const LEAST_PENALTY: u16 = 6;
/// Thirty cells at this price still add up within 16 bits.
const HIGHEST_PRICE: u16 = 2000;

struct Packer<'a> {
    layout: Layout,
    /// The letter that may cross each cell for free.
    shown: Vec<Letter>,
    /// What any other letter pays there.
    price: Vec<u16>,
    penalty: Vec<u16>,
    clashing: Vec<usize>,
    /// By word length and direction: 0 for each start that fits, all ones for the others.
    misfits: Vec<[Vec<u16>; 8]>,
    costs: Vec<u16>,
    random: &'a mut Random,
}

/// Returns a layout with no clash, no stray word, and room for the message.
pub async fn pack(layout: Layout, random: &mut Random, fuel: &Fuel) -> Result<Layout, Msg> {
    let area = layout.shape.area();
    let words = layout.places.len();
    let mut packer = Packer::new(layout, random);
    let end = fuel.burnt() + if packer.layout.overlap { BUDGET } else { BUDGET / 8 };
    for word in 0..words {
        if packer.layout.places[word].is_none() {
            packer.replace(word, None);
            fuel.burn(area).await;
        }
    }
    let mut steps = 0usize;
    while fuel.burnt() < end {
        if packer.clashing.is_empty() {
            match packer.spoiler(fuel).await {
                Ok(None) => return Ok(packer.layout),
                Ok(Some(word)) => packer.replace(word, packer.layout.places[word]),
                Err(_) if words > 0 => {
                    let word = packer.random.below(words);
                    packer.replace(word, packer.layout.places[word]);
                }
                Err(problem) => return Err(problem),
            }
            continue;
        }
        let cell = *packer.random.pick(&packer.clashing);
        let word = packer.random.pick(&packer.layout.cover[cell]).0;
        packer.replace(word, None);
        packer.penalise(word);
        steps += 1;
        if steps.is_multiple_of(words * 12) {
            packer.forgive();
        }
        fuel.burn(90 + area * packer.layout.directions / 8).await;
    }
    packer.make_do(fuel).await
}

impl<'a> Packer<'a> {
    fn new(layout: Layout, random: &'a mut Random) -> Self {
        let shape = layout.shape;
        let area = layout.shape.area();
        let misfit = |length, place: Place| {
            if layout.fits(place, length) { 0 } else { u16::MAX }
        };
        let is_used = |length: usize| layout.lexicon.words.iter().any(|word| word.len() == length);
        let of_length = |length: usize| {
            let starts = if is_used(length) { area } else { 0 };
            std::array::from_fn(|direction| {
                (0..starts)
                    .map(|start| misfit(length, Place { start, direction }))
                    .collect()
            })
        };
        let misfits = (0..=shape.width.max(shape.height)).map(of_length).collect();
        let shown = vec![BLANK; area];
        let price = vec![0; area];
        let penalty = vec![LEAST_PENALTY; area];
        let mut packer = Self {
            layout,
            shown,
            price,
            penalty,
            clashing: Vec::new(),
            misfits,
            costs: vec![0; 8 * area],
            random,
        };
        for cell in 0..area {
            packer.refresh(cell);
        }
        packer
    }

    fn refresh(&mut self, cell: usize) {
        let cover = &self.layout.cover[cell];
        let is_clash = self.layout.is_clash(cell);
        self.shown[cell] = match cover.first() {
            None => BLANK,
            Some(&(_, letter)) if self.layout.overlap && !is_clash => letter,
            Some(_) => TAKEN,
        };
        self.price[cell] =
            (EMPTY_PRICE + self.penalty[cell].saturating_mul(cover.len() as u16).min(HIGHEST_PRICE)).min(HIGHEST_PRICE);
        match (self.clashing.iter().position(|&other| other == cell), is_clash) {
            (Some(index), false) => _ = self.clashing.swap_remove(index),
            (None, true) => self.clashing.push(cell),
            _ => {}
        }
    }

    fn lift(&mut self, word: usize) {
        let cells = self.layout.cells_of(word);
        self.layout.lift(word);
        for cell in cells {
            self.refresh(cell);
        }
    }

    /// Moves a word to its cheapest place other than `banned`.
    fn replace(&mut self, word: usize, banned: Option<Place>) {
        self.lift(word);
        let lexicon = std::rc::Rc::clone(&self.layout.lexicon);
        let kin_cells: Vec<usize> = lexicon.kin[word]
            .iter()
            .flat_map(|&other| self.layout.cells_of(other))
            .collect();
        for &cell in &kin_cells {
            self.shown[cell] = TAKEN;
        }
        let place = self.cheapest(&lexicon.words[word], banned);
        self.layout.put(word, place);
        for cell in self.layout.cells_of(word).chain(kin_cells) {
            self.refresh(cell);
        }
    }

    /// Prices every place at once: each letter adds a shifted copy of the grid's prices, in loops
    /// plain enough for the compiler to vectorise.
    fn cheapest(&mut self, letters: &[Letter], banned: Option<Place>) -> Place {
        let shape = self.layout.shape;
        let area = self.layout.shape.area();
        let costs = &mut self.costs[..self.layout.directions * area];
        for (direction, costs) in costs.chunks_mut(area).enumerate() {
            costs.copy_from_slice(&self.misfits[letters.len()][direction]);
            let stride = (DIRECTIONS[direction].0 * shape.width as i32 + DIRECTIONS[direction].1) as isize;
            let reach = stride.unsigned_abs() * (letters.len() - 1);
            let Some(starts) = area.checked_sub(reach) else {
                continue;
            };
            let first = if stride < 0 { reach } else { 0 };
            for (times, &letter) in letters.iter().enumerate() {
                let at = first.wrapping_add_signed(stride * times as isize);
                let cells = self.shown[at..at + starts].iter().zip(&self.price[at..at + starts]);
                for (cost, (&shown, &price)) in costs[first..first + starts].iter_mut().zip(cells) {
                    *cost = cost.saturating_add(if shown == letter { 0 } else { price });
                }
            }
        }
        if let Some(place) = banned {
            costs[place.direction * area + place.start] = u16::MAX - 1;
        }
        let least = costs.iter().copied().fold(u16::MAX, u16::min);
        // Looking from a random point on breaks ties without favouring a corner.
        let (before, after) = costs.split_at(self.random.below(costs.len()));
        let index = find(after, least)
            .map(|index| before.len() + index)
            .or_else(|| find(before, least))
            .unwrap_or(0);
        Place {
            start: index % area,
            direction: index / area,
        }
    }

    fn penalise(&mut self, word: usize) {
        for cell in self.layout.cells_of(word) {
            if self.shown[cell] == TAKEN && self.layout.is_clash(cell) {
                self.penalty[cell] = (self.penalty[cell] + 1).min(HIGHEST_PRICE);
                self.refresh(cell);
            }
        }
    }

    fn forgive(&mut self) {
        for cell in 0..self.penalty.len() {
            if self.penalty[cell] > LEAST_PENALTY {
                self.penalty[cell] -= (self.penalty[cell] - LEAST_PENALTY).div_ceil(8);
                self.refresh(cell);
            }
        }
    }

    /// On a grid with no clashes: a word that must move for the grid to be good. It is an error
    /// if the message is at fault by itself.
    async fn spoiler(&mut self, fuel: &Fuel) -> Result<Option<usize>, Msg> {
        let layout = &self.layout;
        let letters = self.layout.letters();
        if layout.free_cells().count() < layout.lexicon.message.len() {
            fuel.burn(letters.len() * 20).await;
            return Err(msg!("words-message-too-long"));
        }
        for cell in 0..letters.len() {
            fuel.burn(layout.lexicon.cost()).await;
            let Some(span) = layout.stray_through(&letters, cell) else {
                continue;
            };
            let words: Vec<usize> = span
                .cells()
                .flat_map(|cell| &layout.cover[layout.shape.index(cell)])
                .map(|on| on.0)
                .collect();
            if words.is_empty() {
                return Err(msg!("words-message-spells"));
            }
            return Ok(Some(*self.random.pick(&words)));
        }
        Ok(None)
    }

    /// Out of fuel: leave out the worst offenders until the rest is good.
    async fn make_do(mut self, fuel: &Fuel) -> Result<Layout, Msg> {
        while !self.clashing.is_empty() {
            let clashes = |word: &usize| {
                self.layout
                    .cells_of(*word)
                    .filter(|&cell| self.layout.is_clash(cell))
                    .count()
            };
            self.lift((0..self.layout.places.len()).max_by_key(clashes).unwrap_or(0));
            fuel.burn(self.shown.len()).await;
        }
        for word in 0..self.layout.places.len() {
            if self.layout.places[word].is_none() {
                self.replace(word, None);
                if !self.clashing.is_empty() {
                    self.lift(word);
                }
                fuel.burn(self.shown.len()).await;
            }
        }
        loop {
            match self.spoiler(fuel).await {
                Ok(None) => return Ok(self.layout),
                Ok(Some(word)) => self.lift(word),
                Err(problem) => {
                    let has_room = self.layout.free_cells().count() >= self.layout.lexicon.message.len();
                    let last = self
                        .layout
                        .places
                        .iter()
                        .rposition(Option::is_some)
                        .filter(|_| !has_room);
                    self.lift(last.ok_or(problem)?);
                }
            }
        }
    }
}

/// `position`, but a block at a time so that it vectorises.
fn find(values: &[u16], wanted: u16) -> Option<usize> {
    const BLOCK: usize = 32;
    let block = values
        .chunks(BLOCK)
        .position(|block| block.iter().fold(false, |any, &value| any | (value == wanted)))?;
    values[block * BLOCK..]
        .iter()
        .position(|&value| value == wanted)
        .map(|index| block * BLOCK + index)
}
