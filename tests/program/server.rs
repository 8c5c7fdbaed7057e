//! Tests of the `serve` subcommand, as any WebSocket or HTTP client sees it. `docs/protocol.md` defines its notices.

use crate::network::{socket_address, start_server, websocket_url};
use crate::running_program::{RunningProgram, TIMEOUT};
use crate::test_home::{PROGRAM, TestHome};
use std::fs;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

/// The room in which the clients of a test meet.
const ROOM_ID: &str = "AAAAAAAAAAAAAAAAAAAAAA";

fn connect(server_url: &str) -> TcpStream {
    let stream = TcpStream::connect(socket_address(server_url)).unwrap();
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream
}

/// A WebSocket client of the relay. Text messages are between it and the server, and binary ones are relayed.
struct RelayClient {
    socket: WebSocket<TcpStream>,
}

impl RelayClient {
    fn connect_to_path(server_url: &str, path: &str) -> Self {
        let (socket, _response) = client(websocket_url(server_url, path), connect(server_url)).unwrap();
        Self { socket }
    }

    /// Enters the test's room, as `host` or `guest`.
    fn connect_as(server_url: &str, role: &str) -> Self {
        Self::connect_to_path(server_url, &format!("room/1/{ROOM_ID}/{role}"))
    }

    /// Waits for the next notice or relayed message, and skips those that only keep the connection alive.
    fn receive(&mut self) -> String {
        loop {
            match self.socket.read().unwrap() {
                Message::Ping(_) => {}
                Message::Text(text) if text == "pulse" => {}
                message => return String::from_utf8(message.into_data().into()).unwrap(),
            }
        }
    }

    /// Sends a text message to the server itself.
    fn send_text(&mut self, text: &str) {
        self.socket.send(text.into()).unwrap();
    }

    /// Sends a message for the other member. A failure is ignored, since the server may have closed the connection.
    fn send_binary(&mut self, bytes: impl Into<Vec<u8>>) {
        let bytes: Vec<u8> = bytes.into();
        _ = self.socket.send(bytes.into());
    }

    /// Answers a `paired` notice, so that the server relays this client's later messages to the new member.
    fn answer_pairing(&mut self, notice: &str) {
        self.send_text(&notice.replace("paired", "ready"));
    }

    /// Waits for the next message, which should be a `paired` notice, and answers it.
    fn receive_and_answer_pairing(&mut self) {
        let notice = self.receive();
        self.answer_pairing(&notice);
    }

    /// Closes the connection, and reads from it until the server has closed it too.
    fn close(&mut self) {
        self.socket.close(None).unwrap();
        while self.socket.read().is_ok() {}
    }
}

#[test]
fn a_message_reaches_only_the_member_that_it_was_meant_for() {
    let (_server, url) = start_server(&TestHome::new(), "127.0.0.1:0");
    let mut host = RelayClient::connect_as(&url, "host");
    assert_eq!(host.receive(), "alone");

    let mut old_guest = RelayClient::connect_as(&url, "guest");
    host.receive_and_answer_pairing();
    host.send_binary("one");
    old_guest.receive_and_answer_pairing();
    assert_eq!(old_guest.receive(), "one");

    // What the host sends before it has answered the new pairing must not reach the new guest.
    let mut new_guest = RelayClient::connect_as(&url, "guest");
    assert_eq!(old_guest.receive(), "refused replaced");
    host.send_binary("for the stale one");
    let mut notice = host.receive();
    while notice == "alone" {
        notice = host.receive();
    }
    host.answer_pairing(&notice);
    host.send_binary(vec![b'x'; 65_536]);
    host.send_binary("last");
    host.close();

    new_guest.receive_and_answer_pairing();
    assert_eq!(new_guest.receive().len(), 65_536);
    assert_eq!(new_guest.receive(), "last");
    assert_eq!(new_guest.receive(), "alone");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let (_server, url) = start_server(&TestHome::new(), "127.0.0.1:0");
    let reply_to = |misbehave: fn(&mut RelayClient)| {
        let mut member = RelayClient::connect_as(&url, "host");
        member.receive();
        misbehave(&mut member);
        member.receive()
    };
    let send_too_many = |member: &mut RelayClient| {
        for _ in 0..2000 {
            member.send_binary("x");
        }
    };

    assert_eq!(
        reply_to(|member| member.send_binary(vec![0; 65_537])),
        "refused too-large"
    );
    assert_eq!(reply_to(send_too_many), "refused too-fast");
    assert_eq!(reply_to(|member| member.send_text("hello")), "refused unreadable");
    assert_eq!(RelayClient::connect_as(&url, "third").receive(), "refused unreadable");

    let path_of_next_version = format!("room/2/{ROOM_ID}/host");
    assert_eq!(
        RelayClient::connect_to_path(&url, &path_of_next_version).receive(),
        "refused version 1"
    );
}

#[test]
fn silent_connections_are_dropped() {
    let (_server, url) = start_server(&TestHome::new(), "127.0.0.1:0");
    let mut idle_connection = connect(&url);
    let mut host = RelayClient::connect_as(&url, "host");
    host.receive();

    // This guest never reads, and so never answers a ping.
    let _frozen_guest = RelayClient::connect_as(&url, "guest");
    host.receive_and_answer_pairing();
    assert_eq!(host.receive(), "alone");

    // This returns once the server has closed the connection, and fails if it never does.
    idle_connection.read_to_end(&mut Vec::new()).unwrap();
}

/// Requests a path exactly as it is written, and returns the whole response. Each of `headers` must end with `\r\n`.
fn http_get(server_url: &str, path: &str, headers: &str) -> String {
    let mut stream = connect(server_url);
    write!(
        stream,
        "GET {path} HTTP/1.1\r\nHost: game\r\n{headers}Connection: close\r\n\r\n"
    )
    .unwrap();
    io::read_to_string(stream).unwrap()
}

/// A home with a web site in `web/`, and beside that a settings file, which must never be served.
fn home_with_a_site() -> TestHome {
    let home = TestHome::new();
    fs::create_dir(home.path().join("web")).unwrap();
    home.write_file("web/index.html", "the page");
    home.write_file("web/index.html.gz", "the zipped page");
    home.write_file("settings.toml", "");
    home
}

#[test]
fn without_a_site_it_serves_one_page_and_no_files() {
    let home = home_with_a_site();
    let (_server, url) = start_server(&home, "127.0.0.1:0");
    assert!(http_get(&url, "/", "").contains("battle --join 'THE ADDRESS'"));

    let russian = http_get(&url, "/", "Accept-Language: tlh, ru-RU;q=0.9, en;q=0.5\r\n");
    assert!(russian.contains("<html lang=\"ru\">"));
    assert!(russian.contains("адрес"));
    assert!(!russian.contains('@'));

    for path in ["/settings.toml", "/../settings.toml", "/web/index.html"] {
        assert!(http_get(&url, path, "").starts_with("HTTP/1.1 404"));
    }
}

#[test]
fn it_serves_its_site_compressed_and_nothing_else() {
    let home = home_with_a_site();
    let (_server, url) = start_server(&home, "127.0.0.1:0 --web web");
    assert!(http_get(&url, "/", "").ends_with("\r\n\r\nthe page"));

    let compressed = http_get(&url, "/?run=hunt", "Accept-Encoding: gzip\r\n");
    assert!(compressed.contains("content-encoding: gzip"));
    assert!(compressed.ends_with("the zipped page"));

    for path in [
        "/settings.toml",
        "/../settings.toml",
        "/%2e%2e/settings.toml",
        "/..%2fsettings.toml",
    ] {
        assert!(http_get(&url, path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert_eq!(RelayClient::connect_as(&url, "host").receive(), "alone");

    let output = home.run("serve --listen 127.0.0.1:0 --web games", "");
    output.assert_failed(2, "has no index.html");
}

#[test]
fn a_host_finds_the_site_beside_the_program_or_where_the_environment_says() {
    let home = home_with_a_site();
    let install_folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let installed_program = install_folder.path().join(Path::new(PROGRAM).file_name().unwrap());
    // It is a hard link, because a copy cannot be run while another test's child process still has it open for writing.
    fs::hard_link(PROGRAM, &installed_program).unwrap();
    fs::create_dir(install_folder.path().join("web")).unwrap();
    fs::write(install_folder.path().join("web/index.html"), "the page beside it").unwrap();

    for (named_folder, expected_page) in [("web", "the page"), ("not built yet", "the page beside it")] {
        let mut command = home.command(installed_program.to_str().unwrap());
        command
            .args("battle --text --host --listen 127.0.0.1:0".split(' '))
            .env("DEAD_RECKONING_WEB", named_folder);
        let mut host = RunningProgram::new(command.spawn().unwrap());

        let link = host.wait_for_line("invite ");
        assert!(http_get(&link, "/", "").ends_with(expected_page));
    }
}
