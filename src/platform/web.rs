//! The browser, reached through one call into `assets/web/page.js`.

use crate::{
    app::{File, Input, Output, Request, Wanted},
    gfx::Picture,
    paper::svg,
    shell::profile::{Reply, Store, aside_name},
    ui::{Event, Typing},
};
use serde_json::{Value, json};

unsafe extern "C" {
    /// Takes a JSON array of a name and its arguments; returns the length of the reply.
    fn puzzlebox_call(message: *const u8, length: usize) -> usize;
    fn puzzlebox_take_reply(into: *mut u8);
}

/// The loader checks this against the script's own version.
#[unsafe(no_mangle)]
extern "C" fn puzzlebox_crate_version() -> u32 {
    1
}

fn call_for_bytes(message: Value) -> Vec<u8> {
    let message = message.to_string();
    // SAFETY: the script reads only the message, and writes only as many bytes as it announced.
    unsafe {
        let mut reply = vec![0; puzzlebox_call(message.as_ptr(), message.len())];
        puzzlebox_take_reply(reply.as_mut_ptr());
        reply
    }
}

fn call(message: Value) -> Value {
    serde_json::from_slice(&call_for_bytes(message)).unwrap_or_default()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

pub struct Host;

impl Host {
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| _ = call(json!(["crash", panic.to_string()]))));
        Self
    }

    pub fn store(&self) -> Box<dyn Store> {
        Box::new(LocalStorage::default())
    }

    pub fn seed(&self) -> u64 {
        call(json!(["seed"])).as_u64().unwrap_or(0)
    }

    pub fn page(&self) -> Option<String> {
        Some(text(&call(json!(["page"]))))
    }

    pub fn clock(&self) -> (i64, i32) {
        serde_json::from_value(call(json!(["clock"]))).unwrap_or_default()
    }

    /// A browser allows it only in answer to a click or a key.
    pub fn may_start_fullscreen(&self) -> bool {
        false
    }

    /// The page asks for itself, as it is left.
    pub fn may_close(&self) -> bool {
        true
    }

    pub fn poll(&mut self) -> Vec<Input> {
        let file = |about: &Value| {
            let bytes = call_for_bytes(json!(["nextBytes"]));
            let file = File {
                name: text(&about["name"]),
                modified: about["modified"].as_i64(),
                problem: about["problem"].as_str().map(String::from),
                ..File::default()
            };
            match about["width"].as_u64() {
                Some(width) => File {
                    bytes: b"\x89PNG".into(),
                    picture: Picture::from_rgba(width as usize, &bytes),
                    ..file
                },
                None => File { bytes, ..file },
            }
        };
        let input = |message: &Value| {
            let value = &message[1];
            Some(match message[0].as_str()? {
                "address" => Input::Address(text(value)),
                "paste" => Input::Ui(Event::Paste(text(value))),
                "edited" => Input::Ui(Event::Edited(text(value))),
                "leave" => Input::Ui(Event::Leave),
                "hidden" => Input::Hidden(value.as_bool()?),
                "fullscreen" => Input::Fullscreen(value.as_bool()?),
                "files" => Input::Files(value.as_array()?.iter().map(file).collect()),
                _ => Input::Notice(text(value)),
            })
        };
        call(json!(["poll"]))
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(input)
            .collect()
    }

    pub fn serve(&mut self, request: Request) {
        call(match request {
            Request::Copy(text) => json!(["copy", text]),
            Request::Paste => json!(["paste"]),
            Request::Pick(wanted) => {
                json!([
                    "pick",
                    matches!(wanted, Wanted::Picture),
                    matches!(wanted, Wanted::ManyFiles)
                ])
            }
            Request::Save { name, text } => json!(["save", name, text]),
            Request::Print { title, pages } => json!([
                "print",
                title,
                pages.first().map(|page| page.size),
                pages.iter().map(svg::render).collect::<Vec<_>>()
            ]),
            Request::Fullscreen(is_on) => json!(["fullscreen", is_on]),
            Request::Address { text, replaces } => json!(["address", text, replaces]),
        });
    }

    pub fn present(&mut self, output: &Output, wake: Option<f32>) {
        let typing = output.typing.as_ref().map(
            |Typing {
                 area,
                 text,
                 placeholder,
                 has_lines,
                 takes_keys,
             }| {
                json!({
                    "box": [area.x, area.y, area.w, area.h], "text": text, "placeholder": placeholder,
                    "hasLines": has_lines, "takesKeys": takes_keys,
                })
            },
        );
        call(json!([
            "present",
            output.status,
            wake,
            typing,
            output.theme.is_light,
            output.is_inner
        ]));
        call(json!(["guard", output.unsaved.is_some()]));
    }

    /// The browser does the waiting, between frames.
    pub fn rest(&mut self, _seconds: Option<f64>) -> bool {
        false
    }
}

#[derive(Default)]
struct LocalStorage {
    replies: Vec<Reply>,
}

impl LocalStorage {
    fn set(&self, name: &str, text: Option<&str>) -> Result<(), String> {
        call(json!(["write", name, text]))
            .as_str()
            .map_or(Ok(()), |problem| Err(problem.to_owned()))
    }
}

impl Store for LocalStorage {
    fn names(&self) -> Vec<String> {
        serde_json::from_value(call(json!(["names"]))).unwrap_or_default()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(call(json!(["read", name]))
            .as_str()
            .map(|text| text.as_bytes().to_vec()))
    }

    fn write(&mut self, name: &str, text: Option<String>) {
        self.replies.push((name.to_owned(), self.set(name, text.as_deref())));
    }

    fn replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies)
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let names = self.names();
        let aside = aside_name(name, |name| names.iter().any(|taken| taken == name));
        self.set(&aside, Some(&text(&call(json!(["read", name])))))?;
        self.set(name, None).map(|()| aside)
    }
}
