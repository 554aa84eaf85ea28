//! Marks as CSV, for a spreadsheet.

use super::task::{Mark, Task};
use crate::{
    read::marking::Verdict,
    say::{Msg, Voice},
};
use csv::{Terminator, WriterBuilder};

pub const HEADING: &str = "file,verdict,moves,best,solutions,move,line,reason,read_as,quote,meets\r\n";

pub fn row(file: &str, mark: &Mark, task: &Task, voice: Voice) -> String {
    let judgement = &mark.judgement;
    let best = task.best;
    let number = |value: Option<usize>| value.map_or(String::new(), |value| value.to_string());
    let has_remark = judgement.note.is_some() || judgement.runs.len() > 1 || mark.claim.is_some();
    let (step, line, reason) = match &judgement.verdict {
        Verdict::Illegal { line, reason } => (Some(judgement.moves + 1), Some(*line), reason.clone()),
        Verdict::Unreadable { line, reason } => (None, *line, reason.clone()),
        _ if has_remark => (None, None, task.details(mark)),
        _ => (None, None, Msg::EMPTY),
    };
    let moves = Some(judgement.moves).filter(|_| !matches!(judgement.verdict, Verdict::Unreadable { .. }));
    record(&[
        file,
        judgement.verdict_name(),
        &number(moves),
        &best.map_or(String::new(), |best| best.to_string()),
        &number(judgement.solutions),
        &number(step),
        &number(line),
        &voice.say(&reason),
        &voice.say(&judgement.read_as),
        &mark.quote,
        &mark.meets.map_or(String::new(), |meets| meets.to_string()),
    ])
}

pub fn record(cells: &[&str]) -> String {
    // Some spreadsheets also part columns at a bare semicolon. Naming it the comment sign gets it quoted.
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .comment(Some(b';'))
        .from_writer(Vec::new());
    writer
        .write_record(cells.iter().map(|cell| as_text(cell)))
        .expect("memory takes any record");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. One
/// that parts columns at semicolons or tabs ignores our quotes, and starts a cell after each.
fn as_text(cell: &str) -> String {
    let guarded = |part: &str| {
        let is_risky = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_risky { format!("'{part}") } else { part.to_owned() }
    };
    cell.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}
