//! A Battle with a friend, at the prompt. A person is answered at once, and piped input waits until it can be obeyed.

pub(super) mod chat;
mod command;
mod introduction;
mod nearby;

use super::console::{Console, Reply, Stop, Word, is_attended};
use super::grids::BATTLE_KEY;
use super::inbox::{Inbox, Next};
use super::{battle, placing};
use crate::net::bout::Check;
use crate::net::letter::Role;
use crate::net::names::Name;
use crate::net::papers::Papers;
use crate::net::party::Presence;
use crate::play::friend::{FriendEvent, Line, Story, View};
use crate::play::placing::Placing;
use crate::position::{Outcome, Side};
use crate::rules::battle::Seat;
use crate::rules::notation::parse_squares;
use crate::rules::wording::plain;
use command::{Command, Due, is_ready_for};
pub use nearby::choose_nearby;
use std::io::{self, IsTerminal};
use std::thread;
use std::time::{Duration, Instant};

const HELP: &str = "Give a square, such as A5. A salvo takes all its squares on one line.\n\
    Commands: say WORDS, chat, resign, give up, rematch, decline, help, quit. After quit, battle --resume comes back.";
const CHAT_IS_KEPT: &str = "Your friend is away. That line is kept, and sent when they are back";
const GIVING_UP: &str = "If they never come back, type give up. The game then counts for nobody.";
const WITH_SITE: &str =
    "Your friend can open that link in a browser, paste it into the game, or give it to battle --join.";
pub const NO_SITE: &str = "Friends need the game itself: they paste a link into it, or give it to battle --join.\n\
    To let them play in a browser, build the site with scripts/web, and give its folder to --web.";
/// How long a verified game waits to hear that the friend has verified it too.
const LAST_WORD: Duration = Duration::from_secs(5);

struct Table<'a> {
    story: Story,
    console: &'a mut Console,
    inbox: Inbox,
    placing: Option<Placing>,
    /// What the last prompt was for, and after how many volleys. Its grids are drawn once.
    asked: Option<(Due, usize)>,
    prompt: String,
    /// The prompt is the last thing on the screen.
    is_prompting: bool,
    verified_at: Option<Instant>,
    has_told_rules: bool,
    /// The friend has been in earshot since this program began.
    has_seen_friend: bool,
}

pub fn play(line: Line, console: &mut Console) -> Result<(), Stop> {
    let player = thread::current();
    line.wake_by(move || player.unpark());
    let inbox = Inbox::open(console, |line| matches!(Command::read(line), Command::Quit));
    let (story, prompt) = (Story::new(line.clone()), String::new());
    let mut table = Table {
        story,
        console,
        inbox,
        placing: None,
        asked: None,
        prompt,
        is_prompting: false,
        verified_at: None,
        has_told_rules: false,
        has_seen_friend: false,
    };
    let stop = loop {
        if let Err(stop) = table.step() {
            break stop;
        }
    };
    line.hang_up();
    table.leave_prompt()?;
    table.console.close_editor()?;
    table.console.release_reports()?;
    Err(stop)
}

impl Table<'_> {
    fn step(&mut self) -> Result<(), Stop> {
        self.tell()?;
        let view = self.story.view();
        let due = self.due(&view);
        self.has_seen_friend |= view.presence.is_in_earshot();
        self.ask(due, &view)?;
        let is_typed = io::stdin().is_terminal();
        let may_take = match self.inbox.peek() {
            Next::Line(line) => is_typed || is_ready_for(&Command::read(line), due, &view, self.has_seen_friend),
            Next::Failed(error) => return Err(error.into()),
            Next::End if is_typed || due != Due::Friend => return Err(Stop::Quit),
            Next::NothingYet if due == Due::Nothing && !is_attended() => return Err(Stop::Quit),
            Next::End | Next::NothingYet => false,
        };
        if !may_take {
            match self.verified_at.filter(|_| due == Due::Friend) {
                Some(_) => thread::park_timeout(LAST_WORD),
                None => thread::park(),
            }
            return Ok(());
        }
        let line = self.inbox.take();
        if std::mem::take(&mut self.is_prompting) && !is_typed {
            self.console.say(plain(&line))?;
        }
        self.obey(&line, due, &view)?.into_iter().try_for_each(|answer| self.console.report(answer))
    }

    fn leave_prompt(&mut self) -> Result<(), Stop> {
        if std::mem::take(&mut self.is_prompting) { self.console.leave_prompt() } else { Ok(()) }
    }

    fn tell(&mut self) -> Result<(), Stop> {
        for event in self.story.take_friend_events() {
            self.leave_prompt()?;
            match event {
                FriendEvent::Stopped(trouble) => return Err(Stop::Failed(trouble.to_string())),
                FriendEvent::Invite(_) => {
                    self.console.say(event)?;
                    self.console.remark(if self.story.line.lacks_site() { NO_SITE } else { WITH_SITE })?;
                    for (network, link) in self.story.view().other_links() {
                        self.console.remark(format_args!("If they are on {}, send {link}", plain(network)))?;
                    }
                }
                FriendEvent::Said(Side::You, _) if is_attended() => {}
                FriendEvent::OffersRematch(_) => {
                    self.console.report(event)?;
                    self.console.remark("Type rematch to accept, or decline.")?;
                }
                event => self.console.report(event)?,
            }
        }
        let events = self.story.take_battle_events();
        if let Some(state) = self.story.state().cloned().filter(|_| !events.is_empty()) {
            self.leave_prompt()?;
            battle::report(&events, &state, self.console)?;
            self.verified_at = self.verified_at.or((state.check() >= Check::Verified).then(Instant::now));
        }
        Ok(())
    }

    fn due(&self, view: &View) -> Due {
        let Some(state) = self.story.state().filter(|_| view.role == Role::Host || view.has_met()) else {
            return Due::Friend;
        };
        let is_ours = state.has_begun() && state.battle.turn() == Seat::First && state.battle.in_the_air().is_none();
        let has_waited = self.verified_at.is_some_and(|then| then.elapsed() >= LAST_WORD);
        match state.outcome() {
            Some(_) if state.check() == Check::Settled || has_waited => Due::Nothing,
            Some(_) => Due::Friend,
            None if view.papers().is_some_and(Papers::is_declined_rematch) => Due::Nothing,
            None if view.needs_a_name && is_attended() && state.fleet(Seat::First).is_none() => Due::Name,
            None if view.knock.is_some() && (is_attended() || state.fleet(Seat::First).is_some()) => Due::Verdict,
            None if state.fleet(Seat::First).is_none() => Due::Berth,
            None if is_ours && view.presence == Presence::Here => Due::Volley,
            None => Due::Friend,
        }
    }

    fn ask(&mut self, due: Due, view: &View) -> Result<(), Stop> {
        let state = self.story.state().cloned();
        let volleys = state.as_ref().filter(|_| due == Due::Volley).map_or(0, |state| state.battle.volleys().len());
        let is_ending = state.as_ref().is_some_and(|state| state.outcome().is_some());
        let is_left_unverified =
            due == Due::Friend && is_ending && self.verified_at.is_none() && view.presence != Presence::Here;
        let is_missing =
            due == Due::Friend && is_attended() && !is_ending && view.has_met() && !view.presence.is_in_earshot();
        let occasion = Some((due, volleys + usize::from(is_left_unverified || is_missing)));
        if std::mem::replace(&mut self.asked, occasion) != occasion {
            self.leave_prompt()?;
            if matches!(due, Due::Name | Due::Berth) && !std::mem::replace(&mut self.has_told_rules, true) {
                introduction::tell_rules(view, self.console)?;
            }
            self.prompt = match (due, state) {
                (Due::Name, _) => format!("Your name, for {} to see (or just Enter): ", view.friend()),
                (Due::Nothing, Some(state)) if state.outcome().is_none() => {
                    if is_attended() {
                        "Type quit, or wait in case they change their mind: ".into()
                    } else {
                        String::new()
                    }
                }
                (Due::Berth, _) => self.draw_dock()?,
                (Due::Volley, Some(state)) => {
                    battle::draw_grids(&state, Seat::First, self.console)?;
                    battle::prompt(&state, Seat::First)
                }
                (Due::Verdict, _) => "If the codes are the same, type accept. Otherwise, decline: ".into(),
                (Due::Nothing, Some(state)) => {
                    let [ours, theirs] = state.series().unwrap_or_default();
                    if view.papers().is_some_and(|papers| papers.terms.game > 0) {
                        self.console.report(format_args!("Series: You {ours}, {} {theirs}", view.friend()))?;
                    }
                    let may_go_on = is_attended() && !matches!(state.outcome(), Some(Outcome::Cheated(_)));
                    if may_go_on { "Type rematch, or quit: ".into() } else { String::new() }
                }
                _ => {
                    if is_left_unverified {
                        self.console
                            .report(format_args!("Unverified: waiting for {} to show its fleet", view.friend()))?;
                    } else if !is_ending && view.state.is_some() {
                        self.console.remark(format_args!("Waiting for {}.", view.friend()))?;
                    }
                    if is_missing {
                        self.console.remark(GIVING_UP)?;
                    }
                    String::new()
                }
            };
        }
        if !self.is_prompting {
            self.console.prompt(&self.prompt)?;
            self.is_prompting = !self.prompt.is_empty();
        }
        Ok(())
    }

    /// It is kept in the settings too, so that it is asked for only once.
    fn give_name(&mut self, name: Name) {
        self.story.line.choose_name(name);
        let store = self.console.store();
        let before = store.load_settings();
        let mut after = before.clone();
        after.name = name;
        store.save_settings(&before, &after);
    }

    fn draw_dock(&mut self) -> Result<String, Stop> {
        if self.placing.is_none() {
            self.placing = Placing::for_friend(&self.story.line);
            self.placing.iter().try_for_each(|placing| placing::announce(placing, self.console))?;
        }
        let prompt = self.placing.as_ref().map(|placing| placing::draw_dock(placing, self.console)).transpose()?;
        Ok(prompt.flatten().unwrap_or_default())
    }

    /// Returns what there is to say to it.
    fn obey(&mut self, text: &str, due: Due, view: &View) -> Result<Option<String>, Stop> {
        let (line, reply) = (self.story.line.clone(), Reply::to(text)?);
        let refusal = |refusal: &dyn ToString| Some(refusal.to_string());
        Ok(match (Command::read(text), due, reply.word) {
            (Command::Quit, ..) => return Err(Stop::Quit),
            (Command::Other, Due::Name, None) => match text.parse() {
                Ok(name) => {
                    self.give_name(name);
                    None
                }
                Err(why) => refusal(&why),
            },
            (Command::Say(words), ..) => match words.parse().map(|words| line.say(words)) {
                Ok(Ok(())) => (is_attended() && line.view().has_unsent_chat()).then(|| CHAT_IS_KEPT.into()),
                Ok(Err(why)) => refusal(&why),
                Err(why) => refusal(&why),
            },
            (Command::Chat, ..) => {
                let lines = line.view().papers().map(chat::lines).unwrap_or_default();
                Some(if lines.is_empty() { "Nothing has been said".into() } else { lines.join("\n") })
            }
            (Command::Resign, ..) if due != Due::Nothing && view.presence != Presence::Here => {
                Some(format!("{} is not here to be told. {GIVING_UP}", view.friend()))
            }
            (Command::GiveUp, ..) => Some(self.give_up(view)?.into()),
            (Command::Resign, ..) => line.resign().err().and_then(|why| refusal(&why)),
            (Command::Rematch, ..) if self.story.rematch() => {
                (self.placing, self.asked, self.verified_at) = (None, None, None);
                let is_offer = view.presence != Presence::OffersRematch && is_attended();
                is_offer.then(|| "You offer a rematch. Place your fleet meanwhile".into())
            }
            (Command::Rematch, ..) => refusal(&"A rematch comes once a game is over, and both fleets are verified"),
            (Command::Accept, ..) if view.has_open_offer() => return self.obey("rematch", due, view),
            (Command::Decline, ..) if view.has_open_offer() => {
                if let Ok(in_words) = "No rematch, thank you".parse() {
                    line.decline_rematch(in_words);
                }
                None
            }
            (answer @ (Command::Accept | Command::Decline), ..) => match view.knock {
                Some((_, code)) => {
                    line.answer_knock(code, matches!(answer, Command::Accept));
                    None
                }
                None => refusal(&"Nobody has asked to join"),
            },
            (.., Some(Word::Hint | Word::Odds)) => refusal(&"Hints and odds are off in a game with a friend"),
            (_, Due::Berth, _) => self.place(&reply),
            (.., Some(Word::Help)) => return self.console.say_prose(&format!("{HELP}\n{BATTLE_KEY}")).map(|()| None),
            (.., Some(Word::Undo)) => refusal(&"A shot cannot be taken back"),
            (.., Some(Word::Restart)) => {
                refusal(&"A game with a friend cannot be restarted. Resign, and offer a rematch")
            }
            (_, Due::Nothing | Due::Verdict, None) => None,
            (_, Due::Volley | Due::Friend, None) => match parse_squares(text) {
                Ok(squares) => line.fire(&squares).err().and_then(|why| refusal(&why)),
                Err(why) => refusal(&why),
            },
        })
    }

    /// Leaves the game for good, so that `--resume` passes it by. Returns only with the reason why not.
    fn give_up(&mut self, view: &View) -> Result<&'static str, Stop> {
        if view.state.as_ref().is_some_and(|state| state.outcome().is_some() && state.check() == Check::Settled) {
            return Ok("The game is over, so there is nothing to give up");
        }
        if view.presence == Presence::Here {
            return Ok("Your friend is here, so resign instead");
        }
        self.story.line.abandon();
        self.console.report("You give up")?;
        Err(Stop::Quit)
    }

    fn place(&mut self, reply: &Reply) -> Option<String> {
        let placing = self.placing.as_mut()?;
        let answer = placing::obey(placing, reply);
        placing.seal(&self.story.line);
        self.asked = None;
        answer
    }
}
