//! A Battle with a friend, at the prompt. A person is answered at once, and piped input waits until it can be obeyed.

pub(super) mod chat;
mod command;
mod introduction;
mod nearby;

use super::console::{Console, ExitReason, PromptCommand, PromptInput, is_interactive};
use super::grids::BATTLE_LEGEND;
use super::input_queue::{LineQueue, PeekedInput};
use super::{battle, placement};
use crate::net::letter::PeerRole;
use crate::net::net_game::Verification;
use crate::net::peer::Presence;
use crate::net::player_text::PlayerName;
use crate::net::saved_net_game::SavedNetGame;
use crate::play::friend::{Connection, ConnectionSnapshot, FriendEvent, FriendEventTracker};
use crate::play::placement_phase::PlacementPhase;
use crate::rules::battle::Seat;
use crate::rules::notation::parse_squares;
use crate::rules::strings::sanitize;
use crate::state::{BattleOutcome, Participant};
use command::{AwaitedInput, FriendCommand, can_run_piped_command};
pub use nearby::choose_nearby_game;
use std::io::{self, IsTerminal};
use std::thread;
use std::time::{Duration, Instant};

const HELP: &str = "Give a square, such as A5. A salvo takes all its squares on one line.\n\
    Commands: say WORDS, chat, resign, give up, rematch, decline, help, quit. After quit, battle --resume comes back.";
const CHAT_QUEUED_MESSAGE: &str = "Your friend is away. That line is kept, and sent when they are back";
const GIVE_UP_HINT: &str = "If they never come back, type give up. The game then counts for nobody.";
const INVITE_HINT_WITH_SITE: &str =
    "Your friend can open that link in a browser, paste it into the game, or give it to battle --join.";
pub const INVITE_HINT_WITHOUT_SITE: &str = "Friends need the game itself: they paste a link into it, or give it to battle --join.\n\
    To let them play in a browser, build the site with scripts/web, and give its folder to --web.";
/// How long a verified game waits to hear that the friend has verified it too.
const FRIEND_VERIFICATION_TIMEOUT: Duration = Duration::from_secs(5);

struct TextFriendSession<'a> {
    tracker: FriendEventTracker,
    console: &'a mut Console,
    inbox: LineQueue,
    placing: Option<PlacementPhase>,
    /// What the last prompt was for, and after how many volleys. Its grids are drawn once.
    last_prompted_for: Option<(AwaitedInput, usize)>,
    prompt: String,
    /// The prompt is the last thing on the screen.
    is_prompting: bool,
    verified_at: Option<Instant>,
    has_printed_rules: bool,
    /// The friend has been in earshot since this program began.
    has_seen_friend: bool,
}

pub fn play(line: Connection, console: &mut Console) -> Result<(), ExitReason> {
    let player = thread::current();
    line.set_waker(move || player.unpark());
    let inbox = LineQueue::start(console, |line| {
        matches!(FriendCommand::parse(line), FriendCommand::Quit)
    });
    let (story, prompt) = (FriendEventTracker::new(line.clone()), String::new());
    let mut table = TextFriendSession {
        tracker: story,
        console,
        inbox,
        placing: None,
        last_prompted_for: None,
        prompt,
        is_prompting: false,
        verified_at: None,
        has_printed_rules: false,
        has_seen_friend: false,
    };
    let stop = loop {
        if let Err(stop) = table.step() {
            break stop;
        }
    };
    line.close();
    table.leave_prompt()?;
    table.console.close_line_editor()?;
    table.console.flush_reports()?;
    Err(stop)
}

impl TextFriendSession<'_> {
    fn step(&mut self) -> Result<(), ExitReason> {
        self.report_events()?;
        let view = self.tracker.snapshot();
        let due = self.awaited_input(&view);
        self.has_seen_friend |= view.presence.is_connected();
        self.show_prompt(due, &view)?;
        let is_typed = io::stdin().is_terminal();
        let may_take = match self.inbox.peek() {
            PeekedInput::Line(line) => {
                is_typed || can_run_piped_command(&FriendCommand::parse(line), due, &view, self.has_seen_friend)
            }
            PeekedInput::Failed(error) => return Err(error.into()),
            PeekedInput::EndOfInput if is_typed || due != AwaitedInput::Friend => return Err(ExitReason::Quit),
            PeekedInput::NothingYet if due == AwaitedInput::Nothing && !is_interactive() => {
                return Err(ExitReason::Quit);
            }
            PeekedInput::EndOfInput | PeekedInput::NothingYet => false,
        };
        if !may_take {
            match self.verified_at.filter(|_| due == AwaitedInput::Friend) {
                Some(_) => thread::park_timeout(FRIEND_VERIFICATION_TIMEOUT),
                None => thread::park(),
            }
            return Ok(());
        }
        let line = self.inbox.take_peeked();
        if std::mem::take(&mut self.is_prompting) && !is_typed {
            self.console.print_line(sanitize(&line))?;
        }
        self.run_command(&line, due, &view)?
            .into_iter()
            .try_for_each(|answer| self.console.queue_report(answer))
    }

    fn leave_prompt(&mut self) -> Result<(), ExitReason> {
        if std::mem::take(&mut self.is_prompting) {
            self.console.end_prompt_line()
        } else {
            Ok(())
        }
    }

    fn report_events(&mut self) -> Result<(), ExitReason> {
        for event in self.tracker.take_friend_events() {
            self.leave_prompt()?;
            match event {
                FriendEvent::Stopped(trouble) => return Err(ExitReason::Failed(trouble.to_string())),
                FriendEvent::Invite(_) => {
                    self.console.print_line(event)?;
                    self.console
                        .queue_terminal_note(if self.tracker.connection.lacks_site() {
                            INVITE_HINT_WITHOUT_SITE
                        } else {
                            INVITE_HINT_WITH_SITE
                        })?;
                    for (network, link) in self.tracker.snapshot().other_links() {
                        self.console
                            .queue_terminal_note(format_args!("If they are on {}, send {link}", sanitize(network)))?;
                    }
                }
                FriendEvent::Chat(Participant::You, _) if is_interactive() => {}
                FriendEvent::OffersRematch(_) => {
                    self.console.queue_report(event)?;
                    self.console
                        .queue_terminal_note("Type rematch to accept, or decline.")?;
                }
                event => self.console.queue_report(event)?,
            }
        }
        let events = self.tracker.take_battle_events();
        if let Some(state) = self.tracker.state().cloned().filter(|_| !events.is_empty()) {
            self.leave_prompt()?;
            battle::report_events(&events, &state, self.console)?;
            self.verified_at = self
                .verified_at
                .or((state.verification() >= Verification::Verified).then(Instant::now));
        }
        Ok(())
    }

    fn awaited_input(&self, view: &ConnectionSnapshot) -> AwaitedInput {
        let Some(state) = self
            .tracker
            .state()
            .filter(|_| view.role == PeerRole::Host || view.is_guest_seated())
        else {
            return AwaitedInput::Friend;
        };
        let is_ours =
            state.has_begun() && state.battle.seat_to_move() == Seat::First && state.battle.pending_volley().is_none();
        let has_waited = self
            .verified_at
            .is_some_and(|then| then.elapsed() >= FRIEND_VERIFICATION_TIMEOUT);
        match state.outcome() {
            Some(_) if state.verification() == Verification::Settled || has_waited => AwaitedInput::Nothing,
            Some(_) => AwaitedInput::Friend,
            None if view.saved_game().is_some_and(SavedNetGame::is_declined_by_friend) => AwaitedInput::Nothing,
            None if view.needs_a_name && is_interactive() && state.fleet(Seat::First).is_none() => AwaitedInput::Name,
            None if view.join_request.is_some() && (is_interactive() || state.fleet(Seat::First).is_some()) => {
                AwaitedInput::JoinDecision
            }
            None if state.fleet(Seat::First).is_none() => AwaitedInput::Placement,
            None if is_ours && view.presence == Presence::Here => AwaitedInput::Volley,
            None => AwaitedInput::Friend,
        }
    }

    fn show_prompt(&mut self, due: AwaitedInput, view: &ConnectionSnapshot) -> Result<(), ExitReason> {
        let state = self.tracker.state().cloned();
        let volleys = state
            .as_ref()
            .filter(|_| due == AwaitedInput::Volley)
            .map_or(0, |state| state.battle.volleys().len());
        let is_ending = state.as_ref().is_some_and(|state| state.outcome().is_some());
        let is_left_unverified =
            due == AwaitedInput::Friend && is_ending && self.verified_at.is_none() && view.presence != Presence::Here;
        let is_missing = due == AwaitedInput::Friend
            && is_interactive()
            && !is_ending
            && view.is_guest_seated()
            && !view.presence.is_connected();
        let occasion = Some((due, volleys + usize::from(is_left_unverified || is_missing)));
        if std::mem::replace(&mut self.last_prompted_for, occasion) != occasion {
            self.leave_prompt()?;
            if matches!(due, AwaitedInput::Name | AwaitedInput::Placement)
                && !std::mem::replace(&mut self.has_printed_rules, true)
            {
                introduction::print_host_rules(view, self.console)?;
            }
            self.prompt = match (due, state) {
                (AwaitedInput::Name, _) => format!("Your name, for {} to see (or just Enter): ", view.friend_name()),
                (AwaitedInput::Nothing, Some(state)) if state.outcome().is_none() => {
                    if is_interactive() {
                        "Type quit, or wait in case they change their mind: ".into()
                    } else {
                        String::new()
                    }
                }
                (AwaitedInput::Placement, _) => self.draw_placing_board()?,
                (AwaitedInput::Volley, Some(state)) => {
                    battle::draw_grids(&state, Seat::First, self.console)?;
                    battle::turn_prompt(&state, Seat::First)
                }
                (AwaitedInput::JoinDecision, _) => {
                    "If the codes are the same, type accept. Otherwise, decline: ".into()
                }
                (AwaitedInput::Nothing, Some(state)) => {
                    let [ours, theirs] = state.series_wins().unwrap_or_default();
                    if view.saved_game().is_some_and(|papers| papers.terms.game > 0) {
                        self.console
                            .queue_report(format_args!("Series: You {ours}, {} {theirs}", view.friend_name()))?;
                    }
                    let may_go_on = is_interactive() && !matches!(state.outcome(), Some(BattleOutcome::Cheated(_)));
                    if may_go_on {
                        "Type rematch, or quit: ".into()
                    } else {
                        String::new()
                    }
                }
                _ => {
                    if is_left_unverified {
                        self.console.queue_report(format_args!(
                            "Unverified: waiting for {} to show its fleet",
                            view.friend_name()
                        ))?;
                    } else if !is_ending && view.state.is_some() {
                        self.console
                            .queue_terminal_note(format_args!("Waiting for {}.", view.friend_name()))?;
                    }
                    if is_missing {
                        self.console.queue_terminal_note(GIVE_UP_HINT)?;
                    }
                    String::new()
                }
            };
        }
        if !self.is_prompting {
            self.console.show_prompt(&self.prompt)?;
            self.is_prompting = !self.prompt.is_empty();
        }
        Ok(())
    }

    /// It is kept in the settings too, so that it is asked for only once.
    fn set_player_name(&mut self, name: PlayerName) {
        self.tracker.connection.choose_name(name);
        let store = self.console.store();
        let before = store.load_settings();
        let mut after = before.clone();
        after.name = name;
        store.save_settings(&before, &after);
    }

    fn draw_placing_board(&mut self) -> Result<String, ExitReason> {
        if self.placing.is_none() {
            self.placing = PlacementPhase::for_friend_game(&self.tracker.connection);
            self.placing
                .iter()
                .try_for_each(|placing| placement::print_battle_heading(placing, self.console))?;
        }
        let prompt = self
            .placing
            .as_ref()
            .map(|placing| placement::draw_placed_ships(placing, self.console))
            .transpose()?;
        Ok(prompt.flatten().unwrap_or_default())
    }

    /// Returns what there is to say to it.
    fn run_command(
        &mut self,
        text: &str,
        due: AwaitedInput,
        view: &ConnectionSnapshot,
    ) -> Result<Option<String>, ExitReason> {
        let (line, reply) = (self.tracker.connection.clone(), PromptInput::parse(text)?);
        let refusal = |refusal: &dyn ToString| Some(refusal.to_string());
        Ok(match (FriendCommand::parse(text), due, reply.command) {
            (FriendCommand::Quit, ..) => return Err(ExitReason::Quit),
            (FriendCommand::Other, AwaitedInput::Name, None) => match text.parse() {
                Ok(name) => {
                    self.set_player_name(name);
                    None
                }
                Err(why) => refusal(&why),
            },
            (FriendCommand::Say(words), ..) => match words.parse().map(|words| line.send_chat(words)) {
                Ok(Ok(())) => {
                    (is_interactive() && line.snapshot().has_unsent_chat()).then(|| CHAT_QUEUED_MESSAGE.into())
                }
                Ok(Err(why)) => refusal(&why),
                Err(why) => refusal(&why),
            },
            (FriendCommand::ShowChat, ..) => {
                let lines = line
                    .snapshot()
                    .saved_game()
                    .map(chat::chat_history_lines)
                    .unwrap_or_default();
                Some(if lines.is_empty() {
                    "Nothing has been said".into()
                } else {
                    lines.join("\n")
                })
            }
            (FriendCommand::Resign, ..) if due != AwaitedInput::Nothing && view.presence != Presence::Here => {
                Some(format!("{} is not here to be told. {GIVE_UP_HINT}", view.friend_name()))
            }
            (FriendCommand::GiveUp, ..) => Some(self.give_up(view)?.into()),
            (FriendCommand::Resign, ..) => line.resign().err().and_then(|why| refusal(&why)),
            (FriendCommand::Rematch, ..) if self.tracker.start_rematch() => {
                (self.placing, self.last_prompted_for, self.verified_at) = (None, None, None);
                let is_offer = view.presence != Presence::OffersRematch && is_interactive();
                is_offer.then(|| "You offer a rematch. Place your fleet meanwhile".into())
            }
            (FriendCommand::Rematch, ..) => {
                refusal(&"A rematch comes once a game is over, and both fleets are verified")
            }
            (FriendCommand::Accept, ..) if view.has_open_rematch_offer() => {
                return self.run_command("rematch", due, view);
            }
            (FriendCommand::Decline, ..) if view.has_open_rematch_offer() => {
                if let Ok(in_words) = "No rematch, thank you".parse() {
                    line.decline_rematch(in_words);
                }
                None
            }
            (answer @ (FriendCommand::Accept | FriendCommand::Decline), ..) => match view.join_request {
                Some((_, code)) => {
                    line.answer_join_request(code, matches!(answer, FriendCommand::Accept));
                    None
                }
                None => refusal(&"Nobody has asked to join"),
            },
            (.., Some(PromptCommand::Hint | PromptCommand::Odds)) => {
                refusal(&"Hints and odds are off in a game with a friend")
            }
            (_, AwaitedInput::Placement, _) => self.run_placing_command(&reply),
            (.., Some(PromptCommand::Help)) => {
                return self
                    .console
                    .print_wrapped(&format!("{HELP}\n{BATTLE_LEGEND}"))
                    .map(|()| None);
            }
            (.., Some(PromptCommand::Undo)) => refusal(&"A shot cannot be taken back"),
            (.., Some(PromptCommand::Restart)) => {
                refusal(&"A game with a friend cannot be restarted. Resign, and offer a rematch")
            }
            (_, AwaitedInput::Nothing | AwaitedInput::JoinDecision, None) => None,
            (_, AwaitedInput::Volley | AwaitedInput::Friend, None) => match parse_squares(text) {
                Ok(squares) => line.fire(&squares).err().and_then(|why| refusal(&why)),
                Err(why) => refusal(&why),
            },
        })
    }

    /// Leaves the game for good, so that `--resume` passes it by. Returns only with the reason why not.
    fn give_up(&mut self, view: &ConnectionSnapshot) -> Result<&'static str, ExitReason> {
        if view
            .state
            .as_ref()
            .is_some_and(|state| state.outcome().is_some() && state.verification() == Verification::Settled)
        {
            return Ok("The game is over, so there is nothing to give up");
        }
        if view.presence == Presence::Here {
            return Ok("Your friend is here, so resign instead");
        }
        self.tracker.connection.abandon();
        self.console.queue_report("You give up")?;
        Err(ExitReason::Quit)
    }

    fn run_placing_command(&mut self, reply: &PromptInput) -> Option<String> {
        let placing = self.placing.as_mut()?;
        let answer = placement::handle_input(placing, reply);
        placing.seal_fleet(&self.tracker.connection);
        self.last_prompted_for = None;
        answer
    }
}
