//! Splits a line that a program printed into words, numbers and arrows.

use std::{collections::HashMap, sync::OnceLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A run of letters; a Chinese character is a word by itself.
    Word(&'a str),
    Number(u64),
    /// A number with a decimal point, which is never a move.
    Decimal,
    /// `->`, `-->`, `=>` or `→`.
    Arrow,
    Symbol(char),
}

impl Token<'_> {
    pub fn number(self) -> Option<u64> {
        if let Token::Number(number) = self {
            Some(number)
        } else {
            None
        }
    }

    /// Whether this is one of a few space-separated `words`, in any case.
    pub fn is_any(self, words: &str) -> bool {
        let is_among = |word: &[u8]| {
            words
                .as_bytes()
                .split(|&byte| byte == b' ')
                .any(|known| known.eq_ignore_ascii_case(word))
        };
        matches!(self, Token::Word(word) if is_among(word.as_bytes()))
    }
}

/// What words mean to one reader: each meaning, and its space-separated words in lower case.
pub struct Vocabulary<T: 'static> {
    groups: &'static [(T, &'static str)],
    index: OnceLock<HashMap<&'static [u8], T>>,
}

impl<T: Copy> Vocabulary<T> {
    pub const fn new(groups: &'static [(T, &'static str)]) -> Self {
        Self {
            groups,
            index: OnceLock::new(),
        }
    }

    pub fn meaning(&self, token: Token) -> Option<T> {
        let Token::Word(word) = token else { return None };
        let mut buffer = [0; 24];
        let lower = buffer.get_mut(..word.len())?;
        lower.copy_from_slice(word.as_bytes());
        lower.make_ascii_lowercase();
        self.index.get_or_init(|| self.build_index()).get(&*lower).copied()
    }

    fn build_index(&self) -> HashMap<&'static [u8], T> {
        let mut index = HashMap::new();
        for &(meaning, words) in self.groups {
            for word in words.split(' ') {
                index.insert(word.as_bytes(), meaning);
            }
        }
        index
    }
}

fn is_chinese(letter: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&letter)
}

#[derive(Clone)]
pub struct Tokens<'a>(&'a str);

pub fn tokens(line: &str) -> Tokens<'_> {
    Tokens(line)
}

impl<'a> Tokens<'a> {
    /// What follows the last token, spaces included.
    pub fn rest(&self) -> &'a str {
        self.0
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Whether a digit touches the last token, as in `T1` or `a4`.
    pub fn touches_digit(&self) -> bool {
        self.0.starts_with(|next: char| next.is_ascii_digit())
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let line = self.0.trim_ascii_start();
        let first = line.chars().next()?;
        let digits_end = |from: usize| from + line[from..].bytes().take_while(u8::is_ascii_digit).count();
        let (token, end) = match first {
            '0'..='9' => {
                let end = digits_end(0);
                match line.as_bytes()[end..] {
                    [b'.', b'0'..=b'9', ..] => (Token::Decimal, digits_end(end + 1)),
                    _ => (Token::Number(line[..end].parse().unwrap_or(u64::MAX)), end),
                }
            }
            _ if is_chinese(first) => (Token::Word(&line[..first.len_utf8()]), first.len_utf8()),
            _ if first.is_alphabetic() => {
                let end = line
                    .find(|letter: char| !letter.is_alphabetic() || is_chinese(letter))
                    .unwrap_or(line.len());
                (Token::Word(&line[..end]), end)
            }
            _ => {
                // Looking only a short way keeps a long rule of dashes from being scanned again and again.
                let is_shaft = |letter: char| matches!(letter, '-' | '=' | '—' | '–' | '─');
                match line.char_indices().take(12).find(|&(_, letter)| !is_shaft(letter)) {
                    Some((at, head @ ('>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '►' | '▶'))) => {
                        (Token::Arrow, at + head.len_utf8())
                    }
                    _ => (Token::Symbol(first), first.len_utf8()),
                }
            }
        };
        self.0 = &line[end..];
        Some(token)
    }
}
