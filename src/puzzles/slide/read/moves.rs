//! A solution printed as directions or as tile numbers.

use super::boards::Printed;
use crate::{
    base::{
        grid::{SIDES, Step, direction_name},
        tokens::{Token, tokens},
    },
    puzzle::marking::{Judgement, Verdict, is_chatter, numbered_lines, without_count},
    puzzles::slide::rules::Board,
    search::Fuel,
};

/// Words that may stand beside a move without changing it.
const FILLER: &str = "move moves moved moving slide slides slid push shift swap swapped go step tile tiles piece \
    blank gap empty space zero hole the to into with and then action direction dir \
    第 步 将 把 向 往 移 动 滑 空 格 白 块 数 字 号";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Gap,
    Tile,
    Numbers,
}

#[derive(Clone, Copy)]
struct Told {
    step: Option<Step>,
    tile: Option<u64>,
}

enum Line {
    Moves(Vec<Told>),
    Other,
    /// It looks like moves, but not of this reading.
    Puzzling,
}

fn directions(token: Token) -> Vec<Step> {
    const NAMES: [&str; 4] =
        ["up upward upwards north 上", "down downward downwards south 下", "left west 左", "right east 右"];
    let of_letter = |letter: char| {
        ["Uu↑^", "Dd↓", "Ll←", "Rr"].iter().position(|letters| letters.contains(letter)).map(|side| SIDES[side])
    };
    match (token, NAMES.iter().position(|names| token.is_any(names))) {
        (_, Some(side)) => vec![SIDES[side]],
        (Token::Word(word), _) => word.chars().map(of_letter).collect::<Option<_>>().unwrap_or_default(),
        (Token::Symbol(arrow), _) => of_letter(arrow).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn read_line(line: &str, reading: Reading, has_arrow_moves: bool) -> Line {
    // Whatever comes before a colon is a label, unless the moves are there.
    let has_direction = |text: &str| tokens(text).any(|token| !directions(token).is_empty());
    let line = without_count(line);
    let (label, body) = match line.rsplit_once([':', '=']) {
        Some((label, body)) if !has_direction(label) => (label, body),
        _ => ("", line),
    };
    let (mut told, mut tile, mut is_strange, mut previous) = (Vec::new(), None, false, Token::Arrow);
    for token in tokens(body) {
        let steps = if token == Token::Arrow && has_arrow_moves { vec![(0, 1)] } else { directions(token) };
        match token {
            _ if !steps.is_empty() => {
                told.extend(steps.into_iter().map(|step| Told { step: Some(step), tile: tile.take() }))
            }
            Token::Number(_) if previous.is_any("step 第") => {}
            Token::Number(0) if previous.is_any("with and swap") => {}
            Token::Number(_) if reading == Reading::Numbers => told.push(Told { step: None, tile: token.number() }),
            Token::Number(number) => {
                tile = Some(number).filter(|_| reading == Reading::Tile || previous.is_any("tile piece"))
            }
            Token::Word(_) => is_strange |= !token.is_any(FILLER),
            _ => is_strange |= token == Token::Decimal,
        }
        previous = token;
    }
    let has_steps = told.iter().any(|told| told.step.is_some());
    // "Moves: 4" and "4 moves" are counts, where "Move 1: 4" is a tile.
    let counts_moves =
        tokens(line).take(20).any(|token| token.is_any("moves steps")) || label.trim_end().ends_with('数');
    let is_count =
        told.len() == 1 && (counts_moves || tokens(label).any(|token| token.is_word() && !token.is_any(FILLER)));
    match reading {
        _ if told.is_empty() => Line::Other,
        _ if is_strange && (is_chatter(line) || !has_steps && counts_moves) => Line::Other,
        Reading::Numbers if !has_steps && (is_count || is_chatter(label) && told.len() == 1) => Line::Other,
        Reading::Numbers if has_steps => Line::Puzzling,
        Reading::Numbers
            if is_strange
                && line.contains(|letter: char| letter.is_alphabetic())
                && told.len() == 1
                && !tokens(body).any(|token| token.is_any(FILLER)) =>
        {
            Line::Other
        }
        _ if is_strange => Line::Puzzling,
        _ => Line::Moves(told),
    }
}

fn tile_for(board: &Board, told: Told, reading: Reading) -> Result<u8, String> {
    let named = told.tile.map(|tile| u8::try_from(tile).map_err(|_| format!("there is no tile {tile}"))).transpose()?;
    let Some(step) = told.step else { return Ok(named.unwrap_or(0)) };
    let (times, way) = (if reading == Reading::Gap { 1 } else { -1 }, direction_name(step));
    let tile = board.shape.find(board.cell_of(0).stepped(step, times)).map(|index| board.tiles[index]);
    match (tile, named) {
        (_, Some(named)) if tile != Some(named) => Err(format!("tile {named} can't slide {way} into the gap")),
        (Some(tile), _) => Ok(tile),
        (None, _) if reading == Reading::Gap => Err(format!("the gap is at the edge, and can't move {way}")),
        (None, _) => Err(format!("no tile can slide {way} into the gap")),
    }
}

pub async fn judge(start: &Board, text: &str, reading: Reading, boards: &[Printed], fuel: &Fuel) -> Judgement<u8> {
    let names =
        ["the directions in which the gap moves", "the directions in which the tiles move", "the numbers of the tiles"];
    let (mut board, mut judgement) = (start.clone(), Judgement::begin(names[reading as usize]));
    let has_arrow_moves = text.contains(['←', '↑', '↓']);
    let mut boards = boards.iter().filter(|board| board.is_whole()).peekable();
    let (mut lines, mut stop, mut lone_word) = (Vec::new(), None, None);
    for (number, line) in numbered_lines(text) {
        fuel.burn(5 + 3 * line.len()).await;
        while boards.next_if(|board| *board.lines.end() < number).is_some() {}
        if reading == Reading::Numbers && boards.peek().is_some_and(|board| board.lines.contains(&number)) {
            continue;
        }
        match read_line(line, reading, has_arrow_moves) {
            // A lone word between two moves is most likely a move that we cannot read.
            Line::Moves(_) if lone_word.is_some() => stop = lone_word,
            Line::Moves(told) => lines.extend(told.into_iter().map(|told| (number, told))),
            Line::Puzzling => stop = Some((number, line)),
            Line::Other
                if !lines.is_empty() && !line.trim().is_empty() && line.trim().chars().all(char::is_alphabetic) =>
            {
                lone_word = lone_word.or(Some((number, line)));
            }
            Line::Other => {}
        }
        if stop.is_some() {
            break;
        }
    }
    let play = |board: &mut Board, told: Told| {
        let tile = tile_for(board, told, reading)?;
        board.slide(tile).map(|()| tile).map_err(|refusal| refusal.to_string())
    };
    // A lone number, first or last, that equals the count of the others may be that count.
    let solves = |moves: &[(usize, Told)]| {
        let mut board = start.clone();
        moves.iter().all(|&(_, told)| play(&mut board, told).is_ok()) && board.is_solved()
    };
    let is_count = |one: &(usize, Told), neighbour: &(usize, Told)| {
        one.0 != neighbour.0 && one.1.step.is_none() && one.1.tile == Some(lines.len() as u64 - 1)
    };
    let moves = match lines.as_slice() {
        [first, second, ..]
            if is_count(first, second) && (solves(&lines[1..]) || play(&mut start.clone(), first.1).is_err()) =>
        {
            &lines[1..]
        }
        [.., before, last] if is_count(last, before) && solves(&lines[..lines.len() - 1]) => &lines[..lines.len() - 1],
        all => all,
    };
    for &(line, told) in moves {
        match play(&mut board, told) {
            Ok(tile) => judgement.accept(tile),
            // A number that is no tile, before any move, is not a wrong move but something else.
            Err(_)
                if judgement.moves == 0
                    && told.tile.is_some_and(|tile| tile == 0 || tile >= start.tiles.len() as u64) =>
            {
                return judgement.stopped_by(line, text.lines().nth(line - 1).unwrap_or(""));
            }
            Err(reason) => return judgement.illegal(line, reason),
        }
        fuel.burn(5).await;
    }
    match stop {
        Some((number, line)) => judgement.stopped_by(number, line),
        None if judgement.moves == 0 => Judgement::nothing_in(text),
        None if board.is_solved() => Judgement { verdict: Verdict::Solved, ..judgement },
        None => judgement,
    }
}
