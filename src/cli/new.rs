use super::{Outcome, boards};
use crate::catalog::Catalog;
use serde_json::json;
use std::io::Write;

/// Deal boards and print them as text
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  puzzlebox new slide:4x4@42\n  puzzlebox new words --words week4.txt --json")]
pub struct New {
    /// A game ID, such as slide:4x4 or queens:8@monday
    id: String,
    /// How many different boards to deal
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=200_000))]
    count: u32,
    #[command(flatten)]
    own: super::own_words::OwnWords,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl New {
    pub fn run(self, catalog: &Catalog, out: &mut dyn Write) -> Outcome {
        let dealt = boards::deal(catalog, &self.own.apply(catalog, &[self.id])?[0], self.count as usize)?;
        for (index, board) in dealt.iter().enumerate() {
            if self.json {
                let mut object = json!({"id": board.id(), "puzzle": board.info().name});
                board.json().as_object().into_iter().flatten().for_each(|(key, value)| object[key] = value.clone());
                writeln!(out, "{object}")?;
            } else {
                writeln!(out, "{}{}\n\n{}", if index > 0 { "\n" } else { "" }, board.text(), board.id())?;
            }
        }
        out.flush()?;
        Ok(boards::report_remarks(&dealt))
    }
}
