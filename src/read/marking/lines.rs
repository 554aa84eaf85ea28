//! What programs print around their answers: prompts, counts and statistics.

use super::limits::LONGEST_LINE;
use crate::read::tokens::{Token, Vocabulary, tokens};

static CHATTER: Vocabulary<()> = Vocabulary::new(&[
    (
        (),
        "enter input press welcome bye goodbye done finished complete completed reached success successfully",
    ),
    (
        (),
        "total number count time took elapsed seconds second secs ms nodes expanded explored visited generated",
    ),
    (
        (),
        "cost depth length minimum memory ram usage size heuristic manhattan hamming priority found solving solved",
    ),
    (
        (),
        "process exit code python java exe traceback exception error warning fault killed aborted file users home",
    ),
    (
        (),
        "recursionerror indexerror keyerror typeerror valueerror nameerror memoryerror keyboardinterrupt",
    ),
    ((), "共 总 输 耗 时 完 按"),
]);

pub fn is_chatter_word(token: Token) -> bool {
    token == Token::Decimal || CHATTER.meaning(token).is_some()
}

/// Whether a line is a prompt, a count, a timing or a crash report, whatever numbers it holds.
pub fn is_chatter(line: &str) -> bool {
    // The start is enough to tell, and keeps a huge line from being read twice.
    tokens(line).take(40).any(is_chatter_word)
}

/// Whether a line is blank, or only a border or brackets.
pub fn is_rule(line: &str) -> bool {
    line.chars().all(|letter| {
        !letter.is_ascii_alphanumeric() && (" \t-=_*+~#|[](){},".contains(letter) || ('─'..='▟').contains(&letter))
    })
}

pub fn has_digit(line: &str) -> bool {
    line.bytes().any(|byte| byte.is_ascii_digit())
}

/// The start of a line, which is enough to tell what kind it is.
pub fn opening(line: &str) -> &str {
    &line[..line.floor_char_boundary(200)]
}

/// The line with this number. Whole blocks are counted at once, which is quick in a huge file.
pub fn line_at(text: &str, number: usize) -> &str {
    let mut to_skip = number - 1;
    let mut offset = 0;
    for block in text.as_bytes().chunks(4096) {
        let ends = block.iter().filter(|&&byte| byte == b'\n').count();
        if ends >= to_skip {
            break;
        }
        to_skip -= ends;
        offset += block.len();
    }
    text[text.floor_char_boundary(offset)..]
        .lines()
        .nth(to_skip)
        .unwrap_or("")
}

/// Whether a line tells what a search is looking at, which need not be on its path.
pub fn tells_of_search(line: &str) -> bool {
    const WORDS: &str = "expanding visiting exploring trying considering generating pushing popping available 扩 尝";
    tokens(line).take(3).any(|token| token.is_any(WORDS))
}

/// Drops a leading count such as "3:", "3.", "(3)" or "#3" when something follows it.
pub fn without_count(line: &str) -> &str {
    let start = line.trim_ascii_start();
    let label = start.strip_prefix(['(', '[', '#']).unwrap_or(start).trim_ascii_start();
    let rest = label.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after = match rest.as_bytes() {
        _ if rest.len() == label.len() => None,
        // A decimal, or the first of several lists.
        [b'.', b'0'..=b'9', ..] | [b')' | b']', b',', ..] => None,
        [b' ', b':', ..] => Some(&rest[2..]),
        _ => rest
            .strip_prefix([':', '.', ')', ']', '、'])
            .or(start.starts_with('#').then_some(rest)),
    };
    after
        .filter(|after| after.contains(char::is_alphanumeric))
        .unwrap_or(line)
}

fn is_shell_prompt(line: &str) -> bool {
    let line = line.strip_prefix("PS ").unwrap_or(line);
    let is_windows = matches!(line.as_bytes(), [b'A'..=b'Z', b':', b'\\', ..]);
    let is_unix = line
        .bytes()
        .take(40)
        .take_while(|&byte| byte != b' ')
        .any(|byte| byte == b'@')
        && line.contains(['$', '%']);
    is_windows || is_unix && line.starts_with(char::is_alphabetic)
}

/// When input is piped in, nothing ends a prompt's line, and the answer starts on it.
fn without_prompts(mut line: &str) -> &str {
    while let Some(end) = line.bytes().take(120).position(|byte| byte == b':' || byte == b'?') {
        let asks_for_disks = line[..end].eq_ignore_ascii_case("number of disks");
        if !asks_for_disks
            && !tokens(&line[..end])
                .take(3)
                .any(|token| token.is_any("enter input many 入"))
        {
            break;
        }
        let rest = &line[end + 1..];
        if rest.trim_ascii().bytes().all(|byte| byte.is_ascii_digit()) {
            break;
        }
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// The list in `{"disks": 3, "moves": […], "count": 7}`.
fn moves_in_object(line: &str) -> Option<&str> {
    let after_key = |key: &str| {
        line.split_once(key)?
            .1
            .get(1..)?
            .strip_prefix(':')
            .map(str::trim_start)
            .filter(|list| list.starts_with('['))
    };
    if !line.starts_with('{') {
        return None;
    }
    let list = ["moves", "steps", "path"].into_iter().find_map(after_key)?;
    let mut depth = 0;
    for (index, byte) in list.bytes().enumerate() {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        if depth == 0 {
            return Some(&list[..=index]);
        }
    }
    None
}

/// The length of the rest of a JSON object, or of a list of single values, that is spread over lines.
fn spread_length(opening: &str, rest: &str) -> Option<usize> {
    let is_object = opening.trim_ascii_end().ends_with('{');
    if !is_object && !opening.trim_ascii_end().ends_with('[') {
        return None;
    }
    let mut length = 0;
    let mut singles = 0;
    let mut others = 0;
    for line in rest.split_inclusive('\n') {
        length += line.len();
        let value = line.trim_ascii().trim_matches([',', '"']);
        if value.starts_with(['}', ']']) {
            return (is_object || singles >= others.max(1)).then_some(length);
        }
        let is_single = value.len() == 1 || value == "null" || value.parse::<i32>().is_ok();
        if is_single {
            singles += 1;
        } else {
            others += 1;
        }
        // One odd value is a garbled one.
        if line.contains(['{', '[']) || !is_object && others > 1 || length > LONGEST_LINE {
            break;
        }
    }
    None
}

/// The lines worth reading, with their numbers. Pretty-printed JSON is put together again, and
/// a shell's prompt is a blank line.
pub fn records(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    let mut next_number = 1;
    std::iter::from_fn(move || {
        // A run of blank lines says no more than one does.
        let blanks = rest.bytes().take_while(|&byte| byte == b'\n').count().saturating_sub(1);
        rest = &rest[blanks..];
        let number = next_number + blanks;
        let line = rest.split_inclusive('\n').next()?;
        let spread = spread_length(line, &rest[line.len()..]);
        let record = &rest[..line.len() + spread.unwrap_or(0)];
        rest = &rest[record.len()..];
        next_number = number + spread.map_or(1, |_| record.lines().count());
        let record = record.strip_suffix('\n').unwrap_or(record);
        let content = match spread {
            _ if is_shell_prompt(line) => "",
            Some(_) => record,
            None => moves_in_object(record).unwrap_or_else(|| without_prompts(record)),
        };
        Some((number, content))
    })
}
