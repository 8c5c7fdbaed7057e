//! What has been chosen on Battle's options page, and the check that the chosen fleet fits the board.

use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Screen;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::BoardSketch;
use bevy::prelude::*;
use dead_reckoning::play::BattlePlan;
use dead_reckoning::play::worker_tasks::SampleFleetTask;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::rules::options::{BattleRules, FleetRules};
use dead_reckoning::rules::packing::FleetFitError;
use dead_reckoning::rules::ship_names::ShipIndex;
use dead_reckoning::state::{FirstShot, LocalPlayers, Opponent};

/// The options as they stand on the page. They reach the settings only when the player goes on from it.
#[derive(Component, Default)]
pub struct BattleOptionsForm {
    pub rules: BattleRules,
    pub opponent: Opponent,
    pub first_shot: FirstShot,
    pub local_players: LocalPlayers,
    /// The text in the two local players' name fields. `local_players` has the last valid name of each.
    pub typed_names: [String; 2],
    /// Whether Custom is chosen instead of a preset, so that the board and the fleet can be edited.
    pub is_custom: bool,
    /// Whether the page sets the rules of a game with a friend, and so has no opponent to choose.
    pub is_for_friend: bool,
    /// Whether the button for playing with a friend has been pressed. The page then saves the rules and leaves.
    pub wants_friend_game: bool,
    /// The ship that the fleet editor's controls act on.
    pub selected_ship: ShipIndex,
    /// The result of the last fit check that ended: a picture of one way to place the fleet, or why there is none.
    pub fleet_preview: Option<Result<BoardSketch, FleetFitError>>,
    /// The rules that the newest fit check was started for. `None` before the first check.
    checked_fleet_rules: Option<FleetRules>,
    /// The fit check that is running, if one is.
    fit_check_job: Option<Job<Result<Fleet, FleetFitError>>>,
}

impl BattleOptionsForm {
    /// Why the last fit check failed, if it did. The rules may have been changed since.
    pub fn fit_error(&self) -> Option<&FleetFitError> {
        self.fleet_preview.as_ref()?.as_ref().err()
    }

    /// Whether the fleet, as it is now, has been found not to fit.
    pub fn is_known_not_to_fit(&self) -> bool {
        self.has_started_fit_check() && self.fit_check_job.is_none() && self.fit_error().is_some()
    }

    /// Whether a fit check has been started for the rules as they are now.
    fn has_started_fit_check(&self) -> bool {
        self.checked_fleet_rules.as_ref() == Some(&self.rules.fleet_rules)
    }

    /// The plan for a game on this machine with these options.
    pub fn to_plan(&self) -> BattlePlan {
        let local_players = if self.opponent == Opponent::Human {
            self.local_players
        } else {
            LocalPlayers::default()
        };
        BattlePlan {
            rules: self.rules.clone(),
            opponent: self.opponent,
            first_shot: self.first_shot,
            local_players,
        }
    }
}

/// When the page opens, spawns its form, filled in with the options that were last used.
pub fn spawn_options_form(mut commands: Commands, settings: Res<CurrentSettings>, screen: Res<State<Screen>>) {
    let screen = *screen.get();
    let is_for_friend = screen == Screen::FriendGameRules;
    let first_shot = if is_for_friend {
        settings.first_with_friend
    } else {
        settings.first
    };
    let rules = settings.battle_rules();
    let local_players = settings.local_players();

    let form = BattleOptionsForm {
        is_custom: rules.fleet_rules.matching_preset().is_none(),
        rules,
        opponent: settings.opponent,
        first_shot,
        local_players,
        typed_names: local_players.names.map(|name| name.as_typed().into()),
        is_for_friend,
        ..default()
    };
    commands.spawn((DespawnOnExit(screen), form));
}

/// Collects the result of the running fit check, and starts another if the board or the fleet has changed.
///
/// Only one runs at a time, so that a burst of clicks cannot start many searches.
pub fn check_fleet_fits(mut form: Single<&mut BattleOptionsForm>, jobs: Res<JobRunner>) {
    let result = take_result(&mut form.fit_check_job);
    if let Some(result) = result
        && let Some(fleet_rules) = &form.checked_fleet_rules
    {
        let preview = result.map(|fleet| fleet_sketch(&fleet, fleet_rules));
        form.fleet_preview = Some(preview);
    }

    if !form.has_started_fit_check() && form.fit_check_job.is_none() {
        let fleet_rules = form.rules.fleet_rules.clone();
        form.checked_fleet_rules = Some(fleet_rules.clone());
        form.fit_check_job = Some(jobs.spawn_worker_task(SampleFleetTask(fleet_rules)));
    }
}

/// A picture of the fleet on an empty board.
fn fleet_sketch(fleet: &Fleet, fleet_rules: &FleetRules) -> BoardSketch {
    let mut pieces = Vec::new();
    for (ship, &placement) in fleet.placements().iter().enumerate() {
        let art = Art::ship(&fleet_rules.lengths, ship);
        pieces.push(BoardPiece::placed_ship(art, placement, default()));
    }
    BoardSketch {
        pieces,
        squares: Grid::filled(fleet_rules.size, default()),
    }
}
