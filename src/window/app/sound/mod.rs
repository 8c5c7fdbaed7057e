//! Plays the sound that is cued. Without a sound device the game goes on in silence.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod speaker;
mod synth;

use super::notices::StatusLine;
use super::settings::CurrentSettings;
use super::states::FrameSet;
use bevy::prelude::*;
use speaker::Speaker;
pub use synth::SoundCue;

pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start());
    app.add_systems(
        Update,
        (queue_status_sound, play_sounds).chain().in_set(FrameSet::SyncSprites),
    );
}

fn queue_status_sound(status: Res<StatusLine>, mut heard: Local<StatusLine>, mut cues: MessageWriter<SoundCue>) {
    if *status != *heard {
        *heard = status.clone();
        match *status {
            StatusLine::Error(_) => _ = cues.write(SoundCue::Error),
            StatusLine::Advice(_) => _ = cues.write(SoundCue::Advice),
            StatusLine::Empty => {}
        }
    }
}

fn play_sounds(mut cues: MessageReader<SoundCue>, preferences: Res<CurrentSettings>, speaker: Res<Speaker>) {
    let mut due: Vec<SoundCue> = cues.read().copied().filter(|_| !preferences.mute).collect();
    // A hurried salvo would otherwise play one sound thirty times over.
    due.sort_by_key(|&cue| cue as u8);
    due.dedup();
    due.into_iter()
        .for_each(|cue| speaker.play(cue, preferences.volume.powi(2) as f32));
}
