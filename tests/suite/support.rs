//! Running the program, playing the game, and finding the reference data.

use puzzlebox::Headless;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;
use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

/// A row of the catalogue.
pub struct Puzzle {
    pub key: &'static str,
    pub title: String,
    pub samples: puzzlebox::Samples,
    pub lessons: Vec<&'static str>,
}

pub fn puzzles() -> Vec<Puzzle> {
    Headless::samples()
        .into_iter()
        .map(|(key, title, samples, lessons)| Puzzle {
            key,
            title,
            samples,
            lessons,
        })
        .collect()
}

/// Width, height and density of the screens that the game must work on.
pub const SCREENS: [(i32, i32, f32); 10] = [
    (1366, 590, 1.0),
    (1280, 720, 1.0),
    (1920, 1080, 1.0),
    (1366, 768, 1.0),
    (1024, 768, 1.0),
    (1000, 720, 1.0),
    (3840, 2160, 2.0),
    (1170, 2532, 3.0),
    (2532, 1170, 3.0),
    (390, 844, 1.0),
];

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}")))
            .collect()
    }
}

/// The program, with no display and a save folder that is not the user's.
pub fn program(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebox"));
    command
        .env("PUZZLEBOX_HOME", home)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may refuse its input before reading all of it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(!err.contains("panicked"), "{command:?}: {err}");
    Run {
        status: output.status.code().expect("it was not killed"),
        out,
        err,
    }
}

pub fn run_with_input(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    finish(
        program(tempfile::tempdir().unwrap().path()).args(arguments),
        input.as_ref(),
    )
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, "")
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The reference data is not part of the project, so it may be absent.
pub fn reference(name: &str) -> Option<PathBuf> {
    Some(project("../shared/data").join(name)).filter(|path| path.exists())
}

/// The rows of a reference table under its heading; none if it is absent.
pub fn reference_rows(name: &str) -> Vec<Vec<String>> {
    let text = reference(name).map_or(String::new(), |path| std::fs::read_to_string(path).unwrap());
    text.lines()
        .skip(1)
        .map(|line| line.split('\t').map(String::from).collect())
        .collect()
}

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

pub fn opened(id: &str) -> Headless {
    let mut game = Headless::new(1);
    game.visit(id);
    game
}

/// A game in which only the player moves anything, for comparing pixels.
pub fn opened_still(id: &str) -> Headless {
    let mut game = opened("screen=settings");
    game.click("Plain backdrop");
    game.move_to((640, 3));
    game.visit(id);
    game
}

/// What a player does, each followed by the frames that it leads to.
pub trait Player {
    fn visit(&mut self, id: &str);
    fn tap(&mut self, at: (i32, i32));
    fn click(&mut self, label: &str);
    /// Keys by name, parted by spaces.
    fn keys(&mut self, names: &str);
    fn wait(&mut self, seconds: f32);
    fn has(&self, label: &str) -> bool;
    /// Clicks on the board for this many moves of a solution, or up to the win.
    fn advance(&mut self, moves: usize);
    fn expect(&self, text: &str);
}

impl Player for Headless {
    fn visit(&mut self, id: &str) {
        self.open(id);
        self.settle();
    }

    fn tap(&mut self, at: (i32, i32)) {
        self.press(at);
        self.release(at);
        self.frame(0.0);
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        if !self.has(label) && self.has("Menu") {
            self.click("Menu");
        }
        let controls = self.controls();
        let Some((_, at)) = controls.iter().rfind(|(name, _)| name == label) else {
            panic!("no {label} among {controls:?}")
        };
        self.tap(*at);
        self.settle();
    }

    fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.key(name);
            self.settle();
        }
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 20.0).round() as usize).for_each(|_| _ = self.frame(0.05));
    }

    fn has(&self, label: &str) -> bool {
        self.controls().iter().any(|(name, _)| name == label)
    }

    fn advance(&mut self, moves: usize) {
        for _ in 0..moves {
            let clicks = self.next_clicks();
            if clicks.is_empty() {
                return;
            }
            clicks.into_iter().for_each(|at| self.tap(at));
        }
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        assert!(
            self.status().contains(text),
            "\"{text}\" is not in \"{}\"",
            self.status()
        );
    }
}

/// A number from the environment, for runs longer than the usual.
pub fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().unwrap())
}

/// The fixture itself is never opened, since a game writes to its folder.
pub fn copy_of_saves(format: u32) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for entry in std::fs::read_dir(project(&format!("tests/fixtures/saves-format-{format}"))).unwrap() {
        let entry = entry.unwrap();
        std::fs::copy(entry.path(), home.path().join(entry.file_name())).unwrap();
    }
    home
}

pub fn launch(home: &Path, seed: u64) -> Headless {
    let mut game = Headless::in_folder(home, seed);
    game.settle();
    game
}

pub fn scores(home: &Path) -> Vec<Value> {
    finish(program(home).args(["scores", "--json"]), b"").json()
}

/// The attempts of an export that are `playing`, `won` or `lost`.
pub fn attempts<'a>(export: &'a Value, state: &str) -> Vec<&'a Value> {
    let all = export["attempts"].as_array().unwrap().iter();
    all.filter(|attempt| attempt["state"] == state && attempt["removed"] != true)
        .collect()
}

/// Goes to Settings, and exports everything.
pub fn exported(game: &mut Headless) -> Value {
    game.visit("");
    game.keys("e");
    game.click("Export progress");
    serde_json::from_str(&game.take_handed_over().pop().unwrap()).unwrap()
}

/// The explicit ID in the game's address, which may be packed.
pub fn unpacked_id(game: &Headless) -> String {
    run(&["new", game.address(), "--json"]).json()[0]["id"]
        .as_str()
        .unwrap()
        .to_owned()
}

/// Reads the QR code in a screenshot.
pub fn scan(width: usize, rgba: &[u8]) -> String {
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, rgba.len() / 4 / width, |x, y| {
        rgba[4 * (y * width + x) + 1]
    });
    picture
        .detect_grids()
        .first()
        .expect("a code is on screen")
        .decode()
        .unwrap()
        .1
}
