//! A solution printed as directions or as tile numbers.

use super::{
    boards::Printed,
    line::{self, Line, Told},
};
use crate::{
    base::grid::direction_name,
    puzzle::marking::{Entry, Judgement, Script, Verdict, records, runs},
    puzzles::slide::rules::Board,
    search::Fuel,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Gap,
    Tile,
    Numbers,
}

/// The directions in a file, and the tile numbers.
pub async fn read(text: &str, boards: &Printed, fuel: &Fuel) -> [Script<Told>; 2] {
    let (mut directions, mut numbers) = (Script::default(), Script::default());
    let has_arrows = ["←", "↑", "↓"].iter().any(|arrow| text.contains(arrow));
    for (number, line) in records(text) {
        fuel.burn(5 + line.len()).await;
        match line::read(line, has_arrows, fuel).await {
            Line::Directions(moves) => directions.add(moves, number),
            _ if boards.covers(number) => {}
            Line::Tiles(moves) => {
                directions.pass(number, line);
                numbers.add(moves, number);
            }
            Line::GarbledDirections => directions.stumble(number),
            Line::GarbledTiles => {
                directions.pass(number, line);
                numbers.stumble(number);
            }
            Line::Garbled => [&mut directions, &mut numbers].into_iter().for_each(|script| script.stumble(number)),
            Line::Other => [&mut directions, &mut numbers].into_iter().for_each(|script| script.pass(number, line)),
        }
    }
    forget_step_numbers(&mut directions.entries);
    [directions, numbers]
}

/// In "1 right, 2 down, 3 right" the numbers only count, if they go on doing so.
fn forget_step_numbers(entries: &mut [Entry<Told>]) {
    let counts =
        |pair: &&[Entry<Told>]| pair[0].told.tile.is_some_and(|tile| pair[1].told.tile == Some(tile.saturating_add(1)));
    if 4 * (entries.windows(2).filter(counts).count() + 1) > 3 * entries.len() {
        entries.iter_mut().filter(|entry| !entry.told.is_named).for_each(|entry| entry.told.tile = None);
    }
}

pub async fn judge(start: &Board, script: &Script<Told>, reading: Reading, text: &str, fuel: &Fuel) -> Judgement<u8> {
    let mut judgement = play_runs(start, &script.entries, reading, text, fuel).await;
    for (moves, is_exact) in without_a_count(&script.entries, text) {
        let other = play_runs(start, moves, reading, text, fuel).await;
        let is_better = if other.verdict == Verdict::Solved { is_exact } else { other.moves >= judgement.moves };
        if is_better && judgement.verdict != Verdict::Solved {
            judgement = other;
        }
    }
    match script.entries[..] {
        // A lone number is more likely the length of a solution than its first move.
        [Entry { told, line, .. }]
            if told.step().is_none() && !told.is_named && judgement.verdict != Verdict::Solved =>
        {
            judgement.stopped_at(line as usize, text)
        }
        _ => script.qualify(judgement, text),
    }
}

/// The tile numbers without a lone first or last number that may count them, and whether it
/// counts them exactly.
fn without_a_count<'a>(all: &'a [Entry<Told>], text: &str) -> Vec<(&'a [Entry<Told>], bool)> {
    let wording = |entry: &Entry<Told>| {
        let line = text.lines().nth(entry.line as usize - 1).unwrap_or_default();
        line.chars().take(200).filter(|letter| !letter.is_ascii_digit() && !letter.is_whitespace()).collect::<String>()
    };
    // "Move 1" after "Move 5" is a move.
    let is_alike = |one, neighbour| Some(wording(one)).is_some_and(|own| !own.is_empty() && own == wording(neighbour));
    let count = |one: &'a Entry<Told>, neighbour: &'a Entry<Told>| {
        let is_lone = one.line != neighbour.line && !one.told.is_named && one.told.step().is_none();
        one.told.tile.filter(|_| is_lone && !is_alike(one, neighbour)).map(usize::from)
    };
    let (others, mut choices) = (all.len().saturating_sub(1).min(u8::MAX.into()), Vec::new());
    if let [first, second, ..] = all
        && let Some(count) = count(first, second).filter(|&count| count + 1 >= others)
    {
        choices.push((&all[1..], count == others));
    }
    if let [.., before, last] = all
        && count(last, before) == Some(others)
    {
        choices.push((&all[..all.len() - 1], true));
    }
    choices
}

/// Judges the moves as one run, or failing that as several that each solve the board.
async fn play_runs(start: &Board, entries: &[Entry<Told>], reading: Reading, text: &str, fuel: &Fuel) -> Judgement<u8> {
    let whole = play(start, entries, reading, text, fuel).await;
    let mut first = None;
    for run in runs(entries) {
        let judgement = play(start, run, reading, text, fuel).await;
        match judgement.verdict {
            Verdict::Solved => _ = first.get_or_insert(judgement),
            _ if first.is_some() && judgement.moves > 1 && whole.verdict != Verdict::Solved => return judgement,
            _ => return whole,
        }
    }
    first.unwrap_or(whole)
}

async fn play(start: &Board, entries: &[Entry<Told>], reading: Reading, text: &str, fuel: &Fuel) -> Judgement<u8> {
    let name = match reading {
        Reading::Gap => "the directions in which the gap moves",
        Reading::Tile => "the directions in which the tiles move",
        Reading::Numbers => "the numbers of the tiles",
    };
    let (mut board, mut judgement) = (start.clone(), Judgement::begin(name));
    for &Entry { told, line, .. } in entries {
        fuel.burn(5).await;
        let slid = tile_for(&board, told, reading)
            .and_then(|tile| board.slide(tile).map(|()| tile).map_err(|refusal| refusal.to_string()));
        let is_no_tile = told.tile.is_some_and(|tile| tile == 0 || usize::from(tile) >= start.tiles.len());
        match slid {
            Ok(tile) => judgement.accept(tile),
            // A number that is no tile, before any move, is not a wrong move but something else.
            Err(_) if is_no_tile && (judgement.moves == 0 || told.tile == Some(u8::MAX)) => {
                return judgement.stopped_at(line as usize, text);
            }
            Err(reason) => {
                return Judgement {
                    mistake: told.tile.filter(|_| !is_no_tile),
                    ..judgement.illegal(line as usize, reason)
                };
            }
        }
    }
    if board.is_solved() && !entries.is_empty() { judgement.solved() } else { judgement }
}

fn tile_for(board: &Board, told: Told, reading: Reading) -> Result<u8, String> {
    let Some(step) = told.step() else { return Ok(told.tile.unwrap_or(0)) };
    let (times, way) = (if reading == Reading::Gap { 1 } else { -1 }, direction_name(step));
    let tile = board.shape.find(board.cell_of(0).stepped(step, times)).map(|index| board.tiles[index]);
    match (tile, told.tile) {
        (_, Some(named)) if tile != Some(named) && reading == Reading::Gap => {
            Err(format!("the gap doesn't meet tile {named} by moving {way}"))
        }
        (_, Some(named)) if tile != Some(named) => Err(format!("tile {named} can't slide {way} into the gap")),
        (Some(tile), _) => Ok(tile),
        (None, _) if reading == Reading::Gap => Err(format!("the gap is at the edge, and can't move {way}")),
        (None, _) => Err(format!("no tile can slide {way} into the gap")),
    }
}
