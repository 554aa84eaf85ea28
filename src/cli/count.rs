//! `count`: how many solutions a board has.

use super::{Outcome, Status, runner::Limits, warn};
use crate::{platform::desktop::fresh_seed, session::Catalog};
use serde_json::json;
use std::io::Write;

/// Count the solutions of a queens board, by search
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  puzzlebox count queens:12\n  puzzlebox count queens:8:0,-,-,-,-,-,-,-")]
pub struct CountCommand {
    /// queens:N, or queens:N:BOARD for the completions of a board
    id: String,
    #[command(flatten)]
    limits: Limits,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl CountCommand {
    pub fn run(self, catalog: &Catalog, out: &mut dyn Write) -> Outcome {
        let boards = [catalog.open(&self.id, fresh_seed()).finish()?];
        let mut status = Status::Yes;
        self.limits.each(
            &boards,
            |board, crew| crew.run(board.count()),
            |board, result| {
                let mut object = json!({"id": board.id()});
                let text = match result {
                    Ok(Ok(count)) => {
                        object["total"] = json!(count.total);
                        match count.distinct {
                            Some(distinct) => {
                                object["distinct"] = json!(distinct);
                                format!(
                                    "{} solutions, {distinct} distinct under rotation and reflection",
                                    count.total
                                )
                            }
                            None => format!("{} solutions", count.total),
                        }
                    }
                    Ok(Err(problem)) => {
                        status = Status::BadInput;
                        warn(problem);
                        return Ok(());
                    }
                    Err(reason) => {
                        status = Status::No;
                        object["total"] = json!(null);
                        object["reason"] = json!(reason.to_string());
                        reason.to_string()
                    }
                };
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
