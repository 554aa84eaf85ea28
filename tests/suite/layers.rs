//! Imports point one way only.

use crate::support::{PUZZLES, project};
use std::path::{Path, PathBuf};

/// Each may name only those before it.
const LAYERS: [&str; 14] = [
    "base", "search", "gfx", "sound", "ui", "paper", "puzzle", "shell", "puzzles", "catalog", "app", "platform",
    "headless", "cli",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else {
        return vec![path.with_extension("rs")];
    };
    entries.flat_map(|entry| sources(&entry.unwrap().path())).collect()
}

/// The first name of each path after `crate::`, including those grouped in braces.
fn named_layers(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let (mut depth, mut starts) = (0, vec![0]);
        for (at, letter) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(at + 1),
                _ => {}
            }
        }
        names.extend(starts.into_iter().filter_map(|at| {
            rest[at..]
                .trim_start()
                .split(|letter: char| !letter.is_alphabetic())
                .next()
        }));
    }
    names
}

#[test]
fn each_layer_knows_only_those_below_it() {
    for (height, layer) in LAYERS.iter().enumerate() {
        for path in sources(&project("src").join(layer)) {
            let (code, name) = (
                std::fs::read_to_string(&path).unwrap(),
                path.display().to_string().replace('\\', "/"),
            );
            let named = named_layers(&code);
            assert!(
                !named.iter().any(|other| LAYERS[height + 1..].contains(other)),
                "{name} names {named:?}"
            );
            assert!(
                *layer == "platform" || !code.contains("macroquad::") && !code.contains("quad_snd"),
                "{name}"
            );
            if *layer == "puzzles" {
                let is_model = ["/rules", "/deal", "/solve"].iter().any(|part| name.contains(part));
                assert!(
                    !named.contains(&"shell") && !(is_model && (named.contains(&"gfx") || named.contains(&"ui"))),
                    "{name}"
                );
            }
            let is_stranger = |puzzle: &&str| {
                !name.contains(&format!("puzzles/{puzzle}")) && code.contains(&format!("puzzles::{puzzle}"))
            };
            assert_eq!(PUZZLES.into_iter().find(is_stranger), None, "{name}");
        }
    }
}
