//! The built-in word lists.

use crate::say::{Msg, msg};

macro_rules! themes {
    ($($name:literal => $title:expr),* $(,)?) => {
        pub const NAMES: &[&str] = &[$($name),*];
        pub const TITLES: &[Msg] = &[$($title),*];
        /// For the size picker, where no value means any theme.
        pub const CHOICES: &[(&str, Msg)] = &[("", msg!("words-any-theme")), $(($name, $title)),*];
        const LISTS: &[&str] = &[$(include_str!(concat!("../../../../assets/words/", $name, ".txt"))),*];
    };
}

// A seed picks a theme by its place here, and words by their place in the file.
themes!(
    "animals" => msg!("words-animals"),
    "food" => msg!("words-food"),
    "space" => msg!("words-space"),
    "ocean" => msg!("words-ocean"),
    "sports" => msg!("words-sports"),
    "music" => msg!("words-music"),
    "nature" => msg!("words-nature"),
    "school" => msg!("words-school"),
    "programming" => msg!("words-programming"),
    "body" => msg!("words-body"),
    "home" => msg!("words-home"),
    "clothes" => msg!("words-clothes"),
    "travel" => msg!("words-travel"),
    "jobs" => msg!("words-jobs"),
    "countries" => msg!("words-countries"),
    "science" => msg!("words-science"),
    "maths" => msg!("words-maths"),
    "art" => msg!("words-art"),
    "fantasy" => msg!("words-fantasy"),
    "garden" => msg!("words-garden"),
);

pub fn words(theme: usize) -> impl Iterator<Item = &'static str> {
    LISTS[theme].split_whitespace()
}

/// The theme that holds all these words, if any does.
pub fn of<'a>(listed: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let holds = |theme: usize| {
        listed
            .clone()
            .all(|text| words(theme).any(|word| word.eq_ignore_ascii_case(text)))
    };
    (0..NAMES.len()).find(|&theme| holds(theme))
}

/// Words that must not turn up by accident. The file is in ROT13, to be safe to open in class.
pub fn rude() -> impl Iterator<Item = String> {
    let plain = |letter: u8| char::from(b'A' + (letter - b'a' + 13) % 26);
    include_str!("../../../../assets/words/rude.rot13")
        .split_whitespace()
        .map(move |word| word.bytes().map(plain).collect())
}
