//! Tests of how many connections and room members `serve` allows one IP address, with and without a proxy in front.

use crate::network::{socket_address, start_server, websocket_url};
use crate::test_home::TestHome;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dead_reckoning::net::relay::{MAX_CONNECTIONS_PER_ADDRESS, MAX_MEMBERS_PER_ADDRESS};
use std::io::Read;
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{WebSocket, client};

/// An address that the server takes for a proxy on its own machine, and so lets name the player behind it.
const PROXY_IP: &str = "127.0.0.1";
/// An address that is on loopback too, but that the server takes for a player's.
const PLAYER_IP: &str = "127.0.0.2";
/// Less than the silence after which the server closes any connection, so that such a close cannot pass for a refusal.
const READ_TIMEOUT: Duration = Duration::from_secs(9);

/// Connects to the server from a chosen local address. It uses tokio, because `std` cannot bind before it connects.
fn connect_from(server_url: &str, source_ip: &str) -> TcpStream {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()
        .unwrap();
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(SocketAddr::new(source_ip.parse().unwrap(), 0)).unwrap();

    let server_address = socket_address(server_url).parse().unwrap();
    let stream = runtime.block_on(socket.connect(server_address)).unwrap();
    let stream = stream.into_std().unwrap();
    stream.set_nonblocking(false).unwrap();
    stream.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
    stream
}

/// A request to enter a room on the server. If it was admitted, it is a member until it is dropped.
struct RoomEntry {
    socket: WebSocket<TcpStream>,
    /// The first thing that the server said: `alone` if it admitted the request, or else its refusal.
    reply: String,
}

/// Asks to enter a new room as its host. `forwarded_for` is the header in which a proxy names the player's address.
fn enter_new_room(server_url: &str, source_ip: &str, forwarded_for: Option<&str>) -> RoomEntry {
    let room_id = URL_SAFE_NO_PAD.encode(rand::random::<[u8; 16]>());
    let url = websocket_url(server_url, &format!("room/1/{room_id}/host"));
    let mut request = url.into_client_request().unwrap();
    if let Some(addresses) = forwarded_for {
        request
            .headers_mut()
            .insert("x-forwarded-for", addresses.parse().unwrap());
    }

    let (mut socket, _response) = client(request, connect_from(server_url, source_ip)).unwrap();
    let reply = socket.read().unwrap().to_string();
    RoomEntry { socket, reply }
}

/// Enters as many rooms as one address may. Returns the sockets, which use up its quota until they are dropped.
fn fill_member_quota(server_url: &str, source_ip: &str, forwarded_for: Option<&str>) -> Vec<WebSocket<TcpStream>> {
    let mut members = Vec::new();
    for _ in 0..MAX_MEMBERS_PER_ADDRESS {
        let entry = enter_new_room(server_url, source_ip, forwarded_for);
        assert_eq!(entry.reply, "alone");
        members.push(entry.socket);
    }
    members
}

#[test]
fn behind_a_proxy_each_player_has_their_own_quota_of_rooms() {
    for (flags, proxy_ip) in [("127.0.0.1:0", PROXY_IP), ("127.0.0.1:0 --proxy 127.0.0.2", PLAYER_IP)] {
        let (_server, url) = start_server(&TestHome::new(), flags);
        let reply_for = |forwarded_for| enter_new_room(&url, proxy_ip, Some(forwarded_for)).reply;

        let members = fill_member_quota(&url, proxy_ip, Some("192.0.2.1"));
        assert_eq!(reply_for("192.0.2.1"), "refused too-many");
        assert_eq!(
            reply_for("192.0.2.7, 192.0.2.1"),
            "refused too-many",
            "only the last address is the one that the proxy added"
        );
        assert_eq!(reply_for("192.0.2.2"), "alone");

        // The server takes a moment to notice that the members have gone.
        drop(members);
        let is_admitted_again = (0..1000).any(|_| reply_for("192.0.2.1") == "alone");
        assert!(is_admitted_again, "the quota is given back");
    }
}

#[test]
fn a_player_cannot_name_another_address_or_hold_unlimited_idle_connections() {
    let (_server, url) = start_server(&TestHome::new(), "127.0.0.1:0");
    let _members = fill_member_quota(&url, PLAYER_IP, None);
    assert_eq!(
        enter_new_room(&url, PLAYER_IP, Some("192.0.2.1")).reply,
        "refused too-many"
    );

    let mut idle_connections = Vec::new();
    for _ in MAX_MEMBERS_PER_ADDRESS..MAX_CONNECTIONS_PER_ADDRESS + 10 {
        idle_connections.push(connect_from(&url, PLAYER_IP));
    }
    // A read of no bytes means that the server has closed the connection.
    assert_eq!(connect_from(&url, PLAYER_IP).read(&mut [0]).unwrap(), 0);
    assert_eq!(enter_new_room(&url, PROXY_IP, None).reply, "alone");
}

#[test]
fn the_operator_is_told_when_a_proxy_names_nobody() {
    let (mut server, url) = start_server(&TestHome::new(), "127.0.0.1:0");
    let _members = fill_member_quota(&url, PROXY_IP, None);
    assert_eq!(enter_new_room(&url, PROXY_IP, None).reply, "refused too-many");

    server.process.kill().unwrap();
    assert!(server.wait_for_exit().stderr.contains("X-Forwarded-For"));
}
