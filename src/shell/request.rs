//! What a screen can ask of the platform.

#![allow(dead_code, reason = "each platform uses only its own part")]

use crate::paper::Page;

#[derive(Clone, Copy)]
pub enum Wanted {
    Picture,
    OneFile,
    ManyFiles,
}

pub enum Request {
    Copy(String),
    Paste,
    Pick(Wanted),
    Save { name: String, text: String },
    Print { title: String, pages: Vec<Page> },
    Fullscreen(bool),
    Address { text: String, replaces: bool },
}
