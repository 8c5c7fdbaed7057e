//! The HTTP server that hands out the browser game, and lets members into rooms. It knows no rules, and stores nothing.

use super::{
    rooms::{Rooms, refuse},
    site,
};
use crate::net::{
    io::ListenError,
    letter::Role,
    link::{Address, Secret},
    relay::{self, LONGEST_MESSAGE, LONGEST_SILENCE, MOST_ROOMS, Refusal},
};
use axum::{
    extract::{Path, State, WebSocketUpgrade},
    response::Response,
    routing::get,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket},
    path::PathBuf,
    time::Duration,
};

const LONGEST_REQUEST: usize = 16 * 1024;
/// Nearly all messages are far smaller, and there is one of these for each member.
const READ_BUFFER: usize = 2048;

pub struct Server {
    listener: TcpListener,
    pub socket: SocketAddr,
    site: Option<PathBuf>,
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
        let ip = if self.socket.ip().is_unspecified() { address_on_the_network() } else { self.socket.ip() };
        Address::of(SocketAddr::new(ip, self.socket.port()))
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
    pub fn run_alone(self) -> io::Result<()> {
        // Each member is an open file, and the usual limit on those is about a thousand.
        #[cfg(unix)]
        {
            use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
            let maximum = getrlimit(Nofile).maximum;
            _ = setrlimit(
                Nofile,
                Rlimit { current: Some(maximum.unwrap_or(u64::MAX).min(2 * MOST_ROOMS as u64 + 200)), maximum },
            );
        }
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(self.run())
    }

    pub async fn run(self) -> io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let site = site::router(self.site).route("/room/{version}/{room}/{role}", get(enter));
        let site = site.with_state(Rooms::new(MOST_ROOMS));
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE).max_buf_size(LONGEST_REQUEST);
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Most likely there are no more files to be had, until someone leaves.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            _ = stream.set_nodelay(true);
            tokio::spawn(
                http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(site.clone())).with_upgrades(),
            );
        }
    }
}

/// A refusal comes over the socket, since a browser is not told why one failed to open.
async fn enter(
    State(rooms): State<Rooms>,
    Path((version, room, role)): Path<(u32, String, String)>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let seat = Secret::read(&room).zip(Role::BOTH.into_iter().find(|each| each.word() == role));
    let upgrade = upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE);
    upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0).on_upgrade(async move |socket| match seat {
        _ if version != relay::VERSION => refuse(socket, Refusal::Version(relay::VERSION)).await,
        Some((room, role)) => rooms.attend(socket, room, role).await,
        None => refuse(socket, Refusal::Unreadable).await,
    })
}

/// That of the interface which the routing table would use. Connecting a UDP socket only asks the table, and sends nothing.
fn address_on_the_network() -> IpAddr {
    let routed = || {
        let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
        socket.connect((Ipv4Addr::new(224, 0, 0, 251), 5353)).ok()?;
        Some(socket.local_addr().ok()?.ip()).filter(|ip| !ip.is_unspecified())
    };
    let any = || {
        if_addrs::get_if_addrs()
            .ok()?
            .iter()
            .map(|interface| interface.ip())
            .find(|ip| ip.is_ipv4() && !ip.is_loopback())
    };
    routed().or_else(any).unwrap_or(Ipv4Addr::LOCALHOST.into())
}
