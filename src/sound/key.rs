//! Pitches and keys. A pitch is a count of semitones, with middle C at 60.

const MODES: [(&str, &[i32]); 7] = [
    ("major", &[0, 2, 4, 5, 7, 9, 11]),
    ("minor", &[0, 2, 3, 5, 7, 8, 10]),
    ("dorian", &[0, 2, 3, 5, 7, 9, 10]),
    ("lydian", &[0, 2, 4, 6, 7, 9, 11]),
    ("mixolydian", &[0, 2, 4, 5, 7, 9, 10]),
    ("pentatonic", &[0, 2, 4, 7, 9]),
    ("minor-pentatonic", &[0, 3, 5, 7, 10]),
];

#[derive(Clone, Copy)]
pub struct Key {
    /// Within half an octave of middle C, so that effects are about as high in every key.
    tonic: i32,
    scale: &'static [i32],
}

impl Key {
    pub const C_MAJOR: Self = Self {
        tonic: 60,
        scale: MODES[0].1,
    };

    pub fn named(tonic: &str, mode: &str) -> Option<Self> {
        let (_, scale) = MODES.iter().find(|(name, _)| *name == mode)?;
        let tonic = 55 + (semitones_above_c(tonic)? + 5).rem_euclid(12);
        Some(Self { tonic, scale })
    }

    pub fn has(self, pitch: i32) -> bool {
        self.scale.contains(&(pitch - self.tonic).rem_euclid(12))
    }

    /// Climbs the home chord from the tonic: three steps to an octave.
    pub fn chord(self, step: i32) -> i32 {
        self.climb(if self.is_minor() { &[0, 3, 7] } else { &[0, 4, 7] }, step)
    }

    /// Climbs the five notes of the key that have no semitone between them: five steps to an octave.
    pub fn ladder(self, step: i32) -> i32 {
        self.climb(
            if self.is_minor() {
                &[0, 3, 5, 7, 10]
            } else {
                &[0, 2, 4, 7, 9]
            },
            step,
        )
    }

    fn is_minor(self) -> bool {
        self.scale.contains(&3)
    }

    fn climb(self, notes: &[i32], step: i32) -> i32 {
        let count = notes.len() as i32;
        self.tonic + 12 * step.div_euclid(count) + notes[step.rem_euclid(count) as usize]
    }
}

fn semitones_above_c(name: &str) -> Option<i32> {
    let mut letters = name.chars();
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letters.next()?)?];
    match letters.as_str() {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

/// Reads a name such as `C4` or `F#5`.
pub fn pitch_named(name: &str) -> Option<i32> {
    let mut letters = name.chars();
    let octave = letters.next_back()?.to_digit(8)? as i32;
    Some(12 * (octave + 1) + semitones_above_c(letters.as_str())?)
}

pub fn hertz(pitch: i32) -> f32 {
    440.0 * ((pitch - 69) as f32 / 12.0).exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_musicians_mean_them() {
        assert_eq!(["C4", "A4", "F#5", "Bb2"].map(pitch_named), [60, 69, 78, 46].map(Some));
        assert_eq!(["", "H4", "C", "C9", "é4"].map(pitch_named), [None; 5]);
        assert_eq!(Key::named("A", "minor").unwrap().chord(1), 60);
    }

    #[test]
    fn the_chord_and_the_ladder_stay_in_every_mode() {
        for (mode, _) in MODES {
            let key = Key::named("Eb", mode).unwrap();
            assert!(
                (-8..16).all(|step| key.has(key.chord(step)) && key.has(key.ladder(step))),
                "{mode}"
            );
        }
    }
}
