//! Boards drawn as grids, in any two symbols.

use super::{Found, bracketed, without_label};
use crate::{
    puzzles::queens::read::Form,
    read::marking::{is_rule, records},
    search::Fuel,
};

const QUEENS: &str = "Qq♛♕👑后";
const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The one symbol that a cell such as "Q", "_Q_", "--", "True" or "1.0" stands for.
fn symbol(cell: &str) -> Option<char> {
    let cell = cell.trim_ascii().trim_matches(['"', '\'']);
    let Some(first) = cell.chars().next() else {
        return Some(' ');
    };
    match cell {
        _ if cell.len() == first.len_utf8() => Some(first),
        "True" | "true" | "1." | "1.0" => Some('1'),
        "False" | "false" | "None" | "null" | "0." | "0.0" => Some('0'),
        _ if cell.len() > 8 => None,
        _ if cell.chars().all(|other| other == first) && !first.is_ascii_digit() => Some(first),
        _ => cell
            .trim_matches(|edge: char| edge == '_' || edge.is_ascii_digit())
            .parse()
            .ok()
            .filter(|&middle| QUEENS.contains(middle)),
    }
}

/// The symbols of exactly `size` cells, which may have the row's number on either side.
fn exactly<'a>(cells: impl Iterator<Item = &'a str>, size: usize) -> Option<Vec<char>> {
    let cells: Vec<&str> = cells.take(size + 3).collect();
    let is_number = |cell: &str| cell.trim().parse::<u16>().is_ok();
    let cells = match cells[..] {
        _ if cells.len() == size => &cells[..],
        [first, ref row @ ..] if row.len() == size && is_number(first) => row,
        [ref row @ .., last] if row.len() == size && is_number(last) => row,
        [first, ref row @ .., last] if row.len() == size && is_number(first) && first == last => row,
        _ => return None,
    };
    cells.iter().map(|cell| symbol(cell)).collect()
}

/// The different symbols, but no more than four.
fn kinds(cells: &[char]) -> Vec<char> {
    let mut kinds = Vec::new();
    for &cell in cells {
        if kinds.len() < 4 && !kinds.contains(&cell) {
            kinds.push(cell);
        }
    }
    kinds
}

fn plausible(mut row: Vec<char>) -> Option<Vec<char>> {
    let is_high = |cell: &char| ('2'..='9').contains(cell);
    // Some programs number their queens.
    if row.iter().filter(|&&cell| cell != '0').count() == 1 {
        for cell in row.iter_mut().filter(|cell| is_high(cell)) {
            *cell = '1';
        }
    }
    let kinds = kinds(&row);
    let is_word = kinds.len() > 2 && row.iter().all(|cell| cell.is_alphabetic());
    let is_border = row.iter().any(|cell| ('─'..='╿').contains(cell));
    (kinds.len() <= 3 && !row.iter().any(is_high) && !is_word && !is_border).then_some(row)
}

/// A row whose cells are parted by spaces or commas, or not at all.
fn plain_row(part: &str, size: usize) -> Option<Vec<char>> {
    let cells = || {
        part.split([' ', '\t', '\n', ',', '|', '│', '┃', '║'])
            .filter(|cell| !cell.is_empty())
    };
    let packed = || {
        let mut cells = cells();
        let first = cells.next()?;
        let second = cells.next();
        let row = second.map_or(Some(first), |second| first.parse::<u16>().ok().map(|_| second))?;
        (cells.next().is_none() && row.chars().take(size + 1).count() == size).then(|| row.chars().collect())
    };
    exactly(cells(), size).or_else(packed).and_then(plausible)
}

/// Gives each row on a line to `take`.
fn rows(line: &str, size: usize, mut take: impl FnMut(Vec<char>)) {
    let boxed = || {
        let inside = &line[line.find(BARS)?..line.rfind(BARS)?];
        exactly(inside.split(BARS).skip(1), size)
    };
    let between_bars = || exactly(line.contains(BARS).then(|| line.split(BARS))?, size);
    let in_brackets = || {
        exactly(
            line.split('[')
                .skip(1)
                .map(|cell| cell.split(']').next().unwrap_or(cell)),
            size,
        )
    };
    if let Some(row) = boxed().or_else(between_bars).or_else(in_brackets).and_then(plausible) {
        return take(row);
    }
    // A row of numpy's floats starts like a numbered line.
    let is_floats = line.contains("0. 0.") || line.contains("0. 1.");
    let width = line.trim().len();
    for part in bracketed(if is_floats { line } else { without_label(line) }).filter(|part| part.len() >= size) {
        match plain_row(part, size) {
            Some(row) => take(row),
            None if part.len() < width || part.contains(['"', '\'']) => {
                let strings = part
                    .split([',', '"', '\'', ' ', '\n'])
                    .filter(|string| string.len() >= size);
                strings.filter_map(|string| plain_row(string, size)).for_each(&mut take);
            }
            None => {}
        }
    }
}

/// The queen's symbol: a usual one, or else the rarest.
fn queen_symbol(cells: &[char], kinds: &[char]) -> Option<char> {
    let count = |symbol: &char| cells.iter().filter(|&cell| cell == symbol).count();
    let rarest = || {
        kinds
            .iter()
            .copied()
            .min_by_key(count)
            .filter(|_| kinds.len() > 1 || cells.len() == 1)
    };
    kinds
        .iter()
        .copied()
        .find(|&kind| QUEENS.contains(kind))
        .or_else(rarest)
}

/// Rows that follow each other evenly: one board, or several with nothing between them.
#[derive(Default)]
struct Block {
    cells: Vec<char>,
    lines: Vec<usize>,
}

impl Block {
    fn goes_on_at(&self, line: usize) -> bool {
        match self.lines[..] {
            [.., before, last] if before < last => line == last || line - last == last - before,
            [.., last] => line - last <= 2,
            [] => true,
        }
    }

    /// Turns the rows into boards, and notes the symbols that they were drawn in.
    fn close(&mut self, size: usize, found: &mut Found, symbols: &mut Vec<char>) {
        let Self { cells, lines } = std::mem::take(self);
        let mut rows: Vec<(&[char], usize)> = cells.chunks(size).zip(lines).collect();
        // A rule as wide as the board looks like an empty row, but not in a board of other symbols.
        let is_even = |row: &[char]| size > 1 && row.iter().all(|&cell| cell == row[0]);
        let drawn = rows
            .iter()
            .find(|(row, _)| !is_even(row))
            .map_or(Vec::new(), |(row, _)| kinds(row));
        let is_whole = rows.len().is_multiple_of(size);
        rows.retain(|(row, _)| !is_even(row) || !"-=*#~_+".contains(row[0]) || is_whole && drawn.contains(&row[0]));
        // A slightly larger board of ones and zeros looks like this one with its rows numbered.
        if size > 2 && (size + 1..=size + 2).contains(&rows.len()) && drawn.contains(&'0') {
            return found.puzzle(rows[0].1);
        }
        for board in rows.chunks(size) {
            let cells: Vec<char> = board.iter().flat_map(|(row, _)| row.iter().copied()).collect();
            let kinds = kinds(&cells);
            let has_queen = kinds.iter().any(|&kind| QUEENS.contains(kind));
            if rows.len() == 1 && size > 1 && !has_queen && !kinds.iter().all(|kind| symbols.contains(kind)) {
                continue;
            }
            found.weight += 2 * cells.len();
            let queen = queen_symbol(&cells, &kinds);
            // A third symbol is a chequered board's other colour, unless it is rare.
            let is_rare =
                |&kind: &char| Some(kind) != queen && cells.iter().filter(|&&cell| cell == kind).count() < size - 1;
            let blot = kinds.iter().find(|kind| kinds.len() > 2 && is_rare(kind));
            if let Some((_, line)) = blot.and_then(|blot| board.iter().find(|(row, _)| row.contains(blot))) {
                found.puzzle(*line);
            } else if board.len() < size {
                found.puzzle(board[0].1);
            } else {
                for index in (0..cells.len()).filter(|&index| Some(cells[index]) == queen) {
                    found.add((index / size) as i32, (index % size) as i32, board[index / size].1);
                }
                found.end_board();
                *symbols = kinds;
            }
        }
    }
}

pub async fn find(size: usize, text: &str, fuel: &Fuel) -> Found {
    let mut found = Found {
        form: Form::Grids,
        ..Found::default()
    };
    let mut block = Block::default();
    let mut symbols = Vec::new();
    for (number, line) in records(text) {
        fuel.burn(5 + 4 * line.len()).await;
        if found.is_overfull() {
            break;
        }
        // Boards with nothing between them are taken a batch at a time.
        if block.lines.len() > 10_000 && block.lines.len().is_multiple_of(size) {
            block.close(size, &mut found, &mut symbols);
        }
        let mut has_rows = false;
        rows(line, size, |row| {
            if !block.goes_on_at(number) {
                block.close(size, &mut found, &mut symbols);
            }
            block.cells.extend(row);
            block.lines.push(number);
            has_rows = true;
        });
        if !has_rows && !is_rule(line) {
            let is_cut = block.lines.len() > 1 && block.lines.len() < size && block.goes_on_at(number);
            let earlier = found.puzzling;
            block.close(size, &mut found, &mut symbols);
            if is_cut && earlier.is_none() && found.puzzling.is_some() {
                found.puzzling = Some(number);
            }
            // A row of the wrong length; a lone number is a count.
            let is_drawn = |letter: char| symbols.contains(&letter) || " ,|[]\"'".contains(letter);
            if !symbols.is_empty() && line.chars().all(is_drawn) && line.trim().parse::<u8>().is_err() {
                found.puzzle(number);
            }
        }
    }
    block.close(size, &mut found, &mut symbols);
    found
}
