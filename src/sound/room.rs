//! Reverberation: four echoes that feed each other, a little duller each time round.

/// No two share a small multiple, so the echoes never line up.
const ECHO_SECONDS: [f32; 4] = [0.0437, 0.0593, 0.0751, 0.0971];
const SCATTER_SECONDS: [f32; 2] = [0.0047, 0.0131];

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(seconds: f32, rate: f32) -> Self {
        Self {
            samples: vec![0.0; (seconds * rate) as usize],
            at: 0,
        }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at += 1;
        if self.at == self.samples.len() {
            self.at = 0;
        }
    }
}

pub struct Room {
    size: f32,
    brightness: f32,
    scatter: [Delay; 2],
    echoes: [Delay; 4],
    kept: [f32; 4],
    dulled: [f32; 4],
}

impl Room {
    /// How long a room of this size, from 0 to 1, takes to fall by 60 dB.
    pub fn seconds(size: f32) -> f32 {
        0.2 + 5.0 * size
    }

    pub fn new(size: f32, rate: f32) -> Self {
        Self {
            size,
            brightness: 1.0 - (-std::f32::consts::TAU * 3500.0 / rate).exp(),
            scatter: SCATTER_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            echoes: ECHO_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            kept: ECHO_SECONDS.map(|seconds| 0.001f32.powf(seconds / Self::seconds(size))),
            dulled: [0.0; 4],
        }
    }

    pub fn echo(&mut self, samples: &mut [f32]) {
        for sample in samples {
            // The offset keeps a dying echo clear of the tiny numbers that processors are slow with.
            let mut input = *sample + 1e-12;
            for delay in &mut self.scatter {
                let fed = input + 0.6 * delay.oldest();
                input = delay.oldest() - 0.6 * fed;
                delay.push(fed);
            }
            let mut sum = 0.0;
            for (index, dulled) in self.dulled.iter_mut().enumerate() {
                *dulled += self.brightness * (self.kept[index] * self.echoes[index].oldest() - *dulled);
                sum += *dulled;
            }
            for (index, delay) in self.echoes.iter_mut().enumerate() {
                delay.push(input + self.dulled[(index + 1) % 4] - 0.5 * sum);
            }
            *sample += 0.45 * self.size * sum;
        }
    }
}
