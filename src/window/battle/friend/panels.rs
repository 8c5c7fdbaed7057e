//! What a friend adds to the pages of a Battle.

use super::FriendSession;
use super::chat::{chat_button, logged_chat_messages};
use super::rematch::{decline_button, rematch_button};
use crate::window::app::states::{Navigate, Screen};
use crate::window::battle::log::LoggedMessage;
use crate::window::board::prompt_bar::PromptBar;
use crate::window::i18n::{Localize, Phrase};
use crate::window::ui::button::Button;
use crate::window::ui::theme;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::net::letter::PeerRole;
use dead_reckoning::net::net_game::Verification;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::rules::options::BattleRules;
use dead_reckoning::state::{BattleOutcome, BattleState};

impl FriendSession {
    /// Where the friend is, in a few words.
    fn presence_label(&self) -> Phrase {
        let friend = self.snapshot.friend_name();
        match self.snapshot.presence {
            Presence::Joining | Presence::AwaitingAdmission(_) | Presence::Inviting => say!("waiting-for-friend"),
            Presence::Here => say!("friend-is-here", friend),
            _ if self.snapshot.rematch_declined_by().is_some() && self.snapshot.presence.is_connected() => {
                say!("rematch-declined")
            }
            Presence::RematchPending => say!("rematch-offered"),
            Presence::OffersRematch => say!("friend-offers-rematch", friend),
            Presence::Offline(_) if !self.snapshot.is_guest_seated() => say!("reconnecting"),
            // A host that has left cannot be told from a server that is down.
            Presence::Away | Presence::Offline(_) => say!("friend-is-away", friend),
            Presence::Stopped(_) => say!("stopped"),
        }
    }

    /// For a header, longest first.
    pub fn header_subtitles(&self, rules: &BattleRules) -> Vec<Phrase> {
        vec![
            say!("battle-about", opponent = self.presence_label(), rules),
            self.presence_label(),
        ]
    }

    /// `None` while the game is simply being played.
    pub fn prompt_bar(&self, shown: &BattleState) -> Option<PromptBar> {
        let (friend, presence) = (self.snapshot.friend_name(), &self.snapshot.presence);
        let (lead, guidance) = match (presence, shown.outcome(), shown.verification()) {
            (Presence::Stopped(trouble), ..) => {
                return Some(PromptBar::new(
                    Some(self.presence_label()),
                    theme::DANGER,
                    trouble.to_phrase(),
                ));
            }
            _ if self.snapshot.has_save_failed => {
                return Some(PromptBar::new(
                    Some(say!("not-saved")),
                    theme::DANGER,
                    say!("sent-once-saved"),
                ));
            }
            (_, Some(BattleOutcome::Cheated(_)), _) => (say!("game-over"), say!("seal-broken", friend)),
            (Presence::Here, Some(_), Verification::Unverified) => (say!("game-over"), say!("checking-fleet", friend)),
            (_, Some(_), Verification::Unverified) => (self.presence_label(), say!("fleet-not-shown", friend)),
            (Presence::Here, Some(BattleOutcome::CalledOff), _) => (say!("game-over"), say!("may-offer-rematch")),
            (_, Some(BattleOutcome::CalledOff), _) => (self.presence_label(), say!("may-offer-rematch")),
            (Presence::Here, Some(_), _) if self.is_page_served_by_friend => {
                (say!("fleets-verified"), say!("friends-page"))
            }
            (_, Some(_), _) if self.is_page_served_by_friend => (self.presence_label(), say!("friends-page")),
            (Presence::Here, Some(_), _) => (say!("fleets-verified"), say!("every-answer-true")),
            (_, Some(_), _) => (self.presence_label(), say!("verified-and-true")),
            (Presence::Here, None, _) if shown.has_begun() => return None,
            (Presence::Here, None, _) => (say!("fleet-sealed"), say!("friend-is-placing", friend)),
            (Presence::RematchPending, None, _) => (self.presence_label(), say!("rematch-waits", friend)),
            (Presence::Offline(_), None, _) if self.is_page_served_by_friend => {
                (self.presence_label(), say!("keep-tab-open"))
            }
            (Presence::Offline(_), None, _) => (self.presence_label(), say!("goes-on-when-reached")),
            (_, None, _) if self.snapshot.role == PeerRole::Host => {
                (self.presence_label(), say!("goes-on-or-send-link"))
            }
            (_, None, _) => (self.presence_label(), say!("goes-on-when-back")),
        };
        Some(PromptBar::new(
            Some(lead),
            if self.snapshot.has_open_rematch_offer() {
                theme::BRASS
            } else {
                theme::TEXT
            },
            guidance,
        ))
    }

    /// The ways on from a game that is over, with the main one last.
    pub fn game_over_buttons(&self, outcome: BattleOutcome) -> Vec<CommandButton> {
        let done = Button::new(say!("done"))
            .primary_with_focus()
            .triggers(Navigate::To(Screen::MainMenu));
        if matches!(outcome, BattleOutcome::Cheated(_)) {
            return vec![done];
        }
        let mut tools = vec![chat_button()];
        tools.extend(decline_button(self));
        tools.push(if self.snapshot.presence.is_connected() {
            rematch_button(self)
        } else {
            done
        });
        tools
    }

    /// The chat, oldest first.
    pub fn chat_log(&self) -> Vec<LoggedMessage> {
        let mut said = self.previous_game_chat.clone();
        said.extend(self.snapshot.saved_game().map(logged_chat_messages).unwrap_or_default());
        said
    }
}
