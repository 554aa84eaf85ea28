//! The teacher's jobs, shared by the command line and the Teacher screen.

use super::{Kind, Position};
use crate::{
    base::{
        id::Id,
        phrase::{counted, joined},
        random::{Random, stable_hash},
        text,
    },
    paper::{Page, worksheet::Options},
    puzzle::marking::{Judgement, MOST_BYTES, Verdict, excess},
    search::{Effort, Fuel},
};
use std::collections::HashSet;

/// Deals different boards, one at a time. The first is the one that the ID itself names.
pub struct Dealer<'a> {
    kind: &'a dyn Kind,
    next: Id,
    fresh_seed: u64,
    seeds: Random,
    /// The hashes of the IDs dealt so far.
    seen: HashSet<u64>,
}

impl<'a> Dealer<'a> {
    /// `count` is how many boards will be asked for.
    pub fn new(kind: &'a dyn Kind, id: &Id, count: usize, fresh_seed: u64) -> Result<Self, String> {
        if count > 1 && id.board.is_some() {
            return Err("an explicit ID is one board; for several, give a size or a seed".into());
        }
        let mut next = id.clone();
        if count > 1 {
            next.seed.get_or_insert(fresh_seed);
        }
        Ok(Self {
            kind,
            next,
            fresh_seed,
            seeds: Random::new(id.seed.unwrap_or(fresh_seed)),
            seen: HashSet::new(),
        })
    }

    pub async fn deal(&mut self, count: usize, fuel: &Fuel) -> Result<Vec<Box<dyn Position>>, String> {
        let mut boards = Vec::new();
        while boards.len() < count {
            boards.push(self.deal_one(fuel).await?);
        }
        Ok(boards)
    }

    async fn deal_one(&mut self, fuel: &Fuel) -> Result<Box<dyn Position>, String> {
        for _ in 0..=200 + 20 * self.seen.len() {
            let board = fuel.run(self.kind.open(self.next.clone(), self.fresh_seed)).await?;
            fuel.burn(200).await;
            self.next.seed = Some(self.seeds.next());
            if self.seen.insert(stable_hash(&board.id())) {
                return Ok(board);
            }
        }
        Err(format!(
            "only {} of this size turned up; ask for fewer, or a larger size",
            counted(self.seen.len(), "different board")
        ))
    }
}

/// `count` different boards, all at once.
pub async fn deal_different(
    kind: &dyn Kind,
    id: &Id,
    count: usize,
    fresh_seed: u64,
    fuel: &Fuel,
) -> Result<Vec<Box<dyn Position>>, String> {
    Dealer::new(kind, id, count, fresh_seed)?.deal(count, fuel).await
}

/// All the sheets, then all their keys.
pub async fn worksheets(boards: &[Box<dyn Position>], options: &Options, fuel: &Fuel) -> Result<Vec<Page>, String> {
    let (mut sheets, mut keys) = (Vec::new(), Vec::new());
    for (number, board) in (1..).zip(boards) {
        let [sheet, key] = fuel
            .run(board.print(options, (boards.len() > 1).then_some(number)))
            .await?;
        sheets.extend(sheet);
        keys.extend(key.into_iter().filter(|_| options.has_key));
    }
    sheets.append(&mut keys);
    Ok(sheets)
}

pub async fn mark(board: &dyn Position, bytes: &[u8], reading: Option<&'static str>, fuel: &Fuel) -> Judgement<String> {
    if bytes.len() > MOST_BYTES {
        return Judgement::unreadable("the file is over the limit of 64 MB; is the program in an endless loop?".into());
    }
    if let Some(reason) = excess(bytes, fuel).await {
        return Judgement::unreadable(reason);
    }
    match text::decode(bytes) {
        Ok(text) => fuel.run(board.judge(text.into(), reading)).await,
        Err(kind) => Judgement::unreadable(format!(
            "this is {kind}, not a program's output; save what it prints as text"
        )),
    }
}

/// The fewest moves, where that can be proven.
pub async fn fewest(board: &dyn Position, fuel: &Fuel) -> Option<u64> {
    let solution = fuel.run(board.solve(Effort::Best)).await.answer.solution()?;
    solution.optimal.then_some(solution.length)
}

pub const GRADEBOOK_HEADING: &str = "file,verdict,moves,best,solutions,move,line,reason,read_as\r\n";

pub fn gradebook_row(file: &str, judgement: &Judgement<String>, best: Option<u64>) -> String {
    let number = |value: Option<usize>| value.map_or(String::new(), |value| value.to_string());
    let has_remark = judgement.note.is_some() || judgement.runs.len() > 1;
    let remark = if has_remark {
        judgement.details(best)
    } else {
        String::new()
    };
    let (step, line, reason) = match &judgement.verdict {
        Verdict::Illegal { line, reason } => (Some(judgement.moves + 1), Some(*line), reason.as_str()),
        Verdict::Unreadable { line, reason } => (None, *line, reason.as_str()),
        Verdict::Solved | Verdict::Unfinished => (None, None, remark.as_str()),
    };
    let moves = Some(judgement.moves).filter(|_| !matches!(judgement.verdict, Verdict::Unreadable { .. }));
    let best = best.map_or(String::new(), |best| best.to_string());
    let cells = [
        file,
        judgement.verdict_name(),
        &number(moves),
        &best,
        &number(judgement.solutions),
        &number(step),
        &number(line),
        reason,
        &judgement.read_as,
    ];
    joined(cells.map(csv_cell), ",") + "\r\n"
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One
/// that parts columns at semicolons or tabs ignores our quotes, and starts a cell after each.
fn csv_cell(text: &str) -> String {
    let guarded = |part: &str| {
        let is_risky = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_risky { format!("'{part}") } else { part.to_owned() }
    };
    let text: String = text.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect();
    if text.contains([',', ';', '"', '\n', '\r', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
