//! One game of the engine, and its replies to requests.

use super::EngineError;
use super::request::InGameRequest;
use crate::rules::answer::Answer;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::{AimError, Intel, SquareMark};
use crate::rules::options::{FleetRules, ShipSpacing};
use crate::rules::placement::Placement;
use crate::rules::rng::{RngStream, Seed};
use crate::rules::strings::join_with_spaces;
use crate::strategy::history::OpponentHistory;
use crate::strategy::odds::{self, Odds, OddsMethod, OddsPrecision, OddsPurpose};
use crate::strategy::{ComputerShooter, OpponentLevel};
use std::cmp::Reverse;

const FLEET_SUNK_MESSAGE: &str = "the whole fleet is already sunk";

/// The engine's side of one Battle. Its opponent is the client, which also decides whose turn it is.
///
/// A request that is refused changes nothing, so every method makes its checks before it changes a field.
pub struct EngineGame {
    level: OpponentLevel,
    seed: Seed,
    fleet_rules: FleetRules,
    /// The client's fleets and shots in earlier games under the same rules.
    opponent_history: OpponentHistory,
    /// What chooses the engine's shots. It is made at the first `shoot`.
    shooter: Option<ComputerShooter>,
    /// What the engine knows of the client's fleet.
    intel: Intel,
    /// The engine's own fleet. `None` before `place`.
    fleet: Option<Fleet>,
    /// What the client knows of the engine's fleet.
    opponent_intel: Intel,
    /// The squares that the client has fired at, in order.
    opponent_shots: Vec<Square>,
    /// The client's fleet. `None` before `reveal`.
    opponent_fleet: Option<Fleet>,
}

impl EngineGame {
    pub fn new(level: OpponentLevel, seed: Seed, fleet_rules: FleetRules, opponent_history: OpponentHistory) -> Self {
        Self {
            level,
            seed,
            opponent_history,
            shooter: None,
            intel: Intel::new(&fleet_rules),
            fleet: None,
            opponent_intel: Intel::new(&fleet_rules),
            opponent_shots: Vec::new(),
            opponent_fleet: None,
            fleet_rules,
        }
    }

    pub fn fleet_rules(&self) -> &FleetRules {
        &self.fleet_rules
    }

    /// Ends the game, and returns the client's history with this game added.
    ///
    /// The client's fleet is added only if it was revealed or wholly sunk.
    pub fn into_opponent_history(mut self) -> OpponentHistory {
        if let Some(revealed_fleet) = self.opponent_fleet {
            self.opponent_history.record_fleet(revealed_fleet);
        } else if let Ok(sunk_fleet) = self.build_fleet(self.intel.sunk_ships()) {
            self.opponent_history.record_fleet(sunk_fleet);
        }
        self.opponent_history.record_search(self.opponent_shots);
        self.opponent_history
    }

    /// Makes a fleet from ships in any order. It fails unless they are a whole and legal fleet.
    fn build_fleet(&self, placements: &[Placement]) -> Result<Fleet, EngineError> {
        let mut longest_first = placements.to_vec();
        longest_first.sort_by_key(|&placement| (Reverse(placement.length()), placement));
        Ok(Fleet::new(&self.fleet_rules, &longest_first)?)
    }

    /// Carries out a request, and returns the reply.
    pub fn handle_request(&mut self, request: InGameRequest) -> Result<String, EngineError> {
        match request {
            InGameRequest::Place => self.place_fleet(),
            InGameRequest::Incoming(square) => self.receive_shot(square),
            InGameRequest::Shoot(count) => self.choose_shots(count),
            InGameRequest::Odds => {
                let odds = Odds::compute_for(&self.intel, OddsPurpose::ExactCount)?;
                Ok(format_odds(&odds))
            }
            InGameRequest::Result(square, answer) => {
                check_result(&self.intel, square, answer)?;
                self.intel.record_answer(square, answer);
                Ok("ok".into())
            }
            InGameRequest::Reveal(placements) => {
                self.opponent_fleet = Some(self.build_fleet(&placements)?);
                Ok("ok".into())
            }
        }
    }

    /// Answers `place`. The random stream starts afresh each time, so asking again gives the same fleet.
    fn place_fleet(&mut self) -> Result<String, EngineError> {
        let mut rng = self.seed.rng(RngStream::SecondFleet, 0);
        let fleet = self
            .level
            .place_fleet(&self.fleet_rules, &self.opponent_history, &mut rng)?;

        let reply = format!("fleet {}", join_with_spaces(fleet.placements()));
        self.fleet = Some(fleet);
        Ok(reply)
    }

    /// Answers `incoming`.
    fn receive_shot(&mut self, square: Square) -> Result<String, EngineError> {
        let Some(fleet) = &self.fleet else {
            return Err("there is no fleet yet: send place".into());
        };
        check_not_fired_at(&self.opponent_intel, square)?;

        self.opponent_shots.push(square);
        let reply = match fleet.receive_shot(square, &mut self.opponent_intel) {
            Answer::Miss => "miss".into(),
            Answer::Hit => "hit".into(),
            Answer::Sunk(ship) => format!("sunk {ship}"),
        };
        Ok(reply)
    }

    /// Answers `shoot`.
    fn choose_shots(&mut self, count: usize) -> Result<String, EngineError> {
        if self.intel.lengths_afloat().is_empty() {
            return Err(FLEET_SUNK_MESSAGE.into());
        }
        odds::check_consistent(&self.intel)?;

        let shooter = self.shooter.get_or_insert_with(|| {
            ComputerShooter::with_history(self.level, self.seed, &self.fleet_rules, self.opponent_history.fleets())
        });
        let squares = shooter.choose_volley(&self.intel, count);
        Ok(format!("shot {}", join_with_spaces(&squares)))
    }
}

/// Checks that a square is on the board and has not been fired at.
///
/// A square that is known to be empty is allowed, because an earlier shot of the same salvo may have shown that.
fn check_not_fired_at(intel: &Intel, square: Square) -> Result<(), AimError> {
    match intel.check_aim(square) {
        Ok(()) | Err(AimError::KnownEmpty(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// Checks that the answer to a shot does not plainly contradict the earlier answers.
fn check_result(intel: &Intel, square: Square, answer: Answer) -> Result<(), EngineError> {
    if answer == Answer::Miss {
        check_not_fired_at(intel, square)?;
        return Ok(());
    }

    intel.check_aim(square)?;
    if intel.lengths_afloat().is_empty() {
        return Err(FLEET_SUNK_MESSAGE.into());
    }
    if let Answer::Sunk(ship) = answer {
        check_sinking(intel, square, ship)?;
    }
    Ok(())
}

/// Checks that a shot at `target` could sink a ship that has this placement.
fn check_sinking(intel: &Intel, target: Square, ship: Placement) -> Result<(), EngineError> {
    if !ship.covers(target) {
        return Err(format!("{target} is not in {ship}").into());
    }
    if !intel.lengths_afloat().contains(&ship.length()) {
        return Err(format!("no ship of {} is afloat", ship.length()).into());
    }

    // A wound is a hit on a ship that is still afloat. The client's ship may reach off the board.
    let is_wound = |square| intel.size().contains(square) && intel.marks()[square] == SquareMark::Hit;
    if !ship.squares().all(|square| square == target || is_wound(square)) {
        return Err(format!("not all of {ship} is hit and afloat").into());
    }
    if intel.spacing() == ShipSpacing::Apart && ship.surrounding_squares(intel.size()).any(is_wound) {
        return Err(format!("{ship} would touch another ship").into());
    }
    Ok(())
}

/// The reply to `odds`: a heading that says how they were found, and a line of chances for each row.
fn format_odds(odds: &Odds) -> String {
    let mut reply = match odds.method {
        OddsMethod::Exact(fleets) => format!("odds exact {fleets}"),
        OddsMethod::Sampled { fleets, .. } if odds.precision() == OddsPrecision::Estimated => {
            format!("odds sampled {fleets}")
        }
        // In the protocol, a count of 0 marks the odds as only rough.
        OddsMethod::Sampled { .. } | OddsMethod::Scaled => "odds sampled 0".into(),
    };
    for (square, chance) in odds.chance.iter() {
        let separator = if square.col == 0 { '\n' } else { ' ' };
        reply += &format!("{separator}{chance:.6}");
    }
    reply
}
