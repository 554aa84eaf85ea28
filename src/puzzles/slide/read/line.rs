//! Finds the directions or the tile numbers on one line.

use crate::{
    base::grid::{SIDES, Step},
    read::{
        marking::{is_chatter_word, without_count},
        tokens::{Token, Vocabulary, tokens},
    },
    search::Fuel,
};

#[derive(Clone, Copy)]
pub struct Told {
    side: Option<u8>,
    pub tile: Option<u8>,
    /// Whether a word says that the number is a tile's, and not a step's.
    pub is_named: bool,
}

impl Told {
    pub fn step(self) -> Option<Step> {
        self.side.map(|side| SIDES[usize::from(side)])
    }
}

pub enum Line {
    Directions(Vec<Told>),
    Tiles(Vec<Told>),
    /// Directions among strange words, or nearly spelt.
    GarbledDirections,
    GarbledTiles,
    /// A verb with nothing that it could mean.
    Garbled,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// An index into `SIDES`.
    Side(u8),
    Number(u8),
    NamedTile(u8),
    Verb,
    Tile,
    Step,
    /// "Moves" and the like, which may head a list or a count.
    Plural,
    Filler,
    Chatter,
    Strange,
    /// Like "RDXD".
    NearlySides,
    Colon,
    Open,
}

use Part::*;

static WORDS: Vocabulary<Part> = Vocabulary::new(&[
    (Side(0), "up upward upwards north above moveup 上"),
    (Side(1), "down downward downwards south below movedown 下"),
    (Side(2), "left leftward leftwards west moveleft 左"),
    (Side(3), "right rightward rightwards east moveright 右"),
    (
        Verb,
        "move moved moving slide slides slid sliding push shift swap swapped go action direction dir 移 滑",
    ),
    (Tile, "tile piece block 块 字"),
    (Step, "step 第"),
    (Plural, "moves steps actions directions tiles path solution sequence 数"),
    (
        Filler,
        "blank gap empty space zero hole the to into with and then one taken is are goal of",
    ),
    (Filler, "start begin end finish none null true deque list"),
    (Filler, "步 将 把 向 往 动 空 格 白 号 方 位"),
]);

fn side_of(letter: char, alphabet: &str) -> Option<Part> {
    alphabet
        .chars()
        .position(|known| known == letter)
        .map(|index| Side(index as u8 % 4))
}

/// The parts of a line; `has_arrows` says that "→" is a direction in this file.
async fn parts(line: &str, has_arrows: bool, fuel: &Fuel) -> Vec<Part> {
    let only = |letters: &str| {
        line.chars()
            .all(|letter| letters.contains(letter) || " ,'\"[]".contains(letter))
    };
    if let Some(alphabet) = ["^v<>", "NSWE"].into_iter().find(|alphabet| only(alphabet)) {
        return line.chars().filter_map(|letter| side_of(letter, alphabet)).collect();
    }
    let mut parts = Vec::new();
    let mut rest = tokens(line);
    let mut previous = Token::Arrow;
    while let Some(token) = rest.next() {
        let is_key = rest.rest().trim_ascii_start().starts_with(['=', ':']) && rest.peek() != Some(Token::Arrow);
        match token {
            Token::Number(number) => {
                let number = number.min(255) as u8;
                match parts[..] {
                    [.., Step] | [.., Step, Colon] if !previous.is_any("步") => _ = parts.pop(),
                    [.., Verb] if is_key => {}
                    // Python prints an enum as "<Move.UP: 1>".
                    [.., Side(_), Colon] if rest.rest().starts_with('>') => {}
                    [.., Tile] | [.., Tile, Colon] => parts.push(NamedTile(number)),
                    _ => parts.push(Number(number)),
                }
            }
            Token::Word(word) => match WORDS.meaning(token) {
                // Chinese for "as follows" and "the next".
                Some(Side(_))
                    if previous.is_any("如 以") || rest.peek().is_some_and(|next| next.is_any("一 面 述")) =>
                {
                    parts.push(Filler)
                }
                Some(Filler) => {}
                Some(part) => parts.push(part),
                // In "U2L2" the numbers may be tiles or repeats.
                None if rest.touches_digit() && names_a_side(token) => parts.extend([Side(0), NearlySides]),
                None => add_word(word, is_key, &mut parts),
            },
            Token::Decimal => parts.push(Chatter),
            Token::Arrow => parts.extend(
                has_arrows
                    .then_some(Side(3))
                    .filter(|_| !line[..line.len() - rest.rest().len()].ends_with('>')),
            ),
            Token::Symbol(':' | '=') => parts.push(Colon),
            Token::Symbol('(' | '[') => parts.push(Open),
            Token::Symbol('?' | '\u{fffd}') => parts.push(Strange),
            Token::Symbol(symbol) => parts.extend(side_of(symbol, "↑↓←→⬆⬇⬅")),
        }
        previous = token;
        fuel.burn(8).await;
    }
    parts
}

fn add_word(word: &str, is_key: bool, parts: &mut Vec<Part>) {
    let alphabet = if word.starts_with(char::is_lowercase) {
        "udlr"
    } else {
        "UDLR"
    };
    let sides = word.chars().filter_map(|letter| side_of(letter, alphabet));
    match sides.clone().count() {
        count if count == word.len() && !(is_key && alphabet == "udlr") => parts.extend(sides),
        _ if is_chatter_word(Token::Word(word)) => parts.push(Chatter),
        count if count > 1 && 4 * count >= 3 * word.len() => parts.push(NearlySides),
        _ => parts.push(Strange),
    }
}

/// Takes out statistics such as "h=4", "cost 2" or "f(n): 7".
fn without_statistics(parts: &[Part]) -> Vec<Part> {
    let mut kept = Vec::new();
    let mut rest = parts;
    while let [first, others @ ..] = rest {
        rest = match rest {
            [Strange | Chatter, Open, Strange, Colon, Number(_), after @ ..]
            | [Strange | Chatter, Colon, Number(_) | Chatter, after @ ..]
            | [Chatter, Number(_), after @ ..] => after,
            _ => {
                kept.push(*first);
                others
            }
        };
    }
    kept
}

fn directions(parts: &[Part]) -> Line {
    let is_side = |part: &Part| matches!(part, Side(_));
    let (before, from_first) = parts.split_at(parts.iter().position(is_side).unwrap_or(0));
    let label = before
        .iter()
        .rposition(|&part| part == Colon)
        .map_or(0, |colon| colon + 1);
    let label = if before.iter().any(|part| matches!(part, NamedTile(_))) {
        0
    } else {
        label
    };
    let body = without_statistics(&parts[label..]);
    let mut sides: Vec<u8> = body
        .iter()
        .filter_map(|part| if let Side(side) = part { Some(*side) } else { None })
        .collect();
    let count = sides.len();
    // "U = up, D = down…" or "up, down, left or right" explains the moves; no path starts that way.
    sides.dedup();
    let is_legend = matches!(sides[..], [a, b, c, d] if a ^ b == 1 && c ^ d == 1 && a / 2 != c / 2)
        && parts.iter().any(|part| matches!(part, Strange | Colon | Chatter));
    let is_remainder = matches!(before, [.., Plural])
        && !matches!(before, [.., NamedTile(_), Plural])
        && matches!(from_first, [_] | [_, Colon, Number(_), ..]);
    if is_legend || is_remainder {
        return Line::Other;
    }
    if body.contains(&Strange) || body.contains(&NearlySides) {
        let is_prose = parts.contains(&Chatter) || body.iter().filter(|&&part| part == Strange).count() > 2;
        return if is_prose && !parts.contains(&Verb) && count == 1 {
            Line::Other
        } else {
            Line::GarbledDirections
        };
    }
    let is_named = body.iter().any(|part| matches!(part, NamedTile(_)));
    let tile = |part: &Part| match *part {
        NamedTile(tile) => Some(tile),
        Number(tile) if !is_named => Some(tile),
        _ => None,
    };
    let mut tiles = Some(body.iter().filter_map(tile))
        .filter(|tiles| tiles.clone().count() == count)
        .into_iter()
        .flatten();
    let told = |part: &Part| match *part {
        Side(side) => Some(Told {
            side: Some(side),
            tile: tiles.next().filter(|&tile| tile > 0),
            is_named,
        }),
        _ => None,
    };
    Line::Directions(body.iter().filter_map(told).collect())
}

fn tiles(parts: &[Part]) -> Line {
    let told = |tile: u8, is_named: bool| Told {
        side: None,
        tile: Some(tile),
        is_named,
    };
    let named: Vec<Told> = parts
        .iter()
        .filter_map(|part| {
            if let NamedTile(tile @ 1..) = *part {
                Some(told(tile, true))
            } else {
                None
            }
        })
        .collect();
    if !named.is_empty() && (parts.contains(&Verb) || !parts.contains(&Strange)) {
        return Line::Tiles(named);
    }
    let parts = if parts.first() == Some(&Verb) {
        &without_statistics(parts)
    } else {
        parts
    };
    let (label, body) = parts.split_at(
        parts
            .iter()
            .rposition(|&part| part == Colon)
            .map_or(0, |colon| colon + 1),
    );
    // In "Swap 0 and 5" the 0 is the gap.
    let is_swap = parts.contains(&Verb);
    let numbers: Vec<Told> = body
        .iter()
        .filter_map(|part| {
            if let Number(tile) = *part {
                Some(told(tile, false))
            } else {
                None
            }
        })
        .filter(|told| !is_swap || told.tile != Some(0))
        .collect();
    let is_wordy = |parts: &[Part]| parts.iter().any(|part| matches!(part, Plural | Chatter | Strange));
    let is_position = body
        .windows(4)
        .any(|four| matches!(four, [Open, Number(_), Number(_), Open]))
        || is_swap && body.contains(&Open) && (numbers.len() == 2 || numbers.len() > 2 && body.contains(&Verb));
    match numbers.len() {
        0 if parts.contains(&NearlySides) && !is_wordy(body) => Line::GarbledDirections,
        0 if is_swap
            && matches!(body, [Strange, ..] | [Verb, Strange] | [Verb, Tile, Strange, ..])
            && body.len() < 5 =>
        {
            Line::Garbled
        }
        0 => Line::Other,
        _ if body.contains(&Chatter) || body.contains(&Plural) && numbers.len() < 3 => Line::Other,
        // "Moves: 4" is a count, where "Move 1: 4" is a tile.
        1 if is_wordy(label) && !body.contains(&Open) || body.contains(&Strange) && !is_swap => Line::Other,
        2 if label.contains(&Chatter) || body.contains(&Strange) && !is_swap && !matches!(body[0], Number(_)) => {
            Line::Other
        }
        _ if body.contains(&Strange) || is_position => Line::GarbledTiles,
        _ => Line::Tiles(numbers),
    }
}

/// Whether a word is a direction, or several as letters, and so changes from move to move.
pub fn names_a_side(token: Token) -> bool {
    let is_letters = matches!(token, Token::Word(word) if word.chars().all(|letter| "udlrUDLR".contains(letter)));
    is_letters || matches!(WORDS.meaning(token), Some(Side(_)))
}

pub async fn read(line: &str, has_arrows: bool, fuel: &Fuel) -> Line {
    let parts = parts(without_count(line), has_arrows, fuel).await;
    if parts.iter().any(|part| matches!(part, Side(_))) {
        directions(&parts)
    } else {
        tiles(&parts)
    }
}
