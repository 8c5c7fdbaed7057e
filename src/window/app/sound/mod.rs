//! Sound effects. To play one, write a [`SoundCue`] message. Without a sound device the game goes on in silence.

mod cues;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod speaker;
mod synth;

use super::notices::StatusLine;
use super::settings::CurrentSettings;
use super::states::FrameSet;
use bevy::prelude::*;
pub use cues::SoundCue;
use speaker::Speaker;

/// Adds the speaker, and the systems that play each frame's sounds.
pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start());
    app.add_systems(
        Update,
        (queue_status_sound, play_sounds).chain().in_set(FrameSet::SyncSprites),
    );
}

/// Asks for a sound whenever the status line changes to an error or to advice.
fn queue_status_sound(status: Res<StatusLine>, mut last_status: Local<StatusLine>, mut cues: MessageWriter<SoundCue>) {
    if *status == *last_status {
        return;
    }
    *last_status = status.clone();

    let cue = match *status {
        StatusLine::Error(_) => SoundCue::Error,
        StatusLine::Advice(_) => SoundCue::Advice,
        StatusLine::Empty => return,
    };
    cues.write(cue);
}

/// Plays the sounds that were asked for in this frame, unless sound is muted.
fn play_sounds(mut cues: MessageReader<SoundCue>, settings: Res<CurrentSettings>, speaker: Res<Speaker>) {
    if settings.mute {
        cues.clear();
        return;
    }

    // Each sound is played once, or a salvo that is fast-forwarded would play the same one thirty times over.
    let mut distinct_cues: Vec<SoundCue> = cues.read().copied().collect();
    distinct_cues.sort_by_key(|&cue| cue as u8);
    distinct_cues.dedup();

    // The setting is squared so that equal steps of it sound about equally large.
    let volume = settings.volume.powi(2) as f32;
    for cue in distinct_cues {
        speaker.play(cue, volume);
    }
}
