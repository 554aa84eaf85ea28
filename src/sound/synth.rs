//! Turns notes into samples, and samples into a WAV file, a block at a time.

use super::{
    room::Room,
    voice::{Note, Voice},
};
use crate::search::Fuel;
use std::io::Cursor;

/// The samples between two burnings of fuel.
pub const BLOCK: usize = 1024;

/// Plays the notes in a room of that size. Whatever still rings after `seconds` has been faded out by then.
pub async fn perform(notes: &[Note], room: f32, seconds: f32, rate: u32, fuel: &Fuel) -> Vec<i16> {
    let rate = rate as f32;
    let count = (seconds * rate) as usize;
    let fade = (seconds / 4.0).min(1.0) * rate;
    let mut room = Room::new(room, rate);
    let mut voices: Vec<(usize, Voice)> = Vec::new();
    let mut samples = Vec::with_capacity(count);
    for from in (0..count).step_by(BLOCK) {
        let block = &mut [0.0; BLOCK][..BLOCK.min(count - from)];
        for (_, voice) in &mut voices {
            voice.add_to(block);
        }
        for note in notes {
            let start = (note.start * rate) as usize;
            if (from..from + block.len()).contains(&start) {
                let mut voice = Voice::new(*note, rate);
                voice.add_to(&mut block[start - from..]);
                voices.push(((note.end() * rate) as usize, voice));
            }
        }
        voices.retain(|(end, _)| *end > from + BLOCK);
        room.echo(block);
        for sample in &*block {
            let left = (count - 1 - samples.len()) as f32;
            let gain = if left < fade { left / fade } else { 1.0 };
            samples.push((sample * gain * 32_767.0) as i16);
        }
        fuel.burn(BLOCK * (3 + voices.len())).await;
    }
    samples
}

/// A mono 16-bit WAV file.
pub async fn wav(samples: &[i16], rate: u32, fuel: &Fuel) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::with_capacity(44 + 2 * samples.len()));
    let mut writer = hound::WavWriter::new(&mut file, spec).expect(IN_MEMORY);
    for block in samples.chunks(BLOCK) {
        let mut block_writer = writer.get_i16_writer(block.len() as u32);
        for &sample in block {
            block_writer.write_sample(sample);
        }
        block_writer.flush().expect(IN_MEMORY);
        fuel.burn(BLOCK / 2).await;
    }
    writer.finalize().expect(IN_MEMORY);
    file.into_inner()
}

#[cfg(test)]
pub fn read_wav(file: &[u8]) -> Vec<f32> {
    let samples = hound::WavReader::new(file).unwrap().into_samples::<i16>();
    samples.map(|sample| f32::from(sample.unwrap()) / 32_767.0).collect()
}

#[cfg(test)]
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
