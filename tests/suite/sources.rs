//! The project's own source, for the tests that read it.

use crate::support::project;
use std::path::Path;

pub struct Source {
    /// Its module, as `["puzzles", "hanoi", "view"]`.
    pub module: Vec<String>,
    /// Without comments and unit tests.
    pub code: String,
}

fn gather(path: &Path, module: Vec<String>, found: &mut Vec<Source>) {
    let Ok(entries) = std::fs::read_dir(path) else {
        let text = std::fs::read_to_string(path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
        let code = lines
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<Vec<_>>()
            .join("\n");
        return found.push(Source { module, code });
    };
    for entry in entries {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut inner = module.clone();
        if name != "mod" {
            inner.push(name);
        }
        gather(&path, inner, found);
    }
}

pub fn sources() -> Vec<Source> {
    let mut found = Vec::new();
    gather(&project("src"), Vec::new(), &mut found);
    found
}

/// The text up to the bracket that closes one already open, cut at its own commas.
pub fn arguments(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut is_quoted = false;
    let mut last = ' ';
    for (at, letter) in text.char_indices() {
        let is_letter_literal = last == '\'' && text[at + letter.len_utf8()..].starts_with('\'');
        match letter {
            _ if is_letter_literal || last == '\\' => {}
            '"' => is_quoted ^= true,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' if depth > 0 => {}
            ',' | ')' | ']' | '}' => {
                parts.push(text[start..at].trim());
                start = at + 1;
                if letter != ',' {
                    break;
                }
            }
            _ => {}
        }
        last = letter;
    }
    parts.retain(|part| !part.is_empty());
    parts
}
