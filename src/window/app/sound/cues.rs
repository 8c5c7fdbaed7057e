//! The game's sounds, and the layers of tone and noise that each is made of.

use super::synth::Timbre::{Horn, Noise, Sine};
use super::synth::{self, SoundLayer, Timbre};
use bevy::prelude::Message;

/// A message that asks for a sound to be played.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SoundCue {
    PlaceShip,
    Fire,
    Splash,
    Explosion,
    Sinking,
    SonarPing,
    /// The ship in Sail moves a square.
    BoatMove,
    /// The ship in Sail picks up cargo.
    Cargo,
    Undo,
    /// The ship in Sail runs aground.
    Crash,
    /// The ship in Sail is lost at sea.
    Lost,
    /// The status line shows an error.
    Error,
    /// The status line shows advice.
    Advice,
    Victory,
    Defeat,
    /// A fleet has only one ship left afloat.
    LastShip,
}

impl SoundCue {
    /// Computes the sound, as one channel of samples at [`synth::SAMPLE_RATE`]. It is the same every time.
    pub(super) fn synthesise(self) -> Vec<f32> {
        let noise_seed = self as u64;
        synth::mix(&self.layers(), noise_seed)
    }

    fn layers(self) -> Vec<SoundLayer> {
        match self {
            Self::PlaceShip => vec![
                SoundLayer::new(Sine, 220.0, 120.0).seconds(0.12).gain(0.45),
                SoundLayer::new(Noise, 1500.0, 400.0).seconds(0.06).gain(0.3),
            ],
            Self::Fire => vec![
                SoundLayer::new(Sine, 150.0, 50.0).seconds(0.2).gain(0.4),
                SoundLayer::new(Noise, 1800.0, 250.0).seconds(0.18).gain(0.4),
                SoundLayer::new(Sine, 1900.0, 1100.0).seconds(0.35).gain(0.03),
            ],
            Self::Splash => vec![
                SoundLayer::new(Sine, 260.0, 620.0).seconds(0.09).gain(0.25),
                SoundLayer::new(Noise, 5200.0, 700.0)
                    .seconds(0.55)
                    .gain(0.35)
                    .attack(0.03),
            ],
            Self::Explosion => vec![
                SoundLayer::new(Noise, 2600.0, 90.0).seconds(0.8).gain(0.9),
                SoundLayer::new(Sine, 110.0, 34.0).seconds(0.5).gain(0.55),
            ],
            Self::Sinking => {
                let mut layers = Self::Explosion.layers();
                layers.push(SoundLayer::new(Horn, 98.0, 49.0).seconds(1.1).gain(0.25).delay(0.2));
                layers.extend(SINKING_MELODY.layers());
                layers
            }
            Self::SonarPing => vec![
                SoundLayer::new(Sine, 1245.0, 1225.0).seconds(0.9).gain(0.3),
                SoundLayer::new(Sine, 1225.0, 1205.0)
                    .seconds(0.6)
                    .gain(0.07)
                    .delay(0.32),
            ],
            Self::BoatMove => vec![
                SoundLayer::new(Noise, 700.0, 1900.0)
                    .seconds(0.35)
                    .gain(0.22)
                    .slow_attack(),
            ],
            Self::Cargo => CARGO_MELODY.layers(),
            Self::Undo => vec![SoundLayer::new(Sine, 520.0, 330.0).seconds(0.13).gain(0.25)],
            Self::Crash => {
                let mut layers = vec![SoundLayer::new(Noise, 1700.0, 140.0).seconds(0.9).gain(0.7)];
                layers.extend(CRASH_MELODY.layers());
                layers
            }
            Self::Lost => vec![
                SoundLayer::new(Noise, 900.0, 250.0)
                    .seconds(1.5)
                    .gain(0.3)
                    .slow_attack(),
                SoundLayer::new(Horn, 147.0, 104.0).seconds(1.5).gain(0.22).attack(0.2),
            ],
            Self::Error => ERROR_MELODY.layers(),
            Self::Advice => ADVICE_MELODY.layers(),
            Self::Victory => VICTORY_MELODY.layers(),
            Self::Defeat => DEFEAT_MELODY.layers(),
            Self::LastShip => LAST_SHIP_MELODY.layers(),
        }
    }
}

/// A run of evenly spaced notes. Times are in seconds.
struct Melody {
    timbre: Timbre,
    /// The pitch of each note, in hertz.
    notes: &'static [f32],
    /// The silence before the first note.
    delay: f32,
    /// The time from the start of one note to the start of the next.
    beat: f32,
    last_note_duration: f32,
    gain: f32,
}

impl Melody {
    /// How long a note takes to swell, in seconds.
    const NOTE_ATTACK: f32 = 0.015;
    /// How many beats each note but the last rings for.
    const BEATS_PER_NOTE: f32 = 2.5;

    /// One layer for each note.
    fn layers(&self) -> Vec<SoundLayer> {
        let mut layers = Vec::new();
        for (index, &hertz) in self.notes.iter().enumerate() {
            let is_last = index + 1 == self.notes.len();
            let duration = if is_last {
                self.last_note_duration
            } else {
                self.beat * Self::BEATS_PER_NOTE
            };
            let note = SoundLayer::new(self.timbre, hertz, hertz)
                .seconds(duration)
                .gain(self.gain)
                .attack(Self::NOTE_ATTACK)
                .delay(index as f32 * self.beat + self.delay);
            layers.push(note);
        }
        layers
    }
}

const SINKING_MELODY: Melody = Melody {
    timbre: Sine,
    notes: &[420.0, 330.0, 470.0, 290.0],
    delay: 0.6,
    beat: 0.09,
    last_note_duration: 0.2,
    gain: 0.1,
};

const CARGO_MELODY: Melody = Melody {
    timbre: Sine,
    notes: &[784.0, 1175.0],
    delay: 0.0,
    beat: 0.07,
    last_note_duration: 0.35,
    gain: 0.28,
};

const CRASH_MELODY: Melody = Melody {
    timbre: Horn,
    notes: &[92.0, 71.0, 83.0, 55.0],
    delay: 0.0,
    beat: 0.06,
    last_note_duration: 0.5,
    gain: 0.25,
};

const ERROR_MELODY: Melody = Melody {
    timbre: Horn,
    notes: &[175.0, 147.0],
    delay: 0.0,
    beat: 0.07,
    last_note_duration: 0.12,
    gain: 0.18,
};

const ADVICE_MELODY: Melody = Melody {
    timbre: Sine,
    notes: &[659.0, 880.0],
    delay: 0.0,
    beat: 0.08,
    last_note_duration: 0.3,
    gain: 0.16,
};

const VICTORY_MELODY: Melody = Melody {
    timbre: Horn,
    notes: &[392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5],
    delay: 0.25,
    beat: 0.12,
    last_note_duration: 1.0,
    gain: 0.22,
};

const DEFEAT_MELODY: Melody = Melody {
    timbre: Horn,
    notes: &[293.7, 261.6, 233.1, 146.8],
    delay: 0.4,
    beat: 0.3,
    last_note_duration: 1.3,
    gain: 0.25,
};

const LAST_SHIP_MELODY: Melody = Melody {
    timbre: Sine,
    notes: &[988.0, 988.0, 988.0],
    delay: 0.8,
    beat: 0.22,
    last_note_duration: 0.6,
    gain: 0.16,
};

#[cfg(test)]
mod tests {
    use super::*;

    const ALL_CUES: [SoundCue; 16] = [
        SoundCue::PlaceShip,
        SoundCue::Fire,
        SoundCue::Splash,
        SoundCue::Explosion,
        SoundCue::Sinking,
        SoundCue::SonarPing,
        SoundCue::BoatMove,
        SoundCue::Cargo,
        SoundCue::Undo,
        SoundCue::Crash,
        SoundCue::Lost,
        SoundCue::Error,
        SoundCue::Advice,
        SoundCue::Victory,
        SoundCue::Defeat,
        SoundCue::LastShip,
    ];

    #[test]
    fn every_sound_is_audible_short_and_free_of_clicks_at_its_ends() {
        for cue in ALL_CUES {
            let samples = cue.synthesise();

            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.99).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples.len() < 3 * synth::SAMPLE_RATE.get() as usize);

            let first_sample = samples[0];
            let last_sample = samples[samples.len() - 1];
            assert!(first_sample.abs() < 0.001 && last_sample.abs() < 0.001, "{cue:?}");
        }
    }
}
