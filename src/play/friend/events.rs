//! Turns the changes between a connection's snapshots into events, and reports each event once.

use super::connection::Connection;
use super::snapshot::ConnectionSnapshot;
use crate::net::admission::ConfirmationCode;
use crate::net::error::NetError;
use crate::net::link::InviteLink;
use crate::net::net_game::Verification;
use crate::net::peer::{PeerEvent, Presence};
use crate::net::player_text::{ChatLine, PlayerName};
use crate::net::terms::PeerRole;
use crate::play::battle_event::{BattleEvent, outcome_event, shot_event};
use crate::rules::battle::Seat;
use crate::state::{BattleOutcome, BattleState, LocalPlayers, Opponent, Participant};
use std::sync::Arc;

/// Something that happened on the connection to a friend, beside the Battle itself. `play/transcript.rs` has its line
/// in the transcript.
#[derive(Clone, Debug, PartialEq)]
pub enum FriendEvent {
    /// This host has a link to send, or its link has changed.
    Invite(InviteLink),
    /// This guest has asked to join without the link, and waits for the host to compare this code.
    AwaitingAdmission(ConfirmationCode),
    /// Someone without the link asks this host to let them in, and should see this code.
    JoinRequest(PlayerName, ConfirmationCode),
    /// Someone tried to join this host, and could not.
    JoinFailed(NetError),
    /// The friend has connected, or has changed their name.
    Here(PlayerName),
    /// The friend was connected, and is not any more.
    Away(PlayerName),
    /// The server cannot be reached. The connection keeps trying.
    Offline(NetError),
    /// This guest has yet to reach its host. The connection keeps trying.
    WaitingForHost(NetError),
    /// The game could not be saved, so its messages are held back.
    SaveFailed,
    OffersRematch(PlayerName),
    /// Either side has turned down the other's offer.
    DeclinesRematch(Participant),
    Chat(Participant, ChatLine),
    /// The friend has sent more chat than the limit allows, so some of it is left out.
    ChatTooFast(PlayerName),
    /// The connection has given up, and tries nothing more.
    Stopped(NetError),
}

impl ConnectionSnapshot {
    /// The event that gives a host its link. `None` for a guest.
    pub fn invite_event(&self) -> Option<FriendEvent> {
        match self.role {
            PeerRole::Host => Some(FriendEvent::Invite(self.link.clone())),
            PeerRole::Guest => None,
        }
    }
}

/// A connection, with a record of which of its events have been reported.
#[derive(Debug)]
pub struct FriendEventTracker {
    pub connection: Connection,
    /// The snapshot as of the last [`Self::take_friend_events`]. `None` before the first.
    reported_snapshot: Option<Arc<ConnectionSnapshot>>,
    /// The Battle as far as its events have been taken. `None` for a guest that has yet to receive the terms.
    reported_state: Option<Arc<BattleState>>,
    has_reported_win: bool,
    has_reported_verification: bool,
}

impl FriendEventTracker {
    /// Begins to track a connection. The shots that a resumed game already has are not reported again.
    pub fn new(connection: Connection) -> Self {
        Self {
            reported_state: connection.snapshot().state.clone(),
            connection,
            reported_snapshot: None,
            has_reported_win: false,
            has_reported_verification: false,
        }
    }

    /// The snapshot as of the last [`Self::take_friend_events`], or the newest one before the first such call.
    pub fn snapshot(&self) -> Arc<ConnectionSnapshot> {
        self.reported_snapshot
            .clone()
            .unwrap_or_else(|| self.connection.snapshot())
    }

    /// The Battle as of the last [`Self::take_battle_events`].
    pub fn state(&self) -> Option<&Arc<BattleState>> {
        self.reported_state.as_ref()
    }

    /// Calls [`Connection::start_rematch`], and if that succeeds, tracks the new Battle from its start.
    pub fn start_rematch(&mut self) -> bool {
        let has_started = self.connection.start_rematch();
        if has_started {
            self.reported_state = self.connection.snapshot().state.clone();
            self.has_reported_win = false;
            self.has_reported_verification = false;
        }
        has_started
    }

    /// Returns what has happened beside the Battle since the last call.
    pub fn take_friend_events(&mut self) -> Vec<FriendEvent> {
        let current = self.connection.snapshot();
        let peer_events = self.connection.take_peer_events();
        let previous = self.reported_snapshot.replace(current.clone());

        let mut events = connection_events(previous.as_deref(), &current);
        for peer_event in peer_events {
            events.push(to_friend_event(peer_event, current.friend_name()));
        }
        events
    }

    /// Returns what has happened in the Battle since the last call.
    pub fn take_battle_events(&mut self) -> Vec<BattleEvent> {
        let snapshot = self.connection.snapshot();
        let Some(state) = &snapshot.state else {
            return Vec::new();
        };
        let previous = self.reported_state.replace(state.clone());
        let mut events = move_events(previous.as_deref(), state);

        // A win is reported once the friend's fleet has been verified, since a cheat is reported in place of a cheat's
        // win. This side's own win needs no verification, and is also reported as soon as the friend has left.
        let is_verified = state.verification() >= Verification::Verified;
        let has_friend_left = snapshot.presence != Presence::Here;
        let is_win_certain = is_verified || (has_friend_left && !state.is_unverified_loss());
        let is_fleet_sunk = matches!(state.outcome(), Some(BattleOutcome::SankAll(_)));
        if is_fleet_sunk && is_win_certain && !self.has_reported_win {
            self.has_reported_win = true;
            if let Some(win) = outcome_event(state) {
                events.push(win);
            }
        }

        if is_verified && !self.has_reported_verification {
            self.has_reported_verification = true;
            events.push(verification_event(state));
        }
        events
    }
}

/// The events for what differs between two snapshots. `previous` is `None` if nothing has been reported yet.
fn connection_events(previous: Option<&ConnectionSnapshot>, current: &ConnectionSnapshot) -> Vec<FriendEvent> {
    let mut events = Vec::new();

    let is_link_new = previous.is_none_or(|previous| previous.link != current.link);
    if is_link_new && let Some(invite) = current.invite_event() {
        events.push(invite);
    }

    let had_save_failed = previous.is_some_and(|previous| previous.has_save_failed);
    if current.has_save_failed && !had_save_failed {
        events.push(FriendEvent::SaveFailed);
    }

    let previous_join_request = previous.and_then(|previous| previous.join_request);
    if current.join_request != previous_join_request
        && let Some(request) = current.join_request
    {
        events.push(FriendEvent::JoinRequest(request.guest_name, request.code));
    }

    if let Some(event) = presence_event(previous, current) {
        events.push(event);
    }

    if !was_rematch_declined(previous)
        && let Some(participant) = current.rematch_declined_by()
    {
        events.push(FriendEvent::DeclinesRematch(participant));
    }
    events
}

fn was_rematch_declined(previous: Option<&ConnectionSnapshot>) -> bool {
    previous.is_some_and(|previous| previous.rematch_declined_by().is_some())
}

/// The event for a change in the friend's presence or name, if the player should be told of it.
fn presence_event(previous: Option<&ConnectionSnapshot>, current: &ConnectionSnapshot) -> Option<FriendEvent> {
    let name = current.friend_name();
    let is_renamed = previous.is_some_and(|previous| previous.friend_name() != name);
    if is_renamed && current.presence == Presence::Here {
        return Some(FriendEvent::Here(name));
    }

    let previous_presence = previous.map_or(&Presence::Joining, |previous| &previous.presence);
    if current.presence == *previous_presence {
        return None;
    }
    match current.presence.clone() {
        Presence::Joining | Presence::Inviting | Presence::RematchPending => None,
        Presence::AwaitingAdmission(code) => Some(FriendEvent::AwaitingAdmission(code)),
        Presence::Here => Some(FriendEvent::Here(name)),
        // An offer that has been declined is not reported again when the friend comes back.
        Presence::OffersRematch if was_rematch_declined(previous) => Some(FriendEvent::Here(name)),
        Presence::OffersRematch => Some(FriendEvent::OffersRematch(name)),
        Presence::Stopped(error) => Some(FriendEvent::Stopped(error)),
        Presence::Away | Presence::Offline(_) if previous_presence.is_connected() => Some(FriendEvent::Away(name)),
        Presence::Away => None,
        Presence::Offline(error) if current.role == PeerRole::Guest && !current.is_guest_seated() => {
            Some(FriendEvent::WaitingForHost(error))
        }
        Presence::Offline(error) => Some(FriendEvent::Offline(error)),
    }
}

fn to_friend_event(event: PeerEvent, friend_name: PlayerName) -> FriendEvent {
    match event {
        PeerEvent::Chat(seat, line) => {
            let speaker = Opponent::Friend(friend_name).participant(seat, &LocalPlayers::default());
            FriendEvent::Chat(speaker, line)
        }
        PeerEvent::ChatTooFast => FriendEvent::ChatTooFast(friend_name),
        PeerEvent::JoinFailed(error) => FriendEvent::JoinFailed(error),
    }
}

/// The events for the start, the shots and the resignations that `current` has and `previous` lacks.
fn move_events(previous: Option<&BattleState>, current: &BattleState) -> Vec<BattleEvent> {
    let mut events = Vec::new();

    let had_begun = previous.is_some_and(BattleState::has_begun);
    if current.has_begun() && !had_begun {
        events.push(BattleEvent::Started(current.participant(current.battle.first_seat())));
    }

    let reported_shot_count = previous.map_or(0, |previous| previous.battle.shots().len());
    for &shot in current.battle.shots().iter().skip(reported_shot_count) {
        events.push(shot_event(current, shot));
    }

    for seat in Seat::BOTH {
        let had_resigned = previous.is_some_and(|previous| previous.resigned[seat as usize]);
        if current.resigned[seat as usize] && !had_resigned {
            events.push(BattleEvent::Resigned(current.participant(seat)));
        }
    }
    events
}

/// The last event of a Battle in which there is nothing more for this side to verify.
fn verification_event(state: &BattleState) -> BattleEvent {
    match state.outcome() {
        Some(BattleOutcome::Cheated(cheat)) => BattleEvent::Cheated(state.participant(Seat::Second), cheat),
        Some(BattleOutcome::CalledOff) => BattleEvent::CalledOff,
        _ => BattleEvent::FleetsVerified,
    }
}
