//! A made-up language for tests: English with every vowel accented, and a third longer. A plain
//! vowel on screen is then a sentence that is not a message, and tight places show before a translation does.

use std::borrow::Cow;

fn accented(letter: char) -> char {
    let place = "aeiouyAEIOUY".find(letter);
    place
        .and_then(|place| "àéîöüÿÀÉÎÖÜÝ".chars().nth(place))
        .unwrap_or(letter)
}

pub fn transform(text: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    // In thirds of a letter.
    let mut owed = 0;
    for letter in text.chars() {
        owed += 1;
        longer.push(accented(letter));
        if owed >= 3 && letter.is_ascii_lowercase() {
            longer.push(accented(letter));
            owed -= 3;
        }
    }
    longer.into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_accented_and_a_third_longer() {
        assert_eq!(super::transform("Move the disk"), "Mövvé tthé ddîssk");
    }
}
