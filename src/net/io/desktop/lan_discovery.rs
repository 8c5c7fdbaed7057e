//! Games on the same network, by multicast DNS. An announcement says where to knock, and never has the link's secret.

use crate::net::io::{LanDiscoveryError, NearbyGame};
use crate::net::link::{Secret, ServerAddress};
use crate::net::player_text::PlayerName;
use crate::net::relay;
use crate::rules::options::BattleRules;
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

const MDNS_SERVICE_TYPE: &str = "_dead-reckoning._tcp.local.";
const MAX_LISTED_GAMES: usize = 32;

/// It stops when it is dropped.
struct MdnsDaemon(ServiceDaemon);

impl Drop for MdnsDaemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// The game is announced for as long as this is kept.
pub struct LanAnnouncement {
    daemon: MdnsDaemon,
    service_name: String,
}

impl LanAnnouncement {
    /// `None` on loopback, where there is nobody to tell, or if it cannot be done. The link works all the same.
    pub fn start(socket: SocketAddr, door: Secret, host: PlayerName, rules: &BattleRules) -> Option<Self> {
        let daemon = MdnsDaemon(
            Some(())
                .filter(|()| !socket.ip().is_loopback())
                .and_then(|()| ServiceDaemon::new().ok())?,
        );
        let label = format!("game-{:08x}", rand::random::<u32>());
        let facts = [
            ("version", relay::RELAY_VERSION.to_string()),
            ("door", door.to_string()),
            ("name", host.as_typed().into()),
            ("rules", serde_json::to_string(rules).ok()?),
        ];
        let machine = format!("{label}.local.");
        let service = if socket.ip().is_unspecified() {
            ServiceInfo::new(MDNS_SERVICE_TYPE, &label, &machine, (), socket.port(), &facts[..])
                .ok()?
                .enable_addr_auto()
        } else {
            daemon
                .0
                .disable_interface(IfKind::All)
                .and_then(|()| daemon.0.enable_interface(socket.ip()))
                .ok()?;
            ServiceInfo::new(
                MDNS_SERVICE_TYPE,
                &label,
                &machine,
                socket.ip(),
                socket.port(),
                &facts[..],
            )
            .ok()?
        };
        let name = service.get_fullname().into();
        daemon.0.register(service).ok().map(|()| Self {
            daemon,
            service_name: name,
        })
    }
}

impl Drop for LanAnnouncement {
    fn drop(&mut self) {
        _ = self.daemon.0.unregister(&self.service_name);
    }
}

/// It listens for as long as it is kept.
pub struct LanBrowser {
    _daemon: MdnsDaemon,
    games: Arc<Mutex<BTreeMap<String, NearbyGame>>>,
}

impl LanBrowser {
    /// `wake` is called, on another thread, whenever the list changes.
    pub fn start(wake: impl Fn() + Send + 'static) -> Result<Self, LanDiscoveryError> {
        let failed = |error: mdns_sd::Error| LanDiscoveryError(error.to_string());
        let lookout = Self {
            _daemon: MdnsDaemon(ServiceDaemon::new().map_err(failed)?),
            games: Arc::default(),
        };
        let (events, games) = (
            lookout._daemon.0.browse(MDNS_SERVICE_TYPE).map_err(failed)?,
            Arc::downgrade(&lookout.games),
        );
        std::thread::spawn(move || {
            while let (Ok(event), Some(games)) = (events.recv(), games.upgrade()) {
                if games
                    .lock()
                    .is_ok_and(|mut games| apply_service_event(&mut games, event))
                {
                    wake();
                }
            }
        });
        Ok(lookout)
    }

    pub fn games(&self) -> Vec<NearbyGame> {
        self.games
            .lock()
            .map(|games| games.values().cloned().collect())
            .unwrap_or_default()
    }
}

/// Returns whether the list has changed.
fn apply_service_event(games: &mut BTreeMap<String, NearbyGame>, event: ServiceEvent) -> bool {
    match event {
        ServiceEvent::ServiceResolved(service) if games.len() < MAX_LISTED_GAMES => parse_nearby_game(&service)
            .is_some_and(|game| games.insert(service.get_fullname().into(), game.clone()) != Some(game)),
        ServiceEvent::ServiceRemoved(_, name) => games.remove(&name).is_some(),
        _ => false,
    }
}

fn parse_nearby_game(service: &ResolvedService) -> Option<NearbyGame> {
    let fact = |name| service.get_property_val_str(name);
    // A game on this very machine is heard on loopback too.
    let ip = service
        .get_addresses_v4()
        .into_iter()
        .min_by_key(|ip| (ip.is_loopback(), *ip))?;
    Some(NearbyGame {
        host_name: fact("name").unwrap_or_default().parse().ok()?,
        rules: serde_json::from_str(fact("rules")?).ok(),
        address: ServerAddress::from_socket_addr((ip, service.get_port()).into()),
        announced_secret: Secret::from_base64(fact("door")?)?,
    })
}
