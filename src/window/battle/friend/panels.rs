//! What a friend adds to the pages of a Battle.

use super::Friend;
use super::chat::{chat_tool, sayings};
use super::rematch::{decline_tool, rematch_tool};
use crate::window::battle::log::Saying;
use crate::window::board::bar::Bar;
use crate::window::shell::states::{Go, Screen};
use crate::window::ui::button::Button;
use crate::window::ui::theme;
use crate::window::ui::toolbar::Tool;
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use dead_reckoning::net::bout::Check;
use dead_reckoning::net::letter::Role;
use dead_reckoning::net::party::Presence;
use dead_reckoning::position::{BattleState, Outcome};
use dead_reckoning::rules::options::BattleRules;

impl Friend {
    /// Where the friend is, in a few words.
    fn whereabouts(&self) -> Phrase {
        let friend = self.view.friend();
        match self.view.presence {
            Presence::Joining | Presence::Knocking(_) | Presence::Inviting => say!("waiting-for-friend"),
            Presence::Here => say!("friend-is-here", friend),
            _ if self.view.declined_by().is_some() && self.view.presence.is_in_earshot() => say!("rematch-declined"),
            Presence::Lingering => say!("rematch-offered"),
            Presence::OffersRematch => say!("friend-offers-rematch", friend),
            Presence::Offline(_) if !self.view.has_met() => say!("reconnecting"),
            // A host that has left cannot be told from a server that is down.
            Presence::Away | Presence::Offline(_) => say!("friend-is-away", friend),
            Presence::Stopped(_) => say!("stopped"),
        }
    }

    /// For a header, longest first.
    pub fn about(&self, rules: &BattleRules) -> Vec<Phrase> {
        vec![say!("battle-about", opponent = self.whereabouts(), rules), self.whereabouts()]
    }

    /// `None` while the game is simply being played.
    pub fn bar(&self, shown: &BattleState) -> Option<Bar> {
        let (friend, presence) = (self.view.friend(), &self.view.presence);
        let (lead, guidance) = match (presence, shown.outcome(), shown.check()) {
            (Presence::Stopped(trouble), ..) => {
                return Some(Bar::new(Some(self.whereabouts()), theme::FIRE, trouble.words()));
            }
            _ if self.view.is_unsaved => {
                return Some(Bar::new(Some(say!("not-saved")), theme::FIRE, say!("sent-once-saved")));
            }
            (_, Some(Outcome::Cheated(_)), _) => (say!("game-over"), say!("seal-broken", friend)),
            (Presence::Here, Some(_), Check::Unverified) => (say!("game-over"), say!("checking-fleet", friend)),
            (_, Some(_), Check::Unverified) => (self.whereabouts(), say!("fleet-not-shown", friend)),
            (Presence::Here, Some(Outcome::CalledOff), _) => (say!("game-over"), say!("may-offer-rematch")),
            (_, Some(Outcome::CalledOff), _) => (self.whereabouts(), say!("may-offer-rematch")),
            (Presence::Here, Some(_), _) if self.is_friends_page => (say!("fleets-verified"), say!("friends-page")),
            (_, Some(_), _) if self.is_friends_page => (self.whereabouts(), say!("friends-page")),
            (Presence::Here, Some(_), _) => (say!("fleets-verified"), say!("every-answer-true")),
            (_, Some(_), _) => (self.whereabouts(), say!("verified-and-true")),
            (Presence::Here, None, _) if shown.has_begun() => return None,
            (Presence::Here, None, _) => (say!("fleet-sealed"), say!("friend-is-placing", friend)),
            (Presence::Lingering, None, _) => (self.whereabouts(), say!("rematch-waits", friend)),
            (Presence::Offline(_), None, _) if self.is_friends_page => (self.whereabouts(), say!("keep-tab-open")),
            (Presence::Offline(_), None, _) => (self.whereabouts(), say!("goes-on-when-reached")),
            (_, None, _) if self.view.role == Role::Host => (self.whereabouts(), say!("goes-on-or-send-link")),
            (_, None, _) => (self.whereabouts(), say!("goes-on-when-back")),
        };
        Some(Bar::new(Some(lead), if self.view.has_open_offer() { theme::BRASS } else { theme::TEXT }, guidance))
    }

    /// The ways on from a game that is over, with the main one last.
    pub fn ways_on(&self, outcome: Outcome) -> Vec<Tool> {
        let done = Button::new(say!("done")).primary().triggers(Go::To(Screen::Menu));
        if matches!(outcome, Outcome::Cheated(_)) {
            return vec![done];
        }
        let mut tools = vec![chat_tool()];
        tools.extend(decline_tool(self));
        tools.push(if self.view.presence.is_in_earshot() { rematch_tool(self) } else { done });
        tools
    }

    /// The chat, oldest first.
    pub fn said(&self) -> Vec<Saying> {
        let mut said = self.earlier_chat.clone();
        said.extend(self.view.papers().map(sayings).unwrap_or_default());
        said
    }
}
