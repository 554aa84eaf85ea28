//! A solution printed as one whole board after another.

use crate::{
    base::{
        grid::Shape,
        tokens::{Token, tokens},
    },
    puzzle::marking::{Judgement, Verdict, numbered_lines},
    puzzles::slide::rules::Board,
    search::Fuel,
};
use std::ops::RangeInclusive;

pub struct Printed {
    /// Fewer than the board has, if it broke off.
    tiles: Vec<u8>,
    pub lines: RangeInclusive<usize>,
    /// Whether the line before calls it the goal.
    is_labelled_goal: bool,
}

impl Printed {
    pub fn is_whole(&self) -> bool {
        self.tiles.len() > 3 && (0..self.tiles.len() as u8).all(|tile| self.tiles.contains(&tile))
    }
}

/// The cells on a line that has nothing else but a label and punctuation.
fn cells(line: &str, shape: Shape) -> Option<Vec<u8>> {
    let line = line.rsplit([':', '=']).next()?;
    let packed = line.trim_matches(|letter: char| !letter.is_ascii_digit() && !letter.is_alphabetic() && letter != '_');
    let is_packed = packed.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_');
    if is_packed && shape.area() <= 10 && packed.len() > 2 && [shape.width, shape.area()].contains(&packed.len()) {
        return Some(packed.bytes().map(|byte| if byte == b'_' { 0 } else { byte - b'0' }).collect());
    }
    let (mut cells, mut was_gap) = (Vec::new(), false);
    for token in tokens(line) {
        let is_gap = matches!(token, Token::Symbol('_' | '.' | '*' | '#' | '-' | '□')) || token.is_any("x b none null");
        match token {
            Token::Number(number) => cells.push(number.min(255) as u8),
            _ if is_gap => cells.extend((!was_gap).then_some(0)),
            Token::Word(_) | Token::Decimal => return None,
            _ => {}
        }
        was_gap = is_gap;
    }
    if cells.len() + 1 == shape.width && !cells.contains(&0) && line.contains("  ") {
        // A gap left blank is where the run of spaces is longest.
        let spaces = line.split(|letter: char| letter.is_ascii_digit()).filter(|part| !part.is_empty()).map(str::len);
        let leading = line.starts_with(|first: char| first.is_ascii_digit()).then_some(0);
        let widths: Vec<usize> = leading.into_iter().chain(spaces).collect();
        cells.insert((0..widths.len()).rev().max_by_key(|&index| widths[index])?.min(cells.len()), 0);
    }
    (cells.len() > 1).then_some(cells)
}

pub async fn find(shape: Shape, text: &str, fuel: &Fuel) -> Vec<Printed> {
    let (mut found, mut is_labelled_goal): (Vec<Printed>, bool) = (Vec::new(), false);
    for (number, line) in numbered_lines(text) {
        fuel.burn(5 + line.len()).await;
        let cells =
            cells(line, shape).filter(|cells| cells.len() == shape.width || cells.len().is_multiple_of(shape.area()));
        if line.contains(char::is_alphabetic) {
            is_labelled_goal = tokens(line).take(20).any(|token| token.is_any("goal target 标"));
        }
        for part in cells.iter().flat_map(|cells| cells.chunks(shape.area())) {
            match found.last_mut() {
                Some(open) if open.tiles.len() + part.len() <= shape.area() && number <= open.lines.end() + 2 => {
                    open.tiles.extend(part);
                    open.lines = *open.lines.start()..=number;
                }
                _ => found.push(Printed { tiles: part.into(), lines: number..=number, is_labelled_goal }),
            }
            is_labelled_goal = false;
        }
    }
    found
}

pub async fn judge(start: &Board, printed: &[Printed], text: &str, fuel: &Fuel) -> Judgement<u8> {
    let (mut board, mut judgement) = (start.clone(), Judgement::begin("whole boards, one after another"));
    let mut has_begun = false;
    for shown in printed {
        fuel.burn(20).await;
        let (line, next) = (*shown.lines.start(), Board { tiles: shown.tiles.clone(), ..*start });
        let puzzled = |judgement: Judgement<u8>| judgement.stopped_by(line, text.lines().nth(line - 1).unwrap_or(""));
        if next.tiles.len() != board.tiles.len() {
            return puzzled(judgement);
        }
        let tile = next.tiles[board.position(0)];
        if next == board {
            has_begun = true;
        } else if judgement.moves == 0 && shown.is_labelled_goal && next.is_solved() {
            // Many programs show the start and the goal before the path.
        } else if board.play(tile).is_ok_and(|played| played == next) {
            (board, has_begun) = (next, true);
            judgement.accept(tile);
        } else if !has_begun {
            return puzzled(judgement);
        } else {
            return judgement.illegal(line, "this board is not one slide away from the one before");
        }
    }
    match (judgement.moves, board.is_solved()) {
        (_, true) if has_begun => Judgement { verdict: Verdict::Solved, ..judgement },
        (0, _) => Judgement::nothing_in(text),
        _ => judgement,
    }
}
