//! Input, in the order that it happened. A finger and a mouse are both the pointer.

use crate::{base::grid::Step, gfx::Point};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Point),
    Move(Point),
    Release(Point),
    /// The pointer is gone: a finger lifted, or a drag broken off.
    Leave,
    Key(Key),
    /// A turn of the wheel, which pages through lists: 1 is on, and -1 is back.
    Wheel(isize),
    Paste(String),
    /// The whole new text of the browser's own text field.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Edited(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Step),
    Char(char),
    /// A lower-case letter with Ctrl or Command.
    Control(char),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub const LEFT: Self = Self::Arrow((0, -1));
    pub const RIGHT: Self = Self::Arrow((0, 1));

    /// One character, or a key as a browser names it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn named(name: &str) -> Option<Self> {
        let plain = [
            Self::Enter,
            Self::Escape,
            Self::Tab,
            Self::Backspace,
            Self::Delete,
            Self::Home,
            Self::End,
            Self::PageUp,
            Self::PageDown,
        ];
        let arrow = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
            .iter()
            .position(|arrow| *arrow == name);
        let letter = name
            .parse()
            .ok()
            .map(Self::Char)
            .or_else(|| name.strip_prefix("Control+")?.parse().ok().map(Self::Control));
        letter
            .or(arrow.map(|side| Self::Arrow(crate::base::grid::SIDES[side])))
            .or(plain.into_iter().find(|key| format!("{key:?}") == name))
    }

    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(letter) => letter.to_uppercase().collect(),
            Self::Control(letter) => format!("Ctrl+{}", letter.to_uppercase()),
            Self::Arrow(step) => format!("{} arrow", crate::base::grid::direction_name(step)),
            Self::Escape => "Esc".into(),
            other => format!("{other:?}"),
        }
    }
}

impl Event {
    /// The key as a shortcut: in lower case, and by its place on a Russian or Greek keyboard.
    pub fn key(&self) -> Option<Key> {
        const SAME_KEYS: [&str; 11] = [
            "fаφ", "hрη", "lдλ", "mьμ", "nтν", "pзπ", "rкρ", "sыσі", "uгθ", "yнυ", "zяζ",
        ];
        let latin = |letter: char| {
            let letter = letter.to_lowercase().next().unwrap_or(letter);
            SAME_KEYS
                .iter()
                .find(|keys| keys.contains(letter))
                .and_then(|keys| keys.chars().next())
                .unwrap_or(letter)
        };
        match *self {
            Self::Key(Key::Char(letter)) => Some(Key::Char(latin(letter))),
            Self::Key(Key::Control(letter)) => Some(Key::Control(latin(letter))),
            Self::Key(key) => Some(key),
            _ => None,
        }
    }
}
