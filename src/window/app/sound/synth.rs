//! A small synthesiser, which mixes layers of tone and noise into samples. The game has no sound files.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::f32::consts::TAU;
use std::num::NonZero;

/// Samples per second.
pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(32_000).unwrap();
/// [`SAMPLE_RATE`] as a float.
const SAMPLES_PER_SECOND: f32 = SAMPLE_RATE.get() as f32;

/// The shape of a layer's wave.
#[derive(Clone, Copy)]
pub enum Timbre {
    /// A pure tone.
    Sine,
    /// A tone with its second and third harmonics.
    Horn,
    /// White noise, with all that is above the pitch filtered out.
    Noise,
}

/// One part of a sound. It swells and then dies away, and meanwhile glides from one pitch to another.
#[derive(Clone, Copy)]
pub struct SoundLayer {
    timbre: Timbre,
    start_hertz: f32,
    end_hertz: f32,
    /// The silence before it starts, in seconds.
    delay: f32,
    /// How long it takes to swell, in seconds.
    attack: f32,
    /// How long it lasts, including the attack.
    seconds: f32,
    /// The factor by which its wave is multiplied.
    gain: f32,
}

impl SoundLayer {
    /// The usual attack, in seconds. It is just long enough that the layer does not start with a click.
    const SHARP_ATTACK: f32 = 0.004;

    /// A layer that starts at once and sharply, and lasts a second at full gain. The methods below change that.
    pub fn new(timbre: Timbre, start_hertz: f32, end_hertz: f32) -> Self {
        Self {
            timbre,
            start_hertz,
            end_hertz,
            delay: 0.0,
            attack: Self::SHARP_ATTACK,
            seconds: 1.0,
            gain: 1.0,
        }
    }

    pub fn seconds(self, seconds: f32) -> Self {
        Self { seconds, ..self }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub fn delay(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Makes the layer swell for a quarter of its length, which must have been set already.
    pub fn slow_attack(self) -> Self {
        self.attack(self.seconds / 4.0)
    }

    /// Adds this layer's wave to `samples`, which is lengthened if it ends too soon.
    fn add_to(&self, samples: &mut Vec<f32>, rng: &mut ChaCha8Rng) {
        let start = (self.delay * SAMPLES_PER_SECOND) as usize;
        let length = (self.seconds * SAMPLES_PER_SECOND) as usize;
        let end = start + length;
        if samples.len() < end {
            samples.resize(end, 0.0);
        }

        let mut phase = 0.0_f32;
        let mut filter = LowPassFilter::default();
        for (index, sample) in samples[start..end].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;

            // The pitch glides by equal ratios, which the ear hears as an even slide.
            let pitch_ratio = (self.end_hertz / self.start_hertz).powf(progress);
            let radians_per_sample = TAU * self.start_hertz * pitch_ratio / SAMPLES_PER_SECOND;
            phase = (phase + radians_per_sample) % TAU;

            let wave = match self.timbre {
                Timbre::Sine => phase.sin(),
                Timbre::Horn => 0.7 * phase.sin() + 0.35 * (2.0 * phase).sin() + 0.18 * (3.0 * phase).sin(),
                Timbre::Noise => filter.apply(rng.random_range(-1.0..1.0), radians_per_sample),
            };
            let swell = (progress * self.seconds / self.attack).min(1.0);
            let decay = (1.0 - progress).powi(3);
            *sample += wave * self.gain * swell * decay;
        }
    }
}

/// Removes high pitches from a wave, by smoothing it twice over.
#[derive(Default)]
struct LowPassFilter {
    smoothed_once: f32,
    smoothed_twice: f32,
}

impl LowPassFilter {
    /// Takes the next sample, and returns it filtered. `cutoff` is a pitch, in radians per sample.
    fn apply(&mut self, sample: f32, cutoff: f32) -> f32 {
        let weight = cutoff.min(1.0);
        self.smoothed_once += weight * (sample - self.smoothed_once);
        self.smoothed_twice += weight * (self.smoothed_once - self.smoothed_twice);

        // A lower cutoff lets less through, and this makes up the loudness.
        self.smoothed_twice / weight.sqrt()
    }
}

/// Mixes layers into one channel of samples, each from -1 to 1.
pub fn mix(layers: &[SoundLayer], noise_seed: u64) -> Vec<f32> {
    let mut samples = Vec::new();
    let mut rng = ChaCha8Rng::seed_from_u64(noise_seed);
    for layer in layers {
        layer.add_to(&mut samples, &mut rng);
    }

    // This rounds off any peak that would clip.
    samples.into_iter().map(f32::tanh).collect()
}
