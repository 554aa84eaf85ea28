//! The grammar of game IDs: `PUZZLE[:SIZE[,option=value…]][@SEED]` or `PUZZLE:SIZE[,…]:BOARD`.
//! Each puzzle gives the parts their meaning.

use super::{grid::Shape, random::stable_hash};
use crate::say::{Joint, Msg, excerpt, msg};
use percent_encoding::{percent_decode_str, percent_encode_byte};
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
    type Err = Msg;

    fn from_str(text: &str) -> Result<Self, Msg> {
        if text.len() > LONGEST_ID {
            return Err(msg!("id-too-long"));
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
                        return Err(msg!("id-option-twice", key = excerpt(&key)));
                    }
                    id.options.push((key, value.trim().to_owned()));
                }
                None if index == 0 && !part.is_empty() => id.size = Some(part.to_lowercase()),
                None if index == 0 => return Err(msg!("id-size-missing")),
                None => {
                    return Err(msg!("id-not-an-option", text = excerpt(part)));
                }
            }
        }
        id.board = parts.next().map(str::to_owned);
        if id.board.is_some() && id.seed.is_some() {
            return Err(msg!("id-board-and-seed"));
        }
        Ok(id)
    }
}

fn parse_seed(text: &str) -> Result<u64, Msg> {
    if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text
            .parse()
            .map_err(|_| msg!("id-seed-too-large", text = excerpt(text), limit = u64::MAX.to_string()));
    }
    let is_word = text.starts_with(char::is_alphanumeric)
        && text
            .chars()
            .all(|letter| letter.is_alphanumeric() || !letter.is_ascii() || "-_'".contains(letter));
    if is_word {
        Ok(stable_hash(&text.to_lowercase()))
    } else {
        Err(msg!("id-not-a-seed", text = excerpt(text)))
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

    pub fn allow_only(&self, keys: &[&str]) -> Result<(), Msg> {
        let Some((key, _)) = self.options.iter().find(|(key, _)| !keys.contains(&key.as_str())) else {
            return Ok(());
        };
        let known = if keys.is_empty() {
            msg!("id-no-options")
        } else {
            Msg::joined(Joint::And, keys)
        };
        Err(msg!(
            "id-unknown-option",
            puzzle = self.puzzle,
            key = excerpt(key),
            known
        ))
    }

    pub fn number(&self, key: &str, range: RangeInclusive<usize>) -> Result<Option<usize>, Msg> {
        self.option(key)
            .map(|value| number_in(value, range, &Msg::verbatim(key)))
            .transpose()
    }

    /// The place of the option's value among `values`.
    pub fn choice(&self, key: &str, values: &[&str]) -> Result<Option<usize>, Msg> {
        let Some(value) = self.option(key) else { return Ok(None) };
        match values.iter().position(|known| known.eq_ignore_ascii_case(value)) {
            None => Err(not_among(key, values, value)),
            found => Ok(found),
        }
    }

    /// A size that is one number, such as the disks of a tower.
    pub fn count(&self, what: &Msg, to_play: usize, most: usize, default: usize) -> Result<usize, Msg> {
        let Some(size) = &self.size else { return Ok(default) };
        whole_in(size, &(1..=most)).ok_or_else(|| {
            msg!(
                "id-count-out-of-range",
                what,
                to_play,
                most = most.to_string(),
                text = excerpt(size)
            )
        })
    }

    /// A size written `WIDTHxHEIGHT`, or as one number for a square.
    pub fn shape(&self, sides: RangeInclusive<usize>) -> Result<Option<Shape>, Msg> {
        let Some(size) = &self.size else { return Ok(None) };
        let (width, height) = size.split_once(['x', '×']).unwrap_or((size, size));
        let size = excerpt(size);
        let width = number_in(width, sides.clone(), &msg!("id-width", size))?;
        let height = number_in(height, sides, &msg!("id-height", size))?;
        Ok(Some(Shape::new(width, height)))
    }
}

pub fn not_among(key: &str, values: &[&str], value: &str) -> Msg {
    msg!(
        "id-not-among",
        key,
        known = Msg::joined(Joint::Or, values),
        text = excerpt(value)
    )
}

fn whole_in(text: &str, range: &RangeInclusive<usize>) -> Option<usize> {
    text.trim().parse().ok().filter(|number| range.contains(number))
}

pub fn number_in(text: &str, range: RangeInclusive<usize>, what: &Msg) -> Result<usize, Msg> {
    // The limits are written as they must be typed, with no grouping.
    whole_in(text, &range).ok_or_else(|| {
        msg!(
            "id-number-out-of-range",
            what,
            least = range.start().to_string(),
            most = range.end().to_string(),
            text = excerpt(text)
        )
    })
}

/// Splits `AB/CD` into rows of cells and checks them against the shape.
pub fn rows<T>(text: &str, shape: Shape, cells: impl Fn(&str) -> Result<Vec<T>, Msg>) -> Result<Vec<T>, Msg> {
    let rows: Vec<&str> = text.split('/').map(str::trim).collect();
    let size = shape.to_string();
    if rows.len() != shape.height {
        return Err(msg!(
            "id-wrong-row-count",
            size,
            wanted = shape.height,
            found = rows.len()
        ));
    }
    let mut all = Vec::with_capacity(shape.area());
    for row in rows {
        let found = cells(row)?;
        if found.len() != shape.width {
            return Err(msg!(
                "id-wrong-row-length",
                row = excerpt(row),
                found = found.len(),
                size,
                wanted = shape.width
            ));
        }
        all.extend(found);
    }
    Ok(all)
}

/// Writes every character that `keep` rejects as `%XX` bytes. Unlike a link, an ID keeps letters of any script.
pub fn percent_encode(text: &str, keep: impl Fn(char) -> bool) -> String {
    let mut encoded = String::with_capacity(text.len());
    for letter in text.chars() {
        if keep(letter) {
            encoded.push(letter);
        } else {
            encoded.extend(letter.encode_utf8(&mut [0; 4]).bytes().map(percent_encode_byte));
        }
    }
    encoded
}

/// Makes free text safe inside an ID: a space becomes `_`, and punctuation `%XX`.
pub fn escape(text: &str) -> String {
    percent_encode(text, |letter| letter.is_alphanumeric() || " -".contains(letter)).replace(' ', "_")
}

pub fn unescape(text: &str) -> String {
    percent_decode_str(&text.trim().replace('_', " "))
        .decode_utf8_lossy()
        .replace(char::is_control, " ")
}
