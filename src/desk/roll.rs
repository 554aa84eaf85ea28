//! Whose each file is: by its folder, or by the names that Canvas and Moodle give to downloads.

use super::{File, archive};
use crate::say::{Msg, msg};
use std::collections::BTreeMap;

const MOODLE: &str = "_assignsubmission_";
/// A file with one of these endings is no misnamed answer.
const PROGRAMS: [&str; 13] = [
    "py", "java", "class", "c", "cpp", "h", "cs", "js", "rs", "go", "md", "pyc", "ipynb",
];

#[derive(Default)]
pub struct Student {
    pub name: String,
    pub number: Option<String>,
    files: Vec<File>,
    /// Whether the student is known only by the name of a lone file.
    is_a_file: bool,
}

struct Owner<'a> {
    name: &'a str,
    number: Option<&'a str>,
    file: &'a str,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ann Lee_123_assignsubmission_file/out.txt`, or with `_` for the `/`.
fn by_moodle(path: &str) -> Option<Owner<'_>> {
    let (student, rest) = path.split_once(MOODLE)?;
    let (name, number) = student.rsplit('/').next()?.rsplit_once('_')?;
    let file = rest.find(['_', '/']).map_or("", |end| &rest[end + 1..]);
    Some(Owner {
        name,
        number: Some(number),
        file,
    })
}

/// `leeann_123_456_out.txt`, with `LATE` after the name if it was.
fn by_canvas(path: &str) -> Option<Owner<'_>> {
    let (name, rest) = path.split_once('_').filter(|_| !path.contains('/'))?;
    let (number, rest) = rest
        .strip_prefix("LATE_")
        .or(rest.strip_prefix("late_"))
        .unwrap_or(rest)
        .split_once('_')?;
    let (upload, file) = rest.split_once('_')?;
    (is_number(number) && is_number(upload)).then_some(Owner {
        name,
        number: Some(number),
        file,
    })
}

/// In lower case, without its folder, or the number that a second upload gets.
fn plain_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).trim().to_lowercase();
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    let copy = stem
        .rsplit_once('-')
        .or(stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('(')));
    format!(
        "{}.{ending}",
        copy.filter(|(_, number)| is_number(number))
            .map_or(stem, |(stem, _)| stem.trim())
    )
}

fn is_named(file: &File, wanted: &str) -> bool {
    file.name
        .rsplit('/')
        .next()
        .is_some_and(|name| name.to_lowercase() == wanted.rsplit('/').next().unwrap_or(wanted).trim().to_lowercase())
}

/// A second upload of the file. A name that itself ends in a number, as `part-1.txt`, is matched whole.
fn is_copy(file: &File, wanted: &str) -> bool {
    plain_name(&file.name) == wanted.trim().to_lowercase()
}

impl Student {
    /// A student's own zip is opened too.
    pub fn add(&mut self, file: File, room: &mut usize) {
        match archive::is_zip(&file.name).then(|| archive::unpack(&file.bytes, room)) {
            Some(Ok(files)) => self.files.extend(files),
            _ => self.files.push(file),
        }
        self.files
            .retain(|file| !file.name.is_empty() && !file.name.ends_with('/'));
    }

    /// None if it is missing.
    pub fn file(&self, wanted: &str, takes_any_name: bool) -> Option<Result<&[u8], Msg>> {
        let is_it = |file: &&File| is_named(file, wanted) || is_copy(file, wanted) || self.is_a_file && takes_any_name;
        let found: Vec<&File> = self.files.iter().filter(is_it).collect();
        let first = found.first()?;
        if found.iter().any(|file| file.bytes != first.bytes) {
            return Some(Err(msg!("several-versions", count = found.len())));
        }
        Some(first.problem.clone().map_or(Ok(&first.bytes), Err))
    }

    /// A file that may be an answer under the wrong name.
    pub fn stray(&self, wanted: &[&str]) -> Option<String> {
        let is_program = |file: &File| {
            file.name
                .rsplit_once('.')
                .is_some_and(|(_, ending)| PROGRAMS.contains(&ending))
        };
        let is_wanted = |file: &File| wanted.iter().any(|name| is_named(file, name) || is_copy(file, name));
        self.files
            .iter()
            .find(|file| !is_program(file) && !is_wanted(file))
            .map(|file| file.name.clone())
    }
}

/// Drops a folder that holds the whole class.
fn unwrap(files: &mut Vec<File>) {
    while let Some((top, _)) = files.first().and_then(|file| file.name.split_once('/')) {
        let top = format!("{top}/");
        let holds_students = |file: &File| {
            file.name.strip_prefix(&top).is_some_and(|rest| {
                rest.is_empty() || rest.contains('/') || by_canvas(rest).is_some() || rest.contains(MOODLE)
            })
        };
        if top.contains(MOODLE) || !files.iter().all(holds_students) || files.iter().all(|file| file.name == top) {
            return;
        }
        files.retain(|file| file.name != top);
        for file in files.iter_mut() {
            file.name.drain(..top.len());
        }
    }
}

/// The names are paths from the top of the folder or the zip. The students come in order of name.
pub fn students(mut files: Vec<File>) -> Vec<Student> {
    let mut room = archive::MOST_BYTES;
    let mut students: BTreeMap<(String, Option<String>), Student> = BTreeMap::new();
    files.retain(|file| !archive::is_litter(&file.name));
    unwrap(&mut files);
    for file in files {
        let path = file.name.clone();
        let by_folder = || {
            path.split_once('/').map(|(name, file)| Owner {
                name,
                number: None,
                file,
            })
        };
        let known = by_moodle(&path).or_else(|| by_canvas(&path)).or_else(by_folder);
        let is_a_file = known.is_none() && !archive::is_zip(&path);
        let owner = known.unwrap_or(Owner {
            name: path.rsplit_once('.').map_or(&path, |(stem, _)| stem),
            number: None,
            file: &path,
        });
        let key = (owner.name.to_owned(), owner.number.map(String::from));
        let student = students.entry(key.clone()).or_insert(Student {
            name: key.0,
            number: key.1,
            files: Vec::new(),
            is_a_file,
        });
        student.add(
            File {
                name: owner.file.to_owned(),
                ..file
            },
            &mut room,
        );
    }
    students.into_values().collect()
}
