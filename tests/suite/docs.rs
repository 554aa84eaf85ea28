//! The manual stays true.

use crate::support::*;
use std::{fs, path::PathBuf, process::Command};

fn pages() -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([project("README.md")]);
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// Runs each `$ ` line of the `console` blocks. The lines under it must start what it prints,
/// and it must succeed unless it ends in `# status 1`.
#[cfg(target_os = "linux")]
#[test]
fn every_command_shown_runs_and_prints_what_is_shown() {
    let programs = PathBuf::from(env!("CARGO_BIN_EXE_puzzlebox")).with_file_name("");
    let mut count = 0;
    for (path, text) in pages() {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            text.split("```sh\n").skip(1).all(|rest| !rest.starts_with("puzzlebox")),
            "{path:?}: use a console block"
        );
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("bash");
            shell
                .args(["-c", line])
                .current_dir(&folder)
                .env("PUZZLEBOX_HOME", folder.path())
                .env_remove("DISPLAY");
            let ran = finish(
                shell.env("PATH", format!("{}:{}", programs.display(), env!("PATH"))),
                b"",
            );
            // A command that opens the window has checked its arguments by the time it looks for a display.
            let is_windowless = ran.status == 2 && ran.err.contains("there is no display");
            let wanted = i32::from(line.ends_with("# status 1"));
            assert!(
                ran.status == wanted || is_windowless,
                "{path:?}: {line}: status {}: {}",
                ran.status,
                ran.err
            );
            assert!(
                ran.out.starts_with(shown.trim_end()),
                "{path:?}: {line} printed\n{}",
                ran.out
            );
            count += 1;
        }
    }
    assert!(count > 20);
}

#[test]
fn every_link_and_picture_exists() {
    for (path, text) in pages() {
        for target in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
            .filter(|target| !target.starts_with("http"))
        {
            assert!(
                target.is_empty() || path.with_file_name(target).exists(),
                "{path:?} links to {target}"
            );
        }
    }
}
