//! Lists this machine's IP addresses, starting with the one at which a friend is likeliest to reach it.

use crate::net::address::{ServerAddress, is_private_ip};
use crate::net::io::ReachableNetwork;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// How the names of VPNs' interfaces begin. These four lists are all in lower case.
const TUNNEL_PREFIXES: [&str; 7] = ["tun", "tap", "utun", "wg", "ppp", "ipsec", "zt"];
/// Words that appear anywhere in the names of VPNs' interfaces.
const TUNNEL_WORDS: [&str; 8] = [
    "vpn",
    "wireguard",
    "tailscale",
    "zerotier",
    "hamachi",
    "nordlynx",
    "mullvad",
    "warp",
];
/// How the names begin of interfaces that lead only to virtual machines and containers.
const VIRTUAL_PREFIXES: [&str; 11] = [
    "vboxnet", "vmnet", "vnic", "virbr", "veth", "docker", "br-", "bridge", "lxc", "lxd", "podman",
];
/// Words that appear anywhere in the names of such interfaces.
const VIRTUAL_WORDS: [&str; 3] = ["virtual", "vmware", "hyper-v"];
/// The usual address of VirtualBox's interface. Windows names that interface plain Ethernet, so its name is no help.
const VIRTUALBOX_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

/// One address of one network interface.
struct InterfaceAddress {
    /// The interface's name.
    name: String,
    ip: IpAddr,
    /// Whether the interface links exactly two machines, as many VPNs' do.
    is_point_to_point: bool,
    is_up: bool,
}

/// What an interface leads to. The likeliest to lead to a friend comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum InterfaceKind {
    /// The network of the router that this machine uses.
    DefaultRoute,
    /// Any other real network.
    Physical,
    /// A VPN.
    Tunnel,
    /// Only virtual machines or containers on this machine.
    Virtual,
    /// Probably nothing: the interface made its address up, since no router gave it one.
    SelfAssigned,
}

impl InterfaceAddress {
    /// Guesses what the interface leads to. `default_route_ip` is this machine's address on its default route.
    fn kind(&self, default_route_ip: Option<IpAddr>) -> InterfaceKind {
        if self.is_point_to_point || self.name_matches(&TUNNEL_PREFIXES, &TUNNEL_WORDS) {
            InterfaceKind::Tunnel
        } else if default_route_ip == Some(self.ip) {
            // This comes before the test for virtual names, since Hyper-V moves the real address to a virtual switch.
            InterfaceKind::DefaultRoute
        } else if self.ip == VIRTUALBOX_IP || self.name_matches(&VIRTUAL_PREFIXES, &VIRTUAL_WORDS) {
            InterfaceKind::Virtual
        } else if matches!(self.ip, IpAddr::V4(ip) if ip.is_link_local()) {
            InterfaceKind::SelfAssigned
        } else {
            InterfaceKind::Physical
        }
    }

    /// Whether the interface's name starts with one of the prefixes, or contains one of the words.
    fn name_matches(&self, prefixes: &[&str], words: &[&str]) -> bool {
        let name = self.name.to_lowercase();
        prefixes.iter().any(|prefix| name.starts_with(prefix)) || words.iter().any(|word| name.contains(word))
    }
}

/// The networks on which other machines can reach a server that listens on every network, likeliest first.
pub fn reachable_networks(listen_addr: SocketAddr) -> Vec<ReachableNetwork> {
    let mut interfaces = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        // A link-local IPv6 address works only with the name of an interface, and an invitation link cannot give one.
        let is_usable = interface.ip().is_ipv4() || (listen_addr.is_ipv6() && !interface.is_link_local());
        if is_usable && !interface.is_loopback() {
            interfaces.push(InterfaceAddress {
                ip: interface.ip(),
                is_point_to_point: interface.is_p2p,
                is_up: interface.is_oper_up(),
                name: interface.name,
            });
        }
    }
    sort_likeliest_first(&mut interfaces, default_route_address());

    let mut networks = Vec::new();
    for interface in interfaces {
        networks.push(ReachableNetwork {
            interface_name: interface.name,
            address: ServerAddress::from_socket_addr(SocketAddr::new(interface.ip, listen_addr.port())),
        });
    }
    networks
}

/// Puts interfaces that are up first. Then it sorts by kind, then IPv4 before IPv6, and then private before public.
fn sort_likeliest_first(interfaces: &mut [InterfaceAddress], default_route_ip: Option<IpAddr>) {
    interfaces.sort_by_key(|interface| {
        let is_down = !interface.is_up;
        let is_public = !is_private_ip(interface.ip);
        let kind = interface.kind(default_route_ip);
        (is_down, kind, interface.ip.is_ipv6(), is_public, interface.ip)
    });
}

/// This machine's address on its default route. Connecting a UDP socket only asks the routing table, and sends nothing.
fn default_route_address() -> Option<IpAddr> {
    let reserved_for_documentation = Ipv4Addr::new(203, 0, 113, 1);
    let discard_port = 9;
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((reserved_for_documentation, discard_port)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Parses an interface that is written as `NAME=ADDRESS`.
    fn parse_interface(text: &str) -> InterfaceAddress {
        let (name, ip) = text.split_once('=').unwrap();
        InterfaceAddress {
            name: name.into(),
            ip: ip.parse().unwrap(),
            is_point_to_point: false,
            is_up: true,
        }
    }

    /// The interfaces' names, likeliest first. A `default_route_ip` that is no address means that there is no such route.
    fn sorted_names(interfaces: &[&str], default_route_ip: &str) -> Vec<String> {
        let mut interfaces: Vec<_> = interfaces.iter().map(|text| parse_interface(text)).collect();
        sort_likeliest_first(&mut interfaces, default_route_ip.parse().ok());
        interfaces.into_iter().map(|interface| interface.name).collect()
    }

    #[test]
    fn the_real_network_comes_before_vpns_and_virtual_machines() {
        let windows = [
            "Ethernet 2=192.168.56.1",
            "vEthernet (WSL)=172.20.0.1",
            "NordLynx=10.5.0.2",
            "Wi-Fi=192.168.178.9",
        ];
        for default_route_ip in ["192.168.178.9", "10.5.0.2", "no route"] {
            assert_eq!(
                sorted_names(&windows, default_route_ip),
                ["Wi-Fi", "NordLynx", "vEthernet (WSL)", "Ethernet 2"]
            );
        }

        let linux = [
            "docker0=172.17.0.1",
            "eth0=169.254.3.3",
            "tun0=10.8.0.2",
            "wlp3s0=192.168.1.4",
        ];
        assert_eq!(sorted_names(&linux, "10.8.0.2"), ["wlp3s0", "tun0", "docker0", "eth0"]);
    }

    #[test]
    fn the_routers_network_comes_first_even_through_a_virtual_switch() {
        let hyper_v = [
            "Ethernet 3=10.0.0.2",
            "vEthernet (Default Switch)=172.20.0.1",
            "vEthernet (External)=192.168.1.4",
        ];
        assert_eq!(sorted_names(&hyper_v, "192.168.1.4")[0], "vEthernet (External)");
    }
}
