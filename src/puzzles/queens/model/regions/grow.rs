//! Deals regions. Each starts as one queen of a random solution, and grows a square at a time for as
//! long as the board can still be solved at the wanted grade.

use super::{
    deduce::{self, Grade},
    field::Field,
    map::{NO_REGION, Regions},
};
use crate::{base::random::Random, search::Fuel};

/// How a region likes to grow.
#[derive(Clone, Copy)]
struct Habit {
    appetite: usize,
    /// Out of four, how often it grows from its newest square, which makes arms and snakes.
    wandering: usize,
    newest: usize,
}

fn solution(size: usize, random: &mut Random) -> Vec<usize> {
    let mut columns: Vec<usize> = (0..size).collect();
    loop {
        random.shuffle(&mut columns);
        if columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1) {
            return (0..size).map(|row| row * size + columns[row]).collect();
        }
    }
}

struct Growth {
    regions: Regions,
    habits: Vec<Habit>,
    /// By square, a bit for each region that may not have it.
    refused: Vec<u32>,
}

impl Growth {
    fn new(size: usize, random: &mut Random) -> Self {
        let mut queens = solution(size, random);
        random.shuffle(&mut queens);
        let mut regions = Regions::blank(size);
        let mut habits = Vec::new();
        for (region, newest) in (0..).zip(queens) {
            regions.assign(newest, region);
            habits.push(Habit {
                appetite: 1 + random.below(4),
                wandering: random.below(5),
                newest,
            });
        }
        Self {
            regions,
            habits,
            refused: vec![0; size * size],
        }
    }

    /// A region and a free square beside it. The smallest are fed first, since a lone square gives itself away.
    fn choose(&self, random: &mut Random) -> Option<(u8, usize)> {
        let shape = self.regions.shape();
        let offers = |region: u8, square: usize| {
            let is_offered =
                move |&next: &usize| self.regions.owner(next) == NO_REGION && self.refused[next] >> region & 1 == 0;
            shape
                .neighbours(square)
                .filter(is_offered)
                .map(move |next| (region, next))
        };
        let mut urn = Vec::new();
        for (region, habit) in (0..).zip(&self.habits) {
            let own = self.regions.squares_of(region);
            let mut choices: Vec<(u8, usize)> = offers(region, habit.newest).collect();
            if choices.is_empty() || random.below(4) >= habit.wandering {
                choices = own.iter().flat_map(|square| offers(region, square)).collect();
            }
            if !choices.is_empty() {
                let weight = [0, 60, 12].get(own.len() as usize).copied().unwrap_or(habit.appetite);
                urn.extend(std::iter::repeat_n(*random.pick(&choices), weight));
            }
        }
        (!urn.is_empty()).then(|| *random.pick(&urn))
    }

    async fn is_fair(&self, grade: Grade, fuel: &Fuel) -> bool {
        if grade == Grade::Hard {
            // Nearly every board with one solution yields to hard deductions, and counting is far quicker.
            return Field::new(&self.regions).search(&self.regions, 2, fuel).await.0 == 1;
        }
        deduce::grade(&self.regions, grade, fuel).await.is_some()
    }

    /// False if some square is left that no region may have.
    async fn fill(&mut self, grade: Grade, random: &mut Random, fuel: &Fuel) -> bool {
        let mut free = self.regions.shape().area() - self.regions.size;
        while let Some((region, square)) = self.choose(random) {
            self.regions.assign(square, region);
            if self.is_fair(grade, fuel).await {
                self.habits[usize::from(region)].newest = square;
                free -= 1;
            } else {
                self.regions.assign(square, NO_REGION);
                self.refused[square] |= 1 << region;
            }
            fuel.burn(self.refused.len() * 2).await;
        }
        free == 0
    }

    fn is_balanced(&self, grade: Grade) -> bool {
        let size = self.regions.size;
        let sizes = || (0..size as u8).map(|region| self.regions.squares_of(region).len() as usize);
        let most_alone = if grade == Grade::Easy { 1 + size / 9 } else { size / 10 };
        sizes().filter(|&squares| squares == 1).count() <= most_alone
            && sizes().all(|squares| 5 * squares <= 2 * size * size)
    }
}

pub async fn deal(size: usize, grade: Grade, seed: u64, fuel: &Fuel) -> Regions {
    let mut random = Random::new(seed);
    loop {
        let mut growth = Growth::new(size, &mut random);
        let is_whole = growth.fill(grade, &mut random, fuel).await && growth.is_balanced(grade);
        if is_whole && deduce::grade(&growth.regions, grade, fuel).await == Some(grade) {
            return growth.regions;
        }
    }
}
