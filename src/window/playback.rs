//! Outcomes wait here, already saved, and each is shown when its shell lands or its boat arrives.

use super::{
    preferences::Preferences,
    states::{Pause, Screen, Step, in_game},
    turns::NextMove,
};
use crate::{
    play::event::Event,
    rules::{
        battle::Seat,
        grid::Square,
        sail::{Leg, Order, Ship},
    },
    store::position::{BattleState, Opponent, Position, SailState},
};
use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use std::collections::VecDeque;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_message::<Launched>().add_message::<Landed>();
    app.add_systems(Update, finish_early.in_set(Step::Resolve).run_if(in_game));
    app.add_systems(Update, (advance, follow_the_ending).chain().in_set(Step::Playback).run_if(in_game));
}

const SHELL_SECONDS: f32 = 0.3;
/// The computer waits a moment and fires slowly, so that the eye can follow.
const REPLY_PAUSE_SECONDS: f32 = 0.3;
const REPLY_SHELL_SECONDS: f32 = 0.45;
const SQUARE_SAILED_SECONDS: f32 = 0.2;

/// The game as far as it has been shown.
#[derive(Resource, Deref)]
pub struct Shown(pub Position);

#[derive(Clone, Debug, PartialEq)]
pub enum Flight {
    None,
    /// `incoming` if it falls on the viewer's own fleet.
    Shell {
        square: Square,
        incoming: bool,
    },
    Boat {
        from: Ship,
        leg: Leg,
    },
}

#[derive(Message)]
pub struct Launched(pub Flight);

#[derive(Message)]
pub struct Landed {
    pub event: Event,
    pub flight: Flight,
}

struct Beat {
    flight: Flight,
    pause: f32,
    seconds: f32,
    events: Vec<Event>,
    after: Position,
}

#[derive(Resource, Default)]
pub struct Playback {
    beats: VecDeque<Beat>,
    /// Seconds into the first beat. `None` until its first frame.
    elapsed: Option<f32>,
    launched: bool,
}

impl Playback {
    pub fn is_idle(&self) -> bool {
        self.beats.is_empty()
    }

    /// What is in the air or under way, and how far along it is, from 0 to 1.
    pub fn in_flight(&self) -> Option<(&Flight, f32)> {
        let beat = self.beats.front().filter(|_| self.launched)?;
        Some((&beat.flight, ((self.elapsed? - beat.pause) / beat.seconds).clamp(0.0, 1.0)))
    }

    /// Where the viewer's shells have yet to land.
    pub fn own_shells(&self) -> impl Iterator<Item = Square> {
        self.beats.iter().filter_map(|beat| match beat.flight {
            Flight::Shell { square, incoming: false } => Some(square),
            _ => None,
        })
    }

    pub fn queue_call(&mut self, events: Vec<Event>, after: Position) {
        let Some(Event::Called(call)) = events.first() else { return };
        let flight = Flight::Shell { square: call.square, incoming: false };
        self.beats.push_back(Beat { flight, pause: 0.0, seconds: SHELL_SECONDS, events, after });
    }

    /// One beat for each shot. The larger the salvo, the quicker its shells.
    pub fn queue_volley(&mut self, events: Vec<Event>, state: &BattleState) {
        let shots: Vec<&[Event]> = events.chunk_by(|_, next| !matches!(next, Event::Fired { .. })).collect();
        let earlier = state.battle.shots().len() - shots.len();
        for (place, events) in shots.iter().enumerate() {
            let shot = state.battle.shots()[earlier + place];
            let incoming = shot.by == Seat::Second && state.opponent != Opponent::Human;
            let so_far = BattleState {
                battle: state.battle.rewound(earlier + place + 1),
                opponent: state.opponent,
                remembered: Vec::new(),
                bows: state.bows.clone(),
            };
            self.beats.push_back(Beat {
                flight: Flight::Shell { square: shot.square, incoming },
                pause: if incoming && place == 0 { REPLY_PAUSE_SECONDS } else { 0.0 },
                seconds: if incoming { REPLY_SHELL_SECONDS } else { SHELL_SECONDS } / (shots.len() as f32).powf(0.4),
                events: events.to_vec(),
                after: Position::Battle(so_far.into()),
            });
        }
    }

    pub fn queue_order(&mut self, order: Order, from: Ship, events: Vec<Event>, state: &SailState) {
        let (flight, seconds) = match (order, state.sail.course().last()) {
            (Order::Steer(_), Some(leg)) => {
                let squares = leg.passage.len() + 2 * usize::from(leg.ship.is_lost());
                (Flight::Boat { from, leg: leg.clone() }, SQUARE_SAILED_SECONDS * (squares as f32).powf(0.7).min(8.0))
            }
            _ => (Flight::None, 0.0),
        };
        self.beats.push_back(Beat { flight, pause: 0.0, seconds, events, after: Position::Sail(state.clone()) });
    }
}

#[derive(SystemParam)]
pub struct Stage<'w> {
    playback: ResMut<'w, Playback>,
    shown: ResMut<'w, Shown>,
    landed: MessageWriter<'w, Landed>,
}

impl Stage<'_> {
    fn land_first_beat(&mut self) {
        let Some(Beat { flight, events, after, .. }) = self.playback.beats.pop_front() else { return };
        (self.playback.elapsed, self.playback.launched, self.shown.0) = (None, false, after);
        self.landed.write_batch(events.into_iter().map(|event| Landed { event, flight: flight.clone() }));
    }
}

/// Input never waits for an animation.
pub fn finish_early(mut stage: Stage, next_move: Res<NextMove>, pause: Option<Res<State<Pause>>>) {
    while !stage.playback.is_idle()
        && (next_move.is_some() || pause.as_ref().is_some_and(|pause| *pause.get() != Pause::Off))
    {
        stage.land_first_beat();
    }
}

fn advance(
    mut stage: Stage,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut launched: MessageWriter<Launched>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // The frame before a beat's first may be long past, so that one counts as a typical frame.
    let step = if stage.playback.elapsed.is_some() { time.delta_secs() } else { 1.0 / 60.0 };
    let playback = &mut *stage.playback;
    let Some(beat) = playback.beats.front() else { return };
    redraw.write(RequestRedraw);
    let elapsed = *playback.elapsed.insert(playback.elapsed.unwrap_or(0.0) + step * preferences.animation_speed as f32);
    if elapsed >= beat.pause + if preferences.reduced_motion { 0.0 } else { beat.seconds } {
        stage.land_first_beat();
    } else if elapsed >= beat.pause && !std::mem::replace(&mut playback.launched, true) {
        launched.write(Launched(beat.flight.clone()));
    }
}

/// The screen follows what is shown, both into game over and, after an undo, out of it.
fn follow_the_ending(
    shown: Res<Shown>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let due = if shown.is_over() { Screen::GameOver } else { Screen::Playing };
    if **screen != due {
        next.set(due);
        redraw.write(RequestRedraw);
    }
}
