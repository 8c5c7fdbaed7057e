//! Turns the changes on a line into events, each told once.

use super::connection::{Connection, ConnectionSnapshot};
use crate::net::admission::ConfirmationCode;
use crate::net::error::NetError;
use crate::net::letter::PeerRole;
use crate::net::link::InviteLink;
use crate::net::net_game::Verification;
use crate::net::peer::{PeerEvent, Presence};
use crate::net::player_text::{ChatLine, PlayerName};
use crate::play::battle::{BattleEvent, outcome_event, shot_event};
use crate::rules::battle::Seat;
use crate::state::{BattleOutcome, BattleState, Opponent, Participant};
use std::sync::Arc;

/// What happens beside the game. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Debug, PartialEq)]
pub enum FriendEvent {
    Invite(InviteLink),
    /// To a guest that has knocked.
    AwaitingAdmission(ConfirmationCode),
    /// To a host.
    JoinRequest(PlayerName, ConfirmationCode),
    JoinFailed(NetError),
    Here(PlayerName),
    Away(PlayerName),
    Offline(NetError),
    /// To a guest that has yet to reach its host.
    WaitingForHost(NetError),
    /// The game could not be saved, so its messages are held back.
    SaveFailed,
    OffersRematch(PlayerName),
    /// Either side has turned down the other's offer.
    DeclinesRematch(Participant),
    Chat(Participant, ChatLine),
    /// Some of this friend's lines were over the limit.
    ChatTooFast(PlayerName),
    Stopped(NetError),
}

impl ConnectionSnapshot {
    pub fn invite_event(&self) -> Option<FriendEvent> {
        (self.role == PeerRole::Host).then(|| FriendEvent::Invite(self.link.clone()))
    }

    /// The side that has declined a rematch, if one has.
    pub fn rematch_declined_by(&self) -> Option<Participant> {
        let role = self.saved_game()?.declined_by?;
        Some(if role == self.role {
            Participant::You
        } else {
            Participant::Friend(self.friend_name())
        })
    }

    /// The friend has offered a rematch, and this side has yet to answer.
    pub fn has_open_rematch_offer(&self) -> bool {
        self.presence == Presence::OffersRematch && self.rematch_declined_by().is_none()
    }

    /// Some of this side's chat is waiting for the friend.
    pub fn has_unsent_chat(&self) -> bool {
        self.saved_game().is_some_and(|papers| !papers.chat().unsent.is_empty())
    }
}

/// A line, and how much of what has happened on it has been told.
#[derive(Debug)]
pub struct FriendEventTracker {
    pub connection: Connection,
    reported_snapshot: Option<Arc<ConnectionSnapshot>>,
    /// As far as its events have been taken.
    reported_state: Option<Arc<BattleState>>,
    has_reported_win: bool,
    has_reported_verification: bool,
}

impl FriendEventTracker {
    /// The shots of a game that is resumed are not told again.
    pub fn new(line: Connection) -> Self {
        Self {
            reported_state: line.snapshot().state.clone(),
            connection: line,
            reported_snapshot: None,
            has_reported_win: false,
            has_reported_verification: false,
        }
    }

    /// As of the last [`Self::take_friend_events`].
    pub fn snapshot(&self) -> Arc<ConnectionSnapshot> {
        self.reported_snapshot
            .clone()
            .unwrap_or_else(|| self.connection.snapshot())
    }

    /// As of the last [`Self::take_battle_events`].
    pub fn state(&self) -> Option<&Arc<BattleState>> {
        self.reported_state.as_ref()
    }

    pub fn start_rematch(&mut self) -> bool {
        let has_gone_on = self.connection.start_rematch();
        if has_gone_on {
            *self = Self {
                reported_snapshot: self.reported_snapshot.take(),
                ..Self::new(self.connection.clone())
            };
        }
        has_gone_on
    }

    pub fn take_friend_events(&mut self) -> Vec<FriendEvent> {
        let (view, news) = (self.connection.snapshot(), self.connection.take_peer_events());
        let (before, name) = (self.reported_snapshot.replace(view.clone()), view.friend_name());
        let mut events = Vec::new();
        if before.as_ref().is_none_or(|before| before.link != view.link) {
            events.extend(view.invite_event());
        }
        if view.has_save_failed && !before.as_ref().is_some_and(|before| before.has_save_failed) {
            events.push(FriendEvent::SaveFailed);
        }
        let is_renamed = before.as_ref().is_some_and(|before| before.friend_name() != name);
        let was_declined = before
            .as_ref()
            .is_some_and(|before| before.rematch_declined_by().is_some());
        let (was, knocked) = before.map_or((Presence::Joining, None), |before| {
            (before.presence.clone(), before.join_request)
        });
        events.extend(
            view.join_request
                .filter(|_| view.join_request != knocked)
                .map(|(name, code)| FriendEvent::JoinRequest(name, code)),
        );
        match view.presence.clone() {
            Presence::Here if is_renamed => events.push(FriendEvent::Here(name)),
            now if now == was => {}
            Presence::OffersRematch if was_declined => events.push(FriendEvent::Here(name)),
            Presence::Joining | Presence::Inviting | Presence::RematchPending => {}
            Presence::AwaitingAdmission(code) => events.push(FriendEvent::AwaitingAdmission(code)),
            Presence::Here => events.push(FriendEvent::Here(name)),
            Presence::OffersRematch => events.push(FriendEvent::OffersRematch(name)),
            Presence::Stopped(trouble) => events.push(FriendEvent::Stopped(trouble)),
            Presence::Away | Presence::Offline(_) if was.is_connected() => events.push(FriendEvent::Away(name)),
            Presence::Away => {}
            Presence::Offline(trouble) if view.role == PeerRole::Guest && !view.is_guest_seated() => {
                events.push(FriendEvent::WaitingForHost(trouble));
            }
            Presence::Offline(trouble) => events.push(FriendEvent::Offline(trouble)),
        }
        if !was_declined {
            events.extend(view.rematch_declined_by().map(FriendEvent::DeclinesRematch));
        }
        events.extend(news.into_iter().map(|news| match news {
            PeerEvent::Chat(seat, line) => {
                FriendEvent::Chat(Opponent::Friend(name).participant(seat, &Default::default()), line)
            }
            PeerEvent::ChatTooFast => FriendEvent::ChatTooFast(name),
            PeerEvent::JoinFailed(trouble) => FriendEvent::JoinFailed(trouble),
        }));
        events
    }

    /// A win is told once the friend's fleet has been checked, since a cheat's is replaced by what it
    /// did. This side's own needs no check, and is told as soon as the friend has left.
    pub fn take_battle_events(&mut self) -> Vec<BattleEvent> {
        let view = self.connection.snapshot();
        let Some(state) = &view.state else { return Vec::new() };
        let before = self.reported_state.replace(state.clone());
        let (had_begun, shots, resigned) = before.map_or((false, 0, [false; 2]), |before| {
            (before.has_begun(), before.battle.shots().len(), before.resigned)
        });
        let mut events = Vec::from_iter(
            (state.has_begun() && !had_begun)
                .then(|| BattleEvent::Started(state.participant(state.battle.first_seat()))),
        );
        events.extend(
            state
                .battle
                .shots()
                .iter()
                .skip(shots)
                .map(|&shot| shot_event(state, shot)),
        );
        let has_just_resigned = |seat: &Seat| state.resigned[*seat as usize] && !resigned[*seat as usize];
        events.extend(
            Seat::BOTH
                .into_iter()
                .filter(has_just_resigned)
                .map(|seat| BattleEvent::Resigned(state.participant(seat))),
        );

        let (outcome, is_checked) = (state.outcome(), state.verification() >= Verification::Verified);
        let is_sure = is_checked || !state.is_unverified_loss() && view.presence != Presence::Here;
        if matches!(outcome, Some(BattleOutcome::SankAll(_)))
            && is_sure
            && !std::mem::replace(&mut self.has_reported_win, true)
        {
            events.extend(outcome_event(state));
        }
        if is_checked && !std::mem::replace(&mut self.has_reported_verification, true) {
            events.push(match outcome {
                Some(BattleOutcome::Cheated(cheat)) => BattleEvent::Cheated(state.participant(Seat::Second), cheat),
                Some(BattleOutcome::CalledOff) => BattleEvent::CalledOff,
                _ => BattleEvent::FleetsVerified,
            });
        }
        events
    }
}
