//! `serve`, as any WebSocket client sees it.

use crate::friend::serve;
use crate::home::{Home, PROGRAM};
use crate::player::Player;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;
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
                Message::Text(text) if text == "pulse" => {}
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

fn get(address: &str, path: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (connect(address), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: game\r\n{headers}Connection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn home_with_a_site() -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path().join("web")).unwrap();
    home.write("web/index.html", "the page");
    home.write("web/index.html.gz", "the zipped page");
    home.write("settings.toml", "");
    home
}

#[test]
fn without_a_site_it_serves_one_page_and_no_files() {
    let home = home_with_a_site();
    let (_server, address) = serve(&home, "127.0.0.1:0");
    assert!(get(&address, "/", "").contains("battle --join 'THE ADDRESS'"));
    let russian = get(&address, "/", "Accept-Language: tlh, ru-RU;q=0.9, en;q=0.5\r\n");
    assert!(russian.contains("<html lang=\"ru\">") && russian.contains("адрес") && !russian.contains('@'));
    for path in ["/settings.toml", "/../settings.toml", "/web/index.html"] {
        assert!(get(&address, path, "").starts_with("HTTP/1.1 404"));
    }
}

#[test]
fn it_hands_out_its_site_compressed_and_nothing_else() {
    let home = home_with_a_site();
    let (_server, address) = serve(&home, "127.0.0.1:0 --web web");
    assert!(get(&address, "/", "").ends_with("\r\n\r\nthe page"));
    let zipped = get(&address, "/?run=hunt", "Accept-Encoding: gzip\r\n");
    assert!(zipped.contains("content-encoding: gzip") && zipped.ends_with("the zipped page"));
    for path in ["/settings.toml", "/../settings.toml", "/%2e%2e/settings.toml", "/..%2fsettings.toml"] {
        assert!(get(&address, path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert_eq!(Member::seated(&address, "host").hears(), "alone");
    let ran = home.run("serve --listen 127.0.0.1:0 --web games", "");
    assert!(ran.status == Some(2) && ran.err.contains("has no index.html"));
}

#[test]
fn a_host_finds_the_site_beside_the_program_or_where_the_environment_says() {
    let home = home_with_a_site();
    // A link, since a copy that is still open for writing in another test's child could not be run.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let beside = folder.path().join(std::path::Path::new(PROGRAM).file_name().unwrap());
    std::fs::hard_link(PROGRAM, &beside).unwrap();
    std::fs::create_dir(folder.path().join("web")).unwrap();
    std::fs::write(folder.path().join("web/index.html"), "the page beside it").unwrap();
    for (named, expected) in [("web", "the page"), ("not built yet", "the page beside it")] {
        let mut command = home.command(beside.to_str().unwrap());
        command.args("battle --text --host --listen 127.0.0.1:0".split(' ')).env("DEAD_RECKONING_WEB", named);
        let mut host = Player::new(command.spawn().unwrap());
        assert!(get(&host.hears("invite "), "/", "").ends_with(expected));
    }
}
