//! The share of `serve` that one address may have.

use crate::friend::spawn_server;
use crate::test_home::TestHome;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use dead_reckoning::net::relay::{MAX_CONNECTIONS_PER_ADDRESS, MAX_MEMBERS_PER_ADDRESS};
use std::io::Read;
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{WebSocket, client};

/// The server takes this one for a proxy on its own machine, and the other for a player's.
const PROXY_IP: &str = "127.0.0.1";
const PLAYER_IP: &str = "127.0.0.2";

fn connect_from(server: &str, from: &str) -> TcpStream {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()
        .unwrap();
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(SocketAddr::new(from.parse().unwrap(), 0)).unwrap();
    let to = server.split('/').nth(2).unwrap().parse().unwrap();
    let stream = runtime.block_on(socket.connect(to)).unwrap().into_std().unwrap();
    stream.set_nonblocking(false).unwrap();
    // Less than the silence after which the server closes any connection.
    stream.set_read_timeout(Some(Duration::from_secs(9))).unwrap();
    stream
}

/// Enters a room of its own. Returns the socket, and the first thing that the server says.
fn enter_new_room(server: &str, from: &str, forwarded_for: Option<&str>) -> (WebSocket<TcpStream>, String) {
    let room = URL_SAFE_NO_PAD.encode(rand::random::<[u8; 16]>());
    let mut request = format!("ws{}room/1/{room}/host", &server[4..])
        .into_client_request()
        .unwrap();
    if let Some(addresses) = forwarded_for {
        request
            .headers_mut()
            .insert("x-forwarded-for", addresses.parse().unwrap());
    }
    let mut socket = client(request, connect_from(server, from)).unwrap().0;
    let answer = socket.read().unwrap().to_string();
    (socket, answer)
}

fn fill_member_quota(server: &str, from: &str, forwarded_for: Option<&str>) -> Vec<WebSocket<TcpStream>> {
    let mut members = Vec::new();
    for _ in 0..MAX_MEMBERS_PER_ADDRESS {
        let (socket, answer) = enter_new_room(server, from, forwarded_for);
        assert_eq!(answer, "alone");
        members.push(socket);
    }
    members
}

#[test]
fn behind_a_proxy_each_player_has_a_share_of_the_rooms() {
    for (flags, proxy) in [("127.0.0.1:0", PROXY_IP), ("127.0.0.1:0 --proxy 127.0.0.2", PLAYER_IP)] {
        let (_server, address) = spawn_server(&TestHome::new(), flags);
        let answer = |players| enter_new_room(&address, proxy, Some(players)).1;
        let members = fill_member_quota(&address, proxy, Some("192.0.2.1"));
        assert_eq!(answer("192.0.2.1"), "refused too-many");
        assert_eq!(
            answer("192.0.2.7, 192.0.2.1"),
            "refused too-many",
            "only the last is the proxy's word"
        );
        assert_eq!(answer("192.0.2.2"), "alone");
        drop(members);
        assert!(
            (0..1000).any(|_| answer("192.0.2.1") == "alone"),
            "the share is given back"
        );
    }
}

#[test]
fn a_player_cannot_name_another_address_or_hold_idle_connections_without_end() {
    let (_server, address) = spawn_server(&TestHome::new(), "127.0.0.1:0");
    let _members = fill_member_quota(&address, PLAYER_IP, None);
    assert_eq!(
        enter_new_room(&address, PLAYER_IP, Some("192.0.2.1")).1,
        "refused too-many"
    );
    let idle = MAX_MEMBERS_PER_ADDRESS..MAX_CONNECTIONS_PER_ADDRESS + 10;
    let _idlers: Vec<_> = idle.map(|_| connect_from(&address, PLAYER_IP)).collect();
    assert_eq!(connect_from(&address, PLAYER_IP).read(&mut [0]).unwrap(), 0);
    assert_eq!(enter_new_room(&address, PROXY_IP, None).1, "alone");
}

#[test]
fn the_operator_is_told_when_a_proxy_names_nobody() {
    let (mut server, address) = spawn_server(&TestHome::new(), "127.0.0.1:0");
    let _members = fill_member_quota(&address, PROXY_IP, None);
    assert_eq!(enter_new_room(&address, PROXY_IP, None).1, "refused too-many");
    server.process.kill().unwrap();
    assert!(server.wait_for_exit().1.contains("X-Forwarded-For"));
}
