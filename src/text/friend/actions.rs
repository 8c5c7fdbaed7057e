//! What each line of input does in a game with a friend. Any reply to it is queued as a report.

use super::awaited_input::AwaitedInput;
use super::chat::chat_history_lines;
use super::command::FriendCommand;
use super::{GIVE_UP_HINT, TextFriendSession};
use crate::net::admission::JoinDecision;
use crate::net::net_game::Verification;
use crate::net::peer::Presence;
use crate::net::player_text::{ChatLine, PlayerName};
use crate::play::friend::ConnectionSnapshot;
use crate::rules::notation::parse_squares;
use crate::text::console::is_interactive;
use crate::text::grids::BATTLE_LEGEND;
use crate::text::prompt_input::{PromptCommand, PromptInput};
use crate::text::{ExitReason, placement};
use std::fmt::Display;

const HELP: &str = "Give a square, such as A5. A salvo takes all its squares on one line.\n\
    Commands: say WORDS, chat, resign, give up, rematch, decline, help, quit. After quit, battle --resume comes back.";

/// The chat that declines a rematch, for a friend whose version of the game has no other way to be told.
const DECLINE_REMATCH_CHAT: &str = "No rematch, thank you";

impl TextFriendSession<'_> {
    /// Obeys one line of input.
    pub(super) fn run_line(
        &mut self,
        line: &str,
        awaited: AwaitedInput,
        snapshot: &ConnectionSnapshot,
    ) -> Result<(), ExitReason> {
        match FriendCommand::parse(line) {
            FriendCommand::Quit => Err(ExitReason::Quit),
            FriendCommand::Say(words) => self.send_chat(words),
            FriendCommand::ShowChat => self.show_chat(),
            FriendCommand::Resign => self.resign(awaited, snapshot),
            FriendCommand::GiveUp => self.give_up(snapshot),
            FriendCommand::Rematch => self.start_rematch(snapshot),
            FriendCommand::Accept if snapshot.has_open_rematch_offer() => self.start_rematch(snapshot),
            FriendCommand::Decline if snapshot.has_open_rematch_offer() => {
                self.decline_rematch();
                Ok(())
            }
            command @ (FriendCommand::Accept | FriendCommand::Decline) => {
                let Some(request) = snapshot.join_request else {
                    return self.reply("Nobody has asked to join");
                };
                let decision = match command {
                    FriendCommand::Accept => JoinDecision::Admit,
                    _ => JoinDecision::Decline,
                };
                self.tracker.connection.answer_join_request(request.code, decision);
                Ok(())
            }
            FriendCommand::Other => self.answer_prompt(line, awaited),
        }
    }

    /// Obeys a line that is no command of this kind of game: the awaited input, or a command that every prompt has.
    fn answer_prompt(&mut self, line: &str, awaited: AwaitedInput) -> Result<(), ExitReason> {
        let input = PromptInput::parse(line)?;
        match input.command {
            Some(PromptCommand::Hint | PromptCommand::Odds) => {
                self.reply("Hints and odds are off in a game with a friend")
            }
            // Placing has its own help, undo and restart.
            Some(_) if awaited == AwaitedInput::Placement => self.place_ships(&input),
            Some(PromptCommand::Help) => self.console.print_wrapped(&format!("{HELP}\n{BATTLE_LEGEND}")),
            Some(PromptCommand::Undo) => self.reply("A shot cannot be taken back"),
            Some(PromptCommand::Restart) => {
                self.reply("A game with a friend cannot be restarted. Resign, and offer a rematch")
            }
            None => match awaited {
                AwaitedInput::Name => self.set_player_name(line),
                AwaitedInput::Placement => self.place_ships(&input),
                // A shot out of turn is tried too, so that the player is told why it is refused.
                AwaitedInput::Volley | AwaitedInput::Friend => self.fire(line),
                AwaitedInput::JoinDecision | AwaitedInput::Nothing => Ok(()),
            },
        }
    }

    fn reply(&mut self, message: impl Display) -> Result<(), ExitReason> {
        self.console.queue_report(message)
    }

    /// Sets the player's name. It is saved in the settings too, so that it is asked for only once.
    fn set_player_name(&mut self, line: &str) -> Result<(), ExitReason> {
        let name = match line.parse::<PlayerName>() {
            Ok(name) => name,
            Err(error) => return self.reply(error),
        };
        self.tracker.connection.choose_name(name);

        let store = self.console.store();
        let old_settings = store.load_settings();
        let mut new_settings = old_settings.clone();
        new_settings.name = name;
        store.save_settings(&old_settings, &new_settings);
        Ok(())
    }

    /// Obeys a line that was typed while placing, and seals the fleet if that completes it.
    fn place_ships(&mut self, input: &PromptInput) -> Result<(), ExitReason> {
        let Some(phase) = &mut self.placement_phase else {
            return Ok(());
        };
        let reply = placement::handle_input(phase, input);
        phase.seal_fleet(&self.tracker.connection);

        // The grid is printed again after every line.
        self.prompted_situation = None;
        if let Some(reply) = reply {
            self.reply(reply)?;
        }
        Ok(())
    }

    fn fire(&mut self, line: &str) -> Result<(), ExitReason> {
        let squares = match parse_squares(line) {
            Ok(squares) => squares,
            Err(error) => return self.reply(error),
        };
        match self.tracker.connection.fire(&squares) {
            Ok(()) => Ok(()),
            Err(error) => self.reply(error),
        }
    }

    fn send_chat(&mut self, words: &str) -> Result<(), ExitReason> {
        let chat_line = match words.parse::<ChatLine>() {
            Ok(chat_line) => chat_line,
            Err(error) => return self.reply(error),
        };
        if let Err(error) = self.tracker.connection.send_chat(chat_line) {
            return self.reply(error);
        }

        if is_interactive() && self.tracker.connection.snapshot().has_unsent_chat() {
            self.reply("Your friend is away. That line is kept, and sent when they are back")?;
        }
        Ok(())
    }

    fn show_chat(&mut self) -> Result<(), ExitReason> {
        let snapshot = self.tracker.connection.snapshot();
        let lines = snapshot.saved_game().map(chat_history_lines).unwrap_or_default();
        if lines.is_empty() {
            self.reply("Nothing has been said")
        } else {
            self.reply(lines.join("\n"))
        }
    }

    fn resign(&mut self, awaited: AwaitedInput, snapshot: &ConnectionSnapshot) -> Result<(), ExitReason> {
        if awaited != AwaitedInput::Nothing && snapshot.presence != Presence::Here {
            let friend = snapshot.friend_name();
            return self.reply(format_args!("{friend} is not here to be told. {GIVE_UP_HINT}"));
        }
        match self.tracker.connection.resign() {
            Ok(()) => Ok(()),
            Err(error) => self.reply(error),
        }
    }

    /// Abandons a game whose friend is away, so that `--resume` skips it, and quits.
    fn give_up(&mut self, snapshot: &ConnectionSnapshot) -> Result<(), ExitReason> {
        if let Some(state) = &snapshot.state
            && state.outcome().is_some()
            && state.verification() == Verification::Settled
        {
            return self.reply("The game is over, so there is nothing to give up");
        }
        if snapshot.presence == Presence::Here {
            return self.reply("Your friend is here, so resign instead");
        }

        self.tracker.connection.abandon();
        self.reply("You give up")?;
        Err(ExitReason::Quit)
    }

    /// Begins the next game of the series, which offers a rematch or accepts the friend's offer.
    fn start_rematch(&mut self, snapshot: &ConnectionSnapshot) -> Result<(), ExitReason> {
        let has_started = self.tracker.start_rematch();
        if !has_started {
            return self.reply("A rematch comes once a game is over, and both fleets are verified");
        }

        self.placement_phase = None;
        self.prompted_situation = None;
        self.verified_at = None;

        let is_own_offer = snapshot.presence != Presence::OffersRematch;
        if is_own_offer && is_interactive() {
            self.reply("You offer a rematch. Place your fleet meanwhile")?;
        }
        Ok(())
    }

    fn decline_rematch(&self) {
        if let Ok(fallback_chat) = DECLINE_REMATCH_CHAT.parse() {
            self.tracker.connection.decline_rematch(fallback_chat);
        }
    }
}
