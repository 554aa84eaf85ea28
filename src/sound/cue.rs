//! The effects: a few notes each, in the key and the material of the place.

use super::{Tune, instrument::Material, key::Key, room::Room, synth, voice::Note};
use crate::search::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Slide,
    Pick,
    Drop,
    /// A piece comes to rest.
    Land,
    /// Rises with the streak, counted from 0.
    Match(u8),
    Found,
    Refuse,
    Tick,
    Win,
    /// One of the win card's three stars, counted from 0.
    Star(u8),
    /// The scene's answer to a win.
    Flourish,
    TimeUp,
}

impl Cue {
    pub const HIGHEST_STREAK: u8 = 7;

    /// A WAV file. With no tune, it is in C major, on felt.
    pub fn wav(self, tune: Option<&'static Tune>, rate: u32) -> Job<Vec<u8>> {
        Job::new(async move |fuel| {
            let score = tune.map(Tune::score).unwrap_or_default();
            let notes = self.notes(score.key, score.material);
            // Drier and shorter than the music, so that effects sound near and do not pile up.
            let room = score.room / 3.0;
            let held = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
            let rung = notes.iter().map(Note::end).fold(0.0, f32::max) + Room::seconds(room) / 3.0;
            let samples = synth::perform(&notes, room, rung.min(held + 0.7), rate, fuel).await;
            synth::wav(&samples, rate, fuel).await
        })
    }

    fn notes(self, key: Key, material: Material) -> Vec<Note> {
        let touch = |start, pitch, loudness| Note {
            instrument: material.touch,
            pitch,
            start,
            length: 0.06,
            loudness,
        };
        let chime = |start, pitch, loudness| Note {
            instrument: material.chime,
            pitch,
            start,
            length: 0.1,
            loudness,
        };
        let run = |pitches: &[i32], gap: f32, loudness: f32| -> Vec<Note> {
            pitches
                .iter()
                .enumerate()
                .map(|(index, &pitch)| chime(index as f32 * gap, pitch, loudness))
                .collect()
        };
        let chord = |step| key.chord(step);
        let ladder = |step| key.ladder(step);
        match self {
            Self::Slide => vec![touch(0.0, chord(2), 0.13), touch(0.04, chord(3), 0.17)],
            Self::Pick => vec![touch(0.0, chord(5), 0.18)],
            Self::Drop => vec![touch(0.0, chord(0), 0.2), touch(0.012, chord(3), 0.08)],
            Self::Land => vec![touch(0.0, chord(-1), 0.17), touch(0.07, chord(2), 0.05)],
            Self::Match(streak) => {
                let step = 3 + i32::from(streak.min(Self::HIGHEST_STREAK));
                let mut notes = run(&[ladder(step), ladder(step + 2)], 0.07, 0.11);
                notes.push(touch(0.0, chord(3), 0.07));
                notes
            }
            Self::Found => run(&[3, 4, 5].map(chord), 0.07, 0.085),
            Self::Refuse => vec![touch(0.0, ladder(-1), 0.19), touch(0.11, ladder(-2), 0.19)],
            Self::Tick => vec![touch(0.0, chord(6), 0.09)],
            Self::Win => {
                let mut notes = run(&[2, 3, 4, 5, 4, 5].map(chord), 0.1, 0.075);
                for (start, step) in [(0.64, 0), (0.655, 4), (0.67, 6)] {
                    notes.push(Note {
                        length: 0.5,
                        ..chime(start, chord(step), 0.075)
                    });
                }
                notes
            }
            Self::Star(count) => {
                let step = 4 + i32::from(count.min(2));
                vec![chime(0.0, chord(step), 0.13), chime(0.05, chord(step + 3), 0.05)]
            }
            Self::Flourish => run(&[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15].map(ladder), 0.055, 0.045),
            Self::TimeUp => run(&[4, 3, 1, -1].map(ladder), 0.19, 0.11),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Cue::*, *};
    use crate::sound::{
        synth::{peak, read_wav},
        tune::every_tune,
    };

    fn every_cue() -> Vec<Cue> {
        let mut cues = vec![Slide, Pick, Drop, Land, Found, Refuse, Tick, Win, Flourish, TimeUp];
        cues.extend([0, 3, 200].map(Match));
        cues.extend([0, 1, 200].map(Star));
        cues
    }

    #[test]
    fn effects_are_in_each_tunes_key() {
        for (name, tune) in every_tune() {
            let score = tune.score();
            for cue in every_cue() {
                let notes = cue.notes(score.key, score.material);
                assert!(notes.iter().all(|note| score.key.has(note.pitch)), "{cue:?} in {name}");
            }
        }
    }

    #[test]
    fn nothing_clips_or_clicks() {
        let tunes = every_tune().into_iter().map(|(name, tune)| (name, Some(tune)));
        for (name, tune) in tunes.chain([("no tune".into(), None)]) {
            for cue in every_cue() {
                let samples = read_wav(&cue.wav(tune, 22_050).finish());
                assert!(
                    (0.04..0.3).contains(&peak(&samples)),
                    "{cue:?} in {name} peaks at {}",
                    peak(&samples)
                );
                assert_eq!(samples[0], 0.0, "{cue:?} in {name}");
                assert!(peak(&samples[samples.len() - 8..]) < 1e-3, "{cue:?} in {name}");
            }
        }
    }
}
