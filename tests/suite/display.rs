//! A private X display, with real input and screenshots. The benchmarks use it too.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    name: String,
    size: (usize, usize),
    server: Child,
    /// Xvfb keeps its pixels at the end of this file.
    screen: File,
    _folder: tempfile::TempDir,
}

/// Waits for something that must happen. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(60), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(1));
    }
}

impl Display {
    pub fn new(width: usize, height: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("Xvfb");
        command
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                &format!("{width}x{height}x24"),
                "-fbdir",
            ])
            .arg(folder.path());
        let mut server = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("./build.sh test installs Xvfb");
        let number = BufReader::new(server.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let screen = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        Self {
            name: format!(":{number}"),
            size: (width, height),
            server,
            screen,
            _folder: folder,
        }
    }

    pub fn start(&self, command: &mut Command) -> Running {
        Running(command.env("DISPLAY", &self.name).spawn().unwrap())
    }

    /// Runs a program to its end, and returns what it printed.
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        let output = Command::new(words.next().unwrap())
            .args(words)
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Some rows of the screen, as RGBA.
    pub fn rows(&self, rows: std::ops::Range<usize>) -> Vec<u8> {
        let mut pixels = vec![0; 4 * self.size.0 * rows.len()];
        let start = self.screen.metadata().unwrap().len() - (4 * self.size.0 * (self.size.1 - rows.start)) as u64;
        self.screen.read_exact_at(&mut pixels, start).unwrap();
        pixels
            .chunks(4)
            .flat_map(|pixel| [pixel[2], pixel[1], pixel[0], 255])
            .collect()
    }

    pub fn is_blank(&self) -> bool {
        self.rows(300..301).chunks(4).all(|pixel| pixel[..3] == [0; 3])
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        self.run(&format!("kill {}", self.server.id()));
        let _ = self.server.wait();
    }
}
