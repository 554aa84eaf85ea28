//! `mark`: a whole class's files against an assignment.

use super::{
    Outcome, Status,
    runner::{Crew, Limits},
    warn,
};
use crate::{
    desk::{
        File, archive,
        assignment::{Assignment, Report, Scheme},
        exports,
        roll::{self, Student},
    },
    platform::desktop::files,
    say::{Joint, Msg, Voice},
    search::finish,
    session::Catalog,
};
use std::{
    io::Write,
    path::{Path, PathBuf},
};

const LARGEST_TABLE: usize = 16 << 20;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Canvas,
    Moodle,
    Gradescope,
}

/// Mark a class's files against an assignment
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzlebox mark week3.toml submissions.zip --csv\n  puzzlebox mark week3.toml submissions.zip --format moodle --roster worksheet.csv"
)]
pub struct MarkCommand {
    #[arg(value_name = "ASSIGNMENT.toml")]
    assignment: PathBuf,
    /// A folder for each student, or the download of Canvas or Moodle
    #[arg(value_name = "FOLDER-or-ZIP")]
    submissions: PathBuf,
    /// Print one JSON object a student
    #[arg(long, conflicts_with_all = ["csv", "format"])]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "format")]
    csv: bool,
    /// Print what a gradebook imports. With gradescope, the folder is one student's
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// The course system's own export, whose identifiers are then used
    #[arg(long, value_name = "FILE", requires = "format", required_if_eq("format", "moodle"))]
    roster: Option<PathBuf>,
}

fn gather(root: &Path) -> Result<Vec<File>, String> {
    let mut room = archive::MOST_BYTES;
    if !root.is_dir() {
        return archive::unpack(&files::read(root, archive::MOST_BYTES)?, &mut room)
            .map_err(|problem| format!("{}: {problem}", root.display()));
    }
    let mut all = Vec::new();
    for found in files::under(root).filter(|found| found.path != root) {
        let mut name = found
            .path
            .strip_prefix(root)
            .unwrap_or(&found.path)
            .to_string_lossy()
            .replace('\\', "/");
        if found.path.is_dir() {
            name.push('/');
        }
        let (bytes, problem) = found
            .read()
            .map_or_else(|problem| (Vec::new(), Some(problem)), |bytes| (bytes, None));
        room = room
            .checked_sub(bytes.len())
            .ok_or(format!("{} holds more than 256 MB; mark it in parts", root.display()))?;
        all.push(File {
            name,
            bytes,
            problem,
            ..File::default()
        });
    }
    Ok(all)
}

impl MarkCommand {
    fn students(&self) -> Result<Vec<Student>, String> {
        let files = gather(&self.submissions)?;
        if self.format == Some(Format::Gradescope) {
            let mut student = Student::default();
            let mut room = archive::MOST_BYTES;
            files.into_iter().for_each(|file| student.add(file, &mut room));
            return Ok(vec![student]);
        }
        Some(roll::students(files))
            .filter(|students| !students.is_empty())
            .ok_or(format!("{} holds no student's files", self.submissions.display()))
    }

    pub fn run(self, catalog: &Catalog, out: &mut dyn Write) -> Outcome {
        let scheme = Assignment::read(&files::read(&self.assignment, LARGEST_TABLE)?)?
            .prepare(catalog)
            .finish()?;
        let roster = self
            .roster
            .as_ref()
            .map(|path| files::read(path, LARGEST_TABLE))
            .transpose()?;
        let mut reports = Vec::new();
        let work = |student: &Student, _: &Crew| {
            let mut report = finish(async |fuel| scheme.mark(student, fuel).await);
            report
                .marks
                .iter_mut()
                .flatten()
                .for_each(|mark| mark.judgement.replay = Vec::new());
            report
        };
        Limits::default().each(&self.students()?, work, |_, report| {
            let _: () = reports.push(report);
            Ok(())
        })?;
        let export = match self.format {
            Some(Format::Gradescope) => {
                return Ok(writeln!(out, "{}", exports::gradescope(&scheme, &reports[0])).map(|()| Status::Yes)?);
            }
            Some(Format::Canvas) => Some(exports::canvas(&scheme, &reports, roster.as_deref())?),
            Some(Format::Moodle) => Some(exports::moodle(
                &scheme,
                &reports,
                &roster.unwrap_or_default(),
                Voice::default(),
            )?),
            None => self.csv.then(|| exports::csv(&scheme, &reports, Voice::default())),
        };
        match &export {
            Some(export) => out.write_all(export.text.as_bytes())?,
            None if self.json => reports
                .iter()
                .try_for_each(|report| writeln!(out, "{}", exports::json(&scheme, report)))?,
            None => write_table(&scheme, &reports, out)?,
        }
        let doubtful = Msg::joined(
            Joint::Comma,
            reports
                .iter()
                .filter(|report| report.needs_look())
                .map(|report| &report.student),
        );
        let mut warnings: Vec<String> = export
            .and_then(|export| export.warning())
            .map(String::from)
            .into_iter()
            .collect();
        warnings.extend((!doubtful.is_empty()).then(|| format!("these need a look: {doubtful}")));
        warnings
            .iter()
            .for_each(|warning| warn(warning.replace(char::is_control, "?")));
        Ok(if warnings.is_empty() { Status::Yes } else { Status::No })
    }
}

fn write_table(scheme: &Scheme, reports: &[Report], out: &mut dyn Write) -> std::io::Result<()> {
    let width = reports
        .iter()
        .map(|report| report.student.chars().count())
        .max()
        .unwrap_or(0);
    for report in reports {
        let score = format!(
            "{}/{}{}",
            scheme.score(report),
            scheme.out_of(),
            if report.needs_look() { " look" } else { "" }
        );
        writeln!(
            out,
            "{}",
            format!("{:width$}  {score:10}  {}", report.student, scheme.feedback(report))
                .replace(char::is_control, "?")
        )?;
    }
    Ok(())
}
