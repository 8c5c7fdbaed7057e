//! A load test of the relay server, for Linux. It starts `dead-reckoning serve` on loopback, plays 1,000 games through
//! it at once, and prints the server's peak memory and how long messages took to pass through.
//!
//! ```sh
//! cargo build --release && cargo run --release --example serve_load
//! ```
//!
//! Each game has the three sockets of a real one, and sends messages of realistic sizes. Each side first sends its
//! sealed fleet. They then exchange a volley and its answer twice a second, which is several times as fast as people
//! play. `docs/protocol.md` describes the rooms and the messages.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const GAME_COUNT: u32 = 1000;
/// How many turns each game has. In a turn, each side sends one message.
const TURN_COUNT: u32 = 40;
const TURN_INTERVAL: Duration = Duration::from_millis(500);
/// The time before the first turn. The games connect one after another during the first half of it.
const CONNECT_PERIOD: Duration = Duration::from_secs(5);
/// The size of each side's first message, which stands for its sealed fleet.
const SEAL_BYTES: usize = 5300;
/// The size of every later message, which stands for a volley or an answer.
const LETTER_BYTES: usize = 200;
/// The size of each client's read buffer. It is small, since there are thousands of clients.
const READ_BUFFER_BYTES: usize = 4096;

type ClientSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type LoadTestResult<T> = Result<T, Box<dyn Error>>;

#[tokio::main(flavor = "current_thread")]
async fn main() -> LoadTestResult<()> {
    #[cfg(unix)]
    raise_open_file_limit()?;

    let mut server = start_server()?;
    let address = read_server_address(&mut server)?;

    let first_turn = Instant::now() + CONNECT_PERIOD;
    let games = (0..GAME_COUNT).map(|game| play_one_game(&address, game, first_turn));
    let results = join_all(games).await;

    // The server is stopped before any error is returned, so that it is not left running.
    let server_status = std::fs::read_to_string(format!("/proc/{}/status", server.id()));
    server.kill()?;
    let peak_megabytes = peak_memory_kilobytes(&server_status?).unwrap_or(0) / 1024;

    let mut delays = Vec::new();
    for result in results {
        delays.extend(result?);
    }
    delays.sort();

    let percentile = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    println!(
        "{GAME_COUNT} games, {} messages, at most {peak_megabytes} MB",
        delays.len()
    );
    println!(
        "passed on in {:.1?} at the median, {:.1?} for 99%, and {:.1?} at worst",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    Ok(())
}

/// Lets this process have every game's sockets open at once, with some to spare.
#[cfg(unix)]
fn raise_open_file_limit() -> LoadTestResult<()> {
    use rustix::process::{Resource, getrlimit, setrlimit};

    let mut limit = getrlimit(Resource::Nofile);
    limit.current = Some(4 * u64::from(GAME_COUNT));
    setrlimit(Resource::Nofile, limit)?;
    Ok(())
}

/// Starts the server on a free port of loopback. Cargo puts the game in the folder above this example.
fn start_server() -> LoadTestResult<Child> {
    let program = std::env::current_exe()?.with_file_name("../dead-reckoning");
    let server = Command::new(program)
        .args(["serve", "--listen", "127.0.0.1:0"])
        .stdout(Stdio::piped())
        .spawn()?;
    Ok(server)
}

/// Reads the server's address, such as `http://127.0.0.1:4000/`, from the first line that it prints.
fn read_server_address(server: &mut Child) -> LoadTestResult<String> {
    let stdout = server.stdout.take().ok_or("no output")?;
    let first_line = BufReader::new(stdout).lines().next().ok_or("no address")??;
    Ok(first_line.trim_start_matches("serving ").into())
}

/// A process's peak resident memory, from the text of its `/proc/PID/status`.
fn peak_memory_kilobytes(status: &str) -> Option<u64> {
    let value = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    value.trim_end_matches("kB").trim().parse().ok()
}

/// Plays both sides of the game with this number, and returns how long each message took to arrive.
///
/// Each game is offset in time by its number, so that the load on the server is even.
async fn play_one_game(address: &str, game: u32, first_turn: Instant) -> LoadTestResult<Vec<Duration>> {
    sleep(CONNECT_PERIOD / 2 * game / GAME_COUNT).await;

    // A real host stays in the invitation room, as well as joining the game room.
    let invitation_room = 2 * u128::from(game);
    let game_room = invitation_room + 1;
    let mut idle_socket = join_room(address, invitation_room, "host").await?;
    let mut host = join_room(address, game_room, "host").await?;
    let mut guest = join_room(address, game_room, "guest").await?;
    acknowledge_pairing(&mut host).await?;
    acknowledge_pairing(&mut guest).await?;

    let mut delays = Vec::new();
    for turn in 0..TURN_COUNT {
        let turn_time = first_turn + TURN_INTERVAL * turn + TURN_INTERVAL * game / GAME_COUNT;
        // No message is wanted from the idle socket. It is read until the turn only so that its pings are answered.
        _ = timeout_at(turn_time, wait_for_message(&mut idle_socket, |_| false)).await;
        sleep_until(turn_time).await;

        let byte_count = if turn == 0 { SEAL_BYTES } else { LETTER_BYTES };
        delays.push(time_message(&mut host, &mut guest, byte_count).await?);
        delays.push(time_message(&mut guest, &mut host, byte_count).await?);
    }
    Ok(delays)
}

/// Opens a socket to the room with this number. `role` is `host` or `guest`.
async fn join_room(address: &str, room: u128, role: &str) -> LoadTestResult<ClientSocket> {
    let websocket_address = address.replacen("http", "ws", 1);
    let room_name = URL_SAFE_NO_PAD.encode(room.to_le_bytes());
    let mut request = format!("{websocket_address}room/1/{room_name}/{role}").into_client_request()?;

    // The server limits each client address, so each room is given an address of its own, as a proxy would report it.
    let client_address = Ipv4Addr::from_bits(u32::try_from(room)?);
    let header_value = client_address.to_string().parse()?;
    request.headers_mut().insert("x-forwarded-for", header_value);

    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let disable_nagle = true;
    let (socket, _response) =
        tokio_tungstenite::connect_async_with_config(request, Some(config), disable_nagle).await?;
    Ok(socket)
}

/// Waits for the server's `paired N`, and replies with `ready N`. Only then does the server forward what is sent.
async fn acknowledge_pairing(socket: &mut ClientSocket) -> LoadTestResult<()> {
    let is_paired_notice = |message: &Message| message.to_text().is_ok_and(|text| text.starts_with("paired"));
    let notice = wait_for_message(socket, is_paired_notice).await?;
    let reply = notice.to_text()?.replace("paired", "ready");
    socket.send(reply.into()).await?;
    Ok(())
}

/// Sends a binary message of this size from one side, and returns how long it took to reach the other.
async fn time_message(
    sender: &mut ClientSocket,
    receiver: &mut ClientSocket,
    byte_count: usize,
) -> LoadTestResult<Duration> {
    let start = Instant::now();
    sender.send(vec![0; byte_count].into()).await?;
    wait_for_message(receiver, Message::is_binary).await?;
    Ok(start.elapsed())
}

/// Reads messages until one is wanted, and returns it. Reading also answers the server's pings.
async fn wait_for_message(socket: &mut ClientSocket, is_wanted: impl Fn(&Message) -> bool) -> LoadTestResult<Message> {
    loop {
        let message = socket.next().await.ok_or("the server hung up")??;
        if is_wanted(&message) {
            return Ok(message);
        }
    }
}
