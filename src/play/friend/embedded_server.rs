//! The state of a host that is its own server: which of this machine's addresses its link names, and whether its game
//! is announced on the local network.

use crate::net::io::{LanAnnouncement, ReachableNetwork, RelayServer};
use crate::net::link::{Secret, ServerAddress};
use crate::net::peer::Peer;
use std::net::SocketAddr;

/// Whether a game can be found on the host's network without its link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LanVisibility {
    /// This machine is not the server, or listens only on loopback, or the guest has come.
    #[default]
    Unavailable,
    /// The game could be announced, and is not.
    Off,
    /// The game is being announced.
    On,
}

/// The error for a game that cannot be announced on the local network.
#[derive(Debug, thiserror::Error)]
#[error("this game cannot be announced on the network, so your friend needs the link")]
pub struct LanAnnounceError;

/// What a connection knows of the relay server that runs inside the host's own game.
pub(super) struct EmbeddedServer {
    listen_addr: SocketAddr,
    /// Whether the server has no browser game to hand out.
    pub lacks_browser_game: bool,
    /// The networks on which the server can be reached, likeliest first. Empty if it listens on one address only, or if
    /// this machine is on no network.
    pub networks: Vec<ReachableNetwork>,
    /// The player's choice, or the address of a link that was sent earlier. The link names it whenever this machine has
    /// it.
    chosen_address: Option<ServerAddress>,
    /// What the link names when there is no network to name.
    fallback_address: ServerAddress,
    /// The game's announcement on the local network, which lasts until this is dropped.
    announcement: Option<LanAnnouncement>,
}

impl EmbeddedServer {
    /// `link_address` is the address that the link has so far.
    pub fn new(server: &RelayServer, link_address: &ServerAddress) -> Self {
        // A link that names any address but the server's default was chosen, or sent, earlier.
        let chosen_address = if *link_address == server.external_address() {
            None
        } else {
            Some(link_address.clone())
        };
        Self {
            listen_addr: server.listen_addr,
            lacks_browser_game: !server.has_site(),
            networks: server.networks(),
            chosen_address,
            fallback_address: server.local_address(),
            announcement: None,
        }
    }

    /// The address that the link should name: the chosen one if this machine has it, or else the likeliest.
    pub fn link_address(&self) -> ServerAddress {
        let chosen = self
            .networks
            .iter()
            .find(|network| Some(&network.address) == self.chosen_address.as_ref());
        match chosen.or(self.networks.first()) {
            Some(network) => network.address.clone(),
            None => self.fallback_address.clone(),
        }
    }

    pub fn choose_address(&mut self, address: ServerAddress) {
        self.chosen_address = Some(address);
    }

    pub fn lan_visibility(&self, peer: &Peer) -> LanVisibility {
        if self.listen_addr.ip().is_loopback() || peer.identity().friend.is_some() {
            LanVisibility::Unavailable
        } else if self.announcement.is_some() {
            LanVisibility::On
        } else {
            LanVisibility::Off
        }
    }

    /// Announces the game on the local network, and makes the peer take join requests from there.
    pub fn start_announcing(&mut self, peer: &mut Peer) -> Result<(), LanAnnounceError> {
        match self.lan_visibility(peer) {
            LanVisibility::On => return Ok(()),
            LanVisibility::Unavailable => return Err(LanAnnounceError),
            LanVisibility::Off => {}
        }
        let game = peer.game().ok_or(LanAnnounceError)?;

        // Anyone nearby can read the announcement, so it carries a stand-in for the link's secret.
        let announced_secret = Secret::random();
        let announcement = LanAnnouncement::start(
            self.listen_addr,
            announced_secret,
            peer.identity().name,
            &game.terms.rules,
        )
        .ok_or(LanAnnounceError)?;
        self.announcement = Some(announcement);
        peer.start_nearby_admission(announced_secret);
        Ok(())
    }

    pub fn stop_announcing(&mut self) {
        self.announcement = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn networks(addresses: &[&str]) -> Vec<ReachableNetwork> {
        addresses
            .iter()
            .map(|address| ReachableNetwork {
                interface_name: "eth".into(),
                address: address.parse().unwrap(),
            })
            .collect()
    }

    #[test]
    fn the_link_names_the_chosen_address_while_the_machine_has_it_and_otherwise_the_likeliest() {
        let server = RelayServer::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let mut embedded = EmbeddedServer::new(&server, &server.external_address());
        embedded.networks = networks(&["10.0.0.1", "10.0.0.2"]);
        assert_eq!(embedded.link_address().to_string(), "http://10.0.0.1/");

        embedded.choose_address("10.0.0.2".parse().unwrap());
        for (addresses, link_address) in [
            (["10.0.0.1", "10.0.0.3"], "http://10.0.0.1/"),
            (["10.0.0.3", "10.0.0.2"], "http://10.0.0.2/"),
        ] {
            embedded.networks = networks(&addresses);
            assert_eq!(embedded.link_address().to_string(), link_address);
        }

        embedded.networks.clear();
        assert_eq!(embedded.link_address(), server.local_address());
    }
}
