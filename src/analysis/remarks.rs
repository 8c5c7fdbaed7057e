//! Decides when the computer makes a remark during a Battle, and what about. The window chooses the words.
//!
//! It is given only a [`Battle`], which holds no fleet, so no remark can give away where a ship is.

use crate::rules::battle::{Battle, Seat, Shot};
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::rng::{RngStream, Seed};
use crate::rules::ship_names::ShipName;
use rand::RngExt;
use std::mem::discriminant;

/// How many shots, by both sides together, must pass between two remarks. The end of the game is an exception.
const MIN_SHOTS_BETWEEN_REMARKS: usize = 14;
/// How many misses in a row by one side trigger a remark.
const MISS_STREAK_LENGTH: usize = 8;

/// The event that a remark is about, from the speaker's point of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RemarkTrigger {
    /// The game has begun.
    Greeting,
    /// The speaker has made its first hit, on this square.
    FirstHit(Square),
    /// The speaker has sunk this ship.
    SankShip(ShipName),
    /// This ship of the speaker's has been sunk.
    LostShip(ShipName),
    /// The speaker has lost a ship, but has a hit at this square on a ship that is still afloat.
    LostShipButHasHit(Square),
    /// The speaker has missed many times in a row.
    OwnMissStreak,
    /// The other side has missed many times in a row.
    OpponentMissStreak,
    /// The speaker is down to one ship.
    OwnLastShip,
    /// The other side is down to one ship.
    OpponentLastShip,
    WonGame,
    LostGame,
}

/// One thing that the computer says, before it is put into words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// The number of shots, by both sides, that came before it.
    pub shots_before: usize,
    pub trigger: RemarkTrigger,
    /// Each trigger has two wordings, and this says which is used.
    pub uses_second_wording: bool,
}

impl Remark {
    fn new(trigger: RemarkTrigger, shots_before: usize, seed: Seed) -> Self {
        Self {
            shots_before,
            trigger,
            uses_second_wording: seed.rng(RngStream::Remarks, shots_before).random(),
        }
    }
}

/// Every remark that `speaker` has made in this battle, oldest first. Later shots only ever add to the list.
pub fn remarks_so_far(battle: &Battle, speaker: Seat, seed: Seed) -> Vec<Remark> {
    let mut remarks = vec![Remark::new(RemarkTrigger::Greeting, 0, seed)];
    let mut tracker = RemarkTracker::new(battle, speaker);
    for (index, &shot) in battle.shots().iter().enumerate() {
        let shot_count = index + 1;
        tracker.record_shot(shot);
        if let Some(trigger) = tracker.trigger_for(shot)
            && is_worth_saying(trigger, shot_count, &remarks)
        {
            remarks.push(Remark::new(trigger, shot_count, seed));
        }
    }
    remarks
}

/// Whether a trigger that comes after `shot_count` shots gets a remark. The end of the game always does. Any other
/// kind gets at most one in a game, and none too soon after another remark.
fn is_worth_saying(trigger: RemarkTrigger, shot_count: usize, earlier_remarks: &[Remark]) -> bool {
    if matches!(trigger, RemarkTrigger::WonGame | RemarkTrigger::LostGame) {
        return true;
    }

    let is_new_kind = earlier_remarks
        .iter()
        .all(|earlier| discriminant(&earlier.trigger) != discriminant(&trigger));
    let has_waited_enough = earlier_remarks
        .last()
        .is_some_and(|latest| shot_count >= latest.shots_before + MIN_SHOTS_BETWEEN_REMARKS);
    is_new_kind && has_waited_enough
}

/// The state of a battle as it is replayed shot by shot, from which each shot's trigger is found.
struct RemarkTracker<'a> {
    battle: &'a Battle,
    speaker: Seat,
    /// What each seat knows after the shots recorded so far.
    intel: [Intel; 2],
    /// How many times each seat has missed since its last hit.
    miss_streaks: [usize; 2],
}

impl<'a> RemarkTracker<'a> {
    fn new(battle: &'a Battle, speaker: Seat) -> Self {
        Self {
            battle,
            speaker,
            intel: Seat::BOTH.map(|_| Intel::new(&battle.rules().fleet_rules)),
            miss_streaks: [0; 2],
        }
    }

    fn record_shot(&mut self, shot: Shot) {
        let shooter = shot.by as usize;
        self.intel[shooter].record_answer(shot.square, shot.answer);
        if shot.answer.is_hit() {
            self.miss_streaks[shooter] = 0;
        } else {
            self.miss_streaks[shooter] += 1;
        }
    }

    /// What could be remarked on about the shot that has just been recorded, if anything.
    fn trigger_for(&self, shot: Shot) -> Option<RemarkTrigger> {
        if shot.by == self.speaker {
            self.trigger_for_own_shot(shot)
        } else {
            self.trigger_for_opponent_shot(shot)
        }
    }

    fn trigger_for_own_shot(&self, shot: Shot) -> Option<RemarkTrigger> {
        let intel = &self.intel[shot.by as usize];
        if let Some(ship) = shot.sank {
            return Some(match intel.lengths_afloat().len() {
                0 => RemarkTrigger::WonGame,
                1 => RemarkTrigger::OpponentLastShip,
                _ => RemarkTrigger::SankShip(self.battle.ship_name(ship)),
            });
        }

        let is_first_hit = shot.answer.is_hit() && intel.sunk_ships().is_empty() && intel.wounds().count() == 1;
        if is_first_hit {
            Some(RemarkTrigger::FirstHit(shot.square))
        } else if self.miss_streaks[shot.by as usize] == MISS_STREAK_LENGTH {
            Some(RemarkTrigger::OwnMissStreak)
        } else {
            None
        }
    }

    fn trigger_for_opponent_shot(&self, shot: Shot) -> Option<RemarkTrigger> {
        if let Some(ship) = shot.sank {
            let own_ships_left = self.intel[shot.by as usize].lengths_afloat().len();
            return Some(match own_ships_left {
                0 => RemarkTrigger::LostGame,
                1 => RemarkTrigger::OwnLastShip,
                _ => match self.intel[self.speaker as usize].wounds().next() {
                    Some(wound) => RemarkTrigger::LostShipButHasHit(wound),
                    None => RemarkTrigger::LostShip(self.battle.ship_name(ship)),
                },
            });
        }

        if self.miss_streaks[shot.by as usize] == MISS_STREAK_LENGTH {
            Some(RemarkTrigger::OpponentMissStreak)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::self_play::simulate_battle;
    use crate::rules::intel::SquareMark;
    use crate::rules::options::BattleRules;
    use crate::strategy::OpponentLevel;
    use std::collections::HashSet;

    /// Checks that a remark by the second seat is true of the battle as it stands.
    fn assert_is_true(trigger: RemarkTrigger, battle: &Battle) {
        let speaker_intel = battle.hit_miss(Seat::Second);
        let opponent_intel = battle.comp_guess(Seat::Second);
        match trigger {
            RemarkTrigger::FirstHit(square) | RemarkTrigger::LostShipButHasHit(square) => {
                assert_eq!(speaker_intel.marks()[square], SquareMark::Hit);
            }
            RemarkTrigger::OwnLastShip => assert_eq!(opponent_intel.lengths_afloat().len(), 1),
            RemarkTrigger::OpponentLastShip => assert_eq!(speaker_intel.lengths_afloat().len(), 1),
            RemarkTrigger::WonGame => assert_eq!(battle.check_for_win(), Some(Seat::Second)),
            RemarkTrigger::LostGame => assert_eq!(battle.check_for_win(), Some(Seat::First)),
            _ => assert_eq!(battle.check_for_win(), None),
        }
    }

    #[test]
    fn remarks_are_rare_and_true_and_later_shots_do_not_change_them() {
        let mut kinds_seen = HashSet::new();
        for seed in (0..60).map(Seed) {
            let (battle, _) = simulate_battle(&BattleRules::default(), [OpponentLevel::Lieutenant; 2], seed).unwrap();
            let remarks = remarks_so_far(&battle, Seat::Second, seed);
            assert!(remarks.len() <= 2 + battle.shots().len() / MIN_SHOTS_BETWEEN_REMARKS);

            for (index, remark) in remarks.iter().enumerate() {
                let battle_then = battle.rewound_to(remark.shots_before);
                assert_eq!(remarks_so_far(&battle_then, Seat::Second, seed), remarks[..=index]);
                assert_is_true(remark.trigger, &battle_then);
                kinds_seen.insert(discriminant(&remark.trigger));
            }
        }
        assert_eq!(kinds_seen.len(), 11, "every kind of trigger should have come up");
    }
}
