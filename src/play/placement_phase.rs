//! A Battle before its first shot: the computer hides its fleet, and each person places theirs.

use super::battle::BattleGame;
use super::friend::Connection;
use super::game_saver::GameSaver;
use super::{BattlePlan, NewGame};
use crate::net::seal::FleetSecrets;
use crate::rules::battle::{Battle, Seat};
use crate::rules::fleet::{Fleet, FleetBuilder};
use crate::rules::grid::Square;
use crate::rules::notation::PlacementInput;
use crate::rules::options::{BattleRules, FleetRules};
use crate::rules::packing::{self, FleetFitError};
use crate::rules::placement::ShipEnd;
use crate::rules::rng::{RngStream, Seed};
use crate::rules::ship_names::ShipIndex;
use crate::state::{BattleState, FirstShot, FleetSecrecy, GameState, Opponent, Participant};
use crate::strategy::OpponentLevel;
use crate::strategy::memory::OpponentHistory;
use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct PlacementPhase {
    saver: GameSaver,
    plan: BattlePlan,
    opponent_history: OpponentHistory,
    fleets: [Option<Fleet>; 2],
    bows: [Vec<ShipEnd>; 2],
    seat: Seat,
    /// How often this seat has asked for random berths, so that each time gives others.
    random_draws: usize,
    pub fleet_builder: FleetBuilder,
    /// The dock as it was at each [`Self::keep`], oldest first. It is never empty.
    undo_history: Vec<FleetBuilder>,
    /// With a friend, it is the line that saves the game.
    connection: Option<Connection>,
}

/// Makes sure that the fleet fits, and hides the computer's, if there is a computer.
#[derive(Serialize, Deserialize)]
pub struct HideFleetTask {
    level: Option<OpponentLevel>,
    waters: FleetRules,
    memory: OpponentHistory,
    seed: Seed,
}

/// Places the ships that are still waiting in a dock, around the others.
#[derive(Serialize, Deserialize)]
pub struct RandomPlacementTask {
    dock: FleetBuilder,
    seat: Seat,
    seed: Seed,
    draws: usize,
}

impl HideFleetTask {
    pub fn run(&self) -> Result<Option<Fleet>, FleetFitError> {
        packing::check_fit(&self.waters)?;
        let dice = &mut self.seed.rng(RngStream::SecondFleet, 0);
        self.level
            .map(|level| level.place_fleet(&self.waters, &self.memory, dice))
            .transpose()
    }
}

impl RandomPlacementTask {
    pub fn run(mut self) -> Result<FleetBuilder, FleetFitError> {
        let purpose = if self.seat == Seat::First {
            RngStream::FirstFleet
        } else {
            RngStream::SecondFleet
        };
        self.dock
            .place_remaining_randomly(&mut self.seed.rng(purpose, self.draws))
            .map(|()| self.dock)
    }
}

impl PlacementPhase {
    pub(super) fn new(journal: GameSaver, plan: BattlePlan) -> Result<Self, FleetFitError> {
        let BattlePlan {
            ref rules, opponent, ..
        } = plan;
        packing::check_capacity(&rules.fleet_rules)?;
        let store = journal.store();
        let learns =
            opponent == Opponent::ADMIRAL && !journal.header.has_chosen_seed() && store.load_settings().learn_habits;
        let memory = if learns {
            store.load_opponent_history(&rules.fleet_rules)
        } else {
            OpponentHistory::default()
        };
        let dock = FleetBuilder::new(&rules.fleet_rules);
        let bows = [dock.bows().to_vec(), dock.bows().to_vec()];
        let dock = restore_placed_ships(dock, &journal.header.placed);
        let history = vec![dock.clone()];
        let (fleets, seat) = ([None, None], Seat::First);
        Ok(Self {
            saver: journal,
            plan,
            opponent_history: memory,
            fleets,
            bows,
            seat,
            random_draws: 0,
            fleet_builder: dock,
            undo_history: history,
            connection: None,
        })
    }

    /// For a stored game at this machine that has not begun.
    pub(super) fn resume(journal: GameSaver, state: &BattleState) -> Result<Self, FleetFitError> {
        let mut placing = Self::new(journal, BattlePlan::with_same_options(state))?;
        if let (Opponent::Human, Some(fleet)) = (state.opponent, state.fleet(Seat::First)) {
            placing.fleets[0] = Some(fleet.clone());
            placing.bows[0] = state.bows[0].clone();
            placing.seat = Seat::Second;
        }
        Ok(placing)
    }

    /// For the game that is on the line, once its terms are known. It ends with [`Self::seal`].
    pub fn for_friend_game(line: &Connection) -> Option<Self> {
        let state = line.snapshot().state.clone()?;
        let placing = Self::new(line.journal(), BattlePlan::with_same_options(&state)).ok()?;
        Some(Self {
            connection: Some(line.clone()),
            ..placing
        })
    }

    /// Hands the fleet to the line, if it is whole.
    pub fn seal_fleet(&self, line: &Connection) {
        self.fleet_builder
            .build()
            .into_iter()
            .for_each(|fleet| line.place_fleet(FleetSecrets::with_random_salt(&fleet, self.fleet_builder.bows())));
    }

    pub fn hide_fleet_task(&self) -> HideFleetTask {
        let level = if let Opponent::Computer(level) = self.plan.opponent {
            Some(level)
        } else {
            None
        };
        HideFleetTask {
            level,
            waters: self.plan.rules.fleet_rules.clone(),
            memory: self.opponent_history.clone(),
            seed: self.saver.header.seed,
        }
    }

    pub fn set_computer_fleet(&mut self, fleet: Option<Fleet>) {
        self.fleets[Seat::Second as usize] = fleet;
    }

    pub fn hide_computer_fleet(&mut self) -> Result<(), FleetFitError> {
        self.hide_fleet_task().run().map(|fleet| self.set_computer_fleet(fleet))
    }

    pub fn rules(&self) -> &BattleRules {
        &self.plan.rules
    }

    pub fn opponent(&self) -> Opponent {
        self.plan.opponent
    }

    pub fn participant(&self, seat: Seat) -> Participant {
        self.plan.opponent.participant(seat, &self.plan.local_players)
    }

    pub fn secrecy(&self) -> FleetSecrecy {
        self.plan.local_players.secrecy
    }

    /// Whose fleet is in the dock.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Starts afresh, and forgets what has been placed.
    pub fn restart(&mut self) -> NewGame {
        self.saver.delete_save();
        (self.plan.clone().into(), self.saver.next_seed())
    }

    pub fn random_placement_task(&self, dock: FleetBuilder) -> RandomPlacementTask {
        RandomPlacementTask {
            dock,
            seat: self.seat,
            seed: self.saver.header.seed,
            draws: self.random_draws,
        }
    }

    pub fn apply_random_placement(&mut self, dock: FleetBuilder) {
        (self.fleet_builder, self.random_draws) = (dock, self.random_draws + 1);
    }

    pub fn place_rest_at_random(&mut self) -> Result<(), FleetFitError> {
        self.random_placement_task(self.fleet_builder.clone())
            .run()
            .map(|dock| self.apply_random_placement(dock))
    }

    /// What could be typed to place this ship now.
    pub fn example_input(&self, ship: ShipIndex) -> Option<String> {
        self.fleet_builder
            .first_free_placement(ship)
            .map(|berth| match berth.length() {
                1 => berth.first().to_string(),
                _ => format!("{} {}", berth.first(), berth.last()),
            })
    }

    pub fn clear(&mut self) {
        self.fleet_builder = FleetBuilder::new(&self.plan.rules.fleet_rules);
    }

    /// Whether the dock has changed since it was last kept.
    pub fn has_uncommitted_change(&self) -> bool {
        self.undo_history.last() != Some(&self.fleet_builder)
    }

    /// Saves the dock if it has changed, as one step for [`Self::undo`].
    pub fn commit_change(&mut self) {
        if self.has_uncommitted_change() {
            self.undo_history.push(self.fleet_builder.clone());
            self.save();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.undo_history.len() > 1
    }

    /// Puts the ships back as they were before the last change.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.undo_history.pop();
        }
        self.fleet_builder = self.undo_history[self.undo_history.len() - 1].clone();
        self.save();
    }

    fn save(&mut self) {
        let placed = bows_and_sterns(&self.fleet_builder);
        if let Some(line) = &self.connection {
            return line.update_header(|header| header.placed = placed);
        }
        self.saver.header.placed = placed;
        // The computer's fleet is left out, since the seed hides it again.
        let position = GameState::Battle(self.build_battle_state([self.fleets[0].clone(), None]).into());
        if position.has_moves() || self.saver.header.has_pending_input() {
            self.saver.save_if_started(&position);
        } else {
            self.saver.delete_save();
        }
    }

    /// Takes the fleet from the dock if it is whole. Returns the game once both seats have a fleet.
    pub fn confirm_fleet(&mut self) -> Option<BattleGame> {
        self.fleets[self.seat as usize] = Some(self.fleet_builder.build()?);
        self.bows[self.seat as usize] = self.fleet_builder.bows().to_vec();
        if self.fleets.contains(&None) {
            (self.seat, self.random_draws) = (Seat::Second, 0);
            self.clear();
            self.undo_history = vec![self.fleet_builder.clone()];
            self.save();
            return None;
        }
        let state = self.build_battle_state(self.fleets.clone());
        let mut journal = self.saver.clone();
        journal.header.placed.clear();
        journal.save_if_started(&GameState::Battle(state.clone().into()));
        Some(BattleGame::new(journal, state))
    }

    fn build_battle_state(&self, fleets: [Option<Fleet>; 2]) -> BattleState {
        let is_opponent_first = match self.plan.first_shot {
            FirstShot::Random => self.saver.header.seed.rng(RngStream::CoinToss, 0).random(),
            first => first == FirstShot::Opponent,
        };
        BattleState {
            battle: Battle::with_first_seat(self.plan.rules.clone(), Seat::BOTH[usize::from(is_opponent_first)]),
            resigned: [false; 2],
            network: None,
            local_players: self.plan.local_players,
            opponent: self.plan.opponent,
            fleets,
            remembered_fleets: self.opponent_history.fleets().to_vec(),
            bows: self.bows.clone(),
        }
    }
}

/// Each ship's bow and stern, as [`GameHeader::placed`](crate::position::Header::placed) has them.
fn bows_and_sterns(dock: &FleetBuilder) -> Vec<Option<[Square; 2]>> {
    let ends = |(ship, &bow): (ShipIndex, &ShipEnd)| {
        let berth = dock.placement(ship)?;
        Some(if bow == ShipEnd::First {
            [berth.first(), berth.last()]
        } else {
            [berth.last(), berth.first()]
        })
    };
    dock.bows().iter().enumerate().map(ends).collect()
}

/// A ship that cannot lie where the file says is left to be placed again.
fn restore_placed_ships(mut dock: FleetBuilder, placed: &[Option<[Square; 2]>]) -> FleetBuilder {
    for (ship, ends) in placed.iter().enumerate().take(dock.bows().len()) {
        if let Some([bow, stern]) = *ends {
            _ = dock.place_from_input(ship, PlacementInput::BowAndStern(bow, stern));
        }
    }
    dock
}
