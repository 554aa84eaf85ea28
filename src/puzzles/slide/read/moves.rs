//! A solution printed as directions or as tile numbers.

use super::{
    boards::ShownBoards,
    goals::{OTHER_GOAL, is_usual_goal},
    line::{self, Line, Told},
};
use crate::{
    base::grid::{SIDES, direction_name},
    puzzles::slide::model::Board,
    read::{
        marking::{Census, Item, Judgement, LineShape, Script, Verdict, line_at, records, tells_of_search},
        tokens::{Token, tokens},
    },
    say::{Msg, msg},
    search::Fuel,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Gap,
    Tile,
    Numbers,
}

/// The moves of one kind: directions, or tile numbers.
#[derive(Default)]
pub struct Moves {
    pub script: Script<Told>,
    census: Census,
    /// If set, a line with a single move counts only in this shape.
    main: Option<LineShape>,
    last_shape: Option<LineShape>,
    /// The first line left out for its shape.
    odd: Option<usize>,
    /// The first line left out because it follows another board.
    pub foreign: Option<usize>,
}

impl Moves {
    fn add(&mut self, moves: Vec<Told>, number: usize, line: &str, is_own: bool) {
        if !is_own {
            self.foreign.get_or_insert(number);
            return self.script.part();
        }
        let shape = LineShape::of(line, line::names_a_side);
        self.census.note(shape, moves.len(), number);
        if moves.len() == 1 && self.main.is_some_and(|main| main != shape) {
            self.odd.get_or_insert(number);
            return self.script.pass(number, line);
        }
        if moves.len() > 1 || self.last_shape != Some(shape) {
            self.script.part();
        }
        self.last_shape = Some(shape);
        self.script.add(moves, number);
    }

    /// The shape of the real moves, if there are others to tell them from.
    fn main_shape(&self) -> Option<LineShape> {
        let main = self
            .census
            .main()
            .filter(|main| main.moves > 1 && self.census.families.len() > 1)?;
        Some(main.shape)
    }
}

/// The directions in a file, and the tile numbers. Those under another problem of `problems` are left out.
pub async fn read(text: &str, boards: &ShownBoards, problems: &[(usize, bool)], fuel: &Fuel) -> [Moves; 2] {
    let all = read_shapes(text, boards, problems, [None, None], fuel).await;
    let mains = all.each_ref().map(Moves::main_shape);
    if mains.iter().all(Option::is_none) {
        return all;
    }
    drop(all);
    read_shapes(text, boards, problems, mains, fuel).await
}

async fn read_shapes(
    text: &str,
    boards: &ShownBoards,
    problems: &[(usize, bool)],
    mains: [Option<LineShape>; 2],
    fuel: &Fuel,
) -> [Moves; 2] {
    let [mut directions, mut numbers] = mains.map(|main| Moves {
        main,
        ..Moves::default()
    });
    let mut has_arrows = false;
    for line in text.lines() {
        fuel.burn(2 + line.len() / 50).await;
        has_arrows |= !line.is_ascii() && line.contains(['←', '↑', '↓']);
    }
    for (number, line) in records(text) {
        fuel.burn(20 + line.len()).await;
        let posed = problems.partition_point(|&(first_line, _)| first_line <= number);
        let is_own = problems[..posed].last().is_none_or(|&(_, is_own)| is_own);
        match line::read(line, has_arrows, fuel).await {
            _ if tells_of_search(line) => {
                directions.script.part();
                numbers.script.part();
            }
            Line::Directions(moves) => directions.add(moves, number, line, is_own),
            _ if boards.covers(number) => {}
            Line::Tiles(moves) => {
                directions.script.pass(number, line);
                numbers.add(moves, number, line, is_own);
            }
            Line::GarbledDirections => directions.script.stumble(number),
            Line::GarbledTiles => {
                directions.script.pass(number, line);
                numbers.script.stumble(number);
            }
            Line::Garbled => {
                directions.script.stumble(number);
                numbers.script.stumble(number);
            }
            Line::Other => {
                directions.script.pass(number, line);
                numbers.script.pass(number, line);
            }
        }
        if directions.script.is_overfull() || numbers.script.is_overfull() {
            break;
        }
    }
    forget_step_numbers(&mut directions.script.entries);
    [directions, numbers]
}

/// In "1 right, 2 down, 3 right" the numbers only count, if they go on doing so.
fn forget_step_numbers(entries: &mut [Item<Told>]) {
    let counts = |pair: &&[Item<Told>]| {
        pair[0]
            .told
            .tile
            .is_some_and(|tile| pair[1].told.tile == Some(tile.saturating_add(1)))
    };
    if 4 * (entries.windows(2).filter(counts).count() + 1) > 3 * entries.len() {
        for entry in entries.iter_mut().filter(|entry| !entry.told.is_named) {
            entry.told.tile = None;
        }
    }
}

pub async fn judge(start: &Board, moves: &Moves, reading: Reading, text: &str, fuel: &Fuel) -> Judgement<u8> {
    let judgement = judge_script(start, &moves.script, reading, text, fuel).await;
    if judgement.is_solved()
        && judgement.moves == moves.script.entries.len()
        && let Some(line) = new_problem_among(&moves.script.entries, text, fuel).await
    {
        let reason = msg!("slide-joined-problems", line = line.to_string());
        return judgement.refused(line, reason);
    }
    let is_fault = matches!(judgement.verdict, Verdict::Illegal { .. } | Verdict::Unfinished);
    // A line that was left out may have been the move that is missed.
    match moves.odd.or(moves.foreign) {
        Some(line) if is_fault && judgement.note.is_none() => judgement.stopped_at(line, text),
        _ => judgement,
    }
}

/// A line such as "Puzzle 2:" after the first move. Two answers may solve the board by chance when joined.
async fn new_problem_among(entries: &[Item<Told>], text: &str, fuel: &Fuel) -> Option<usize> {
    let first = entries.first()?.line as usize;
    let last = entries.last()?.line as usize;
    for (number, line) in (1..=last).zip(text.lines()).skip(first) {
        fuel.burn(10).await;
        let mut words = tokens(line).filter(|token| !matches!(token, Token::Symbol(_))).take(4);
        if words.any(|token| token.is_any("puzzle test case problem instance input example trial 题 例"))
            && words.any(|token| token.number().is_some())
        {
            return Some(number);
        }
    }
    None
}

async fn judge_script(
    start: &Board,
    script: &Script<Told>,
    reading: Reading,
    text: &str,
    fuel: &Fuel,
) -> Judgement<u8> {
    let mut judgement = play_runs(start, &script.entries, reading, text, fuel).await;
    for (moves, is_exact) in without_a_count(&script.entries, text) {
        let other = play_runs(start, moves, reading, text, fuel).await;
        let is_better = if other.verdict == Verdict::Solved {
            is_exact
        } else {
            other.moves >= judgement.moves
        };
        if is_better && judgement.verdict != Verdict::Solved {
            judgement = other;
        }
    }
    match script.entries[..] {
        // A lone number is more likely the length of a solution than its first move.
        [Item { told, line, .. }]
            if told.step().is_none() && !told.is_named && judgement.verdict != Verdict::Solved =>
        {
            judgement.stopped_at(line as usize, text)
        }
        [Item { line, .. }, ..] if is_misread(&script.entries, &judgement) => judgement.stopped_at(line as usize, text),
        _ => script.qualify(judgement, text),
    }
}

/// Whether bare numbers that fail as tiles are more likely something else: boards in a layout that we
/// don't know, or how often to go in a direction.
fn is_misread(entries: &[Item<Told>], judgement: &Judgement<u8>) -> bool {
    let Some(first) = entries.first() else { return false };
    let is_bare = first.told.tile.is_some() && !first.told.is_named;
    let Verdict::Illegal { line: fault, .. } = judgement.verdict else {
        return false;
    };
    if !is_bare {
        return false;
    }
    let sample = &entries[..entries.len().min(1000)];
    let lines = sample.chunk_by(|one, next| one.line == next.line);
    let is_table = lines.filter(|line| line.len() > 1).count() > 1;
    let shows_gap = sample.iter().any(|entry| entry.told.tile == Some(0));
    shows_gap || is_table && fault == first.line as usize || judgement.moves < 2 && first.told.step().is_some()
}

/// The tile numbers without a lone first or last number that may count them, and whether it
/// counts them exactly.
fn without_a_count<'a>(all: &'a [Item<Told>], text: &str) -> Vec<(&'a [Item<Told>], bool)> {
    let wording = |entry: &Item<Told>| {
        let line = line_at(text, entry.line as usize);
        line.chars()
            .take(200)
            .filter(|letter| !letter.is_ascii_digit() && !letter.is_whitespace())
            .collect::<String>()
    };
    // "Move 1" after "Move 5" is a move.
    let is_alike = |one, neighbour| Some(wording(one)).is_some_and(|own| !own.is_empty() && own == wording(neighbour));
    let count = |one: &'a Item<Told>, neighbour: &'a Item<Told>| {
        let is_lone = one.line != neighbour.line && !one.told.is_named && one.told.step().is_none();
        one.told
            .tile
            .filter(|_| is_lone && !is_alike(one, neighbour))
            .map(usize::from)
    };
    let others = all.len().saturating_sub(1).min(u8::MAX.into());
    let mut choices = Vec::new();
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

/// Judges the moves as one run, or failing that as several that each begin at the start.
async fn play_runs(start: &Board, entries: &[Item<Told>], reading: Reading, text: &str, fuel: &Fuel) -> Judgement<u8> {
    const MOST_FAILURES: usize = 20;
    let whole = play(start, entries, reading, false, text, fuel).await;
    if whole.is_solved() {
        return whole;
    }
    let mut solved: Option<Judgement<u8>> = None;
    let mut failures = Vec::new();
    let mut rest = entries;
    while !rest.is_empty() && failures.len() < MOST_FAILURES {
        let judgement = play(start, rest, reading, true, text, fuel).await;
        let mut length = judgement.moves;
        if judgement.is_solved() {
            solved = Some(judgement.or_shorter_of(solved));
        } else {
            length = 1 + rest[1..].iter().take_while(|entry| !entry.follows_break).count();
            if !lists_the_sides(&rest[..length]) {
                failures.push((rest[0].line as usize, length));
            }
        }
        rest = &rest[length..];
    }
    match (solved, failures.first()) {
        (Some(solved), None) => solved,
        // Among moves that each stand apart, a few may solve the board by chance.
        (Some(solved), Some(&(line, length))) if length > 1 || failures.len() == 1 || solved.moves > 3 => {
            solved.one_run_fails(line)
        }
        _ => whole,
    }
}

/// Whether a line names each direction once, as a program does to say in which order it tries them.
fn lists_the_sides(run: &[Item<Told>]) -> bool {
    let has = |side| run.iter().any(|entry| entry.told.step() == Some(side));
    run.len() == 4 && run[0].line == run[3].line && SIDES.into_iter().all(has)
}

/// With `ends_at_goal`, the run is over if a break follows the move that solves the board.
async fn play(
    start: &Board,
    entries: &[Item<Told>],
    reading: Reading,
    ends_at_goal: bool,
    text: &str,
    fuel: &Fuel,
) -> Judgement<u8> {
    let name = match reading {
        Reading::Gap => msg!("slide-read-gap"),
        Reading::Tile => msg!("slide-read-tile"),
        Reading::Numbers => msg!("slide-read-numbers"),
    };
    let mut board = start.clone();
    let mut judgement = Judgement::begin(name);
    for &Item {
        told,
        line,
        follows_break,
    } in entries
    {
        fuel.burn(5).await;
        if ends_at_goal && follows_break && judgement.moves > 0 && board.is_solved() {
            break;
        }
        let slid = tile_for(&board, told, reading).and_then(|tile| board.slide(tile).map(|()| tile).map_err(Msg::from));
        let is_no_tile = told
            .tile
            .is_some_and(|tile| tile == 0 || usize::from(tile) >= start.tiles.len());
        match slid {
            Ok(tile) => judgement.accept(tile, line as usize),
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
    if entries.is_empty() {
        judgement
    } else if board.is_solved() {
        judgement.solved()
    } else if board != *start && is_usual_goal(board.shape, &board.tiles) {
        judgement.unfinished_because(OTHER_GOAL)
    } else {
        judgement
    }
}

fn tile_for(board: &Board, told: Told, reading: Reading) -> Result<u8, Msg> {
    let Some(step) = told.step() else {
        return Ok(told.tile.unwrap_or(0));
    };
    let times = if reading == Reading::Gap { 1 } else { -1 };
    let way = direction_name(step);
    let tile = board
        .shape
        .find(board.cell_of(0).stepped(step, times))
        .map(|index| board.tiles[index]);
    match (tile, told.tile) {
        (_, Some(named)) if tile != Some(named) && reading == Reading::Gap => {
            Err(msg!("slide-gap-misses-tile", named, way))
        }
        (_, Some(named)) if tile != Some(named) => Err(msg!("slide-tile-cannot-slide", named, way)),
        (Some(tile), _) => Ok(tile),
        (None, _) if reading == Reading::Gap => Err(msg!("slide-gap-at-edge", way)),
        (None, _) => Err(msg!("slide-no-tile-to-slide", way)),
    }
}
