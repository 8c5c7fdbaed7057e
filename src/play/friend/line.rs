//! The open line to a friend. It answers the network by itself, on the sockets' thread, whatever the player is doing.
//!
//! After every change the game is saved first, and only then is anything sent. If it cannot be saved, the messages
//! wait, and saving is tried again at each of the server's pulses.

use super::own_server::{Discovery, NotAnnounced, OwnServer};
use crate::net::bout::Bout;
use crate::net::chat::ChatError;
use crate::net::doors::Code;
use crate::net::io::{Network, Server, Sockets, networks};
use crate::net::letter::Role;
use crate::net::link::{Address, Link};
use crate::net::names::{ChatLine, Name};
use crate::net::papers::Papers;
use crate::net::party::{Door, Incoming, News, Party, Presence};
use crate::net::seal::Secrets;
use crate::play::journal::Journal;
use crate::position::{self, BattleState, Header, Opponent, Pair, Position};
use crate::rules::battle::{Refusal, Seat};
use crate::rules::grid::Square;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};
use web_time::Instant;

/// Past this much news that nobody has taken, the oldest is dropped.
const MOST_NEWS: usize = 200;

/// It stays open until the last clone of it is dropped.
#[derive(Clone)]
pub struct Line(Arc<Mutex<Core>>);

struct Core {
    party: Party,
    opened: Instant,
    journal: Journal,
    sockets: Option<Sockets>,
    own_server: Option<OwnServer>,
    claim: Option<Box<dyn Send>>,
    view: Arc<View>,
    news: VecDeque<News>,
    wake: Option<Box<dyn Fn() + Send>>,
}

/// How things stand. A new one is made whenever anything in it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub role: Role,
    pub link: Link,
    pub presence: Presence,
    /// Someone without the link who asks this host to be let in.
    pub knock: Option<(Name, Code)>,
    /// `None` for a guest that has yet to hear the terms.
    pub state: Option<Arc<BattleState>>,
    /// The game could not be saved, and nothing is sent until it has been.
    pub is_unsaved: bool,
    /// Those that a host's link may name, likeliest first.
    pub networks: Vec<Network>,
    pub discovery: Discovery,
    /// A guest that has no name, and has yet to be asked for one.
    pub needs_a_name: bool,
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Line")
    }
}

/// What a line needs besides its party.
pub(super) struct Fittings {
    pub journal: Journal,
    pub server: Option<Server>,
    pub claim: Option<Box<dyn Send>>,
}

impl Line {
    pub(super) fn open(party: Party, Fittings { journal, server, claim }: Fittings) -> io::Result<Self> {
        let address = server.as_ref().map_or_else(|| party.identity().address.clone(), Server::own_address);
        let on_every_network =
            server.as_ref().map(|server| server.socket).filter(|socket| socket.ip().is_unspecified());
        let own_server = server.as_ref().map(|server| OwnServer::of(server, &party.identity().address));
        let view = View::of(&party, own_server.as_ref(), None).into();
        let opened = Instant::now();
        let core =
            Core { party, opened, journal, sockets: None, own_server, claim, view, news: VecDeque::new(), wake: None };
        let line = Self(Arc::new(Mutex::new(core)));
        let core = Arc::downgrade(&line.0);
        let hear = move |door, incoming| {
            let Some(line) = core.upgrade().map(Self) else { return };
            // A host is always in the link's room, so the pulses there are its clock.
            if let (Some(socket), Door::Link, Incoming::Pulse) = (on_every_network, door, &incoming) {
                let networks = networks(socket);
                line.core().change_address(|server| server.networks = networks);
            }
            line.act(|party| party.hear(door, incoming));
        };
        line.core().sockets = Some(Sockets::start(address, server, hear)?);
        line.act(|_| ());
        Ok(line)
    }

    fn core(&self) -> MutexGuard<'_, Core> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn act<R>(&self, act: impl FnOnce(&mut Party) -> R) -> R {
        let mut core = self.core();
        let now = core.opened.elapsed();
        core.party.set_time(now);
        let result = act(&mut core.party);
        core.save_and_send();
        result
    }

    /// It is called, on any thread, when there is a new view or some news.
    pub fn wake_by(&self, wake: impl Fn() + Send + 'static) {
        self.core().wake = Some(Box::new(wake));
    }

    pub fn view(&self) -> Arc<View> {
        self.core().view.clone()
    }

    /// This machine is the server and has no browser game to hand out, so the friend needs the program.
    pub fn lacks_site(&self) -> bool {
        self.core().own_server.as_ref().is_some_and(|server| server.lacks_site)
    }

    /// Makes the link name one of [`View::networks`].
    pub fn choose_address(&self, address: Address) {
        self.core().change_address(|server| server.choose(address));
    }

    /// Tells the whole network the host's name and rules, until it has a guest.
    pub fn announce(&self) -> Result<(), NotAnnounced> {
        let core = &mut *self.core();
        core.own_server.as_mut().ok_or(NotAnnounced)?.announce(&mut core.party)?;
        core.save_and_send();
        Ok(())
    }

    pub fn stop_announcing(&self) {
        self.act(Party::close_nearby_door);
    }

    /// See [`Party::give_up_if_refused`].
    pub fn give_up_if_refused(&self) {
        self.act(Party::give_up_if_refused);
    }

    pub(super) fn take_news(&self) -> Vec<News> {
        self.core().news.drain(..).collect()
    }

    pub(in crate::play) fn journal(&self) -> Journal {
        self.core().journal.clone()
    }

    pub fn place(&self, secrets: Secrets) {
        self.core().journal.header.placed.clear();
        self.act(|party| party.place(secrets));
    }

    pub fn fire(&self, squares: &[Square]) -> Result<(), Refusal> {
        self.act(|party| party.fire(squares))
    }

    pub fn say(&self, line: ChatLine) -> Result<(), ChatError> {
        self.act(|party| party.say(line))
    }

    /// See [`Party::choose_name`].
    pub fn choose_name(&self, name: Name) {
        self.act(|party| party.choose_name(name));
    }

    /// See [`Party::decline_rematch`].
    pub fn decline_rematch(&self, in_words: ChatLine) -> bool {
        self.act(|party| party.decline_rematch(in_words))
    }

    pub fn answer_knock(&self, code: Code, lets_in: bool) {
        self.act(|party| party.answer_knock(code, lets_in));
    }

    pub fn resign(&self) -> Result<(), Refusal> {
        self.act(Party::resign)
    }

    /// For what the player has entered that is no move, and so is not sent.
    pub(in crate::play) fn change_header(&self, change: impl FnOnce(&mut Header)) {
        let mut core = self.core();
        change(&mut core.journal.header);
        core.save();
    }

    /// Leaves a game that the friend is not there to be told of. Only Records offers it again.
    pub fn abandon(&self) {
        self.change_header(|header| header.abandoned = true);
    }

    /// Goes on to the next game of the series, in a file of its own. Returns whether the last was settled and saved, so
    /// that it could.
    pub fn rematch(&self) -> bool {
        let mut core = self.core();
        core.save_and_send();
        let has_gone_on = core.journal.is_saved() && core.party.rematch();
        if has_gone_on {
            core.journal = core.journal.next_with_friend();
            core.save_and_send();
        }
        has_gone_on
    }

    /// Waits a moment for the last messages to get out.
    pub fn hang_up(&self) {
        let sockets = {
            let mut core = self.core();
            core.save_and_send();
            core.stop_announcing();
            core.sockets.take()
        };
        sockets.into_iter().for_each(Sockets::close);
    }
}

impl Core {
    fn save(&mut self) {
        if let Some(state) = &self.view.state {
            self.journal.save(&Position::Battle(BattleState::clone(state).into()));
        }
    }

    fn change_address(&mut self, change: impl FnOnce(&mut OwnServer)) {
        let Some(server) = &mut self.own_server else { return };
        change(server);
        self.party.set_address(server.address());
        self.save_and_send();
    }

    fn stop_announcing(&mut self) {
        if let Some(server) = &mut self.own_server {
            server.stop_announcing();
        }
    }

    fn save_and_send(&mut self) {
        let rooms = self.party.rooms();
        if rooms.iter().all(|&(door, _)| door != Door::Nearby) {
            self.stop_announcing();
        }
        let has_new_papers = self.party.take_unsaved();
        let unchanged = if has_new_papers { None } else { self.view.state.clone() };
        let mut view = View::of(&self.party, self.own_server.as_ref(), unchanged);
        // Another guest was quicker, or hosting failed. There will never be a game to go on with.
        let is_shut_out =
            matches!(view.presence, Presence::Stopped(_)) && !view.has_met() && !self.journal.header.abandoned;
        self.journal.header.abandoned |= is_shut_out;
        // Continue does not offer a rematch for as long as the friend has declined it.
        let is_declined = |view: &View| view.papers().is_some_and(Papers::is_declined_rematch);
        if is_declined(&view) || is_declined(&self.view) {
            self.journal.header.abandoned = is_declined(&view);
        }
        if let Some(state) = &view.state
            && (has_new_papers || is_shut_out || !self.journal.is_saved())
        {
            self.journal.save(&Position::Battle(BattleState::clone(state).into()));
            view.is_unsaved = !self.journal.is_saved();
        }
        let is_changed = has_new_papers || view != *self.view;
        if is_changed {
            self.view = view.into();
        }
        if self.claim.is_none() && self.view.state.is_some() {
            self.claim = self.journal.store().claim(self.party.identity().series());
        }

        if let Some(sockets) = &mut self.sockets {
            if !self.view.is_unsaved {
                for (door, outgoing) in self.party.take_outbox() {
                    sockets.send(door, outgoing);
                }
            }
            sockets.keep_open(rooms);
        }
        let news = self.party.take_news();
        if is_changed || !news.is_empty() {
            self.news.extend(news);
            self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
            self.wake.iter().for_each(|wake| wake());
        }
    }
}

impl View {
    fn of(party: &Party, own_server: Option<&OwnServer>, unchanged: Option<Arc<BattleState>>) -> Self {
        let (identity, state) = (party.identity(), || Some(Arc::new(state_of(party.bout()?, party.papers()?))));
        Self {
            role: identity.role,
            link: identity.link(),
            presence: party.presence(),
            knock: party.knock().filter(|_| identity.role == Role::Host),
            state: unchanged.or_else(state),
            is_unsaved: false,
            needs_a_name: party.needs_a_name(),
            networks: own_server.map(|server| server.networks.clone()).unwrap_or_default(),
            discovery: own_server.map(|server| server.discovery(party)).unwrap_or_default(),
        }
    }

    pub fn papers(&self) -> Option<&Papers> {
        Some(&self.state.as_ref()?.network.as_ref()?.papers)
    }

    pub fn friend(&self) -> Name {
        self.papers().map(|papers| papers.identity.friends_name()).unwrap_or_default()
    }

    /// The guest has its seat.
    pub fn has_met(&self) -> bool {
        self.papers().and_then(|papers| papers.identity.friend).is_some_and(|friend| friend.is_seated)
    }

    /// The same invitation by each of the host's other addresses, with the name of its network.
    pub fn other_links(&self) -> impl Iterator<Item = (&str, Link)> {
        let others = self.networks.iter().filter(|network| network.address != self.link.address);
        others
            .map(|network| (network.name.as_str(), Link { address: network.address.clone(), secret: self.link.secret }))
    }

    pub fn needs_a_fleet(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.fleet(Seat::First).is_none() && state.outcome().is_none())
    }
}

fn state_of(bout: &Bout, papers: Papers) -> BattleState {
    let secrets = Seat::BOTH.map(|seat| bout.secrets(seat));
    BattleState {
        battle: bout.battle().clone(),
        opponent: Opponent::Friend(papers.identity.friends_name()),
        fleets: secrets.map(|secrets| secrets?.fleet(&bout.terms.rules.waters).ok()),
        remembered: Vec::new(),
        pair: Pair::default(),
        bows: secrets.map(|secrets| secrets.map(Secrets::bows).unwrap_or_default()),
        resigned: bout.resigned(),
        network: Some(position::Network { has_begun: bout.has_begun(), check: bout.check(), papers: papers.into() }),
    }
}
