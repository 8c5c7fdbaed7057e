//! Follows the line: tells what happens on it, sends the friend's shells on their way, and moves from room to room.

use super::{AbandonFriendGame, FriendSession, ProceedToGame, ShowInvitation};
use crate::window::app::announcements::{Announce, WindowReady};
use crate::window::app::jobs::JobRunner;
use crate::window::app::launch;
use crate::window::app::launch::PendingScene;
use crate::window::app::notices::{ChatNotice, StatusLine, Warnings};
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{FrameSet, Mode, Navigate, Screen};
use crate::window::battle::hit_resolution::animation_steps;
use crate::window::battle::placing::CurrentPlacing;
use crate::window::battle::{CurrentBattle, OwnBoard};
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, MainBoard};
use crate::window::i18n::friend_notice_phrase;
use bevy::prelude::*;
use dead_reckoning::net::io::is_page_from_a_host;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::play::battle::BattleGame;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::{FriendEvent, FriendEventTracker};
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::play::{ActiveGame, ShipVisibility, StartScene, StartedGame};
use dead_reckoning::state::{BattleState, Participant};
use std::mem::discriminant;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_proceed_to_game)
        .add_observer(on_show_invitation)
        .add_observer(on_abandon_friend_game);
    app.add_systems(OnEnter(Mode::Lobby), start_friend_session);
    for room in [Mode::None, Mode::Hunt, Mode::Sail] {
        app.add_systems(OnEnter(room), |mut commands: Commands| {
            commands.remove_resource::<FriendSession>()
        });
    }
    let systems = (
        handle_friend_events,
        animate_battle_events,
        announce_battle_events.run_if(not(in_state(Mode::Battle))),
        advance_mode_when_ready,
    )
        .chain();
    let is_open = resource_exists::<FriendSession>.and_then(resource_exists::<WindowReady>);
    app.add_systems(
        Update,
        systems
            .after(FrameSet::ApplyMoves)
            .before(FrameSet::Animate)
            .run_if(is_open),
    );
}

fn start_friend_session(
    mut commands: Commands,
    mut arrival: ResMut<PendingScene>,
    jobs: Res<JobRunner>,
    ready: Option<Res<WindowReady>>,
) {
    let Some(StartScene::Game(StartedGame::Friend(line), _)) = arrival.take() else {
        return;
    };
    line.set_waker(jobs.waker());
    let (view, story, is_invitation_told) = (line.snapshot(), FriendEventTracker::new(line), ready.is_none());
    commands.insert_resource(FriendSession {
        tracker: story,
        snapshot: view,
        previous_game_chat: Vec::new(),
        previous_game: None,
        chat_draft: default(),
        suspended_placing: None,
        stays_in_lobby: false,
        is_invitation_printed: is_invitation_told,
        is_page_served_by_friend: is_page_from_a_host(),
    });
}

fn handle_friend_events(
    mut commands: Commands,
    mut friend: ResMut<FriendSession>,
    (mut status, mut warnings, room): (ResMut<StatusLine>, ResMut<Warnings>, Res<State<Mode>>),
    mut chat: ResMut<ChatNotice>,
    mut cues: MessageWriter<SoundCue>,
) {
    let events = friend.tracker.take_friend_events();
    let view = friend.tracker.snapshot();
    if discriminant(&view.presence) != discriminant(&friend.snapshot.presence) {
        // The bar has something newer to say.
        *status = StatusLine::Empty;
    }
    if view.link != friend.snapshot.link && !view.presence.is_connected() {
        *status = StatusLine::Advice(say!("address-changed"));
    }
    friend.snapshot = view;
    for event in events {
        match &event {
            FriendEvent::Invite(_) if friend.is_invitation_printed => {
                friend.is_invitation_printed = false;
                continue;
            }
            FriendEvent::Chat(Participant::You, _) => {}
            FriendEvent::Chat(..) | FriendEvent::ChatTooFast(_) => chat.0 = friend_notice_phrase(&event),
            FriendEvent::Here(_) => {
                friend.stays_in_lobby = false;
                cues.write(SoundCue::SonarPing);
            }
            FriendEvent::OffersRematch(_) if **room != Mode::Battle => {
                chat.0 = friend_notice_phrase(&event);
                cues.write(SoundCue::SonarPing);
            }
            FriendEvent::JoinRequest(..) | FriendEvent::OffersRematch(_) => _ = cues.write(SoundCue::SonarPing),
            FriendEvent::JoinFailed(trouble) => warnings.report(trouble),
            // The lobby and the battle have a place to say so.
            FriendEvent::Stopped(trouble) if !matches!(**room, Mode::Lobby | Mode::Battle) => warnings.report(trouble),
            _ => {}
        }
        commands.trigger(Announce(GameEvent::Friend(event)));
    }
}

fn animate_battle_events(
    mut friend: ResMut<FriendSession>,
    game: Single<(&mut CurrentBattle, &mut AnimationQueue<BattleState>)>,
    main_board: Single<&Board, With<MainBoard>>,
    own_board: Single<&Board, With<OwnBoard>>,
    mut status: ResMut<StatusLine>,
) {
    let ((mut game, mut playback), before) = (game.into_inner(), friend.tracker.state().cloned());
    let events = friend.tracker.take_battle_events();
    let is_new = |state: &&_| !events.is_empty() || before.is_none_or(|before| !std::sync::Arc::ptr_eq(&before, state));
    let Some(state) = friend.tracker.state().filter(is_new) else {
        return;
    };
    game.sync_state(state);
    if !events.is_empty() && matches!(*status, StatusLine::Error(_)) {
        *status = StatusLine::Empty;
    }
    let silent = AnimationStep::instant(game.state().clone());
    animation_steps(&events, state, [*main_board, *own_board])
        .into_iter()
        .chain([silent])
        .for_each(|beat| playback.push(beat));
}

/// With no board to show them on, events are only told.
fn announce_battle_events(mut commands: Commands, mut friend: ResMut<FriendSession>) {
    for event in friend.tracker.take_battle_events() {
        commands.trigger(Announce(GameEvent::Battle(event)));
    }
}

fn advance_mode_when_ready(
    mut commands: Commands,
    friend: Res<FriendSession>,
    room: Res<State<Mode>>,
    screen: Res<State<Screen>>,
) {
    let (view, is_stopped) = (
        &friend.snapshot,
        matches!(friend.snapshot.presence, Presence::Stopped(_)),
    );
    match **room {
        _ if **screen != Screen::Playing => {}
        Mode::Lobby if view.is_guest_seated() && !friend.stays_in_lobby && !is_stopped => {
            commands.trigger(ProceedToGame)
        }
        Mode::Placing if !view.needs_a_fleet() => commands.trigger(ProceedToGame),
        _ => {}
    }
}

fn on_proceed_to_game(_: On<ProceedToGame>, mut friend: ResMut<FriendSession>, mut commands: Commands) {
    // Whatever the line has learnt is told first, so that the next room begins with it.
    for event in friend.tracker.take_battle_events() {
        commands.trigger(Announce(GameEvent::Battle(event)));
    }
    (friend.snapshot, friend.stays_in_lobby) = (friend.connection().snapshot(), false);
    let start = match friend.tracker.state().cloned() {
        _ if friend.snapshot.needs_a_fleet() => friend
            .suspended_placing
            .take()
            .or_else(|| PlacementPhase::for_friend_game(friend.connection()))
            .map(|placing| StartedGame::Placing(placing.into())),
        Some(state) if friend.snapshot.is_guest_seated() => Some(StartedGame::Playing(ActiveGame::Battle(
            BattleGame::for_friend_game(friend.connection(), &state).into(),
        ))),
        _ => None,
    };
    match start {
        Some(start) => commands
            .queue(|world: &mut World| launch::open_scene(world, StartScene::Game(start, ShipVisibility::Hidden))),
        None => commands.queue(enter_lobby),
    }
}

fn enter_lobby(world: &mut World) {
    launch::enter_mode(world, Mode::Lobby);
}

fn on_show_invitation(
    _: On<ShowInvitation>,
    mut friend: ResMut<FriendSession>,
    placing: Query<&CurrentPlacing>,
    mut commands: Commands,
) {
    (friend.suspended_placing, friend.stays_in_lobby) = (placing.iter().next().map(|placing| placing.0.clone()), true);
    commands.queue(enter_lobby);
}

fn on_abandon_friend_game(_: On<AbandonFriendGame>, friend: Res<FriendSession>, mut commands: Commands) {
    friend.connection().abandon();
    commands.trigger(Navigate::To(Screen::MainMenu));
}
