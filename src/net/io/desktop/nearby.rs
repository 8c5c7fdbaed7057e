//! Games on the same network, by multicast DNS. An announcement says where to knock, and never has the link's secret.

use crate::net::io::{NearbyGame, NoDiscovery};
use crate::net::link::{Address, Secret};
use crate::net::names::Name;
use crate::net::relay;
use crate::rules::options::BattleRules;
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

const SERVICE: &str = "_dead-reckoning._tcp.local.";
const MOST_LISTED: usize = 32;

/// It stops when it is dropped.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// The game is announced for as long as this is kept.
pub struct Announcement {
    daemon: Daemon,
    name: String,
}

impl Announcement {
    /// `None` on loopback, where there is nobody to tell, or if it cannot be done. The link works all the same.
    pub fn start(socket: SocketAddr, door: Secret, host: Name, rules: &BattleRules) -> Option<Self> {
        let daemon = Daemon(Some(()).filter(|()| !socket.ip().is_loopback()).and_then(|()| ServiceDaemon::new().ok())?);
        let label = format!("game-{:08x}", rand::random::<u32>());
        let facts = [
            ("version", relay::VERSION.to_string()),
            ("door", door.to_string()),
            ("name", host.as_typed().into()),
            ("rules", serde_json::to_string(rules).ok()?),
        ];
        let machine = format!("{label}.local.");
        let service = if socket.ip().is_unspecified() {
            ServiceInfo::new(SERVICE, &label, &machine, (), socket.port(), &facts[..]).ok()?.enable_addr_auto()
        } else {
            daemon.0.disable_interface(IfKind::All).and_then(|()| daemon.0.enable_interface(socket.ip())).ok()?;
            ServiceInfo::new(SERVICE, &label, &machine, socket.ip(), socket.port(), &facts[..]).ok()?
        };
        let name = service.get_fullname().into();
        daemon.0.register(service).ok().map(|()| Self { daemon, name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        _ = self.daemon.0.unregister(&self.name);
    }
}

/// It listens for as long as it is kept.
pub struct Lookout {
    _daemon: Daemon,
    games: Arc<Mutex<BTreeMap<String, NearbyGame>>>,
}

impl Lookout {
    /// `wake` is called, on another thread, whenever the list changes.
    pub fn start(wake: impl Fn() + Send + 'static) -> Result<Self, NoDiscovery> {
        let failed = |error: mdns_sd::Error| NoDiscovery(error.to_string());
        let lookout = Self { _daemon: Daemon(ServiceDaemon::new().map_err(failed)?), games: Arc::default() };
        let (events, games) = (lookout._daemon.0.browse(SERVICE).map_err(failed)?, Arc::downgrade(&lookout.games));
        std::thread::spawn(move || {
            while let (Ok(event), Some(games)) = (events.recv(), games.upgrade()) {
                if games.lock().is_ok_and(|mut games| note(&mut games, event)) {
                    wake();
                }
            }
        });
        Ok(lookout)
    }

    pub fn games(&self) -> Vec<NearbyGame> {
        self.games.lock().map(|games| games.values().cloned().collect()).unwrap_or_default()
    }
}

/// Returns whether the list has changed.
fn note(games: &mut BTreeMap<String, NearbyGame>, event: ServiceEvent) -> bool {
    match event {
        ServiceEvent::ServiceResolved(service) if games.len() < MOST_LISTED => {
            read(&service).is_some_and(|game| games.insert(service.get_fullname().into(), game.clone()) != Some(game))
        }
        ServiceEvent::ServiceRemoved(_, name) => games.remove(&name).is_some(),
        _ => false,
    }
}

fn read(service: &ResolvedService) -> Option<NearbyGame> {
    let fact = |name| service.get_property_val_str(name);
    // A game on this very machine is heard on loopback too.
    let ip = service.get_addresses_v4().into_iter().min_by_key(|ip| (ip.is_loopback(), *ip))?;
    Some(NearbyGame {
        host: fact("name").unwrap_or_default().parse().ok()?,
        rules: serde_json::from_str(fact("rules")?).ok(),
        address: Address::of((ip, service.get_port()).into()),
        door: Secret::read(fact("door")?)?,
    })
}
