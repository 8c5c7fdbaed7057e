//! The [`Speaker`] for browsers, which plays through Web Audio by way of `web/site/sound.js`.

use super::SoundCue;
use super::synth::SAMPLE_RATE;
use bevy::prelude::Resource;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    /// Whether the page needs to be given the samples of this sound.
    #[wasm_bindgen(js_name = lacks)]
    fn needs_samples(sound_id: u8) -> bool;
    #[wasm_bindgen(js_name = keep)]
    fn store_samples(sound_id: u8, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = play)]
    fn play_sound(sound_id: u8, volume: f32);
}

/// Plays sounds. It has no state, since the page keeps the samples.
#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    pub fn start() -> Self {
        Self
    }

    /// Starts a sound, at a volume from 0 to 1. It is synthesised when it is first needed.
    pub fn play(&self, cue: SoundCue, volume: f32) {
        let sound_id = cue as u8;
        if needs_samples(sound_id) {
            store_samples(sound_id, &cue.synthesise(), SAMPLE_RATE.get());
        }
        play_sound(sound_id, volume);
    }
}
