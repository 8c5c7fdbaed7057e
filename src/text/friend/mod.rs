//! A Battle with a friend on another machine, in the terminal.
//!
//! The game waits for two things at once, the player and the network, so its thread parks until either wakes it. A line
//! that is typed at a terminal is run at once. A line from a pipe waits until it can be obeyed.

mod actions;
mod awaited_input;
pub(super) mod chat;
mod command;
mod introduction;
mod nearby;
mod prompts;

use super::console::{Console, is_interactive};
use super::input_queue::{LineQueue, PeekedInput};
use super::{ExitReason, battle_display};
use crate::net::net_game::Verification;
use crate::play::friend::{Connection, ConnectionSnapshot, FriendEvent, FriendEventTracker};
use crate::play::placement_phase::PlacementPhase;
use crate::rules::strings::sanitize;
use crate::state::Participant;
use awaited_input::{AwaitedInput, FRIEND_VERIFICATION_TIMEOUT};
use command::{FriendCommand, can_run_piped_command};
pub use nearby::choose_nearby_game;
use std::io::{self, IsTerminal};
use std::thread;
use std::time::Instant;

/// What a player is told when their friend is away.
const GIVE_UP_HINT: &str = "If they never come back, type give up. The game then counts for nobody.";
/// What a host is told about its link, unless this machine is a server without the browser game.
const INVITE_HINT_WITH_SITE: &str =
    "Your friend can open that link in a browser, paste it into the game, or give it to battle --join.";
/// What the user is told when this machine is a server without the browser game.
pub const INVITE_HINT_WITHOUT_SITE: &str = "Friends need the game itself: they paste a link into it, or give it to battle --join.\n\
    To let them play in a browser, build the site with scripts/web, and give its folder to --web.";

/// The terminal's state during a series of games with one friend.
///
/// This file has its main loop. `prompts.rs` has the methods that show prompts, and `actions.rs` those that obey input.
struct TextFriendSession<'a> {
    /// The connection, and the record of which of its events have been reported.
    tracker: FriendEventTracker,
    console: &'a mut Console,
    input_queue: LineQueue,
    /// The placing of this game's fleet. `None` until the player is first asked for a ship.
    placement_phase: Option<PlacementPhase>,
    /// What `prompt` was made for. `None` has the prompt made again, and its grids printed again.
    prompted_situation: Option<PromptSituation>,
    /// The text of the current prompt. It is empty while nothing is asked.
    prompt: String,
    /// Whether the prompt is the last thing that was printed, and has had no answer.
    is_prompt_open: bool,
    /// When this side verified the friend's fleet, at the end of this game.
    verified_at: Option<Instant>,
    /// Whether the moment for telling a guest the host's rules has passed.
    has_introduced_rules: bool,
    /// Whether the friend has been connected at any time since the program started.
    has_seen_friend: bool,
}

/// All that a prompt depends on. The grids and notes above a prompt are printed only when this changes.
#[derive(Clone, Copy, PartialEq)]
struct PromptSituation {
    awaited: AwaitedInput,
    /// If a volley is awaited, how many have been fired before it. Otherwise 0.
    volleys_fired: usize,
    /// Whether the player is to be told that the game is held up by the friend's absence.
    is_friend_missing: bool,
}

/// Plays a series of games over this connection. It always ends with an [`ExitReason`], because a rematch can follow
/// any game.
pub(super) fn play(connection: Connection, console: &mut Console) -> Result<(), ExitReason> {
    let game_thread = thread::current();
    connection.set_waker(move || game_thread.unpark());
    let is_quit = |line: &str| matches!(FriendCommand::parse(line), FriendCommand::Quit);
    let input_queue = LineQueue::start(console, is_quit);

    let mut session = TextFriendSession {
        tracker: FriendEventTracker::new(connection.clone()),
        console,
        input_queue,
        placement_phase: None,
        prompted_situation: None,
        prompt: String::new(),
        is_prompt_open: false,
        verified_at: None,
        has_introduced_rules: false,
        has_seen_friend: false,
    };
    let exit_reason = loop {
        if let Err(reason) = session.step() {
            break reason;
        }
    };

    connection.close();
    session.close_prompt()?;
    session.console.close_line_editor()?;
    session.console.flush_reports()?;
    Err(exit_reason)
}

impl TextFriendSession<'_> {
    /// Reports what has happened and shows the prompt. Then it runs one line of input, or waits for something to
    /// change.
    fn step(&mut self) -> Result<(), ExitReason> {
        self.report_friend_events()?;
        self.report_battle_events()?;

        let snapshot = self.tracker.snapshot();
        let state = self.tracker.state().map(|state| state.as_ref());
        let awaited = AwaitedInput::for_game(state, &snapshot, self.verified_at);
        if snapshot.presence.is_connected() {
            self.has_seen_friend = true;
        }
        self.show_prompt(awaited, &snapshot)?;

        let Some(line) = self.take_runnable_line(awaited, &snapshot)? else {
            self.wait_for_change(awaited);
            return Ok(());
        };
        if self.is_prompt_open {
            self.is_prompt_open = false;
            // A terminal has echoed the line itself.
            if !io::stdin().is_terminal() {
                self.console.print_line(sanitize(&line))?;
            }
        }
        self.run_line(&line, awaited, &snapshot)
    }

    /// Takes the next line of input, if there is one and it is time to run it.
    fn take_runnable_line(
        &mut self,
        awaited: AwaitedInput,
        snapshot: &ConnectionSnapshot,
    ) -> Result<Option<String>, ExitReason> {
        let is_piped = !io::stdin().is_terminal();
        match self.input_queue.peek() {
            PeekedInput::Line(line) => {
                let command = FriendCommand::parse(line);
                if is_piped && !can_run_piped_command(&command, awaited, snapshot, self.has_seen_friend) {
                    return Ok(None);
                }
                Ok(Some(self.input_queue.take_peeked()))
            }
            // A script that has run out of lines still sees the friend's turn through.
            PeekedInput::EndOfInput if is_piped && awaited == AwaitedInput::Friend => Ok(None),
            PeekedInput::EndOfInput => Err(ExitReason::Quit),
            // Once the game is over, only a person is waited for.
            PeekedInput::NothingYet if awaited == AwaitedInput::Nothing && !is_interactive() => Err(ExitReason::Quit),
            PeekedInput::NothingYet => Ok(None),
            PeekedInput::Failed(error) => Err(error.into()),
        }
    }

    /// Parks this thread until the input or the connection wakes it, or the wait for the friend's verification is over.
    fn wait_for_change(&self, awaited: AwaitedInput) {
        if self.verified_at.is_some() && awaited == AwaitedInput::Friend {
            thread::park_timeout(FRIEND_VERIFICATION_TIMEOUT);
        } else {
            thread::park();
        }
    }

    /// Reports what has happened outside the Battle, such as chat, or the friend's coming and going.
    fn report_friend_events(&mut self) -> Result<(), ExitReason> {
        for event in self.tracker.take_friend_events() {
            self.close_prompt()?;
            match event {
                FriendEvent::Stopped(error) => return Err(ExitReason::failed(error)),
                FriendEvent::Invite(_) => {
                    self.console.print_line(event)?;
                    self.queue_invite_hints()?;
                }
                // The player's own words are still on the screen, where they typed them.
                FriendEvent::Chat(Participant::You, _) if is_interactive() => {}
                FriendEvent::OffersRematch(_) => {
                    self.console.queue_report(event)?;
                    self.console
                        .queue_terminal_note("Type rematch to accept, or decline.")?;
                }
                _ => self.console.queue_report(event)?,
            }
        }
        Ok(())
    }

    /// Tells a host at a terminal what its friend can do with the link, and gives the links for its other networks.
    fn queue_invite_hints(&mut self) -> Result<(), ExitReason> {
        let hint = if self.tracker.connection.lacks_browser_game() {
            INVITE_HINT_WITHOUT_SITE
        } else {
            INVITE_HINT_WITH_SITE
        };
        self.console.queue_terminal_note(hint)?;

        for (network_name, link) in self.tracker.snapshot().other_links() {
            let network_name = sanitize(network_name);
            self.console
                .queue_terminal_note(format_args!("If they are on {network_name}, send {link}"))?;
        }
        Ok(())
    }

    /// Reports the Battle's new events, and records the time if they include its verification.
    fn report_battle_events(&mut self) -> Result<(), ExitReason> {
        let events = self.tracker.take_battle_events();
        if events.is_empty() {
            return Ok(());
        }
        let Some(state) = self.tracker.state().cloned() else {
            return Ok(());
        };

        self.close_prompt()?;
        battle_display::report_events(&events, &state, self.console)?;
        if self.verified_at.is_none() && state.verification() >= Verification::Verified {
            self.verified_at = Some(Instant::now());
        }
        Ok(())
    }
}
