//! A sound for each thing that happens. Without a sound device, Bevy plays nothing and the game goes on.

mod synth;

use super::{
    notices::Status,
    playback::{Flight, Landed, Launched},
    preferences::Preferences,
    states::Step,
};
use crate::{
    play::event::{Call, Event},
    rules::{answer::Answer, sail::Ending},
};
use bevy::{
    audio::{AddAudioSource, Volume},
    platform::collections::HashMap,
    prelude::*,
};
use std::collections::VecDeque;
use synth::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>();
    app.add_systems(Update, (cue_events, cue_status, play).chain().in_set(Step::Show));
}

/// The oldest voice makes way for a new one. With no device none ever ends, so this also keeps them from piling up.
const VOICES: usize = 6;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Place,
    Fire,
    Splash,
    Blast,
    Sinking,
    Ping,
    Wake,
    Cargo,
    Undo,
    Crash,
    Lost,
    Refusal,
    Advice,
    Victory,
    Defeat,
}

fn cue_events(mut launched: MessageReader<Launched>, mut landed: MessageReader<Landed>, mut cues: MessageWriter<Cue>) {
    cues.write_batch(
        launched.read().map(|launched| if matches!(launched.0, Flight::Shell { .. }) { Cue::Fire } else { Cue::Wake }),
    );
    cues.write_batch(landed.read().filter_map(cue_for));
}

fn cue_for(Landed { event, flight }: &Landed) -> Option<Cue> {
    let of_answer = |answer| match answer {
        Answer::Miss => Cue::Splash,
        Answer::Hit => Cue::Blast,
        Answer::Sunk(_) => Cue::Sinking,
    };
    Some(match (event, flight) {
        (Event::Called(Call { buoy: Some(_), .. }), _) => Cue::Ping,
        (Event::Called(call), _) => of_answer(call.answer),
        (Event::Fired { shot, .. }, _) => of_answer(shot.answer),
        (Event::Won { .. }, Flight::Shell { incoming: true, .. }) => Cue::Defeat,
        (Event::Won { .. } | Event::HuntOver | Event::Ended(Ending::Safe), _) => Cue::Victory,
        (Event::Ended(Ending::Sunk), _) => Cue::Crash,
        (Event::Ended(Ending::Lost), _) => Cue::Lost,
        (Event::Sailed(..), Flight::Boat { from, leg }) if from.aboard != leg.ship.aboard => Cue::Cargo,
        (Event::Sailed(..), _) => return None,
        (Event::Undone(_) | Event::Restarted(_), _) => Cue::Undo,
    })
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

fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    preferences: Res<Preferences>,
    mut sounds: ResMut<Assets<Sound>>,
    mut made: Local<HashMap<Cue, Handle<Sound>>>,
    mut voices: Local<VecDeque<Entity>>,
) {
    let mut due: Vec<Cue> = cues.read().copied().filter(|_| !preferences.mute).collect();
    // A hurried salvo would otherwise play one sound thirty times over.
    due.sort_by_key(|&cue| cue as u8);
    due.dedup();
    for cue in due {
        let sound = made.entry(cue).or_insert_with(|| sounds.add(Sound::of(cue))).clone();
        let volume = Volume::Linear(preferences.volume.powi(2) as f32);
        voices.push_back(commands.spawn((AudioPlayer(sound), PlaybackSettings::ONCE.with_volume(volume))).id());
        if voices.len() > VOICES {
            voices.pop_front().into_iter().for_each(|oldest| commands.entity(oldest).despawn());
        }
    }
}
