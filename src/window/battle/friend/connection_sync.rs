//! The systems that show the player what has happened on the connection since the last frame.

use super::FriendSession;
use super::mode_changes::advance_mode_when_ready;
use crate::window::app::announcements::{Announce, WindowReady};
use crate::window::app::notices::{ChatNotice, StatusLine, Warnings};
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{FrameSet, Mode};
use crate::window::battle::hit_resolution::animation_steps;
use crate::window::battle::{CurrentBattle, OwnBoard};
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, MainBoard};
use crate::window::i18n::friend_notice_phrase;
use bevy::prelude::*;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::FriendEvent;
use dead_reckoning::state::{BattleState, Participant};
use std::mem::discriminant;
use std::sync::Arc;

/// Adds the systems that follow the connection. They run after the player's own move has been applied, and before the
/// animations advance.
pub(super) fn plugin(app: &mut App) {
    let has_session = resource_exists::<FriendSession>.and_then(resource_exists::<WindowReady>);
    app.add_systems(
        Update,
        (
            handle_friend_events,
            animate_battle_events,
            announce_battle_events.run_if(not(in_state(Mode::Battle))),
            advance_mode_when_ready,
        )
            .chain()
            .after(FrameSet::ApplyMoves)
            .before(FrameSet::Animate)
            .run_if(has_session),
    );
}

/// In each frame, renews the session's snapshot, and announces what has happened apart from the Battle itself. Some
/// events also get a sound, a notice or a warning.
fn handle_friend_events(
    mut commands: Commands,
    mut session: ResMut<FriendSession>,
    mode: Res<State<Mode>>,
    mut status: ResMut<StatusLine>,
    mut warnings: ResMut<Warnings>,
    mut chat_notice: ResMut<ChatNotice>,
    mut sounds: MessageWriter<SoundCue>,
) {
    let events = session.tracker.take_friend_events();
    let snapshot = session.tracker.snapshot();

    // The prompt bar describes the friend's presence, and an old status would hide that. Only the variants are
    // compared, so that one network error after another does not count as a change.
    if discriminant(&snapshot.presence) != discriminant(&session.snapshot.presence) {
        *status = StatusLine::Empty;
    }
    if snapshot.link != session.snapshot.link && !snapshot.presence.is_connected() {
        *status = StatusLine::Advice(say!("address-changed"));
    }
    session.snapshot = snapshot;

    for event in events {
        match &event {
            FriendEvent::Invite(_) if session.is_invitation_printed => {
                session.is_invitation_printed = false;
                continue;
            }
            FriendEvent::Chat(Participant::You, _) => {}
            FriendEvent::Chat(..) | FriendEvent::ChatTooFast(_) => chat_notice.0 = friend_notice_phrase(&event),
            FriendEvent::Here(_) => {
                session.stays_in_lobby = false;
                sounds.write(SoundCue::SonarPing);
            }
            FriendEvent::OffersRematch(_) => {
                // The Battle's own page shows the offer in its prompt bar.
                if **mode != Mode::Battle {
                    chat_notice.0 = friend_notice_phrase(&event);
                }
                sounds.write(SoundCue::SonarPing);
            }
            FriendEvent::JoinRequest(..) => {
                sounds.write(SoundCue::SonarPing);
            }
            FriendEvent::JoinFailed(error) => warnings.report(error),
            // The lobby and the Battle show this error on their own pages.
            FriendEvent::Stopped(error) if !matches!(**mode, Mode::Lobby | Mode::Battle) => warnings.report(error),
            _ => {}
        }
        commands.trigger(Announce(GameEvent::Friend(event)));
    }
}

/// In each frame of a Battle, copies any new state from the connection into the game, and queues the animations of the
/// new shots.
fn animate_battle_events(
    mut session: ResMut<FriendSession>,
    game: Single<(&mut CurrentBattle, &mut AnimationQueue<BattleState>)>,
    enemy_board: Single<&Board, With<MainBoard>>,
    own_board: Single<&Board, With<OwnBoard>>,
    mut status: ResMut<StatusLine>,
) {
    let (mut game, mut animations) = game.into_inner();
    let previous_state = session.tracker.state().cloned();
    let events = session.tracker.take_battle_events();
    let Some(state) = session.tracker.state() else {
        return;
    };

    // The connection keeps the same `Arc` for as long as the Battle has not changed.
    let is_same_state = previous_state.is_some_and(|previous| Arc::ptr_eq(&previous, state));
    if is_same_state && events.is_empty() {
        return;
    }

    game.sync_state(state);
    if !events.is_empty() && matches!(*status, StatusLine::Error(_)) {
        *status = StatusLine::Empty;
    }

    for step in animation_steps(&events, state, *enemy_board, *own_board) {
        animations.push(step);
    }
    // The state can change without any event, so a last step brings the displayed state fully up to date.
    animations.push(AnimationStep::instant(game.state().clone()));
}

/// In each frame outside [`Mode::Battle`], announces the Battle's events at once. There is no board to animate them on.
fn announce_battle_events(mut commands: Commands, mut session: ResMut<FriendSession>) {
    for event in session.tracker.take_battle_events() {
        commands.trigger(Announce(GameEvent::Battle(event)));
    }
}
