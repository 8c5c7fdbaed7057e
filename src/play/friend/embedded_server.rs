//! A host that is its own server: which of this machine's addresses its link names, and whether it can be found nearby.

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
    Off,
    On,
}

#[derive(Debug, thiserror::Error)]
#[error("this game cannot be announced on the network, so your friend needs the link")]
pub struct LanAnnounceError;

/// What a line knows of the server that runs beside it.
pub(super) struct EmbeddedServer {
    listen_addr: SocketAddr,
    pub lacks_site: bool,
    /// Likeliest first. Empty if it listens on one address only, or if this machine is on no network.
    pub networks: Vec<ReachableNetwork>,
    /// The player's choice, or the address of a link that was sent earlier. It holds whenever this machine has it.
    chosen_address: Option<ServerAddress>,
    /// What the link names when there is no network to name.
    fallback_address: ServerAddress,
    announcement: Option<LanAnnouncement>,
}

impl EmbeddedServer {
    /// `named` is the address that the link has so far.
    pub fn new(server: &RelayServer, named: &ServerAddress) -> Self {
        Self {
            listen_addr: server.listen_addr,
            lacks_site: !server.has_site(),
            networks: server.networks(),
            chosen_address: (*named != server.external_address()).then(|| named.clone()),
            fallback_address: server.local_address(),
            announcement: None,
        }
    }

    /// What the link should name now.
    pub fn link_address(&self) -> ServerAddress {
        let chosen = self
            .networks
            .iter()
            .find(|network| Some(&network.address) == self.chosen_address.as_ref());
        chosen
            .or(self.networks.first())
            .map_or(&self.fallback_address, |network| &network.address)
            .clone()
    }

    pub fn choose_address(&mut self, address: ServerAddress) {
        self.chosen_address = Some(address);
    }

    pub fn lan_visibility(&self, party: &Peer) -> LanVisibility {
        if self.listen_addr.ip().is_loopback() || party.identity().friend.is_some() {
            LanVisibility::Unavailable
        } else if self.announcement.is_some() {
            LanVisibility::On
        } else {
            LanVisibility::Off
        }
    }

    pub fn start_announcing(&mut self, party: &mut Peer) -> Result<(), LanAnnounceError> {
        match (self.lan_visibility(party), party.game()) {
            (LanVisibility::On, _) => Ok(()),
            (LanVisibility::Off, Some(bout)) => {
                let door = Secret::random();
                let announcement =
                    LanAnnouncement::start(self.listen_addr, door, party.identity().name, &bout.terms.rules);
                self.announcement = Some(announcement.ok_or(LanAnnounceError)?);
                party.start_nearby_admission(door);
                Ok(())
            }
            _ => Err(LanAnnounceError),
        }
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
    fn the_link_names_the_chosen_address_while_it_lasts_and_else_the_likeliest() {
        let server = RelayServer::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let mut own = EmbeddedServer::new(&server, &server.external_address());
        own.networks = networks(&["10.0.0.1", "10.0.0.2"]);
        assert_eq!(own.link_address().to_string(), "http://10.0.0.1/");
        own.choose_address("10.0.0.2".parse().unwrap());
        for (now, named) in [
            (["10.0.0.1", "10.0.0.3"], "http://10.0.0.1/"),
            (["10.0.0.3", "10.0.0.2"], "http://10.0.0.2/"),
        ] {
            own.networks = networks(&now);
            assert_eq!(own.link_address().to_string(), named);
        }
        own.networks.clear();
        assert_eq!(own.link_address(), server.local_address());
    }
}
