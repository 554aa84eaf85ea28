//! `check`: judges what students' programs printed.

use super::{
    Outcome, Status, boards,
    runner::{Crew, Limits},
};
use crate::{
    desk::{self, Mark, Require, Task},
    platform::desktop::files::{self, Submission},
    read::marking::Verdict,
    say::{Joint, Msg, Voice},
    search::finish,
    session::Catalog,
};
use serde_json::{Value, json};
use std::{io::Write, path::PathBuf, sync::Mutex};

/// Judge what students' programs printed
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  python3 hanoi.py | puzzlebox check hanoi:3 -\n  puzzlebox check queens:8 submissions --csv"
)]
pub struct CheckCommand {
    /// The board that the class was set
    #[arg(value_name = "ID-or-FILE")]
    board: String,
    /// Their output: files, or folders of files (- is standard input)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Force one reading. hanoi: letters, from-1, from-0, names, initials, xyz.
    /// slide: boards, gap, tile, numbers. queens: grid, columns, pairs, chess
    #[arg(long, value_name = "READING")]
    read_as: Option<String>,
    /// What counts as right
    #[arg(long, value_enum, ignore_case = true, default_value = "any")]
    require: Require,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print CSV for a gradebook
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn to_json(file: &str, mark: &Mark, task: &Task) -> Value {
    let judgement = &mark.judgement;
    let best = task.best;
    let mut object = json!({"file": file, "verdict": judgement.verdict_name()});
    match &judgement.verdict {
        Verdict::Solved | Verdict::Unfinished => {
            object["moves"] = json!(judgement.moves);
            object["best"] = json!(best);
        }
        Verdict::Illegal { line, reason } => {
            object["move"] = json!(judgement.moves + 1);
            object["line"] = json!(line);
            object["reason"] = json!(reason.to_string());
        }
        Verdict::Unreadable { line, reason } => {
            object["line"] = json!(line);
            object["reason"] = json!(reason.to_string());
        }
    }
    if let Some(solutions) = judgement.solutions {
        object["solutions"] = json!(solutions);
    }
    if let Some(note) = &judgement.note {
        object["reason"] = json!(note.to_string());
    }
    if judgement.is_solved() && judgement.runs.len() > 1 {
        object["runs"] = json!(judgement.runs);
    }
    object["read_as"] = json!(judgement.read_as.to_string());
    object["quote"] = json!(mark.quote);
    object["meets"] = json!(mark.meets == Some(true));
    if let Some(claim) = mark.claim {
        object["claimed"] = json!(claim.count);
        object["truth"] = json!(task.true_count());
    }
    object
}

impl CheckCommand {
    pub fn run(self, catalog: &Catalog, out: &mut dyn Write) -> Outcome {
        let board = boards::task(catalog, &self.board)?;
        let readings = board.readings()?;
        let known = |name: &String| {
            readings
                .iter()
                .copied()
                .find(|known| known.eq_ignore_ascii_case(name))
                .ok_or(format!("--read-as must be {}", Msg::joined(Joint::Or, readings)))
        };
        let reading = self.read_as.as_ref().map(known).transpose()?;
        let found: Vec<Submission> = self.files.iter().flat_map(|path| files::under(path)).collect();
        let task = finish(async |fuel| Task::new(board, self.require, fuel).await)?;
        // Large files take turns, so that memory does not grow with the number of cores.
        let turn = Mutex::new(());
        let work = |file: &Submission, _: &Crew| {
            let _turn = file.is_large().then(|| turn.lock());
            let mut mark = file.read().map_or_else(Mark::unreadable, |bytes| {
                finish(async |fuel| task.mark(&bytes, reading, fuel).await)
            });
            mark.judgement.replay = Vec::new();
            mark
        };
        if self.csv {
            out.write_all(desk::gradebook::HEADING.as_bytes())?;
        }
        let width = found
            .iter()
            .map(|file| file.path.to_string_lossy().chars().count())
            .max()
            .unwrap_or(0);
        let mut status = Status::Yes;
        Limits::default().each(&found, work, |file, mark| {
            let judgement = &mark.judgement;
            status = status.max(match judgement.verdict {
                _ if mark.meets == Some(true) => Status::Yes,
                // With no line to point at, the file itself could not be read as text.
                Verdict::Unreadable { line: None, .. } => Status::BadInput,
                _ => Status::No,
            });
            let name = file.path.to_string_lossy();
            if self.json {
                writeln!(out, "{}", to_json(&name, &mark, &task))
            } else if self.csv {
                out.write_all(desk::gradebook::row(&name, &mark, &task, Voice::default()).as_bytes())
            } else {
                let reading = if matches!(judgement.verdict, Verdict::Unreadable { .. }) {
                    String::new()
                } else {
                    format!(" (read as {})", judgement.read_as)
                };
                let has_quote = !mark.quote.is_empty() && !reading.is_empty();
                let quote = if has_quote {
                    format!(": \"{}\"", crate::say::excerpt(&mark.quote))
                } else {
                    String::new()
                };
                let line = format!(
                    "{name:width$}  {:10}  {}{reading}{quote}",
                    judgement.verdict_name(),
                    task.details(&mark)
                );
                writeln!(out, "{}", line.replace(char::is_control, "?"))
            }
        })?;
        Ok(status)
    }
}
