//! How a guest gets its seat: by the link, or first by knocking and being handed the link.

use super::bytes::{Bytes, Hash};
use super::frame::Frame;
use super::letter::Role;
use super::link::Secret;
use super::names::Name;
use super::papers::Friend;
use super::party::{Door, Party};
use super::trouble::Trouble;
use crate::rules::packing::check_room;
use std::fmt;

/// Six digits, which are the same on both screens unless someone is in between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Code(u32);

impl Code {
    fn of(handshake: Hash, challenge: Hash, response: Hash) -> Self {
        Self(u32::from_le_bytes(Bytes::of("code", &[&handshake.0, &challenge.0, &response.0]).0) % 1_000_000)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:03} {:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// One end of the nearby door.
pub struct Nearby {
    /// It is announced to the whole network, and only finds the door.
    key: Secret,
    visit: Visit,
}

#[derive(Clone, Copy)]
enum Visit {
    None,
    /// The guest has pledged this response.
    Pledged(Hash),
    Challenged {
        name: Name,
        pledge: Hash,
        challenge: Hash,
    },
    Waiting(Name, Code),
}

fn pledge_of(response: Hash) -> Hash {
    Hash::of("pledge", &[&response.0])
}

impl Nearby {
    pub fn key(&self) -> Secret {
        self.key
    }

    pub fn forget_visitor(&mut self) {
        self.visit = Visit::None;
    }

    pub fn knock(&self) -> Option<(Name, Code)> {
        if let Visit::Waiting(name, code) = self.visit { Some((name, code)) } else { None }
    }
}

impl Party {
    /// A host takes knocks there until it has a guest, and a guest knocks there until it has the link.
    pub fn use_nearby_door(&mut self, key: Secret) {
        self.nearby = self.identity.friend.is_none().then_some(Nearby { key, visit: Visit::None });
    }

    pub fn close_nearby_door(&mut self) {
        self.nearby = None;
    }

    /// It names the code, so that it cannot fall on someone who knocked a moment later.
    pub fn answer_knock(&mut self, code: Code, lets_in: bool) {
        if self.identity.role == Role::Host && self.knock().is_some_and(|(_, shown)| shown == code) {
            self.send(Door::Nearby, &if lets_in { Frame::Admitted(self.identity.secret) } else { Frame::Declined });
            self.nearby.iter_mut().for_each(Nearby::forget_visitor);
        }
    }

    pub(super) fn greet_nearby(&mut self) {
        if let (Role::Guest, Some(nearby)) = (self.identity.role, &mut self.nearby) {
            let response = Hash::fresh();
            nearby.visit = Visit::Pledged(response);
            self.send(Door::Nearby, &Frame::Knock { name: self.identity.name, pledge: pledge_of(response) });
        }
    }

    pub(super) fn hear_nearby(&mut self, frame: Frame, handshake: Hash) {
        let Some(nearby) = &mut self.nearby else { return };
        match (self.identity.role, nearby.visit, frame) {
            (Role::Host, Visit::None, Frame::Knock { name, pledge }) => {
                let challenge = Hash::fresh();
                nearby.visit = Visit::Challenged { name, pledge, challenge };
                self.send(Door::Nearby, &Frame::Challenge(challenge));
            }
            (Role::Guest, Visit::Pledged(response), Frame::Challenge(challenge)) => {
                nearby.visit = Visit::Waiting(self.identity.name, Code::of(handshake, challenge, response));
                self.send(Door::Nearby, &Frame::Response(response));
            }
            (Role::Host, Visit::Challenged { name, pledge, challenge }, Frame::Response(response))
                if pledge == pledge_of(response) =>
            {
                nearby.visit = Visit::Waiting(name, Code::of(handshake, challenge, response));
            }
            (Role::Guest, Visit::Waiting(..), Frame::Admitted(secret)) => {
                (self.identity.secret, self.nearby) = (secret, None)
            }
            (Role::Guest, _, Frame::Declined) => self.stop(Trouble::Declined),
            _ => {}
        }
    }

    fn is_taken_from(&self, key: Hash) -> bool {
        self.identity.friend.is_some_and(|friend| friend.key != key)
    }

    pub(super) fn greet_at_link(&mut self, key: Hash) {
        if let (Role::Host, Some(bout)) = (self.identity.role, &self.bout) {
            let offer = Frame::Offer { name: self.identity.name, terms: bout.terms.clone() };
            self.send(Door::Link, &if self.is_taken_from(key) { Frame::Full } else { offer });
        }
    }

    /// The guest saves its key before it accepts, so a seat is never given to a key that may have been lost.
    pub(super) fn hear_at_link(&mut self, frame: Frame, key: Hash) {
        match (self.identity.role, frame) {
            (Role::Host, Frame::Accept { .. }) if self.is_taken_from(key) => self.send(Door::Link, &Frame::Full),
            (Role::Host, Frame::Accept { name }) => {
                (self.identity.friend, self.nearby) = (Some(Friend { key, name, is_seated: true }), None);
                self.is_unsaved = true;
                self.send(Door::Link, &Frame::Seated);
            }
            (Role::Guest, _) if self.is_taken_from(key) => {}
            (Role::Guest, Frame::Offer { terms, .. }) if check_room(&terms.rules.waters).is_err() => {
                self.stop(Trouble::FriendIsNewer);
            }
            (Role::Guest, Frame::Offer { name, terms }) => {
                self.identity.friend.get_or_insert(Friend { key, name, is_seated: false });
                self.is_unsaved = true;
                self.bout.get_or_insert_with(|| self.identity.begin(terms));
                self.send(Door::Link, &Frame::Accept { name: self.identity.name });
            }
            (Role::Guest, Frame::Seated) => {
                self.identity.friend.iter_mut().for_each(|friend| friend.is_seated = true);
                self.is_unsaved = true;
            }
            (Role::Guest, Frame::Full) => self.stop(Trouble::Full),
            _ => {}
        }
    }
}
