//! Outcomes wait here, already saved, and each is shown when its shell lands or its boat arrives.

use super::shells::InFlight;
use crate::window::shell::reporting::Announce;
use crate::window::shell::settings::Preferences;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::{Go, Pause, Screen, Step, in_a_room};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::event::GameEvent;
use std::collections::VecDeque;

pub fn plugin<S: Story>(app: &mut App) {
    app.add_systems(Update, (advance::<S>, follow_the_ending::<S>).chain().in_set(Step::Playback).run_if(in_a_room));
}

/// The state of some game.
pub trait Story: Clone + Send + Sync + 'static {
    /// What a move in this game brings about. Each is announced as its beat ends.
    type Event: Into<GameEvent> + Copy + Send + Sync;

    fn is_over(&self) -> bool;
}

/// The game as far as it has been shown. It trails the true one by the beats still to play.
#[derive(Component, Deref)]
pub struct Shown<S: Story>(pub S);

/// One step of what is to be shown.
pub struct Beat<S: Story> {
    pub events: Vec<S::Event>,
    pub after: S,
    /// The cell that a shell flies to, if one does.
    pub target: Option<Entity>,
    /// Seconds before it begins, and seconds that it lasts.
    pub pause: f32,
    pub seconds: f32,
    pub cue: Option<Cue>,
}

impl<S: Story> Beat<S> {
    /// It takes no time, and tells of nothing.
    pub fn silent(after: S) -> Self {
        Self { events: Vec::new(), after, target: None, pause: 0.0, seconds: 0.0, cue: None }
    }
}

/// A beat has ended, and its events are now shown.
#[derive(Event)]
pub struct Landed<S: Story> {
    pub events: Vec<S::Event>,
    pub before: S,
    pub after: S,
}

#[derive(Component)]
pub struct Playback<S: Story> {
    beats: VecDeque<Beat<S>>,
    /// Seconds into the first beat. `None` until its first frame.
    elapsed: Option<f32>,
}

impl<S: Story> Playback<S> {
    pub fn of(story: S) -> impl Bundle {
        (Shown(story), Self { beats: VecDeque::new(), elapsed: None })
    }

    pub fn push(&mut self, beat: Beat<S>) {
        self.beats.push_back(beat);
    }

    /// Input never waits for an animation: a new move ends all that are queued.
    pub fn hurry(&mut self) {
        self.beats.iter_mut().for_each(|beat| (beat.pause, beat.seconds) = (0.0, 0.0));
    }

    pub fn is_idle(&self) -> bool {
        self.beats.is_empty()
    }

    /// The beat that has begun, and how far along it is, from 0 to 1.
    pub fn under_way(&self) -> Option<(&Beat<S>, f32)> {
        let beat = self.beats.front()?;
        let progress = (self.elapsed? - beat.pause) / beat.seconds;
        (0.0..1.0).contains(&progress).then_some((beat, progress))
    }
}

fn advance<S: Story>(
    mut commands: Commands,
    game: Single<(&mut Playback<S>, &mut Shown<S>)>,
    (time, preferences, pause): (Res<Time>, Res<Preferences>, Option<Res<State<Pause>>>),
    mut in_flight: ResMut<InFlight>,
    mut cues: MessageWriter<Cue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut playback, mut shown) = game.into_inner();
    if pause.is_some_and(|pause| **pause != Pause::Off) {
        playback.hurry();
    }
    while let Some(beat) = playback.beats.front() {
        redraw.write(RequestRedraw);
        let end = beat.pause + if preferences.reduced_motion { 0.0 } else { beat.seconds };
        // The frame before a beat's first may be long past, so that one counts as a typical frame.
        let step = if playback.elapsed.is_some() { time.delta_secs() } else { 1.0 / 60.0 };
        playback.elapsed = Some(playback.elapsed.unwrap_or(0.0) + step * preferences.animation_speed as f32);
        if playback.elapsed < Some(end) {
            break;
        }
        let Some(Beat { events, after, .. }) = playback.beats.pop_front() else { break };
        playback.elapsed = None;
        for &event in &events {
            commands.trigger(Announce(event.into()));
        }
        commands.trigger(Landed { events, before: std::mem::replace(&mut shown.0, after.clone()), after });
    }
    in_flight.0 = playback.under_way().and_then(|(beat, progress)| Some((beat.target?, progress)));
    if playback.under_way().is_some() {
        cues.write_batch(playback.beats.front_mut().and_then(|beat| beat.cue.take()));
    }
}

/// The screen follows what is shown, both into game over and, after an undo, out of it.
fn follow_the_ending<S: Story>(mut commands: Commands, shown: Single<&Shown<S>>, screen: Res<State<Screen>>) {
    let due = if shown.is_over() { Screen::GameOver } else { Screen::Playing };
    if **screen != due {
        commands.trigger(Go::To(due));
    }
}
