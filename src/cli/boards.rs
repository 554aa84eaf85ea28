//! From arguments to boards: IDs, and files of them.

use super::{Status, warn};
use crate::{
    base::{id::Id, text},
    catalog::Catalog,
    platform::desktop::{files, fresh_seed},
    puzzle::marking::MOST_BYTES,
    search::finish,
    shell::{Position, desk},
};
use std::path::Path;

pub fn deal(catalog: &Catalog, id: &Id, count: usize) -> Result<Vec<Box<dyn Position>>, String> {
    let kind = catalog.kind(&id.puzzle)?;
    finish(async |fuel| desk::deal_different(kind, id, count, fresh_seed(), fuel).await)
}

/// Reports what dealing could not do, once for each remark.
pub fn report_remarks(boards: &[Box<dyn Position>]) -> Status {
    let mut seen = std::collections::HashSet::new();
    boards.iter().flat_map(|board| board.remarks()).filter(|remark| seen.insert(remark.clone())).for_each(warn);
    if seen.is_empty() { Status::Yes } else { Status::No }
}

/// A board's text, and where it came from, to put before any complaint about it.
pub struct Source {
    pub text: String,
    pub place: String,
}

/// The argument itself if it is an ID, or else the boards in the file that it names.
pub fn sources(catalog: &Catalog, argument: &str) -> Result<Vec<Source>, String> {
    let path = Path::new(argument);
    let looks_like_a_path = !argument.contains([':', '@', ',']) && argument.contains(['.', '/', '\\']);
    let is_id = catalog.parse(argument).is_ok() && (argument.contains(':') || !path.is_file());
    if is_id || !(argument == "-" || path.exists() || looks_like_a_path) {
        return Ok(vec![Source { text: argument.to_owned(), place: String::new() }]);
    }
    let bytes = files::read(path, MOST_BYTES)?;
    if bytes.len() > MOST_BYTES {
        return Err(format!("{argument} is over the limit of 64 MB; split it"));
    }
    let text = text::decode(&bytes).map_err(|kind| format!("{argument} is {kind}, not a file of boards"))?;
    let place = |number: usize| format!("{argument}, line {number}: ");
    let by_line: Vec<Source> =
        content_lines(&text).map(|(number, line)| Source { text: line.to_owned(), place: place(number) }).collect();
    let first = by_line
        .first()
        .ok_or_else(|| format!("{argument} is empty; it should hold game IDs, one a line, or a sliding board"))?;
    let adopt = |text: &str| catalog.kinds.iter().find_map(|kind| kind.adopt(text));
    let opens = |text: &str| catalog.open(text, 0).finish().is_ok();
    let Some(whole) = adopt(&text) else { return Ok(by_line) };
    // Rows of numbers are one grid, unless the first row is a whole board.
    if opens(&first.text) && (!opens(&whole) || adopt(&first.text).is_none_or(|own| own == whole)) {
        return Ok(by_line);
    }
    // Blocks that are all alike are so many boards. Otherwise what follows the first is notes.
    let blocks = blocks(&text);
    let is_board =
        |(_, lines): &(usize, Vec<&str>)| lines.len() == blocks[0].1.len() && adopt(&lines.join("\n")).is_some();
    if blocks.len() > 1 && blocks.iter().all(is_board) && opens(&blocks[0].1.join("\n")) {
        let source = |(number, lines): (usize, Vec<&str>)| Source { text: lines.join("\n"), place: place(number) };
        return Ok(blocks.into_iter().map(source).collect());
    }
    Ok(vec![Source { text: whole, place: format!("{argument}: ") }])
}

/// The runs of lines between blank lines, each with its first line's number.
fn blocks(text: &str) -> Vec<(usize, Vec<&str>)> {
    let mut blocks: Vec<(usize, Vec<&str>)> = Vec::new();
    for (number, line) in content_lines(text) {
        match blocks.last_mut() {
            Some((first, lines)) if *first + lines.len() == number => lines.push(line),
            _ => blocks.push((number, vec![line])),
        }
    }
    blocks
}

fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// The one board that students were set.
pub fn task(catalog: &Catalog, argument: &str) -> Result<Box<dyn Position>, String> {
    let sources = sources(catalog, argument)?;
    let [Source { text, place }] = sources.as_slice() else {
        return Err(format!("{argument} holds {} boards; name just one", sources.len()));
    };
    let open = |seed: u64| catalog.open(text, seed).finish().map_err(|problem| format!("{place}{problem}"));
    let board = open(0)?;
    board.readings()?;
    if (1..8).any(|seed| open(seed).is_ok_and(|other| other.id() != board.id())) {
        return Err(format!("{text} is a different board each time; give the class's own board, or a seed"));
    }
    Ok(board)
}
