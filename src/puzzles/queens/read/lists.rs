//! Boards written as numbers: a column for each row, coordinate pairs, or chess squares.

use super::{Found, bracketed, without_label};
use crate::{
    puzzles::queens::read::Form,
    read::{
        marking::{has_digit, is_chatter, is_rule, records, without_count},
        tokens::{Token, Vocabulary, tokens},
    },
    search::Fuel,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Plain,
    /// Announces a board, and may be followed by its number.
    Heading,
    /// Tells of a search at work, whose queens come and go.
    Search,
}

static WORDS: Vocabulary<Sense> = Vocabulary::new(&[
    (
        Sense::Plain,
        "row col column queen q at in on is the of and place placed placing put position goes r c x y",
    ),
    (Sense::Plain, "queens rows columns positions are should be located"),
    (Sense::Plain, "第 行 列 皇 后 在 个 放 位 置 于"),
    (Sense::Heading, "solution solutions answer no case board 解 案 种"),
    (
        Sense::Search,
        "remove removed removing backtrack backtracking try trying undo conflict 溯 撤",
    ),
]);

/// What programs print for a row without a queen.
const NONE: i32 = -1;

/// The numbers of a part, and whether it has no words but "row", "column" and the like.
fn numbers(part: &str) -> (Vec<i32>, bool) {
    let mut numbers = Vec::new();
    let mut is_plain = true;
    let mut rest = tokens(part);
    let mut is_after_digit = false;
    while let Some(token) = rest.next() {
        match token {
            Token::Number(number) => numbers.push(number.min(99_999) as i32),
            Token::Symbol('-') if !is_after_digit && rest.touches_digit() && rest.peek() == Some(Token::Number(1)) => {
                numbers.push(NONE);
                rest.next();
            }
            Token::Word(_) => is_plain &= WORDS.meaning(token) == Some(Sense::Plain),
            Token::Decimal | Token::Symbol('?' | '/' | '\u{fffd}') => is_plain = false,
            _ => {}
        }
        is_after_digit = token.number().is_some() && !rest.rest().starts_with(' ');
    }
    (numbers, is_plain)
}

fn has_word(line: &str, kind: Sense) -> bool {
    tokens(line).take(12).any(|token| WORDS.meaning(token) == Some(kind))
}

/// Numbers count from 1 if the board's size turns up more often than 0 does.
fn origin(values: impl Iterator<Item = i32>, size: usize) -> i32 {
    i32::from(
        values
            .map(|value| i32::from(value == size as i32) - i32::from(value == 0))
            .sum::<i32>()
            > 0,
    )
}

pub async fn find_columns(size: usize, text: &str, fuel: &Fuel) -> Found {
    let mut found = Found {
        form: Form::Columns,
        ..Found::default()
    };
    let mut is_packed = false;
    for (number, line) in records(text) {
        fuel.burn(5 + 4 * line.len()).await;
        if found.is_overfull() {
            break;
        }
        if !has_digit(line) {
            continue;
        }
        let body = without_label(line);
        let is_unclosed = body.contains('[') && !body.contains(']');
        let is_aside = !body.contains(['[', '(']) && is_chatter(line);
        for part in bracketed(body) {
            fuel.burn(10).await;
            let (mut columns, mut is_plain) = numbers(part);
            let packed = part.trim().trim_matches([',', '"', '\'']);
            if (4..10).contains(&size) && packed.len() > 1 && packed.bytes().all(|byte| byte.is_ascii_digit()) {
                is_packed |= packed.len() == size;
                let is_count = packed.len() != size
                    && (!is_packed || body.len() < line.len() || packed.parse() == Ok(found.ends.len()));
                columns = packed
                    .bytes()
                    .map(|digit| i32::from(digit - b'0'))
                    .filter(|_| !is_count)
                    .collect();
            } else if columns.len() == size + 1 && has_word(part, Sense::Heading) {
                columns = columns.split_off(1);
                is_plain = true;
            }
            if is_plain && columns.len() == size {
                for (row, column) in (0..).zip(columns).filter(|&(_, column)| column != NONE) {
                    found.add(row, column, number);
                }
                found.end_board();
                found.weight += size;
                continue;
            }
            let is_cut = !found.ends.is_empty() && is_plain && (columns.len() > 1 || is_unclosed);
            let is_smudged = !is_plain
                && !packed.contains(' ')
                && packed.bytes().filter(u8::is_ascii_digit).count() + 2 >= size.max(5);
            let is_near = is_smudged || columns.len() > 2 && columns.iter().all(|&column| column <= size as i32 + 1);
            if (is_near || is_cut && !columns.is_empty()) && found.puzzling.is_none() && !is_aside && !is_chatter(part)
            {
                found.puzzle(number);
            }
        }
    }
    let first = origin(found.queens.iter().map(|queen| queen.square.column), size);
    for queen in &mut found.queens {
        queen.square.row += first;
    }
    Found {
        origin: (first, first),
        ..found
    }
}

fn pairs_on(line: &str) -> Vec<(i32, i32)> {
    let pair = |part: &str| match numbers(part) {
        (numbers, true) if numbers.len() == 2 => Some((numbers[0], numbers[1])),
        _ => None,
    };
    if line.contains(['(', '[', '{']) {
        let pairs: Vec<_> = bracketed(line).filter_map(pair).collect();
        if !pairs.is_empty() {
            return pairs;
        }
    }
    // "{0: 1, 1: 3}" or "0,1 1,3"
    let clauses = |marks: &[char]| -> Option<Vec<_>> {
        without_label(line)
            .split(marks)
            .filter(|clause| !clause.trim().is_empty())
            .map(pair)
            .collect()
    };
    let listed = || {
        clauses(&[',', ';'])
            .or_else(|| clauses(&[' ', ';']))
            .filter(|pairs| pairs.len() > 1)
    };
    match numbers(line) {
        (numbers, true) if numbers.len() == 2 => vec![(numbers[0], numbers[1])],
        // "Queen 1: row 0, column 1"
        (numbers, true) if numbers.len() == 3 && (has_word(line, Sense::Plain) || without_count(line) != line) => {
            vec![(numbers[1], numbers[2])]
        }
        (numbers, _) if numbers.len() > 3 && line.contains([',', ';']) => listed().unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn squares_on(line: &str, size: usize) -> Vec<(i32, i32)> {
    let mut squares = Vec::new();
    let mut rest = tokens(line);
    while let Some(token) = rest.next() {
        if let Token::Word(word) = token
            && let [file] | [b'Q', file] = *word.as_bytes()
            && rest.touches_digit()
            && let Some(Token::Number(rank)) = rest.peek()
            && usize::from(file.to_ascii_lowercase() - b'a') <= size
        {
            squares.push((
                size as i32 - rank.min(99_999) as i32,
                i32::from(file.to_ascii_lowercase() - b'a'),
            ));
        }
    }
    squares
}

/// Gathers queens that are named one by one into boards.
async fn gather(size: usize, text: &str, on_line: impl Fn(&str) -> Vec<(i32, i32)>, fuel: &Fuel) -> Found {
    let mut found = Found::default();
    for (number, line) in records(text) {
        fuel.burn(5 + 4 * line.len()).await;
        if found.is_overfull() {
            break;
        }
        let has_digit = has_digit(line);
        let squares = if has_digit { on_line(line) } else { Vec::new() };
        if squares.is_empty() {
            let is_amid_board = found.open() > 0 && !is_rule(line) && !has_word(line, Sense::Heading);
            let is_cut = !found.queens.is_empty() && line.matches('(').count() > line.matches(')').count();
            let is_smudged = has_digit
                && found.puzzling.is_none()
                && matches!(numbers(line), (numbers, false) if numbers.len() >= size.max(5));
            if (is_amid_board || is_cut || is_smudged) && !is_chatter(line) {
                found.puzzle(number);
            }
            if found.open() > 1 || !is_rule(line) {
                found.end_board();
            }
            continue;
        }
        if has_word(line, Sense::Search) {
            return Found {
                puzzling: Some(number),
                ..Found::default()
            };
        }
        let is_whole_board = squares.len() > 2 && 2 * squares.len() > size && found.open() == 0 && !line.ends_with(',');
        // A board that falls short may have lost a queen to our reading.
        let is_strange = |token: Token| {
            matches!(token, Token::Symbol('?' | '\u{fffd}'))
                || matches!(token, Token::Word(word) if word.len() > 2 && WORDS.meaning(token).is_none())
        };
        let has_more = || {
            line.matches('(').count() > squares.len()
                || squares.len() > 1 && tokens(without_label(line)).any(is_strange)
        };
        if !squares.len().is_multiple_of(size) && (squares.len() > size || has_more()) {
            found.puzzle(number);
        }
        found.weight += 3 * squares.len();
        for (row, column) in squares {
            found.add(row, column, number);
            if found.open() == size {
                found.end_board();
            }
        }
        if is_whole_board {
            found.end_board();
        }
    }
    found.end_board();
    // One pair of numbers could be anything.
    if found.queens.len() == 1 && size > 1 {
        Found::default()
    } else {
        found
    }
}

pub async fn find_pairs(size: usize, text: &str, fuel: &Fuel) -> Found {
    let found = gather(size, text, pairs_on, fuel).await;
    let squares = || found.queens.iter().map(|queen| queen.square);
    // "Queen 1 is in column 0" counts its two numbers differently. A board that stops short shows less.
    let both = origin(squares().flat_map(|square| [square.row, square.column]), size);
    let own = |values: Vec<i32>| {
        if values.contains(&0) == values.contains(&(size as i32)) {
            both
        } else {
            origin(values.into_iter(), size)
        }
    };
    let origin = (
        own(squares().map(|square| square.row).collect()),
        own(squares().map(|square| square.column).collect()),
    );
    Found {
        form: Form::Pairs,
        origin,
        ..found
    }
}

pub async fn find_squares(size: usize, text: &str, fuel: &Fuel) -> Found {
    Found {
        form: Form::Squares,
        ..gather(size, text, |line| squares_on(line, size), fuel).await
    }
}
