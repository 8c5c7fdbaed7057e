//! Announcing and finding games on the local network, by multicast DNS (mDNS).
//!
//! An announcement says where to ask to join. It never contains the link's secret.

use crate::net::io::{LanDiscoveryError, NearbyGame};
use crate::net::link::{Secret, ServerAddress};
use crate::net::player_text::PlayerName;
use crate::net::relay::RELAY_VERSION;
use crate::rules::options::BattleRules;
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

const MDNS_SERVICE_TYPE: &str = "_dead-reckoning._tcp.local.";
/// Anyone on the network can announce games, so the list of them needs a limit.
const MAX_LISTED_GAMES: usize = 32;

/// The mDNS library's background thread, which is stopped when this is dropped.
struct MdnsDaemon(ServiceDaemon);

impl Drop for MdnsDaemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// The announcement of a hosted game on the local network. It lasts until this is dropped.
pub struct LanAnnouncement {
    daemon: MdnsDaemon,
    /// The full mDNS name under which the game is registered.
    service_name: String,
}

impl LanAnnouncement {
    /// Announces a game whose embedded server listens on `listen_addr`.
    ///
    /// Returns `None` if that is a loopback address, where there is nobody to tell, or if mDNS fails. The link works all
    /// the same.
    pub fn start(
        listen_addr: SocketAddr,
        announced_secret: Secret,
        host_name: PlayerName,
        rules: &BattleRules,
    ) -> Option<Self> {
        let ip = listen_addr.ip();
        let port = listen_addr.port();
        if ip.is_loopback() {
            return None;
        }
        let daemon = MdnsDaemon(ServiceDaemon::new().ok()?);

        let instance = format!("game-{:08x}", rand::random::<u32>());
        let machine = format!("{instance}.local.");
        let txt_record = [
            ("version", RELAY_VERSION.to_string()),
            ("door", announced_secret.to_string()),
            ("name", host_name.as_typed().into()),
            ("rules", serde_json::to_string(rules).ok()?),
        ];

        let service = if ip.is_unspecified() {
            // The server listens on every network, so the daemon fills in each network's address.
            let service = ServiceInfo::new(MDNS_SERVICE_TYPE, &instance, &machine, (), port, &txt_record[..]).ok()?;
            service.enable_addr_auto()
        } else {
            daemon.0.disable_interface(IfKind::All).ok()?;
            daemon.0.enable_interface(ip).ok()?;
            ServiceInfo::new(MDNS_SERVICE_TYPE, &instance, &machine, ip, port, &txt_record[..]).ok()?
        };

        let service_name = service.get_fullname().to_string();
        daemon.0.register(service).ok()?;
        Some(Self { daemon, service_name })
    }
}

impl Drop for LanAnnouncement {
    fn drop(&mut self) {
        _ = self.daemon.0.unregister(&self.service_name);
    }
}

/// The games that have been found, by their full mDNS names.
type GamesByService = BTreeMap<String, NearbyGame>;

/// A list of the games that are announced on the local network. It is kept up to date until this is dropped.
pub struct LanBrowser {
    _daemon: MdnsDaemon,
    games: Arc<Mutex<GamesByService>>,
}

impl LanBrowser {
    /// Starts to look for games. `on_change` is called, on another thread, whenever the list changes.
    pub fn start(on_change: impl Fn() + Send + 'static) -> Result<Self, LanDiscoveryError> {
        let to_error = |error: mdns_sd::Error| LanDiscoveryError(error.to_string());
        let daemon = MdnsDaemon(ServiceDaemon::new().map_err(to_error)?);
        let events = daemon.0.browse(MDNS_SERVICE_TYPE).map_err(to_error)?;

        let games = Arc::default();
        let weak_games = Arc::downgrade(&games);
        std::thread::spawn(move || {
            for event in events {
                let Some(games) = weak_games.upgrade() else { break };
                let has_changed = apply_service_event(&games, event);
                if has_changed {
                    on_change();
                }
            }
        });
        Ok(Self { _daemon: daemon, games })
    }

    pub fn games(&self) -> Vec<NearbyGame> {
        match self.games.lock() {
            Ok(games) => games.values().cloned().collect(),
            Err(_) => Vec::new(),
        }
    }
}

/// Adds, updates or removes a game. Returns whether the list has changed.
fn apply_service_event(games: &Mutex<GamesByService>, event: ServiceEvent) -> bool {
    let Ok(mut games) = games.lock() else { return false };
    match event {
        ServiceEvent::ServiceResolved(service) if games.len() < MAX_LISTED_GAMES => {
            let Some(game) = parse_nearby_game(&service) else {
                return false;
            };
            let previous = games.insert(service.get_fullname().into(), game.clone());
            previous != Some(game)
        }
        ServiceEvent::ServiceRemoved(_service_type, service_name) => {
            let removed = games.remove(&service_name);
            removed.is_some()
        }
        _ => false,
    }
}

/// Reads an announcement. Returns `None` if it has no IPv4 address, or its TXT record is not valid.
fn parse_nearby_game(service: &ResolvedService) -> Option<NearbyGame> {
    // A game on this very machine is announced on loopback too. Any other address is preferred.
    let ips = service.get_addresses_v4();
    let ip = ips.into_iter().min_by_key(|ip| (ip.is_loopback(), *ip))?;

    let txt_value = |key| service.get_property_val_str(key);
    Some(NearbyGame {
        host_name: txt_value("name").unwrap_or_default().parse().ok()?,
        rules: serde_json::from_str(txt_value("rules")?).ok(),
        address: ServerAddress::from_socket_addr(SocketAddr::new(ip.into(), service.get_port())),
        announced_secret: Secret::from_base64(txt_value("door")?)?,
    })
}
