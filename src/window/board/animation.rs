//! Outcomes wait here, already saved, and each is shown when its shell lands or its boat arrives.

use super::shell_flight::ShellInFlight;
use crate::window::app::announcements::Announce;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate, Screen, is_game_on_screen};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::event::GameEvent;
use std::collections::VecDeque;

pub fn plugin<S: AnimatedState>(app: &mut App) {
    app.add_systems(
        Update,
        (advance_animations::<S>, sync_game_over_screen::<S>)
            .chain()
            .in_set(FrameSet::Animate)
            .run_if(is_game_on_screen),
    );
}

/// The state of some game.
pub trait AnimatedState: Clone + Send + Sync + 'static {
    /// What a move in this game brings about. Each is announced as its beat ends.
    type Event: Into<GameEvent> + Copy + Send + Sync;

    fn is_over(&self) -> bool;
}

/// The game as far as it has been shown. It trails the true one by the beats still to play.
#[derive(Component, Deref)]
pub struct Displayed<S: AnimatedState>(pub S);

/// One step of what is to be shown.
pub struct AnimationStep<S: AnimatedState> {
    pub events: Vec<S::Event>,
    pub state_after: S,
    /// The cell that a shell flies to, if one does.
    pub target_cell: Option<Entity>,
    /// Seconds before it begins, and seconds that it lasts.
    pub delay_seconds: f32,
    pub duration_seconds: f32,
    pub sound: Option<SoundCue>,
}

impl<S: AnimatedState> AnimationStep<S> {
    /// It takes no time, and tells of nothing.
    pub fn instant(after: S) -> Self {
        Self {
            events: Vec::new(),
            state_after: after,
            target_cell: None,
            delay_seconds: 0.0,
            duration_seconds: 0.0,
            sound: None,
        }
    }
}

/// A beat has ended, and its events are now shown.
#[derive(Event)]
pub struct AnimationStepFinished<S: AnimatedState> {
    pub events: Vec<S::Event>,
    pub state_before: S,
    pub state_after: S,
}

#[derive(Component)]
pub struct AnimationQueue<S: AnimatedState> {
    steps: VecDeque<AnimationStep<S>>,
    /// Seconds into the first beat. `None` until its first frame.
    elapsed_seconds: Option<f32>,
}

impl<S: AnimatedState> AnimationQueue<S> {
    pub fn bundle(story: S) -> impl Bundle {
        (
            Displayed(story),
            Self {
                steps: VecDeque::new(),
                elapsed_seconds: None,
            },
        )
    }

    pub fn push(&mut self, beat: AnimationStep<S>) {
        self.steps.push_back(beat);
    }

    /// Input never waits for an animation: a new move ends all that are queued.
    pub fn fast_forward(&mut self) {
        self.steps
            .iter_mut()
            .for_each(|beat| (beat.delay_seconds, beat.duration_seconds) = (0.0, 0.0));
    }

    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    /// The beat that has begun, and how far along it is, from 0 to 1.
    pub fn current_step(&self) -> Option<(&AnimationStep<S>, f32)> {
        let beat = self.steps.front()?;
        let progress = (self.elapsed_seconds? - beat.delay_seconds) / beat.duration_seconds;
        (0.0..1.0).contains(&progress).then_some((beat, progress))
    }
}

fn advance_animations<S: AnimatedState>(
    mut commands: Commands,
    game: Single<(&mut AnimationQueue<S>, &mut Displayed<S>)>,
    (time, preferences, pause): (Res<Time>, Res<CurrentSettings>, Option<Res<State<ActiveDialog>>>),
    mut in_flight: ResMut<ShellInFlight>,
    mut cues: MessageWriter<SoundCue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut playback, mut shown) = game.into_inner();
    if pause.is_some_and(|pause| **pause != ActiveDialog::None) {
        playback.fast_forward();
    }
    while let Some(beat) = playback.steps.front() {
        redraw.write(RequestRedraw);
        let end = beat.delay_seconds
            + if preferences.reduced_motion {
                0.0
            } else {
                beat.duration_seconds
            };
        // The frame before a beat's first may be long past, so that one counts as a typical frame.
        let step = if playback.elapsed_seconds.is_some() {
            time.delta_secs()
        } else {
            1.0 / 60.0
        };
        playback.elapsed_seconds =
            Some(playback.elapsed_seconds.unwrap_or(0.0) + step * preferences.animation_speed as f32);
        if playback.elapsed_seconds < Some(end) {
            break;
        }
        let Some(AnimationStep {
            events,
            state_after: after,
            ..
        }) = playback.steps.pop_front()
        else {
            break;
        };
        playback.elapsed_seconds = None;
        for &event in &events {
            commands.trigger(Announce(event.into()));
        }
        commands.trigger(AnimationStepFinished {
            events,
            state_before: std::mem::replace(&mut shown.0, after.clone()),
            state_after: after,
        });
    }
    in_flight.0 = playback
        .current_step()
        .and_then(|(beat, progress)| Some((beat.target_cell?, progress)));
    if playback.current_step().is_some() {
        cues.write_batch(playback.steps.front_mut().and_then(|beat| beat.sound.take()));
    }
}

/// The screen follows what is shown, both into game over and, after an undo, out of it.
fn sync_game_over_screen<S: AnimatedState>(
    mut commands: Commands,
    shown: Single<&Displayed<S>>,
    screen: Res<State<Screen>>,
) {
    let due = if shown.is_over() {
        Screen::GameOver
    } else {
        Screen::Playing
    };
    if **screen != due {
        commands.trigger(Navigate::To(due));
    }
}
