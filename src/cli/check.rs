use super::{
    Outcome, Status, boards,
    runner::{Crew, Limits},
};
use crate::{
    base::phrase::listed,
    catalog::Catalog,
    platform::desktop::files::{self, Found},
    puzzle::marking::{Judgement, Verdict},
    search::finish,
    shell::desk,
};
use serde_json::{Value, json};
use std::{io::Write, path::PathBuf, sync::Mutex};

/// Judge what students' programs printed
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  python3 hanoi.py | puzzlebox check hanoi:3 -\n  puzzlebox check queens:8 submissions --csv"
)]
pub struct Check {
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
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print CSV for a gradebook
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn to_json(file: &str, judgement: &Judgement<String>, best: Option<u64>) -> Value {
    let mut object = json!({"file": file, "verdict": judgement.verdict_name()});
    match &judgement.verdict {
        Verdict::Solved | Verdict::Unfinished => {
            (object["moves"], object["best"]) = (json!(judgement.moves), json!(best))
        }
        Verdict::Illegal { line, reason } => {
            (object["move"], object["line"], object["reason"]) =
                (json!(judgement.moves + 1), json!(line), json!(reason))
        }
        Verdict::Unreadable { line, reason } => (object["line"], object["reason"]) = (json!(line), json!(reason)),
    }
    judgement
        .solutions
        .iter()
        .for_each(|solutions| object["solutions"] = json!(solutions));
    if let Some(note) = &judgement.note {
        object["reason"] = json!(note);
    }
    if judgement.is_solved() && judgement.runs.len() > 1 {
        object["runs"] = json!(judgement.runs);
    }
    object["read_as"] = json!(judgement.read_as);
    object
}

impl Check {
    pub fn run(self, catalog: &Catalog, out: &mut dyn Write) -> Outcome {
        let board = boards::task(catalog, &self.board)?;
        let readings = board.readings()?;
        let known = |name: &String| {
            readings
                .iter()
                .copied()
                .find(|known| known.eq_ignore_ascii_case(name))
                .ok_or(format!("--read-as must be {}", listed(readings, "or")))
        };
        let reading = self.read_as.as_ref().map(known).transpose()?;
        let found: Vec<Found> = self.files.iter().flat_map(|path| files::under(path)).collect();
        let best = finish(async |fuel| desk::fewest(board.as_ref(), fuel).await);
        // Large files take turns, so that memory does not grow with the number of cores.
        let turn = Mutex::new(());
        let work = |file: &Found, _: &Crew| {
            let _turn = file.is_large().then(|| turn.lock());
            match file.read() {
                Ok(bytes) => Judgement {
                    replay: Vec::new(),
                    ..finish(async |fuel| desk::mark(board.as_ref(), &bytes, reading, fuel).await)
                },
                Err(problem) => Judgement::unreadable(problem),
            }
        };
        if self.csv {
            out.write_all(desk::GRADEBOOK_HEADING.as_bytes())?;
        }
        let width = found
            .iter()
            .map(|file| file.path.to_string_lossy().chars().count())
            .max()
            .unwrap_or(0);
        let mut status = Status::Yes;
        Limits::default().each(&found, work, |file, judgement| {
            status = status.max(match judgement.verdict {
                Verdict::Solved => Status::Yes,
                // With no line to point at, the file itself could not be read as text.
                Verdict::Unreadable { line: None, .. } => Status::BadInput,
                _ => Status::No,
            });
            let name = file.path.to_string_lossy();
            if self.json {
                writeln!(out, "{}", to_json(&name, &judgement, best))
            } else if self.csv {
                out.write_all(desk::gradebook_row(&name, &judgement, best).as_bytes())
            } else {
                let reading = if matches!(judgement.verdict, Verdict::Unreadable { .. }) {
                    String::new()
                } else {
                    format!(" (read as {})", judgement.read_as)
                };
                writeln!(
                    out,
                    "{:width$}  {:10}  {}{reading}",
                    name.replace(char::is_control, "?"),
                    judgement.verdict_name(),
                    judgement.details(best)
                )
            }
        })?;
        Ok(status)
    }
}
