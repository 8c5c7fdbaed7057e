//! The server's rooms. Each has two seats, and passes messages from one to the other unread.

use crate::net::letter::Role;
use crate::net::link::Secret;
use crate::net::relay::{Allowance, LONGEST_SILENCE, Notice, PING_EVERY, PULSE, Pairing, Refusal};
use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, interval_at, timeout};

/// Past so many waiting messages a sender is not read from, so one who will not listen costs little memory.
const MOST_WAITING: usize = 2;

/// One end of a pairing. A message can reach nobody but the member that it was meant for.
struct Pipe {
    pairing: Pairing,
    to: Sender<Bytes>,
    from: Receiver<Bytes>,
}

/// Gives a member each new pairing. When it is dropped, the member has been replaced.
type Seat = UnboundedSender<Pipe>;

#[derive(Clone)]
pub struct Rooms {
    seats: Arc<Mutex<HashMap<Secret, [Option<Seat>; 2]>>>,
    most: usize,
}

impl Rooms {
    pub fn new(most: usize) -> Self {
        Self { seats: Arc::default(), most }
    }

    fn seats(&self) -> MutexGuard<'_, HashMap<Secret, [Option<Seat>; 2]>> {
        self.seats.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The newcomer takes the seat from whoever had it, who is most likely its own dead socket.
    fn enter(&self, room: Secret, role: Role) -> Result<UnboundedReceiver<Pipe>, Refusal> {
        let (mut rooms, (seat, pairings)) = (self.seats(), mpsc::unbounded_channel());
        if rooms.len() >= self.most && !rooms.contains_key(&room) {
            return Err(Refusal::NoRooms);
        }
        let seats = rooms.entry(room).or_default();
        seats[role as usize] = Some(seat);
        if let [Some(host), Some(guest)] = seats {
            let ((to_host, from_guest), (to_guest, from_host)) =
                (mpsc::channel(MOST_WAITING), mpsc::channel(MOST_WAITING));
            let pairing = rand::random::<u32>().into();
            _ = host.send(Pipe { pairing, to: to_guest, from: from_guest });
            _ = guest.send(Pipe { pairing, to: to_host, from: from_host });
        }
        Ok(pairings)
    }

    fn tidy(&self, room: Secret) {
        let mut rooms = self.seats();
        let Some(seats) = rooms.get_mut(&room) else { return };
        seats.iter_mut().for_each(|seat| _ = seat.take_if(|seat| seat.is_closed()));
        if seats.iter().all(Option::is_none) {
            rooms.remove(&room);
        }
    }

    pub async fn attend(self, mut socket: WebSocket, room: Secret, role: Role) {
        let refusal = match self.enter(room, role) {
            Ok(pairings) => relay(&mut socket, pairings).await,
            Err(refusal) => Some(refusal),
        };
        self.tidy(room);
        if let Some(refusal) = refusal {
            refuse(socket, refusal).await;
        }
    }
}

pub async fn refuse(mut socket: WebSocket, refusal: Refusal) {
    send(&mut socket, Notice::Refused(refusal).to_string().into()).await;
    send(&mut socket, Message::Close(None)).await;
    // Closing a socket that has unread bytes would throw away the refusal.
    _ = timeout(PING_EVERY, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(LONGEST_SILENCE, socket.send(message)).await.ok()?.ok()
}

/// Runs until the member leaves or falls silent, or returns why it is refused.
async fn relay(socket: &mut WebSocket, mut pairings: UnboundedReceiver<Pipe>) -> Option<Refusal> {
    let (mut pipe, mut is_ready, mut held) = (None::<Pipe>, false, None::<Bytes>);
    let (mut allowance, mut last_heard) = (Allowance::new(1.0), Instant::now());
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    if pairings.is_empty() {
        send(socket, Notice::Alone.to_string().into()).await?;
    }
    loop {
        let (to, from) = pipe.as_mut().map(|pipe| (pipe.to.clone(), &mut pipe.from)).unzip();
        tokio::select! {
            paired = pairings.recv() => {
                let Some(paired) = paired else { return Some(Refusal::Replaced) };
                send(socket, Notice::Paired(paired.pairing).to_string().into()).await?;
                (pipe, is_ready, held) = (Some(paired), false, None);
            }
            Some(passed) = async { Some(from?.recv().await) } => match passed {
                Some(message) => send(socket, Message::Binary(message)).await?,
                None => {
                    (pipe, is_ready, held) = (None, false, None);
                    send(socket, Notice::Alone.to_string().into()).await?;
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
                    Err(error) => return is_too_large(error).then_some(Refusal::TooLarge),
                    Ok(_) if !allowance.spend(since_last).is_zero() => return Some(Refusal::TooFast),
                    Ok(Message::Binary(message)) => held = is_ready.then_some(message),
                    Ok(Message::Text(text)) => match Notice::read(&text) {
                        Some(Notice::Ready(pairing)) => is_ready = pipe.as_ref().is_some_and(|pipe| pipe.pairing == pairing),
                        _ => return Some(Refusal::Unreadable),
                    },
                    Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
                }
            }
            _ = pings.tick() => {
                (held.is_some() || last_heard.elapsed() < LONGEST_SILENCE).then_some(())?;
                send(socket, Message::Ping(Bytes::new())).await?;
                send(socket, PULSE.into()).await?;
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
        let (rooms, [first, second]) = (Rooms::new(1), [Secret::fresh(), Secret::fresh()]);
        let members = Role::BOTH.map(|role| rooms.enter(first, role).unwrap());
        assert_eq!(rooms.enter(second, Role::Host).err(), Some(Refusal::NoRooms));
        drop(members);
        rooms.tidy(first);
        assert!(rooms.enter(second, Role::Host).is_ok());
    }
}
