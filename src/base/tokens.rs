//! Splits a line that a program printed into words, numbers and arrows.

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
        if let Token::Number(number) = self { Some(number) } else { None }
    }

    /// Whether this is one of the space-separated `words`, in any case.
    pub fn is_any(self, words: &str) -> bool {
        matches!(self, Token::Word(word) if words.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Token::Word(_))
    }
}

fn is_chinese(letter: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&letter)
}

pub fn tokens(mut line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    std::iter::from_fn(move || {
        line = line.trim_start();
        let first = line.chars().next()?;
        let run = |from: usize, test: fn(char) -> bool| {
            line[from..].find(|letter| !test(letter)).map_or(line.len(), |end| from + end)
        };
        let (token, end) = if first.is_ascii_digit() {
            let end = run(0, |letter| letter.is_ascii_digit());
            match line.as_bytes()[end..] {
                [b'.', digit, ..] if digit.is_ascii_digit() => {
                    (Token::Decimal, run(end + 1, |letter| letter.is_ascii_digit()))
                }
                _ => (Token::Number(line[..end].parse().unwrap_or(u64::MAX)), end),
            }
        } else if is_chinese(first) {
            (Token::Word(&line[..first.len_utf8()]), first.len_utf8())
        } else if first.is_alphabetic() {
            let end = run(0, |letter| letter.is_alphabetic() && !is_chinese(letter));
            (Token::Word(&line[..end]), end)
        } else {
            // Looking only a short way keeps a long rule of dashes from being scanned again and again.
            let shaft = line.char_indices().take(12).find(|(_, letter)| !"-=—–─".contains(*letter));
            match shaft {
                Some((at, head @ ('>' | '→' | '⇒' | '⟶' | '➔' | '➜'))) => {
                    (Token::Arrow, at + head.len_utf8())
                }
                _ => (Token::Symbol(first), first.len_utf8()),
            }
        };
        line = &line[end..];
        Some(token)
    })
}
