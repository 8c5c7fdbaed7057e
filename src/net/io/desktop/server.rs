//! The HTTP server that hands out the browser game, and lets members into rooms. It knows no rules, and stores nothing.

use super::networks::reachable_networks;
use super::quota::{AddressQuota, QuotaPermit, TrustedProxies, forwarded_for};
use super::rooms::{RelayRooms, refuse_and_close};
use super::site::{self, ServedBy};
use crate::net::io::{ListenError, ReachableNetwork};
use crate::net::letter::PeerRole;
use crate::net::link::{Secret, ServerAddress};
use crate::net::relay::{
    self, IDLE_TIMEOUT, MAX_CONNECTIONS_PER_ADDRESS, MAX_MEMBERS_PER_ADDRESS, MAX_MESSAGE_BYTES, MAX_ROOMS,
    RelayRefusal,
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

const MAX_REQUEST_HEAD_BYTES: usize = 16 * 1024;
/// Nearly all messages are far smaller, and there is one of these for each member.
const READ_BUFFER_BYTES: usize = 2048;

pub struct RelayServer {
    listener: TcpListener,
    pub listen_addr: SocketAddr,
    site_folder: Option<PathBuf>,
}

/// Whom the server runs for.
#[derive(Clone, Copy)]
enum ServerUse {
    /// The player at this machine, and only while their game is open.
    Embedded,
    Standalone,
}

/// The other end of a connection.
#[derive(Clone)]
enum RequestSource {
    /// It carries many clients, and names each in a header.
    Proxy(IpAddr),
    /// The permit is for the connection, and is held for as long as that is open.
    Client { address: IpAddr, _permit: Arc<QuotaPermit> },
}

impl RequestSource {
    fn client_ip(&self, headers: &HeaderMap) -> IpAddr {
        match self {
            Self::Proxy(address) => forwarded_for(headers).unwrap_or(*address),
            Self::Client { address, .. } => *address,
        }
    }
}

impl RelayServer {
    pub fn bind(wanted: SocketAddr) -> Result<Self, ListenError> {
        let bind = || {
            let listener = TcpListener::bind(wanted)?;
            listener.set_nonblocking(true)?;
            Ok(Self {
                listen_addr: listener.local_addr()?,
                listener,
                site_folder: site::find_folder(),
            })
        };
        bind().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::InUse(wanted),
            _ => ListenError::Refused(wanted, error),
        })
    }

    /// Whether its links open the game in a browser.
    pub fn has_site(&self) -> bool {
        self.site_folder.is_some()
    }

    /// Where other machines find it.
    pub fn external_address(&self) -> ServerAddress {
        self.networks()
            .into_iter()
            .next()
            .map_or_else(|| self.local_address(), |network| network.address)
    }

    /// The addresses that there are to choose from, likeliest first. None, if it listens on one only.
    pub fn networks(&self) -> Vec<ReachableNetwork> {
        if self.listen_addr.ip().is_unspecified() {
            reachable_networks(self.listen_addr)
        } else {
            Vec::new()
        }
    }

    /// Where this machine finds it, whatever becomes of its network.
    pub fn local_address(&self) -> ServerAddress {
        ServerAddress::from_socket_addr(match self.listen_addr {
            socket if !socket.ip().is_unspecified() => socket,
            SocketAddr::V4(socket) => (Ipv4Addr::LOCALHOST, socket.port()).into(),
            SocketAddr::V6(socket) => (std::net::Ipv6Addr::LOCALHOST, socket.port()).into(),
        })
    }

    /// For a process that does nothing else. It returns only if it cannot start.
    ///
    /// `proxies` are the addresses of any reverse proxies in front of it that are on other machines.
    pub fn run_standalone(self, proxies: &[IpAddr]) -> io::Result<()> {
        // Each member is an open file, and the usual limit on those is about a thousand.
        #[cfg(unix)]
        {
            use rustix::process::Resource::Nofile;
            use rustix::process::{Rlimit, getrlimit, setrlimit};
            let maximum = getrlimit(Nofile).maximum;
            _ = setrlimit(
                Nofile,
                Rlimit {
                    current: Some(maximum.unwrap_or(u64::MAX).min(2 * MAX_ROOMS as u64 + 200)),
                    maximum,
                },
            );
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(self.run(ServerUse::Standalone, TrustedProxies::new(proxies)))
    }

    pub(super) async fn run_embedded(self) -> io::Result<()> {
        self.run(ServerUse::Embedded, TrustedProxies::new(&[])).await
    }

    async fn run(self, purpose: ServerUse, proxies: TrustedProxies) -> io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let site = site::router(self.site_folder).route("/room/{version}/{room}/{role}", get(handle_room_request));
        let site = site.with_state((RelayRooms::new(MAX_ROOMS), AddressQuota::new(MAX_MEMBERS_PER_ADDRESS)));
        let connections = AddressQuota::new(MAX_CONNECTIONS_PER_ADDRESS);
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(IDLE_TIMEOUT)
            .max_buf_size(MAX_REQUEST_HEAD_BYTES);
        loop {
            let Ok((stream, from)) = listener.accept().await else {
                // Most likely there are no more files to be had, until someone leaves.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let peer = if proxies.contains(from.ip()) {
                RequestSource::Proxy(from.ip())
            } else {
                let Some(permit) = connections.try_acquire(from.ip()) else {
                    continue;
                };
                RequestSource::Client {
                    address: from.ip(),
                    _permit: Arc::new(permit),
                }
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
fn served_by(purpose: ServerUse, from: SocketAddr, to: Option<SocketAddr>) -> ServedBy {
    let is_from_this_machine = to.is_some_and(|to| to.ip() == from.ip());
    match purpose {
        ServerUse::Standalone => ServedBy::StandaloneServer,
        ServerUse::Embedded if is_from_this_machine && !from.ip().to_canonical().is_loopback() => ServedBy::LocalHost,
        ServerUse::Embedded => ServedBy::RemoteHost,
    }
}

/// A refusal comes over the socket, since a browser is not told why one failed to open.
async fn handle_room_request(
    State((rooms, members)): State<(RelayRooms, AddressQuota)>,
    Extension(peer): Extension<RequestSource>,
    Path((version, room, role)): Path<(u32, String, String)>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let seat = Secret::from_base64(&room).zip(PeerRole::BOTH.into_iter().find(|each| each.as_str() == role));
    let permit = members.try_acquire(peer.client_ip(&headers));
    if permit.is_none() && matches!(peer, RequestSource::Proxy(_)) && forwarded_for(&headers).is_none() {
        warn_of_missing_forwarded_for();
    }
    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| {
            match seat {
                _ if version != relay::RELAY_VERSION => {
                    refuse_and_close(socket, RelayRefusal::Version(relay::RELAY_VERSION)).await
                }
                None => refuse_and_close(socket, RelayRefusal::Unreadable).await,
                Some(_) if permit.is_none() => refuse_and_close(socket, RelayRefusal::TooMany).await,
                Some((room, role)) => rooms.serve_member(socket, room, role).await,
            }
            // Both count for as long as the socket is open.
            drop((peer, permit));
        })
}

/// Behind a proxy that names nobody, all players share one address's limit. Only the operator can mend that.
fn warn_of_missing_forwarded_for() {
    static WARNED: Once = Once::new();
    WARNED.call_once(|| {
        _ = writeln!(
            io::stderr(),
            "warning: a player was refused, since {MAX_MEMBERS_PER_ADDRESS} sockets are open from one address. If that is \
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
        assert_eq!(
            told(ServerUse::Embedded, "192.0.2.1:5000", "192.0.2.1:7430"),
            ServedBy::LocalHost
        );
        assert_eq!(
            told(ServerUse::Embedded, "192.0.2.2:5000", "192.0.2.1:7430"),
            ServedBy::RemoteHost
        );
        assert_eq!(
            told(ServerUse::Embedded, "127.0.0.1:5000", "127.0.0.1:7430"),
            ServedBy::RemoteHost
        );
        assert_eq!(
            told(ServerUse::Standalone, "192.0.2.1:5000", "192.0.2.1:7430"),
            ServedBy::StandaloneServer
        );
    }
}
