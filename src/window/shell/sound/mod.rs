//! Plays the sound that is cued. Without a sound device the game goes on in silence.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod speaker;
mod synth;

use super::notices::Status;
use super::settings::Preferences;
use super::states::Step;
use bevy::prelude::*;
use speaker::Speaker;
pub use synth::Cue;

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start());
    app.add_systems(Update, (cue_status, play).chain().in_set(Step::Dress));
}

fn cue_status(status: Res<Status>, mut heard: Local<Status>, mut cues: MessageWriter<Cue>) {
    if *status != *heard {
        *heard = status.clone();
        match *status {
            Status::Refusal(_) => _ = cues.write(Cue::Refusal),
            Status::Advice(_) => _ = cues.write(Cue::Advice),
            Status::Quiet => {}
        }
    }
}

fn play(mut cues: MessageReader<Cue>, preferences: Res<Preferences>, speaker: Res<Speaker>) {
    let mut due: Vec<Cue> = cues.read().copied().filter(|_| !preferences.mute).collect();
    // A hurried salvo would otherwise play one sound thirty times over.
    due.sort_by_key(|&cue| cue as u8);
    due.dedup();
    due.into_iter().for_each(|cue| speaker.play(cue, preferences.volume.powi(2) as f32));
}
