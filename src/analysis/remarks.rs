//! When the computer has something to say. It is given a [`Battle`], which holds no fleet, so no remark can give one away.

use crate::rules::battle::{Battle, Seat, Shot};
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::rng::{RngStream, Seed};
use crate::rules::ship_names::ShipName;
use rand::RngExt;
use std::mem::discriminant;

/// The shots of both sides that must pass between two remarks.
const MIN_SHOTS_BETWEEN_REMARKS: usize = 14;
/// So many misses in a row are worth a word.
const MISS_STREAK_LENGTH: usize = 8;

/// From the speaker's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RemarkTrigger {
    Greeting,
    FirstHit(Square),
    SankShip(ShipName),
    LostShip(ShipName),
    /// It has lost a ship, but has a hit on one that is still afloat.
    LostShipButHasHit(Square),
    OwnMissStreak,
    OpponentMissStreak,
    OwnLastShip,
    OpponentLastShip,
    WonGame,
    LostGame,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// The number of shots that came before it.
    pub shots_before: usize,
    pub trigger: RemarkTrigger,
    /// Each has two wordings.
    pub uses_second_wording: bool,
}

/// All that has been said so far, oldest first. Later shots never change it.
pub fn remarks_so_far(battle: &Battle, speaker: Seat, seed: Seed) -> Vec<Remark> {
    let remark = |after, occasion| Remark {
        shots_before: after,
        trigger: occasion,
        uses_second_wording: seed.rng(RngStream::Remarks, after).random(),
    };
    let mut said = vec![remark(0, RemarkTrigger::Greeting)];
    let mut watch = RemarkTracker {
        battle,
        speaker,
        intel: Seat::BOTH.map(|_| Intel::new(&battle.rules().fleet_rules)),
        miss_streaks: [0; 2],
    };
    for (&shot, after) in battle.shots().iter().zip(1..) {
        let Some(occasion) = watch.observe_shot(shot) else {
            continue;
        };
        let is_new = said
            .iter()
            .all(|earlier| discriminant(&earlier.trigger) != discriminant(&occasion));
        let is_due = said
            .last()
            .is_some_and(|last| after >= last.shots_before + MIN_SHOTS_BETWEEN_REMARKS);
        if is_new && is_due || matches!(occasion, RemarkTrigger::WonGame | RemarkTrigger::LostGame) {
            said.push(remark(after, occasion));
        }
    }
    said
}

/// Follows a battle shot by shot.
struct RemarkTracker<'a> {
    battle: &'a Battle,
    speaker: Seat,
    intel: [Intel; 2],
    /// Each seat's, since its last hit.
    miss_streaks: [usize; 2],
}

impl RemarkTracker<'_> {
    fn observe_shot(
        &mut self,
        Shot {
            by,
            square,
            answer,
            sank,
        }: Shot,
    ) -> Option<RemarkTrigger> {
        let (intel, misses) = (&mut self.intel[by as usize], &mut self.miss_streaks[by as usize]);
        intel.record_answer(square, answer);
        *misses = if answer.is_hit() { 0 } else { *misses + 1 };
        let (is_own, afloat, is_dry) = (
            by == self.speaker,
            intel.lengths_afloat().len(),
            *misses == MISS_STREAK_LENGTH,
        );
        let is_first_hit = answer.is_hit() && intel.sunk_ships().is_empty() && intel.wounds().count() == 1;
        let wound = self.intel[self.speaker as usize].wounds().next();
        Some(match (sank.map(|ship| self.battle.ship_name(ship)), is_own, afloat) {
            (Some(_), true, 0) => RemarkTrigger::WonGame,
            (Some(_), false, 0) => RemarkTrigger::LostGame,
            (Some(_), true, 1) => RemarkTrigger::OpponentLastShip,
            (Some(_), false, 1) => RemarkTrigger::OwnLastShip,
            (Some(ship), true, _) => RemarkTrigger::SankShip(ship),
            (Some(ship), false, _) => wound.map_or(RemarkTrigger::LostShip(ship), RemarkTrigger::LostShipButHasHit),
            (None, true, _) if is_first_hit => RemarkTrigger::FirstHit(square),
            (None, true, _) if is_dry => RemarkTrigger::OwnMissStreak,
            (None, false, _) if is_dry => RemarkTrigger::OpponentMissStreak,
            (None, ..) => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::self_play::simulate_battle;
    use crate::rules::intel::SquareMark;
    use crate::rules::options::BattleRules;
    use crate::strategy::OpponentLevel;

    #[test]
    fn remarks_are_rare_true_when_made_and_never_taken_back() {
        let mut kinds = std::collections::HashSet::new();
        for seed in (0..60).map(Seed) {
            let (battle, _) = simulate_battle(&BattleRules::default(), [OpponentLevel::Lieutenant; 2], seed).unwrap();
            let all = remarks_so_far(&battle, Seat::Second, seed);
            assert!(all.len() <= 2 + battle.shots().len() / MIN_SHOTS_BETWEEN_REMARKS);
            for (place, remark) in all.iter().enumerate() {
                let then = battle.rewound_to(remark.shots_before);
                assert_eq!(remarks_so_far(&then, Seat::Second, seed), all[..=place]);
                let (known, own) = (then.hit_miss(Seat::Second), then.comp_guess(Seat::Second));
                kinds.insert(discriminant(&remark.trigger));
                match remark.trigger {
                    RemarkTrigger::FirstHit(at) | RemarkTrigger::LostShipButHasHit(at) => {
                        assert_eq!(known.marks()[at], SquareMark::Hit)
                    }
                    RemarkTrigger::OwnLastShip => assert_eq!(own.lengths_afloat().len(), 1),
                    RemarkTrigger::OpponentLastShip => assert_eq!(known.lengths_afloat().len(), 1),
                    RemarkTrigger::WonGame => assert_eq!(then.check_for_win(), Some(Seat::Second)),
                    RemarkTrigger::LostGame => assert_eq!(then.check_for_win(), Some(Seat::First)),
                    _ => assert_eq!(then.check_for_win(), None),
                }
            }
        }
        assert_eq!(kinds.len(), 11);
    }
}
