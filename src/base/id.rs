//! The grammar of game IDs: `PUZZLE[:SIZE[,option=value…]][@SEED]` or `PUZZLE:SIZE[,…]:BOARD`.
//! Each puzzle gives the parts their meaning.

use super::{
    grid::Shape,
    phrase::{excerpt, listed},
    random::stable_hash,
};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// Room for the longest word list with every byte escaped.
const LONGEST_ID: usize = 4 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Id {
    pub puzzle: String,
    pub size: Option<String>,
    pub options: Vec<(String, String)>,
    pub board: Option<String>,
    pub seed: Option<u64>,
}

impl FromStr for Id {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_ID {
            return Err("that is far too long to be a game ID".into());
        }
        let (text, seed) = match text.split_once('@') {
            Some((text, seed)) => (text, Some(parse_seed(seed.trim())?)),
            None => (text, None),
        };
        let mut parts = text.splitn(3, ':').map(str::trim);
        let mut id = Self {
            puzzle: parts.next().unwrap_or_default().to_lowercase(),
            seed,
            ..Self::default()
        };
        for (index, part) in parts
            .next()
            .into_iter()
            .flat_map(|part| part.split(','))
            .map(str::trim)
            .enumerate()
        {
            match part.split_once('=') {
                Some((key, value)) => {
                    let key = key.trim().to_lowercase();
                    if id.option(&key).is_some() {
                        return Err(format!("the option \"{}\" is given twice; keep one", excerpt(&key)));
                    }
                    id.options.push((key, value.trim().to_owned()));
                }
                None if index == 0 && !part.is_empty() => id.size = Some(part.to_lowercase()),
                None if index == 0 => return Err("a size is missing after the colon".into()),
                None => {
                    return Err(format!(
                        "\"{}\" is not an option; write it as name=value",
                        excerpt(part)
                    ));
                }
            }
        }
        id.board = parts.next().map(str::to_owned);
        if id.board.is_some() && id.seed.is_some() {
            return Err("an ID has either a board or a seed; remove the part from @ on".into());
        }
        Ok(id)
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text
            .parse()
            .map_err(|_| format!("the seed {} is too large; the limit is {}", excerpt(text), u64::MAX));
    }
    let is_word = text.starts_with(char::is_alphanumeric)
        && text
            .chars()
            .all(|letter| letter.is_alphanumeric() || !letter.is_ascii() || "-_'".contains(letter));
    if is_word {
        Ok(stable_hash(&text.to_lowercase()))
    } else {
        Err(format!(
            "\"{}\" is not a seed; after @ put a whole number from 0, or one word",
            excerpt(text)
        ))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.puzzle)?;
        let options = self.options.iter().map(|(key, value)| format!("{key}={value}"));
        for (index, part) in self.size.iter().cloned().chain(options).enumerate() {
            write!(f, "{}{part}", if index == 0 { ':' } else { ',' })?;
        }
        match (&self.board, self.seed) {
            (Some(board), _) => write!(f, ":{board}"),
            (None, Some(seed)) => write!(f, "@{seed}"),
            (None, None) => Ok(()),
        }
    }
}

impl Id {
    /// Parses an ID that must belong to `puzzle`.
    pub fn parse_for(text: &str, puzzle: &str) -> Result<Self, String> {
        let id: Self = text.parse()?;
        if id.puzzle == puzzle {
            Ok(id)
        } else {
            Err(format!("\"{}\" is not a {puzzle} ID", excerpt(text)))
        }
    }

    pub fn sized(puzzle: &str, size: impl fmt::Display) -> Self {
        Self {
            puzzle: puzzle.into(),
            size: Some(size.to_string()),
            ..Self::default()
        }
    }

    /// Adds the option if it applies.
    pub fn with_if(mut self, applies: bool, key: &str, value: impl fmt::Display) -> Self {
        if applies {
            self.set(key, &value.to_string());
        }
        self
    }

    pub fn size_text(&self) -> &str {
        self.size.as_deref().unwrap_or_default()
    }

    pub fn option(&self, key: &str) -> Option<&str> {
        self.options
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, value)| value.as_str())
    }

    /// Sets an option; an empty value removes it.
    pub fn set(&mut self, key: &str, value: &str) {
        self.options.retain(|(name, _)| name != key);
        if !value.is_empty() {
            self.options.push((key.to_owned(), value.to_owned()));
        }
    }

    pub fn allow_only(&self, keys: &[&str]) -> Result<(), String> {
        match self.options.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            None => Ok(()),
            Some((key, _)) => {
                let known = if keys.is_empty() {
                    "none".into()
                } else {
                    listed(keys, "and")
                };
                Err(format!(
                    "{} has no option \"{}\"; it takes {known}",
                    self.puzzle,
                    excerpt(key)
                ))
            }
        }
    }

    pub fn number(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, String> {
        self.option(key).map(|value| number_in(value, range, key)).transpose()
    }

    /// The place of the option's value among `values`.
    pub fn choice(&self, key: &str, values: &[&str]) -> Result<Option<usize>, String> {
        let Some(value) = self.option(key) else { return Ok(None) };
        match values.iter().position(|known| known.eq_ignore_ascii_case(value)) {
            None => Err(format!(
                "{key} must be {}, not \"{}\"",
                listed(values, "or"),
                excerpt(value)
            )),
            found => Ok(found),
        }
    }

    /// A size that is one number, such as the disks of a tower.
    pub fn count(&self, what: &str, to_play: usize, most: usize, default: usize) -> Result<usize, String> {
        let Some(size) = &self.size else { return Ok(default) };
        whole_in(size, &(1..=most)).ok_or_else(|| {
            let given = excerpt(size);
            format!(
                "{what} must be from 1 to {to_play} to play, or from 1 to {most} on the command line, not \"{given}\""
            )
        })
    }

    /// A size written `WIDTHxHEIGHT`, or as one number for a square.
    pub fn shape(&self, sides: RangeInclusive<usize>) -> Result<Option<Shape>, String> {
        let Some(size) = &self.size else { return Ok(None) };
        let (width, height) = size.split_once(['x', '×']).unwrap_or((size, size));
        let side = |text, what| number_in(text, sides.clone(), &format!("the {what} in \"{}\"", excerpt(size)));
        Ok(Some(Shape::new(side(width, "width")?, side(height, "height")?)))
    }
}

fn whole_in(text: &str, range: &RangeInclusive<usize>) -> Option<usize> {
    text.trim().parse().ok().filter(|number| range.contains(number))
}

pub fn number_in(text: &str, range: RangeInclusive<usize>, what: &str) -> Result<usize, String> {
    whole_in(text, &range).ok_or_else(|| {
        format!(
            "{what} must be a number from {} to {}, not \"{}\"",
            range.start(),
            range.end(),
            excerpt(text)
        )
    })
}

/// Splits `AB/CD` into rows of cells and checks them against the shape.
pub fn rows<T>(text: &str, shape: Shape, cells: impl Fn(&str) -> Result<Vec<T>, String>) -> Result<Vec<T>, String> {
    let rows: Vec<&str> = text.split('/').map(str::trim).collect();
    if rows.len() != shape.height {
        return Err(format!(
            "the {shape} board needs {} rows parted by /, but this has {}",
            shape.height,
            rows.len()
        ));
    }
    let mut all = Vec::with_capacity(shape.area());
    for row in rows {
        let found = cells(row)?;
        if found.len() != shape.width {
            let (row, length) = (excerpt(row), found.len());
            return Err(format!(
                "the row \"{row}\" has {length} cells, but the {shape} board needs {}",
                shape.width
            ));
        }
        all.extend(found);
    }
    Ok(all)
}

/// Writes every character that `keep` rejects as `%XX` bytes.
pub fn percent_encode(text: &str, keep: impl Fn(char) -> bool) -> String {
    let mut encoded = String::with_capacity(text.len());
    for letter in text.chars() {
        if keep(letter) {
            encoded.push(letter);
        } else {
            encoded.extend(
                letter
                    .encode_utf8(&mut [0; 4])
                    .bytes()
                    .map(|byte| format!("%{byte:02X}")),
            );
        }
    }
    encoded
}

pub fn percent_decode(text: &str) -> String {
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::with_capacity(text.len()));
    while let Some((&byte, tail)) = rest.split_first() {
        let digit = |index: usize| char::from(*tail.get(index)?).to_digit(16);
        if let (b'%', Some(high), Some(low)) = (byte, digit(0), digit(1)) {
            bytes.push((high * 16 + low) as u8);
            rest = &tail[2..];
        } else {
            bytes.push(byte);
            rest = tail;
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Makes free text safe inside an ID: a space becomes `_`, and punctuation `%XX`.
pub fn escape(text: &str) -> String {
    percent_encode(text, |letter| letter.is_alphanumeric() || " -".contains(letter)).replace(' ', "_")
}

pub fn unescape(text: &str) -> String {
    percent_decode(&text.trim().replace('_', " ")).replace(char::is_control, " ")
}
