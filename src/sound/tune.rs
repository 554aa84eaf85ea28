//! A place's theme, rendered a phrase at a time or as one loop.

use super::{
    score::{Phrase, Score},
    synth,
};
use crate::search::{Fuel, Job};

/// How long a phrase rings on under the next.
const TAIL_SECONDS: f32 = 2.2;

/// Keep it in a `static`: tunes are told apart by their address.
pub struct Tune {
    text: &'static str,
}

impl PartialEq for Tune {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Tune {
    pub const fn new(text: &'static str) -> Self {
        Self { text }
    }

    /// The tests read every file in assets/music, so a mistake stops there.
    pub(super) fn score(&self) -> Score {
        Score::parse(self.text).unwrap_or_else(|cause| panic!("a tune is miswritten: {cause}"))
    }

    /// A WAV file of one phrase and its tail, with the seconds after which the next should start.
    /// The count goes round and round the tune.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn phrase(&'static self, count: usize, rate: u32) -> Job<(Vec<u8>, f32)> {
        Job::new(async move |fuel| {
            let score = self.score();
            let phrase = &score.phrases[count % score.phrases.len()];
            let samples = perform(phrase, score.room, rate, fuel).await;
            (synth::wav(&samples, rate, fuel).await, phrase.seconds)
        })
    }

    /// A WAV file of the whole tune, whose last tail is wrapped round to its start.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn whole(&'static self, rate: u32) -> Job<Vec<u8>> {
        Job::new(async move |fuel| {
            let score = self.score();
            let length = |phrase: &Phrase| (phrase.seconds * rate as f32).round() as usize;
            let total = score.phrases.iter().map(length).sum();
            let mut mix: Vec<i16> = Vec::with_capacity(total);
            let mut start = 0;
            for phrase in &score.phrases {
                let mut at = start;
                for block in perform(phrase, score.room, rate, fuel).await.chunks(synth::BLOCK) {
                    // It grows by the block, since clearing it all at once would hold up a frame.
                    mix.resize((at + block.len()).clamp(mix.len(), total), 0);
                    for sample in block {
                        mix[at % total] = mix[at % total].saturating_add(*sample);
                        at += 1;
                    }
                    fuel.burn(synth::BLOCK / 2).await;
                }
                start += length(phrase);
            }
            // A browser resamples the file as if silence lay beyond its ends, so they must meet near 0.
            let loudness = |back: &usize| {
                mix[total - back - 2..][..3]
                    .iter()
                    .map(|sample| sample.unsigned_abs())
                    .max()
            };
            let quietest = (1..synth::BLOCK).min_by_key(loudness).unwrap_or(0);
            mix.rotate_right(quietest);
            fuel.burn(total / 16).await;
            synth::wav(&mix, rate, fuel).await
        })
    }
}

async fn perform(phrase: &Phrase, room: f32, rate: u32, fuel: &Fuel) -> Vec<i16> {
    synth::perform(&phrase.notes, room, phrase.seconds + TAIL_SECONDS, rate, fuel).await
}

/// Every tune in assets/music, with its file's name.
#[cfg(test)]
pub fn every_tune() -> Vec<(String, &'static Tune)> {
    let mut tunes = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music")).unwrap() {
        let path = file.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap().leak();
        let name = path.display().to_string();
        assert_eq!(Score::parse(text).err(), None, "{name}");
        tunes.push((name, &*Box::leak(Box::new(Tune::new(text)))));
    }
    assert!(!tunes.is_empty());
    tunes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::synth::{peak, read_wav};

    const RATE: u32 = 22_050;

    #[test]
    fn tunes_are_long_enough_and_fit_in_memory() {
        for (name, tune) in every_tune() {
            let phrases = tune.score().phrases;
            let seconds: f32 = phrases.iter().map(|phrase| phrase.seconds).sum();
            assert!((45.0..60.0).contains(&seconds), "{name} lasts {seconds} s");
            assert!(
                phrases.iter().all(|phrase| (4.0..9.65).contains(&phrase.seconds)),
                "{name}"
            );
        }
    }

    #[test]
    fn every_phrase_ends_on_a_breath() {
        for (name, tune) in every_tune() {
            for phrase in tune.score().phrases {
                assert!(
                    phrase.notes.iter().all(|note| note.start < phrase.seconds - 0.9),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn loops_are_gentle_and_have_no_click_or_gap_at_the_seam() {
        for (name, tune) in every_tune() {
            let samples = read_wav(&tune.whole(RATE).finish());
            assert!(
                (0.15..0.4).contains(&peak(&samples)),
                "{name} peaks at {}",
                peak(&samples)
            );
            let end = &samples[samples.len() - 200..];
            assert!(peak(end) > 0.002, "{name} falls silent");
            assert!(samples[0].abs() < 0.003, "{name} is cut at {}", samples[0]);
            let across = [end, &samples[..1]].concat();
            let bends: Vec<f32> = across
                .windows(3)
                .map(|three| three[0] - 2.0 * three[1] + three[2])
                .collect();
            let (before, at_seam) = bends.split_at(bends.len() - 1);
            assert!(peak(at_seam) < 1.5 * peak(before) + 2e-4, "{name} clicks");
        }
    }

    #[test]
    fn a_phrase_is_made_in_slices_and_fills_whole_mixer_buffers() {
        let (_, tune) = every_tune()[0];
        let mut job = tune.phrase(7, 44_100);
        assert!(job.run(100_000).is_none());
        let (file, seconds) = job.finish();
        assert_eq!((seconds * 44_100.0).round() as usize % 4096, 0);
        let samples = read_wav(&file);
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2]);
    }
}
