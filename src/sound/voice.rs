//! One note being played. No sample calls a sine: overtones are recurrences, and held notes read a table.

use super::{
    instrument::{Body, Instrument, Overtone},
    key::hertz,
};
use std::f32::consts::TAU;

const MOST_OVERTONES: usize = 8;
const TABLE: usize = 256;
/// Anything quieter is made 0, before it shrinks to the tiny numbers that processors are slow with.
const INAUDIBLE: f32 = 3e-4;

#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: i32,
    /// In seconds.
    pub start: f32,
    /// In seconds, not counting the instrument's release.
    pub length: f32,
    pub loudness: f32,
}

impl Note {
    pub fn end(&self) -> f32 {
        self.start + self.length + self.instrument.release
    }

    /// Starts and ends at silence, which is what keeps a note from clicking.
    fn envelope(&self, age: f32) -> f32 {
        let rise = (age / self.instrument.attack).min(1.0);
        let fall = (1.0 - (age - self.length) / self.instrument.release).clamp(0.0, 1.0);
        self.loudness * rise * (2.0 - rise) * fall * fall
    }
}

/// Hiss with its sharpest part taken off.
struct Noise {
    seed: u32,
    smoothing: f32,
    once: f32,
    twice: f32,
}

impl Noise {
    fn next(&mut self) -> f32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.seed as i32 as f32 / i32::MAX as f32;
        self.once += self.smoothing * (white - self.once);
        self.twice += self.smoothing * (self.once - self.twice);
        self.twice
    }
}

/// Damped sines, each sample worked out from the two before it.
#[derive(Default)]
struct Resonators {
    last: [f32; MOST_OVERTONES],
    before: [f32; MOST_OVERTONES],
    pull: [f32; MOST_OVERTONES],
    drag: [f32; MOST_OVERTONES],
}

impl Resonators {
    fn new(overtones: &[Overtone], hertz: f32, rate: f32) -> Self {
        let mut resonators = Self::default();
        // High notes die sooner, as on real strings and bars.
        let lasting = (261.6 / hertz).powf(0.4);
        for (index, &(multiple, loudness, seconds)) in overtones.iter().enumerate() {
            if hertz * multiple > 9500.0 {
                continue;
            }
            let angle = TAU * hertz * multiple / rate;
            let kept = (-1.0 / (seconds * lasting * rate)).exp();
            resonators.before[index] = -loudness * angle.sin();
            resonators.pull[index] = 2.0 * kept * angle.cos();
            resonators.drag[index] = kept * kept;
        }
        resonators
    }

    fn fill(&mut self, samples: &mut [f32]) {
        let mut last = self.last;
        let mut before = self.before;
        for sample in samples {
            let mut sum = 0.0;
            for index in 0..MOST_OVERTONES {
                let next = self.pull[index] * last[index] - self.drag[index] * before[index];
                before[index] = last[index];
                last[index] = next;
                sum += next;
            }
            *sample = sum;
        }
        for index in 0..MOST_OVERTONES {
            let is_heard = last[index].abs() + before[index].abs() > INAUDIBLE * INAUDIBLE;
            self.last[index] = if is_heard { last[index] } else { 0.0 };
            self.before[index] = if is_heard { before[index] } else { 0.0 };
        }
    }
}

/// One cycle of a wave, and a place in it.
struct Wave {
    table: [f32; TABLE + 1],
    phase: u32,
}

impl Wave {
    fn new(harmonics: &[f32]) -> Self {
        let mut table = [0.0; TABLE + 1];
        for (index, sample) in table.iter_mut().enumerate() {
            for (below, loudness) in harmonics.iter().enumerate() {
                *sample += loudness * (TAU * (index * (below + 1) % TABLE) as f32 / TABLE as f32).sin();
            }
        }
        Self { table, phase: 0 }
    }

    fn fill(&mut self, samples: &mut [f32], cycles_per_sample: f32) {
        let stride = (cycles_per_sample * u32::MAX as f32) as u32;
        for sample in samples {
            let index = (self.phase >> 24) as usize;
            let between = (self.phase & 0xff_ffff) as f32 / 0x100_0000 as f32;
            *sample = self.table[index] + between * (self.table[index + 1] - self.table[index]);
            self.phase = self.phase.wrapping_add(stride);
        }
    }
}

enum Source {
    Struck {
        resonators: Box<Resonators>,
        noise: f32,
        noise_seconds: f32,
    },
    Blown {
        wave: Box<Wave>,
        breath: f32,
        vibrato: f32,
    },
}

pub struct Voice {
    note: Note,
    hertz: f32,
    rate: f32,
    played: usize,
    source: Source,
    noise: Noise,
}

impl Voice {
    /// Slow changes are worked out once in this many samples.
    const STEP: usize = 32;

    pub fn new(note: Note, rate: f32) -> Self {
        let hertz = hertz(note.pitch);
        let source = match note.instrument.body {
            Body::Struck {
                overtones,
                noise,
                noise_seconds,
            } => Source::Struck {
                resonators: Box::new(Resonators::new(overtones, hertz, rate)),
                noise,
                noise_seconds,
            },
            Body::Blown {
                harmonics,
                breath,
                vibrato,
            } => Source::Blown {
                wave: Box::new(Wave::new(harmonics)),
                breath,
                vibrato,
            },
        };
        let seed = note.start.to_bits() ^ note.pitch as u32;
        let noise = Noise {
            seed,
            smoothing: 1.0 - (-TAU * 2500.0 / rate).exp(),
            once: 0.0,
            twice: 0.0,
        };
        Self {
            note,
            hertz,
            rate,
            played: 0,
            source,
            noise,
        }
    }

    /// Adds the note's next samples to `mix`.
    pub fn add_to(&mut self, mix: &mut [f32]) {
        for mix in mix.chunks_mut(Self::STEP) {
            let age = self.played as f32 / self.rate;
            self.played += mix.len();
            let samples = &mut [0.0; Self::STEP][..mix.len()];
            self.fill(samples, age);
            let mut gain = self.note.envelope(age);
            let slope = (self.note.envelope(self.played as f32 / self.rate) - gain) / mix.len() as f32;
            for (mixed, sample) in mix.iter_mut().zip(samples) {
                *mixed += gain * *sample;
                gain += slope;
            }
        }
    }

    fn fill(&mut self, samples: &mut [f32], age: f32) {
        let hiss = match &mut self.source {
            Source::Struck {
                resonators,
                noise,
                noise_seconds,
            } => {
                resonators.fill(samples);
                if age < 8.0 * *noise_seconds {
                    *noise * (-age / *noise_seconds).exp()
                } else {
                    0.0
                }
            }
            Source::Blown { wave, breath, vibrato } => {
                // A player lets the vibrato grow on a long note, and spends most breath at its start.
                let cents = *vibrato * (1.5 * age).min(1.0) * (TAU * 4.9 * age).sin();
                wave.fill(samples, self.hertz * (1.0 + cents / 1731.0) / self.rate);
                *breath * (1.0 - 4.0 * age).max(0.3)
            }
        };
        if hiss > INAUDIBLE {
            for sample in samples {
                *sample += hiss * self.noise.next();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How much of a frequency the samples hold.
    fn strength(samples: &[f32], hertz: f32, rate: f32) -> f32 {
        let along = |wave: fn(f32) -> f32| -> f32 {
            samples
                .iter()
                .enumerate()
                .map(|(index, sample)| sample * wave(TAU * hertz * index as f32 / rate))
                .sum()
        };
        along(f32::sin).hypot(along(f32::cos))
    }

    #[test]
    fn instruments_are_in_tune_at_both_rates() {
        for name in [
            "keys",
            "bass",
            "marimba",
            "music-box",
            "zither",
            "lute",
            "bell",
            "flute",
            "recorder",
            "drone",
        ] {
            for (pitch, rate) in [(45, 44_100.0), (45, 22_050.0), (69, 44_100.0), (69, 22_050.0)] {
                let instrument = Instrument::named(name).unwrap();
                let mut samples = vec![0.0; rate as usize / 2];
                let note = Note {
                    instrument,
                    pitch,
                    start: 0.0,
                    length: 1.0,
                    loudness: 1.0,
                };
                Voice::new(note, rate).add_to(&mut samples);
                let at = |cents: f32| strength(&samples, hertz(pitch) * (cents / 1200.0).exp2(), rate);
                assert!(at(0.0) > at(-15.0) && at(0.0) > at(15.0), "{name} at {pitch}");
            }
        }
    }
}
