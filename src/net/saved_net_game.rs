//! What a side saves of a network game. It is enough to resume from, at whatever moment the program is killed.

use super::bytes::Bytes32;
use super::channel;
use super::chat::ChatLog;
use super::cheat::Cheat;
use super::letter::Letter;
use super::link::{InviteLink, Secret, ServerAddress};
use super::net_game::NetGame;
use super::player_text::PlayerName;
use super::seal::FleetSecrets;
use super::terms::{GameTerms, PeerRole};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::net::SocketAddr;

/// Who this side is, where it connects, and whom it plays. It is carried over from game to game of a series.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PeerIdentity {
    pub role: PeerRole,
    /// The name of this side's player.
    pub name: PlayerName,
    /// This side's private key, which is generated for this one series.
    pub key: Bytes32,
    /// The relay server's address, as the invitation link gives it.
    pub address: ServerAddress,
    /// The invitation link's secret.
    pub secret: Secret,
    /// Where this side's embedded server listens. It is `None` for a guest, and for a host that uses another server.
    pub listen: Option<SocketAddr>,
    /// The other side. It is `None` until a guest has received the host's offer, or a host has seated a guest.
    pub friend: Option<FriendIdentity>,
}

/// What this side knows of the other side of the series.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FriendIdentity {
    /// The friend's public key.
    pub key: Bytes32,
    pub name: PlayerName,
    /// Whether the host has given the guest's seat to the guest's key. A guest asks again until it has been told so.
    pub is_seated: bool,
}

/// One game of a series, as this side saves it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedNetGame {
    pub identity: PeerIdentity,
    pub terms: GameTerms,
    /// This side's fleet, if it has been placed and not yet sealed.
    pub draft: Option<FleetSecrets>,
    /// What the friend was caught at, if anything.
    pub cheat: Option<Cheat>,
    /// Both sides' letters, in the order in which this side accepted them.
    pub letters: Vec<Letter>,
    /// The game's chat, or `None` in a file of format 2. Read it with [`Self::chat`], which handles both.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chat: Option<ChatLog>,
    /// Who has declined a rematch, if anyone. This side's role means that it declined the game after this one. The
    /// friend's role means that this game is the rematch, and that the friend declined it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declined_by: Option<PeerRole>,
}

impl PeerIdentity {
    /// Makes the identity for a new series, with a random private key.
    pub fn generate(role: PeerRole, name: PlayerName, link: InviteLink) -> Self {
        Self {
            role,
            name,
            key: Bytes32::random(),
            address: link.address,
            secret: link.secret,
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

    /// The friend's name, which is empty while there is no friend.
    pub fn friend_name(&self) -> PlayerName {
        self.friend.map(|friend| friend.name).unwrap_or_default()
    }

    /// An identifier for this side of the series. It is a hash, so it does not give the link's secret away.
    pub fn series_id(&self) -> Secret {
        Secret::hash_of("series", &[&self.secret.0, self.role.as_str().as_bytes()])
    }

    /// The name of the game room, or `None` until the guest is seated.
    ///
    /// It depends on both sides' public keys, so that a stranger who has the link cannot take a seat in that room.
    pub(super) fn game_room_id(&self) -> Option<Secret> {
        let friend = self.friend?;
        if !friend.is_seated {
            return None;
        }

        let own_key = channel::public_key(self.key);
        let (host_key, guest_key) = match self.role {
            PeerRole::Host => (own_key, friend.key),
            PeerRole::Guest => (friend.key, own_key),
        };
        Some(Secret::hash_of(
            "game room",
            &[&self.secret.0, &host_key.0, &guest_key.0],
        ))
    }

    /// Starts a game of this series, with no letters.
    pub(super) fn new_game(&self, terms: GameTerms) -> NetGame {
        NetGame::new(terms, self.role, self.key, self.secret)
    }
}

impl SavedNetGame {
    /// The game's chat. For a file that has no chat log, it is rebuilt from the letters.
    pub fn chat(&self) -> Cow<'_, ChatLog> {
        match &self.chat {
            Some(chat) => Cow::Borrowed(chat),
            None => Cow::Owned(ChatLog::from_letters(&self.letters)),
        }
    }

    /// Whether this side has declined the friend's offer of another game.
    pub fn has_declined_rematch(&self) -> bool {
        self.declined_by == Some(self.identity.role)
    }

    /// Whether this game is a rematch that the friend has declined.
    pub fn is_declined_by_friend(&self) -> bool {
        self.declined_by == Some(self.identity.role.other())
    }

    /// Rebuilds the game by accepting its letters again. Returns `None` if a letter or the unsealed fleet fails its
    /// checks, which means that the file has been tampered with.
    pub fn replay(&self) -> Option<NetGame> {
        let mut game = self.identity.new_game(self.terms.clone());
        for letter in &self.letters {
            game.accept_letter(letter).ok()?;
        }

        if let Some(unsealed_fleet) = &self.draft
            && unsealed_fleet.to_fleet(&self.terms.rules.fleet_rules).is_err()
        {
            return None;
        }
        game.unsealed_fleet = self.draft.clone();
        game.cheat = self.cheat;
        Some(game)
    }
}
