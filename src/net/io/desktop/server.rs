//! The HTTP server that hands out the browser game, and lets members into rooms. It knows no rules, and stores nothing.

use super::networks::networks;
use super::quota::{Permit, Proxies, Quota, forwarded_for};
use super::rooms::{Rooms, refuse};
use super::site::{self, ServedBy};
use crate::net::io::{ListenError, Network};
use crate::net::letter::Role;
use crate::net::link::{Address, Secret};
use crate::net::relay::{
    self, LONGEST_MESSAGE, LONGEST_SILENCE, MOST_CONNECTIONS_AN_ADDRESS, MOST_MEMBERS_AN_ADDRESS, MOST_ROOMS, Refusal,
};
use axum::Extension;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, Request};
use axum::response::Response;
use axum::routing::get;
use hyper::body::Incoming;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Once};
use std::time::Duration;

const LONGEST_REQUEST: usize = 16 * 1024;
/// Nearly all messages are far smaller, and there is one of these for each member.
const READ_BUFFER: usize = 2048;

pub struct Server {
    listener: TcpListener,
    pub socket: SocketAddr,
    site: Option<PathBuf>,
}

/// Whom the server runs for.
#[derive(Clone, Copy)]
enum Purpose {
    /// The player at this machine, and only while their game is open.
    OneHost,
    Anybody,
}

/// The other end of a connection.
#[derive(Clone)]
enum Peer {
    /// It carries many clients, and names each in a header.
    Proxy(IpAddr),
    /// The permit is for the connection, and is held for as long as that is open.
    Client { address: IpAddr, _permit: Arc<Permit> },
}

impl Peer {
    fn client(&self, headers: &HeaderMap) -> IpAddr {
        match self {
            Self::Proxy(address) => forwarded_for(headers).unwrap_or(*address),
            Self::Client { address, .. } => *address,
        }
    }
}

impl Server {
    pub fn bind(wanted: SocketAddr) -> Result<Self, ListenError> {
        let bind = || {
            let listener = TcpListener::bind(wanted)?;
            listener.set_nonblocking(true)?;
            Ok(Self { socket: listener.local_addr()?, listener, site: site::find() })
        };
        bind().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::InUse(wanted),
            _ => ListenError::Refused(wanted, error),
        })
    }

    /// Whether its links open the game in a browser.
    pub fn has_site(&self) -> bool {
        self.site.is_some()
    }

    /// Where other machines find it.
    pub fn address(&self) -> Address {
        self.networks().into_iter().next().map_or_else(|| self.own_address(), |network| network.address)
    }

    /// The addresses that there are to choose from, likeliest first. None, if it listens on one only.
    pub fn networks(&self) -> Vec<Network> {
        if self.socket.ip().is_unspecified() { networks(self.socket) } else { Vec::new() }
    }

    /// Where this machine finds it, whatever becomes of its network.
    pub fn own_address(&self) -> Address {
        Address::of(match self.socket {
            socket if !socket.ip().is_unspecified() => socket,
            SocketAddr::V4(socket) => (Ipv4Addr::LOCALHOST, socket.port()).into(),
            SocketAddr::V6(socket) => (std::net::Ipv6Addr::LOCALHOST, socket.port()).into(),
        })
    }

    /// For a process that does nothing else. It returns only if it cannot start.
    ///
    /// `proxies` are the addresses of any reverse proxies in front of it that are on other machines.
    pub fn run_alone(self, proxies: &[IpAddr]) -> io::Result<()> {
        // Each member is an open file, and the usual limit on those is about a thousand.
        #[cfg(unix)]
        {
            use rustix::process::Resource::Nofile;
            use rustix::process::{Rlimit, getrlimit, setrlimit};
            let maximum = getrlimit(Nofile).maximum;
            _ = setrlimit(
                Nofile,
                Rlimit { current: Some(maximum.unwrap_or(u64::MAX).min(2 * MOST_ROOMS as u64 + 200)), maximum },
            );
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(self.run(Purpose::Anybody, Proxies::new(proxies)))
    }

    pub(super) async fn run_beside_a_game(self) -> io::Result<()> {
        self.run(Purpose::OneHost, Proxies::new(&[])).await
    }

    async fn run(self, purpose: Purpose, proxies: Proxies) -> io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let site = site::router(self.site).route("/room/{version}/{room}/{role}", get(enter));
        let site = site.with_state((Rooms::new(MOST_ROOMS), Quota::new(MOST_MEMBERS_AN_ADDRESS)));
        let connections = Quota::new(MOST_CONNECTIONS_AN_ADDRESS);
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE).max_buf_size(LONGEST_REQUEST);
        loop {
            let Ok((stream, from)) = listener.accept().await else {
                // Most likely there are no more files to be had, until someone leaves.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let peer = if proxies.contains(from.ip()) {
                Peer::Proxy(from.ip())
            } else {
                let Some(permit) = connections.take(from.ip()) else { continue };
                Peer::Client { address: from.ip(), _permit: Arc::new(permit) }
            };
            let served_by = served_by(purpose, from, stream.local_addr().ok());
            let site = TowerToHyperService::new(site.clone());
            let service = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(peer.clone());
                request.extensions_mut().insert(served_by);
                site.call(request)
            });
            _ = stream.set_nodelay(true);
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        }
    }
}

/// A link to loopback is meant to be opened on the host's machine, so nobody opens one there by mistake.
fn served_by(purpose: Purpose, from: SocketAddr, to: Option<SocketAddr>) -> ServedBy {
    let is_from_this_machine = to.is_some_and(|to| to.ip() == from.ip());
    match purpose {
        Purpose::Anybody => ServedBy::Server,
        Purpose::OneHost if is_from_this_machine && !from.ip().to_canonical().is_loopback() => ServedBy::HostHere,
        Purpose::OneHost => ServedBy::Host,
    }
}

/// A refusal comes over the socket, since a browser is not told why one failed to open.
async fn enter(
    State((rooms, members)): State<(Rooms, Quota)>,
    Extension(peer): Extension<Peer>,
    Path((version, room, role)): Path<(u32, String, String)>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let seat = Secret::read(&room).zip(Role::BOTH.into_iter().find(|each| each.word() == role));
    let permit = members.take(peer.client(&headers));
    if permit.is_none() && matches!(peer, Peer::Proxy(_)) && forwarded_for(&headers).is_none() {
        warn_of_unnamed_clients();
    }
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0).on_upgrade(async move |socket| {
        match seat {
            _ if version != relay::VERSION => refuse(socket, Refusal::Version(relay::VERSION)).await,
            None => refuse(socket, Refusal::Unreadable).await,
            Some(_) if permit.is_none() => refuse(socket, Refusal::TooMany).await,
            Some((room, role)) => rooms.attend(socket, room, role).await,
        }
        // Both count for as long as the socket is open.
        drop((peer, permit));
    })
}

/// Behind a proxy that names nobody, all players share one address's limit. Only the operator can mend that.
fn warn_of_unnamed_clients() {
    static WARNED: Once = Once::new();
    WARNED.call_once(|| {
        _ = writeln!(
            io::stderr(),
            "warning: a player was refused, since {MOST_MEMBERS_AN_ADDRESS} sockets are open from one address. If that is \
             your proxy's, have it send X-Forwarded-For. For nginx: proxy_set_header X-Forwarded-For $remote_addr;"
        );
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_told_when_it_is_on_the_hosts_own_machine() {
        let told = |purpose, from: &str, to: &str| served_by(purpose, from.parse().unwrap(), to.parse().ok());
        assert_eq!(told(Purpose::OneHost, "192.0.2.1:5000", "192.0.2.1:7430"), ServedBy::HostHere);
        assert_eq!(told(Purpose::OneHost, "192.0.2.2:5000", "192.0.2.1:7430"), ServedBy::Host);
        assert_eq!(told(Purpose::OneHost, "127.0.0.1:5000", "127.0.0.1:7430"), ServedBy::Host);
        assert_eq!(told(Purpose::Anybody, "192.0.2.1:5000", "192.0.2.1:7430"), ServedBy::Server);
    }
}
