//! The real window, under Xvfb.

use crate::{display::*, support::*};
use std::{
    fs,
    io::Read,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

struct Desktop {
    display: Display,
    home: tempfile::TempDir,
}

impl Desktop {
    fn new(width: usize, height: usize) -> Self {
        Self {
            display: Display::new(width, height),
            home: tempfile::tempdir().unwrap(),
        }
    }

    fn launch(&self, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Running {
        eventually("the last window goes", || self.display.is_blank());
        let mut command = program(self.home.path());
        command.env("ALSA_CONFIG_PATH", "/dev/null").stderr(Stdio::piped());
        let game = self.display.start(prepare(&mut command));
        eventually("a first frame", || !self.display.is_blank());
        self.display.run("xdotool mousemove 640 3");
        game
    }

    fn use_settings(&self, fields: &str) {
        fs::write(
            self.home.path().join("settings.json"),
            format!(r#"{{"format": 1, {fields}}}"#),
        )
        .unwrap();
    }

    fn keys(&self, names: &str) {
        self.display.run(&format!("xdotool key {names}"));
    }

    fn click(&self, (x, y): (i32, i32)) {
        self.display
            .run(&format!("xdotool mousemove {x} {y} click --delay 0 1"));
    }

    fn scores(&self) -> Vec<serde_json::Value> {
        finish(program(self.home.path()).args(["scores", "--json"]), b"").json()
    }

    fn has_saved_moves(&self, moves: &str) -> bool {
        let saved = self.saved();
        let found: Vec<&str> = saved
            .split("[\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
            .collect();
        found.join(" ").contains(moves)
    }

    fn saved(&self) -> String {
        let paths = fs::read_dir(&self.home).unwrap().map(|entry| entry.unwrap().path());
        paths
            .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
            .flat_map(fs::read_to_string)
            .collect()
    }
}

#[test]
fn all_five_are_won_with_a_real_mouse_and_keys() {
    let desktop = Desktop::new(1280, 720);
    desktop.use_settings(r#""plain": true"#);
    let mut running = desktop.launch(|command| command);
    let home = opened_still("").pixels();
    eventually("the window shows the game's very pixels", || {
        desktop.display.rows(0..720) == home
    });
    for (done, id) in ["slide:3x2@1", "words:6x6@1", "link:4x2@1", "hanoi:2", "queens:5"]
        .into_iter()
        .enumerate()
    {
        desktop.keys("Escape Escape o");
        desktop.display.run(&format!("xdotool mousemove 640 3 type {id}"));
        desktop.keys("Return");
        // A twin without a window says where to click.
        let mut twin = opened_still(id);
        let board = twin.pixels()[4 * 1280 * 300..][..4 * 900].to_vec();
        eventually(id, || desktop.display.rows(300..301)[..4 * 900] == board);
        while let clicks @ [_, ..] = twin.next_clicks().as_slice() {
            clicks.iter().for_each(|&at| twin.tap(at));
            match *clicks {
                [from, to] if done % 2 == 1 => {
                    _ = desktop.display.run(&format!(
                        "xdotool mousemove {} {} mousedown 1 mousemove {} {} mouseup 1",
                        from.0, from.1, to.0, to.1
                    ))
                }
                _ => clicks.iter().for_each(|&at| desktop.click(at)),
            }
        }
        eventually(id, || desktop.scores().len() == done + 1);
    }
    assert!(
        desktop
            .scores()
            .iter()
            .all(|score| score["stars"] == 3 && score["assisted"] == false)
    );
    running.0.kill().unwrap();
    let complaints = std::io::read_to_string(running.0.stderr.take().unwrap()).unwrap();
    assert_eq!(
        complaints,
        "puzzlebox: no sound device was found, so the game is silent\n"
    );
}

#[test]
fn a_kill_in_the_middle_of_play_loses_nothing() {
    let desktop = Desktop::new(1280, 720);
    let game = desktop.launch(|command| command.arg("hanoi:2"));
    desktop.keys("1 2 1 3");
    eventually("the moves are saved", || desktop.has_saved_moves("A-B A-C"));
    let mut storm = desktop
        .display
        .start(Command::new("xdotool").args(["key", "--delay", "2", "--repeat", "200", "p", "u", "y"]));
    eventually("saves are being written", || desktop.saved().contains("pancakes"));
    drop(game);
    storm.0.wait().unwrap();
    let _game = desktop.launch(|command| command);
    desktop.keys("4 y 2 3");
    eventually("the game is finished", || {
        desktop.scores().iter().any(|score| score["moves"] == 3)
    });
}

#[test]
fn a_full_disk_is_reported_and_spoils_no_save() {
    let desktop = Desktop::new(1280, 720);
    let game = desktop.launch(|command| command.arg("hanoi:3"));
    desktop.keys("1 3");
    eventually("the move is saved", || desktop.saved().contains("A-C"));
    drop(game);
    let before = desktop.saved();
    let stop_writes = || {
        // SAFETY: both calls are safe between fork and exec. Writes now fail midway, as on a full disk.
        unsafe {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            libc::setrlimit(
                libc::RLIMIT_FSIZE,
                &libc::rlimit {
                    rlim_cur: 40,
                    rlim_max: 40,
                },
            );
        }
        Ok(())
    };
    // SAFETY: see above.
    let mut game = desktop.launch(|command| unsafe {
        command
            .arg("hanoi:3")
            .env("MESA_SHADER_CACHE_DISABLE", "true")
            .pre_exec(stop_writes)
    });
    desktop.keys("1 2");
    eventually("the gold notice", || {
        desktop.display.rows(9..10)[4 * 640..][..3] == [0xff, 0xcd, 0x5c]
    });
    assert!(game.0.try_wait().unwrap().is_none() && desktop.saved() == before);
}

#[test]
fn moves_are_heard_and_mute_silences_them() {
    let desktop = Desktop::new(1280, 720);
    desktop.use_settings(r#""music": 0"#);
    let pipe = desktop.home.path().join("sound");
    let config = desktop.home.path().join("alsa.conf");
    desktop.display.run(&format!("mkfifo {}", pipe.display()));
    fs::write(
        &config,
        format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}"),
    )
    .unwrap();
    // Tenths of a second: heard in all, and with sound in them.
    let counts = Arc::new([AtomicUsize::new(0), AtomicUsize::new(0)]);
    let mut source = fs::OpenOptions::new().read(true).write(true).open(&pipe).unwrap();
    let heard = Arc::downgrade(&counts);
    std::thread::spawn(move || {
        let mut tenth = vec![0; 4410 * 8];
        while let (Ok(()), Some(counts)) = (source.read_exact(&mut tenth), heard.upgrade()) {
            counts[1].fetch_add(
                usize::from(
                    tenth
                        .chunks(4)
                        .any(|bytes| f32::from_le_bytes(bytes.try_into().unwrap()).abs() > 0.02),
                ),
                SeqCst,
            );
            counts[0].fetch_add(1, SeqCst);
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    let _game = desktop.launch(|command| command.arg("hanoi:3").env("ALSA_CONFIG_PATH", &config));
    let sound_of = |keys: &str, history: &str| {
        let loud = counts[1].load(SeqCst);
        desktop.keys(keys);
        eventually(history, || desktop.has_saved_moves(history));
        let now = counts[0].load(SeqCst);
        eventually("two seconds of output", || counts[0].load(SeqCst) > now + 20);
        counts[1].load(SeqCst) - loud
    };
    assert!(sound_of("1 3", "A-C") > 0);
    desktop.click((1244, 688));
    assert_eq!(sound_of("1 2", "A-C A-B"), 0);
    assert!(sound_of("m 3 2", "A-C A-B C-B") > 0);
}

#[test]
fn the_clipboard_and_the_qr_code_carry_the_board() {
    let desktop = Desktop::new(1280, 720);
    desktop.use_settings(r#""page": "https://example.org/""#);
    let _game = desktop.launch(|command| command.arg("hanoi:3@1"));
    let id = opened("hanoi:3@1").address().to_owned();
    // Held as long as a person holds it, across several frames.
    desktop
        .display
        .run("xdotool keydown ctrl+c sleep 0.2 keyup c sleep 0.1 keyup ctrl");
    eventually("the ID is copied", || {
        desktop.display.run("xclip -selection clipboard -o") == id
    });
    assert!(
        desktop
            .display
            .run("xclip -selection clipboard -o -t TARGETS")
            .contains("UTF8_STRING")
    );
    desktop.keys("Escape o ctrl+v Return");
    desktop.click((640, 20));
    desktop.keys("q");
    eventually("the code shows", || {
        desktop.display.rows(60..61)[4 * 900..][..3] == [255; 3]
    });
    eventually("all of it shows", || {
        desktop.display.rows(660..661)[4 * 900..][..3] == [255; 3]
    });
    let link = scan(1280, &desktop.display.rows(0..720));
    assert!(
        link.starts_with("https://example.org/#check=") && link.ends_with(&id),
        "{link}"
    );
}

#[test]
fn copying_nothing_leaves_the_clipboard_as_it_was() {
    let desktop = Desktop::new(1280, 720);
    let _game = desktop.launch(|command| command);
    let file = desktop.home.path().join("copied");
    fs::write(&file, "kept").unwrap();
    for kind in ["UTF8_STRING", "image/png"] {
        let mut xclip = Command::new("xclip");
        xclip
            .args(["-quiet", "-selection", "clipboard", "-t", kind])
            .arg(&file)
            .stderr(Stdio::null());
        let _owner = desktop.display.start(&mut xclip);
        let is_kept = || {
            desktop
                .display
                .run(&format!("timeout 5 xclip -selection clipboard -o -t {kind}"))
                == "kept"
        };
        eventually("another program has copied", is_kept);
        let before = desktop.saved();
        desktop
            .display
            .run("xdotool keydown ctrl+c sleep 0.2 keyup c keydown x sleep 0.2 keyup x keyup ctrl");
        desktop.keys("Control_R+c ctrl+x m");
        eventually("the keys are heard", || desktop.saved() != before);
        assert!(is_kept(), "{kind}");
    }
}

#[test]
fn accents_are_typed_with_dead_keys() {
    let desktop = Desktop::new(1280, 720);
    desktop.display.run("setxkbmap de");
    let _game = desktop.launch(|command| command);
    // By their codes: 21 is the dead acute, or with Shift the grave, and 49 the circumflex.
    desktop.keys("t 1 f 49 e t 21 E shift+21 a 21 x 49 space ctrl+a ctrl+c");
    eventually("the word is copied", || {
        desktop.display.run("xclip -selection clipboard -o") == "fêtÉàx^"
    });
}

#[test]
fn full_screen_comes_and_goes() {
    let desktop = Desktop::new(1600, 900);
    let _manager = desktop.display.start(
        Command::new("openbox")
            .args(["--sm-disable", "--startup", "touch ready"])
            .env("HOME", desktop.home.path())
            .stderr(Stdio::null()),
    );
    eventually("the window manager starts", || {
        desktop.home.path().join("ready").exists()
    });
    let _game = desktop.launch(|command| command);
    let has_size = |size: &str| {
        desktop
            .display
            .run("xdotool getactivewindow getwindowgeometry")
            .contains(size)
    };
    for size in ["1280x720", "1600x900", "1280x720"] {
        eventually(size, || has_size(size));
        std::thread::sleep(Duration::from_millis(500));
        assert!(has_size(size));
        desktop.keys("f");
    }
}

#[test]
fn the_full_screen_flag_is_not_kept() {
    let desktop = Desktop::new(1280, 720);
    let _game = desktop.launch(|command| command.args(["hanoi:3", "--fullscreen"]));
    desktop.keys("p");
    eventually("the settings are saved", || desktop.saved().contains("pancakes"));
    assert!(!desktop.saved().contains("fullscreen"));
}

#[test]
fn a_file_dialog_opens_once_and_holds_the_game_until_it_closes() {
    let desktop = Desktop::new(1280, 720);
    desktop.use_settings(r#""plain": true"#);
    let home = desktop.home.path();
    // A stand-in for zenity, which answers when it is told to, or when the test is over.
    let script = "#!/bin/sh\ncd \"${0%/*}\"\necho opened >> log\n\
        while [ -e log ] && [ ! -e go ]; do sleep 0.05; done\necho \"$PWD/mine\"\n";
    fs::write(home.join("zenity"), script).unwrap();
    fs::set_permissions(home.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    let _game = desktop.launch(|command| {
        let path = format!("{}:{}", home.display(), std::env::var("PATH").unwrap());
        let no_portal = format!("unix:path={}", home.join("no-bus").display());
        command.env("PATH", path).env("DBUS_SESSION_BUS_ADDRESS", no_portal)
    });
    let controls = [opened("").controls(), opened("screen=settings").controls()].concat();
    let place = |label: &str| controls.iter().find(|(name, _)| name == label).unwrap().1;
    let before = opened_still("screen=settings").pixels()[..4 * 1280].to_vec();
    desktop.click(place("Settings"));
    eventually("Settings opens", || desktop.display.rows(0..1) == before);
    (0..2).for_each(|_| desktop.click(place("Export progress")));
    eventually("the game is dimmed", || desktop.display.rows(0..1) != before);
    desktop.click(place("Reduce motion"));
    desktop.keys("m");
    eventually("the key is heard", || desktop.saved().contains("muted"));
    fs::write(home.join("go"), "").unwrap();
    eventually("the file is saved", || home.join("mine.json").exists());
    eventually("the game is back", || desktop.display.rows(0..1) == before);
    assert_eq!(fs::read_to_string(home.join("log")).unwrap(), "opened\n");
    assert!(!desktop.saved().replace(' ', "").contains(r#""reduce_motion":true"#));
}
