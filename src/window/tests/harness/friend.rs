//! Battles against a friend on loopback. The friend has no window: the test drives their [`Connection`] directly.
//!
//! A connection works on its own threads. Wait for the friend's side with [`wait_until`] or `testing::wait_for`, and
//! for the window's side with `TestApp::wait_for_text`.

use super::test_app::TestApp;
use crate::testing::{InMemoryStorage, parse_fleet_rules, wait_for};
use crate::window::app::settings::CurrentSettings;
use dead_reckoning::net::link::InviteLink;
use dead_reckoning::play::friend::{ConnectRequest, Connection, HostOptions, ServerChoice};
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::state::FirstShot;
use dead_reckoning::store::Store;

/// An address on loopback, at a free port that the system picks.
const ANY_LOOPBACK_PORT: &str = "127.0.0.1:0";

impl TestApp {
    /// Goes from the main menu to the page for hosting and joining. A game hosted there listens on loopback only, and
    /// has [`small_rules`].
    pub fn open_host_or_join_page(&mut self) -> &mut Self {
        let mut settings = self.resource_mut::<CurrentSettings>();
        settings.listen = ANY_LOOPBACK_PORT.parse().ok();
        settings.set_battle_rules(small_rules());

        self.click_button("Battle")
            .click_button("With a friend on another machine")
            .wait_for_text("Paste and join")
    }

    /// The link to the game that the window last hosted.
    pub fn invite_link(&self) -> InviteLink {
        let line = self.transcript().iter().rfind(|line| line.starts_with("invite "));
        line.unwrap().parse().unwrap()
    }
}

/// Rules for a game that two hits win: one ship of two squares, on a board of 5 by 5.
fn small_rules() -> BattleRules {
    BattleRules {
        fleet_rules: parse_fleet_rules("5x5 2"),
        turn: TurnRule::Single,
    }
}

/// An empty store for the friend's saved games.
pub fn in_memory_store() -> Store {
    Store::with_storage(InMemoryStorage::default())
}

/// The choice to host on the embedded server, at a free port on loopback.
pub fn any_loopback_port() -> ServerChoice {
    ServerChoice::Listen(ANY_LOOPBACK_PORT.parse().unwrap())
}

/// Hosts a game with [`small_rules`] as a friend called Ann, who fires first.
pub fn host_as_ann(store: &Store) -> Connection {
    let options = HostOptions {
        rules: small_rules(),
        first: FirstShot::You,
        server: any_loopback_port(),
    };
    let request = ConnectRequest::Host(options);
    request.connect("Ann".parse().unwrap(), None, store).unwrap()
}

/// Joins a game as a friend with this name.
pub fn join_as_guest(link: InviteLink, name: &str, store: &Store) -> Connection {
    let request = ConnectRequest::Join(link);
    request.connect(name.parse().unwrap(), None, store).unwrap()
}

/// Waits until the friend may place ships, places their one ship between two squares such as `"A1 A2"`, and commits
/// to that fleet.
pub fn place_fleet(friend: &Connection, placement: &str) {
    let mut phase = wait_for(|| PlacementPhase::for_friend_game(friend));
    let input = placement.parse().unwrap();
    phase.fleet_builder.place_from_input(0, input).unwrap();
    phase.seal_fleet(friend);
}

/// Calls `attempt` again and again until it returns true. It runs no frames.
pub fn wait_until(mut attempt: impl FnMut() -> bool) {
    wait_for(|| attempt().then_some(()));
}
