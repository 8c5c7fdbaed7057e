//! Starts the programs that take part in a Battle over the network: a host, a guest and a relay server.

use crate::running_program::RunningProgram;
use crate::test_home::TestHome;

/// Starts `serve --listen`, followed by an address and any other flags. Returns the server and its URL.
pub fn start_server(home: &TestHome, address_and_flags: &str) -> (RunningProgram, String) {
    let mut server = home.start(&format!("serve --listen {address_and_flags}"));
    let url = server.wait_for_line("serving ");
    (server, url)
}

/// Hosts a Battle with these flags. Returns the host and the link of its invitation.
pub fn start_host(home: &TestHome, flags: &str) -> (RunningProgram, String) {
    let mut host = home.start(&format!("battle --text --host {flags}"));
    let link = host.wait_for_line("invite ");
    assert_eq!(host.lines_read.len(), 1, "the invitation comes first");
    (host, link)
}

/// Joins the Battle at a link, which may be followed by other flags.
pub fn start_guest(home: &TestHome, link_and_flags: &str) -> RunningProgram {
    home.start(&format!("battle --text --join {link_and_flags}"))
}

/// Continues the unfinished Battle in this home, as its host or its guest.
pub fn resume_battle(home: &TestHome) -> RunningProgram {
    home.start("battle --text --resume")
}

/// The host and port of a server's URL or of a link: `127.0.0.1:7430` for `http://127.0.0.1:7430/#secret`.
pub fn socket_address(url: &str) -> &str {
    url.split('/').nth(2).unwrap()
}

/// The WebSocket URL of a path on the server at `server_url`, which starts with `http` and ends with a slash.
pub fn websocket_url(server_url: &str, path: &str) -> String {
    let after_http = server_url.strip_prefix("http").unwrap();
    format!("ws{after_http}{path}")
}
