//! A host that is its own server: which of this machine's addresses its link names, and whether it can be found nearby.

use crate::net::io::{Announcement, Network, Server};
use crate::net::link::{Address, Secret};
use crate::net::party::Party;
use std::net::SocketAddr;

/// Whether a game can be found on the host's network without its link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Discovery {
    /// This machine is not the server, or listens only on loopback, or the guest has come.
    #[default]
    Unavailable,
    Off,
    On,
}

#[derive(Debug, thiserror::Error)]
#[error("this game cannot be announced on the network, so your friend needs the link")]
pub struct NotAnnounced;

/// What a line knows of the server that runs beside it.
pub(super) struct OwnServer {
    socket: SocketAddr,
    pub lacks_site: bool,
    /// Likeliest first. Empty if it listens on one address only, or if this machine is on no network.
    pub networks: Vec<Network>,
    /// The player's choice, or the address of a link that was sent earlier. It holds whenever this machine has it.
    chosen: Option<Address>,
    /// What the link names when there is no network to name.
    fallback: Address,
    announcement: Option<Announcement>,
}

impl OwnServer {
    /// `named` is the address that the link has so far.
    pub fn of(server: &Server, named: &Address) -> Self {
        Self {
            socket: server.socket,
            lacks_site: !server.has_site(),
            networks: server.networks(),
            chosen: (*named != server.address()).then(|| named.clone()),
            fallback: server.own_address(),
            announcement: None,
        }
    }

    /// What the link should name now.
    pub fn address(&self) -> Address {
        let chosen = self.networks.iter().find(|network| Some(&network.address) == self.chosen.as_ref());
        chosen.or(self.networks.first()).map_or(&self.fallback, |network| &network.address).clone()
    }

    pub fn choose(&mut self, address: Address) {
        self.chosen = Some(address);
    }

    pub fn discovery(&self, party: &Party) -> Discovery {
        if self.socket.ip().is_loopback() || party.identity().friend.is_some() {
            Discovery::Unavailable
        } else if self.announcement.is_some() {
            Discovery::On
        } else {
            Discovery::Off
        }
    }

    pub fn announce(&mut self, party: &mut Party) -> Result<(), NotAnnounced> {
        match (self.discovery(party), party.bout()) {
            (Discovery::On, _) => Ok(()),
            (Discovery::Off, Some(bout)) => {
                let door = Secret::fresh();
                let announcement = Announcement::start(self.socket, door, party.identity().name, &bout.terms.rules);
                self.announcement = Some(announcement.ok_or(NotAnnounced)?);
                party.use_nearby_door(door);
                Ok(())
            }
            _ => Err(NotAnnounced),
        }
    }

    pub fn stop_announcing(&mut self) {
        self.announcement = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn networks(addresses: &[&str]) -> Vec<Network> {
        addresses.iter().map(|address| Network { name: "eth".into(), address: address.parse().unwrap() }).collect()
    }

    #[test]
    fn the_link_names_the_chosen_address_while_it_lasts_and_else_the_likeliest() {
        let server = Server::bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let mut own = OwnServer::of(&server, &server.address());
        own.networks = networks(&["10.0.0.1", "10.0.0.2"]);
        assert_eq!(own.address().to_string(), "http://10.0.0.1/");
        own.choose("10.0.0.2".parse().unwrap());
        for (now, named) in
            [(["10.0.0.1", "10.0.0.3"], "http://10.0.0.1/"), (["10.0.0.3", "10.0.0.2"], "http://10.0.0.2/")]
        {
            own.networks = networks(&now);
            assert_eq!(own.address().to_string(), named);
        }
        own.networks.clear();
        assert_eq!(own.address(), server.own_address());
    }
}
