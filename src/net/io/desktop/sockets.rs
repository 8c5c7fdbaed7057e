//! A side's sockets on a desktop. They run on a thread of their own, and each is reopened for as long as its room is
//! wanted. `web/site/sockets.js` does the same in a browser, with the same timeouts and delays.

use super::server::RelayServer;
use crate::net::error::NetError;
use crate::net::link::ServerAddress;
use crate::net::peer::{RoomKind, SocketCommand, SocketEvent};
use crate::net::relay::{IDLE_TIMEOUT, MAX_MESSAGE_BYTES, MessageRateLimiter, RelayNotice};
use crate::rules::strings::sanitize;
use futures_util::{SinkExt, StreamExt};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::runtime::{Handle, Runtime};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::http::StatusCode;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error as WebSocketError, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// The time that a socket is given to open. It doubles each time that it runs out, since the network may be only slow.
const FIRST_CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
const MAX_CONNECT_TIMEOUT: Duration = Duration::from_secs(16);
/// The wait between two attempts to connect. It doubles each time that an attempt ends quickly.
const FIRST_RETRY_DELAY: Duration = Duration::from_millis(100);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(2);
/// The time that a closing socket is given to send its last messages.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(600);
/// The time that an embedded server is then given to forward those messages.
const SERVER_FLUSH_DELAY: Duration = Duration::from_millis(100);
/// The fraction of the server's rate limit that a socket uses. It leaves a margin, since messages may bunch up on the way.
const RATE_LIMIT_FRACTION: f32 = 0.5;

/// A WebSocket to a server, with or without TLS.
type ClientWebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;
/// The callback that is given every socket's events.
type SocketEventHandler = Arc<dyn Fn(RoomKind, SocketEvent) + Send + Sync>;
/// The commands for one room's socket. It closes when that room is not wanted any more.
type CommandReceiver = UnboundedReceiver<SocketCommand>;

/// A side's sockets to the relay server, one for each room that it wants to be in.
pub struct RoomSockets {
    address: ServerAddress,
    on_event: SocketEventHandler,
    /// The async runtime on the sockets' thread.
    runtime: Handle,
    /// For each open room, the sender of commands to its socket's task. Dropping a sender closes that socket.
    open_rooms: BTreeMap<RoomKind, UnboundedSender<SocketCommand>>,
    /// Nothing is ever sent on this. The thread runs until it, and each socket's clone of it, have been dropped.
    keep_alive: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl RoomSockets {
    /// Starts the sockets' thread, with no socket open. That thread calls `on_event`, and runs any embedded server.
    pub fn start(
        address: ServerAddress,
        embedded_server: Option<RelayServer>,
        on_event: impl Fn(RoomKind, SocketEvent) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let runtime_handle = runtime.handle().clone();
        let (keep_alive, keep_alive_receiver) = mpsc::channel(1);
        let thread = std::thread::Builder::new()
            .name("sockets".into())
            .spawn(move || run_socket_thread(runtime, embedded_server, keep_alive_receiver))?;

        Ok(Self {
            address,
            on_event: Arc::new(on_event),
            runtime: runtime_handle,
            open_rooms: BTreeMap::new(),
            keep_alive,
            thread,
        })
    }

    /// Passes a command to a room's socket. It is dropped if that room is not open.
    pub fn send(&self, room: RoomKind, command: SocketCommand) {
        if let Some(commands) = self.open_rooms.get(&room) {
            _ = commands.send(command);
        }
    }

    /// Keeps a socket open to each of these rooms, at the path that is given with it. Any other socket is closed, once it
    /// has sent what it was given.
    pub fn set_open_rooms(&mut self, wanted_rooms: Vec<(RoomKind, String)>) {
        self.open_rooms
            .retain(|open_room, _commands| wanted_rooms.iter().any(|(room, _path)| room == open_room));
        for (room, path) in wanted_rooms {
            if !self.open_rooms.contains_key(&room) {
                self.open_room(room, &path);
            }
        }
    }

    /// Spawns the task that keeps a socket open to a room.
    fn open_room(&mut self, room: RoomKind, path: &str) {
        let socket = RoomSocket {
            room,
            url: self.address.websocket_url(path),
            address: self.address.clone(),
            on_event: self.on_event.clone(),
        };
        let (command_sender, command_receiver) = mpsc::unbounded_channel();
        let keep_alive = self.keep_alive.clone();
        self.runtime.spawn(async move {
            socket.run_with_reconnects(command_receiver).await;
            drop(keep_alive);
        });
        self.open_rooms.insert(room, command_sender);
    }

    /// Closes every socket, and waits for their last messages to be sent. It is for a process that is about to end.
    pub fn close(self) {
        drop(self.open_rooms);
        drop(self.keep_alive);
        _ = self.thread.join();
    }
}

/// Runs the runtime's tasks until every sender of `keep_alive` has been dropped.
fn run_socket_thread(runtime: Runtime, embedded_server: Option<RelayServer>, mut keep_alive: mpsc::Receiver<()>) {
    let mut flush_delay = Duration::ZERO;
    if let Some(server) = embedded_server {
        runtime.spawn(server.run_embedded());
        flush_delay = SERVER_FLUSH_DELAY;
    }

    runtime.block_on(async {
        keep_alive.recv().await;
        sleep(flush_delay).await;
    });

    // Simply dropping the runtime would wait for any DNS lookup that is still under way.
    runtime.shutdown_background();
}

/// What the task for one room's socket needs to know.
struct RoomSocket {
    room: RoomKind,
    url: String,
    /// The server's address, for error messages.
    address: ServerAddress,
    on_event: SocketEventHandler,
}

impl RoomSocket {
    fn emit(&self, event: SocketEvent) {
        (self.on_event)(self.room, event);
    }

    /// Connects, and connects again after every failure, until `commands` closes.
    async fn run_with_reconnects(&self, mut commands: CommandReceiver) {
        let mut retry_delay = FIRST_RETRY_DELAY;
        let mut connect_timeout = FIRST_CONNECT_TIMEOUT;
        loop {
            let attempt = timeout(connect_timeout, self.connect());
            let Some(outcome) = run_unless_closed(&mut commands, attempt).await else {
                return;
            };
            let attempt_ended_at = Instant::now();

            let connection = match outcome {
                Ok(connection) => {
                    connect_timeout = FIRST_CONNECT_TIMEOUT;
                    connection
                }
                Err(_timed_out) => {
                    connect_timeout = (connect_timeout * 2).min(MAX_CONNECT_TIMEOUT);
                    Err(self.no_answer_error())
                }
            };
            let result = match connection {
                Ok(socket) => self.run_connection(socket, &mut commands).await,
                Err(error) => Err(error),
            };
            let Err(error) = result else { return };
            self.emit(SocketEvent::Disconnected(error));

            let has_connection_lasted = attempt_ended_at.elapsed() > MAX_RETRY_DELAY;
            retry_delay = if has_connection_lasted {
                FIRST_RETRY_DELAY
            } else {
                (retry_delay * 2).min(MAX_RETRY_DELAY)
            };
            // The delay is random, so that two guests who keep taking one seat from each other fall out of step.
            let random_delay = retry_delay.mul_f32(rand::random_range(0.5..1.0));
            run_unless_closed(&mut commands, sleep(random_delay)).await;
        }
    }

    async fn connect(&self) -> Result<ClientWebSocket, NetError> {
        let limits = WebSocketConfig::default()
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES));
        let disable_nagle = true;
        match tokio_tungstenite::connect_async_with_config(&self.url, Some(limits), disable_nagle).await {
            Ok((socket, _response)) => Ok(socket),
            Err(error) => Err(self.classify_connect_error(error)),
        }
    }

    /// Sends and receives on an open socket. When `commands` closes, it closes the socket and returns `Ok`. It returns an
    /// error if the socket fails, falls silent, or is told to reconnect.
    async fn run_connection(
        &self,
        mut socket: ClientWebSocket,
        commands: &mut CommandReceiver,
    ) -> Result<(), NetError> {
        let mut pacer = SendPacer::new();
        let mut last_received_at = Instant::now();
        loop {
            tokio::select! {
                received = timeout_at(last_received_at + IDLE_TIMEOUT, socket.next()) => {
                    last_received_at = Instant::now();
                    let Ok(Some(Ok(message))) = received else {
                        return Err(self.no_answer_error());
                    };
                    self.on_message(message);
                }
                command = commands.recv() => match command {
                    Some(command) => self.run_command(command, &mut socket, &mut pacer).await?,
                    None => break,
                },
            }
        }

        _ = timeout(CLOSE_TIMEOUT, close_gracefully(socket)).await;
        Ok(())
    }

    fn on_message(&self, message: Message) {
        match message {
            Message::Binary(data) => self.emit(SocketEvent::Data(data.into())),
            Message::Text(text) => {
                if let Some(event) = SocketEvent::from_text(&text) {
                    self.emit(event);
                }
            }
            _ => {}
        }
    }

    /// Carries out one command. An error means that the socket must be replaced.
    async fn run_command(
        &self,
        command: SocketCommand,
        socket: &mut ClientWebSocket,
        pacer: &mut SendPacer,
    ) -> Result<(), NetError> {
        let message = match command {
            SocketCommand::SendReady(pairing_id) => Message::text(RelayNotice::Ready(pairing_id).to_string()),
            SocketCommand::SendData(data) => Message::binary(data),
            SocketCommand::Reconnect => return Err(self.no_answer_error()),
        };

        pacer.wait_for_next_send().await;
        match timeout(IDLE_TIMEOUT, socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(self.no_answer_error()),
        }
    }

    /// Turns the reason why a socket could not be opened into an error for the player.
    fn classify_connect_error(&self, error: WebSocketError) -> NetError {
        match error {
            WebSocketError::Http(response) => self.classify_http_status(response.status()),
            WebSocketError::Protocol(ProtocolError::HandshakeIncomplete) => self.no_answer_error(),
            WebSocketError::HttpFormat(_) | WebSocketError::Protocol(_) => NetError::NotAServer(self.address.clone()),
            WebSocketError::Io(error) => self.classify_io_error(&error),
            error => self.unreachable_error(error),
        }
    }

    fn classify_http_status(&self, status: StatusCode) -> NetError {
        if status == StatusCode::REQUEST_TIMEOUT || status == StatusCode::GATEWAY_TIMEOUT {
            self.no_answer_error()
        } else if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS {
            // These come from a proxy whose server is down, or that has a limit of its own.
            self.unreachable_error(status)
        } else {
            NetError::NotAServer(self.address.clone())
        }
    }

    fn classify_io_error(&self, error: &io::Error) -> NetError {
        match error.kind() {
            ErrorKind::BrokenPipe
            | ErrorKind::ConnectionAborted
            | ErrorKind::ConnectionReset
            | ErrorKind::TimedOut
            | ErrorKind::UnexpectedEof => self.no_answer_error(),
            // The kind's text is plainer than the system's, which ends with an error number.
            kind if error.raw_os_error().is_some() => self.unreachable_error(kind),
            _ => self.unreachable_error(error),
        }
    }

    fn no_answer_error(&self) -> NetError {
        NetError::NoAnswer(self.address.clone())
    }

    fn unreachable_error(&self, cause: impl Display) -> NetError {
        NetError::Unreachable(self.address.clone(), sanitize(&cause.to_string()))
    }
}

/// A brake on one socket's sending, which keeps it within the server's rate limit.
struct SendPacer {
    rate_limiter: MessageRateLimiter,
    /// When the last message was counted.
    last_message_at: Instant,
}

impl SendPacer {
    fn new() -> Self {
        Self {
            rate_limiter: MessageRateLimiter::new(RATE_LIMIT_FRACTION),
            last_message_at: Instant::now(),
        }
    }

    /// Counts one message, and waits until it may be sent.
    async fn wait_for_next_send(&mut self) {
        let now = Instant::now();
        let too_soon_by = self.rate_limiter.take_token(now - self.last_message_at);
        self.last_message_at = now;
        if !too_soon_by.is_zero() {
            sleep(too_soon_by).await;
        }
    }
}

/// Waits for `future`, or returns `None` if `commands` closes first.
///
/// Commands that arrive meanwhile are dropped, because they were meant for a socket that has gone.
async fn run_unless_closed<Output>(
    commands: &mut CommandReceiver,
    future: impl Future<Output = Output>,
) -> Option<Output> {
    let drop_commands_until_closed = async { while commands.recv().await.is_some() {} };
    tokio::select! {
        biased;
        () = drop_commands_until_closed => None,
        output = future => Some(output),
    }
}

/// Tells the server that the socket is closing, and reads until the server has closed its end too.
async fn close_gracefully(mut socket: ClientWebSocket) {
    _ = socket.close(None).await;
    while let Some(Ok(_)) = socket.next().await {}
}
