//! Stable sorting with one copy of the algorithm. The standard library makes a copy for each
//! call, and the web page has no room for them. Inner loops still use its faster ones.

use std::cmp::Ordering;

pub fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &|one, other| compare(&items[one], &items[other]));
    swaps
        .into_iter()
        .enumerate()
        .for_each(|(place, from)| items.swap(place, from));
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // An item whose place has been filled has moved on.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use crate::base::random::Random;

    #[test]
    fn it_agrees_with_the_standard_sort_on_ties_too() {
        let mut random = Random::new(1);
        for count in 0..200 {
            let mut items: Vec<(usize, usize)> = (0..count).map(|index| (random.below(20), index)).collect();
            let mut wanted = items.clone();
            wanted.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, wanted);
        }
    }
}
