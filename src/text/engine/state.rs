//! One opponent across many games. It remembers them in memory only.

use super::Refusal;
use super::request::{GameRequest, Request};
use crate::rules::answer::Answer;
use crate::rules::berth::Berth;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::intel::{AimError, Intel, Mark};
use crate::rules::options::{Spacing, Waters};
use crate::rules::packing::check_fit;
use crate::rules::wording::spaced;
use crate::strategy::memory::Memory;
use crate::strategy::odds::{self, Basis, Need, Odds, Precision};
use crate::strategy::{Gunner, Level};
use std::cmp::Reverse;

/// Bounds the memory of an engine that is shown ever new options.
const WATERS_REMEMBERED: usize = 16;

pub struct Engine {
    level: Level,
    seed: Seed,
    games_begun: usize,
    game: Option<Game>,
    /// Least recently used first.
    memories: Vec<(Waters, Memory)>,
}

struct Game {
    level: Level,
    seed: Seed,
    waters: Waters,
    memory: Memory,
    gunner: Option<Gunner>,
    intel: Intel,
    fleet: Option<Fleet>,
    their_intel: Intel,
    their_shots: Vec<Square>,
    their_fleet: Option<Fleet>,
}

impl Engine {
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, games_begun: 0, game: None, memories: Vec::new() }
    }

    pub fn answer(&mut self, request: Request) -> Result<String, Refusal> {
        match request {
            Request::New(waters) => self.begin(waters),
            Request::InGame(request) => self.game.as_mut().ok_or("there is no game yet: send new")?.answer(request),
        }
    }

    fn begin(&mut self, waters: Waters) -> Result<String, Refusal> {
        check_fit(&waters)?;
        self.memories.extend(self.game.take().map(Game::into_memory));
        let known = self.memories.iter().position(|(known, _)| *known == waters);
        let memory = known.map(|place| self.memories.remove(place).1).unwrap_or_default();
        if self.memories.len() > WATERS_REMEMBERED {
            self.memories.remove(0);
        }
        self.games_begun += 1;
        self.game = Some(Game {
            level: self.level,
            seed: self.seed.series(self.games_begun),
            memory,
            gunner: None,
            intel: Intel::new(&waters),
            fleet: None,
            their_intel: Intel::new(&waters),
            their_shots: Vec::new(),
            their_fleet: None,
            waters,
        });
        Ok("ok".into())
    }
}

impl Game {
    fn into_memory(mut self) -> (Waters, Memory) {
        if let Some(fleet) = self.their_fleet.take().or_else(|| self.whole_fleet(self.intel.wrecks()).ok()) {
            self.memory.note_fleet(fleet);
        }
        self.memory.note_search(self.their_shots);
        (self.waters, self.memory)
    }

    fn whole_fleet(&self, berths: &[Berth]) -> Result<Fleet, Refusal> {
        let mut berths = berths.to_vec();
        berths.sort_by_key(|&berth| (Reverse(berth.length()), berth));
        Ok(Fleet::new(&self.waters, &berths)?)
    }

    fn answer(&mut self, request: GameRequest) -> Result<String, Refusal> {
        match request {
            GameRequest::Place => self.place(),
            GameRequest::Incoming(square) => self.take_shot(square),
            GameRequest::Shoot(count) => self.shoot(count),
            GameRequest::Odds => Ok(odds_reply(&Odds::for_need(&self.intel, Need::Count)?)),
            GameRequest::Result(square, answer) => {
                check_result(&self.intel, square, answer)?;
                self.intel.record(square, answer);
                Ok("ok".into())
            }
            GameRequest::Reveal(berths) => {
                self.their_fleet = Some(self.whole_fleet(&berths)?);
                Ok("ok".into())
            }
        }
    }

    fn place(&mut self) -> Result<String, Refusal> {
        let fleet = self.level.hide_fleet(&self.waters, &self.memory, &mut self.seed.dice(Purpose::SecondFleet, 0))?;
        Ok(format!("fleet {}", spaced(self.fleet.insert(fleet).berths())))
    }

    fn take_shot(&mut self, square: Square) -> Result<String, Refusal> {
        let fleet = self.fleet.as_ref().ok_or("there is no fleet yet: send place")?;
        check_unfired(&self.their_intel, square)?;
        self.their_shots.push(square);
        Ok(match fleet.take_shot(square, &mut self.their_intel) {
            Answer::Miss => "miss".into(),
            Answer::Hit => "hit".into(),
            Answer::Sunk(berth) => format!("sunk {berth}"),
        })
    }

    fn shoot(&mut self, count: usize) -> Result<String, Refusal> {
        if self.intel.afloat().is_empty() {
            return Err("the whole fleet is already sunk".into());
        }
        odds::check_possible(&self.intel)?;
        let gunner = self
            .gunner
            .get_or_insert_with(|| Gunner::remembering(self.level, self.seed, &self.waters, self.memory.fleets()));
        Ok(format!("shot {}", spaced(&gunner.aim(&self.intel, count))))
    }
}

/// A salvo may land on a square that an earlier shot of it showed to be empty, so that much is allowed.
fn check_unfired(intel: &Intel, square: Square) -> Result<(), AimError> {
    match intel.check_aim(square) {
        Err(AimError::KnownEmpty(_)) => Ok(()),
        checked => checked,
    }
}

fn check_result(intel: &Intel, square: Square, answer: Answer) -> Result<(), Refusal> {
    if answer == Answer::Miss {
        return Ok(check_unfired(intel, square)?);
    }
    intel.check_aim(square)?;
    let is_wound = |square| intel.size().contains(square) && intel.marks()[square] == Mark::Hit;
    let objection = match answer {
        _ if intel.afloat().is_empty() => "the whole fleet is already sunk".into(),
        Answer::Sunk(berth) if !berth.covers(square) => format!("{square} is not in {berth}"),
        Answer::Sunk(berth) if !intel.afloat().contains(&berth.length()) => {
            format!("no ship of {} is afloat", berth.length())
        }
        Answer::Sunk(berth) if !berth.squares().all(|own| own == square || is_wound(own)) => {
            format!("not all of {berth} is hit and afloat")
        }
        Answer::Sunk(berth) if intel.spacing() == Spacing::Apart && berth.margin(intel.size()).any(is_wound) => {
            format!("{berth} would touch another ship")
        }
        _ => return Ok(()),
    };
    Err(objection.into())
}

fn odds_reply(odds: &Odds) -> String {
    let mut reply = match odds.basis {
        Basis::Exact(fleets) => format!("odds exact {fleets}"),
        Basis::Sampled { fleets, .. } if odds.precision() == Precision::Estimated => format!("odds sampled {fleets}"),
        Basis::Sampled { .. } | Basis::Scaled => "odds sampled 0".into(),
    };
    for (square, chance) in odds.chance.iter() {
        reply += &format!("{}{chance:.6}", if square.col == 0 { '\n' } else { ' ' });
    }
    reply
}
