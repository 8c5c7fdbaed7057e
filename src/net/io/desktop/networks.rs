//! This machine's addresses, in the order in which a friend is likely to reach them.

use crate::net::address::{ServerAddress, is_private_ip};
use crate::net::io::ReachableNetwork;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

/// How the names of VPNs' interfaces begin, in lower case, and what their names have in them.
const TUNNEL_PREFIXES: [&str; 7] = ["tun", "tap", "utun", "wg", "ppp", "ipsec", "zt"];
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
/// The same for networks that lead only to virtual machines and containers.
const VIRTUAL_PREFIXES: [&str; 11] = [
    "vboxnet", "vmnet", "vnic", "virbr", "veth", "docker", "br-", "bridge", "lxc", "lxd", "podman",
];
const VIRTUAL_WORDS: [&str; 3] = ["virtual", "vmware", "hyper-v"];

/// One address of one network interface.
struct InterfaceAddress {
    name: String,
    ip: IpAddr,
    is_point_to_point: bool,
    is_up: bool,
}

/// What an interface leads to. The likeliest to lead to a friend comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum InterfaceKind {
    /// The network of the router that this machine uses.
    DefaultRoute,
    Physical,
    Tunnel,
    Virtual,
    /// The interface made its address up, since nothing gave it one.
    SelfAssigned,
}

impl InterfaceAddress {
    fn kind(&self, routed: Option<IpAddr>) -> InterfaceKind {
        let name = self.name.to_lowercase();
        let is_named = |prefixes: &[&str], words: &[&str]| {
            prefixes.iter().any(|prefix| name.starts_with(prefix)) || words.iter().any(|word| name.contains(word))
        };
        // Windows calls VirtualBox's interface plain Ethernet, so it is known by its usual address.
        let is_virtualbox = self.ip == Ipv4Addr::new(192, 168, 56, 1);
        if self.is_point_to_point || is_named(&TUNNEL_PREFIXES, &TUNNEL_WORDS) {
            InterfaceKind::Tunnel
        } else if routed == Some(self.ip) {
            // Before the names, since Hyper-V moves the real address to a virtual switch.
            InterfaceKind::DefaultRoute
        } else if is_virtualbox || is_named(&VIRTUAL_PREFIXES, &VIRTUAL_WORDS) {
            InterfaceKind::Virtual
        } else if matches!(self.ip, IpAddr::V4(ip) if ip.is_link_local()) {
            InterfaceKind::SelfAssigned
        } else {
            InterfaceKind::Physical
        }
    }
}

/// Where other machines find a server that listens on every network, likeliest first.
pub fn reachable_networks(listening: SocketAddr) -> Vec<ReachableNetwork> {
    let mut interfaces = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        // A link cannot name the interface that a link-local IPv6 address needs.
        let is_listened_on = interface.ip().is_ipv4() || listening.is_ipv6() && !interface.is_link_local();
        if is_listened_on && !interface.is_loopback() {
            interfaces.push(InterfaceAddress {
                ip: interface.ip(),
                is_point_to_point: interface.is_p2p,
                is_up: interface.is_oper_up(),
                name: interface.name,
            });
        }
    }
    sort_likeliest_first(&mut interfaces, default_route_address());
    let network = |InterfaceAddress { name, ip, .. }| ReachableNetwork {
        interface_name: name,
        address: ServerAddress::from_socket_addr(SocketAddr::new(ip, listening.port())),
    };
    interfaces.into_iter().map(network).collect()
}

fn sort_likeliest_first(interfaces: &mut [InterfaceAddress], routed: Option<IpAddr>) {
    interfaces.sort_by_key(|each| {
        (
            !each.is_up,
            each.kind(routed),
            each.ip.is_ipv6(),
            !is_private_ip(each.ip),
            each.ip,
        )
    });
}

/// This machine's address on its default route. Connecting a UDP socket only asks the routing table, and sends nothing.
fn default_route_address() -> Option<IpAddr> {
    let reserved_for_documentation = Ipv4Addr::new(203, 0, 113, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((reserved_for_documentation, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each interface is written `NAME=ADDRESS`.
    fn sorted_names(interfaces: &[&str], routed: &str) -> Vec<String> {
        let read = |text: &&str| {
            let (name, ip) = text.split_once('=').unwrap();
            InterfaceAddress {
                name: name.into(),
                ip: ip.parse().unwrap(),
                is_point_to_point: false,
                is_up: true,
            }
        };
        let mut interfaces: Vec<_> = interfaces.iter().map(read).collect();
        sort_likeliest_first(&mut interfaces, routed.parse().ok());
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
        for routed in ["192.168.178.9", "10.5.0.2", "no route"] {
            assert_eq!(
                sorted_names(&windows, routed),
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
