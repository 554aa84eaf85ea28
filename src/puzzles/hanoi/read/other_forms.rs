//! Hanoi as the pegs' contents, as a pick-up and its put-down, or packed as `13 12 32`.

use crate::{
    puzzles::hanoi::model::{Board, peg_name},
    read::{
        marking::Respelt,
        tokens::{Token, tokens},
    },
};

pub fn respell(board: &Board, text: &str) -> Vec<Respelt> {
    [contents(board, text), two_lines(text), packed(board, text)]
        .into_iter()
        .flatten()
        .collect()
}

/// One peg as it was printed.
struct Pile<'a> {
    line: usize,
    label: Option<Token<'a>>,
    disks: Vec<u64>,
}

/// Each innermost bracket, or else what follows each label and its colon.
fn piles_on(number: usize, line: &str) -> Option<Vec<Pile<'_>>> {
    let is_bracketed = line.contains(['[', '(']);
    let all: Vec<Token> = tokens(line).collect();
    let mut piles: Vec<Pile> = Vec::new();
    let mut label = None;
    let mut is_open = false;
    for (index, &token) in all.iter().enumerate() {
        let is_label = matches!(all.get(index + 1), Some(Token::Symbol(':' | '=')));
        match token {
            Token::Symbol('[' | '(') => {
                let outer = piles.pop_if(|_| is_open);
                piles.push(Pile {
                    line: number,
                    label: label.take().filter(|_| outer.is_none()),
                    disks: Vec::new(),
                });
                is_open = true;
            }
            Token::Symbol(']' | ')') => is_open = false,
            Token::Word(_) | Token::Number(_) if is_label && !is_bracketed => {
                piles.push(Pile {
                    line: number,
                    label: Some(token),
                    disks: Vec::new(),
                });
                is_open = true;
            }
            Token::Number(disk) if is_open => piles.last_mut()?.disks.extend((disk > 0).then_some(disk)),
            Token::Word(_) | Token::Number(_) => label = Some(token),
            _ => {}
        }
    }
    // "Step 3:" and "Total moves: 7" are no pegs.
    let is_heading = all
        .iter()
        .any(|token| token.is_any("step move moves total state initial final disks number time"));
    if is_heading && !is_bracketed && !piles.is_empty() {
        piles.remove(0);
    }
    Some(piles).filter(|piles| !piles.is_empty())
}

/// Each disk's peg. A recursive program may print its pegs in any order, so they go by the order of
/// their labels in the first state.
fn state(piles: &[Pile], first: &[Pile], count: usize) -> Option<Vec<u8>> {
    let mut names: Vec<Option<Token>> = first.iter().map(|pile| pile.label).collect();
    names.sort_by_key(|name| match name {
        Some(Token::Word(word)) if word.len() == 1 => u64::from(word.as_bytes()[0]),
        Some(Token::Number(number)) => *number,
        _ => 0,
    });
    let is_labelled = names.iter().all(Option::is_some);
    let mut pegs = vec![None; count];
    for (place, pile) in piles.iter().enumerate() {
        let peg = if is_labelled {
            names.iter().position(|name| *name == pile.label)?
        } else {
            place
        };
        for &disk in &pile.disks {
            if pegs
                .get_mut(usize::try_from(disk - 1).ok()?)?
                .replace(peg as u8)
                .is_some()
            {
                return None;
            }
        }
    }
    pegs.into_iter().collect()
}

fn contents(board: &Board, text: &str) -> Option<Respelt> {
    // Where the moves are printed too, they are the answer: right contents must not hide a garbled move.
    let names_move = |line: &&str| line.contains("->") || tokens(line).any(|token| token.is_any("to"));
    if text.lines().filter(names_move).count() > 1 {
        return None;
    }
    let piles: Vec<Pile> = (1..)
        .zip(text.lines())
        .filter_map(|(number, line)| piles_on(number, line))
        .flatten()
        .collect();
    let pegs = usize::from(board.pegs);
    if piles.len() < 2 * pegs || !piles.len().is_multiple_of(pegs) {
        return None;
    }
    let mut respelt = Respelt::default();
    let mut before = board.disks.clone();
    for piles_now in piles.chunks(pegs) {
        let now = state(piles_now, &piles[..pegs], before.len())?;
        match (0..now.len())
            .filter(|&disk| now[disk] != before[disk])
            .collect::<Vec<_>>()[..]
        {
            [] => {}
            [disk] => respelt.push(
                piles_now[0].line,
                &format!(
                    "Move disk {} from {} to {}",
                    disk + 1,
                    peg_name(before[disk]),
                    peg_name(now[disk])
                ),
            ),
            _ => return None,
        }
        before = now;
    }
    // A crash after the last state must still be seen.
    for (number, line) in (1..).zip(text.lines()).skip(piles[piles.len() - 1].line) {
        respelt.push(number, line);
    }
    Some(respelt)
}

fn two_lines(text: &str) -> Option<Respelt> {
    let has = |line: &str, words: &str| tokens(line).any(|token| token.is_any(words));
    let lifts = |line: &str| {
        has(
            line,
            "pick picked picking lift lifted take took remove removed pop popped 取 拿",
        )
    };
    let lays = |line: &str| has(line, "put place placed drop dropped push pushed set 放");
    let lines: Vec<&str> = text.lines().collect();
    let mut respelt = Respelt::default();
    let mut has_any = false;
    let mut at = 0;
    while at < lines.len() {
        let Some(second) = lines
            .get(at + 1)
            .filter(|second| lifts(lines[at]) && !lays(lines[at]) && lays(second))
        else {
            respelt.push(at + 1, lines[at]);
            at += 1;
            continue;
        };
        let [from, to] = [lines[at], second].map(|line| {
            line.split(|letter: char| !letter.is_ascii_alphanumeric())
                .rfind(|word| !word.is_empty())
        });
        let disk = tokens(lines[at])
            .skip_while(|token| !token.is_any("disk disc"))
            .nth(1)
            .and_then(Token::number);
        let disk = disk.map_or(String::new(), |disk| format!("disk {disk} "));
        respelt.push(at + 2, &format!("Move {disk}from {} to {}", from?, to?));
        has_any = true;
        at += 2;
    }
    has_any.then_some(respelt)
}

fn packed(board: &Board, text: &str) -> Option<Respelt> {
    let is_peg = |peg: u8| (b'0'..=b'0' + board.pegs).contains(&peg) || (b'A'..b'A' + board.pegs).contains(&peg);
    let mut respelt = Respelt::default();
    let mut has_any = false;
    for (number, line) in (1..).zip(text.lines()) {
        let list = line.rsplit(':').next().unwrap_or(line);
        let words: Vec<&[u8]> = list
            .split([' ', ',', ';', '[', ']', '\'', '"'])
            .filter(|word| !word.is_empty())
            .map(str::as_bytes)
            .collect();
        if words.is_empty()
            || words.len() == 1 && list != line
            || !words
                .iter()
                .all(|word| matches!(word, [from, to] if is_peg(*from) && is_peg(*to)))
        {
            respelt.push(number, line);
            continue;
        }
        // A lone number may be a count.
        respelt.is_doubtful |= words.len() == 1;
        has_any = true;
        for word in words {
            respelt.push(number, &format!("{} -> {}", char::from(word[0]), char::from(word[1])));
        }
    }
    has_any.then_some(respelt)
}
