//! One side of a series of games: which rooms it wants to be in, what it says there, and what it makes of the answers.
//!
//! Whoever drives it must save [`Party::papers`], if they have changed, before sending anything from its outbox.

mod chat;
mod connection;
mod letters;
mod naming;
mod rematch;

use super::bout::{Bout, Check};
use super::channel::{self, Channel, Fault, Heard};
use super::chat::Chat;
use super::doors::{Code, Nearby};
use super::frame::{Frame, Standing};
use super::letter::{Letter, Message, Role, Tally, Terms};
use super::link::{Address, Secret};
use super::names::{ChatLine, Name};
use super::papers::{Identity, Papers};
use super::relay::{self, Notice, Pairing};
use super::seal::Secrets;
use super::trouble::Trouble;
use crate::rules::battle::{self, Seat};
use crate::rules::grid::Square;
use chat::ChatLimits;
use connection::SeatLosses;
use std::cmp::Ordering;

/// A room on the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Door {
    /// For a guest without the link. The host may hand it over here.
    Nearby,
    /// For whoever has the link. The first is given the seat, and the others are told that it is taken.
    Link,
    Game,
}

/// What a socket has to tell.
#[derive(Clone, Debug)]
pub enum Incoming {
    Notice(Notice),
    Data(Vec<u8>),
    /// It could not be opened, or has closed. It is tried again for as long as its room is wanted.
    Down(Trouble),
    /// The server is still there. It says so every few seconds.
    Pulse,
}

impl Incoming {
    /// `None` for a text message that this version does not know.
    pub fn from_text(text: &str) -> Option<Self> {
        if text == relay::PULSE { Some(Self::Pulse) } else { Notice::read(text).map(Self::Notice) }
    }
}

#[derive(Clone, Debug)]
pub enum Outgoing {
    Ready(Pairing),
    Data(Vec<u8>),
    /// Close the socket, and open another.
    StartAfresh,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Presence {
    /// A guest, before it has the seat.
    Joining,
    /// A guest without the link, while the host compares this code with its own.
    Knocking(Code),
    /// A host, before it has a guest.
    Inviting,
    /// The server is there, and the friend is not.
    Away,
    /// The server is not, or a guest that has no seat yet is waiting there for its host. It keeps trying.
    Offline(Trouble),
    /// In this game, with nothing to catch up on.
    Here,
    /// Still in the last game, and asked for a rematch.
    Lingering,
    /// Already in the next game.
    OffersRematch,
    /// Nothing more is tried.
    Stopped(Trouble),
}

impl Presence {
    /// The friend would hear what was said.
    pub fn is_in_earshot(&self) -> bool {
        matches!(self, Self::Here | Self::Lingering | Self::OffersRematch)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Said(Seat, ChatLine),
    /// The friend has gone over the limit, and lines are being left out.
    ChatTooFast,
    /// Someone came to the door and could not be let in.
    TurnedAway(Trouble),
}

pub struct Party {
    pub(super) identity: Identity,
    /// `None` for a guest that has yet to hear the terms.
    pub(super) bout: Option<Bout>,
    /// The letters of the series' earlier games, for a friend whose file is still in one of them.
    earlier: Vec<(u32, Vec<Letter>)>,
    chat: Chat,
    chat_limits: ChatLimits,
    /// As in [`Papers::declined_by`].
    declined_by: Option<Role>,
    /// The player has answered the question of their name, if only with none.
    has_chosen_name: bool,
    pub(super) nearby: Option<Nearby>,
    channels: [Option<Channel>; 3],
    /// As the friend last told it over the channel that is now open.
    standing: Option<Standing>,
    /// Nobody else is in the game's room.
    is_alone: bool,
    outage: Option<Trouble>,
    /// The game is new, and no server has yet answered. Until one has, a refusal may mean a wrong address.
    is_untried: bool,
    gives_up_if_refused: bool,
    seat_losses: SeatLosses,
    pub(super) trouble: Option<Trouble>,
    pub(super) is_unsaved: bool,
    outbox: Vec<(Door, Outgoing)>,
    pub(super) news: Vec<News>,
}

impl Party {
    fn new(identity: Identity, bout: Option<Bout>, is_untried: bool) -> Self {
        Self {
            identity,
            bout,
            earlier: Vec::new(),
            chat: Chat::default(),
            chat_limits: ChatLimits::default(),
            declined_by: None,
            has_chosen_name: false,
            nearby: None,
            channels: Default::default(),
            standing: None,
            is_alone: false,
            outage: None,
            is_untried,
            gives_up_if_refused: false,
            seat_losses: SeatLosses::default(),
            trouble: None,
            is_unsaved: true,
            outbox: Vec::new(),
            news: Vec::new(),
        }
    }

    pub fn host(identity: Identity, terms: Terms) -> Self {
        let bout = identity.begin(terms);
        Self::new(identity, Some(bout), true)
    }

    pub fn join(identity: Identity) -> Self {
        Self::new(identity, None, true)
    }

    /// `None` if the papers have been tampered with.
    pub fn resume(papers: &Papers, earlier: Vec<Papers>) -> Option<Self> {
        let earlier = earlier.into_iter().map(|papers| (papers.terms.game, papers.letters)).collect();
        let fresh = Self::new(papers.identity.clone(), Some(papers.replay()?), false);
        Some(Self { earlier, chat: papers.chat().into_owned(), declined_by: papers.declined_by, ..fresh })
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// For a host whose own server has come to be known by another address.
    pub fn set_address(&mut self, address: Address) {
        if self.identity.address != address {
            self.identity.address = address;
            self.is_unsaved = true;
        }
    }

    pub fn bout(&self) -> Option<&Bout> {
        self.bout.as_ref()
    }

    pub fn papers(&self) -> Option<Papers> {
        let bout = self.bout.as_ref()?;
        Some(Papers {
            identity: self.identity.clone(),
            terms: bout.terms.clone(),
            draft: bout.draft.clone(),
            cheat: bout.cheat,
            letters: bout.letters().to_vec(),
            chat: Some(self.chat.clone()),
            declined_by: self.declined_by,
        })
    }

    /// Whether the papers have changed since this was last asked.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub fn take_outbox(&mut self) -> Vec<(Door, Outgoing)> {
        std::mem::take(&mut self.outbox)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn is_seated(&self) -> bool {
        self.identity.friend.is_some_and(|friend| friend.is_seated)
    }

    /// What keys the handshake behind a door, if this side should be there now.
    fn secret_of(&self, door: Door) -> Option<Secret> {
        let (is_host, nearby) = (self.identity.role == Role::Host, self.nearby.as_ref().map(Nearby::key));
        match door {
            _ if self.trouble.is_some() => None,
            Door::Nearby => nearby,
            // A host whose file is behind may have forgotten its guest, so a guest that is left alone asks again.
            Door::Link => {
                (is_host || self.is_alone || !self.is_seated() && nearby.is_none()).then_some(self.identity.secret)
            }
            Door::Game => self.is_seated().then_some(self.identity.secret),
        }
    }

    /// The path of each room that it wants a socket to.
    pub fn rooms(&self) -> Vec<(Door, String)> {
        let room = |door| {
            let secret = self.secret_of(door)?;
            let room =
                if door == Door::Game { self.identity.private_room()? } else { Secret::of("door", &[&secret.0]) };
            Some((door, relay::path(room, self.identity.role)))
        };
        [Door::Nearby, Door::Link, Door::Game].into_iter().filter_map(room).collect()
    }

    pub fn presence(&self) -> Presence {
        let game =
            self.standing.zip(self.bout.as_ref()).map(|(standing, bout)| (standing.game.cmp(&bout.terms.game), bout));
        match (&self.trouble, &self.outage, game) {
            (Some(trouble), ..) => Presence::Stopped(trouble.clone()),
            (_, Some(outage), _) => Presence::Offline(outage.clone()),
            _ if self.is_live() => Presence::Here,
            (.., Some((Ordering::Less, _))) => Presence::Lingering,
            (.., Some((Ordering::Greater, bout))) if bout.check() == Check::Settled => Presence::OffersRematch,
            _ if self.is_seated() => Presence::Away,
            _ if self.identity.role == Role::Host => Presence::Inviting,
            _ => self.knock().map_or(Presence::Joining, |(_, code)| Presence::Knocking(code)),
        }
    }

    /// Nothing new is written until both sides have all that either had, or one whose file is behind would write a
    /// second letter with the number of one that it had lost.
    fn is_live(&self) -> bool {
        self.standing.zip(self.bout.as_ref()).is_some_and(|(theirs, bout)| {
            let ours = Tally::of(bout.letters()).counts;
            theirs.game == bout.terms.game && (0..2).all(|role| ours[role] >= theirs.tally.counts[role])
        })
    }

    pub fn place(&mut self, secrets: Secrets) {
        if let Some(bout) = self.bout.as_mut().filter(|bout| bout.secrets(Seat::First).is_none()) {
            (bout.draft, self.is_unsaved) = (Some(secrets), true);
            self.write_what_is_owed();
        }
    }

    pub fn fire(&mut self, squares: &[Square]) -> Result<(), battle::Refusal> {
        self.bout.as_ref().ok_or(battle::Refusal::OutOfTurn)?.may_fire(squares)?;
        self.write(Message::Fire(squares.to_vec()))
    }

    pub fn resign(&mut self) -> Result<(), battle::Refusal> {
        if self.bout.as_ref().is_none_or(Bout::is_over) {
            return Err(battle::Refusal::GameOver);
        }
        self.write(Message::Resign)?;
        self.write_what_is_owed();
        Ok(())
    }

    fn hang_up(&mut self, door: Door) {
        self.channels[door as usize] = None;
        match door {
            Door::Game => self.standing = None,
            Door::Nearby => self.nearby.iter_mut().for_each(Nearby::forget_visitor),
            Door::Link => {}
        }
    }

    pub(super) fn stop(&mut self, trouble: Trouble) {
        self.trouble.get_or_insert(trouble);
        self.standing = None;
    }

    fn decrypt(&mut self, door: Door, message: &[u8]) {
        let Some(channel) = self.channels[door as usize].take() else { return };
        match channel.hear(message, &mut |message| self.outbox.push((door, Outgoing::Data(message)))) {
            Ok((channel, heard)) => {
                let identities = channel.identities();
                self.channels[door as usize] = Some(channel);
                let Some((key, handshake)) = identities else { return };
                if self.is_main(door) {
                    self.outage = None;
                }
                match (door, heard) {
                    (_, Heard::Nothing) => {}
                    (Door::Nearby, Heard::Opened) => self.greet_nearby(),
                    (Door::Nearby, Heard::Frame(frame)) => self.hear_nearby(frame, handshake),
                    (Door::Link, Heard::Opened) => self.greet_at_link(key),
                    (Door::Link, Heard::Frame(frame)) => self.hear_at_link(frame, key),
                    (Door::Game, _) if self.identity.friend.is_none_or(|friend| friend.key != key) => {
                        self.hang_up(door)
                    }
                    (Door::Game, Heard::Opened) => self.tell_standing(),
                    (Door::Game, Heard::Frame(frame)) => self.hear_in_game(frame),
                }
            }
            Err(fault) => {
                self.hang_up(door);
                self.suffer(door, fault);
            }
        }
    }

    /// Whoever else is at a door may be anybody, and so cannot end a game that is hosted or under way.
    fn suffer(&mut self, door: Door, fault: Fault) {
        let is_stranger = door != Door::Game && (self.identity.role == Role::Host || self.is_seated());
        let trouble = match fault {
            Fault::Noise if is_stranger => return,
            Fault::Noise => return self.outbox.push((door, Outgoing::StartAfresh)),
            Fault::Version(theirs) if theirs < channel::VERSION => Trouble::FriendIsOlder,
            Fault::Version(_) | Fault::UnknownFrame => Trouble::FriendIsNewer,
        };
        match is_stranger {
            true => self.news.extend((!self.is_seated()).then_some(News::TurnedAway(trouble))),
            false => self.stop(trouble),
        }
    }

    pub(super) fn send(&mut self, door: Door, frame: &Frame) {
        self.send_bytes(door, &serde_json::to_vec(frame).unwrap_or_default());
    }

    pub(super) fn send_bytes(&mut self, door: Door, plain: &[u8]) {
        let message = self.channels[door as usize].as_mut().and_then(|channel| channel.wrap(plain));
        self.outbox.extend(message.map(|message| (door, Outgoing::Data(message))));
    }

    /// Who is at the nearby door, and the code that both screens show.
    pub fn knock(&self) -> Option<(Name, Code)> {
        self.nearby.as_ref()?.knock()
    }
}
