//! `compare`: several lessons' algorithms on the same boards.

use super::{
    Outcome, Status,
    boards::{self, Boards},
    runner::Limits,
    trace,
};
use crate::{
    desk::{exports::number, gradebook},
    kit::lesson::About,
    session::{AnyBoard, Catalog},
};
use serde_json::{Map, Value, json};
use std::io::Write;

type Row = Map<String, Value>;

/// Run several algorithms on the same boards, and tabulate their counters
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  puzzlebox compare slide:3x3,moves=12@1 --count 50 --lessons bfs,astar:h=misplaced,astar"
)]
pub struct CompareCommand {
    /// Game IDs, or files of boards
    #[arg(required = true, value_name = "ID-or-FILE")]
    boards: Vec<String>,
    /// The lessons, each with any switches after colons: bfs,astar:h=misplaced
    #[arg(long, required = true, value_delimiter = ',', value_name = "NAME,NAME")]
    lessons: Vec<String>,
    /// How many different boards to deal of each ID
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// A row for each board, in place of the means
    #[arg(long)]
    each: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// The b for which a full tree as deep as the solution has as many nodes as were generated.
fn branching_factor(generated: f64, length: i32) -> f64 {
    let mut range = (0.0, generated.max(1.0));
    for _ in 0..60 {
        let middle: f64 = (range.0 + range.1) / 2.0;
        let nodes: f64 = (1..=length).map(|depth| middle.powi(depth)).sum();
        range = if nodes < generated {
            (middle, range.1)
        } else {
            (range.0, middle)
        };
    }
    range.1
}

fn measure(board: &dyn AnyBoard, about: &About, picks: &[usize]) -> Result<Row, String> {
    let mut show = board.teach(about.name, picks)?;
    show.reach(u64::MAX);
    let mut row = trace::counters(show.as_ref());
    row.retain(|key, _| !matches!(key.as_str(), "frontier" | "bound"));
    let figure = |key: &str| row.get(key).and_then(Value::as_f64);
    if let (Some(generated), Some(length @ 1.0..)) = (figure("generated"), figure("length")) {
        row.insert("branching".into(), number(branching_factor(generated, length as i32)));
    }
    Ok(row)
}

fn keys_of(rows: &[Row]) -> Vec<String> {
    let mut keys: Vec<String> = Vec::new();
    for key in rows.iter().flat_map(Map::keys) {
        if !keys.contains(key) {
            keys.push(key.clone());
        }
    }
    keys
}

/// A length is the mean of the boards that were solved.
fn means(rows: &[Row]) -> Row {
    let mut means = Row::from_iter([("boards".into(), json!(rows.len()))]);
    if rows[0].contains_key("generated") {
        means.insert(
            "solved".into(),
            json!(rows.iter().filter(|row| row.contains_key("length")).count()),
        );
    }
    for key in keys_of(rows) {
        let values: Vec<f64> = rows.iter().filter_map(|row| row.get(&key)?.as_f64()).collect();
        if !values.is_empty() {
            means.insert(key, number(values.iter().sum::<f64>() / values.len() as f64));
        }
    }
    means
}

impl CompareCommand {
    fn deal(&self, catalog: &Catalog) -> Result<Vec<Box<dyn AnyBoard>>, String> {
        let mut dealt = Vec::new();
        for argument in &self.boards {
            for source in Boards::read(catalog, argument)?.sources() {
                dealt.extend(boards::deal(
                    catalog,
                    &catalog.parse(source.text)?.1,
                    self.count.into(),
                )?);
            }
        }
        Ok(dealt)
    }

    pub fn run(self, catalog: &Catalog, out: &mut dyn Write) -> Outcome {
        let boards = self.deal(catalog)?;
        let mut table = Vec::new();
        for lesson in &self.lessons {
            let parts: Vec<String> = lesson.split(':').map(String::from).collect();
            let about = catalog.lesson(&parts[0])?;
            let picks = trace::picks(about, &parts[1..])?;
            let mut results = Vec::new();
            let measured = |board: &_, _: &_| measure(Box::as_ref(board), about, &picks);
            Limits::default().each(&boards, measured, |_, row| {
                let _: () = results.push(row);
                Ok(())
            })?;
            let rows = results.into_iter().collect::<Result<Vec<Row>, String>>()?;
            let named = |id: Option<String>, row: Row| {
                [("lesson".into(), json!(lesson))]
                    .into_iter()
                    .chain(id.map(|id| ("id".into(), json!(id))))
                    .chain(row)
                    .collect::<Row>()
            };
            if self.each {
                table.extend(boards.iter().zip(rows).map(|(board, row)| named(Some(board.id()), row)));
            } else if !rows.is_empty() {
                table.push(named(None, means(&rows)));
            }
        }
        self.write(&table, out)
    }

    fn write(&self, table: &[Row], out: &mut dyn Write) -> Outcome {
        if self.json {
            table.iter().try_for_each(|row| writeln!(out, "{}", json!(row)))?;
            return Ok(Status::Yes);
        }
        let keys = keys_of(table);
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let mut lines = vec![keys.clone()];
        lines.extend(table.iter().map(|row| {
            keys.iter()
                .map(|key| row.get(key).map(text).unwrap_or_default())
                .collect()
        }));
        let width = |column: usize| lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..keys.len()).map(width).collect();
        for line in &lines {
            if self.csv {
                write!(
                    out,
                    "{}",
                    gradebook::record(&line.iter().map(String::as_str).collect::<Vec<_>>())
                )?;
                continue;
            }
            write!(out, "{:1$}", line[0], widths[0])?;
            line.iter()
                .zip(&widths)
                .skip(1)
                .try_for_each(|(cell, width)| write!(out, "  {cell:>width$}"))?;
            writeln!(out)?;
        }
        Ok(Status::Yes)
    }
}
