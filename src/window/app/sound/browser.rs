//! Web Audio, through `web/site/sound.js`.

use super::SoundCue;
use super::synth::{SAMPLE_RATE, SoundSamples};
use bevy::prelude::Resource;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn lacks(cue: u8) -> bool;
    fn keep(cue: u8, samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = play)]
    fn sound(cue: u8, volume: f32);
}

#[derive(Resource)]
pub struct Speaker;

impl Speaker {
    pub fn start() -> Self {
        Self
    }

    pub fn play(&self, cue: SoundCue, volume: f32) {
        if lacks(cue as u8) {
            keep(cue as u8, &SoundSamples::synthesise(cue).0, SAMPLE_RATE.get());
        }
        sound(cue as u8, volume);
    }
}
