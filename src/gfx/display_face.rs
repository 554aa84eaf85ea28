//! Our own display face, kept as text in `assets/fonts`. A letter is read when it is first shown,
//! and an accented one is put together from its base letter and a drawn accent.

use super::{Point, font::Glyph};
use std::{collections::BTreeMap, sync::OnceLock};
use unicode_normalization::UnicodeNormalization;

const CARON: char = '\u{30c}';
const CEDILLA: char = '\u{327}';
const OGONEK: char = '\u{328}';
const ACCENTS: [(char, &str); 13] = [
    ('\u{300}', "grave"),
    ('\u{301}', "acute"),
    ('\u{302}', "circumflex"),
    ('\u{303}', "tilde"),
    ('\u{304}', "macron"),
    ('\u{306}', "breve"),
    ('\u{307}', "dot"),
    ('\u{308}', "diaeresis"),
    ('\u{30a}', "ring"),
    ('\u{30b}', "double-acute"),
    (CARON, "caron"),
    (CEDILLA, "cedilla"),
    (OGONEK, "ogonek"),
];

pub static SMALL: Face = Face::new(include_str!("../../assets/fonts/display-9.txt"), 1);
pub static TITLE: Face = Face::new(include_str!("../../assets/fonts/display-14.txt"), 1);
pub static LARGE: Face = Face::new(include_str!("../../assets/fonts/display-20.txt"), 2);
pub static HUGE: Face = Face::new(include_str!("../../assets/fonts/display-30.txt"), 2);

/// The face at one size.
pub struct Face {
    text: &'static str,
    /// Between two letters, and between a letter and its accent.
    gap: i32,
    /// By name: how far it hangs below the baseline, and its rows.
    drawings: OnceLock<BTreeMap<&'static str, (i32, &'static str)>>,
}

/// Dots, from the left end of the baseline.
#[derive(Default)]
struct Ink {
    width: i32,
    dots: Vec<Point>,
}

impl Ink {
    fn top(&self) -> i32 {
        self.dots.iter().map(|dot| dot.y).min().unwrap_or(0)
    }

    /// Grows to either side if it must, so that a wide accent stays clear of the next letter.
    fn add(&mut self, other: &Self, at: Point) {
        let overhang = (-at.x).max(0);
        self.dots.extend(other.dots.iter().map(|dot| dot.moved(at.x, at.y)));
        for dot in &mut self.dots {
            dot.x += overhang;
        }
        self.width = self.width.max(at.x + other.width) + overhang;
    }
}

fn read_block(block: &str) -> Option<(&str, (i32, &str))> {
    let (heading, rows) = block.split_once('\n')?;
    let (name, hang) = heading.split_once(' ').unwrap_or((heading, "0"));
    Some((name.trim_end(), (hang.trim_end().parse().ok()?, rows)))
}

impl Face {
    const fn new(text: &'static str, gap: i32) -> Self {
        Self {
            text,
            gap,
            drawings: OnceLock::new(),
        }
    }

    fn drawing(&self, name: &str) -> Option<Ink> {
        let drawings = self
            .drawings
            .get_or_init(|| self.text.split("\n= ").skip(1).filter_map(read_block).collect());
        let &(hang, rows) = drawings.get(name)?;
        let mut ink = Ink::default();
        for (y, row) in (i32::MIN..hang).rev().zip(rows.split_whitespace().rev()) {
            ink.width = row.len() as i32;
            ink.dots
                .extend(row.match_indices('#').map(|(x, _)| Point::new(x as i32, y)));
        }
        Some(ink)
    }

    fn accented(&self, base: char, accent: char) -> Option<Ink> {
        let is_below = matches!(accent, CEDILLA | OGONEK);
        let mut ink = self.ink(match base {
            'i' if !is_below => 'ı',
            'j' => 'ȷ',
            _ => base,
        })?;
        // Czech, Slovak and Latvian write these accents as commas.
        let is_beside = accent == CARON && "dltL".contains(base);
        let is_comma = is_beside || accent == CEDILLA && "gklnrGKLNR".contains(base);
        let name = ACCENTS.iter().find(|known| known.0 == accent)?.1;
        let mark = self.drawing(if is_comma { "comma" } else { name })?;
        let height = -mark.top();
        let middle = (ink.width - mark.width + 1).div_euclid(2);
        let place = if is_beside {
            let shoulder = ink
                .dots
                .iter()
                .filter(|dot| dot.y == ink.top())
                .map(|dot| dot.x)
                .max()?;
            let lift = if base == 't' { height / 2 + 1 } else { 0 };
            Point::new(shoulder + 2, ink.top() + height - lift)
        } else if accent == OGONEK {
            Point::new(ink.width - mark.width, height)
        } else if is_below && base != 'g' {
            Point::new(middle, height + i32::from(is_comma))
        } else {
            Point::new(middle, ink.top() - self.gap)
        };
        ink.add(&mark, place);
        Some(ink)
    }

    fn joined(&self, letters: &str) -> Option<Ink> {
        let mut ink = Ink {
            width: -self.gap,
            dots: Vec::new(),
        };
        for letter in letters.chars() {
            ink.add(&self.ink(letter)?, Point::new(ink.width + self.gap, 0));
        }
        Some(ink)
    }

    fn ink(&self, letter: char) -> Option<Ink> {
        match letter {
            ' ' | '\u{a0}' => self.drawing("space"),
            'Ð' => self.ink('Đ'),
            'Ĳ' => self.joined("IJ"),
            'ĳ' => self.joined("ij"),
            'Ŀ' => self.joined("L·"),
            'ŀ' => self.joined("l·"),
            'ŉ' => self.joined("'n"),
            '…' => self.joined("..."),
            _ => match letter.nfd().collect::<Vec<char>>()[..] {
                [plain] => self.drawing(plain.encode_utf8(&mut [0; 4])),
                [base, accent] => self.accented(base, accent),
                _ => None,
            },
        }
    }

    pub fn glyph(&self, letter: char) -> Option<Glyph> {
        let Ink { width, dots } = self.ink(letter)?;
        Some(Glyph {
            advance: width + self.gap,
            dots,
            ..Glyph::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Font;

    fn latin() -> impl Iterator<Item = char> {
        (' '..='~').chain('À'..='ſ').chain("¿¡«»".chars())
    }

    #[test]
    fn each_size_has_its_letters() {
        for letter in latin() {
            assert!(
                SMALL.glyph(letter).is_some() && TITLE.glyph(letter).is_some(),
                "{letter}"
            );
        }
        for letter in ('A'..='Z')
            .chain('a'..='z')
            .chain('0'..='9')
            .chain(" :,.!?-+'/×ÉñüÇőž".chars())
        {
            assert!(
                LARGE.glyph(letter).is_some() && HUGE.glyph(letter).is_some(),
                "{letter}"
            );
        }
    }

    #[test]
    fn capitals_and_digits_are_as_tall_as_the_font_says_and_digits_are_one_width() {
        for font in Font::DISPLAY {
            let face = font.face().unwrap();
            for letter in ('A'..='Z').chain('0'..='9') {
                assert_eq!(face.ink(letter).unwrap().top(), -font.cap(), "{letter} in {font:?}");
            }
            for digit in '1'..='9' {
                assert_eq!(face.glyph(digit).unwrap().advance, face.glyph('0').unwrap().advance);
            }
        }
    }

    #[test]
    fn no_two_letters_touch_or_look_the_same() {
        for font in Font::DISPLAY {
            let mut seen = BTreeMap::new();
            for letter in latin().filter(|&letter| letter != 'Ð') {
                let Some(glyph) = font.face().unwrap().glyph(letter) else {
                    continue;
                };
                assert!(
                    glyph.dots.iter().all(|dot| (0..glyph.advance - 1).contains(&dot.x)),
                    "{letter} in {font:?}"
                );
                let dots: Vec<(i32, i32)> = glyph.dots.iter().map(|dot| (dot.x, dot.y)).collect();
                assert_eq!(seen.insert(dots, letter), None, "{letter} in {font:?}");
            }
        }
    }
}
