//! What a game with a friend adds to the pages of a Battle: subtitles, the prompt bar's text, and buttons.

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
use dead_reckoning::net::net_game::Verification;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::net::terms::PeerRole;
use dead_reckoning::rules::options::BattleRules;
use dead_reckoning::state::{BattleOutcome, BattleState};

impl FriendSession {
    /// Where the friend is, in a few words.
    fn presence_label(&self) -> Phrase {
        let snapshot = &self.snapshot;
        let friend = snapshot.friend_name();
        match snapshot.presence {
            Presence::Joining | Presence::AwaitingAdmission(_) | Presence::Inviting => say!("waiting-for-friend"),
            Presence::Here => say!("friend-is-here", friend),
            Presence::RematchPending | Presence::OffersRematch if snapshot.rematch_declined_by().is_some() => {
                say!("rematch-declined")
            }
            Presence::RematchPending => say!("rematch-offered"),
            Presence::OffersRematch => say!("friend-offers-rematch", friend),
            Presence::Offline(_) if !snapshot.is_guest_seated() => say!("reconnecting"),
            // A host that has left cannot be told from a server that is down.
            Presence::Away | Presence::Offline(_) => say!("friend-is-away", friend),
            Presence::Stopped(_) => say!("stopped"),
        }
    }

    /// Descriptions of the game, longest first. The header shows the first that fits.
    pub fn header_subtitles(&self, rules: &BattleRules) -> Vec<Phrase> {
        vec![
            say!("battle-about", opponent = self.presence_label(), rules),
            self.presence_label(),
        ]
    }

    /// The prompt bar for a game that cannot go on just now, or is over. `None` while the game is simply being played,
    /// when the Battle's own bar is shown.
    pub fn prompt_bar(&self, displayed: &BattleState) -> Option<PromptBar> {
        if let Presence::Stopped(error) = &self.snapshot.presence {
            let heading = self.presence_label();
            return Some(PromptBar::new(Some(heading), theme::DANGER, error.to_phrase()));
        }
        if self.snapshot.has_save_failed {
            let heading = say!("not-saved");
            return Some(PromptBar::new(Some(heading), theme::DANGER, say!("sent-once-saved")));
        }

        if let Some(outcome) = displayed.outcome() {
            return Some(self.game_over_bar(outcome, displayed.verification()));
        }
        if self.snapshot.presence != Presence::Here {
            return Some(self.bar(self.presence_label(), self.absent_friend_guidance()));
        }
        if !displayed.has_begun() {
            let guidance = say!("friend-is-placing", friend = self.snapshot.friend_name());
            return Some(self.bar(say!("fleet-sealed"), guidance));
        }
        None
    }

    /// The bar for a game that is over. It says whether the friend's fleet has been checked, and has proved to be fair.
    fn game_over_bar(&self, outcome: BattleOutcome, verification: Verification) -> PromptBar {
        let friend = self.snapshot.friend_name();
        if matches!(outcome, BattleOutcome::Cheated(_)) {
            return self.bar(say!("game-over"), say!("seal-broken", friend));
        }

        let is_friend_here = self.snapshot.presence == Presence::Here;
        let is_unverified = verification == Verification::Unverified;
        let is_called_off = outcome == BattleOutcome::CalledOff;

        let heading = if !is_friend_here {
            self.presence_label()
        } else if is_unverified || is_called_off {
            say!("game-over")
        } else {
            say!("fleets-verified")
        };

        let guidance = if is_unverified && is_friend_here {
            say!("checking-fleet", friend)
        } else if is_unverified {
            say!("fleet-not-shown", friend)
        } else if is_called_off {
            say!("may-offer-rematch")
        } else if self.is_page_served_by_friend {
            say!("friends-page")
        } else if is_friend_here {
            say!("every-answer-true")
        } else {
            // The heading is about the friend, so this has to say that the fleets are verified.
            say!("verified-and-true")
        };

        self.bar(heading, guidance)
    }

    /// The sentence that says when an unfinished game will go on, while the friend is not in it.
    fn absent_friend_guidance(&self) -> Phrase {
        match self.snapshot.presence {
            Presence::RematchPending => say!("rematch-waits", friend = self.snapshot.friend_name()),
            Presence::Offline(_) if self.is_page_served_by_friend => say!("keep-tab-open"),
            Presence::Offline(_) => say!("goes-on-when-reached"),
            _ if self.snapshot.role == PeerRole::Host => say!("goes-on-or-send-link"),
            _ => say!("goes-on-when-back"),
        }
    }

    /// A bar with these words. Its heading is highlighted while an offer of a rematch waits for the player's answer.
    fn bar(&self, heading: Phrase, guidance: Phrase) -> PromptBar {
        let colour = if self.snapshot.has_open_rematch_offer() {
            theme::BRASS
        } else {
            theme::TEXT
        };
        PromptBar::new(Some(heading), colour, guidance)
    }

    /// The buttons for a game that is over, with the main one last. A friend who cheated is offered no chat or rematch.
    pub fn game_over_buttons(&self, outcome: BattleOutcome) -> Vec<CommandButton> {
        let done = Button::new(say!("done"))
            .primary_with_focus()
            .triggers(Navigate::To(Screen::MainMenu));
        if matches!(outcome, BattleOutcome::Cheated(_)) {
            return vec![done];
        }

        let mut buttons = vec![chat_button()];
        if self.snapshot.has_open_rematch_offer() {
            buttons.push(decline_button());
        }
        if self.snapshot.presence.is_connected() {
            buttons.push(rematch_button(self));
        } else {
            buttons.push(done);
        }
        buttons
    }

    /// All the chat to show, oldest first. In a rematch it begins with the end of the previous game's.
    pub fn chat_log(&self) -> Vec<LoggedMessage> {
        let mut messages = self.previous_game_chat.clone();
        if let Some(saved_game) = self.snapshot.saved_game() {
            messages.extend(logged_chat_messages(saved_game));
        }
        messages
    }
}
