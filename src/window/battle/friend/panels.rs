//! What a friend adds to the pages of a Battle.

use super::{Friend, Rematch};
use crate::window::{battle::log::Saying, board::prelude::*};
use dead_reckoning::{
    net::{bout::Check, letter::Role, party::Presence},
    position::{BattleState, Outcome, Side},
    rules::{battle::Seat, options::BattleRules},
};

impl Friend {
    /// Where the friend is, in a few words.
    fn whereabouts(&self) -> Phrase {
        let friend = self.view.friend();
        match self.view.presence {
            Presence::Joining | Presence::Knocking(_) | Presence::Inviting => say!("waiting-for-friend"),
            Presence::Here => say!("friend-is-here", friend),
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
        Some(Bar::new(
            Some(lead),
            if *presence == Presence::OffersRematch { theme::BRASS } else { theme::TEXT },
            guidance,
        ))
    }

    pub fn chat_tool(&self) -> Tool {
        let chat = Button::new(say!("chat")).key(Action::Chat).enabled(self.view.presence.is_in_earshot());
        chat.triggers(Go::Pause(Pause::Chatting))
    }

    /// The ways on from a game that is over, with the main one last.
    pub fn ways_on(&self, outcome: Outcome) -> Vec<Tool> {
        if matches!(outcome, Outcome::Cheated(_)) || !self.view.presence.is_in_earshot() {
            return vec![Button::new(say!("done")).primary().triggers(Go::To(Screen::Menu))];
        }
        vec![self.chat_tool(), rematch_tool(self)]
    }

    /// The chat, oldest first.
    pub fn said(&self) -> Vec<Saying> {
        let seat = |side| if side == Side::You { Seat::First } else { Seat::Second };
        self.chat
            .iter()
            .map(|(after, side, line)| (*after, seat(*side), say!("chat-line", line = line.to_string())))
            .collect()
    }
}

pub fn rematch_tool(friend: &Friend) -> Tool {
    let is_settled = friend
        .view
        .state
        .as_ref()
        .and_then(|state| state.network.as_ref())
        .is_some_and(|network| network.check == Check::Settled);
    let label = if friend.view.presence == Presence::OffersRematch { say!("accept-rematch") } else { say!("rematch") };
    Button::new(label).primary().enabled(is_settled && friend.view.presence.is_in_earshot()).triggers(Rematch)
}
