//! One opponent across many games. It remembers them in memory only.

use super::EngineError;
use super::request::{EngineRequest, InGameRequest};
use crate::rules::answer::Answer;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::{AimError, Intel, SquareMark};
use crate::rules::options::{FleetRules, ShipSpacing};
use crate::rules::packing::check_fit;
use crate::rules::placement::Placement;
use crate::rules::rng::{RngStream, Seed};
use crate::rules::strings::join_with_spaces;
use crate::strategy::memory::OpponentHistory;
use crate::strategy::odds::{self, Odds, OddsMethod, OddsPrecision, OddsPurpose};
use crate::strategy::{ComputerShooter, OpponentLevel};
use std::cmp::Reverse;

/// Bounds the memory of an engine that is shown ever new options.
const MAX_REMEMBERED_FLEET_RULES: usize = 16;

pub struct EngineSession {
    level: OpponentLevel,
    seed: Seed,
    games_started: usize,
    game: Option<EngineGame>,
    /// Least recently used first.
    opponent_histories: Vec<(FleetRules, OpponentHistory)>,
}

struct EngineGame {
    level: OpponentLevel,
    seed: Seed,
    fleet_rules: FleetRules,
    opponent_history: OpponentHistory,
    gunner: Option<ComputerShooter>,
    intel: Intel,
    fleet: Option<Fleet>,
    opponent_intel: Intel,
    opponent_shots: Vec<Square>,
    opponent_fleet: Option<Fleet>,
}

impl EngineSession {
    pub fn new(level: OpponentLevel, seed: Seed) -> Self {
        Self {
            level,
            seed,
            games_started: 0,
            game: None,
            opponent_histories: Vec::new(),
        }
    }

    pub fn handle_request(&mut self, request: EngineRequest) -> Result<String, EngineError> {
        match request {
            EngineRequest::NewGame(waters) => self.start_game(waters),
            EngineRequest::InGame(request) => self
                .game
                .as_mut()
                .ok_or("there is no game yet: send new")?
                .handle_request(request),
        }
    }

    fn start_game(&mut self, waters: FleetRules) -> Result<String, EngineError> {
        check_fit(&waters)?;
        self.opponent_histories
            .extend(self.game.take().map(EngineGame::into_opponent_history));
        let known = self.opponent_histories.iter().position(|(known, _)| *known == waters);
        let memory = known
            .map(|place| self.opponent_histories.remove(place).1)
            .unwrap_or_default();
        if self.opponent_histories.len() > MAX_REMEMBERED_FLEET_RULES {
            self.opponent_histories.remove(0);
        }
        self.games_started += 1;
        self.game = Some(EngineGame {
            level: self.level,
            seed: self.seed.nth_in_series(self.games_started),
            opponent_history: memory,
            gunner: None,
            intel: Intel::new(&waters),
            fleet: None,
            opponent_intel: Intel::new(&waters),
            opponent_shots: Vec::new(),
            opponent_fleet: None,
            fleet_rules: waters,
        });
        Ok("ok".into())
    }
}

impl EngineGame {
    fn into_opponent_history(mut self) -> (FleetRules, OpponentHistory) {
        if let Some(fleet) = self
            .opponent_fleet
            .take()
            .or_else(|| self.build_fleet(self.intel.sunk_ships()).ok())
        {
            self.opponent_history.record_fleet(fleet);
        }
        self.opponent_history.record_search(self.opponent_shots);
        (self.fleet_rules, self.opponent_history)
    }

    fn build_fleet(&self, berths: &[Placement]) -> Result<Fleet, EngineError> {
        let mut berths = berths.to_vec();
        berths.sort_by_key(|&berth| (Reverse(berth.length()), berth));
        Ok(Fleet::new(&self.fleet_rules, &berths)?)
    }

    fn handle_request(&mut self, request: InGameRequest) -> Result<String, EngineError> {
        match request {
            InGameRequest::Place => self.place_fleet(),
            InGameRequest::Incoming(square) => self.receive_shot(square),
            InGameRequest::Shoot(count) => self.choose_shots(count),
            InGameRequest::Odds => Ok(format_odds(&Odds::compute_for(&self.intel, OddsPurpose::ExactCount)?)),
            InGameRequest::Result(square, answer) => {
                check_result(&self.intel, square, answer)?;
                self.intel.record_answer(square, answer);
                Ok("ok".into())
            }
            InGameRequest::Reveal(berths) => {
                self.opponent_fleet = Some(self.build_fleet(&berths)?);
                Ok("ok".into())
            }
        }
    }

    fn place_fleet(&mut self) -> Result<String, EngineError> {
        let fleet = self.level.place_fleet(
            &self.fleet_rules,
            &self.opponent_history,
            &mut self.seed.rng(RngStream::SecondFleet, 0),
        )?;
        Ok(format!(
            "fleet {}",
            join_with_spaces(self.fleet.insert(fleet).placements())
        ))
    }

    fn receive_shot(&mut self, square: Square) -> Result<String, EngineError> {
        let fleet = self.fleet.as_ref().ok_or("there is no fleet yet: send place")?;
        check_not_fired_at(&self.opponent_intel, square)?;
        self.opponent_shots.push(square);
        Ok(match fleet.receive_shot(square, &mut self.opponent_intel) {
            Answer::Miss => "miss".into(),
            Answer::Hit => "hit".into(),
            Answer::Sunk(berth) => format!("sunk {berth}"),
        })
    }

    fn choose_shots(&mut self, count: usize) -> Result<String, EngineError> {
        if self.intel.lengths_afloat().is_empty() {
            return Err("the whole fleet is already sunk".into());
        }
        odds::check_consistent(&self.intel)?;
        let gunner = self.gunner.get_or_insert_with(|| {
            ComputerShooter::with_history(self.level, self.seed, &self.fleet_rules, self.opponent_history.fleets())
        });
        Ok(format!(
            "shot {}",
            join_with_spaces(&gunner.choose_volley(&self.intel, count))
        ))
    }
}

/// A salvo may land on a square that an earlier shot of it showed to be empty, so that much is allowed.
fn check_not_fired_at(intel: &Intel, square: Square) -> Result<(), AimError> {
    match intel.check_aim(square) {
        Err(AimError::KnownEmpty(_)) => Ok(()),
        checked => checked,
    }
}

fn check_result(intel: &Intel, square: Square, answer: Answer) -> Result<(), EngineError> {
    if answer == Answer::Miss {
        return Ok(check_not_fired_at(intel, square)?);
    }
    intel.check_aim(square)?;
    let is_wound = |square| intel.size().contains(square) && intel.marks()[square] == SquareMark::Hit;
    let objection = match answer {
        _ if intel.lengths_afloat().is_empty() => "the whole fleet is already sunk".into(),
        Answer::Sunk(berth) if !berth.covers(square) => format!("{square} is not in {berth}"),
        Answer::Sunk(berth) if !intel.lengths_afloat().contains(&berth.length()) => {
            format!("no ship of {} is afloat", berth.length())
        }
        Answer::Sunk(berth) if !berth.squares().all(|own| own == square || is_wound(own)) => {
            format!("not all of {berth} is hit and afloat")
        }
        Answer::Sunk(berth)
            if intel.spacing() == ShipSpacing::Apart && berth.surrounding_squares(intel.size()).any(is_wound) =>
        {
            format!("{berth} would touch another ship")
        }
        _ => return Ok(()),
    };
    Err(objection.into())
}

fn format_odds(odds: &Odds) -> String {
    let mut reply = match odds.basis {
        OddsMethod::Exact(fleets) => format!("odds exact {fleets}"),
        OddsMethod::Sampled { fleets, .. } if odds.precision() == OddsPrecision::Estimated => {
            format!("odds sampled {fleets}")
        }
        OddsMethod::Sampled { .. } | OddsMethod::Scaled => "odds sampled 0".into(),
    };
    for (square, chance) in odds.chance.iter() {
        reply += &format!("{}{chance:.6}", if square.col == 0 { '\n' } else { ' ' });
    }
    reply
}
