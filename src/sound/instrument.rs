//! What each instrument and material sounds like, as numbers.

/// A multiple of the note's frequency, its loudness, and the seconds in which it falls to a third at middle C.
pub type Overtone = (f32, f32, f32);

pub enum Body {
    /// Struck or plucked: overtones that die away, after a puff of noise of this loudness and length.
    Struck {
        overtones: &'static [Overtone],
        noise: f32,
        noise_seconds: f32,
    },
    /// Held as long as the note is: the loudness of each harmonic, of the breath, and the vibrato in cents.
    Blown {
        harmonics: &'static [f32],
        breath: f32,
        vibrato: f32,
    },
}

pub struct Instrument {
    /// Seconds to reach full loudness.
    pub attack: f32,
    /// Seconds to fall silent once the written note is over.
    pub release: f32,
    pub body: Body,
}

const fn struck(attack: f32, release: f32, noise: (f32, f32), overtones: &'static [Overtone]) -> Instrument {
    Instrument {
        attack,
        release,
        body: Body::Struck {
            overtones,
            noise: noise.0,
            noise_seconds: noise.1,
        },
    }
}

const fn blown(attack: f32, release: f32, breath: f32, vibrato: f32, harmonics: &'static [f32]) -> Instrument {
    Instrument {
        attack,
        release,
        body: Body::Blown {
            harmonics,
            breath,
            vibrato,
        },
    }
}

// Strings have whole-number overtones; bars, tines and bells do not. Two close together make a slow shimmer.
#[rustfmt::skip]
static INSTRUMENTS: [(&str, Instrument); 19] = [
    ("keys", struck(0.004, 0.6, (0.05, 0.01), &[
        (1.0, 0.7, 1.5), (1.002, 0.2, 1.9), (2.0, 0.3, 0.8), (3.0, 0.1, 0.45), (4.0, 0.07, 0.25), (7.0, 0.02, 0.08),
    ])),
    ("harp", struck(0.004, 1.0, (0.05, 0.008), &[
        (1.0, 0.85, 0.9), (2.0, 0.36, 0.5), (3.0, 0.16, 0.3), (4.0, 0.07, 0.18), (5.0, 0.04, 0.1),
    ])),
    ("bass", struck(0.01, 0.25, (0.03, 0.01), &[
        (1.0, 0.7, 0.65), (2.0, 0.45, 0.42), (3.0, 0.2, 0.26), (4.0, 0.09, 0.16), (5.0, 0.04, 0.1),
    ])),
    ("marimba", struck(0.003, 0.7, (0.12, 0.006), &[(1.0, 1.0, 0.42), (4.0, 0.26, 0.1), (9.9, 0.05, 0.03)])),
    ("music-box", struck(0.002, 1.3, (0.05, 0.003), &[
        (1.0, 0.62, 1.4), (1.0015, 0.16, 1.8), (2.0, 0.1, 0.6), (3.0, 0.03, 0.3), (6.27, 0.06, 0.09),
    ])),
    ("zither", struck(0.002, 1.2, (0.1, 0.005), &[
        (1.0, 0.65, 1.1), (2.0, 0.42, 0.75), (3.002, 0.3, 0.5), (4.005, 0.14, 0.36),
        (5.01, 0.08, 0.25), (6.02, 0.09, 0.17), (7.03, 0.06, 0.12), (9.05, 0.03, 0.07),
    ])),
    ("lute", struck(0.003, 0.55, (0.1, 0.007), &[
        (1.0, 0.55, 0.65), (1.003, 0.2, 0.75), (2.0, 0.4, 0.42), (2.005, 0.12, 0.4),
        (3.0, 0.26, 0.26), (4.0, 0.13, 0.16), (5.0, 0.06, 0.1), (7.0, 0.04, 0.05),
    ])),
    ("bell", struck(0.003, 2.4, (0.04, 0.004), &[
        (1.0, 0.55, 2.3), (1.003, 0.22, 2.6), (2.0, 0.22, 1.3), (3.0, 0.13, 0.8),
        (2.76, 0.05, 0.3), (4.07, 0.06, 0.4), (5.4, 0.04, 0.18),
    ])),
    ("block", struck(0.001, 0.1, (0.3, 0.004), &[(1.0, 1.0, 0.04), (2.57, 0.35, 0.02), (4.2, 0.12, 0.01)])),
    ("drum", struck(0.003, 0.2, (0.35, 0.025), &[(1.0, 1.0, 0.09), (1.59, 0.45, 0.05), (2.14, 0.25, 0.035)])),
    ("felt", struck(0.004, 0.1, (0.08, 0.01), &[(1.0, 1.0, 0.07), (2.0, 0.25, 0.04), (3.0, 0.06, 0.02)])),
    ("paper", struck(0.008, 0.1, (0.9, 0.035), &[(1.0, 0.7, 0.05), (2.0, 0.15, 0.03)])),
    ("ivory", struck(0.001, 0.1, (0.4, 0.003), &[(1.0, 0.6, 0.04), (4.0, 0.5, 0.022), (6.8, 0.22, 0.012)])),
    ("lacquer", struck(0.002, 0.16, (0.15, 0.004), &[(1.0, 0.9, 0.08), (3.0, 0.3, 0.04), (5.4, 0.1, 0.05)])),
    ("stone", struck(0.002, 0.1, (0.5, 0.014), &[
        (0.5, 0.35, 0.04), (1.0, 0.8, 0.05), (2.76, 0.25, 0.025), (5.4, 0.12, 0.012),
    ])),
    ("flute", blown(0.08, 0.2, 0.07, 11.0, &[0.85, 0.22, 0.09, 0.025])),
    ("recorder", blown(0.035, 0.09, 0.05, 4.0, &[0.85, 0.06, 0.17, 0.02, 0.035])),
    ("clarinet", blown(0.05, 0.12, 0.025, 3.0, &[0.8, 0.04, 0.36, 0.04, 0.14, 0.02, 0.04])),
    ("drone", blown(0.9, 1.3, 0.0, 2.5, &[0.6, 0.3, 0.17, 0.08, 0.04, 0.02])),
];

/// Each material's name, what is heard when it is touched, and what rings for good news.
const MATERIALS: [(&str, &str, &str); 6] = [
    ("felt", "felt", "keys"),
    ("wood", "block", "marimba"),
    ("paper", "paper", "music-box"),
    ("ivory", "ivory", "zither"),
    ("lacquer", "lacquer", "bell"),
    ("stone", "stone", "lute"),
];

impl Instrument {
    pub fn named(name: &str) -> Option<&'static Self> {
        INSTRUMENTS.iter().find(|entry| entry.0 == name).map(|entry| &entry.1)
    }
}

#[derive(Clone, Copy)]
pub struct Material {
    pub touch: &'static Instrument,
    pub chime: &'static Instrument,
}

impl Material {
    pub fn named(name: &str) -> Option<Self> {
        let (_, touch, chime) = MATERIALS.iter().find(|entry| entry.0 == name)?;
        Some(Self {
            touch: Instrument::named(touch)?,
            chime: Instrument::named(chime)?,
        })
    }
}

impl Default for Material {
    fn default() -> Self {
        Self::named("felt").expect("felt is in the table")
    }
}
