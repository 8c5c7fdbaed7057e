//! A side's sockets, on a thread of their own. Each is opened again for as long as its room is wanted.

use super::server::RelayServer;
use crate::net::error::NetError;
use crate::net::link::ServerAddress;
use crate::net::peer::{RoomKind, SocketCommand, SocketEvent};
use crate::net::relay::{IDLE_TIMEOUT, MAX_MESSAGE_BYTES, MessageRateLimiter, RelayNotice};
use crate::rules::strings::sanitize;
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
const FIRST_CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
const MAX_CONNECT_TIMEOUT: Duration = Duration::from_secs(16);
const FIRST_RETRY_DELAY: Duration = Duration::from_millis(100);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(2);
/// For the last messages to get out, and then through this side's own server.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(600);
const SERVER_FLUSH_DELAY: Duration = Duration::from_millis(100);
/// Of the server's limit, since messages may bunch up on the way.
const RATE_LIMIT_SHARE: f32 = 0.5;

type ClientWebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;
type SocketEventHandler = Arc<dyn Fn(RoomKind, SocketEvent) + Send + Sync>;

pub struct RoomSockets {
    address: ServerAddress,
    on_event: SocketEventHandler,
    runtime: Handle,
    open_rooms: BTreeMap<RoomKind, UnboundedSender<SocketCommand>>,
    /// The thread runs until this and each socket's copy of it have been dropped.
    keep_alive: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl RoomSockets {
    /// `hear` is called on the thread, which also runs the server if there is one.
    pub fn start(
        address: ServerAddress,
        server: Option<RelayServer>,
        hear: impl Fn(RoomKind, SocketEvent) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (runtime, (alive, mut all_gone)) = (
            tokio::runtime::Builder::new_current_thread().enable_all().build()?,
            mpsc::channel(1),
        );
        let handle = runtime.handle().clone();
        let thread = std::thread::Builder::new().name("sockets".into()).spawn(move || {
            let serving = server.map(|server| runtime.spawn(server.run_embedded()));
            runtime.block_on(async {
                all_gone.recv().await;
                sleep(if serving.is_some() {
                    SERVER_FLUSH_DELAY
                } else {
                    Duration::ZERO
                })
                .await;
            });
            // A name that is still being looked up must not be waited for.
            runtime.shutdown_background();
        })?;
        Ok(Self {
            address,
            on_event: Arc::new(hear),
            runtime: handle,
            open_rooms: BTreeMap::new(),
            keep_alive: alive,
            thread,
        })
    }

    pub fn send(&self, door: RoomKind, outgoing: SocketCommand) {
        self.open_rooms
            .get(&door)
            .into_iter()
            .for_each(|socket| _ = socket.send(outgoing.clone()));
    }

    /// Any other socket is closed, once it has sent what it was given.
    pub fn set_open_rooms(&mut self, rooms: Vec<(RoomKind, String)>) {
        self.open_rooms
            .retain(|open, _| rooms.iter().any(|(door, _)| door == open));
        for (door, path) in rooms {
            self.open_rooms.entry(door).or_insert_with(|| {
                let ((socket, outbox), alive) = (mpsc::unbounded_channel(), self.keep_alive.clone());
                let room = RoomSocket {
                    room: door,
                    url: self.address.websocket_url(&path),
                    address: self.address.clone(),
                    on_event: self.on_event.clone(),
                };
                self.runtime.spawn(async move {
                    room.run_with_reconnects(outbox).await;
                    drop(alive);
                });
                socket
            });
        }
    }

    /// Waits for the last messages to get out, for a process that is about to end.
    pub fn close(self) {
        drop((self.open_rooms, self.keep_alive));
        _ = self.thread.join();
    }
}

struct RoomSocket {
    room: RoomKind,
    url: String,
    address: ServerAddress,
    on_event: SocketEventHandler,
}

impl RoomSocket {
    fn emit(&self, incoming: SocketEvent) {
        (self.on_event)(self.room, incoming);
    }

    async fn run_with_reconnects(&self, mut outbox: UnboundedReceiver<SocketCommand>) {
        let mut pause = FIRST_RETRY_DELAY;
        let mut patience = FIRST_CONNECT_TIMEOUT;
        while let Some(opened) = unless_outbox_closed(&mut outbox, timeout(patience, self.connect())).await {
            let started = Instant::now();
            patience = if opened.is_ok() {
                FIRST_CONNECT_TIMEOUT
            } else {
                (patience * 2).min(MAX_CONNECT_TIMEOUT)
            };
            let trouble = match opened {
                Err(_) => self.no_answer_error(),
                Ok(Err(error)) => self.classify_connect_error(error),
                Ok(Ok(mut socket)) => match self.exchange_messages(&mut socket, &mut outbox).await {
                    Ok(()) => {
                        return timeout(CLOSE_TIMEOUT, close_gracefully(socket))
                            .await
                            .unwrap_or_default();
                    }
                    Err(trouble) => trouble,
                },
            };
            self.emit(SocketEvent::Disconnected(trouble));
            pause = if started.elapsed() > MAX_RETRY_DELAY {
                FIRST_RETRY_DELAY
            } else {
                (pause * 2).min(MAX_RETRY_DELAY)
            };
            // Two guests who keep taking one seat from each other must fall out of step.
            unless_outbox_closed(&mut outbox, sleep(pause.mul_f32(rand::random_range(0.5..1.0)))).await;
        }
    }

    async fn connect(&self) -> Result<ClientWebSocket, Error> {
        let limits = WebSocketConfig::default()
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let (socket, _) = tokio_tungstenite::connect_async_with_config(&self.url, Some(limits), true).await?;
        Ok(socket)
    }

    fn no_answer_error(&self) -> NetError {
        NetError::NoAnswer(self.address.clone())
    }

    /// Why a socket could not be opened.
    fn classify_connect_error(&self, error: Error) -> NetError {
        use io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, TimedOut, UnexpectedEof};
        let unreachable =
            |cause: &dyn ToString| NetError::Unreachable(self.address.clone(), sanitize(&cause.to_string()));
        match error {
            Error::Http(response) => match response.status() {
                StatusCode::REQUEST_TIMEOUT | StatusCode::GATEWAY_TIMEOUT => self.no_answer_error(),
                // A proxy whose server is down, or that has a limit of its own.
                status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => unreachable(&status),
                _ => NetError::NotAServer(self.address.clone()),
            },
            Error::Protocol(ProtocolError::HandshakeIncomplete) => self.no_answer_error(),
            Error::HttpFormat(_) | Error::Protocol(_) => NetError::NotAServer(self.address.clone()),
            Error::Io(error) => match error.kind() {
                BrokenPipe | ConnectionAborted | ConnectionReset | TimedOut | UnexpectedEof => self.no_answer_error(),
                kind if error.raw_os_error().is_some() => unreachable(&kind),
                _ => unreachable(&error),
            },
            error => unreachable(&error),
        }
    }

    /// Until the room is no longer wanted, or the socket fails.
    async fn exchange_messages(
        &self,
        socket: &mut ClientWebSocket,
        outbox: &mut UnboundedReceiver<SocketCommand>,
    ) -> Result<(), NetError> {
        let lost = || self.no_answer_error();
        let (mut allowance, mut last_sent, mut last_heard) = (
            MessageRateLimiter::new(RATE_LIMIT_SHARE),
            Instant::now(),
            Instant::now(),
        );
        loop {
            tokio::select! {
                heard = timeout_at(last_heard + IDLE_TIMEOUT, socket.next()) => {
                    last_heard = Instant::now();
                    match heard.ok().flatten().and_then(Result::ok).ok_or_else(lost)? {
                        Message::Binary(message) => self.emit(SocketEvent::Data(message.into())),
                        Message::Text(text) if let Some(incoming) = SocketEvent::from_text(&text) => self.emit(incoming),
                        _ => {}
                    }
                }
                outgoing = outbox.recv() => {
                    let message = match outgoing {
                        None => return Ok(()),
                        Some(SocketCommand::Reconnect) => return Err(lost()),
                        Some(SocketCommand::SendReady(pairing)) => Message::text(RelayNotice::Ready(pairing).to_string()),
                        Some(SocketCommand::SendData(message)) => Message::binary(message),
                    };
                    let too_soon = allowance.take_token(std::mem::replace(&mut last_sent, Instant::now()).elapsed());
                    if !too_soon.is_zero() {
                        sleep(too_soon).await;
                    }
                    timeout(IDLE_TIMEOUT, socket.send(message)).await.ok().and_then(Result::ok).ok_or_else(lost)?;
                }
            }
        }
    }
}

/// `None` if the room stops being wanted first. What is sent meanwhile was for a socket that has gone.
async fn unless_outbox_closed<T>(
    outbox: &mut UnboundedReceiver<SocketCommand>,
    work: impl Future<Output = T>,
) -> Option<T> {
    tokio::select! {
        biased;
        () = async { while outbox.recv().await.is_some() {} } => None,
        result = work => Some(result),
    }
}

async fn close_gracefully(mut socket: ClientWebSocket) {
    _ = socket.close(None).await;
    while let Some(Ok(_)) = socket.next().await {}
}
