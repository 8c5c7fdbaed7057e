//! A Battle with a friend, at the prompt. A person is answered at once, and piped input waits until it can be obeyed.

use super::{
    battle,
    console::{Console, Reply, Stop, Word, is_attended},
    grids::BATTLE_KEY,
    inbox::{Inbox, Next},
    placing,
};
use crate::{
    net::{
        bout::Check,
        io::{Lookout, NearbyGame},
        letter::Role,
        party::Presence,
    },
    play::{
        friend::{FriendEvent, Line, Story, View},
        placing::Placing,
    },
    position::{Outcome, Side},
    rules::{battle::Seat, notation::parse_squares, wording::plain},
};
use std::{
    io::{self, IsTerminal},
    thread,
    time::{Duration, Instant},
};

const HELP: &str = "Give a square, such as A5. A salvo takes all its squares on one line.\n\
    Commands: say WORDS, resign, rematch, help, quit. After quit, battle --resume comes back.";
const WITH_SITE: &str =
    "Your friend can open that link in a browser, paste it into the game, or give it to battle --join.";
pub const NO_SITE: &str = "Friends need the game itself: they paste a link into it, or give it to battle --join.\n\
    To let them play in a browser, build the site with scripts/web, and give its folder to --web.";
/// How long a verified game waits to hear that the friend has verified it too.
const LAST_WORD: Duration = Duration::from_secs(5);
const LOOKING_AROUND: Duration = Duration::from_secs(2);

/// What the game is waiting for.
#[derive(Clone, Copy, PartialEq)]
enum Due {
    Berth,
    Volley,
    /// Whether to let in someone who has knocked.
    Verdict,
    Friend,
    Nothing,
}

enum Command<'a> {
    Say(&'a str),
    Resign,
    Rematch,
    LetIn(bool),
    Quit,
    Other,
}

impl<'a> Command<'a> {
    fn read(line: &'a str) -> Self {
        let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        match (first.to_lowercase().as_str(), rest) {
            ("say", words) => Self::Say(words),
            ("resign", "") => Self::Resign,
            ("rematch", "") => Self::Rematch,
            ("accept" | "yes", "") => Self::LetIn(true),
            ("decline" | "no", "") => Self::LetIn(false),
            ("quit" | "exit", "") => Self::Quit,
            _ => Self::Other,
        }
    }
}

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
}

pub fn play(line: Line, console: &mut Console) -> Result<(), Stop> {
    let player = thread::current();
    line.wake_by(move || player.unpark());
    let (story, inbox, prompt) = (Story::new(line.clone()), Inbox::open(), String::new());
    let mut table =
        Table { story, console, inbox, placing: None, asked: None, prompt, is_prompting: false, verified_at: None };
    let stop = loop {
        if let Err(stop) = table.step() {
            break stop;
        }
    };
    line.hang_up();
    table.leave_prompt()?;
    table.console.release_reports()?;
    Err(stop)
}

impl Table<'_> {
    fn step(&mut self) -> Result<(), Stop> {
        self.tell()?;
        let view = self.story.view();
        let due = self.due(&view);
        self.ask(due, &view)?;
        let is_typed = io::stdin().is_terminal();
        let may_take = match self.inbox.peek() {
            Next::Line(line) => is_typed || is_ready_for(&Command::read(line), due, &view),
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
        if std::mem::take(&mut self.is_prompting) { self.console.say("") } else { Ok(()) }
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
        let occasion = Some((due, volleys + usize::from(is_left_unverified)));
        if std::mem::replace(&mut self.asked, occasion) != occasion {
            self.leave_prompt()?;
            self.prompt = match (due, state) {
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
            (Command::Say(words), ..) => match words.parse() {
                Ok(words) => line.say(words).err().and_then(|why| refusal(&why)),
                Err(why) => refusal(&why),
            },
            (Command::Resign, ..) => line.resign().err().and_then(|why| refusal(&why)),
            (Command::Rematch, ..) if self.story.rematch() => {
                (self.placing, self.asked, self.verified_at) = (None, None, None);
                let is_offer = view.presence != Presence::OffersRematch && is_attended();
                is_offer.then(|| "You offer a rematch. Place your fleet meanwhile".into())
            }
            (Command::Rematch, ..) => refusal(&"A rematch comes once a game is over, and both fleets are verified"),
            (Command::LetIn(lets_in), ..) => {
                view.knock.into_iter().for_each(|(_, code)| line.answer_knock(code, lets_in));
                view.knock.is_none().then(|| "Nobody has asked to join".into())
            }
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

    fn place(&mut self, reply: &Reply) -> Option<String> {
        let placing = self.placing.as_mut()?;
        let answer = placing::obey(placing, reply);
        placing.seal(&self.story.line);
        self.asked = None;
        answer
    }
}

fn is_ready_for(command: &Command, due: Due, view: &View) -> bool {
    let is_with_us = view.presence.is_in_earshot();
    let battle = view.state.as_ref().map(|state| &state.battle);
    let awaits_answer = battle.is_some_and(|battle| battle.turn() == Seat::First && battle.in_the_air().is_some());
    let is_sealed = view.state.as_ref().is_some_and(|state| state.fleet(Seat::First).is_some() && !state.has_begun());
    match command {
        _ if due == Due::Nothing => true,
        Command::Say(_) => is_with_us,
        Command::Resign => view.presence == Presence::Here && !awaits_answer && !is_sealed,
        Command::Quit => !awaits_answer || !is_with_us,
        Command::LetIn(_) => view.knock.is_some() || view.has_met(),
        Command::Rematch | Command::Other => matches!(due, Due::Berth | Due::Volley),
    }
}

/// Lists the games on this network, and asks which to join.
pub fn choose_nearby(console: &mut Console) -> Result<NearbyGame, Stop> {
    let lookout = Lookout::start(|| ()).map_err(|error| Stop::Failed(error.to_string()))?;
    loop {
        thread::sleep(LOOKING_AROUND);
        let games = lookout.games();
        for (game, number) in games.iter().zip(1..) {
            let rules = game.rules.as_ref().map_or("rules of a later version".into(), ToString::to_string);
            console.say(format_args!("{number}. {}: {rules}", game.host))?;
        }
        let question = if games.is_empty() {
            "No game found nearby. Press Enter to look again: "
        } else {
            "Join which? Enter looks again: "
        };
        let number = console.ask_or_exit(question)?.text.parse::<usize>().ok();
        if let Some(game) = number.and_then(|number| games.get(number.checked_sub(1)?)) {
            return Ok(game.clone());
        }
    }
}
