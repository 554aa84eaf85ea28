// On Windows the game opens no console; its commands borrow the terminal's.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    puzzlebox::run()
}
