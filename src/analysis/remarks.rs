//! When the computer has something to say. It is given a [`Battle`], which holds no fleet, so no remark can give one away.

use crate::rules::battle::{Battle, Seat, Shot};
use crate::rules::dice::{Purpose, Seed};
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::ship_names::ShipName;
use rand::RngExt;
use std::mem::discriminant;

/// The shots of both sides that must pass between two remarks.
const QUIET_SHOTS: usize = 14;
/// So many misses in a row are worth a word.
const DRY_SPELL: usize = 8;

/// From the speaker's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Greeting,
    FirstHit(Square),
    Sank(ShipName),
    Lost(ShipName),
    /// It has lost a ship, but has a hit on one that is still afloat.
    LostWithWound(Square),
    KeepsMissing,
    OtherKeepsMissing,
    OwnLastShip,
    OthersLastShip,
    Won,
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    /// The number of shots that came before it.
    pub after: usize,
    pub occasion: Occasion,
    /// Each has two wordings.
    pub is_reworded: bool,
}

/// All that has been said so far, oldest first. Later shots never change it.
pub fn remarks(battle: &Battle, speaker: Seat, seed: Seed) -> Vec<Remark> {
    let remark = |after, occasion| Remark { after, occasion, is_reworded: seed.dice(Purpose::Remarks, after).random() };
    let mut said = vec![remark(0, Occasion::Greeting)];
    let mut watch =
        Watch { battle, speaker, intel: Seat::BOTH.map(|_| Intel::new(&battle.rules().waters)), misses: [0; 2] };
    for (&shot, after) in battle.shots().iter().zip(1..) {
        let Some(occasion) = watch.see(shot) else { continue };
        let is_new = said.iter().all(|earlier| discriminant(&earlier.occasion) != discriminant(&occasion));
        let is_due = said.last().is_some_and(|last| after >= last.after + QUIET_SHOTS);
        if is_new && is_due || matches!(occasion, Occasion::Won | Occasion::Beaten) {
            said.push(remark(after, occasion));
        }
    }
    said
}

/// Follows a battle shot by shot.
struct Watch<'a> {
    battle: &'a Battle,
    speaker: Seat,
    intel: [Intel; 2],
    /// Each seat's, since its last hit.
    misses: [usize; 2],
}

impl Watch<'_> {
    fn see(&mut self, Shot { by, square, answer, sank }: Shot) -> Option<Occasion> {
        let (intel, misses) = (&mut self.intel[by as usize], &mut self.misses[by as usize]);
        intel.record(square, answer);
        *misses = if answer.is_hit() { 0 } else { *misses + 1 };
        let (is_own, afloat, is_dry) = (by == self.speaker, intel.afloat().len(), *misses == DRY_SPELL);
        let is_first_hit = answer.is_hit() && intel.wrecks().is_empty() && intel.wounds().count() == 1;
        let wound = self.intel[self.speaker as usize].wounds().next();
        Some(match (sank.map(|ship| self.battle.ship_name(ship)), is_own, afloat) {
            (Some(_), true, 0) => Occasion::Won,
            (Some(_), false, 0) => Occasion::Beaten,
            (Some(_), true, 1) => Occasion::OthersLastShip,
            (Some(_), false, 1) => Occasion::OwnLastShip,
            (Some(ship), true, _) => Occasion::Sank(ship),
            (Some(ship), false, _) => wound.map_or(Occasion::Lost(ship), Occasion::LostWithWound),
            (None, true, _) if is_first_hit => Occasion::FirstHit(square),
            (None, true, _) if is_dry => Occasion::KeepsMissing,
            (None, false, _) if is_dry => Occasion::OtherKeepsMissing,
            (None, ..) => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::sparring::spar;
    use crate::rules::intel::Mark;
    use crate::rules::options::BattleRules;
    use crate::strategy::Level;

    #[test]
    fn remarks_are_rare_true_when_made_and_never_taken_back() {
        let mut kinds = std::collections::HashSet::new();
        for seed in (0..60).map(Seed) {
            let (battle, _) = spar(&BattleRules::default(), [Level::Lieutenant; 2], seed).unwrap();
            let all = remarks(&battle, Seat::Second, seed);
            assert!(all.len() <= 2 + battle.shots().len() / QUIET_SHOTS);
            for (place, remark) in all.iter().enumerate() {
                let then = battle.rewound(remark.after);
                assert_eq!(remarks(&then, Seat::Second, seed), all[..=place]);
                let (known, own) = (then.hit_miss(Seat::Second), then.comp_guess(Seat::Second));
                kinds.insert(discriminant(&remark.occasion));
                match remark.occasion {
                    Occasion::FirstHit(at) | Occasion::LostWithWound(at) => assert_eq!(known.marks()[at], Mark::Hit),
                    Occasion::OwnLastShip => assert_eq!(own.afloat().len(), 1),
                    Occasion::OthersLastShip => assert_eq!(known.afloat().len(), 1),
                    Occasion::Won => assert_eq!(then.check_for_win(), Some(Seat::Second)),
                    Occasion::Beaten => assert_eq!(then.check_for_win(), Some(Seat::First)),
                    _ => assert_eq!(then.check_for_win(), None),
                }
            }
        }
        assert_eq!(kinds.len(), 11);
    }
}
