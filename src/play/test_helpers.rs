//! Functions that several of this folder's test files use to start games and play them.

use super::hunt::HuntGame;
use super::sail::SailGame;
use super::{ActiveGame, GamePlan, StartedGame};
use crate::analysis::route::RouteFinder;
use crate::rules::sail::SailOrder;
use crate::store::Store;
use crate::store::calendar::DailyCalendar;
use crate::testing::InMemoryStorage;

pub(super) fn in_memory_store() -> Store {
    Store::with_storage(InMemoryStorage::default())
}

pub(super) fn start_hunt(plan: impl Into<GamePlan>, store: &Store) -> HuntGame {
    match plan.into().start(None, store).unwrap() {
        StartedGame::PendingHunt(hunt) => hunt.hide_ships(),
        StartedGame::Playing(ActiveGame::Hunt(game)) => *game,
        other => panic!("expected a Hunt, but got {other:?}"),
    }
}

pub(super) fn start_voyage(plan: impl Into<GamePlan>, store: &Store) -> SailGame {
    match plan.into().start(None, store).unwrap() {
        StartedGame::Playing(ActiveGame::Sail(game)) => *game,
        other => panic!("expected a voyage, but got {other:?}"),
    }
}

/// Finishes a Hunt without another miss.
pub(super) fn sink_all(game: &mut HuntGame) {
    for ship in game.hunt().ships() {
        game.call_square(ship);
    }
}

/// Wins a voyage whose ship is at its start.
pub(super) fn sail_par_route(game: &mut SailGame) {
    let route = RouteFinder::new(game.state().sail.chart()).par_route().unwrap();
    for heading in route {
        game.apply_order(SailOrder::Steer(heading)).unwrap();
    }
}

pub(super) fn load_calendar(store: &Store) -> DailyCalendar {
    let mut calendar = DailyCalendar::default();
    for game in store.daily_games() {
        calendar.add_game(game);
    }
    calendar
}
