//! Follows the line: tells what happens on it, sends the friend's shells on their way, and moves from room to room.

use super::{Abandon, Friend, Proceed, ShowInvitation};
use crate::window::battle::hit_resolution::beats;
use crate::window::battle::placing::CurrentPlacing;
use crate::window::battle::{CurrentBattle, OwnBoard};
use crate::window::board::cell::{Board, MainBoard};
use crate::window::board::playback::{Beat, Playback};
use crate::window::shell::jobs::Jobs;
use crate::window::shell::launch;
use crate::window::shell::launch::Arrival;
use crate::window::shell::notices::{ChatNotice, Status, Warnings};
use crate::window::shell::reporting::{Announce, Ready};
use crate::window::shell::sound::Cue;
use crate::window::shell::states::{Go, Room, Screen, Step};
use crate::window::words::friend_notice_phrase;
use bevy::prelude::*;
use dead_reckoning::net::io::is_page_from_a_host;
use dead_reckoning::net::party::Presence;
use dead_reckoning::play::battle::BattleGame;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::friend::{FriendEvent, Story};
use dead_reckoning::play::placing::Placing;
use dead_reckoning::play::{Game, Opening, Ships, Start};
use dead_reckoning::position::{BattleState, Side};
use std::mem::discriminant;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(proceed).add_observer(show_invitation).add_observer(abandon);
    app.add_systems(OnEnter(Room::Lobby), take_the_line);
    for room in [Room::None, Room::Hunt, Room::Sail] {
        app.add_systems(OnEnter(room), |mut commands: Commands| commands.remove_resource::<Friend>());
    }
    let systems = (tell_news, follow_battle, follow_elsewhere.run_if(not(in_state(Room::Battle))), move_on).chain();
    let is_open = resource_exists::<Friend>.and_then(resource_exists::<Ready>);
    app.add_systems(Update, systems.after(Step::Resolve).before(Step::Playback).run_if(is_open));
}

fn take_the_line(mut commands: Commands, mut arrival: ResMut<Arrival>, jobs: Res<Jobs>, ready: Option<Res<Ready>>) {
    let Some(Opening::Game(Start::Friend(line), _)) = arrival.take() else { return };
    line.wake_by(jobs.waker());
    let (view, story, is_invitation_told) = (line.view(), Story::new(line), ready.is_none());
    commands.insert_resource(Friend {
        story,
        view,
        earlier_chat: Vec::new(),
        earlier_game: None,
        draft: default(),
        placing: None,
        lingers: false,
        is_invitation_told,
        is_friends_page: is_page_from_a_host(),
    });
}

fn tell_news(
    mut commands: Commands,
    mut friend: ResMut<Friend>,
    (mut status, mut warnings, room): (ResMut<Status>, ResMut<Warnings>, Res<State<Room>>),
    mut chat: ResMut<ChatNotice>,
    mut cues: MessageWriter<Cue>,
) {
    let events = friend.story.take_friend_events();
    let view = friend.story.view();
    if discriminant(&view.presence) != discriminant(&friend.view.presence) {
        // The bar has something newer to say.
        *status = Status::Quiet;
    }
    if view.link != friend.view.link && !view.presence.is_in_earshot() {
        *status = Status::Advice(say!("address-changed"));
    }
    friend.view = view;
    for event in events {
        match &event {
            FriendEvent::Invite(_) if friend.is_invitation_told => {
                friend.is_invitation_told = false;
                continue;
            }
            FriendEvent::Said(Side::You, _) => {}
            FriendEvent::Said(..) | FriendEvent::ChatTooFast(_) => chat.0 = friend_notice_phrase(&event),
            FriendEvent::Here(_) => {
                friend.lingers = false;
                cues.write(Cue::Ping);
            }
            FriendEvent::OffersRematch(_) if **room != Room::Battle => {
                chat.0 = friend_notice_phrase(&event);
                cues.write(Cue::Ping);
            }
            FriendEvent::Knock(..) | FriendEvent::OffersRematch(_) => _ = cues.write(Cue::Ping),
            FriendEvent::TurnedAway(trouble) => warnings.raise(trouble),
            // The lobby and the battle have a place to say so.
            FriendEvent::Stopped(trouble) if !matches!(**room, Room::Lobby | Room::Battle) => warnings.raise(trouble),
            _ => {}
        }
        commands.trigger(Announce(GameEvent::Friend(event)));
    }
}

fn follow_battle(
    mut friend: ResMut<Friend>,
    game: Single<(&mut CurrentBattle, &mut Playback<BattleState>)>,
    main_board: Single<&Board, With<MainBoard>>,
    own_board: Single<&Board, With<OwnBoard>>,
    mut status: ResMut<Status>,
) {
    let ((mut game, mut playback), before) = (game.into_inner(), friend.story.state().cloned());
    let events = friend.story.take_battle_events();
    let is_new = |state: &&_| !events.is_empty() || before.is_none_or(|before| !std::sync::Arc::ptr_eq(&before, state));
    let Some(state) = friend.story.state().filter(is_new) else { return };
    game.follow(state);
    if !events.is_empty() && matches!(*status, Status::Refusal(_)) {
        *status = Status::Quiet;
    }
    let silent = Beat::silent(game.state().clone());
    beats(&events, state, [*main_board, *own_board]).into_iter().chain([silent]).for_each(|beat| playback.push(beat));
}

/// With no board to show them on, events are only told.
fn follow_elsewhere(mut commands: Commands, mut friend: ResMut<Friend>) {
    for event in friend.story.take_battle_events() {
        commands.trigger(Announce(GameEvent::Battle(event)));
    }
}

fn move_on(mut commands: Commands, friend: Res<Friend>, room: Res<State<Room>>, screen: Res<State<Screen>>) {
    let (view, is_stopped) = (&friend.view, matches!(friend.view.presence, Presence::Stopped(_)));
    match **room {
        _ if **screen != Screen::Playing => {}
        Room::Lobby if view.has_met() && !friend.lingers && !is_stopped => commands.trigger(Proceed),
        Room::Placing if !view.needs_a_fleet() => commands.trigger(Proceed),
        _ => {}
    }
}

fn proceed(_: On<Proceed>, mut friend: ResMut<Friend>, mut commands: Commands) {
    // Whatever the line has learnt is told first, so that the next room begins with it.
    for event in friend.story.take_battle_events() {
        commands.trigger(Announce(GameEvent::Battle(event)));
    }
    (friend.view, friend.lingers) = (friend.line().view(), false);
    let start = match friend.story.state().cloned() {
        _ if friend.view.needs_a_fleet() => friend
            .placing
            .take()
            .or_else(|| Placing::for_friend(friend.line()))
            .map(|placing| Start::Placing(placing.into())),
        Some(state) if friend.view.has_met() => {
            Some(Start::Playing(Game::Battle(BattleGame::with_friend(friend.line(), &state).into())))
        }
        _ => None,
    };
    match start {
        Some(start) => commands.queue(|world: &mut World| launch::open(world, Opening::Game(start, Ships::Hidden))),
        None => commands.queue(enter_lobby),
    }
}

fn enter_lobby(world: &mut World) {
    launch::enter(world, Room::Lobby);
}

fn show_invitation(
    _: On<ShowInvitation>,
    mut friend: ResMut<Friend>,
    placing: Query<&CurrentPlacing>,
    mut commands: Commands,
) {
    (friend.placing, friend.lingers) = (placing.iter().next().map(|placing| placing.0.clone()), true);
    commands.queue(enter_lobby);
}

fn abandon(_: On<Abandon>, friend: Res<Friend>, mut commands: Commands) {
    friend.line().abandon();
    commands.trigger(Go::To(Screen::Menu));
}
