//! Reads the text of a tune.

use super::{
    instrument::{Instrument, Material},
    key::{Key, pitch_named},
    voice::Note,
};
use std::ops::RangeInclusive;

/// A desktop's mixer starts sounds only every 4096 samples, so the tempo bends (by about 1% at most) until
/// each phrase lasts a whole number of those.
const MIXER_SECONDS: f32 = 4096.0 / 44_100.0;
/// The loudness of a part at volume 1.
const FULL: f32 = 0.115;
/// The notes of a chord are spread by this much, as a hand would.
const STRUM_SECONDS: f32 = 0.014;

#[derive(Default)]
pub struct Phrase {
    pub notes: Vec<Note>,
    pub seconds: f32,
    bars: usize,
}

pub struct Score {
    pub key: Key,
    pub material: Material,
    pub room: f32,
    pub phrases: Vec<Phrase>,
    tempo: f32,
    beats: f32,
    parts: Vec<Part>,
}

struct Part {
    name: String,
    instrument: &'static Instrument,
    volume: f32,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            key: Key::C_MAJOR,
            material: Material::default(),
            room: 0.2,
            phrases: Vec::new(),
            tempo: 90.0,
            beats: 4.0,
            parts: Vec::new(),
        }
    }
}

impl Score {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut score = Self::default();
        for (index, line) in text.lines().enumerate() {
            score
                .read_line(line.trim())
                .map_err(|cause| format!("line {}: {cause}", index + 1))?;
        }
        if score.phrases.is_empty() || score.phrases.iter().any(|phrase| phrase.notes.is_empty()) {
            return Err("a tune needs a phrase, and every phrase needs notes".into());
        }
        Ok(score)
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        if let Some((part, bars)) = line.split_once('|') {
            return self.read_bars(part.trim(), bars.trim_end_matches('|'));
        }
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["phrase", ..] => self.phrases.push(Phrase::default()),
            _ if !self.phrases.is_empty() => return Err("after the first phrase, write `PART | NOTES |`".into()),
            ["key", tonic, mode] => self.key = Key::named(tonic, mode).ok_or("there is no such key")?,
            ["material", name] => self.material = Material::named(name).ok_or("there is no such material")?,
            ["tempo", word] => self.tempo = number(word, 30.0..=240.0)?,
            ["beats", word] => self.beats = number(word, 1.0..=12.0)?,
            ["room", word] => self.room = number(word, 0.0..=0.5)?,
            ["part", name, instrument, volume] => self.parts.push(Part {
                name: name.into(),
                instrument: Instrument::named(instrument).ok_or("there is no such instrument")?,
                volume: number(volume, 0.0..=2.0)?,
            }),
            _ => return Err("expected key, tempo, beats, room, material, part or phrase, with its values".into()),
        }
        Ok(())
    }

    fn read_bars(&mut self, name: &str, bars: &str) -> Result<(), String> {
        let part = self
            .parts
            .iter()
            .find(|part| part.name == name)
            .ok_or(format!("no part is called `{name}`"))?;
        let phrase = self.phrases.last_mut().ok_or("write `phrase` before the first notes")?;
        let count = bars.split('|').count();
        if phrase.bars != 0 && phrase.bars != count {
            return Err(format!(
                "this part has {count} bars, and the one above has {}",
                phrase.bars
            ));
        }
        phrase.bars = count;
        phrase.seconds = (count as f32 * self.beats * 60.0 / self.tempo / MIXER_SECONDS).round() * MIXER_SECONDS;
        let bar_seconds = phrase.seconds / count as f32;
        let mut held_from = phrase.notes.len();
        for (bar, words) in bars.split('|').enumerate() {
            let steps = words.split_whitespace().count();
            if steps == 0 {
                return Err("a bar is empty: write `.` for a rest".into());
            }
            let length = bar_seconds / steps as f32;
            for (step, word) in words.split_whitespace().enumerate() {
                if word == "-" {
                    for note in &mut phrase.notes[held_from..] {
                        note.length += length;
                    }
                    continue;
                }
                held_from = phrase.notes.len();
                if word == "." {
                    continue;
                }
                let start = bar as f32 * bar_seconds + step as f32 * length;
                let stress = stress(self.beats * step as f32 / steps as f32, start / phrase.seconds);
                let loudness = FULL * part.volume * stress / (word.split('+').count() as f32).sqrt();
                for (finger, name) in word.split('+').enumerate() {
                    let pitch = pitch_in(self.key, name)?;
                    let start = start + finger as f32 * STRUM_SECONDS;
                    phrase.notes.push(Note {
                        instrument: part.instrument,
                        pitch,
                        start,
                        length,
                        loudness,
                    });
                }
            }
        }
        Ok(())
    }
}

/// A player leans on the first beat, passes lightly between beats, and swells towards a phrase's middle.
fn stress(beat: f32, share_of_phrase: f32) -> f32 {
    let lean = if beat == 0.0 {
        1.0
    } else if beat.fract() == 0.0 {
        0.9
    } else {
        0.78
    };
    lean * (0.88 + 0.6 * share_of_phrase * (1.0 - share_of_phrase))
}

fn pitch_in(key: Key, name: &str) -> Result<i32, String> {
    let pitch = pitch_named(name).ok_or_else(|| format!("`{name}` is not a note such as C4 or F#5"))?;
    if !key.has(pitch) {
        return Err(format!("{name} is not in the key"));
    }
    Ok(pitch)
}

fn number(word: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("`{word}` is not a number from {} to {}", range.start(), range.end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "key D major\ntempo 60\nbeats 4\npart a harp 1\nphrase\n";

    #[test]
    fn words_share_their_bar_and_a_hold_crosses_the_bar_line() {
        let score = Score::parse(&format!("{HEAD}a | D4 . - F#4+A4 | - D5 |")).unwrap();
        let notes = score.phrases[0].notes.iter();
        let read: Vec<_> = notes
            .map(|note| (note.pitch, note.start.round(), note.length.round()))
            .collect();
        assert_eq!(read, [(62, 0.0, 1.0), (66, 3.0, 3.0), (69, 3.0, 3.0), (74, 6.0, 2.0)]);
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (lines, complaint) in [
            ("a | F4 |", "line 6: F4 is not in the key"),
            ("a | D |", "line 6: `D` is not a note"),
            ("b | D4 |", "line 6: no part is called `b`"),
            ("a | D4 | | D4 |", "line 6: a bar is empty"),
            ("a | D4 |\na | D4 | D4 |", "line 7: this part has 2 bars"),
            ("tempo 80", "line 6: after the first phrase"),
            ("", "a tune needs a phrase"),
        ] {
            let error = Score::parse(&format!("{HEAD}{lines}")).err().unwrap();
            assert!(error.starts_with(complaint), "{error}");
        }
    }
}
