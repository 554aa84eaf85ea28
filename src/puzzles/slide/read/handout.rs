//! A starting board, as courses hand it out and other programs save it.

use crate::{base::phrase::joined, puzzle::marking::is_rule};

/// The ID for a Fifteen ID of Simon Tatham's (`4x4:1,5,…`), or for the first board in a course's
/// file: its size and then its rows, or the bare rows.
pub fn adopt(text: &str) -> Option<String> {
    let text = text.trim();
    if text.starts_with(|first: char| first.is_ascii_digit()) && !text.contains(['\n', '#']) && text.contains(':') {
        return Some(format!("slide:{text}"));
    }
    let is_title =
        |line: &&str| cells(line).is_none() && (line.ends_with(':') || line.contains(' ') && !line.contains(':'));
    let lines = text
        .lines()
        .map(|line| line.split(['#', '/']).next().unwrap_or(line).trim())
        .filter(|line| !is_rule(line) && !line.starts_with("```") && !line.starts_with("sep="));
    // A row with one bad cell is kept, so that the message names it.
    let row = |(index, line)| {
        cells(line).or_else(|| {
            let parts = parts(line);
            (index > 0
                && !line.contains(':')
                && parts.iter().filter(|part| cell(part).is_some()).count() + 1 == parts.len().max(3))
            .then_some(parts)
        })
    };
    // No board has this many rows, whatever else the file holds.
    let mut rows: Vec<Vec<&str>> = lines.skip_while(is_title).take(200).enumerate().map_while(row).collect();
    let size = |cell: &str| cell.parse::<usize>().ok().filter(|side| (1..1000).contains(side));
    let stated = match (rows.first()?.as_slice(), rows.get(1)) {
        (&[side], Some(_)) => size(side).zip(size(side)),
        // The row after it shows which of two numbers is the width.
        (&[one, other], Some(row))
            if row.len() > 2 && [one, other].map(size).contains(&Some(row.len())) && ![one, other].contains(&"1") =>
        {
            size(one).zip(size(other)).map(|(one, other)| if other == row.len() { (other, one) } else { (one, other) })
        }
        _ => None,
    };
    let (width, height) = if let Some((width, height)) = stated {
        // Whole rows are taken, so that one with a number too many is an error and not cut short.
        let mut seen = 0;
        rows.remove(0);
        rows.retain(|row| (seen < width * height).then(|| seen += row.len()).is_some());
        (width, height)
    } else {
        shape_of(&mut rows)
    };
    let tiles = rows.concat();
    let last = (width * height).to_string();
    let has_gap = tiles.iter().any(|tile| tile.parse() == Ok(0_usize));
    let tiles = tiles.into_iter().map(|tile| if !has_gap && tile == last { "0" } else { tile });
    Some(format!("slide:{width}x{height}:{}", joined(tiles, ",")))
}

/// The width and height of bare rows. What follows a whole board, such as its goal, is dropped.
fn shape_of(rows: &mut Vec<Vec<&str>>) -> (usize, usize) {
    let width = rows[0].len();
    let highest = |rows: &[Vec<&str>]| rows.iter().flatten().filter_map(|tile| tile.parse::<usize>().ok()).max();
    let is_whole = |height: &usize| highest(&rows[..*height]) == Some(width * height - 1);
    if let Some(height) = (2..rows.len()).find(|height| is_whole(height) && rows.len().is_multiple_of(*height)) {
        rows.truncate(height);
    }
    let count: usize = rows.iter().map(Vec::len).sum();
    match rows.len() {
        1 => ((count + 1).isqrt(), (count + 1).isqrt()),
        height => (count.div_ceil(height), height),
    }
}

fn parts(line: &str) -> Vec<&str> {
    let is_between = |letter: char| letter.is_whitespace() || ",;|│┃║[](){}\"'".contains(letter);
    line.split(is_between).filter(|part| !part.is_empty()).take(1000).collect()
}

fn cell(part: &str) -> Option<&str> {
    match part {
        "_" | "__" | "." | ".." | "x" | "X" | "-" | "--" | "*" | "b" | "B" | "-1" | "□" | "None" | "null" => {
            Some("0")
        }
        _ => part.bytes().all(|byte| byte.is_ascii_digit()).then_some(part),
    }
}

fn cells(line: &str) -> Option<Vec<&str>> {
    let parts = parts(line);
    match parts[..] {
        [] => None,
        // "013425786", or a row of it
        [packed] if matches!(packed.len(), 3 | 9) && packed.is_ascii() => {
            (0..packed.len()).map(|at| cell(&packed[at..=at])).collect()
        }
        _ => parts.into_iter().map(cell).collect(),
    }
}
