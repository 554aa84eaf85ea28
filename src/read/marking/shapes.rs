//! One print statement makes a run of lines of one shape. A heading or a summary has its own, whatever it says.

use super::lines::opening;
use crate::read::tokens::{Token, tokens};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

/// The wording of a line, without what changes from one move to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LineShape {
    wording: u64,
    pub words: usize,
    pub ends_in_colon: bool,
}

impl LineShape {
    /// `is_value` knows the puzzle's own words for pegs or directions.
    pub fn of(line: &str, is_value: impl Fn(Token) -> bool) -> Self {
        let mut bones = Vec::new();
        let has_arrow = line.contains(['>', '→']);
        for (index, token) in tokens(opening(line)).enumerate() {
            let mut bone = FxHasher::default();
            match token {
                // A banner's frame counts, but not the brackets and commas of a list.
                Token::Symbol(mark) if "=*~!".contains(mark) || index == 0 && has_arrow => mark.hash(&mut bone),
                Token::Symbol(_) => continue,
                Token::Word(word) if word.len() == 1 || is_value(token) || word.len() < 4 && is_ordinal(token) => {
                    continue;
                }
                Token::Word(word) => {
                    for byte in word.bytes() {
                        byte.to_ascii_lowercase().hash(&mut bone);
                    }
                }
                Token::Number(_) | Token::Decimal => 1.hash(&mut bone),
                Token::Arrow => 2.hash(&mut bone),
            }
            // A list has one shape however long it is.
            if !bones.contains(&bone.finish()) {
                bones.push(bone.finish());
            }
        }
        let mut wording = FxHasher::default();
        bones.hash(&mut wording);
        Self {
            wording: wording.finish(),
            words: bones.len(),
            ends_in_colon: line.trim_ascii_end().ends_with(':'),
        }
    }
}

fn is_ordinal(token: Token) -> bool {
    token.is_any("st nd rd th 一 二 三 四 五 六 七 八 九 十 百")
}

/// The lines of one shape.
#[derive(Clone, Copy)]
pub struct Family {
    pub shape: LineShape,
    pub moves: usize,
    pub first_line: usize,
    pub last_line: usize,
}

/// The shapes of all lines that could be moves.
#[derive(Default)]
pub struct Census {
    pub families: Vec<Family>,
}

impl Census {
    const MOST_FAMILIES: usize = 200;

    pub fn note(&mut self, shape: LineShape, moves: usize, line: usize) {
        if let Some(family) = self.families.iter_mut().find(|family| family.shape == shape) {
            family.moves += moves;
            family.last_line = line;
        } else if self.families.len() < Self::MOST_FAMILIES {
            self.families.push(Family {
                shape,
                moves,
                first_line: line,
                last_line: line,
            });
        }
    }

    /// The family with the most moves; of equals, the tersest.
    pub fn main(&self) -> Option<Family> {
        let rank = |family: &&Family| {
            (
                usize::MAX - family.moves,
                family.shape.ends_in_colon,
                family.shape.words,
            )
        };
        self.families.iter().min_by_key(rank).copied()
    }
}
