//! The server's rooms. Each has two seats, and passes messages from one to the other unread.

use crate::net::letter::PeerRole;
use crate::net::link::Secret;
use crate::net::relay::{
    IDLE_TIMEOUT, MessageRateLimiter, PING_INTERVAL, PULSE_TEXT, PairingId, RelayNotice, RelayRefusal,
};
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, interval_at, timeout};

/// Past so many waiting messages a sender is not read from, so one who will not listen costs little memory.
const MAX_QUEUED_MESSAGES: usize = 2;

/// One end of a pairing. A message can reach nobody but the member that it was meant for.
struct PairingEnd {
    pairing_id: PairingId,
    to_partner: Sender<Bytes>,
    from_partner: Receiver<Bytes>,
}

/// Gives a member each new pairing. When it is dropped, the member has been replaced.
type PairingSender = UnboundedSender<PairingEnd>;

#[derive(Clone)]
pub struct RelayRooms {
    seats: Arc<Mutex<HashMap<Secret, [Option<PairingSender>; 2]>>>,
    max_rooms: usize,
}

impl RelayRooms {
    pub fn new(most: usize) -> Self {
        Self {
            seats: Arc::default(),
            max_rooms: most,
        }
    }

    fn lock_seats(&self) -> MutexGuard<'_, HashMap<Secret, [Option<PairingSender>; 2]>> {
        self.seats.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The newcomer takes the seat from whoever had it, who is most likely its own dead socket.
    fn take_seat(&self, room: Secret, role: PeerRole) -> Result<UnboundedReceiver<PairingEnd>, RelayRefusal> {
        let (mut rooms, (seat, pairings)) = (self.lock_seats(), mpsc::unbounded_channel());
        if rooms.len() >= self.max_rooms && !rooms.contains_key(&room) {
            return Err(RelayRefusal::NoRooms);
        }
        let seats = rooms.entry(room).or_default();
        seats[role as usize] = Some(seat);
        if let [Some(host), Some(guest)] = seats {
            let ((to_host, from_guest), (to_guest, from_host)) =
                (mpsc::channel(MAX_QUEUED_MESSAGES), mpsc::channel(MAX_QUEUED_MESSAGES));
            let pairing = rand::random::<u32>().into();
            _ = host.send(PairingEnd {
                pairing_id: pairing,
                to_partner: to_guest,
                from_partner: from_guest,
            });
            _ = guest.send(PairingEnd {
                pairing_id: pairing,
                to_partner: to_host,
                from_partner: from_host,
            });
        }
        Ok(pairings)
    }

    fn remove_closed_seats(&self, room: Secret) {
        let mut rooms = self.lock_seats();
        let Some(seats) = rooms.get_mut(&room) else { return };
        seats
            .iter_mut()
            .for_each(|seat| _ = seat.take_if(|seat| seat.is_closed()));
        if seats.iter().all(Option::is_none) {
            rooms.remove(&room);
        }
    }

    pub async fn serve_member(self, mut socket: WebSocket, room: Secret, role: PeerRole) {
        let refusal = match self.take_seat(room, role) {
            Ok(pairings) => relay_messages(&mut socket, pairings).await,
            Err(refusal) => Some(refusal),
        };
        self.remove_closed_seats(room);
        if let Some(refusal) = refusal {
            refuse_and_close(socket, refusal).await;
        }
    }
}

pub async fn refuse_and_close(mut socket: WebSocket, refusal: RelayRefusal) {
    send_with_timeout(&mut socket, RelayNotice::Refused(refusal).to_string().into()).await;
    send_with_timeout(&mut socket, Message::Close(None)).await;
    // Closing a socket that has unread bytes would throw away the refusal.
    _ = timeout(PING_INTERVAL, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
}

async fn send_with_timeout(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(IDLE_TIMEOUT, socket.send(message)).await.ok()?.ok()
}

/// Runs until the member leaves or falls silent, or returns why it is refused.
async fn relay_messages(socket: &mut WebSocket, mut pairings: UnboundedReceiver<PairingEnd>) -> Option<RelayRefusal> {
    let (mut pipe, mut is_ready, mut held) = (None::<PairingEnd>, false, None::<Bytes>);
    let (mut allowance, mut last_heard) = (MessageRateLimiter::new(1.0), Instant::now());
    let mut pings = interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
    if pairings.is_empty() {
        send_with_timeout(socket, RelayNotice::Alone.to_string().into()).await?;
    }
    loop {
        let (to, from) = pipe
            .as_mut()
            .map(|pipe| (pipe.to_partner.clone(), &mut pipe.from_partner))
            .unzip();
        tokio::select! {
            paired = pairings.recv() => {
                let Some(paired) = paired else { return Some(RelayRefusal::Replaced) };
                send_with_timeout(socket, RelayNotice::Paired(paired.pairing_id).to_string().into()).await?;
                (pipe, is_ready, held) = (Some(paired), false, None);
            }
            Some(passed) = async { Some(from?.recv().await) } => match passed {
                Some(message) => send_with_timeout(socket, Message::Binary(message)).await?,
                None => {
                    (pipe, is_ready, held) = (None, false, None);
                    send_with_timeout(socket, RelayNotice::Alone.to_string().into()).await?;
                }
            },
            Some(room) = async { Some(to?.reserve_owned().await) }, if held.is_some() => {
                room.into_iter().zip(held.take()).for_each(|(room, message)| _ = room.send(message));
                // It was the other side that kept this one from being heard.
                last_heard = Instant::now();
            }
            heard = socket.recv(), if held.is_none() => {
                let since_last = std::mem::replace(&mut last_heard, Instant::now()).elapsed();
                match heard? {
                    Err(error) => return is_too_large(error).then_some(RelayRefusal::TooLarge),
                    Ok(_) if !allowance.take_token(since_last).is_zero() => return Some(RelayRefusal::TooFast),
                    Ok(Message::Binary(message)) => held = is_ready.then_some(message),
                    Ok(Message::Text(text)) => match RelayNotice::parse(&text) {
                        Some(RelayNotice::Ready(pairing)) => is_ready = pipe.as_ref().is_some_and(|pipe| pipe.pairing_id == pairing),
                        _ => return Some(RelayRefusal::Unreadable),
                    },
                    Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                }
            }
            _ = pings.tick() => {
                (held.is_some() || last_heard.elapsed() < IDLE_TIMEOUT).then_some(())?;
                send_with_timeout(socket, Message::Ping(Bytes::new())).await?;
                send_with_timeout(socket, PULSE_TEXT.into()).await?;
            }
        }
    }
}

fn is_too_large(error: axum::Error) -> bool {
    use tokio_tungstenite::tungstenite::Error;
    matches!(error.into_inner().downcast_ref(), Some(Error::Capacity(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_server_opens_no_new_room_until_one_is_empty() {
        let (rooms, [first, second]) = (RelayRooms::new(1), [Secret::random(), Secret::random()]);
        let members = PeerRole::BOTH.map(|role| rooms.take_seat(first, role).unwrap());
        assert_eq!(
            rooms.take_seat(second, PeerRole::Host).err(),
            Some(RelayRefusal::NoRooms)
        );
        drop(members);
        rooms.remove_closed_seats(first);
        assert!(rooms.take_seat(second, PeerRole::Host).is_ok());
    }
}
