//! The lines of a file of sliding boards, sorted into rows of tiles and the headings above them.

use crate::{
    read::marking::is_rule,
    say::{Msg, excerpt, msg},
};

const LONGEST_LINE: usize = 10_000;
/// A file with no row of tiles this far in is something else.
const MOST_LINES_OF_PREFACE: usize = 1000;
const MOST_TILES: usize = 1_000_000;
const SMALLEST_BOARD: usize = 4;

pub struct Row<'a> {
    pub line: usize,
    pub tiles: Vec<&'a str>,
}

/// The rows under one heading.
pub struct Section<'a> {
    pub line: usize,
    pub is_goal: bool,
    pub rows: Vec<Row<'a>>,
}

/// No sections if the text holds no rows of tiles.
pub fn sections(text: &str) -> Result<Vec<Section<'_>>, Msg> {
    let mut sections = Vec::new();
    let mut section = Section {
        line: 1,
        is_goal: false,
        rows: Vec::new(),
    };
    let mut tile_count = 0;
    let mut unread = None;
    for (number, line) in (1..).zip(text.lines()) {
        if tile_count == 0 && number > MOST_LINES_OF_PREFACE {
            break;
        }
        let line = line.split_once('#').map_or(line, |(start, _)| start);
        let line = line.split_once("//").map_or(line, |(start, _)| start).trim();
        if line.len() > LONGEST_LINE {
            unread.get_or_insert((number, line));
            break;
        }
        if is_rule(line) || line.starts_with("```") || line.starts_with("sep=") {
            continue;
        }
        let is_under_row = !section.rows.is_empty();
        let (heading, rows) = split_heading(line, is_under_row);
        if may_hide_tiles(if rows.is_empty() { line } else { heading }, is_under_row) {
            unread.get_or_insert((number, line));
        }
        if !heading.is_empty() {
            tile_count += usize::from(tile_count > 0 && section.is_goal);
            let next = Section {
                line: number,
                is_goal: names_goal(heading),
                rows: Vec::new(),
            };
            let ended = std::mem::replace(&mut section, next);
            if ended.is_goal || !ended.rows.is_empty() {
                sections.push(ended);
            }
        }
        for tiles in rows {
            tile_count += tiles.len().max(SMALLEST_BOARD);
            section.rows.push(Row { line: number, tiles });
        }
        if tile_count > MOST_TILES {
            return Err(msg!("slide-too-many-numbers"));
        }
    }
    if tile_count == 0 {
        return Ok(Vec::new());
    }
    if let Some((number, line)) = unread {
        return Err(msg!(
            "slide-stray-line",
            line = number.to_string(),
            text = excerpt(line)
        ));
    }
    sections.push(section);
    Ok(sections)
}

/// A line's words, and the rows that follow them. Either may be empty.
fn split_heading(line: &str, is_under_row: bool) -> (&str, Vec<Vec<&str>>) {
    if let Some(rows) = rows_in(line) {
        return ("", rows);
    }
    if let Some((heading, rest)) = line.split_once([':', '=']) {
        // A mistyped game ID has no space after its colon.
        let is_label = rest.starts_with([' ', '\t', '[', '(']) || names_goal(heading) || names_start(heading);
        let rows = rows_in(rest).filter(|rows| is_label && rows[0].len() > 1);
        return (heading, rows.unwrap_or_default());
    }
    // A row with one bad tile is kept, so that the message names it.
    let all: Vec<&str> = parts(line).collect();
    let bad_count = all.iter().filter(|part| tile(part).is_none()).count();
    if is_under_row && all.len() > 2 && bad_count == 1 && !names_goal(line) {
        return ("", vec![all]);
    }
    let (heading, rest) = line.split_at(line.find(|letter: char| letter.is_ascii_digit()).unwrap_or(line.len()));
    match rows_in(rest).filter(|rows| rows.concat().len() >= SMALLEST_BOARD) {
        Some(rows) => (heading, rows),
        None => (line, Vec::new()),
    }
}

/// Whether words hold more numbers than a heading would, or begin as the next row would.
fn may_hide_tiles(text: &str, is_under_row: bool) -> bool {
    let numbers = text
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .count();
    let starts_as_row = parts(text).take(2).filter(|part| tile(part).is_some()).count() == 2;
    numbers > 1 && is_under_row && starts_as_row || parts(text).filter(|part| is_number(part)).count() >= SMALLEST_BOARD
}

fn words(heading: &str) -> Vec<String> {
    heading
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn names_start(heading: &str) -> bool {
    words(heading)
        .iter()
        .any(|word| word.starts_with("start") || word.starts_with("init"))
}

fn names_goal(heading: &str) -> bool {
    const SURE: [&str; 6] = ["goal", "target", "目标", "目標", "ziel", "objetivo"];
    // These mean the goal only alone or before such a noun: "Final exam" is a title.
    const ENDS: [&str; 12] = [
        "final",
        "end",
        "ending",
        "finish",
        "desired",
        "solved",
        "destination",
        "to",
        "result",
        "expected",
        "wanted",
        "solution",
    ];
    const NOUNS: [&str; 7] = [
        "state",
        "board",
        "position",
        "configuration",
        "config",
        "grid",
        "puzzle",
    ];
    let words = words(heading);
    let is_sure = words.iter().any(|word| SURE.iter().any(|sure| word.starts_with(sure)));
    let is_end = words.split_first().is_some_and(|(first, rest)| {
        ENDS.contains(&first.as_str()) && rest.iter().all(|word| NOUNS.contains(&word.as_str()))
    });
    is_sure || is_end
}

/// One row, or several parted by `/`.
fn rows_in(line: &str) -> Option<Vec<Vec<&str>>> {
    line.trim_end_matches('/').split('/').map(tiles).collect()
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    let is_between = |letter: char| letter.is_whitespace() || ",;|│┃║[](){}\"'".contains(letter);
    line.split(is_between).filter(|part| !part.is_empty())
}

fn is_number(part: &str) -> bool {
    part.bytes().all(|byte| byte.is_ascii_digit())
}

fn tile(part: &str) -> Option<&str> {
    const GAPS: [&str; 15] = [
        "_", "__", ".", "..", "x", "X", "-", "--", "*", "b", "B", "-1", "□", "None", "null",
    ];
    if GAPS.contains(&part) {
        Some("0")
    } else {
        is_number(part).then_some(part)
    }
}

fn tiles(row: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = parts(row).collect();
    match parts[..] {
        [] => None,
        // "013425786", or a row of it
        [packed] if matches!(packed.len(), 3 | 9) && packed.is_ascii() => {
            (0..packed.len()).map(|at| tile(&packed[at..=at])).collect()
        }
        _ => parts.into_iter().map(tile).collect(),
    }
}
