//! An assignment's marks, as the gradebooks import them. A student who needs a look gets no grade.

use super::{
    assignment::{Report, Scheme},
    gradebook::record,
};
use crate::{
    read::text,
    say::{Joint, Msg, Voice, msg},
};
use serde_json::{Value, json};

/// It tells Excel that names are in UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const CANVAS_COLUMNS: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];

/// A file, and the students whom the teacher's own export does not list.
pub struct Export {
    pub text: String,
    pub unlisted: Vec<String>,
}

impl Export {
    fn new(rows: Vec<Vec<String>>, unlisted: Vec<String>) -> Self {
        let line = |row: Vec<String>| record(&row.iter().map(String::as_str).collect::<Vec<_>>());
        Self {
            text: rows
                .into_iter()
                .map(line)
                .fold(BYTE_ORDER_MARK.into(), |text, line| text + &line),
            unlisted,
        }
    }

    pub fn warning(&self) -> Option<Msg> {
        let names = Msg::joined(Joint::Comma, &self.unlisted);
        (!names.is_empty()).then(|| msg!("export-unlisted", names))
    }
}

/// A whole number is written as one.
pub fn number(value: f64) -> Value {
    if value.fract() == 0.0 {
        json!(value as i64)
    } else {
        json!((value * 100.0).round() / 100.0)
    }
}

fn grade(scheme: &Scheme, report: &Report, scale: f64) -> String {
    if report.needs_look() {
        String::new()
    } else {
        number(scale * scheme.score(report)).to_string()
    }
}

fn verdict(report: &Report, index: usize) -> &'static str {
    report.marks[index]
        .as_ref()
        .map_or("missing", |mark| mark.judgement.verdict_name())
}

pub fn json(scheme: &Scheme, report: &Report) -> Value {
    let task = |index: usize| {
        let (listed, task) = &scheme.tasks[index];
        let mark = report.marks[index].as_ref();
        json!({
            "id": task.board.id(),
            "file": listed.file,
            "verdict": verdict(report, index),
            "meets": mark.is_some_and(|mark| mark.meets == Some(true)),
            "points": scheme.points(report, index).map(number),
            "quote": mark.map(|mark| &mark.quote),
        })
    };
    json!({
        "student": report.student,
        "score": number(scheme.score(report)),
        "out_of": number(scheme.out_of()),
        "needs_look": report.needs_look(),
        "tasks": (0..scheme.tasks.len()).map(task).collect::<Value>(),
        "feedback": scheme.feedback(report).to_string(),
    })
}

pub fn csv(scheme: &Scheme, reports: &[Report], voice: Voice) -> Export {
    let mut heading: Vec<String> = ["student", "score", "out_of", "needs_look"].map(String::from).into();
    heading.extend(
        (1..=scheme.tasks.len())
            .map(|number| format!("task_{number}"))
            .chain(["feedback".into()]),
    );
    let row = |report: &Report| {
        let mut row = vec![
            report.student.clone(),
            grade(scheme, report, 1.0),
            scheme.out_of().to_string(),
            report.needs_look().to_string(),
        ];
        row.extend((0..scheme.tasks.len()).map(|index| {
            scheme
                .points(report, index)
                .map_or(String::new(), |points| points.to_string())
        }));
        row.push(voice.say(&scheme.feedback(report)));
        row
    };
    Export::new(
        [heading].into_iter().chain(reports.iter().map(row)).collect(),
        Vec::new(),
    )
}

/// The teacher's own export. Its first row is the heading.
struct Roster(Vec<Vec<String>>);

/// "Lee, Ann", "Ann Lee" and "leeann" are one name.
fn is_same_name(listed: &str, own: &str) -> bool {
    let letters = |text: &str| {
        text.to_lowercase()
            .chars()
            .filter(|letter| letter.is_alphanumeric())
            .collect::<String>()
    };
    let turned = listed.split_once(',').map(|(last, first)| format!("{first}{last}"));
    letters(listed) == letters(own) || turned.is_some_and(|turned| letters(&turned) == letters(own))
}

impl Roster {
    fn read(bytes: &[u8]) -> Result<Self, Msg> {
        let text = text::decode(bytes).map_err(|kind| msg!("output-foreign-file", kind))?;
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(text.as_bytes());
        let rows: Result<Vec<Vec<String>>, _> = reader.deserialize().collect();
        let rows = rows.ok().filter(|rows| !rows.is_empty());
        rows.map(Self).ok_or(msg!("roster-not-csv"))
    }

    fn column(&self, name: &str) -> Result<usize, Msg> {
        let place = self.0[0].iter().position(|own| own.trim().eq_ignore_ascii_case(name));
        place.ok_or_else(|| msg!("roster-lacks-column", name))
    }

    /// Each report's row: by the student's number, or else by a name that only one row has.
    fn rows_of(&self, reports: &[Report], numbers: usize, names: Option<usize>) -> Vec<Option<usize>> {
        let row_of = |report: &Report| {
            let is_it = |&row: &usize| match &report.number {
                Some(number) => {
                    self.0[row][numbers].trim_start_matches(|letter: char| !letter.is_ascii_digit()) == number
                }
                None => names.is_some_and(|names| is_same_name(&self.0[row][names], &report.student)),
            };
            let [row] = (1..self.0.len()).filter(is_it).collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(row)
        };
        let rows: Vec<Option<usize>> = reports.iter().map(row_of).collect();
        rows.iter()
            .map(|&row| row.filter(|_| rows.iter().filter(|&&other| other == row).count() == 1))
            .collect()
    }
}

pub fn canvas(scheme: &Scheme, reports: &[Report], roster: Option<&[u8]>) -> Result<Export, Msg> {
    let title = if scheme.title.is_empty() {
        "Puzzlebox"
    } else {
        &scheme.title
    };
    let roster = roster.map(Roster::read).transpose()?;
    let is_own_column = |name: &&String| name.rsplit_once(" (").is_some_and(|(own, _)| own == title);
    let column = roster
        .iter()
        .flat_map(|roster| &roster.0[0])
        .find(is_own_column)
        .map_or(title, String::as_str);
    let row = |start: [&str; 5], last: String| start.map(String::from).into_iter().chain([last]).collect::<Vec<_>>();
    let mut rows = vec![
        row(CANVAS_COLUMNS, column.into()),
        row(["Points Possible", "", "", "", ""], scheme.out_of().to_string()),
    ];
    let mut unlisted = Vec::new();
    let Some(roster) = roster else {
        rows.extend(reports.iter().map(|report| {
            row(
                [&report.student, report.number.as_deref().unwrap_or(""), "", "", ""],
                grade(scheme, report, 1.0),
            )
        }));
        return Ok(Export::new(rows, unlisted));
    };
    for (report, place) in
        reports
            .iter()
            .zip(roster.rows_of(reports, roster.column("ID")?, roster.column("Student").ok()))
    {
        match place {
            Some(place) => rows.push(row(
                CANVAS_COLUMNS.map(|name| roster.column(name).map_or("", |column| &roster.0[place][column])),
                grade(scheme, report, 1.0),
            )),
            None => unlisted.push(report.student.clone()),
        }
    }
    Ok(Export::new(rows, unlisted))
}

/// Fills in the grading worksheet, scaled to its maximum grade.
pub fn moodle(scheme: &Scheme, reports: &[Report], worksheet: &[u8], voice: Voice) -> Result<Export, Msg> {
    let mut roster = Roster::read(worksheet)?;
    let grades = roster.column("Grade")?;
    let feedback = roster.column("Feedback comments").ok();
    let maximum = roster.column("Maximum Grade").ok();
    let mut unlisted = Vec::new();
    for (report, place) in
        reports
            .iter()
            .zip(roster.rows_of(reports, roster.column("Identifier")?, roster.column("Full name").ok()))
    {
        let Some(row) = place.map(|place| &mut roster.0[place]) else {
            unlisted.push(report.student.clone());
            continue;
        };
        let maximum = maximum.and_then(|column| row[column].replace(',', ".").parse::<f64>().ok());
        if !report.needs_look() {
            row[grades] = grade(
                scheme,
                report,
                maximum.map_or(1.0, |maximum| maximum / scheme.out_of().max(f64::MIN_POSITIVE)),
            );
        }
        if let Some(column) = feedback {
            // Moodle shows this column as HTML, and it quotes what the student printed.
            row[column] = html_escape::encode_text(&voice.say(&scheme.feedback(report))).into_owned();
        }
    }
    // Moodle writes a dash for "no date", which is no formula and must stay as it is.
    let mut export = Export::new(roster.0, unlisted);
    export.text = export
        .text
        .replace(",'-,", ",-,")
        .replace(",'-,", ",-,")
        .replace(",'-\r", ",-\r");
    Ok(export)
}

pub fn gradescope(scheme: &Scheme, report: &Report) -> Value {
    let test = |(index, (listed, _)): (usize, &(super::assignment::Listed, _))| {
        let mut test = json!({"name": format!("{}: {}", listed.file, listed.id), "output": scheme.remark(report, index).sentence().to_string()});
        if let Some(points) = scheme.points(report, index) {
            test["score"] = number(points);
            test["max_score"] = number(listed.points);
        } else {
            test["status"] = json!("failed");
        }
        test
    };
    let output = if report.needs_look() {
        msg!("gradescope-look")
    } else {
        Msg::EMPTY
    };
    json!({"score": number(scheme.score(report)), "output": output.to_string(), "tests": scheme.tasks.iter().enumerate().map(test).collect::<Value>()})
}
