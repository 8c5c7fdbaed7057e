//! Measures `serve` on loopback with 1,000 games at once. For Linux.
//!
//! `cargo build --release && cargo run --release --example serve_load`
//!
//! Each game has the three sockets of a real one, opens with two seals, and then trades a volley and its answer twice a
//! second, which is several times as fast as people play.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Command, Stdio};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const GAME_COUNT: u32 = 1000;
const TURN_COUNT: u32 = 40;
const TURN_INTERVAL: Duration = Duration::from_millis(500);
const CONNECT_PERIOD: Duration = Duration::from_secs(5);
const SEAL_BYTES: usize = 5300;
const LETTER_BYTES: usize = 200;

type ClientSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type LoadTestResult<T> = Result<T, Box<dyn Error>>;

async fn join_room(address: &str, room: u128, role: &str) -> LoadTestResult<ClientSocket> {
    let url = format!(
        "ws{}room/1/{}/{role}",
        &address[4..],
        URL_SAFE_NO_PAD.encode(room.to_le_bytes())
    );
    let small = WebSocketConfig::default().read_buffer_size(4096);
    // The server limits each address, so each room is given one of its own, as a proxy would.
    let mut request = url.into_client_request()?;
    request.headers_mut().insert(
        "x-forwarded-for",
        Ipv4Addr::from_bits(u32::try_from(room)?).to_string().parse()?,
    );
    Ok(tokio_tungstenite::connect_async_with_config(request, Some(small), true)
        .await?
        .0)
}

/// Pings are answered on the way.
async fn wait_for_message(socket: &mut ClientSocket, wanted: impl Fn(&Message) -> bool) -> LoadTestResult<Message> {
    loop {
        let message = socket.next().await.ok_or("the server hung up")??;
        if wanted(&message) {
            return Ok(message);
        }
    }
}

/// Returns how long each message took to arrive.
async fn play_one_game(address: &str, game: u32, start: Instant) -> LoadTestResult<Vec<Duration>> {
    sleep(CONNECT_PERIOD / 2 * game / GAME_COUNT).await;
    let room = 2 * u128::from(game);
    let mut door = join_room(address, room, "host").await?;
    let mut sides = [
        join_room(address, room + 1, "host").await?,
        join_room(address, room + 1, "guest").await?,
    ];
    for side in &mut sides {
        let paired = wait_for_message(side, |message| {
            message.to_text().is_ok_and(|text| text.starts_with("paired"))
        })
        .await?;
        side.send(paired.to_text()?.replace("paired", "ready").into()).await?;
    }
    let mut delays = Vec::new();
    for turn in 0..TURN_COUNT {
        let due = start + TURN_INTERVAL * turn + TURN_INTERVAL * game / GAME_COUNT;
        _ = timeout_at(due, wait_for_message(&mut door, |_| false)).await;
        sleep_until(due).await;
        for _ in 0..2 {
            let sent = Instant::now();
            sides[0]
                .send(vec![0; if turn == 0 { SEAL_BYTES } else { LETTER_BYTES }].into())
                .await?;
            wait_for_message(&mut sides[1], Message::is_binary).await?;
            delays.push(sent.elapsed());
            sides.reverse();
        }
    }
    Ok(delays)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> LoadTestResult<()> {
    #[cfg(unix)]
    {
        use rustix::process::Resource::Nofile;
        use rustix::process::{Rlimit, getrlimit, setrlimit};
        setrlimit(
            Nofile,
            Rlimit {
                current: Some(4 * u64::from(GAME_COUNT)),
                ..getrlimit(Nofile)
            },
        )?;
    }
    let program = std::env::current_exe()?.with_file_name("../dead-reckoning");
    let mut server = Command::new(program)
        .args(["serve", "--listen", "127.0.0.1:0"])
        .stdout(Stdio::piped())
        .spawn()?;
    let first_line = BufReader::new(server.stdout.take().ok_or("no output")?)
        .lines()
        .next()
        .ok_or("no address")??;
    let (address, start) = (
        first_line.trim_start_matches("serving "),
        Instant::now() + CONNECT_PERIOD,
    );

    let games = join_all((0..GAME_COUNT).map(|game| play_one_game(address, game, start))).await;
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id()));
    server.kill()?;
    let peak = status?.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim_end_matches("kB")
            .trim()
            .parse::<u64>()
            .ok()
    });
    let mut delays = games.into_iter().collect::<LoadTestResult<Vec<_>>>()?.concat();
    delays.sort();
    let [median, most, all] = [50, 99, 100].map(|share| delays[(delays.len() - 1) * share / 100]);
    println!(
        "{GAME_COUNT} games, {} messages, at most {} MB",
        delays.len(),
        peak.unwrap_or(0) / 1024
    );
    println!("passed on in {median:.1?} at the median, {most:.1?} for 99%, and {all:.1?} at worst");
    Ok(())
}
