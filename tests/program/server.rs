//! `serve`, as any WebSocket client sees it.

use crate::friend::spawn_server;
use crate::running_program::RunningProgram;
use crate::test_home::{PROGRAM, TestHome};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

const ROOM_ID: &str = "AAAAAAAAAAAAAAAAAAAAAA";

struct RelayClient(WebSocket<TcpStream>);

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address.split('/').nth(2).unwrap()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

impl RelayClient {
    fn connect_to_path(address: &str, path: &str) -> Self {
        Self(
            client(format!("ws{}{path}", &address[4..]), connect(address))
                .unwrap()
                .0,
        )
    }

    fn connect_as(address: &str, role: &str) -> Self {
        Self::connect_to_path(address, &format!("room/1/{ROOM_ID}/{role}"))
    }

    fn receive(&mut self) -> String {
        loop {
            match self.0.read().unwrap() {
                Message::Ping(_) => {}
                Message::Text(text) if text == "pulse" => {}
                message => return String::from_utf8(message.into_data().into()).unwrap(),
            }
        }
    }

    fn answer_pairing(&mut self) -> &mut Self {
        let ready = self.receive().replace("paired", "ready");
        self.0.send(ready.into()).unwrap();
        self
    }

    fn send(&mut self, bytes: impl Into<Vec<u8>>) -> &mut Self {
        _ = self.0.send(bytes.into().into());
        self
    }
}

#[test]
fn a_message_reaches_only_the_member_that_it_was_meant_for() {
    let (_server, address) = spawn_server(&TestHome::new(), "127.0.0.1:0");
    let mut host = RelayClient::connect_as(&address, "host");
    assert_eq!(host.receive(), "alone");
    let mut stale = RelayClient::connect_as(&address, "guest");
    host.answer_pairing().send("one");
    assert_eq!(stale.answer_pairing().receive(), "one");

    let mut guest = RelayClient::connect_as(&address, "guest");
    assert_eq!(stale.receive(), "refused replaced");
    host.send("for the stale one");
    let paired = std::iter::repeat_with(|| host.receive())
        .find(|notice| notice != "alone")
        .unwrap();
    host.0.send(paired.replace("paired", "ready").into()).unwrap();
    host.send(vec![b'x'; 65_536]).send("last").0.close(None).unwrap();
    drop(std::iter::from_fn(|| host.0.read().ok()).last());
    assert_eq!(
        [
            guest.answer_pairing().receive().len().to_string(),
            guest.receive(),
            guest.receive()
        ],
        ["65536", "last", "alone"]
    );
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let (_server, address) = spawn_server(&TestHome::new(), "127.0.0.1:0");
    let refusal = |misbehave: fn(&mut RelayClient)| {
        let mut member = RelayClient::connect_as(&address, "host");
        member.receive();
        misbehave(&mut member);
        member.receive()
    };
    assert_eq!(refusal(|member| _ = member.send(vec![0; 65_537])), "refused too-large");
    assert_eq!(
        refusal(|member| (0..2000).for_each(|_| _ = member.send("x"))),
        "refused too-fast"
    );
    assert_eq!(
        refusal(|member| member.0.send("hello".into()).unwrap()),
        "refused unreadable"
    );
    assert_eq!(
        RelayClient::connect_as(&address, "third").receive(),
        "refused unreadable"
    );
    assert_eq!(
        RelayClient::connect_to_path(&address, &format!("room/2/{ROOM_ID}/host")).receive(),
        "refused version 1"
    );
}

#[test]
fn silent_connections_are_dropped() {
    let (_server, address) = spawn_server(&TestHome::new(), "127.0.0.1:0");
    let (mut idler, mut host) = (connect(&address), RelayClient::connect_as(&address, "host"));
    host.receive();
    // It never reads, and so never answers a ping.
    let _frozen = RelayClient::connect_as(&address, "guest");
    assert_eq!(host.answer_pairing().receive(), "alone");
    idler.read_to_end(&mut Vec::new()).unwrap();
}

fn http_get(address: &str, path: &str, headers: &str) -> String {
    let (mut stream, mut answer) = (connect(address), String::new());
    write!(
        stream,
        "GET {path} HTTP/1.1\r\nHost: game\r\n{headers}Connection: close\r\n\r\n"
    )
    .unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

fn home_with_a_site() -> TestHome {
    let home = TestHome::new();
    std::fs::create_dir(home.path().join("web")).unwrap();
    home.write_file("web/index.html", "the page");
    home.write_file("web/index.html.gz", "the zipped page");
    home.write_file("settings.toml", "");
    home
}

#[test]
fn without_a_site_it_serves_one_page_and_no_files() {
    let home = home_with_a_site();
    let (_server, address) = spawn_server(&home, "127.0.0.1:0");
    assert!(http_get(&address, "/", "").contains("battle --join 'THE ADDRESS'"));
    let russian = http_get(&address, "/", "Accept-Language: tlh, ru-RU;q=0.9, en;q=0.5\r\n");
    assert!(russian.contains("<html lang=\"ru\">") && russian.contains("адрес") && !russian.contains('@'));
    for path in ["/settings.toml", "/../settings.toml", "/web/index.html"] {
        assert!(http_get(&address, path, "").starts_with("HTTP/1.1 404"));
    }
}

#[test]
fn it_hands_out_its_site_compressed_and_nothing_else() {
    let home = home_with_a_site();
    let (_server, address) = spawn_server(&home, "127.0.0.1:0 --web web");
    assert!(http_get(&address, "/", "").ends_with("\r\n\r\nthe page"));
    let zipped = http_get(&address, "/?run=hunt", "Accept-Encoding: gzip\r\n");
    assert!(zipped.contains("content-encoding: gzip") && zipped.ends_with("the zipped page"));
    for path in [
        "/settings.toml",
        "/../settings.toml",
        "/%2e%2e/settings.toml",
        "/..%2fsettings.toml",
    ] {
        assert!(http_get(&address, path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert_eq!(RelayClient::connect_as(&address, "host").receive(), "alone");
    let ran = home.run("serve --listen 127.0.0.1:0 --web games", "");
    assert!(ran.exit_code == Some(2) && ran.stderr.contains("has no index.html"));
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
        command
            .args("battle --text --host --listen 127.0.0.1:0".split(' '))
            .env("DEAD_RECKONING_WEB", named);
        let mut host = RunningProgram::new(command.spawn().unwrap());
        assert!(http_get(&host.wait_for_line("invite "), "/", "").ends_with(expected));
    }
}
