//! Gathers the asset folders that grow by a file, and finds ALSA.

use std::{env, fs, path::Path, process::Command};

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rustc-check-cfg=cfg(silent)");
    gather("assets/languages/en", "en.ftl");
    gather("assets/sprites", "sprites.txt");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        link_alsa();
    }
}

/// Joins a folder's files, in order, into one that the code includes.
fn gather(folder: &str, name: &str) {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths: Vec<_> = fs::read_dir(folder)
        .expect(folder)
        .map(|entry| entry.expect(folder).path())
        .collect();
    paths.retain(|path| path.extension() == Path::new(name).extension());
    paths.sort();
    let texts: Vec<String> = paths
        .iter()
        .map(|path| fs::read_to_string(path).expect(folder))
        .collect();
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join(name), texts.join("\n")).expect("OUT_DIR is writable");
}

/// Lets a Linux machine with only Rust build the game. quad-snd links `libasound.so`, which
/// only the development package has, so we point the linker at the run-time library instead.
fn link_alsa() {
    let Some(library) = find_alsa() else {
        println!("cargo::rustc-cfg=silent");
        println!(
            "cargo::warning=libasound.so.2 was not found, so this build has no sound. \
             Install ALSA (libasound2 on Debian), run `cargo clean -p puzzlebox`, and build again."
        );
        return;
    };
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("libasound.so"), format!("INPUT({library})\n")).expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search=native={out}");
}

/// The C compiler knows where the linker looks; it echoes the bare name when it finds nothing.
fn find_alsa() -> Option<String> {
    let output = Command::new("cc")
        .arg("-print-file-name=libasound.so.2")
        .output()
        .ok()?;
    let path = String::from_utf8(output.stdout).ok()?.trim().to_owned();
    Path::new(&path).is_absolute().then_some(path)
}
