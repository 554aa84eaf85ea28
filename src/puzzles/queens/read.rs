//! Reads queens boards by their shape: grids, lists of columns, coordinate pairs or chess squares.

use super::{
    Queens,
    rules::{Board, shared_line},
    solve::why_impossible,
};
use crate::{
    base::{
        grid::Cell,
        tokens::{Token, tokens},
    },
    puzzle::marking::{Judgement, Marker, Verdict, is_chatter, numbered_lines, without_count},
    search::{Fuel, Job},
};
use std::collections::HashSet;

const READINGS: [(&str, &str); 4] =
    [("grid", "grids"), ("columns", "lists of columns"), ("pairs", "row and column pairs"), ("chess", "chess squares")];

pub const MARKER: Marker<Queens> = Marker {
    readings: &["grid", "columns", "pairs", "chess"],
    judge: |board, text, forced| {
        Job::new(async move |fuel| {
            if let Some(judgement) = why_impossible(&board).and_then(|_| Judgement::if_it_says_impossible(&text)) {
                return judgement;
            }
            let mut best = (0, Judgement::nothing_in(&text));
            for (reading, name) in
                READINGS.into_iter().filter(|(reading, _)| forced.is_none_or(|forced| forced == *reading))
            {
                let found = find(reading, board.size, &text, fuel).await;
                // The reading that accounts for most of the file wins, so a wrong board can't hide.
                let weight = found.boards.iter().map(|board| board.queens.len().max(1) * board.weight).sum();
                if weight > best.0 {
                    best = (weight, judge(&board, found, name, fuel).await);
                }
            }
            best.1
        })
    },
};

struct Printed {
    queens: Vec<Cell>,
    line: usize,
    /// How much of the file each queen accounts for.
    weight: usize,
}

#[derive(Default)]
struct Found<'a> {
    boards: Vec<Printed>,
    /// The first line that looks like part of a board but does not make one.
    puzzling: Option<(usize, &'a str)>,
    is_from_one: bool,
}

/// The innermost bracketed parts of a line after its label; quoted rows count as parts too.
fn parts(line: &str) -> impl Iterator<Item = &str> {
    let line = without_count(line);
    let is_label = |label: &&str| {
        label.contains(|letter: char| letter.is_alphabetic()) && label.len() > 1 && !label.contains(['[', '('])
    };
    let line = line.split_once([':', '=']).filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest);
    line.split(['[', ']', '(', ')', '{', '}']).flat_map(|part| {
        let has_quoted_rows = part.split(['"', '\'']).nth(1).is_some_and(|quoted| quoted.chars().count() > 1);
        part.split(move |letter| has_quoted_rows && (letter == '"' || letter == '\''))
    })
}

/// A row of `size` symbols, of which the rare one is the queen.
fn grid_row(part: &str, size: usize) -> Option<Vec<char>> {
    let mut cells: Vec<char> = part
        .chars()
        .filter(|letter| !letter.is_whitespace() && !",|│\"'".contains(*letter))
        .take(3 * size + 3)
        .collect();
    if part.matches(['|', '│']).count() == size + 1 {
        cells =
            part.split(['|', '│']).skip(1).take(size).map(|cell| cell.trim().chars().next().unwrap_or(' ')).collect();
    } else if cells.len() == size + 1 && cells[0].is_ascii_digit() && !cells[1].is_ascii_digit() {
        cells.remove(0);
    }
    let kinds = cells.iter().collect::<HashSet<_>>().len();
    let is_rule = kinds == 1 && "-=+*~".contains(cells[0]) && !part.trim().contains(' ');
    let is_numbers = cells.iter().any(|cell| ('2'..='9').contains(cell));
    let is_word = kinds > 2 && cells.iter().all(|cell| cell.is_alphabetic());
    (cells.len() == size && kinds <= 3 && !is_rule && !is_numbers && !is_word).then_some(cells)
}

fn queens_in_grid(cells: &[char], size: usize) -> Vec<Cell> {
    let count = |symbol: char| cells.iter().filter(|&&cell| cell == symbol).count();
    let known = "Qq♛♕👑1".chars().find(|&symbol| count(symbol) > 0 && (count(symbol) <= cells.len() / 2 || size < 3));
    let kinds: HashSet<char> = cells.iter().copied().collect();
    let queen = known.or_else(|| {
        kinds.iter().copied().min_by_key(|&symbol| (count(symbol), symbol)).filter(|_| kinds.len() > 1 || size == 1)
    });
    let at = |index: usize| Cell::new((index / size) as i32, (index % size) as i32);
    (0..cells.len()).filter(|&index| Some(cells[index]) == queen).map(at).collect()
}

/// The numbers of a part that has no words but "row", "column" and the like.
fn numbers(part: &str, size: usize) -> Option<Vec<i32>> {
    let packed = part.trim();
    if (4..10).contains(&size) && packed.len() == size && packed.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(packed.bytes().map(|byte| i32::from(byte - b'0')).collect());
    }
    let is_plain = |token: Token| {
        token != Token::Decimal
            && (!token.is_word()
                || token.is_any("row col column queen q at in on is place placed r c x y 第 行 列 皇 后 在"))
    };
    tokens(part)
        .all(is_plain)
        .then(|| tokens(part).filter_map(Token::number).map(|number| number.min(99_999) as i32).collect())
}

async fn find<'a>(reading: &str, size: usize, text: &'a str, fuel: &Fuel) -> Found<'a> {
    let mut found = Found::default();
    // A board that is still being gathered: its first line, and its cells or queens so far.
    let (mut first, mut cells, mut queens): ((usize, &str), Vec<char>, Vec<Cell>) = Default::default();
    for (number, line) in numbered_lines(text).chain([(usize::MAX, "end")]) {
        fuel.burn(5 + 4 * line.len()).await;
        let before = cells.len() + queens.len() + found.boards.len() * size * size;
        if cells.is_empty() && queens.is_empty() {
            first = (number, line);
        }
        let mut add =
            |queens: Vec<Cell>, line: usize, weight: usize| found.boards.push(Printed { queens, line, weight });
        match reading {
            "grid" => {
                for row in parts(line).filter_map(|part| grid_row(part, size)) {
                    cells.extend(row);
                    if cells.len() == size * size {
                        add(queens_in_grid(&std::mem::take(&mut cells), size), first.0, 2 * size);
                    }
                }
            }
            "columns" => {
                for columns in parts(line).filter_map(|part| numbers(part, size)) {
                    if columns.len() == size {
                        add((0..).zip(columns).map(|(row, column)| Cell::new(row, column)).collect(), number, 1);
                    } else if columns.len() > 2 && !is_chatter(line) {
                        found.puzzling.get_or_insert((number, line));
                    }
                }
            }
            _ => {
                if reading == "chess" {
                    let square = |pair: (Token, Token)| match pair {
                        (Token::Word(file), Token::Number(rank)) if file.trim_start_matches('Q').len() == 1 => {
                            let file = file.bytes().last()?.to_ascii_lowercase();
                            Some(Cell::new(size as i32 - rank.min(99_999) as i32, i32::from(file - b'a')))
                                .filter(|square| square.column <= size as i32)
                        }
                        _ => None,
                    };
                    queens.extend(tokens(line).zip(tokens(line).skip(1)).filter_map(square));
                } else {
                    let whole = numbers(line, 0).filter(|all| all.len() == 2).into_iter();
                    let mut pairs: Vec<Vec<i32>> =
                        parts(line).filter_map(|part| numbers(part, 0)).filter(|all| all.len() == 2).collect();
                    pairs.extend(whole.take(usize::from(pairs.is_empty())));
                    queens.extend(pairs.into_iter().map(|pair| Cell::new(pair[0], pair[1])));
                }
                let whole = queens.len() / size * size;
                queens.drain(..whole).as_slice().chunks(size).for_each(|board| add(board.into(), first.0, 3));
            }
        }
        let has_grown = cells.len() + queens.len() + found.boards.len() * size * size != before;
        if !has_grown && line.contains(char::is_alphanumeric) {
            if cells.len() > size || queens.len() == 1 && !found.boards.is_empty() {
                found.puzzling.get_or_insert(first);
            } else if queens.len() > 1 {
                found.boards.push(Printed { queens: queens.clone(), line: first.0, weight: 1 });
            }
            (cells, queens) = Default::default();
        }
    }
    let all = || found.boards.iter().flat_map(|board| &board.queens);
    let has = |value: i32| all().any(|queen| queen.column == value || reading == "pairs" && queen.row == value);
    found.is_from_one = matches!(reading, "columns" | "pairs")
        && has(size as i32)
        && (!has(0) || all().filter(|queen| queen.column == 0).count() * 2 * size < all().count());
    for queen in found.boards.iter_mut().flat_map(|board| &mut board.queens).filter(|_| found.is_from_one) {
        *queen = queen.stepped((i32::from(reading == "pairs"), 1), -1);
    }
    found
}

async fn judge(start: &Board, found: Found<'_>, name: &str, fuel: &Fuel) -> Judgement<Cell> {
    let name = format!("{name}{}", if found.is_from_one { ", counted from 1" } else { "" });
    let (mut right, mut best) = (HashSet::new(), Judgement::begin(&name));
    let place = |queen: Cell| {
        format!(
            "row {}, column {}",
            queen.row + i32::from(found.is_from_one),
            queen.column + i32::from(found.is_from_one)
        )
    };
    for Printed { mut queens, line, .. } in found.boards {
        fuel.burn(queens.len().pow(2) / 4).await;
        let mut judgement = Judgement::begin(&name);
        for (index, &queen) in queens.iter().enumerate() {
            let standing = || start.queens.iter().filter(|&&given| given != queen).chain(&queens[..index]);
            let clash = standing()
                .find_map(|&other| Some((other, shared_line(queen, other).or((other == queen).then_some("square"))?)));
            let reason = match clash {
                _ if !start.shape().contains(queen) => format!("the queen at {} is off the board", place(queen)),
                Some((other, line)) => {
                    format!("the queen at {} shares a {line} with the one at {}", place(queen), place(other))
                }
                None => {
                    judgement.moves += 1;
                    judgement.replay.extend(Some(queen).filter(|queen| !start.queens.contains(queen)));
                    continue;
                }
            };
            // The replay ends with the mistake on the board.
            judgement.replay.push(queen);
            return Judgement { solutions: Some(right.len()), ..judgement.illegal(line, reason) };
        }
        if judgement.moves > best.moves {
            best = judgement;
        }
        if queens.len() == start.size {
            queens.sort_unstable();
            right.insert(queens);
        }
    }
    best.solutions = Some(right.len());
    match found.puzzling {
        Some((number, line)) => best.stopped_by(number, line),
        None if right.is_empty() => best,
        None => Judgement { verdict: Verdict::Solved, ..best },
    }
}
