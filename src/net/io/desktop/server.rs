//! The relay server: an HTTP server that serves the browser game's files, and lets WebSockets into rooms.
//!
//! It knows nothing of the game's rules, and it stores nothing.

use super::member::{refuse_and_close, serve_member};
use super::networks::reachable_networks;
use super::quota::{AddressQuota, QuotaPermit, TrustedProxies, forwarded_for};
use super::rooms::RelayRooms;
use super::site::{self, ServedBy};
use crate::net::io::{ListenError, ReachableNetwork};
use crate::net::link::{Secret, ServerAddress};
use crate::net::relay::{
    IDLE_TIMEOUT, MAX_CONNECTIONS_PER_ADDRESS, MAX_MEMBERS_PER_ADDRESS, MAX_MESSAGE_BYTES, MAX_ROOMS, RELAY_VERSION,
    RelayRefusal,
};
use crate::net::terms::PeerRole;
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
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Once};
use std::time::Duration;

/// The limit on an HTTP request's line and headers together.
const MAX_REQUEST_HEAD_BYTES: usize = 16 * 1024;
/// The size of a WebSocket's read buffer. It is small because every member has one, and nearly all messages are smaller.
const READ_BUFFER_BYTES: usize = 2048;
/// How long to wait after failing to accept a connection.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// A relay server that has bound its port, and is not running yet.
pub struct RelayServer {
    listener: TcpListener,
    /// The IP address and port that it has bound. If port 0 was asked for, this has the one that the system chose.
    pub listen_addr: SocketAddr,
    /// The folder with the browser game's files, or `None` if none was found.
    site_folder: Option<PathBuf>,
}

/// The way in which a server is being run.
#[derive(Clone, Copy)]
enum ServerUse {
    /// It runs inside a host's game, and only while that game is open.
    Embedded,
    /// It runs by itself, from the `serve` command.
    Standalone,
}

/// What all of a server's requests for rooms share.
#[derive(Clone)]
struct ServerState {
    rooms: RelayRooms,
    member_quota: AddressQuota,
}

/// Who is at the other end of a TCP connection.
#[derive(Clone)]
enum RequestSource {
    /// A trusted reverse proxy. It carries many clients, and names each in a header.
    Proxy(IpAddr),
    /// A client that has connected directly.
    Client {
        ip: IpAddr,
        /// This counts the connection against the client's quota, for as long as the connection is open.
        _permit: Arc<QuotaPermit>,
    },
}

impl RequestSource {
    /// Classifies a new connection. Returns `None` for a client that already has all the connections that it may.
    fn admit(ip: IpAddr, proxies: &TrustedProxies, connection_quota: &AddressQuota) -> Option<Self> {
        if proxies.contains(ip) {
            return Some(Self::Proxy(ip));
        }
        let permit = connection_quota.try_acquire(ip)?;
        Some(Self::Client {
            ip,
            _permit: Arc::new(permit),
        })
    }

    /// The address whose quota a request counts against. If a proxy names no client, it is the proxy's own.
    fn client_ip(&self, headers: &HeaderMap) -> IpAddr {
        match self {
            Self::Proxy(proxy_ip) => forwarded_for(headers).unwrap_or(*proxy_ip),
            Self::Client { ip, .. } => *ip,
        }
    }
}

impl RelayServer {
    /// Binds the port, and looks for the browser game's files.
    pub fn bind(requested_addr: SocketAddr) -> Result<Self, ListenError> {
        let to_listen_error = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::InUse(requested_addr),
            _ => ListenError::Refused(requested_addr, error),
        };
        let listener = TcpListener::bind(requested_addr).map_err(to_listen_error)?;
        listener.set_nonblocking(true).map_err(to_listen_error)?;
        let listen_addr = listener.local_addr().map_err(to_listen_error)?;
        Ok(Self {
            listener,
            listen_addr,
            site_folder: site::find_folder(),
        })
    }

    /// Whether it has the browser game's files, so that its links open the game in a browser.
    pub fn has_site(&self) -> bool {
        self.site_folder.is_some()
    }

    /// The address at which other machines are likeliest to reach it.
    pub fn external_address(&self) -> ServerAddress {
        match self.networks().first() {
            Some(network) => network.address.clone(),
            None => self.local_address(),
        }
    }

    /// The networks on which it can be reached, likeliest first. It is empty if the server listens on one address only,
    /// since there is then nothing to choose.
    pub fn networks(&self) -> Vec<ReachableNetwork> {
        if self.listen_addr.ip().is_unspecified() {
            reachable_networks(self.listen_addr)
        } else {
            Vec::new()
        }
    }

    /// The address at which this machine reaches it. For a server that listens on every network, that is loopback, which
    /// works whatever becomes of those networks.
    pub fn local_address(&self) -> ServerAddress {
        if !self.listen_addr.ip().is_unspecified() {
            return ServerAddress::from_socket_addr(self.listen_addr);
        }
        let loopback = match self.listen_addr {
            SocketAddr::V4(_) => IpAddr::V4(Ipv4Addr::LOCALHOST),
            SocketAddr::V6(_) => IpAddr::V6(Ipv6Addr::LOCALHOST),
        };
        ServerAddress::from_socket_addr(SocketAddr::new(loopback, self.listen_addr.port()))
    }

    /// Runs the server on this thread, in a process that does nothing else. It returns only if it cannot start.
    ///
    /// `proxies` are the addresses of any reverse proxies in front of it that are on other machines.
    pub fn run_standalone(self, proxies: &[IpAddr]) -> io::Result<()> {
        #[cfg(unix)]
        raise_open_file_limit();

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(self.run(ServerUse::Standalone, TrustedProxies::new(proxies)))
    }

    /// Runs the server inside a host's game. It returns only if it cannot start.
    pub(super) async fn run_embedded(self) -> io::Result<()> {
        self.run(ServerUse::Embedded, TrustedProxies::new(&[])).await
    }

    /// Accepts connections for ever, and spawns a task for each.
    async fn run(self, server_use: ServerUse, proxies: TrustedProxies) -> io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let state = ServerState {
            rooms: RelayRooms::new(MAX_ROOMS),
            member_quota: AddressQuota::new(MAX_MEMBERS_PER_ADDRESS),
        };
        let router = site::router(self.site_folder)
            .route("/room/{version}/{room}/{role}", get(handle_room_request))
            .with_state(state);
        let connection_quota = AddressQuota::new(MAX_CONNECTIONS_PER_ADDRESS);

        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(IDLE_TIMEOUT)
            .max_buf_size(MAX_REQUEST_HEAD_BYTES);

        loop {
            let Ok((stream, remote_addr)) = listener.accept().await else {
                // Most likely the process can open no more files, until someone leaves.
                tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
                continue;
            };
            let Some(source) = RequestSource::admit(remote_addr.ip(), &proxies, &connection_quota) else {
                continue;
            };

            // The handlers read these two values with axum's `Extension`.
            let served_by = served_by(server_use, remote_addr, stream.local_addr().ok());
            let router = TowerToHyperService::new(router.clone());
            let service = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(source.clone());
                request.extensions_mut().insert(served_by);
                router.call(request)
            });

            _ = stream.set_nodelay(true);
            tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
        }
    }
}

/// Lets the process open enough files for a full server, as far as the system allows. Each member is an open file, and
/// the usual limit on those is about a thousand.
#[cfg(unix)]
fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const SPARE_FILES: u64 = 200;
    let wanted = 2 * MAX_ROOMS as u64 + SPARE_FILES;
    let maximum = getrlimit(Resource::Nofile).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
}

/// What to tell a page about the server, given the two ends of its connection.
///
/// A page on the host's own machine is told so, because the host has probably opened their own link by mistake. That does
/// not apply on loopback, since a link to loopback is meant to be opened on that machine.
fn served_by(server_use: ServerUse, remote_addr: SocketAddr, local_addr: Option<SocketAddr>) -> ServedBy {
    let is_from_this_machine = local_addr.is_some_and(|local_addr| local_addr.ip() == remote_addr.ip());
    let is_loopback = remote_addr.ip().to_canonical().is_loopback();
    match server_use {
        ServerUse::Standalone => ServedBy::StandaloneServer,
        ServerUse::Embedded if is_from_this_machine && !is_loopback => ServedBy::LocalHost,
        ServerUse::Embedded => ServedBy::RemoteHost,
    }
}

/// Handles a request for a seat in a room.
///
/// The WebSocket is opened even in order to refuse it, because a browser is not told why a socket failed to open.
async fn handle_room_request(
    State(state): State<ServerState>,
    Extension(source): Extension<RequestSource>,
    Path((version, room_text, role_text)): Path<(u32, String, String)>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let member_permit = state.member_quota.try_acquire(source.client_ip(&headers));
    let is_from_proxy = matches!(source, RequestSource::Proxy(_));
    if member_permit.is_none() && is_from_proxy && forwarded_for(&headers).is_none() {
        warn_of_missing_forwarded_for();
    }
    let seat = parse_seat(version, &room_text, &role_text);

    let upgrade = upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0);
    upgrade.on_upgrade(async move |socket| {
        match seat {
            Err(refusal) => refuse_and_close(socket, refusal).await,
            Ok(_) if member_permit.is_none() => refuse_and_close(socket, RelayRefusal::TooMany).await,
            Ok((room_id, role)) => serve_member(state.rooms, socket, room_id, role).await,
        }
        // Both are held until here, so that they count against their quotas for as long as the socket is open.
        drop(source);
        drop(member_permit);
    })
}

/// The room and the role that the parts of a request's path name.
fn parse_seat(version: u32, room_text: &str, role_text: &str) -> Result<(Secret, PeerRole), RelayRefusal> {
    if version != RELAY_VERSION {
        return Err(RelayRefusal::Version(RELAY_VERSION));
    }
    let room_id = Secret::from_base64(room_text);
    let role = PeerRole::BOTH.into_iter().find(|role| role.as_str() == role_text);
    room_id.zip(role).ok_or(RelayRefusal::Unreadable)
}

/// Warns the operator, once, that the proxy names no clients. All players then share the limit of one address.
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
        let cases = [
            (
                ServerUse::Embedded,
                "192.0.2.1:5000",
                "192.0.2.1:7430",
                ServedBy::LocalHost,
            ),
            (
                ServerUse::Embedded,
                "192.0.2.2:5000",
                "192.0.2.1:7430",
                ServedBy::RemoteHost,
            ),
            (
                ServerUse::Embedded,
                "127.0.0.1:5000",
                "127.0.0.1:7430",
                ServedBy::RemoteHost,
            ),
            (
                ServerUse::Standalone,
                "192.0.2.1:5000",
                "192.0.2.1:7430",
                ServedBy::StandaloneServer,
            ),
        ];
        for (server_use, remote_addr, local_addr, expected) in cases {
            assert_eq!(
                served_by(server_use, remote_addr.parse().unwrap(), local_addr.parse().ok()),
                expected
            );
        }
    }
}
