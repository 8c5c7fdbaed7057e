//! The relay server's task for one member of a room. It forwards binary messages, unread, between the member's socket
//! and its *partner*, which is the member in the other seat.

use super::rooms::{PairingEnd, PairingReceiver, RelayRooms};
use crate::net::link::Secret;
use crate::net::relay::{IDLE_TIMEOUT, MessageRateLimiter, PING_INTERVAL, PULSE_TEXT, RelayNotice, RelayRefusal};
use crate::net::terms::PeerRole;
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use std::future::pending;
use tokio::sync::mpsc::OwnedPermit;
use tokio::time::{Instant, Interval, interval_at, timeout};
use tokio_tungstenite::tungstenite;

/// Gives a socket its seat, and serves it until it leaves or is refused.
pub async fn serve_member(rooms: RelayRooms, mut socket: WebSocket, room_id: Secret, role: PeerRole) {
    let departure = match rooms.take_seat(room_id, role) {
        Ok(new_pairings) => Member::new(&mut socket, new_pairings).run().await,
        Err(refusal) => Departure::Refused(refusal),
    };

    rooms.remove_closed_seats(room_id);
    if let Departure::Refused(refusal) = departure {
        refuse_and_close(socket, refusal).await;
    }
}

/// Tells a socket why it is refused, and closes it.
pub async fn refuse_and_close(mut socket: WebSocket, refusal: RelayRefusal) {
    _ = send_notice(&mut socket, RelayNotice::Refused(refusal)).await;
    _ = send_with_timeout(&mut socket, Message::Close(None)).await;

    // Dropping a socket that has unread bytes would reset the connection, and the refusal might be lost.
    let read_until_closed = async { while let Some(Ok(_)) = socket.recv().await {} };
    _ = timeout(PING_INTERVAL, read_until_closed).await;
}

/// Why a member's time in its room has ended.
enum Departure {
    /// Its socket closed, failed or fell silent, so there is nobody to tell.
    Disconnected,
    Refused(RelayRefusal),
}

/// The server's state for one socket that has a seat.
struct Member<'a> {
    socket: &'a mut WebSocket,
    new_pairings: PairingReceiver,
    /// The current pairing, or `None` while the other seat is empty.
    pairing: Option<CurrentPairing>,
    rate_limiter: MessageRateLimiter,
    /// When the member's silence began.
    last_received_at: Instant,
    pings: Interval,
}

/// A member's state in one pairing.
struct CurrentPairing {
    end: PairingEnd,
    /// Whether the member has acknowledged this pairing. Until it has, its binary messages are dropped.
    is_ready: bool,
    /// A message from the member that waits for space in the partner's queue. Meanwhile the socket is not read from.
    held_message: Option<Bytes>,
}

/// One of the things that a member's task waits for.
enum MemberEvent {
    Paired(PairingEnd),
    /// Another socket has taken the seat.
    Replaced,
    /// The socket has yielded a message or an error, or `None` because it has closed.
    FromSocket(Option<Result<Message, axum::Error>>),
    FromPartner(Bytes),
    PartnerLeft,
    /// The held message need wait no longer. This is its place in the partner's queue, or `None` if the partner has left.
    QueueHasSpace(Option<OwnedPermit<Bytes>>),
    PingDue,
}

impl<'a> Member<'a> {
    fn new(socket: &'a mut WebSocket, new_pairings: PairingReceiver) -> Self {
        Self {
            socket,
            new_pairings,
            pairing: None,
            rate_limiter: MessageRateLimiter::new(1.0),
            last_received_at: Instant::now(),
            pings: interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL),
        }
    }

    /// Handles events until the member departs. It consumes the member, so that its seat counts as closed afterwards.
    async fn run(mut self) -> Departure {
        let is_alone = self.new_pairings.is_empty();
        if is_alone {
            let result = send_notice(self.socket, RelayNotice::Alone).await;
            if let Err(departure) = result {
                return departure;
            }
        }

        loop {
            let event = self.next_event().await;
            let result = self.handle_event(event).await;
            if let Err(departure) = result {
                return departure;
            }
        }
    }

    async fn next_event(&mut self) -> MemberEvent {
        let is_holding_a_message = self.is_holding_a_message();
        tokio::select! {
            pairing = self.new_pairings.recv() => match pairing {
                Some(end) => MemberEvent::Paired(end),
                None => MemberEvent::Replaced,
            },
            event = next_pairing_event(self.pairing.as_mut()) => event,
            received = self.socket.recv(), if !is_holding_a_message => MemberEvent::FromSocket(received),
            _ = self.pings.tick() => MemberEvent::PingDue,
        }
    }

    async fn handle_event(&mut self, event: MemberEvent) -> Result<(), Departure> {
        match event {
            MemberEvent::Paired(end) => {
                send_notice(self.socket, RelayNotice::Paired(end.pairing_id)).await?;
                self.pairing = Some(CurrentPairing {
                    end,
                    is_ready: false,
                    held_message: None,
                });
            }
            MemberEvent::Replaced => return Err(Departure::Refused(RelayRefusal::Replaced)),
            MemberEvent::FromSocket(received) => self.on_socket_read(received)?,
            MemberEvent::FromPartner(message) => send_with_timeout(self.socket, Message::Binary(message)).await?,
            MemberEvent::PartnerLeft => {
                self.pairing = None;
                send_notice(self.socket, RelayNotice::Alone).await?;
            }
            MemberEvent::QueueHasSpace(permit) => self.forward_held_message(permit),
            MemberEvent::PingDue => self.ping().await?,
        }
        Ok(())
    }

    fn on_socket_read(&mut self, received: Option<Result<Message, axum::Error>>) -> Result<(), Departure> {
        let now = Instant::now();
        let since_last_message = now - self.last_received_at;
        self.last_received_at = now;

        let message = match received {
            Some(Ok(message)) => message,
            Some(Err(error)) => return Err(departure_for_read_error(error)),
            None => return Err(Departure::Disconnected),
        };
        let too_soon_by = self.rate_limiter.take_token(since_last_message);
        if !too_soon_by.is_zero() {
            return Err(Departure::Refused(RelayRefusal::TooFast));
        }

        match message {
            Message::Binary(message) => {
                if let Some(pairing) = &mut self.pairing
                    && pairing.is_ready
                {
                    pairing.held_message = Some(message);
                }
            }
            Message::Text(text) => {
                let Some(RelayNotice::Ready(pairing_id)) = RelayNotice::parse(&text) else {
                    return Err(Departure::Refused(RelayRefusal::Unreadable));
                };
                if let Some(pairing) = &mut self.pairing {
                    pairing.is_ready = pairing.end.pairing_id == pairing_id;
                }
            }
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
        }
        Ok(())
    }

    /// Puts the held message in the partner's queue. With no permit, the partner has left, and the message is dropped.
    fn forward_held_message(&mut self, permit: Option<OwnedPermit<Bytes>>) {
        let Some(pairing) = &mut self.pairing else { return };
        let held_message = pairing.held_message.take();
        if let Some(message) = held_message
            && let Some(permit) = permit
        {
            permit.send(message);
        }
        // The socket was not read from while the message waited, so that time is not the member's silence.
        self.last_received_at = Instant::now();
    }

    /// Sends a ping and a pulse, unless the member has been silent for too long.
    async fn ping(&mut self) -> Result<(), Departure> {
        if !self.is_holding_a_message() && self.last_received_at.elapsed() >= IDLE_TIMEOUT {
            return Err(Departure::Disconnected);
        }
        send_with_timeout(self.socket, Message::Ping(Bytes::new())).await?;
        send_with_timeout(self.socket, PULSE_TEXT.into()).await
    }

    fn is_holding_a_message(&self) -> bool {
        self.pairing
            .as_ref()
            .is_some_and(|pairing| pairing.held_message.is_some())
    }
}

/// Waits for a message from the partner, for its leaving, or for space in its queue. With no pairing, it waits for ever.
async fn next_pairing_event(pairing: Option<&mut CurrentPairing>) -> MemberEvent {
    let Some(pairing) = pairing else {
        return pending().await;
    };
    let to_partner = pairing.end.to_partner.clone();
    let is_holding_a_message = pairing.held_message.is_some();
    tokio::select! {
        message = pairing.end.from_partner.recv() => match message {
            Some(message) => MemberEvent::FromPartner(message),
            None => MemberEvent::PartnerLeft,
        },
        permit = to_partner.reserve_owned(), if is_holding_a_message => MemberEvent::QueueHasSpace(permit.ok()),
    }
}

fn departure_for_read_error(error: axum::Error) -> Departure {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Departure::Refused(RelayRefusal::TooLarge),
        _ => Departure::Disconnected,
    }
}

async fn send_notice(socket: &mut WebSocket, notice: RelayNotice) -> Result<(), Departure> {
    send_with_timeout(socket, notice.to_string().into()).await
}

async fn send_with_timeout(socket: &mut WebSocket, message: Message) -> Result<(), Departure> {
    match timeout(IDLE_TIMEOUT, socket.send(message)).await {
        Ok(Ok(())) => Ok(()),
        Ok(Err(_)) | Err(_) => Err(Departure::Disconnected),
    }
}
