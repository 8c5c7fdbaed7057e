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
use crate::strategy::history::OpponentHistory;
use rand::RngExt;
use serde::{Deserialize, Serialize};

/// The part of a Battle in which the fleets are placed. Two players at one screen place theirs one after the other.
#[derive(Clone, Debug)]
pub struct PlacementPhase {
    saver: GameSaver,
    plan: BattlePlan,
    /// What the Admiral knows of the player's habits. It is empty if the opponent is not to learn them.
    opponent_history: OpponentHistory,
    /// Each seat's fleet. `None` until it has been confirmed, or hidden by the computer.
    fleets: [Option<Fleet>; 2],
    /// Which way each seat's ships point.
    bows: [Vec<ShipEnd>; 2],
    /// The seat whose fleet is being placed.
    seat: Seat,
    /// How often this seat has asked for random placements, so that each time gives different ones.
    random_draws: usize,
    /// The fleet that is being placed. After changing it, call [`Self::commit_change`].
    pub fleet_builder: FleetBuilder,
    /// The fleet builder as it began and after each commit, oldest first. It is never empty.
    undo_history: Vec<FleetBuilder>,
    /// `None` unless the opponent is a friend. Then the connection saves the game, and `saver` does not.
    connection: Option<Connection>,
}

/// The task of checking that the fleet fits on the board, and of hiding the computer's fleet if there is a computer.
#[derive(Serialize, Deserialize)]
pub struct HideFleetTask {
    /// `None` if the opponent is a person.
    level: Option<OpponentLevel>,
    fleet_rules: FleetRules,
    opponent_history: OpponentHistory,
    seed: Seed,
}

/// The task of placing a fleet's unplaced ships at random, around those that are placed.
#[derive(Serialize, Deserialize)]
pub struct RandomPlacementTask {
    fleet_builder: FleetBuilder,
    seat: Seat,
    seed: Seed,
    /// How many random placements this seat has had before.
    draws: usize,
}

impl HideFleetTask {
    /// Returns the computer's fleet, or `None` if the opponent is a person.
    pub fn run(&self) -> Result<Option<Fleet>, FleetFitError> {
        packing::check_fit(&self.fleet_rules)?;
        let Some(level) = self.level else {
            return Ok(None);
        };
        let mut rng = self.seed.rng(RngStream::SecondFleet, 0);
        let fleet = level.place_fleet(&self.fleet_rules, &self.opponent_history, &mut rng)?;
        Ok(Some(fleet))
    }
}

impl RandomPlacementTask {
    /// Returns the fleet builder with every ship placed.
    pub fn run(mut self) -> Result<FleetBuilder, FleetFitError> {
        let stream = match self.seat {
            Seat::First => RngStream::FirstFleet,
            Seat::Second => RngStream::SecondFleet,
        };
        let mut rng = self.seed.rng(stream, self.draws);
        self.fleet_builder.place_remaining_randomly(&mut rng)?;
        Ok(self.fleet_builder)
    }
}

impl PlacementPhase {
    /// Begins with the first seat's fleet, and with any ships that the saver's header has as placed.
    pub(super) fn new(saver: GameSaver, plan: BattlePlan) -> Result<Self, FleetFitError> {
        let fleet_rules = &plan.rules.fleet_rules;
        packing::check_capacity(fleet_rules)?;

        // A chosen seed must give the same game whatever has been played before.
        let store = saver.store();
        let learns_habits =
            plan.opponent == Opponent::ADMIRAL && !saver.header.has_chosen_seed() && store.load_settings().learn_habits;
        let opponent_history = if learns_habits {
            store.load_opponent_history(fleet_rules)
        } else {
            OpponentHistory::default()
        };

        let mut fleet_builder = FleetBuilder::new(fleet_rules);
        let default_bows = fleet_builder.bows().to_vec();
        restore_placed_ships(&mut fleet_builder, &saver.header.placed);

        Ok(Self {
            saver,
            plan,
            opponent_history,
            fleets: [None, None],
            bows: [default_bows.clone(), default_bows],
            seat: Seat::First,
            random_draws: 0,
            undo_history: vec![fleet_builder.clone()],
            fleet_builder,
            connection: None,
        })
    }

    /// Continues the placing of a stored game at this machine.
    pub(super) fn resume(saver: GameSaver, state: &BattleState) -> Result<Self, FleetFitError> {
        let mut phase = Self::new(saver, BattlePlan::with_same_options(state))?;
        // If the first of two players had confirmed a fleet, the ships in the header are the second player's.
        if state.opponent == Opponent::Human
            && let Some(fleet) = state.fleet(Seat::First)
        {
            phase.fleets[Seat::First as usize] = Some(fleet.clone());
            phase.bows[Seat::First as usize] = state.bows[Seat::First as usize].clone();
            phase.seat = Seat::Second;
        }
        Ok(phase)
    }

    /// Begins the placing of this side's fleet in a game with a friend. It ends with [`Self::seal_fleet`].
    ///
    /// `None` until the terms of the game are known, or if their fleet cannot fit on their board.
    pub fn for_friend_game(connection: &Connection) -> Option<Self> {
        let state = connection.snapshot().state.clone()?;
        let mut phase = Self::new(connection.saver(), BattlePlan::with_same_options(&state)).ok()?;
        phase.connection = Some(connection.clone());
        Some(phase)
    }

    /// Gives the fleet to the connection, which sends the friend its seal. It does nothing if a ship is unplaced.
    pub fn seal_fleet(&self, connection: &Connection) {
        if let Some(fleet) = self.fleet_builder.build() {
            connection.place_fleet(FleetSecrets::with_random_salt(&fleet, self.fleet_builder.bows()));
        }
    }

    /// The task whose output is for [`Self::set_computer_fleet`].
    pub fn hide_fleet_task(&self) -> HideFleetTask {
        let level = match self.plan.opponent {
            Opponent::Computer(level) => Some(level),
            Opponent::Human | Opponent::Friend(_) => None,
        };
        HideFleetTask {
            level,
            fleet_rules: self.plan.rules.fleet_rules.clone(),
            opponent_history: self.opponent_history.clone(),
            seed: self.saver.header.seed,
        }
    }

    /// Takes the output of a [`HideFleetTask`], which is `None` if the opponent is a person.
    pub fn set_computer_fleet(&mut self, fleet: Option<Fleet>) {
        self.fleets[Seat::Second as usize] = fleet;
    }

    /// Runs the [`HideFleetTask`] on this thread, and takes its output.
    pub fn hide_computer_fleet(&mut self) -> Result<(), FleetFitError> {
        let fleet = self.hide_fleet_task().run()?;
        self.set_computer_fleet(fleet);
        Ok(())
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

    /// The seat whose fleet is being placed.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Deletes this game's file, with what has been placed, and returns a new game with the same options.
    pub fn restart(&mut self) -> NewGame {
        self.saver.delete_save();
        NewGame {
            plan: self.plan.clone().into(),
            seed: self.saver.next_seed(),
        }
    }

    /// The task that completes this fleet at random. Its output is for [`Self::apply_random_placement`].
    pub fn random_placement_task(&self, fleet_builder: FleetBuilder) -> RandomPlacementTask {
        RandomPlacementTask {
            fleet_builder,
            seat: self.seat,
            seed: self.saver.header.seed,
            draws: self.random_draws,
        }
    }

    /// Takes the output of a [`RandomPlacementTask`] as the fleet that is being placed.
    pub fn apply_random_placement(&mut self, fleet_builder: FleetBuilder) {
        self.fleet_builder = fleet_builder;
        self.random_draws += 1;
    }

    /// Runs a [`RandomPlacementTask`] on this thread, and takes its output.
    pub fn place_rest_at_random(&mut self) -> Result<(), FleetFitError> {
        let completed = self.random_placement_task(self.fleet_builder.clone()).run()?;
        self.apply_random_placement(completed);
        Ok(())
    }

    /// An example of what could be typed to place this ship now. `None` if there is no room for it.
    pub fn example_input(&self, ship: ShipIndex) -> Option<String> {
        let placement = self.fleet_builder.first_free_placement(ship)?;
        if placement.length() == 1 {
            Some(placement.first().to_string())
        } else {
            Some(format!("{} {}", placement.first(), placement.last()))
        }
    }

    /// Takes every ship off the board.
    pub fn clear(&mut self) {
        self.fleet_builder = FleetBuilder::new(&self.plan.rules.fleet_rules);
    }

    /// Whether the fleet builder has changed since the last commit.
    pub fn has_uncommitted_change(&self) -> bool {
        self.undo_history.last() != Some(&self.fleet_builder)
    }

    /// Saves the fleet builder if it has changed, as one step for [`Self::undo`].
    pub fn commit_change(&mut self) {
        if self.has_uncommitted_change() {
            self.undo_history.push(self.fleet_builder.clone());
            self.save();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.undo_history.len() > 1
    }

    /// Puts the ships back as they were before the last committed change, and saves them.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.undo_history.pop();
        }
        if let Some(earlier) = self.undo_history.last() {
            self.fleet_builder = earlier.clone();
        }
        self.save();
    }

    /// Saves the ships that are placed so far. A game at this machine in which nothing is placed loses its file.
    fn save(&mut self) {
        let placed = bows_and_sterns(&self.fleet_builder);
        if let Some(connection) = &self.connection {
            connection.update_header(|header| header.placed = placed);
            return;
        }
        self.saver.header.placed = placed;

        // The computer's fleet is left out, since the seed hides it again.
        let fleets = [self.fleets[Seat::First as usize].clone(), None];
        let state = GameState::Battle(Box::new(self.build_battle_state(fleets)));
        if state.has_moves() || self.saver.header.has_pending_input() {
            self.saver.save_if_started(&state);
        } else {
            self.saver.delete_save();
        }
    }

    /// Accepts the fleet that is being placed, and returns the game if both seats then have a fleet.
    ///
    /// `None` if a ship is unplaced, or if it is now the second player's turn to place.
    pub fn confirm_fleet(&mut self) -> Option<BattleGame> {
        let fleet = self.fleet_builder.build()?;
        self.fleets[self.seat as usize] = Some(fleet);
        self.bows[self.seat as usize] = self.fleet_builder.bows().to_vec();
        if self.fleets.contains(&None) {
            self.begin_second_fleet();
            return None;
        }

        let state = self.build_battle_state(self.fleets.clone());
        let mut saver = self.saver.clone();
        saver.header.placed.clear();
        saver.save_if_started(&GameState::Battle(Box::new(state.clone())));
        Some(BattleGame::new(saver, state))
    }

    /// Gives the second player an empty board, from which no undo leads back to the first player's fleet.
    fn begin_second_fleet(&mut self) {
        self.seat = Seat::Second;
        self.random_draws = 0;
        self.clear();
        self.undo_history = vec![self.fleet_builder.clone()];
        self.save();
    }

    /// The seat that fires first. A coin toss is decided by the seed, so it falls the same way each time it is asked.
    fn first_seat_to_fire(&self) -> Seat {
        let is_opponent_first = match self.plan.first_shot {
            FirstShot::You => false,
            FirstShot::Opponent => true,
            FirstShot::Random => self.saver.header.seed.rng(RngStream::CoinToss, 0).random(),
        };
        if is_opponent_first { Seat::Second } else { Seat::First }
    }

    /// The Battle before its first shot, with these fleets.
    fn build_battle_state(&self, fleets: [Option<Fleet>; 2]) -> BattleState {
        BattleState {
            battle: Battle::with_first_seat(self.plan.rules.clone(), self.first_seat_to_fire()),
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

/// Each ship's bow and stern, as [`GameHeader::placed`](crate::state::GameHeader::placed) has them.
fn bows_and_sterns(fleet_builder: &FleetBuilder) -> Vec<Option<[Square; 2]>> {
    let mut ships = Vec::new();
    for (ship, &bow) in fleet_builder.bows().iter().enumerate() {
        let ends = fleet_builder.placement(ship).map(|placement| {
            if bow == ShipEnd::First {
                [placement.first(), placement.last()]
            } else {
                [placement.last(), placement.first()]
            }
        });
        ships.push(ends);
    }
    ships
}

/// Places the ships that [`bows_and_sterns`] listed. One that cannot lie where the file says is left unplaced.
fn restore_placed_ships(fleet_builder: &mut FleetBuilder, placed: &[Option<[Square; 2]>]) {
    let ship_count = fleet_builder.bows().len();
    for (ship, ends) in placed.iter().enumerate().take(ship_count) {
        if let Some([bow, stern]) = *ends {
            _ = fleet_builder.place_from_input(ship, PlacementInput::BowAndStern(bow, stern));
        }
    }
}
