//! A side's sockets in a browser. `web/site/sockets.js` opens them, and reopens them when they fail.
//!
//! Their events come by callbacks. So they are handled between the window's frames, and in a hidden tab too.

use super::RelayServer;
use crate::net::error::NetError;
use crate::net::link::ServerAddress;
use crate::net::peer::{RoomKind, SocketCommand, SocketEvent};
use crate::net::relay::RelayNotice;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sockets.js")]
extern "C" {
    /// Starts to keep a socket open to `url`, and returns the id by which the other functions know it.
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(url: &str, on_text: JsValue, on_data: JsValue, on_disconnected: JsValue) -> u32;

    #[wasm_bindgen(js_name = send)]
    fn send_text(socket_id: u32, text: &str);

    #[wasm_bindgen(js_name = send)]
    fn send_data(socket_id: u32, data: &[u8]);

    /// Closes the socket, and opens another under the same id.
    fn reconnect(socket_id: u32);

    /// Closes the socket for good.
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(socket_id: u32);
}

/// The callback that is given every socket's events.
type SocketEventHandler = Arc<dyn Fn(RoomKind, SocketEvent) + Send + Sync>;

/// A side's sockets to the relay server, one for each room that it wants to be in.
pub struct RoomSockets {
    address: ServerAddress,
    on_event: SocketEventHandler,
    open_rooms: BTreeMap<RoomKind, RoomSocket>,
}

impl RoomSockets {
    /// Starts with no socket open. A page has no embedded server, so that parameter is always `None`.
    pub fn start(
        address: ServerAddress,
        _embedded_server: Option<RelayServer>,
        on_event: impl Fn(RoomKind, SocketEvent) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        Ok(Self {
            address,
            on_event: Arc::new(on_event),
            open_rooms: BTreeMap::new(),
        })
    }

    /// Passes a command to a room's socket. It is dropped if that room is not open.
    pub fn send(&self, room: RoomKind, command: SocketCommand) {
        let Some(socket) = self.open_rooms.get(&room) else {
            return;
        };
        match command {
            SocketCommand::SendReady(pairing_id) => send_text(socket.id, &RelayNotice::Ready(pairing_id).to_string()),
            SocketCommand::SendData(message) => send_data(socket.id, &message),
            SocketCommand::Reconnect => reconnect(socket.id),
        }
    }

    /// Keeps a socket open to each of these rooms, at the path that is given with it, and closes any other.
    pub fn set_open_rooms(&mut self, wanted_rooms: Vec<(RoomKind, String)>) {
        self.open_rooms
            .retain(|open_room, _socket| wanted_rooms.iter().any(|(room, _path)| room == open_room));
        for (room, path) in wanted_rooms {
            self.open_rooms
                .entry(room)
                .or_insert_with(|| RoomSocket::connect(room, &self.address, &path, &self.on_event));
        }
    }

    /// Closes every socket, by dropping it. The browser itself sends what is still buffered.
    pub fn close(self) {}
}

/// The socket to one room. It is reopened whenever it fails, until this is dropped.
struct RoomSocket {
    id: u32,
}

impl RoomSocket {
    fn connect(room: RoomKind, address: &ServerAddress, path: &str, on_event: &SocketEventHandler) -> Self {
        let emit = Arc::clone(on_event);
        let on_text = Closure::<dyn Fn(String)>::new(move |text: String| {
            if let Some(event) = SocketEvent::from_text(&text) {
                emit(room, event);
            }
        });

        let emit = Arc::clone(on_event);
        let on_data = Closure::<dyn Fn(Vec<u8>)>::new(move |message| emit(room, SocketEvent::Data(message)));

        // The script gives a cause if the connection was refused, and none if it timed out or was cut.
        let emit = Arc::clone(on_event);
        let server_address = address.clone();
        let on_disconnected = Closure::<dyn Fn(Option<String>)>::new(move |cause: Option<String>| {
            let error = match cause {
                Some(cause) => NetError::Unreachable(server_address.clone(), cause),
                None => NetError::NoAnswer(server_address.clone()),
            };
            emit(room, SocketEvent::Disconnected(error));
        });

        let id = open_socket(
            &address.websocket_url(path),
            on_text.into_js_value(),
            on_data.into_js_value(),
            on_disconnected.into_js_value(),
        );
        Self { id }
    }
}

impl Drop for RoomSocket {
    fn drop(&mut self) {
        close_socket(self.id);
    }
}
