//! The game's music and effects, from a small synthesiser. docs/sound.md has the format of a tune.

mod cue;
mod instrument;
mod key;
mod room;
mod score;
mod synth;
mod tune;
mod voice;

pub use cue::Cue;
pub use tune::Tune;

/// What one frame asks of the speaker.
#[derive(Clone, Copy, Default)]
pub struct Sounds<'a> {
    pub cues: &'a [Cue],
    /// From 0 to 1.
    pub effects_volume: f32,
    /// Gives the effects their key and material, even while the music is off.
    pub tune: Option<&'static Tune>,
    /// From 0, which stops the music, to 1.
    pub music_volume: f32,
    /// Stops the music too. A hidden tab gets no more frames, so there it cannot fade.
    pub is_hidden: bool,
    /// Whether a key went down or a pointer came up in this frame. A browser allows no sound before that.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub has_gesture: bool,
}

impl<'a> Sounds<'a> {
    /// The tune that should be heard.
    pub fn music(&self) -> Option<&'static Tune> {
        self.tune.filter(|_| self.music_volume > 0.0 && !self.is_hidden)
    }

    /// The cues that should be heard: few enough that together they do not clip.
    pub fn effects(&self) -> &'a [Cue] {
        let most = if self.effects_volume > 0.0 { 3 } else { 0 };
        &self.cues[..self.cues.len().min(most)]
    }

    pub fn is_silent(&self) -> bool {
        self.music().is_none() && self.effects().is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_asked_for_at_no_volume_or_out_of_sight() {
        static TUNE: Tune = Tune::new("");
        let muted = Sounds {
            cues: &[Cue::Win],
            tune: Some(&TUNE),
            ..Sounds::default()
        };
        assert!(muted.is_silent());
        assert!(
            Sounds {
                music_volume: 1.0,
                is_hidden: true,
                ..muted
            }
            .is_silent()
        );
        assert!(
            !Sounds {
                music_volume: 1.0,
                ..muted
            }
            .is_silent()
        );
        assert!(
            !Sounds {
                effects_volume: 1.0,
                ..muted
            }
            .is_silent()
        );
    }
}
