//! The queue of animations through which a game's moves are revealed.
//!
//! A move is applied and saved at once, but the player should not see a hit before the shell lands. So the screen shows
//! a second copy of the game, [`Displayed`]. A game pushes each outcome on its [`AnimationQueue`] as an
//! [`AnimationStep`], and when that step ends, the displayed copy is replaced by the state after it.

use super::shell_flight::{ShellFlight, ShellInFlight};
use crate::window::app::announcements::Announce;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate, Screen, is_game_on_screen};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::event::GameEvent;
use std::collections::VecDeque;

/// The length of a frame at 60 frames a second.
const TYPICAL_FRAME_SECONDS: f32 = 1.0 / 60.0;

/// Adds the systems that play the animations of the game whose state is `S`.
pub fn plugin<S: AnimatedState>(app: &mut App) {
    app.add_systems(
        Update,
        (advance_animations::<S>, sync_game_over_screen::<S>)
            .chain()
            .in_set(FrameSet::Animate)
            .run_if(is_game_on_screen),
    );
}

/// The state of a game whose moves can be revealed through an [`AnimationQueue`].
pub trait AnimatedState: Clone + Send + Sync + 'static {
    /// Something that a move in this game causes. Each event is announced when its step ends.
    type Event: Into<GameEvent> + Copy + Send + Sync;

    fn is_over(&self) -> bool;
}

/// The state of the game as the player sees it. It trails the current game by the steps that are still queued.
#[derive(Component, Deref)]
pub struct Displayed<S: AnimatedState>(pub S);

/// One piece of animation, such as a shell's flight or a boat's move, with the outcome that it reveals.
pub struct AnimationStep<S: AnimatedState> {
    /// What is announced when the step ends.
    pub events: Vec<S::Event>,
    /// What is displayed once the step has ended.
    pub state_after: S,
    /// The cell that a shell flies to during the step. `None` if no shell flies.
    pub target_cell: Option<Entity>,
    /// How long the step waits, once it is first in the queue, before anything moves.
    pub delay_seconds: f32,
    /// How long the movement lasts, after the delay.
    pub duration_seconds: f32,
    /// The sound that is played when the movement begins. It is not played if the movement is skipped.
    pub sound: Option<SoundCue>,
}

impl<S: AnimatedState> AnimationStep<S> {
    /// A step that only changes the displayed state. It takes no time, and has no events and no sound.
    pub fn instant(state_after: S) -> Self {
        Self {
            events: Vec::new(),
            state_after,
            target_cell: None,
            delay_seconds: 0.0,
            duration_seconds: 0.0,
            sound: None,
        }
    }
}

/// The event that an [`AnimationStep`] has ended and its outcome is displayed. Games answer it with effects and sounds.
#[derive(Event)]
pub struct AnimationStepFinished<S: AnimatedState> {
    pub events: Vec<S::Event>,
    pub state_before: S,
    pub state_after: S,
}

/// The step of an [`AnimationQueue`] that is moving.
pub struct RunningStep<'a, S: AnimatedState> {
    pub step: &'a AnimationStep<S>,
    /// How far it has got, from 0 to 1.
    pub progress: f32,
}

/// The animation steps of a game that have not ended yet. It is on the same entity as the game's [`Displayed`] state.
#[derive(Component)]
pub struct AnimationQueue<S: AnimatedState> {
    /// The steps in the order in which they play. Only the first is running.
    steps: VecDeque<AnimationStep<S>>,
    /// How long the first step has run, including its delay. `None` until its first frame.
    elapsed_seconds: Option<f32>,
}

impl<S: AnimatedState> AnimationQueue<S> {
    /// An empty queue, with `state` as the [`Displayed`] state.
    pub fn bundle(state: S) -> impl Bundle {
        let queue = Self {
            steps: VecDeque::new(),
            elapsed_seconds: None,
        };
        (Displayed(state), queue)
    }

    pub fn push(&mut self, step: AnimationStep<S>) {
        self.steps.push_back(step);
    }

    /// Makes every queued step take no time. A game calls this for each new move, so that input never waits for an
    /// animation.
    pub fn fast_forward(&mut self) {
        for step in &mut self.steps {
            step.delay_seconds = 0.0;
            step.duration_seconds = 0.0;
        }
    }

    /// Whether every step has ended, so that the displayed state has caught up with the game.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty()
    }

    /// The step that is moving. `None` if the queue is empty or a delay is running.
    pub fn current_step(&self) -> Option<RunningStep<'_, S>> {
        let step = self.steps.front()?;
        let progress = (self.elapsed_seconds? - step.delay_seconds) / step.duration_seconds;
        // A step without a duration gives an infinity or NaN, which is not in the range either.
        (0.0..1.0).contains(&progress).then_some(RunningStep { step, progress })
    }

    /// The shell that the current step has in the air, if any.
    fn current_shell(&self) -> Option<ShellFlight> {
        let RunningStep { step, progress } = self.current_step()?;
        Some(ShellFlight {
            target_cell: step.target_cell?,
            progress,
        })
    }

    /// Runs the first step for one frame. If that ends the step, it is removed and returned.
    fn advance_first_step(&mut self, clock: &AnimationClock) -> Option<AnimationStep<S>> {
        let step = self.steps.front()?;
        let duration_seconds = if clock.settings.reduced_motion {
            0.0
        } else {
            step.duration_seconds
        };
        let end_seconds = step.delay_seconds + duration_seconds;

        // Frames are drawn only on demand, so the frame before a step's first may have been long ago.
        let frame_seconds = match self.elapsed_seconds {
            Some(_) => clock.time.delta_secs(),
            None => TYPICAL_FRAME_SECONDS,
        };
        let speed = clock.settings.animation_speed as f32;
        let elapsed_seconds = self.elapsed_seconds.unwrap_or(0.0) + frame_seconds * speed;
        if elapsed_seconds < end_seconds {
            self.elapsed_seconds = Some(elapsed_seconds);
            return None;
        }

        self.elapsed_seconds = None;
        self.steps.pop_front()
    }

    /// Takes the first step's sound, so that it is played only once.
    fn take_sound(&mut self) -> Option<SoundCue> {
        self.steps.front_mut()?.sound.take()
    }
}

/// The time, and the settings that say how fast animations run.
#[derive(SystemParam)]
struct AnimationClock<'w> {
    time: Res<'w, Time>,
    settings: Res<'w, CurrentSettings>,
}

/// Plays the queue in every frame in which the game is on screen, and displays the outcome of each step that ends.
///
/// While a dialog is open, all steps end at once.
fn advance_animations<S: AnimatedState>(
    mut commands: Commands,
    game: Single<(&mut AnimationQueue<S>, &mut Displayed<S>)>,
    clock: AnimationClock,
    dialog: Option<Res<State<ActiveDialog>>>,
    mut shell_in_flight: ResMut<ShellInFlight>,
    mut sounds: MessageWriter<SoundCue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut queue, mut displayed) = game.into_inner();
    if dialog.is_some_and(|dialog| **dialog != ActiveDialog::None) {
        queue.fast_forward();
    }

    while !queue.is_idle() {
        redraw.write(RequestRedraw);
        let Some(finished_step) = queue.advance_first_step(&clock) else {
            break;
        };
        display_outcome(finished_step, &mut displayed, &mut commands);
    }

    shell_in_flight.0 = queue.current_shell();
    if queue.current_step().is_some() {
        let unplayed_sound = queue.take_sound();
        if let Some(sound) = unplayed_sound {
            sounds.write(sound);
        }
    }
}

/// Announces the events of a step that has ended, and displays the state after it.
fn display_outcome<S: AnimatedState>(step: AnimationStep<S>, displayed: &mut Displayed<S>, commands: &mut Commands) {
    for &event in &step.events {
        commands.trigger(Announce(event.into()));
    }

    let state_before = std::mem::replace(&mut displayed.0, step.state_after.clone());
    commands.trigger(AnimationStepFinished {
        events: step.events,
        state_before,
        state_after: step.state_after,
    });
}

/// Goes to the game-over screen when the displayed game ends, and back again if an undo reopens the game.
fn sync_game_over_screen<S: AnimatedState>(
    mut commands: Commands,
    displayed: Single<&Displayed<S>>,
    screen: Res<State<Screen>>,
) {
    let wanted_screen = if displayed.is_over() {
        Screen::GameOver
    } else {
        Screen::Playing
    };
    if **screen != wanted_screen {
        commands.trigger(Navigate::To(wanted_screen));
    }
}
