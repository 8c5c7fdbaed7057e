//! The read-only picture of a connection that a front end looks at.

use super::embedded_server::{EmbeddedServer, LanVisibility};
use crate::net::admission::JoinRequest;
use crate::net::io::ReachableNetwork;
use crate::net::link::InviteLink;
use crate::net::peer::{Peer, Presence};
use crate::net::player_text::PlayerName;
use crate::net::saved_net_game::SavedNetGame;
use crate::net::seal::FleetSecrets;
use crate::net::terms::PeerRole;
use crate::rules::battle::Seat;
use crate::state::{BattleState, LocalPlayers, NetBattleState, Opponent, Participant};
use std::sync::Arc;

/// The state of a connection and of its game at one moment. A new one is made whenever anything in it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct ConnectionSnapshot {
    /// Whether this side is the host or the guest.
    pub role: PeerRole,
    /// The link that invites the guest to this series.
    pub link: InviteLink,
    /// Whether the friend is there, and if not, why not.
    pub presence: Presence,
    /// The name of someone without the link who asks this host to let them in, and the code that both screens show.
    pub join_request: Option<JoinRequest>,
    /// The Battle. `None` for a guest that has yet to receive its terms.
    pub state: Option<Arc<BattleState>>,
    /// Whether the game could not be saved. Nothing is sent until it has been.
    pub has_save_failed: bool,
    /// The networks whose address a host's link may name, likeliest first. Empty unless this machine is the server.
    pub networks: Vec<ReachableNetwork>,
    pub lan_visibility: LanVisibility,
    /// Whether this side is a guest that has no name, and has yet to be asked for one.
    pub needs_a_name: bool,
}

impl ConnectionSnapshot {
    /// Takes a snapshot. `unchanged_state` is the last snapshot's Battle if that is still true, which saves building it.
    pub(super) fn from_peer(
        peer: &Peer,
        embedded_server: Option<&EmbeddedServer>,
        unchanged_state: Option<Arc<BattleState>>,
    ) -> Self {
        let identity = peer.identity();
        let join_request = match identity.role {
            PeerRole::Host => peer.join_request(),
            PeerRole::Guest => None,
        };
        let mut snapshot = Self {
            role: identity.role,
            link: identity.link(),
            presence: peer.presence(),
            join_request,
            state: unchanged_state.or_else(|| build_battle_state(peer).map(Arc::new)),
            has_save_failed: false,
            networks: Vec::new(),
            lan_visibility: LanVisibility::Unavailable,
            needs_a_name: peer.needs_a_name(),
        };
        if let Some(server) = embedded_server {
            snapshot.networks = server.networks.clone();
            snapshot.lan_visibility = server.lan_visibility(peer);
        }
        snapshot
    }

    /// The game's letters and keys. `None` for a guest that has yet to receive the terms.
    pub fn saved_game(&self) -> Option<&SavedNetGame> {
        let network = self.state.as_ref()?.network.as_ref()?;
        Some(&network.saved_game)
    }

    /// The friend's name, which is empty if it is not known.
    pub fn friend_name(&self) -> PlayerName {
        self.saved_game()
            .map(|saved_game| saved_game.identity.friend_name())
            .unwrap_or_default()
    }

    /// Whether the host has given a guest the seat.
    pub fn is_guest_seated(&self) -> bool {
        self.saved_game()
            .and_then(|saved_game| saved_game.identity.friend)
            .is_some_and(|friend| friend.is_seated)
    }

    /// The same invitation by each of the host's other addresses, with the name of its network.
    pub fn other_links(&self) -> impl Iterator<Item = (&str, InviteLink)> {
        self.networks
            .iter()
            .filter(|network| network.address != self.link.address)
            .map(|network| {
                let link = InviteLink {
                    address: network.address.clone(),
                    secret: self.link.secret,
                };
                (network.interface_name.as_str(), link)
            })
    }

    /// Whether the game is waiting for this side to place its fleet.
    pub fn needs_a_fleet(&self) -> bool {
        self.state
            .as_ref()
            .is_some_and(|state| state.fleet(Seat::First).is_none() && state.outcome().is_none())
    }

    /// The side that has declined a rematch, if one has.
    pub fn rematch_declined_by(&self) -> Option<Participant> {
        let declining_role = self.saved_game()?.declined_by?;
        if declining_role == self.role {
            Some(Participant::You)
        } else {
            Some(Participant::Friend(self.friend_name()))
        }
    }

    /// Whether this game is a rematch that the friend has declined.
    pub(super) fn is_declined_by_friend(&self) -> bool {
        self.saved_game().is_some_and(SavedNetGame::is_declined_by_friend)
    }

    /// Whether the friend has offered a rematch, and this side has yet to answer.
    pub fn has_open_rematch_offer(&self) -> bool {
        self.presence == Presence::OffersRematch && self.rematch_declined_by().is_none()
    }

    /// Whether some of this side's chat is waiting for the friend.
    pub fn has_unsent_chat(&self) -> bool {
        self.saved_game()
            .is_some_and(|saved_game| !saved_game.chat().unsent.is_empty())
    }
}

/// The peer's game, in the form that the front ends and the store use. `None` if the peer has no game yet.
fn build_battle_state(peer: &Peer) -> Option<BattleState> {
    let game = peer.game()?;
    let saved_game = peer.to_saved()?;

    // A seat's secrets are `None` until its fleet has been placed or revealed.
    let secrets_by_seat = Seat::BOTH.map(|seat| game.fleet_secrets(seat));
    let fleets = secrets_by_seat.map(|secrets| secrets?.to_fleet(&game.terms.rules.fleet_rules).ok());
    let bows = secrets_by_seat.map(|secrets| secrets.map(FleetSecrets::bows).unwrap_or_default());

    Some(BattleState {
        battle: game.battle().clone(),
        opponent: Opponent::Friend(saved_game.identity.friend_name()),
        fleets,
        remembered_fleets: Vec::new(),
        local_players: LocalPlayers::default(),
        bows,
        resigned: game.resigned_by_seat(),
        network: Some(NetBattleState {
            has_begun: game.has_begun(),
            verification: game.verification(),
            saved_game: Arc::new(saved_game),
        }),
    })
}
