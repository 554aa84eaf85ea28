use super::{Outcome, Status, runner::Limits, warn};
use crate::{catalog::Catalog, platform::desktop::fresh_seed};
use serde_json::json;
use std::io::Write;

/// Count the solutions of a queens board, by search
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  puzzlebox count queens:12\n  puzzlebox count queens:8:0,-,-,-,-,-,-,-")]
pub struct Count {
    /// queens:N, or queens:N:BOARD for the completions of a board
    id: String,
    #[command(flatten)]
    limits: Limits,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl Count {
    pub fn run(self, catalog: &Catalog, out: &mut dyn Write) -> Outcome {
        let (boards, mut status) = ([catalog.open(&self.id, fresh_seed()).finish()?], Status::Yes);
        self.limits.each(
            &boards,
            |board, crew| crew.run(board.count()),
            |board, result| {
                let (mut object, text) = (
                    json!({"id": board.id()}),
                    match &result {
                        Ok(Ok((total, Some(distinct)))) => {
                            format!("{total} solutions, {distinct} distinct under rotation and reflection")
                        }
                        Ok(Ok((total, None))) => format!("{total} solutions"),
                        Ok(Err(problem)) | Err(problem) => problem.clone(),
                    },
                );
                match result {
                    Ok(Ok((total, distinct))) => {
                        object["total"] = json!(total);
                        distinct
                            .iter()
                            .for_each(|distinct| object["distinct"] = json!(distinct));
                    }
                    Ok(Err(problem)) => {
                        status = Status::BadInput;
                        warn(problem);
                        return Ok(());
                    }
                    Err(reason) => {
                        (object["total"], object["reason"], status) = (json!(null), json!(reason), Status::No)
                    }
                }
                if self.json {
                    writeln!(out, "{object}")
                } else {
                    writeln!(out, "{text}")
                }
            },
        )?;
        Ok(status)
    }
}
