//! Speed-solvers' notation, in which `U2L2` is `UULL`.

/// A text with its runs spelt out.
pub struct Spelt {
    pub text: String,
    /// Whether every letter has a number, which may then be a tile's.
    pub is_doubtful: bool,
}

/// Each letter of a word such as `R3D`, with its count if it has one.
fn runs(word: &str) -> Option<Vec<(char, Option<usize>)>> {
    let mut runs: Vec<(char, Option<usize>)> = Vec::new();
    for letter in word.chars() {
        match (letter, runs.last_mut()) {
            ('U' | 'D' | 'L' | 'R' | 'u' | 'd' | 'l' | 'r', _) => runs.push((letter, None)),
            ('1'..='9', Some((_, count @ None))) => *count = Some(letter as usize - '0' as usize),
            _ => return None,
        }
    }
    Some(runs)
}

/// None if the text has no runs.
pub fn spell_out(text: &str) -> Option<Spelt> {
    let is_run = |pair: &[u8]| b"UDLRudlr".contains(&pair[0]) && pair[1].is_ascii_digit();
    if text.len() > 1 << 20 || !text.as_bytes().windows(2).any(is_run) {
        return None;
    }
    let mut spelt = Spelt {
        text: String::new(),
        is_doubtful: true,
    };
    let mut has_counts = false;
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let Some(runs) = runs(word) else {
            spelt.text += piece;
            continue;
        };
        for (letter, count) in runs {
            spelt.text.extend(std::iter::repeat_n(letter, count.unwrap_or(1)));
            spelt.is_doubtful &= count.is_some();
            has_counts |= count.is_some();
        }
        spelt.text += &piece[word.len()..];
    }
    has_counts.then_some(spelt)
}
