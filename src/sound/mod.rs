//! The game's sounds: short notes in C major, from a small synthesiser.

use hound::{SampleFormat, WavSpec, WavWriter};
use std::{f32::consts::TAU, io::Cursor};

const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Slide,
    Pick,
    Drop,
    /// Rises with the streak, counted from 0.
    Match(u8),
    Found,
    Refuse,
    Tick,
    Win,
    TimeUp,
}

/// Start and length in seconds, semitones above middle C, and loudness.
type Note = (f32, f32, i32, f32);

impl Cue {
    pub const HIGHEST_STREAK: u8 = 7;

    fn notes(self) -> Vec<Note> {
        let run = |pitches: &[i32], gap: f32, length: f32| -> Vec<Note> {
            pitches
                .iter()
                .enumerate()
                .map(|(index, &pitch)| (index as f32 * gap, length, pitch, 0.2))
                .collect()
        };
        match self {
            Self::Slide => vec![(0.0, 0.07, 0, 0.22), (0.025, 0.08, 7, 0.14)],
            Self::Pick => vec![(0.0, 0.08, 12, 0.2)],
            Self::Drop => vec![(0.0, 0.12, -5, 0.26), (0.0, 0.06, 7, 0.08)],
            Self::Match(streak) => {
                const PENTATONIC: [i32; 10] = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
                let step = usize::from(streak.min(Self::HIGHEST_STREAK));
                run(&[PENTATONIC[step], PENTATONIC[step + 2]], 0.06, 0.2)
            }
            Self::Found => run(&[12, 16, 19], 0.06, 0.22),
            Self::Refuse => run(&[-8, -10], 0.08, 0.13),
            Self::Tick => vec![(0.0, 0.035, 19, 0.1)],
            Self::Win => [
                run(&[7, 12, 16, 19, 16, 19], 0.1, 0.25),
                [12, 16, 24].map(|pitch| (0.62, 0.8, pitch, 0.13)).into(),
            ]
            .concat(),
            Self::TimeUp => run(&[9, 4, 0, -3], 0.17, 0.4),
        }
    }

    fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let count = |seconds: f32| (seconds * RATE as f32) as usize;
        let mut samples = vec![
            0.0;
            notes
                .iter()
                .map(|note| count(note.0) + count(note.1))
                .max()
                .unwrap_or(0)
        ];
        for (start, length, pitch, loudness) in notes {
            let hertz = 261.63 * (pitch as f32 / 12.0).exp2();
            for (index, sample) in samples[count(start)..][..count(length)].iter_mut().enumerate() {
                let time = index as f32 / RATE as f32;
                // Each note starts and ends at silence, which is what keeps it from clicking.
                let fade = 1.0 - time / length;
                let (sine, cosine) = (TAU * hertz * time).sin_cos();
                *sample += loudness * (time / 0.004).min(1.0) * fade * fade * sine * (1.0 + 0.5 * fade * cosine);
            }
        }
        samples
    }

    /// A mono 16-bit WAV file.
    pub fn wav(self) -> Vec<u8> {
        let format = WavSpec {
            channels: 1,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, format).expect("memory takes any write");
        for sample in self.samples() {
            writer
                .write_sample((sample * 32_767.0) as i16)
                .expect("memory takes any write");
        }
        drop(writer);
        file.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use super::Cue::*;

    #[test]
    fn nothing_clips_or_clicks() {
        for cue in [
            Slide,
            Pick,
            Drop,
            Match(0),
            Match(200),
            Found,
            Refuse,
            Tick,
            Win,
            TimeUp,
        ] {
            let samples = cue.samples();
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.5).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(
                samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3,
                "{cue:?}"
            );
            assert!(
                samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.12),
                "{cue:?} jumps"
            );
        }
    }
}
