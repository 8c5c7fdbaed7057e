//! The sounds themselves, each mixed from a few tones and washes of noise.

use bevy::prelude::Message;
use rand::{RngExt, SeedableRng};
use std::f32::consts::TAU;
use std::num::NonZero;

pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(32_000).unwrap();
const SAMPLES_PER_SECOND: f32 = SAMPLE_RATE.get() as f32;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SoundCue {
    PlaceShip,
    Fire,
    Splash,
    Explosion,
    Sinking,
    SonarPing,
    BoatMove,
    Cargo,
    Undo,
    Crash,
    Lost,
    Error,
    Advice,
    Victory,
    Defeat,
    LastShip,
}

/// One channel of samples.
pub struct SoundSamples(pub Vec<f32>);

#[derive(Clone, Copy)]
enum Timbre {
    Sine,
    Horn,
    /// Noise, with all above the pitch filtered out.
    Noise,
}

/// One sound that swells, dies away, and glides between two pitches meanwhile.
#[derive(Clone, Copy)]
struct SoundLayer {
    timbre: Timbre,
    hertz: [f32; 2],
    start: f32,
    attack: f32,
    seconds: f32,
    gain: f32,
}

fn layer(timbre: Timbre, hertz: [f32; 2], seconds: f32, gain: f32) -> SoundLayer {
    SoundLayer {
        timbre,
        hertz,
        start: 0.0,
        attack: 0.004,
        seconds,
        gain,
    }
}

fn melody(timbre: Timbre, notes: &[f32], beat: f32, last: f32, gain: f32) -> Vec<SoundLayer> {
    let note = |(place, &hertz): (usize, &f32)| SoundLayer {
        start: place as f32 * beat,
        attack: 0.015,
        ..layer(
            timbre,
            [hertz; 2],
            if place + 1 == notes.len() { last } else { beat * 2.5 },
            gain,
        )
    };
    notes.iter().enumerate().map(note).collect()
}

fn layers_for_cue(cue: SoundCue) -> Vec<SoundLayer> {
    use Timbre::{Horn, Noise, Sine};
    let swell = |hertz, seconds, gain| SoundLayer {
        attack: seconds / 4.0,
        ..layer(Noise, hertz, seconds, gain)
    };
    let blast = vec![
        layer(Noise, [2600.0, 90.0], 0.8, 0.9),
        layer(Sine, [110.0, 34.0], 0.5, 0.55),
    ];
    let delayed = |layers: Vec<SoundLayer>, by: f32| {
        layers
            .into_iter()
            .map(|layer| SoundLayer {
                start: layer.start + by,
                ..layer
            })
            .collect::<Vec<_>>()
    };
    match cue {
        SoundCue::PlaceShip => vec![
            layer(Sine, [220.0, 120.0], 0.12, 0.45),
            layer(Noise, [1500.0, 400.0], 0.06, 0.3),
        ],
        SoundCue::Fire => vec![
            layer(Sine, [150.0, 50.0], 0.2, 0.4),
            layer(Noise, [1800.0, 250.0], 0.18, 0.4),
            layer(Sine, [1900.0, 1100.0], 0.35, 0.03),
        ],
        SoundCue::Splash => vec![
            layer(Sine, [260.0, 620.0], 0.09, 0.25),
            SoundLayer {
                attack: 0.03,
                ..layer(Noise, [5200.0, 700.0], 0.55, 0.35)
            },
        ],
        SoundCue::Explosion => blast,
        SoundCue::Sinking => [
            blast,
            delayed(vec![layer(Horn, [98.0, 49.0], 1.1, 0.25)], 0.2),
            delayed(melody(Sine, &[420.0, 330.0, 470.0, 290.0], 0.09, 0.2, 0.1), 0.6),
        ]
        .concat(),
        SoundCue::SonarPing => vec![
            layer(Sine, [1245.0, 1225.0], 0.9, 0.3),
            SoundLayer {
                start: 0.32,
                ..layer(Sine, [1225.0, 1205.0], 0.6, 0.07)
            },
        ],
        SoundCue::BoatMove => vec![swell([700.0, 1900.0], 0.35, 0.22)],
        SoundCue::Cargo => melody(Sine, &[784.0, 1175.0], 0.07, 0.35, 0.28),
        SoundCue::Undo => vec![layer(Sine, [520.0, 330.0], 0.13, 0.25)],
        SoundCue::Crash => [
            vec![layer(Noise, [1700.0, 140.0], 0.9, 0.7)],
            melody(Horn, &[92.0, 71.0, 83.0, 55.0], 0.06, 0.5, 0.25),
        ]
        .concat(),
        SoundCue::Lost => {
            vec![
                swell([900.0, 250.0], 1.5, 0.3),
                SoundLayer {
                    attack: 0.2,
                    ..layer(Horn, [147.0, 104.0], 1.5, 0.22)
                },
            ]
        }
        SoundCue::Error => melody(Horn, &[175.0, 147.0], 0.07, 0.12, 0.18),
        SoundCue::Advice => melody(Sine, &[659.0, 880.0], 0.08, 0.3, 0.16),
        SoundCue::Victory => delayed(
            melody(
                Horn,
                &[392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5],
                0.12,
                1.0,
                0.22,
            ),
            0.25,
        ),
        SoundCue::LastShip => delayed(melody(Sine, &[988.0, 988.0, 988.0], 0.22, 0.6, 0.16), 0.8),
        SoundCue::Defeat => delayed(melody(Horn, &[293.7, 261.6, 233.1, 146.8], 0.3, 1.3, 0.25), 0.4),
    }
}

impl SoundSamples {
    pub fn synthesise(cue: SoundCue) -> Self {
        let mut mix: Vec<f32> = Vec::new();
        let mut noise = rand_chacha::ChaCha8Rng::seed_from_u64(cue as u64);
        for SoundLayer {
            timbre,
            hertz,
            start,
            attack,
            seconds,
            gain,
        } in layers_for_cue(cue)
        {
            let (first, count) = (
                (start * SAMPLES_PER_SECOND) as usize,
                (seconds * SAMPLES_PER_SECOND) as usize,
            );
            mix.resize(mix.len().max(first + count), 0.0);
            let (mut phase, mut filtered) = (0.0_f32, [0.0_f32; 2]);
            for (index, sample) in mix[first..][..count].iter_mut().enumerate() {
                let lived = index as f32 / count as f32;
                let step = TAU * hertz[0] * (hertz[1] / hertz[0]).powf(lived) / SAMPLES_PER_SECOND;
                phase = (phase + step) % TAU;
                let wave = match timbre {
                    Timbre::Sine => phase.sin(),
                    Timbre::Horn => 0.7 * phase.sin() + 0.35 * (2.0 * phase).sin() + 0.18 * (3.0 * phase).sin(),
                    Timbre::Noise => {
                        let openness = step.min(1.0);
                        filtered[0] += openness * (noise.random_range(-1.0..1.0) - filtered[0]);
                        filtered[1] += openness * (filtered[0] - filtered[1]);
                        filtered[1] / openness.sqrt()
                    }
                };
                *sample += wave * gain * (lived * seconds / attack).min(1.0) * (1.0 - lived).powi(3);
            }
        }
        // Rounds off any peak that would clip.
        Self(mix.into_iter().map(f32::tanh).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_short_and_free_of_clicks_at_its_ends() {
        use SoundCue::*;
        for cue in [
            PlaceShip, Fire, Splash, Explosion, Sinking, SonarPing, BoatMove, Cargo, Undo, Crash, Lost, Error, Advice,
            Victory, Defeat, LastShip,
        ] {
            let SoundSamples(samples) = SoundSamples::synthesise(cue);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.99).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.len() < 3 * SAMPLE_RATE.get() as usize);
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{cue:?}"
            );
        }
    }
}
