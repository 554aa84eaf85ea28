use super::{Outcome, Status, warn};
use crate::{
    base::{date::Day, phrase::clock},
    platform::desktop::Folder,
    shell::profile::Profile,
};
use serde_json::json;
use std::io::Write;

/// List the finished games on this machine
#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzlebox scores --json")]
pub struct Scores {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let mut profile = Profile::open(Box::new(Folder::usual()), 0);
        profile.upkeep().into_iter().for_each(warn);
        if self.json {
            for score in &profile.scores {
                let object = json!({
                    "id": score.id, "puzzle": score.puzzle, "moves": score.moves, "seconds": score.seconds, "assisted": score.assisted,
                    "size": score.label, "stars": score.stars(), "finished": score.finished,
                });
                writeln!(out, "{object}")?;
            }
            return Ok(Status::Yes);
        }
        if profile.scores.is_empty() {
            warn("no game has been finished on this machine yet");
        }
        profile.scores.sort_by(|one, other| {
            (&one.puzzle, one.assisted, &one.label, one.moves).cmp(&(
                &other.puzzle,
                other.assisted,
                &other.label,
                other.moves,
            ))
        });
        let utc_offset = chrono::Local::now().offset().local_minus_utc() / 60;
        for games in profile.scores.chunk_by(|one, other| {
            (&one.puzzle, one.assisted, &one.label) == (&other.puzzle, other.assisted, &other.label)
        }) {
            let (first, fastest) = (&games[0], games.iter().map(|score| score.seconds).fold(f64::MAX, f64::min));
            let assisted = if first.assisted { " (assisted)" } else { "" };
            writeln!(
                out,
                "{} {}{assisted}: fewest moves {}, best time {}",
                first.puzzle,
                first.label,
                first.moves,
                clock(fastest)
            )?;
            for score in games {
                let stars = "*".repeat(if score.assisted { 0 } else { score.stars().into() });
                writeln!(
                    out,
                    "  {}  {:>6} moves  {:>7}  {stars}",
                    Day::of(score.finished, utc_offset),
                    score.moves,
                    clock(score.seconds)
                )?;
            }
        }
        Ok(Status::Yes)
    }
}
