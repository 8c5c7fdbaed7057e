//! Opening and closing the [`FriendSession`], and moving between the lobby, placing and the Battle.

use super::{AbandonFriendGame, FriendSession, ProceedToGame, ShowInvitation};
use crate::window::app::announcements::{Announce, WindowReady};
use crate::window::app::jobs::JobRunner;
use crate::window::app::launch::{self, PendingScene};
use crate::window::app::states::{Mode, Navigate, Screen};
use crate::window::battle::CurrentPlacing;
use bevy::prelude::*;
use dead_reckoning::net::io::is_page_from_a_host;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::play::battle::BattleGame;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::FriendEventTracker;
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};

/// Adds the systems that open and close the session, and the observers that change the mode.
///
/// `connection_sync.rs` adds [`advance_mode_when_ready`], which must run after the systems there.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_proceed_to_game)
        .add_observer(on_show_invitation)
        .add_observer(on_abandon_friend_game);
    app.add_systems(OnEnter(Mode::Lobby), start_friend_session);
    for mode in [Mode::None, Mode::Hunt, Mode::Sail] {
        app.add_systems(OnEnter(mode), end_friend_session);
    }
}

/// On entering the lobby, makes a session for the connection that has just been launched. A host who has only come back
/// to see the invitation has no pending scene, and keeps the session.
fn start_friend_session(
    mut commands: Commands,
    mut pending_scene: ResMut<PendingScene>,
    jobs: Res<JobRunner>,
    window_ready: Option<Res<WindowReady>>,
) {
    let scene = pending_scene.take();
    let Some(StartScene::Game(StartedGame::Friend(connection), _)) = scene else {
        return;
    };
    connection.set_waker(jobs.waker());

    // A game that starts before the first screen has been drawn comes from `entry/`, which prints its invitation.
    let is_invitation_printed = window_ready.is_none();
    let snapshot = connection.snapshot();
    commands.insert_resource(FriendSession {
        tracker: FriendEventTracker::new(connection),
        snapshot,
        previous_game_chat: Vec::new(),
        previous_game: None,
        chat_draft: default(),
        suspended_placing: None,
        stays_in_lobby: false,
        is_invitation_printed,
        is_page_served_by_friend: is_page_from_a_host(),
    });
}

/// Drops the session when the player leaves for the menus or for another game.
fn end_friend_session(mut commands: Commands) {
    commands.remove_resource::<FriendSession>();
}

/// In each frame, leaves the lobby if the guest has a seat, and leaves placing if the game needs no fleet any more.
pub fn advance_mode_when_ready(
    mut commands: Commands,
    session: Res<FriendSession>,
    mode: Res<State<Mode>>,
    screen: Res<State<Screen>>,
) {
    // A player who is on another page, such as Settings, is not pulled away from it.
    if **screen != Screen::Playing {
        return;
    }

    let snapshot = &session.snapshot;
    let is_stopped = matches!(snapshot.presence, Presence::Stopped(_));
    let is_mode_finished = match **mode {
        Mode::Lobby => snapshot.is_guest_seated() && !session.stays_in_lobby && !is_stopped,
        Mode::Placing => !snapshot.needs_a_fleet(),
        _ => false,
    };
    if is_mode_finished {
        commands.trigger(ProceedToGame);
    }
}

/// Enters the mode that the game has reached, when [`ProceedToGame`] is triggered.
fn on_proceed_to_game(_: On<ProceedToGame>, mut session: ResMut<FriendSession>, mut commands: Commands) {
    // Any waiting events are announced first, so that the next mode starts from the state after them.
    for event in session.tracker.take_battle_events() {
        commands.trigger(Announce(GameEvent::Battle(event)));
    }
    session.snapshot = session.connection().snapshot();
    session.stays_in_lobby = false;

    let started_game = if session.snapshot.needs_a_fleet() {
        start_placing(&mut session)
    } else {
        start_battle(&session)
    };
    match started_game {
        Some(game) => {
            let scene = StartScene::Game(game, ShipVisibility::Hidden);
            commands.queue(move |world: &mut World| launch::open_scene(world, scene));
        }
        None => commands.queue(enter_lobby),
    }
}

/// The placing of the player's fleet. If placing was suspended, this takes that from the session and resumes it.
fn start_placing(session: &mut FriendSession) -> Option<StartedGame> {
    let placing = match session.suspended_placing.take() {
        Some(suspended) => suspended,
        None => PlacementPhase::for_friend_game(session.connection())?,
    };
    Some(StartedGame::Placing(placing.into()))
}

/// The Battle with the friend. `None` until the guest has a seat.
fn start_battle(session: &FriendSession) -> Option<StartedGame> {
    let state = session.tracker.state()?;
    if !session.snapshot.is_guest_seated() {
        return None;
    }
    let game = BattleGame::for_friend_game(session.connection(), state);
    Some(StartedGame::Playing(ActiveGame::Battle(game.into())))
}

/// A command that enters [`Mode::Lobby`].
fn enter_lobby(world: &mut World) {
    launch::enter_mode(world, Mode::Lobby);
}

/// Goes back to the lobby when [`ShowInvitation`] is triggered, and keeps any fleet that was being placed.
fn on_show_invitation(
    _: On<ShowInvitation>,
    mut session: ResMut<FriendSession>,
    placing: Query<&CurrentPlacing>,
    mut commands: Commands,
) {
    session.suspended_placing = placing.iter().next().map(|placing| placing.0.clone());
    session.stays_in_lobby = true;
    commands.queue(enter_lobby);
}

/// Abandons the game and opens the main menu, when [`AbandonFriendGame`] is triggered.
fn on_abandon_friend_game(_: On<AbandonFriendGame>, session: Res<FriendSession>, mut commands: Commands) {
    session.connection().abandon();
    commands.trigger(Navigate::To(Screen::MainMenu));
}
