//! A side's sockets in a browser, through `web/site/sockets.js`. They are heard between frames, and in a hidden tab too.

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
    fn enter(url: &str, on_text: JsValue, on_data: JsValue, on_down: JsValue) -> u32;
    #[wasm_bindgen(js_name = send)]
    fn send_text(room: u32, text: &str);
    #[wasm_bindgen(js_name = send)]
    fn send_data(room: u32, data: &[u8]);
    #[wasm_bindgen(js_name = startAfresh)]
    fn start_afresh(room: u32);
    fn leave(room: u32);
}

type SocketEventHandler = Arc<dyn Fn(RoomKind, SocketEvent) + Send + Sync>;

pub struct RoomSockets {
    address: ServerAddress,
    on_event: SocketEventHandler,
    open_rooms: BTreeMap<RoomKind, RoomSocket>,
}

/// Its socket is opened again and again, until this is dropped.
struct RoomSocket(u32);

impl Drop for RoomSocket {
    fn drop(&mut self) {
        leave(self.0);
    }
}

impl RoomSockets {
    pub fn start(
        address: ServerAddress,
        _: Option<RelayServer>,
        hear: impl Fn(RoomKind, SocketEvent) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        Ok(Self {
            address,
            on_event: Arc::new(hear),
            open_rooms: BTreeMap::new(),
        })
    }

    pub fn send(&self, door: RoomKind, outgoing: SocketCommand) {
        let Some(&RoomSocket(room)) = self.open_rooms.get(&door) else {
            return;
        };
        match outgoing {
            SocketCommand::SendReady(pairing) => send_text(room, &RelayNotice::Ready(pairing).to_string()),
            SocketCommand::SendData(message) => send_data(room, &message),
            SocketCommand::Reconnect => start_afresh(room),
        }
    }

    pub fn set_open_rooms(&mut self, rooms: Vec<(RoomKind, String)>) {
        self.open_rooms
            .retain(|open, _| rooms.iter().any(|(door, _)| door == open));
        for (door, path) in rooms {
            self.open_rooms
                .entry(door)
                .or_insert_with(|| RoomSocket::connect(door, &self.address, &path, &self.on_event));
        }
    }

    pub fn close(self) {}
}

impl RoomSocket {
    fn connect(door: RoomKind, address: &ServerAddress, path: &str, hear: &SocketEventHandler) -> Self {
        let (url, address, hear) = (address.websocket_url(path), address.clone(), hear.clone());
        let tell = move |incoming| hear(door, incoming);
        let [text, data, down] = [(); 3].map(|()| tell.clone());
        let on_text = move |message: String| {
            if let Some(incoming) = SocketEvent::from_text(&message) {
                text(incoming);
            }
        };
        let on_data = move |message| data(SocketEvent::Data(message));
        let on_down = move |refusal: Option<String>| {
            down(SocketEvent::Disconnected(match refusal {
                Some(cause) => NetError::Unreachable(address.clone(), cause),
                None => NetError::NoAnswer(address.clone()),
            }));
        };
        Self(enter(
            &url,
            Closure::<dyn Fn(String)>::new(on_text).into_js_value(),
            Closure::<dyn Fn(Vec<u8>)>::new(on_data).into_js_value(),
            Closure::<dyn Fn(Option<String>)>::new(on_down).into_js_value(),
        ))
    }
}
