//! All that a side keeps of a network game, so that it can be killed at any moment and go on.

use super::bout::Bout;
use super::bytes::Hash;
use super::channel;
use super::chat::Chat;
use super::cheat::Cheat;
use super::letter::{Letter, Role, Terms};
use super::link::{Address, Link, Secret};
use super::names::Name;
use super::seal::Secrets;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::net::SocketAddr;

/// What stays the same through a series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub role: Role,
    pub name: Name,
    /// This side's private key, which is made for the one series.
    pub key: Hash,
    pub address: Address,
    pub secret: Secret,
    /// Where a host that is its own server listens.
    pub listen: Option<SocketAddr>,
    pub friend: Option<Friend>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    /// The public one.
    pub key: Hash,
    pub name: Name,
    /// The host has given the seat to this guest's key. Until a guest has heard so, it asks again.
    pub is_seated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Papers {
    pub identity: Identity,
    pub terms: Terms,
    pub draft: Option<Secrets>,
    pub cheat: Option<Cheat>,
    /// Both sides', in the order in which this side took them.
    pub letters: Vec<Letter>,
    /// `None` in a game of format 2. Read it with [`Self::chat`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chat: Option<Chat>,
    /// Who has declined a rematch: this side the game after this one, or the friend this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined_by: Option<Role>,
}

impl Identity {
    pub fn fresh(role: Role, name: Name, Link { address, secret }: Link) -> Self {
        Self { role, name, key: Hash::fresh(), address, secret, listen: None, friend: None }
    }

    pub fn link(&self) -> Link {
        Link { address: self.address.clone(), secret: self.secret }
    }

    pub fn friends_name(&self) -> Name {
        self.friend.map(|friend| friend.name).unwrap_or_default()
    }

    /// Names this side of the series, and gives away nothing of it.
    pub fn series(&self) -> Secret {
        Secret::of("series", &[&self.secret.0, self.role.word().as_bytes()])
    }

    /// Known only to the two who have met, so that a stranger with the link cannot sit in it.
    pub(super) fn private_room(&self) -> Option<Secret> {
        let mut keys = [channel::public_key(self.key), self.friend.filter(|friend| friend.is_seated)?.key];
        keys.rotate_left(self.role as usize);
        Some(Secret::of("game room", &[&self.secret.0, &keys[0].0, &keys[1].0]))
    }

    pub(super) fn begin(&self, terms: Terms) -> Bout {
        Bout::new(terms, self.role, self.key, self.secret)
    }
}

impl Papers {
    pub fn chat(&self) -> Cow<'_, Chat> {
        match &self.chat {
            Some(chat) => Cow::Borrowed(chat),
            None => Cow::Owned(Chat::from_letters(&self.letters)),
        }
    }

    /// This side has declined the friend's offer of another game.
    pub fn has_declined_rematch(&self) -> bool {
        self.declined_by == Some(self.identity.role)
    }

    /// This game is a rematch that the friend has declined.
    pub fn is_declined_rematch(&self) -> bool {
        self.declined_by == Some(self.identity.role.other())
    }

    /// `None` if they have been tampered with.
    pub fn replay(&self) -> Option<Bout> {
        let mut bout = self.identity.begin(self.terms.clone());
        self.letters.iter().try_for_each(|letter| bout.take(letter).map(drop)).ok()?;
        self.draft.iter().try_for_each(|draft| draft.fleet(&self.terms.rules.waters).map(drop)).ok()?;
        (bout.draft, bout.cheat) = (self.draft.clone(), self.cheat);
        Some(bout)
    }
}
