//! A sound for each thing that happens. Without a sound device the game goes on in silence.

mod speaker;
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
use bevy::prelude::*;
use speaker::Speaker;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Speaker::start());
    app.add_systems(Update, (cue_events, cue_status, play).chain().in_set(Step::Show));
}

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

fn play(mut cues: MessageReader<Cue>, preferences: Res<Preferences>, speaker: Res<Speaker>) {
    let mut due: Vec<Cue> = cues.read().copied().filter(|_| !preferences.mute).collect();
    // A hurried salvo would otherwise play one sound thirty times over.
    due.sort_by_key(|&cue| cue as u8);
    due.dedup();
    due.into_iter().for_each(|cue| speaker.play(cue, preferences.volume.powi(2) as f32));
}
