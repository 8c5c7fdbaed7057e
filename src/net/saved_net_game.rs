//! All that a side keeps of a network game, so that it can be killed at any moment and go on.

use super::bytes::Bytes32;
use super::channel;
use super::chat::ChatLog;
use super::cheat::Cheat;
use super::letter::{GameTerms, Letter, PeerRole};
use super::link::{InviteLink, Secret, ServerAddress};
use super::net_game::NetGame;
use super::player_text::PlayerName;
use super::seal::FleetSecrets;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::net::SocketAddr;

/// What stays the same through a series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PeerIdentity {
    pub role: PeerRole,
    pub name: PlayerName,
    /// This side's private key, which is made for the one series.
    pub key: Bytes32,
    pub address: ServerAddress,
    pub secret: Secret,
    /// Where a host that is its own server listens.
    pub listen: Option<SocketAddr>,
    pub friend: Option<FriendIdentity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendIdentity {
    /// The public one.
    pub key: Bytes32,
    pub name: PlayerName,
    /// The host has given the seat to this guest's key. Until a guest has heard so, it asks again.
    pub is_seated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedNetGame {
    pub identity: PeerIdentity,
    pub terms: GameTerms,
    pub draft: Option<FleetSecrets>,
    pub cheat: Option<Cheat>,
    /// Both sides', in the order in which this side took them.
    pub letters: Vec<Letter>,
    /// `None` in a game of format 2. Read it with [`Self::chat`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chat: Option<ChatLog>,
    /// Who has declined a rematch: this side the game after this one, or the friend this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined_by: Option<PeerRole>,
}

impl PeerIdentity {
    pub fn generate(role: PeerRole, name: PlayerName, InviteLink { address, secret }: InviteLink) -> Self {
        Self {
            role,
            name,
            key: Bytes32::random(),
            address,
            secret,
            listen: None,
            friend: None,
        }
    }

    pub fn link(&self) -> InviteLink {
        InviteLink {
            address: self.address.clone(),
            secret: self.secret,
        }
    }

    pub fn friend_name(&self) -> PlayerName {
        self.friend.map(|friend| friend.name).unwrap_or_default()
    }

    /// Names this side of the series, and gives away nothing of it.
    pub fn series_id(&self) -> Secret {
        Secret::hash_of("series", &[&self.secret.0, self.role.as_str().as_bytes()])
    }

    /// Known only to the two who have met, so that a stranger with the link cannot sit in it.
    pub(super) fn game_room_id(&self) -> Option<Secret> {
        let mut keys = [
            channel::public_key(self.key),
            self.friend.filter(|friend| friend.is_seated)?.key,
        ];
        keys.rotate_left(self.role as usize);
        Some(Secret::hash_of("game room", &[&self.secret.0, &keys[0].0, &keys[1].0]))
    }

    pub(super) fn new_game(&self, terms: GameTerms) -> NetGame {
        NetGame::new(terms, self.role, self.key, self.secret)
    }
}

impl SavedNetGame {
    pub fn chat(&self) -> Cow<'_, ChatLog> {
        match &self.chat {
            Some(chat) => Cow::Borrowed(chat),
            None => Cow::Owned(ChatLog::from_letters(&self.letters)),
        }
    }

    /// This side has declined the friend's offer of another game.
    pub fn has_declined_rematch(&self) -> bool {
        self.declined_by == Some(self.identity.role)
    }

    /// This game is a rematch that the friend has declined.
    pub fn is_declined_by_friend(&self) -> bool {
        self.declined_by == Some(self.identity.role.other())
    }

    /// `None` if they have been tampered with.
    pub fn replay(&self) -> Option<NetGame> {
        let mut bout = self.identity.new_game(self.terms.clone());
        self.letters
            .iter()
            .try_for_each(|letter| bout.accept_letter(letter).map(drop))
            .ok()?;
        self.draft
            .iter()
            .try_for_each(|draft| draft.to_fleet(&self.terms.rules.fleet_rules).map(drop))
            .ok()?;
        (bout.unsealed_fleet, bout.cheat) = (self.draft.clone(), self.cheat);
        Some(bout)
    }
}
