//! A side's sockets, on a thread of their own. Each is opened again for as long as its room is wanted.

use super::server::Server;
use crate::net::link::Address;
use crate::net::party::{Door, Incoming, Outgoing};
use crate::net::relay::{Allowance, LONGEST_MESSAGE, LONGEST_SILENCE, Notice};
use crate::net::trouble::Trouble;
use crate::rules::wording::plain;
use futures_util::{SinkExt, StreamExt};
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::runtime::Handle;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::http::StatusCode;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// The time that a socket is given to open. It doubles each time that it runs out, since the line may be only slow.
const FIRST_PATIENCE: Duration = Duration::from_secs(4);
const MOST_PATIENCE: Duration = Duration::from_secs(16);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
/// For the last messages to get out, and then through this side's own server.
const PARTING: Duration = Duration::from_millis(600);
const PASSING_ON: Duration = Duration::from_millis(100);
/// Of the server's limit, since messages may bunch up on the way.
const SHARE_OF_THE_LIMIT: f32 = 0.5;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type Hear = Arc<dyn Fn(Door, Incoming) + Send + Sync>;

pub struct Sockets {
    address: Address,
    hear: Hear,
    runtime: Handle,
    open: BTreeMap<Door, UnboundedSender<Outgoing>>,
    /// The thread runs until this and each socket's copy of it have been dropped.
    alive: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl Sockets {
    /// `hear` is called on the thread, which also runs the server if there is one.
    pub fn start(
        address: Address,
        server: Option<Server>,
        hear: impl Fn(Door, Incoming) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (runtime, (alive, mut all_gone)) =
            (tokio::runtime::Builder::new_current_thread().enable_all().build()?, mpsc::channel(1));
        let handle = runtime.handle().clone();
        let thread = std::thread::Builder::new().name("sockets".into()).spawn(move || {
            let serving = server.map(|server| runtime.spawn(server.run_beside_a_game()));
            runtime.block_on(async {
                all_gone.recv().await;
                sleep(if serving.is_some() { PASSING_ON } else { Duration::ZERO }).await;
            });
            // A name that is still being looked up must not be waited for.
            runtime.shutdown_background();
        })?;
        Ok(Self { address, hear: Arc::new(hear), runtime: handle, open: BTreeMap::new(), alive, thread })
    }

    pub fn send(&self, door: Door, outgoing: Outgoing) {
        self.open.get(&door).into_iter().for_each(|socket| _ = socket.send(outgoing.clone()));
    }

    /// Any other socket is closed, once it has sent what it was given.
    pub fn keep_open(&mut self, rooms: Vec<(Door, String)>) {
        self.open.retain(|open, _| rooms.iter().any(|(door, _)| door == open));
        for (door, path) in rooms {
            self.open.entry(door).or_insert_with(|| {
                let ((socket, outbox), alive) = (mpsc::unbounded_channel(), self.alive.clone());
                let room = Room {
                    door,
                    url: self.address.websocket(&path),
                    address: self.address.clone(),
                    hear: self.hear.clone(),
                };
                self.runtime.spawn(async move {
                    room.stay(outbox).await;
                    drop(alive);
                });
                socket
            });
        }
    }

    /// Waits for the last messages to get out, for a process that is about to end.
    pub fn close(self) {
        drop((self.open, self.alive));
        _ = self.thread.join();
    }
}

struct Room {
    door: Door,
    url: String,
    address: Address,
    hear: Hear,
}

impl Room {
    fn tell(&self, incoming: Incoming) {
        (self.hear)(self.door, incoming);
    }

    async fn stay(&self, mut outbox: UnboundedReceiver<Outgoing>) {
        let mut pause = FIRST_RETRY;
        let mut patience = FIRST_PATIENCE;
        while let Some(opened) = unless_closed(&mut outbox, timeout(patience, self.open())).await {
            let started = Instant::now();
            patience = if opened.is_ok() { FIRST_PATIENCE } else { (patience * 2).min(MOST_PATIENCE) };
            let trouble = match opened {
                Err(_) => self.no_answer(),
                Ok(Err(error)) => self.trouble_of(error),
                Ok(Ok(mut socket)) => match self.talk(&mut socket, &mut outbox).await {
                    Ok(()) => return timeout(PARTING, part(socket)).await.unwrap_or_default(),
                    Err(trouble) => trouble,
                },
            };
            self.tell(Incoming::Down(trouble));
            pause = if started.elapsed() > SLOWEST_RETRY { FIRST_RETRY } else { (pause * 2).min(SLOWEST_RETRY) };
            // Two guests who keep taking one seat from each other must fall out of step.
            unless_closed(&mut outbox, sleep(pause.mul_f32(rand::random_range(0.5..1.0)))).await;
        }
    }

    async fn open(&self) -> Result<Socket, Error> {
        let limits =
            WebSocketConfig::default().max_message_size(Some(LONGEST_MESSAGE)).max_frame_size(Some(LONGEST_MESSAGE));
        let (socket, _) = tokio_tungstenite::connect_async_with_config(&self.url, Some(limits), true).await?;
        Ok(socket)
    }

    fn no_answer(&self) -> Trouble {
        Trouble::NoAnswer(self.address.clone())
    }

    /// Why a socket could not be opened.
    fn trouble_of(&self, error: Error) -> Trouble {
        use io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, TimedOut, UnexpectedEof};
        let unreachable = |cause: &dyn ToString| Trouble::Unreachable(self.address.clone(), plain(&cause.to_string()));
        match error {
            Error::Http(response) => match response.status() {
                StatusCode::REQUEST_TIMEOUT | StatusCode::GATEWAY_TIMEOUT => self.no_answer(),
                // A proxy whose server is down, or that has a limit of its own.
                status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => unreachable(&status),
                _ => Trouble::NotAServer(self.address.clone()),
            },
            Error::Protocol(ProtocolError::HandshakeIncomplete) => self.no_answer(),
            Error::HttpFormat(_) | Error::Protocol(_) => Trouble::NotAServer(self.address.clone()),
            Error::Io(error) => match error.kind() {
                BrokenPipe | ConnectionAborted | ConnectionReset | TimedOut | UnexpectedEof => self.no_answer(),
                kind if error.raw_os_error().is_some() => unreachable(&kind),
                _ => unreachable(&error),
            },
            error => unreachable(&error),
        }
    }

    /// Until the room is no longer wanted, or the socket fails.
    async fn talk(&self, socket: &mut Socket, outbox: &mut UnboundedReceiver<Outgoing>) -> Result<(), Trouble> {
        let lost = || self.no_answer();
        let (mut allowance, mut last_sent, mut last_heard) =
            (Allowance::new(SHARE_OF_THE_LIMIT), Instant::now(), Instant::now());
        loop {
            tokio::select! {
                heard = timeout_at(last_heard + LONGEST_SILENCE, socket.next()) => {
                    last_heard = Instant::now();
                    match heard.ok().flatten().and_then(Result::ok).ok_or_else(lost)? {
                        Message::Binary(message) => self.tell(Incoming::Data(message.into())),
                        Message::Text(text) if let Some(incoming) = Incoming::from_text(&text) => self.tell(incoming),
                        _ => {}
                    }
                }
                outgoing = outbox.recv() => {
                    let message = match outgoing {
                        None => return Ok(()),
                        Some(Outgoing::StartAfresh) => return Err(lost()),
                        Some(Outgoing::Ready(pairing)) => Message::text(Notice::Ready(pairing).to_string()),
                        Some(Outgoing::Data(message)) => Message::binary(message),
                    };
                    let too_soon = allowance.spend(std::mem::replace(&mut last_sent, Instant::now()).elapsed());
                    if !too_soon.is_zero() {
                        sleep(too_soon).await;
                    }
                    timeout(LONGEST_SILENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or_else(lost)?;
                }
            }
        }
    }
}

/// `None` if the room stops being wanted first. What is sent meanwhile was for a socket that has gone.
async fn unless_closed<T>(outbox: &mut UnboundedReceiver<Outgoing>, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        () = async { while outbox.recv().await.is_some() {} } => None,
        result = work => Some(result),
    }
}

async fn part(mut socket: Socket) {
    _ = socket.close(None).await;
    while let Some(Ok(_)) = socket.next().await {}
}
