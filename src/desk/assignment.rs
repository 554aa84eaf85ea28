//! An assignment's file, and the marks of a student's files under it.

use super::{
    mark::decode,
    roll::Student,
    task::{Mark, Require, Task},
};
use crate::{
    read::{
        marking::Respelt,
        text,
        tokens::{Token, tokens},
    },
    say::{Joint, Msg, excerpt, msg},
    search::{Fuel, Job},
    session::{AnyBoard, Catalog},
};
use serde::{Deserialize, Serialize};

const MOST_TASKS: usize = 100;
const MOST_SECTIONS: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    #[serde(default)]
    pub title: String,
    #[serde(default, rename = "task")]
    pub tasks: Vec<Listed>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listed {
    pub id: String,
    pub file: String,
    #[serde(default = "one")]
    pub points: f64,
    #[serde(default)]
    pub require: Require,
}

fn one() -> f64 {
    1.0
}

/// With its boards solved.
pub struct Scheme {
    pub title: String,
    pub tasks: Vec<(Listed, Task)>,
}

pub struct Report {
    pub student: String,
    /// The course system's number for the student.
    pub number: Option<String>,
    /// For each task; none if its file is missing.
    pub marks: Vec<Option<Mark>>,
    /// A file that no task asks for, when one that is asked for is missing.
    pub stray: Option<String>,
}

impl Assignment {
    pub fn read(bytes: &[u8]) -> Result<Self, Msg> {
        let text = text::decode(bytes).map_err(|kind| msg!("output-foreign-file", kind))?;
        toml::from_str(&text).map_err(|error| {
            let line = error
                .span()
                .map_or(1, |span| 1 + text[..span.start].matches('\n').count());
            msg!("assignment-faulty", line = line.to_string(), problem = error.message())
        })
    }

    pub fn text(&self) -> String {
        toml::to_string(self).unwrap_or_default()
    }

    pub fn prepare(self, catalog: &Catalog) -> Job<Result<Scheme, Msg>> {
        let openings: Vec<_> = self
            .tasks
            .iter()
            .map(|listed| [0, 1].map(|seed| catalog.open(&listed.id, seed)))
            .collect();
        Job::new(async move |fuel| {
            if !(1..=MOST_TASKS).contains(&self.tasks.len()) {
                return Err(msg!("assignment-task-count", most = MOST_TASKS));
            }
            let mut tasks = Vec::new();
            for ((number, listed), openings) in (1usize..).zip(self.tasks).zip(openings) {
                let task = prepare_task(&listed, openings, fuel).await;
                tasks.push((
                    listed,
                    task.map_err(|problem| msg!("assignment-in-task", number, problem))?,
                ));
            }
            Ok(Scheme {
                title: self.title,
                tasks,
            })
        })
    }
}

type Opening = Job<Result<Box<dyn AnyBoard>, Msg>>;

async fn prepare_task(listed: &Listed, [one, other]: [Opening; 2], fuel: &Fuel) -> Result<Task, Msg> {
    let board = fuel.run(one).await?;
    if board.id() != fuel.run(other).await?.id() {
        return Err(msg!("assignment-needs-seed", id = excerpt(&listed.id)));
    }
    if listed.file.trim().is_empty() || !(0.0..=1e6).contains(&listed.points) {
        return Err(msg!("assignment-needs-file"));
    }
    Task::new(board, listed.require, fuel).await
}

/// The parts of a run that answers several boards, each from a heading such as "Puzzle 2" or "N = 6".
fn sections(text: &str) -> Vec<Respelt> {
    let mut sections: Vec<Respelt> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let words: Vec<Token> = tokens(line)
            .filter(|token| !matches!(token, Token::Symbol(_)))
            .take(5)
            .collect();
        let names_problem = words
            .iter()
            .any(|word| word.is_any("puzzle test case problem task n disks queens 题 例"));
        let is_summary = words
            .iter()
            .any(|word| word.is_any("solutions moves solved total move"));
        let mut line = line;
        if names_problem && !is_summary && words.iter().any(|word| word.number().is_some()) {
            sections.push(Respelt::default());
            line = line.split_once(':').map_or("", |(_, answer)| answer);
        }
        if let Some(section) = sections.last_mut() {
            section.push(number, line);
        }
    }
    sections
}

impl Scheme {
    pub fn out_of(&self) -> f64 {
        self.tasks.iter().map(|(listed, _)| listed.points).sum()
    }

    /// A file that several tasks name is tried whole, and then a section at a time.
    async fn mark_file(&self, index: usize, bytes: &[u8], fuel: &Fuel) -> Mark {
        let (listed, task) = &self.tasks[index];
        let text = match decode(bytes, fuel).await {
            Ok(text) => text,
            Err(reason) => return Mark::unreadable(reason),
        };
        let sharers: Vec<usize> = (0..self.tasks.len())
            .filter(|&other| self.tasks[other].0.file == listed.file)
            .collect();
        let sections = if sharers.len() > 1 { sections(&text) } else { Vec::new() };
        let whole = task.mark_text(text, None, fuel).await;
        if whole.meets == Some(true)
            || whole.judgement.is_refused_outright()
            || !(2..=MOST_SECTIONS).contains(&sections.len())
        {
            return whole;
        }
        let mut own = None;
        for (place, section) in sections.iter().enumerate() {
            let mark = task.mark_text(section.text.clone(), None, fuel).await;
            let Some(judgement) = section.adopt(mark.judgement.clone()) else {
                continue;
            };
            let is_own = sections.len() == sharers.len() && sharers[place] == index;
            // A count or a "no solution" could be right by chance in another board's section.
            if mark.meets == Some(true) && (is_own || judgement.moves > 0) {
                return Mark { judgement, ..mark };
            }
            own = own.or(is_own.then_some(Mark { judgement, ..mark }));
        }
        let unclear = || Mark::unreadable(msg!("section-not-found"));
        own.or(Some(whole).filter(|whole| whole.judgement.is_solved()))
            .unwrap_or_else(unclear)
    }

    pub async fn mark(&self, student: &Student, fuel: &Fuel) -> Report {
        let is_one_file = self.tasks.iter().all(|(listed, _)| listed.file == self.tasks[0].0.file);
        let mut marks = Vec::new();
        for (index, (listed, _)) in self.tasks.iter().enumerate() {
            marks.push(match student.file(&listed.file, is_one_file) {
                Some(Ok(bytes)) => Some(self.mark_file(index, bytes, fuel).await),
                Some(Err(problem)) => Some(Mark::unreadable(problem)),
                None => None,
            });
        }
        let wanted: Vec<&str> = self.tasks.iter().map(|(listed, _)| listed.file.as_str()).collect();
        let stray = student.stray(&wanted).filter(|_| marks.iter().any(Option::is_none));
        Report {
            student: student.name.clone(),
            number: student.number.clone(),
            marks,
            stray,
        }
    }

    /// None for an answer that could not be read.
    pub fn points(&self, report: &Report, index: usize) -> Option<f64> {
        let meets = report.marks[index].as_ref().map_or(Some(false), |mark| mark.meets)?;
        Some(if meets { self.tasks[index].0.points } else { 0.0 })
    }

    pub fn score(&self, report: &Report) -> f64 {
        (0..self.tasks.len())
            .filter_map(|index| self.points(report, index))
            .fold(0.0, |sum, points| sum + points)
    }

    pub fn remark(&self, report: &Report, index: usize) -> Msg {
        let (listed, task) = &self.tasks[index];
        match (&report.marks[index], &report.stray) {
            (Some(mark), _) => msg!(
                "remark",
                verdict = mark.judgement.verdict_label(),
                details = task.details(mark)
            ),
            (None, Some(stray)) => msg!("remark-stray", file = listed.file, stray = excerpt(stray)),
            (None, None) => msg!("remark-missing", file = listed.file),
        }
    }

    pub fn feedback(&self, report: &Report) -> Msg {
        let line = |(index, (listed, _)): (usize, &(Listed, Task))| {
            let points = self
                .points(report, index)
                .map_or("?".into(), |points| points.to_string());
            msg!(
                "feedback-line",
                number = index + 1,
                points,
                most = listed.points.to_string(),
                remark = self.remark(report, index)
            )
        };
        Msg::joined(Joint::Space, self.tasks.iter().enumerate().map(line))
    }
}

impl Report {
    pub fn needs_look(&self) -> bool {
        self.stray.is_some() || self.marks.iter().flatten().any(|mark| mark.meets.is_none())
    }
}
