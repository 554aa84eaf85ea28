//! The files gathered for marking: which are new pupils, and which are corrections.

use super::File;
use std::{collections::HashMap, rc::Rc};

#[derive(Default)]
pub struct Pile {
    pub files: Vec<Rc<File>>,
    /// Files that may correct an earlier one. Until the teacher says so, each has its own row.
    doubts: Vec<Doubt>,
}

struct Doubt {
    file: Rc<File>,
    namesakes: Vec<Rc<File>>,
}

impl Pile {
    /// Files that arrive together are never each other's corrections.
    pub fn add(&mut self, arrivals: Vec<File>) {
        self.files
            .retain(|known| known.problem.is_none() || !arrivals.iter().any(|file| is_inside(file, known)));
        let earlier = self.files.len();
        for mut file in arrivals {
            if let Some(index) = self.files[..earlier]
                .iter()
                .position(|known| is_same_file(known, &file))
            {
                // The row's name may hold the pupil's folder, which the file by itself lacks.
                if self.files[index].name.len() > file.name.len() {
                    file.name.clone_from(&self.files[index].name);
                }
                self.files[index] = Rc::new(file);
                continue;
            }
            let file = Rc::new(file);
            let may_be_corrected = |known: &&Rc<File>| file.path.is_none() && known.name == file.name;
            let namesakes: Vec<_> = self.files[..earlier].iter().filter(may_be_corrected).cloned().collect();
            if !namesakes.is_empty() {
                self.doubts.push(Doubt {
                    file: Rc::clone(&file),
                    namesakes,
                });
            }
            self.files.push(file);
        }
    }

    /// A different name for each row: namesakes get their path, or else a number.
    pub fn names(&self) -> Vec<String> {
        let mut totals: HashMap<&str, usize> = HashMap::new();
        for file in &self.files {
            *totals.entry(&file.name).or_default() += 1;
        }
        let mut seen: HashMap<String, usize> = HashMap::new();
        let mut names = Vec::new();
        for file in &self.files {
            let name = if totals[file.name.as_str()] > 1 {
                with_folder(file)
            } else {
                file.name.clone()
            };
            let count = seen.entry(name.clone()).or_default();
            *count += 1;
            names.push(if *count > 1 { format!("{name} ({count})") } else { name });
        }
        names
    }

    /// The name of the next file in doubt, and the rows that it may correct.
    pub fn question(&self) -> Option<(&str, Vec<usize>)> {
        let doubt = self.doubts.first()?;
        Some((
            &doubt.file.name,
            doubt.namesakes.iter().filter_map(|file| self.row_of(file)).collect(),
        ))
    }

    /// The file in doubt replaces this row, or with none, keeps its own.
    pub fn answer(&mut self, corrected: Option<usize>) {
        let doubt = self.doubts.remove(0);
        if let (Some(row), Some(own_row)) = (corrected, self.row_of(&doubt.file)) {
            self.files.swap(row, own_row);
            let replaced = self.files.remove(own_row);
            for other in &mut self.doubts {
                other.namesakes.retain(|file| !Rc::ptr_eq(file, &replaced));
            }
            self.doubts.retain(|other| !other.namesakes.is_empty());
        }
    }

    pub fn keep_all(&mut self) {
        self.doubts.clear();
    }

    fn row_of(&self, file: &Rc<File>) -> Option<usize> {
        self.files.iter().position(|known| Rc::ptr_eq(known, file))
    }
}

/// A browser gives no path. There, only an unchanged file from a folder of the same name is sure.
fn is_same_file(known: &File, file: &File) -> bool {
    if file.path.is_some() {
        return known.path == file.path;
    }
    known.name == file.name && file.name.contains('/') && known.modified == file.modified && known.bytes == file.bytes
}

/// A folder's own row goes once the folder has something in it.
fn is_inside(file: &File, folder: &File) -> bool {
    match (&file.path, &folder.path) {
        (Some(inner), Some(outer)) => inner != outer && inner.starts_with(outer),
        _ => file
            .name
            .strip_prefix(&folder.name)
            .is_some_and(|rest| rest.starts_with('/')),
    }
}

fn with_folder(file: &File) -> String {
    let depth = std::path::Path::new(&file.name).components().count();
    match file
        .path
        .as_ref()
        .and_then(|path| path.ancestors().nth(depth)?.file_name())
    {
        Some(folder) => format!("{}/{}", folder.display(), file.name),
        None => file.name.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(name: &str, path: Option<&str>, text: &str) -> File {
        File {
            name: name.into(),
            path: path.map(Into::into),
            bytes: text.into(),
            ..File::default()
        }
    }

    #[test]
    fn a_path_tells_a_correction_from_another_pupil() {
        let mut pile = Pile::default();
        pile.add(vec![File {
            problem: Some(crate::say::Msg::EMPTY),
            ..file("bo", Some("/class/bo"), "")
        }]);
        for (path, text) in [("/class/ann/out", "1"), ("/class/bo/out", "1"), ("/class/ann/out", "2")] {
            pile.add(vec![file("out", Some(path), text)]);
        }
        assert_eq!(pile.names(), ["ann/out", "bo/out"]);
        assert_eq!(pile.files[0].bytes, b"2");
        assert!(pile.question().is_none());
    }

    #[test]
    fn a_folder_dropped_on_the_page_again_asks_only_about_what_changed() {
        let mut pile = Pile::default();
        pile.add(vec![file("ann/out", None, "1"), file("bo/out", None, "1")]);
        pile.add(vec![file("ann/out", None, "1"), file("bo/out", None, "2")]);
        assert_eq!(pile.question(), Some(("bo/out", vec![1])));
        pile.answer(Some(1));
        assert_eq!(pile.names(), ["ann/out", "bo/out"]);
        assert_eq!(pile.files[1].bytes, b"2");
    }
}
