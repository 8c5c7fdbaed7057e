//! A side's sockets in a browser, through `web/site/sockets.js`. They are heard between frames, and in a hidden tab too.

use super::Server;
use crate::net::link::Address;
use crate::net::party::{Door, Incoming, Outgoing};
use crate::net::relay::Notice;
use crate::net::trouble::Trouble;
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

type Hear = Arc<dyn Fn(Door, Incoming) + Send + Sync>;

pub struct Sockets {
    address: Address,
    hear: Hear,
    open: BTreeMap<Door, Room>,
}

/// Its socket is opened again and again, until this is dropped.
struct Room(u32);

impl Drop for Room {
    fn drop(&mut self) {
        leave(self.0);
    }
}

impl Sockets {
    pub fn start(
        address: Address,
        _: Option<Server>,
        hear: impl Fn(Door, Incoming) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        Ok(Self { address, hear: Arc::new(hear), open: BTreeMap::new() })
    }

    pub fn send(&self, door: Door, outgoing: Outgoing) {
        let Some(&Room(room)) = self.open.get(&door) else { return };
        match outgoing {
            Outgoing::Ready(pairing) => send_text(room, &Notice::Ready(pairing).to_string()),
            Outgoing::Data(message) => send_data(room, &message),
            Outgoing::StartAfresh => start_afresh(room),
        }
    }

    pub fn keep_open(&mut self, rooms: Vec<(Door, String)>) {
        self.open.retain(|open, _| rooms.iter().any(|(door, _)| door == open));
        for (door, path) in rooms {
            self.open.entry(door).or_insert_with(|| Room::enter(door, &self.address, &path, &self.hear));
        }
    }

    pub fn close(self) {}
}

impl Room {
    fn enter(door: Door, address: &Address, path: &str, hear: &Hear) -> Self {
        let (url, address, hear) = (address.websocket(path), address.clone(), hear.clone());
        let tell = move |incoming| hear(door, incoming);
        let [text, data, down] = [(); 3].map(|()| tell.clone());
        let on_text = move |message: String| {
            if let Some(incoming) = Incoming::from_text(&message) {
                text(incoming);
            }
        };
        let on_data = move |message| data(Incoming::Data(message));
        let on_down = move |refusal: Option<String>| {
            down(Incoming::Down(match refusal {
                Some(cause) => Trouble::Unreachable(address.clone(), cause),
                None => Trouble::NoAnswer(address.clone()),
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
