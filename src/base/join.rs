//! Items joined by a sign, for IDs and other text that no one reads as a sentence.

use std::fmt::Display;

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}
