//! `serve`, as any WebSocket client sees it.

use crate::{friend::serve, home::Home};
use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Duration,
};
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

const ROOM: &str = "AAAAAAAAAAAAAAAAAAAAAA";

struct Member(WebSocket<TcpStream>);

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address.split('/').nth(2).unwrap()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

impl Member {
    fn at(address: &str, path: &str) -> Self {
        Self(client(format!("ws{}{path}", &address[4..]), connect(address)).unwrap().0)
    }

    fn seated(address: &str, role: &str) -> Self {
        Self::at(address, &format!("room/1/{ROOM}/{role}"))
    }

    fn hears(&mut self) -> String {
        loop {
            match self.0.read().unwrap() {
                Message::Ping(_) => {}
                message => return String::from_utf8(message.into_data().into()).unwrap(),
            }
        }
    }

    fn gets_ready(&mut self) -> &mut Self {
        let ready = self.hears().replace("paired", "ready");
        self.0.send(ready.into()).unwrap();
        self
    }

    fn sends(&mut self, bytes: impl Into<Vec<u8>>) -> &mut Self {
        _ = self.0.send(bytes.into().into());
        self
    }
}

#[test]
fn a_message_reaches_only_the_member_that_it_was_meant_for() {
    let (_server, address) = serve(&Home::new(), "127.0.0.1:0");
    let mut host = Member::seated(&address, "host");
    assert_eq!(host.hears(), "alone");
    let mut stale = Member::seated(&address, "guest");
    host.gets_ready().sends("one");
    assert_eq!(stale.gets_ready().hears(), "one");

    let mut guest = Member::seated(&address, "guest");
    assert_eq!(stale.hears(), "refused replaced");
    host.sends("for the stale one");
    let paired = std::iter::repeat_with(|| host.hears()).find(|notice| notice != "alone").unwrap();
    host.0.send(paired.replace("paired", "ready").into()).unwrap();
    host.sends(vec![b'x'; 65_536]).sends("last").0.close(None).unwrap();
    drop(std::iter::from_fn(|| host.0.read().ok()).last());
    assert_eq!(
        [guest.gets_ready().hears().len().to_string(), guest.hears(), guest.hears()],
        ["65536", "last", "alone"]
    );
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let (_server, address) = serve(&Home::new(), "127.0.0.1:0");
    let refusal = |misbehave: fn(&mut Member)| {
        let mut member = Member::seated(&address, "host");
        member.hears();
        misbehave(&mut member);
        member.hears()
    };
    assert_eq!(refusal(|member| _ = member.sends(vec![0; 65_537])), "refused too-large");
    assert_eq!(refusal(|member| (0..2000).for_each(|_| _ = member.sends("x"))), "refused too-fast");
    assert_eq!(refusal(|member| member.0.send("hello".into()).unwrap()), "refused unreadable");
    assert_eq!(Member::seated(&address, "third").hears(), "refused unreadable");
    assert_eq!(Member::at(&address, &format!("room/2/{ROOM}/host")).hears(), "refused version 1");
}

#[test]
fn silent_connections_are_dropped() {
    let (_server, address) = serve(&Home::new(), "127.0.0.1:0");
    let (mut idler, mut host) = (connect(&address), Member::seated(&address, "host"));
    host.hears();
    // It never reads, and so never answers a ping.
    let _frozen = Member::seated(&address, "guest");
    assert_eq!(host.gets_ready().hears(), "alone");
    idler.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn it_serves_one_page_and_no_files() {
    let home = Home::new();
    let (_server, address) = serve(&home, "127.0.0.1:0");
    home.write("settings.toml", "");
    let get = |path: &str| {
        let (mut stream, mut answer) = (connect(&address), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: game\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    };
    assert!(get("/").contains("battle --join"));
    ["/settings.toml", "/../settings.toml"].into_iter().for_each(|path| assert!(get(path).starts_with("HTTP/1.1 404")));
}
