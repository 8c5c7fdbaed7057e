//! Turns the changes on a line into events, each told once.

use super::line::{Line, View};
use crate::net::bout::Check;
use crate::net::doors::Code;
use crate::net::letter::Role;
use crate::net::link::Link;
use crate::net::names::{ChatLine, Name};
use crate::net::party::{News, Presence};
use crate::net::trouble::Trouble;
use crate::play::battle::{BattleEvent, report, victory};
use crate::position::{BattleState, Opponent, Outcome, Side};
use crate::rules::battle::Seat;
use std::sync::Arc;

/// What happens beside the game. `play/transcript.rs` has its line in the transcript.
#[derive(Clone, Debug, PartialEq)]
pub enum FriendEvent {
    Invite(Link),
    /// To a guest that has knocked.
    ShowCode(Code),
    /// To a host.
    Knock(Name, Code),
    TurnedAway(Trouble),
    Here(Name),
    Away(Name),
    Offline(Trouble),
    /// To a guest that has yet to reach its host.
    Waiting(Trouble),
    /// The game could not be saved, so its messages are held back.
    Unsaved,
    OffersRematch(Name),
    /// Either side has turned down the other's offer.
    DeclinesRematch(Side),
    Said(Side, ChatLine),
    /// Some of this friend's lines were over the limit.
    ChatTooFast(Name),
    Stopped(Trouble),
}

impl View {
    pub fn invitation(&self) -> Option<FriendEvent> {
        (self.role == Role::Host).then(|| FriendEvent::Invite(self.link.clone()))
    }

    /// The side that has declined a rematch, if one has.
    pub fn declined_by(&self) -> Option<Side> {
        let role = self.papers()?.declined_by?;
        Some(if role == self.role { Side::You } else { Side::Friend(self.friend()) })
    }

    /// The friend has offered a rematch, and this side has yet to answer.
    pub fn has_open_offer(&self) -> bool {
        self.presence == Presence::OffersRematch && self.declined_by().is_none()
    }

    /// Some of this side's chat is waiting for the friend.
    pub fn has_unsent_chat(&self) -> bool {
        self.papers().is_some_and(|papers| !papers.chat().unsent.is_empty())
    }
}

/// A line, and how much of what has happened on it has been told.
#[derive(Debug)]
pub struct Story {
    pub line: Line,
    told: Option<Arc<View>>,
    /// As far as its events have been taken.
    state: Option<Arc<BattleState>>,
    has_told_win: bool,
    has_told_check: bool,
}

impl Story {
    /// The shots of a game that is resumed are not told again.
    pub fn new(line: Line) -> Self {
        Self { state: line.view().state.clone(), line, told: None, has_told_win: false, has_told_check: false }
    }

    /// As of the last [`Self::take_friend_events`].
    pub fn view(&self) -> Arc<View> {
        self.told.clone().unwrap_or_else(|| self.line.view())
    }

    /// As of the last [`Self::take_battle_events`].
    pub fn state(&self) -> Option<&Arc<BattleState>> {
        self.state.as_ref()
    }

    pub fn rematch(&mut self) -> bool {
        let has_gone_on = self.line.rematch();
        if has_gone_on {
            *self = Self { told: self.told.take(), ..Self::new(self.line.clone()) };
        }
        has_gone_on
    }

    pub fn take_friend_events(&mut self) -> Vec<FriendEvent> {
        let (view, news) = (self.line.view(), self.line.take_news());
        let (before, name) = (self.told.replace(view.clone()), view.friend());
        let mut events = Vec::new();
        if before.as_ref().is_none_or(|before| before.link != view.link) {
            events.extend(view.invitation());
        }
        if view.is_unsaved && !before.as_ref().is_some_and(|before| before.is_unsaved) {
            events.push(FriendEvent::Unsaved);
        }
        let is_renamed = before.as_ref().is_some_and(|before| before.friend() != name);
        let was_declined = before.as_ref().is_some_and(|before| before.declined_by().is_some());
        let (was, knocked) = before.map_or((Presence::Joining, None), |before| (before.presence.clone(), before.knock));
        events.extend(view.knock.filter(|_| view.knock != knocked).map(|(name, code)| FriendEvent::Knock(name, code)));
        match view.presence.clone() {
            Presence::Here if is_renamed => events.push(FriendEvent::Here(name)),
            now if now == was => {}
            Presence::OffersRematch if was_declined => events.push(FriendEvent::Here(name)),
            Presence::Joining | Presence::Inviting | Presence::Lingering => {}
            Presence::Knocking(code) => events.push(FriendEvent::ShowCode(code)),
            Presence::Here => events.push(FriendEvent::Here(name)),
            Presence::OffersRematch => events.push(FriendEvent::OffersRematch(name)),
            Presence::Stopped(trouble) => events.push(FriendEvent::Stopped(trouble)),
            Presence::Away | Presence::Offline(_) if was.is_in_earshot() => events.push(FriendEvent::Away(name)),
            Presence::Away => {}
            Presence::Offline(trouble) if view.role == Role::Guest && !view.has_met() => {
                events.push(FriendEvent::Waiting(trouble));
            }
            Presence::Offline(trouble) => events.push(FriendEvent::Offline(trouble)),
        }
        if !was_declined {
            events.extend(view.declined_by().map(FriendEvent::DeclinesRematch));
        }
        events.extend(news.into_iter().map(|news| match news {
            News::Said(seat, line) => FriendEvent::Said(Opponent::Friend(name).side(seat, &Default::default()), line),
            News::ChatTooFast => FriendEvent::ChatTooFast(name),
            News::TurnedAway(trouble) => FriendEvent::TurnedAway(trouble),
        }));
        events
    }

    /// A win is told once the friend's fleet has been checked, since a cheat's is replaced by what it
    /// did. This side's own needs no check, and is told as soon as the friend has left.
    pub fn take_battle_events(&mut self) -> Vec<BattleEvent> {
        let view = self.line.view();
        let Some(state) = &view.state else { return Vec::new() };
        let before = self.state.replace(state.clone());
        let (had_begun, shots, resigned) = before.map_or((false, 0, [false; 2]), |before| {
            (before.has_begun(), before.battle.shots().len(), before.resigned)
        });
        let mut events = Vec::from_iter(
            (state.has_begun() && !had_begun).then(|| BattleEvent::Begun(state.side(state.battle.first()))),
        );
        events.extend(state.battle.shots().iter().skip(shots).map(|&shot| report(state, shot)));
        let has_just_resigned = |seat: &Seat| state.resigned[*seat as usize] && !resigned[*seat as usize];
        events.extend(
            Seat::BOTH.into_iter().filter(has_just_resigned).map(|seat| BattleEvent::Resigned(state.side(seat))),
        );

        let (outcome, is_checked) = (state.outcome(), state.check() >= Check::Verified);
        let is_sure = is_checked || !state.is_unverified_loss() && view.presence != Presence::Here;
        if matches!(outcome, Some(Outcome::SankAll(_))) && is_sure && !std::mem::replace(&mut self.has_told_win, true) {
            events.extend(victory(state));
        }
        if is_checked && !std::mem::replace(&mut self.has_told_check, true) {
            events.push(match outcome {
                Some(Outcome::Cheated(cheat)) => BattleEvent::Cheated(state.side(Seat::Second), cheat),
                Some(Outcome::CalledOff) => BattleEvent::CalledOff,
                _ => BattleEvent::Verified,
            });
        }
        events
    }
}
